#include "spec/load/document.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"
#include "spec/load.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_warnings = 50;
constexpr std::size_t k_longest_message = 400;

// The place of the target below the value, with the way to it added to the front of the path.
const Place* find_place(const Json& value, const Place& place, const Json& target, std::string& path) {
  if (&value == &target) return &place;
  for (std::size_t i = 0; i < place.children.size(); ++i) {
    const Json& child = value.is_array() ? value.items().at(i) : value.members().at(i).value;
    if (const Place* found = find_place(child, place.children[i], target, path)) {
      path.insert(0, value.is_array() ? fmt::format("[{}]", i) : "." + value.members()[i].key);
      return found;
    }
  }
  return nullptr;
}

std::string located(std::string_view file, Position position, std::string_view problem) {
  return printable(
      fmt::format("{}:{}:{}: {}", file, position.line, position.column, shorten(problem, k_longest_message)));
}

// What pasting from a page or a chat leaves behind, which a parser reports as something else.
std::string with_pasting_advice(std::string_view text, const SyntaxError& error) {
  std::string_view previous;
  for (std::size_t i = 1; i < error.position.line && !text.empty(); ++i) previous = take_until(text, '\n');
  const std::string_view line = take_until(text, '\n');
  if (line.starts_with("```")) return "this is a Markdown fence; remove it and its partner";
  // YAML notices a spoilt key only on the next line.
  if (!contains(line, "\u00A0") && !contains(previous, "\u00A0")) return error.problem;
  return error.problem + "; this line or the one before holds a no-break space, which is not white space";
}

const Json::Member* repeated_member(const Json::Object& members) {
  std::vector<const Json::Member*> sorted;
  for (const Json::Member& member : members) sorted.push_back(&member);
  std::stable_sort(sorted.begin(), sorted.end(), [](const auto* a, const auto* b) { return a->key < b->key; });
  const auto first =
      std::adjacent_find(sorted.begin(), sorted.end(), [](const auto* a, const auto* b) { return a->key == b->key; });
  return first == sorted.end() ? nullptr : first[1];
}

}  // namespace

SpecDocument::SpecDocument(std::string_view text, std::string_view file, SpecFormat format, bool built_in)
    : text_(text), file_(file), format_(format), built_in_(built_in) {
  if (!built_in) check_bytes();
  parse();
  if (!built_in) check_shape(root(), 0);
}

void SpecDocument::report(const SyntaxError& error) const {
  throw Error(located(file_, error.position, with_pasting_advice(text_, error)));
}

void SpecDocument::check_bytes() const {
  if (text_.size() > k_spec_size_limit)
    report({{}, fmt::format("a spec may hold at most {} MB", k_spec_size_limit >> 20)});
  if (trim(text_).empty()) report({{}, "the file is empty"});
  if (std::none_of(text_.begin(), text_.end(), [](char c) { return (c & 0x80) != 0; })) return;
  const std::string valid = valid_utf8(text_);
  if (valid == text_) return;
  const auto offset = std::mismatch(text_.begin(), text_.end(), valid.begin(), valid.end()).first - text_.begin();
  throw Error(located(file_, position_at(text_, offset), "this character is not UTF-8; save the file as UTF-8"));
}

void SpecDocument::parse() {
  if (format_ == SpecFormat::json) {
    std::optional<Json> value = try_parse_json(text_);
    if (!value) {
      places();
      report({{}, "not valid JSON"});
    }
    root_ = std::make_shared<const Json>(std::move(*value));
    return;
  }
  try {
    PlacedValue parsed = parse_yaml(text_);
    root_ = std::make_shared<const Json>(std::move(parsed.value));
    places_ = std::move(parsed.place);
  } catch (const SyntaxError& error) {
    report(error);
  }
}

const Place& SpecDocument::places() const {
  try {
    if (!places_) places_ = locate_json(text_);
  } catch (const SyntaxError& error) {
    report(error);
  }
  return *places_;
}

void SpecDocument::check_shape(const Json& value, int depth) const {
  if (depth > k_deepest_spec) throw Error(describe(value, Part::value, "nested too deep"));
  if (const Json::Member* repeated = repeated_member(value.members())) {
    throw Error(describe(repeated->value, Part::key, "this key is given twice; keep one"));
  }
  for (const Json& item : value.items()) check_shape(item, depth + 1);
  for (const Json::Member& member : value.members()) check_shape(member.value, depth + 1);
}

Spec SpecDocument::new_spec() const {
  Spec spec;
  spec.document_ = root_;
  spec.file = file_;
  spec.format = format_;
  spec.built_in = built_in_;
  return spec;
}

std::string SpecDocument::describe(const Json& value, Part part, std::string_view problem) const {
  std::string path;
  const Place* place = find_place(root(), places(), value, path);
  const Position position = place == nullptr ? Position() : part == Part::key ? place->key : place->value;
  if (path.starts_with('.')) path.erase(0, 1);
  if (!path.empty()) path = shorten(path, k_longest_message / 2) + ": ";
  return located(file_, position, path.append(problem));
}

void SpecDocument::warn(const Json& value, Part part, std::string_view problem) {
  if (warnings_.size() < k_most_warnings) warnings_.push_back(describe(value, part, problem));
}

}  // namespace riskgate
