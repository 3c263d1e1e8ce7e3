// What the name of a script or task says of it.
#include <algorithm>

#include "analysis/programs/scripts.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::string_view k_routine =
    "test|tests|spec|specs|e2e|build|compile|lint|format|fmt|dev|check|typecheck|start|serve|watch|bench|benchmark|"
    "coverage|vet|prettier|eslint|tsc|configure|clippy|storybook";
constexpr std::string_view k_never_routine =
    "deploy|publish|db|database|reset|drop|migrate|push|wipe|purge|destroy|delete|nuke|upload|flyway|liquibase|jib";
constexpr std::string_view k_only_checks =
    "test|tests|spec|lint|check|verify|validate|dry|dryrun|preview|plan|status|notes|local|install|prepare|diff|help";

class TaskName {
 public:
  explicit TaskName(std::string_view name) : words_(words_in(name)) {}

  bool says(std::string_view choices) const {
    return std::any_of(words_.begin(), words_.end(),
                       [&](const std::string& word) { return any_glob_matches(choices, word); });
  }

 private:
  std::vector<std::string> words_;
};

// Nothing when the name does not tell.
std::optional<Verb> verb_of(std::string_view path) {
  std::string_view base = last_name(path);
  if (looks_like_file(base)) base = base.substr(0, base.rfind('.'));
  const TaskName name(base);
  if (!name.says(k_only_checks) || name.says("and|then")) {
    if (name.says("deploy|redeploy|ship|rollout")) return Verb::deploys;
    if (name.says("publish") || (name.says("release") && !name.says("build|compile|bundle"))) return Verb::publishes;
  }
  if (name.says("install|uninstall|reinstall") && !name.says("test|tests|smoke|deps|dependencies|hooks|check"))
    return Verb::installs;
  const bool is_live = name.says("prod|production|staging|live") && !name.says("build|compile");
  const bool is_routine = name.says(k_routine) || base == "all";
  return is_routine && !is_live && !name.says(k_never_routine) ? std::optional(Verb::works) : std::nullopt;
}

void add_named(Context& context, const Scope& scope, std::string_view name, std::optional<Verb> verb) {
  if (!verb) return context.findings.add_gap(scope, Gap::Kind::opaque, name);
  const bool ships = verb == Verb::deploys || verb == Verb::publishes;
  context.findings.add(scope, {.verb = *verb,
                               .target = std::string(name),
                               .facts = {Fact::maybe},
                               .rule = "task.name",
                               .says = ships ? "runs \"{}\", whose name says that it deploys or publishes" : ""});
}

std::optional<Verb> verb_of_goal(std::string_view goal) {
  const TaskName whole(goal);
  const TaskName last(goal.substr(goal.rfind(':') + 1));
  if (last.says("publish") && last.says("local|m")) return Verb::works;
  if (last.says("publish|deploy|upload") ||
      any_glob_matches("release|*:release|release:p*|jib|*:jib|jib:build", goal)) {
    return last.says("test|check|validate") ? Verb::works : Verb::publishes;
  }
  if (last.says("install|uninstall") && last.says("debug|release")) return Verb::flashes;
  if (whole.says("flyway|liquibase") || last.says(k_never_routine)) return std::nullopt;
  const bool builds = last.says(
      "assemble|bundle|clean|install|package|verify|validate|jar|war|classes|dependenc*|tree|tasks|projects|properties|"
      "wrapper|help|javadoc|dokka|spotless|ktlint|detekt|checkstyle|jacoco|scalafmt|generate|resolve|site");
  return builds || last.says(k_routine) || whole.says("spotless|jacoco") ? std::optional(Verb::works) : std::nullopt;
}

}  // namespace

void judge_by_name(Context& context, const Scope& scope, std::string_view name) {
  add_named(context, scope, name, verb_of(name));
}

void judge_rest_by_name(Context& context, const Scope& scope, std::string_view name, std::size_t gaps_before,
                        bool from_disk) {
  if (context.findings.gap_count() == gaps_before) return;
  const std::optional<Verb> verb = verb_of(name);
  // What the call itself has just written has earned no trust by its name.
  if (verb == Verb::works && from_disk) context.findings.close_gaps_since(gaps_before);
  if (verb && verb != Verb::works) add_named(context, scope, name, verb);
}

void judge_build_goal(Context& context, const Scope& scope, std::string_view goal) {
  add_named(context, scope, goal, verb_of_goal(goal));
}

}  // namespace riskgate
