#include "analysis/programs/network/network.h"

#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/network/code_hosts.h"
#include "analysis/programs/network/credentials.h"
#include "analysis/programs/network/graphql.h"
#include "analysis/programs/network/spelled_secrets.h"
#include "analysis/programs/services/service_apis.h"
#include "analysis/programs/targets/tunnels.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/network_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// With its leading slash, in lower case, and without the query.
std::string path_of(std::string_view url) {
  if (const std::size_t scheme = url.find("://"); scheme != std::string_view::npos) url.remove_prefix(scheme + 3);
  url = url.substr(0, url.find_first_of("?#"));
  return to_lower(url.substr(std::min(url.find('/'), url.size())));
}

bool has_known_host(const Value& address) { return address.with_text(host_as_written(address.text)).known(); }

Effect aimed_at(const Value& address, Verb verb, Effect effect) {
  effect.verb = verb;
  effect.target = host_of(address.text);
  effect.facts.add(facts_of_host(effect.target));
  if (!has_known_host(address)) effect.facts.add(Fact::unknown);
  return effect;
}

Value body_of(Context& context, const Scope& scope, const HttpRequest& request) {
  Values parts = request.body;
  for (const Value& path : request.files) {
    parts.push_back(open_file(context, scope, path, request.rule).content);
    // A file that the call has just written is as good as a literal, unless the call cannot show what it wrote.
    Value& content = parts.back();
    if (content.is_unnamed()) content.origins.push_back({Origin::Kind::file, path.text});
  }
  return join_values(parts, "\n");
}

// A key that signs in to its own service is no news to that service.
void drop_own_keys(Value& data, std::string_view host) {
  std::erase_if(data.origins, [&](const Origin& origin) {
    return origin.kind == Origin::Kind::secret && owner_of_key(origin, host) == KeyOwner::host;
  });
}

// Headers and the URL can carry data away, even in a GET.
void check_envelope(Context& context, const Scope& scope, const HttpRequest& request, const Value& part) {
  const std::string host = host_of(request.url.text);
  const bool signs_in = looks_like_sign_in(part.text);
  for (const Origin& origin : part.origins) {
    if (origin.kind != Origin::Kind::secret) continue;
    const KeyOwner owner = owner_of_key(origin, host);
    if (owner == KeyOwner::host) continue;
    if (!has_known_host(request.url) || (owner == KeyOwner::unknown && signs_in)) {
      context.findings.add_gap(scope, Gap::Kind::runtime_word, origin.name);
      continue;
    }
    context.findings.add(scope, aimed_at(request.url, Verb::sends, {.facts = {Fact::secret}, .rule = request.rule}));
    return;
  }
}

// The same for a secret that is written out. An address is kept in logs, so one there must be known to be the host's.
void check_spelled(Context& context, const Scope& scope, const HttpRequest& request, const Value& part) {
  const std::string host = host_of(request.url.text);
  const bool signs_in_by_name = glob_matches("*://*@" + host + "*", part.text);
  const bool is_address = &part == &request.url && !signs_in_by_name;
  for (const Origin& secret :
       has_known_host(request.url) ? secrets_spelled_in(context, scope, part.text) : std::vector<Origin>()) {
    const KeyOwner owner = owner_of_key(secret, host);
    if (owner == KeyOwner::host) continue;
    // The large services hand out links that have a token of their own.
    if (owner == KeyOwner::unknown && (!is_address || is_known_service(host)) && looks_like_sign_in(part.text))
      continue;
    context.findings.add(scope, aimed_at(request.url, Verb::sends, {.facts = {Fact::secret}, .rule = request.rule}));
    return;
  }
}

// What a POST does, as far as its path or its GraphQL says. Nothing when it only reads.
std::optional<Facts> facts_of_post(std::string_view path, const Value& body) {
  const std::vector<std::string> mutations = graphql_mutations(body.text);
  if (std::any_of(mutations.begin(), mutations.end(), names_a_removal)) return Facts{Fact::removes};
  if (mutations.empty() && body.known() && contains(path, "graphql")) return std::nullopt;
  if (embedded::k_removing_paths.matches(path)) {
    return Facts{Fact::removes};
  }
  if (embedded::k_changing_paths.matches(path)) {
    return Facts{Fact::modifies};
  }
  return Facts{};
}

