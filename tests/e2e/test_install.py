"""install, uninstall and mode."""

import json
import os
import re
import shutil
import unittest

from harness import BINARY, ROOT
from living import FORCE_PUSH, LivingTest

THEIRS = {"type": "command", "command": "~/bin/riskgate-notify.sh"}
BUSY = {
    "zebra": 1.50,
    "env": {"NAME": "é"},
    "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [THEIRS]}], "Stop": []},
    "alpha": [],
}
LAYOUTS = {
    "empty": "",
    "blank": "\n",
    "bare": "{}",
    "spaced": "{ \n\n}\n",
    "empty hooks": '{"hooks": {}}',
    "empty list": '{\n  "hooks": {\n    "PreToolUse": [ ]\n  }\n}\n',
    "other event": '{\n\t"hooks": {\n\t\t"Stop": []\n\t}\n}',
    "odd spelling": '{"n": 1.50, "big": 12345678901234567890, "s": "\\u00e9\\/", "h\\u006foks": {}}',
    "repeated key": '{"hooks": {"Stop": []}, "hooks": {}}',
    "compact": json.dumps(BUSY, separators=(",", ":")),
    "four spaces": json.dumps(BUSY, indent=4) + "\n",
    "windows": "\ufeff" + json.dumps(BUSY, indent=2, ensure_ascii=False).replace("\n", "\r\n") + "\r\n",
}
BROKEN = {
    '{\n  "a": 1,\n}': ":2:9: not valid JSON: remove this last comma",
    '{\n  // mine\n  "a": 1\n}': ":2:3: not valid JSON: expected a key in double quotes; JSON has no comments",
    '{"a": 1 "b": 2}': ":1:9: not valid JSON: expected a comma",
    '{"a": "C:\\Users"}': "backslash",
    "{“a”: 1}": "plain double quotes",
    '{"a": [1': "the file ends here",
    '\ufeff{"é": \ufeff1}': ":1:7: not valid JSON: expected a value",
    "{}{}": "expected the end",
    "[" * 5000: "nested more than",
    "[]": "must be an object",
    '{"hooks": []}': '"hooks" must be an object',
    '{"hooks": {"PreToolUse": {}}}': '"PreToolUse" must be a list',
    '{"hooks": {"PreToolUse": [{"hooks": [\n{"type": "command", "command": "x", "timeout": "5"}]}]}}': ':2: "timeout"',
    '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "x", "timeout": 0}]}]}}': "above 0",
    '{"permissions": {"allow": "Bash"}}': '"allow" must be a list',
    "{}".encode("utf-16"): "save it as UTF-8",
}


