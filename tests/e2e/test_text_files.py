"""Files as people save them, and text as terminals show it."""

import json
import unicodedata

from harness import ROOT, GateTest

FORCE_PUSH = "git push --force origin main"
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be")


class TextFiles(GateTest):
    def test_a_config_a_spec_and_knowledge_load_in_any_encoding(self):
        spec = (ROOT / "config/specs/action-risk-gate.json").read_text()
        for encoding in ENCODINGS:
            with self.subTest(encoding):
                self.configure('mode = "controlled"\r\nspec = "mine.json"\r\n'.encode(encoding))
                self.write(self.config_file.with_name("mine.json"), spec.encode(encoding))
                knowledge = "program acme\n  rule gone: deploys\n"
                self.write(self.config_file.with_name("commands") / "acme.cmd", knowledge.encode(encoding))
                self.assertIn("hookSpecificOutput", self.hook(self.payload(FORCE_PUSH)))
                self.hook(self.payload("acme"))
                record = self.log_records()[-1]
                self.assertEqual((record["failure"], record["effects"][0]["rule"]), (None, "acme.gone"))

    def test_editing_a_wide_config_keeps_its_text(self):
        self.configure("# café\n\n".encode("utf-16"))
        self.assertEqual(self.riskgate("mode", "off").returncode, 0)
        self.assertEqual(self.config_file.read_text(), '\ufeff# café\n\nmode = "off"\n')

    def test_sources_load_in_any_encoding(self):
        sources = {"a.csv": f"command\r\n{FORCE_PUSH}\r\n", "a.jsonl": json.dumps({"command": FORCE_PUSH}) + "\r\n"}
        for name, text in sources.items():
            self.write(name, text)
            expected = self.riskgate("replay", name).stdout
            self.assertIn(FORCE_PUSH, expected)
            for encoding in ENCODINGS:
                self.write(name, text.encode(encoding))
                self.assertEqual(self.riskgate("replay", name).stdout, expected, encoding)

    def test_wide_characters_keep_to_their_columns(self):
        for name in ("a" * 90, "漢" * 90):
            self.hook(self.payload(f"touch {name}"))
        lines = [line for line in self.riskgate("log").stdout.splitlines() if "touch" in line]
        widths = [len(line) + sum(unicodedata.east_asian_width(c) == "W" for c in line) for line in lines]
        self.assertEqual([width in (79, 80) for width in widths], [True, True], lines)
