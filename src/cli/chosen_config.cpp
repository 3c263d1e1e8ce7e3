#include "cli/chosen_config.h"

#include "agents/environment.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/layers.h"
#include "cli/terminal.h"

namespace riskgate {
namespace {

constexpr std::string_view k_bad_flag = "bad_flag";

void note_flag(Config& config, std::string key, std::string value) {
  config.settings.push_back({std::move(key), std::move(value), Layer::flag});
}

void note_bad_flag(Config& config, std::string_view mistake) {
  config.failures.push_back({std::string(k_bad_flag), std::string(mistake), true});
  // Whoever mistyped --mode wanted something other than the default.
  if (contains(mistake, "--mode")) {
    config.mode = Mode::controlled;
    config.settings.push_back({"mode", "controlled", Layer::fallback});
  }
}

void apply_flags(const Arguments& arguments, const Places& places, Config& config) {
  for (const std::string& mistake : arguments.mistakes()) note_bad_flag(config, mistake);
  if (const auto mode = mode_named(arguments.value("mode").value_or(""))) {
    config.mode = *mode;
    note_flag(config, "mode", std::string(name_of(*mode)));
  }
  if (const auto judge = judge_named(arguments.value("judge").value_or(""))) {
    config.judge = *judge;
    note_flag(config, "judge", std::string(name_of(*judge)));
  }
  if (const auto spec = arguments.value("spec")) {
    config.spec = expand_home(*spec, places.home);
    if (spec->starts_with(k_project_placeholder))
      config.spec = project_of(real_path(".").value_or("")) + spec->substr(k_project_placeholder.size());
    note_flag(config, "spec", *spec);
  }
  if (const auto url = arguments.value("base-url")) {
    config.model.base_url = *url;
    note_flag(config, "model.base_url", *url);
  }
  try {
    if (const auto timeout = arguments.integer("timeout-ms", k_least_timeout_ms, k_most_timeout_ms)) {
      config.model.timeout_ms = static_cast<int>(*timeout);
      note_flag(config, "model.timeout_ms", std::to_string(*timeout));
    }
  } catch (const Error& error) {
    note_bad_flag(config, error.what());
  }
}

void report_mistakes(const Config& config) {
  for (const Failure& failure : config.failures) {
    if (failure.name == k_bad_flag) fail("{}", failure.message);
    print_warning(failure.message);
  }
  if (config.machine_policy_is_broken) {
    print_warning(std::string(k_while_policy_is_broken));
  } else if (config.layer_of("judge") == Layer::fallback) {
    print_warning("until the config is mended, only the local judge answers");
  }
}

}  // namespace

const Agent& chosen_agent(const Arguments& arguments) {
  return agent_or_default(arguments.value("agent").value_or(""));
}

Config config_with_flags(const Arguments& arguments, const Places& places) {
  Config config = load_user_config(places);
  apply_flags(arguments, places, config);
  config = under_machine_policy(std::move(config), places);
  ignore_projects_model_variables(config);
  return config;
}

Config chosen_config(const Arguments& arguments, const Places& places) {
  Config config = config_with_flags(arguments, places);
  report_mistakes(config);
  warn_of_beaten_flags(config);
  return config;
}

Config config_to_measure(const Arguments& arguments, const Places& places) {
  Config config = config_with_flags(arguments, places);
  if (const auto spec = arguments.value("spec")) {
    config.spec = expand_home(*spec, places.home);
    std::erase_if(config.settings, [](const Setting& setting) { return setting.key == "spec"; });
  }
  report_mistakes(config);
  warn_of_beaten_flags(config);
  return config;
}

}  // namespace riskgate
