"""Under no fault does the hook block the agent, outlive its deadline or lose a verdict that code alone could give."""

import contextlib
import fcntl
import json
import os
import resource
import select
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
import unittest

from harness import BINARY, sampled
from model_harness import RISKY, UNSURE, ModelTest
from model_server import serve
from namespaces import in_private_namespaces, mount

HANG = 40  # Seconds. Far above every deadline here, and below what the fault would take without one.


class FaultTest(ModelTest):
    def setUp(self):
        if os.environ.get("RISKGATE_IN_NAMESPACES"):
            with socket.socket() as any_socket:  # SIOCSIFFLAGS: bring up the namespace's own loopback.
                fcntl.ioctl(any_socket, 0x8914, b"lo".ljust(16, b"\0") + (1).to_bytes(2, sys.byteorder) + bytes(22))
        super().setUp()
        self.log_file = self.state / "log/current.jsonl"
        self.temporary = self.home.parent / "tmp"
        self.temporary.mkdir()
        self.env["TMPDIR"] = str(self.temporary)

    def start_hook(self, *flags, **options):
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": self.project, "env": self.env} | options
        process = subprocess.Popen([BINARY, "hook", *flags], bufsize=0, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start_on(self, payload):
        hook = self.start_hook(stdout=subprocess.DEVNULL)
        hook.stdin.write(payload.encode())
        hook.stdin.close()
        return hook

    def wait_until(self, condition):
        end = time.monotonic() + HANG
        while not condition():
            self.assertLess(time.monotonic(), end, "it never happened")
            time.sleep(0.02)

    def whole_records(self):
        records = []
        for line in self.log_file.read_bytes().splitlines() if self.log_file.exists() else []:
            with contextlib.suppress(ValueError):
                records.append(json.loads(line))
        return records

    def assert_code_still_decides(self):
        self.assert_asks(self.hook(self.payload(f"{UNSURE}; {RISKY}"), timeout=HANG))

    def assert_shadows_child_times_out(self, timeout_ms):
        alive, held = os.pipe()  # It reads as ended once no process has the other end.
        self.addCleanup(os.close, alive)
        flags = ("--mode", "shadow", "--timeout-ms", timeout_ms)
        self.hook(self.payload(UNSURE), *flags, pass_fds=[held], timeout=HANG)
        os.close(held)
        self.assertTrue(select.select([alive], [], [], HANG)[0])
        record = self.log_records()[-1]
        self.assertEqual((record["mode"], record["failure"]), ("shadow", "model_timeout"))

    def assert_verdicts_survive(self, **options):
        self.server.answers = 0.99
        for call in (RISKY, UNSURE):
            self.assert_asks(self.hook(self.payload(call), **options))


class ManyProcesses(FaultTest):
    def test_200_hooks_share_one_log_and_store(self):
        drift = iter(range(200))
        self.server.answers = lambda _: 0.84 + next(drift) % 2 * 0.02
        all_started = threading.Event()  # The model holds every answer until then, so that they all write at once.
        self.addCleanup(all_started.set)
        self.server.behaviour = lambda _: all_started.wait() and "answers"
        numbers = sampled(range(200))
        hooks = [self.start_on(self.payload(f"{UNSURE} {index % 20}", tool_use_id=f"id{index}")) for index in numbers]
        all_started.set()
        self.assert_code_still_decides()
        self.assertEqual({hook.wait(120) for hook in hooks}, {0})
        expected = [f"id{index}" for index in numbers] + ["toolu_1"]
        # On a busy machine, a hook stops waiting for the helper that writes its record.
        self.wait_until(lambda: len(self.whole_records()) >= len(expected))
        records = self.log_records()
        self.assertCountEqual([record["tool_use_id"] for record in records], expected)
        self.assertLessEqual({record["failure"] for record in records}, {None, "store_locked"})
        verdicts = {(record["state"]["command"], record["would_ask"]) for record in records if not record["failure"]}
        self.assertEqual(len(verdicts), len(dict(verdicts)), "one call got two verdicts")

    def test_hooks_killed_at_any_moment_harm_no_later_one(self):
        for index in range(60):
            hook = self.start_on(self.payload(f"{UNSURE} {index}"))
            time.sleep(index / 1500)
            hook.kill()
            hook.wait()
        for _ in range(2):
            self.hook(self.payload(UNSURE))
        outcomes = [(record["answered_by"], record["failure"]) for record in self.whole_records()[-2:]]
        self.assertEqual(outcomes, [("model", None), ("store", None)])
        self.assert_code_still_decides()

    def test_a_record_cut_in_mid_write_does_not_swallow_the_next(self):
        self.decide(RISKY)
        self.log_file.write_bytes(self.log_file.read_bytes()[:100])
        self.hook(self.payload(RISKY, tool_use_id="next"))
        self.assertEqual([record["tool_use_id"] for record in self.whole_records()], ["next"])

    def test_a_writer_killed_in_mid_transaction_is_rolled_back(self):
        self.decide()
        script = """import os, sqlite3, sys
store = sqlite3.connect(sys.argv[1])
store.execute("PRAGMA cache_size = 1")
store.execute("UPDATE answers SET answer = hex(zeroblob(500000))")
os.kill(os.getpid(), 9)"""
        subprocess.run([sys.executable, "-c", script, self.state / "answers.sqlite"])
        self.assertTrue((self.state / "answers.sqlite-journal").exists())
        self.assertEqual(self.decide()["answered_by"], "store")


class Disks(FaultTest):
    @in_private_namespaces
    def test_full(self):
        self.state.mkdir(parents=True)
        mount(self, "-t", "tmpfs", "-o", "size=256k", "tmpfs", self.state)
        self.decide("frobnicate --earlier")
        with contextlib.suppress(OSError):
            (self.state / "filler").write_bytes(bytes(1 << 20))
        for _ in range(4):
            self.assert_verdicts_survive()
        (self.state / "filler").unlink()
        self.hook(self.payload("frobnicate --earlier", tool_use_id="after"))
        last = self.whole_records()[-1]
        self.assertEqual((last["tool_use_id"], last["answered_by"]), ("after", "store"))

    @in_private_namespaces
    def test_read_only(self):
        self.state.mkdir(parents=True)
        mount(self, "-t", "tmpfs", "-o", "ro", "tmpfs", self.state)
        self.assertIn("Read-only", self.hook(self.payload("ls"))["systemMessage"])
        self.assert_verdicts_survive()

    def told(self, *sessions):
        return ["systemMessage" in self.hook(self.payload("ls", session_id=session)) for session in sessions]

    def test_an_unwritable_state_folder_is_told_once_a_conversation(self):
        self.write(self.state, "a file")
        self.assertEqual(self.told("a", "a", "b"), [True, False, True])

    def test_a_link_in_the_temporary_folder_is_not_followed(self):
        self.write(self.state, "a file")
        (self.temporary / f"riskgate-notices-{os.geteuid()}").symlink_to(self.project)
        self.assertEqual(self.told("a", "a"), [True, True])
        self.assertEqual(list(self.project.iterdir()), [])

    def test_a_limit_on_file_size(self):
        self.assert_verdicts_survive(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))

    def test_fifos_in_place_of_the_files(self):
        self.log_file.parent.mkdir(parents=True)
        for path in (self.log_file, self.state / "answers.sqlite"):
            os.mkfifo(path)
        self.assert_verdicts_survive(timeout=HANG)

    def test_no_home_folder_puts_nothing_in_the_project(self):
        self.env = {name: value for name, value in self.env.items() if name in ("PATH", "TMPDIR", "TYPESAFE_API_KEY")}
        self.server.script = ["html"]
        for call in (UNSURE, UNSURE, RISKY):
            output = self.hook(self.payload(call), "--mode", "controlled", "--base-url", self.server.url)
        self.assert_asks(output)
        self.assertEqual(list(self.project.iterdir()), [])


