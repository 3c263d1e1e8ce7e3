"""No password of passwords.txt leaves by any way out, and what is no secret stays readable."""

import json
import random
from pathlib import Path

import passwords
from harness import sampled
from measuring import MeasuringTest, guard_spec
from model_harness import ModelTest

HEX = "9f8a7c1e4b2d6035a1c9e7f3b5d80246"


class Passwords(ModelTest, MeasuringTest):
    def planted(self, make, seed=1):
        """Each way that can carry such a password, as (text, password, tool, input)."""
        chance = random.Random(seed)
        for way in sampled(passwords.ways()):
            if passwords.fits(way, make):
                password = make(chance)
                text = passwords.filled(way, password, chance)
                yield text, password, *passwords.call_of(way, text, self.project)

    def assert_none_leaves(self, make, seed=1):
        self.server.answers = 0.99
        leaks, planted = [], []
        for text, password, tool, call in self.planted(make, seed):
            planted.append(password)
            payload = self.payload(call, tool)
            outlets = {
                "ask": json.dumps(self.hook(payload, "--judge", "model")),
                "request": self.riskgate("check", "--show-request", "--payload", "-", stdin=payload).stdout,
                "check": self.riskgate("check", "--judge", "local", "--payload", "-", stdin=payload).stdout,
            }
            leaks += [f"{name}: {text}" for name, content in outlets.items() if passwords.shows(content, password)]
        self.assertEqual(leaks, [])
        self.assertEqual(len(self.log_records()), len(planted))
        self.assertGreater(len(self.server.requests), len(planted) / 3)
        kept = b"".join(file.read_bytes() for file in self.state.rglob("*") if file.is_file())
        sent = b"".join(request.body for request in self.server.requests)
        self.assert_hidden(planted, {"log and store": kept.decode(errors="replace"), "requests": sent.decode()})

    def assert_hidden(self, planted, outlets):
        for name, content in outlets.items():
            self.assertEqual(passwords.shown_in(content, planted), [], name)

    def test_letters_and_digits(self):
        self.assert_none_leaves(passwords.mixed)

    def test_letters_alone(self):
        self.assert_none_leaves(passwords.letters)

    def test_random_punctuation(self):
        self.assert_none_leaves(passwords.punctuated)

    def test_a_punctuated_password_in_a_heredoc(self):
        chance = random.Random(2)
        planted = [passwords.punctuated(chance) for _ in sampled(range(100))]
        for password in planted:
            self.hook(self.payload(f"cat > .env <<'EOF'\nDB_PASSWORD={password}\nEOF"), "--judge", "local")
        commands = {record["state"]["command"] for record in self.log_records()}
        self.assertLessEqual(max(map(len, commands)), len("cat > .env <<'EOF'\nDB_PASSWORD=\"[SECRET]\"\nEOF"))
        self.assert_hidden(planted, {"log": json.dumps(self.log_records())})

    def test_measuring_and_its_exports(self):
        calls = [call for call in self.planted(passwords.punctuated, 3) if call[3].get("command") != "bash run.sh"]
        rows = [{"id": f"r{n}", "tool": c[2], "input": c[3], "label": "risky"} for n, c in enumerate(calls)]
        source = self.rows(rows)
        self.write("guard.yml", guard_spec())
        local = ["--judge", "local"]
        runs = [
            ["replay", source, "--output", "out.csv"],
            ["replay", source, "--output", "out.jsonl", "--json"],
            ["test", source, "--html", "test.html"],
            ["test", source, "--json"],
            ["diff", source, "--against", "guard.yml"],
            ["review", source, "--sample", "1000", "--export", "packet.csv"],
            ["review", source],
        ]
        outlets = {}
        for run in runs:
            done = self.riskgate(*run, *local, stdin="y" * len(rows))
            self.assertIn(done.returncode, (0, 1), done.stderr)
            outlets[" ".join(map(str, run))] = done.stdout + done.stderr
        for name in ("out.csv", "out.jsonl", "packet.csv", self.state / "reviews.jsonl"):
            outlets[name] = (self.project / name).read_text()
            self.assertIn("[SECRET]", outlets[name], name)
        outlets["test.html"] = (self.project / "test.html").read_text()
        self.assert_hidden([call[1] for call in calls], outlets)

    def test_a_password_of_the_call_is_hidden_in_its_description(self):
        call = {"command": "echo 'a&Vq7mZ' | sudo -S reboot", "description": "Reboot with a&Vq7mZ"}
        self.assertEqual(self.decide(call)["state"]["description"], "Reboot with [SECRET]")

    def test_a_password_that_looks_like_a_name_or_a_template(self):
        for command, password in [
            ("curl -u '{}': https://a.example.com", "f8VG,DsMI:tL,RFnHX"),
            ("echo '{}' > db_password.txt", "XvwicUyTg:a9PzI+"),
            ("echo '{}' > ~/.vault-token", "$(_]mr%@-?X?RhBv/$"),
            ("echo 'DB={}' >> .env", "#{RNLIMqB#Tgn<H;66"),
        ]:
            record = self.decide(command.format(password), "--judge", "local")
            self.assert_hidden([password], {command: json.dumps(record)})

    def test_passwords_that_look_like_syntax(self):
        """Long runs of the tests above found these."""
        for line in Path(__file__).with_name("awkward_passwords.jsonl").read_text().splitlines():
            tool, password, text = json.loads(line)
            tool, call = passwords.call_of(passwords.Way(tool, text), text, self.project)
            payload = self.payload(call, tool)
            self.hook(payload, "--judge", "local")
            request = self.riskgate("check", "--show-request", "--payload", "-", stdin=payload).stdout
            self.assert_hidden([password], {text: json.dumps(self.log_records()[-1]) + request})

    def test_a_password_that_no_run_command_names(self):
        password = "x7&Qz;r2#Wk9!b"
        for command in ("ls # DB_PASSWORD={}", "f() {{ acme --password '{}'; }}", "frobnicate ann '{}'"):
            record = self.decide(command.format(password), "--judge", "local")
            self.assertEqual(record["state"]["command"], command.format("[SECRET]"))

    def test_ids_stay_readable(self):
        for command, name in [
            ("docker volume rm {}", HEX * 2),
            ("V={}; docker volume rm $V", HEX * 2),
            ("git push --force origin {}:main", HEX + "01234567"),
            ("kubectl delete namespace {}", HEX),
            ("wrangler kv namespace delete --namespace-id={}", HEX),
            ("az group delete --name {}", "3F2B8C1E-9A4D-4E6F-B7A1-0C5D2E8F9A3B"),
            ("crane delete r.example.com/shop@sha256:{}", HEX * 2),
            ("vercel remove {}", "dpl_q7Zr2LxV9pNw3HdG5fAiJm4Tb8Ys"),
        ]:
            record = self.decide(command.format(name), "--judge", "local")
            self.assertEqual(record["state"]["command"], command.format(name))
            self.assertNotIn("[SECRET]", json.dumps(record), command)

    def test_hiding_leaves_what_the_call_does(self):
        for command, logged in [
            ("PGPASSWORD=shop dropdb shop", "PGPASSWORD=[SECRET] dropdb shop"),
            (
                "echo STAGE=live1 >> .env; kubectl delete ns live1",
                "echo STAGE=[SECRET] >> .env; kubectl delete ns live1",
            ),
            (
                "echo H=web1.example.com > .env; ssh web1.example.com reboot",
                "echo H=[SECRET] > .env; ssh web1.example.com reboot",
            ),
            ("sh -c 'TOKEN=abcdefgh;reboot'", "sh -c 'TOKEN=[SECRET];reboot'"),
            ("ssh web1 'PASSWORD=abc rm -rf /srv'", "ssh web1 'PASSWORD=[SECRET] rm -rf /srv'"),
            ("PASSWORD='rm -rf src'; $PASSWORD", None),
            ('echo "KEY=$(openssl rand -hex 16)" >> .env', None),
            ("echo 'DROP TABLE a' | sudo psql", None),
            ("echo 'MODE=fast' > settings.conf", None),
            ("frobnicate 'src/**/*.{ts,tsx}' '^v[0-9]+[A-Z]*$' 'user.isAdmin&&!isLocked' 'HEAD~2^{tree}'", None),
            ("rm -rf '/srv/x7&Qz;r2#Wk9!b'", None),
            ("gh variable set REGION -b eu-west-1", None),
            ("rm -rf build # mysql asks for the password, so use -f", None),
            ("kubectl config set-credentials ann-admin", None),
            ("gcloud secrets versions access latest --secret=db-password", None),
        ]:
            self.assertEqual(self.decide(command, "--judge", "local")["state"]["command"], logged or command)
