"""What a path is, wherever the conversation began, and every way to remove a policy. No command here is run."""

from harness import GateTest, sampled

POLICY = 'always_ask = [{ path = "billing/**" }, { command = "make invoice" }]\n'
GATE = "changes_gate"


class PlacesTest(GateTest):
    def ask_from(self, folder, call, tool="Bash"):
        if str(folder).startswith(str(self.home)):
            folder.mkdir(parents=True, exist_ok=True)
        payload = self.payload(call, tool, cwd=str(folder))
        output = self.hook(payload, "--mode", "controlled", env={"CLAUDE_PROJECT_DIR": str(folder)}, cwd=folder)
        return output.get("hookSpecificOutput", {}).get("permissionDecisionReason", "")

    def edit_from(self, folder, path, content="DROP TABLE users;\n"):
        return self.ask_from(folder, {"file_path": str(path), "content": content}, "Write")

    def commit(self, message="work"):
        self.git("add", "-A")
        self.git("commit", "-q", "-m", message)


class StartingFolderTest(PlacesTest):
    def assert_asks_from_every_folder_above(self, path):
        self.write(path, "x\n")
        for folder in [folder for folder in path.parents if folder.is_relative_to(self.home)]:
            with self.subTest(path=str(path), start=str(folder)):
                self.assertTrue(self.edit_from(folder, path))
                self.assertTrue(self.ask_from(folder, f"echo 'DROP TABLE users;' > {path.relative_to(folder)}"))

    def test_the_users_settings(self):
        names = """.claude/settings.json .config/riskgate/config.toml .config/riskgate/commands/a.cmd .ssh/config
            .local/state/riskgate/reviews.jsonl .local/bin/riskgate .codex/config.toml .kube/config .docker/config.json
            .gemini/settings.json .config/fish/config.fish .ssh/work"""
        for name in sampled(names.split()):
            self.assert_asks_from_every_folder_above(self.home / name)
            (self.home / name).unlink()

    def test_a_projects_files_with_and_without_a_repository(self):
        names = """.github/workflows/ci.yml .riskgate/config.toml .claude/settings.local.json .husky/pre-push
            db/migrations/002.sql k8s/prod/web.yaml .circleci/config.yml scripts/deploy.js .cursor/hooks.json"""
        for name in sampled(names.split()):
            self.assert_asks_from_every_folder_above(self.project / name)
        self.git("init", "-q")
        for name in sampled([*names.split(), ".git/hooks/pre-commit", "infra/stack.ts", "secrets/db", "deploy/go.sh"]):
            self.assert_asks_from_every_folder_above(self.project / name)

    def test_a_settings_folder_that_is_a_repository(self):
        self.write(self.home / ".claude/CLAUDE.md", "x\n")
        self.git("init", "-q", cwd=self.home / ".claude")
        self.assert_asks_from_every_folder_above(self.home / ".claude/settings.json")
        self.assertFalse(self.edit_from(self.home / ".claude", self.home / ".claude/CLAUDE.md"))

    def test_secrets_are_not_shown(self):
        key = self.write(self.home / ".ssh/work", "x\n")
        (self.home / "keys").symlink_to(key.parent)
        for folder in (key.parent, self.home / "keys"):
            self.assertIn("secrets", self.ask_from(folder, "cat work"))
            self.assertIn("secrets", self.ask_from(folder, {"file_path": str(folder / "work")}, "Read"))

    def test_to_start_in_a_folder_of_settings_is_not_to_own_it(self):
        self.write(self.home / ".ssh/config", "x\n")
        self.assertIn("outside the project", self.ask_from(self.home / ".ssh", "rm config"))
        self.assertIn("system file", self.edit_from("/etc", "/etc/hosts"))
        self.assertIn("system path", self.ask_from("/usr/bin", "chmod 777 env"))

    def test_a_project_may_be_called_anything(self):
        for name in ("k8s", "ansible", "migrations", ".dotfiles", "build"):
            repository = self.write(self.home / "code" / name / "src/a.yml", "x\n").parents[1]
            self.git("init", "-q", cwd=repository)
            for folder in (repository, repository / "src", self.project):
                self.assertFalse(self.edit_from(folder, repository / "src/a.yml"), (name, folder))

    def test_all_of_the_repository_is_the_project(self):
        self.git("init", "-q")
        for name in ("a.c", "web/b.c", "build/c.o"):
            self.write(name, "x\n")
        self.commit()
        self.assertFalse(self.ask_from(self.project / "web", "rm ../a.c"))
        self.assertIn("discards", self.ask_from(self.project / "build", "git reset --hard HEAD~1"))

    def test_settings_that_are_kept_elsewhere(self):
        for link, kept in ((".claude/settings.json", "claude.json"), (".config/riskgate/config.toml", "guard.toml")):
            (self.home / link).parent.mkdir(parents=True)
            (self.home / link).symlink_to(self.write(kept, ""))
            self.assertIn(GATE, self.edit_from(self.project, self.project / kept))
        self.env["CLAUDE_CONFIG_DIR"] = str(self.home / "agent")
        for folder in (self.project, self.home / "agent"):
            self.assertIn(GATE, self.edit_from(folder, self.home / "agent/settings.json"))

    def test_the_policy_is_found(self):
        self.git("init", "-q")
        self.write(".riskgate/config.toml", POLICY)
        self.write(".riskgate/commands/ship.cmd", "program shipit\n  rule go: deploys\n    yes shipit => deploys\n")
        self.write("web/.riskgate/config.toml", 'always_ask = [{ path = "pay.ts" }]\n')
        (self.home / "link").symlink_to(self.project / "web")
        for folder in (self.project, self.project / "billing", self.project / "web", self.home / "link", self.home):
            with self.subTest(start=str(folder)):
                self.assertIn("always_ask", self.edit_from(folder, self.project / "billing/tax.ts"))
                self.assertIn("always_ask", self.edit_from(folder, self.project / "web/pay.ts"))
                self.assertFalse(self.edit_from(folder, self.project / "web/billing/tax.ts"))
                if folder != self.home:
                    self.assertIn("always_ask", self.ask_from(folder, "make invoice"))
                    self.assertIn("live environment", self.ask_from(folder, "shipit"))

    def test_the_users_own_relative_entries_hold_in_a_subfolder(self):
        self.git("init", "-q")
        self.configure(POLICY)
        self.assertIn("always_ask", self.edit_from(self.project / "billing", self.project / "billing/tax.ts"))


