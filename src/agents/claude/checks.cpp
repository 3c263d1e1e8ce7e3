
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include "agents/claude/claude.h"
#include "agents/claude/settings/settings.h"
#include "agents/environment.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"

namespace riskgate::claude {
namespace {

constexpr std::chrono::seconds k_client_patience{30};

struct ClientVersion {
  std::array<long long, 3> numbers{};

  auto operator<=>(const ClientVersion&) const = default;
  std::string text() const { return fmt::format("{}.{}.{}", numbers[0], numbers[1], numbers[2]); }
};

// An earlier client drops a hook's `args`, and hands its command to a shell.
constexpr ClientVersion k_first_with_args{{2, 1, 139}};
// In an earlier client, auto mode can overrule a hook's ask.
constexpr ClientVersion k_first_to_ask_in_auto_mode{{2, 1, 211}};

// Whatever follows the third number is ignored.
std::optional<ClientVersion> version_at_start(std::string_view text, char separator) {
  ClientVersion version;
  for (long long& number : version.numbers) {
    const std::string_view part = take_until(text, separator);
    const std::optional<long long> parsed = parse_integer(part.substr(0, part.find_first_not_of("0123456789")));
    if (!parsed) return std::nullopt;
    number = *parsed;
  }
  return version;
}

// From the output of `claude --version`: "2.1.358 (Claude Code)".
std::optional<ClientVersion> printed_version(std::string_view output) {
  // A wrapper may print lines of its own first.
  for (const std::string_view line : split_lines(output)) {
    const std::optional<ClientVersion> version = version_at_start(trim(line), '.');
    if (version && (contains(line, "Claude Code") || trim(line) == trim(output))) return version;
  }
  return std::nullopt;
}

// Of the client that started this process, if one did.
std::optional<ClientVersion> running_version() {
  const std::string agent = environment_variable("AI_AGENT").value_or("");  // "claude-code_2-1-358_harness"
  std::string_view rest = agent;
  return consume_prefix(rest, "claude-code_") ? version_at_start(rest, '-') : std::nullopt;
}

// The `claude` that a shell would start, else the one that its installer leaves. Never a project's own.
std::optional<std::string> find_client(const std::string& home) {
  std::vector<std::string> candidates = find_on_path("claude");
  for (const char* usual : {".local/bin/claude", ".claude/local/claude"}) {
    const std::string path = (Path(home) / usual).append(k_platform.program_extension);
    if (!home.empty() && path_exists(path)) candidates.push_back(path);
  }
  const auto usable = std::find_if_not(candidates.begin(), candidates.end(), lies_in_project);
  return usable == candidates.end() ? std::nullopt : std::optional(*usable);
}

Diagnosis version_diagnosis(const HookSetup& setup, bool relies_on_asks, const ClientVersion& version,
                            const std::string& which) {
  const std::string client = fmt::format("Claude Code {} ({})", version.text(), which);
  const std::string update = fmt::format("update it to {} or later: claude update", k_first_to_ask_in_auto_mode.text());
  const auto has_args = [](const Hookup& hookup) { return !hookup.registration.through_shell; };
  if (version < k_first_with_args && std::any_of(setup.hookups.begin(), setup.hookups.end(), has_args)) {
    return Diagnosis::problem("client", client + " drops the hook's args, and its auto mode can overrule an ask",
                              update);
  }
  if (version < k_first_to_ask_in_auto_mode && relies_on_asks) {
    return Diagnosis::problem("client", client + " lets auto mode overrule an ask", update);
  }
  return Diagnosis::fine("client", client);
}

}  // namespace

// Only a warning, since a later Claude Code may know more types.
void examine_hook_types(const HookSetup& setup, std::vector<Diagnosis>& found) {
  for (const SettingsFile& file : setup.files) {
    for (const Json& group : file.content["hooks"]["PreToolUse"].items()) {
      for (const Json& handler : group["hooks"].items()) {
        const std::string& type = handler["type"].text();
        if (is_one_of(type, {"command", "prompt", "agent", "http", "mcp_tool"})) continue;
        const bool holds_hook = !registrations_in(file.content).empty();
        found.push_back((holds_hook ? Diagnosis::doubt : Diagnosis::warning)(
            "settings", fmt::format("{} has a hook of the type \"{}\"", setup.shown(file.path), type),
            "check the spelling: Claude Code ignores the whole file for a type that it does not know"));
      }
    }
  }
}

void examine_client(const HookSetup& setup, bool relies_on_asks, std::vector<Diagnosis>& found) {
  const std::optional<ClientVersion> running = running_version();
  if (running) found.push_back(version_diagnosis(setup, relies_on_asks, *running, "this conversation's"));
  const std::string by_hand = fmt::format("see that yours is {} or later", k_first_to_ask_in_auto_mode.text());
  const std::optional<std::string> program = find_client(setup.home);
  if (!program) {
    if (!running)
      found.push_back(Diagnosis::warning("client", "claude is not on PATH, so its version is unknown", by_hand));
    return;
  }
  const auto result = run_process({{*program, "--version"}, current_environment()}, Deadline(k_client_patience));
  const std::optional<ClientVersion> version = result ? printed_version(result->output) : std::nullopt;
  if (!version) {
    found.push_back(Diagnosis::doubt("client", setup.shown(*program) + " does not tell its version", by_hand));
  } else if (version != running) {
    found.push_back(version_diagnosis(setup, relies_on_asks, *version, setup.shown(*program)));
  }
}

}  // namespace riskgate::claude
