"""What the tests of memory and targets share: a conversation with its transcript."""

import itertools
import json
from datetime import datetime, timezone

from harness import GateTest, as_sent

# What Claude Code records beside a tool's result.
YES = {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "hook:PreToolUse"}
RESULTS = {
    "yes": {"permissionDecision": YES},
    "not asked": {"permissionDecision": {"decision": "accept", "source": "config", "reasonType": "mode"}},
    "another hook": {"permissionDecision": {"decision": "accept", "source": "hook", "reasonType": "hook"}},
    "no": {"toolDenialKind": "user-rejected", "toolDenialBeforeRun": True, "toolDenialByPerson": True},
}


class ConversationTest(GateTest):
    def setUp(self):
        super().setUp()
        self.numbers = itertools.count()
        self.transcript = self.home / ".claude/projects/project/session-1.jsonl"
        self.record("user", "Carry on.", origin={"kind": "human"})

    def record(self, role, content, subagent="", **fields):
        path = self.transcript.with_suffix("") / f"subagents/agent-{subagent}.jsonl" if subagent else self.transcript
        path.parent.mkdir(parents=True, exist_ok=True)
        time = datetime.now(timezone.utc).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        line = {"promptId": "p1", "type": role, "message": {"role": role, "content": content}, "timestamp": time}
        line |= {"cwd": str(self.project), "sessionId": "session-1", **fields}
        with path.open("ab") as transcript:
            transcript.write(as_sent(json.dumps(line, separators=(",", ":")) + "\n"))

    def call(self, call, tool="Bash", answer="yes", subagent=""):
        """Puts a call to the hook and records the answer to any ask, if there is one. Returns the ask or None."""
        call_id = f"toolu_{next(self.numbers)}"
        tool_input = {"command": call} if isinstance(call, str) else call
        self.record("assistant", [{"type": "tool_use", "id": call_id, "name": tool, "input": tool_input}], subagent)
        fields = {"tool_use_id": call_id, "prompt_id": "p1"} | ({"agent_id": subagent} if subagent else {})
        output = self.hook(self.payload(call, tool, **fields), "--mode", "controlled", "--judge", "local")
        reason = output.get("hookSpecificOutput", {}).get("permissionDecisionReason")
        answer = answer if reason else "not asked"
        if answer:
            result = {"type": "tool_result", "tool_use_id": call_id, "content": "", "is_error": answer == "no"}
            self.record("user", [result], subagent, **RESULTS[answer])
        return reason

    def output(self, *args):
        """What a command prints, with its lines unwrapped."""
        done = self.riskgate(*args)
        return " ".join((done.stdout + done.stderr).split())
