"""The tables of commands that programs ship, and Fig's. They are far quicker to read than all of the help."""

from __future__ import annotations

import ast
import json
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from asking import CannotList, Program, run_shut_off
from listing import Command, Flag
from records import is_among


def installed_path(program: Program) -> Path:
    return Path(shutil.which(program.record.executable_words[0]) or "").resolve()


def shipped_file(program: Program, pattern: str) -> Path:
    """The first match below the folder that holds the program's `bin`."""
    folder = installed_path(program).parents[1]
    found = next(folder.glob(pattern), None)
    if found is None:
        raise CannotList(f"{folder} has no {pattern}")
    return found


def from_aws(program: Program) -> Iterator[Command]:
    """The index that its completions use."""
    index = shipped_file(program, "**/awscli/data/ac.index")
    with closing(sqlite3.connect(f"{index.as_uri()}?mode=ro", uri=True)) as database:
        rows = database.execute("SELECT parent, command FROM command_table").fetchall()
    paths = (tuple(f"{parent}.{name}".split(".")[1:]) if parent else () for parent, name in rows)
    return (Command(path) for path in paths if not is_among(path, program.record.ignored))


def from_gcloud(program: Program) -> Iterator[Command]:
    """The tree that its completions use, which is one Python literal."""

    def walk(node: dict, path: tuple[str, ...]) -> Iterator[Command]:
        yield Command(path)
        for name, child in node["commands"].items():
            if not is_among((*path, name), program.record.ignored):
                yield from walk(child, (*path, name))

    text = shipped_file(program, "data/cli/gcloud_completions.py").read_text()
    return walk(ast.literal_eval(text.split("STATIC_COMPLETION_CLI_TREE =", 1)[1].strip()), ())


def printed_by(program: Program, script: str, *arguments: str) -> Iterator[Command]:
    """The script lies beside this file, and prints rows of [path, aliases, summary, flags]."""
    printed = run_shut_off(["node", str(Path(__file__).with_name(script)), *arguments], program.variables)
    if not printed.startswith("["):
        raise CannotList(printed[:500])
    for path, aliases, summary, flags in json.loads(printed):
        if not is_among(tuple(path), program.record.ignored):
            yield Command(tuple(path), summary, aliases, [Flag(*flag) for flag in flags])


def from_package(program: Program) -> Iterator[Command]:
    """An npm package's own definitions."""
    package = next(folder for folder in installed_path(program).parents if folder.parent.name == "node_modules")
    return printed_by(program, "packages.mjs", program.record.name, str(package))


def from_fig(program: Program) -> Iterator[Command]:
    """The specs of @withfig/autocomplete, for programs too large to crawl. They are older than the programs."""
    package = os.environ.get("FIG_PACKAGE")
    if not package:
        raise CannotList("FIG_PACKAGE must name the folder of @withfig/autocomplete")
    return printed_by(program, "fig.mjs", package, program.record.spec or program.record.name)
