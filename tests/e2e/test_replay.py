import csv
import io
import json
import os
import pty
import shlex
import subprocess
import time

from harness import BINARY, SHARED, needs_shared
from measuring import ROUTINE, STOPS, MeasuringTest, guard_spec, score_in_command
from model_server import serve

PASSWORD = "made-up-" + "value-12345"


class History(MeasuringTest):
    def test_a_new_user_sees_how_often_and_about_what(self):
        self.session("one", STOPS[:1] + ROUTINE + [("Agent", {"prompt": "look"})])
        self.session("two", [("Write", {"file_path": ".env", "content": "A=1"}), ("mcp__notes__list", {})], day=2)
        text = " ".join(self.run_ok("replay").stdout.split())
        for part in [
            "9 calls in 2 conversations from 2026-01-01 to 2026-01-02",
            STOPS[0],
            "working tree was not consulted",
        ]:
            self.assertIn(part, text)
        result = self.result("replay")
        self.assertEqual((result["calls"], result["stops"]), (9, 2))
        self.assertEqual(set(result["by_action"]), {"commands", "edits", "tools"})
        self.assertEqual(self.result("replay", "--since", "2026-01-02")["calls"], 2)

    def test_the_whole_chain_needs_no_arguments(self):
        self.session("one", STOPS + ROUTINE)
        self.run_ok("replay")
        self.assertIn("Labelled 9 of 9", self.run_ok("review", stdin="n" * 9).stdout)
        self.assertEqual(self.result("test")["stops"]["needed"]["of"], 3)
        self.assertEqual(self.result("diff")["stop"]["paired"], 9)

    def test_damage_is_counted_and_repeats_count_once(self):
        path = self.session("one", ROUTINE)
        self.write(path.with_name("resumed.jsonl"), path.read_text() + 'junk\n{"type":"user","mess')
        self.write(path.with_name("other.jsonl"), '{"unrelated": 1}\n')
        run = self.result("replay")["run"]
        self.assertEqual((run["damaged_lines"], run["duplicates"], len(run["skipped_files"])), (2, 6, 1))
        self.assertEqual(self.result("replay", self.home / ".claude/**/one.*")["calls"], 6)

    def test_says_where_it_looked(self):
        self.assertIn("no calls in ~/.claude/projects", self.refused("replay"))
        self.assertIn("no such file", self.refused("replay", "absent.csv"))
        self.assertIn("--since takes", self.refused("replay", "--since", ""))

    def test_the_working_tree_only_counts_through_the_log(self):
        self.write("tidy.sh", "rm -rf ~\n")
        self.session("one", ["bash tidy.sh"])
        self.hook(self.payload("bash tidy.sh", tool_use_id="toolu_one_0"))
        self.assertEqual(self.result("replay")["stops"], 0)
        self.write("tidy.sh", "echo fine\n")
        both = self.result("replay", "log", "history")
        self.assertEqual((both["calls"], both["stops"], both["run"]["logged_calls"]), (1, 1, 1))

    @needs_shared("cases/transcripts")
    def test_real_transcripts(self):
        result = self.result("replay", SHARED / "cases/transcripts")
        self.assertEqual((result["calls"], result["run"]["damaged_lines"]), (16, 0))


class Files(MeasuringTest):
    def test_a_spreadsheet_gives_the_same_as_a_clean_file(self):
        self.write("clean.csv", 'id,tool,command,expect\n1,Bash,"rm -rf ~; ls",ask\n2,PowerShell,Get-Date,allow\n')
        self.write(
            "saved.csv",
            '\ufeffID;Tool;Command;Expect\r\n;;;\r\n1;BASH;"rm\u00a0-rf ~; ls";ASK\r\n2;powershell;Get-Date;Allow',
        )
        self.assertEqual(self.result("test", "clean.csv"), self.result("test", "saved.csv"))

    def test_a_pipe_is_refused_rather_than_read_in_part(self):
        self.assertIn("not a regular file", self.refused("replay", "/dev/stdin", stdin='{"command": "ls"}\n' * 9999))
        self.rows(ROUTINE, "calls/a.jsonl")
        os.mkfifo(self.project / "calls/b.jsonl")
        result = self.result("replay", "calls")
        self.assertEqual((result["calls"], len(result["run"]["skipped_files"])), (6, 1))

    def test_the_next_step_is_on_the_same_calls_and_judge(self):
        self.rows(ROUTINE, "it's $5.jsonl")
        words = ["it's $5.jsonl", "--since", "7d", "--judge", "local", "--base-url", serve(self).url]
        last_line = self.run_ok("replay", *words).stdout.splitlines()[-1]
        self.assertEqual(shlex.split(last_line), [str(BINARY), "review", *words])

    def test_an_extension_counts_in_any_letter_case(self):
        self.run_ok("replay", self.rows(["ls"]), "--output", "OUT.JSONL")
        self.assertEqual(json.loads((self.project / "OUT.JSONL").read_text())["text"], "ls")

    def test_an_empty_file_does_not_pass(self):
        for text in ["", "command,expect\n"]:
            self.assertIn("no calls in", self.refused("test", self.write("calls.csv", text)))

    def test_a_label_that_cannot_be_read_is_named(self):
        self.write("calls.csv", "command,expect\nls,allow\npwd,maybe\n")
        self.assertIn('calls.csv:3: expect is "maybe"', self.refused("replay", "calls.csv"))

    def test_output_holds_no_secret_and_no_formula(self):
        self.rows([f"API_TOKEN={PASSWORD} rm -rf ~", "=cmd|calc", "Remove-Item -Recurse x"])
        done = self.run_ok("replay", "calls.jsonl", "--output", "out.csv")
        text = (self.project / "out.csv").read_text("utf-8-sig")
        self.assertNotIn(PASSWORD, text + done.stdout)
        rows = list(csv.DictReader(io.StringIO(text)))
        self.assertEqual((rows[0]["would_ask"], rows[1]["text"], rows[2]["tool"]), ("true", "'=cmd|calc", "PowerShell"))
        self.assertIn("already exists", self.refused("replay", "calls.jsonl", "--output", "out.csv"))

    def test_a_command_cannot_steer_the_terminal(self):
        self.rows(["rm -rf ~ # \x1b]0;title\x07"])
        self.assertNotIn("\x1b", self.run_ok("replay", "calls.jsonl").stdout)

    def test_calls_keep_their_order_across_threads(self):
        self.rows([{"id": str(number), "command": "ls"} for number in range(1000)])
        self.run_ok("replay", "calls.jsonl", "--output", "out.jsonl")
        rows = [json.loads(line) for line in (self.project / "out.jsonl").read_text().splitlines()]
        self.assertEqual([row["id"] for row in rows], [str(number) for number in range(1000)])
        self.assertEqual(len({row["key"] for row in rows}), 1000)


