// Calls of HTTP clients and cloud libraries.
#include "analysis/languages/code/actions.h"
#include "analysis/programs/network/network.h"
#include "base/glob.h"

namespace riskgate::code {
namespace {

Values headers_of(const LibraryCall& call) {
  const Term* given = call.option("headers");
  if (given == nullptr) return {};
  if (given->kind != Term::Kind::record) return {given->value()};
  Values headers;
  for (const Term& header : given->items) headers.push_back(joined(text_term(header.key), ": ", header).value());
  return headers;
}

Term requests(const LibraryCall& call) {
  const std::string verb = call.last_name();
  const std::size_t first = verb == "request" && !call.name.starts_with("urllib") ? 1 : 0;
  const Term address = call.at(first, "url");
  // A request that has been made into an object was judged then.
  if (address.value().origin(Origin::Kind::download) != nullptr && verb == "urlopen") return address;
  HttpRequest request{.method = call.text_of("method"), .headers = headers_of(call), .rule = call.process.rule()};
  if (first == 1 && call.find(0) != nullptr) request.method = call.at(0).value().text;
  if (is_one_of(verb, {"get", "head", "post", "put", "patch", "delete"})) request.method = verb;
  const bool takes_body = !is_one_of(verb, {"fetch", "get", "head", "delete"});
  if (const Term* body = takes_body ? call.find(first + 1) : nullptr) request.body.push_back(body->value());
  for (const std::string_view key : {"data", "json", "body", "files", "content"}) {
    if (call.option(key) != nullptr) request.body.push_back(call.option(key)->value());
  }
  Value answer = Value::unknown();
  for (const Value& url : address.values) {
    request.url = url;
    if (call.option("params") != nullptr) request.url.add_origins(call.option("params")->value());
    if (url.starts_unknown()) call.process.add_gap(call.name);
    answer.add_origins(send_request(call.context, call.scope, request).content);
  }
  return Term::of(answer);
}

Term client(const LibraryCall& call) { return Term::named(call.name.substr(0, call.name.find('.'))); }

// A client with an endpoint of its own may talk to an emulator, so it is not followed.
Term service_client(const LibraryCall& call) {
  const Term* endpoint = call.option("endpoint_url");
  const bool is_live = endpoint == nullptr || endpoint->value().text.starts_with("https:");
  return is_live ? client(call) : call_unlisted(call);
}

// A cloud library names each call after the operation, with the verb first.
Term calls_service(const LibraryCall& call) {
  const std::string name = call.last_name();
  if (name == "get_secret_value") {
    Term answer;
    answer.values.front().origins.push_back(
        {Origin::Kind::secret, "a stored secret", call.scope.facts, call.process.rule(), call.scope.command});
    return answer;
  }
  const bool deletes = any_glob_matches("delete*|terminate_*|purge_*|deregister_*", name);
  if (!deletes &&
      !any_glob_matches("create_*|put*|update_*|upload_*|modify_*|stop_instances|reboot_*|run_instances", name)) {
    return call_unlisted(call);
  }
  Effect effect = call.effect();
  effect.verb = deletes ? Verb::deletes_live : Verb::changes_live;
  effect.target = call.name;
  call.context.findings.add(call.scope, std::move(effect));
  return {};
}

}  // namespace

CallActions network_actions() {
  static constexpr CallAction k_actions[] = {
      {"requests", requests},
      {"client", client},
      {"service_client", service_client},
      {"calls_service", calls_service},
  };
  return k_actions;
}

}  // namespace riskgate::code
