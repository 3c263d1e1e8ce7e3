#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace riskgate {

// A release of Claude Code.
struct ClientVersion {
  std::array<long long, 3> numbers{};

  auto operator<=>(const ClientVersion&) const = default;
  std::string text() const;
};

// An earlier client drops a hook's `args`, and hands its command to a shell.
constexpr ClientVersion k_first_with_args{{2, 1, 139}};
// In an earlier client, auto mode can overrule a hook's ask.
constexpr ClientVersion k_first_to_ask_in_auto_mode{{2, 1, 211}};

// From the output of `claude --version`: "2.1.358 (Claude Code)".
std::optional<ClientVersion> printed_version(std::string_view output);
// Of the client that started this process, if one did.
std::optional<ClientVersion> running_version();

}  // namespace riskgate
