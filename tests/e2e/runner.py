"""Runs tests as `python3 -m unittest` does, except that under CI=true a skip is a failure.

A missing tool must not turn a test off unnoticed. Two reasons excuse a skip: one that starts with "not applicable:",
because nothing could be installed to make the test run, and one that names ../shared where that whole folder is absent.
"""

import fnmatch
import os
import sys
import unittest

from harness import EMULATOR, ROOT, SHARED


def is_excused(reason):
    return reason.startswith("not applicable:") or ("../shared" in reason and not SHARED.exists())


class EmulatedLoader(unittest.TestLoader):
    """Leaves out the tests that cannot run under the emulator."""

    def getTestCaseNames(self, case):
        lines = (ROOT / f"tests/emulated/not-under-{EMULATOR}.txt").read_text().splitlines()
        patterns = [pattern for line in lines for pattern in line.partition("#")[0].split()]
        return [
            name
            for name in super().getTestCaseNames(case)
            if not any(fnmatch.fnmatch(f"{case.__module__}.{name}", pattern) for pattern in patterns)
        ]


def main():
    loader = EmulatedLoader() if EMULATOR else unittest.defaultTestLoader
    result = unittest.main(module=None, exit=False, testLoader=loader).result
    refused = [skip for skip in result.skipped if os.environ.get("CI") == "true" and not is_excused(skip[1])]
    for test, reason in refused:
        print(f"Under CI=true, {test} may not be skipped: {reason}", file=sys.stderr)
    return 0 if result.wasSuccessful() and not refused else 1


if __name__ == "__main__":
    sys.exit(main())
