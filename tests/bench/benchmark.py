"""Times whole processes side by side and prints a Markdown table. Every model call goes to a loopback stand-in."""

import argparse
import itertools
import json
import os
import platform
import random
import shutil
import ssl
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from harness import BINARY, BUILD, SHARED
from model_server import ModelServer

EMPTY = BUILD / "tests/empty"
HOOK = (BINARY, "hook")
TRAFFIC = SHARED / "cases/traffic.jsonl"
CONFIG = """mode = "controlled"
always_ask = [{ command = "make release *" }, { path = "billing/**" }]

[[trust]]
command = "git push origin main"
project = "~/notes"
"""
OWN_ENTRY = """program tool{0}
  flags -f -e=text
  sub status
  sub ship
    rule live: deploys if -f
      yes tool{0} ship -f
"""


@dataclass
class Timing:
    ms: float
    megabytes: float
    printed: int


def median(timings):
    return statistics.median(timing.ms for timing in timings)


def percentile(timings, share):
    return sorted(timing.ms for timing in timings)[int(share * (len(timings) - 1))]


def peak(timings):
    return max(timing.megabytes for timing in timings)


class Bench:
    """A scratch home with a user config, a project and a log."""

    def __init__(self, folder):
        self.home = Path(folder).resolve()
        self.project = self.home / "project"
        self.project.mkdir()
        self.env = {"HOME": str(self.home), "PATH": "/usr/bin:/bin", "CLAUDE_CONFIG_DIR": str(self.home / ".claude")}
        self.env |= {"XDG_CONFIG_HOME": str(self.home / ".config"), "XDG_STATE_HOME": str(self.home / ".state")}
        self.numbers = itertools.count()
        self.write(".config/riskgate/config.toml", CONFIG)

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def git(self, *words):
        identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"]
        subprocess.run(["git", *identity, *words], cwd=self.project, env=self.env, check=True, capture_output=True)

    def payload(self, call, tool="Bash", cwd=None):
        number = next(self.numbers)
        fields = {"session_id": "bench", "tool_use_id": f"toolu_{number}", "cwd": cwd or str(self.project)}
        fields |= {"hook_event_name": "PreToolUse", "permission_mode": "default", "tool_name": tool}
        fields["tool_input"] = {"command": call} if isinstance(call, str) else call
        return self.write(f"payloads/{number}.json", json.dumps(fields) + "\n")

    def traffic(self, cases):
        """Each call is moved into our project, so that the disk and git are really asked."""

        def moved(case):
            folder = json.dumps(case["cwd"])[1:-1]
            return json.loads(json.dumps(case["input"]).replace(folder, str(self.project)))

        return [self.payload(moved(case), case["tool"]) for case in cases]

    def race(self, **groups):
        """Runs the (input, program, argument...) of every group in one shuffled order."""
        runs = [(name, run) for name, group in groups.items() for run in group]
        random.Random(1).shuffle(runs)
        plan = "".join("\t".join(map(str, run)) + "\n" for _, run in runs)
        options = {"cwd": self.project, "env": self.env, "text": True, "check": True, "stdout": subprocess.PIPE}
        lines = subprocess.run([BUILD / "tests/stopwatch"], input=plan, **options).stdout.splitlines()
        timings = {name: [] for name in groups}
        for (name, run), line in zip(runs, lines):
            microseconds, kilobytes, _, status, printed = map(float, line.split())
            if status != 0:
                sys.exit(f"{run} ended with the status {status}")
            timings[name].append(Timing(microseconds / 1000, kilobytes / 1024, int(printed)))
        return list(timings.values())

    def against_empty(self, runs):
        return self.race(ours=runs, empty=[(run[0], EMPTY) for run in runs])

    def use_model(self, server, **settings):
        lines = [f"{name} = {json.dumps(str(value))}" for name, value in (settings | {"base_url": server.url}).items()]
        self.write(".config/riskgate/config.toml", "\n".join([CONFIG, "[model]", *lines, ""]))
        self.env["TYPESAFE_API_KEY"] = "made-up-key"

    def new_questions(self, count, *flags):
        return [(self.payload(f"frobnicate {next(self.numbers)}"), *HOOK, *flags) for _ in range(count)]


def require(condition, what):
    if not condition:
        sys.exit(f"The benchmark did not measure what it should: {what}.")


def cases():
    return [json.loads(line) for line in TRAFFIC.read_bytes().splitlines()]


