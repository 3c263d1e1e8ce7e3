"""The files of 0.1.0. Never make the fixtures again: every later release must read them as they are.

The stored answers are in tests/store/answers_test.cpp.
"""

import json

from harness import ROOT, GateTest

FIXTURE = ROOT / "tests/store/fixtures/log-v1.jsonl"
CONFIG = ROOT / "tests/e2e/fixtures/config-v1.toml"
REVIEWS = ROOT / "tests/measure/data/reviews-v1.jsonl"


class Config(GateTest):
    def setUp(self):
        super().setUp()
        self.configure(CONFIG.read_bytes())

    def checked(self, *args, **options):
        done = self.riskgate("check", "--judge", "local", "--json", *args, **options)
        self.assertEqual(done.stderr, "")
        return json.loads(done.stdout)

    def test_every_key_and_entry_counts(self):
        keys = {setting["key"] for setting in self.checked("ls")["settings"] if setting["layer"] == "user"}
        self.assertEqual(keys, {"mode", "spec", "on_ask", "model.base_url", "model.api_key_env", "model.timeout_ms"})
        self.assertEqual(len(json.loads(self.riskgate("trust", "--list", "--json").stdout)), 5)
        for call in ("make release V=1", "touch billing/rates.csv"):
            self.assertEqual(self.checked(call)["rule"], "always_ask")
        for call in ("npm publish", "psql -c 'DROP TABLE scratch'"):
            self.assertEqual(self.checked(call)["answered_by"], "trusted")
        self.assertIn("trusted_by", self.checked("--payload", "-", stdin=self.payload({}, "mcp__notes__delete_all")))

    def test_an_edit_keeps_the_rest(self):
        self.assertEqual(self.riskgate("trust", "--command", "make live").returncode, 0)
        self.assertTrue(self.config_file.read_bytes().startswith(CONFIG.read_bytes()))


class Reviews(GateTest):
    def test_is_read_and_added_to(self):
        reviews = self.write(self.state / "reviews.jsonl", REVIEWS.read_bytes())
        self.write("calls.csv", "command\nls\n")
        done = self.riskgate("review", "calls.csv", stdin="n")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertIn("Labelled 1 of 1", done.stdout)
        self.assertTrue(reviews.read_bytes().startswith(REVIEWS.read_bytes()))


class Log(GateTest):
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

    def test_is_judged_again_and_can_be_a_teammates(self):
        replayed = json.loads(self.riskgate("replay", "log", "--json").stdout)
        self.assertEqual((replayed["calls"], replayed["run"]["damaged_lines"]), (6, 0))
        report = json.loads(self.riskgate("report", FIXTURE, "--json", "--since", "2020-01-01").stdout)
        self.assertEqual((report["people"]["log-v1"]["calls"], report["damaged_lines"]), (7, 0))

    def test_is_added_to(self):
        self.ask("git status")
        self.assertEqual(len(self.log_records()), len(FIXTURE.read_bytes().splitlines()) + 1)
