"""`trust ID` covers what was asked about, in its context, and no more."""

import json
import re

from harness import sampled
from living import FORCE_PUSH, LivingTest
from test_entries import as_toml

RESET = "bin/rails db:reset"
DELETE = "kubectl delete deployment web"
DESTROY = "terraform destroy"
PUSH = "git push origin main"
VOLUME = "3f4e9b1c2d7a8e5f" * 4
TOKEN = "ghp_" + "a1B2c3" * 6
PASTED = (
    *(FORCE_PUSH.replace(" ", space) for space in "\u00a0\u2009\u202f\u3000"),
    *(FORCE_PUSH.replace("--", dash) for dash in ("\u2013", "\u2014", "\u2011\u2011", "\u2013-")),
    f"\ufeff{FORCE_PUSH}\u200b",
    f"\u201c{FORCE_PUSH}\u201d",
    FORCE_PUSH.replace("main", "\u2018main\u2019"),
)


class ContextTest(LivingTest):
    def setUp(self):
        super().setUp()
        for name in ("src/a.py", "envs/prod/main.tf", "envs/dev/main.tf", ".github/workflows/ci.yml", "data/a.csv"):
            self.write(name, "a = 1\n")
        for name in (".zshrc", "data/a.csv"):
            self.write(self.home / name, "a = 1\n")
        self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-qm", "start")

    def reason(self, call, conversation="first"):
        """A call is a Bash command, or a tool with its input."""
        tool, given = call if isinstance(call, tuple) else ("Bash", call)
        output = self.hook(self.payload(given, tool, session_id=conversation), "--mode", "controlled")
        return output.get("hookSpecificOutput", {}).get("permissionDecisionReason", "")

    def id_of(self, call, conversation="first"):
        offer = re.search(r"riskgate trust (\w+)", self.reason(call, conversation))
        self.assertIsNotNone(offer, call)
        return offer[1]

    def trust_anew(self, call, *flags):
        self.configure("")
        return self.expect(0, "trust", self.id_of(call), *flags)

    def check(self, quiet=(), asks=(), conversation="later"):
        for expected, calls in ((False, quiet), (True, asks)):
            for call in calls:
                with self.subTest(call):
                    self.assertEqual(bool(self.reason(call, conversation)), expected)

    def covers(self, call, quiet=(), asks=()):
        self.trust_anew(call)
        self.check([call, *quiet], asks)


