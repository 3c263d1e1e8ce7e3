"""Runs clang-tidy over all C++ code, and checks that each source compiles alone. Usage: lint_cpp.py BUILD-FOLDER

Nearly all of clang-tidy's time goes to the standard headers, so it reads the build's own units, one for each library.
Units hide two things, which are therefore checked file by file: a missing include that a neighbour supplies, and an
unused using-declaration, which clang-tidy reports only in a unit's main file.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WINDOWS_FOLDER = "src/base/os/windows"
Command = list[str]
PRECOMPILED = "algorithm array chrono functional map memory optional set span string vector fmt/core.h".split()


def output_of(*command: str) -> list[str]:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout.splitlines()


def compiler_flags(build: Path) -> list[str]:
    """The folders and definitions of all targets together. No two targets disagree on one."""
    flags: dict[str, None] = {"-std=c++20": None, "-w": None}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if entry["file"].endswith((".cpp", ".cxx")) and "/_deps/" not in entry["file"]:
            words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            flags |= dict.fromkeys(word for word in words if word.startswith(("-I", "-isystem", "-DRISKGATE")))
    return list(flags)


def units_of(build: Path, sources: list[Path]) -> list[Path]:
    """The build's units, and the sources that are in none."""
    built = [Path(entry["file"]) for entry in json.loads((build / "compile_commands.json").read_text())]
    units = [file for file in built if file.suffix == ".cxx"]
    included = {Path(name) for unit in units for name in re.findall(r'#include "(.*)"', unit.read_text())}
    return sorted(units, key=lambda unit: -unit.stat().st_size) + [file for file in sources if file not in included]


def precompile(headers: list[str], output: Path, flags: list[str]) -> list[str]:
    """The flags that use the result."""
    source = output.with_suffix(".h")
    source.write_text("".join(f"#include <{header}>\n" for header in headers))
    output_of("clang++", *flags, "-fpch-instantiate-templates", "-xc++-header", str(source), "-o", str(output))
    return [*flags, "-include-pch", str(output)]


def windows_unit(scratch: Path, flags: list[str]) -> list[str]:
    """The sources for Windows as one file, and the flags that read it with mingw's headers."""
    unit = scratch / "windows.cxx"
    unit.write_text(
        "".join(f'#include "{source}" // NOLINT\n' for source in sorted((ROOT / WINDOWS_FOLDER).glob("*.cpp")))
    )
    library = Path(output_of("x86_64-w64-mingw32-g++-posix", "-print-file-name=include/c++")[0])
    headers = [f"-isystem{library}", f"-isystem{library}/x86_64-w64-mingw32", "-idirafter/usr/include"]
    return [str(unit), "--", "--target=x86_64-w64-mingw32", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN", *headers, *flags]


def passes(command: Command) -> bool:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    sources = [ROOT / name for name in output_of("git", "ls-files", "*.cpp", f":!{WINDOWS_FOLDER}")]
    flags = compiler_flags(build)
    tidy = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy"]
    units = units_of(build, sources)
    commands = [[*tidy, str(unit), "--", *flags] for unit in units]
    with tempfile.TemporaryDirectory() as scratch:
        commands.append([*tidy, *windows_unit(Path(scratch), flags)])
        for_sources = precompile(PRECOMPILED, Path(scratch, "sources.pch"), flags)
        for_tests = precompile([*PRECOMPILED, "gtest/gtest.h"], Path(scratch, "tests.pch"), flags)
        for source in sorted(set(sources) - set(units)):
            quick_flags = for_tests if source.is_relative_to(ROOT / "tests") else for_sources
            if re.search(r"^ *using [\w:]+::\w+;", source.read_text(), re.MULTILINE):
                commands.append([*tidy, "--checks=-*,misc-unused-using-decls", str(source), "--", *quick_flags])
            else:
                commands.append(["clang++", "-fsyntax-only", *quick_flags, str(source)])
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            failed = list(pool.map(passes, commands)).count(False)
    print(f"Linted {len(sources)} sources in {len(units)} units: {failed} commands failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
