// Calls of HTTP clients and cloud libraries.
#include "analysis/languages/code/actions.h"
#include "analysis/programs/network/network.h"
#include "base/glob.h"

namespace riskgate::code {
namespace {

Values headers_of(const LibraryCall& call) {
  const Value* given = call.option("headers");
  if (given == nullptr) return {};
  if (!is_record(*given)) return {*given};
  Values headers;
  for (const std::string& key : given->keys()) {
    append(headers, texts_of(joined(Value::of(key), ": ", *given->field(key))));
  }
  return headers;
}

Value requests(const LibraryCall& call) {
  const std::string verb = call.last_name();
  const std::size_t first = verb == "request" && !call.name.starts_with("urllib") ? 1 : 0;
  const Value address = call.at(first, "url");
  // A request that has been made into an object was judged then.
  if (address.origin(Origin::Kind::download) != nullptr && verb == "urlopen") return address;
  HttpRequest request{.method = call.text_of("method"), .headers = headers_of(call), .rule = call.process.rule()};
  if (first == 1 && call.find(0) != nullptr) request.method = call.at(0).text;
  if (is_one_of(verb, {"get", "head", "post", "put", "patch", "delete"})) request.method = verb;
  const bool takes_body = !is_one_of(verb, {"fetch", "get", "head", "delete"});
  if (const Value* body = takes_body ? call.find(first + 1) : nullptr) request.body.push_back(*body);
  for (const std::string_view key : {"data", "json", "body", "files", "content"}) {
    if (call.option(key) != nullptr) request.body.push_back(*call.option(key));
  }
  Value answer = Value::unknown();
  for (const Value& url : texts_of(address)) {
    request.url = url;
    if (call.option("params") != nullptr) request.url.add_origins(*call.option("params"));
    if (url.starts_unknown()) call.process.add_gap(call.scope, call.name);
    answer.add_origins(send_request(call.context, call.scope, request).content);
  }
  return answer;
}

Value client(const LibraryCall& call) { return imported(call.name.substr(0, call.name.find('.'))); }

// A client with an endpoint of its own may talk to an emulator, so it is not followed.
Value service_client(const LibraryCall& call) {
  const Value* endpoint = call.option("endpoint_url");
  const bool is_live = endpoint == nullptr || endpoint->text.starts_with("https:");
  if (!is_live) call.process.add_gap(call.scope, call.name);
  return is_live ? client(call) : computes(call);
}

// A cloud library names each call after the operation, with the verb first.
Value calls_service(const LibraryCall& call) {
  const std::string name = call.last_name();
  const bool deletes = any_glob_matches("delete*|terminate_*|purge_*|deregister_*", name);
  if (!deletes &&
      !any_glob_matches("create_*|put*|update_*|upload_*|modify_*|stop_instances|reboot_*|run_instances", name)) {
    call.process.add_gap(call.scope, call.name);
    return call_unlisted(call);
  }
  Effect effect = call.effect();
  effect.verb = deletes ? Verb::deletes_live : Verb::changes_live;
  effect.target = call.name;
  call.context.findings.add(call.scope, std::move(effect));
  return Value::unknown();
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
