"""Rewrites packaging/hot-code.ld from a profile of the hook. Run it with tests/bench/order-code.

The hook's time goes mostly to page faults, and its code and data are spread over ten megabytes. With all that calls use
side by side, most of those faults go away. A stale list costs speed, never correctness.
"""

import bisect
import collections
import os
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor

from benchmark import HOOK, Bench
from harness import BUILD, ROOT
from model_server import ModelServer

LONGEST_NAME = 110
LARGEST_DATA = 16 << 10  # Larger tables and buffers are used only in part, and would push the rest apart.
KINDS = (".text", ".rodata", ".data.rel.ro", ".data", ".bss")
# What libc runs to find the kernel's clock, which valgrind hides.
UNSEEN = {
    ".text": [f"*libc.a:{name}.o(.text*)" for name in ("dl-object", "dl-lookup", "dl-setup_hash", "strcmp-avx2")],
    ".data.rel.ro": ["*libc.a:dl-support.o(.data.rel.ro*)"],
}
SCRIPT = """/* Written by tests/bench/order_code.py: what the hook uses of each kind of section, most used first. */
/* OpenSSL probes the processor again when it starts, so it need not do so before main. */
SECTIONS { /DISCARD/ : { *libcrypto.a:*(.init) } } INSERT BEFORE .init;
SECTIONS { .rodata.hook : {
<.rodata>
*libc.a:dl-*.o(.rodata*) *libgcc_eh.a:*(.rodata*) *main.cpp.o(.rodata*)
*libriskgate_*.a:*(.rodata*.str* .rodata.cst*) *libriskgate_analysis.a:*(.rodata*)
} } INSERT BEFORE .init;
SECTIONS { .text.hook : {
<.text>
} } INSERT BEFORE .text;
SECTIONS { .data.rel.ro.hook : {
<.data.rel.ro>
} } INSERT AFTER .data.rel.ro;
SECTIONS { .data.hook : {
<.data>
} } INSERT BEFORE .data;
SECTIONS { .bss.hook : {
<.bss>
} } INSERT BEFORE .bss;
"""

Section = collections.namedtuple("Section", "start size kind pattern")


def input_sections():
    """Each piece in the linker's map, with a pattern that picks it."""
    text = (BUILD / "riskgate.map").read_text().partition("Linker script and memory map")[2]
    for name, address, size, file in re.findall(r"^ (\.\S+)\s+0x(\w+)\s+0x(\w+) (\S+)$", text, re.MULTILINE):
        kind = next((kind for kind in KINDS if name.startswith(kind)), None)
        if not kind or not int(size, 16) or (kind != ".text" and int(size, 16) > LARGEST_DATA):
            continue
        member = re.search(r"([^/]+\.a)\((.+)\)", file)
        owner = f"*{member[1]}:{member[2]}" if member else f"*{os.path.basename(file)}"
        # A shared name may move to another file. A private one, such as `run`, is in many.
        is_shared = re.search(r"\._Z+N", name) and "_GLOBAL__N_" not in name
        short_name = name[:LONGEST_NAME] + "*" * (len(name) > LONGEST_NAME)
        yield Section(int(address, 16), int(size, 16), kind, f"{'*' if is_shared else owner}({short_name})")


def sections_used(bench, sections, payload):
    log = payload.with_suffix(".trace")
    options = ["-q", "--tool=lackey", "--basic-counts=no", "--trace-mem=yes", f"--log-file={log}"]
    with payload.open() as call:
        command = [shutil.which("valgrind"), *options, *HOOK]
        subprocess.run(command, stdin=call, env=bench.env, capture_output=True, check=True)
    addresses = {int(address, 16) for address in set(re.findall(rb"[ILSM] +(\w{8}),", log.read_bytes()))}
    log.unlink()
    nearest = ((address, sections[bisect.bisect(sections, (address + 1,)) - 1]) for address in addresses)
    return {section for address, section in nearest if 0 <= address - section.start < section.size}


def ordinary_calls(bench):
    """The commands are only ever text."""
    source = str(bench.write("project/src/cart.ts", "export const total = 0;\n"))
    bench.write("project/package.json", '{"scripts": {"build": "tsc -p .", "test": "vitest run"}}')
    code = 'import { token } from "./auth";\nconst key = items.map((item) => item.id); // https://example.com/docs\n'
    edit = {"file_path": source, "old_string": "total = 0", "new_string": code}
    tools = [("Read", {"file_path": source}), ("Edit", edit)] * 4 + [
        ("Write", {"file_path": source, "content": code}),
        ("Write", {"file_path": str(bench.project / "docs/plan.md"), "content": "# Plan\n" + code}),
        ("Grep", {"pattern": "total", "path": str(bench.project), "output_mode": "content"}),
        ("mcp__browser__take_screenshot", {"name": "cart"}),
        ("PowerShell", {"command": "Get-ChildItem src | Select-Object -First 5"}),
    ]
    commands = (ROOT / "tests/bench/ordinary.txt").read_text().splitlines()
    return [bench.payload(command) for command in commands] + [bench.payload(call, tool) for tool, call in tools]


def main():
    sections = sorted(input_sections())
    with tempfile.TemporaryDirectory(prefix="riskgate-order-") as folder, ModelServer() as server:
        bench = Bench(folder)
        bench.git("init", "-q")
        payloads = ordinary_calls(bench)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            runs = list(pool.map(lambda payload: sections_used(bench, sections, payload), payloads))
        bench.use_model(server)
        (stored,) = bench.new_questions(1)
        bench.race(first=[stored])
        runs.append(sections_used(bench, sections, stored[0]))
    uses = collections.Counter(section for run in runs for section in run)
    order = sorted(uses, key=lambda used: (-uses[used].bit_length(), used not in runs[-1], used.pattern))
    script = SCRIPT
    for kind in KINDS:
        patterns = UNSEEN.get(kind, []) + [section.pattern for section in order if section.kind == kind]
        script = script.replace(f"<{kind}>", "\n".join(dict.fromkeys(patterns)))
    (ROOT / "packaging/hot-code.ld").write_text(script)


if __name__ == "__main__":
    main()
