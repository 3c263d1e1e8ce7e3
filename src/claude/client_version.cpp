#include "claude/client_version.h"

#include <fmt/core.h>

#include "base/process.h"
#include "base/text.h"

namespace riskgate {
namespace {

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

}  // namespace

std::string ClientVersion::text() const { return fmt::format("{}.{}.{}", numbers[0], numbers[1], numbers[2]); }

std::optional<ClientVersion> printed_version(std::string_view output) {
  // A wrapper may print lines of its own first.
  for (const std::string_view line : split_lines(output)) {
    const std::optional<ClientVersion> version = version_at_start(trim(line), '.');
    if (version && (contains(line, "Claude Code") || trim(line) == trim(output))) return version;
  }
  return std::nullopt;
}

std::optional<ClientVersion> running_version() {
  const std::string agent = environment_variable("AI_AGENT").value_or("");  // "claude-code_2-1-358_harness"
  std::string_view rest = agent;
  return consume_prefix(rest, "claude-code_") ? version_at_start(rest, '-') : std::nullopt;
}

}  // namespace riskgate
