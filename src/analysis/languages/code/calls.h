// What the libraries of a language do, by the table in config/calls.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "analysis/languages/code/values.h"
#include "syntax/code/tree.h"

namespace riskgate::code {

// One that the code has imported, of those in config/words/services.txt.
struct ServiceLibrary {
  std::string module;
  bool is_test = false;
};

// One piece of code as it runs.
struct Process {
  Context& context;
  Language language;
  const Stream& input;
  Value printed = Value::unknown();
  Values databases;               // How it has connected to any.
  bool doubts_tests = false;      // A variable may have changed in a way that we did not see.
  bool reaches_anything = false;  // It may call any of its functions in a way that we do not see.
  std::size_t outside_calls = 0;  // How many calls have done more than compute and print.
  std::vector<ServiceLibrary> services;
  // Its calls on services are not made now, or not for real: it is a server, a test or a dry run, or nothing calls
  // them.
  bool only_rehearses = false;

  bool is_python() const { return language == Language::python; }
  std::string rule() const { return is_python() ? "python.code" : "javascript.code"; }
  void add_gap(const Scope& scope, std::string_view what) const;
  // For eval, globals() and the like.
  void lose_track(const Scope& scope, std::string_view what);
};

// The variable that holds sys.argv or process.argv, which code can change. No other can have this name.
constexpr std::string_view k_arguments = "@";

struct Arguments {
  Values placed;
  Value named = Value::record({}, {});
  bool is_exact = true;         // False when a spread leaves their places in doubt.
  const Node* chain = nullptr;  // The expression that makes the call, and the place there of what it calls.
  std::size_t step = 0;
};

// The action in the table for a name such as os.remove, or a method such as .unlink. Empty when there is none.
std::string_view action_for(Language language, std::string_view name);

Value import_module(Process& process, Scope& scope, std::string_view module);
// The library's function, module or value of this name.
Value resolve(Process& process, Scope& scope, std::string_view name);
// `owner.key` or `owner[key]`.
Value member_of(Process& process, Scope& scope, const Value& owner, const Value& key);
// A library's function that is handed on may be called where we do not see it.
void note_handed_on(const Process& process, const Scope& scope, const Value& value);
// The same for a method that is taken from its object, as in `save = table.to_csv`.
void note_method_handed_on(const Process& process, const Scope& scope, std::string_view name);

// A method has a leading dot, and its object is the first argument.
Value call_library(Process& process, Scope& scope, std::string_view name, Arguments arguments);

}  // namespace riskgate::code
