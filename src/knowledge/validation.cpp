#include "knowledge/validation.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Names = std::vector<std::string_view>;

constexpr int k_deepest_subcommand = 16;

void validate_rule(const ProgramRule& rule, const Names& names) {
  Passage at = rule.examples;
  --at.line;
  if (!rule.verb && !rule.reader) {
    at.reject(fmt::format("there is no verb or reader \"{}\"{}", rule.action, did_you_mean(rule.action, verb_names())));
  }
  if (!rule.verb && at.from_project) at.reject("a project's rule can only add effects, so it cannot use a reader");
  Names subjects = rule.subjects;
  subjects.insert(subjects.end(), rule.hosts.begin(), rule.hosts.end());
  for (const Test& test : rule.guard.when) subjects.push_back(test.subject);
  for (const Test& test : rule.guard.unless) subjects.push_back(test.subject);
  for (const std::string_view subject : subjects) {
    const bool needs_declaring = !subject.starts_with('$') && !subject.starts_with('\'');
    if (needs_declaring && std::find(names.begin(), names.end(), subject) == names.end()) {
      at.reject(fmt::format("no flag or operand is named \"{}\"{}", subject, did_you_mean(subject, names)));
    }
  }
}

void validate_entry(const Program& program, const std::string& id, Names names, const VisitRule& visit, int depth) {
  for (const FlagForm& flag : program.flags) {
    for (const std::string_view name : split(flag.names, '|')) names.push_back(name);
  }
  Names own = names;
  for (const Operand& operand : program.operands) own.push_back(operand.name);
  for (const ProgramRule& rule : program.rules) {
    validate_rule(rule, own);
    if (visit) visit(rule, fmt::format("{}.{}", id, rule.name), own);
  }
  if (depth == k_deepest_subcommand) fail("{} has subcommands more than {} deep", id, k_deepest_subcommand);
  for (const Subcommand& subcommand : program.subcommands) {
    // The build has checked those. A file that extends git would otherwise have sixty parsed on every call.
    if (!visit && subcommand.is_only_built_in()) continue;
    const Program& inner = subcommand.program();
    validate_entry(inner, fmt::format("{}.{}", id, inner.name), names, visit, depth + 1);
  }
}

}  // namespace

void validate(const Program& program, const VisitRule& visit) {
  validate_entry(program, std::string(program.name), {"stdin", "words"}, visit, 0);
}

}  // namespace riskgate
