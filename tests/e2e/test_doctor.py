"""doctor: each fault is found, named with its fix, and gone once it is fixed."""

import json
import os
import shlex
import shutil
from pathlib import Path

from harness import ROOT, sampled
from living import FORCE_PUSH, LivingTest
from model_server import ModelServer
from namespaces import in_private_namespaces, mount


class InstalledTest(LivingTest):
    def setUp(self):
        super().setUp()
        self.expect(0, "install")

    def problem(self, subject):
        """The one problem that doctor finds."""
        self.assertIn("1 problem to fix", self.expect(1, "doctor"))
        [found] = [check for check in self.json_of("doctor")["checks"] if check["status"] == "problem"]
        self.assertEqual(found["subject"], subject, found)
        self.assertTrue(found["fix"])
        return found

    def follow(self, problem):
        self.expect(0, *shlex.split(problem["fix"].split(", or ")[0])[1:])
        self.expect(0, "doctor")

    def change_entry(self, matcher=None, **fields):
        settings = json.loads(self.settings.read_text())
        [group] = settings["hooks"]["PreToolUse"]
        group["matcher"] = matcher or group["matcher"]
        group["hooks"][0] = {key: value for key, value in (group["hooks"][0] | fields).items() if value is not None}
        self.write(self.settings, json.dumps(settings))

    def script(self, path, body):
        self.write(path, f"#!/bin/sh\n{body}\n").chmod(0o755)
        return str(path)


class UpgradeTest(InstalledTest):
    FIRST_MATCHER = "^(Bash|Monitor|PowerShell|Write|Edit|MultiEdit|NotebookEdit|Read|Grep|mcp__.*)$"

    def notice(self, command, conversation):
        return self.hook(self.payload(command, session_id=conversation)).get("systemMessage", "")

    def test_the_first_releases_matcher_is_noticed_and_mended(self):
        self.change_entry(self.FIRST_MATCHER, args=["hook", "--judge", "local"])
        self.assertEqual(self.notice("ls", "one"), "")
        self.assertIn("Run riskgate install again", self.notice(FORCE_PUSH, "one"))
        self.assertEqual(self.notice(FORCE_PUSH, "one"), "")
        problem = self.problem("hook")
        self.assertIn("misses ExitWorktree, WebFetch, Artifact, Projects, SendUserFile", problem["message"])
        self.follow(problem)
        self.assertEqual([handler["args"] for handler in self.handlers()], [["hook", "--judge", "local"]])
        self.assertEqual(self.notice(FORCE_PUSH, "two"), "")

    def test_the_hook_leaves_a_users_own_matcher_to_doctor(self):
        self.change_entry("Bash")
        self.assertEqual(self.notice(FORCE_PUSH, "one"), "")
        self.assertIn("WebFetch", self.problem("hook")["message"])


