// Calls that work on strings, lists and records.
#include <algorithm>

#include "analysis/languages/code/actions.h"
#include "analysis/programs/readers/text.h"
#include "base/glob.h"

namespace riskgate::code {
namespace {

bool is_plain_text(const Value& value) {
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  return value.kind() == Value::Kind::text && value.is_certain() &&
         std::all_of(value.text.begin(), value.text.end(), is_ascii);
}

Value keeps(const LibraryCall& call) {
  return for_choices(call.at(0), [&](const Value& kept) {
    if (is_list(kept)) return assumed_if(true, Value::list(kept.items()));
    return assumed_if(true, is_record(kept) ? merged(Value::record({}, {}), kept) : kept);
  });
}

Value reorders(const LibraryCall& call) {
  return for_choices(
      call.at(0), [](const Value& kept) { return is_list(kept) ? unordered(kept.items()) : assumed_if(true, kept); });
}

Value names(const LibraryCall& call) {
  if (is_record(call.at(0))) return assumed_if(true, Value::list(items_of(call.at(0))));
  return names_only(Stream::of(derived(call.at(0)))).content;
}

Value entries(const LibraryCall& call) {
  const Value record = call.at(0);
  if (record.keys().empty()) return computes(call);
  Values rows = record.fields();
  const Values keys = items_of(record);
  for (std::size_t i = 0; call.last_name() != "values" && i < rows.size(); ++i)
    rows[i] = Value::list({keys[i], rows[i]});
  return bounded(assumed_if(true, Value::list(std::move(rows))));
}

// Python's fields: {}, {0} and {name}.
Value formats(const LibraryCall& call) {
  constexpr std::ptrdiff_t k_most_fields = 64;
  const Value pattern = call.at(0);
  std::string_view rest = pattern.text;
  if (pattern.starts_unknown() || std::count(rest.begin(), rest.end(), '{') > k_most_fields) return computes(call);
  Value result = assumed_if(true, pattern.with_text(take_until(rest, '{')));
  for (std::size_t unnamed = 0; !rest.empty();) {
    const std::string_view field = take_until(rest, '}');
    const std::size_t place = field.empty() ? unnamed++ : static_cast<std::size_t>(parse_integer(field).value_or(-2));
    const Value* argument = call.find(place + 1, field);
    result = joined(result, "", argument != nullptr ? *argument : computes(call));
    result = joined(result, "", pattern.with_text(take_until(rest, '{')));
  }
  return result;
}

Value splits(const LibraryCall& call) {
  constexpr std::size_t k_longest = 1024;
  const Value separator = call.find(1) != nullptr ? call.at(1) : Value::of(" ");
  if (separator.text.size() != 1 || call.find(2) != nullptr) return computes(call);
  return for_choices(call.at(0), [&](const Value& text) {
    if (!text.known() || text.text.size() > k_longest) return computes(call);
    Values pieces;
    for (const std::string_view piece :
         separator.text == " " ? split_words(text.text) : split(text.text, separator.text[0])) {
      pieces.push_back(text.with_text(piece));
    }
    return assumed_if(true, Value::list(std::move(pieces)));
  });
}

Value picks(const LibraryCall& call) {
  const Value found = member_of(call.process, call.scope, call.at(0), call.at(1));
  if (call.find(2) == nullptr || found.known()) return found;
  return has_type(found, Type::null) ? call.at(2) : either(found, call.at(2));
}

Value variable(const LibraryCall& call) {
  return member_of(call.process, call.scope, resolve(call.process, call.scope, "os.environ"), call.at(0));
}

Value counts(const LibraryCall& call) {
  return is_exact_list(call.at(0)) ? number(std::ssize(call.at(0).items())) : Value::unknown();
}

Value counts_to(const LibraryCall& call) {
  constexpr long long k_most_rounds = 4;
  const std::optional<long long> end = call.find(1) == nullptr ? integer_in(call.at(0)) : std::nullopt;
  if (!end || *end > k_most_rounds) return Value::unknown();
  Values numbers;
  while (std::ssize(numbers) < *end) numbers.push_back(number(std::ssize(numbers)));
  return Value::list(std::move(numbers));
}

Value searches(const LibraryCall& call) {
  if (call.find(2) != nullptr) return Value::unknown();
  if (call.name == ".includes") return boolean(is_within(call.at(1), call.at(0)));
  const Value text = call.at(0);
  const Value part = call.at(1);
  if (!is_plain_text(text) || !is_plain_text(part)) return Value::unknown();
  return boolean(call.last_name() == "startswith" ? text.text.starts_with(part.text) : text.text.ends_with(part.text));
}

Value lowers(const LibraryCall& call) {
  return is_plain_text(call.at(0)) ? Value::of(to_lower(call.at(0).text)) : computes(call);
}

Value slices(const LibraryCall& call) {
  const auto bound = [&](std::size_t place) { return call.find(place) != nullptr ? call.at(place) : null(); };
  return for_choices(call.at(0), [&](const Value& list) { return slice_of(list, bound(1), bound(2)); });
}

Value buffers(const LibraryCall& call) { return typed(computes(call), Type::stream); }

// pandas and SymPy evaluate a formula as Python, and call a method by its name, so text can reach further.
Value computes_formula(const LibraryCall& call) {
  for (const Value& argument : call.arguments.placed) {
    const std::string& text = argument.text;
    const bool calls_variable = contains(text, '@') && contains(text, '(');
    const bool reaches_out = calls_variable || any_glob_matches("*__*|*open(*|*exec(*|*eval(*|*.to_*|to_*", text);
    if (reaches_out) call.process.add_gap(call.scope, call.name);
  }
  return computes(call);
}

}  // namespace

CallActions value_actions() {
  static constexpr CallAction k_actions[] = {
      {"computes", computes},
      {"tells", tells},
      {"keeps", keeps},
      {"reorders", reorders},
      {"names", names},
      {"entries", entries},
      {"formats", formats},
      {"splits", splits},
      {"picks", picks},
      {"variable", variable},
      {"counts", counts},
      {"counts_to", counts_to},
      {"searches", searches},
      {"lowers", lowers},
      {"slices", slices},
      {"buffers", buffers},
      {"computes_formula", computes_formula},
  };
  return k_actions;
}

}  // namespace riskgate::code
