#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "analysis/languages/code/chains.h"
#include "analysis/languages/code/terms.h"
#include "analysis/languages/code/tokens.h"

// What the libraries of a language do, by the table in config/calls.txt.
namespace riskgate::code {

// One piece of code as it runs.
struct Process {
  Context& context;
  Scope& scope;
  Language language;
  const Stream& input;
  Value printed = Value::unknown();
  Values databases;  // How it has connected to any.
  Chain chain;       // The one that the current call is part of.

  std::string rule() const { return language == Language::python ? "python.code" : "javascript.code"; }
  void add_gap(std::string_view what) const;
};

// The action in the table for a name such as os.remove, or a method such as .unlink. Empty when there is none.
std::string_view action_for(Language language, std::string_view name);

Term import_module(Process& process, std::string_view module);
// The library's function, module or value of this name.
Term resolve(Process& process, std::string_view name);
// `owner.key` or `owner[key]`.
Term member_of(Process& process, const Term& owner, const Term& key);
// A function that is handed on may be called where we do not see it.
void note_handed_on(const Process& process, const Term& term);

// A method has a leading dot, and its object is the first argument.
Term call_library(Process& process, std::string_view name, std::vector<Term> arguments);

}  // namespace riskgate::code