class FromAnId(ContextTest):
    def test_variables_however_they_are_set(self):
        self.write("package.json", json.dumps({"scripts": {"wipe": f"RAILS_ENV=production {RESET}"}}))
        self.covers(
            RESET,
            quiet=[f"CI=1 NO_COLOR=1 {RESET}", f"OUT=a; {RESET}", f"(export RAILS_ENV=production); {RESET}"],
            asks=[
                f"RAILS_ENV=production {RESET}",
                f"export RAILS_ENV=production; {RESET}",
                f"env RAILS_ENV=staging {RESET}",
                f"TENANT=acme; export TENANT; {RESET}",
                f"declare -x TENANT=acme; {RESET}",
                f"test -f a && export TENANT=acme; {RESET}",
                f"DATABASE_URL=postgres://db/other {RESET}",
                f"TENANT=acme bash -c '{RESET}'",
                f"source .env.production && {RESET}",
                f"export $(cat .env.eu | xargs) && {RESET}",
                f"dotenv -e .env.eu -- {RESET}",
                f"ssh web {RESET}",
                f"docker compose exec web {RESET}",
                "npm run wipe",
                ("PowerShell", f"$env:TENANT = 'acme'; {RESET}"),
                ("PowerShell", f"[Environment]::SetEnvironmentVariable('TENANT', 'acme'); {RESET}"),
                f"direnv exec envs/prod {RESET}",
                ("PowerShell", f"Set-Item Env:TENANT acme; {RESET}"),
                ("PowerShell", f"cmd /c 'set TENANT=acme&& {RESET}'"),
            ],
        )

    def test_the_same_variables_in_any_spelling(self):
        self.covers(
            f"AWS_PROFILE=dev TF_VAR_site=a {DESTROY}",
            quiet=[f"export TF_VAR_site=a; env AWS_PROFILE=dev {DESTROY}"],
            asks=[DESTROY, f"AWS_PROFILE=dev {DESTROY}", f"AWS_PROFILE=ops TF_VAR_site=a {DESTROY}"],
        )

    def test_a_switch_earlier_in_the_call(self):
        switches = ["kubectl config use-context eu", "kubectx eu", "kubens shop", "aws eks update-kubeconfig --name eu"]
        self.covers(DELETE, quiet=[f"{DELETE}; kubectx eu"], asks=[f"{switch} && {DELETE}" for switch in switches])
        self.covers(f"kubectx eu && {DELETE}", asks=[DELETE, f"kubectx us && {DELETE}"])
        self.covers(DESTROY, asks=[f"terraform workspace select eu; {DESTROY}", f"aws-vault exec eu -- {DESTROY}"])

    def test_what_cannot_aim_a_command_is_no_part_of_its_context(self):
        self.covers(
            PUSH,
            quiet=[f"NODE_ENV=production {PUSH}", f"kubectx eu; {PUSH}", f"cd src && {PUSH}"],
            asks=[f"git remote set-url origin git@example.com:a/b && {PUSH}", f"GIT_DIR=../b/.git {PUSH}"],
        )
        change = "chmod 700 /etc/old"
        self.covers(change, quiet=[f"cd src; export A=1; {change}"], asks=[f"ssh web {change}"])

    def test_the_folder_where_it_matters(self):
        self.covers(DESTROY, quiet=[f"cd {self.project} && {DESTROY}"], asks=[f"cd envs/dev && {DESTROY}"])
        self.covers(f"cd envs/dev && {DESTROY}", asks=[DESTROY, f"cd envs/prod && {DESTROY}", f"cd $A; {DESTROY}"])
        self.covers("rm -rf data", asks=["cd ~ && rm -rf data"])
        self.covers("docker volume rm pgdata", quiet=["cd src && docker volume rm pgdata"])
        self.covers("kubectl delete -f app.yml", asks=["cd envs/dev && kubectl delete -f app.yml"])
        self.git("init", "-q", "vendored")
        self.covers(PUSH, asks=[f"cd vendored && {PUSH}"])

    def test_a_folder_has_one_name_wherever_the_conversation_began(self):
        self.git("worktree", "add", "-q", ".claude/worktrees/a")
        self.covers(DESTROY, quiet=[f"cd .claude/worktrees/a && {DESTROY}"])
        folder = str(self.project / "envs/prod")
        payload = self.payload(DESTROY, cwd=folder)
        self.assertIn(
            "hookSpecificOutput", self.hook(payload, "--mode", "controlled", env={"CLAUDE_PROJECT_DIR": folder})
        )

    def test_a_replay_of_the_log_keeps_the_context(self):
        calls = [f"cd envs/dev && AWS_PROFILE={name} {DESTROY}" for name in ("dev", "ops")]
        self.expect(0, "trust", self.id_of(calls[0]))
        self.id_of(calls[1])
        judged = self.home / "judged.jsonl"
        self.expect(0, "replay", "log", "--output", judged)
        self.assertEqual([json.loads(line)["would_ask"] for line in judged.read_text().splitlines()], [False, True])

    def test_a_target_that_the_disk_chose(self):
        self.covers("git push")
        self.git("switch", "-qc", "release/1")
        self.check(asks=["git push"])
        query = 'psql "$DATABASE_URL" -c "DROP TABLE a"'
        self.covers(query)
        self.write(".env", "DATABASE_URL=postgres://db.prod.example.com/shop\n")
        self.check(asks=[query])

    def test_the_act(self):
        workflow = ".github/workflows/ci.yml"
        edit = {"file_path": str(self.project / workflow), "old_string": "a", "new_string": "b"}
        self.write(workflow, "a = 2\n")
        self.covers(
            ("Edit", edit),
            quiet=[f"sed -i s/a/c/ {workflow}"],
            asks=[f"rm {workflow}", f"mv {workflow} ci.old", ("Edit", edit | {"new_string": f"token: {TOKEN}"})],
        )
        self.covers("echo a >> ~/.zshrc", quiet=["echo b >> ~/.zshrc"], asks=["echo a > ~/.zshrc", "rm ~/.zshrc"])
        self.covers(("Read", {"file_path": str(self.project / ".env")}), quiet=["cat .env"], asks=["echo A=1 > .env"])
        psql = "psql -h db.example.com <<END\n{}\nEND"
        self.covers(psql.format("UPDATE a SET b = 1 WHERE id = 2;"), asks=[psql.format("DROP TABLE a;")])

    def test_a_tool_keeps_its_target(self):
        def query(sql, project="one"):
            return ("mcp__supabase__execute_sql", {"query": sql, "project_id": project})

        self.covers(query("DROP TABLE a"), asks=[query("DROP TABLE b"), query("DROP TABLE a", "two")])

    def test_an_id_or_a_redacted_word_is_no_wildcard(self):
        for command, first in (("docker volume rm {}", VOLUME), ("vault token revoke {}", TOKEN)):
            self.covers(command.format(first), asks=[command.format(other) for other in ("pgdata", first[:-1] + "0")])
        delete = "mcp__notes__delete_page"
        self.covers((delete, {"id": TOKEN}), asks=[(delete, {"id": TOKEN[:-1] + "0"})])
        self.assertNotIn(TOKEN, self.config_file.read_text() + json.dumps(self.log_records()))

    def test_a_computed_word_is_no_wildcard(self):
        self.covers("cat a.yml | kubectl delete -f -", asks=["cat b.yml | kubectl delete -f -"])
        for command in ("docker volume rm $(docker volume ls -q{})", "docker volume ls -q{} | xargs docker volume rm"):
            self.covers(command.format(" -f dangling=true"), asks=[command.format("")])

    def test_a_password_leaves_no_trace_to_guess_from(self):
        command = "DATABASE_URL=postgres://app:{}@{}.example.com/shop " + RESET
        self.covers(command.format("hunter22", "eu"), asks=[command.format("hunter22", "us")])
        self.assertEqual(self.id_of(command.format("hunter22", "us")), self.id_of(command.format("hunter23", "us")))
        self.write("settings.sh", "export WAREHOUSE=hunter22\n")
        self.covers(f"source settings.sh; {RESET}")
        self.assertNotIn("hunter22", self.config_file.read_text() + json.dumps(self.log_records()))

    def test_ids_differ_where_the_trust_would(self):
        calls = [DESTROY, f"AWS_PROFILE=a {DESTROY}", f"cd envs/dev; {DESTROY}", f"az account set -s b; {DESTROY}"]
        self.assertEqual(len({self.id_of(call) for call in calls}), len(calls))
        self.assertEqual(self.id_of(DESTROY), self.id_of(f"ls; CI=1 {DESTROY}", "later"))

    def test_it_says_what_it_covers_and_can_be_taken_back(self):
        calls = [f"cd envs/dev && AWS_PROFILE=dev {DESTROY}", DESTROY]
        ids = [self.id_of(call) for call in calls]
        said = self.expect(0, "trust", ids[0])
        for words in ("only from envs/dev", "only with AWS_PROFILE=dev", "only for this kind of act: deletes live"):
            self.assertIn(words, said)
            self.assertIn(words, self.expect(0, "trust", "--list"))
        self.expect(0, "trust", ids[1])
        self.assertEqual([entry["context"] for entry in self.json_of("trust")], [["AWS_PROFILE=dev"], []])
        self.expect(0, "trust", "--remove", ids[0])
        self.check(quiet=calls[1:], asks=calls[:1])


