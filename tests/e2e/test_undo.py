"""What a call destroys comes back, and nothing else changes."""

import contextlib
import json
import os
import random
import re
import shutil
import sqlite3
import stat
import struct
import threading
import unittest

from harness import UNDER_WINE
from undoing import UndoTest, tree_of

NAMES = ["notes.md", "a b.txt", "-rf", "é.py", "line\nbreak", "[x]*.c", "'q\".js", "\udcff.txt", ".hidden", "data"]
if UNDER_WINE:
    NAMES = [name for name in NAMES if not re.search('[\n*"\udcff]', name)] + ["[x].c", "漢"]
# Each takes only what git lacks, or what `git restore` then brings back.
DESTROYERS = [
    "rm -rf work",
    "rm -rf work/* work/.hidden",
    "find work -type f -delete",
    "git clean -fdq",
    "git reset -q --hard",
    "git checkout -q -- .",
    "git reset -q --hard && git clean -fdxq",
    "git rm -rfq work",
    "cp /dev/null work/first; truncate -s 1 work/second",
    "cp work/first work/second && echo new > work/first",
]


def without_bare_folders(tree):
    files = [name for name, (_, content) in tree.items() if content is not None]
    return {name: tree[name] for name in tree if any(f"{file}/".startswith(f"{name}/") for file in files)}


class RandomTrees(UndoTest):
    def grow(self, chance, folder, depth):
        """Returns the regular files."""
        folder.mkdir()
        folder.chmod(chance.choice([0o755, 0o700, 0o750, 0o775]))
        files = []
        for name in chance.sample(NAMES, chance.randint(0 if depth else 4, 5)):
            path, kind = folder / name, chance.random()
            if kind < 0.3 and depth < 3:
                files += self.grow(chance, path, depth + 1)
            elif kind < 0.4 and not UNDER_WINE:
                path.symlink_to(chance.choice(["nowhere", "../README", "."]))
            else:
                path.write_bytes(chance.randbytes(chance.choice([0, 1, 512, 3000, 70_000])))
                files.append(path)
        return files

    def plant(self, chance):
        self.commit({"README": "kept\n"})
        files = self.grow(chance, self.project / "work", 0)
        tracked = [self.write("work/first", "one\n"), *(path for path in files if chance.random() < 0.4)]
        self.git("--literal-pathspecs", "add", "--", *tracked)
        self.git("commit", "-q", "-m", "some")
        changed = [path for path in tracked if path.name == "first" or chance.random() < 0.6]
        for path in changed:
            path.write_bytes(chance.randbytes(100))
        for path in [*changed, self.write("work/second", "two\n"), *(path for path in files if path not in tracked)]:
            path.chmod(chance.choice([0o644, 0o600, 0o755, 0o640, 0o664]))

    def test_the_same_bytes_and_modes_come_back(self):
        for seed in range(int(os.environ.get("RISKGATE_UNDO_SEEDS", 20))):
            command = DESTROYERS[seed % len(DESTROYERS)]
            with self.subTest(command, seed=seed):
                self.project = self.home / f"project-{seed}"
                self.project.mkdir()
                self.plant(random.Random(seed))
                before = tree_of(self.project)
                self.destroy(command)
                self.assertNotEqual(tree_of(self.project), before)
                done = self.riskgate("undo", "--yes", "--json")
                self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
                self.shell(json.loads(done.stdout).get("left_to_git", {}).get("command", ""))
                after = tree_of(self.project)
                if "clean" in command or "*" in command:
                    # A folder without a file is saved only inside one that is deleted whole.
                    before, after = without_bare_folders(before), without_bare_folders(after)
                self.assertEqual([name for name in before | after if before.get(name) != after.get(name)], [])


