"""Runs the real binary in a scratch home folder, with nothing of this machine's environment."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
BUILD = Path(os.environ.get("RISKGATE_BUILD", ROOT / "build")).resolve()
BINARY = BUILD / "riskgate"
STATIC = os.environ.get("RISKGATE_STATIC", "ON") == "ON"
SANITIZED = os.environ.get("RISKGATE_SANITIZE") == "ON"


def needs_shared(relative):
    """Skips a test whose outside data is absent."""
    return unittest.skipUnless((SHARED / relative).exists(), f"../shared/{relative} is absent")


def sampled(rows):
    """All rows of a long table, or every eighth under the sanitizers, where a run costs ten times as much.

    The rows of one table pass through the same code, and the release build checks each of them.
    """
    return list(rows)[:: 8 if SANITIZED else 1]


class GateTest(unittest.TestCase):
    """Gives each test an empty home folder with one project in it."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="riskgate-")
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name).resolve() / "home"
        self.project = self.home / "project"
        self.project.mkdir(parents=True)
        self.config_file = self.home / ".config/riskgate/config.toml"
        self.state = self.home / ".local/state/riskgate"
        self.env = {
            "HOME": str(self.home),
            "CLAUDE_CONFIG_DIR": str(self.home / ".claude"),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "XDG_STATE_HOME": str(self.home / ".local/state"),
            "PATH": "/usr/local/bin:/usr/bin:/bin",
            "LANG": "C.UTF-8",
        }

    def write(self, path, content):
        """Writes text or bytes to a path, taken from the project unless it is absolute."""
        path = self.project / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def configure(self, text):
        self.write(self.config_file, text)

    def git(self, *args, cwd=None):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *args]
        done = subprocess.run(command, cwd=cwd or self.project, env=self.env, check=True, capture_output=True)
        return done.stdout.decode()

    def riskgate(self, *args, stdin="", env=None, **options):
        """Runs the binary in the project. Its output comes back as text."""
        done = subprocess.run(
            [BINARY, *map(str, args)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            env=self.env | (env or {}),
            capture_output=True,
            **{"cwd": self.project, "timeout": 600 if SANITIZED else 120} | options,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    def payload(self, call, tool="Bash", **fields):
        """A PreToolUse payload for a command, or for a tool's whole input."""
        return json.dumps(
            {
                "session_id": "session-1",
                "transcript_path": str(self.home / ".claude/projects/project/session-1.jsonl"),
                "cwd": str(self.project),
                "permission_mode": "default",
                "hook_event_name": "PreToolUse",
                "tool_name": tool,
                "tool_input": {"command": call} if isinstance(call, str) else call,
                "tool_use_id": "toolu_1",
            }
            | fields
        )

    def hook(self, payload, *flags, **options):
        """The hook's output object, {} for silence. Checks what must hold of every run."""
        done = self.riskgate("hook", *flags, stdin=payload, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        output = json.loads(done.stdout or "{}")
        # The hook survives a crash, and so a sanitizer's finding, which must still fail the test.
        self.assertNotIn("an internal error", output.get("systemMessage", ""))
        self.assertNotEqual(output.get("hookSpecificOutput", {}).get("permissionDecision"), "allow")
        return output

    def ask(self, call, *flags, tool="Bash", **options):
        """The reason that the hook gives in controlled mode, or None when it is quiet."""
        output = self.hook(self.payload(call, tool), "--mode", "controlled", *flags, **options)
        return output.get("hookSpecificOutput", {}).get("permissionDecisionReason")

    def log_records(self):
        files = sorted((self.state / "log").glob("*.jsonl"))
        return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
