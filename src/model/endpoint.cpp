#include "model/endpoint.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "base/unicode.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

constexpr std::string_view k_ollama_port = "11434";

struct Gateway {
  std::string_view host;
  std::string_view path;
  const char* key_variable;
  std::string_view model_prefix;
  bool drops_patch_version = false;
};

constexpr auto k_gateways = std::to_array<Gateway>({
    {"openrouter.ai", "/api", "OPENROUTER_API_KEY", "typesafe/", true},
    {"ai-gateway.vercel.sh", "/typesafe", "AI_GATEWAY_API_KEY", "typesafe-ai/"},
    {"inference.do-ai.run", "", "MODEL_ACCESS_KEY", "typesafe-"},
});

struct Url {
  bool secure = false;
  std::string host;
  std::string_view port;
  std::string_view path;
};

bool holds_only(std::string_view text, std::string_view marks) {
  return std::all_of(text.begin(), text.end(), [&](char c) { return is_alnum(c) || contains(marks, c); });
}

// People paste the address from a gateway's page, with the part that we add.
std::string_view without_api_path(std::string_view url) {
  while (url.ends_with('/')) url.remove_suffix(1);
  for (const std::string_view ending : {"/systemone", "/v1"}) {
    if (url.ends_with(ending)) url.remove_suffix(ending.size());
  }
  return url;
}

// Stricter than libcurl, so that the two cannot disagree on the host: no user name, escapes, query or fragment.
Url parse_url(std::string_view text) {
  std::string_view rest = text;
  const std::string scheme = to_lower(take_until(rest, ':'));
  const bool has_scheme = is_one_of(scheme, {"http", "https"}) && consume_prefix(rest, "//");
  std::string_view authority = rest.substr(0, rest.find('/'));
  Url url{.secure = scheme == "https", .path = rest.substr(authority.size())};
  if (const std::size_t colon = authority.rfind(':'); colon != std::string_view::npos && !authority.ends_with(']')) {
    url.port = authority.substr(colon + 1);
    authority = authority.substr(0, colon);
  }
  url.host = to_lower(authority);
  const long long port = url.port.empty() ? 443 : parse_integer(url.port).value_or(0);
  const bool host_is_plain = !url.host.empty() && holds_only(url.host, url.host.starts_with('[') ? "[]:" : "-._");
  if (!has_scheme || !host_is_plain || port < 1 || port > 65535 || !holds_only(url.path, "/-._~%@:+")) {
    fail("base_url \"{}\" is not a plain address; write it like {}", text, k_default_base_url);
  }
  return url;
}

bool is_loopback(std::string_view host) {
  if (host == "localhost" || host == "[::1]") return true;
  const std::vector<std::string_view> parts = split(host, '.');
  return parts.size() == 4 && parts[0] == "127" && std::all_of(parts.begin(), parts.end(), [](std::string_view part) {
           const long long number = parse_integer(part).value_or(-1);
           return number >= 0 && number < 256 && std::to_string(number) == part;
         });
}

const Gateway* gateway_at(std::string_view host) {
  const auto found =
      std::find_if(k_gateways.begin(), k_gateways.end(), [&](const Gateway& g) { return g.host == host; });
  return found == k_gateways.end() ? nullptr : &*found;
}

std::string default_model(std::string_view spec_model, const Gateway* gateway, bool ollama) {
  if (!spec_model.starts_with("jev-")) return std::string(spec_model);
  if (ollama) return "nimble";
  if (gateway == nullptr) return std::string(spec_model);
  if (gateway->drops_patch_version && split(spec_model, '.').size() == 3) {
    spec_model = spec_model.substr(0, spec_model.rfind('.'));
  }
  return fmt::format("{}{}", gateway->model_prefix, spec_model);
}

// A key goes only to its own service, or to a stand-in on this machine. Null for a server that is not known.
const char* usual_key_variable(std::string_view host) {
  if (const Gateway* gateway = gateway_at(host)) return gateway->key_variable;
  return is_loopback(host) || host == parse_url(k_default_base_url).host ? k_usual_key_variable : nullptr;
}

