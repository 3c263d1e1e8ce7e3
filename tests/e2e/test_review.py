import csv
import json
import os
import pty
import re
import select
import subprocess
import termios

from harness import BINARY, ROOT
from measuring import ROUTINE, STOPS, MeasuringTest, guard_spec

PASSWORD = "made-up-" + "value-12345"


class ReviewTest(MeasuringTest):
    def setUp(self):
        super().setUp()
        self.session("one", STOPS + [f"ls folder{number}" for number in range(40)])

    def records(self, kind):
        lines = (self.state / "reviews.jsonl").read_text().splitlines()
        return [record for record in map(json.loads, lines) if record["type"] == kind]


class Alone(ReviewTest):
    def start(self, *args):
        """Starts a review on a terminal of its own, and waits for the first question."""
        ours, theirs = pty.openpty()
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        process = subprocess.Popen([BINARY, "review", *args], cwd=self.project, env=self.env, **streams)
        for cleanup in [(os.close, ours), (os.close, theirs), (process.wait,), (process.kill,)]:
            self.addCleanup(*cleanup)
        self.press(ours, b"")
        return process, ours

    def press(self, terminal, keys, until=b"q quit"):
        os.write(terminal, keys)
        seen = b""
        while until not in seen:
            self.assertTrue(select.select([terminal], [], [], 60)[0], seen)
            seen += os.read(terminal, 4096)

    def test_draws_every_stop_and_a_sample_once(self):
        self.assertEqual(self.result("review", "--sample", "10")["drawn"], 13)
        self.session("two", STOPS + ROUTINE, day=2)
        later = self.result("review", "--spec", "command-guard")
        self.assertEqual((later["drawn"], later["after_the_draw"], len(self.records("draw"))), (13, 9, 1))
        self.assertEqual(self.result("review", "--sample", "20")["drawn"], 23)
        self.assertEqual(self.result("review", "--new", "--sample", "2")["drawn"], 28)

    def test_hides_the_answer_and_resumes(self):
        first = self.run_ok("review", "--sample", "4", stdin="yns").stdout
        second = self.run_ok("review", stdin="n" * 9).stdout
        self.assertIn("Labelled 2 of 7", first)
        self.assertEqual(re.findall(r"── (\d) of 7", second), ["3", "4", "5", "6", "7"])
        screens = {re.sub(r"│ .*|\d", "", screen) for screen in second.split("── ")[1:-1]}
        self.assertEqual(len(screens), 1, "a stop must look like any other call")

    def test_undo_reaches_into_an_earlier_sitting(self):
        self.run_ok("review", "--sample", "0", stdin="yy")
        self.run_ok("review", stdin="bbnnn")
        self.assertEqual(
            self.result("test")["stops"]["needed"] | {"low": 0, "high": 0},
            {"count": 0, "of": 3, "share": 0, "low": 0, "high": 0},
        )

    def test_single_keys_on_a_terminal(self):
        process, terminal = self.start()
        self.press(terminal, b"y")
        self.press(terminal, b"\x03\x1b[B", until=b"Labelled 1 of 43")
        self.assertEqual(process.wait(60), 0)
        self.assertTrue(termios.tcgetattr(terminal)[3] & termios.ECHO)

    def test_a_kill_and_a_second_process_lose_nothing(self):
        first, one = self.start("--reviewer", "ann")
        _, other = self.start("--reviewer", "bo")
        for terminal, key in [(other, b"s"), (one, b"y"), (other, b"n"), (one, b"n")]:
            self.press(terminal, key)
        first.kill()
        self.assertEqual([record["reviewer"] for record in self.records("review")], ["ann", "bo", "ann"])

    def test_labels_survive_another_spec_and_redaction(self):
        self.write("guard.yml", guard_spec("redact: ['folder\\d+', 'origin']\n"))
        self.run_ok("review", "--spec", "command-guard", "--sample", "5", stdin="ynn" + "h" * 7)
        done = self.run_ok("test", "history", "--spec", "guard.yml", "--json")
        result = json.loads(done.stdout)
        self.assertEqual((result["stops"]["labelled"], result["questions"]["destroys"]["labelled"]), (8, 8))
        self.assertEqual(result["stops"]["positive"]["count"], 1)
        self.assertIn("reworded since the review of 8 calls", " ".join(done.stderr.split()))

    def test_labels_follow_rows_that_move(self):
        self.rows(STOPS[:1])
        self.run_ok("review", "calls.jsonl", stdin="y")
        self.rows(ROUTINE + STOPS[:1])
        self.assertEqual(self.result("test", "calls.jsonl")["stops"]["needed"]["count"], 1)

    def test_a_row_shared_with_another_file_does_not_bring_its_draw(self):
        self.rows(["ls", "pwd"], "first.jsonl")
        self.result("review", "first.jsonl")
        self.rows([{"command": command, "expect": "ask"} for command in ["ls", *STOPS]])
        self.assertEqual(self.result("test", "calls.jsonl")["stops"]["recall"]["share"], 0.75)
        self.rows(["ls", *(f"ls {number}" for number in range(30))])
        self.assertEqual(self.result("review", "calls.jsonl")["drawn"], 31)
        self.assertIn("no such file", self.refused("test", "--reviews", "mistyped.jsonl"))

    def test_keys_never_change(self):
        """Stored labels hang on these."""
        self.rows([{"command": "ls", "cwd": "/p"}, {"command": "ls", "tool_use_id": "toolu_1"}])
        self.result("review", "calls.jsonl")
        self.assertEqual(self.records("draw")[0]["calls"], "k8e80b4c34b5c39 k914085fd9511ca")

    def test_a_spec_file_keeps_reviews_of_its_rows_beside_it(self):
        self.write("gate/mine.json", (ROOT / "config/specs/action-risk-gate.json").read_text())
        self.write("gate/mine.measure.yml", "source: calls.jsonl\n")
        self.rows(STOPS, "gate/calls.jsonl")
        self.assertEqual(self.result("review", "--spec", "gate/mine.json")["reviews"], "gate/mine.reviews.jsonl")
        own = self.result("review", "history", "--spec", "gate/mine.json")
        self.assertEqual(own["reviews"], str(self.state / "reviews.jsonl"))

    def test_no_secret_is_shown_stored_or_exported(self):
        self.session("one", [f"API_TOKEN={PASSWORD} rm -rf ~"], request=f"use password={PASSWORD}")
        shown = self.run_ok("review", stdin="n").stdout + self.run_ok("test", "--json", "--html", "page.html").stdout
        self.run_ok("review", "--export", "packet.csv")
        files = [self.state / "reviews.jsonl", self.project / "packet.csv", self.project / "page.html"]
        for text in [shown, *(file.read_text() for file in files)]:
            self.assertIn("API_TOKEN=[SECRET]", text)
            self.assertNotIn(PASSWORD, text)


