"""Finds subcommands and flags in help, as cobra, clap, yargs, oclif, argparse, git and npm lay it out."""

from __future__ import annotations

import re
from collections.abc import Iterator

from listing import Command, Flag

NAME = r"[a-z][\w:.-]*(?<![:.])"
FLAG_NAME = r"--?(?:\[no-\])?[A-Za-z][\w.-]*(?<!\.)"
# What stands for a value: <file>, FILE, (a|b), {a,b}, "text", or the name of one of Go's types.
VALUE = r"""<[^>]*>\S*|\([\w|+ -]*\|[^)]*\)\S*|\{[^}]*\}|["'][^"']*["']|[A-Za-z][^\s,]*(?=,|\s\s|\s\[|\s*$)"""
SPELLING = re.compile(rf"({FLAG_NAME})(?:(\[=.*?\]+| \[[^-].*?\]+)|(=[^\s,]+| (?:{VALUE})))?(?:\.\.\.)?")
# Go's flag packages show these after a switch.
SWITCH_VALUE = re.compile(r"=(true|false):?| count")
SEPARATOR = re.compile(r"(?:,\s*|\s?\|\s?|\s)(?=-)")


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def section_lines(text: str, headings: str) -> Iterator[str]:
    """The lines under each heading that matches, without those that only continue a description."""
    heading_indent = entry_indent = None
    for line in filter(str.strip, text.expandtabs().splitlines()):
        if heading_indent is not None and indent_of(line) > heading_indent:
            if re.fullmatch(r"[A-Z][\w &]*:", line.strip()):  # A heading within the section.
                entry_indent = None
                continue
            entry_indent = indent_of(line) if entry_indent is None else entry_indent
            # Names may be set off to the right, to line up behind a short alias.
            if indent_of(line) <= entry_indent + 4:
                yield line.strip()
        elif re.fullmatch(r"[A-Za-z][\w ()/,&'-]{1,60}:|[A-Z][\w /,-]{1,60}", line.strip()) and re.search(
            headings, line, re.IGNORECASE
        ):
            heading_indent, entry_indent = indent_of(line), None
        else:
            heading_indent = None


def without_prefix(line: str, words: list[str]) -> str:
    """Some programs repeat the whole command line before each subcommand."""
    line = re.sub(r"^[$-] ", "", line)
    for start in range(len(words)):
        prefix = " ".join(words[start:]) + " "
        if line.startswith(prefix) and not line.startswith(prefix + " "):
            return line[len(prefix) :]
    return line


def listed_commands(text: str, headings: str, program: list[str], path: tuple[str, ...]) -> list[Command]:
    found = []
    for line in section_lines(text, headings):
        line = without_prefix(line, [*program, *path])
        if re.fullmatch(rf"({NAME}, )+{NAME},?", line):
            found += [Command((*path, name)) for name in re.findall(NAME, line)]
            continue
        entry = re.match(rf"({NAME}(?:(?:, | ?[|/] ?){NAME})*)(?: \(({NAME}(?:, ?{NAME})*)\))?[*:]?(?:\s+(.*))?$", line)
        if entry is None:
            continue
        # As in "env use   Activates ...": a second word that is set off from the summary is a level of its own.
        if nested := re.match(rf"{NAME}(?: {NAME})+(?=\s\s)", line):
            found.append(Command((*path, *nested[0].split()), line[nested.end() :].strip()))
            continue
        name, *aliases = sorted(re.findall(NAME, entry[1]), key=len, reverse=True)
        summary = re.split(r"\s{2,}", entry[3] or "")[-1]
        noted = re.search(r"\[alias(?:es)?: ([^\]]*)\]", summary)
        aliases += re.findall(NAME, f"{entry[2] or ''} {noted[1] if noted else ''}")
        found.append(Command((*path, name), summary, aliases))
    return found


def usage_commands(text: str, program: list[str], path: tuple[str, ...]) -> list[Command]:
    """Those that only a line of usage names, as in "or: git stash drop [-q | --quiet]"."""
    line = rf"^\s*(?:usage: |or: )?{re.escape(' '.join([*program, *path]))} (?:\[-[^\]]*\] )*({NAME})( .*)?$"
    return [Command((*path, name), flags=usage_flags(rest)) for name, rest in re.findall(line, text, re.MULTILINE)]


def own_aliases(text: str, program: list[str], path: tuple[str, ...]) -> list[str]:
    """The other names that a subcommand's help gives for its last word."""
    noted = re.search(r"^\s*alias(?:es)?:?\s+(.*)", text, re.IGNORECASE | re.MULTILINE)
    spellings = [without_prefix(part.strip(), [*program, *path[:-1]]) for part in noted[1].split(",")] if noted else []
    return [name for name in spellings if re.fullmatch(NAME, name) and name != path[-1]]


def take_flag(text: str) -> tuple[Flag, str] | None:
    """The flag that the text starts with, in all its spellings, and what follows."""
    flag = Flag([], takes_value=False)
    while spelling := SPELLING.match(text):
        flag.names.append(spelling[1].replace("[no-]", ""))
        if spelling[2] or "[=" in (spelling[3] or ""):
            flag.takes_value = None
        elif spelling[3] and not SWITCH_VALUE.fullmatch(spelling[3]):
            flag.takes_value = True
        text = text[spelling.end() :]
        separator = SEPARATOR.match(text)
        if separator is None:
            break
        text = text[separator.end() :]
    return (flag, text) if flag.names else None


def usage_flags(text: str) -> list[Flag]:
    """A line of usage does not tell alternatives from spellings, so each name is a flag of its own."""
    found = re.findall(rf"(?<=[\[(|])\s?({FLAG_NAME})( <)?", text)
    return [Flag([name.replace("[no-]", "")], True if value else None) for name, value in found]


def described_flags(text: str) -> Iterator[Flag]:
    lines = [line for line in text.expandtabs().splitlines() if line.strip()]
    for line, following in zip(lines, [*lines[1:], ""]):
        is_in_table = 0 < indent_of(line) <= 8 or (line.startswith("-") and "  " in line)
        taken = take_flag(line.strip()) if is_in_table else None
        if taken is None or re.match(r"[^\s:]| [a-z]+ [a-z]", taken[1]):  # A sentence that starts with a flag.
            continue
        flag, rest = taken
        flag.summary = rest.strip() or (following.strip() if indent_of(following) > indent_of(line) else "")
        if re.search(r"\[(string|number|array)\]|\[choices:", rest):  # As yargs says it.
            flag.takes_value = True
        yield flag


def listed_flags(text: str, with_usage: bool) -> list[Flag]:
    described = list(described_flags(text))
    in_usage = usage_flags(text) if with_usage else []
    # Help that shows a value for no flag at all may simply never show one.
    if not any(flag.takes_value for flag in described):
        for flag in described:
            flag.takes_value = None
    flags: list[Flag] = []
    for flag in [*described, *in_usage]:
        if not any(flag.names[0] in earlier.names for earlier in flags):
            flags.append(flag)
    for flag in flags:
        if any(shown.takes_value and shown.names[0] in flag.names for shown in in_usage):
            flag.takes_value = True
    return flags
