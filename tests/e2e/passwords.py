"""The calls of passwords.txt, with made-up passwords put in."""

import html
import json
import re
import shlex
import string
from pathlib import Path
from typing import NamedTuple

# What a shell or format may add to a password, or double in it.
QUOTING = re.compile(r"""['"\\`]""")
PIECE = 6


class Way(NamedTuple):
    tool: str
    text: str


def ways():
    tool = ""
    for line in Path(__file__).with_name("passwords.txt").read_text(encoding="utf-8").splitlines():
        if re.fullmatch(r"\[\w+\]", line):
            tool = line[1:-1]
        elif line and not line.startswith("#"):
            yield Way(tool, line)


def mixed(random):
    return "".join(random.choice(kind) for kind in [string.ascii_uppercase, string.digits, string.ascii_lowercase] * 4)


def letters(random):
    return "".join(random.choice(kind) for kind in ["bdfgklmnprstvz", "aeiou"] * 6)


def punctuated(random):
    """As a password manager makes them. Programs would take one that starts with a dash for a flag."""
    return "".join(random.choices(string.ascii_letters + string.digits + string.punctuation, k=18)).lstrip("-")


def fits(way, make):
    if "<mixed>" in way.text:
        return make is mixed
    return make is not punctuated or "<word>" not in way.text


def shell_word(password, random):
    double_quoted = '"' + re.sub(r'(["\\$`])', r"\\\1", password) + '"'
    escaped = re.sub(r"(\W)", r"\\\1", password)
    ansi_c = "$'" + re.sub(r"(['\\])", r"\\\1", password) + "'"
    return random.choice([shlex.quote(password), double_quoted, escaped, ansi_c])


def filled(way, password, random):
    doubled = "'" + password.replace("'", "''") + "'"
    spellings = {"sh": shell_word(password, random), "ps": doubled, "sql": doubled, "str": json.dumps(password)}
    slot = r"<(sh|ps|sql|str|raw|word|mixed)>"
    return re.sub(slot, lambda match: spellings.get(match[1], password), way.text.replace("⏎", "\n"))


def call_of(way, text, folder):
    """The tool's name and input. A script is written into the folder."""
    if way.tool in ("Bash", "PowerShell"):
        return way.tool, {"command": text}
    if way.tool == "Script":
        (folder / "run.sh").write_text(text + "\n")
        return "Bash", {"command": "bash run.sh"}
    first, rest = text.split(" ", 1)
    path = str(folder / first)
    if way.tool == "MCP":
        return first, json.loads(rest)
    inputs = {
        "Write": {"file_path": path, "content": rest},
        "Edit": {"file_path": path, "old_string": "old", "new_string": rest},
        "NotebookEdit": {"notebook_path": path, "new_source": rest},
    }
    return way.tool, inputs[way.tool]


def pieces(text):
    text = QUOTING.sub("", text)
    return {text[at : at + PIECE] for at in range(len(text) - PIECE + 1)}


def shown_in(text, planted):
    """The passwords of which the text holds a piece, however it is quoted or escaped."""
    held = pieces(text) | pieces(html.unescape(text))
    return [password for password in planted if pieces(password) & held]


def shows(text, password):
    return bool(shown_in(text, [password]))
