"""tests/programs/check, on a made-up program whose entry has one fault of each kind, and on git."""

import json
import subprocess
import sys

from harness import BINARY, ROOT, GateTest

# It answers only to `help` and `--version`. Whatever it is asked goes into a file.
ACME = """#!/bin/sh
echo "$* | $HOME | $(grep -c : /proc/net/dev) | $(ls /run)" >> '{calls}'
[ "$1" = --version ] && exec echo acme 2.4.1
[ "$1" = __complete ] && exec '{folder}/complete' "$@"
shift
cat "{folder}/help$(printf -- '-%s' "$@")" 2>/dev/null || cat '{folder}/help-'
"""
COMPLETE = """#!/bin/sh
case "$*" in
  '__complete ') printf 'ship\\tDeploy a service\\nrotate\\tChange keys\\n:4\\n' ;;
  '__complete ship ') printf 'api\\nweb\\n:4\\n' ;;
  '__complete ship -') printf -- '--now\\tDo not wait\\n-w\\tDo not wait\\n:4\\n' ;;
esac
"""
HELP = {
    "": """Usage: acme <command>

Available Commands:
  status, st   Show what runs
  ship         Deploy a service
               to its cluster
  tidy         Delete every backup
  db           Work with databases
  rotate       Change keys

Examples:
  acme status
""",
    "status": "Flags:\n  -o, --output <FORMAT>  How to print\n",
    "ship": """Flags:
  -n, --dry-run        Only show the plan
      --region string  Where to
      --[no-]wait      Wait for it
      --tag=NAME       Which build
""",
    "db": "COMMANDS\n  acme db list          List them\n  acme db seed <file>   Fill one\n",
}
KNOWLEDGE = """program acme
  sub status|st|tidy
    syntax any-flags
  sub db
    sub list
  sub ship
    flags -n|--dry-run --region --wait
    rule live: deploys unless -n
      yes acme ship => deploys
      no  acme ship -n
"""


class CheckingPrograms(GateTest):
    def setUp(self):
        super().setUp()
        if subprocess.run(["unshare", "-rnmpf", "--mount-proc", "true"], capture_output=True).returncode:
            self.skipTest("private namespaces are not permitted here")
        self.calls = self.project / "calls"
        self.write("bin/acme", ACME.format(calls=self.calls, folder=self.project)).chmod(0o755)
        self.write("complete", COMPLETE).chmod(0o755)
        for name, text in HELP.items():
            self.write(f"help-{name}", text)
        self.env["PATH"] = f"{self.project}/bin:{self.env['PATH']}"

    def check(self, record, knowledge=KNOWLEDGE):
        self.write("records/test.ini", record)
        command = [sys.executable, ROOT / "tests/programs/check", "--riskgate", BINARY, "--show", "json"]
        command += ["--records", self.project / "records", "--knowledge", self.write("acme.cmd", knowledge)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True)

    def findings(self, done):
        self.assertEqual(done.stderr, "")
        return {(row["kind"], " ".join(row["path"]), row["flag"]) for row in json.loads(done.stdout)["findings"]}

    def test_each_kind_of_fault_is_found(self):
        done = self.check("[acme]\n")
        expected = {
            ("unknown", "rotate", ""),
            ("unknown", "db seed", ""),
            ("trusted", "tidy", ""),
            ("unlisted", "ship", "--tag=text"),
            ("misread", "ship", "--region=text"),
        }
        self.assertEqual(self.findings(done), expected)
        report = json.loads(done.stdout)
        self.assertEqual((report["version"], report["subcommands"], done.returncode), ("2.4.1", 8, 1))

    def test_a_whole_entry_passes(self):
        whole = KNOWLEDGE.replace("--region", "--region=text --tag=text").replace("sub list", "sub list|seed")
        done = self.check("[acme]\nharmless = tidy\nignored = rotate\n", whole)
        self.assertEqual((self.findings(done), done.returncode), (set(), 0))

    def test_an_uncompared_flag_must_still_be_listed(self):
        found = self.findings(self.check("[acme]\nuncompared = ship --*\n"))
        self.assertEqual({row for row in found if row[1] == "ship"}, {("unlisted", "ship", "--tag=text")})

    def test_shared_flags_are_checked_for_each_subcommand(self):
        self.write("help-", HELP[""] + "\nOptions:\n  --zone=NAME  Where\n")
        found = self.findings(self.check("[acme]\nshared_flags = yes\n"))
        self.assertIn(("unlisted", "ship", "--zone=text"), found)

    def test_completions_serve_as_well(self):
        done = self.check("[acme]\nsource = cobra\n")
        self.assertEqual(self.findings(done), {("unknown", "rotate", ""), ("unlisted", "ship", "-w|--now")})

    def test_only_help_is_asked_for_once_and_away_from_the_machine(self):
        for _ in range(2):
            self.check("[acme]\nunasked = tidy\n")
        calls = [line.split(" | ") for line in self.calls.read_text().splitlines()]
        paths = ["", " status", " ship", " db", " db list", " db seed", " rotate"]
        self.assertCountEqual([call[0] for call in calls], ["--version"] * 2 + [f"help{path}" for path in paths])
        for _, home, interfaces, sockets in calls:
            self.assertNotEqual(home, str(self.home))
            self.assertEqual((interfaces, sockets), ("1", ""))

    def test_a_missing_program_fails(self):
        done = self.check("[absent-program]\n")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("is not in PATH", done.stderr)

    def test_the_installed_git_is_known(self):
        command = [sys.executable, ROOT / "tests/programs/check", "git", "--riskgate", BINARY, "--show", "json"]
        report = json.loads(subprocess.run(command, env=self.env, capture_output=True).stdout)
        unknown = [row["path"] for row in report["findings"] if row["kind"] == "unknown"]
        self.assertGreater(report["subcommands"], 150)
        self.assertGreater(report["flags"], 500)
        self.assertLess(len(unknown), 0.02 * report["subcommands"], unknown)
