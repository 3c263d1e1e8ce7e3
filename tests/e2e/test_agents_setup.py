"""install, uninstall and doctor for the agents other than Claude Code."""

import hashlib
import json
import shutil
import subprocess

from dialects import AGENTS, OTHERS, AgentsTest, decision_in, in_words_of, payload_of
from harness import BINARY, ROOT
from living import FORCE_PUSH

USER_FILES = {
    "codex": ".codex/hooks.json",
    "gemini": ".gemini/settings.json",
    "copilot": ".copilot/hooks/riskgate.json",
    "opencode": ".config/opencode/plugins/riskgate.js",
}
OTHER_HOOK = '{"type": "command", "command": "lint"}'
EXISTING = {
    "codex": [f'{{\r\n\t"hooks": {{\r\n\t\t"PreToolUse": [{{"hooks": [{OTHER_HOOK}]}}]\r\n\t}}\r\n}}', "", "\ufeff{}"],
    "gemini": ['{\n  // mine\n  "ui": {"url": "http://a/*"} /* too */\n}\n', "{ // mine\n}", "// mine"],
    "copilot": [f'{{"version": 1, "hooks": {{"preToolUse": [{OTHER_HOOK}]}}}}\n'],
}


class SetupTest(AgentsTest):
    def file(self, agent):
        return self.home / USER_FILES[agent]

    def findings(self, *statuses):
        checks = self.json_of("doctor")["checks"]
        return [(c["agent"], c["subject"], c["message"]) for c in checks if c["status"] in statuses and c["agent"]]

    def assert_one_problem(self, agent, says):
        ((found, _, message),) = self.findings("problem")
        self.assertEqual(found, agent)
        self.assertIn(says, message)

    def review_in_codex(self, more=""):
        (group,) = json.loads(self.file("codex").read_text())["hooks"]["PreToolUse"]
        entry = group | {"event_name": "pre_tool_use", "hooks": [group["hooks"][0] | {"async": False}]}
        digest = hashlib.sha256(json.dumps(entry, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
        state = f'[hooks.state."{self.file("codex")}:pre_tool_use:0:0"]\ntrusted_hash = "sha256:{digest}"\n'
        self.write(self.home / ".codex/config.toml", state + more)


class Install(SetupTest):
    def test_a_new_file_is_made_once_and_removed_again(self):
        for agent in OTHERS:
            self.expect(0, "install", "--agent", agent, "--dry-run")
            self.assertFalse(self.file(agent).exists())
            self.assertIn("Left to you", self.expect(0, "install", "--agent", agent, "--mode", "controlled"))
            written = self.file(agent).read_bytes()
            self.assertFalse(self.json_of("install", "--agent", agent, "--mode", "controlled")["changed"])
            self.assertEqual(self.file(agent).read_bytes(), written)
            self.expect(0, "install", "--agent", agent)
            self.assertNotIn("controlled", self.file(agent).read_text())
            self.expect(0, "uninstall", "--agent", agent)
            self.assertFalse(self.file(agent).exists())
        self.assertFalse(self.settings.exists())

    def test_an_existing_file_comes_back_byte_for_byte(self):
        for agent, texts in EXISTING.items():
            for text in texts:
                path = self.write(self.file(agent), text)
                self.expect(0, "install", "--agent", agent)
                self.assertFalse(self.json_of("install", "--agent", agent)["changed"], text)
                for kept in ("// mine", "lint"):
                    self.assertEqual(kept in path.read_text(), kept in text)
                self.expect(0, "uninstall", "--agent", agent)
                self.assertEqual(path.read_bytes(), text.encode())

    def test_only_our_entry_goes_from_a_file_that_has_changed(self):
        for agent, texts in EXISTING.items():
            path = self.write(self.file(agent), texts[0])
            self.expect(0, "install", "--agent", agent)
            self.write(path, path.read_bytes() + b"\n")
            self.expect(0, "uninstall", "--agent", agent)
            self.assertEqual(path.read_bytes(), texts[0].encode() + b"\n")

    def test_a_file_that_is_broken_or_not_ours_is_left_alone(self):
        for agent, text, says in [
            ("codex", "{ // no\n}", "hooks.json:1:3"),
            ("gemini", '{\n"hooks": {"BeforeTool": {}}}', "settings.json:2"),
            ("copilot", "[]", "must be an object"),
            ("opencode", "export const Mine = 1;\n", "is not riskgate's plugin"),
        ]:
            path = self.write(self.file(agent), text)
            self.assertIn(says, self.expect(2, "install", "--agent", agent))
            self.riskgate("uninstall", "--agent", agent)
            self.assertEqual(path.read_text(), text)

    def test_the_line_for_a_shell_runs_from_any_folder_name(self):
        copy = self.home / "ann's $bin & co/riskgate"
        copy.parent.mkdir()
        shutil.copy(BINARY, copy)
        for agent in ("codex", "gemini"):
            install = ("install", "--agent", agent, "--mode", "controlled")
            line = self.json_of(*install, executable=copy)["entry"]["hooks"][0]["command"]
            self.assertFalse(self.json_of(*install, executable=copy)["changed"])
            payload = payload_of(agent, *in_words_of(agent, "Bash", {"command": FORCE_PUSH}), str(self.project))
            done = subprocess.run(
                line, shell=True, input=json.dumps(payload).encode(), env=self.env, capture_output=True
            )
            self.assertEqual(decision_in(agent, json.loads(done.stdout))[0], "deny")

    def test_a_projects_spec_is_found_from_a_folder_below(self):
        self.git("init", "-q")
        shutil.copy(ROOT / "config/specs/command-guard.yml", self.project / "ours.yml")
        entry = self.json_of("install", "--agent", "copilot", "--project", "--spec", "ours.yml")["entry"]
        self.assertEqual(entry["exec"], "riskgate")
        below = self.write("src/a.c", "").parent
        self.hook(
            json.dumps(payload_of("copilot", "bash", {"command": "ls"}, str(below))), *entry["args"][1:], cwd=below
        )
        self.assertEqual([self.log_records()[-1][key] for key in ("spec", "failure")], ["command_guard", None])

    def test_all_takes_each_agent_that_it_finds(self):
        self.env["PATH"] = str(self.link.parent)
        self.assertIn("found no agent", self.expect(2, "install", "--all"))
        self.write(self.link.parent / "codex", "#!/bin/sh\n").chmod(0o755)
        self.write(self.home / ".gemini/settings.json", "{ broken")
        self.write(self.home / ".copilot/config.json", "{}")
        self.assertIn("Not guarded: Codex, Gemini CLI, Copilot CLI", self.expect(0, "install"))
        self.assertIn("Gemini CLI: ", self.expect(2, "install", "--all"))
        self.assertEqual([agent for agent in OTHERS if self.file(agent).exists()], ["codex", "gemini", "copilot"])
        self.write(self.home / ".gemini/settings.json", "{}")
        self.assertEqual([one["agent"] for one in self.json_of("install", "--all") if one["changed"]], ["gemini"])
        self.assertEqual([one["agent"] for one in self.json_of("uninstall", "--all") if one["changed"]], [*AGENTS[:4]])
        self.expect(2, "install", "--all", "--agent", "codex")

    def test_an_agents_variable_moves_its_file(self):
        for agent, variable, name in [
            ("codex", "CODEX_HOME", "hooks.json"),
            ("gemini", "GEMINI_CLI_HOME", ".gemini/settings.json"),
            ("copilot", "COPILOT_HOME", "hooks/riskgate.json"),
            ("opencode", "XDG_CONFIG_HOME", "opencode/plugins/riskgate.js"),
        ]:
            self.expect(0, "install", "--agent", agent, env={variable: str(self.home / "moved")})
            self.assertIn(agent, (self.home / "moved" / name).read_text())


class Doctor(SetupTest):
    def test_each_registered_agent_is_proved_and_no_other_is_demanded(self):
        for agent in OTHERS:
            self.expect(0, "install", "--agent", agent)
        self.review_in_codex()
        self.assertEqual([agent for agent, subject, _ in self.findings("ok") if subject == "sample"], [*OTHERS])
        self.assertIn("The hook works", self.expect(0, "doctor"))
        self.assertNotIn("not registered", self.expect(0, "mode", "controlled"))

    def test_an_installed_agent_without_the_hook_is_mentioned(self):
        self.expect(0, "install", "--agent", "opencode")
        self.write(self.home / ".codex/auth.json", "{}")
        says = "Codex is installed, and is not guarded Fix: riskgate install --agent codex"
        self.assertIn(says, self.expect(0, "doctor"))

    def test_codex_must_have_reviewed_the_hook_as_it_is(self):
        self.expect(0, "install", "--agent", "codex")
        self.assert_one_problem("codex", "has not been reviewed")
        self.review_in_codex("enabled = false\n")
        self.assert_one_problem("codex", "is turned off")
        self.review_in_codex("[features]\nhooks = false\n")
        self.assert_one_problem("codex", "sets features.hooks")
        self.review_in_codex()
        self.assertEqual(self.findings("problem"), [])
        self.expect(0, "install", "--agent", "codex", "--mode", "controlled")
        self.assert_one_problem("codex", "has changed since its review")

    def test_gemini_must_trust_the_folder(self):
        self.expect(0, "install", "--agent", "gemini")
        for rules, warns in [
            ({}, True),
            ({self.home / "other": "TRUST_PARENT"}, False),
            ({self.home: "TRUST_FOLDER", self.project: "DO_NOT_TRUST"}, True),
        ]:
            self.write(self.home / ".gemini/trustedFolders.json", json.dumps({str(k): v for k, v in rules.items()}))
            self.assertEqual("not a trusted folder" in self.expect(0, "doctor"), warns, rules)

    def test_what_keeps_an_entry_from_working(self):
        for agent, old, new, says in [
            ("gemini", "10000", "10", "timeout"),
            ("gemini", "|write_file", "", "misses write_file"),
            ("gemini", " --agent gemini", "", "lacks --agent gemini"),
            ("gemini", "{", '{"hooksConfig": {"disabled": ["riskgate"]},', "hooksConfig.disabled"),
            ("gemini", "{", '{"hooksConfig": {"enabled": false},', "hooksConfig.enabled"),
            ("copilot", "{", '{"disableAllHooks": true,', "disableAllHooks"),
            ("copilot", '"type"', '"matcher": "bash", "type"', "misses powershell"),
            ("opencode", "throw new", "void new", "has been edited"),
        ]:
            self.expect(0, "install", "--agent", agent)
            self.write(self.file(agent), self.file(agent).read_text().replace(old, new, 1))
            self.assertIn(says, " ".join(message for _, _, message in self.findings("problem")))
            self.file(agent).unlink()

    def test_a_further_agents_own_mode_is_seen(self):
        self.expect(0, "install", "--agent", "gemini")
        self.expect(0, "install", "--agent", "copilot", "--mode", "off")
        self.assertIn(
            "Copilot CLI: off, so no call is checked Fix: riskgate install --agent copilot", self.expect(0, "doctor")
        )
        self.assertIn("--mode off in ~/.copilot", self.expect(0, "mode", "controlled"))
