#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/failure.h"

namespace riskgate {

constexpr std::string_view k_default_base_url = "https://api.typesafe.ai";
constexpr const char* k_usual_key_variable = "TYPESAFE_API_KEY";

// The [model] table of the user's config, after flags. Empty means not given. Paths have their ~ expanded.
struct ModelSettings {
  std::string base_url;
  std::string name;
  std::string api_key_env;  // By default the usual variable of the server at base_url, if it has one.
  std::string api_key_file;
  std::string ca_file;  // A private CA's certificates, in place of the system's.
  int timeout_ms = 3000;
};

// Whether the user has asked for a model. Until then no key is read: one that is merely in the environment may be a
// project's, and must not start to send calls out.
bool names_a_model(const ModelSettings& settings);
// The variables that the key may come from.
std::vector<std::string> key_variables(const ModelSettings& settings);

// All that a request needs. It holds the key, so never print or log it whole.
struct Endpoint {
  std::string base_url;  // Without a final slash. With `model`, it is what answers are stored by.
  std::string model;
  std::string key;         // Empty for a local server that needs none.
  std::string key_source;  // The variable or file that it came from.
  std::string ca_file;
  int timeout_ms = 3000;
  bool loopback = false;       // No call leaves the machine.
  bool text_criteria = false;  // The server takes only strings as criteria.
};

// Beside a failure the endpoint still has its URL and model, so that stored answers can be found and a request shown.
struct ModelSetup {
  Endpoint endpoint;
  std::optional<ModelFailure> failure;  // no_key or bad_settings. When set, make no request.
};

// Reads only the environment and the key file, and starts no library, so it is cheap enough for every call.
// `spec_model` is the model that the spec names, which each gateway spells in its own way.
ModelSetup set_up_model(const ModelSettings& settings, std::string_view spec_model);

}  // namespace riskgate
