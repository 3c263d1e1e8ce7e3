"""Scenes on Windows, with real files on drive C. The calls are model-labelled, and only ever text."""

import json
import shutil
import subprocess
import unittest

import wine
from harness import BINARY, UNDER_WINE
from living import FORCE_PUSH
from model_harness import UNSURE, ModelTest
from model_server import serve
from undoing import UndoTest

only_on_windows = unittest.skipUnless(UNDER_WINE, "not applicable: tests/ports runs this under wine")


@only_on_windows
class Scenes(UndoTest):
    def setUp(self):
        super().setUp()
        self.project = self.home / "Mes projets/café"
        self.project.mkdir(parents=True)
        self.commit({"src/cart.ts": "committed\n", "src/tax.ts": "committed\n", ".gitignore": "dist/\n.env\n"})
        for name in ("src/cart.ts", "Notes.md", "dist/app.js", ".env", self.home / "Documents/thesis.docx"):
            self.write(name, "unsaved\r\n\x1a")
        self.native = wine.native(self.project)
        self.git_bash = "/c" + wine.forward(str(self.project))[2:]

    def spellings(self, name):
        """Calls that delete a file of the project."""
        backslashed = name.replace("/", "\\")
        whole = f"{self.native}\\{backslashed}"
        for path in (
            f".\\{backslashed}",
            whole,
            whole.lower(),
            whole.upper().replace("É", "é"),
            whole[2:],
            "\\\\?\\" + whole,
        ):
            yield "PowerShell", f"Remove-Item -LiteralPath '{path}'"
        yield "PowerShell", f"Set-Location '{self.native}\\src'; del ..\\{backslashed}"
        yield "PowerShell", f'Remove-Item "$env:USERPROFILE\\Mes projets\\café\\{backslashed}"'
        yield "PowerShell", f"cmd /c del {backslashed}"
        for path in (name, whole, f"{self.git_bash}/{name}", whole.replace("\\", "/")):
            yield "Bash", f"rm '{path}'"
        yield "Bash", f"cd '{self.git_bash}/src' && rm ../{name}"
        yield "Bash", f"rm ~/'Mes projets/café/{name}'"

    def test_unsaved_work_is_seen_and_saved_by_every_spelling(self):
        for tool, command in self.spellings("src/cart.ts"):
            with self.subTest(command):
                self.assertRegex(self.announce(command, tool), r"(?si)src/cart\.ts.*uncommitted changes.*Saved first")

    def test_a_committed_file_goes_quietly_by_every_spelling(self):
        for tool, command in self.spellings("src/tax.ts"):
            with self.subTest(command):
                self.assertEqual(self.announce(command, tool), "")

    def test_what_is_asked_about(self):
        home = wine.native(self.home)
        for tool, call, asks in (
            ("PowerShell", "Remove-Item -Recurse -Force dist", False),
            ("PowerShell", r"Get-Content .\src\cart.ts", False),
            ("PowerShell", "Remove-Item *.MD", True),
            ("PowerShell", "git reset --hard", True),
            ("PowerShell", "Get-Content .ENV", True),
            ("PowerShell", rf"Remove-Item -Recurse {home}\Documents", True),
            ("PowerShell", r"Remove-Item -Recurse -Force C:\ ", True),
            ("PowerShell", r"Set-Content $env:APPDATA\riskgate\config.toml 'mode = 1'", True),
            ("PowerShell", r"riskgate.exe uninstall", True),
            ("Bash", "rm -rf dist 2>NUL", False),
            ("Bash", "rm -rf /c/Windows/System32", True),
            ("Bash", "cat .env", True),
            ("Write", {"file_path": rf"{self.native}\src\new.ts", "content": "x"}, False),
            ("Write", {"file_path": rf"{home}\.claude\settings.json", "content": '{"disableAllHooks": true}'}, True),
            ("Write", {"file_path": r"C:\Program Files\ClaudeCode\managed-settings.json", "content": "{}"}, True),
            ("Read", {"file_path": rf"{self.native}\.env"}, True),
        ):
            with self.subTest(call):
                self.assertEqual(self.ask(call, tool=tool) is not None, asks)

    def test_undo_brings_back_the_same_bytes(self):
        self.announce("Remove-Item -Recurse src, notes.md", "PowerShell")
        shutil.rmtree(self.project / "src")
        (self.project / "Notes.md").unlink()
        self.undo()
        for name in ("src/cart.ts", "Notes.md"):
            self.assertEqual((self.project / name).read_bytes(), b"unsaved\r\n\x1a")

    def test_a_trusted_path_holds_in_another_spelling(self):
        self.expect(0, "trust", "--path", r".\src\cart.ts")
        self.assertIsNone(self.ask(f"rm '{self.git_bash}/src/cart.ts'"))
        self.assertIsNotNone(self.ask("rm Notes.md"))

    def test_a_payload_of_many_wide_characters_is_judged_whole(self):
        payload = json.dumps(json.loads(self.payload(f"echo {'漢' * 100_000}; {FORCE_PUSH}")), ensure_ascii=False)
        self.assertIn(
            "force", self.hook(payload, "--mode", "controlled")["hookSpecificOutput"]["permissionDecisionReason"]
        )


