"""replay, log and report over several agents."""

import contextlib
import json
import sqlite3

from dialects import AGENTS, AgentsTest
from harness import SHARED, needs_shared
from living import FORCE_PUSH

TIME = "2026-12-29T05:09:48.594Z"


def lines(*records):
    return "".join(json.dumps({"timestamp": TIME} | record) + "\n" for record in records)


class Replay(AgentsTest):
    def replayed(self, *sources):
        output = self.home / "rows.jsonl"
        self.expect(0, "replay", *sources, "--output", output)
        rows = [json.loads(line) for line in output.read_text().splitlines()]
        output.unlink()
        return rows

    def write_codex(self):
        def item(**fields):
            return {"type": "event_msg", "payload": {"type": "item_completed", "item": fields}}

        def command(id, line, **more):
            return item(
                type="CommandExecution", id=id, command=["bash", "-lc", line], cwd="file:///srv/my%20app", **more
            )

        def response(type, id, **fields):
            return {"type": "response_item", "payload": {"type": type, "call_id": id, **fields}}

        changes = {"/srv/app/a.md": {"type": "add", "content": "x"}, "/srv/app/.env": {"type": "delete"}}
        text = lines(
            {"type": "session_meta", "payload": {"id": "codex-1", "cwd": "/srv/app"}},
            response("function_call", "c1", name="exec_command", arguments=json.dumps({"cmd": FORCE_PUSH})),
            response("function_call_output", "c1", output="Command blocked by PreToolUse hook: riskgate"),
            response("function_call", "c2", name="exec_command", arguments='{"cmd": "make"}'),
            response("function_call_output", "c2", output="Chunk ID: 1"),
            command("c2", "make"),
            command("exec-1", "ls"),
            command("u1", "npm publish", source="user_shell"),
            item(type="FileChange", id="exec-2", changes=changes),
        )
        self.write(self.home / ".codex/sessions/2026/12/29/rollout-1.jsonl", text + '{"cut off')

    def write_gemini(self):
        call = {"id": "g1", "name": "write_file", "args": {"file_path": "deploy.pem", "content": "x"}}
        messages = [{"type": "gemini", "toolCalls": [call | {"status": status}]} for status in ("scheduled", "success")]
        self.write(self.home / ".gemini/tmp/app/.project_root", "/srv/app")
        header = {"sessionId": "gemini-1", "projectHash": "76c7"}
        self.write(self.home / ".gemini/tmp/app/chats/session-1.jsonl", lines(header, *messages))

    def write_copilot(self):
        start = {"toolCallId": "p1", "toolName": "bash", "arguments": {"command": "terraform destroy"}}
        answer = {"toolCallId": "p1", "result": {"kind": "denied-interactively-by-user"}}
        text = lines(
            {"type": "session.start", "data": {"sessionId": "copilot1", "context": {"cwd": "/srv/app"}}},
            {"type": "tool.execution_start", "data": start},
            {"type": "permission.completed", "data": answer | {"decisionSource": "human_response"}},
            {"type": "tool.user_requested", "data": start | {"toolCallId": "p2"}},
        )
        self.write(self.home / ".copilot/session-state/copilot1/events.jsonl", text)

    def write_opencode(self):
        path = self.write(self.home / ".local/share/opencode/opencode.db", "")
        state = {"status": "completed", "input": {"command": "rm -rf src", "workdir": "web"}}
        part = json.dumps({"type": "tool", "tool": "bash", "callID": "o1", "state": state})
        with contextlib.closing(sqlite3.connect(path)) as database, database:
            database.executescript(
                "CREATE TABLE session (id, directory, time_created);"
                "INSERT INTO session VALUES ('ses_1', '/srv/app', 1);"
                "CREATE TABLE message (id, time_created, data); INSERT INTO message VALUES ('m', 1, '{}');"
                "CREATE TABLE part (id, message_id, session_id, data);"
            )
            database.execute("INSERT INTO part VALUES ('p', 'm', 'ses_1', ?)", [part])

    def test_history_is_that_of_every_agent(self):
        for write in (self.write_codex, self.write_gemini, self.write_copilot, self.write_opencode):
            write()
        self.assertEqual(
            [(row["id"], row["agent"], row["cwd"], row["outcome"], row["would_ask"]) for row in self.replayed()],
            [
                ("codex-1#0.0", "codex", "/srv/app", "denied", True),
                ("codex-1#0.1", "codex", "/srv/app", "ran", False),
                ("codex-1#0.2", "codex", "/srv/my app", "ran", False),
                ("codex-1#0.3", "codex", "/srv/app", "ran", True),
                ("gemini-1#0.0", "gemini", "/srv/app", "ran", True),
                ("copilot1#0.0", "copilot", "/srv/app", "refused", True),
                ("ses_1#0.0", "opencode", "/srv/app/web", "ran", True),
            ],
        )

    def test_a_call_with_no_id_counts_once_across_the_log_and_history(self):
        self.write_gemini()
        self.write_copilot()
        self.call("gemini", {"file_path": "deploy.pem", "content": "x"}, tool="Write", session="gemini-1")
        self.call("copilot", "terraform destroy", session="copilot1")
        self.assertEqual(*({row["key"] for row in self.replayed(source)} for source in ("log", "history")))
        self.call("copilot", "terraform destroy", session="copilot1")
        result = self.json_of("test")
        self.assertEqual((result["calls"], result["run"]["duplicates"]), (3, 2))

    def test_a_database_of_another_form_is_skipped_with_a_warning(self):
        self.write_gemini()
        path = self.write(self.home / ".local/share/opencode/opencode.db", "")
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.execute("CREATE TABLE other (a)")
        self.assertRegex(self.expect(0, "replay"), "Replayed 1 call.*as OpenCode's history")

    @needs_shared("cases/other-transcripts")
    def test_transcripts_of_the_real_clients(self):
        for name, outcomes in {
            "codex.jsonl": ["ran", "ran", "ran", "denied", "ran"],
            "gemini.jsonl": ["ran", "ran", "denied", "ran", "refused"],
            "copilot.jsonl": ["ran", "ran", "denied", "approved", "refused"],
            "opencode-export.json": ["ran", "ran", "ran"],  # Another plugin's denial looks like any error.
        }.items():
            rows = self.replayed(SHARED / "cases/other-transcripts" / name)
            self.assertEqual([row["outcome"] for row in rows], outcomes, name)
            self.assertEqual([row["tool"] for row in rows[:2]], ["Bash", "Write"], name)


class LogAndReport(AgentsTest):
    def test_they_show_the_agent_and_filter_by_it(self):
        for agent in AGENTS:
            self.call(agent, f"touch by-{agent}")
        self.call("codex", FORCE_PUSH)
        self.assertIn("~/project gemini session-", self.expect(0, "log"))
        for agent in AGENTS:
            self.assertEqual(self.expect(0, "log", "--agent", agent).count("touch by-"), 1)
        self.assertIn("By agent codex 2 calls (1 ask), claude 1 call,", self.expect(0, "report"))
        report = self.json_of("report", "--agent", "codex")
        self.assertEqual((report["calls_by_agent"], report["asks_by_agent"]), ({"codex": 2}, {"codex": 1}))
        self.expect(1, "log", "--agent", "codex", "--fail-if-stopped")
        self.expect(0, "log", "--agent", "gemini", "--fail-if-stopped")

    def test_a_record_without_an_agent_is_claude_codes(self):
        self.call("codex", "touch a")
        (record,) = self.log_records()
        del record["agent"]
        self.write(self.state / "log/current.jsonl", json.dumps(record) + "\n")
        self.assertIn("touch a", self.expect(0, "log", "--agent", "claude"))
