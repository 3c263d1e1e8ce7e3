#include <algorithm>

#include "agents/claude/settings/settings.h"
#include "base/error.h"
#include "base/path.h"
#include "base/regex.h"
#include "base/text.h"
#include "gate/command_pattern.h"

namespace riskgate::claude {
namespace {

constexpr std::string_view k_judged_tools[] = {
    "Bash", "Monitor",      "PowerShell", "Write",    "Edit",     "MultiEdit",    "NotebookEdit",     "Read",
    "Grep", "ExitWorktree", "WebFetch",   "Artifact", "Projects", "SendUserFile", "mcp__server__tool"};

bool matcher_takes(std::string_view matcher, std::string_view tool) {
  if (matcher.empty() || matcher == "*") return true;
  if (std::all_of(matcher.begin(), matcher.end(), [](char c) { return is_word_char(c) || contains("|, ", c); })) {
    const std::string names = fmt::format("|{}|", replace_all(replace_all(matcher, " ", ""), ",", "|"));
    return contains(names, fmt::format("|{}|", tool)) || (tool == "Monitor" && contains(names, "|Bash|"));
  }
  try {
    return Regex(matcher).found_in(tool);
  } catch (const Error&) {
    return false;
  }
}

// A line that also runs something else is not ours to change.
std::vector<std::string> words_of(const Json& handler) {
  const std::string& command = handler["command"].text();
  if (!handler["args"].is_array()) {
    if (command.find_first_of(";&|\n") != std::string::npos) return {};
    return CommandPattern(command).literal_words();
  }
  std::vector<std::string> words{command};
  for (const Json& argument : handler["args"].items()) words.push_back(argument.text());
  return words;
}

bool runs_riskgate(const std::vector<std::string>& words) {
  if (words.empty()) return false;
  const std::string_view name = Path(words[0]).name();
  if (words.size() > 1 && words[1] == "hook") return name.starts_with("riskgate") || words[0] == stable_own_path();
  return name == "riskgate" && (words.size() == 1 || words[1].starts_with('-'));
}

std::vector<std::string> faults_of(const Json& handler, std::string_view matcher) {
  std::vector<std::string_view> missed;
  for (const std::string_view tool : k_judged_tools) {
    if (!matcher_takes(matcher, tool)) missed.push_back(tool.starts_with("mcp__") ? "MCP tools" : tool);
  }
  std::vector<std::string> faults;
  if (!missed.empty()) faults.push_back("has a matcher that misses " + join(missed, ", "));
  if (handler["async"].is_true()) faults.emplace_back("is async, so Claude Code ignores its asks");
  if (handler["if"].is_string()) faults.emplace_back("has an \"if\", which keeps calls from the gate");
  return faults;
}

}  // namespace

Json entry_of(const Registration& registration) {
  const Json handler = Json::Object{{"type", "command"},
                                    {"command", registration.command},
                                    {"args", Json::Array(registration.arguments.begin(), registration.arguments.end())},
                                    {"timeout", registration.timeout_seconds}};
  Json group = Json::Object{{"matcher", registration.matcher}};
  group.set("hooks", Json::Array()).push(handler);
  return group;
}

std::optional<Registration> registration_in(const Json& handler) {
  const std::vector<std::string> words = words_of(handler);
  if (!runs_riskgate(words)) return std::nullopt;
  const Json& timeout = handler["timeout"];
  return Registration{.command = words.front(),
                      .arguments = {words.begin() + 1, words.end()},
                      .timeout_seconds = timeout.is_number() ? std::optional(timeout.number()) : std::nullopt,
                      .through_shell = !handler["args"].is_array()};
}

std::vector<Registration> registrations_in(const Json& settings) {
  std::vector<Registration> found;
  for (const Json& group : settings["hooks"]["PreToolUse"].items()) {
    for (const Json& handler : group["hooks"].items()) {
      std::optional<Registration> registration = registration_in(handler);
      if (!registration) continue;
      registration->matcher = group["matcher"].text();
      registration->faults = faults_of(handler, registration->matcher);
      found.push_back(std::move(*registration));
    }
  }
  return found;
}

}  // namespace riskgate::claude
