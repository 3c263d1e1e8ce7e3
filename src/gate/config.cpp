#include "gate/config.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/files.h"
#include "gate/config_reader.h"

namespace riskgate {
namespace {

constexpr auto k_modes = std::to_array<std::string_view>({"shadow", "controlled", "off"});
constexpr auto k_judges = std::to_array<std::string_view>({"auto", "model", "local"});
constexpr std::size_t k_config_limit = 1U << 20;

template <typename Choice>
std::optional<Choice> choice_named(const std::array<std::string_view, 3>& names, std::string_view name) {
  const auto index = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
  if (index == names.size()) return std::nullopt;
  return static_cast<Choice>(index);
}

// A mistyped key may have been the one that switched the gate on, or that kept calls on this machine.
Config cautious_if_broken(Config config) {
  if (config.failures.empty()) return config;
  if (config.mode_line == 0) config.mode = Mode::controlled;
  config.judge = Judge::local;
  return config;
}

Config read_config_file(const ConfigSource& source) {
  try {
    const std::optional<std::string> text = read_text_if_present(source.path, k_config_limit);
    return text ? read_config(*text, source) : Config();
  } catch (const Error& error) {
    return {.failures = {source.failure(error.what())}};
  }
}

}  // namespace

std::string_view name_of(Mode mode) { return k_modes[static_cast<std::size_t>(mode)]; }
std::string_view name_of(Judge judge) { return k_judges[static_cast<std::size_t>(judge)]; }
std::optional<Mode> mode_named(std::string_view name) { return choice_named<Mode>(k_modes, name); }
std::optional<Judge> judge_named(std::string_view name) { return choice_named<Judge>(k_judges, name); }

Config parse_config(std::string_view text, const std::string& path, std::string_view home) {
  return cautious_if_broken(read_config(text, {path, home}));
}

Config load_config(const Places& places) {
  if (places.config_folder.empty()) return {};
  return cautious_if_broken(read_config_file({places.config_file(), places.home}));
}

Config load_project_config(const std::string& project) {
  return read_config_file({.path = Path(project) / ".riskgate/config.toml", .of_project = true});
}

}  // namespace riskgate