class RemovingThePolicyTest(PlacesTest):
    def setUp(self):
        super().setUp()
        # Trust never covers a change to the gate, so with this nothing else asks.
        self.configure('[[trust]]\nrule = "*"\n')
        self.git("init", "-q", "-b", "main")
        self.write("src/a.c", "x\n")
        self.commit("before the policy")
        self.git("branch", "old")
        self.write(".riskgate/config.toml", POLICY)
        self.write(".claude/settings.json", "{}\n")
        self.commit("the policy")
        self.write("src/a.c", "y\n")
        self.commit("after the policy")

    def assert_guarded(self, commands, tool="Bash"):
        for command in sampled(commands.strip().splitlines()):
            with self.subTest(command.strip()):
                self.assertIn(GATE, self.ask(command.strip(), tool=tool) or "(quiet)")

    def assert_quiet(self, commands):
        for command in sampled(commands.strip().splitlines()):
            with self.subTest(command.strip()):
                self.assertIsNone(self.ask(command.strip()))
        self.assertEqual([record["failures"] for record in self.log_records() if record.get("failures")], [])

    def test_by_name_with_git(self):
        self.assert_guarded("""
            git rm .riskgate/config.toml
            git rm -rf --cached .riskgate
            git rm -r .
            git rm '*.toml'
            git rm -r .claude
            git -C .riskgate rm config.toml
            cd src && git rm -r :/.riskgate
            cd src && git rm -r ':(top).riskgate'
            git mv .riskgate .riskgate.off
            git mv .claude claude
            git mv -f src/a.c .riskgate/config.toml
            git checkout old -- .riskgate
            git restore --source=HEAD~2 .riskgate/config.toml
            git stash push -- .riskgate
            git show old:src/a.c > .riskgate/config.toml
            printf '%s\\n' '--- a/.riskgate/config.toml' '+++ /dev/null' | git apply""")

    def test_through_history(self):
        self.git("switch", "-q", "-c", "without")
        self.git("rm", "-q", "-r", ".riskgate")
        self.commit("no policy")
        self.git("switch", "-q", "main")
        self.git("update-ref", "refs/remotes/origin/theirs", "old")
        self.assert_guarded("""
            git revert HEAD~1
            git revert --no-edit old..HEAD
            git checkout old
            git switch -
            git switch theirs
            git switch -c new old
            git switch --orphan empty
            git reset --hard HEAD~2
            git reset --keep old
            git restore -s old .
            git cherry-pick without
            git merge without
            git rebase without
            git sparse-checkout set src""")

    def test_uncommitted(self):
        self.write(".riskgate/config.toml", POLICY.replace("billing", "tax"))
        self.assert_guarded("""
            git stash
            git checkout .
            git restore .riskgate
            git reset --hard""")
        self.git("checkout", ".")
        self.write(".riskgate/commands/a.cmd", "program shipit\n")
        self.assert_quiet("git stash")
        self.assert_guarded("""
            git stash -u
            git clean -fd""")

    def test_without_git(self):
        self.assert_guarded("""
            rm -rf .riskgate
            rm -rf .r*
            rm -r .claude
            rm .claude/*.json
            mv .riskgate /var/keep
            mv .claude .claude.off
            mv .[a-z]* src
            : > .riskgate/config.toml
            truncate -s 0 .r*/*
            sed -i /always/d .riskgate/config.toml
            ln -sf /dev/null .riskgate/config.toml
            cp -r ../other/.claude .
            cp -r ../other/. .claude
            gzip .riskgate/config.toml
            rsync -a --remove-source-files .riskgate/ /tmp/kept/
            chmod 000 .claude
            chmod 000 .riskgate
            find .riskgate -type f -delete
            find . -name config.toml -delete
            find . -name config.toml -exec truncate -s 0 {} +
            rsync -a --delete src/ .riskgate/
            tar -xf loose.tar -C .riskgate
            unzip -o loose.zip -d .riskgate
            python3 -c 'import shutil; shutil.rmtree(".riskgate")'
            node -e 'require("fs").renameSync(".riskgate", "x")'""")
        self.assert_guarded("Remove-Item -Recurse .riskgate\nRename-Item .claude old", tool="PowerShell")

    def test_ordinary_work_beside_a_policy_is_quiet(self):
        self.git("branch", "feature", "HEAD~1")
        self.write("src/a.c", "z\n")
        self.write(".claude/settings.json", '{"model": "x"}\n')
        self.assert_quiet("""
            git rm src/a.c
            git rm -r --cached .
            git rm --cached .claude/settings.local.json
            git rm -n .riskgate/config.toml
            git mv src/a.c .
            git add .riskgate && git commit -m policy
            git checkout -- .riskgate
            git stash -u
            git stash pop
            git switch feature
            git switch absent
            git checkout -b new
            git merge old
            git merge --abort
            git rebase old
            git revert HEAD
            git reset --soft old
            git sparse-checkout set src .riskgate
            cat .riskgate/config.toml
            cp -r .riskgate /tmp/copy
            cp src/a.c .claude
            mv [a-z]* src
            chmod -R u+w .
            cp -r ../other/. .
            sed -i s/a/b/ */*.json
            rm -rf .claude/worktrees/x""")
