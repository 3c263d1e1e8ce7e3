"""The ways to learn what a program has. None of them runs a subcommand."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import catalogs
import help_text
from asking import Program
from listing import Command, Flag
from records import is_among

DEEPEST = 5


def crawl(program: Program, command: Command, describe: Callable[[Command], list[Command]]) -> Iterator[Command]:
    """`describe` fills in a command's flags, and returns its subcommands."""
    is_asked = len(command.path) < DEEPEST and not is_among(command.path, program.record.unasked)
    children = describe(command) if is_asked or not command.path else []
    yield command
    for child in {child.path: child for child in children}.values():
        if child.path[-1] != "help" and not is_among(child.path, program.record.ignored):
            yield from crawl(program, child, describe)


def from_help(program: Program) -> Iterator[Command]:
    record = program.record
    words = record.typed_words
    named_in_usage: set[tuple[str, ...]] = set()

    def describe(command: Command) -> list[Command]:
        path = command.path
        if path in named_in_usage:
            return []
        if path and record.shared_flags:
            command.flags = help_text.listed_flags(program.help(()), record.usage_lines)
            return []
        text = program.help(path)
        # Asked about a word that it has no help for, a program repeats the help of a level above.
        if any(text == program.help(path[:depth]) for depth in range(len(path))):
            return []
        command.flags = help_text.listed_flags(text, record.usage_lines)
        if path:
            command.aliases += help_text.own_aliases(text, words, path)
        children = help_text.listed_commands(text, record.sections, words, path)
        if record.usage_lines and path and not children:
            children = help_text.usage_commands(text, words, path)
            named_in_usage.update(child.path for child in children)
        return children

    return crawl(program, Command(()), describe)


def from_cobra(program: Program) -> Iterator[Command]:
    """Cobra's completions are exact about names, but give no aliases, and do not say which flags take a value."""

    def completions(*words: str) -> list[list[str]]:
        # A completion without a description is an operand's value.
        return [line.split("\t", 1) for line in program.ask(["__complete", *words]).splitlines() if "\t" in line]

    def describe(command: Command) -> list[Command]:
        spellings: dict[str, list[str]] = {}
        for name, summary in completions(*command.path, "-") if program.record.flags else []:
            if name.startswith("-"):
                spellings.setdefault(summary, []).append(name.rstrip("="))
        command.flags = [Flag(sorted(names, key=len), None, summary) for summary, names in spellings.items()]
        offered = completions(*command.path, "")
        return [Command((*command.path, name), summary) for name, summary in offered if name[:1].isalpha()]

    return crawl(program, Command(()), describe)


SOURCES: dict[str, Callable[[Program], Iterator[Command]]] = {
    "help": from_help,
    "cobra": from_cobra,
    "fig": catalogs.from_fig,
    "aws": catalogs.from_aws,
    "gcloud": catalogs.from_gcloud,
    "package": catalogs.from_package,
}
