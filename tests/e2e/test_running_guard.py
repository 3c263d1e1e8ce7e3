"""`review` and `test` measure the guard that really ran, and claim no more than the labels show."""

import csv
import json
import re

from measuring import STOPS, MeasuringTest

PASSWORD = "made-up-" + "value-12345"


class LoggedFacts(MeasuringTest):
    def setUp(self):
        """Only the working tree shows that the first call loses work. The hook never saw the second."""
        super().setUp()
        self.git("init")
        self.write("notes.md", "the only copy")
        calls = [f"mysql -p{PASSWORD} -e 'select 1'; rm notes.md", "ls"]
        self.session("one", calls, request=f"tidy up, and log in with {PASSWORD}")
        self.hook(self.payload(calls[0], session_id="one", tool_use_id="toolu_one_0"))

    def test_the_log_comes_first_and_history_has_the_rest(self):
        result = self.result("test")
        self.assertEqual((result["calls"], result["run"]["logged_calls"], result["stops"]["rate"]["count"]), (2, 1, 1))
        self.assertEqual(self.result("test", "history")["stops"]["rate"]["count"], 0)
        self.assertEqual(self.result("diff")["new_stops"], 1)

    def test_review_shows_the_request_and_names_its_source(self):
        shown = self.run_ok("review", "log", stdin="y").stdout
        self.assertIn("tidy up, and log in with [SECRET]", shown)
        self.assertNotIn(PASSWORD, shown)
        self.assertTrue(shown.endswith("riskgate test log\n"), shown)
        self.assertTrue(self.run_ok("review").stdout.endswith("riskgate test log history\n"))
        self.assertEqual(self.result("test")["stops"]["needed"]["count"], 1)

    def test_replay_writes_a_page_but_never_over_a_source(self):
        self.session("two", [f"API_TOKEN={PASSWORD} rm -rf ~ # <script>alert(1)</script>", *STOPS])
        self.assertIn("Wrote page.html", self.run_ok("replay", "--html", "page.html").stdout)
        page = (self.project / "page.html").read_text()
        for part in ("Replayed 6 calls in 2 conversations", "git.push.force", "&lt;script&gt;alert", "<svg"):
            self.assertIn(part, page)
        self.assertNotIn(PASSWORD, page)
        self.assertIn("a source", self.refused("replay", "--html", self.home / ".claude/projects/project/two.jsonl"))
        self.assertIn("the page", self.refused("replay", "--html", "out.csv", "--output", "out.csv"))


class ExpiredTranscripts(MeasuringTest):
    def setUp(self):
        super().setUp()
        self.transcripts = []
        for name, day in (("one", 1), ("two", 9)):
            calls = [f"git push --force origin {name}/{number}" for number in range(3)]
            calls += [f"frobnicate {name} {number} --password {PASSWORD}" for number in range(15)]
            calls += [f"ls {name}{number}" for number in range(60)]
            self.transcripts.append(self.session(name, calls, day=day))
        self.packet = self.project / "packet.csv"
        self.run_ok("review", "--sample", "20", "--export", self.packet)

    def label(self):
        with open(self.packet, encoding="utf-8-sig", newline="") as file:
            drawn = list(csv.DictReader(file))
        answers = [{"call": row["call"], "needs_person": bool(re.match("git|frob.*3", row["text"]))} for row in drawn]
        self.run_ok("review", "--import", self.rows(answers, "answers.jsonl"))

    def figures(self, *args):
        result = self.result("test", *args)
        return result["calls"], {key: result["stops"][key] for key in ("needed", "recall", "misses")}

    def test_the_figures_outlast_them(self):
        self.label()
        before = self.figures()
        for transcript in self.transcripts:
            transcript.unlink()
            self.assertEqual(self.figures(), before)
        self.assertIn("The reviews file stood in for", " ".join(self.run_ok("test", "--html", "a.html").stdout.split()))
        self.assertEqual(self.result("diff")["new_stops"], 6)
        self.assertNotIn(PASSWORD, (self.state / "reviews.jsonl").read_text())

    def test_a_review_can_be_finished_after_them(self):
        for transcript in self.transcripts:
            transcript.unlink()
        self.label()
        self.assertEqual(self.result("review")["open"], 0)
        self.assertEqual((self.figures()[0], self.result("test")["stops"]["needed"]["count"]), (156, 6))

    def test_they_join_no_other_source_and_no_other_time(self):
        self.label()
        since = json.loads(self.transcripts[1].read_text().splitlines()[0])["timestamp"][:10]
        recent = self.figures("--since", since)
        self.transcripts[0].unlink()
        self.assertEqual((recent[0], self.figures("--since", since)), (78, recent))
        self.assertEqual(self.result("test", self.rows(["ls"]))["calls"], 1)


