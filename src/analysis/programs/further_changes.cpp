#include "analysis/programs/further_changes.h"

#include <algorithm>
#include <set>

#include "analysis/core/only_copies.h"
#include "analysis/programs/commands.h"
#include "base/os/system.h"
#include "base/path.h"
#include "base/paths.h"
#include "base/text.h"
#include "knowledge/program.h"

namespace riskgate {
namespace {

bool takes_folders_whole(const Effect& effect) { return effect.facts.has_any({Fact::tree, Fact::removes}); }

// The pattern of a copy's destination names what is still to come, not what is there.
bool reaches_unnamed_files(const Effect& effect) {
  if (effect.path.empty() || effect.facts.has_any({Fact::unknown, Fact::cache, Fact::temp})) return false;
  const bool acts_on_what_exists = effect.verb == Verb::writes
                                       ? effect.facts.has_any({Fact::modifies, Fact::empties})
                                       : effect.verb == Verb::deletes || effect.verb == Verb::changes_permissions;
  return acts_on_what_exists && (effect.facts.has(Fact::wildcard) || takes_folders_whole(effect));
}

void add_files_of(const Effect& effect, OnlyCopies& disk, const Workspace& workspace, std::set<std::string>& files) {
  Takings unused;
  // A last ** alone would list only folders.
  const std::string pattern = file_name(effect.path) == "**" ? effect.path + "/*" : effect.path;
  for (const std::string& path : disk.matches(pattern, unused)) {
    const FileStatus::Kind kind = workspace.status(path).value_or(FileStatus()).kind;
    if (kind == FileStatus::Kind::file || kind == FileStatus::Kind::link) files.insert(path);
    if (kind != FileStatus::Kind::folder || !takes_folders_whole(effect) || pattern.ends_with("**/*")) continue;
    for (std::string& file : disk.files_below(path, unused)) files.insert(std::move(file));
  }
}

// To git, a wildcard crosses folders. A command's words do not tell whether the shell took it first.
void add_files_of_pathspec(const std::string& pathspec, OnlyCopies& disk, std::set<std::string>& files) {
  Takings unused;
  const std::string_view start = std::string_view(pathspec).substr(0, pathspec.find_first_of("*?[") + 1);
  for (std::string& file : disk.files_below(std::string(parent_path(start)), unused)) {
    if (wildcards_match(pathspec, file, Wildcards::anywhere)) files.insert(std::move(file));
  }
}

}  // namespace

const Program* entry_of_changes(const Library& library, const ParsedCommand& command) {
  if (command.words.empty() || !command.host.empty()) return nullptr;
  const std::string name = Path(command.words.front()).program_name();
  const Program* entry = library.find("changes:" + name.substr(0, name.find('@')));
  if (entry == nullptr || entry->subcommands.empty()) return entry;
  // Most calls of git name none of them.
  const auto is_named = [&](const Subcommand& subcommand) {
    return std::any_of(command.words.begin(), command.words.end(),
                       [&](const std::string& word) { return subcommand.has_name(word); });
  };
  const bool may_apply =
      !entry->rules.empty() || std::any_of(entry->subcommands.begin(), entry->subcommands.end(), is_named);
  return may_apply ? entry : nullptr;
}

void follow_routine_work(Context& context, Scope& scope, const ParsedCommand& command, const Program& entry) {
  const auto value_of = [](const std::string& text) {
    if (text.starts_with('$')) return Value::unknown(text);
    return text.find_first_of("*?[") == std::string::npos ? Value::of(text) : Value::paths(text);
  };
  Values words;
  for (const std::string& word : command.words) words.push_back(value_of(word));
  scope.cwd = is_absolute(command.folder) ? Value::of(command.folder) : Value::unknown();
  Scope own = scope.child();
  own.command = context.findings.add_command(scope, command.environment, words);
  apply_entry(context, scope, own, entry, words, {});
}

void add_files_reached(const Analysis& analysis, const Locator& locator, const Workspace& workspace,
                       std::vector<Effect>& changes) {
  OnlyCopies disk(workspace, locator);
  std::set<std::string> files;
  const std::vector<Effect>& routine = changes;
  for (const std::vector<Effect>* effects : {&analysis.effects, &routine}) {
    for (const Effect& effect : *effects) {
      if (!reaches_unnamed_files(effect)) continue;
      add_files_of(effect, disk, workspace, files);
      if (effect.rule == "changes:git.rm.remove" && effect.facts.has(Fact::wildcard))
        add_files_of_pathspec(effect.path, disk, files);
    }
  }
  // Git has said which files a discard takes.
  for (const Endangered& one : analysis.endangered) {
    if (one.kind == Endangered::Kind::file && analysis.effects[one.effect].verb == Verb::discards)
      files.insert(one.path);
  }
  for (const std::string& file : files) changes.push_back({.verb = Verb::writes, .path = file});
}

}  // namespace riskgate
