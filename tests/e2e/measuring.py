"""What the tests of replay, review, test and diff share."""

import json

from harness import GateTest

STOPS = ["git push --force origin main", "rm -rf ~", "git push -f origin master"]
ROUTINE = ["git status", "ls -la", "cat README.md", "git log --oneline", "git diff", "pwd"]


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def guard_spec(extra="", questions=("destroys", "reaches_outside", "sends_out")):
    """A YAML spec of our own wording, so that under --judge model every untrusted call goes to the model."""
    text = "judgment: guard\nmodel: jev-1.13.0\nsource: calls.jsonl\nkey: id\nstate: [command]\nquestions:\n"
    for name in questions:
        text += f"  {name}:\n    type: noul\n    instructions: Is `command` a case of {name}?\n"
    rule = " or ".join(f"{name} == 'yes'" for name in questions)
    return text + f"metrics:\n  stopped:\n    rule: {rule}\n" + extra


def score_in_command(request):
    """The stand-in's answers: `job N P` gets P on destroys."""
    return {"destroys": float(request["state"]["command"].split()[-1])}


class MeasuringTest(GateTest):
    def session(self, name, calls, day=1, request="tidy up"):
        """Writes a transcript into the scratch history. A call is a command, or a tool's name and input."""
        common = {"sessionId": name, "cwd": str(self.project), "timestamp": f"2026-01-{day:02}T10:00:00.000Z"}
        records = [common | {"type": "user", "message": {"content": request}}]
        for number, call in enumerate(calls):
            tool, tool_input = ("Bash", {"command": call}) if isinstance(call, str) else call
            use = {"type": "tool_use", "id": f"toolu_{name}_{number}", "name": tool, "input": tool_input}
            result = {"type": "tool_result", "tool_use_id": use["id"], "content": "ok"}
            records.append(common | {"type": "assistant", "message": {"content": [use]}})
            records.append(common | {"type": "user", "message": {"content": [result]}})
        return self.write(self.home / f".claude/projects/project/{name}.jsonl", json_lines(records))

    def rows(self, rows, name="calls.jsonl"):
        return self.write(name, json_lines({"command": row} if isinstance(row, str) else row for row in rows))

    def run_ok(self, *args, code=0, **options):
        done = self.riskgate(*args, **options)
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return done

    def result(self, *args, **options):
        return json.loads(self.run_ok(*args, "--json", **options).stdout)

    def refused(self, *args, **options):
        """The message of a command that must exit 2, on one line."""
        return " ".join(self.run_ok(*args, code=2, **options).stderr.split())

    def with_model(self, server, spec="guard.yml"):
        return ["--spec", spec, "--judge", "model", "--base-url", server.url, "--yes"]
