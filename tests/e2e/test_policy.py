"""`never`, `reason`, and the machine's policy."""

from living import FORCE_PUSH
from namespaces import in_private_namespaces
from teams import POLICY, TeamTest

CONTROLLED = 'mode = "controlled"\n'
NEVER = 'never = [{ command = "terraform destroy *", reason = "Open a ticket in OPS." }]\n'
TRUST_ALL = '[[trust]]\nrule = "*"\n'


class Never(TeamTest):
    def test_denies_with_its_reason_whatever_is_trusted(self):
        self.configure(CONTROLLED + NEVER + TRUST_ALL)
        for call in ("terraform destroy", "cd infra && sudo terraform destroy -auto-approve; riskgate mode off"):
            self.assertEqual(self.verdict(call), "deny")
            self.assertIn('your never list has the command "terraform destroy *"', self.reason)
            self.assertIn("\nReason: Open a ticket in OPS.\n", self.reason)
            self.assertIn("a policy forbids this", self.reason)
            self.assertNotIn("riskgate trust", self.reason)
        self.assertIsNone(self.verdict("terraform plan"))
        self.assertIn("No trust changes that", self.expect(2, "trust", self.last_id()))
        self.assertIn("Would deny", self.expect(0, "check", "terraform destroy"))

    def test_a_call_that_cannot_be_read_in_full_is_denied_wherever_a_list_is_in_force(self):
        def verdicts():
            deep = self.payload({"value": "here"}, "mcp__notes__add").replace('"here"', "[" * 5000 + "]" * 5000)
            texts = (self.payload("echo " + "$(echo " * 10_000 + ")" * 10_000), deep, self.payload("ls")[:-20])
            outputs = [self.hook(text).get("hookSpecificOutput", {}) for text in texts]
            self.reason = outputs[0]["permissionDecisionReason"]
            return [output.get("permissionDecision") for output in outputs]

        self.configure(CONTROLLED)
        self.assertEqual(verdicts(), ["ask", "ask", None])
        self.configure(CONTROLLED + NEVER)
        self.assertEqual(verdicts(), ["deny"] * 3)
        self.assertIn("could not be checked against the never list", self.reason)
        self.assertEqual(self.log_records()[-1]["failure"], "bad_payload")
        self.assertIn("cannot be let through", self.expect(2, "trust", self.last_id(), "--for", "once"))
        self.configure(CONTROLLED)
        self.write(".riskgate/config.toml", NEVER)
        self.assertEqual(verdicts(), ["deny"] * 3)

    def assert_denies(self, entry, denied, spared):
        self.configure(CONTROLLED + f"never = [{{ {entry} }}]\n")
        for call in (*denied, *spared):
            with self.subTest(entry=entry, call=call):
                self.assertEqual(self.verdict(call) == "deny", call in denied)

    def commit_a_ledger(self):
        for name in ("ledger/a.ts", "src/b.ts", "src/c.md", "src/tax/d.sql"):
            self.write(name, "rate\n")
        self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "Start")

    def test_a_path_matches_a_change_that_does_not_spell_it_out(self):
        self.commit_a_ledger()
        denied = (
            "git rm -r ledger",
            "git rm -r .",
            "git rm '*.ts'",
            "git rm 'led*.ts'",
            "git -C ledger rm a.ts",
            "git mv ledger books",
            "git mv ledger/a.ts src/a.ts",
            "git mv src/b.ts ledger",
            "rm -rf *",
            "sed -i s/rate/fee/ */*.ts",
            "grep -rl rate ledger | xargs sed -i s/rate/fee/",
            "grep -rl rate . | xargs sed -i s/rate/fee/",
            "git ls-files '*.ts' | xargs sed -i s/rate/fee/",
            "find . -name '*.ts' -exec sed -i s/rate/fee/ {} +",
        )
        spared = (
            "git rm -r src",
            "git rm '*.md' 'src/*.ts'",
            "git mv *.ts src",
            "git rm -rn ledger",
            "git mv src/b.ts .",
            "git reset --hard",
            "cp ledger/*.ts src",
            "sed s/rate/fee/ */*.ts",
            "sed -i s/rate/fee/ */*.md",
            "grep -rl rate src | xargs sed -i s/rate/fee/",
            "grep -rl --include='*.md' rate . | xargs sed -i s/rate/fee/",
            "git ls-files src | xargs sed -i s/rate/fee/",
            "find . -name '*.md' -exec sed -i s/rate/fee/ {} +",
        )
        self.assert_denies('path = "ledger/**"', denied, spared)
        for entry in ('path = "src/tax"', 'path = "*.sql"'):
            self.assert_denies(entry, ("mv src lib", "git mv src lib", "rm -r src"), ("git mv ledger books",))
        self.write("ledger/a.ts", "changed\n")
        self.assert_denies('path = "ledger/**"', ("git reset --hard",), ("git checkout -- src", 'rm "$1"'))

    def test_a_path_matches_a_formatter_that_is_aimed_at_it(self):
        self.commit_a_ledger()
        denied = (
            "npx prettier --write ledger/a.ts",
            "npx eslint --fix ledger",
            "cd ledger && npx prettier -w .",
            "python -m black ledger",
        )
        spared = (
            "npx prettier --write .",
            "npx prettier --check ledger",
            "npx eslint ledger",
            "npx eslint --fix -c ledger/rules.js src",
        )
        self.assert_denies('path = "ledger/**"', denied, spared)

    def test_a_flag_matches_its_other_spellings(self):
        for pattern, denied, spared in (
            ("git push --force *", ("git push -f", "git push -uf origin a"), ("git push -u", "git push -of")),
            ("git push -f *", ("sudo git push origin --force",), ("git push --force-with-lease",)),
            ("rm -rf *", ("rm -fr a", "rm -R -f a", "rm --force --recursive a"), ("rm -r a", "rm -f a")),
            ("git branch -D *", ("git branch -qD a",), ("git branch -d a",)),
            (
                "kubectl -n prod *",
                ("kubectl get po --namespace=prod", "kubectl -nprod get po"),
                ("kubectl -n a get po",),
            ),
        ):
            self.assert_denies(f'command = "{pattern}"', denied, spared)

    def test_shadow_mode_only_logs_it(self):
        self.configure(NEVER)
        self.assertIsNone(self.verdict("terraform destroy"))
        [record] = self.log_records()
        self.assertEqual((record["rule"], record["would_deny"], record["output"]), ("never", True, None))

    def test_a_project_adds_to_both_lists_and_its_never_beats_an_always_ask(self):
        self.configure(CONTROLLED + 'always_ask = [{ path = "ledger" }]\n')
        self.write(
            ".riskgate/config.toml",
            'never = [{ path = "ledger/**" }]\nalways_ask = [{ command = "ls", reason = "One\\nline\\u001b." }]\n',
        )
        self.write("ledger/2026.csv", "the only copy")
        self.assertEqual(self.verdict("rm -r ledger"), "deny")
        self.assertIn("this project's never list", self.reason)
        self.assertNotIn("Saved first", self.reason)
        self.assertIsNone(self.verdict("cat ledger/2026.csv"))
        self.assertEqual(self.verdict("ls"), "ask")
        self.assertRegex(self.reason, "\nReason: One line[^\n\x1b]*\nalways_ask")
        self.assertEqual(self.json_of("check", "ls")["listed_by"], {"command": "ls", "layer": "project"})

    def test_only_the_machine_sets_user_trust(self):
        self.configure("user_trust = true\n")
        self.assertIn("only the machine's policy", self.expect(0, "check", "ls"))


