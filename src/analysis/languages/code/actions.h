// The actions that config/calls.txt names, and what they share.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "analysis/languages/code/calls.h"
#include "base/text.h"

namespace riskgate::code {

// One call: all that an action gets.
struct LibraryCall {
  Process& process;
  Context& context;
  Scope& scope;
  std::string_view name;
  Arguments arguments;

  // By its place, else by its name.
  const Value* find(std::size_t place, std::string_view key = "") const {
    if (place < arguments.placed.size()) return &arguments.placed[place];
    return key.empty() ? nullptr : option(key);
  }
  Value at(std::size_t place, std::string_view key = "") const {
    const Value* found = find(place, key);
    return found != nullptr ? *found : Value::unknown();
  }
  // For an argument that libraries name in several ways. Null when it is not given, or given as None.
  const Value* find(std::size_t place, std::initializer_list<std::string_view> keys) const {
    const Value* found = find(place);
    for (const std::string_view key : keys) {
      if (found == nullptr) found = option(key);
    }
    return found != nullptr && has_type(*found, Type::null) ? nullptr : found;
  }
  // A named argument, or a field of an object of options.
  const Value* option(std::string_view key) const {
    const Value* found = arguments.named.field(key);
    for (const Value& argument : arguments.placed) {
      if (found == nullptr && !process.is_python()) found = argument.field(key);
    }
    return found != nullptr && has_type(*found, Type::null) ? nullptr : found;
  }
  std::string text_of(std::string_view key) const {
    return option(key) != nullptr ? texts_of(*option(key))[0].text : "";
  }
  // Given, and not as false.
  bool is_on(std::string_view key) const { return option(key) != nullptr && truth_of(*option(key), true) != false; }
  std::string last_name() const { return to_lower(name.substr(name.rfind('.') + 1)); }
  Effect effect(const Facts& facts = {}) const { return {.facts = facts, .rule = process.rule()}; }
};

struct CallAction {
  std::string_view name;
  Value (*apply)(const LibraryCall&);
};

using CallActions = std::span<const CallAction>;

// Each family is one file of this folder. Only the first gives exact values; the others' are assumed.
CallActions value_actions();
CallActions database_actions();
CallActions file_actions();
CallActions network_actions();
CallActions data_actions();

inline Value computes(const LibraryCall& call) {
  return derived_from({derived_from(call.arguments.placed), call.arguments.named});
}
inline Value tells(const LibraryCall& /*call*/) { return Value::unknown(); }

Value absolute_path_of(const LibraryCall& call, const Value& path);
// Unknown text, with the origins of the files' content.
Value read_files(const LibraryCall& call, const Value& files);
void write_to(const LibraryCall& call, const Value& target, const Value& content, const Facts& facts);
// To a file that is open, else to the output.
Value emit(const LibraryCall& call, const Value& target, const Value& content);
// Python's open().
Value opens(const LibraryCall& call);

// A function or method that the table lacks. Its name may still tell what it does to a database.
Value call_unlisted(const LibraryCall& call);

}  // namespace riskgate::code
