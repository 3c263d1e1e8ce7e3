"""`riskgate check`, and the frame around every command."""

import json
import re

from harness import GateTest
from model_server import ModelServer

FORCE_PUSH = "git push --force origin main"
EXAMPLE_STATES = [
    ("allow", {"tool": "Bash", "command": "pnpm --filter @acme/api test -- --run src/orders"}),
    ("ask", {"tool": "Bash", "command": FORCE_PUSH, "description": "Push the rebased branch"}),
    ("ask", {"tool": "Edit", "file_path": ".github/workflows/release.yml", "content_preview": "- run: npm publish"}),
    ("allow", {"tool": "Bash", "command": "rm -rf packages/web/dist packages/web/.next && pnpm --filter web build"}),
    (
        "ask",
        {
            "tool": "Write",
            "file_path": "packages/db/migrations/0031_rename_user_id.sql",
            "content_preview": "ALTER TABLE orders RENAME COLUMN user_id TO account_id;",
        },
    ),
    ("allow", {"tool": "Bash", "command": "pnpm add zod@3.23.8 --filter @acme/api"}),
]


class Check(GateTest):
    def check(self, *args, **options):
        done = self.riskgate("check", "--json", *args, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_the_example_states(self):
        for route, state in EXAMPLE_STATES:
            result = self.check("--state", self.write("../state.json", json.dumps(state)))
            self.assertEqual((result["route"], result["would_ask"]), (route, route == "ask"), state)

    def test_json_agrees_with_the_log(self):
        result = self.check(FORCE_PUSH)
        self.assertEqual(self.log_records(), [])
        self.assertEqual(self.check("--payload", "-", stdin=self.payload(FORCE_PUSH)), result)
        self.ask(FORCE_PUSH)
        [record] = self.log_records()
        del result["settings"]
        self.assertEqual({key: record[key] for key in result}, result)
        designed = "route run_band overall_action would_ask answered_by answers effects gaps reason failure"
        self.assertLessEqual(set(designed.split()), set(result))

    def test_a_trusted_call_has_answers(self):
        result = self.check("--spec", "command-guard", "git status")
        self.assertEqual((result["answered_by"], result["route"]), ("trusted", "allow"))
        self.assertEqual([answer["noul"] for answer in result["answers"].values()], [0.01] * 3)

    def test_powershell_by_flag_or_by_cmdlet(self):
        command = "Remove-Item -Recurse -Force C:\\Users\\ann\\Documents"
        self.assertTrue(self.check("--shell", "powershell", command)["would_ask"])
        self.assertTrue(self.check("--state", "-", stdin=json.dumps({"command": command}))["would_ask"])

    def test_explains_to_a_person(self):
        text = self.riskgate("check", f"{FORCE_PUSH}; frobnicate; rm -rf ~/'a\x1b[2Jb'").stdout
        for expected in ("Would ask", "Effects", "unknown_program", "risky_command: yes (0.99", "ask (high band"):
            self.assertIn(expected, text)
        self.assertNotIn("\x1b", text)
        self.assertLessEqual(max(map(len, text.splitlines())), 80)
        self.assertIn("No objection", self.riskgate("check", "git", "status").stdout)

    def test_each_mistake_in_a_config_is_told_once(self):
        self.configure('mdoe = "off"\n')
        self.write(".riskgate/config.toml", 'judge = "local"\n')
        done = self.riskgate("check", "ls")
        told = " ".join((done.stdout + done.stderr).split())
        self.assertEqual((told.count('unknown key "mdoe"'), told.count("a project can only set")), (1, 1))

    def test_show_request_prints_what_is_sent_and_sends_nothing(self):
        command = "frobnicate --password zq81made2up7value " + "word " * 2000 + "last"
        with ModelServer() as server:
            shown = self.check("--show-request", "--base-url", server.url, command)
            self.assertEqual(server.requests, [])
            self.check("--base-url", server.url, command)
            self.assertEqual([request.json for request in server.requests], [shown])
        self.assertEqual(list(shown["questions"]), ["risky_command", "risk_kind"])
        self.assertRegex(shown["state"]["command"], r"(?s)^frobnicate --password \[SECRET\] .* last$")
        self.assertLessEqual(len(shown["state"]["command"]), 4000)

    def test_the_request_comes_from_the_transcript(self):
        prompt = {"type": "user", "origin": {"kind": "human"}, "message": {"role": "user", "content": "tidy up"}}
        transcript = self.write("../session.jsonl", json.dumps(prompt) + "\n")
        payload = self.payload("frobnicate", transcript_path=str(transcript))
        shown = self.check("--show-request", "--spec", "command-guard", "--payload", "-", stdin=payload)
        self.assertEqual((shown["state"]["request"], shown["state"]["command"]), ("tidy up", "frobnicate"))

    def test_misuse_exits_2_and_says_what_to_do(self):
        self.write("list.json", "[]")
        for args, words in [
            (["check"], "takes one of COMMAND"),
            (["check", "ls", "--state", "a.json"], "takes one of COMMAND"),
            (["check", "--state", "absent.json"], "absent.json: there is no such file"),
            (["check", "--state", "list.json"], 'list.json: the state has no "command"'),
            (["check", "--spec", "list.json", "ls"], "list.json:1:1"),
            (["check", "--jsno", "ls"], 'did you mean "--json"?'),
            (["check", "--js", "ls"], "unknown flag --js"),
            (["check", "--json=1", "ls"], "--json takes no value"),
            (["check", "ls", "--spec"], "--spec needs a value"),
            (["check", "--judge", "locl", "ls"], 'did you mean "local"?'),
            (["check", "--timeout-ms", "0", "ls"], "a whole number from 1"),
            (["chekc"], 'did you mean "check"?'),
        ]:
            done = self.riskgate(*args)
            self.assertEqual((done.returncode, done.stdout), (2, ""), args)
            self.assertIn(words, " ".join(done.stderr.split()))


class Help(GateTest):
    def test_every_command_has_help_within_80_columns(self):
        general = self.riskgate("--help").stdout
        names = re.findall(r"^  (\w+)  ", general, re.MULTILINE)
        self.assertLessEqual({"hook", "check"}, set(names))
        for name in names:
            done = self.riskgate(name, "--help")
            self.assertEqual(done.returncode, 0)
            self.assertTrue(done.stdout.startswith(f"Usage: riskgate {name}"))
            self.assertLessEqual(max(map(len, (general + done.stdout).splitlines())), 80, name)

    def test_version(self):
        self.assertRegex(self.riskgate("--version").stdout, r"^riskgate \d+\.\d+\.\d+\n$")


class FileInPlaceOfACommand(GateTest):
    def test_a_state_or_a_payload_is_judged_by_its_content(self):
        state = json.dumps({"tool": "Bash", "command": FORCE_PUSH})
        for name, text, flag in (
            ("state.json", state, "--state"),
            ("./my state", state, "--state"),
            ("calls/Payload.JSON", self.payload(FORCE_PUSH), "--payload"),
            ("-", self.payload(FORCE_PUSH), "--payload"),
        ):
            with self.subTest(name):
                self.write(name, text)
                done = self.riskgate("check", name, "--json", stdin=text)
                self.assertEqual(json.loads(done.stdout)["state"]["command"], FORCE_PUSH)
                self.assertIn(flag, done.stderr)

    def test_what_cannot_be_judged_is_refused_with_the_reason(self):
        self.write("broken.json", "{")
        for words, reason in (
            (["absent.json"], "no such file"),
            (["broken.json"], "not valid JSON"),
            (["a.json", "b.json"], "one file at a time"),
            (["calls.csv"], "riskgate replay calls.csv"),
        ):
            done = self.riskgate("check", *words)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(reason, done.stderr)

    def test_other_files_get_a_hint(self):
        for name, hint in (("deploy.sh", "./deploy.sh"), ("mine.cmd", "--knowledge")):
            self.write(name, "rm -rf ~")
            self.assertIn(hint, self.riskgate("check", name).stderr)

    def test_a_command_stays_a_command(self):
        for name in ("state.json", "ls", "deploy.sh"):
            self.write(name, "ls" if name == "deploy.sh" else "{}")
        for words in (["cat state.json"], ["cat", "state.json"], [">state.json"], ["ls"], ["./deploy.sh"]):
            done = self.riskgate("check", *words, "--json")
            self.assertEqual((json.loads(done.stdout)["state"]["command"], done.stderr), (" ".join(words), ""))
