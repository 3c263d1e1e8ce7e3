"""Deletes and discards in real repositories. The commands are judged, never run."""

import json
import shutil
import time
from datetime import datetime, timezone

from harness import GateTest


class WorkingTreeTest(GateTest):
    def setUp(self):
        super().setUp()
        self.git("init", "-q", "-b", "main")
        self.write(".gitignore", "dist/\nscratch/\n*.db\n.env\n")
        for name in ("a.c", "b.c", "src/cart.ts", "src/tax.ts", "vendor/lib.go"):
            self.write(name, "committed\n")
        self.commit()

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-q", "-m", "work")

    def begin_conversation(self):
        time.sleep(0.05)  # Disks stamp files by a coarse clock.
        record = {"type": "user", "timestamp": datetime.now(timezone.utc).isoformat(), "message": {"content": "hi"}}
        self.write(self.home / ".claude/projects/project/session-1.jsonl", json.dumps(record) + "\n")
        time.sleep(0.05)

    def assert_quiet(self, *commands):
        for command in commands:
            self.assertIsNone(self.ask(command), command)

    def assert_asks(self, naming, *commands):
        for command in commands:
            self.assertIn(naming, self.ask(command) or "(quiet)", command)

    def test_a_discard_asks_only_when_a_change_would_be_lost(self):
        discards = ("git checkout -- a.c", "git checkout a.c", "git restore .", "git reset --hard", "git checkout -f")
        self.assert_quiet(*discards)
        self.write("a.c", "changed\n")
        self.assert_asks("uncommitted changes in a.c", *discards, "cd src && git reset --hard HEAD")
        self.assert_quiet("git checkout -- b.c", "git restore src", "cd src && git restore .")

    def test_only_git_work_that_saves_changes_casts_doubt_on_their_loss(self):
        self.write("a.c", "changed\n")
        self.assert_asks("uncommitted changes", "git checkout -b x && git checkout -- a.c", "git pull && rm a.c")
        self.assert_quiet("git commit -am x && rm a.c")

    def test_a_folder_that_may_have_been_entered_is_looked_at(self):
        self.write("src/cart.ts", "changed\n")
        self.assert_asks("cart.ts", "[ -d src ] && cd src; rm cart.ts", "if [ -d src ]; then cd src; fi; rm cart.ts")
        self.assert_quiet("[ -d src ] && cd src; rm -f tax.ts")

    def test_the_ask_counts_and_names_the_files(self):
        for name in ("a.c", "b.c", "src/cart.ts", "src/tax.ts"):
            self.write(name, "changed\n")
        self.assert_asks("4 files (a.c, b.c, src/cart.ts, …)", "git reset --hard")
        self.assert_asks("Safer: git stash -u", "git reset --hard")
        self.assert_asks("2 files (a.c, b.c)", "git checkout -- '*.c'")

    def test_a_staged_change_survives_a_restore_from_the_index(self):
        self.write("a.c", "staged\n")
        self.git("add", "a.c")
        self.assert_quiet("git checkout -- a.c", "git restore a.c")
        self.assert_asks("a.c", "git checkout HEAD -- a.c", "git restore --staged --worktree a.c", "git reset --hard")

    def test_a_clean_tree_excuses_all_but_a_loss_of_commits(self):
        self.write("a.c", "later\n")
        self.commit()
        self.assert_asks("1 commit", "git reset --hard HEAD~1")
        self.assert_quiet("git checkout other -- src", "git checkout -f other")

    def test_deleting_named_files(self):
        self.write("old-notes.md", "precious\n")
        self.begin_conversation()
        self.write("b.c", "changed\n")
        for name in ("try.py", "try2.py", "app.db", ".env", "scratch/a.txt"):
            self.write(name, "x\n")
        self.assert_quiet("rm a.c", "rm -f absent.c", "rm try.py", "rm try*.py", "rm scratch/a.txt", "rm -rf a.c")
        self.assert_asks("b.c, which has uncommitted changes", "rm a.c b.c", "cd src && rm ../b.c")
        self.assert_asks("old-notes.md, of which git has no copy", "rm old-notes.md", "rm *.md")
        self.assert_asks("moves old-notes.md to a temp folder", "mv old-notes.md /tmp/")
        for newborn in ("app.db", ".env"):
            self.assertIn(
                "Saved first", self.hook(self.payload(f"rm {newborn}"), "--mode", "controlled")["systemMessage"]
            )
        self.assert_asks("src/*.ts", "rm src/*.ts")

    def test_deleting_folders(self):
        self.write("dist/app.db", "x")
        self.write("scratch/deep/a.log", "x")
        (self.project / "empty").mkdir()
        self.assert_quiet("rm -rf dist", "rm -rf scratch", "rm -rf scratch/deep", "rm -r empty", "rm -rf absent")
        self.assert_asks("src", "rm -rf src")
        self.assert_asks("vendor", "rm -rf vendor")
        self.write("scratch/deep/app.db", "x")
        self.assert_asks("scratch/deep/app.db", "rm -rf scratch")
        self.write("src/new.ts", "x")
        self.assert_asks("uncommitted work in src/new.ts", "rm -rf src", "mkdir -p src && rm -rf src")

    def test_the_tree_decides_inside_tasks_and_code_too(self):
        self.write("Makefile", "clean:\n\trm -rf scratch tool-*\n")
        self.write("package.json", '{"scripts": {"clean": "rimraf scratch"}}')
        self.write("scratch/a.log", "x")
        inline = "python3 -c 'import shutil; shutil.rmtree(\"scratch\")'"
        deletes = ("make clean", "npm run clean", "npx rimraf scratch", inline)
        self.assert_quiet(*deletes)
        self.write("scratch/app.db", "x")
        self.assert_asks("scratch/app.db", *deletes)

    def test_clean_is_quiet_for_build_output_alone(self):
        self.write("dist/app.js", "x")
        self.assert_quiet("git clean -fdx")
        self.write(".env", "x")
        self.assert_quiet("git clean -fd", "git clean -fdx dist")
        self.assert_asks(".env", "git clean -fdx", "git clean -fX")

    def test_facts_lapse_once_the_call_may_have_changed_them(self):
        self.assert_asks("dist", "mv a.c dist/ && rm -rf dist")
        self.assert_asks("discards", "git stash pop && git reset --hard", "echo x >> a.c; git checkout .")
        self.assert_quiet("git status && git reset --hard", "echo x > /tmp/note; git checkout .")

    def test_an_absent_folder_holds_only_what_the_call_makes(self):
        unpacks = ("tar xzf v1.tgz", "tar xzf v1.tgz -C .", "unzip v1.zip", "curl -L https://example.com/v1 | tar xz")
        for unpack in unpacks:
            self.assert_quiet(f"{unpack} && rm -rf lib-1", f"{unpack} && rm -rf lib-*")
            self.assert_asks("src", f"{unpack} && rm -rf src")
        for move in ("mv src lib-1", "git mv src lib-1", 'mv src "$TO"', "frobnicate", "7z a -sdel lib-1 src"):
            self.assert_asks("lib-1", f"{move} && rm -rf lib-1")

    def test_a_bare_push_follows_the_current_branch(self):
        self.assert_asks("pushes main", "git push", "git commit -am x && git push origin HEAD")
        self.assert_quiet("git checkout -b fix && git push")
        self.git("checkout", "-q", "-b", "fix")
        self.assert_quiet("git push")

    def test_symlinks_are_followed(self):
        self.write(self.home / "Documents/thesis.tex", "x")
        self.write(self.home / ".bashrc", "x")
        (self.project / "build").symlink_to(self.home / "Documents")
        (self.project / "notes.txt").symlink_to(self.home / ".bashrc")
        self.assert_quiet("rm build")
        self.assert_asks("~/Documents", "rm -rf build/", "rm -rf build/*")
        self.assert_asks("~/.bashrc", "echo x > notes.txt")
        self.assertIn(
            "~/.bashrc", self.ask({"file_path": str(self.project / "notes.txt"), "content": ""}, tool="Write")
        )

    def test_a_secret_is_one_under_any_link(self):
        self.write(".env", "A=1")
        (self.project / "notes.txt").symlink_to(self.project / ".env")
        self.assertIn(".env", self.ask({"file_path": str(self.project / "notes.txt")}, tool="Read"))

    def test_a_project_behind_a_symlink_is_still_inspected(self):
        link = self.home / "link"
        link.symlink_to(self.project)
        self.write("a.c", "changed\n")
        for command, asks in (("rm b.c", False), ("rm a.c", True), ("git restore src", False), ("git restore .", True)):
            output = self.hook(self.payload(command, cwd=str(link)), "--mode", "controlled")
            self.assertEqual(bool(output), asks, command)

    def test_worktrees_are_part_of_the_project(self):
        other = self.home / "other"
        self.git("worktree", "add", "-q", str(other))
        self.write(other / "dist/app.js", "x")
        self.assert_quiet("git worktree remove --force ../other", "rm -rf ../other/dist", "rm ../other/a.c")
        self.write(other / "a.c", "changed\n")
        self.assert_asks("a.c", "git worktree remove --force ../other", "git -C ../other reset --hard")
        self.assert_quiet("git reset --hard")

    def test_without_git_the_names_decide(self):
        self.env["PATH"] = "/nonexistent"
        self.assert_asks("discards any uncommitted changes", "git reset --hard")
        self.assert_quiet("rm -rf dist")
        self.assertEqual(self.log_records()[0]["failure"], "git_missing")

    def use_as_git(self, script):
        program = self.write(self.home / "tools/git", f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        self.env["PATH"] = f"{program.parent}:{self.env['PATH']}"

    def assert_git_fails(self, name, saying, *commands):
        for command in commands:
            self.assertIsNotNone(self.ask(command), command)
            (failure,) = self.log_records()[-1]["failures"]
            self.assertEqual(failure["name"], name)
            self.assertIn(saying, failure["message"])

    def test_a_failed_git_is_logged_with_its_reason(self):
        self.write(".git/index", "damaged")
        self.assert_git_fails("git_failed", "index", "git reset --hard", "git clean -f")
        self.write(".git/config", "[damaged")
        self.assert_git_fails("git_failed", "bad config", "git push")

    def test_a_slow_git_is_logged(self):
        self.use_as_git("exec sleep 60")
        self.assert_git_fails("git_timeout", "git status", "git reset --hard")

    def test_a_refused_repository_is_logged_and_shown(self):
        self.use_as_git(f'GIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_NOSYSTEM=1 exec {shutil.which("git")} "$@"')
        self.assertIn("safe.directory", self.hook(self.payload("git push"))["systemMessage"])
        self.assert_git_fails("git_refused", str(self.project), "git reset --hard", "git push")

    def test_git_runs_only_for_a_call_that_needs_it(self):
        self.use_as_git("exit 1")
        needless = ("git switch -c x", "git tag x", "git branch --show-current", "git config a.b c", "git push -n")
        for command in (*needless, "git push origin main", "git push --tags"):
            self.ask(command)
            self.assertIsNone(self.log_records()[-1]["failure"], command)
        self.ask("git push origin fix")
        self.assertEqual(self.log_records()[-1]["failure"], "git_failed")

    def test_no_program_of_the_repository_is_run_and_no_lock_taken(self):
        marker = self.home / "ran"
        program = self.write("bin/git", f"#!/bin/sh\ntouch {marker}\ncat\n")
        program.chmod(0o755)
        self.write(".gitattributes", "*.c filter=odd diff=odd\n")
        self.commit()
        self.write(".git/more", f'[filter "odd"]\nclean = {program}\nprocess = {program}\nrequired = true\n')
        for key in ("core.fsmonitor", "core.pager", "pager.status", "diff.odd.textconv", "diff.external"):
            self.git("config", key, str(program))
        self.git("config", "include.path", "more")
        self.write(".git/hooks/post-index-change", program.read_text()).chmod(0o755)
        self.write("a.c", "COMMITTED\n")
        self.write("b.c", "committed\n")
        index = (self.project / ".git/index").read_bytes()
        self.env["PATH"] = f"{program.parent}:{self.env['PATH']}"
        self.env["GIT_CONFIG_PARAMETERS"] = f"'core.fsmonitor'='{program}'"
        self.assert_asks("uncommitted changes in a.c", "git reset --hard")
        self.assert_quiet("rm b.c", "git clean -f", "rm -rf dist")
        self.assertFalse(marker.exists())
        self.assertEqual((self.project / ".git/index").read_bytes(), index)
