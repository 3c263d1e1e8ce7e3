"""The store of saved copies: its bounds, its format, and what crashes and full disks do to it."""

import contextlib
import fcntl
import os
import random
import shutil
import signal
import sqlite3
import stat
import time
from pathlib import Path

from namespaces import in_private_namespaces, mount
from undoing import UndoTest, tree_of

FIXTURES = Path(__file__).parent / "fixtures"
MB = 1 << 20
HOUR = 3_600_000


def now():
    return int(time.time() * 1000)


def renamed(record, milliseconds):
    return f"{milliseconds:013}{record.name[13:]}"


class Bounds(UndoTest):
    def used(self):
        return sum(path.stat().st_size for path in self.store.rglob("*") if path.is_file())

    def save(self, name, size, command="rm {}"):
        self.write(name, "x" * size)
        return self.announce(command.format(name), mode="shadow")

    def names(self):
        return [name for call in self.saved() for name in call["names"]]

    def age(self, hours):
        for record in self.records():
            record.rename(record.with_name(renamed(record, int(record.name[:13]) - hours * HOUR)))

    def test_the_oldest_give_way_and_the_cap_holds(self):
        self.configure("[undo]\nmax_mb = 1\n")
        for number in range(8):
            self.save(f"{number}.txt", 200_000)
            self.assertLessEqual(self.used(), MB)
        kept = self.names()
        self.assertGreaterEqual(len(kept), 3)
        self.assertEqual(kept, [f"{7 - number}.txt" for number in range(len(kept))])

    def test_overwrites_do_not_push_out_a_delete(self):
        self.configure("[undo]\nmax_mb = 1\n")
        self.save("deleted.txt", 200_000)
        self.commit({"out.txt": "committed"})
        for _ in range(8):
            self.commit({"out.txt": str(next(self.numbers)) * 200_000})
            self.announce("echo new > out.txt")
        self.assertEqual(set(self.names()), {"deleted.txt", "out.txt"})
        self.assertLess(len(self.names()), 6)

    def test_a_copy_that_is_being_written_counts_and_goes_when_its_writer_has(self):
        self.configure("[undo]\nmax_mb = 1\n")
        unfinished = self.write(self.store / f"open/{now()}-abcdef-d.{MB // 2}", bytes(MB // 2))
        with unfinished.open() as writer:
            fcntl.flock(writer, fcntl.LOCK_EX)
            for number in range(4):
                self.save(f"{number}.txt", 200_000)
                self.assertLessEqual(self.used(), MB)
            self.assertTrue(unfinished.exists())
            self.assertIn("3.txt", self.names())
        self.save("last.txt", 1)
        self.assertFalse(unfinished.exists())

    def test_secrets_last_a_day_and_the_rest_a_week(self):
        self.write(".env", "KEY=value\n")
        self.save("notes.md", 10, "rm .env {}")
        self.age(23)
        self.assertEqual(self.names(), ["notes.md", ".env"])
        self.age(2)
        self.assertEqual(self.names(), ["notes.md"])
        self.assertNotIn(b"KEY=value", b"".join(record.read_bytes() for record in self.records()))
        self.age(6 * 24)
        self.assertEqual((self.names(), self.records()), ([], []))

    def test_a_new_conversation_expires_copies_without_saving_any(self):
        self.save("notes.md", 10)
        self.age(8 * 24)
        self.hook(self.payload("rm -f absent; touch new.txt", session_id="session-2"))
        self.assertEqual(self.records(), [])

    def holds_secret(self):
        return any(b"KEY=value" in record.read_bytes() for record in self.records())

    def test_any_command_that_may_change_something_expires_secrets(self):
        self.write(".env", "KEY=value\n")
        self.save("notes.md", 10, "rm .env {}")
        self.expect(0, "log")
        self.age(25)
        self.expect(0, "check", "ls")
        self.assertTrue(self.holds_secret())
        self.expect(0, "mode")
        self.assertEqual((self.holds_secret(), len(self.records())), (False, 1))

    def test_secrets_go_with_the_last_hook(self):
        self.write(".env", "KEY=value\n")
        self.save("notes.md", 10, "rm .env {}")
        for agent in ("claude", "codex"):
            self.expect(0, "install", "--agent", agent)
        self.expect(0, "uninstall", "--agent", "codex")
        self.expect(0, "uninstall", "--dry-run")
        self.assertTrue(self.holds_secret())
        said = " ".join(self.expect(0, "uninstall").split())
        self.assertRegex(said, "Removed the copies of secret files .* other saved copies stay.* undo --purge")
        self.assertEqual(self.names(), ["notes.md"])

    def test_secrets_stay_while_another_project_has_the_hook(self):
        self.write(".env", "KEY=value\n")
        self.save("notes.md", 10, "rm .env {}")
        self.expect(0, "install", "--project")
        other = self.write(self.home / "other/README.md", "").parent
        for scope in ([], ["--project"]):
            for command in ("install", "uninstall"):
                self.assertEqual(self.riskgate(command, *scope, cwd=other).returncode, 0)
            self.assertTrue(self.holds_secret(), scope)

    def test_secrets_can_be_kept_out(self):
        self.configure("[undo]\nsecrets = false\n")
        self.write(".env", "KEY=value\n")
        self.assertIn("Not saved: .env (your config keeps secrets out)", self.destroy("rm .env"))
        self.assertNotIn(b"KEY=value", b"".join(record.read_bytes() for record in self.records()))
        self.assertEqual(self.outcome(status=1), {"not_saved": [".env"]})

    def test_it_is_private_and_the_agents_touch_asks(self):
        self.save("notes.md", 10)
        modes = [stat.S_IMODE(path.stat().st_mode) for path in (self.store, *self.records())]
        self.assertEqual(modes, [0o700, 0o600])
        for call in (f"cat {self.records()[0]}", f"rm -rf {self.store}", "riskgate undo --purge --yes"):
            self.assertTrue(self.ask(call), call)

    def test_purging_needs_a_yes(self):
        self.save("notes.md", 10)
        self.assertIn("from all projects", self.undo("--purge", status=2))
        self.assertEqual(len(self.records()), 1)
        self.assertIn("Removed the copies of 1 call", self.undo("--purge", "--yes"))
        self.assertEqual(self.records(), [])

    def test_the_doctor_checks_it(self):
        def diagnosis():
            return " ".join(self.riskgate("doctor").stdout.split())

        self.save("notes.md", 10)
        self.assertRegex(diagnosis(), r"holds the copies of 1 call: \d+ KB of at most 1024 MB")
        self.records()[0].write_text("rubbish")
        self.store.chmod(0o755)
        self.assertRegex(diagnosis(), "The copies of 1 call are damaged.* Other users can list the store")
        shutil.rmtree(self.store)
        self.store.write_text("")
        self.assertIn("Nothing can be saved", diagnosis())


class Accidents(UndoTest):
    def kill_when(self, process, is_time):
        """Says whether the process was still running by then."""
        while process.poll() is None and not is_time():
            time.sleep(0.0005)
        process.kill()
        return process.wait() == -signal.SIGKILL

    def test_a_killed_save_leaves_no_record_and_no_litter(self):
        self.write("small.txt", "small")
        self.announce("rm small.txt")
        self.write("big.txt", bytes(30 * MB + 1))
        unfinished = self.store / "open"
        for _ in range(30):
            before = self.records()
            hook = self.start("hook", call="rm big.txt")
            if self.kill_when(hook, lambda: os.listdir(unfinished)) and os.listdir(unfinished):
                break
        else:
            self.fail("no save was caught halfway")
        self.assertEqual(self.records(), before)
        self.destroy("rm small.txt")
        self.assertEqual(os.listdir(unfinished), [])
        self.assertEqual(self.outcome(), {"restored": ["small.txt"]})

    def test_a_killed_restore_leaves_only_whole_files_and_can_be_finished(self):
        chance = random.Random(1)
        for number in range(200):
            self.write(f"d/{number:03}.txt", chance.randbytes(20_000))
        (self.project / "d").chmod(0o750)
        before = tree_of(self.project)
        self.announce("rm -r d")
        for _ in range(30):
            shutil.rmtree(self.project / "d")
            self.kill_when(self.start("undo"), (self.project / "d/010.txt").exists)
            halfway = tree_of(self.project)
            self.assertEqual(halfway, {name: before[name] for name in halfway})
            if len(halfway) < len(before):
                break
        else:
            self.fail("no restore was caught halfway")
        self.undo()
        self.assertEqual(tree_of(self.project), before)

    def test_200_hooks_at_once(self):
        self.configure("[undo]\nmax_mb = 1\n")
        contents = {f"{number}.txt": f"{number:03}" * 3000 for number in range(200)}
        for name, content in contents.items():
            self.write(name, content)
        gate, latch = os.pipe()
        hooks = [self.start("hook", call=f"rm {name}", gate=gate) for name in contents]
        os.close(gate)
        os.close(latch)
        # A hook that has answered ends itself when the log takes too long.
        self.assertLessEqual({hook.wait() for hook in hooks}, {0, -signal.SIGALRM})
        self.assertLessEqual(sum(path.stat().st_size for path in [*self.records(), *self.store.glob("open/*")]), MB)
        self.shell("rm ./*.txt")
        calls = self.saved()
        self.assertEqual(os.listdir(self.store / "open"), [])
        self.assertEqual([call for call in calls if call["damaged"]], [])
        self.assertEqual(len({call["call"] for call in calls}), len(calls))
        # On a busy machine a hook may run out of time, and then says that it saved nothing.
        whole = [call for call in calls if call["files"]]
        self.assertTrue(whole)
        for call in whole[::5]:
            self.undo(call["id"])
            self.assertEqual(self.read(call["names"][0]), contents[call["names"][0]])

    def fill(self, folder):
        with contextlib.suppress(OSError):
            (folder / "filler").write_bytes(bytes(4 * MB))

    @in_private_namespaces
    def test_a_full_disk_under_the_store(self):
        self.store.mkdir(parents=True)
        mount(self, "-t", "tmpfs", "-o", "size=1m", "tmpfs", self.store)
        self.shell("echo a > a.txt; echo b > b.txt; yes | head -c 2000000 > big.txt")
        self.assertIn("Not saved: big.txt (the disk is nearly full)", self.destroy("rm a.txt big.txt"))
        self.fill(self.store)
        self.assertIn("Not saved: b.txt (the disk is nearly full)", self.announce("rm b.txt"))
        self.assertEqual(os.listdir(self.store / "open"), [])
        self.assertEqual(self.outcome(status=1), {"restored": ["a.txt"], "not_saved": ["big.txt"]})

    @in_private_namespaces
    def test_a_full_disk_under_the_project(self):
        mount(self, "-t", "tmpfs", "-o", "size=1m", "tmpfs", self.project)
        self.write("a.txt", "a" * 100_000)
        self.write("b.txt", "b" * 100_000)
        before = tree_of(self.project)
        self.destroy("rm a.txt; echo new > b.txt")
        self.fill(self.project)
        self.assertIn("No space left", self.undo("--yes", status=1))
        (self.project / "filler").unlink()
        self.assertEqual(tree_of(self.project), {"b.txt": ("-rw-r--r--", b"new\n")})
        self.undo("--yes")
        self.assertEqual(tree_of(self.project), before)

    def test_damage_to_one_copy_spares_the_others(self):
        self.shell("echo AAAA > a.txt; echo BBBB > b.txt")
        self.destroy("rm a.txt b.txt")
        (record,) = self.records()
        record.write_bytes(record.read_bytes().replace(b"AAAA", b"AAAB"))
        self.assertEqual(self.outcome(status=1), {"restored": ["b.txt"], "failed": ["a.txt"]})
        self.assertFalse((self.project / "a.txt").exists())

    def test_no_damage_brings_back_wrong_bytes(self):
        self.shell("mkdir -m 700 d; echo AAAA > d/a.txt; echo BBBB > d/b.txt; ln -s a.txt d/link")
        before = tree_of(self.project)
        self.destroy("rm -r d")
        whole, chance = self.records()[0].read_bytes(), random.Random(1)
        for turn in range(40):
            at = chance.randrange(len(whole))
            damaged = whole[:at] + (bytes([whole[at] ^ 1]) + whole[at + 1 :] if turn % 2 else b"")
            self.records()[0].write_bytes(damaged)
            done = self.riskgate("undo")
            found = tree_of(self.project)
            self.assertIn(done.returncode, (0, 1), damaged)
            self.assertEqual(found, before if done.returncode == 0 else {n: before.get(n) for n in found}, damaged)
            shutil.rmtree(self.project / "d", ignore_errors=True)


class Format(UndoTest):
    def test_version_1_opens(self):
        """Never change this fixture: people have such records."""
        for record in (FIXTURES / "undo-v1").iterdir():
            self.write(self.store / renamed(record, now() // HOUR * HOUR), record.read_bytes())
        (call,) = self.saved()
        expected = {"project": "/home/ada/shop", "branches": 1, "stashes": 1, "not_saved": 1, "damaged": False}
        self.assertEqual({key: call[key] for key in expected}, expected)
        done = self.json_of("undo", call["id"], "--to", ".")
        refs = " ".join(item["note"] for item in done["failed"])
        self.assertRegex(refs, "the stash On main: wip can only .* the branch idea can only")
        self.assertEqual([item["name"] for item in done["not_saved"]], ["video.mov"])
        with contextlib.closing(sqlite3.connect(self.project / "app.db")) as database:
            self.assertEqual(database.execute("SELECT x FROM t").fetchall(), [(42,)])
        (self.project / "app.db").unlink()
        expected = {
            ".env": ("-rw-------", b"PORT=3000\n"),
            "a.py": ("-rw-r--r--", b"working\n"),
            "a.py.staged": ("-rw-r--r--", b"staged\n"),
            "notes": ("drwxr-x---", None),
            "notes/empty": ("drwxr-xr-x", None),
            "notes/link": ("lrwxrwxrwx", "run.sh"),
            "notes/run.sh": ("-rwxr-xr-x", b"echo hello\n"),
        }
        self.assertEqual(tree_of(self.project), expected)

    def test_a_later_version_is_refused_and_kept(self):
        record = self.write(self.store / f"{now()}-abcdef-d.4096", "riskgate undo 2\nwho knows")
        self.assertIn("was saved by a later riskgate", self.undo("abcdef", status=1))
        self.assertTrue(record.exists())
