#include "agents/payload.h"

#include "agents/common/actions.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "gate/places.h"

namespace riskgate {
namespace {

void complete_payload(Payload& payload, const Agent& agent, const std::string& home) {
  Action& action = payload.call.action;
  payload.agent = &agent;
  action.cwd = Path(action.cwd).spelled_here();
  action.project = Path(action.project).spelled_here();
  if (action.project.empty()) {
    std::optional<std::string> named = folder_variable(agent.project_variable);
    action.project = named ? std::move(*named) : project_of(action.cwd);
  }
  action.home = home;
  action.conversation = payload.session_id;
  if (action.kind == Action::Kind::read && action.path.empty()) action.path = action.cwd;
  payload.call.find_request = [&agent, transcript = payload.transcript_path] {
    return agent.conversations.last_request(transcript);
  };
}

}  // namespace

std::optional<Payload> payload_of(const Agent& agent, Json document, const std::string& home) {
  if (!document.is_object()) fail("it is not a JSON object");
  const Agent* sender = sender_of(document, agent);
  if (sender == nullptr) return std::nullopt;
  std::optional<Payload> payload = sender->read_payload(std::move(document));
  if (payload) complete_payload(*payload, *sender, home);
  return payload;
}

std::optional<Payload> parse_payload(const Agent& agent, std::string_view text, const std::string& home) {
  if (text.size() > k_payload_limit) {
    return payload_past_limit(agent, text, fmt::format("it is larger than {} MB", k_payload_limit >> 20), home);
  }
  if (trim(text).empty()) fail("it is empty");
  Json document;
  try {
    document = parse_json(text);
  } catch (const Error& error) {
    if (!contains(error.what(), "too deep")) throw;
    return payload_past_limit(agent, text, "its arguments are nested too deeply", home);
  }
  return payload_of(agent, std::move(document), home);
}

std::optional<Payload> payload_past_limit(const Agent& agent, std::string_view text, std::string limit,
                                          const std::string& home) {
  constexpr std::size_t k_start = 16U << 10;
  const std::string_view start = text.substr(0, k_start);
  const Agent* sender = sender_of(members_before(start, "tool_input"), agent);
  std::optional<Payload> payload = sender != nullptr ? sender->read_payload_start(start) : std::nullopt;
  if (!payload) return std::nullopt;
  complete_payload(*payload, *sender, home);
  payload->call.facts = Analysis{.gaps = {{Gap::Kind::limit, std::move(limit)}}};
  return payload;
}

}  // namespace riskgate
