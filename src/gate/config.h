#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gate/entry.h"
#include "gate/failure.h"
#include "gate/places.h"
#include "model/endpoint.h"
#include "spec/load.h"

namespace riskgate {

enum class Mode : std::uint8_t { shadow, controlled, off };
enum class Judge : std::uint8_t { automatic, model, local };
enum class OnAsk : std::uint8_t { ask, deny };

std::string_view name_of(Mode mode);
std::string_view name_of(Judge judge);
std::optional<Mode> mode_named(std::string_view name);
std::optional<Judge> judge_named(std::string_view name);

constexpr int k_least_timeout_ms = 1;
constexpr int k_most_timeout_ms = 60'000;

struct UndoSettings {
  bool enabled = true;
  bool secrets = true;
  int max_mb = 1024;
  int days = 7;
};

// Globs over hosts, contexts, profiles and database names, in lower case.
struct TargetLists {
  std::vector<std::string> production;
  std::vector<std::string> disposable;
};

// A key as one layer sets it. A list of targets gives one for each of its names.
struct Setting {
  std::string key;  // "mode", "undo.days".
  std::string value;
  Layer layer = Layer::built_in;
};

// The layers put together: a later one's keys replace an earlier one's, and lists add up.
struct Config {
  Mode mode = Mode::shadow;
  std::string spec{k_default_spec};  // A built-in name, or a path.
  Judge judge = Judge::automatic;
  OnAsk on_ask = OnAsk::ask;
  std::vector<Entry> always_ask;
  ModelSettings model;
  UndoSettings undo;
  TargetLists targets;
  std::vector<Entry> trust;
  std::vector<Entry> never;
  bool user_trust = true;  // Otherwise the user's lasting trust has been left out: see is_lasting_trust().

  std::vector<Setting> settings;  // All that were set, in the order of their layers.
  bool has_machine_policy = false;
  bool machine_policy_is_broken = false;
  // The user's or a project's file, when a mistake has cost it some of never, always_ask or targets.production.
  std::string file_with_lost_list;

  int mode_line = 0;  // Where the user's file sets `mode`, from 1. Zero when it does not.
  // Each mistake with its place and fix. Beside any, the valid parts still count, the judge is local, and the mode is
  // controlled unless the file validly sets it.
  std::vector<Failure> failures;
  // The variables that were not followed, since a project set them or may have. They are no mistake of the user's.
  std::vector<Failure> ignored;

  Layer layer_of(std::string_view key) const;
  // Whether neither the user nor a flag can change it.
  bool is_fixed(std::string_view key) const;
};

std::string machine_policy_file();
// Whether `user_trust = false` sets this entry of a user's aside.
bool is_lasting_trust(const Entry& entry);

// These never throw: what is wrong is in Config::failures. A missing file is the default config.
Config parse_config(std::string_view text, const std::string& path, std::string_view home);
Config load_user_config(const Places& places);
// Lays the machine's policy over the other layers, and takes the cautious values that their mistakes call for.
Config under_machine_policy(Config config, const Places& places);
// Both of those.
Config load_config(const Places& places);

// <project>/.riskgate/config.toml. It can only add to `always_ask`, `never` and `targets.production`.
Config load_project_config(const std::string& project);

}  // namespace riskgate
