"""What the tests of a team's policy and audit trail share."""

import os
from pathlib import Path

from living import LivingTest
from namespaces import mount

POLICY = Path("/etc/riskgate/config.toml")


class TeamTest(LivingTest):
    def set_policy(self, text):
        """Writes the machine's policy, into an /etc that only this test sees."""
        self.assertTrue(os.environ.get("RISKGATE_IN_NAMESPACES"), "the test needs @in_private_namespaces")
        if not getattr(self, "has_own_etc", False):
            mount(self, "-t", "tmpfs", "tmpfs", "/etc")
            self.has_own_etc = True
        self.write(POLICY, text)

    def verdict(self, call, *flags, tool="Bash", **fields):
        """The hook's "ask", "deny" or None, with no flag that the test does not give. Keeps the reply's texts."""
        output = self.hook(self.payload(call, tool, **fields), *flags)
        self.reason = output.get("hookSpecificOutput", {}).get("permissionDecisionReason")
        self.notice = output.get("systemMessage")
        return output.get("hookSpecificOutput", {}).get("permissionDecision")

    def last_id(self):
        return self.json_of("log", "--asks", "--limit", "1")["id"]
