#include "syntax/tasks/makefile.h"

#include <algorithm>

#include "base/text.h"
#include "syntax/tasks/lines.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_words = 500;
constexpr std::size_t k_most_patterns = 100;

std::string expanded(MakeVariables& variables, std::string_view text) {
  return std::string(trim(variables.expand(text)));
}

}  // namespace

class Makefile::Parser {
  struct Branch {
    std::optional<bool> holds;  // Nothing when it cannot be told, and then every branch is read.
    bool is_settled = false;    // An earlier branch was taken.
    // Of the conditions around this one.
    bool in_skipped = false;
    bool in_doubtful = false;
  };

 public:
  Parser(Makefile& file, MakeSurroundings& outside) : file_(file), variables_(file.variables), outside_(outside) {}

  void read(std::string_view text) {
    outside_.spend_bytes(text.size());
    const std::string joined = join_continued_lines(text);
    for (std::string_view rest = joined; !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      if (!line.starts_with('\t') || current_ == nullptr) {
        read_statement(trim(line.substr(0, line.find('#'))), rest);
      } else if (!is_skipped()) {
        current_->recipe.emplace_back(line);
      }
    }
  }

  const std::vector<std::string>& exported_names() const { return exported_; }

 private:
  std::string expand(std::string_view text) { return expanded(variables_, text); }

  void read_statement(std::string_view line, std::string_view& following) {
    std::string_view rest = line;
    const std::string_view keyword = take_word(rest);
    rest = trim(rest);
    if (line.empty() || read_condition(keyword, rest)) return;
    if (keyword == "define") return read_definition(take_word(rest), following);
    if (is_skipped()) return;
    current_ = nullptr;
    if (is_one_of(keyword, {"include", "-include", "sinclude"})) return include(expand(rest));
    if (is_one_of(keyword, {"export", "override"})) line = rest;
    const std::size_t sign = find_outside_brackets(line, ":=");
    if (keyword == "export") note_exported(line.substr(0, line.find_first_of(":?+!=")));
    if (sign == std::string_view::npos) return;
    const std::size_t after_colons = std::min(line.find_first_not_of(':', sign), line.size());
    if (!line.substr(after_colons).starts_with('=')) return read_rule(line.substr(0, sign), line.substr(after_colons));
    const bool has_prefix = sign > 0 && contains("?+!", line[sign - 1]);
    const char kind = has_prefix ? line[sign - 1] : line[sign] == ':' ? ':' : ' ';
    assign(expand(line.substr(0, has_prefix ? sign - 1 : sign)), kind, trim(line.substr(after_colons + 1)));
  }

  void note_exported(std::string_view names) {
    for (const std::string_view name : split_words(names)) {
      if (exported_.size() < k_most_words) exported_.emplace_back(name);
    }
  }

  void assign(const std::string& name, char kind, std::string_view text) {
    if (is_doubtful() && kind != '+' && kind != '?' && variables_.is_defined(name)) return variables_.forget(name);
    variables_.assign(name, kind, text);
  }

  void read_definition(std::string_view name, std::string_view& following) {
    std::string body;
    for (std::string_view line; !following.empty() && trim(line = take_until(following, '\n')) != "endef";) {
      body.append(line).append("\n");
    }
    if (!is_skipped()) assign(std::string(name), ' ', trim(body));
  }

  bool is_skipped() const {
    return !branches_.empty() && (branches_.back().in_skipped || branches_.back().holds == false);
  }
  bool is_doubtful() const { return !branches_.empty() && (branches_.back().in_doubtful || !branches_.back().holds); }

  bool read_condition(std::string_view keyword, std::string_view rest) {
    if (is_one_of(keyword, {"ifeq", "ifneq", "ifdef", "ifndef"})) {
      branches_.push_back({.holds = test(keyword, rest), .in_skipped = is_skipped(), .in_doubtful = is_doubtful()});
      return true;
    }
    if (branches_.empty() || !is_one_of(keyword, {"else", "endif"})) return false;
    Branch& branch = branches_.back();
    branch.is_settled = branch.is_settled || branch.holds == true;
    if (keyword == "endif") {
      branches_.pop_back();
    } else if (branch.is_settled) {
      branch.holds = false;
    } else if (branch.holds) {
      const std::string_view next = take_word(rest);
      branch.holds = next.empty() ? true : test(next, trim(rest));
    }
    return true;
  }