def hook(bench, _):
    as_recorded = [bench.payload(case["input"], case["tool"], case["cwd"]) for case in cases()]
    ours, empty = bench.against_empty([(payload, *HOOK) for payload in as_recorded])
    yield "The empty static program", f"{median(empty):.2f} ms"
    yield f"Trusted or locally judged, {len(ours):,} calls", spread(ours, empty)
    yield "The same: peak memory", f"{peak(ours):.1f} MB"
    bench.git("init", "-q", "-b", "work")
    ours, empty = bench.against_empty([(payload, *HOOK) for payload in bench.traffic(cases())])
    yield "The same calls in a repository, where a few run git", spread(ours, empty)


def spread(ours, empty):
    typical, slow = median(ours) / median(empty), percentile(ours, 0.99) / median(empty)
    return f"median {typical:.2f} times; 99th percentile {slow:.2f} times"


def growth(bench, _):
    """Two homes side by side: a new one, and one with much knowledge of the user's own and a long log."""
    grown = Bench(tempfile.mkdtemp(dir=bench.home))
    grown.write(".config/riskgate/commands/tools.cmd", "".join(map(OWN_ENTRY.format, range(100))))
    for number in range(1, 6):
        grown.write(f".state/riskgate/log/{number:08}.jsonl", '{"v":1}\n' * 1_000_000)
    payload = bench.payload("git status --short | head")
    env = shutil.which("env")
    new, old = bench.race(
        **{
            name: [(payload, env, *(f"{key}={value}" for key, value in home.env.items()), *HOOK)] * 600
            for name, home in (("new", bench), ("old", grown))
        }
    )
    yield "With 100 programs of your own and a 40 MB log", f"{median(old) - median(new):.2f} ms more"


def peer(bench, options):
    if not options.peer:
        yield "Against another hook", "skipped: give --peer"
        return
    bench.git("init", "-q", "-b", "work")
    commands = [case for case in cases() if case["tool"] == "Bash"]
    payloads = bench.traffic(random.Random(1).sample(commands, 200))
    words = [shutil.which(options.peer[0]), *options.peer[1:]]
    ours, theirs = bench.race(ours=[(p, *HOOK) for p in payloads], theirs=[(p, *words) for p in payloads])
    yield (
        f"Against the peer ({median(theirs):.0f} ms), 200 commands",
        f"{median(theirs) / median(ours):.0f} times faster",
    )


def model(bench, _):
    with ModelServer(tls=True) as server:
        store = bench.home / "certs"
        shutil.copytree(ssl.get_default_verify_paths().capath or "/etc/ssl/certs", store, ignore_dangling_symlinks=True)
        shutil.copy(server.ca_file, store / "stand-in.pem")
        subprocess.run(["openssl", "rehash", store], check=True, capture_output=True)
        bench.use_model(server, ca_file=store)
        runs = bench.new_questions(200)
        (new,) = bench.race(new=runs)
        stored, empty = bench.against_empty(runs * 3)
        require(len(server.requests) == len(runs), "each question goes to the model once")
    roots = len(list(store.glob("*.0")))
    yield "A stored answer", f"{median(stored) / median(empty):.2f} times"
    yield f"A new answer over loopback HTTPS, {roots} trusted roots, server included", f"{median(new):.1f} ms"


def shadow(bench, _):
    with ModelServer(delay=2) as server:
        bench.use_model(server)
        local = bench.new_questions(60, "--judge", "local")
        detached, judged = bench.race(detached=bench.new_questions(60, "--mode", "shadow"), judged=local)
        time.sleep(4)
        require(len(server.requests) == 60, "shadow mode asks the model")
    yield "Shadow mode while the model takes 2 s", f"{median(detached) - median(judged):.2f} ms more than a local call"


def tree(bench, _):
    for number in range(50_000):
        bench.write(f"project/src/{number // 100}/{number}.c", f"{number}\n")
    bench.git("init", "-q")
    bench.git("add", "-A")
    bench.git("commit", "-q", "-m", "files")
    bench.write("project/src/7/700.c", "changed\n")
    time.sleep(1)
    bench.git("status")
    status = (os.devnull, shutil.which("git", path=bench.env["PATH"]), "--no-optional-locks", "status", "--porcelain")
    for command, path in (("git checkout -- src/7/700.c", "src/7/700.c"), ("git reset --hard", ".")):
        ours, git = bench.race(ours=[(bench.payload(command), *HOOK)] * 40, git=[(*status, "-uno", "--", path)] * 40)
        require(all(timing.printed for timing in ours), "the change is found")
        yield (
            f"`{command}` among 50,000 files",
            f"{median(ours) / median(git):.2f} times `git status` ({median(git):.0f} ms)",
        )


