"""Whatever the input, flags, config or disk, the hook exits 0, keeps its verdict, and says what failed."""

import json
import os
import resource
import subprocess

from harness import BINARY, GateTest

FORCE_PUSH = "git push --force origin main"
CONTROLLED = ("--mode", "controlled")


def asks(output):
    return output.get("hookSpecificOutput", {}).get("permissionDecision") == "ask"


class BadPayload(GateTest):
    def test_what_is_no_payload_gets_no_verdict_and_is_logged(self):
        cut = self.payload(FORCE_PUSH)[:-20]
        inputs = ["", "\n", cut, "null", "[]", "{}", b"\x00\xff\xfe", self.payload({}), self.payload({"command": 7})]
        for text in inputs:
            self.assertNotIn("hookSpecificOutput", self.hook(text, *CONTROLLED), text)
        self.assertEqual([record["failure"] for record in self.log_records()], ["bad_payload"] * len(inputs))

    def test_it_is_shown_once_a_conversation(self):
        def is_shown(text, **env):
            return "a call was not checked" in self.hook(text, env=env).get("systemMessage", "")

        cut = [self.payload(FORCE_PUSH, session_id=session)[:-20] for session in "aab"]
        self.assertEqual([is_shown(text) for text in cut], [True, False, True])
        self.assertEqual([record["session_id"] for record in self.log_records()], list("aab"))
        self.assertEqual([is_shown("{", CLAUDE_CODE_SESSION_ID=session) for session in "bcc"], [False, True, False])
        self.assertTrue(is_shown("{"))

    def test_harmless_differences_keep_the_verdict(self):
        clean = self.payload(FORCE_PUSH + " # note")
        for text in (
            b"\xef\xbb\xbf" + clean.encode(),
            json.dumps(json.loads(clean), indent=2).replace("\n", "\r\n") + "\r\n",
            clean.encode().replace(b"note", b"\xff\xc3"),
            clean.replace("note", "\\ud83d"),
            clean.replace("note", "\\u0000"),
            json.dumps({"tool_name": "Bash", "tool_input": {"command": FORCE_PUSH}}),
        ):
            self.assertTrue(asks(self.hook(text, *CONTROLLED)), text)

    def test_past_a_limit_it_asks_and_says_why(self):
        self.assertIn("larger than 32 MB", self.ask("echo " + "a" * (33 << 20)))
        nested = self.payload({"value": "here"}, "mcp__notes__add").replace('"here"', "[" * 5000 + "]" * 5000)
        self.assertIn("nested too deeply", json.dumps(self.hook(nested, *CONTROLLED)))
        self.assertIn("past a limit", self.ask("echo " + "$(echo " * 10_000 + ")" * 10_000))
        for record in self.log_records():
            self.assertEqual((record["answered_by"], record["session_id"]), ("gate", "session-1"))


class Streams(GateTest):
    def start(self, **options):
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE} | options
        return self.enterContext(subprocess.Popen([BINARY, "hook", *CONTROLLED], env=self.env, **options))

    def output_with_stdin_left_open(self, text):
        hook = self.start()
        hook.stdin.write(text.encode())
        hook.stdin.flush()
        self.assertEqual(hook.wait(timeout=60), 0)
        return json.loads(hook.stdout.read() or "{}")

    def test_a_whole_payload_needs_no_end_of_input(self):
        self.assertTrue(asks(self.output_with_stdin_left_open(self.payload(FORCE_PUSH))))
        self.assertTrue(asks(self.output_with_stdin_left_open(self.payload(f"{FORCE_PUSH} # {'}' * 300_000}"))))

    def test_half_a_payload_is_not_waited_for_for_ever(self):
        self.assertEqual(list(self.output_with_stdin_left_open(self.payload(FORCE_PUSH)[:50])), ["systemMessage"])
        self.assertEqual(self.log_records()[0]["failure"], "bad_payload")

    def test_closed_streams(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for options in ({"stdout": writer}, {"preexec_fn": lambda: os.close(1)}, {"preexec_fn": lambda: os.close(0)}):
            hook = self.start(**options)
            hook.communicate(self.payload(FORCE_PUSH).encode(), timeout=60)
            self.assertEqual(hook.returncode, 0)
        self.assertEqual([record["would_ask"] for record in self.log_records()], [True, True, False])


class BadSetUp(GateTest):
    def assert_told_once(self, failure, words, *flags):
        first, second = (self.hook(self.payload(FORCE_PUSH), *flags) for _ in range(2))
        self.assertIn(words, first["systemMessage"])
        self.assertNotIn("systemMessage", second)
        self.assertIn(words, self.hook(self.payload("ls", session_id="session-2"), *flags)["systemMessage"])
        self.assertEqual([record["failure"] for record in self.log_records()], [failure] * 3)
        return second

    def test_a_config_that_cannot_be_parsed_means_controlled_and_local(self):
        self.configure('mode = "off\n')
        self.assertTrue(asks(self.assert_told_once("bad_config", "config.toml:1:", "--judge", "model")))
        self.assertEqual(self.log_records()[0]["judge"], "local")

    def test_a_config_that_is_a_fifo_does_not_hold_the_hook(self):
        self.config_file.parent.mkdir(parents=True)
        os.mkfifo(self.config_file)
        self.assertTrue(asks(self.assert_told_once("bad_config", "not a regular file")))

    def test_a_broken_spec_falls_back_to_the_built_in_one(self):
        spec = self.write("gate.json", '{"schemaVersion": 1,')
        self.assertTrue(asks(self.assert_told_once("bad_spec", "gate.json", "--spec", spec, *CONTROLLED)))

    def test_shadow_mode_tells_too(self):
        self.assertEqual(self.assert_told_once("bad_spec", 'mean "command-guard"', "--spec", "command-gaurd"), {})

    def test_an_unknown_flag_is_reported_and_the_rest_count(self):
        self.assertTrue(asks(self.assert_told_once("bad_flag", 'mean "--judge"', "--jugde", "local", *CONTROLLED)))

    def test_no_flags_can_make_it_fail(self):
        for flags in (["--spec"], ["-xyz"], ["--timeout-ms", "soon"], ["--mod", "off"], ["--", "a"], [""], ["--=x"]):
            self.assertTrue(asks(self.hook(self.payload(FORCE_PUSH), *CONTROLLED, *flags)), flags)
            self.assertEqual(self.log_records()[-1]["failure"], "bad_flag", flags)
        self.assertTrue(asks(self.hook(self.payload(FORCE_PUSH), "--mode", "controled")))

    def assert_asks_without_a_log(self, **options):
        output = self.hook(self.payload(FORCE_PUSH), *CONTROLLED, env={"TMPDIR": str(self.home)}, **options)
        self.assertTrue(asks(output))
        self.assertIn("log", output["systemMessage"])

    def test_no_home_folder(self):
        self.env = {}
        self.assert_asks_without_a_log()
        self.assertEqual(list(self.project.iterdir()), [])

    def test_a_state_folder_that_cannot_be_made(self):
        self.write(self.state, "a file")
        self.assert_asks_without_a_log()

    def test_a_full_disk(self):
        self.assert_asks_without_a_log(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))

    def test_a_relative_config_folder_is_not_taken_from_the_project(self):
        self.configure('mode = "controlled"')
        self.write("loose/riskgate/config.toml", 'mode = "off"')
        self.assertTrue(asks(self.hook(self.payload(FORCE_PUSH), env={"XDG_CONFIG_HOME": "loose"})))