class Files(UndoTest):
    def test_folders_return_with_their_modes_even_when_empty(self):
        self.commit({"README": "kept\n"})
        self.write("d/private/key.txt", "k")
        self.write("d/closed/a.txt", "a")
        self.shell("mkdir -p d/empty/inner; chmod 700 d/private; chmod 710 d/empty; chmod 555 d/closed")
        before = tree_of(self.project)
        self.announce("rm -rf d")
        self.shell("chmod 755 d/closed; rm -rf d")
        self.undo()
        self.assertEqual(tree_of(self.project), before)

    def test_a_folder_that_went_later_returns_as_private_as_it_was(self):
        self.write("private/a.txt", "a").parent.chmod(0o700)
        self.destroy("rm private/a.txt")
        self.shell("rmdir private")
        self.undo()
        self.assertEqual(stat.S_IMODE((self.project / "private").stat().st_mode), 0o700)

    @unittest.skipIf(os.geteuid() != 0, "not applicable: only root can give a file away")
    def test_root_restores_owners(self):
        self.write("d/tool", "#!/bin/sh\n")
        self.shell("ln -s tool d/link; chown -hR 1234:4321 d; chmod 4755 d/tool")
        self.destroy("rm -rf d")
        self.undo()
        found = [(self.project / name).lstat() for name in ("d", "d/tool", "d/link")]
        self.assertEqual({(status.st_uid, status.st_gid) for status in found}, {(1234, 4321)})
        self.assertEqual(stat.S_IMODE(found[1].st_mode), 0o4755)

    def test_a_whole_project_returns(self):
        self.commit({"README": "kept\n"})
        self.write("notes.md", "mine")
        self.git("gc", "-q")
        self.project.chmod(0o750)
        self.destroy("rm -rf ../project")
        self.expect(0, "undo", self.json_of("undo", "--list", cwd=self.home)[0]["id"], cwd=self.home)
        self.assertEqual(self.git("status", "--short"), "?? notes.md\n")
        self.assertEqual(stat.S_IMODE(self.project.stat().st_mode), 0o750)

    def test_files_outside_the_project_keep_their_time(self):
        letter = self.write(self.home / "letters/mum.txt", "Dear")
        os.utime(letter, ns=(0, 1_600_000_000_123_456_789))
        modified = letter.stat().st_mtime_ns
        self.assertRegex(self.destroy("rm -r ../letters"), r"Saved first: ! riskgate undo \w{6} brings back 1 file")
        self.assertEqual(self.outcome(), {"restored": ["~/letters/mum.txt"]})
        self.assertEqual((letter.read_text(), letter.stat().st_mtime_ns), ("Dear", modified))

    def test_files_that_are_only_known_at_run_time_return(self):
        self.commit({"src/a.c": "old", "src/b.c": "kept"})
        for command in (
            "git status --porcelain | awk '{print $2}' | xargs rm -f",
            "git status -s | cut -c4- | xargs rm",
        ):
            self.write("src/a.c", "new")
            self.write("notes.md", "mine")
            self.assertIn("brings back 2 files", self.destroy(command))
            self.undo()
            self.assertEqual((self.read("src/a.c"), self.read("notes.md")), ("new", "mine"))
        self.assertIn("brings back 1 file", self.announce('rm -r "src/$1"'))
        count = len(self.records())
        self.write("Makefile", 'tidy:\n\trm -f "$$SCRATCH"\n')
        for command in ('rm -r "/tmp/$1"', 'rm -r "node_modules/$1"', "ssh web 'rm \"$1\"'", "make tidy"):
            self.announce(command)
            self.assertEqual(len(self.records()), count, command)

    def test_an_ask_says_where_a_search_picks_what_is_deleted(self):
        self.commit({"src/a.c": "old"})
        self.write("src/new.c", "mine")
        for command, place in (
            ("git ls-files -o --exclude-standard -- '*.c' | xargs rm -f", "the project"),
            ("git diff --name-only | xargs rm", "the project"),
            ("grep -rl nothing src | xargs rm -f", "src"),
            ("ls | grep old | xargs rm -r", "the project"),
            ("find . -mtime +7 -delete", "the project"),
        ):
            said = self.announce(command)
            self.assertIn(f"deletes files in {place} that are chosen at run time", said, command)
            self.assertIn("Saved first", said, command)
        self.assertIn("deletes the whole project", self.announce("rm -rf *"))

    def test_shadow_mode_saves_in_silence(self):
        self.write("notes.md", "mine")
        self.assertEqual(self.destroy("rm notes.md", mode="shadow"), "")
        self.undo()
        self.assertEqual(self.read("notes.md"), "mine")

    def test_nothing_is_saved_of_a_harmless_call_or_when_it_is_off(self):
        self.write("notes.md", "mine")
        self.announce("cat notes.md; echo more >> notes.md; rm -f absent")
        self.configure("[undo]\nenabled = false\n")
        self.assertNotIn("Saved first", self.announce("rm notes.md"))
        self.assertEqual(self.records(), [])
        self.assertIn("enabled = false", self.undo(status=2))

    def test_a_file_that_differs_is_replaced_only_after_a_yes_and_that_can_be_reversed(self):
        notes = self.write("notes.md", "old")
        self.announce({"file_path": str(notes), "content": "new"}, "Write")
        notes.write_text("newer work")
        self.assertIn("--yes", self.undo(status=1))
        self.assertEqual(self.outcome(status=1), {"differs": ["notes.md"]})
        self.assertEqual(self.read("notes.md"), "newer work")
        reverse = re.search(r"To reverse this: riskgate undo (\w+)", self.undo("--yes")).group(1)
        self.assertEqual(self.read("notes.md"), "old")
        self.undo(reverse, "--yes")
        self.assertEqual(self.read("notes.md"), "newer work")

    def test_it_goes_on_past_a_conflict_and_counts_what_was_already_back(self):
        self.shell("echo a > a.txt; echo b > b.txt")
        self.destroy("rm a.txt b.txt")
        self.write("a.txt", "newer")
        self.assertIn("Brought back 1 item, but not all.", self.undo(status=1))
        self.assertIn("Brought back 1 item. 1 other was already in place.", self.undo("--yes"))
        self.assertEqual((self.read("a.txt"), self.read("b.txt")), ("a\n", "b\n"))

    def test_parting_hard_links_is_told_before_and_after(self):
        self.shell("echo old > a.txt; ln a.txt b.txt")
        self.destroy("echo new > a.txt")
        self.assertIn("1 hard link", self.undo(status=1))
        self.assertIn("1 hard link", self.undo("--yes"))
        self.assertEqual((self.read("a.txt"), self.read("b.txt")), ("old\n", "new\n"))

    def inodes(self, *names):
        return {(self.project / name).stat().st_ino for name in names}

    def test_hard_links_are_made_again(self):
        self.shell("mkdir d; echo same > d/a; ln d/a d/b; ln d/a d/.env; cp d/a d/copy")
        self.destroy("rm -r d")
        self.assertEqual(self.outcome(), {"restored": ["d/.env", "d/a", "d/b", "d/copy"]})
        self.assertEqual(len(self.inodes("d/a", "d/b", "d/.env")), 1)
        self.assertEqual(len(self.inodes("d/a", "d/copy")), 2)

    def test_hard_links_that_are_all_replaced_stay_linked(self):
        self.shell("echo old > a.txt; ln a.txt b.txt")
        before = tree_of(self.project)
        self.destroy("echo new > a.txt; echo new > b.txt")
        self.assertNotIn("hard link", self.undo("--yes"))
        self.assertEqual((tree_of(self.project), len(self.inodes("a.txt", "b.txt"))), (before, 1))

    def test_no_hard_link_is_made_to_newer_work(self):
        self.shell("echo old > a.txt; ln a.txt b.txt")
        self.destroy("rm a.txt b.txt")
        self.write("a.txt", "new\n")
        self.assertEqual(self.outcome(status=1), {"restored": ["b.txt"], "differs": ["a.txt"]})
        self.assertEqual((self.read("a.txt"), self.read("b.txt")), ("new\n", "old\n"))

    def set_attribute(self, name, attribute, value):
        try:
            os.setxattr(self.project / name, attribute, value)
        except (AttributeError, OSError):
            self.skipTest(f"this disk keeps no {attribute}")

    def attributes(self):
        paths = self.project.rglob("*")
        return {path: {name: os.getxattr(path, name) for name in os.listxattr(path)} for path in paths}

    def test_extended_attributes_return(self):
        self.shell("mkdir d; echo a > d/a.txt; echo b > d/b.txt")
        self.set_attribute("d", "user.colour", b"red")
        self.set_attribute("d/a.txt", "user.bytes", bytes(range(256)) * 8)
        self.set_attribute("d/a.txt", "user.empty", b"")
        (self.project / "d/a.txt").chmod(0o444)
        before = self.attributes()
        self.destroy("rm -rf d")
        self.undo()
        self.assertEqual(self.attributes(), before)
        self.destroy("rm -f d/a.txt")
        self.write("d/a.txt", "a\n").chmod(0o444)
        self.assertEqual(self.outcome("--yes"), {"replaced": ["d/a.txt"]})
        self.assertEqual(self.attributes(), before)

    def test_extended_attributes_let_in_nobody_new(self):
        """The list lets user 1234 read, and keeps the group out though the mode's bits say otherwise."""
        entries = [(1, 6, -1), (2, 4, 1234), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
        access = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
        self.shell("mkdir -p d/inner; echo a > d/shared.txt; echo b > d/inner/own.txt; echo c > d/own.txt")
        self.set_attribute("d/shared.txt", "system.posix_acl_access", access)
        self.set_attribute("d", "system.posix_acl_default", access)
        before = self.attributes(), tree_of(self.project)
        self.destroy("rm -rf d")
        self.undo()
        self.assertEqual((self.attributes(), tree_of(self.project)), before)

    def test_nothing_is_written_through_a_parent_that_became_a_symlink(self):
        self.write("d/a.txt", "a")
        self.write("d/inner/b.txt", "b")
        self.write("c.txt", "c")
        elsewhere = self.write(self.home / "elsewhere/a.txt", "theirs").parent
        before = tree_of(elsewhere)
        self.destroy("rm -r d c.txt")
        (self.project / "d").symlink_to(elsewhere)
        self.assertIn("has become a symlink", self.undo("--yes", status=1))
        self.assertEqual((tree_of(elsewhere), self.read("c.txt")), (before, "c"))

    def test_to_extracts_and_leaves_the_project_alone(self):
        self.write("d/a.txt", "a")
        self.destroy("rm -r d")
        self.undo("--to", "../copy")
        self.assertEqual((self.read("../copy/d/a.txt"), tree_of(self.project)), ("a", {}))
        self.assertIn("already in ../copy", self.undo("--to", "../copy"))


class WhichCall(UndoTest):
    def setUp(self):
        super().setUp()
        self.configure("[undo]\nmax_mb = 1\n")
        self.shell("echo x > x.txt; echo y > y.txt; yes | head -c 600000 > big.txt")

    def test_a_refused_call_is_passed_over(self):
        self.destroy("rm x.txt")
        self.announce("rm y.txt")
        self.announce("rm big.txt")
        self.assertEqual(self.outcome(), {"restored": ["x.txt"]})

    def test_a_delete_of_an_unknown_file_counts_only_when_one_is_missing(self):
        self.destroy("rm x.txt")
        self.announce('rm "$(cat /tmp/name)"')
        self.write("y.txt", "newer work")
        self.assertEqual(self.outcome("--yes"), {"restored": ["x.txt"]})
        self.assertEqual(self.read("y.txt"), "newer work")
        self.announce('rm "$(cat /tmp/name)"')
        (self.project / "y.txt").unlink()
        self.write("x.txt", "newer work")
        self.assertEqual(self.outcome("--yes"), {"restored": ["y.txt"]})
        self.assertEqual(self.read("x.txt"), "newer work")

    def test_a_delete_of_an_unknown_file_tells_of_one_that_was_too_large(self):
        self.destroy("rm x.txt")
        self.announce('rm "$(cat /tmp/name)"')
        (self.project / "big.txt").unlink()
        self.assertEqual(self.outcome(status=1), {"not_saved": ["big.txt"]})

    def test_a_second_undo_points_at_the_call_before(self):
        self.destroy("rm x.txt")
        self.destroy("rm y.txt")
        self.assertEqual(self.outcome(), {"restored": ["y.txt"]})
        earlier = re.search(r"An earlier call .* rm x.txt riskgate undo (\w+)", self.undo()).group(1)
        self.assertEqual(self.outcome(earlier), {"restored": ["x.txt"]})
        self.assertNotIn("An earlier call", self.undo())

    def test_what_was_too_large_is_named_everywhere(self):
        self.assertIn("Not saved: big.txt (one call saves at most", self.destroy("rm big.txt x.txt"))
        self.assertIn("big.txt", json.dumps(self.log_records()[-1]["not_saved"]))
        self.assertIn("not saved: big.txt", self.undo("--list"))
        self.assertEqual(self.outcome(status=1), {"restored": ["x.txt"], "not_saved": ["big.txt"]})
        self.assertIn("not saved big.txt: one call saves at most", self.undo(status=1))

    def test_a_loss_that_could_not_be_saved_is_not_passed_over(self):
        self.destroy("rm x.txt")
        self.assertNotIn("Saved first", self.destroy("rm big.txt"))
        self.assertRegex(self.undo(status=1), "big.txt.* could not be saved.* An earlier call .* rm x.txt")
        self.assertFalse((self.project / "x.txt").exists())
        self.assertIn("nothing was saved", self.undo("--list"))

    def test_the_list_shows_when_which_call_and_which_files(self):
        self.destroy("rm x.txt y.txt")
        self.assertRegex(self.undo("--list"), r"^\w{6} \w{3} \d\d \w{3} \d\d:\d\d rm x.txt y.txt 2 files: x.txt, y.txt")
        self.undo()
        self.assertIn("(undone)", self.undo("--list"))

    def test_another_projects_call_needs_its_id(self):
        self.destroy("rm x.txt")
        self.project = self.write(self.home / "other/README", "").parent
        self.assertIn("nothing is saved for this project", self.undo(status=2))
        self.assertIn("in ~/project", self.undo("--list"))
        self.assertEqual(self.outcome(self.saved()[0]["id"]), {"restored": ["~/project/x.txt"]})

    def test_the_report_counts_saves_and_restores(self):
        for name in ("big.txt", "x.txt", "y.txt"):
            self.destroy(f"rm {name}")
        self.undo()
        self.assertRegex(self.expect(0, "report"), "2 calls saved, .* 1 restore; 1 not saved in full")


class Git(UndoTest):
    def setUp(self):
        super().setUp()
        self.commit({"src/a.py": "committed\n", "src/b.py": "committed\n"})

    def prune(self):
        self.git("reflog", "expire", "--expire=now", "--all")
        self.git("gc", "-q", "--prune=now")

    def test_dropped_stashes_return_in_order_after_a_prune(self):
        self.shell("echo 1 > src/a.py; git stash -q -m one; echo 2 > src/a.py; echo u > new.py; git stash -qu -m two")
        before = self.git("stash", "list", "--format=%H %gs")
        for command in ("git stash drop", "git stash clear"):
            self.destroy(command)
            self.git("gc", "-q", "--prune=now")
            self.undo()
            self.assertEqual(self.git("stash", "list", "--format=%H %gs"), before, command)
        self.git("stash", "pop")
        self.assertEqual((self.read("src/a.py"), self.read("new.py")), ("2\n", "u\n"))

    def test_a_deleted_branch_returns_with_its_config_after_a_prune(self):
        self.git("checkout", "-q", "-b", "idea")
        self.commit({"idea.py": "idea\n"})
        self.shell("git checkout -q main; git config branch.idea.description good")
        self.destroy("git branch -D idea")
        self.prune()
        self.assertEqual(self.outcome(), {"restored": ["the branch idea"]})
        self.assertEqual(self.git("show", "idea:idea.py"), "idea\n")
        self.assertEqual(self.git("config", "branch.idea.description"), "good\n")

    def test_reset_commits_return_beside_their_branch(self):
        self.commit({"idea.py": "idea\n"})
        tip = self.git("rev-parse", "HEAD")
        self.destroy("git reset --hard HEAD~1")
        self.prune()
        self.undo()
        self.assertEqual(self.git("rev-parse", f"main-restored-{tip[:7]}"), tip)
        self.assertNotEqual(self.git("rev-parse", "main"), tip)

    def test_staged_work_returns_and_the_index_is_left_alone(self):
        self.shell("echo staged > src/a.py; echo new > new.py; git add .; echo working > src/a.py")
        self.destroy("git reset --hard")
        self.prune()
        self.undo("--yes")
        found = [self.read(name) for name in ("src/a.py", "src/a.py.staged", "new.py")]
        self.assertEqual(found, ["working\n", "staged\n", "new\n"])
        self.assertEqual(self.git("diff", "--cached"), "")

    def test_a_save_changes_nothing_in_the_repository(self):
        self.shell("echo 1 > src/a.py; git stash -q; git checkout -qb idea; git commit -q --allow-empty -m idea")
        self.shell("git checkout -q main; echo 2 > src/a.py; git add .; echo 3 > src/a.py; echo u > new.py")

        def everything():
            times = {path: path.lstat().st_mtime_ns for path in self.project.rglob("*")}
            return tree_of(self.project), tree_of(self.project / ".git"), times

        before = everything()
        said = self.announce("git stash drop; git branch -D idea; git reset --hard; git clean -fd")
        self.assertIn("3 files and 1 branch and 1 stash", said)
        self.assertEqual(everything(), before)

    def test_git_is_advised_only_for_committed_files_that_are_missing(self):
        self.write("drafts/a.md", "draft")
        self.destroy("rm -r drafts")
        self.assertNotIn("git", self.undo())
        self.write("src/a.py", "changed")
        self.destroy("rm -r src")
        self.assertTrue(self.undo().endswith("git restore -- src/b.py"))

    def test_the_advice_for_many_files_spares_those_that_came_back(self):
        self.commit({f"src/{number}.py": "committed\n" for number in range(9)})
        self.write("src/a.py", "changed")
        before = tree_of(self.project)
        for command in ("rm -r src", "git rm -rf src"):
            self.destroy(command)
            self.shell(self.json_of("undo")["left_to_git"]["command"])
            self.assertEqual(tree_of(self.project), before, command)

    def assert_saves_without_git(self, failure):
        self.write("src/a.py", "changed")
        self.announce("git reset --hard")
        self.assertEqual(self.log_records()[-1]["failure"], failure)
        self.write("src/a.py", "committed\n")
        self.assertEqual(self.outcome("--yes"), {"replaced": ["src/a.py"]})
        self.assertEqual(self.read("src/a.py"), "changed")

    def test_without_git_every_file_is_saved(self):
        self.env["PATH"] = str(self.link.parent)
        self.assert_saves_without_git("git_missing")

    def test_with_a_slow_git_every_file_is_saved(self):
        self.write(self.link.parent / "git", f"#!/bin/sh\nexec {shutil.which('sleep')} 60\n").chmod(0o755)
        self.assert_saves_without_git("git_timeout")


class Databases(UndoTest):
    def connect(self, name="app.db"):
        return contextlib.closing(sqlite3.connect(self.project / name, isolation_level=None, timeout=60))

    @contextlib.contextmanager
    def live_writer(self, journal):
        """Commits rows two at a time, 100 before the block starts."""
        started, stop = threading.Event(), threading.Event()

        def write():
            with self.connect() as database:
                database.executescript(f"PRAGMA journal_mode={journal}; PRAGMA synchronous=OFF; CREATE TABLE t(x)")
                for turn in range(1_000_000):
                    database.execute("INSERT INTO t VALUES (randomblob(100)), (randomblob(100))")
                    if turn >= 50 and (started.set() or stop.wait(0.003)):
                        return

        writer = threading.Thread(target=write)
        writer.start()
        try:
            self.assertTrue(started.wait(60))
            yield
        finally:
            stop.set()
            writer.join()

    def assert_whole(self, name):
        with self.connect(name) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
            (rows,) = database.execute("SELECT count(*) FROM t").fetchone()
        self.assertGreaterEqual(rows, 100)
        self.assertEqual(rows % 2, 0)

    def test_a_database_with_a_log_returns_as_one_file(self):
        with self.live_writer("WAL"):
            self.assertIn("brings back 3 files", self.announce("rm app.db*"))
            self.assertIn("the database is in use", self.undo("--yes", status=1))
        self.shell("rm app.db*")
        self.assertIn("app.db: its -wal or -journal is folded in", self.undo())
        self.assertEqual(list(tree_of(self.project)), ["app.db"])
        self.assert_whole("app.db")

    def test_a_database_with_a_journal_is_saved_between_commits(self):
        with self.live_writer("DELETE"):
            for _ in range(3):
                self.announce("rm app.db")
        whole = [call["id"] for call in self.saved() if call["files"]]
        self.assertTrue(whole)
        for id in whole:
            self.undo(id, "--to", id)
            self.assert_whole(f"{id}/app.db")

    def test_a_stale_log_is_set_aside(self):
        with self.live_writer("WAL"):
            self.destroy("rm app.db")
            self.assertIn("old side files now end in .before-undo-", self.undo())
            self.assertFalse((self.project / "app.db-wal").exists())
        self.assert_whole("app.db")

    def test_an_idle_database_gets_no_side_files(self):
        with self.live_writer("WAL"):
            pass
        before = tree_of(self.project)
        self.destroy("rm app.db")
        self.assertEqual(tree_of(self.project), {})
        self.undo()
        self.assertEqual(tree_of(self.project), before)
