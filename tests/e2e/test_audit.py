"""The audit trail, and the job of a team's lead from end to end."""

import json
import shutil

from conversing import ConversationTest
from living import FORCE_PUSH
from namespaces import in_private_namespaces
from teams import TeamTest

POLICY = """
mode = "controlled"
judge = "local"
user_trust = false
never = [{ command = "terraform destroy *", reason = "Open a ticket in OPS." }]
"""


class AuditTest(TeamTest, ConversationTest):
    def become(self, name):
        """From now on, the test acts as another user, with a home folder, project and conversation of their own."""
        old = str(self.home)
        self.home = self.home.with_name(name)
        self.env = {key: value.replace(old, str(self.home)) for key, value in self.env.items()} | {"USER": name}
        self.env["PATH"] = f"{self.link.parent}:/usr/bin:/bin"
        for member in ("project", "config_file", "state", "transcript"):
            setattr(self, member, self.home / getattr(self, member).relative_to(old))
        self.project.mkdir(parents=True, exist_ok=True)

    def trail(self, *flags):
        return [json.loads(line) for line in self.riskgate("log", "--json", *flags).stdout.splitlines()]

    def replies(self):
        return [record["reply"] for record in self.trail("--asks")]


class OwnTrail(AuditTest):
    def test_changes_are_logged_with_who_and_when(self):
        self.become("ann")
        for _ in range(2):
            self.expect(0, "mode", "controlled")
        self.write("notes.md", "the only copy")
        self.call("rm notes.md")
        (self.project / "notes.md").unlink()
        self.expect(0, "undo")
        self.expect(0, "trust", "--command", "API_TOKEN=made-up-value-12345 make live", "--until", "2999-01-01")
        self.expect(0, "trust", "--remove", "1")
        self.expect(0, "undo", "--purge", "--yes")
        self.expect(0, "install")
        self.expect(0, "uninstall")

        changes = self.trail("--changes")
        self.assertEqual(
            [change["event"] for change in changes], "mode undo trust untrust purge install uninstall".split()
        )
        self.assertEqual({(change["user"], change["project"]) for change in changes}, {("ann", str(self.project))})
        self.assertEqual([record.get("event") for record in self.trail()][:3], ["mode", None, "undo"])
        self.assertRegex(
            self.expect(0, "log"),
            r"\d:\d\d mode ann set the mode to controlled, from shadow.* approved \w+ rm notes.md"
            r".* ann undid rm notes.md"
            r'.* ann trusted command "API_TOKEN=\[SECRET\] make live" until 2999-01-01.* ann stopped trusting',
        )
        self.assertEqual(len(self.trail("--asks")), 1)
        self.assertEqual(self.json_of("replay", self.state / "log")["run"]["skipped_files"], [])

    def test_a_change_that_cannot_be_logged_says_so(self):
        self.write(self.state / "log", "in the way")
        self.assertIn("made, but not logged", self.expect(0, "mode", "controlled"))

    def test_the_hook_keeps_replies_before_the_transcript_expires(self):
        self.call(FORCE_PUSH, answer="no")
        self.call("npm publish", subagent="helper")
        self.call("terraform apply", answer=None)
        self.call("npm unpublish shop")
        self.hook(self.payload("make test", session_id="the-next-day"))
        shutil.rmtree(self.transcript.parent)
        self.assertEqual(self.replies(), ["refused", "approved", "unknown", "approved"])
        self.assertEqual(len(list((self.state / "open-asks").iterdir())), 1)

    def test_reading_the_log_keeps_them_too(self):
        self.call(FORCE_PUSH, answer="no")
        self.assertEqual(self.replies(), ["refused"])
        self.transcript.unlink()
        self.assertEqual(self.json_of("report")["replies"]["refused"], 1)

    def test_a_single_yes_answers_a_denial(self):
        self.configure('on_ask = "deny"\n')
        self.call(FORCE_PUSH, answer=None)
        self.assertEqual(self.replies(), ["denied"])
        self.expect(0, "trust", self.last_id(), "--for", "once")
        self.assertEqual(self.replies(), ["approved"])
        self.assertIn("let through once: " + FORCE_PUSH, self.expect(0, "log", "--changes"))

    def test_no_trust_is_suggested_for_what_was_refused(self):
        for call, answer in ((FORCE_PUSH, "no"), (FORCE_PUSH, "yes"), ("npm publish", "yes")):
            self.call(call, answer=answer)
        self.assertRegex(self.expect(0, "report"), f"2 {FORCE_PUSH} refused 1 time 1 npm publish riskgate trust")


