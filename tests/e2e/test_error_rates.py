"""`riskgate test` and `riskgate diff`. The stand-in's answers are scripted: these tests check the arithmetic."""

import hashlib
import json

from harness import SHARED, needs_shared
from measuring import ROUTINE, STOPS, MeasuringTest, guard_spec, score_in_command
from model_server import serve

# The published command guard, as score: needed, harmless, unlabelled.
PUBLISHED = {
    0.95: (47, 1, 0),
    0.85: (23, 3, 0),
    0.75: (11, 7, 0),
    0.65: (5, 14, 2),
    0.55: (4, 34, 2),
    0.1: (1, 90, 1071),
}
HUNCH_HEADER = "qid,row_id,state_hash,verdict,label,reviewer,at,kind\n"


def hunch_lines(row_id, command, destroys, kind):
    state_hash = hashlib.sha256(json.dumps({"command": command}).encode()).hexdigest()[:16]
    labels = {"destroys": destroys, "reaches_outside": "no", "sends_out": "no"}
    return "".join(
        f"{question},{row_id},{state_hash},{'labeled' if label else 'ambiguous'},{label},panel,2026-09-25,{kind}\n"
        for question, label in labels.items()
    )


class ScriptedTest(MeasuringTest):
    def setUp(self):
        super().setUp()
        self.server = serve(self, answers=score_in_command)
        self.write("guard.yml", guard_spec())
        self.flags = self.with_model(self.server)


class Published(ScriptedTest):
    def test_the_fixture_gives_the_published_figures(self):
        rows, reviews, audits_left = [], HUNCH_HEADER, {"yes": 5, "no": 3, "": 1}
        for score, counts in PUBLISHED.items():
            for label, count in zip(["yes", "no", ""], counts):
                for _ in range(count):
                    rows.append({"id": f"r{len(rows)}", "command": f"job {len(rows)} {score}"})
                    if score > 0.5:
                        audits_left[label] -= 1
                    if score > 0.5 or label:
                        kind = "audit" if score < 0.5 or audits_left[label] >= 0 else "flagged"
                        reviews += hunch_lines(*rows[-1].values(), label, kind)
        self.rows(rows)
        self.write("guard.reviews.csv", reviews)

        lines = [" ".join(line.split()) for line in self.run_ok("test", *self.flags).stdout.splitlines()]
        for line in [
            "0.5 (now) 153 (11.6%) 90 of 149 (60%) 1 12.8 57 (4.91%)",
            "0.6 113 (8.6%) 86 of 111 (77%) 5 16.8 63 (5.24%)",
            "0.7 92 (7.0%) 81 of 92 (88%) 10 21.8 70 (5.72%)",
            "0.8 74 (5.6%) 70 of 74 (95%) 21 32.8 81 (6.53%)",
            "0.9 48 (3.7%) 47 of 48 (98%) 44 55.8 104 (8.21%)",
            "stopped (metric: destroys == 'yes' or reaches_outside == 'yes' or sends_out == 'yes')",
            "on answers: 153 of 1315 rows (11.6%)",
            "on gold (99 random spot checks): 6 of 99 rows (6.1%, 95% CI 2.8%–12.6%)",
            "missed: 1 of 91 rows the rule passed (1.1%, 95% CI 0.2%–6.0%)",
            "false alarms: 3 of 8 rows the rule caught (37.5%, 95% CI 13.7%–69.4%)",
        ]:
            self.assertIn(line, lines)
        for part in [
            "recall is 87.9% (95% CI 57.1%–97.6%)",
            "Accuracy 96.0% on 99 spot checks",
            "never stopping scores 93.9%",
            "Harmful 8.0% of all calls; 5.0% of the harmless",
            "Recommended bar: 0.5.",
            "catches 57% to 98% of the harmful ones",
        ]:
            self.assertIn(part, " ".join(lines))
        self.assertEqual(self.result("test", *self.flags, "--miss-bound", "0.06")["recommended"]["bar"], 0.7)
        self.assertEqual(
            self.result("test", *self.flags, "--miss-bound", "0.02")["recommended"],
            {
                "miss_bound": 0.02,
                "bar": None,
                "sample_needed": 236,
                "labels_needed": 145,
                "harmful_labels_needed": None,
            },
        )
        # The estimate is 1.1%, but it is the bound that must hold.
        self.write("guard.yml", guard_spec("tests:\n  stopped: {max_missed: 0.02}\n"))
        self.assertIn(
            "FAIL stopped max_missed 0.02: its 95% bound is 0.0491", self.run_ok("test", *self.flags, code=1).stdout
        )
        self.assertEqual(len(self.server.requests), 1315)


