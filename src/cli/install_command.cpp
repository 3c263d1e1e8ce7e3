#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/changes.h"
#include "cli/chosen_config.h"
#include "cli/doctor/doctor.h"
#include "cli/layers.h"
#include "cli/setup_wording.h"
#include "cli/terminal.h"
#include "gate/own_command.h"
#include "gate/redactor.h"
#include "secrets/redact.h"
#include "store/state_path.h"
#include "undo/store.h"

namespace riskgate {
namespace {

constexpr Flag k_all_flag{"all", "", "", "every agent that is found on this machine"};
constexpr Flag k_project_flag{"project", "", "",
                              "use this project's settings, such as {project_settings}, not your own"};
constexpr Flag k_dry_run_flag{"dry-run", "", "", "say what would change, and change nothing"};
constexpr Flag k_install_flags[] = {k_agent_flag, k_all_flag,   k_project_flag,  k_dry_run_flag, k_mode_flag,
                                    k_spec_flag,  k_judge_flag, k_base_url_flag, k_timeout_flag, k_json_flag};
constexpr Flag k_uninstall_flags[] = {k_agent_flag, k_all_flag, k_project_flag, k_dry_run_flag, k_json_flag};

// The hook runs wherever the agent's shell stands, so a relative path would not do.
std::string registered_spec(const std::string& spec, const Wiring& wiring, SettingsScope scope) {
  const std::string typed = expand_home(spec, wiring.places().home);
  if (load_named_spec(typed).built_in) return spec;
  const std::string folder = real_path(Path(typed).parent() / ".").value_or("");
  std::string path = Path(folder) / Path(typed).name();
  if (scope == SettingsScope::user) return path;
  std::string_view inside = path;
  if (consume_prefix(inside, real_path(wiring.project()).value_or("") + '/')) {
    return Path(wiring.project_placeholder()) / inside;
  }
  print_warning(fmt::format("{} is outside the project, so teammates will not have it", path));
  return path;
}

Registration registration_from(const Arguments& arguments, const Wiring& wiring, SettingsScope scope) {
  Registration registration{.command = scope == SettingsScope::project ? "riskgate" : stable_own_path(),
                            .arguments = {"hook"},
                            .matcher = std::string(wiring.agent().matcher),
                            .through_shell = wiring.agent().starts_hook_through_shell};
  if (registration.command.empty()) fail("cannot tell where this program is; use --project, which needs no path");
  for (const Flag& flag : find_command("hook")->flags) {
    std::optional<std::string> value = arguments.value(flag.name);
    if (std::string_view(flag.name) == k_agent_flag.name) {
      value = &wiring.agent() == &default_agent() ? std::nullopt : std::optional(std::string(wiring.agent().id));
    }
    if (!value) continue;
    if (std::string_view(flag.name) == k_spec_flag.name) value = registered_spec(*value, wiring, scope);
    registration.arguments.insert(registration.arguments.end(), {fmt::format("--{}", flag.name), *value});
  }
  arguments.integer("timeout-ms", k_least_timeout_ms, k_most_timeout_ms);
  if (const auto url = arguments.value("base-url")) {
    const std::optional<ModelFailure> failure = set_up_model({.base_url = *url}, "").failure;
    if (failure && failure->kind == ModelFailure::Kind::bad_settings) fail("{}", failure->message);
  }
  registration.timeout_seconds = std::max(k_hook_timeout_seconds, seconds_needed(wiring.config_of(registration)));
  return registration;
}

std::string line_of(const Registration& registration) {
  return printable(registration.command + ' ' + join(registration.arguments, " "));
}

// One run of `install` or `uninstall` on its settings file.
struct Job {
  Job(const Arguments& arguments, const Agent& agent)
      : wiring(agent),
        scope(arguments.has("project") ? SettingsScope::project : SettingsScope::user),
        path(wiring.agent().settings_path(scope, wiring.project())),
        dry_run(arguments.has("dry-run")) {
    const bool is_users = scope == SettingsScope::project && (path == agent.settings_path(SettingsScope::user, "") ||
                                                              wiring.project() == wiring.places().home);
    if (is_users) {
      fail("this is your home folder, not a project. Change to the project, or leave out --project.");
    }
  }

  SettingsChange carry_out(const std::optional<Registration>& wanted) const try {
    SettingsChange change = wiring.agent().change_settings(path, wanted, wiring.places().state_folder, dry_run);
    if (dry_run || !change.changes_file()) return change;
    Json::Object details{{"agent", wiring.agent().id}, {"settings", redacted_id(path)}};
    if (wanted) details.push_back({"hook", redact_secrets(line_of(*wanted))});
    log_change(wiring.places(), wanted ? "install" : "uninstall", details);
    return change;
  } catch (const Error& error) {
    fail("{}\nNothing was changed. Fix that, and run this again.", error.what());
  }

  Json outcome(const SettingsChange& change) const {
    return Json::Object{
        {"agent", wiring.agent().id}, {"settings", path}, {"changed", change.changes_file()}, {"dry_run", dry_run}};
  }