void find_key(const ModelSettings& settings, std::string_view host, Endpoint& endpoint) {
  if (!settings.api_key_file.empty()) {
    endpoint.key_source = settings.api_key_file;
    endpoint.key = trim(read_text(settings.api_key_file, 64U << 10));
    if (endpoint.key.empty()) fail("the key file {} is empty", settings.api_key_file);
    return;
  }
  const char* usual = usual_key_variable(host);
  if (settings.api_key_env.empty() && usual == nullptr) {
    fail("no key is named for {}; set api_key_env or api_key_file under [model]", host);
  }
  endpoint.key_source = settings.api_key_env.empty() ? usual : settings.api_key_env;
  // Said aloud, since whoever has set only that variable expects the model to answer.
  if (settings.api_key_env.empty() && !environment_variable(usual) && environment_variable(k_usual_key_variable)) {
    fail("{} is not set, and {} goes to {} only if api_key_env under [model] names it", usual, k_usual_key_variable,
         host);
  }
  if (names_a_model(settings)) endpoint.key = environment_variable(endpoint.key_source.c_str()).value_or("");
}

// A line break in the key would add a header to the request.
void check_key_text(const Endpoint& endpoint) {
  const bool plain =
      std::all_of(endpoint.key.begin(), endpoint.key.end(), [](char c) { return c > ' ' && c < 127 && c != '"'; });
  if (!plain)
    fail("the key in {} has spaces, quotes or other stray characters; leave only the key", endpoint.key_source);
}

// A project can set the hook's environment, so the variable is never followed. But it shows whose key this may be.
void refuse_endpoint_from_environment(const ModelSettings& settings) {
  const std::optional<std::string> named = environment_variable("TYPESAFE_BASE_URL");
  if (settings.base_url.empty() && named && without_api_path(*named) != k_default_base_url) {
    fail(
        "TYPESAFE_BASE_URL is set, so the key may be a gateway's and no request was made; put the URL in the config as "
        "base_url under [model]");
  }
}

ModelFailure failure_of(ModelFailure::Kind kind, std::string_view message) {
  return {kind, printable(redact_secrets(message))};
}

}  // namespace

bool names_a_model(const ModelSettings& settings) {
  const bool names_a_key = !settings.api_key_env.empty() || !settings.api_key_file.empty();
  const bool names_a_server = !settings.base_url.empty() || !settings.name.empty() || !settings.ca_file.empty();
  return names_a_key || names_a_server;
}

std::vector<std::string> key_variables(const ModelSettings& settings) {
  if (!settings.api_key_file.empty()) return {};
  if (!settings.api_key_env.empty()) return {settings.api_key_env};
  std::vector<std::string> names{k_usual_key_variable};
  for (const Gateway& gateway : k_gateways) {
    if (contains(to_lower(settings.base_url), gateway.host)) names.emplace_back(gateway.key_variable);
  }
  return names;
}

ModelSetup set_up_model(const ModelSettings& settings, std::string_view spec_model) {
  ModelSetup setup{{.model = settings.name.empty() ? std::string(spec_model) : settings.name,
                    .ca_file = settings.ca_file,
                    .timeout_ms = settings.timeout_ms}};
  Endpoint& endpoint = setup.endpoint;
  try {
    const std::string_view base_url =
        settings.base_url.empty() ? k_default_base_url : without_api_path(trim(settings.base_url));
    const Url url = parse_url(base_url);
    const Gateway* gateway = gateway_at(url.host);
    endpoint.base_url = fmt::format("{}{}", base_url, gateway != nullptr && url.path.empty() ? gateway->path : "");
    endpoint.loopback = is_loopback(url.host);
    endpoint.text_criteria = url.port == k_ollama_port;
    if (settings.name.empty()) endpoint.model = default_model(spec_model, gateway, endpoint.text_criteria);
    if (!url.secure && !endpoint.loopback)
      fail("base_url {} must use https: plain HTTP is only for loopback", base_url);
    find_key(settings, url.host, endpoint);
    check_key_text(endpoint);
    if (!endpoint.key.empty()) refuse_endpoint_from_environment(settings);
    if (endpoint.key.empty() && !endpoint.loopback) {
      setup.failure =
          failure_of(ModelFailure::Kind::no_key, fmt::format("no model is set up: {} is not set", endpoint.key_source));
    }
  } catch (const Error& error) {
    endpoint.key.clear();
    setup.failure = failure_of(ModelFailure::Kind::bad_settings, error.what());
  }
  return setup;
}

}  // namespace riskgate
