"""Runs a program for its help, shut off from the network, the home folder and the machine's daemons."""

from __future__ import annotations

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from records import Record

# The daemons' sockets are under /run. With its own process ids, nothing that the program starts outlives it.
SANDBOX = [
    *["unshare", "--map-root-user", "--net", "--mount", "--pid", "--kill-child", "--mount-proc"],
    *["sh", "-c", 'mount -t tmpfs none /run && "$@"', "sandbox"],
]
QUIET = {"NO_COLOR": "1", "TERM": "dumb", "COLUMNS": "200", "PAGER": "cat", "CI": "1", "DO_NOT_TRACK": "1"}
TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|.\x08")
SECONDS_TO_ANSWER = 120


class CannotList(Exception):
    pass


def run_shut_off(command: list[str], variables: dict[str, str]) -> str:
    """All that it prints. Many programs send help to the error stream, and then fail."""
    with tempfile.TemporaryDirectory(prefix="riskgate-programs-") as home:
        environment = {"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home, "LANG": "C.UTF-8"} | QUIET | variables
        try:
            done = subprocess.run(
                [*SANDBOX, *command],
                env=environment,
                cwd=home,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=SECONDS_TO_ANSWER,
            )
        except subprocess.TimeoutExpired as error:
            raise CannotList(f"{shlex.join(command)} did not end") from error
    return TERMINAL_CODES.sub("", done.stdout.decode(errors="replace"))


def can_shut_off() -> bool:
    return shutil.which("unshare") is not None and run_shut_off(["echo", "yes"], {}) == "yes\n"


class Program:
    """An installed program. Its answers are kept for as long as its version stays the same."""

    def __init__(self, record: Record, cache: Path) -> None:
        self.record = record
        self.variables = dict(word.split("=", 1) for word in shlex.split(record.environment))
        if shutil.which(record.executable_words[0]) is None:
            raise CannotList(f"{record.executable_words[0]} is not in PATH")
        self.version = self.find_version() if record.version_from else record.version
        self.cache = cache / f"{record.name}-{self.version}"

    def find_version(self) -> str:
        said = self.run(shlex.split(self.record.version_from))
        version = re.search(r"\d+\.\d+(\.\d+)?", said)
        if version is None:
            raise CannotList(f"no version in {said[:200]!r}")
        return version.group()

    def run(self, arguments: list[str]) -> str:
        return run_shut_off([*self.record.executable_words, *arguments], self.variables)

    def ask(self, arguments: list[str]) -> str:
        kept = self.cache / hashlib.sha256(shlex.join(arguments).encode()).hexdigest()[:20]
        if not kept.exists():
            answer = self.run(arguments)
            self.cache.mkdir(parents=True, exist_ok=True)
            kept.write_text(answer)
        return kept.read_text()

    def help(self, path: tuple[str, ...]) -> str:
        template = self.record.help if path else self.record.top_help or self.record.help
        return self.ask(shlex.split(template.replace("{}", shlex.join(path))))
