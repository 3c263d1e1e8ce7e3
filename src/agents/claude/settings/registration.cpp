#include <fmt/core.h>

#include <algorithm>

#include "agents/claude/settings/settings.h"
#include "agents/common/hook_file.h"
#include "agents/common/registration.h"
#include "base/text.h"

namespace riskgate::claude {
namespace {

constexpr std::string_view k_judged_tools[] = {
    "Bash", "Monitor",      "PowerShell", "Write",    "Edit",     "MultiEdit",    "NotebookEdit",     "Read",
    "Grep", "ExitWorktree", "WebFetch",   "Artifact", "Projects", "SendUserFile", "mcp__server__tool"};

bool matcher_takes(std::string_view matcher, std::string_view tool) {
  if (std::all_of(matcher.begin(), matcher.end(), [](char c) { return is_word_char(c) || contains("|, ", c); })) {
    const std::string names = fmt::format("|{}|", replace_all(replace_all(matcher, " ", ""), ",", "|"));
    return contains(names, fmt::format("|{}|", tool)) || (tool == "Monitor" && contains(names, "|Bash|"));
  }
  return regex_takes(matcher, tool);
}

void check_handler(Registration& registration, const Json& handler) {
  check_matcher(registration, k_judged_tools, matcher_takes);
  if (handler["async"].is_true()) registration.faults.emplace_back("is async, so Claude Code ignores its asks");
  if (handler["if"].is_string()) registration.faults.emplace_back("has an \"if\", which keeps calls from the gate");
}

constexpr HookFile k_hook_file{.event = "PreToolUse",
                               .entry_of = entry_of,
                               .registrations_in = registrations_in,
                               .parse_strictly = parse_settings};

}  // namespace

Json entry_of(const Registration& registration) {
  return group_of(registration.matcher, handler_with_args(registration, "command", "timeout"));
}

std::vector<Registration> registrations_in(const Json& settings) {
  std::vector<Registration> found;
  for (const Json& group : settings["hooks"]["PreToolUse"].items()) {
    for (const Json& handler : group["hooks"].items()) {
      std::optional<Registration> registration = registration_in(handler);
      if (!registration) continue;
      registration->matcher = group["matcher"].text();
      check_handler(*registration, handler);
      found.push_back(std::move(*registration));
    }
  }
  return found;
}

SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run) {
  return k_hook_file.change(path, wanted, state_folder, dry_run);
}

}  // namespace riskgate::claude
