"""The log that the first release wrote. Never make the fixture again: every later release must read it as it is."""

import json

from harness import ROOT, GateTest

FIXTURE = ROOT / "tests/store/fixtures/log-v1.jsonl"


class VersionOne(GateTest):
    def setUp(self):
        super().setUp()
        self.write(self.state / "log/current.jsonl", FIXTURE.read_bytes())

    def test_is_listed(self):
        asks = self.riskgate("log", "--asks", "--since", "2020-01-01").stdout
        for call in ("git push --force origin main", ".env", "frobnicate --all"):
            self.assertIn(call, asks)
        self.assertNotIn("git status", asks)

    def test_is_summed_up(self):
        report = json.loads(self.riskgate("report", "--json", "--since", "2020-01-01").stdout)
        self.assertEqual(report["asks"], 4)
        self.assertEqual(report["failures"], {"model_overloaded": 1, "bad_payload": 1})

    def test_is_added_to(self):
        self.ask("git status")
        self.assertEqual(len(self.log_records()), len(FIXTURE.read_bytes().splitlines()) + 1)
