"""The lines that riskgate tells a person to type run as they stand, wherever the binary is."""

import json
import os
import re
import shutil
import subprocess
import sys
import unittest

from harness import BINARY, GateTest
from living import FORCE_PUSH

SHELLS = {"sh": ["-c"], "zsh": ["-fc"], "fish": ["--no-config", "-c"], "pwsh": ["-NoProfile", "-Command"]}


class LinesToType(GateTest):
    def place(self, folder):
        """Puts the binary into a folder of the home folder. From then on, that copy is the one that runs."""
        self.copy = self.home / folder / "riskgate"
        self.copy.parent.mkdir(parents=True)
        shutil.copy(BINARY, self.copy)

    def riskgate(self, *args, **options):
        return super().riskgate(*args, **{"executable": self.copy} | options)

    def trust_line(self, **options):
        return self.ask(FORCE_PUSH, **options).splitlines()[-1].partition(": ! ")[2]

    def type_in(self, line, shell="sh"):
        command = [shutil.which(shell), *SHELLS[shell], line]
        env = self.env | {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
        done = subprocess.run(command, env=env, cwd=self.project, stdin=subprocess.DEVNULL, capture_output=True)
        self.assertEqual(done.returncode, 0, (shell, line, done.stdout, done.stderr))
        return done.stdout.decode()

    def test_the_bare_name_is_used_only_where_path_leads_to_this_copy(self):
        self.place(".local/bin")
        other = self.write(self.home / "other/riskgate", "#!/bin/sh\n")
        other.chmod(0o755)
        for path, name in (
            (self.env["PATH"], "~/.local/bin/riskgate"),
            (f"{self.copy.parent}:{other.parent}", "riskgate"),
            (f"{other.parent}:{self.copy.parent}", "~/.local/bin/riskgate"),
        ):
            self.assertEqual(self.trust_line(env={"PATH": path}).split()[:2], [name, "trust"])

    def test_trust_and_undo_run_and_the_agent_is_still_asked_about_them(self):
        self.place("ann's $tools/my bin")
        trust = self.trust_line()
        self.assertIn("changes this guard itself", self.ask(trust))
        self.type_in(trust)
        self.assertIsNone(self.ask(FORCE_PUSH))

        self.git("init", "-q")
        letter = self.write("drafts/letter.txt", "the only copy\n")
        undo = re.search(r"Saved first: ! (.* undo \w+)", self.ask("rm -r drafts")).group(1)
        letter.unlink()
        self.type_in(undo)
        self.assertEqual(letter.read_text(), "the only copy\n")

    @unittest.skipUnless(all(map(shutil.which, SHELLS)), "needs zsh, fish and pwsh")
    def test_one_spelling_serves_every_shell(self):
        self.place("ann's tools (new)/$é")
        name = self.trust_line().partition(" trust ")[0]
        for shell in SHELLS:
            self.assertRegex(self.type_in(f"{name} --version", shell), r"^riskgate \d")
        self.assertIn("changes this guard itself", self.ask(f"{name} mode off", tool="PowerShell"))

    def test_hints_give_the_path_on_one_line(self):
        self.place("a folder with a name so long that no line has room for it and a command")
        name = f'~/"{self.copy.parent.name}"/riskgate'
        for words, hint in (
            (["doctor"], "install"),
            (["mode", "on"], "mode controlled"),
            (["log"], "doctor"),
            (["trust", "abc123"], "log --asks"),
            (["undo", "abc123"], "undo --list"),
            (["install"], "mode controlled"),
            (["uninstall"], "undo --purge"),
            (["instal"], "--help"),
        ):
            done = self.riskgate(*words)
            self.assertIn(f"{name} {hint}", done.stdout + done.stderr)
        trust = self.trust_line()
        self.assertIn(trust, self.riskgate("report").stdout)

    def test_a_copy_in_npms_cache_is_named_through_npx(self):
        self.place(".npm/_npx/0123/node_modules/@riskgate/linux-x64/bin")
        self.assertIn("Fix: npx riskgate install", self.riskgate("doctor").stdout)

    @unittest.skipUnless(os.path.exists("/proc/self/fd"), "not applicable: only Linux starts a program by a descriptor")
    def test_a_hook_that_is_started_by_a_descriptor_knows_its_path(self):
        self.place(".local/bin")
        start = f"import os; os.execve(os.open({str(self.copy)!r}, os.O_RDONLY), ['riskgate', 'instal'], os.environ)"
        done = subprocess.run([sys.executable, "-c", start], env=self.env, capture_output=True, text=True)
        self.assertIn("~/.local/bin/riskgate --help", done.stderr)

    def test_a_hook_that_is_replaced_as_it_runs_names_its_successor(self):
        self.place(".local/bin")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [self.copy, "hook", "--mode", "controlled"]
        with subprocess.Popen(command, env=self.env, cwd=self.project, **pipes) as hook:
            os.replace(shutil.copy(BINARY, self.home / "successor"), self.copy)
            reply = json.loads(hook.communicate(self.payload(FORCE_PUSH))[0])
        line = reply["hookSpecificOutput"]["permissionDecisionReason"].partition(": ! ")[2]
        self.assertRegex(line, r"^~/\.local/bin/riskgate trust \w+$")