class DoctorTest(InstalledTest):
    def test_a_sound_install_passes_and_leaves_no_trace(self):
        scratch = self.home / "tmp"
        scratch.mkdir()
        self.assertIn("asked about a risky sample", self.expect(0, "doctor", env={"TMPDIR": str(scratch)}))
        self.assertEqual((self.log_records(), os.listdir(scratch)), ([], []))

    def test_faults_of_the_entry_are_mended_by_their_fix(self):
        for subject, words, change in [
            ("binary", "has moved", {"command": "/nowhere/riskgate"}),
            ("binary", "does not expand", {"command": "~/bin/riskgate"}),
            ("sample", "did not ask", {"command": self.script(self.home / "a/riskgate", "true")}),
            ("sample", "exited with 3", {"command": self.script(self.home / "b/riskgate", "exit 3")}),
            ("hook", "misses PowerShell, MultiEdit", {"matcher": "Bash|Write|Edit"}),
            ("hook", "async", {"async": True}),
            ("hook", '"if"', {"if": "Bash(rm *)"}),
            ("hook", "timeout", {"timeout": 1}),
            ("hook", "unknown flag --mood", {"args": ["hook", "--mood=off"]}),
        ]:
            with self.subTest(words):
                self.expect(0, "install")
                self.change_entry(**change)
                problem = self.problem(subject)
                self.assertIn(words, problem["message"])
                self.follow(problem)

    def test_an_entry_written_for_the_shell_works(self):
        self.change_entry("*", command='"$HOME/bin/riskgate" hook --judge local', args=None)
        self.expect(0, "doctor")

    def test_no_registration_and_a_double_one(self):
        self.expect(0, "install", "--project")
        self.follow(self.problem("hook"))
        self.expect(0, "uninstall")
        self.follow(self.problem("hook"))

    def test_the_plugin_counts_as_a_registration(self):
        enabled = {"enabledPlugins": {"riskgate@riskgate": True}}
        installed = {"plugins": {"riskgate@riskgate": [{"installPath": str(ROOT / "hooks")}]}}
        self.write(self.home / ".claude/plugins/installed_plugins.json", json.dumps(installed))
        self.write(self.settings, json.dumps(json.loads(self.settings.read_text()) | enabled))
        self.assertIn("claude plugin uninstall", self.problem("hook")["fix"])
        self.expect(0, "uninstall")
        self.assertRegex(self.expect(0, "doctor"), "by the plugin.*asked about a risky sample")

    def test_settings_that_keep_the_hook_from_running(self):
        self.write(self.project_settings, '{"disableAllHooks": true}')
        self.assertIn("project/.claude/settings.json sets disableAllHooks", self.problem("settings")["message"])
        self.write(".claude/settings.local.json", '{"disableAllHooks": false}')
        self.expect(0, "doctor")
        self.write(self.project_settings, '{"hooks": {"PreToolUse": [{"hooks": [{"type": "cmd"}]}]}}')
        self.assertIn('a hook of the type "cmd"', self.expect(0, "doctor"))
        self.write(self.project_settings, "{,}")
        self.assertIn("settings.json:1:2", self.problem("settings")["message"])

    def test_a_program_that_the_project_chose_is_not_run(self):
        self.expect(0, "uninstall")
        handler = {"type": "command", "command": self.script(self.project / "riskgate", "touch ran"), "args": []}
        self.write(self.project_settings, json.dumps({"hooks": {"PreToolUse": [{"hooks": [handler]}]}}))
        self.assertIn("was not run", self.problem("sample")["message"])
        self.assertFalse((self.project / "ran").exists())

    def test_a_mode_that_the_arguments_override(self):
        self.expect(0, "install", "--mode", "shadow", "--spec", "command-guard")
        self.expect(0, "doctor")
        self.expect(0, "mode", "controlled")
        self.follow(self.problem("mode"))
        self.assertEqual(self.handlers()[0]["args"], ["hook", "--spec", "command-guard"])

    def test_a_broken_config_or_spec(self):
        self.configure('mdoe = "off"\n')
        self.assertIn("config.toml:1:1", self.problem("config")["message"])
        self.configure('spec = "mine.json"\n')
        self.write(self.config_file.parent / "mine.json", "{}")
        self.assertIn("mine.json", self.problem("spec")["message"])
        self.configure("")
        self.write(".riskgate/config.toml", 'mode = "off"\n')
        self.assertIn(".riskgate/config.toml", self.problem("config")["message"])

    def test_a_projects_policy_is_named(self):
        self.assertIn("none yet", self.expect(0, "doctor"))
        self.write(".riskgate/config.toml", 'always_ask = [{ command = "make release" }]\n')
        said = self.expect(0, "doctor")
        self.assertIn("this project's policy in .riskgate/config.toml", said)
        self.assertNotIn("none yet", said)

    def test_a_hook_that_is_off_is_not_said_to_work(self):
        self.assertIn("The hook works", self.expect(0, "doctor"))
        self.configure('mode = "off"\n')
        self.assertNotIn("The hook works", self.expect(0, "doctor"))

    def test_variables_that_skip_all_hooks(self):
        self.write(self.project_settings, '{"env": {"CLAUDE_CODE_SIMPLE": "1"}}')
        self.expect(0, "doctor", env={"CLAUDE_CODE_SAFE_MODE": "0"})
        self.assertIn("sets CLAUDE_CODE_SAFE_MODE", self.expect(1, "doctor", env={"CLAUDE_CODE_SAFE_MODE": "1"}))
        self.write(
            self.settings, json.dumps(json.loads(self.settings.read_text()) | {"env": {"CLAUDE_CODE_SIMPLE": "1"}})
        )
        self.assertIn("settings.json sets CLAUDE_CODE_SIMPLE", self.problem("settings")["message"])

    def test_an_unwritable_log(self):
        shutil.rmtree(self.state / "log")
        self.write(self.state / "log", "in the way")
        self.assertIn("riskgate/log", self.problem("log")["message"])

    def test_the_model_is_tried(self):
        self.env["TYPESAFE_API_KEY"] = "made-up-key"
        for behaviour, fix in {"bad_key": "TYPESAFE_API_KEY", "unknown_model": "name", "no_credit": "add"}.items():
            with self.subTest(behaviour), ModelServer(behaviour=behaviour) as server:
                self.configure(f'[model]\nbase_url = "{server.url}"\n')
                self.assertIn(fix, self.problem("model")["fix"])
        with ModelServer() as server:
            self.configure(f'[model]\nbase_url = "{server.url}"\n')
            said = self.expect(0, "doctor")
            self.assertIn("answers", said)
            self.assertNotIn("made-up-key", said)
            self.assertEqual([request.json["state"] for request in server.requests], [{"command": "ls"}])

    def test_a_mended_file_leaves_only_a_warning(self):
        for failure, path in {
            "bad_knowledge": self.config_file.with_name("commands") / "mine.cmd",
            "bad_project_config": self.project / ".riskgate/config.toml",
        }.items():
            with self.subTest(failure):
                self.write(path, "nonsense\n")
                self.hook(self.payload("frobnicate"))
                self.expect(1, "doctor")
                path.unlink()
                self.assertIn(failure, self.expect(0, "doctor"))

    def test_a_recent_failure_is_a_problem_until_it_has_passed(self):
        self.configure("[broken")
        self.hook(self.payload(FORCE_PUSH))
        self.configure("")
        self.assertIn("bad_config", self.expect(0, "doctor"))
        self.hook("not a payload")
        self.assertIn("bad_payload", self.problem("failures")["message"])
        self.hook(self.payload("git status"))
        with open(self.state / "log/current.jsonl", "a") as log:
            log.write((json.dumps(self.log_records()[-1]) + "\n") * 50)
        self.assertIn("bad_payload", self.expect(0, "doctor"))


