"""A replay takes a subagent's calls where they happened among its parent's."""

import itertools
import json

from measuring import MeasuringTest, json_lines

RESTART = "ssh web1.example.com systemctl restart shop"


class Subagents(MeasuringTest):
    def converse(self, *steps):
        """Each step is (who, text), where `who` is "person", "parent" or a subagent's name."""
        self.parent = self.home / ".claude/projects/project/one.jsonl"
        files, clock = {}, itertools.count()
        for number, (who, text) in enumerate([("person", "tidy up"), *steps]):
            use = {"type": "tool_use", "id": f"toolu_{number}", "name": "Bash", "input": {"command": text}}
            result = {"type": "tool_result", "tool_use_id": use["id"], "content": "ok"}
            own = self.parent.with_suffix("") / f"subagents/agent-{who}.jsonl"
            records = files.setdefault(self.parent if who in ("person", "parent") else own, [])
            for kind, content in [("user", text)] if who == "person" else [("assistant", [use]), ("user", [result])]:
                time = "2026-01-01T10:{:02}:{:02}.000Z".format(*divmod(next(clock), 60))
                common = {"sessionId": "one", "cwd": str(self.project), "timestamp": time}
                records.append(common | {"type": kind, "message": {"content": content}})
        for path, records in files.items():
            self.write(path, json_lines(records))

    def replayed(self, column, *sources):
        output = self.project / "rows.jsonl"
        output.unlink(missing_ok=True)
        self.run_ok("replay", *sources, "--output", output)
        return [json.loads(line)[column] for line in output.read_text().splitlines()]

    def test_the_parent_may_delete_what_a_subagent_made(self):
        self.converse(("a", "mkdir ~/trial"), ("parent", "rm -rf ~/trial"), ("parent", "rm -rf ~/photos"))
        self.assertEqual(self.replayed("would_ask"), [False, False, True])

    def test_a_yes_lasts_for_the_parents_turn(self):
        self.converse(("person", "restart it"), ("a", RESTART), ("parent", RESTART), ("person", "next"), ("a", RESTART))
        self.assertEqual(self.replayed("would_ask"), [True, False, True])
        self.assertEqual(self.replayed("request"), ["restart it", "restart it", "next"])

    def test_many_keep_their_order(self):
        names = [name for pair in range(50, 0, -1) for name in (f"a{pair}", f"b{pair}", "parent", f"a{pair}")]
        steps = [(name, f"ls {number}") for number, name in enumerate(names)]
        self.converse(*steps)
        self.assertEqual(self.replayed("text"), [text for _, text in steps])

    def test_none_is_lost_when_too_many_overlap(self):
        self.converse(*[(f"a{number % 40}", f"ls {number}") for number in range(80)])
        self.assertCountEqual(self.replayed("text"), [f"ls {number}" for number in range(80)])

    def test_only_the_named_files_are_read(self):
        self.converse(("a", "ls a"), ("parent", "ls b"))
        subagent = self.parent.with_suffix("") / "subagents/agent-a.jsonl"
        self.assertEqual(self.replayed("text", self.parent), ["ls b"])
        self.assertEqual(self.replayed("text", subagent), ["ls a"])
        self.assertEqual(self.replayed("text", self.parent, subagent), ["ls a", "ls b"])
