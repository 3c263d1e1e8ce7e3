#include "cli/chosen_config.h"

#include "agents/environment.h"
#include "base/error.h"
#include "base/text.h"
#include "cli/terminal.h"

namespace riskgate {
namespace {

constexpr std::string_view k_bad_flag = "bad_flag";

void note_bad_flag(Config& config, std::string_view mistake) {
  config.failures.push_back({std::string(k_bad_flag), std::string(mistake), true});
  // Whoever mistyped --mode wanted something other than the default.
  if (contains(mistake, "--mode")) config.mode = Mode::controlled;
}

}  // namespace

Config config_with_flags(const Arguments& arguments, const Places& places) {
  Config config = load_config(places);
  for (const std::string& mistake : arguments.mistakes()) note_bad_flag(config, mistake);
  if (const auto mode = mode_named(arguments.value("mode").value_or(""))) config.mode = *mode;
  if (const auto judge = judge_named(arguments.value("judge").value_or(""))) config.judge = *judge;
  if (const auto spec = arguments.value("spec")) config.spec = expand_home(*spec, places.home);
  if (const auto url = arguments.value("base-url")) config.model.base_url = *url;
  try {
    const auto timeout = arguments.integer("timeout-ms", k_least_timeout_ms, k_most_timeout_ms);
    if (timeout) config.model.timeout_ms = static_cast<int>(*timeout);
  } catch (const Error& error) {
    note_bad_flag(config, error.what());
  }
  // What could not be read may have named another endpoint, or forbidden any.
  if (!config.failures.empty()) config.judge = Judge::local;
  ignore_projects_model_variables(config);
  return config;
}

Config chosen_config(const Arguments& arguments, const Places& places) {
  Config config = config_with_flags(arguments, places);
  for (const Failure& failure : config.failures) {
    if (failure.name == k_bad_flag) fail("{}", failure.message);
    print_warning(failure.message);
  }
  if (!config.failures.empty()) print_warning("until the config is mended, only the local judge answers");
  return config;
}

}  // namespace riskgate
