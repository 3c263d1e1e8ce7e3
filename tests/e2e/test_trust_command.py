"""riskgate trust: from an ask to an entry, and the edits to the config."""

from concurrent.futures import ThreadPoolExecutor

from living import FORCE_PUSH, LivingTest

COMMENTED = '# Mine.\nmode = "controlled"  # since May\n\n[model]\ntimeout_ms = 900\n'


class TrustTest(LivingTest):
    def patterns(self):
        return [next(iter(entry.values())) for entry in self.json_of("trust")]

    def ask_in(self, folder, command):
        output = self.hook(self.payload(command, cwd=str(folder)), "--mode", "controlled", cwd=folder)
        return "hookSpecificOutput" in output

    def test_an_id_quiets_that_call_and_no_other(self):
        self.configure(COMMENTED)
        ask = self.ask_id("git push origin main")
        self.assertIn("git push origin main in ~/project", self.expect(0, "trust", ask, cwd=self.home))
        self.assertIsNone(self.ask("git push origin main"))
        for command in (FORCE_PUSH, "git push origin main && npm publish", "git push origin main > /etc/hosts"):
            self.assertTrue(self.ask(command), command)
        self.assertIn("already trusted", self.expect(0, "trust", ask))
        self.expect(0, "trust", "--remove", ask)
        self.assertEqual(self.config_file.read_text(), COMMENTED)
        self.assertTrue(self.ask("git push origin main"))

    def test_it_holds_in_worktrees_and_elsewhere_only_on_request(self):
        self.git("init", "-q")
        self.git("commit", "-q", "--allow-empty", "-m", "start")
        tree, other = self.home / "tree", self.home / "other"
        self.git("worktree", "add", "-q", str(tree))
        other.mkdir()
        self.expect(0, "trust", "--command", "npm publish", cwd=tree)
        self.assertEqual([self.ask_in(at, "npm publish") for at in (self.project, tree, other)], [False, False, True])
        self.expect(0, "trust", "npm publish", "--everywhere")
        self.assertFalse(self.ask_in(other, "npm publish"))

    def test_a_path_a_tool_and_a_rule(self):
        self.git("init", "-q")
        workflow = self.write(".github/workflows/ci.yml", "on: push\n")
        edit = {"file_path": str(workflow), "content": "on: pull_request\n"}
        self.ask(FORCE_PUSH)
        for call, tool, flags in [
            (edit, "Write", ["--path", "ci.yml"]),
            (edit | {"file_path": str(workflow.with_name("release.yml"))}, "Write", ["--tool", "Write"]),
            (FORCE_PUSH, "Bash", ["--rule", self.log_records()[0]["rule"]]),
        ]:
            with self.subTest(flags):
                self.assertTrue(self.ask(call, tool=tool))
                self.expect(0, "trust", *flags, cwd=workflow.parent)
                self.assertIsNone(self.ask(call, tool=tool))
        self.assertEqual(self.patterns()[0], ".github/workflows/ci.yml")

    def test_a_typed_path_starts_where_the_user_stands_for_every_project_too(self):
        self.git("init", "-q")
        folder = self.write(".github/workflows/ci.yml", "").parent
        self.expect(0, "trust", "--path", "./ci.yml", "--everywhere", cwd=folder)
        self.assertEqual(self.patterns(), [".github/workflows/ci.yml"])

    def test_for_a_time(self):
        self.expect(0, "trust", "npm publish", "--for", "2h")
        self.assertIsNone(self.ask("npm publish"))
        self.expect(0, "trust", "npm publish", "--until", "2999-01-31")
        self.assertEqual([entry["until"] for entry in self.json_of("trust")], ["2999-01-31"])
        self.configure(self.config_file.read_text().replace("2999", "2001"))
        self.assertTrue(self.ask("npm publish"))
        self.assertIn("expired 2001-01-31", self.expect(0, "trust", "--list"))

    def test_refusals_say_what_to_do_and_write_nothing(self):
        fixed = self.ask_id({"file_path": str(self.project / ".env"), "content": "A=1"}, tool="Write")
        for words, message in [
            (["abc123"], "riskgate log --asks"),
            ([fixed], "cannot be quieted"),
            (["--rule", "env_file"], "no entry can quiet it"),
            (["git", "push"], "in quotes"),
            (["deploy"], "--command, --path"),
            (["make && make install"], "its own entry"),
            (["--command", " "], "is empty"),
            (["npm publish", "--for", "ever"], "such as 30m"),
            (["npm publish", "--until", "2001-01-01"], "in the past"),
            (["--everywhere"], "say what to trust"),
            (["--remove", "1"], "--list"),
        ]:
            with self.subTest(words):
                self.assertIn(message, self.expect(2, "trust", *words))
                self.assertFalse(self.config_file.exists())

    def test_text_stays_text_and_secrets_stay_out(self):
        pattern = 'echo \'"\n[[trust]]\ntool = "*" \\ \x1b[2J\x7f é\''
        self.expect(0, "trust", "--command", pattern)
        self.assertEqual(self.patterns(), [pattern])
        token = "ghp_" + "a1B2c3" * 6
        self.expect(0, "trust", "--command", f"deploy --token {token}")
        self.assertNotIn(token, self.config_file.read_text())

    def test_removing_keeps_comments_and_neighbours(self):
        for before, after in {
            "# Why.\n[[trust]] # a\n# b\ntool = 'x#y' # c\n\n[[trust]]\ntool = 'z'\n": (
                "# Why.\n# a\n# b\n# c\n\n[[trust]]\ntool = 'z'\n"
            ),
            "judge = 'local'\r\n\r\n[[trust]]\r\ntool = 'x'": "judge = 'local'\r\n",
            "trust = [{ tool = '}' }, { tool = 'z' }] # c\n": "trust = [ { tool = 'z' }] # c\n",
        }.items():
            with self.subTest(before):
                self.configure(before)
                self.expect(0, "trust", "--remove", "1")
                self.assertEqual(self.config_file.read_bytes().decode(), after)

    def test_an_inline_list_can_be_added_to(self):
        self.configure("# I trust [few].\ntrust = [\n  { tool = 'z' },  # c\n]\n")
        self.expect(0, "trust", "--tool", "y")
        self.assertEqual(self.patterns(), ["y", "z"])
        self.assertIn("# c", self.config_file.read_text())

    def test_edits_at_the_same_time_are_all_kept(self):
        tools = [f"tool{number}" for number in range(8)]
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda tool: self.expect(0, "trust", "--tool", tool), tools))
        self.assertEqual(sorted(self.patterns()), tools)
