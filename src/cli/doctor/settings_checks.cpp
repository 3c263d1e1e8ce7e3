#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/files.h"
#include "base/process.h"
#include "base/text.h"
#include "cli/doctor/doctor.h"

namespace riskgate {
namespace {

// Only a warning, since a later Claude Code may know more types.
void check_hook_types(const Wiring& wiring, const SettingsFile& file, std::vector<Diagnosis>& found) {
  for (const Json& group : file.content["hooks"]["PreToolUse"].items()) {
    for (const Json& handler : group["hooks"].items()) {
      const std::string& type = handler["type"].text();
      if (is_one_of(type, {"command", "prompt", "agent", "http", "mcp_tool"})) continue;
      const bool holds_hook = !registrations_in(file.content, stable_own_path()).empty();
      found.push_back((holds_hook ? Diagnosis::doubt : Diagnosis::warning)(
          "settings", fmt::format("{} has a hook of the type \"{}\"", wiring.shown(file.path), type),
          "check the spelling: Claude Code ignores the whole file for a type that it does not know"));
    }
  }
}

void check_files(const Wiring& wiring, std::vector<Diagnosis>& found) {
  for (const SettingsFile& file : wiring.files()) {
    check_hook_types(wiring, file, found);
    if (file.mistake.empty()) continue;
    found.push_back(
        Diagnosis::problem("settings", file.mistake,
                           file.scope == SettingsScope::managed
                               ? "have it corrected; until then Claude Code ignores that part, or does not start"
                               : "correct it; until then Claude Code ignores the whole file"));
  }
}

void check_switches(const Wiring& wiring, std::vector<Diagnosis>& found) {
  if (wiring.hookups().empty() || !wiring.hookups().front().switched_off) return;
  const auto& [source, setting, managed] = *wiring.hookups().front().switched_off;
  const std::string place = source.empty() ? "the environment" : wiring.shown(source);
  const std::string act = setting.empty() ? "replaces this machine's managed settings" : "sets " + setting;
  std::string fix = source.empty() ? "unset that variable" : "remove that key from the file";
  if (managed) fix = "ask whoever manages Claude Code for you to lift that, or to register the hook there";
  found.push_back(Diagnosis::problem("settings", fmt::format("{} {}, so the hook does not run", place, act), fix));
}

// Claude Code runs identical commands once.
void check_count(const Wiring& wiring, std::vector<Diagnosis>& found) {
  const std::vector<Hookup>& all = wiring.hookups();
  if (all.empty())
    found.push_back(Diagnosis::problem("hook", "it is not registered with Claude Code", "riskgate install"));
  for (std::size_t i = 1; i < all.size(); ++i) {
    const Hookup& first = all.front();
    const bool same_file = all[i].source == first.source;
    if (!same_file && all[i].registration == first.registration) continue;
    const std::string places = wiring.shown(first.source) + (same_file ? "" : " and " + wiring.shown(all[i].source));
    found.push_back(Diagnosis::problem(
        "hook", fmt::format("it is registered twice, in {}, so calls are judged and logged twice", places),
        same_file ? first.reinstall() : fmt::format("{}, or {}", all[i].removal(), first.removal())));
  }
}

std::optional<Diagnosis> executable_trouble(const Wiring& wiring, const Hookup& hookup) {
  const std::string& command = hookup.registration.command;
  const std::optional<std::string> executable = executable_of(wiring, hookup.registration);
  const auto problem = [&](const std::string& message) {
    return Diagnosis::problem("binary", message, hookup.reinstall());
  };
  if (hookup.by_plugin)
    return executable ? std::nullopt : std::optional(problem("the plugin is enabled but not installed"));
  if (!executable && !contains(command, '/')) {
    return Diagnosis::problem("binary", fmt::format("the hook is registered as {}, which is not on PATH", command),
                              fmt::format("add {} to PATH", wiring.shown(parent_path(stable_own_path()))));
  }
  if (!executable && (command.starts_with('~') || command.starts_with('$')) && !hookup.registration.through_shell) {
    return problem(fmt::format("Claude Code does not expand {} in an entry that has args", command));
  }
  if (!executable) return problem(fmt::format("{} has moved, or cannot be run", wiring.shown(command)));
  if (real_path(*executable) == own_executable()) return std::nullopt;
  return Diagnosis::warning("binary",
                            fmt::format("the hook is {}, not this copy of riskgate", wiring.shown(*executable)),
                            "if that one is out of date: " + hookup.reinstall());
}

void check_entry(const Wiring& wiring, const Hookup& hookup, std::vector<Diagnosis>& found) {
  const Registration& entry = hookup.registration;
  const auto problem = [&](std::string_view message) {
    found.push_back(Diagnosis::problem("hook", fmt::format("the entry in {} {}", wiring.shown(hookup.source), message),
                                       hookup.reinstall()));
  };
  found.push_back(Diagnosis::fine(
      "hook", fmt::format("registered {} {}", hookup.by_plugin ? "by the plugin" : "in", wiring.shown(hookup.source))));
  if (const auto missed = entry.missed_tools(); !missed.empty())
    problem("has a matcher that misses " + join(missed, ", "));
  if (entry.asynchronous) problem("is async, so Claude Code ignores its asks");
  if (entry.filtered) problem("has an \"if\", which keeps calls from the gate");
  if (const auto trouble = executable_trouble(wiring, hookup)) found.push_back(*trouble);
  if (const auto conflict = mode_conflict(wiring, hookup)) found.push_back(*conflict);
  const int needed = seconds_needed(wiring.config_of(entry));
  if (entry.timeout_seconds.value_or(needed) >= needed) return;
  problem(fmt::format("has a timeout under {} s, so an ask can be lost while the hook waits for the model or the disk",
                      needed));
  if (hookup.by_plugin) found.back().fix = "lower timeout_ms in the config";
}

// An ask ends with `! riskgate trust ID`, which a shell must find.
void check_path(const Wiring& wiring, std::vector<Diagnosis>& found) {
  const bool reported =
      std::any_of(found.begin(), found.end(), [](const Diagnosis& d) { return d.subject == "binary"; });
  if (reported || !find_on_path("riskgate").empty()) return;
  found.push_back(Diagnosis::warning("binary", "riskgate is not on PATH, so the trust line of an ask will not run",
                                     fmt::format("add {} to PATH, or move the binary there and install again",
                                                 wiring.shown(parent_path(stable_own_path())))));
}

}  // namespace

std::optional<std::string> executable_of(const Wiring& wiring, const Registration& registration) {
  const std::string command = wiring.words_of(registration).front();
  if (contains(command, '/')) {
    return access(command.c_str(), X_OK) == 0 && !is_folder(command) ? std::optional(command) : std::nullopt;
  }
  const std::vector<std::string> found = find_on_path(command);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<Diagnosis> mode_conflict(const Wiring& wiring, const Hookup& hookup) {
  const Config config = load_config(wiring.places());
  const std::optional<Mode> registered = mode_named(hookup.registration.flag("mode").value_or(""));
  if (!registered || config.mode_line == 0 || *registered == config.mode) return std::nullopt;
  return Diagnosis::problem("mode",
                            fmt::format("the config says {}, but --mode {} in {} overrides it", name_of(config.mode),
                                        name_of(*registered), wiring.shown(hookup.source)),
                            hookup.reinstall("mode"));
}

int seconds_needed(const Config& config) {
  constexpr int k_for_a_stalled_disk = 2;
  return (config.judge == Judge::local ? 0 : config.model.timeout_ms / 1000) + k_for_a_stalled_disk;
}

void examine_settings(const Wiring& wiring, std::vector<Diagnosis>& found) {
  check_files(wiring, found);
  check_switches(wiring, found);
  check_count(wiring, found);
  for (const Hookup& hookup : wiring.hookups()) check_entry(wiring, hookup, found);
  check_path(wiring, found);
}

}  // namespace riskgate