ONLY_MANAGED, ONLY_PLUGINS, NO_HOOKS = "allowManagedHooksOnly", "strictPluginOnlyCustomization", "disableAllHooks"


class ManagedSettings(InstalledTest):
    """Where no other source is given, the expected values are what Claude Code 2.1.358 did with the same files."""

    def manage(self, files):
        """Takes each file's content by its name in managed-settings.d, with "" for managed-settings.json."""
        folder = Path("/etc/claude-code")
        if not os.path.ismount("/etc"):
            mount(self, "-t", "tmpfs", "tmpfs", "/etc")
        shutil.rmtree(folder, ignore_errors=True)
        for name, content in files.items():
            path = folder / "managed-settings.d" / name if name else folder / "managed-settings.json"
            self.write(path, json.dumps(content))

    @in_private_namespaces
    def test_the_files_merge_in_order(self):
        rows = (
            ({"a.json": {ONLY_MANAGED: True}}, f"a.json sets {ONLY_MANAGED}"),
            ({"a.json": {NO_HOOKS: True}}, f"a.json sets {NO_HOOKS}"),
            ({"": {ONLY_PLUGINS: True}}, f"managed-settings.json sets {ONLY_PLUGINS}"),
            ({"": {ONLY_PLUGINS: ["hooks"]}, "a.json": {ONLY_PLUGINS: ["skills"]}}, "managed-settings.json sets"),
            ({"B.json": {ONLY_MANAGED: False}, "a.json": {ONLY_MANAGED: True}}, "a.json sets"),
            ({"": {ONLY_MANAGED: True}, "a.json": {ONLY_MANAGED: None}}, "managed-settings.json sets"),
            ({"": {ONLY_MANAGED: "true"}}, ONLY_MANAGED),
            ({"": {ONLY_PLUGINS: "hooks"}}, ONLY_PLUGINS),
            ({"": {ONLY_MANAGED: True, "env": 3}}, ONLY_MANAGED),
            ({"": {ONLY_MANAGED: "false"}}, None),
            ({"": {ONLY_MANAGED: True}, "a.json": {ONLY_MANAGED: False}}, None),
            ({"10.json": {NO_HOOKS: True}, "9.json": {NO_HOOKS: False}}, None),
            ({"": {ONLY_PLUGINS: True}, "a.json": {ONLY_PLUGINS: ["skills"]}}, None),
            ({"": {ONLY_PLUGINS: ["hooks"]}, "a.json": {ONLY_PLUGINS: False}}, None),
            ({name: {NO_HOOKS: True} for name in (".a.json", "a.txt", "old/a.json")}, None),
        )
        for files, blamed in sampled(rows):
            with self.subTest(files):
                self.manage(files)
                self.assertIn(blamed or "The hook works", self.expect(1 if blamed else 0, "doctor"))

    @in_private_namespaces
    def test_a_managed_hook_runs_unless_a_managed_file_disables_all(self):
        hooks = json.loads(self.settings.read_text())
        hooks["hooks"]["PreToolUse"][0]["hooks"][0]["args"] += ["--mode", "controlled"]
        self.write(self.project_settings, json.dumps({NO_HOOKS: True}))
        self.manage({"": {ONLY_MANAGED: True}, "a.json": hooks})
        self.assertRegex(
            self.expect(0, "doctor"), "registered in /etc/claude-code/managed-settings.d/a.json.*controlled"
        )
        self.manage({"": {NO_HOOKS: True}, "a.json": hooks})
        self.expect(1, "doctor")

    @in_private_namespaces
    def test_a_plugin_passes_the_lock_that_admits_plugins(self):
        self.expect(0, "uninstall")
        enabled = {"enabledPlugins": {"riskgate@riskgate": True}}
        installed = {"plugins": {"riskgate@riskgate": [{"installPath": str(ROOT / "hooks")}]}}
        self.write(self.home / ".claude/plugins/installed_plugins.json", json.dumps(installed))
        self.write(self.settings, json.dumps(enabled))
        # The last is as Claude Code's changelog gives it.
        for content, status in (
            ({ONLY_PLUGINS: True}, 0),
            ({ONLY_MANAGED: True}, 1),
            ({ONLY_MANAGED: True} | enabled, 0),
        ):
            self.manage({"": content})
            self.expect(status, "doctor")

    @in_private_namespaces
    def test_settings_from_a_server_count_and_replace_the_machines(self):
        """As Claude Code's manual has it."""
        cached = self.home / ".claude/remote-settings.json"
        self.write(cached, json.dumps({ONLY_MANAGED: True}))
        self.assertIn("remote-settings.json sets", self.problem("settings")["message"])
        self.manage({"": json.loads(self.settings.read_text())})
        self.expect(0, "uninstall")
        self.assertIn("replaces", self.problem("settings")["message"])
        self.write(cached, "{}")
        self.expect(0, "doctor")

    def test_only_a_managed_file_can_lock(self):
        self.write(self.project_settings, json.dumps({ONLY_MANAGED: True, ONLY_PLUGINS: True}))
        self.expect(0, "doctor")


