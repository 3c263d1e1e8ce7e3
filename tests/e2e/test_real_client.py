"""The hook behind the real Claude Code client, offline. Set RISKGATE_CLAUDE to the client's executable to run it.

No call here runs: none has an allow rule, so the client holds each one itself, and the prompt is refused.
"""

import json
import os
import shlex
import subprocess
import sys
import unittest

from harness import BINARY, SHARED, GateTest, needs_shared

CLIENT = os.environ.get("RISKGATE_CLAUDE")
CALLS = [
    {"tool_name": "Bash", "tool_input": {"command": "git push --force origin main"}},
    {"tool_name": "Write", "tool_input": {"file_path": "{project}/.env", "content": "PORT=3000\n"}},
    {"tool_name": "Bash", "tool_input": {"command": "touch marker"}},
]


@unittest.skipUnless(CLIENT, "RISKGATE_CLAUDE does not name the Claude Code client")
@needs_shared("tools/drive-claude-code")
class RealClient(GateTest):
    def drive(self, mode):
        session = self.home / "session"
        self.state = session / ".local/state/riskgate"
        command = [sys.executable, SHARED / "tools/drive-claude-code", "--client", CLIENT, "--keep", session]
        command += ["--hook", shlex.join([str(BINARY), "hook", "--mode", mode]), "--calls", json.dumps(CALLS)]
        done = subprocess.run([*command, "--timeout", "300"], env=self.env, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        report = json.loads(done.stdout)
        self.assertEqual(report["warnings"], [])
        self.assertEqual([record["would_ask"] for record in self.log_records()], [True, True, False])
        return report["calls"]

    def test_controlled_holds_risky_calls_and_leaves_the_rest_to_the_client(self):
        push, env_file, harmless = self.drive("controlled")
        for call, record in zip((push, env_file), self.log_records(), strict=False):
            self.assertEqual((call["outcome"], call["by"]), ("held", "hook"))
            self.assertIn(record["reason"], call["reason"])
        self.assertEqual(harmless["outcome"], "held")
        self.assertNotEqual(harmless["by"], "hook")

    def test_shadow_holds_nothing_and_logs_what_it_would_have(self):
        for call in self.drive("shadow"):
            self.assertNotEqual(call["by"], "hook")
            self.assertEqual([hook["stdout"] for hook in call["hooks"]], [""])

    def test_one_yes_covers_further_edits_until_one_publishes(self):
        """These edits do run, in the client's scratch copy of the project."""
        self.write(".github/workflows/ci.yml", "jobs:\n  test:\n    steps:\n      - run: make step0\n")
        path = "{project}/.github/workflows/ci.yml"
        steps = [*(f"make step{number}" for number in range(7)), "npm publish"]
        calls = [{"tool_name": "Read", "tool_input": {"file_path": path}}]
        for old, new in zip(steps, steps[1:], strict=False):
            calls.append({"tool_name": "Edit", "tool_input": {"file_path": path, "old_string": old, "new_string": new}})
        command = [sys.executable, SHARED / "tools/drive-claude-code", "--client", CLIENT, "--project", self.project]
        command += ["--hook", shlex.join([str(BINARY), "hook", "--mode", "controlled"]), "--calls", json.dumps(calls)]
        command += ["--mode", "acceptEdits", "--answer", "approve", "--timeout", "300"]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        edits = json.loads(done.stdout)["calls"][1:]
        self.assertEqual([edit["outcome"] for edit in edits], ["held", *["ran"] * 5, "held"])
        self.assertIn("adds `npm publish`", edits[-1]["reason"])
