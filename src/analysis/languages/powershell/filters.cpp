// Where-Object. A test of a name narrows what a later Remove-Item or Stop-Process reaches; any other test does not.
#include <algorithm>
#include <optional>
#include <utility>

#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/readers/text.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "syntax/powershell/parser.h"

namespace riskgate::powershell {
namespace {

// An item passes only if its name matches one of these globs. None means that any name may pass.
using Names = std::vector<std::string>;

// ^(a|b)$ has the choices ^a$ and ^b$.
std::vector<std::string> choices_of(std::string_view regex) {
  constexpr std::size_t k_longest_grouped = 1024;
  std::string_view after = regex;
  std::string before(take_until(after, '('));
  std::string_view group = take_until(after, ')');
  if (group.empty() || contains(before, '|') || contains(after, '|') || regex.size() > k_longest_grouped) {
    before.clear();
    group = regex;
    after = {};
  }
  std::vector<std::string> choices;
  for (const std::string_view choice : split(group, '|'))
    choices.push_back(before + std::string(choice) + std::string(after));
  return choices;
}

Names names_in_regex(std::string_view regex) {
  Names names;
  for (const std::string& written : choices_of(regex)) {
    std::string_view choice = written;
    const bool from_start = consume_prefix(choice, "^");
    const bool to_end = choice.ends_with('$');
    choice.remove_suffix(to_end ? 1 : 0);
    const std::string literal = replace_all(replace_all(choice, ".*", "*"), "\\.", ".");
    if (literal.find_first_of("\\+?()[]{}") != std::string::npos) return {};
    names.push_back((from_start ? "" : "*") + literal + (to_end ? "" : "*"));
  }
  return names;
}

Names names_in_test(std::string_view property, std::string_view comparison, const Values& operands) {
  const std::string lower = to_lower(property);
  if (!is_one_of(lower, {"name", "fullname", "extension", "processname", "key", "path", "commandline", "executablepath",
                         "mainwindowtitle", "id", "processid"})) {
    return {};
  }
  Names names;
  for (const Value& operand : operands) {
    if (!operand.known() && !lower.ends_with("id")) return {};
    if (is_one_of(comparison, {"-match", "-imatch", "-cmatch"}) && lower != "fullname")
      return names_in_regex(operand.text);
    if (!any_glob_matches("-eq|-?eq|-like|-?like|-in|-?in", comparison)) return {};
    const std::string name = lower == "fullname" ? property_of({operand}, "name").front().text : operand.text;
    names.push_back(lower == "extension" ? "*" + name : name);
  }
  return names;
}

bool has_commands(const Node& node) {
  return node.kind == Kind::command || node.kind == Kind::method ||
         std::any_of(node.children.begin(), node.children.end(), has_commands);
}

// The Name of $_.Name. Empty for any other expression.
std::string_view property_of_item(const Node& node) {
  const std::vector<Node>& parts = node.children;
  const bool is_of_item = node.kind == Kind::access && parts.size() == 2 && is_one_of(parts[0].text, {"_", "PSItem"});
  return is_of_item ? std::string_view(parts[1].children[0].text) : "";
}

Names names_in_condition(const Firing& call, const Node& node) {
  const std::vector<Node>& parts = node.children;
  if ((node.kind == Kind::group || node.kind == Kind::block) && parts.size() == 1)
    return names_in_condition(call, parts[0]);
  if (node.kind != Kind::operation) return {};
  if (parts.size() == 3 && parts[1].text != "-and" && parts[1].text != "-or") {
    if (has_commands(node)) return {};
    // LIST -contains $_.Name is $_.Name -in LIST.
    const bool is_reversed = parts[1].text == "-contains";
    return names_in_test(property_of_item(parts[is_reversed ? 2 : 0]), is_reversed ? "-in" : parts[1].text,
                         evaluate(call.context, call.scope, parts[is_reversed ? 0 : 2]));
  }
  Names names = names_in_condition(call, parts[0]);
  for (std::size_t i = 2; i < parts.size(); i += 2) {
    const Names other = names_in_condition(call, parts[i]);
    if (parts[i - 1].text == "-and") {
      if (!other.empty()) names = other;
    } else if (parts[i - 1].text == "-or" && !names.empty() && !other.empty()) {
      names.insert(names.end(), other.begin(), other.end());
    } else {
      names.clear();
    }
  }
  return names;
}

// Either a block, or a property, an operator and a value.
Names names_that_pass(const ReaderCall<Reader::where_object>& call, const Values& items) {
  Values words = call.values("words");
  std::erase_if(words, [](const Value& word) {
    return is_one_of(to_lower(word.text), {"-filterscript", "-property", "-value"});
  });
  if (words.size() == 1 && is_block(words.front())) {
    run_for_each_item(call.context, call.shell, words.front(), items);
    const std::vector<Node>& statements = words.front().as<ScriptBlock>()->statements;
    return statements.size() == 1 ? names_in_condition(call, statements.front()) : Names();
  }
  if (words.size() < 3) return {};
  const std::string property = words[0].text;
  const std::string comparison = to_lower(words[1].text);
  words.erase(words.begin());
  std::erase_if(words, [](const Value& word) { return word.text.starts_with('-'); });
  return names_in_test(property, comparison, words);
}

// The pattern of a lone test of the item itself, as in { $_ -match 'PORT' }.
std::optional<Value> pattern_of_line_test(const ReaderCall<Reader::where_object>& call) {
  const Values& words = call.arguments.operands;
  const ScriptBlock* block = words.size() == 1 ? words.front().as<ScriptBlock>() : nullptr;
  if (block == nullptr || block->statements.size() != 1 || block->statements.front().kind != Kind::operation) return {};
  const std::vector<Node>& parts = block->statements.front().children;
  const bool is_of_item = parts[0].kind == Kind::variable && key_of(parts[0].text) == "_";
  const bool picks = parts.size() == 3 && any_glob_matches("-match|-?match|-like|-?like", parts[1].text);
  if (!is_of_item || !picks || parts[2].kind != Kind::string) return {};
  return Value::of(parts[2].text);
}

Value narrowed(Context& context, Value item, const std::string& name) {
  if (name == "*") return item;
  if (item.pattern && file_name(item.text) == "*") item = item.rewritten(join_path(parent_path(item.text), name));
  for (Origin& origin : item.origins) {
    if (origin.kind == Origin::Kind::processes) origin.name = name;
  }
  const Origin* secret = item.origin(Origin::Kind::secret);
  const bool is_environment = secret != nullptr && secret->facts.has(Fact::bulk);
  const Stream all = Stream::of(item);
  item.origins = (is_environment ? variables_named(context, all, name) : picked_by(all, name)).content.origins;
  return item;
}

}  // namespace

Stream where_object(const ReaderCall<Reader::where_object>& call) {
  Values items = items_of(call.input);
  const Names names = names_that_pass(call, items);
  if (const std::optional<Value> pattern = pattern_of_line_test(call)) items = lines_picked(std::move(items), *pattern);
  if (names.empty()) return stream_of(std::move(items));
  Values passed;
  for (const Value& item : items) {
    call.context.budget.spend(names.size());
    for (const std::string& name : names) passed.push_back(narrowed(call.context, item, name));
  }
  return stream_of(std::move(passed));
}

}  // namespace riskgate::powershell
