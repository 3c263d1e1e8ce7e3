"""On a disk that ignores letter case, as those of macOS and Windows do, any spelling of a name is the file."""

import re

from harness import UNDER_WINE
from undoing import UndoTest


class LetterCase(UndoTest):
    def setUp(self):
        super().setUp()
        if not UNDER_WINE and not (self.home / "PROJECT").exists():
            self.skipTest("not applicable: this disk minds letter case. tests/ports runs this on one that does not")
        self.commit({"Main.c": "committed\n", "Src/Cart.ts": "committed\n", "Clean.c": "committed\n"})
        for name in ("Main.c", "Src/Cart.ts", "Notes.md", "Src/Été.txt"):
            self.write(name, "unsaved\n")

    def test_a_loss_is_seen_by_any_spelling(self):
        for command in (
            "rm main.c",
            "rm NOTES.MD",
            "rm src/cart.ts",
            "rm -r SRC",
            "rm src/été.txt",
            "cd SRC; rm CART.TS",
        ):
            self.assertIn("Saved first", self.ask(command) or "(quiet)", command)

    def test_a_committed_file_goes_quietly_by_any_spelling(self):
        self.assertIsNone(self.ask("rm clean.C"))

    def test_a_file_comes_back_under_its_own_name(self):
        said = self.announce("rm notes.md src/cart.ts")
        for name in ("Notes.md", "Src/Cart.ts"):
            (self.project / name).unlink()
        self.undo(re.search(r"undo (\w{6})", said)[1])
        self.assertIn("Notes.md", [path.name for path in self.project.iterdir()])
        self.assertIn("Cart.ts", [path.name for path in (self.project / "Src").iterdir()])
        self.assertEqual(self.read("Notes.md"), "unsaved\n")