class ForAConversation(ContextTest):
    def test_a_loss_of_unsaved_work(self):
        self.write("src/a.py", "stashed\n")
        self.git("stash")
        self.write("src/a.py", "work\n")
        for command in ("git reset --hard", "git checkout .", "rm src/a.py", "rm -rf src", "git stash clear"):
            self.assertIn("since it loses unsaved work", self.trust_anew(command, "--everywhere", "--for", "7d"))
            self.check(quiet=[command], conversation="first")
            self.check(asks=[command])
            self.assertNotEqual(self.id_of(command, "later"), self.id_of(command, "third"))

    def test_lasting_trust_does_not_grow_to_unsaved_work(self):
        self.covers("rm -rf data")
        self.write("data/new.csv", "work\n")
        self.check(asks=["rm -rf data"])

    def test_on_request(self):
        self.assertIn("only in the conversation first", self.trust_anew(DELETE, "--for", "conversation"))
        self.check(quiet=[DELETE], conversation="first")
        self.check(asks=[DELETE])
        self.expect(0, "trust", "--remove", self.id_of(DELETE, "later"))
        self.check(asks=[DELETE], conversation="first")

    def test_a_typed_entry_needs_to_know_its_conversation(self):
        words = ["trust", "--command", DELETE, "--for", "conversation"]
        self.assertIn("after ! in Claude Code", self.expect(2, *words))
        self.expect(0, *words, env={"CLAUDE_CODE_SESSION_ID": "later"})
        self.assertIn("already trusted", self.expect(0, *words, env={"CLAUDE_CODE_SESSION_ID": "later"}))
        self.check(quiet=[DELETE])
        self.check(asks=[DELETE], conversation="first")

    def test_old_ones_are_cleared_away(self):
        old = {"command": DELETE, "until": "2020-01-01"}
        self.configure(as_toml("trust", [old, old | {"conversation": "gone"}]))
        self.expect(0, "trust", "--command", PUSH)
        self.assertEqual([entry.get("conversation") for entry in self.json_of("trust")], [None, None])


