"""The folders of src/ depend on each other one way only."""

import re
import unittest

from harness import ROOT

ARROWS = {
    "cli": ["measure"],
    "measure": ["claude"],
    "claude": ["gate"],
    "gate": ["analysis", "spec", "model", "store"],
    "analysis": ["shell"],
    "shell": ["base"],
    "spec": ["base"],
    "model": ["base"],
    "store": ["base"],
    "base": [],
}


def reachable(folder):
    return {folder}.union(*map(reachable, ARROWS[folder]))


class Layers(unittest.TestCase):
    def test_includes_follow_the_arrows(self):
        sources = [path for path in (ROOT / "src").rglob("*") if path.suffix in (".h", ".cpp")]
        self.assertTrue(sources)
        for path in sources:
            name = path.relative_to(ROOT / "src")
            included = set(re.findall(r'^#include "([^"/]+)/', path.read_text(), re.MULTILINE))
            self.assertEqual(included - reachable(name.parts[0]) - {"embedded"}, set(), name)