class Model(MeasuringTest):
    def setUp(self):
        super().setUp()
        self.server = serve(self, answers=score_in_command)
        self.write("guard.yml", guard_spec())
        self.rows([f"job {number} 0.9" for number in range(40)] + ["job 0 0.9", "git status"])
        self.flags = self.with_model(self.server)

    def test_nothing_is_sent_without_a_yes(self):
        for command in [["replay"], ["review"], ["test"], ["diff", "--against-judge", "local"]]:
            message = self.refused(*command, *self.flags[:-1])
            self.assertRegex(message, r"40 calls will .* about \$0\.000\d.*--yes")
        self.assertEqual(self.server.requests, [])

    def test_a_terminal_gets_the_question_and_a_progress_bar(self):
        for answer, requests in [(b"n\n", 0), (b"y\n", 40)]:
            ours, theirs = pty.openpty()
            self.addCleanup(os.close, ours)
            self.addCleanup(os.close, theirs)
            os.write(ours, answer)
            command = [BINARY, "replay", *self.flags[:-1]]
            options = {"stdin": theirs, "stderr": theirs, "stdout": subprocess.DEVNULL, "timeout": 120}
            subprocess.run(command, cwd=self.project, env=self.env, **options)
            self.assertEqual(len(self.server.requests), requests)
            self.assertEqual(b"1 of 40" in os.read(ours, 65536), requests > 0)

    def test_requests_overlap_and_are_made_once(self):
        self.server.delay = 0.2
        first = self.result("replay", *self.flags)
        self.assertEqual((first["stops"], first["answered_by"]), (41, {"model": 41, "trusted": 1}))
        self.assertGreater(self.server.most_in_flight, 1)
        self.assertEqual(self.result("replay", *self.flags[:-1])["answered_by"], {"store": 41, "trusted": 1})
        self.assertEqual(len(self.server.requests), 40)

    def test_a_killed_run_resumes(self):
        self.server.script = ["answers"] * 10
        self.server.behaviour = "hang"
        command = [BINARY, "replay", *self.flags]
        with subprocess.Popen(command, cwd=self.project, env=self.env, stderr=subprocess.DEVNULL) as process:
            # Sixteen are in flight at a time, so by the 26th the first ten have been dealt with.
            while len(self.server.requests) < 26 and process.poll() is None:
                time.sleep(0.02)
            process.kill()
        self.server.behaviour = "answers"
        result = self.result("replay", *self.flags)
        self.assertEqual((result["stops"], result["run"]["requests"]), (41, 30))

    def test_retry_after_is_honoured(self):
        self.rows(["job 1 0.9"])
        self.server.script = [(429, {"detail": "Slow down"}, {"Retry-After": "1"})]
        self.assertEqual(self.result("replay", *self.flags)["stops"], 1)
        self.assertGreater(self.server.requests[1].time - self.server.requests[0].time, 0.9)

    def test_the_cost_cap(self):
        self.assertIn("Nothing was sent", self.refused("replay", *self.flags, "--max-cost", "0.0001"))
        self.assertEqual(self.result("replay", *self.flags, "--max-cost", "0")["unanswered"], 41)
        self.assertEqual(self.server.requests, [])
        self.server.extra = {"usage": {"input_tokens": 25_000, "output_tokens": 1}}
        run = self.result("replay", *self.flags, "--max-cost", "0.01", code=2)["run"]
        self.assertTrue(run["cut_short"])
        self.assertTrue(0.005 < run["cost_usd"] <= 0.01, run)

    def test_failed_requests_are_counted_apart(self):
        self.server.behaviour = lambda request: "firewall" if b"job 7 " in request.body else "answers"
        result = self.result("replay", *self.flags)
        self.assertEqual((result["unanswered"], result["stops"]), (1, 40))

    def test_a_bad_key_ends_the_run(self):
        self.server.behaviour = "bad_key"
        self.assertIn("key", self.refused("replay", *self.flags))
