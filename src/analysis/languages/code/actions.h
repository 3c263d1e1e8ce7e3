#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analysis/languages/code/calls.h"
#include "base/text.h"

// The actions that config/calls.txt names, and what they share.
namespace riskgate::code {

// One call: all that an action gets.
struct LibraryCall {
  Process& process;
  Context& context;
  Scope& scope;
  std::string_view name;
  Term arguments;

  // By its place among those without a name, else by its name.
  const Term* find(std::size_t place, std::string_view key = "") const {
    const bool is_placed = place < arguments.items.size() && arguments.items[place].key.empty();
    return is_placed ? &arguments.items[place] : key.empty() ? nullptr : option(key);
  }
  Term at(std::size_t place, std::string_view key = "") const {
    const Term* found = find(place, key);
    return found != nullptr ? *found : Term();
  }
  // A named argument, or a field of an object of options.
  const Term* option(std::string_view key) const {
    for (const Term& argument : arguments.items) {
      if (argument.key == key) return &argument;
      const bool holds_options = argument.kind == Term::Kind::record && process.language == Language::javascript;
      if (holds_options && argument.field(key) != nullptr) return argument.field(key);
    }
    return nullptr;
  }
  std::string text_of(std::string_view key) const { return option(key) != nullptr ? option(key)->value().text : ""; }
  // Given, and not as false.
  bool is_on(std::string_view key) const { return option(key) != nullptr && text_of(key) != "false"; }
  std::string last_name() const { return to_lower(name.substr(name.rfind('.') + 1)); }
  Effect effect(const Facts& facts = {}) const { return {.facts = facts, .rule = process.rule()}; }
};

struct CallAction {
  std::string_view name;
  Term (*apply)(const LibraryCall&);
};

using CallActions = std::span<const CallAction>;

// Each family is one file of this folder.
CallActions database_actions();
CallActions file_actions();
CallActions network_actions();

inline Term text_term(std::string_view text) { return Term::of(Value::of(text)); }
inline Term computes(const LibraryCall& call) { return call.arguments.derived(); }

// A function that the table lacks. It is a gap, but its name may still tell what it does to a database.
Term call_unlisted(const LibraryCall& call);

}  // namespace riskgate::code
