"""For tests that mount something, or that must not reach this machine's network."""

import functools
import os
import shutil
import subprocess
import sys


def in_private_namespaces(test):
    """Runs the test in a process of its own, where mounts and the network are its alone."""
    unshare = ["unshare", "--map-root-user", "--mount", "--net"]

    @functools.wraps(test)
    def run(self):
        if os.environ.get("RISKGATE_IN_NAMESPACES"):
            return test(self)
        if not shutil.which("unshare") or subprocess.run([*unshare, "true"], capture_output=True).returncode:
            self.skipTest("private mount and network namespaces are not permitted here")
        command = [*unshare, sys.executable, "-B", "-m", "unittest", self.id()]
        environment = os.environ | {"RISKGATE_IN_NAMESPACES": "1"}
        done = subprocess.run(command, env=environment, cwd=os.path.dirname(__file__), capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    return run


def mount(test, *args, **options):
    """Mounts on the last argument until the test ends."""
    subprocess.run(["mount", *args], check=True, **options)
    test.addCleanup(subprocess.run, ["umount", "--lazy", "--no-canonicalize", args[-1]])
