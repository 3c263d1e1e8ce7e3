#include "gate/own_command.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/files.h"
#include "base/os/process.h"
#include "base/path.h"
#include "base/text.h"
#include "gate/places.h"

namespace riskgate {
namespace {

constexpr std::string_view k_own_name = "riskgate";
constexpr std::string_view k_windows_ending = ".exe";  // Its shells add that themselves.

// Git Bash takes a backslash for an escape.
std::string with_forward_slashes(std::string_view path) {
  return Path(path).root() == "/" ? std::string(path) : replace_all(path, "\\", "/");
}

std::string quoted_for_any_shell(std::string_view name) {
  const auto is_plain = [](char c) { return is_word_char(c) || contains("-.:@+", c); };
  if (std::all_of(name.begin(), name.end(), is_plain)) return std::string(name);
  if (name.find_first_of("\"$`\\!") == std::string_view::npos) return fmt::format("\"{}\"", name);
  return fmt::format("'{}'", replace_all(name, "'", R"('"'"')"));
}

std::string find_own_spelling() {
  const std::string own = own_executable();
  const std::vector<std::string> on_path = find_on_path(k_own_name);
  if (own.empty() || (!on_path.empty() && real_path(on_path.front()) == own)) return std::string(k_own_name);
  // npm's cache may be gone tomorrow, and `install` must not register a path in it.
  if (contains(with_forward_slashes(own), "/node_modules/@riskgate/")) return "npx riskgate";
  return path_as_command(own, real_path(Places::from_environment().home).value_or(""));
}

const std::string& own_spelling() {
  static const std::string spelling = find_own_spelling();
  return spelling;
}

}  // namespace

std::string own_command(std::string_view arguments) { return fmt::format("{} {}", own_spelling(), arguments); }

bool is_on_path_by_name() { return own_spelling() == k_own_name; }

std::string path_as_command(std::string_view path, std::string_view home) {
  const std::string shortest = abbreviate_home(with_forward_slashes(path), with_forward_slashes(home));
  std::string_view rest = shortest;
  if (Path(path).root() != "/" && rest.ends_with(k_windows_ending)) rest.remove_suffix(k_windows_ending.size());
  std::string command(take_until(rest, '/'));  // ~, a drive, or nothing.
  while (!rest.empty()) command += '/' + quoted_for_any_shell(take_until(rest, '/'));
  return command;
}

}  // namespace riskgate
