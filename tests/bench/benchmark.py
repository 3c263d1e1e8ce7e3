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
HELPER = ("/bin/sh", "-c", 'exec "$0" hook-judge 2>/dev/null', BINARY)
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

    def payload(self, call, tool="Bash", cwd=None, **more):
        number = next(self.numbers)
        fields = {"session_id": "bench", "tool_use_id": f"toolu_{number}", "cwd": cwd or str(self.project)}
        fields |= {"hook_event_name": "PreToolUse", "permission_mode": "default", "tool_name": tool} | more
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

    def with_env(self, *words):
        """For racing two homes in one run."""
        return (shutil.which("env"), *(f"{key}={value}" for key, value in self.env.items()), *words)

    def saved_calls(self):
        listing = subprocess.check_output([BINARY, "undo", "--list", "--json"], cwd=self.project, env=self.env)
        return json.loads(listing)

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
    usual = statistics.median(timing.megabytes for timing in ours)
    yield "The same: peak memory", f"{usual:.1f} MB at the median, {peak(ours):.1f} MB at most"
    bench.git("init", "-q", "-b", "work")
    ours, empty = bench.against_empty([(payload, *HOOK) for payload in bench.traffic(cases())])
    yield "The same calls in a repository, where a few run git", spread(ours, empty)


