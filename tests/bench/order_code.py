"""Rewrites packaging/hot-code.ld from a profile of the hook. Run it with tests/bench/order-code.

The hook's time goes mostly to page faults, and its code and data are spread over ten megabytes. With all that calls use
side by side, most of those faults go away. A stale list costs speed, never correctness.
"""

import bisect
import collections
import math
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
LARGEST_DATA = 64 << 10  # Larger tables and buffers are used only in part, and would push the rest apart.
KINDS = (".text", ".rodata", ".data.rel.ro", ".data", ".bss")
# What valgrind hides: how libc finds the kernel's clock, and what only the kernel reads.
UNSEEN = {
    ".text": [f"*libc.a:{name}.o(.text*)" for name in ("dl-object", "dl-lookup", "dl-setup_hash", "strcmp-avx2")],
    ".rodata": ["*libc.a:dl-*.o(.rodata*) *libc.a:fstat64.o(.rodata*) *main.cpp.o(.rodata*)"],
    ".data.rel.ro": ["*libc.a:dl-support.o(.data.rel.ro*)"],
}
SCRIPT = """/* Written by tests/bench/order_code.py: what the hook uses of each kind of section, most used first. */
/* OpenSSL probes the processor again when it starts, so it need not do so before main. */
SECTIONS { /DISCARD/ : { *libcrypto.a:*(.init) } } INSERT BEFORE .init;
SECTIONS { .rodata.hook : {
<.rodata>
/* Equal strings are merged only within one output section, so all of ours stay here, or a profile would mislead. */
*libriskgate_*.a:*(.rodata*.str* .rodata.cst*)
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
*libcrypto.a:*(COMMON)
} } INSERT BEFORE .bss;
"""
# Valgrind's options, and how an address looks in the trace. Tracing data is slow, so only some calls get it.
CODE = (["--tool=callgrind", "--dump-instr=yes", "--compress-pos=no", "--callgrind-out-file={}"], rb"\n0x(\w+) ")
DATA = (["--tool=lackey", "--basic-counts=no", "--trace-mem=yes", "--log-file={}"], rb"[LSM] +(\w{8}),")

Section = collections.namedtuple("Section", "start size kind pattern")


def input_sections():
    """Each piece in the linker's map, with a pattern that picks it."""
    text = (BUILD / "riskgate.map").read_text().partition("Linker script and memory map")[2]
    pieces = re.findall(r"^ (\.\S+)\s+0x(\w+)\s+0x(\w+) (\S+)$", text, re.MULTILINE)
    next_start = math.inf
    for name, address, size, file in reversed(pieces):
        kind = next((kind for kind in KINDS if name.startswith(kind)), None)
        start, size = int(address, 16), int(size, 16)
        # One whose strings were all merged away is still listed, over those that follow it.
        if not kind or not size or start + size > next_start:
            continue
        next_start = start
        if kind != ".text" and size > LARGEST_DATA:
            continue
        member = re.search(r"([^/]+\.a)\((.+)\)", file)
        owner = f"*{member[1]}:{member[2]}" if member else f"*{os.path.basename(file)}"
        # A shared name may move to another file. A private one, such as `run`, is in many.
        is_shared = re.search(r"\._Z+N", name) and "_GLOBAL__N_" not in name
        short_name = name[:LONGEST_NAME] + "*" * (len(name) > LONGEST_NAME)
        yield Section(start, size, kind, f"{'*' if is_shared else owner}({short_name})")


def sections_used(bench, sections, payload, tracer):
    options, address_pattern = tracer
    log = payload.with_suffix(".trace")
    with payload.open() as call:
        command = [shutil.which("valgrind"), "-q", *(option.format(log) for option in options), *HOOK]
        subprocess.run(command, stdin=call, cwd=bench.project, env=bench.env, capture_output=True, check=True)
    addresses = {int(address, 16) for address in set(re.findall(address_pattern, log.read_bytes()))}
    log.unlink()
    nearest = ((address, sections[bisect.bisect(sections, (address + 1,)) - 1]) for address in addresses)
    return {section for address, section in nearest if 0 <= address - section.start < section.size}


