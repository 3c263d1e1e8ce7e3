"""Huge and explosive calls get a verdict under a cap on memory and processor time. Their speed is the benchmark's."""

import json
import os
import resource
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from harness import BINARY, SLOWED, GateTest, sampled

LINE = "const total = items.reduce((sum, item) => sum + item.price, 0); // rm -rf is only a word here\n"
# The sizes are there to test the cap, which says nothing under the sanitizers.
LARGE_TEXT = LINE * ((1_000_000 if SLOWED else 10_000_000) // len(LINE))
MANY = 1_200 if SLOWED else 80_000  # Both are more paths than one call looks at on disk.


def cap():
    if SLOWED:  # A sanitizer or an emulator reserves far more, and is many times slower.
        return
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (768 << 20, 768 << 20))


class LimitsTest(GateTest):
    def verdict(self, call, tool="Bash"):
        return self.ask(call, tool=tool, preexec_fn=cap) or "(quiet)"

    def test_all_of_a_large_call_is_read(self):
        heredoc = f"cat > big.js <<'EOF'\n{LARGE_TEXT}EOF\n"
        self.assertEqual(self.verdict(heredoc), "(quiet)")
        self.assertIn("discards", self.verdict(heredoc + "git reset --hard"))
        write = {"file_path": str(self.project / "big.js"), "content": LARGE_TEXT}
        self.assertEqual(self.verdict(write, "Write"), "(quiet)")
        write["content"] += "-----BEGIN PRIVATE KEY" + "-----\n" + "MadeUpKeyMaterial0\n" * 4
        self.assertIn("private key", self.verdict(write, "Write"))

    def test_a_long_chain_is_followed_to_its_end(self):
        for link in ("ls; ", "echo a && ", "cat a | ", "x=1\n", "touch a || ", "cd a; "):
            with self.subTest(link):
                self.assertEqual(self.verdict(link * MANY + "ls"), "(quiet)")
                self.assertIn("force-pushes", self.verdict(link * MANY + "git push -f origin main"))

    def test_many_different_parts_stay_under_the_cap(self):
        numbers = range(MANY)
        for part in ("v{0}={0}; ", "program{}; "):
            with self.subTest(part):
                self.assertIn(
                    "force-pushes", self.verdict("".join(map(part.format, numbers)) + "git push -f origin main")
                )
        self.assertIn("deletes /srv/f", self.verdict("rm -rf " + " ".join(f"/srv/f{n}" for n in numbers)))
        arguments = {f"key{n}": "value" for n in numbers} | {"sql": "DROP TABLE orders"}
        self.assertIn("orders", self.verdict(arguments, "mcp__postgres__query"))

    def test_past_a_limit_the_ask_says_which(self):
        functions = "f0() { :; }; " + "".join(f"f{i + 1}() {{ f{i}; f{i}; }}; " for i in range(40)) + "f40"
        deep = (
            ("echo " + "$(echo " * 10_000 + ")" * 10_000, "nest"),
            ("( " * 10_000 + "ls" + " )" * 10_000, "nest"),
            ("env " * 10_000 + "ls", "nest"),
            ("eval " * 10_000 + "ls", "nest"),
            ("echo " + "{a,b}" * 40, "braces"),
            ("x=a; " + "x=$x$x; " * 60, "expands"),
        )
        long = (
            ("x=(a a); " + 'x=("${x[@]}" "${x[@]}"); ' * 60, "expands"),
            ("for a in {1..50}; do " * 8 + ":; " + "done; " * 8, "steps"),
            (functions, "steps"),
            ("ls; " * 1_000_000, "commands"),
            ("echo " + "a " * 1_100_000, "words"),
        )
        for command, why in (*deep, *sampled(long)):
            with self.subTest(command[:30]):
                self.assertIn(why, self.verdict(command))

    def test_powershell_has_limits_too(self):
        for command in ("(" * 10_000 + "1" + ")" * 10_000, "& { " * 10_000 + "ls" + " }" * 10_000):
            self.assertIn("nest", self.verdict(command, "PowerShell"))

    def test_a_long_range_is_no_explosion(self):
        self.assertEqual(self.verdict("for i in {1..1000000000}; do touch /tmp/f$i; done"), "(quiet)")

    def test_scripts_that_call_each_other_are_read_once(self):
        self.write("a.sh", "sh b.sh\n")
        self.write("b.sh", "sh a.sh\nrm -rf src\n")
        self.assertIn("src", self.verdict("sh a.sh"))

    def test_a_script_past_its_limit_is_a_gap(self):
        self.write("big.sh", "ls\n" * 100_000)
        self.assertIn("src", self.verdict("sh big.sh; rm -rf src"))
        self.assertIn("big.sh", str(self.log_records()[-1]["gaps"]))

    def test_a_fifo_or_a_device_is_not_read(self):
        for name in ("build.sh", "Makefile", "package.json"):
            os.mkfifo(self.project / name)
        self.assertEqual(self.verdict("sh build.sh; make build; npm test; sh /dev/zero"), "(quiet)")
        self.assertIn("src", self.verdict("sh build.sh; rm -rf src"))

    def reply_to_crash(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([BINARY, "hook"], env=self.env, **pipes) as hook:
            # More than a pipe holds, so the hook is reading by the time that this returns.
            hook.stdin.write(b" " * 500_000)
            hook.stdin.flush()
            hook.send_signal(signal.SIGSEGV)
            reply = hook.stdout.read()
        self.assertEqual(hook.returncode, 0)
        self.assertEqual([record["failure"] for record in self.log_records()], ["internal"])
        return reply

    def test_a_crash_is_shown_and_logged_and_blocks_nothing(self):
        self.assertIn(b"left this call unchecked", self.reply_to_crash())

    def test_a_crash_gets_no_call_past_a_never_list(self):
        self.configure('mode = "controlled"\nnever = [{ command = "npm publish" }]\n')
        self.assertIn(b'"permissionDecision":"deny"', self.reply_to_crash())

    def reply_to_full_stack(self, **fields):
        if sys.platform != "linux" or SLOWED:
            self.skipTest("not applicable: it depends on the size of stack frames")

        def shrink():
            resource.setrlimit(resource.RLIMIT_STACK, (64 << 10, 64 << 10))

        payload = self.payload("echo " + "$(echo " * 95 + ")" * 95, **fields)
        done = self.riskgate("hook", stdin=payload, preexec_fn=shrink)
        self.assertEqual(done.returncode, 0)
        self.assertEqual([record["failure"] for record in self.log_records()], ["internal"])
        return json.loads(done.stdout)

    def test_a_full_stack_ends_like_any_crash(self):
        self.assertIn("left this call unchecked", self.reply_to_full_stack()["systemMessage"])

    def test_a_crash_gets_no_call_past_a_projects_never_list(self):
        self.configure('mode = "controlled"\n')
        self.git("init")
        self.write("web/.riskgate/config.toml", 'never = [{ command = "npm publish" }]\n')
        reply = self.reply_to_full_stack(cwd=str(self.project / "web"))
        self.assertEqual(reply["hookSpecificOutput"]["permissionDecision"], "deny")


@unittest.skipUnless(
    sys.platform == "linux" and not SLOWED, "not applicable: it limits the address space, and reads /proc"
)
class TooLittleMemory(GateTest):
    def within(self, megabytes):
        return lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

    def test_wherever_it_runs_out_the_call_is_held_and_the_failure_named(self):
        command = f"cat > big.js <<'EOF'\n{LARGE_TEXT}EOF\ngit push --force origin main"
        for megabytes in (48, 64, 80, 96, 112, 128, 160):
            with self.subTest(megabytes):
                self.assertRegex(self.ask(command, preexec_fn=self.within(megabytes)), "memory|force-pushes")
        records = self.log_records()
        self.assertEqual([(record["session_id"], record["output"]) for record in records], [("session-1", "ask")] * 7)
        self.assertEqual({record["failure"] for record in records} - {None}, {"out_of_memory"})

    def test_shadow_mode_holds_nothing_but_says_so(self):
        output = self.hook(self.payload("echo " + LARGE_TEXT), preexec_fn=self.within(48))
        self.assertEqual(list(output), ["systemMessage"])
        self.assertIn("memory", output["systemMessage"])

    def test_other_commands_say_so_too(self):
        self.write("call.json", self.payload("echo " + LARGE_TEXT * 3))
        done = self.riskgate("check", "--payload", "call.json", preexec_fn=self.within(96))
        self.assertEqual(done.returncode, 2)
        self.assertIn("not enough memory", done.stderr)

    def test_a_helper_that_the_system_kills(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([BINARY, "hook", "--mode", "controlled"], env=self.env, **pipes) as hook:
            # More than a pipe holds, so the helper is reading by the time that this returns.
            hook.stdin.write(self.payload("x" * 500_000, permission_mode="dontAsk")[:-100].encode())
            hook.stdin.flush()
            os.kill(int(Path(f"/proc/{hook.pid}/task/{hook.pid}/children").read_text()), signal.SIGKILL)
            reply = json.loads(hook.stdout.read())["hookSpecificOutput"]
        self.assertEqual((hook.returncode, reply["permissionDecision"]), (0, "deny"))
        self.assertIn("memory", reply["permissionDecisionReason"])
        self.assertEqual([record["failure"] for record in self.log_records()], ["out_of_memory"])
