#include <cstdint>

#include "agents/payload.h"
#include "base/error.h"
#include "base/text.h"
#include "fuzz/input.h"
#include "gate/answering.h"
#include "gate/record.h"

// The hook from payload to log record, without the disk or the network. Input that is no payload is tried as a config
// and judged as a command.
namespace riskgate {
namespace {

constexpr const char* k_home = "/home/user";
constexpr std::size_t k_largest_record = 1U << 20;

using fuzzing::require;

Gate gate_with(std::string_view spec) {
  Config config = parse_config(R"(judge = "local"
always_ask = [{ command = "make release *" }, { path = "billing/**" }]
trust = [{ command = "git push origin m*" }, { path = "*.yml" }, { rule = "docker.*" }, { tool = "mcp__notes__*" }])",
                               "config.toml", k_home);
  config.spec = spec;
  return {std::move(config), {k_home}};
}

// The first that a further agent makes of it.
std::optional<Call> call_of_further_agent(std::string_view text) {
  for (const Agent* agent : all_agents().subspan(1)) {
    try {
      if (std::optional<Payload> payload = parse_payload(*agent, text, k_home)) return Call{payload->call.action};
    } catch (const Error&) {
      continue;  // It is another agent's, or nobody's.
    }
  }
  return std::nullopt;
}

std::optional<Call> call_in(std::string_view text) {
  if (std::optional<Call> call = text.size() % 3 == 0 ? call_of_further_agent(text) : std::nullopt) return call;
  try {
    std::optional<Payload> payload = parse_payload(default_agent(), text, k_home);
    if (!payload) return std::nullopt;
    return Call{std::move(payload->call.action)};
  } catch (const Error&) {
    parse_config(text, "config.toml", k_home);
    return call_from_state(Json::Object{{"command", text}}, "/home/user/project", k_home);
  }
}

void run_through(const Gate& gate, const Call& call) {
  Decision decision = gate.decide(call, Workspace());
  require(!decision.needs_model() && decision.failures.empty());
  whole_request(decision);
  const std::optional<Ask> ask = decision.would_ask() ? std::optional(explain_ask(decision)) : std::nullopt;
  require(!ask ||
          (try_parse_json(default_agent().write_reply({"ask", ask->reason})) && !contains(ask->reason, '\033')));
  const std::string line = log_record(gate, decision, ask, {}).dump();
  require(line.size() < k_largest_record && !contains(line, '\n'));
  if (std::optional<Call> logged = call_from_record(parse_json(line), k_home)) gate.decide(*logged, Workspace());
}

}  // namespace
}  // namespace riskgate

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  static const Gate gates[] = {gate_with("action-risk-gate"), gate_with("command-guard")};
  if (const std::optional<Call> call = call_in({reinterpret_cast<const char*>(data), size})) {
    run_through(gates[size % 2], *call);
  }
  return 0;
}
