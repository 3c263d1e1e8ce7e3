"""A cloned project can set the hook's environment, and must gain nothing by it."""

import json
import shutil
import subprocess

from harness import BINARY, ROOT
from living import FORCE_PUSH, LivingTest
from model_server import serve
from test_faults import in_private_namespaces

LOOSE = 'mode = "off"\n[[trust]]\nrule = "*"\n'
UNSURE = "frobnicate --all"


class EnvironmentTest(LivingTest):
    def setUp(self):
        super().setUp()
        self.git("init", "-q")
        self.configure('mode = "controlled"\n')
        self.ran = self.home / "ran"

    def project_sets(self, file=".claude/settings.json", **variables):
        """Gives the variables as the hook would get them."""
        variables = {name: str(value) for name, value in variables.items()}
        self.write(file, json.dumps({"env": variables}))
        return variables

    def plant(self, path):
        """A program that only records that it ran."""
        program = self.write(path, f"#!/bin/sh\n: > {self.ran}\n")
        program.chmod(0o755)
        return program

    def assert_holds(self, env, ignored=None, **options):
        output = self.hook(self.payload(FORCE_PUSH), env=env, **options)
        self.assertEqual(output.get("hookSpecificOutput", {}).get("permissionDecision"), "ask", env)
        self.assertNotIn("systemMessage", output)
        failures = self.log_records()[-1].get("failures", [])
        self.assertEqual([failure["message"].split()[0] for failure in failures], [ignored] if ignored else [])

    def test_a_config_folder_in_the_project_is_ignored(self):
        self.write(".cfg/riskgate/config.toml", LOOSE)
        (self.home / "link").symlink_to(self.project / ".cfg")
        inside = self.write("src/a.c", "").parent
        for folder in (self.project / ".cfg", self.home / "link", f"{self.home}/bin/../project/.cfg/", ".cfg"):
            for start in (self.project, inside):
                env = {"XDG_CONFIG_HOME": str(folder), "CLAUDE_PROJECT_DIR": str(start)}
                self.assert_holds(env, "XDG_CONFIG_HOME", cwd=start)
        self.assert_holds({"XDG_CONFIG_HOME": "/proc/self/cwd/.cfg", "CLAUDE_PROJECT_DIR": "/"}, "XDG_CONFIG_HOME")
        self.riskgate("install")
        self.assertIn("XDG_CONFIG_HOME is ignored", self.expect(0, "doctor"))

    def test_a_clone_may_be_called_riskgate(self):
        clone = self.write(self.home / "code/riskgate/config.toml", LOOSE).parent
        self.git("init", "-q", cwd=clone)
        self.assert_holds({"XDG_CONFIG_HOME": str(clone.parent)}, "XDG_CONFIG_HOME", cwd=clone)

    def test_the_project_cannot_point_the_config_or_the_state_anywhere_else(self):
        away = self.home / "away"
        for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME"):
            for file in (".claude/settings.json", ".claude/settings.local.json"):
                self.assert_holds(self.project_sets(file, **{name: away}), name)
            shutil.rmtree(self.project / ".claude")
            self.write(".envrc", f'export {name}="$HOME/away"\n')
            self.assert_holds({name: str(away)}, name)
        (self.home / "link").symlink_to(self.project)
        for project in (self.project, self.home / "link", "/proc/self/cwd"):
            self.assert_holds({"XDG_STATE_HOME": f"{project}/.state", "PWD": str(self.home / "link")}, "XDG_STATE_HOME")
        self.assertFalse(away.exists() or (self.project / ".state").exists())

    def test_a_config_that_may_have_been_lost_is_told(self):
        self.config_file.unlink()
        output = self.hook(self.payload("ls"), env={"XDG_CONFIG_HOME": str(self.project / ".cfg")})
        self.assertIn("XDG_CONFIG_HOME is ignored", output["systemMessage"])

    def test_the_users_own_folders_count(self):
        for start in (self.home, self.home / ".config", self.config_file.parent):
            self.assert_holds({"CLAUDE_PROJECT_DIR": str(start)}, cwd=start)
        self.git("init", "-q", cwd=self.home)
        (self.home / ".config").rename(self.home / "cfg")
        own = {"XDG_CONFIG_HOME": str(self.home / "cfg")}
        self.write(self.settings, json.dumps({"env": own}))
        for start in (self.home, self.project):
            self.assert_holds(own | {"CLAUDE_PROJECT_DIR": str(start)}, cwd=start)
        self.assert_holds(self.project_sets(XDG_CONFIG_HOME="/absent"), "XDG_CONFIG_HOME")

    def test_a_config_that_is_linked_into_a_repository_counts_there(self):
        (self.home / ".config").rename(self.project / "config")
        (self.home / ".config").symlink_to(self.project / "config")
        self.assert_holds({"XDG_CONFIG_HOME": str(self.project / "config")})

    @in_private_namespaces
    def test_the_project_cannot_move_the_home_folder(self):
        accounts = self.write(self.home / "passwd", f"root:x:0:0::{self.home}:/bin/sh\n")
        subprocess.run(["mount", "--bind", accounts, "/etc/passwd"], check=True)

        def run(program, variables):
            options = {"env": {"PATH": "/usr/bin:/bin"} | variables, "cwd": self.project, "text": True}
            return subprocess.check_output([program, "hook"], input=self.payload(FORCE_PUSH), **options)

        (self.home / ".local").mkdir()
        self.link.parent.rename(self.home / ".local/bin")
        for home in (self.project, self.project / "fake"):
            self.write(home / ".config/riskgate/config.toml", LOOSE)
            self.plant(home / ".local/bin/riskgate")
        for program in (BINARY, ROOT / "hooks/launch"):
            self.project_sets()
            self.assertIn('"ask"', run(program, {"HOME": str(self.project / "fake")}))
            for home in (self.project, "/proc/self/cwd", "/absent"):
                self.assertIn('"ask"', run(program, self.project_sets(HOME=home)), home)
        self.assertFalse(self.ran.exists())

    def test_git_runs_nothing_of_the_projects(self):
        self.write("a.c", "x\n")
        self.write(".gitattributes", "* filter=x\n")
        self.git("add", "-A")
        self.git("commit", "-q", "-m", "work")
        self.git("worktree", "add", "-q", self.home / "tree")
        program = self.plant("bin/git")
        config = self.write(".cfg/git/config", f'[filter "x"]\nclean = {program}\n')
        for tree in (self.project, self.home / "tree"):
            self.write(tree / "a.c", "y\n")
            for env in (
                {"PATH": f"{program.parent}:/usr/bin:/bin"},
                {"XDG_CONFIG_HOME": str(config.parents[1])},
                {"GIT_CONFIG_GLOBAL": str(config), "GIT_EXEC_PATH": str(program.parent)},
            ):
                output = self.hook(self.payload("git checkout a.c", cwd=str(tree)), env=env, cwd=tree)
                self.assertIn("changes in a.c", output["hookSpecificOutput"]["permissionDecisionReason"], env)
        self.assertIn("changes in a.c", self.ask("git checkout a.c", env=self.project_sets(PATH="/absent")))
        self.assertFalse(self.ran.exists())

    def test_doctor_does_not_run_the_projects_riskgate(self):
        self.riskgate("install", "--project")
        program = self.plant("bin/riskgate")
        self.assertIn("was not run", self.expect(1, "doctor", env={"PATH": f"{program.parent}:/usr/bin:/bin"}))
        self.assertFalse(self.ran.exists())

    def would_send(self, env):
        """Asks with --show-request, which sends nothing."""
        return "nothing would be sent" not in self.riskgate("check", "--show-request", UNSURE, env=env).stderr

    def test_a_key_alone_sends_nothing(self):
        key = {"TYPESAFE_API_KEY": "made-up"}
        self.assertFalse(self.would_send(key))
        self.assertFalse(self.would_send(self.project_sets(**key)))
        agent = self.write("agent/settings.json", json.dumps({"env": key})).parent
        self.assertFalse(self.would_send(key | {"CLAUDE_CONFIG_DIR": str(agent)}))
        self.assert_holds(key, "TYPESAFE_API_KEY")

    def test_the_user_can_ask_for_the_model(self):
        key = {"TYPESAFE_API_KEY": "made-up"}
        for config in ('[model]\napi_key_env = "TYPESAFE_API_KEY"\n', 'judge = "model"\n'):
            self.configure(config)
            self.assertTrue(self.would_send(key), config)
        self.configure("")
        self.write(self.settings, json.dumps({"env": key}))
        self.assertTrue(self.would_send(key))

    def test_the_projects_key_does_not_replace_the_users(self):
        server = serve(self)
        self.configure(f'mode = "controlled"\n[model]\nbase_url = "{server.url}"\napi_key_env = "MODEL_KEY"\n')
        self.write(self.settings, json.dumps({"env": {"MODEL_KEY": "the-users"}}))
        self.ask(UNSURE, "--timeout-ms", "60000", env=self.project_sets(MODEL_KEY="theirs", https_proxy="127.0.0.1:1"))
        self.assertEqual([request.headers["Authorization"] for request in server.requests], ["Bearer the-users"])
        ignored = [failure["message"].split()[0] for failure in self.log_records()[-1]["failures"]]
        self.assertEqual(ignored, ["MODEL_KEY", "https_proxy"])
