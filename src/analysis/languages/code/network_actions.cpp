// Calls of HTTP clients.
#include "analysis/languages/code/actions.h"
#include "analysis/programs/network/network.h"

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

}  // namespace

CallActions network_actions() {
  static constexpr CallAction k_actions[] = {
      {"requests", requests},
      {"client", client},
  };
  return k_actions;
}

}  // namespace riskgate::code
