"""The man page and the completions, in the programs that read them."""

import os
import pty
import re
import select
import shutil
import subprocess
import unittest

from harness import BUILD, GateTest

MANUAL = BUILD / "manual"
# What is typed before Tab, and the one word that it can become.
CASES = {
    "unin": "uninstall",
    "mode con": "controlled",
    "install --dr": "--dry-run",
    "install --judge lo": "local",
    "install --spec comm": "command-guard",
    "diff --against act": "action-risk-gate",
    "report --html we": "week.html",
}


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"{program} is not installed")


class ManualTest(GateTest):
    def setUp(self):
        super().setUp()
        self.write("week.html", "")

    def output_of(self, program, *args):
        command = [shutil.which(program), *args]
        done = subprocess.run(command, env=self.env, cwd=self.project, capture_output=True, text=True, timeout=120)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    @needs("groff")
    def test_the_man_page_renders_every_command_and_flag(self):
        page = self.output_of("groff", "-man", "-ww", "-Tascii", "-P-cbou", MANUAL / "riskgate.1")
        commands = re.findall(r"^  ([a-z]+) ", self.riskgate("--help").stdout, re.M)
        self.assertIn("install", commands)
        for command in commands:
            section = re.search(rf"^   riskgate {command}\b.*?(?=^ {{0,3}}\S)", page, re.M | re.S).group()
            for flag in re.findall(r"^  (--[a-z-]+)", self.riskgate(command, "--help").stdout, re.M):
                self.assertIn(flag, section)

    @needs("bash")
    def test_bash(self):
        script = '. "$1"; shift; COMP_WORDS=(riskgate "$@"); COMP_CWORD=$#; _riskgate; echo "${COMPREPLY[@]}"'
        for typed, word in (CASES | {"install --judge = lo": "local"}).items():
            self.assertEqual(
                self.output_of("bash", "-c", script, "-", MANUAL / "riskgate.bash", *typed.split()), word + "\n"
            )

    @needs("fish")
    def test_fish(self):
        for typed, word in CASES.items():
            script = f"function riskgate; end; source $argv[1]; complete -C 'riskgate {typed}'"
            self.assertEqual(
                self.output_of("fish", "--no-config", "-c", script, MANUAL / "riskgate.fish").split()[0], word
            )

    @needs("zsh")
    def test_zsh(self):
        self.write(
            self.home / ".zshrc",
            f"fpath=('{MANUAL}' $fpath); autoload compinit; compinit -u -D\n"
            'riskgate() { echo "got<$*>" }\n'
            "zle-line-init() { echo ready }; zle -N zle-line-init\n",
        )
        ours, theirs = pty.openpty()
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
        env = self.env | {"TERM": "xterm"}
        shell = subprocess.Popen(
            [shutil.which("zsh"), "-d", "-i"], env=env, cwd=self.project, start_new_session=True, **streams
        )
        for cleanup in (lambda: os.close(ours), lambda: os.close(theirs), shell.wait, shell.kill):
            self.addCleanup(cleanup)

        def until_prompt():
            seen = b""
            while b"ready" not in seen:
                self.assertTrue(select.select([ours], [], [], 120)[0], seen)
                seen += os.read(ours, 4096)
            return seen.decode()

        until_prompt()
        for typed, word in CASES.items():
            os.write(ours, f"riskgate {typed}\t\n".encode())
            self.assertIn(f"{word}>", until_prompt())