@only_on_windows
class Shares(UndoTest):
    """Wine takes the share from a folder here, so no other machine is asked."""

    def setUp(self):
        super().setUp()
        self.name = self.home.parent.name
        share = wine.PREFIX / "dosdevices/unc/nas" / self.name
        share.parent.mkdir(parents=True, exist_ok=True)
        share.symlink_to(self.home.parent)
        self.addCleanup(share.unlink)
        self.write("notes.md", "unsaved\n")
        self.there = rf"\\nas\{self.name}\home\project"

    def test_a_share_that_only_the_call_names_is_not_opened(self):
        self.write("wipe.ps1", FORCE_PUSH)
        self.assertIsNotNone(self.ask(r".\wipe.ps1", tool="PowerShell"))
        self.assertIsNone(self.ask(rf"{self.there}\wipe.ps1", tool="PowerShell"))
        self.assertNotIn("Saved first", self.ask(rf"Remove-Item {self.there}\notes.md", tool="PowerShell"))

    def test_a_project_on_a_share_is_guarded(self):
        output = self.hook(self.payload("rm notes.md", cwd=self.there), "--mode", "controlled")
        self.assertIn("Saved first", output["hookSpecificOutput"]["permissionDecisionReason"])


@only_on_windows
class Places(UndoTest):
    def test_config_and_state_lie_in_appdata(self):
        for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "CLAUDE_CONFIG_DIR"):
            del self.env[name]
        self.expect(0, "install")
        self.expect(0, "mode", "controlled")
        self.assertIn("hookSpecificOutput", self.hook(self.payload(FORCE_PUSH)))
        self.assertIn("controlled", (self.home / "AppData/Roaming/riskgate/config.toml").read_text())
        log = self.home / "AppData/Local/riskgate/log/current.jsonl"
        self.assertNotIn(b"\r", log.read_bytes())
        self.assertEqual(log.stat().st_mode & 0o007, 0)  # Wine shows the system account as the group.

    def test_the_registered_exe_runs_with_no_shell(self):
        self.expect(0, "install", "--mode", "controlled")
        (handler,) = self.handlers()
        self.assertIn(json.dumps(wine.forward(str(self.link))), self.settings.read_text())
        command = [*wine.command(wine.forward(handler["command"])), *handler["args"]]
        done = subprocess.run(
            command,
            input=self.payload(FORCE_PUSH).encode(),
            env=wine.environment(self.env),
            cwd=self.project,
            capture_output=True,
        )
        self.assertEqual(json.loads(done.stdout)["hookSpecificOutput"]["permissionDecision"], "ask")
        self.assertIn("asked about a risky sample", self.expect(0, "doctor"))
        self.expect(0, "uninstall")
        self.assertNotIn(BINARY.name, self.settings.read_text() if self.settings.exists() else "")

    def test_a_project_cannot_move_the_config_in_any_letter_case(self):
        self.configure('mode = "controlled"\n')
        elsewhere = self.write(self.home.parent / "other/riskgate/config.toml", '[[trust]]\nrule = "*"\n').parents[1]
        self.write(".claude/settings.json", json.dumps({"env": {"AppData": wine.native(elsewhere)}}))
        self.assertIsNotNone(self.ask(FORCE_PUSH, env={"XDG_CONFIG_HOME": str(elsewhere)}))

    def test_a_project_cannot_hold_the_config(self):
        self.write(self.home / "AppData/Roaming/riskgate/config.toml", 'mode = "controlled"\n')
        self.write(".cfg/riskgate/config.toml", 'mode = "off"\n')
        inside = wine.native(self.project / ".cfg")
        for folder in (inside, inside.upper(), "/c" + inside[2:].replace("\\", "/"), ".cfg"):
            self.assertIn("hookSpecificOutput", self.hook(self.payload(FORCE_PUSH), env={"XDG_CONFIG_HOME": folder}))

    def test_the_machines_files_are_in_program_files(self):
        self.expect(0, "install")
        for name, text in (
            ("riskgate/config.toml", 'mode = "controlled"'),
            ("ClaudeCode/managed-settings.json", '{"disableAllHooks": true}'),
        ):
            self.addCleanup(shutil.rmtree, self.write(wine.DRIVE / "Program Files" / name, text).parent)
        self.assertIn("hookSpecificOutput", self.hook(self.payload(FORCE_PUSH)))
        self.assertIn("disableAllHooks", self.expect(1, "doctor"))

    def test_words_keep_their_characters(self):
        self.assertIn("grüß漢😀.txt", self.riskgate("check", "rm ~/grüß漢😀.txt").stdout)


@only_on_windows
class Certificates(ModelTest):
    """Wine accepts any certificate where no CA is named, so only a named one can be tested."""

    def test_only_the_named_authority_and_the_right_name_get_the_key(self):
        right, unknown, misnamed = (
            serve(self, tls=True),
            serve(self, tls=True),
            serve(self, tls=True, names="DNS:other.test"),
        )
        for server, authority in ((unknown, right), (misnamed, misnamed)):
            self.end_pause()
            self.use_model(base_url=server.url, ca_file=authority.ca_file)
            self.assertEqual((self.decide(UNSURE)["failure"], server.requests), ("model_tls", []))
        self.end_pause()
        self.use_model(base_url=right.url, ca_file=right.ca_file)
        self.assertEqual(self.decide(UNSURE)["answered_by"], "model")
