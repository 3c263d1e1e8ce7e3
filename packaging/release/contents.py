"""What goes into a release: the targets, the binary of each with its licences, and the files that they share."""

from __future__ import annotations

import hashlib
import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from release.licences import licences_of_static_build

ROOT = Path(__file__).resolve().parents[2]


class PackError(Exception):
    """Something that the release needs is missing or wrong."""


@dataclass(frozen=True)
class Target:
    system: str
    processor: str

    @property
    def name(self):
        return f"{self.system}-{self.processor}"

    @property
    def program(self):
        return "riskgate.exe" if self.system == "windows" else "riskgate"


TARGETS = {
    target.name: target
    for target in (
        Target("linux", "x86_64"),
        Target("linux", "arm64"),
        Target("macos", "arm64"),
        Target("macos", "x86_64"),
        Target("windows", "x86_64"),
    )
}
NATIVE = TARGETS["linux-x86_64"]


def target_of(binary: Path) -> Target | None:
    """By the header of an ELF, Mach-O or PE file."""
    with binary.open("rb") as file:
        start = file.read(1024)

    def number(offset, size):
        return int.from_bytes(start[offset : offset + size], "little")

    if start.startswith(b"\x7fELF"):
        return TARGETS.get({62: "linux-x86_64", 183: "linux-arm64"}.get(number(18, 2)))
    if start.startswith(b"\xcf\xfa\xed\xfe"):
        return TARGETS.get({0x1000007: "macos-x86_64", 0x100000C: "macos-arm64"}.get(number(4, 4)))
    if start.startswith(b"MZ") and number(number(60, 4) + 4, 2) == 0x8664:
        return TARGETS["windows-x86_64"]
    return None


def sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def write_json(file: Path, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(content, indent=2) + "\n")


def read_json(relative: str):
    return json.loads((ROOT / relative).read_text())


@dataclass(frozen=True)
class Binary:
    target: Target
    file: Path
    licences: dict[str, bytes]  # By file name.

    def copy(self, folder: Path, licence_folder: Path):
        """No package has the one without the other."""
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self.file, folder / self.target.program)
        (folder / self.target.program).chmod(0o755)
        licence_folder.mkdir(parents=True)
        for name, text in self.licences.items():
            (licence_folder / name).write_bytes(text)


class Release:
    def __init__(self, scratch: Path, build: Path, repository: str | None):
        if not (build / "riskgate.map").exists():
            raise PackError(f"{build} holds no static release build; run packaging/run")
        self.scratch = scratch
        self.build = build
        self.repository = repository and repository.rstrip("/")
        self.binaries: list[Binary] = []
        self.output = self.new_folder("output")
        self.installed = self.new_folder("installed")
        command = ["cmake", "--install", build, "--prefix", self.installed, "--strip"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        self.version = subprocess.check_output([self.installed / "bin/riskgate", "--version"], text=True).split()[1]

    def new_folder(self, name: str) -> Path:
        (self.scratch / name).mkdir(parents=True)
        return self.scratch / name

    def add(self, target: Target, cross: Path):
        if target == NATIVE:
            binary = Binary(target, self.installed / "bin/riskgate", licences_of_static_build(self.build))
        else:
            folder = cross / target.name
            licences = {file.name: file.read_bytes() for file in folder.glob("licences/*.txt")}
            binary = Binary(target, folder / target.program, licences)
        if not binary.file.exists() or not binary.licences:
            raise PackError(f"{binary.file} or its licences are missing; run packaging/cross {target.name}")
        if target_of(binary.file) != target:
            raise PackError(f"{binary.file} is not a program for {target.name}")
        self.binaries.append(binary)
