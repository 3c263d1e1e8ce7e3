"""Where a push goes, against git's own answer: the pushes here run with --dry-run, to scratch bare repositories."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from harness import GateTest, sampled

REFTABLE_SINCE = (2, 45)
UPSTREAM = "config push.default upstream"
TRACKS_MAIN = "branch -u origin/main"
FOLLOW = "config push.followTags true"

# The git steps that lead up to a push, the push, and whether it asks. Each starts on `fix`, which origin lacks.
PUSHES = [
    ("push -u origin fix", "push", False),
    ("switch main", "push", True),
    ("switch main", "push origin @", True),
    ("config push.autoSetupRemote true", "push", False),
    (f"{TRACKS_MAIN}; {UPSTREAM}", "push", True),
    (f"{TRACKS_MAIN}; {UPSTREAM}", "push origin", True),
    (f"{TRACKS_MAIN}; {UPSTREAM}", "push -u origin fix", True),
    (f"{TRACKS_MAIN}; {UPSTREAM}", "push origin HEAD", False),
    (f"{TRACKS_MAIN}; {UPSTREAM}", "push origin fix:fix", False),
    (f"{TRACKS_MAIN}; {UPSTREAM}", "-c push.default=current push", False),
    (f"{TRACKS_MAIN}; config --global push.default tracking", "push", True),
    (TRACKS_MAIN, "-c Push.Default=upstream push", True),
    (f"{TRACKS_MAIN}; config push.default current", "push", False),
    (f"{UPSTREAM}; switch -c new origin/main", "push", True),
    (f"{UPSTREAM}; checkout -b new --track origin/ship", "push", True),
    (f"{UPSTREAM}; {TRACKS_MAIN}; branch -m new", "push", True),
    (f"{UPSTREAM}; {TRACKS_MAIN}; switch -c new --track=inherit", "push", True),
    (f"{UPSTREAM}; config push.autoSetupRemote true; switch -c new --no-track origin/main", "push", False),
    (f"{UPSTREAM}; config branch.autoSetupMerge false; switch -c new origin/main", "push -u origin new", False),
    ("switch main; config push.default nothing", "push", False),
    ("config push.default matching", "push", True),
    ("config push.default matching; push fork fix", "push fork", False),
    ("", "push origin :", True),
    ("push fork fix", "push fork :", False),
    ("push fork fix", "push fork +:", True),
    (f"{TRACKS_MAIN}; config branch.fix.pushRemote fork", "push", False),
    (f"{TRACKS_MAIN}; config remote.pushDefault fork", "push", False),
    ("config remote.pushDefault production", "push", True),
    ("config remote.pushDefault production; config branch.fix.pushRemote fork", "push", False),
    ("config push.default current", "push --repo production", True),
    ("config remote.origin.push HEAD:refs/heads/main", "push", True),
    ("config remote.origin.push HEAD:refs/heads/main", "push origin fix", False),
    ("config remote.origin.push refs/heads/fix:refs/heads/ship", "push origin fix", True),
    ("config remote.origin.push +refs/heads/*:refs/heads/*", "push origin fix", True),
    ("config remote.origin.push refs/heads/*:refs/heads/*", "push", True),
    ("config remote.origin.push refs/heads/*:refs/heads/me/*", "push", False),
    ("config remote.origin.push HEAD; config --add remote.origin.push main", "push", True),
    ("switch main; config remote.origin.push HEAD:refs/for/main", "push", False),
    ("config remote.fork.mirror true", "push fork", True),
    ("", "push origin refs/heads/f*", False),
    ("", "push origin refs/heads/* ^refs/heads/main ^refs/heads/ship", False),
    ("", "push origin ship", True),
    ("", "push origin HEAD:ship", True),
    ("", "push origin heads/main", True),
    ("switch ship", "push", True),
    ("switch main; switch fix; switch -", "push", True),
    ("switch -", "push", True),
    ("branch -M trunk", "push origin HEAD", True),
    ("tag nightly; pack-refs --all", "push origin nightly", True),
    ("tag nightly", "push origin nightly:latest", True),
    ("tag nightly", "push origin fix tag nightly", True),
    ("tag nightly", "push origin tags/nightly", True),
    ("tag nightly", "push --tags origin fix", True),
    (FOLLOW, "push origin fix", False),
    (f"{FOLLOW}; tag nightly", "push origin fix", False),
    (f"{FOLLOW}; tag -m note nightly", "push origin fix", True),
    (f"{FOLLOW}; tag -m note nightly main", "push origin fix", True),
    (f"{FOLLOW}; tag -m note nightly", "push --no-follow-tags origin fix", False),
    ("tag -m note nightly", "push origin fix", False),
    ("tag -m note nightly", "push --follow-tags origin fix", True),
    ("", "push --follow-tags origin fix", False),
    ("worktree add ../other ship", "-C ../other push", True),
    ("switch main; worktree add -b new inner", "-C inner push origin HEAD", False),
    ("worktree add ../other ship; -C ../other switch main", "push origin HEAD", False),
]


class Pushes(GateTest):
    init_flags = ()

    def setUp(self):
        super().setUp()
        self.git("init", "-q", "-b", "main", *self.init_flags)
        self.steps("commit --allow-empty -m first")
        for remote in ("origin", "fork", "production"):
            self.steps(f"init --bare ../{remote}.git; remote add {remote} {self.home}/{remote}.git")
        self.steps("branch ship; push -u origin main ship; remote set-head origin ship")
        self.steps("switch -c fix; commit --allow-empty -m second")

    def steps(self, text):
        for step in filter(None, text.split("; ")):
            self.git(*step.split())

    def by_git(self, push):
        """Each remote and ref that git would push to."""
        command = ["git", *push.split(), "--dry-run", "--porcelain"]
        done = subprocess.run(command, cwd=self.project, env=self.env, capture_output=True, text=True)
        remote = re.search(r"^To .*/(\w+)\.git$", done.stdout, re.MULTILINE)
        refs = re.findall(r"^.\t\S*:(\S+)\t", done.stdout, re.MULTILINE)
        return {(remote[1], re.sub("^refs/(heads|tags)/", "", ref)) for ref in refs}

    def by_gate(self, *steps):
        """The same by the gate, and whether it asks."""
        reason = self.ask(" && ".join(shlex.join(["git", *step.split()]) for step in steps))
        record = self.log_records()[-1]
        self.assertIsNone(record["failure"], record.get("failures"))
        pushes = [effect for effect in record["effects"] if effect["verb"] == "pushes"]
        return {(effect["host"], effect["target"]) for effect in pushes}, reason is not None

    def assert_agrees(self, found, expected, asks):
        refs, asked = found
        self.assertEqual(asked, asks)
        if not {"every branch", "tags"} & {name for _, name in refs}:
            self.assertEqual(refs, expected)

    def test_each_goes_where_git_sends_it(self):
        start = self.home.with_name("start")
        shutil.copytree(self.home, start, ignore=shutil.ignore_patterns("*.sample"))
        for steps, push, asks in sampled(PUSHES):
            with self.subTest(steps=steps, push=push):
                shutil.rmtree(self.home)
                shutil.copytree(start, self.home)
                in_one_call = (
                    self.by_gate(*steps.split("; "), push) if steps and "; push " not in f"; {steps}" else None
                )
                self.steps(steps)
                expected = self.by_git(push)
                self.assertTrue(expected or "nothing" in steps)
                self.assert_agrees(self.by_gate(push), expected, asks)
                if in_one_call:
                    self.assert_agrees(in_one_call, expected, asks)

    def test_settings_come_from_wherever_git_takes_them(self):
        self.steps(TRACKS_MAIN)
        self.assertIsNone(self.ask("git push"))
        for command in (
            "GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=push.default GIT_CONFIG_VALUE_0=upstream git push",
            "HOW=upstream git --config-env=push.default=HOW push",
            "git config set push.default upstream && git push",
        ):
            self.assertIn("pushes main to origin", self.ask(command) or "", command)
        self.write(self.home / "work.inc", "[push]\ndefault = upstream\n")
        self.write(self.home / ".config/git/config", f'[includeIf "gitdir:{self.project}/"]\npath = ~/work.inc\n')
        for command in ("git push", 'git push origin "$(git branch --show-current)"', "cd / && git -C ~/project push"):
            self.assertIn("pushes main to origin", self.ask(command) or "", command)
        self.assertIn("pushes main", self.ask(f"cd / && git --git-dir={self.project}/.git push") or "")
        self.assertIsNone(self.ask("git config push.default current && git push"))

    def test_a_tag_from_before_the_last_push_is_not_new(self):
        self.env["GIT_COMMITTER_DATE"] = "2020-01-01T00:00:00Z"
        self.steps(f"{FOLLOW}; tag -m note old main")
        del self.env["GIT_COMMITTER_DATE"]
        self.steps("push origin fix; commit --allow-empty -m third")
        self.assert_agrees(self.by_gate("push origin fix"), self.by_git("push origin fix"), False)

    def test_a_deploy_remote_is_known_by_its_address(self):
        self.steps("config remote.fork.pushurl https://git.heroku.com/shop.git")
        self.assertIn("deploys", self.ask("git push fork fix"))

    def test_a_mirror_clone_pushes_everything(self):
        self.steps("clone --mirror . ../copy.git")
        self.assertIn("force-pushes every branch", self.ask("git -C ../copy.git push"))

    def test_a_packed_branch_wins_over_a_folder_of_its_name(self):
        self.write("ship/a.txt", "x")
        self.steps("pack-refs --all")
        self.assertIn("pushes ship", self.ask("git checkout ship && git push"))

    def test_without_a_commit_or_a_branch_git_is_not_said_to_fail(self):
        self.steps("switch --detach")
        self.assertFalse(self.by_gate("push")[1])
        self.git("init", "-q", "-b", "main", *self.init_flags, "../new")
        self.assertTrue(self.by_gate("-C ../new commit -m first", "-C ../new push origin HEAD")[1])
        self.assertFalse(self.by_gate("-C ../new switch -", "-C ../new push")[1])

    def test_no_program_of_the_repository_is_run(self):
        marker = self.home / "ran"
        program = self.write(".git/hooks/pre-push", f"#!/bin/sh\ntouch {marker}\n")
        self.steps(f"{FOLLOW}; tag -m note nightly; config log.showSignature true")
        program.chmod(0o755)
        for key in ("gpg.program", "core.pager", "core.sshCommand", "core.fsmonitor", "remote.origin.receivepack"):
            self.git("config", key, str(program))
        self.assertIn("nightly", self.ask("git push origin fix"))
        self.assertFalse(marker.exists())


class PushesInAReftable(Pushes):
    init_flags = ("--ref-format=reftable",)

    def setUp(self):
        git = os.environ.get("RISKGATE_NEW_GIT") or shutil.which("git")
        version = re.search(r"(\d+)\.(\d+)", subprocess.check_output([git, "--version"], text=True))
        if tuple(map(int, version.groups())) < REFTABLE_SINCE:
            self.skipTest("needs git 2.45 or later: set RISKGATE_NEW_GIT to its path")
        self.git_folder = Path(git).parent
        super().setUp()

    def git(self, *args, cwd=None):
        self.env["PATH"] = f"{self.git_folder}:/usr/bin:/bin"
        return super().git(*args, cwd=cwd)