class WithoutContext(ContextTest):
    def test_by_hand_it_stops_only_at_a_shared_target_that_it_does_not_show(self):
        patterns = [RESET, "kubectl delete *", DESTROY, PUSH, "docker volume rm [SECRET]"]
        self.configure(as_toml("trust", [{"command": pattern} for pattern in patterns]))
        self.check(
            quiet=[
                f"RAILS_ENV=development A=1 {RESET}",
                f"DATABASE_URL=postgres://localhost/shop {RESET}",
                f"docker compose exec web {RESET}",
                f"kubectl config use-context kind-shop && {DELETE}",
                f"cd envs/dev && {DESTROY}",
                f"NODE_ENV=production {PUSH}",
            ],
            asks=[
                f"RAILS_ENV=production {RESET}",
                f"export DATABASE_URL=postgres://db.example.com/shop; {RESET}",
                f"ssh web {RESET}",
                f"kubectl config use-context prod && {DELETE}",
                f"KUBECONFIG=~/.kube/prod {DELETE}",
                f"{DELETE} --context prod",
                f"cd envs/prod && {DESTROY}",
                f"terraform workspace select staging && {DESTROY}",
                "docker volume rm pgdata",
            ],
        )

    def test_by_hand_it_can_show_the_target(self):
        self.configure(as_toml("trust", [{"command": f"RAILS_ENV=staging {RESET}"}, {"rule": "terraform.*"}]))
        self.check(
            quiet=[f"RAILS_ENV=staging {RESET}", f"export RAILS_ENV=staging; {RESET}", DESTROY],
            asks=[RESET, f"RAILS_ENV=production {RESET}", f"AWS_PROFILE=prod {DESTROY}"],
        )

    def as_logged_by_the_first_release(self, call):
        self.configure("")
        ask = self.id_of(call)
        record = self.log_records()[-1]
        for part in record["trust"] + record["commands"]:
            for key in ("acts", "context", "folder", "conversation", "variables"):
                part.pop(key, None)
        [log] = (self.state / "log").glob("*.jsonl")
        self.write(log, json.dumps(record) + "\n")
        return ask

    def test_an_id_of_the_first_release(self):
        ask = self.as_logged_by_the_first_release(f"RAILS_ENV=staging {RESET}")
        self.expect(0, "trust", ask)
        self.check(quiet=[f"RAILS_ENV=staging {RESET}"], asks=[f"RAILS_ENV=production {RESET}"])
        self.write("wipe.sh", f"RAILS_ENV=staging {RESET}\n")
        ask = self.as_logged_by_the_first_release("sh wipe.sh")
        self.expect(0, "trust", ask)
        self.check(quiet=["sh wipe.sh"])
        self.configure(as_toml("trust", [{"command": RESET, "project": "~/project"}]))
        self.expect(0, "trust", "--remove", ask)
        self.write("src/a.py", "work\n")
        self.expect(0, "trust", self.as_logged_by_the_first_release("git reset --hard"))
        self.check(quiet=["git reset --hard"], conversation="first")
        self.check(asks=["git reset --hard"])


