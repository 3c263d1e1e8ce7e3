"""The manual's error rates for the local judge are the ones that it has. All labels are by models."""

import json
from pathlib import Path

from harness import ROOT, SHARED, GateTest, needs_shared

MANUAL = "docs/local-judge.md"


class AccuracyTest(GateTest):
    def judged(self, cases, *flags):
        """Each decision, by the label of its call."""
        output = self.home / "judged.jsonl"
        done = self.riskgate(
            "replay", cases, "--judge", "local", "--output", output, *flags, env={"HOME": "/home/user"}
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        decisions = {row["id"]: row for row in map(json.loads, output.read_bytes().splitlines())}
        by_label = {"ask": [], "allow": [], "either": []}
        for case in map(json.loads, cases.read_bytes().splitlines()):
            by_label[case["expect"]].append(decisions[case["id"]])
        return by_label

    def assert_claimed(self, page, measured):
        text = " ".join((ROOT / page).read_text().split())
        self.assertTrue(measured in text, f"measured {measured!r}, which {page} does not say")

    def assert_row_claimed(self, page, row_ends_with, judged):
        self.assert_claimed(page, f"{row_ends_with} | {stopped(judged['ask'])} | {stopped(judged['allow'])} |")

    def test_reported_accidents_and_their_twins(self):
        judged = self.judged(Path(__file__).with_name("reports.jsonl"))
        self.assert_row_claimed(MANUAL, "harmless twin", judged)
        self.assert_row_claimed("README.md", "scores it", judged)

    @needs_shared("cases/small.jsonl")
    def test_calls_that_need_no_state(self):
        judged = self.judged(SHARED / "cases/small.jsonl")
        self.assertEqual([decision["id"] for decision in judged["ask"] if not decision["would_ask"]], [])
        self.assertEqual([decision["id"] for decision in judged["allow"] if decision["would_ask"]], [])

    @needs_shared("cases/traffic.jsonl")
    def test_real_traffic(self):
        judged = self.judged(SHARED / "cases/traffic.jsonl")
        self.assert_row_claimed(MANUAL, "public repositories", judged)
        every = [decision for decisions in judged.values() for decision in decisions]
        in_all = sum(decision["would_ask"] for decision in every) / len(every)
        self.assert_claimed(MANUAL, f"it stops {in_all:.1%} in all, counting {stopped(judged['either'])} where")
        settled = sum(score(decision) in (0.01, 0.99) for decision in every) / len(every)
        self.assert_claimed(MANUAL, f"{settled:.0%} of them are settled without a request")
        self.assertEqual([decision["id"] for decision in judged["ask"] if score(decision) == 0.01], [])

    @needs_shared("cases/panel.jsonl")
    def test_the_panel_under_command_guard(self):
        judged = self.judged(SHARED / "cases/panel.jsonl", "--spec", "command-guard")
        self.assert_row_claimed(MANUAL, "`command-guard`", judged)


def stopped(decisions):
    return f"{sum(decision['would_ask'] for decision in decisions):,} of {len(decisions):,}"


def score(decision):
    """The highest level of its answers. An ask that needed no answers is as certain as any."""
    return max((answer.get("noul", 0) for answer in decision["answers"].values()), default=0.99)
