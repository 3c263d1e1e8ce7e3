#include "analysis/tools.h"

#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/file_losses.h"
#include "analysis/programs/readers/text.h"
#include "analysis/programs/rules/command_line.h"
#include "analysis/programs/secrets/line_filters.h"
#include "analysis/programs/secrets/tree_search.h"
#include "base/files.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr int k_deepest_argument = 3;
constexpr std::size_t k_longest_name = 256;

std::vector<std::string> words_of(std::string_view name) { return words_in(name.substr(0, k_longest_name)); }

// The items of an array repeat its name, and the members of an object stand by their own.
void add_arguments(Values& words, std::string_view name, const Json& value, int depth) {
  if (depth > k_deepest_argument || value.is_null()) return;
  if (value.is_array()) {
    for (const Json& item : value.items()) add_arguments(words, name, item, depth + 1);
  } else if (value.is_object()) {
    for (const Json::Member& member : value.members()) add_arguments(words, member.key, member.value, depth + 1);
  } else if (!name.empty()) {
    words.push_back(
        Value::of("--" + join(words_of(name), "_") + "=" + (value.is_string() ? value.text() : value.dump())));
  }
}

bool knows(const Context& context, const std::string& program, const std::string& tool) {
  const Program* entry = context.library.find(program);
  return entry != nullptr && match_arguments(*entry, {Value::of(program), Value::of(tool)}).entry != nullptr;
}

// The commands that the call stands for, each as a program and a subcommand.
std::vector<Values> commands_for(const Context& context, std::string_view server, std::string_view tool) {
  const std::vector<std::string> words = words_of(tool);
  // Users and plugins name servers freely: supabase, supabase-prod, plugin_supabase_supabase.
  std::vector<std::string> names = words_of(server);
  names.insert(names.begin(), to_lower(server));
  for (const std::string& name : names) {
    if (name != "verb" && knows(context, "mcp:" + name, join(words, "_"))) {
      return {{Value::of("mcp:" + name), Value::of(join(words, "_"))}};
    }
  }
  // Later words are mostly nouns, as in get_release.
  std::vector<Values> commands;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool may_be_verb = commands.empty() || is_one_of(words[i - 1], {"and", "or", "then"});
    if (may_be_verb && knows(context, "mcp:verb", words[i]))
      commands.push_back({Value::of("mcp:verb"), Value::of(words[i])});
  }
  if (commands.empty()) commands.push_back({Value::of("mcp:verb"), Value::of("other")});
  return commands;
}

// The file under the name that makes it a secret, be that a link's or its target's.
Stream open_through_links(Context& context, const Scope& scope, const Value& path) {
  const Location real = context.locator.locate(scope, path, Links::all);
  const bool by_target = real.facts.has(Fact::secret) && !context.locator.locate(scope, path).facts.has(Fact::secret);
  return open_file(context, scope, by_target ? Value::of(real.path) : path, "read");
}

// The files that Grep's `glob` picks, which may list several and have one pair of braces.
Values picked_files(const std::string& folder, std::string_view globs) {
  Values paths;
  for (std::string_view glob : split_words(globs)) {
    if (glob.starts_with('!')) continue;
    const bool has_braces = contains(glob, '{');
    const std::string start(has_braces ? take_until(glob, '{') : "");
    for (const std::string_view choice : split(take_until(glob, '}'), ',')) {
      const std::string name =
          start.substr(0, k_longest_name) + std::string(choice) + std::string(glob.substr(0, k_longest_name));
      paths.push_back(Value::of(join_path(folder, name)));
      paths.back().pattern = contains(name, '*');
    }
  }
  return paths;
}

// A count in a tool's arguments, which may be any number.
long long count_in(const Json& argument) { return static_cast<long long>(std::clamp(argument.number(), 0.0, 1e9)); }

Stream read_lines(Context& context, const Stream& content) {
  const Json& arguments = context.action.arguments;
  if (!arguments["limit"].is_number()) return content;
  const long long first = std::max(count_in(arguments["offset"]) - 1, 0LL);
  return corrected_by_sight(context, content, content, like_window(first, count_in(arguments["limit"]) + 1));
}

