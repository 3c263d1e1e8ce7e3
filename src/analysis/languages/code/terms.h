#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/value.h"

namespace riskgate::code {

// The value of an expression, as far as it can be worked out.
struct Term {
  enum class Kind : std::uint8_t {
    plain,
    list,         // With `items`.
    record,       // With `items` that have keys.
    library,      // The module or function `name`.
    environment,  // All the variables.
    file,         // Open for writing, at the path that is its value.
  };
  Kind kind = Kind::plain;
  Values values{Value::unknown()};  // Any one of these, and never none.
  std::string name;
  std::string key;  // Its name as an argument, or in a record.
  std::vector<Term> items;
  std::vector<Term> lists;  // When it is any one of several lists: each of them, whole.

  static Term of(Value value) { return {.values = {std::move(value)}}; }
  static Term named(std::string_view name) { return {.kind = Kind::library, .name = std::string(name)}; }
  static Term of_items(Kind kind, std::vector<Term> items);

  // One value, which is unknown when there are several.
  Value value() const;
  // Something made from it in a way that we do not follow.
  Term derived() const;
  // What a loop over it gets.
  Term element() const;
  const Term* field(std::string_view wanted) const;
  std::size_t size() const;
};

Term either(Term a, const Term& b);
Term joined(const Term& a, std::string_view separator, const Term& b);
// Puts the arguments in place of each %s.
Term formatted(const Term& pattern, const std::vector<Term>& arguments);

}  // namespace riskgate::code
