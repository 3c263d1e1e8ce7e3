"""hooks/: the plugin, its launcher, and the entry for registering by hand."""

import json
import os
import subprocess
import unittest
from pathlib import Path

from harness import ROOT
from living import FORCE_PUSH, LivingTest

HOOKS = ROOT / "hooks"
CLIENT = os.environ.get("RISKGATE_CLAUDE")
INSTALLED = any(Path(folder, "riskgate").exists() for folder in ("/opt/homebrew/bin", "/usr/local/bin", "/usr/bin"))


class PluginTest(LivingTest):
    def launch(self, cwd=None, **env):
        command = [HOOKS / "launch", "hook", "--mode", "controlled"]
        payload = self.payload(FORCE_PUSH).encode()
        done = subprocess.run(command, input=payload, env=self.env | env, cwd=cwd or self.project, capture_output=True)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return json.loads(done.stdout or "{}")

    def test_the_files_agree_with_the_program(self):
        entry = self.json_of("install", "--project", "--dry-run")["entry"]
        self.assertEqual(json.loads((HOOKS / "settings-entry.json").read_text()), {"hooks": {"PreToolUse": [entry]}})
        entry["hooks"][0]["command"] = "${CLAUDE_PLUGIN_ROOT}/launch"
        self.assertEqual(json.loads((HOOKS / "plugin-hooks.json").read_text()), {"hooks": {"PreToolUse": [entry]}})
        version = json.loads((HOOKS / ".claude-plugin/plugin.json").read_text())["version"]
        self.assertEqual(self.riskgate("--version").stdout, f"riskgate {version}\n")

    def test_the_launcher_finds_the_binary_on_path_or_in_the_home_folder(self):
        self.assertEqual(self.launch()["hookSpecificOutput"]["permissionDecision"], "ask")
        (self.home / ".local").mkdir(exist_ok=True)
        self.link.parent.rename(self.home / ".local/bin")
        self.assertEqual(self.launch()["hookSpecificOutput"]["permissionDecision"], "ask")

    def test_the_launcher_never_runs_the_projects_binary(self):
        self.git("init", "-q")
        planted = self.write("tools/bin/riskgate", "#!/bin/sh\n")
        planted.chmod(0o755)
        (self.home / "link").symlink_to(planted.parent)
        inside = self.write("src/a.c", "").parent
        for folder in (planted.parent, self.home / "link", "/proc/self/cwd/../tools/bin", "../tools/bin"):
            path = f"{folder}:{self.env['PATH']}"
            self.assertIn("hookSpecificOutput", self.launch(inside, PATH=path, CLAUDE_PROJECT_DIR=str(inside)), folder)

    def test_a_conversation_may_start_where_the_binary_is(self):
        self.git("init", "-q", cwd=self.home)
        self.link.parent.rename(self.home / "tools")
        for start in (self.home, self.project):
            found = self.launch(start, PATH=f"{self.home}/tools", CLAUDE_PROJECT_DIR=str(start))
            self.assertIn("hookSpecificOutput", found, start)
        (self.home / "tools").rename(self.home / ".local/bin")
        for start in (self.home, self.home / ".local", self.home / ".local/bin"):
            self.assertIn("hookSpecificOutput", self.launch(start, CLAUDE_PROJECT_DIR=str(start)), start)

    @unittest.skipIf(INSTALLED, "not applicable: riskgate is installed on this machine")
    def test_a_missing_binary_is_reported_once_a_conversation(self):
        self.link.rename(self.project / "riskgate")
        env = {"PATH": ":.:/usr/bin:/bin", "CLAUDE_PLUGIN_DATA": str(self.home)}
        self.assertIn("put the binary on PATH", self.launch(**env, CLAUDE_CODE_SESSION_ID="a")["systemMessage"])
        self.assertEqual(self.launch(**env, CLAUDE_CODE_SESSION_ID="a"), {})
        self.assertIn("systemMessage", self.launch(**env, CLAUDE_CODE_SESSION_ID="b"))

    @unittest.skipUnless(CLIENT, "RISKGATE_CLAUDE does not name the Claude Code client")
    def test_the_client_validates_and_installs_it(self):
        offline = ["unshare", "--net"] + (["--map-root-user"] if os.geteuid() else [])
        for words in (
            ["validate", "--strict", HOOKS],
            ["validate", "--strict", HOOKS / ".claude-plugin/plugin.json"],
            ["marketplace", "add", HOOKS],
            ["install", "riskgate@riskgate"],
        ):
            command = [*offline, CLIENT, "plugin", *words]
            done = subprocess.run(command, env=self.env, cwd=self.project, capture_output=True, timeout=300)
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertRegex(self.expect(0, "doctor"), "by the plugin.*asked about a risky sample")