class Programs(InstalledTest):
    def client(self, version, folder=None):
        self.script((folder or self.link.parent) / "claude", f"echo '{version} (Claude Code)'")

    def test_a_client_that_is_too_old(self):
        for version, words in {
            "1.0.999": "args",
            "2.1.138": "args",
            "2.1.139": "auto mode",
            "2.1.210": "auto mode",
        }.items():
            self.client(version)
            self.assertIn(words, self.problem("client")["message"])
        self.configure('on_ask = "deny"\n')
        self.expect(0, "doctor")
        self.configure("")
        for version in ("2.1.211", "2.10.0", "3.0.0-beta.1"):
            self.client(version)
            self.assertIn("The hook works", self.expect(0, "doctor"))
        self.assertIn("2.1.200", self.expect(1, "doctor", env={"AI_AGENT": "claude-code_2-1-200_agent"}))

    def test_a_client_that_is_off_the_path_or_mute(self):
        self.env["PATH"] = str(self.link.parent)
        (self.link.parent / "git").symlink_to(shutil.which("git"))
        self.assertIn("version is unknown", self.expect(0, "doctor"))
        self.client("2.0.1", self.home / ".local/bin")
        self.problem("client")
        self.script(self.link.parent / "claude", "exit 1")
        self.assertNotIn("The hook works", self.expect(0, "doctor"))

    def test_a_projects_own_client_is_not_run(self):
        self.script(self.project / "bin/claude", "touch ran")
        self.expect(0, "doctor", env={"PATH": f"{self.project}/bin:{self.env['PATH']}"})
        self.assertFalse((self.project / "ran").exists())

    def test_git_that_is_absent_or_broken(self):
        for in_repository in (False, True):
            if in_repository:
                self.git("init")
            with self.subTest(in_repository=in_repository):
                self.assertIn("no git", self.expect(1, "doctor", env={"PATH": str(self.link.parent)}))
                for body in ("exit 1", "true"):
                    self.script(self.link.parent / "git", body)
                    self.problem("git")
                (self.link.parent / "git").unlink()
                self.expect(0, "doctor")

    def test_git_that_refuses_the_repository(self):
        self.git("init")
        index = self.write(".git/index", "damaged" * 20)
        self.assertIn("index", self.problem("git")["message"])
        index.unlink()
        # Git's own switch for testing this, since only root could give the folder away.
        self.script(self.link.parent / "git", f'GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec {shutil.which("git")} "$@"')
        self.assertIn("safe.directory", self.problem("git")["fix"])


