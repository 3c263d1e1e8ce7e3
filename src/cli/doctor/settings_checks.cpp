#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "cli/doctor/doctor.h"
#include "cli/help.h"

namespace riskgate {
namespace {

void check_files(const Wiring& wiring, std::vector<Diagnosis>& found) {
  if (wiring.agent().examine_settings != nullptr) wiring.agent().examine_settings(wiring.setup(), found);
  for (const SettingsFile& file : wiring.setup().files) {
    const std::string_view fix = file.scope == SettingsScope::managed
                                     ? "have it corrected; until then {agent} ignores that part, or does not start"
                                     : "correct it; until then {agent} ignores the whole file";
    if (!file.mistake.empty())
      found.push_back(Diagnosis::problem("settings", file.mistake, with_agent(fix, wiring.agent())));
  }
}

void check_switches(const Wiring& wiring, std::vector<Diagnosis>& found) {
  if (wiring.hookups().empty() || !wiring.hookups().front().switched_off) return;
  const auto& [source, setting, managed] = *wiring.hookups().front().switched_off;
  const std::string place = source.empty() ? "the environment" : wiring.shown(source);
  const std::string act = setting.empty() ? "replaces this machine's managed settings" : "sets " + setting;
  std::string fix = source.empty() ? "unset that variable" : "remove that key from the file";
  if (managed) fix = with_agent("ask whoever manages {agent} for you to lift that, or to register the hook there");
  found.push_back(Diagnosis::problem("settings", fmt::format("{} {}, so the hook does not run", place, act), fix));
}

// An agent runs identical commands once.
void check_count(const Wiring& wiring, std::vector<Diagnosis>& found) {
  const std::vector<Hookup>& all = wiring.hookups();
  if (all.empty())
    found.push_back(Diagnosis::problem("hook", with_agent("it is not registered with {agent}", wiring.agent()),
                                       wiring.command_for_agent("install")));
  for (std::size_t i = 1; i < all.size(); ++i) {
    const Hookup& first = all.front();
    const bool same_file = all[i].source == first.source;
    if (!same_file && all[i].registration == first.registration) continue;
    const std::string places = wiring.shown(first.source) + (same_file ? "" : " and " + wiring.shown(all[i].source));
    found.push_back(Diagnosis::problem(
        "hook", fmt::format("it is registered twice, in {}, so calls are judged and logged twice", places),
        same_file ? wiring.command_to_reinstall(first)
                  : fmt::format("{}, or {}", wiring.command_to_remove(all[i]), wiring.command_to_remove(first))));
  }
}

std::optional<Diagnosis> executable_trouble(const Wiring& wiring, const Hookup& hookup) {
  const std::string& command = hookup.registration.command;
  const std::optional<std::string> executable = executable_of(wiring, hookup.registration);
  const auto problem = [&](const std::string& message) {
    return Diagnosis::problem("binary", message, wiring.command_to_reinstall(hookup));
  };
  if (hookup.by_plugin)
    return executable ? std::nullopt : std::optional(problem("the plugin is enabled but not installed"));
  if (!executable && Path(command).name() == command) {
    return Diagnosis::problem("binary", fmt::format("the hook is registered as {}, which is not on PATH", command),
                              fmt::format("add {} to PATH", wiring.shown(Path(stable_own_path()).parent().text())));
  }
  if (!executable && (command.starts_with('~') || command.starts_with('$')) && !hookup.registration.through_shell) {
    return problem(fmt::format("{} does not expand {} in an entry that has args", wiring.agent().name, command));
  }
  if (!executable) return problem(fmt::format("{} has moved, or cannot be run", wiring.shown(command)));
  if (real_path(*executable) == own_executable()) return std::nullopt;
  return Diagnosis::warning("binary",
                            fmt::format("the hook is {}, not this copy of riskgate", wiring.shown(*executable)),
                            "if that one is out of date: " + wiring.command_to_reinstall(hookup));
}

void check_entry(const Wiring& wiring, const Hookup& hookup, std::vector<Diagnosis>& found) {
  const Registration& entry = hookup.registration;
  const auto problem = [&](std::string_view message) {
    found.push_back(Diagnosis::problem("hook", fmt::format("the entry in {} {}", wiring.shown(hookup.source), message),
                                       wiring.command_to_reinstall(hookup)));
  };
  found.push_back(Diagnosis::fine(
      "hook", fmt::format("registered {} {}", hookup.by_plugin ? "by the plugin" : "in", wiring.shown(hookup.source))));
  for (const std::string& fault : entry.faults) problem(fault);
  if (const auto trouble = executable_trouble(wiring, hookup)) found.push_back(*trouble);
  if (const auto conflict = mode_conflict(wiring, hookup)) found.push_back(*conflict);
  const int needed = seconds_needed(wiring.config_of(entry));
  if (entry.timeout_seconds.value_or(needed) >= needed) return;
  problem(fmt::format("has a timeout under {} s, so an ask can be lost while the hook waits for the model or the disk",
                      needed));
  if (hookup.by_plugin) found.back().fix = "lower timeout_ms in the config";
}

}  // namespace

std::optional<std::string> executable_of(const Wiring& wiring, const Registration& registration) {
  const std::string command = wiring.words_of(registration).front();
  if (Path(command).name() != command) {
    // Windows adds the extension itself.
    for (const std::string& file : {command, command + std::string(k_platform.program_extension)}) {
      if (can_run(file)) return file;
    }
    return std::nullopt;
  }
  const std::vector<std::string> found = find_on_path(command);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<Diagnosis> mode_conflict(const Wiring& wiring, const Hookup& hookup) {
  const Config config = load_config(wiring.places());
  const std::optional<Mode> registered = mode_named(hookup.registration.flag("mode").value_or(""));
  if (!registered || config.layer_of("mode") != Layer::user || *registered == config.mode) return std::nullopt;
  return Diagnosis::problem("mode",
                            fmt::format("the config says {}, but --mode {} in {} overrides it", name_of(config.mode),
                                        name_of(*registered), wiring.shown(hookup.source)),
                            wiring.command_to_reinstall(hookup, "mode"));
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
}

}  // namespace riskgate
