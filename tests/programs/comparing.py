"""Compares what a program has with what riskgate makes of it.

riskgate is only shown commands, beside the same with a made-up word, so no copy of its grammar is needed here.
"""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from judging import Verdict
from listing import Command, Flag
from records import Record, is_among

MADE_UP = "zzyzx"
MADE_UP_FLAG = "--zzyzx"
OPERANDS = ("one", "two")
ACTS = "delete|destroy|remove|purge|prune|wipe|erase|drop|reset|overwrite|discard|revoke|deploy|publish|upload|push"
SECRETS = "token|secret|password|credential|private key|api key|access key"
HARMFUL_NAME = re.compile(rf"\b({ACTS}|{SECRETS}|rm|force|clear|prod|production|remote)s?\b")
# A summary starts with its verb. Further on, these words mostly name what something else does.
HARMFUL_SUMMARY = re.compile(
    rf"^(\w+ )?({ACTS})s?\b|^(print|show|get|display|output|reveal|export|generate|create)s? .{{0,40}}\b({SECRETS})"
)

KINDS = {
    "unknown": "subcommands that riskgate does not know",
    "unlisted": "flags that are not listed, where the subcommand can do harm",
    "misread": "flags that are listed with a value and take none, or the reverse",
    "trusted": "certain noes whose name or help speaks of harm",
    "doubted": "flags of harmless subcommands that are gaps, and so cost a request",
}


@dataclass(frozen=True)
class Finding:
    kind: str  # A key of KINDS.
    path: tuple[str, ...]
    flag: str = ""  # As a .cmd file would list it.
    note: str = ""


@dataclass
class Report:
    subcommands: int = 0  # With their aliases.
    flags: int = 0  # Of subcommands that can do harm.
    findings: list[Finding] = field(default_factory=list)

    def count(self, kind: str) -> int:
        return sum(finding.kind == kind for finding in self.findings)


def sounds_harmful(name: str, summary: str) -> bool:
    return bool(HARMFUL_NAME.search(name.replace("_", "-")) or HARMFUL_SUMMARY.search(summary.lower()))


def flag_sounds_harmful(flag: Flag) -> bool:
    return not flag.names[-1].startswith("--no-") and sounds_harmful(flag.names[-1], flag.summary)


def names_flag(patterns: list[str], path: tuple[str, ...], flag: Flag) -> bool:
    return any(is_among((*path, name), patterns) for name in flag.names)


def spellings(command: Command) -> list[tuple[str, ...]]:
    names = dict.fromkeys([*command.path[-1:], *command.aliases]) if command.path else []
    return [(*command.path[:-1], name) for name in names]


def given(flag: Flag, name: str) -> tuple[str, ...]:
    return (name,) if flag.takes_value is False else (name, "value") if flag.takes_value else (f"{name}=value",)


class Comparison:
    def __init__(self, record: Record, commands: list[Command], judge: Callable[[Iterable[str]], dict[str, Verdict]]):
        self.record = record
        self.commands = commands
        self.groups = {command.path[:-1] for command in commands if command.path}
        self.groups |= {alias for command in commands if command.path in self.groups for alias in spellings(command)}
        self.verdicts = judge(self.text(words) for command in commands for words in self.probes(command))

    def text(self, words: tuple[str, ...]) -> str:
        return shlex.join([*self.record.typed_words, *words])

    def verdict(self, *words: str) -> Verdict:
        return self.verdicts[self.text(words)]

    def flags_of(self, command: Command) -> Iterator[Flag]:
        for flag in command.flags if self.record.flags else []:
            is_ignored = names_flag(self.record.ignored, command.path, flag)
            if not is_ignored and not {"--help", "--version"} & set(flag.names):
                yield flag

    def probes(self, command: Command) -> Iterator[tuple[str, ...]]:
        path = command.path
        yield from [path, (*path, *OPERANDS), (*path, MADE_UP_FLAG), (*path[:-1], MADE_UP), *spellings(command)]
        for flag in self.flags_of(command):
            yield from ((*path, name, MADE_UP_FLAG) for name in flag.names)
            if flag_sounds_harmful(flag):
                yield (*path, *given(flag, flag.names[-1]))
                yield (*path, *given(flag, flag.names[-1]), *OPERANDS)

    def is_unknown(self, path: tuple[str, ...]) -> bool:
        verdict = self.verdict(*path)
        # A group that is passed over, as under `sub **`, is judged by its subcommands.
        if verdict.has_gap("unknown_program", "unknown_subcommand"):
            return path not in self.groups
        if is_among(path, self.record.scripts):
            return False
        # As in `pnpm NAME`, any other word may be taken for a script's name.
        takes_any_word = ("opaque", MADE_UP) in self.verdict(*path[:-1], MADE_UP).gaps
        return takes_any_word and ("opaque", path[-1]) in verdict.gaps and not verdict.is_certain_no

    def is_trusted(self, *words: str) -> bool:
        return self.verdict(*words).is_certain_no and not self.verdict(*words, *OPERANDS).asks

    def lists_flags(self, path: tuple[str, ...]) -> bool:
        return self.verdict(*path, MADE_UP_FLAG).misses_flag(MADE_UP_FLAG)

    def can_do_harm(self, command: Command) -> bool:
        path = command.path
        asks = path not in self.groups and (self.verdict(*path).asks or self.verdict(*path, *OPERANDS).asks)
        return asks or self.lists_flags(path)

    def compare_flag(self, path: tuple[str, ...], flag: Flag, can_do_harm: bool) -> Iterator[Finding]:
        """A made-up flag follows it. That is a gap after a switch, and is swallowed as a value after any other."""
        verdicts = {name: self.verdict(*path, name, MADE_UP_FLAG) for name in flag.names}
        doubted = [name for name, got in verdicts.items() if got.has_gap("unknown_flag")]
        missing = [name for name in doubted if not verdicts[name].misses_flag(MADE_UP_FLAG)]
        if can_do_harm and not self.lists_flags(path):
            yield Finding("unlisted", path, flag.declaration(), "the entry takes any flag")
        elif missing:
            note = flag.summary if missing == flag.names else f"only {' '.join(missing)} is missing"
            yield Finding("unlisted" if can_do_harm else "doubted", path, flag.declaration(), note)
        elif can_do_harm and flag.takes_value is not None and not names_flag(self.record.uncompared, path, flag):
            plain = [got for got in verdicts.values() if not got.has_gap("opaque")]
            if any(got.misses_flag(MADE_UP_FLAG) == flag.takes_value for got in plain):
                yield Finding("misread", path, flag.declaration(), flag.summary)
        if flag_sounds_harmful(flag) and not names_flag(self.record.harmless, path, flag):
            if self.is_trusted(*path, *given(flag, flag.names[-1])):
                yield Finding("trusted", path, flag.declaration(), flag.summary)

    def report(self) -> Report:
        report = Report()
        for command in self.commands:
            path = command.path
            unknown = [spelling for spelling in spellings(command) if self.is_unknown(spelling)]
            report.subcommands += len(spellings(command))
            report.findings += [Finding("unknown", spelling, note=command.summary) for spelling in unknown]
            if path in unknown or self.verdict(*path).has_gap("unknown_subcommand"):
                continue
            if path not in self.groups and path and sounds_harmful(path[-1], command.summary):
                if self.is_trusted(*path) and not is_among(path, self.record.harmless):
                    report.findings.append(Finding("trusted", path, note=command.summary))
            can_do_harm = self.can_do_harm(command)
            for flag in self.flags_of(command):
                report.flags += can_do_harm
                report.findings += self.compare_flag(path, flag, can_do_harm)
        return report
