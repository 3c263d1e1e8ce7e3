"""Runs tests as `python3 -m unittest` does, except that under CI=true a skip is a failure.

A missing tool must not turn a test off unnoticed. Two reasons excuse a skip: one that starts with "not applicable:",
because nothing could be installed to make the test run, and one that names ../shared where that whole folder is absent.
"""

import os
import sys
import unittest

from harness import SHARED


def is_excused(reason):
    return reason.startswith("not applicable:") or ("../shared" in reason and not SHARED.exists())


def main():
    result = unittest.main(module=None, exit=False).result
    refused = [skip for skip in result.skipped if os.environ.get("CI") == "true" and not is_excused(skip[1])]
    for test, reason in refused:
        print(f"Under CI=true, {test} may not be skipped: {reason}", file=sys.stderr)
    return 0 if result.wasSuccessful() and not refused else 1


if __name__ == "__main__":
    sys.exit(main())
