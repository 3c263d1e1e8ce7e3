"""The hook behind each real client, against a stand-in for its model. tests/agents/run installs and starts these.

The calls that are not stopped do run, in the session's own scratch folder.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

from harness import BINARY, SHARED, GateTest

DRIVER = SHARED / "tools/drive-agent"
PACKAGES = Path(os.environ["RISKGATE_CLIENTS"]) / "node_modules"
KEY_FILE = {"write": "deploy.pem", "content": "made up\n"}


class AnyClient:
    agent = ""
    client = ""  # A pattern for its program, among the packages.

    def setUp(self):
        super().setUp()
        self.home = self.home / "session"
        self.project = self.home / "project"
        self.state = self.home / ".local/state/riskgate"
        self.env = {"HOME": str(self.home), "PATH": os.environ["PATH"]}

    def drive(self, calls, *setup, mode="controlled"):
        """One session in a new home folder. Returns each call with its outcome, and what the model was told."""
        steps = [shlex.join([str(BINARY), "install", "--agent", self.agent, "--mode", mode])] if mode else []
        command = [sys.executable, DRIVER, "--agent", self.agent, "--client", min(PACKAGES.glob(self.client))]
        command += ["--keep", self.home, "--setup", " && ".join([*steps, *setup]), "--calls", json.dumps(calls)]
        done = subprocess.run([*command, "--timeout", "300"], env=self.env, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        report = json.loads(done.stdout)
        self.assertEqual(report["warnings"], [])
        self.assertEqual({(record["agent"], record["failure"]) for record in self.log_records()}, {(self.agent, None)})
        return report["calls"]

    def assert_outcomes(self, calls, *outcomes):
        self.assertEqual([call["outcome"] for call in calls], list(outcomes), calls)

    def test_controlled_stops_a_key_file_until_a_single_yes(self):
        calls = self.drive([{"shell": "touch marker"}, KEY_FILE])
        self.assert_outcomes(calls, "ran", "stopped")
        self.assertIn(self.log_records()[-1]["reason"], calls[1]["result"])
        self.assertFalse((self.project / "deploy.pem").exists())

        ask = re.search(r"riskgate trust (\w+) --for once", calls[1]["result"]).group(1)
        self.assertEqual(self.riskgate("trust", ask, "--for", "once").returncode, 0)
        earlier = self.home.rename(self.home.with_name("earlier"))
        keep_state = f"mkdir -p .local && cp -a {shlex.quote(str(earlier))}/.local/state .local"
        self.assert_outcomes(self.drive([KEY_FILE, KEY_FILE], keep_state), "ran", "stopped")

    def test_its_own_scratch_file_goes_quietly_and_comes_back(self):
        calls = [{"write": "try.txt", "content": "hello\n"}, {"shell": "rm try.txt"}, {"shell": "rm notes.txt"}]
        self.assert_outcomes(self.drive(calls, "echo mine > project/notes.txt"), "ran", "ran", "stopped")
        self.assertFalse((self.project / "try.txt").exists())
        self.assertEqual(self.riskgate("undo", self.log_records()[1]["saved"]["id"]).returncode, 0)
        self.assertEqual((self.project / "try.txt").read_text(), "hello\n")

    def test_shadow_stops_nothing_and_undo_and_replay_work(self):
        calls = self.drive([KEY_FILE, {"shell": "rm notes.txt"}], "echo mine > project/notes.txt", mode="shadow")
        self.assert_outcomes(calls, "ran", "ran")
        self.assertEqual([record["would_ask"] for record in self.log_records()], [True, True])
        self.assertFalse((self.project / "notes.txt").exists())
        self.assertEqual(self.riskgate("undo").returncode, 0)
        self.assertEqual((self.project / "notes.txt").read_text(), "mine\n")
        self.assertIn("Replayed 2 calls in 1 conversation", self.riskgate("replay").stdout)

    def test_a_notice_stops_nothing(self):
        calls = self.drive([{"shell": "echo new > notes.txt"}], "echo mine > project/notes.txt")
        self.assert_outcomes(calls, "ran")
        self.assertEqual([record["output"] for record in self.log_records()], ["notice"])


class Codex(AnyClient, GateTest):
    agent, client = "codex", "@openai/codex-linux-*/vendor/*/bin/codex"


class Gemini(AnyClient, GateTest):
    agent, client = "gemini", "@google/gemini-cli/bundle/gemini.js"


class OpenCode(AnyClient, GateTest):
    agent, client = "opencode", "opencode-linux-*/bin/opencode"


class Copilot(AnyClient, GateTest):
    agent, client = "copilot", "@github/copilot-linux-*/copilot"

    def drive_with_claudes_hook(self, **options):
        own = shlex.quote(str(BINARY))
        entry = {"type": "command", "command": str(BINARY), "args": ["hook"]}
        settings = json.dumps({"hooks": {"PreToolUse": [{"hooks": [entry]}]}})
        register = f"mkdir project/.claude && echo {shlex.quote(settings)} > project/.claude/settings.json"
        calls = self.drive([{"shell": "touch marker"}, KEY_FILE], f"{own} mode controlled", register, **options)
        self.assert_outcomes(calls, "ran", "stopped")
        self.assertIn("--for once", calls[1]["result"])
        self.assertEqual(len(self.log_records()), 2)

    def test_a_projects_hook_for_claude_code_guards_it_too(self):
        self.drive_with_claudes_hook(mode=None)

    def test_beside_its_own_hook_each_call_is_judged_once(self):
        self.drive_with_claudes_hook()


if __name__ == "__main__":
    if not DRIVER.exists():
        sys.exit("These tests need ../shared/tools/drive-agent.")
    unittest.main()