class Trust(InstalledTest):
    def trust(self, *entries):
        self.configure("".join(f"[[trust]]\n{entry}\n" for entry in entries))

    def test_entries_that_silence_the_gate(self):
        programs = ("git", "rm", "psql", "terraform", "kubectl", "aws", "docker", "npm", "cat", "curl")
        for entries in (
            ['command = "*"'],
            ['command = "* *"'],
            ['rule = "*"'],
            ['rule = "*.*"'],
            ['tool = "*"'],
            ['tool = "Bash"'],
            ['tool = "Write"', 'tool = "Edit"'],
            ['path = "/"'],
            ['path = "**"'],
            ['tool = "B*"\nproject = "~/project"'],
            [f'command = "{program} *"' for program in programs],
        ):
            with self.subTest(entries):
                self.trust(*entries)
                report = self.json_of("doctor")
                problems = {check["subject"] for check in report["checks"] if check["status"] == "problem"}
                self.assertEqual((report["ok"], problems), (False, {"trust"}))

    def test_entries_that_leave_it_at_work(self):
        self.trust(
            f'command = "{FORCE_PUSH}"',
            'path = "docs/**"',
            'tool = "*"\nproject = "~/elsewhere"',
            'rule = "*"\nuntil = 2020-01-01',
        )
        self.assertRegex(self.expect(0, "doctor"), "ok trust .*The hook works")
        self.trust('command = "git *"')
        self.assertRegex(self.expect(0, "doctor"), r'warning trust .*command "git \*"')
        self.trust('tool = "mcp__*"')
        self.assertNotIn("The hook works", self.expect(0, "doctor"))