  Wiring wiring;
  SettingsScope scope;
  std::string path;
  bool dry_run;
};

// In words, since the matcher is too long for a line of JSON.
void print_entry(const Agent& agent, const Registration& registration) {
  const std::string_view matcher = registration.matcher;
  const std::string_view tools = matcher.empty() ? "all" : matcher.substr(2, matcher.size() - 4);  // Within ^( and )$.
  print_line("\nThe entry for {}, which --json gives in full:", agent.event);
  print_wrapped(replace_all(tools, "|", ", "), "  tools    ");
  print_line("  timeout  {} s", registration.timeout_seconds.value_or(0));
}

void print_change(const Job& job, const SettingsChange& change, const Registration& registration) {
  const std::string file = job.wiring.shown(job.path);
  if (!change.changes_file()) {
    print_wrapped(fmt::format("The hook is already registered in {}, so nothing changed:", file));
  } else {
    print_wrapped(fmt::format("{} the hook in {}{}:", job.dry_run ? "Would register" : "Registered", file,
                              change.before ? "" : ", a new file"));
    for (const Registration& old : change.removed) print_wrapped(line_of(old), "  - ");
  }
  print_wrapped(line_of(registration), change.changes_file() ? "  + " : "    ");
  if (job.dry_run) return print_entry(job.wiring.agent(), registration);
  const std::string_view step = job.wiring.agent().step_after_install;
  if (!step.empty() && change.changes_file()) print_wrapped(step, styled(Style::bold, "Left to you: "));
}

void print_next_steps(const Job& job, const Registration& registration, Mode mode) {
  if (job.scope == SettingsScope::project)
    print_wrapped("Commit the file. Everyone who uses it needs riskgate on their PATH.");
  const bool fixed = registration.flag("mode").has_value();
  if (fixed) print_line("While --mode is registered, it overrides riskgate mode.");
  if (!is_on_path_by_name()) print_wrapped("This copy of riskgate is not on PATH, so asks and hints give its path.");
  print_line("\n{}", styled(Style::bold, "Next:"));
  print_line("  {}            see what it would have asked in past conversations", own_command("replay"));
  if (mode == Mode::controlled) return print_line("  {}            prove that the hook works", own_command("doctor"));
  const std::string again = job.wiring.command_to_reinstall({registration, job.scope}, "mode");
  if (fixed) print_wrapped(printable(again), "  ");
  print_line("  {}   start asking", own_command("mode controlled"));
}

void warn_of_obstacles(const Gate& gate) {
  for (const Failure& failure : gate.failures()) print_warning(failure.message);
  warn_of_beaten_flags(gate.config());
  const std::optional<ModelFailure>& model = gate.model().failure;
  const bool matters = model && (model->kind != ModelFailure::Kind::no_key || gate.config().judge == Judge::model);
  if (matters && gate.config().judge != Judge::local) print_warning(model->message);
}

void warn_of_settings(const Job& job) {
  if (job.dry_run) return;
  const Wiring wiring(job.wiring.agent());
  std::vector<Diagnosis> found;
  examine_settings(wiring, found);
  for (const Diagnosis& diagnosis : found) {
    if (diagnosis.status != Diagnosis::Status::ok) print_warning(diagnosis.message + "\nFix: " + diagnosis.fix);
  }
}

// With --all, one agent's broken settings keep no other from its turn.
template <typename Work>
int for_each_agent(const Arguments& arguments, const std::vector<const Agent*>& agents, Work work) {
  if (arguments.has("all") && arguments.has("agent")) fail("give either --agent or --all");
  int status = k_exit_done;
  Json outcomes = Json::Array();
  for (const Agent* agent : agents) {
    try {
      outcomes.push(work(Job(arguments, *agent)));
    } catch (const Error& error) {
      if (!arguments.has("all")) throw;
      print_error(fmt::format("{}: {}", agent->name, error.what()));
      status = k_exit_misuse;
    }
  }
  if (arguments.has("json")) print_json(arguments.has("all") ? outcomes : outcomes.items().front());
  return status;
}

std::vector<const Agent*> agents_to_guard(const Arguments& arguments) {
  if (!arguments.has("all")) return {&chosen_agent(arguments)};
  std::vector<const Agent*> found(all_agents().begin(), all_agents().end());
  std::erase_if(found, [](const Agent* agent) { return !is_installed(*agent); });
  if (found.empty()) fail("found no agent on PATH or in the home folder. Name one with --agent {}", k_agent_ids);
  return found;
}

void print_unguarded() {
  std::vector<std::string_view> names;
  for (const Wiring& wiring : all_wirings()) {
    if (wiring.hookups().empty() && is_installed(wiring.agent())) names.push_back(wiring.agent().name);
  }
  if (!names.empty())
    print_wrapped(fmt::format("\nNot guarded: {}. To add them: {}", join(names, ", "), own_command("install --all")));
}

int install(const Arguments& arguments) {
  std::vector<std::pair<Job, Registration>> done;
  const int status = for_each_agent(arguments, agents_to_guard(arguments), [&](const Job& job) {
    const Registration registration = registration_from(arguments, job.wiring, job.scope);
    const SettingsChange change = job.carry_out(registration);
    if (!arguments.has("json")) print_change(job, change, registration);
    done.emplace_back(job, registration);
    Json outcome = job.outcome(change);
    outcome.set("entry", job.wiring.agent().entry_of(registration));
    outcome.set("mode", name_of(job.wiring.config_of(registration).mode));
    const std::string_view step = job.wiring.agent().step_after_install;
    outcome.set("left_to_you", step.empty() ? Json() : Json(step));
    return outcome;
  });
  if (done.empty()) return status;
  // All have the same flags.
  const auto& [job, registration] = done.front();
  const Gate gate(job.wiring.config_of(registration), job.wiring.places());
  if (!arguments.has("json")) {
    print_wrapped(
        fmt::format("\n{}\n{}\n{}", describe_mode(gate.config().mode), describe_undo(gate), describe_traffic(gate)));
    if (!job.dry_run) print_next_steps(job, registration, gate.config().mode);
    if (!job.dry_run && !arguments.has("all")) print_unguarded();
  }
  warn_of_obstacles(gate);
  for (const auto& each : done) warn_of_settings(each.first);
  return status;
}

void print_removal(const Job& job, const SettingsChange& change) {
  const Wiring& wiring = job.wiring;
  if (!change.changes_file()) {
    return print_wrapped(fmt::format("The hook is not registered in {}, so nothing changed.", wiring.shown(job.path)));
  }
  print_wrapped(fmt::format("{} the hook from {}{}:", job.dry_run ? "Would remove" : "Removed", wiring.shown(job.path),
                            change.after ? "" : ", and that file, which install had created"));
  for (const Registration& old : change.removed) print_wrapped(line_of(old), "  - ");
}

// With the last hook goes what would have removed them after their day.
std::size_t drop_secret_copies() {
  const std::vector<Wiring> wirings = all_wirings();
  const auto is_hooked = [](const Wiring& wiring) { return !wiring.hookups().empty(); };
  const std::string state_folder = wirings.front().places().state_folder;
  const bool may_guard_other_projects = !list_folder(state_path(state_folder, k_receipts_folder)).empty();
  if (may_guard_other_projects || std::any_of(wirings.begin(), wirings.end(), is_hooked)) return 0;
  return UndoStore(state_folder, {}).drop_secrets(0);
}

void print_what_stays(std::size_t dropped) {
  const Wiring wiring(default_agent());
  if (dropped > 0) print_line("Removed the copies of secret files that were saved for {}.", count_of(dropped, "call"));
  print_wrapped(fmt::format("Your config, log and {}saved copies stay, in {} and {}. To remove the copies: {}",
                            dropped > 0 ? "other " : "", wiring.shown(wiring.places().config_folder),
                            wiring.shown(wiring.places().state_folder), own_command("undo --purge")));
}

int uninstall(const Arguments& arguments) {
  std::vector<const Agent*> agents{&chosen_agent(arguments)};
  if (arguments.has("all")) agents.assign(all_agents().begin(), all_agents().end());
  bool has_removed = false;
  const int status = for_each_agent(arguments, agents, [&](const Job& job) {
    const SettingsChange change = job.carry_out(std::nullopt);
    has_removed = has_removed || change.changes_file();
    if (!arguments.has("json")) print_removal(job, change);
    for (const Hookup& other : job.wiring.hookups()) {
      if (other.source == job.path) continue;
      print_warning(fmt::format("{} still runs the hook. To end that: {}", job.wiring.shown(other.source),
                                job.wiring.command_to_remove(other)));
    }
    return job.outcome(change);
  });
  const bool may_be_last = has_removed && !arguments.has("dry-run") && !arguments.has("project");
  const std::size_t dropped = may_be_last ? drop_secret_copies() : 0;
  if (has_removed && !arguments.has("json")) print_what_stays(dropped);
  return status;
}

}  // namespace

extern const Command k_install_command{
    .name = "install",
    .summary = "register the hook with an agent",
    .help =
        "Adds the hook to your settings of {agent} or another agent, by this program's absolute path, and leaves the "
        "rest of the file "
        "as it is. With --project it uses the bare name riskgate, so that the file can be committed.\n\n"
        "The gate starts in shadow mode, where it only logs. --mode, --spec, --judge, --base-url and --timeout-ms go "
        "into the registered arguments, where they beat the config. Installing again replaces them.",
    .flags = k_install_flags,
    .run = install,
};

extern const Command k_uninstall_command{
    .name = "uninstall",
    .summary = "remove the hook from an agent",
    .help =
        "Gives the settings file back byte for byte if nothing else in it has changed since install, and otherwise "
        "removes only riskgate's entry. With the last hook go the saved copies of secret files. Your config, log and "
        "other copies stay.",
    .flags = k_uninstall_flags,
    .run = uninstall,
};

}  // namespace riskgate