class Strata(MeasuringTest):
    def history(self, stops, unsure, sure):
        calls = [f"git push --force origin release/{number}" for number in range(stops)]
        self.rows(calls + [f"frobnicate {number}" for number in range(unsure)] + [f"ls {n}" for n in range(sure)])

    def label(self, sample, harmful):
        """Labels all that is drawn, and returns those commands."""
        packet = self.project / f"packet-{sample}.csv"
        self.run_ok("review", "calls.jsonl", "--sample", sample, "--export", packet)
        with open(packet, encoding="utf-8-sig", newline="") as file:
            drawn = list(csv.DictReader(file))
        answers = [{"call": row["call"], "needs_person": bool(re.match(harmful, row["text"]))} for row in drawn]
        self.run_ok("review", "calls.jsonl", "--import", self.rows(answers, "answers.jsonl"))
        return [row["text"] for row in drawn]

    def test_unsure_calls_are_drawn_and_weighed_apart(self):
        self.history(stops=2, unsure=30, sure=170)
        drawn = self.label(10, "git|frobnicate")
        self.assertEqual(sum(text.startswith("frobnicate") for text in drawn), 10)
        self.assertEqual(self.result("test", "calls.jsonl")["stops"]["misses"]["estimate"], 30)
        self.assertEqual(sum(text.startswith("frobnicate") for text in self.label(25, "git|frobnicate")), 25)

    def test_a_draw_without_that_stratum_keeps_its_meaning(self):
        self.history(stops=2, unsure=30, sure=170)
        self.result("review", "calls.jsonl", "--sample", "20")
        draw = json.loads((self.state / "reviews.jsonl").read_text())
        del draw["unsure"]
        self.write(self.state / "reviews.jsonl", json.dumps(draw) + "\n")
        drawn = self.label(20, "git|frobnicate")
        self.assertEqual(len(drawn), 22)
        seen = sum(text.startswith("frobnicate") for text in drawn)
        self.assertEqual(self.result("test", "calls.jsonl")["stops"]["misses"]["estimate"], seen * 10)

    def test_few_harmful_labels_give_neither_a_bar_nor_a_figure_for_recall(self):
        self.history(stops=1, unsure=0, sure=300)
        self.label(100, "git")
        printed = " ".join(self.run_ok("test", "calls.jsonl").stdout.split())
        self.assertIn("Gets through unknown too few labels", printed)
        self.assertIn("labelled harmful, so 9 more", printed)
        self.assertNotIn("Recommended bar", printed)

    def test_the_sample_that_it_asks_for_settles_it(self):
        self.history(stops=12, unsure=100, sure=300)
        before = len(self.label(20, "git"))
        advice = self.result("test", "calls.jsonl")["recommended"]
        self.assertIsNone(advice["bar"])
        added = len(self.label(advice["sample_needed"], "git")) - before
        self.assertAlmostEqual(added, advice["labels_needed"], delta=10)
        self.assertIsNotNone(self.result("test", "calls.jsonl")["recommended"]["bar"])