Stream grep_lines(Context& context, const Scope& scope, Stream content) {
  const Action& action = context.action;
  const Json& arguments = action.arguments;
  for (const Value& path : picked_files(action.path, arguments["glob"].text())) {
    context.budget.spend();
    content.append(open_file(context, scope, path, "read"));
  }
  const long long around = std::max(count_in(arguments["-C"]), count_in(arguments["context"]));
  const LineSearch search{.patterns = {arguments["pattern"].text()},
                          .ignores_case = arguments["-i"].is_true(),
                          .only_matches = arguments["-o"].is_true(),
                          .lines_before = static_cast<std::size_t>(std::max(around, count_in(arguments["-B"]))),
                          .lines_after = static_cast<std::size_t>(std::max(around, count_in(arguments["-A"])))};
  const bool shows_neighbours = search.lines_before + search.lines_after > 0;
  Stream guess = shows_neighbours ? content : picked_by(content, search.patterns.front());
  if (arguments["multiline"].is_true()) return guess;

  // It is ripgrep with --hidden.
  SearchedTree tree{.paths = {Value::of(action.path)}, .takes_ignored = false};
  for (const std::string_view glob : split_words(arguments["glob"].text())) tree.add_glob(glob);
  if (arguments["type"].is_string()) tree.add_type(arguments["type"].text());
  const LineFilter grep = like_grep(search);
  Stream output = corrected_by_sight(context, content, std::move(guess), grep);
  add_found_secrets(output, secrets_found_in(context, scope, tree, grep, "read"));
  return output;
}

void follow_own_tool(Context& context, Scope& scope) {
  const std::string program = "tool:" + join(words_of(context.action.tool), "_");
  if (context.library.find(program) == nullptr)
    return context.findings.add_gap(scope, Gap::Kind::unknown_program, context.action.tool);
  Values words{Value::of(program)};
  add_arguments(words, "", context.action.arguments, 0);
  context.findings.show(scope, context.runner.command(scope, words, {}));
}

}  // namespace

void follow_edit(Context& context, const Scope& scope, const FileEdit& edit) {
  const Value path = Value::of(edit.path);
  if (edit.deletes) return delete_path(context, scope, path, {.rule = "edit"});
  if (!edit.moved_from.empty() && edit.moved_from != edit.path)
    transfer_paths(context, scope, PathTransfer::move, {Value::of(edit.moved_from)}, path, {.rule = "edit"});
  edit_file(context, scope, path, edit.changes, {.rule = "edit"}, edit.replaces);
}

void follow_read(Context& context, const Scope& scope) {
  const Action& action = context.action;
  Stream content = open_through_links(context, scope, Value::of(action.path));
  if (!context.workspace.has_disk()) note_changed(context, context.locator.locate(scope, Value::of(action.path)));
  if (action.tool != "Grep") return context.findings.show(scope, read_lines(context, content));
  // Otherwise it only lists or counts the files that match.
  if (action.arguments["output_mode"].text() == "content")
    context.findings.show(scope, grep_lines(context, scope, std::move(content)));
}

void follow_tool_call(Context& context, Scope& scope) {
  std::string_view tool = context.action.tool;
  const std::size_t split_at = consume_prefix(tool, "mcp__") ? tool.find("__") : std::string_view::npos;
  if (split_at == std::string_view::npos) return follow_own_tool(context, scope);
  const std::string_view server = tool.substr(0, split_at);
  tool.remove_prefix(split_at + 2);
  for (Values& words : commands_for(context, server, tool)) {
    add_arguments(words, "", context.action.arguments, 0);
    words.push_back(Value::of("--mcp-server=" + std::string(server)));
    words.push_back(Value::of("--mcp-tool=" + join(words_of(tool), "_")));
    context.findings.show(scope, context.runner.command(scope, words, {}));
  }
}

}  // namespace riskgate
