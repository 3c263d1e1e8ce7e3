// The input as each agent's history, read whole as a replay does and in pieces as the hook does, and as a patch.
#include <limits>

#include "agents/agent.h"
#include "agents/common/patch.h"
#include "base/error.h"
#include "fuzz/input.h"
#include "support/files.h"

namespace riskgate::fuzzing {
namespace {

void read_history(const Agent& agent, const std::string& path, std::size_t size) {
  std::vector<std::string> ids{"t"};
  const auto on_call = [&](TranscriptCall call) {
    require(!call.id.empty() && (&agent != &default_agent() || call.input.is_object()));
    ids.push_back(call.tool_use_id);
    try {
      agent.action_of(call.tool, std::move(call.input), "/home/user/app");
    } catch (const Error&) {
      // It makes no call.
    }
  };
  try {
    if (agent.is_history_file == nullptr || agent.is_history_file(path)) agent.transcript_reader()(path, on_call);
    if (agent.subagents.read_with_parent != nullptr) agent.subagents.read_with_parent(path, {path}, on_call);
  } catch (const Error&) {
    // A format of lines only passes over its damage.
    require(agent.is_history_file != nullptr);
  }
  const Conversations& conversations = agent.conversations;
  require(conversations.outcomes_of(path, ids).size() == ids.size());
  conversations.last_request(path);
  conversations.start(path);
  conversations.outcome_after(path, 0, ids.back());
  conversations.may_have_spoken(path, size / 2);
  conversations.other_calls(path, ids.back());
  conversations.calls_before(path, std::numeric_limits<Timestamp>::max(), [](const TranscriptCall&) {});
}

}  // namespace
}  // namespace riskgate::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  static const testing::ScratchFolder k_scratch;
  const std::string_view text = fuzzing::text_of(data, size);
  const std::string path = k_scratch.write("app/chats/session.jsonl", text);
  for (const Agent* agent : all_agents()) fuzzing::read_history(*agent, path, size);
  edits_in_patch(text);
  return 0;
}
