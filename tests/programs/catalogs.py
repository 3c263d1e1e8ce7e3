"""The tables of commands that some programs ship. Reading one takes seconds, where asking for all help takes hours."""

from __future__ import annotations

import ast
import json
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


def from_package(program: Program) -> Iterator[Command]:
    """An npm package's own definitions, which packages.mjs reads."""
    script = Path(__file__).with_name("packages.mjs")
    package = next(folder for folder in installed_path(program).parents if folder.parent.name == "node_modules")
    printed = run_shut_off(["node", str(script), program.record.name, str(package)], program.variables)
    if not printed.startswith("["):
        raise CannotList(printed[:500])
    for path, aliases, summary, flags in json.loads(printed):
        if not is_among(tuple(path), program.record.ignored):
            yield Command(tuple(path), summary, aliases, [Flag(*flag) for flag in flags])