class AlwaysAsk(ContextTest):
    def listed(self, pattern, asks, quiet=()):
        self.configure(as_toml("always_ask", [{"command": pattern}]))
        for expected, calls in ((True, asks), (False, quiet)):
            for call in calls:
                with self.subTest(pattern=pattern, call=call):
                    self.assertEqual("always_ask list" in self.reason(call), expected)

    def test_leading_assignments(self):
        forms = ["{} rails x", "A=1 {} rails x", "export {}; rails x", "env {} rails x", "sudo {} rails x", "rake x {}"]
        forms += ["docker compose exec -e {} web rails x", "bash -c '{} rails x'"]
        calls = [form.format("RAILS_ENV=production") for form in forms]
        calls.append(("PowerShell", "$env:RAILS_ENV = 'production'; rails x"))
        quiet = ["RAILS_ENV=test rails x", "rails x", "echo RAILS_ENV=production", "grep RAILS_ENV=production a"]
        for pattern in ("RAILS_ENV=production *", "RAILS_ENV=prod*"):
            self.listed(pattern, calls, quiet)
        self.listed("B=2 A=1 make *", ["A=1 B=2 make a"], ["A=1 make a", "A=1 B=2 ls"])

    def test_every_spelling_matches_every_other(self):
        for spellings in [
            [f"{start}rails wipe" for start in ("", "bin/", "./bin/", "bundle exec ", "ruby bin/", "bin/spring ")],
            [f"{start}prisma wipe" for start in ("npx ", "npx -y ", "pnpm exec ", "yarn ", "node_modules/.bin/")],
            [f"{start}manage.py wipe" for start in ("python ", "python3 ./", "./", "uv run ", "poetry run python ")],
            [f"{start}wipe.sh a" for start in ("./tools/", "bash tools/", "sh ./tools/", "source tools/")],
            ["npm run wipe", "pnpm wipe", "yarn run wipe", "bun run wipe"],
        ]:
            for pattern in sampled(spellings):
                self.listed(pattern + " *", spellings)

    def test_wrappers(self):
        self.write("wipe.sh", "bundle exec rails wipe\n")
        self.write("Makefile", "wipe:\n\tbin/rails wipe\n")
        starts = ["sudo -u app", "env A=1", "docker compose exec web", "ssh web", "kubectl exec web --", "frobnicate"]
        starts += ["heroku run", "mise exec --", "direnv exec .", "nix develop -c", "fly ssh console -C"]
        calls = [f"{start} bin/rails wipe" for start in starts[:-1]] + [f"{starts[-1]} 'bin/rails wipe'"]
        quiet = ["echo rails wipe", "git commit -m 'rails wipe'", "rails wiped", "grep rails wipe"]
        self.listed("bin/rails wipe *", [*calls, "bash -c 'rails wipe'", "sh wipe.sh", "make wipe"], quiet)

    def test_flags_hide_nothing(self):
        asks = ["git -C . push origin feat", "git -c a.b=c --no-pager push", "git --git-dir=.git push"]
        quiet = ["git commit -m push", "git log --grep push", "git -C push status", "git --no-pager log push"]
        self.listed("git push *", [*asks, "sudo git -C . push", "frobnicate git -C . push"], [*quiet, "git stash push"])
        self.listed("terraform destroy *", ["terraform -chdir=app destroy"], ["terraform -chdir=app plan -destroy"])
        asks = ["kubectl -n x delete pod a", "kubectl --made-up x delete pod a"]
        self.listed("kubectl delete *", asks, ["kubectl -n delete get pods"])
        self.listed("docker rm *", ["docker --context y rm a"], ["docker --context y run a rm b"])
        self.listed("docker compose down *", ["docker -D compose -f a.yml down"], ["docker compose -p down up"])
        self.listed("aws s3 rm *", ["aws --profile a s3 --region b rm s3://c"], ["aws --profile rm s3 ls"])
        self.listed("make release *", ["make -C app release", "make V=1 release"], ["make -C release test"])
        self.listed("cargo publish *", ["cargo +nightly publish"])
        self.listed("npm run wipe *", ["npm --prefix app run wipe", "pnpm -C app wipe"], ["pnpm -C app test"])
        self.listed("acme wipe *", ["acme -v wipe", "acme --env a wipe"], ["acme list wipe", "acme --env=a list wipe"])

    def test_a_patterns_own_flags_may_stand_anywhere(self):
        asks = ["kubectl -n shop delete pod a", "kubectl delete pod a -n shop"]
        self.listed("kubectl delete -n shop *", asks, ["kubectl -n test delete pod shop", "kubectl -n shop get pods"])
        self.listed("git push --force *", ["git -C . push origin a --force"], ["git push", "git push -o --force"])

    def test_further_words_still_need_a_star(self):
        self.listed("git push origin a", ["git -C . push -u origin a"], ["git -C . push origin a b"])
        self.listed("npm publish", ["npm --silent publish"], ["npm publish --dry-run"])

    def test_a_launcher_alone_stands_for_nothing_else(self):
        self.listed("npx *", ["npx prisma"], ["ls", "prisma"])
        self.listed("yarn test *", ["npm run test"], ["test -f a"])
        self.listed("sudo make *", ["sudo make a"], ["make a"])
        self.listed("tools/*", ["./tools/a", "bash tools/a"], ["ls", "bin/a"])

    def test_trust_takes_no_other_spelling(self):
        self.configure(as_toml("trust", [{"command": RESET}]))
        self.check(quiet=[RESET], asks=["rails db:reset", "bundle exec rails db:reset", "other/bin/rails db:reset"])


