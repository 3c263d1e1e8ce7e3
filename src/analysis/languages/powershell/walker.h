#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "syntax/powershell/parser.h"

// Follows PowerShell text. Whatever it evaluates gives a list of values: a file object is its path, a process object
// an unknown value that knows how it was picked, a hashtable a record, and a script block a block.
namespace riskgate::powershell {

using Kind = Node::Kind;

// walker.cpp
Stream run_text(Context& context, Scope& scope, std::string_view text, const Stream& input);
const Script& parse_and_keep(Context& context, const Scope& scope, std::string_view text);
Values run_statements(Context& context, Scope& scope, std::span<const Node> statements);
Values evaluate(Context& context, Scope& scope, const Node& node);
Value evaluate_text(Context& context, Scope& scope, const Node& node);
Values evaluate_all(Context& context, Scope& scope, const std::vector<Node>& nodes);

// control.cpp
Values run_control(Context& context, Scope& scope, const Node& node);

// objects.cpp
Stream stream_of(Values values);
Values items_of(const Stream& stream);
// $true or $false, as opposed to a string that is spelled so.
Value boolean(bool truth);
bool is_boolean(const Value& value);
// Unknown text may stand for any number of strings, such as a file's lines. This marks it as exactly one.
Value as_one_string(const Value& text);
bool is_one_string(const Value& value);
Values property_of(Values objects, std::string_view name);

// variables.cpp
// The name in a Scope. Names ignore case, so PowerShell's own are kept in lower case and the environment's in upper.
std::string key_of(std::string_view name);
Values read(Context& context, const Scope& scope, std::string_view name);
void assign(Context& context, Scope& scope, std::string_view name, Value value);
// Changes the object that the variable holds, wherever that variable is.
void change_object(Context& context, Scope& scope, std::string_view name, Value value);
void run_assignment(Context& context, Scope& scope, const Node& assignment);
// Whether `+` adds an item to it, and not text.
bool is_array(const Scope& scope, const Node& node);

// operators.cpp
Values evaluate_operation(Context& context, Scope& scope, const Node& operation);
Values evaluate_unary(Context& context, Scope& scope, const Node& unary);
Values evaluate_cast(Context& context, Scope& scope, const Node& cast);
Values add_values(Values left, Values right, bool left_is_array);
Values replace_text(Context& context, Values texts, const Value& from, const Value& to);
Values split_text(Context& context, const Values& texts, const Value& separator);

// settings.cpp
// Each line of a file of settings is NAME=VALUE, and code that keeps only the names shows no secret.
bool is_secret_file(const Value& text);
Value names_in(const Values& lines);
bool hides_every_value(const Value& regex, const Value& replacement);
// What -match puts in $Matches.
Value matches_of(const Values& lines, const Value& regex);
// The lines that -match or -like picks.
Values lines_picked(Values lines, const Value& pattern);

// members.cpp
Values evaluate_access(Context& context, Scope& scope, const Node& access);
Values call_static(Context& context, Scope& scope, std::string_view type, std::string_view method, Values arguments);

// commands.cpp
Stream run_element(Context& context, Scope& scope, const Node& element, const Stream& input);

// blocks.cpp
struct ScriptBlock : Block {
  explicit ScriptBlock(const std::vector<Node>& body) : statements(body) {}
  const std::vector<Node>& statements;
};
// Its text is its source.
Value block_of(Context& context, const Node& block);
inline bool is_block(const Value& value) { return value.as<ScriptBlock>() != nullptr; }

struct Argument {
  std::string parameter;  // With its dash. Empty for a value.
  Values values;          // Of a parameter, only those after its colon.
};
using ArgumentList = std::vector<Argument>;

ArgumentList arguments_from(const Values& words);
// Binds the arguments to any param() among the statements, and follows them in the given scope.
Values run_body(Context& context, Scope& scope, const std::vector<Node>& statements, const ArgumentList& arguments,
                const Stream& input);
// In a frame of its own, unless it is dot-sourced.
Values run_block(Context& context, Scope& scope, const Value& block, const ArgumentList& arguments, const Stream& input,
                 bool is_sourced = false);
Values run_for_each_item(Context& context, Scope& scope, const Value& block, const Values& items);

}  // namespace riskgate::powershell
