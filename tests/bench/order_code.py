"""Rewrites packaging/hot-code.ld from a profile of the hook. It needs valgrind and a static build.

The hook's time goes mostly to page faults, and its code is spread over ten megabytes. With the code that calls use
side by side, most of those faults go away. A stale list costs speed, never correctness.
"""

import bisect
import collections
import os
import random
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor

from benchmark import HOOK, Bench, cases
from harness import BUILD, ROOT
from model_server import ModelServer

SAMPLES = 120
LONGEST_NAME = 110
SCRIPT = """/* Written by tests/bench/order_code.py: the hook's constants, then its code, most used first. */
SECTIONS { .rodata.hook : {
*libriskgate_[!cm]*.a:*(.rodata*) *libriskgate_claude.a:*(.rodata*) *libriskgate_model.a:*(.rodata*)
*libsimdjson_static.a:*(.rodata*) *libfmt_static.a:*(.rodata*) *libriskgate_cli.a:*(.rodata*)
} } INSERT BEFORE .rodata;
SECTIONS { .text.hook : {
CODE
} } INSERT BEFORE .text;
"""


def input_sections():
    """The address of each piece of code in the linker's map, with a pattern that picks it."""
    text = (BUILD / "riskgate.map").read_text().partition("Linker script and memory map")[2]
    for name, address, size, file in re.findall(r"^ (\.text\S*)\s+0x(\w+)\s+0x(\w+) (\S+)$", text, re.MULTILINE):
        member = re.search(r"([^/]+\.a)\((.+)\)", file)
        if name.count(".") > 1 and name not in (".text.unlikely", ".text.startup", ".text.avx", ".text.evex"):
            pattern = f"*({name[:LONGEST_NAME]}{'*' if len(name) > LONGEST_NAME else ''})"
        else:
            pattern = f"*{member[1]}:{member[2]}({name})" if member else f"*{os.path.basename(file)}({name})"
        if int(size, 16):
            yield int(address, 16), pattern


def addresses_run(bench, payload):
    profile = payload.with_suffix(".profile")
    options = ["-q", "--tool=callgrind", "--dump-instr=yes", "--compress-pos=no", f"--callgrind-out-file={profile}"]
    with payload.open() as call:
        command = [shutil.which("valgrind"), *options, *HOOK]
        subprocess.run(command, stdin=call, env=bench.env, capture_output=True, check=True)
    return {int(address, 16) for address in re.findall(r"^0x(\w+) ", profile.read_text(), re.MULTILINE)}


def main():
    starts, patterns = zip(*sorted(input_sections()))
    with tempfile.TemporaryDirectory(prefix="riskgate-order-") as folder, ModelServer() as server:
        bench = Bench(folder)
        bench.git("init", "-q")
        payloads = bench.traffic(random.Random(2).sample(cases(), SAMPLES))
        payloads += [bench.payload(command) for command in ("rm -rf dist src", "git reset --hard", "cat .env")]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            runs = list(pool.map(lambda payload: addresses_run(bench, payload), payloads))
        bench.use_model(server)
        (stored,) = bench.new_questions(1)
        bench.race(first=[stored])
        runs.append(addresses_run(bench, stored[0]))
    uses = collections.Counter()
    for addresses in runs:
        uses.update({patterns[max(0, bisect.bisect(starts, address) - 1)] for address in addresses})
    last_run = {patterns[max(0, bisect.bisect(starts, address) - 1)] for address in runs[-1]}
    order = sorted(uses, key=lambda pattern: (-uses[pattern].bit_length(), pattern not in last_run, pattern))
    (ROOT / "packaging/hot-code.ld").write_text(SCRIPT.replace("CODE", "\n".join(order)))


if __name__ == "__main__":
    main()
