// Invoke-WebRequest and its kin.
#include <utility>

#include "analysis/files/file_effects.h"
#include "analysis/hosts.h"
#include "analysis/powershell/cmdlets.h"
#include "analysis/powershell/walker.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// What goes out with the request. A key from a variable in the address or a header is taken to be the service's own.
Value body_of(const Firing& call, const Value& address, bool takes_input) {
  Value body = derived_from(call.values("-Body"));
  // A form is how files are uploaded, and a file object in it looks like any other text to us.
  if (call.has("-Form")) body.origins.push_back({Origin::Kind::file});
  body.add_origins(derived_from(call.values("-Form")));
  if (takes_input) body.add_origins(call.input.content);
  for (const Value& path : call.values("-InFile")) {
    body.add_origins(open_file(call.context, call.scope, path, call.effect(Verb::reads).rule).content);
    body.origins.push_back({Origin::Kind::file, path.text});
  }
  const Origin* secret = address.origin(Origin::Kind::secret);
  if (secret != nullptr && !secret->name.starts_with('$')) body.add_origins(address);
  return body;
}

}  // namespace

Stream web_request(const Firing& call) {
  const Value address = join_values(call.subjects());
  const std::string method = to_lower(call.text("-Method"));
  const bool only_gets = is_one_of(method, {"", "get", "head", "options"});
  const Value body = body_of(call, address, !only_gets);

  Effect effect = call.effect(Verb::sends, host_of(address.text));
  if (body.origin(Origin::Kind::secret) != nullptr) effect.facts.add(Fact::secret);
  if (body.origin(Origin::Kind::file) != nullptr) effect.facts.add(Fact::file);
  if (only_gets && effect.facts.empty()) effect.verb = Verb::fetches;
  if (method == "delete") effect.facts.add(Fact::removes);
  if (method == "put" || method == "patch") effect.facts.add(Fact::modifies);
  if (address.starts_unknown()) effect.facts.add(Fact::unknown);
  effect.facts.add(facts_of_host(effect.target));

  const Stream response = Stream::from({Origin::Kind::download, effect.target, facts_of_host(effect.target)});
  call.add(std::move(effect));
  for (const Value& path : call.values("-OutFile")) {
    write_file(call.context, call.scope, path, response.content, call.effect(Verb::writes));
  }
  return call.has("-OutFile") ? no_output() : response;
}

}  // namespace riskgate::powershell