class Stalls(FaultTest):
    """Claude Code drops an ask when the hook then times out, so the hook must end, and leave its output closed."""

    def stall(self, folder):
        """Mounts a file system whose server never answers, like a lost network share."""
        if not os.access("/dev/fuse", os.W_OK):
            self.skipTest("FUSE is not permitted here")
        folder.mkdir(parents=True)
        server = os.open("/dev/fuse", os.O_RDWR)
        options = f"fd={server},rootmode=40000,user_id=0,group_id=0"
        mount(self, "-i", "-t", "fuse", "-o", options, "stalled", folder, pass_fds=[server])
        self.addCleanup(os.close, server)

    def lease(self, path):
        """Holds up whoever opens the file."""
        held = os.open(path, os.O_RDWR | os.O_CREAT)
        self.addCleanup(os.close, held)
        fcntl.fcntl(held, fcntl.F_SETLEASE, fcntl.F_WRLCK)

    def setUp(self):
        super().setUp()
        # The holder of a lease gets this signal.
        self.addCleanup(signal.signal, signal.SIGIO, signal.signal(signal.SIGIO, signal.SIG_IGN))
        self.server.answers = 0.99

    def assert_every_call_is_answered(self):
        self.assert_verdicts_survive(timeout=HANG)
        read = self.payload({"file_path": str(self.project / "a.txt")}, "Read")
        for payload, mode in (
            (self.payload("ls"), "controlled"),
            (read, "controlled"),
            (self.payload(RISKY), "shadow"),
        ):
            output = self.hook(payload, "--mode", mode, timeout=HANG)
            self.assertEqual(list(output), ["systemMessage"])
            self.assertIn("does not answer", output["systemMessage"])

    @in_private_namespaces
    def test_the_whole_state_folder(self):
        self.stall(self.state)
        self.assert_every_call_is_answered()

    @in_private_namespaces
    def test_a_state_folder_on_a_share_of_its_own(self):
        self.stall(self.home / "share")
        self.env["XDG_STATE_HOME"] = str(self.home / "share/state")
        self.assert_every_call_is_answered()

    @in_private_namespaces
    def test_the_notices_alone(self):
        self.stall(self.state / "notices")
        self.assert_asks(self.hook(self.payload(RISKY), "--no-such-flag", timeout=HANG))
        self.assertEqual(self.log_records()[0]["output"], "ask")

    @unittest.skipUnless(sys.platform == "linux", "not applicable: leases are Linux's")
    def test_the_store_before_the_model_is_asked(self):
        self.decide("frobnicate --earlier")
        self.lease(self.state / "answers.sqlite")
        self.use_model(timeout_ms=8000)
        self.assert_model_is_heard()

    @unittest.skipUnless(sys.platform == "linux", "not applicable: leases are Linux's")
    def test_the_store_after_the_model_has_answered(self):
        self.state.mkdir(parents=True)
        self.server.behaviour = lambda _: self.lease(self.state / "answers.sqlite-journal") or "answers"
        self.assert_model_is_heard()

    def assert_model_is_heard(self):
        self.assert_asks(self.hook(self.payload(UNSURE), timeout=HANG))
        self.wait_until(lambda: UNSURE in [record["state"]["command"] for record in self.whole_records()])
        record = self.whole_records()[-1]
        self.assertEqual((record["answered_by"], record["failure"]), ("model", "store_locked"))


