#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/context.h"
#include "shell/powershell/syntax.h"

// Follows PowerShell text. Whatever it evaluates gives a list of values: a file object is its path, a process object
// an unknown value that knows how it was picked, and a script block its source.
namespace riskgate::powershell {

using Kind = Node::Kind;

// walker.cpp
Values evaluate(Context& context, Scope& scope, const Node& node);
Value evaluate_text(Context& context, Scope& scope, const Node& node);
Values evaluate_all(Context& context, Scope& scope, const std::vector<Node>& nodes);

// objects.cpp
Stream stream_of(Values values);
Values items_of(const Stream& stream);
void append(Values& values, Values more);
bool is_block(const Value& value);
Values property_of(Values objects, std::string_view name);

// variables.cpp
Values read(Context& context, const Scope& scope, std::string_view name);
void assign(Context& context, Scope& scope, std::string_view name, Values values);
// A function's variables are its own, but its folder, $env:NAME, $script:NAME and $global:NAME are the session's.
void keep_session_state(Context& context, Scope& caller, const Scope& inside, const Value& block);
void run_assignment(Context& context, Scope& scope, const Node& assignment);
// Whether `+` adds an item to it, and not text.
bool is_array(const Scope& scope, const Node& node);
// The keys of the hashtable in that variable, and the value under one of them. Null where it has none.
const Values* keys_of(const Scope& scope, std::string_view table);
const Values* entry_of(const Scope& scope, std::string_view table, std::string_view key);

// operators.cpp
Values evaluate_operation(Context& context, Scope& scope, const Node& operation);
Values evaluate_unary(Context& context, Scope& scope, const Node& unary);
Values evaluate_cast(Context& context, Scope& scope, const Node& cast);
Values add_values(Values left, Values right, bool left_is_array);
Values replace_text(Context& context, Values texts, const Value& from, const Value& to);
Values split_text(Context& context, const Values& texts, const Value& separator);

// members.cpp
Values evaluate_access(Context& context, Scope& scope, const Node& access);
Values call_static(Context& context, Scope& scope, std::string_view type, std::string_view method, Values arguments);

// commands.cpp
Stream run_element(Context& context, Scope& scope, const Node& element, const Stream& input);

// blocks.cpp
struct Argument {
  std::string parameter;  // With its dash. Empty for a value.
  Values values;          // Of a parameter, only those after its colon.
};
using ArgumentList = std::vector<Argument>;

ArgumentList arguments_from(const Values& words);
// Binds the arguments to any param() among the statements, and follows them in the given scope.
Values run_body(Context& context, Scope& scope, const std::vector<Node>& statements, const ArgumentList& arguments,
                const Stream& input);
Values run_block(Context& context, Scope& scope, const Value& block, const ArgumentList& arguments,
                 const Stream& input);
Values run_for_each_item(Context& context, Scope& scope, const Value& block, const Values& items);

}  // namespace riskgate::powershell
