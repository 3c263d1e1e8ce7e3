"""No command writes over what it reads, or leaves a part of what it writes."""

import json
import os
import resource
import signal
import subprocess
import threading

from harness import BINARY
from measuring import ROUTINE, STOPS, MeasuringTest, guard_spec
from model_server import serve


class OutputTest(MeasuringTest):
    def setUp(self):
        super().setUp()
        self.write("c.csv", "\n".join(["command", *STOPS, *ROUTINE, ""]))
        self.configure('mode = "controlled"\n')
        self.ask("git status")

    def files(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}


class Inputs(OutputTest):
    def assert_refused(self, words, *args):
        before = self.files()
        self.assertIn(words, self.refused(*args))
        self.assertEqual(self.files(), before)

    def names_of(self, path):
        """The file by its own name, another spelling, a symlink and a hard link."""
        path = self.project / path
        soft, hard = self.project / f"soft-{path.name}.html", self.project / f"hard-{path.name}.html"
        soft.symlink_to(path)
        os.link(path, hard)
        return [path, f"{path.parent}/../{path.parent.name}/./{path.name}", soft.name, hard.name]

    def test_a_page_replaces_no_input_under_any_name(self):
        self.write("guard.yml", guard_spec())
        self.run_ok("review", "c.csv", "--reviews", "labels.jsonl", "--json")
        self.write(".riskgate/config.toml", "")
        command = ("test", "c.csv", "--spec", "guard.yml", "--reviews", "labels.jsonl", "--html")
        for path, role in {
            "c.csv": "a source",
            "guard.yml": "the spec",
            "labels.jsonl": "the reviews",
            self.config_file: "your config",
            self.state / "log/current.jsonl": "part of the log",
        }.items():
            for name in self.names_of(path):
                with self.subTest(name):
                    self.assert_refused(f"which is {role}", *command, name)
                    if path not in ("c.csv", "guard.yml", "labels.jsonl"):
                        self.assert_refused(f"which is {role}", "report", "--html", name)
        self.assert_refused("the project's config", "report", "--html", ".riskgate/config.toml")

    def test_a_source_that_a_folder_a_pattern_or_the_history_gives(self):
        transcript = self.session("one", STOPS)
        for sources in ([transcript.parent], [transcript.parent / "*.jsonl"], []):
            self.assert_refused("a source", "test", *sources, "--html", transcript)

    def test_a_page_replaces_only_a_page(self):
        self.assert_refused("is no page", "report", "--html", "c.csv")
        self.assert_refused("is no page", "test", "log", "--html", "c.csv")
        self.write("old.html", "old")
        for name in ("old.html", "page", "page"):
            self.run_ok("test", "c.csv", "--html", name)
            self.assertIn("<html", (self.project / name).read_text())

    def test_no_output_takes_the_place_of_an_input_that_is_yet_to_be(self):
        self.config_file.unlink()
        for path in (self.config_file, self.state / "log/00000001.jsonl", self.state / "reviews.jsonl"):
            for command in (["replay", "c.csv", "--output"], ["review", "c.csv", "--export"], ["report", "--html"]):
                self.assert_refused("which is", *command, path)
        self.assert_refused("your config", "review", "c.csv", "--json", "--reviews", self.config_file)

    def test_the_outputs_of_review_stay_apart(self):
        self.assert_refused("the reviews", "review", "c.csv", "--reviews", "r.jsonl", "--export", "./r.jsonl")
        self.assert_refused("the reviews", "review", "c.csv", "--reviews", "p.questions.txt", "--export", "p")
        (self.project / "p.csv.questions.txt").symlink_to("c.csv")
        self.assert_refused("a source", "review", "c.csv", "--export", "p.csv")


class Kills(OutputTest):
    def test_in_mid_write_a_kill_leaves_all_as_it_was(self):
        def die_on_writing():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

        self.run_ok("review", "c.csv", "--json")
        self.write("old.html", "old")
        before = self.files()
        for command in (
            "install",
            "mode shadow",
            "trust --command make",
            "report --html old.html",
            "test c.csv --html new.html",
            "replay c.csv --output rows.csv",
            "review c.csv --export packet.csv",
        ):
            with self.subTest(command):
                self.run_ok(*command.split(), code=-signal.SIGXFSZ, preexec_fn=die_on_writing)
                self.assertEqual(self.files(), before)

    def test_a_long_replay_leaves_no_draft(self):
        asked = threading.Event()
        server = serve(self, behaviour=lambda _: asked.set() or "hang")
        self.write("guard.yml", guard_spec())
        before = self.files()
        command = [BINARY, "replay", "c.csv", "--output", "rows.csv", *self.with_model(server)]
        with subprocess.Popen(command, cwd=self.project, env=self.env, stderr=subprocess.DEVNULL) as replay:
            self.assertTrue(asked.wait(60))
            replay.kill()
        self.assertEqual(self.files(), before)

    def test_doctor_leaves_no_folder(self):
        killer = self.write(self.home / "bin/riskgate", '#!/bin/sh\nkill -9 "$PPID"\n')
        killer.chmod(0o755)
        handler = {"type": "command", "command": str(killer), "args": ["hook"]}
        self.write(self.home / ".claude/settings.json", json.dumps({"hooks": {"PreToolUse": [{"hooks": [handler]}]}}))
        temporary = self.home / "tmp"
        temporary.mkdir()
        self.run_ok("doctor", code=-signal.SIGKILL, env={"TMPDIR": str(temporary)})
        self.assertEqual(os.listdir(temporary), [])
