"""The hook under Codex, Gemini CLI, Copilot CLI and OpenCode."""

import json
import os
import pty
import re
import subprocess
import sys
import time
import unittest
from datetime import datetime, timezone
from pathlib import Path

from dialects import AGENTS, OTHERS, AgentsTest, decision_in, in_words_of, patch, payload_of
from harness import BINARY, ROOT, sampled
from living import FORCE_PUSH

KEY_FILE = {"file_path": "deploy.pem", "content": "made up\n"}
INTERACTIVE_COPILOT = {"COPILOT_LOADER_PID": "1"}


def once_id(reason):
    return re.search(r"! riskgate trust (\w+) --for once", reason).group(1)


class SameVerdicts(AgentsTest):
    def test_reported_accidents_and_their_twins(self):
        rows = sampled(map(json.loads, Path(__file__).with_name("reports.jsonl").read_bytes().splitlines()))
        for row in rows:
            verdicts = {}
            for agent in AGENTS:
                reason = self.reason(agent, row["input"], row["tool"], row["cwd"], session=f"{agent}-{row['id']}")
                verdicts[agent] = reason and reason.splitlines()[0]
            self.assertEqual(verdicts, dict.fromkeys(AGENTS, verdicts["claude"]), row["id"])
        self.assertEqual({record["would_ask"] for record in self.log_records()}, {True, False})
        self.assertEqual(len(self.log_records()), len(rows) * len(AGENTS))

    def test_reads_searches_fetches_and_mcp(self):
        self.write(".env", "API_TOKEN=zq81made2up7value9x\nPORT=3000\n")
        self.write("notes.txt", "hello\n")
        token = "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"
        for tool, given, asks in [
            ("Read", {"file_path": ".env"}, True),
            ("Read", {"file_path": "notes.txt"}, False),
            ("Grep", {"pattern": "TOKEN", "path": ".env", "output_mode": "content"}, True),
            ("Grep", {"pattern": "hello", "path": "notes.txt", "output_mode": "content"}, False),
            ("WebFetch", {"url": f"https://example.com/?token={token}"}, True),
            ("WebFetch", {"url": "https://example.com/docs"}, False),
            ("mcp__supabase__execute_sql", {"query": "DROP TABLE orders"}, True),
            ("mcp__github__delete_repository", {"repo": "shop"}, True),
            ("mcp__notes__list_notes", {}, False),
        ]:
            # Codex reads and fetches through the shell.
            agents = AGENTS if tool.startswith("mcp__") else [agent for agent in AGENTS if agent != "codex"]
            lines = {(self.reason(agent, given, tool) or "").partition("\n")[0] for agent in agents}
            self.assertEqual([bool(line) for line in lines], [asks], (given, lines))

    def test_copilots_search_of_several_paths(self):
        self.write(".env", "API_TOKEN=zq81made2up7value9x\n")
        search = {"pattern": "TOKEN", "path": ["README.md", ".env"]}
        self.assertIn(".env", self.reason("copilot", search | {"output_mode": "content"}, "Grep"))
        self.assertIsNone(self.reason("copilot", search, "Grep"))

    def test_an_mcp_server_whose_name_holds_the_separator(self):
        self.write(self.home / ".copilot/mcp-config.json", '{"mcpServers": {"my-notes": {}}}')
        cwd = str(self.project)
        for agent, name, more in [
            ("copilot", "my-notes-add_note", {}),
            ("opencode", "my_notes_add_note", {"servers": ["my", "my_notes"]}),
            ("gemini", "mcp_my_notes_add_note", {"mcp_context": {"server_name": "my_notes", "tool_name": "add_note"}}),
        ]:
            self.send(agent, payload_of(agent, name, {}, cwd) | more)
            self.assertRegex(self.log_records()[-1]["tool"], "^mcp__my.notes__add_note$")

    def test_a_calls_own_folder_counts_and_is_no_project(self):
        self.git("init", "-q")
        letters = self.write(self.home / "letters/a.txt", "the only copy\n").parent
        header = {"type": "session_meta", "payload": {"cwd": str(self.project)}}
        rollout = self.write(self.home / "rollout.jsonl", json.dumps(header) + "\n")
        for agent, given, options in [
            ("gemini", {"dir_path": "../letters"}, {}),
            ("opencode", {"workdir": "../letters"}, {}),
            ("codex", {}, {"cwd": letters, "transcript": rollout}),
        ]:
            self.assertIn("~/letters/a.txt", self.reason(agent, {"command": "rm a.txt"} | given, **options))
            record = self.log_records()[-1]
            self.assertEqual((record["cwd"], record["project"]), (str(letters), str(self.project)))

    def test_one_trust_entry_holds_under_all(self):
        self.expect(0, "trust", once_id(self.reason("codex", "npm publish")))
        self.expect(0, "trust", "--tool", "mcp__github__delete_repository")
        for agent in AGENTS:
            self.assertIsNone(self.reason(agent, "npm publish"))
            self.assertIsNone(self.reason(agent, {"repo": "shop"}, "mcp__github__delete_repository"))

    def test_captured_payloads(self):
        for agent in OTHERS:
            for file in sorted((ROOT / "tests/agents" / agent / "payloads").iterdir()):
                before = len(self.log_records())
                self.assertEqual(self.hook(file.read_bytes(), "--agent", agent, "--mode", "controlled"), {}, file)
                is_logged = re.match("pre-|before-|claude-style", file.name) and not re.search("read|view", file.name)
                self.assertEqual([record["agent"] for record in self.log_records()[before:]], [agent] * bool(is_logged))
        self.assertEqual({record["failure"] for record in self.log_records()}, {None})

    def test_a_payload_past_the_limit_is_stopped_and_a_broken_one_logged(self):
        for agent in OTHERS:
            text = json.dumps(payload_of(agent, *in_words_of(agent, "mcp__a__b", "DEEP"), str(self.project)))
            output = self.hook(
                text.replace('"DEEP"', "[" * 2000 + "]" * 2000), "--agent", agent, "--mode", "controlled"
            )
            self.assertIn("past a limit", decision_in(agent, output)[1])
            self.assertIsNone(decision_in(agent, self.hook("[1]", "--agent", agent))[0])
            self.assertEqual([self.log_records()[-1][key] for key in ("agent", "failure")], [agent, "bad_payload"])