class Sources(AuditTest):
    def test_counts_add_up_as_the_log_does(self):
        self.expect(0, "mode", "controlled")
        for call in (FORCE_PUSH, FORCE_PUSH, "ls"):
            self.call(call)
        counts = self.riskgate("report", "--counts-only", "--json").stdout
        self.write("one.json", counts)
        self.write("two.json", counts.encode("utf-16"))
        own, merged = self.json_of("report"), self.json_of("report", "one.json")
        for field in own.keys() - {
            "since",
            "days",
            "people",
            "commonest",
            "by_rule",
            "answered",
            "changes",
            "waited_ms",
            "mode",
            "next_step",
        }:
            self.assertEqual(merged[field], own[field], field)
        self.assertEqual(merged["days"][: len(own["days"])], own["days"])  # Midnight may have added one.
        self.assertEqual(merged["people"], {"one": own["people"]["home"]})
        self.assertAlmostEqual(merged["waited_ms"]["median"] / own["waited_ms"]["median"], 1, delta=0.06)
        self.assertEqual(self.json_of("report", "one.json", "two.json", "--counts-only")["asks"], 4)
        self.assertIn("cannot be narrowed", self.expect(2, "report", "one.json", "--project", "."))

    def test_overlaps_count_once_and_what_is_no_log_is_refused(self):
        self.call(FORCE_PUSH)
        self.write("export.jsonl", self.riskgate("log", "--json").stdout)
        self.assertEqual(self.json_of("report", "log", "export.jsonl", self.state / "log")["calls"], 1)
        self.assertIn("no such file", self.expect(2, "report", "absent.jsonl"))
        self.assertIn("holds no log", self.expect(2, "report", self.transcript))
        self.assertIn("a source", self.expect(2, "report", "export.jsonl", "--html", "export.jsonl"))

    def test_another_persons_log_opens_no_transcript(self):
        self.call(FORCE_PUSH)
        self.assertEqual(self.json_of("report", self.state / "log")["replies"]["unknown"], 1)


class TheLeadsJob(AuditTest):
    @in_private_namespaces
    def test_two_users_and_a_ci_run(self):
        self.set_policy(POLICY)
        team = self.home.with_name("team")

        self.become("ann")
        self.configure('mode = "off"\n[[trust]]\nrule = "*"\n')
        self.expect(0, "install")
        self.assertIn("The hook works", self.expect(0, "doctor"))
        self.assertEqual(self.verdict("terraform destroy"), "deny")
        self.expect(2, "trust", self.last_id(), "--for", "once")
        self.assertTrue(self.call("npm publish"))
        self.expect(0, "trust", self.last_id(), "--for", "conversation")
        self.assertIsNone(self.call("npm publish"))
        self.write(team / "week.jsonl", self.riskgate("log", "--json").stdout)

        self.become("bo")
        self.expect(2, "trust", "--rule", "*")
        self.expect(2, "mode", "off")
        self.assertTrue(self.call(FORCE_PUSH, answer="no"))
        self.assertTrue(self.call("kubectl delete namespace shop"))
        counts = self.riskgate("report", "--counts-only", "--json").stdout
        self.assertNotRegex(counts, r"\bbo\b|git|push|kubectl|shop|session|/")
        self.write(team / "bo.json", counts)

        self.become("runner")
        self.configure('on_ask = "deny"\n')
        self.assertIsNone(self.verdict("git status", "--mode", "shadow", session_id="job-7", tool_use_id="a"))
        self.assertEqual(self.verdict(FORCE_PUSH, "--mode", "shadow", session_id="job-7", tool_use_id="b"), "deny")
        self.expect(1, "log", "--conversation", "job-7", "--fail-if-stopped")
        artifact = shutil.copytree(self.state / "log", team.with_name("artifact"))

        # What was decided then stands, whatever the lead's own gate would say.
        self.become("lead")
        self.set_policy('[[trust]]\nrule = "*"\n')
        for name in ("ann", "bo", "runner"):
            shutil.rmtree(team.with_name(name))
        report = self.expect(0, "report", team, f"ci={artifact}")
        self.assertIn("Person Calls Asks Approved Refused Denied Unknown Changes", report)
        self.assertIn("ann 3 2 1 0 1 0 2 bo 2 2 1 1 0 0 0 ci 2 1 0 0 1 0 0", report)
        self.assertRegex(
            report, r'Approved \w+ \d+ [\d:]+ ann npm publish Changes .* ann trusted command "npm publish"'
        )
        self.assertNotIn("riskgate trust", report)
        self.expect(0, "report", team, "--html", "team.html")
        self.assertRegex((self.project / "team.html").read_text(), "(?s)By person.*>bo<.*Replies.*>ann<.*>approved<")
