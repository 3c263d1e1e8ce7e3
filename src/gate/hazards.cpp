#include "gate/hazards.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/analysis.h"
#include "base/identifiers.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/approval_words.h"
#include "judge/judge.h"
#include "judge/wording.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_changed_lines = 200;
constexpr std::size_t k_longest_step = 100;

// A step runs on another machine: the project's scripts are there, and this one's contexts and env files are not.
class Checkout : public Workspace {
 public:
  Checkout(const Workspace& disk, std::string project) : disk_(disk), project_(std::move(project)) {}

  std::optional<std::string> first_bytes(const std::string& path, std::size_t count) const override {
    return is_within(path, project_) ? disk_.first_bytes(path, count) : std::nullopt;
  }
  std::vector<std::string> list(const std::string& folder) const override { return disk_.list(folder); }

 private:
  const Workspace& disk_;
  std::string project_;
};

struct Hazard {
  std::string kind;  // The same for a step that was only reworded.
  std::string words;
};

std::string_view unquoted(std::string_view text) {
  const bool is_quoted = text.size() > 1 && contains("\"'", text.front()) && text.back() == text.front();
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

// Without indents, list marks and comments, and with continued lines joined.
std::multiset<std::string> statements_in(std::string_view text) {
  const std::string joined = replace_all(replace_all(text, "\\\r\n", " "), "\\\n", " ");
  std::multiset<std::string> statements;
  for (std::string_view line : split_lines(joined)) {
    line = trim(line);
    consume_prefix(line, "- ");
    if (!line.empty() && !line.starts_with('#')) statements.emplace(trim(line));
  }
  return statements;
}

std::vector<std::string> only_in(const std::multiset<std::string>& these, std::multiset<std::string> others) {
  std::vector<std::string> rest;
  for (const std::string& one : these) {
    if (others.extract(one).empty()) rest.push_back(one);
  }
  return rest;
}

// A workflow's ${{ expression }} is no shell syntax.
std::string without_expressions(std::string_view text) {
  std::string plain;
  for (std::size_t start = 0; (start = text.find("${{")) != std::string_view::npos;) {
    plain.append(text.substr(0, start)).append("${EXPRESSION}");
    text.remove_prefix(std::min(text.find("}}", start), text.size() - 2) + 2);
  }
  return plain.append(text);
}

void add_hazard_words(std::string_view text, std::vector<Hazard>& hazards) {
  for (const std::string_view part : split_words(text)) {
    for (const std::string& word : part.starts_with("--") ? std::vector<std::string>() : words_in(part)) {
      if (embedded::k_hazard_words.has(word)) hazards.push_back({word, phrase("hazard_word", word)});
    }
  }
}

// What a build machine does to itself is gone with it.
bool reaches_out(const Effect& effect) {
  switch (effect.verb) {
    case Verb::pushes:
    case Verb::runs_decoded:
    case Verb::administers: return true;
    case Verb::deploys:
    case Verb::publishes:
    case Verb::changes_live:
    case Verb::deletes_live:
    case Verb::messages:
    case Verb::pays:
    case Verb::runs_download:
    case Verb::sends: return !effect.facts.has(Fact::local);
    default: return !is_routine(effect) && effect.facts.has_any({Fact::remote, Fact::shared});
  }
}

class HazardFinder {
 public:
  HazardFinder(const Action& action, const Effect& write, const Library& library, const Workspace& workspace)
      : action_(action), write_(write), library_(library), checkout_(workspace, action.project) {}

  std::string added_between(std::string_view before, std::string_view after) const {
    const std::multiset<std::string> earlier = statements_in(before);
    const std::multiset<std::string> later = statements_in(after);
    const std::vector<std::string> added = only_in(later, earlier);
    const std::vector<std::string> removed = only_in(earlier, later);
    if (added.size() + removed.size() > k_most_changed_lines) return phrase("hazard_unread");
    std::multiset<std::string> replaced;
    for (const Hazard& hazard : hazards_in(removed)) replaced.insert(hazard.kind);
    for (const Hazard& hazard : hazards_in(added)) {
      if (replaced.extract(hazard.kind).empty()) return hazard.words;
    }
    return new_secret(before, added);
  }

  // `text` is all of the file. Only there can one see which command a changed word belongs to.
  std::string added_by(const TextChange& change, const std::string& text) const {
    if (!change.before.empty() && contains(text, change.before))
      return added_between(text, replace_all(text, change.before, change.after));
    for (const std::string_view safeguard : embedded::k_safeguards.words()) {
      if (contains(change.before, safeguard) && !contains(change.after, safeguard))
        return phrase("hazard_unguarded", safeguard);
    }
    return added_between(change.before, change.after);
  }

 private:
  static std::string new_secret(std::string_view before, const std::vector<std::string>& added) {
    constexpr std::string_view k_lead = "secrets.";
    for (std::string_view line : added) {
      for (std::size_t at = 0; (at = line.find(k_lead)) != std::string_view::npos;) {
        line.remove_prefix(at + k_lead.size());
        const std::string name = std::string(k_lead) + std::string(take_identifier(line));
        if (!contains(before, name)) return phrase("hazard_secret", name);
      }
    }
    return "";
  }

  std::vector<Hazard> hazards_in(const std::vector<std::string>& statements) const {
    std::vector<Hazard> hazards;
    for (const std::string& statement : statements) {
      std::string_view value = statement;
      std::string_view key = take_word(value);
      const bool is_setting = key.ends_with(':') && !contains(key, '"');
      if (is_setting) key.remove_suffix(1);
      value = unquoted(trim(value));
      if (embedded::k_command_keys.matches(key)) {
        add_of_command(value, hazards);
      } else if (is_setting) {
        add_of_setting(to_lower(key) + ':' + to_lower(value.substr(0, value.find_first_of("@#"))), statement, hazards);
      } else if (embedded::k_hazard_settings.matches(statement + ':')) {
        add_of_setting(statement + ':', statement, hazards);
      } else if (contains(statement, ' ') || contains(statement, '/') || contains(statement, '(')) {
        // A bare word is an item of some list.
        add_of_command(unquoted(statement), hazards);
      }
    }
    return hazards;
  }

  static void add_of_setting(const std::string& setting, std::string_view statement, std::vector<Hazard>& hazards) {
    if (embedded::k_hazard_settings.matches(trim(setting)) && !embedded::k_harmless_settings.matches(trim(setting)))
      hazards.push_back({setting, phrase("hazard_setting", statement.substr(0, k_longest_step))});
  }

  void add_of_command(std::string_view command, std::vector<Hazard>& hazards) const {
    if (command.empty() || contains("|>", command.front())) return;
    const Action step{.tool = "Bash",
                      .command = without_expressions(command),
                      .cwd = action_.project,
                      .project = action_.project,
                      .home = action_.home};
    const Analysis analysis = analyse(step, {library_, checkout_});
    const bool runs_here = !write_.facts.has_any({Fact::ci, Fact::deploy});
    for (const Effect& effect : analysis.effects) {
      const bool is_risky_here = runs_here && effect.path != write_.path &&
                                 judge_locally({.effects = {effect}}, Concern::risky).level == Level::yes;
      if (!is_risky_here && !reaches_out(effect)) continue;
      const std::string what = describe(effect);
      hazards.push_back({what, phrase("hazard_step", join(split_words(command), " ").substr(0, k_longest_step), what)});
    }
    const auto is_unread = [](const Gap& gap) {
      return gap.kind != Gap::Kind::runtime_word && gap.kind != Gap::Kind::unknown_flag && leaves_doubt(gap);
    };
    if (std::any_of(analysis.gaps.begin(), analysis.gaps.end(), is_unread)) add_hazard_words(command, hazards);
  }

  const Action& action_;
  const Effect& write_;
  const Library& library_;
  Checkout checkout_;
};

// Those of a command such as `sed -i 's/a/b/' FILE`. None when it may do anything else.
std::vector<TextChange> substitutions_of(const ParsedCommand& command) {
  std::vector<TextChange> changes;
  for (const std::string& word : command.known ? command.words : std::vector<std::string>()) {
    const bool starts_so = word.size() > 3 && word[0] == 's' && contains("/|#,@!", word[1]);
    const std::vector<std::string_view> parts = starts_so ? split(word, word[1]) : std::vector<std::string_view>();
    if (parts.size() == 4 && !contains(parts[3], ' ')) {
      const auto plain = [](std::string_view part) { return replace_all(replace_all(part, "\\n", "\n"), "\\", ""); };
      changes.push_back({plain(parts[1]), replace_all(plain(parts[2]), "&\n", plain(parts[1]) + '\n')});
    } else if (starts_so || word.find_first_of(" \\") != std::string::npos) {
      return {};
    }
  }
  return changes;
}

}  // namespace