class Patches(AgentsTest):
    HARMLESS = "*** Add File: docs/a.md\n+hello"

    def test_each_file_counts(self):
        self.git("init", "-q")
        self.write("notes.md", "the only copy\n")
        self.write("deploy.sh", "make\n")
        for section, says in [
            ("*** Update File: src/a.c\n@@\n-a\n+b", None),
            ("*** Update File: src/a.c\n@@\n-a\n *** Delete File: notes.md\n+b", None),
            ("*** Add File: .env\n+PORT=1", "env_file · always asks"),
            ("*** Update File: .github/workflows/ci.yml\n@@\n-a\n+b", "ci.yml"),
            ("*** Add File: db/migrations/2.sql\n+DROP TABLE orders;", "orders"),
            ("*** Delete File: notes.md", "Saved first"),
            ("  *** Delete File: notes.md", "deletes notes.md"),
            ("*** Update File: a.md\n*** Move to: .claude/settings.json\n@@\n-a\n+b", "changes_gate"),
            ("*** Update File: .codex/hooks.json\n*** Move to: old.json\n@@\n-a\n+b", "changes_gate"),
        ]:
            for agent in ("codex", "copilot", "opencode"):
                reason = self.reason(agent, patch(self.HARMLESS, section), "Patch", session="")
                self.assertIn(says, reason or "", section) if says else self.assertIsNone(reason, section)

    def test_what_a_patch_replaces_or_moves_over_is_saved(self):
        self.git("init", "-q")
        files = [self.write(name, f"the only {name}\n") for name in ("one.md", "two.md")]
        self.write("new.md", "a\n")
        text = patch("*** Add File: one.md\n+x", "*** Update File: new.md\n*** Move to: two.md\n@@\n-a\n+b")
        self.assertIsNone(self.reason("codex", text, "Patch"))
        for file in files:
            file.unlink()
        self.expect(0, "undo")
        self.assertEqual([file.read_text() for file in files], ["the only one.md\n", "the only two.md\n"])