class InstallTest(LivingTest):
    def test_a_new_user_gets_from_shadow_to_an_ask(self):
        said = self.expect(0, "install")
        self.assertRegex(said, "~/.claude/settings.json.*shadow.*Nothing leaves.*riskgate replay.*mode controlled")
        self.assertEqual(
            self.handlers(), [{"type": "command", "command": str(self.link), "args": ["hook"], "timeout": 10}]
        )
        self.assertEqual(self.hook(self.payload(FORCE_PUSH)), {})
        self.expect(0, "mode", "controlled")
        self.assertEqual(self.hook(self.payload(FORCE_PUSH))["hookSpecificOutput"]["permissionDecision"], "ask")
        self.expect(0, "uninstall")
        self.assertFalse(self.settings.parent.exists())

    def test_the_matcher_takes_the_tools_that_are_judged_and_no_others(self):
        matcher = self.json_of("install")["entry"]["matcher"]
        judged = "Bash Monitor PowerShell Write Edit MultiEdit NotebookEdit Read Grep mcp__a__b"
        for tool in f"{judged} ExitWorktree WebFetch Artifact Projects SendUserFile".split():
            self.assertTrue(re.search(matcher, tool), tool)
        for tool in "TodoWrite BashOutput Glob WebSearch ReadMcpResourceTool".split():
            self.assertFalse(re.search(matcher, tool), tool)

    def test_every_layout_is_kept_and_given_back(self):
        for name, text in LAYOUTS.items():
            with self.subTest(name):
                self.write(self.settings, text)
                self.expect(0, "install")
                installed, inode = self.settings.read_bytes(), self.settings.stat().st_ino
                before, after = json.loads(text.encode().strip() or "{}"), json.loads(installed)
                self.assertEqual(after["hooks"]["PreToolUse"].pop()["hooks"][0]["args"], ["hook"])
                before.setdefault("hooks", {}).setdefault("PreToolUse", [])
                self.assertEqual(json.dumps(after), json.dumps(before))
                if name == "windows":
                    self.assertEqual(installed.count(b"\n"), installed.count(b"\r\n"))
                self.assertIn("nothing changed", self.expect(0, "install"))
                self.assertEqual((self.settings.read_bytes(), self.settings.stat().st_ino), (installed, inode))
                self.expect(0, "install", "--judge", "local")
                self.expect(0, "uninstall")
                self.assertEqual(self.settings.read_bytes(), text.encode())

    def test_the_entry_follows_the_indentation(self):
        self.write(self.settings, LAYOUTS["four spaces"])
        self.expect(0, "install")
        text = self.settings.read_text()
        self.assertEqual(text, json.dumps(json.loads(text), indent=4) + "\n")

    def test_after_other_changes_only_our_entry_goes(self):
        self.expect(0, "install")
        changed = json.loads(self.settings.read_text()) | {"model": "opus"}
        self.write(self.settings, json.dumps(changed))
        self.expect(0, "uninstall")
        self.assertEqual(self.settings.read_text(), '{"model": "opus"}')
        changed["hooks"]["PreToolUse"][0]["hooks"].append(THEIRS)
        self.write(self.settings, json.dumps(changed))
        self.expect(0, "uninstall")
        self.assertEqual(self.handlers(), [THEIRS])

    def test_old_and_broken_entries_of_ours_are_replaced(self):
        chained = {"type": "command", "command": "riskgate hook && notify"}
        ours = [
            {"type": "command", "command": "'/old place/riskgate' hook"},
            {"type": "command", "command": "/opt/riskgate-0.0", "args": ["hook"], "timeout": "5"},
        ]
        self.write(self.settings, json.dumps({"hooks": {"PreToolUse": [{"hooks": [*ours, chained]}]}}))
        self.assertIn("- /old place/riskgate hook", self.expect(0, "install"))
        self.assertEqual([handler["command"] for handler in self.handlers()], [chained["command"], str(self.link)])

    def test_permissions_and_the_symlink_stay(self):
        real = self.write(self.home / "dotfiles/claude.json", "{}\n")
        real.chmod(0o640)
        self.settings.parent.mkdir()
        self.settings.symlink_to(real)
        self.expect(0, "install")
        self.assertEqual((len(self.handlers(real)), real.stat().st_mode & 0o777), (1, 0o640))
        self.expect(0, "uninstall")
        self.assertEqual((self.settings.readlink(), real.read_text()), (real, "{}\n"))
        self.assertEqual(os.listdir(real.parent), [real.name])
        real.unlink()
        self.assertIn("link to a file that does not exist", self.expect(2, "install"))

    @unittest.skipIf(os.geteuid() == 0, "not applicable: root can write to any file")
    def test_a_read_only_file_is_refused(self):
        self.write(self.settings, "{}").chmod(0o444)
        self.assertIn("read-only", self.expect(2, "install"))

    def test_a_broken_file_is_refused_with_its_place_and_left_alone(self):
        for text, message in BROKEN.items():
            with self.subTest(message):
                before = self.write(self.settings, text).read_bytes()
                self.assertIn(message, self.expect(2, "install"))
                self.assertEqual(self.settings.read_bytes(), before)

    def test_a_dry_run_and_bad_flags_write_nothing(self):
        self.assertIn("Would register", self.expect(0, "install", "--dry-run"))
        self.assertIn("missing.json", self.expect(2, "install", "--spec", "missing.json"))
        self.assertIn("https", self.expect(2, "install", "--base-url", "http://models.example"))
        self.expect(2, "install", "--timeout-ms", "soon")
        self.assertEqual(sorted(os.listdir(self.home)), ["bin", "project"])
        self.expect(0, "install")
        self.assertIn("Would remove", self.expect(0, "uninstall", "--dry-run"))
        self.assertEqual(len(self.handlers()), 1)

    def test_a_dry_run_describes_the_entry_within_80_columns(self):
        shown = self.riskgate("install", "--project", "--dry-run").stdout
        self.assertRegex(shown, r"(?s)tools    Bash, Monitor, .* mcp__\.\*\n  timeout  10 s\n")
        self.assertLessEqual(max(map(len, shown.splitlines())), 80)

    def test_a_key_pasted_into_the_wrong_setting_is_not_echoed(self):
        key = "ghp_" + "Zq81MadeUp7Value" * 2 + "x9Kd"
        self.configure(f'judge = "{key}"\n')
        for args in (["install"], ["mode"], ["mode", "off"], ["trust"], ["trust", "--tool", "a"], ["check", "ls"]):
            done = self.riskgate(*args)
            self.assertIn("[SECRET]", done.stderr, args)
            self.assertNotIn(key, done.stdout + done.stderr, args)

    def test_a_project_gets_the_bare_name_and_a_portable_spec(self):
        self.git("init", "-q")
        spec = self.write("policy/gate.json", (ROOT / "config/specs/action-risk-gate.json").read_bytes())
        self.expect(0, "install", "--project", "--spec", "gate.json", "--mode", "controlled", cwd=spec.parent)
        [handler] = self.handlers(self.project_settings)
        self.assertEqual(handler["command"], "riskgate")
        self.assertEqual(
            handler["args"], ["hook", "--mode", "controlled", "--spec", "${CLAUDE_PROJECT_DIR}/policy/gate.json"]
        )
        self.assertFalse(self.settings.exists())
        self.expect(0, "doctor")
        self.assertIn("riskgate uninstall --project", self.expect(0, "uninstall"))
        self.assertIn("registered twice", self.expect(0, "install", "--spec", "policy/gate.json"))
        self.assertEqual(self.handlers()[0]["args"], ["hook", "--spec", str(spec)])

    def test_a_binary_that_is_not_on_path_is_registered_where_it_is(self):
        self.link.unlink()
        self.assertIn("not on PATH", self.expect(0, "install"))
        self.assertEqual(self.handlers()[0]["command"], str(BINARY))

    def test_it_says_when_calls_will_leave_the_machine(self):
        server = 'base_url = "https://models.example"\napi_key_env = "TYPESAFE_API_KEY"'
        self.configure(f"[model]\n{server}\ntimeout_ms = 30000\n")
        self.write(self.settings, '{"env": {"TYPESAFE_API_KEY": "made-up"}}')
        self.assertIn("are sent to https://models.example", self.expect(0, "install"))
        self.assertGreater(self.handlers()[0]["timeout"], 30)
        self.assertIn("Nothing leaves", self.expect(0, "install", "--judge", "local"))

    def test_uninstall_is_exact_without_its_receipt(self):
        self.write(self.settings, LAYOUTS["windows"])
        self.expect(0, "install")
        shutil.rmtree(self.state)
        self.expect(0, "uninstall")
        self.assertEqual(self.settings.read_bytes(), LAYOUTS["windows"].encode())