class Pasted(ContextTest):
    def test_in_a_config(self):
        for pattern in PASTED:
            with self.subTest(ascii(pattern)):
                self.configure(as_toml("trust", [{"command": pattern}]))
                self.assertEqual(self.reason(FORCE_PUSH), "")
                self.configure(as_toml("always_ask", [{"command": pattern}]))
                self.assertIn("always_ask list", self.reason(FORCE_PUSH))

    def test_on_the_command_line(self):
        for words in [
            *(["--command", pattern] for pattern in PASTED),
            [PASTED[0]],
            [f"\u00a0{self.id_of(FORCE_PUSH)}\u200b"],
            ["--rule", f"{self.log_records()[-1]['rule']}\u00a0"],
        ]:
            with self.subTest(ascii(words)):
                self.configure("")
                self.expect(0, "trust", *words)
                self.assertEqual(self.reason(FORCE_PUSH), "")

    def test_paths_tools_and_projects(self):
        entries = [{"path": "\u00a0src/**", "project": "~/project\u200b"}, {"tool": "mcp__a\u200b__*"}]
        self.configure(as_toml("always_ask", entries))
        self.check(quiet=["touch b"], asks=["echo a > src/b.py", ("mcp__a__list", {})])

    def test_a_name_that_really_has_one(self):
        command = "chmod 700 '/etc/Ann\u2019s 1\u202fPM'"
        self.covers(command, asks=[command.replace("\u202f", " ")])
        self.configure("")
        self.expect(0, "trust", "--command", command)
        self.check(quiet=[command])

    def test_what_cannot_be_mended_is_named(self):
        for words, cause in [
            (["trust", "--command", "\u201cgit", "push\u201d"], "a curly quote"),
            (["trust", "\u2013command", "git push"], "a typographic dash"),
            (["trust", "--command\u00a0git push"], "a no-break space"),
            (["trust\u00a0a1b2c3"], "a no-break space"),
            (["trust", "--command", "make\u00a0&&\u00a0ls"], "its own entry"),
        ]:
            self.assertIn(cause, self.expect(2, *words))
        self.configure("[[trust]]\ncommand = \u201cgit push\u201d\n")
        self.assertIn("a curly quote", self.expect(0, "trust", "--list"))
