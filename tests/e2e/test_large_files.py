"""Scripts, dumps and task files that are large, or not in UTF-8. The commands are judged, never run."""

import json

from harness import GateTest, sampled

LIMIT = 256 << 10
ROWS = "INSERT INTO orders VALUES (1, 'Zoë 😀');\n" * 10_000
PADDING = "# This line only makes the file long.\n" * 8000
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be")


class FileTest(GateTest):
    def verdict(self, command, tool="Bash"):
        return self.ask(command, tool=tool) or "(quiet)"

    def gaps(self):
        return [gap["detail"] for gap in self.log_records()[-1]["gaps"]]


class Encodings(FileTest):
    def test_each_is_read(self):
        for encoding in ENCODINGS:
            with self.subTest(encoding):
                self.write("dump.sql", "DROP TABLE größe😀;\r\nGO\r\n".encode(encoding))
                self.assertIn("drops größe😀", self.verdict("sqlcmd -i dump.sql"))
                self.write("tidy.ps1", "git push --force origin main\r\n".encode(encoding))
                self.assertIn("force-pushes", self.verdict("./tidy.ps1", "PowerShell"))

    def test_damaged_text_is_read_as_far_as_it_goes(self):
        self.write("dump.sql", "DROP TABLE orders; -- ".encode("utf-16") + b"\x00\xd8\x20\x00\x00\xd8\x41")
        self.assertIn("drops orders", self.verdict("psql -f dump.sql"))


class LargeFiles(FileTest):
    def test_the_start_of_a_dump_is_read(self):
        commands = ("psql -f dump.sql", "mysql app < dump.sql", "cat dump.sql | psql", "sqlite3 a.db '.read dump.sql'")
        for dump in ("DROP TABLE orders;\n" + ROWS, "-- One line\nDROP TABLE orders; " + ROWS.replace("\n", " ")):
            for encoding in ("utf-8", "utf-16"):
                self.write("dump.sql", dump.encode(encoding))
                for command in commands:
                    self.assertIn("drops orders", self.verdict(command), (command, encoding))

    def test_the_rest_of_a_dump_is_a_gap_that_may_write(self):
        self.write("dump.sql", "SELECT 1;\n" * 30_000)
        self.assertEqual(self.verdict("psql -f dump.sql"), "(quiet)")
        self.assertEqual([gap.startswith("the rest of") for gap in self.gaps()], [True])
        self.assertNotEqual(self.verdict("psql -h db.prod.example.com -f dump.sql"), "(quiet)")

    def test_half_a_statement_is_not_judged(self):
        for name, command, line, before, after in (
            ("a.sql", "psql -f a.sql", "SELECT 1;\n", "DELETE FROM orders\n", "WHERE id = 1;\n"),
            ("a.sh", "sh a.sh", "echo 12345\n", "rm -rf /", "tmp/scratch\n"),
        ):
            start = line * (LIMIT // len(line) - 5)
            self.write(name, start.ljust(LIMIT - len(before)) + before + after)
            self.assertEqual(self.verdict(command), "(quiet)", name)

    def test_the_start_of_any_script_is_read(self):
        push = "git push --force origin main"
        for name, start, command in (
            ("a.sh", push, "bash a.sh"),
            ("a.py", f"import os\nos.system('{push}')", "python3 a.py"),
            ("a.ps1", push, "pwsh -File a.ps1"),
            ("Makefile", f"all:\n\t{push}", "make"),
            ("justfile", f"all:\n  {push}", "just"),
        ):
            self.write(name, f"{start}\n{PADDING}")
            self.assertIn("force-pushes", self.verdict(command), name)
        self.write("package.json", json.dumps({"contributes": PADDING, "scripts": {"test": push}}))
        self.assertIn("force-pushes", self.verdict("npm test"))

    def test_the_name_speaks_for_the_rest(self):
        self.write("deploy.sh", PADDING)
        self.assertIn("deploys", self.verdict("sh deploy.sh"))
        self.write("Makefile", f"test other:\n\ttrue\n{PADDING}")
        self.write("build", b"\x7fELF\x02\x01\x01\0" + b"rm -rf src\n" * 30_000)
        for command, is_routine in (("make test", True), ("make other", False), ("./build", True)):
            self.assertEqual(self.verdict(command), "(quiet)", command)
            [gap] = self.log_records()[-1]["gaps"]
            self.assertEqual(bool({"in_routine", "by_name"} & set(gap.get("facts", []))), is_routine, command)


class ManyTasks(FileTest):
    """Each reading and parsing of a file counts toward the limit on work, so one for each task would reach it."""

    NAMES = tuple(f"task-{number}" for number in sampled(range(5000)))

    def assert_reaches_the_last(self, command):
        self.assertIn("force-pushes", self.verdict(command), command[:20])
        self.assertNotIn("limit", self.log_records()[-1]["reason"])

    def test_package_scripts(self):
        scripts = {f"t:{name}": "true" for name in self.NAMES} | {"t:last": "git push -f origin main"}
        self.write("package.json", json.dumps({"workspaces": ["."], "scripts": scripts}))
        for command in ("run-s 't:*'", "concurrently 'npm:t:*'", "turbo run " + " ".join(scripts)):
            self.assert_reaches_the_last(command)
        self.assert_reaches_the_last("run-p " + " ".join(scripts))
        self.assert_reaches_the_last(" && ".join(f"npm run {name}" for name in scripts))

    def test_make_that_calls_itself(self):
        rules = "".join(f"{name}:\n\ttrue\n" for name in self.NAMES)
        calls = "".join(f"\t$(MAKE) {name}\n" for name in self.NAMES)
        self.write("Makefile", f"all:\n{calls}\tgit push -f origin main\n{rules}")
        self.assert_reaches_the_last("make")

    def test_just_that_calls_itself(self):
        recipes = "".join(f"{name}:\n  true\n" for name in self.NAMES)
        calls = "".join(f"  just {name}\n" for name in self.NAMES)
        self.write("justfile", f"all:\n{calls}  git push -f origin main\n{recipes}")
        self.assert_reaches_the_last("just")

    def test_a_file_is_read_again_when_it_would_say_something_else(self):
        self.write(
            "Makefile", "-include more.mk\nifdef LIVE\nTO = main\nendif\nTO ?= fix\na:\n\tgit push origin $(TO)\n"
        )
        self.assertEqual(self.verdict("make a; make a"), "(quiet)")
        for second in ("LIVE=1 make a", "make a TO=main", "echo TO=main > more.mk; make a"):
            self.assertIn("pushes main", self.verdict(f"make a; {second}"), second)
        self.write("package.json", '{"scripts": {"a": "true"}}')
        rewritten = json.dumps({"scripts": {"a": "git push -f"}})
        self.assertIn("force-pushes", self.verdict(f"npm run a; echo '{rewritten}' > package.json; npm run a"))
