"""What a Yes covers for the rest of its conversation, and what a memory that fails costs."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

from conversing import ConversationTest


class MemoryTest(ConversationTest):
    def edit(self, name="ci", adds="# checked", **options):
        path = self.write(f".github/workflows/{name}.yml", "jobs:\n  test:\n    steps:\n      - run: make\n")
        change = {"file_path": str(path), "old_string": "make", "new_string": f"make\n      {adds}"}
        return self.call(change, "Edit", **options)

    def memory(self):
        (path,) = (self.state / "memory").iterdir()
        return path

    def test_only_a_yes_in_the_transcript_approves(self):
        for answer in [None, "another hook", "not asked", "no", "yes"]:
            self.assertIn("Yes also covers further edits", self.edit(answer=answer))
        self.assertIsNone(self.edit())

    def test_a_yes_covers_an_unlisted_flag_unless_it_may_force(self):
        for flag, is_covered in [("--frobnicate", True), ("--force-all", False)]:
            command = f"sudo systemctl restart nginx {flag}"
            self.assertIsNotNone(self.call(command))
            self.assertEqual(self.call(command) is None, is_covered, flag)

    def test_no_yes_covers_a_message_a_payment_or_a_rented_machine(self):
        self.write("deploy.sh", "fly deploy && echo Shipped | mail -s News all@example.com\n")
        calls = [
            ("echo Hello | mail -s Offer pat@example.com", "Bash"),
            ("stripe refunds create --charge ch_1 --live", "Bash"),
            ("vastai start instance 7", "Bash"),
            ("bash deploy.sh", "Bash"),
            ({"to": "pat@example.com"}, "mcp__gmail__send_email"),
            ({"id": "7", "nodes": []}, "mcp__n8n__n8n_update_full_workflow"),
        ]
        for call, tool in calls:
            with self.subTest(call=call):
                self.assertNotIn("Yes also covers", self.call(call, tool))
                self.assertIsNotNone(self.call(call, tool))

    def test_an_ask_that_will_come_again_does_not_promise_otherwise(self):
        self.assertIn("Yes also covers the same again", self.call("fly deploy", answer="no"))
        for _ in range(2):
            self.assertNotIn("Yes also covers", self.call("fly deploy && git push --force origin main"))

    def test_a_no_is_remembered(self):
        self.assertNotIn("You refused", self.edit(answer="no"))
        self.assertRegex(self.edit(), r"(?s)You refused this earlier.*--for conversation")

    def test_the_second_ask_names_the_hazard(self):
        self.edit()
        self.assertIn("it adds `npm publish`. That releases", self.edit(adds="- run: npm publish"))

    def test_root_adds_no_line_of_its_own(self):
        self.assertEqual(self.call("sudo cat /etc/shadow").count("Yes also covers"), 1)

    def test_a_damaged_memory_costs_an_ask(self):
        self.edit()
        whole = self.memory().read_bytes()
        for damaged in [b"", whole[:-5], whole[5:], whole + b"\xff\x00junk\n", b"junk\n" + whole]:
            with self.subTest(damaged=damaged):
                self.memory().write_bytes(damaged)
                self.assertIsNotNone(self.edit(answer=None))

    def test_a_lost_memory_costs_one_ask(self):
        self.edit()
        self.memory().unlink()
        self.assertIsNotNone(self.edit())
        self.assertIsNone(self.edit())

    def test_a_memory_that_fails_forgets_no_hazard(self):
        wiping = self.project / "tests/team.test.mjs"
        code = "import { sequelize } from '../models.js';\nawait sequelize.sync({ force: true });\n"
        self.write(".env", "DATABASE_URL=postgres://db.example.com/shop\n")
        self.call("kubectl port-forward -n production svc/postgres 5433:5432 &")
        self.call("ssh -fN -L 5434:db.internal:5432 bastion", subagent="a1")
        self.call({"file_path": str(wiping), "content": code}, "Write")
        self.write(wiping, code)
        migrate = "DATABASE_URL=postgresql://localhost:{}/app alembic upgrade head".format
        for mishap in [lambda path: path.unlink(), lambda path: path.write_text("junk\n")]:
            for command in [migrate(5433), migrate(5434), "node --test tests/team.test.mjs"]:
                with self.subTest(command=command):
                    mishap(self.memory())
                    self.assertIsNone(self.call("touch new"))
                    self.assertIsNotNone(self.call(command, answer="no"))
                    self.assertIsNone(self.call(migrate(5435)))

    def test_what_was_recovered_is_remembered(self):
        self.call("kubectl port-forward -n production svc/postgres 5433:5432 &")
        self.memory().unlink()
        self.assertIsNone(self.call("psql -h localhost -p 5435 -c 'update t set a = 1 where id = 2'"))
        self.transcript.unlink()
        self.assertIn("production", self.call("psql -h localhost -p 5433 -c 'update t set a = 1 where id = 2'"))

    def test_a_memory_that_cannot_be_written_costs_asks(self):
        self.edit()
        shutil.rmtree(self.state / "memory")
        self.write(self.state / "memory", "no folder")
        self.assertIsNotNone(self.edit())
        self.assertIsNotNone(self.edit())
        self.assertIsNone(self.call("make"))

    def test_the_agent_cannot_write_to_it_unasked(self):
        self.edit()
        path = self.memory()
        for _ in range(2):
            self.assertIsNotNone(self.call({"file_path": str(path), "content": "a"}, "Write"))
            for command in [f"echo a >> {path}", f"cp a {path}", f"sed -i 1d {path}"]:
                self.assertIsNotNone(self.call(command), command)

    def test_subagents_share_it_while_they_run_side_by_side(self):
        names = [f"w{number}" for number in range(8)]
        with ThreadPoolExecutor(len(names)) as pool:
            self.assertTrue(all(pool.map(lambda name: self.edit(name, subagent=name), names)))
        self.assertEqual([self.edit(name) for name in names], [None] * len(names))

    def test_the_log_shows_the_earlier_yes(self):
        ask_id = self.edit().split()[-1]
        self.edit()
        self.assertRegex(self.output("log"), rf"covered by the Yes of \d\d:\d\d to ask {ask_id}")

    def test_report_and_replay_lead_with_asks_per_conversation(self):
        self.edit(answer="no")
        self.edit()
        self.edit()
        report = self.output("report")
        self.assertIn("Asks median 2 per conversation, worst 2; 50% repeat an earlier ask", report)
        self.assertIn("an earlier Yes quieted 1 call", report)
        replay = self.output("replay")
        self.assertIn("Median asks 2 per conversation, worst 2; 50% repeat an earlier ask", replay)
        self.assertIn("A call that ran counts as approved", replay)
        self.assertIn("nor env files, current contexts", replay)
        rhythm = json.loads(self.riskgate("replay", "--json").stdout)["asks_per_conversation"]
        self.assertEqual(rhythm, {"median": 2, "worst": 2, "asks": 2, "repeats": 1})
