"""What a new user reads: the words of an ask, and the answers to common slips."""

import json
import subprocess

from harness import BINARY
from living import LivingTest
from model_server import serve

WORDING = {
    "npm publish": "releases to a registry, which cannot be taken back (npm publish).",
    "python manage.py flush": "manage.py flush",
    "kubectl -n shop delete pvc uploads": "deletes live resources (kubectl delete pvc uploads).",
    "helm uninstall api --unheard-of pin7": "deletes live resources (helm uninstall api).",
    "psql -h db.prod.internal -c 'DROP TABLE users'": "drops users and all its data on db.prod.internal.",
    "git clean -fd": "Safer: git stash -u",
    "git clean -fdx": "Safer: git stash --all",
    "git reset --hard HEAD~3": "git branch backup",
}


class FirstHourTest(LivingTest):
    def test_an_ask_names_the_loss_and_a_way_that_avoids_it(self):
        for command, words in WORDING.items():
            with self.subTest(command):
                self.assertIn(words, self.ask(command))

    def test_no_value_of_a_secret_file_is_logged_or_sent(self):
        server = serve(self)
        content = "DB=made-up-one\r\n\r\nhost: made-up-two\nmade-up-three==\n"
        for name in (".env", "secrets.yml", "notes.txt"):
            edit = {"file_path": str(self.project / name), "content": content}
            self.ask(edit, "--judge", "model", "--base-url", server.url, tool="Write")
        names = "DB=[SECRET]\nhost:[SECRET]\n[SECRET]\n"
        self.assertEqual([record["state"]["content_preview"] for record in self.log_records()], [names, names, content])
        self.assertEqual([request.json["state"]["content_preview"] for request in server.requests], [names, content])

    def test_a_secret_on_its_way_to_a_store_is_not_logged(self):
        for command in (
            "twine upload -u ann -p hunter2 dist/*",
            "gh secret set DB -b hunter2",
            "aws ssm put-parameter --name /db --type SecureString --value hunter2",
            "kubectl create secret generic db --from-literal=a=hunter2 --from-literal 'b=hunter3'",
        ):
            self.assertIsNotNone(self.ask(command))
        self.assertNotIn("hunter", json.dumps(self.log_records()))

    def test_pinned_examples_hold_whatever_the_user_trusts(self):
        self.configure('always_ask = [{ command = "git *" }]\n[[trust]]\ncommand = "*"\n')
        for spec in ("action-risk-gate", "command-guard"):
            self.assertIn("PASS", self.expect(0, "test", "--spec", spec))

    def test_the_bare_command_with_no_input_shows_help_and_logs_no_failure(self):
        done = subprocess.run([BINARY], stdin=subprocess.DEVNULL, env=self.env, capture_output=True, check=True)
        self.assertIn(b"Usage: riskgate", done.stdout)
        self.assertEqual(self.log_records(), [])

    def test_a_slip_gets_its_fix(self):
        self.assertIn("riskgate mode controlled", self.expect(2, "mode", "on"))
        self.assertIn("single quotes", self.expect(2, "check", "rm", "-rf", "src"))
        self.assertNotIn("single quotes", self.expect(2, "check", "rm -rf src", "--jsno"))
        self.assertEqual(self.expect(0, "version"), self.expect(0, "--version"))
        for value in ("controlled", "false-ish", "none", "“shadow”"):
            self.configure(f"mode = {value}\n")
            self.assertIn("straight quotes", self.expect(2, "mode", "shadow"), value)

    def test_trust_warns_of_an_entry_that_does_too_little_or_too_much(self):
        self.ask("npm publish")
        self.assertNotIn("warning", self.expect(0, "trust", "--rule", "npm.publish.package"))
        self.assertIn("misspelt", self.expect(0, "trust", "--rule", "npm.publish.pakage"))
        self.assertNotIn("warning", self.expect(0, "trust", "--path", ".github/workflows"))
        self.assertIn("will still ask", self.expect(0, "trust", "--path", ".env"))
        self.assertIn("every command", self.expect(0, "trust", "--command", "*"))
