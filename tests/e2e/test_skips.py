"""Under CI=true, a test that lacks its tool fails, in both kinds of test."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

from harness import BUILD

NEEDS_FISH = [sys.executable, "-B", "runner.py", "test_manual.ManualTest.test_fish"]
NEEDS_SHFMT = [BUILD / "tests/syntax_test", "--gtest_filter=BashOracle.AgreesOnHardSyntax"]


class SkipsTest(unittest.TestCase):
    def test_a_missing_tool_skips_for_a_person_and_fails_in_ci(self):
        for command, tool in ((NEEDS_FISH, "fish"), (NEEDS_SHFMT, "shfmt")):
            for ci, status in (("", 0), ("true", 1)):
                env = os.environ | {"PATH": "/nonexistent", "CI": ci}
                done = subprocess.run(command, env=env, cwd=Path(__file__).parent, capture_output=True, text=True)
                self.assertEqual(done.returncode, status, done.stdout + done.stderr)
            self.assertRegex(done.stdout + done.stderr, f"may not be skipped: .*{tool}")
