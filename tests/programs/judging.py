"""Has the real riskgate judge many commands, in one replay. None of them is run."""

from __future__ import annotations

import json
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

CERTAIN_NO = 0.01


@dataclass(frozen=True)
class Verdict:
    asks: bool
    is_certain_no: bool
    gaps: list[tuple[str, str]]  # Each has a kind and a detail.

    def has_gap(self, *kinds: str) -> bool:
        return any(kind in kinds for kind, _ in self.gaps)

    def misses_flag(self, name: str) -> bool:
        return any(kind == "unknown_flag" and name in detail.split() for kind, detail in self.gaps)


def verdict_of(row: dict) -> Verdict:
    score = max(answer.get("noul", 0) for answer in row["answers"].values())
    return Verdict(row["would_ask"], score <= CERTAIN_NO, [(gap["kind"], gap["detail"]) for gap in row["gaps"]])


def judge(riskgate: Path, commands: Iterable[str], knowledge: list[Path]) -> dict[str, Verdict]:
    """`knowledge` holds .cmd files to load as the user's own."""
    distinct = sorted(set(commands))
    with tempfile.TemporaryDirectory(prefix="riskgate-programs-") as scratch:
        home = Path(scratch).resolve() / "home"
        calls, judged = Path(scratch, "calls.jsonl"), Path(scratch, "judged.jsonl")
        project, own_knowledge = home / "project", home / ".config/riskgate/commands"
        for folder in (project, own_knowledge):
            folder.mkdir(parents=True)
        for file in knowledge:
            (own_knowledge / file.name).write_bytes(file.read_bytes())
        rows = ({"id": str(i), "tool": "Bash", "input": {"command": text}} for i, text in enumerate(distinct))
        calls.write_text("".join(json.dumps(row) + "\n" for row in rows))
        environment = {"HOME": str(home), "CLAUDE_CONFIG_DIR": str(home / ".claude")}
        replay = [str(riskgate), "replay", str(calls), "--judge", "local", "--output", str(judged)]
        subprocess.run(replay, env=environment, cwd=project, check=True, stdout=subprocess.DEVNULL)
        return {distinct[int(row["id"])]: verdict_of(row) for row in map(json.loads, judged.read_bytes().splitlines())}