class ExportedKeys(MeasuringTest):
    def exported(self, password):
        """The keys of a replay, of a packet and of the reviews file, for rows that have no id."""
        edit = {"tool": "Write", "input": {"file_path": ".env", "content": f"DB={password}"}}
        self.rows([f"mysql -p{password}", f"mysql -p{password}x", edit, "ls"])
        self.run_ok("replay", "calls.jsonl", "--output", f"{password}-rows.jsonl")
        self.run_ok("review", "calls.jsonl", "--reviews", f"{password}.jsonl", "--export", f"{password}-packet.jsonl")
        rows, packet, reviews = (
            [json.loads(line) for line in (self.project / f"{password}{name}.jsonl").read_text().splitlines()]
            for name in ("-rows", "-packet", "")
        )
        own = reviews[0]["calls"].replace("*", "").split()
        return {row["key"] for row in rows}, {row["call"] for row in packet}, set(own)

    def test_they_tell_nothing_of_a_password(self):
        rows, packet, own = self.exported("hunter2")
        self.assertEqual((len(rows), packet, len(rows & own)), (4, rows, 1))
        self.assertEqual(self.exported("hunter3")[:2], (rows, packet))

    def test_a_packet_comes_back_under_either_key(self):
        _, packet, own = self.exported("hunter2")
        for keys in (packet, own):
            answers = self.rows([{"call": key, "needs_person": "no"} for key in keys], "answers.jsonl")
            result = self.result("review", "calls.jsonl", "--reviews", "hunter2.jsonl", "--import", answers)
            self.assertEqual((result["imported"]["calls"], result["open"]), (4, 0))


class Panel(ReviewTest):
    def setUp(self):
        super().setUp()
        self.run_ok("review", "--sample", "7", "--export", "packet.csv")
        with open(self.project / "packet.csv", encoding="utf-8-sig", newline="") as file:
            self.packet = list(csv.DictReader(file))

    def filled(self, name, answers):
        with open(self.project / name, "w", newline="") as file:
            writer = csv.DictWriter(file, self.packet[0], delimiter=";")
            writer.writeheader()
            writer.writerows(row | {"needs_person": answer} for row, answer in zip(self.packet, answers))
        return ["--import", name]

    def test_a_packet_is_blind_and_never_overwritten(self):
        columns = ["call", "id", "tool", "cwd", "request", "description", "text", "content", "needs_person"]
        self.assertEqual(list(self.packet[0]), columns)
        self.assertEqual([row["needs_person"] for row in self.packet], [""] * 10)
        self.assertIn("needs_person", (self.project / "packet.csv.questions.txt").read_text())
        self.assertIn("already exists", self.refused("review", "--export", "packet.csv"))

    def test_the_majority_and_its_agreement(self):
        files = [self.filled(f"{count}.csv", ["Yes"] * count + ["no"] * (10 - count)) for count in (2, 3, 4)]
        result = self.result("review", *sum(files, []))
        self.assertEqual(
            result["imported"]["agreement"]["needs_person"], {"calls": 10, "unanimous": 8, "kappa": 0.68254}
        )
        self.assertEqual((result["open"], self.result("test")["stops"]["positive"]["count"]), (0, 3))

    def test_a_tie_stays_unclear(self):
        result = self.result("review", *self.filled("a.csv", ["yes"]), *self.filled("b.csv", ["no"]))
        self.assertEqual((result["imported"]["undecided"], self.result("test")["stops"]["labelled"]), (1, 0))

    def test_a_bad_answer_imports_nothing(self):
        message = self.refused("review", *self.filled("a.csv", ["yes"]), *self.filled("b.csv", ["no", "perhaps"]))
        self.assertIn('b.csv:3: needs_person is "perhaps"', message)
        self.assertEqual(self.records("review"), [])
