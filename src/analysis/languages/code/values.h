// What Python's and JavaScript's operators make of values. A string is plain text, and any other type is a block.
//
// A condition is decided only on values that are exactly known. So whatever is merely a good stand-in, such as the
// list that sorted() gives or one that a library may have changed, is `assumed`: its paths are judged, and it rules
// nothing out.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/core/flow.h"

namespace riskgate::code {

enum class Type : std::uint8_t {
  number,
  boolean,
  null,
  truthy,       // Unknown, but not false or empty.
  several,      // An item that stands for any number of them, so that those from it on have no known place.
  file,         // Open for writing, at the path that is its text.
  stream,       // Open for reading, or a buffer in memory. It has the origins of its content.
  environment,  // All the variables.
};

// A module, or something that is reached from one by name.
struct Imported : Block {
  Imported(std::string_view dotted, std::optional<Value> opened) : name(dotted), file(std::move(opened)) {}
  std::string name;
  std::optional<Value> file;  // That of an open archive, and of its methods.
};

Value typed(const Value& value, Type type);
bool has_type(const Value& value, Type type);
Value number(long long count);
Value boolean(Outcome outcome);
// None or undefined, unless it is spelled as JavaScript's own null.
Value null(std::string_view spelling = "$undefined");
Value imported(std::string_view name, const std::optional<Value>& file = std::nullopt);
Value assumed_if(bool is_assumed, Value value);
inline Value derived(const Value& value) { return derived_from({value}); }
bool is_list(const Value& value);
bool is_record(const Value& value);

// An item as it is outside its list.
Value one_item(const Value& item);
// A list of some of these, in some order.
Value unordered(Values items);

// Either of the values. Unknown when there are none.
Value any_of(const Values& values);
// What the function gives for any choice of the value. Null is left out, since using it would fail.
Value for_choices(const Value& value, const std::function<Value(const Value&)>& function);
// The plain text of each choice but null, and never none.
Values texts_of(const Value& value);
// A list or record that is too large to follow becomes unknown.
Value bounded(Value value);

// Whether the list's length and order are known.
bool is_exact_list(const Value& value);
// What a loop over it gets: a list's items, a record's keys, a pattern itself, or else something unknown.
Values items_of(const Value& collection);

// Null past the end. A negative place counts from there.
Value item_at(const Value& list, long long place);
Value slice_of(const Value& list, const Value& start, const Value& end);
Value with_field(const Value& record, const Value& key, const Value& field);
// The record after the other one has been spread into it.
Value merged(const Value& record, const Value& other);

std::optional<long long> integer_in(const Value& value);
// An empty list or record is false in Python alone.
Outcome truth_of(const Value& value, bool is_python);
Outcome is_equal(const Value& first, const Value& second);
Outcome is_within(const Value& wanted, const Value& collection);
// For any operator that always works out both of its operands.
Value operate(const Value& left, std::string_view sign, const Value& right, bool is_python);
// Two texts or paths, end to end.
Value joined(const Value& first, std::string_view separator, const Value& second);

}  // namespace riskgate::code