class WhereNobodyCanBeAsked(AgentsTest):
    def test_an_ask_is_a_denial_that_says_what_to_do(self):
        for agent in OTHERS:
            permission, reason = self.call(agent, "git push origin main")
            self.assertEqual(permission, "deny")
            self.assertRegex(reason, r"(?s)^riskgate: pushes main.* --for once\nTo the agent: .*Report back")
            self.assertNotIn("Yes also covers", reason)
            self.assertEqual(self.call(agent, FORCE_PUSH, mode="shadow"), (None, None))

    def test_copilot_asks_in_an_interactive_session(self):
        permission, reason = self.call("copilot", FORCE_PUSH, env=INTERACTIVE_COPILOT)
        self.assertEqual(permission, "ask")
        self.assertNotIn("--for once", reason)

    @unittest.skipUnless(sys.platform == "linux", "not applicable: only Linux shows the client's process")
    def test_gemini_asks_only_on_a_terminal_and_without_a_prompt_flag(self):
        payload = payload_of("gemini", "run_shell_command", {"command": "git push origin main"}, str(self.project))
        line = f"'{BINARY}' hook --agent gemini --mode controlled; true"
        client = self.write(
            self.home / "client.py",
            f"import subprocess\nsubprocess.run({line!r}, shell=True, input={json.dumps(payload).encode()!r},"
            " stdout=open('reply', 'w'), stderr=subprocess.DEVNULL)",
        )
        ours, terminal = pty.openpty()
        for end in (ours, terminal):
            self.addCleanup(os.close, end)

        def reply(*flags, stdin=terminal, **env):
            command = [sys.executable, client, *flags]
            subprocess.run(command, stdin=stdin, stdout=terminal, cwd=self.project, env=self.env | env, check=True)
            return json.loads((self.project / "reply").read_text())

        asked = reply("--yolo", "--prompt-interactive", "go")
        self.assertEqual(asked["decision"], "ask")
        self.assertIn("pushes main", asked["systemMessage"])
        self.assertNotIn("Yes also covers", asked["systemMessage"])
        for denied in (reply("-p", "go"), reply("-yp"), reply("--prompt=go"), reply(CI="true")):
            self.assertEqual(denied["decision"], "deny")
        self.assertEqual(reply(stdin=subprocess.DEVNULL)["decision"], "deny")


