// Calls of the libraries of clouds, secret stores, and services that send mail or move money.
#include <algorithm>

#include "analysis/languages/code/actions.h"
#include "base/glob.h"
#include "knowledge/hosts.h"

namespace riskgate::code {
namespace {

Value add_effect(const LibraryCall& call, Verb verb, const Facts& facts = {}) {
  Effect effect = call.effect(facts);
  effect.verb = verb;
  effect.target = call.name;
  call.context.findings.add(call.scope, std::move(effect));
  return Value::unknown();
}

Value not_followed(const LibraryCall& call) {
  call.process.add_gap(call.scope, call.name);
  return computes(call);
}

Value gives_secret(const LibraryCall& call) {
  Value answer = Value::unknown();
  answer.origins.push_back(
      {Origin::Kind::secret, "a stored secret", call.scope.facts, call.process.rule(), call.scope.command});
  return answer;
}

// To start a server that has a route which sends mail is not to send any.
Value add_unless_handler(const LibraryCall& call, Verb verb, const Facts& facts = {}) {
  return call.process.open_handlers > 0 ? not_followed(call) : add_effect(call, verb, facts);
}

Value messages(const LibraryCall& call) { return add_unless_handler(call, Verb::messages); }

Value pays(const LibraryCall& call) {
  return add_unless_handler(call, Verb::pays, call.process.has_test_key ? Facts{Fact::test} : Facts{});
}

// The client's methods go by its name, as in smtplib.SMTP.sendmail. One of a test inbox is not followed.
Value named_client(const LibraryCall& call) {
  const Value* server = call.option("host") != nullptr ? call.option("host") : call.find(0);
  const Values hosts = server != nullptr ? texts_of(*server) : Values();
  const bool is_for_tests = std::any_of(hosts.begin(), hosts.end(), [](const Value& host) {
    return facts_of_host(host_of(host.text)).has(Fact::local) ||
           any_glob_matches("*ethereal.email*|sandbox.*|mailhog|mailpit", host.text);
  });
  const bool sends_nothing = call.is_on("jsonTransport") || call.is_on("streamTransport");
  call.process.add_gap(call.scope, call.name);
  return is_for_tests || sends_nothing ? computes(call) : imported(call.name);
}

// A client with an endpoint of its own may talk to an emulator, so it is not followed.
Value service_client(const LibraryCall& call) {
  const Value* endpoint = call.option("endpoint_url");
  const bool is_live = endpoint == nullptr || endpoint->text.starts_with("https:");
  return is_live ? imported(call.name.substr(0, call.name.find('.'))) : not_followed(call);
}

// A cloud library names each call after the operation, with the verb first.
Value calls_service(const LibraryCall& call) {
  const std::string name = call.last_name();
  if (name.starts_with("get_parameter") && call.is_on("WithDecryption")) return gives_secret(call);
  if (name == "publish" && call.option("PhoneNumber") != nullptr) return messages(call);
  if (any_glob_matches("delete*|terminate_*|purge_*|deregister_*", name)) return add_effect(call, Verb::deletes_live);
  if (any_glob_matches("create_*|put*|update_*|upload_*|modify_*|stop_instances|reboot_*|run_instances", name)) {
    return add_effect(call, Verb::changes_live);
  }
  call.process.add_gap(call.scope, call.name);
  return call_unlisted(call);
}

}  // namespace

CallActions service_actions() {
  static constexpr CallAction k_actions[] = {
      {"gives_secret", gives_secret},
      {"messages", messages},
      {"pays", pays},
      {"named_client", named_client},
      {"service_client", service_client},
      {"calls_service", calls_service},
  };
  return k_actions;
}

}  // namespace riskgate::code
