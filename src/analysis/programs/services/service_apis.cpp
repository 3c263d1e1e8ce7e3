#include "analysis/programs/services/service_apis.h"

#include <algorithm>

#include "analysis/programs/services/rows.h"
#include "analysis/programs/services/sandboxes.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/services_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_read_body = 1024;

std::optional<Verb> verb_of_endpoint(std::string_view method, std::string_view endpoint) {
  if (endpoint.ends_with('/')) endpoint.remove_suffix(1);
  for (std::string_view row : embedded::k_service_endpoints.rows()) {
    if (take_word(row) == method && any_glob_matches(take_word(row), endpoint)) return verb_named(value_of_row(row));
  }
  return std::nullopt;
}

std::optional<Verb> verb_of_body(std::string_view body) {
  const std::string start = to_lower(body.substr(0, k_longest_read_body));
  for (std::string_view row : embedded::k_service_operations.rows()) {
    if (any_glob_matches(take_word(row), start)) return verb_named(value_of_row(row));
  }
  return std::nullopt;
}

bool is_sandboxed(const Context& context, const Scope& scope, const ServiceRequest& request) {
  const auto tells = [&](const Value& setting) { return points_at_sandbox(context, scope, "", setting); };
  return tells(request.url) || std::any_of(request.headers.begin(), request.headers.end(), tells) ||
         has_test_marker(request.body.text);
}

}  // namespace

std::optional<Effect> effect_on_service(const Context& context, const Scope& scope, const ServiceRequest& request) {
  const std::string host = host_of(request.url.text);
  const bool is_mail = any_glob_matches("smtp://*|smtps://*", request.url.text);
  // A name without a dot is most often a container of the project's own, and a variable its own server.
  const bool is_elsewhere = contains(host, '.') && !facts_of_host(host).has(Fact::local);
  if (!is_elsewhere || request.method == "get") return std::nullopt;
  const std::string endpoint = host + std::string(request.path);
  std::optional<Verb> verb = is_mail ? Verb::messages : verb_of_endpoint(request.method, endpoint);
  if (!verb) verb = verb_of_body(request.body.text);
  if (!verb && !embedded::k_hosts_with_test_mode.matches(host)) return std::nullopt;
  const bool is_test = is_sandboxed(context, scope, request);
  if (!verb && !is_test) return std::nullopt;
  // The path may hold a key.
  Effect effect{.verb = verb.value_or(Verb::pays), .target = host, .rule = std::string(request.rule)};
  if (is_test) effect.facts.add(Fact::test);
  return effect;
}

}  // namespace riskgate
