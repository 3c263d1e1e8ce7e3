// Invoke-WebRequest and its kin.
#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/network/network.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// A hashtable's keys do not come this far, so any secret in it is taken for a credential.
Values headers_of(const ReaderCall<Reader::web_request>& call) {
  Values headers = add_values(call.values("-Headers"), call.values("-Token"), true);
  for (Value& header : headers) header = join_values({Value::of("Authorization:"), header});
  return headers;
}

}  // namespace

Stream web_request(const ReaderCall<Reader::web_request>& call) {
  HttpRequest request{.method = call.has("-Method") ? call.text("-Method") : "GET",
                      .url = join_values(call.subjects()),
                      .headers = headers_of(call),
                      .body = add_values(call.values("-Body"), call.values("-Form"), true),
                      .files = call.values("-InFile"),
                      .rule = call.effect(Verb::sends).rule};
  if (call.has("-Method") && call.input.connected) request.body.push_back(call.input.content);
  // A form is how files are uploaded, and a file object in it looks like any other text to us.
  if (call.has("-Form")) request.body.push_back(Stream::from({Origin::Kind::upload}).content);
  const Stream response = send_request(call.context, call.scope, request);
  for (const Value& path : call.values("-OutFile")) {
    write_file(call.context, call.scope, path, response.content, call.effect(Verb::writes));
  }
  return call.has("-OutFile") ? no_output() : response;
}

}  // namespace riskgate::powershell
