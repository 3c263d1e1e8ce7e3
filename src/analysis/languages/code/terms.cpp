#include "analysis/languages/code/terms.h"

#include <algorithm>

#include "base/text.h"

namespace riskgate::code {
namespace {

constexpr std::size_t k_most_values = 32;
constexpr std::size_t k_most_lists = 16;
constexpr std::size_t k_largest_term = 64U << 10;

Term bounded(Term term) {
  return term.values.size() > k_most_values || term.size() > k_largest_term ? term.derived() : std::move(term);
}

std::vector<Term> lists_of_either(const Term& a, const Term& b) {
  std::vector<Term> lists;
  for (const Term* term : {&a, &b}) {
    if (term->lists.empty() && term->kind != Term::Kind::list) return {};
    if (term->lists.empty()) lists.push_back(*term);
    lists.insert(lists.end(), term->lists.begin(), term->lists.end());
  }
  if (lists.size() > k_most_lists) lists.clear();
  return lists;
}

}  // namespace

Term Term::of_items(Kind kind, std::vector<Term> items) {
  Term term{.kind = kind, .items = std::move(items)};
  for (const Term& item : term.items) term.values.front().add_origins(item.value());
  return bounded(std::move(term));
}

Value Term::value() const { return values.size() == 1 ? values.front() : derived_from(values); }

Term Term::derived() const { return of(derived_from(values)); }

Term Term::element() const {
  if (kind != Kind::list || items.empty()) return values.front().pattern ? Term{.values = values} : derived();
  Term any = items.front();
  for (std::size_t i = 1; i < items.size(); ++i) any = either(std::move(any), items[i]);
  return any;
}

const Term* Term::field(std::string_view wanted) const {
  const auto found = std::find_if(items.rbegin(), items.rend(), [&](const Term& item) { return item.key == wanted; });
  return found == items.rend() ? nullptr : &*found;
}

std::size_t Term::size() const {
  std::size_t bytes = sizeof(Term) + name.size() + key.size();
  for (const Value& one : values) bytes += one.text.size();
  for (const Term& item : items) bytes += item.size();
  for (const Term& list : lists) bytes += list.size();
  return bytes;
}

Term either(Term a, const Term& b) {
  std::vector<Term> lists = lists_of_either(a, b);
  // Rows of a table, such as pairs to loop over, are merged column by column.
  const bool are_rows = a.kind == Term::Kind::list && b.kind == a.kind && a.items.size() == b.items.size();
  for (std::size_t i = 0; are_rows && i < a.items.size(); ++i) a.items[i] = either(std::move(a.items[i]), b.items[i]);
  if (!are_rows && a.kind != Term::Kind::library) a = {.values = std::move(a.values)};
  a.lists = std::move(lists);
  for (const Value& value : b.values) {
    const auto same =
        std::find_if(a.values.begin(), a.values.end(), [&](const Value& held) { return held.text == value.text; });
    if (same == a.values.end()) {
      a.values.push_back(value);
    } else {
      same->add_origins(value);
    }
  }
  return bounded(std::move(a));
}

Term joined(const Term& a, std::string_view separator, const Term& b) {
  if (a.kind == Term::Kind::list && a.lists.empty() && !b.lists.empty()) {
    Term any = joined(a, separator, b.lists.front());
    for (std::size_t i = 1; i < b.lists.size(); ++i) any = either(std::move(any), joined(a, separator, b.lists[i]));
    return any;
  }
  if (a.kind == Term::Kind::list && separator.empty()) {
    std::vector<Term> items = a.items;
    if (b.kind != Term::Kind::list) items.push_back(b.element());
    items.insert(items.end(), b.items.begin(), b.items.end());
    return Term::of_items(a.kind, std::move(items));
  }
  if (a.values.size() * b.values.size() > k_most_values) return joined(a.derived(), separator, b);
  Values all;
  for (const Value& first : a.values) {
    for (const Value& second : b.values) {
      all.push_back(separator == "/" && second.text.starts_with('/') ? second
                                                                     : join_values({first, second}, separator));
    }
  }
  return bounded({.values = std::move(all)});
}

Term formatted(const Term& pattern, const std::vector<Term>& arguments) {
  constexpr std::string_view k_mark = "%s";
  const Value whole = pattern.value();
  std::string_view rest = whole.text;
  Term result = Term::of(whole.with_text(""));
  for (const Term& argument : arguments) {
    const std::size_t place = rest.find(k_mark);
    if (place == std::string_view::npos) return joined(pattern, "", Term::of_items(Term::Kind::list, arguments));
    result = joined(joined(result, "", Term::of(whole.with_text(rest.substr(0, place)))), "", argument);
    rest.remove_prefix(place + k_mark.size());
  }
  return joined(result, "", Term::of(whole.with_text(rest)));
}

}  // namespace riskgate::code