class ModeTest(LivingTest):
    def test_only_the_mode_changes(self):
        for before, after in {
            "": 'mode = "off"\n',
            "# Mine.\n\n# Slow.\n[model]\n": '# Mine.\n\nmode = "off"\n# Slow.\n[model]\n',
            "# Slow.\n[model]": 'mode = "off"\n# Slow.\n[model]',
            "# shadow\nmode  =  'shadow'  # shadow\n": "# shadow\nmode  =  'off'  # shadow\n",
            '\ufeffjudge = "local"\r\n': '\ufeffmode = "off"\r\njudge = "local"\r\n',
        }.items():
            with self.subTest(before):
                self.configure(before)
                self.assertEqual(self.riskgate("mode").stdout, "shadow\n")
                self.expect(0, "mode", "off")
                self.assertEqual(self.config_file.read_bytes().decode(), after)
                self.assertEqual(self.riskgate("mode").stdout, "off\n")

    def test_mistakes_change_nothing(self):
        self.assertIn('did you mean "controlled"', self.expect(2, "mode", "controled"))
        self.configure("judge = \n")
        self.assertIn("config.toml:1:", self.expect(2, "mode", "shadow"))
        self.assertEqual(self.config_file.read_text(), "judge = \n")

    def test_it_says_when_the_mode_will_have_no_effect(self):
        self.assertIn("not registered", self.expect(0, "mode", "controlled"))
        self.expect(0, "install", "--mode", "shadow", "--judge", "local")
        self.assertIn("overrides it Fix: riskgate install --judge local", self.expect(0, "mode", "controlled"))
        self.assertEqual(self.json_of("mode"), {"mode": "shadow", "configured": "controlled", "fixed": False})
