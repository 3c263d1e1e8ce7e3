"""What the tests of install, doctor, trust, log and report share."""

import json
import re
import shutil

from harness import BINARY, EMULATOR, GateTest, as_read_here

FORCE_PUSH = "git push --force origin main"


class LivingTest(GateTest):
    """A user who has riskgate on PATH, as a link in ~/bin."""

    def setUp(self):
        super().setUp()
        self.link = self.home / "bin" / BINARY.name
        self.link.parent.mkdir()
        if EMULATOR in ("wine", "exfat"):  # Neither has symlinks.
            self.windows_program = shutil.copy(BINARY, self.link)
        else:
            self.link.symlink_to(BINARY)
        self.env |= {"PATH": f"{self.link.parent}:/usr/bin:/bin", "TZ": "UTC"}
        self.settings = self.home / ".claude/settings.json"
        self.project_settings = self.project / ".claude/settings.json"

    def expect(self, status, *args, **options):
        """Runs a command and checks its status and its layout. Returns both streams, with the lines unwrapped."""
        done = self.riskgate(*args, **options)
        text = done.stdout + done.stderr
        self.assertEqual(done.returncode, status, text)
        self.assertNotRegex(text, "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
        for line in text.splitlines():
            if "--json" not in args and "/" not in line and "mcp__.*" not in line:  # A path is never broken.
                self.assertLessEqual(len(line), 80, line)
        return " ".join(text.split())

    def json_of(self, *args, **options):
        return json.loads(self.riskgate(*args, "--json", **options).stdout)

    def handlers(self, path=None):
        groups = json.loads(as_read_here((path or self.settings).read_bytes()).removeprefix("\ufeff"))["hooks"][
            "PreToolUse"
        ]
        return [handler for group in groups for handler in group["hooks"]]

    def ask_id(self, call, **options):
        return re.search(r"(?:trust|id) ([0-9a-f]{4,})", self.ask(call, **options)).group(1)