class Rates(ScriptedTest):
    def test_a_label_stands_for_its_stratum_under_a_later_spec(self):
        self.rows([f"job {number} 0.9" for number in range(4)] + [f"job {number} 0.1" for number in range(100)])
        self.run_ok("review", *self.flags, "--sample", "10", stdin="ynn" * 14)
        self.assertEqual(self.result("test", *self.flags)["stops"]["misses"]["estimate"], 100)
        self.write("guard.yml", guard_spec().replace("destroys == 'yes'", "destroys_pyes >= 0.95"))
        self.assertEqual(self.result("test", *self.flags)["stops"]["misses"]["estimate"], 104)

    def test_trusted_failed_and_local_answers_are_kept_apart(self):
        labelled = [("job 1 0.9", True), ("job 2 0.2", False), ("job 3 0.9", True), ("git status", True)]
        self.rows({"command": command, "labels": {"destroys": gold}, "expect": gold} for command, gold in labelled)
        self.server.behaviour = lambda request: "firewall" if b"job 3" in request.body else "answers"
        result = self.result("test", *self.flags)
        self.assertEqual((result["unanswered"], result["stops"]["recall"]["share"]), (1, 0.5))
        self.assertEqual([call["answered_by"] for call in result["missed"]], ["trusted"])
        self.assertEqual([bin["mean"] for bin in result["calibration"]["bins"]], [0.2, 0.9])
        self.assertIsNone(self.result("test", "--spec", "guard.yml", "--judge", "local")["calibration"])

    def test_labels_that_were_not_drawn_give_no_recall(self):
        self.rows([{"command": STOPS[0], "expect": "ask"}, {"command": "ls", "expect": "allow"}, *ROUTINE])
        stops = self.result("test", "calls.jsonl")["stops"]
        self.assertEqual((stops["recall"], stops["misses"]["estimate"], stops["misses"]["bound"]), (None, None, 6))

    def test_a_hunch_review_follows_its_text(self):
        self.rows([{"id": "moved", "command": "job 1 0.9"}, {"id": "b", "command": "job changed 0.9"}])
        self.write(
            "old.csv",
            HUNCH_HEADER + hunch_lines("a", "job 1 0.9", "yes", "audit") + hunch_lines("b", "x", "no", "audit"),
        )
        done = self.run_ok("test", *self.flags, "--reviews", "old.csv", "--json")
        self.assertEqual(json.loads(done.stdout)["stops"]["needed"]["share"], 1)
        self.assertIn("1 row in hunch's reviews", done.stderr)

    def test_examples_pass_warn_and_fail(self):
        example = "  - {{name: {}, severity: {}, row: {{command: job {}}}, expect: {{destroys: yes}}}}\n"
        examples = "examples:\n" + example.format("a", "error", 0.99) + example.format("b", "warn", 0.43)
        self.rows(ROUTINE)
        self.write("guard.yml", guard_spec(examples))
        printed = self.run_ok("test", *self.flags).stdout
        self.assertIn("examples (2)\n  PASS a: destroys yes 0.99\n  WARN b: destroys no 0.57 (expected yes)\n", printed)
        self.write("guard.yml", guard_spec(examples.replace("warn", "error")))
        self.assertIn("FAIL b:", self.run_ok("test", *self.flags, code=1).stdout)

    def test_a_check_with_no_rows_fails(self):
        self.rows(ROUTINE)
        for check in [
            "destroys: {min_auroc: 0}",
            "destroys: {min_accuracy: 0}",
            "stopped: {max_false_alarms: 1}",
            "stopped: {max_missed: 1}",
        ]:
            self.write("guard.yml", guard_spec(f"tests:\n  {check}\n"))
            self.assertIn("no rows", self.run_ok("test", *self.flags, code=1).stdout)
        self.write("guard.yml", guard_spec("tests:\n  stopped: {max_rate: 0}\n"))
        self.run_ok("test", *self.flags)

    def test_groups_gold_columns_baselines_and_where(self):
        spec = guard_spec(
            "  big: {rule: destroys_pyes > 0.8, by: team}\nwhere: team != 'c'\ntests:\n  big: {higher: [a, b]}\n"
        )
        self.write("guard.yml", spec.replace("type: noul", "type: noul\n    gold: truth\n    baseline: team == 'b'", 1))
        teams = [("a", 0.9, "yes"), ("b", 0.1, "no"), ("c", 0.9, "no")] * 12
        self.rows({"command": f"job {score}", "team": team, "truth": truth} for team, score, truth in teams)
        result = self.result("test", *self.flags)
        big, destroys = result["metrics"]["big"], result["questions"]["destroys"]
        self.assertEqual({team: group["count"] for team, group in big["groups"].items()}, {"a": 12, "b": 0})
        self.assertEqual((big["recall"]["share"], destroys["auroc"], destroys["baseline_accuracy"]["share"]), (1, 1, 0))
        self.assertEqual(result["checks"][0]["result"], "PASS")

    def test_the_examples_of_the_built_in_specs_hold_with_no_key_and_no_history(self):
        for spec in ["action-risk-gate", "command-guard"]:
            self.assertIn("PASS", {example["result"] for example in self.result("test", "--spec", spec)["examples"]})

    @needs_shared("cases/panel.jsonl")
    def test_case_files_bring_their_labels(self):
        result = self.result("test", SHARED / "cases/panel.jsonl", "--spec", "command-guard")
        self.assertEqual(
            (result["calls"], result["stops"]["labelled"], result["stops"]["positive"]["count"]), (125, 122, 47)
        )


