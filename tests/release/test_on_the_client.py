"""From an empty home folder to a held force push on the real Claude Code client, with no network but the registry.

The push never runs: it has no allow rule, and the prompt is refused.
"""

import fcntl
import json
import os
import shutil
import socket
import struct
import sys
import unittest
from pathlib import Path

from harness import SHARED, needs_shared
from namespaces import in_private_namespaces
from packed import FORCE_PUSH, VERSION, UserTest

CLIENT = os.environ.get("RISKGATE_CLAUDE")
SIOCSIFFLAGS, IFF_UP = 0x8914, 1


@unittest.skipUnless(CLIENT, "RISKGATE_CLAUDE does not name the Claude Code client")
@needs_shared("tools/drive-claude-code")
class RealClient(UserTest):
    def check_that_a_push_is_held(self, *options):
        calls = json.dumps([{"tool_name": "Bash", "tool_input": {"command": FORCE_PUSH}}])
        words = [SHARED / "tools/drive-claude-code", "--client", CLIENT, "--calls", calls, "--timeout", 240, *options]
        report = json.loads(self.run_program(sys.executable, *words).stdout)
        [push] = report["calls"]
        self.assertEqual((report["warnings"], push["outcome"], push["by"]), ([], "held", "hook"))
        self.assertIn("force-pushes main", push["reason"])

    def test_npx(self):
        self.serve_riskgate()
        self.run_program("npx", "riskgate", "install", "--mode", "controlled")
        shutil.rmtree(self.cache)
        self.check_that_a_push_is_held("--settings", self.settings)

    @in_private_namespaces
    def test_the_plugin(self):
        with socket.socket() as any_socket:
            fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
        self.serve("@riskgate/plugin")
        self.run_program(CLIENT, "plugin", "marketplace", "add", f"{self.registry}/marketplace.json")
        self.run_program(CLIENT, "plugin", "install", "riskgate@riskgate")
        shutil.rmtree(self.cache, ignore_errors=True)
        plugin = Path(self.settings.parent, "plugins/cache/riskgate/riskgate", VERSION)
        self.run_program(CLIENT, "plugin", "validate", "--strict", plugin / ".claude-plugin/plugin.json")
        self.run_program(plugin / "riskgate", "mode", "controlled")
        self.assertRegex(self.run_program(plugin / "riskgate", "doctor", "--json").stdout, "(?s)by the plugin.*asked")
        self.check_that_a_push_is_held("--plugin-dir", plugin, "--env", f"XDG_CONFIG_HOME={self.home}/.config")