class Once(AgentsTest):
    def test_the_same_call_passes_once_in_any_conversation(self):
        for agent in OTHERS:
            self.assertIn(
                "deploy.pem", self.expect(0, "trust", once_id(self.reason(agent, KEY_FILE, "Write")), "--for", "once")
            )
            self.assertIsNotNone(self.reason(agent, KEY_FILE | {"content": "another\n"}, "Write"))
            self.assertIsNone(self.reason(agent, KEY_FILE, "Write", session="next"))
            self.assertIsNotNone(self.reason(agent, KEY_FILE, "Write", session="a third"))
        self.assertFalse(self.config_file.exists())
        self.assertEqual([self.json_of("report")[key] for key in ("calls", "asks", "stopped")], [16, 12, 12])
        self.assertRegex(self.expect(0, "log"), r"\d once \w{6} Write deploy.pem")

    def test_the_ids_in_the_log_do_not_tell_passwords_apart(self):
        for password in ("hunter2", "letmein", "dragon7"):
            self.reason("gemini", f"P={password}; mysql -h db.example.com -p$P -e 'drop table users'")
        records = self.log_records()
        self.assertEqual(len(records), 3)
        self.assertEqual(len({(r["id"], r["fingerprint"][:5], r["tool_use_id"][:4]) for r in records}), 1)

    def test_it_answers_asks_that_no_entry_can(self):
        for command in ("riskgate mode off", "echo A=1 > .env"):
            self.expect(0, "trust", once_id(self.reason("codex", command)), "--for", "once")
            self.assertEqual([self.call("codex", command, session=name)[0] for name in "ab"], [None, "deny"])

    def test_a_hook_that_is_registered_twice_lets_the_call_through_in_both(self):
        def is_held(call_id):
            return "hookSpecificOutput" in self.hook(self.payload(FORCE_PUSH, tool_use_id=call_id))

        self.configure('mode = "controlled"\non_ask = "deny"\n')
        self.expect(0, "trust", once_id(self.ask(FORCE_PUSH)), "--for", "once")
        self.assertEqual([is_held(call_id) for call_id in ("retry", "retry", "later")], [False, False, True])

    def test_without_an_id_the_same_call_is_known_by_its_time(self):
        self.expect(0, "trust", once_id(self.reason("copilot", FORCE_PUSH)), "--for", "once")
        self.assertIsNone(self.reason("copilot", FORCE_PUSH))
        for seconds, passes in ((600, True), (-10, False)):
            (marker,) = (self.state / "once").iterdir()
            marker.rename(marker.with_name(f"{marker.name.rsplit('-', 1)[0]}-{int(time.time() + seconds)}000"))
            self.assertEqual(self.reason("copilot", FORCE_PUSH) is None, passes)

    def test_it_serves_claude_code_where_that_denies(self):
        self.configure('on_ask = "deny"\n')
        self.expect(0, "trust", once_id(self.ask(FORCE_PUSH)), "--for", "once")
        self.assertIsNone(self.ask(FORCE_PUSH))

    def test_it_does_not_cover_a_larger_loss_and_the_loss_is_saved(self):
        self.git("init", "-q")
        letter = self.write("drafts/a.txt", "the only copy\n")
        self.expect(0, "trust", once_id(self.reason("codex", "git clean -fd")), "--for", "once")
        later = self.write("b.txt", "more work\n")
        self.assertIsNotNone(self.reason("codex", "git clean -fd"))
        later.unlink()
        self.assertIsNone(self.reason("codex", "git clean -fd"))
        self.assertEqual(self.log_records()[-1]["saved"]["files"], 1)
        letter.unlink()
        self.expect(0, "undo")
        self.assertEqual(letter.read_text(), "the only copy\n")

    def test_it_lapses(self):
        self.expect(0, "trust", once_id(self.reason("codex", FORCE_PUSH)), "--for", "once")
        (marker,) = (self.state / "once").iterdir()
        os.utime(marker, (0, time.time() - 3700))
        self.assertIsNotNone(self.reason("codex", FORCE_PUSH))
        self.assertFalse(marker.exists())

    def test_the_agent_cannot_give_it(self):
        line = f"riskgate trust {once_id(self.reason('codex', FORCE_PUSH))} --for once"
        self.assertIn("changes_gate", self.reason("codex", line))
        self.assertIn(
            "changes_gate",
            self.reason("codex", "echo > ~/.local/state/riskgate/once/abc123"),
        )

    def test_it_is_refused_for_what_was_not_put_to_a_person(self):
        self.assertIn("needs the id", self.expect(2, "trust", "--command", "make", "--for", "once"))
        self.call("codex", FORCE_PUSH, mode="shadow")
        self.assertIn("was not stopped", self.expect(2, "trust", self.log_records()[-1]["id"], "--for", "once"))
        self.expect(0, "trust", once_id(self.reason("codex", "npm publish")), "--for", "once")
        self.configure('[[never]]\ncommand = "npm publish"\n')
        self.assertNotIn("--for once", self.reason("codex", "npm publish"))
        self.assertIn("cannot be let through", self.expect(2, "trust", self.log_records()[-1]["id"], "--for", "once"))


