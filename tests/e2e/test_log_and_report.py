"""log and report, over records that the hook wrote and over a made-up week."""

import json
import os
import pty
import subprocess
from datetime import datetime, timedelta, timezone

from harness import BINARY, as_sent
from living import FORCE_PUSH, LivingTest

HOSTILE = "echo '\x1b]0;title\x07\x9b2J\r\u202e<script>alert(1)</script>'"


class LogTest(LivingTest):
    def add(self, command="ls", days_ago=0, **fields):
        record = {
            "v": 1,
            "time": (datetime.now(timezone.utc) - timedelta(days=days_ago)).isoformat(timespec="milliseconds"),
            "session_id": "first",
            "project": str(self.project),
            "state": {"tool": "Bash", "command": command},
            "answered_by": "trusted",
            "waited_ms": 1,
        }
        (self.state / "log").mkdir(parents=True, exist_ok=True)
        with open(self.state / "log/current.jsonl", "ab") as log:
            log.write(as_sent(json.dumps(record | fields) + "\n"))

    def add_ask(self, command="npm publish", **fields):
        ask = {"would_ask": True, "answered_by": "local", "id": "aaa111", "rule": "npm.publish", "kind": "publishes"}
        self.add(command, **ask | {"reason": "riskgate: publishes.", "trust": [{"command": command}]} | fields)

    def commands(self, *flags):
        lines = self.riskgate("log", "--json", *flags).stdout.splitlines()
        return [json.loads(line)["state"]["command"] for line in lines]

    def test_filters(self):
        self.add("old", days_ago=3)
        self.add_ask("asked")
        self.add("failed", failure="model_timeout", session_id="second")
        self.add("elsewhere", project=str(self.home / "gone"))
        for flags, expected in [
            ([], "old asked failed elsewhere"),
            (["--asks"], "asked"),
            (["--failures"], "failed"),
            (["--asks", "--failures"], "asked failed"),
            (["--project", "."], "old asked failed"),
            (["--project", self.home / "gone"], "elsewhere"),
            (["--project=~/project"], "old asked failed"),
            (["--conversation", "sec"], "failed"),
            (["--since", "2d", "--project", "."], "asked failed"),
            (["--since", "2001-01-01", "--limit", "1"], "elsewhere"),
            (["aaa111"], "asked"),
        ]:
            with self.subTest(flags):
                self.assertEqual(self.commands(*flags), expected.split())
        self.assertIn("such as 12h", self.expect(2, "log", "--since", "yesterday"))
        self.assertIn("nowhere", self.expect(2, "log", "--project", "nowhere"))

    def test_a_job_fails_only_when_something_was_stopped(self):
        self.hook(self.payload(FORCE_PUSH, session_id="shadowed"))
        self.assertRegex(self.expect(0, "log", "--fail-if-stopped"), f"would ask [0-9a-f]+ {FORCE_PUSH}")
        self.ask(FORCE_PUSH)
        self.ask("git status")
        self.assertIn("stopped 1 call", self.expect(1, "log", "--fail-if-stopped", "--limit", "1"))
        self.expect(0, "log", "--fail-if-stopped", "--conversation", "shadowed")

    def test_a_job_fails_when_the_hook_never_saw_it(self):
        self.assertIn("may not have run", self.expect(2, "log", "--fail-if-stopped"))
        self.ask("git status")
        job = ("log", "--asks", "--fail-if-stopped")
        self.expect(0, *job, "--conversation", "session-1")
        for scope in (["--conversation", "other"], ["--project", "/gone"], ["--since", "2999-01-01"]):
            self.assertIn("may not have run", self.expect(2, *job, *scope))
            self.expect(2, *job, *scope, "--json")

    def test_a_job_that_only_read_passes_unless_its_log_was_lost(self):
        job = ("log", "--fail-if-stopped", "--conversation", "session-1")
        self.ask({"file_path": str(self.project / "a.txt")}, tool="Read")
        self.expect(0, *job)
        self.write(self.state / "log", "in the way")
        self.ask(FORCE_PUSH)
        self.expect(2, *job)

    def test_an_empty_or_damaged_log(self):
        self.assertIn("riskgate doctor", self.expect(0, "log"))
        self.assertIn("riskgate doctor", self.expect(0, "report"))
        self.write(self.state / "log/current.jsonl", '{"v": 1, "ti\n{"v": 9, "state": 3, "time": []}\n')
        self.add("kept")
        self.assertRegex(self.expect(0, "log"), "kept.*1 damaged line")
        self.assertEqual(self.json_of("report")["calls"], 1)

    def test_the_week_in_figures(self):
        self.add("too old", days_ago=9)
        self.add(days_ago=2, answered_by="model", cost_usd=0.25, counterfactual_usd=2, savings_usd=1.75, waited_ms=300)
        for _ in range(3):
            self.add_ask(days_ago=2)
        self.add_ask("edit", id="bbb222", rule="env_file", kind=None, trust=[], answered_by="check")
        self.add(failure="model_timeout", session_id="second")
        report = self.json_of("report")
        self.assertEqual([(day["calls"], day["asks"]) for day in report["days"]], [(4, 3), (0, 0), (2, 1)])
        expected = {
            "calls": 6,
            "conversations": 2,
            "asks": 4,
            "stopped": 0,
            "by_kind": {"publishes": 3, "other": 1},
            "by_rule": {"npm.publish": 3, "env_file": 1},
            "answered_by": {"local": 3, "check": 1, "model": 1, "trusted": 1},
            "failures": {"model_timeout": 1},
            "waited_ms": {"median": 1, "p99": 300, "total": 305},
            "cost_usd": 0.25,
            "savings_usd": 1.75,
        }
        self.assertEqual({key: report[key] for key in expected}, expected)
        self.assertRegex(
            self.expect(0, "report"),
            r"4 would have asked.*\$0.25.*3 npm publish riskgate trust aaa111 1 edit cannot.*mode controlled$",
        )
        self.expect(0, "trust", "aaa111")
        self.assertIn("3 npm publish trusted by now", self.expect(0, "report"))

    def test_a_busy_week_fits_one_screen(self):
        for number in range(60):
            name = f"{number:06x}"
            self.add_ask("x " * 99, days_ago=number % 7, id=name, rule=name * 5, kind=name, failure=name, output="deny")
        self.expect(0, "report")
        self.assertLessEqual(len(self.riskgate("report").stdout.splitlines()), 24)

    def test_replies_come_from_the_transcript(self):
        results = {
            "yes": {"permissionDecision": {"decision": "accept", "source": "user_temporary"}},
            "no": {"toolDenialKind": "user-rejected"},
            "host": {"toolDenialKind": "permission-rule", "permissionDecision": {"source": "user_reject"}},
        }
        lines = []
        for name, fields in results.items():
            use = {"type": "tool_use", "id": name, "name": "Bash", "input": {"command": FORCE_PUSH}}
            result = {"type": "tool_result", "tool_use_id": name, "is_error": name != "yes", "content": ""}
            lines.append({"type": "assistant", "message": {"role": "assistant", "content": [use]}})
            lines.append({"type": "user", "message": {"role": "user", "content": [result]}} | fields)
        transcript = self.write(self.home / "session.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
        for name in (*results, "lost"):
            payload = self.payload(FORCE_PUSH, tool_use_id=name, transcript_path=str(transcript))
            self.hook(payload, "--mode", "controlled")
        self.assertEqual(self.json_of("report")["replies"], {"approved": 1, "refused": 2, "denied": 0, "unknown": 1})

    def test_logged_text_stays_text(self):
        failures = [{"name": HOSTILE, "message": HOSTILE}]
        fields = dict.fromkeys(["reason", "rule", "kind", "project", "session_id", "failure", "answered_by"], HOSTILE)
        self.add_ask(HOSTILE, failures=failures, **fields)
        for words in (["log"], ["log", "aaa111"], ["report"]):
            self.assertIn("echo", self.expect(0, *words))
        self.expect(1, "doctor")
        self.expect(0, "report", "--html", "week.html")
        page = (self.project / "week.html").read_text()
        self.assertIn("&lt;script&gt;alert", page)
        self.assertIn("<svg", page)
        self.assertIn("<p>See to the failures: riskgate doctor</p><p>Then ", page)
        self.assertNotIn("<script>alert", page)

    def test_the_page_never_replaces_what_is_no_file(self):
        os.mkfifo(self.project / "pipe")
        self.assertIn("not a regular file", self.expect(2, "report", "--html", "pipe"))
        self.assertTrue((self.project / "pipe").is_fifo())

    def test_colour_is_for_a_terminal_that_wants_it(self):
        self.add_ask()
        for env, coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
            ours, theirs = pty.openpty()
            subprocess.run([BINARY, "log"], stdout=theirs, env=self.env | env, check=True, timeout=120)
            self.assertEqual(b"\x1b[" in os.read(ours, 4096), coloured)
            os.close(ours)
            os.close(theirs)
