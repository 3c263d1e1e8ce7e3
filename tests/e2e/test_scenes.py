"""Calls with their repository, home folder and conversation. The scenes are model-labelled, and only ever text."""

import os
import subprocess
import sys
import tempfile
import unittest

from harness import BINARY, ROOT, SHARED, needs_shared, sampled

OWN_SCENES = ROOT / "tests/scenes"
SHARED_SCENES = SHARED / "cases/scenes"


@needs_shared("tools/play")
@unittest.skipUnless(os.access("/home", os.W_OK), "the player needs to make scratch folders in /home")
class ScenesTest(unittest.TestCase):
    def assert_all_right(self, file):
        with tempfile.NamedTemporaryFile(suffix=file.name) as scenes:
            scenes.write(b"\n".join(sampled(file.read_bytes().splitlines())))
            scenes.flush()
            command = [sys.executable, SHARED / "tools/play", scenes.name, "--riskgate", BINARY, "--show"]
            done = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_what_would_be_lost_is_right(self):
        self.assert_all_right(SHARED_SCENES / "losses.jsonl")

    def test_the_conversation_is_remembered(self):
        self.assert_all_right(SHARED_SCENES / "conversation.jsonl")
        self.assert_all_right(OWN_SCENES / "memory.jsonl")

    def test_targets_are_right(self):
        self.assert_all_right(SHARED_SCENES / "targets.jsonl")
        self.assert_all_right(OWN_SCENES / "targets.jsonl")

    def test_programs_are_known(self):
        self.assert_all_right(SHARED_SCENES / "programs.jsonl")
        self.assert_all_right(OWN_SCENES / "scaffolders.jsonl")

    def test_the_defaults_are_right(self):
        self.assert_all_right(SHARED_SCENES / "defaults.jsonl")

    def test_branches_loops_and_scope_are_right(self):
        self.assert_all_right(SHARED_SCENES / "flow.jsonl")
