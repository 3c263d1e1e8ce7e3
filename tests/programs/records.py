"""Reads records/*.ini: how each program is listed, and what was found when it was last checked."""

from __future__ import annotations

import configparser
import shlex
from dataclasses import dataclass, field, fields
from fnmatch import fnmatchcase
from pathlib import Path


@dataclass(frozen=True)
class Record:
    """One section of a records file. Each field but the name is a key there."""

    name: str
    version: str = ""  # What it was last checked against.
    typed: str = ""  # What an agent types, if not the name.
    executable: str = ""  # What is run to list it, if not what is typed.
    environment: str = ""  # NAME=VALUE words, such as those that turn telemetry off.
    version_from: str = "--version"  # Empty for a build that does not tell, whose version is then taken on trust.
    source: str = "help"  # A key of sources.SOURCES.
    spec: str = ""  # Its file among Fig's specs, if not the name.
    # How help is asked for, with {} for the subcommand. A program that ignored `{} --help` would run the subcommand, so
    # write that only for one that is known to honour it.
    help: str = "help {}"
    top_help: str = ""  # How the top level is asked for, if that differs.
    sections: str = "commands"  # A pattern for the headings of help that subcommands stand under.
    usage_lines: bool = False  # Whether further subcommands are named only in the lines of usage.
    flags: bool = True  # Whether flags are checked.
    shared_flags: bool = False  # Whether one page of help has all subcommands, and the flags that they share.
    # The rest are globs for a subcommand, or for one and its flag, parted by commas or lines.
    unasked: list[str] = field(default_factory=list)  # They are counted, but never asked for their help.
    ignored: list[str] = field(default_factory=list)  # They are no subcommands, or no flags: "topic", "run --x".
    uncompared: list[str] = field(default_factory=list)  # They must be listed, with or without a value.
    scripts: list[str] = field(default_factory=list)  # They run a project's script, so a gap is the right answer.
    harmless: list[str] = field(default_factory=list)  # They sound harmful, but someone has read their help.

    @property
    def typed_words(self) -> list[str]:
        return shlex.split(self.typed or self.name)

    @property
    def executable_words(self) -> list[str]:
        return shlex.split(self.executable) or self.typed_words


def is_among(words: tuple[str, ...], patterns: list[str]) -> bool:
    text = " ".join(words)
    return any(fnmatchcase(text, pattern) for pattern in patterns)


def parse_record(section: configparser.SectionProxy) -> Record:
    types = {known.name: known.type for known in fields(Record)}
    values: dict = {}
    for key, text in section.items():
        if key not in types:
            raise SystemExit(f"[{section.name}] has the unknown key {key}")
        if types[key] == "bool":
            values[key] = section.getboolean(key)
        elif types[key] == "list[str]":
            values[key] = [part.strip() for line in text.splitlines() for part in line.split(",") if part.strip()]
        else:
            values[key] = text
    return Record(section.name, **values)


def read_records(folder: Path) -> dict[str, Record]:
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=["#"])
    parser.read(sorted(folder.glob("*.ini")))
    return {name: parse_record(parser[name]) for name in parser.sections()}
