#include "claude/reply.h"

#include "base/json.h"
#include "base/process.h"

namespace riskgate {

void HookReply::hold(std::string_view ask_reason, bool deny) {
  permission = deny ? "deny" : "ask";
  reason = ask_reason;
  if (deny || environment_variable("CLAUDE_CODE_SESSION_ATTENDED") == "0") {
    reason += "\nTo the agent: this needs a person's approval. Report back to the user, and do not try another way.";
  }
}

std::string HookReply::text() const {
  Json output;
  if (!permission.empty()) {
    output.set("hookSpecificOutput", Json::Object{{"hookEventName", "PreToolUse"},
                                                  {"permissionDecision", permission},
                                                  {"permissionDecisionReason", reason}});
  }
  if (!notice.empty()) output.set("systemMessage", notice);
  return output.is_null() ? "" : output.dump() + '\n';
}

}  // namespace riskgate