std::string new_hazard(const Decision& decision, const Effect& write, const Library& library,
                       const Workspace& workspace) {
  const Action& action = decision.call.action;
  const bool is_edit = action.kind == Action::Kind::edit;
  // What a command copies there, we have not seen.
  if (!is_edit && write.facts.has(Fact::replaces)) return phrase("hazard_unread");
  if (write.facts.has_any({Fact::infrastructure, Fact::lockfile})) return "";

  const HazardFinder finder(action, write, library, workspace);
  std::string text = workspace.read(write.path).value_or(FileText()).text;
  std::vector<TextChange> changes;
  for (const FileEdit& edit : action.edits) {
    for (const TextChange& change : edit.changes)
      changes.push_back(edit.replaces ? TextChange{text, change.after} : change);
  }
  if (!is_edit && write.command != k_no_command) changes = substitutions_of(decision.analysis.commands[write.command]);
  if (changes.empty()) {
    std::vector<Hazard> hazards;
    add_hazard_words(replace_all(action.command + ' ' + action.arguments.dump(), write.target, ""), hazards);
    return hazards.empty() ? finder.added_between("", action.command) : hazards.front().words;
  }
  for (const TextChange& change : changes) {
    if (std::string hazard = finder.added_by(change, text); !hazard.empty()) return hazard;
    if (!change.before.empty()) text = replace_all(text, change.before, change.after);
  }
  return "";
}

}  // namespace riskgate