def size(bench, _):
    line = "const total = items.reduce((sum, item) => sum + item.price, 0); // a token of thanks\n"
    for name, count, make in (
        ("10 MB heredoc", 10_000_000 // len(line), lambda n: bench.payload(f"cat > a.js <<'EOF'\n{line * n}EOF")),
        (
            "10 MB Write",
            10_000_000 // len(line),
            lambda n: bench.payload({"file_path": "a", "content": line * n}, "Write"),
        ),
        ("chain of 80,000 commands", 80_000, lambda n: bench.payload("git status && " * n + "ls")),
    ):
        whole, tenth = bench.race(whole=[(make(count), *HOOK)] * 7, tenth=[(make(count // 10), *HOOK)] * 7)
        require(not any(timing.printed for timing in whole), "a harmless call is quiet")
        growth = median(whole) / median(tenth)
        yield f"A {name}", f"{median(whole):.0f} ms, {peak(whole):.0f} MB; {growth:.1f} times a tenth of it"


def write_transcripts(bench, folder, count, padding=0):
    """Distinct calls in the order of the traffic, 500 to a conversation, each with a result of that many bytes."""
    rows = itertools.cycle(cases())
    for first in range(0, count, 500):
        lines = [{"type": "user", "sessionId": f"s{first}", "message": {"content": "carry on"}}]
        for number, case in zip(range(first, min(first + 500, count)), rows):
            arguments = case["input"] | {"description": f"step {number}"}
            call = {"type": "tool_use", "id": f"t{number}", "name": case["tool"], "input": arguments}
            result = {"type": "tool_result", "tool_use_id": f"t{number}", "content": "output\n" * (padding // 8)}
            stamp = {"sessionId": f"s{first}", "cwd": case["cwd"], "timestamp": "2026-12-01T10:00:00Z"}
            lines.append({"type": "assistant", "message": {"content": [call]}} | stamp)
            lines.append({"type": "user", "message": {"content": [result]}} | stamp)
        bench.write(f"{folder}/s{first}.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
    return bench.home / folder


def replay(bench, _):
    def run(source, *flags):
        return bench.race(run=[(os.devnull, BINARY, "replay", source, *flags)])[0][0]

    tenth = run(write_transcripts(bench, "tenth", 10_000), "--judge", "local")
    whole = run(write_transcripts(bench, "whole", 100_000), "--judge", "local")
    yield "`replay` of 100,000 calls", f"{whole.ms / 1000:.1f} s; {whole.ms / tenth.ms:.1f} times a tenth of them"
    large = run(write_transcripts(bench, "large", 50_000, padding=20_000), "--judge", "local")
    yield "`replay` of 1 GB of transcripts", f"{large.ms / 1000:.1f} s, {large.megabytes:.0f} MB"
    with ModelServer(delay=0.2) as server:
        bench.use_model(server)
        rows = "".join(json.dumps({"command": f"frobnicate {number}"}) + "\n" for number in range(1315))
        batch = run(bench.write("unknown.jsonl", rows), "--judge", "model", "--yes")
        require(len(server.requests) == 1315, "each call goes to the model")
    yield "`replay` of 1,315 calls, a model that takes 200 ms", f"{batch.ms / 1000:.1f} s"


def main():
    parts = {part.__name__: part for part in (hook, growth, peer, model, shadow, tree, size, replay)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=parts, help="run this part; repeatable")
    parser.add_argument("--peer", nargs=argparse.REMAINDER, help="another hook's program and arguments; comes last")
    options = parser.parse_args()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores\n\n| Path | Result |\n|---|---|")
    for name in options.only or parts:
        if parts[name] in (hook, peer, replay) and not TRAFFIC.exists():
            print(f"| {name} | skipped: ../shared/cases/traffic.jsonl is absent |")
            continue
        with tempfile.TemporaryDirectory(prefix="riskgate-bench-") as folder:
            for path, result in parts[name](Bench(folder), options):
                print(f"| {path} | {result} |", flush=True)


if __name__ == "__main__":
    main()