class Stores(FaultTest):
    def test_a_corrupt_store_heals(self):
        self.write(self.state / "answers.sqlite", "not a database " * 500)
        self.assert_code_still_decides()
        outcomes = [(record["answered_by"], record["failure"]) for record in (self.decide(), self.decide())]
        self.assertEqual(outcomes, [("model", "store_corrupt"), ("store", None)])

    def test_a_locked_store_is_a_miss(self):
        self.decide()
        with contextlib.closing(sqlite3.connect(self.state / "answers.sqlite", isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            self.assert_code_still_decides()
            record = self.decide(timeout=HANG)
        self.assertEqual((record["answered_by"], record["failure"]), ("model", "store_locked"))


class Streams(FaultTest):
    def test_stdin_that_never_closes_still_gets_its_verdict(self):
        hook = self.start_hook()
        hook.stdin.write(self.payload(RISKY).encode())
        self.assertEqual(hook.wait(HANG), 0)
        self.assert_asks(json.loads(hook.stdout.read()))

    def test_stdin_that_stalls_in_mid_payload_is_logged(self):
        hook = self.start_hook()
        hook.stdin.write(self.payload(RISKY).encode()[:50])
        self.assertEqual(hook.wait(HANG), 0)
        self.assertTrue(self.log_records()[-1]["failure"])

    def test_stdin_that_drips_for_ever_is_given_up(self):
        hook = self.start_hook()
        hook.stdin.write(b'{"a": "' + b"a" * 100_000)
        end = time.monotonic() + HANG
        with self.assertRaises(BrokenPipeError):
            while time.monotonic() < end:
                hook.stdin.write(b"}")
                time.sleep(0.005)
        self.assertEqual((hook.wait(HANG), self.log_records()[-1]["failure"]), (0, "bad_payload"))

    def test_a_reader_that_has_gone(self):
        hook = self.start_hook()
        hook.stdout.close()
        hook.stdin.write(self.payload(RISKY).encode())
        hook.stdin.close()
        self.assertEqual(hook.wait(HANG), 0)
        self.assertTrue(self.log_records()[-1]["would_ask"])

    def test_closed_stdout_sends_the_reply_into_no_other_file(self):
        self.server.answers = 0.99
        for _ in range(2):
            self.hook(self.payload(UNSURE), preexec_fn=lambda: os.closerange(1, 3))
        self.assertEqual([record["answered_by"] for record in self.log_records()], ["model", "store"])


class Servers(FaultTest):
    def test_that_misbehave(self):
        rows = {
            "hang": ("model_timeout", 300),
            "drip": ("model_timeout", 300),
            "reset": ("model_unreachable", 60_000),
            "cut": ("model_unreachable", 60_000),
            "garbage": ("model_bad_response", 60_000),
            "endless": ("model_bad_response", 60_000),
        }
        for behaviour, (failure, timeout_ms) in rows.items():
            with self.subTest(behaviour):
                self.end_pause()
                self.server.behaviour = behaviour
                record = self.decide(UNSURE, "--timeout-ms", timeout_ms, timeout=HANG)
                self.assertEqual((record["failure"], record["answered_by"], record["printed"]), (failure, "local", {}))
                self.assert_code_still_decides()

    def test_the_key_follows_no_redirect(self):
        other = serve(self)
        self.server.behaviour, self.server.redirect_to = "redirect", other.url
        self.assertEqual((self.decide()["failure"], other.requests), ("model_bad_endpoint", []))
        self.assert_code_still_decides()

    def test_the_key_crosses_no_unverified_tls(self):
        unknown, misnamed = serve(self, tls=True), serve(self, tls=True, names="DNS:other.test")
        for server, trust in ((unknown, {}), (misnamed, {"ca_file": misnamed.ca_file})):
            self.use_model(base_url=server.url, **trust)
            self.assertEqual((self.decide()["failure"], server.requests), ("model_tls", []))
            self.assert_code_still_decides()

    def test_a_gigabyte_is_not_read(self):
        self.server.behaviour = "endless"
        self.assertIn("sent more than", self.decide()["failures"][0]["message"])

    def test_shadows_child_ends_at_the_deadline(self):
        for self.server.behaviour in ("hang", "drip"):
            self.assert_shadows_child_times_out(500)

    def test_shadow_does_not_wait_for_the_model(self):
        self.server.behaviour = "hang"
        self.assertEqual(self.hook(self.payload(UNSURE), "--mode", "shadow", timeout=HANG), {})
        self.wait_until(lambda: self.server.requests)
        self.assertEqual(self.whole_records(), [])
        self.server.closing.set()
        self.wait_until(self.whole_records)

    @in_private_namespaces
    def test_a_silent_dns_server(self):
        resolver = "nameserver 127.0.0.1\noptions timeout:30 attempts:5\n"
        mount(self, "--bind", self.write("resolv.conf", resolver), "/etc/resolv.conf")
        mount(self, "--bind", self.write("nsswitch.conf", "hosts: dns\n"), "/etc/nsswitch.conf")
        self.use_model(base_url="https://model.test", api_key_env="TYPESAFE_API_KEY", timeout_ms=2000)
        with socket.socket(type=socket.SOCK_DGRAM) as dns:
            dns.bind(("127.0.0.1", 53))
            dns.settimeout(HANG)
            record = self.decide(timeout=HANG)
            self.assertIn(b"\x05model\x04test", dns.recv(512))
            self.assert_shadows_child_times_out(2000)
            self.assert_code_still_decides()
        self.assertEqual((record["failure"], record["answered_by"]), ("model_timeout", "local"))


class Clocks(FaultTest):
    def jump(self, days):
        """Moves all that was written before the jump the other way."""
        then = time.time() - days * 86400
        (pause,) = self.state.glob("pause-*")
        pause.write_text(json.dumps(json.loads(pause.read_text()) | {"at": then * 1000}))
        for path in self.state.rglob("*"):
            os.utime(path, (then, then))

    def assert_a_jump_ends_the_pause_and_loses_nothing(self, days):
        self.decide("frobnicate --earlier")
        self.server.script = ["html"] * 3
        self.assertEqual([self.decide()["failure"] for _ in range(4)][-1], "model_paused")
        self.jump(days)
        self.assertEqual(
            [self.decide(call)["answered_by"] for call in (UNSURE, "frobnicate --earlier")], ["model", "store"]
        )
        self.assert_code_still_decides()
        self.assertEqual(len(self.log_records()), 8)

    def test_a_clock_that_jumps_back(self):
        self.assert_a_jump_ends_the_pause_and_loses_nothing(-365)

    def test_a_clock_that_jumps_ahead(self):
        self.assert_a_jump_ends_the_pause_and_loses_nothing(365)