def earlier(bench, options):
    if not options.earlier:
        yield "Against another build", "skipped: give --earlier"
        return
    bench.git("init", "-q", "-b", "work")
    payloads = bench.traffic(cases())
    # How Linux caches a file depends on how it was written, so both are installed alike.
    programs = [shutil.copy(path, bench.home / str(number)) for number, path in enumerate((BINARY, options.earlier))]
    ours, theirs = ([(payload, program, "hook") for payload in payloads] for program in programs)
    ours, theirs, empty = bench.race(ours=ours, theirs=theirs, empty=[(payload, EMPTY) for payload in payloads])
    yield "Side by side in a repository: this build", spread(ours, empty)
    yield "The other build", spread(theirs, empty)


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
    new, old = bench.race(new=[(payload, *bench.with_env(*HOOK))] * 600, old=[(payload, *grown.with_env(*HOOK))] * 600)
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
        large = make(count)
        # The hook hands a large call to a helper and does not wait for its end, so that memory is measured apart.
        whole, tenth, helper = bench.race(
            whole=[(large, *HOOK)] * 7, tenth=[(make(count // 10), *HOOK)] * 7, helper=[(large, *HELPER)]
        )
        require(not any(timing.printed for timing in whole), "a harmless call is quiet")
        growth = median(whole) / median(tenth)
        yield f"A {name}", f"{median(whole):.0f} ms, {peak(helper):.0f} MB; {growth:.1f} times a tenth of it"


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


def times(ours, empty):
    return f"{median(ours) / median(empty):.2f} times"


def more(ours, base, empty):
    return f"{(median(ours) - median(base)) / median(empty):+.2f} times"


def save(bench, options):
    """The overwrite of a file that the conversation has made, which is quiet and starts no git."""
    runs = 300 // options.divide
    unsaved = Bench(tempfile.mkdtemp(dir=bench.home))
    unsaved.write(".config/riskgate/config.toml", CONFIG + "[undo]\nenabled = false\n")
    calls = {home: overwrite_of_own_file(home) for home in (bench, unsaved)}
    harmless = bench.payload("echo new >> notes.txt")
    on, off, empty = bench.race(on=[calls[bench]] * runs, off=[calls[unsaved]] * runs, empty=[(harmless, EMPTY)] * runs)
    require(len(bench.saved_calls()) == runs and not unsaved.saved_calls(), "each overwrite is saved, unless it is off")
    require(not any(timing.printed for timing in on), "the overwrite is quiet")
    yield "Saving one 10 KB file, against not saving it", more(on, off, empty)
    ours, empty = bench.against_empty([(harmless, *HOOK)] * runs)
    require(len(bench.saved_calls()) == runs, "an append saves nothing")
    yield "A call that destroys nothing", times(ours, empty)


def overwrite_of_own_file(bench):
    payload = bench.payload("echo new > notes.txt")
    bench.race(first=[(payload, *bench.with_env(*HOOK))])
    bench.write("project/notes.txt", "x" * 10_000)
    return (payload, *bench.with_env(*HOOK))


def store(bench, options):
    """A store is full at 1,000 records, and then evicts a hundred at a time."""
    runs = 150 // options.divide
    used = Bench(tempfile.mkdtemp(dir=bench.home))
    save_in_new, save_in_used = map(overwrite_of_own_file, (bench, used))
    earlier_save = (used.payload("echo old > notes.txt", session_id="earlier"), *used.with_env(*HOOK))
    for more_records, what in ((800, "800 records"), (100, "1,000 records, which evicts")):
        bench.race(fill=[earlier_save] * (more_records // options.divide))
        require(len(used.saved_calls()) >= 800 // options.divide, "the store is filled")
        nothing = [(os.devnull, EMPTY)] * runs
        new, old, empty = bench.race(new=[save_in_new] * runs, old=[save_in_used] * runs, empty=nothing)
        yield f"A save into a store of {what}, against a small one", more(old, new, empty)


def many(bench, options):
    count = 5000 // options.divide
    for number in range(count):
        bench.write(f"project/drafts/{number // 100}/{number}.md", "x" * 10_000)
    ours, empty = bench.against_empty([(bench.payload("rm -r drafts"), *HOOK)] * 7)
    require(all(call["files"] == count for call in bench.saved_calls() or [{"files": 0}]), "every file is saved")
    yield f"Judging and saving {count:,} files of 10 KB", f"{median(ours):.0f} ms; {times(ours, empty)}"


class Conversation:
    """Its calls go through the hook, and into a transcript as the client writes it."""

    def __init__(self, bench, name):
        self.bench, self.name = bench, name
        start = {"type": "user", "timestamp": "2026-01-01T00:00:00Z", "message": {"content": "carry on"}}
        self.transcript = bench.write(f"{name}.jsonl", json.dumps(start) + "\n")

    def call(self, call, tool="Bash", **more):
        fields = {"session_id": self.name, "transcript_path": str(self.transcript)} | more
        return (self.bench.payload(call, tool, **fields), *HOOK)

    def edit(self, name, **more):
        path = self.bench.project / name
        return self.call({"file_path": str(path), "old_string": "one", "new_string": "two"}, "Edit", **more)

    def answer(self, id, padding=0, **more):
        use = {"type": "tool_use", "id": id, "name": "Bash", "input": {}}
        result = {"type": "tool_result", "tool_use_id": id, "content": "x" * padding}
        with self.transcript.open("a") as file:
            print(json.dumps({"type": "assistant", "message": {"content": [use]}}), file=file)
            print(json.dumps({"type": "user", "message": {"content": [result]}} | more), file=file)

    def go_on(self, count):
        """A tenth of the calls make a file, two tenths edit one, and each adds 20 KB to the transcript."""
        for first in range(0, count, 100):
            calls = []
            for number in range(first, first + 100):
                id, name = {"tool_use_id": f"t{number}"}, f"src/{number // 10}.c"
                if number % 10 == 0:
                    self.bench.write(f"project/{name}", "one\n")
                    calls.append(self.call(f"echo one > src/new-{number}.c", **id))
                elif number % 10 < 3:
                    calls.append(self.edit(name, **id))
                else:
                    calls.append(self.call(f"grep -rn word{number} src", **id))
            self.bench.race(calls=calls)
            for number in range(first, first + 100):
                self.answer(f"t{number}", padding=20_000)


def conversation(bench, options):
    count, runs = 10_000 // options.divide, 200 // options.divide
    new, old = Conversation(bench, "new"), Conversation(bench, "old")
    workflow = ".github/workflows/ci.yml"
    bench.write(f"project/{workflow}", "name: one\n")
    ((ask,),) = bench.race(ask=[old.edit(workflow, tool_use_id="asked")])
    yes = {"decision": "accept", "source": "user_temporary", "reasonCode": "hook:PreToolUse"}
    old.answer("asked", permissionDecision=yes)
    old.go_on(count)
    size = f"{count:,} calls and {old.transcript.stat().st_size / 1e6:.0f} MB"
    nothing = [(os.devnull, EMPTY)] * runs
    for what, make in (("command", lambda talk: talk.call("make test")), ("edit", lambda talk: talk.edit("src/0.c"))):
        first, last, empty = bench.race(first=[make(new)] * runs, last=[make(old)] * runs, empty=nothing)
        require(not any(timing.printed for timing in first + last), "the call is quiet")
        yield f"A quiet {what} after {size}", f"{times(last, empty)}; at the start, {times(first, empty)}"
    ours, empty = bench.against_empty([old.edit(workflow)] * runs)
    require(ask.printed and not any(timing.printed for timing in ours), "the Yes covers later edits")
    yield f"Looking up a Yes from before {size}", times(ours, empty)


def main():
    every = (hook, earlier, growth, peer, model, shadow, tree, size, save, store, many, conversation, replay)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=parts, help="run this part; repeatable")
    smaller = "shrink save, store, many and conversation, to see that they work"
    parser.add_argument("--quick", dest="divide", action="store_const", const=20, default=1, help=smaller)
    parser.add_argument("--earlier", type=Path, help="another build of riskgate, to race on the real calls")
    parser.add_argument("--peer", nargs=argparse.REMAINDER, help="another hook's program and arguments; comes last")
    options = parser.parse_args()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores\n\n| Path | Result |\n|---|---|")
    for name in options.only or parts:
        if parts[name] in (hook, earlier, peer, replay) and not TRAFFIC.exists():
            print(f"| {name} | skipped: ../shared/cases/traffic.jsonl is absent |")
            continue
        with tempfile.TemporaryDirectory(prefix="riskgate-bench-") as folder:
            for path, result in parts[name](Bench(folder), options):
                print(f"| {path} | {result} |", flush=True)


if __name__ == "__main__":
    main()
