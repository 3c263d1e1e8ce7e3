#include "agents/common/registration.h"

#include <algorithm>

#include "base/error.h"
#include "base/os/process.h"
#include "base/path.h"
#include "base/regex.h"
#include "base/text.h"
#include "gate/command_pattern.h"
#include "gate/own_command.h"

namespace riskgate {
namespace {

const std::string& command_in(const Json& handler) {
  for (const std::string_view key : {"exec", "bash"}) {
    if (handler[key].is_string()) return handler[key].text();
  }
  return handler["command"].text();
}

// A line that also runs something else is not ours to change.
bool has_operator(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (contains(";&|\n", line[at])) return true;
    if (line[at] == '\\') {
      ++at;
    } else if (line[at] == '\'' || line[at] == '"') {
      at = std::min(line.find(line[at], at + 1), line.size());
    }
  }
  return false;
}

std::vector<std::string> words_of_handler(const Json& handler) {
  const std::string& command = command_in(handler);
  if (!handler["args"].is_array()) {
    return has_operator(command) ? std::vector<std::string>() : CommandPattern(command).literal_words();
  }
  std::vector<std::string> words{command};
  for (const Json& argument : handler["args"].items()) words.push_back(argument.text());
  return words;
}

bool runs_riskgate(const std::vector<std::string>& words) {
  if (words.empty()) return false;
  const std::string_view name = Path(words[0]).name();
  if (words.size() > 1 && words[1] == "hook") return name.starts_with("riskgate") || words[0] == stable_own_path();
  return is_one_of(name, {"riskgate", "riskgate.exe"}) && (words.size() == 1 || words[1].starts_with('-'));
}

}  // namespace

std::optional<Registration> registration_in(const Json& handler) {
  const std::vector<std::string> words = words_of_handler(handler);
  if (!runs_riskgate(words)) return std::nullopt;
  const Json& timeout = handler[handler["timeoutSec"].is_number() ? "timeoutSec" : "timeout"];
  return Registration{.command = words.front(),
                      .arguments = {words.begin() + 1, words.end()},
                      .timeout_seconds = timeout.is_number() ? std::optional(timeout.number()) : std::nullopt,
                      .through_shell = !handler["args"].is_array()};
}

Json handler_with_args(const Registration& registration, std::string_view program_key, std::string_view timeout_key) {
  Json handler = Json::Object{{"type", "command"}};
  handler.set(program_key, registration.command);
  handler.set("args", Json::Array(registration.arguments.begin(), registration.arguments.end()));
  handler.set(timeout_key, registration.timeout_seconds);
  return handler;
}

std::string line_for_shell(const Registration& registration) {
  std::string line = path_as_command(registration.command, "");
  for (const std::string& argument : registration.arguments) line += ' ' + shell_word(argument);
  return line;
}

Json group_of(const std::string& matcher, Json handler) {
  Json group = Json::Object{{"matcher", matcher}};
  group.set("hooks", Json::Array()).push(std::move(handler));
  return group;
}

void check_matcher(Registration& registration, std::span<const std::string_view> tools,
                   bool (*takes)(std::string_view matcher, std::string_view tool)) {
  if (is_one_of(registration.matcher, {"", "*"})) return;
  std::vector<std::string_view> missed;
  for (const std::string_view tool : tools) {
    if (!takes(registration.matcher, tool)) missed.push_back(tool.starts_with("mcp") ? "MCP tools" : tool);
  }
  if (!missed.empty()) registration.faults.push_back("has a matcher that misses " + join(missed, ", "));
}

bool regex_takes(std::string_view matcher, std::string_view tool) try {
  return Regex(matcher).found_in(tool);
} catch (const Error&) {
  return false;
}

std::vector<Registration> shell_registrations_in(const Json& groups, std::span<const std::string_view> tools) {
  std::vector<Registration> found;
  for (const Json& group : groups.items()) {
    for (const Json& handler : group["hooks"].items()) {
      std::optional<Registration> registration = registration_in(handler);
      if (!registration) continue;
      registration->matcher = group["matcher"].text();
      check_matcher(*registration, tools, regex_takes);
      if (!registration->through_shell) registration->faults.emplace_back("has \"args\", which are not passed on");
      if (handler["async"].is_true()) registration->faults.emplace_back("is async, so it can stop nothing");
      found.push_back(std::move(*registration));
    }
  }
  return found;
}

void check_agent_flags(HookSetup& setup, std::string_view agent) {
  for (Hookup& hookup : setup.hookups) {
    if (hookup.registration.flag("agent") == agent) continue;
    hookup.registration.faults.push_back(fmt::format("lacks --agent {}, so it judges no call", agent));
  }
}

void drop_switched_off(HookSetup& setup) {
  const auto is_off = [](const Hookup& hookup) { return hookup.switched_off.has_value(); };
  if (!std::all_of(setup.hookups.begin(), setup.hookups.end(), is_off)) std::erase_if(setup.hookups, is_off);
}

std::string agent_folder(const char* variable, std::string_view below_home) {
  if (std::optional<std::string> folder = folder_variable(variable)) return std::move(*folder);
  const std::optional<std::string> home = folder_variable(k_platform.home_variable);
  if (!home) fail("cannot find the agent's settings: set {} or {}", k_platform.home_variable, variable);
  return Path(*home) / below_home;
}

}  // namespace riskgate
