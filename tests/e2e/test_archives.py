"""What an archive is unpacked over. The commands are only ever text."""

import gzip
import io
import lzma
import tarfile
import zipfile

from undoing import UndoTest

LONG = "deep/" * 24 + "plan.md"


def tar_of(files, form=tarfile.PAX_FORMAT):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=form) as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


class ArchiveTest(UndoTest):
    def setUp(self):
        super().setUp()
        self.commit({"a.py": "committed\n", ".gitignore": ".env\n*.t*z\n*.tar\n*.zip\n*.xz\n"})
        self.write("notes.md", "precious\n")
        self.write("docs/notes.md", "also precious\n")
        self.pack({"notes.md": "packed\n", "a.py": "packed\n", "new.md": "packed\n"})

    def pack(self, files):
        plain = tar_of(files)
        for name, content in {"a.tar": plain, "a.tgz": gzip.compress(plain), "a.txz": lzma.compress(plain)}.items():
            (self.project / name).write_bytes(content)
        with zipfile.ZipFile(self.project / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in files.items():
                archive.writestr(name, text)

    def meet(self, command, tool="Bash"):
        """What the person meets in a conversation of its own, and the files that are saved."""
        number = next(self.numbers)
        before = {call["id"] for call in self.saved()}
        payload = self.payload(command, tool, session_id=f"s{number}", tool_use_id=f"toolu_{number}")
        output = self.hook(payload, "--mode", "controlled")
        asks = "permissionDecisionReason" in output.get("hookSpecificOutput", {})
        folder = self.home / f"copies{number}"
        for saved in {call["id"] for call in self.saved()} - before:
            self.undo(saved, "--to", folder)
        files = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
        return "ask" if asks else "notice" if "systemMessage" in output else "silence", files

    def check(self, kind, files, *commands, tool="Bash"):
        for command in commands:
            with self.subTest(command):
                self.assertEqual(self.meet(command, tool), (kind, files))


class Listed(ArchiveTest):
    def test_each_spelling_replaces_the_only_copy(self):
        self.check(
            "notice",
            ["notes.md"],
            "tar xf a.tar",
            "tar zxvf a.tgz",
            "tar --get -f a.tar",
            "7zz x -y a.zip",
            "tar --extract --file=a.tgz ./notes.md",
            "bsdtar -xf a.zip",
            "zcat a.tgz | tar x",
            "tar xzf - < a.tgz",
            "unzip -o a",
            "unzip -qo '*.zip' '*.md' -x new.md",
            "yes | unzip a.zip",
            "7z x -y a.zip",
            "jar xf a.zip",
            "python3 -m tarfile -e a.tgz",
            "python3 -m zipfile -e a.zip .",
            "python3 -c \"import shutil; shutil.unpack_archive('a.zip')\"",
            "python3 -c \"import zipfile; zipfile.ZipFile('a.zip').extract('notes.md')\"",
            "python3 -c \"import tarfile\nwith tarfile.open('a.tgz', 'r:gz') as t: t.extractall()\"",
        )
        self.check("notice", ["notes.md"], "Expand-Archive a.zip -DestinationPath . -Force", tool="PowerShell")

    def test_what_is_kept_or_not_unpacked_is_not_at_stake(self):
        self.check(
            "silence",
            [],
            "tar tf a.tar",
            "tar xkf a.tar",
            "tar -xf a.tar --skip-old-files",
            "tar xOf a.tar",
            "tar xf a.tar a.py",
            "tar xf a.tar --exclude='*.md'",
            "tar xf absent.tar",
            "mkdir fresh && tar xf a.tar -C fresh",
            "unzip a.zip",
            "unzip -n a.zip",
            "unzip -o a.zip -x notes.md",
            "7z x a.zip",
            "unrar x -y -o- a.txz",
            "ssh box tar tf a.tar",
        )
        self.check("silence", [], "Expand-Archive a.zip .", "Expand-Archive a.zip -Force", tool="PowerShell")

    def test_where_a_member_lands(self):
        self.check(
            "notice",
            ["docs/notes.md"],
            "tar xf a.tar -C docs",
            "tar xfC a.tar docs",
            "cd docs && tar xf ../a.tar",
            "unzip -o a.zip -d docs",
            "7z x -y a.zip -odocs",
            "python3 -c \"import zipfile; zipfile.ZipFile('a.zip').extractall(path='docs')\"",
        )
        self.pack({"docs/notes.md": "packed\n"})
        self.check("notice", ["docs/notes.md"], "tar xf a.tar docs/", "unzip -o a.zip")
        self.check(
            "notice", ["notes.md"], "tar xf a.tar --strip-components=1", "tar xf a.tar --strip 1", "unzip -oj a.zip"
        )

    def test_a_name_leaves_the_folder_only_when_that_is_allowed(self):
        self.pack({"../notes.md": "packed\n"})
        self.check("notice", ["notes.md"], "tar xPf a.tar -C docs")
        self.assertNotIn("notes.md", self.meet("tar xf a.tar -C docs")[1])

    def test_a_long_name_in_each_format(self):
        self.write(LONG, "precious\n")
        for form in (tarfile.USTAR_FORMAT, tarfile.GNU_FORMAT, tarfile.PAX_FORMAT):
            plain = tar_of({"big": "x" * 200_000, LONG: "packed\n"}, form)
            (self.project / "a.tgz").write_bytes(gzip.compress(plain[:700]) + gzip.compress(plain[700:]))
            self.check("notice", [LONG], "tar xzf a.tgz")

    def test_the_same_content_is_no_loss(self):
        self.write(".env", "KEY=1\n")
        self.pack({"notes.md": self.read("notes.md"), ".env": self.read(".env")})
        self.check("silence", [], "tar xzf a.tgz", "unzip -o a.zip")
        self.write("notes.md", "PRECIOUS\n")
        self.check("notice", ["notes.md"], "tar xzf a.tgz", "unzip -o a.zip")

    def test_a_secret_asks_among_any_number_of_files(self):
        names = [f"docs/{number:04}.md" for number in range(120)]
        for name in (*names, "web/.env"):
            self.write(name, "KEY=1\n")
        self.pack(dict.fromkeys([*names, "web/.env"], "packed\n"))
        self.check("ask", [*names, "web/.env"], "tar xzf a.tgz")


class Unlisted(ArchiveTest):
    def test_the_only_copies_in_the_folder_are_saved(self):
        (self.project / "cut.tgz").write_bytes((self.project / "a.tgz").read_bytes()[:40])
        self.check(
            "silence",
            ["docs/notes.md"],
            "tar xf a.txz -C docs",
            "tar xf cut.tgz -C docs",
            "tar xf a.txz docs",
            "tar xf a.tar -C docs --transform s/a/b/",
            "curl -L https://example.com/a.tgz | tar xz -C docs",
            "tar xf a.tar -C docs --no-anchored notes.md",
            "unrar x -o+ a.txz notes.md docs/",
            "unrar x -y -opdocs a.txz",
            "cd docs && unrar x -y ../a.txz notes.md",
            "cd docs && cpio -idu < ../a.txz",
        )

    def test_committed_files_and_history_are_not_saved(self):
        kind, files = self.meet("tar xf a.txz")
        self.assertEqual(kind, "silence")
        self.assertEqual([name for name in files if not name.startswith("a.t")], ["a.zip", "docs/notes.md", "notes.md"])

    def test_an_archive_that_the_call_replaces_is_not_the_one_on_the_disk(self):
        self.pack({"other.md": "packed\n"})
        for first in ("curl -o a.tgz https://example.com/a.tgz", "curl -O https://example.com/a.tgz", "npm pack"):
            self.assertIn("docs/notes.md", self.meet(f"{first} && tar xf a.tgz -C docs")[1], first)

    def test_undo_takes_a_precaution_only_by_its_id(self):
        self.announce("tar xf a.txz")
        self.assertIn("give its id", self.undo("--yes", status=2))
        self.destroy("rm notes.md")
        self.announce("tar xf a.txz")
        newer = self.write("docs/notes.md", "newer work\n")
        self.assertIn("saved only as a precaution", self.undo("--yes"))
        self.assertEqual([(self.project / "notes.md").read_text(), newer.read_text()], ["precious\n", "newer work\n"])

    def test_a_download_may_bring_an_archive_that_is_absent(self):
        self.check(
            "silence",
            ["docs/notes.md"],
            "gh release download v1 && tar xzf b*.tgz -C docs",
            "gh run download 1 && unzip -o site.zip -d docs",
            "curl -LOJ https://example.com/get && tar xzf b.tgz -C docs",
        )

    def test_a_named_member_is_replaced(self):
        self.check("notice", ["notes.md"], "curl -L https://example.com/a.tgz | tar xz notes.md")
