#include "gate/config.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/files.h"
#include "base/os/platform.h"
#include "base/text.h"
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

void fall_back_to_controlled(Config& config) {
  config.mode = Mode::controlled;
  config.settings.push_back({"mode", "controlled", Layer::fallback});
}

void fall_back_to_local(Config& config) {
  config.judge = Judge::local;
  config.settings.push_back({"judge", "local", Layer::fallback});
}

// A mistyped key may have been the one that switched the gate on, or that kept calls on this machine.
Config cautious_if_broken(Config config) {
  if (config.failures.empty()) return config;
  const bool file_is_broken = std::any_of(config.failures.begin(), config.failures.end(),
                                          [](const Failure& failure) { return failure.name == "bad_config"; });
  const bool mode_in_doubt = file_is_broken && config.layer_of("mode") == Layer::built_in;
  if (config.machine_policy_is_broken || mode_in_doubt) fall_back_to_controlled(config);
  // Where the machine names the judge and its server, a user's mistake is no way around them.
  const bool is_settled = config.is_fixed("judge") && config.is_fixed("model.base_url");
  if (config.machine_policy_is_broken || !is_settled) fall_back_to_local(config);
  return config;
}

Config read_config_file(const ConfigSource& source, Config below = {}) {
  std::optional<std::string> text;
  try {
    text = read_text_if_present(source.path, k_config_limit);
  } catch (const Error& error) {
    below.failures.push_back(source.failure(error.what()));
    if (source.layer != Layer::machine && status_of(source.path).is_regular) below.file_with_lost_list = source.path;
  }
  if (!text) return below;
  return read_config(*text, source, std::move(below));
}

bool is_link_to_nowhere(const std::string& path) {
  return own_status_of(path).value_or(FileStatus()).exists() && !path_exists(path);
}

Config with_machine_policy(Config config, const Places& places) {
  // The only system call that a machine without a policy pays.
  const std::optional<FileStatus> folder = own_status_of(std::string(k_platform.machine_folder));
  if (folder && !folder->exists()) return config;

  const ConfigSource source{machine_policy_file(), places.home, Layer::machine};
  const auto earlier_mistakes = std::ssize(config.failures);
  config = read_config_file(source, std::move(config));
  for (const std::string& path : {std::string(k_platform.machine_folder), source.path}) {
    if (is_link_to_nowhere(path)) config.failures.push_back(source.failure(path + " is a link that leads nowhere"));
  }
  config.machine_policy_is_broken = std::ssize(config.failures) > earlier_mistakes;
  config.has_machine_policy = config.machine_policy_is_broken || path_exists(source.path);
  // A key's file wins over its variable, but not a user's over the machine's.
  if (config.is_fixed("model.api_key_env") && !config.is_fixed("model.api_key_file")) config.model.api_key_file.clear();
  // Only the first few failures are shown, and only the first entry that matches.
  std::rotate(config.failures.begin(), config.failures.begin() + earlier_mistakes, config.failures.end());
  for (std::vector<Entry>* list : {&config.never, &config.always_ask}) {
    std::stable_partition(list->begin(), list->end(), [](const Entry& entry) { return entry.layer == Layer::machine; });
  }
  return config;
}

// To call a target disposable is to trust all that is done to it.
void set_users_trust_aside(Config& config) {
  config.user_trust = false;
  std::erase_if(config.trust, [](const Entry& entry) { return entry.layer == Layer::user && is_lasting_trust(entry); });
  config.targets.disposable.clear();
  for (const Setting& setting : config.settings) {
    if (setting.key == "targets.disposable" && setting.layer == Layer::machine)
      config.targets.disposable.push_back(setting.value);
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

Layer Config::layer_of(std::string_view key) const {
  const auto last =
      std::find_if(settings.rbegin(), settings.rend(), [key](const Setting& one) { return one.key == key; });
  return last == settings.rend() ? Layer::built_in : last->layer;
}

bool Config::is_fixed(std::string_view key) const {
  if (machine_policy_is_broken && is_one_of(key, {"mode", "judge"})) return true;
  return std::any_of(settings.begin(), settings.end(),
                     [key](const Setting& one) { return one.key == key && one.layer == Layer::machine; });
}

std::string machine_policy_file() { return Path(k_platform.machine_folder) / "config.toml"; }

// A wildcard that is typed anew in each conversation would come to the same. An entry from an ask has acts.
bool is_lasting_trust(const Entry& entry) {
  return entry.conversation.empty() || (entry.acts.empty() && contains(entry.pattern, '*'));
}

Config load_user_config(const Places& places) {
  return places.config_folder.empty() ? Config() : read_config_file({places.config_file(), places.home});
}

Config under_machine_policy(Config config, const Places& places) {
  config = with_machine_policy(std::move(config), places);
  if (!config.user_trust || config.machine_policy_is_broken) set_users_trust_aside(config);
  return cautious_if_broken(std::move(config));
}

Config load_config(const Places& places) { return under_machine_policy(load_user_config(places), places); }

Config load_project_config(const std::string& project) {
  return read_config_file({.path = Path(project) / ".riskgate/config.toml", .layer = Layer::project});
}

}  // namespace riskgate
