"""Runs the real binary in a scratch home folder, with nothing of this machine's environment."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import wine

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
BUILD = Path(os.environ.get("RISKGATE_BUILD", ROOT / "build")).resolve()
EMULATOR = os.environ.get("RISKGATE_EMULATOR", "")  # tests/ports sets it, to wine, qemu or exfat.
UNDER_WINE = EMULATOR == "wine"
BINARY = BUILD / ("riskgate.exe" if UNDER_WINE else "riskgate")
STATIC = os.environ.get("RISKGATE_STATIC", "ON") == "ON"
SANITIZED = os.environ.get("RISKGATE_SANITIZE") == "ON"
SLOWED = SANITIZED or bool(EMULATOR)


def needs_shared(relative):
    """Skips a test whose outside data is absent."""
    return unittest.skipUnless((SHARED / relative).exists(), f"../shared/{relative} is absent")


def sampled(rows):
    """All rows of a long table, or every eighth under a sanitizer or an emulator, where a run costs ten times as much.

    The rows of one table pass through the same code, and the release build checks each of them.
    """
    return list(rows)[:: 8 if SLOWED else 1]


def as_sent(content):
    if not isinstance(content, str):
        return content
    return (wine.forward(content) if UNDER_WINE else content).encode()


def as_read_here(output):
    return wine.back(output.decode()) if UNDER_WINE else output.decode()


class GateTest(unittest.TestCase):
    """Gives each test an empty home folder with one project in it."""

    windows_program = BINARY

    def setUp(self):
        # A hook's helper outlives it by design, and may write here while the folder is being removed.
        scratch = tempfile.TemporaryDirectory(prefix="riskgate-", ignore_cleanup_errors=True)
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
        path.write_bytes(as_sent(content))
        return path

    def configure(self, text):
        self.write(self.config_file, text)

    def git(self, *args, cwd=None):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *args]
        env = self.env | {"GIT_CONFIG_SYSTEM": str(ROOT / "tests/e2e/fixtures/foreground.gitconfig")}
        done = subprocess.run(command, cwd=cwd or self.project, env=env, check=True, capture_output=True)
        if UNDER_WINE and args[0] in ("init", "worktree"):
            wine.adopt_repositories(self.home)
        return done.stdout.decode()

    def launching(self, *args, env=None):
        """The words and the variables that start the binary."""
        words, env = [str(arg) for arg in args], self.env | (env or {})
        if UNDER_WINE:
            return [*wine.command(self.windows_program), *map(wine.forward, words)], wine.environment(env)
        return [BINARY, *words], env

    def riskgate(self, *args, stdin="", env=None, **options):
        """Runs the binary in the project. Its output comes back as text."""
        command, env = self.launching(*args, env=env)
        done = subprocess.run(
            command,
            input=as_sent(stdin),
            env=env,
            capture_output=True,
            **{"cwd": self.project, "timeout": 600 if SLOWED else 120} | options,
        )
        done.stdout, done.stderr = as_read_here(done.stdout), as_read_here(done.stderr)
        return done

    def payload(self, call, tool="Bash", **fields):
        """A PreToolUse payload for a command, or for a tool's whole input."""
        return json.dumps(
            {
                "session_id": "session-1",
                "transcript_path": wine.native(self.home / ".claude/projects/project/session-1.jsonl"),
                "cwd": wine.native(self.project),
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
        return [json.loads(as_read_here(line)) for file in files for line in file.read_bytes().splitlines()]