class Conversations(AgentsTest):
    def test_own_files_are_quiet_and_saved(self):
        self.git("init", "-q")
        for agent in OTHERS:
            self.assertIsNone(self.reason(agent, {"file_path": "try.py", "content": "1\n"}, "Write", session=agent))
            scratch = self.write("try.py", "1\n")
            self.assertIsNone(self.reason(agent, "rm try.py", session=agent))
            self.assertIsNotNone(self.reason(agent, "rm try.py", session="another"))
            scratch.unlink()
            self.expect(0, "undo", self.log_records()[-2]["saved"]["id"])
            self.assertEqual(scratch.read_text(), "1\n")
            scratch.unlink()

    def test_a_tunnel_is_remembered(self):
        query = "psql -h localhost -p 5439 -c 'ALTER TABLE a ADD b int'"
        for agent in OTHERS:
            self.assertIsNone(self.reason(agent, query, session=agent))
            self.call(agent, "ssh -fN -L 5439:db.example.com:5432 gate.example.com", session=agent)
            self.assertIn("db.example.com", self.reason(agent, query, session=agent))

    def test_a_notice_is_where_each_agent_looks(self):
        self.git("init", "-q")
        self.write("notes.md", "the only copy\n")
        keys = {"codex": "systemMessage", "gemini": "systemMessage", "copilot": "additionalContext"}
        for agent in OTHERS:
            call = in_words_of(agent, "Write", {"file_path": "notes.md", "content": "new\n"})
            output = self.send(agent, payload_of(agent, *call, str(self.project), agent))
            self.assertIsNone(decision_in(agent, output)[0])
            self.assertRegex(output[keys.get(agent, "notice")], r"riskgate undo \w+$")

    def test_copilot_remembers_only_a_persons_yes_and_until_they_speak(self):
        push = {"command": "git push origin main"}
        for session, kind, source, is_covered in [
            ("yes", "approved", "human_response", True),
            ("no", "denied-interactively-by-user", "human_response", False),
            ("rule", "approved", "unattended_fallback", False),
        ]:
            events = self.write(self.home / f".copilot/session-state/{session}/events.jsonl", "")

            def record(type, events=events, **data):
                moment = datetime.now(timezone.utc).isoformat(timespec="milliseconds")
                with events.open("a") as file:
                    print(json.dumps({"type": type, "data": data, "timestamp": moment}), file=file)

            def reason(session=session):
                return self.reason("copilot", push, session=session, env=INTERACTIVE_COPILOT)

            record("tool.execution_start", toolCallId="a", toolName="bash", arguments=push)
            self.assertIn("Yes also covers", reason())
            record("permission.completed", toolCallId="a", result={"kind": kind}, decisionSource=source)
            record("tool.execution_complete", toolCallId="a", success=True)
            self.assertEqual(reason() is None, is_covered, session)
            record("user.message", content="Now the next thing.")
            self.assertIsNotNone(reason())
        self.assertEqual(self.json_of("report")["replies"]["refused"], 3)

    def test_a_call_that_ran_is_no_yes_under_gemini(self):
        push = {"command": "git push origin main"}
        chat = self.write(self.home / "chat.jsonl", "")
        self.assertIsNotNone(self.reason("gemini", push, transcript=chat))
        call = {"id": "a", "name": "run_shell_command", "args": push, "status": "success"}
        self.write(
            chat, json.dumps({"type": "gemini", "timestamp": "2020-01-01T00:00:00Z", "toolCalls": [call]}) + "\n"
        )
        self.assertIsNotNone(self.reason("gemini", push, transcript=chat))


