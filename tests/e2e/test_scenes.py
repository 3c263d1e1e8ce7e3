"""Calls with their repository, home folder and conversation. The scenes are model-labelled, and only ever text."""

import os
import subprocess
import sys
import unittest

from harness import BINARY, SHARED, needs_shared


@needs_shared("tools/play")
@unittest.skipUnless(os.access("/home", os.W_OK), "the player needs to make scratch folders in /home")
class ScenesTest(unittest.TestCase):
    def assert_all_right(self, name):
        command = [sys.executable, SHARED / "tools/play", SHARED / "cases/scenes" / name, "--riskgate", BINARY]
        done = subprocess.run([*command, "--show"], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_what_would_be_lost_is_right(self):
        self.assert_all_right("losses.jsonl")

    def test_the_conversation_is_remembered(self):
        self.assert_all_right("conversation.jsonl")

    def test_targets_are_right(self):
        self.assert_all_right("targets.jsonl")

    def test_the_defaults_are_right(self):
        self.assert_all_right("defaults.jsonl")

    def test_branches_loops_and_scope_are_right(self):
        self.assert_all_right("flow.jsonl")
