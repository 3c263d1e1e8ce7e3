"""Undo behind the real Claude Code client, offline. Set RISKGATE_CLAUDE to the client's executable to run it.

These calls really run, in a copy of a scratch project, where the driver lets them write nowhere else.
"""

import json
import os
import shlex
import subprocess
import sys
import unittest

from harness import BINARY, SHARED, needs_shared
from undoing import UndoTest, tree_of

CLIENT = os.environ.get("RISKGATE_CLAUDE")
CALLS = [
    {"tool_name": "Bash", "tool_input": {"command": "rm -r drafts"}},
    {"tool_name": "Bash", "tool_input": {"command": "echo gone > todo.txt"}},
    # The client lets no file be written that has not been read.
    {"tool_name": "Read", "tool_input": {"file_path": "{project}/notes.md"}},
    {"tool_name": "Write", "tool_input": {"file_path": "{project}/notes.md", "content": "gone\n"}},
    {"tool_name": "Bash", "tool_input": {"command": "git reset --hard"}},
]


@unittest.skipUnless(CLIENT, "RISKGATE_CLAUDE does not name the Claude Code client")
@needs_shared("tools/drive-claude-code")
class RealClient(UndoTest):
    def test_what_is_deleted_overwritten_and_reset_comes_back(self):
        self.commit({"app.py": "committed\n"})
        self.write("app.py", "changed\n").chmod(0o755)
        self.write("drafts/picture.raw", bytes(range(256))).chmod(0o640)
        self.write("todo.txt", "milk\n").chmod(0o600)
        self.write("notes.md", "mine\n")
        (self.project / "drafts").chmod(0o700)
        before = tree_of(self.project)

        session = self.home / "session"
        command = [sys.executable, SHARED / "tools/drive-claude-code", "--client", CLIENT, "--keep", session]
        command += ["--project", self.project, "--calls", json.dumps(CALLS), "--answer", "approve", "--timeout", "300"]
        command += ["--hook", shlex.join([str(BINARY), "hook", "--mode", "controlled"])]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(json.loads(done.stdout)["calls"][0]["reason"], "Saved first: ! .*riskgate undo")

        self.project = session / "project"
        self.env |= {"HOME": str(session), "XDG_STATE_HOME": str(session / ".local/state")}
        left = {name: content for name, (_, content) in tree_of(self.project).items()}
        self.assertEqual(left, {"app.py": b"committed\n", "notes.md": b"gone\n", "todo.txt": b"gone\n"})
        calls = self.saved()
        self.assertEqual(len(calls), 4)
        for call in calls:
            self.undo(call["id"], "--yes")
        self.assertEqual(tree_of(self.project), before)