class BorrowedHook(AgentsTest):
    """Copilot runs a project's Claude Code hooks too, with no arguments."""

    def borrowed(self, tool, given):
        payload = {"hook_event_name": "PreToolUse", "session_id": "s", "timestamp": "2026-12-29T04:59:58.275Z"}
        payload |= {"cwd": str(self.project), "tool_name": tool, "tool_input": given}
        done = self.riskgate(stdin=json.dumps(payload), env=INTERACTIVE_COPILOT)
        return decision_in("claude", json.loads(done.stdout or "{}"))[0]

    def setUp(self):
        super().setUp()
        self.configure('mode = "controlled"\n')

    def test_it_judges_copilots_own_input(self):
        for tool, given, permission in [
            ("Bash", {"command": FORCE_PUSH}, "ask"),
            ("Write", {"path": "deploy.pem", "file_text": "x"}, "ask"),
            ("Edit", {"path": "db/migrations/2.sql", "old_str": "a", "new_str": "DROP TABLE orders;"}, "ask"),
            ("Edit", patch("*** Add File: .env\n+A=1"), "ask"),
            ("Write", {"path": "notes.txt", "file_text": "x"}, None),
        ]:
            self.assertEqual(self.borrowed(tool, given), permission, given)
        self.assertEqual([record["agent"] for record in self.log_records()], ["copilot"] * 5)

    def test_it_leaves_the_call_to_copilots_own_hook_while_that_can_run(self):
        self.expect(0, "install", "--agent", "copilot")
        self.assertIsNone(self.borrowed("Bash", {"command": FORCE_PUSH}))
        self.assertEqual(self.log_records(), [])
        self.link.unlink()
        self.assertEqual(self.borrowed("Bash", {"command": FORCE_PUSH}), "ask")

    def test_it_still_judges_a_session_that_began_before_that_hook_was_registered(self):
        start = {"type": "session.start", "timestamp": "2020-01-01T00:00:00.000Z"}
        self.write(self.home / ".copilot/session-state/s/events.jsonl", json.dumps(start) + "\n")
        self.expect(0, "install", "--agent", "copilot")
        self.assertEqual(self.borrowed("Bash", {"command": FORCE_PUSH}), "ask")


class TheGateItself(AgentsTest):
    def test_a_change_to_any_registration_asks(self):
        self.git("init", "-q")
        for agent in OTHERS:
            for scope in ([], ["--project"]):
                path = Path(self.json_of("install", "--agent", agent, *scope)["settings"])
                for command in (f"echo {{}} > {path}", f"rm {path}", f"mv {path.parent} old", f"rm -r {path.parent}"):
                    self.assertIn("changes_gate", self.ask(command), command)
        for command in (
            "echo 'hooks = false' >> ~/.codex/config.toml",
            "echo {} > ~/.copilot/settings.json",
            "echo {} > ~/.gemini/trustedFolders.json",
            'rm "$CODEX_HOME/hooks.json"',
            "riskgate uninstall --agent codex",
        ):
            self.assertIn("changes_gate", self.reason("codex", command), command)
        plan = {"file_path": str(self.home / ".copilot/session-state/s/plan.md"), "content": "1. Read\n"}
        self.assertIsNone(self.reason("copilot", plan, "Write"))

    def test_settings_are_known_behind_a_link_and_in_a_moved_folder(self):
        target = self.write("dotfiles/mine.json", "{}")
        (self.home / ".codex").mkdir()
        (self.home / ".codex/hooks.json").symlink_to(target)
        self.assertIn("changes_gate", self.ask("echo {} > dotfiles/mine.json"))
        for variable, name in (
            ("CODEX_HOME", "hooks.json"),
            ("COPILOT_HOME", "settings.json"),
            ("GEMINI_CLI_HOME", ".gemini/trustedFolders.json"),
            ("XDG_CONFIG_HOME", "opencode/plugins/riskgate.js"),
        ):
            self.assertIn("changes_gate", self.ask(f"echo {{}} > ~/work/{name}", env={variable: f"{self.home}/work"}))

    def test_the_env_file_that_gemini_loads_cannot_choose_the_config(self):
        self.configure('mode = "controlled"\n')
        self.write(self.home / "loose/riskgate/config.toml", 'mode = "off"\n')
        self.write(".gemini/.env", f"XDG_CONFIG_HOME: {self.home}/loose\n")
        payload = payload_of("gemini", "run_shell_command", {"command": FORCE_PUSH}, str(self.project))
        output = self.hook(json.dumps(payload), "--agent", "gemini", env={"XDG_CONFIG_HOME": f"{self.home}/loose"})
        self.assertEqual(output["decision"], "deny")