  std::optional<bool> test(std::string_view keyword, std::string_view text) {
    if (keyword.ends_with("def")) return variables_.has_text(expand(text)) == (keyword == "ifdef");
    if (!consume_prefix(text, "(") || !text.ends_with(')')) return std::nullopt;
    text.remove_suffix(1);
    const std::size_t comma = find_outside_brackets(text, ",");
    const std::optional<std::string> left = variables_.evaluate(text.substr(0, comma));
    const std::optional<std::string> right = variables_.evaluate(text.substr(comma + 1));
    return left && right ? std::optional((left == right) == (keyword == "ifeq")) : std::nullopt;
  }

  void include(const std::string& paths) {
    for (const std::string_view path : split_words(paths)) {
      read(outside_.included_text(path));
    }
  }

  void read_rule(std::string_view targets, std::string_view rest) {
    const std::string_view prerequisites = rest.substr(0, find_outside_brackets(rest, ";"));
    // A variable for one target.
    if (const std::size_t sign = find_outside_brackets(prerequisites, "="); sign != std::string_view::npos) {
      std::string_view name = prerequisites.substr(0, std::min(sign, prerequisites.find_first_of(":?+")));
      if (!contains(prerequisites, "+=")) variables_.forget(std::string(take_word(name)));
      return;
    }
    current_ = &file_.rules_.emplace_back(MakeRule{expand(prerequisites)});
    if (prerequisites.size() < rest.size()) current_->recipe.emplace_back(rest.substr(prerequisites.size() + 1));
    const std::string names = expand(targets);
    for (const std::string_view name : split_words(names)) {
      if (file_.first_.empty() && !name.starts_with('.') && !contains(name, '%')) file_.first_ = name;
      if (!contains(name, '%')) {
        file_.targets_.emplace(name, current_);
      } else if (file_.patterns_.size() < k_most_patterns) {
        file_.patterns_.emplace_back(name, current_);
      }
    }
  }

  Makefile& file_;
  MakeVariables& variables_;
  MakeSurroundings& outside_;
  std::vector<std::string> exported_;
  MakeRule* current_ = nullptr;
  std::vector<Branch> branches_;
};

Makefile::Makefile(std::string_view text, const std::vector<std::string>& settings, MakeSurroundings& outside)
    : variables(outside), is_one_shell_(contains(text, ".ONESHELL:")) {
  for (std::string_view setting : settings) {
    const std::string name(take_until(setting, '='));
    variables.fix(name, setting);
  }
  Parser parser(*this, outside);
  parser.read(text);
  for (const std::string& name : parser.exported_names()) {
    std::string value = expanded(variables, "$(" + name + ")");
    if (!contains(value, '$')) exported.emplace_back(name, std::move(value));
  }
  early_commands = variables.take_commands();
}

std::string Makefile::default_goal() {
  return variables.is_defined(".DEFAULT_GOAL") ? expanded(variables, "$(.DEFAULT_GOAL)") : first_;
}

std::vector<MakeMatch> Makefile::rules_for(const std::string& target) const {
  std::vector<MakeMatch> found;
  for (auto [next, end] = targets_.equal_range(target); next != end; ++next) found.push_back({next->second});
  if (!found.empty() || contains(target, '.')) return found;
  for (const auto& [name, rule] : patterns_) {
    if (const auto stem = stem_of(name, target)) return {{rule, std::string(*stem)}};
  }
  return found;
}

std::vector<std::string> MakeMatch::prerequisites() const {
  const std::string listed = replace_all(rule->prerequisites, "%", stem.substr(0, k_most_words));
  std::vector<std::string_view> names = split_words(listed);
  names.resize(std::min(names.size(), k_most_words));
  return {names.begin(), names.end()};
}

std::vector<std::string> Makefile::commands_of(const std::string& target, const MakeMatch& match) {
  const std::string listed = replace_all(match.rule->prerequisites, "%", match.stem.substr(0, k_most_words));
  std::string_view names = listed;
  variables.fix("@", target);
  variables.fix("*", match.stem);
  variables.fix("^", listed);
  variables.fix("<", take_word(names));
  std::vector<std::string> lines;
  for (const std::string& line : match.rule->recipe) {
    const std::string text = expanded(variables, line);
    for (const std::string_view one : split_lines(text)) lines.emplace_back(one);
  }
  return is_one_shell_ ? std::vector{join(lines, "\n")} : lines;
}

}  // namespace riskgate