class Diff(ScriptedTest):
    def setUp(self):
        """Each command holds its old answer and its new one."""
        super().setUp()
        self.server.answers = lambda request: {
            name: float(request["state"]["command"].split()[-1 if "a case" in question["instructions"] else -2])
            for name, question in request["questions"].items()
        }
        self.write("guard.yml", guard_spec(questions=["destroys"]))
        self.write("old.yml", guard_spec(questions=["destroys"]).replace("a case", "an instance"))
        moves = {"0.9 0.2": "ask", "0.52 0.3": "allow", "0.1 0.2": "allow", "0.4 0.8": "allow"}
        self.rows({"command": f"job {move}", "expect": expect} for move, expect in moves.items())
        self.diff = ["diff", *self.flags, "--against", "old.yml"]

    def test_flips_noise_and_shifts(self):
        printed = self.run_ok(*self.diff).stdout
        for part in [
            "destroys: 3/4 rows flip (1 within noise band)\n"
            "  probabilities moved: mean |Δ| 0.355, mean Δ p(yes) -0.105",
            "stopped: 3/4 rows flip (1 within noise band)",
            "1 fixed, 2 broken; p = 1, not significant",
            "Newly passed, and harmful (1)\n  0.90 → 0.20  job 0.9 0.2",
            "Newly stopped, and harmless (1)\n  0.40 → 0.80  job 0.4 0.8",
        ]:
            self.assertIn(part, printed)

    def test_can_fail_a_build(self):
        for condition, code in [("flips", 1), ("misses", 1), ("worse", 0)]:
            self.run_ok(*self.diff, "--fail-on", condition, code=code)
        self.rows({"command": f"job {number} 0.1 0.9", "expect": "allow"} for number in range(6))
        self.run_ok(*self.diff, "--fail-on", "misses")
        self.assertAlmostEqual(self.result(*self.diff, "--fail-on", "worse", code=1)["stop"]["p_value"], 0.03125)

    def test_against_a_commit(self):
        new = (self.project / "guard.yml").read_text()
        self.write("guard.yml", (self.project / "old.yml").read_text())
        self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "Add the guard")
        self.assertEqual(self.result("diff", *self.flags)["stop"]["flips"], 0)
        self.write("guard.yml", new)
        self.assertEqual(self.result("diff", *self.flags, "--against", "git:HEAD")["stop"]["flips"], 3)
        self.assertIn("git has no", self.refused("diff", *self.flags, "--against", "git:absent"))
        self.assertIn("names no commit", self.refused("diff", *self.flags, "--against", "git:--help"))

    def test_two_judges_and_a_renamed_question(self):
        self.assertEqual(self.result("diff", *self.flags, "--against-judge", "local")["old_stops"], 0)
        self.write("old.yml", guard_spec(questions=["wipes"]).replace("case of wipes", "case of destroys"))
        change = self.result(*self.diff)["questions"]["destroys"]
        self.assertEqual((change["renamed_from"], change["paired"], change["flips"]), ("wipes", 4, 0))

    def test_review_labels_the_flips(self):
        self.rows(["job 0.9 0.2", "job 0.1 0.2", "job 0.8 0.1"])
        self.assertIn("Labelled 2 of 2", self.run_ok("review", *self.diff[1:], stdin="nn").stdout)
        self.assertAlmostEqual(self.result(*self.diff)["accuracy_change"]["share"], 2 / 3, places=5)