def with_other_processors(order, sections):
    """Valgrind shows libc a processor with AVX2 alone. A newer one runs other forms of the same functions."""
    by_member = {re.sub(r"\(.*", "", section.pattern): section for section in sections if section.kind == ".text"}
    for section in order:
        yield section
        if found := re.match(r"(\*libc\.a:[\w-]+?)-avx[\w-]*\.o\(\.text", section.pattern):
            newer = re.compile(re.escape(found[1]) + r"-(evex|avx512)(?!-no-vzeroupper)")
            yield from (other for member, other in by_member.items() if newer.match(member))


def in_order_of_use(runs):
    """What most calls use comes first, and then each call's further needs, the most ordinary call's first."""
    uses = collections.Counter(section for run in runs for section in run)

    def place(section):
        return (-uses[section], section.pattern)

    order = sorted((section for section in uses if uses[section] > len(runs) / 2), key=place)
    while runs := [rest for run in runs if (rest := run.difference(order))]:
        order += sorted(min(runs, key=lambda rest: sum(one.size / uses[one] for one in rest)), key=place)
    return order


def ordinary_calls(bench):
    """The commands are only ever text."""
    source = str(bench.write("project/src/cart.ts", "export const total = 0;\n"))
    bench.write("project/package.json", '{"scripts": {"build": "tsc -p .", "test": "vitest run"}}')
    code = 'import { token } from "./auth";\nconst key = items.map((item) => item.id); // https://example.com/docs\n'
    prose = 'Run `npm test` first → the "password" field is checked in auth.py, line 12.\n'
    tools = [
        *(
            ("Edit", {"file_path": str(bench.project / name), "old_string": "total = 0", "new_string": text})
            for name in ("src/cart.ts", "tests/test_cart.py", "internal/cart/cart.go", "README.md", "tsconfig.json")
            for text in (code, prose * 30, "total = 1")
        ),
        *(
            ("Edit", {"file_path": str(bench.project / name), "old_string": "one", "new_string": text})
            for name, text in ((".env", "API_URL=http://localhost:5001"), (".github/workflows/ci.yml", "run: make"))
        ),
        *[("Read", {"file_path": source})] * 4,
        ("Write", {"file_path": source, "content": code}),
        ("Write", {"file_path": str(bench.project / "docs/plan.md"), "content": "# Plan\n" + code}),
        ("Grep", {"pattern": "total", "path": str(bench.project), "output_mode": "content"}),
        ("mcp__browser__take_screenshot", {"name": "cart"}),
        ("PowerShell", {"command": "Get-ChildItem src | Select-Object -First 5"}),
        ("PowerShell", {"command": "foreach ($f in 'a', 'b') { $n = (git log -1 $f).Count; \"${f}: $n\" }"}),
    ]
    for line in (ROOT / "tests/bench/ordinary.txt").read_text().splitlines():
        command = line.replace("PROJECT", str(bench.project)).replace("\\n", "\n")
        tools.append(("Bash", {"command": command, "description": "Check the cart's tests"}))
    return [bench.payload(call, tool) for tool, call in tools]


def main():
    sections = sorted(input_sections())
    with tempfile.TemporaryDirectory(prefix="riskgate-order-") as folder, ModelServer() as server:
        bench = Bench(folder)
        bench.git("init", "-q")
        payloads = ordinary_calls(bench)
        # The conversation then has earlier asks to look up.
        bench.race(first=[(payload, *HOOK) for payload in payloads])
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            code = list(pool.map(lambda payload: sections_used(bench, sections, payload, CODE), payloads))
            data = list(pool.map(lambda payload: sections_used(bench, sections, payload, DATA), payloads))
        bench.use_model(server)
        (stored,) = bench.new_questions(1)
        bench.race(first=[stored])
        code.append(sections_used(bench, sections, stored[0], CODE))
    order = [*with_other_processors(in_order_of_use(code), sections)] + in_order_of_use(data)
    script = SCRIPT
    for kind in KINDS:
        patterns = UNSEEN.get(kind, []) + [section.pattern for section in order if section.kind == kind]
        script = script.replace(f"<{kind}>", "\n".join(dict.fromkeys(patterns)))
    (ROOT / "packaging/hot-code.ld").write_text(script)


if __name__ == "__main__":
    main()