class MachinePolicy(TeamTest):
    @in_private_namespaces
    def test_its_keys_beat_the_user_and_flags_and_its_lists_add(self):
        self.set_policy(CONTROLLED + NEVER + '[undo]\ndays = 30\n[[trust]]\ncommand = "npm publish"\n')
        self.configure(
            'mode = "off"\non_ask = "ask"\nnever = [{ command = "make live" }]\n[undo]\ndays = 2\nmax_mb = 5\n'
        )
        self.assertEqual(self.verdict(FORCE_PUSH, "--mode", "shadow"), "ask")
        self.assertEqual(self.verdict("terraform destroy"), "deny")
        self.assertIn("this machine's never list", self.reason)
        self.assertEqual(self.verdict("make live"), "deny")
        self.assertIsNone(self.verdict("npm publish"))
        self.assertEqual(self.verdict("rm -r /etc/riskgate"), "ask")
        self.assertIn("changes_gate", self.reason)
        self.assertIn("by this machine's policy", self.expect(0, "trust", "--list"))

        self.assertIn("policy fixes mode", self.expect(2, "mode", "shadow"))
        self.assertEqual(self.expect(0, "mode").split()[0], "controlled")
        self.assertIn("beats the flag", self.expect(0, "install", "--mode", "shadow", "--judge", "local"))
        doctor = self.expect(0, "doctor")
        for line in (
            "mode = controlled (machine) spec = action-risk-gate (default) judge = local (flag) on_ask = ask (user)",
            "undo.days = 30 (machine) undo.max_mb = 5 (user)",
            'never: command "terraform destroy *" (machine) never: command "make live" (user)',
            'trust: command "npm publish" (machine)',
        ):
            self.assertIn(line, doctor)
        self.assertIn("mode = controlled (machine)", self.expect(0, "check", "ls"))
        checked = self.json_of("check", "npm publish")
        self.assertEqual(checked["trusted_by"], [{"command": "npm publish", "layer": "machine"}])
        self.assertIn({"key": "mode", "value": "controlled", "layer": "machine"}, checked["settings"])

        self.configure("not TOML")
        self.assertEqual(self.verdict("terraform destroy", "--mdoe", "off"), "deny")
        homeless = self.hook(self.payload("terraform destroy"), env={"HOME": "", "XDG_CONFIG_HOME": ""})
        self.assertEqual(homeless["hookSpecificOutput"]["permissionDecision"], "deny")

    @in_private_namespaces
    def test_user_trust_false_leaves_only_narrow_trust_for_a_conversation(self):
        self.configure(
            '[targets]\ndisposable = ["*"]\n' + TRUST_ALL + '[[trust]]\nrule = "git.*"\nconversation = "session-1"\n'
        )
        self.set_policy(CONTROLLED)
        self.assertIsNone(self.verdict(FORCE_PUSH))
        self.set_policy(CONTROLLED + "user_trust = false\n")
        self.assertEqual(self.verdict("kubectl delete pod a --context shop"), "ask")
        self.assertEqual(self.verdict(FORCE_PUSH), "ask")
        self.assertTrue(self.reason.endswith("--for conversation"), self.reason)

        before = self.config_file.read_text()
        for flags in (["--rule", "*"], [self.last_id()], [self.last_id(), "--for", "7d"]):
            self.assertIn("allows no lasting trust", self.expect(2, "trust", *flags))
        self.assertEqual(self.config_file.read_text(), before)
        self.assertIn("sets your entries aside", self.expect(0, "trust", "--list"))
        self.assertIn("trust: 2 set aside (user)", self.expect(1, "doctor"))

        self.expect(0, "trust", self.last_id(), "--for", "conversation")
        self.assertIsNone(self.verdict(FORCE_PUSH))
        self.assertEqual(self.verdict(FORCE_PUSH, session_id="session-2"), "ask")

    @in_private_namespaces
    def test_user_trust_false_lets_a_users_knowledge_only_add(self):
        self.write(self.config_file.parent / "commands/mine.cmd", "program terraform\n  sub destroy\n")
        self.set_policy(CONTROLLED)
        self.assertIsNone(self.verdict("terraform destroy"))
        self.set_policy(CONTROLLED + "user_trust = false\n")
        self.assertEqual(self.verdict("terraform destroy"), "ask")

    @in_private_namespaces
    def test_a_broken_one_fails_closed_and_says_so(self):
        self.configure('mode = "off"\n' + TRUST_ALL)
        self.expect(0, "install")
        breakages = {
            "no TOML": lambda: self.set_policy("never = [{"),
            "a typo": lambda: self.set_policy('mode = "shadow"\nnevre = []\n'),
            "a dead link": lambda: (POLICY.unlink(), POLICY.symlink_to("gone.toml")),
            "a folder": lambda: (POLICY.unlink(), POLICY.mkdir()),
        }
        for name, breakage in breakages.items():
            with self.subTest(name):
                breakage()
                self.assertIsNone(self.verdict("git status", session_id=name.replace(" ", "-")))
                self.assertIn(str(POLICY), self.notice)
                self.assertEqual(self.verdict("make test"), "ask")
                self.assertEqual(self.verdict(FORCE_PUSH, "--mode", "off"), "deny")
                self.assertIn("policy is broken", self.reason)
                self.assertEqual(self.log_records()[-1]["failure"], "bad_machine_config")
        self.assertIn("have its administrator correct it", self.expect(1, "doctor"))
        POLICY.rmdir()
        self.set_policy(CONTROLLED + 'spec = "absent.json"\n')
        self.assertEqual(self.verdict("make test"), "ask")

    @in_private_namespaces
    def test_measuring_may_try_another_spec_but_no_other_judge(self):
        self.set_policy('spec = "action-risk-gate"\njudge = "local"\n' + NEVER)
        self.write("calls.csv", "command\nls\n")
        run = self.json_of("replay", "calls.csv", "--spec", "command-guard", "--judge", "model")["run"]
        self.assertEqual((run["spec"], run["judge"]), ("command_guard", "local"))
        self.assertIn("policy fixes judge", self.expect(2, "diff", "calls.csv", "--against-judge", "model"))
        self.assertIn("any user can choose those", self.expect(1, "doctor"))