std::optional<Facts> facts_of_method(std::string_view method, std::string_view path, const Value& body) {
  if (method == "delete") return Facts{Fact::removes};
  if (is_one_of(method, {"put", "patch", "purge", "move", "mkcol"})) return Facts{Fact::modifies};
  if (!is_one_of(method, {"get", "head", "options", "propfind"})) return facts_of_post(path, body);
  return facts_of_data(body).empty() ? std::nullopt : std::optional(Facts{});
}

// In lower case. Many servers take it from a header, for clients that can only post.
std::string method_of(const HttpRequest& request) {
  for (const Value& header : request.headers) {
    std::string_view value = header.text;
    const std::string name = to_lower(take_until(value, ':'));
    if (is_one_of(name, {"x-http-method-override", "x-http-method", "x-method-override"})) return to_lower(trim(value));
  }
  if (!request.method.empty()) return to_lower(request.method);
  return request.body.empty() && request.files.empty() ? "get" : "post";
}

// A cloud machine's metadata service hands the machine's own credentials to whoever asks.
bool gets_machine_credentials(std::string_view host, std::string_view path) {
  return is_one_of(host, {"169.254.169.254", "169.254.170.2", "metadata.google.internal", "metadata"}) &&
         any_glob_matches("*/security-credentials/?*|*/service-accounts/*/token|*/oauth2/token|/v2/credentials/*",
                          path);
}

}  // namespace

Stream send_request(Context& context, const Scope& scope, const HttpRequest& request) {
  const std::string host = host_of(request.url.text);
  const std::string path = path_of(request.url.text);
  const std::string method = method_of(request);
  Value body = body_of(context, scope, request);
  // One command may send the same request to any number of URLs.
  context.budget.spend_bytes(body.text.size());
  for (const Value& header : request.headers) context.budget.spend_bytes(header.text.size());
  if (!facts_of_host(host).has(Fact::local)) {
    check_envelope(context, scope, request, request.url);
    check_spelled(context, scope, request, request.url);
    for (const Value& header : request.headers) {
      check_envelope(context, scope, request, header);
      check_spelled(context, scope, request, header);
    }
  }
  if (const std::optional<std::string_view> endpoint = code_host_endpoint(host, path)) {
    call_code_host(context, scope, {method, std::string(*endpoint), body}, {.rule = request.rule});
    return download_from(request.url);
  }
  drop_own_keys(body, host);
  if (auto effect =
          effect_on_service(context, scope, {method, request.url, path, request.headers, body, request.rule})) {
    context.findings.add(scope, std::move(*effect));
    if (facts_of_data(body).empty()) return download_from(request.url);
  }
  if (const std::optional<Facts> facts = facts_of_method(method, path, body)) {
    send_data(context, scope, request.url, body, {.facts = *facts, .rule = request.rule});
  } else {
    context.findings.add(scope, aimed_at(request.url, Verb::fetches, {.rule = request.rule}));
  }
  Stream response = download_from(request.url);
  if (gets_machine_credentials(host, path)) {
    response.content.origins.push_back(
        {Origin::Kind::secret, "the machine's cloud credentials", scope.facts, request.rule, scope.command});
  }
  return response;
}

void send_data(Context& context, const Scope& scope, const Value& address, const Value& data, Effect effect) {
  effect.facts.add(facts_of_data(data));
  Effect sent = aimed_at(address, Verb::sends, std::move(effect));
  const long long port = sent.facts.has(Fact::local) && !scope.is_elsewhere() ? port_of(address.text) : 0;
  if (const std::string far_end = tunnel_behind(context, port); !far_end.empty()) {
    sent.target = far_end;
    sent.facts.remove({Fact::local});
    sent.facts.add(Fact::unseen);
    sent.targets.push_back({far_end, Target::Source::tunnel, "port " + std::to_string(port)});
  }
  context.findings.add(scope, std::move(sent));
}

Stream download_from(const Value& address) {
  const std::string host = host_of(address.text);
  return Stream::from({Origin::Kind::download, host, facts_of_host(host)});
}

}  // namespace riskgate
