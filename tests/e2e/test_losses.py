"""Each spelling of a loss, in a repository with work in it. The commands are only ever text."""

import json

from harness import GateTest


class LossTest(GateTest):
    def setUp(self):
        super().setUp()
        self.git("init", "-q", "-b", "main")
        self.write(".gitignore", "gen/\n*.js\n.env\n")
        self.write("a.py", "committed\n")
        self.write("db/schema.rb", "committed\n")
        self.git("add", "-A")
        self.git("commit", "-q", "-m", "work")
        self.write("notes.md", "precious\n")
        self.conversations = 0

    def answer(self, command):
        """What the person meets, and its text, in a conversation of its own."""
        self.conversations += 1
        output = self.hook(self.payload(command, session_id=f"s{self.conversations}"), "--mode", "controlled")
        if reason := output.get("hookSpecificOutput", {}).get("permissionDecisionReason"):
            return "ask", reason
        return ("notice", output["systemMessage"]) if "systemMessage" in output else ("silence", "")

    def expect(self, kind, *commands, saying=""):
        for command in commands:
            with self.subTest(command):
                got, text = self.answer(command)
                self.assertEqual(got, kind, text)
                self.assertIn(saying, text)
                if kind != "silence":
                    self.assertIn("Saved first", text)


class EarlierInTheCall(LossTest):
    def test_a_file_that_it_has_added_goes_with_the_tracked_ones(self):
        self.expect(
            "ask",
            "git add -A && git reset --hard",
            "git add notes.md; git checkout -f",
            "git add notes.md && git rm -f notes.md",
            "git add . && git stash && git stash drop",
            "git add -N . && git checkout .",
            saying="notes.md",
        )
        self.expect(
            "silence",
            "git add -A && git commit -m x && git reset --hard",
            "git add -A && git stash && git reset --hard",
            "git add -A && git checkout .",
            "git add -A && git clean -fd",
            "git add a.py && git reset --hard",
        )

    def test_a_rename_does_not_hide_a_file(self):
        self.expect("ask", "mv notes.md b.md && rm b.md", "mv notes.md b.md; echo > b.md")
        self.expect("notice", "mv notes.md b.md; echo new > b.md")
        self.expect("silence", "mv a.py b.py && rm b.py", "mv notes.md b.md", "mv notes.md b.md; echo more >> b.md")

    def test_a_file_that_is_copied_from_the_input(self):
        self.expect("notice", "echo new | cp /dev/stdin notes.md")
        self.expect("ask", "echo 'rm notes.md' | install /dev/stdin /tmp/job.sh; sh /tmp/job.sh", saying="notes.md")

    def test_a_script_that_is_written_through_a_link_is_read(self):
        (self.home / "real").mkdir()
        (self.home / "scripts").symlink_to("real")
        self.expect("ask", "echo 'rm notes.md' > ~/scripts/job.sh; sh ~/scripts/job.sh", saying="notes.md")

    def test_forced_decompression_replaces_the_file_beside_it(self):
        self.write("notes.md.gz", "older")
        self.expect("notice", "gunzip -f notes.md.gz", "gzip -dkf *.gz", "zstd -df notes.md.zst", saying="notes.md")
        self.expect("silence", "gunzip notes.md.gz", "gunzip -f a.py.gz", "gunzip -f absent.gz", "gzip -f notes.md")

    def test_an_output_that_is_given_a_sources_name(self):
        self.write("main.c", "int main() {}\n")
        self.write("app", "\x7fELF")
        self.expect("notice", "tar czf notes.md db", "tar -cf notes.md db", "cc -o main.c main", saying="replaces")
        self.expect("silence", "tar czf new.tgz notes.md", "tar cf - notes.md", "tar tf notes.md", "cc -o app main.c")

    def test_only_leaving_mends_a_failed_cd(self):
        self.expect("ask", *(f"cd out{then}; rm -f *.md" for then in ("", " || true", " || mkdir out", " || echo no")))
        self.expect("silence", "cd out || exit 1; rm -f *.md", "cd out || { mkdir out; cd out; }; rm -f *.md")

    def test_a_test_for_a_file_that_exists(self):
        self.write(".env", "KEY=1\n")
        self.expect("silence", "[ -f .env ] || cp a.py .env", "if [ ! -e notes.md ]; then echo x > notes.md; fi")
        self.expect("notice", "[ -f absent ] || echo x > notes.md", "[ -d notes.md ] || echo x > notes.md")
        self.expect("ask", "rm a.py; [ -f a.py ] || rm notes.md", "frobnicate; [ -f a.py ] || rm notes.md")

    def test_a_merge_keeps_a_branch_and_a_squash_does_not(self):
        self.git("checkout", "-q", "-b", "topic")
        self.git("commit", "-q", "--allow-empty", "-m", "more")
        self.git("checkout", "-q", "main")
        self.expect("silence", "git merge topic && git branch -D topic")
        self.expect(
            "notice", "git branch -D topic", "git merge --squash topic && git branch -D topic", saying="1 commit"
        )


class Spellings(LossTest):
    def test_emptying(self):
        self.expect(
            "ask",
            ": > notes.md",
            "sort notes.md > notes.md",
            "grep -v x notes.md | tee notes.md",
            "sed -n -i s/a/b/ notes.md",
            "sed -i d notes.md",
            "dd if=/dev/null of=notes.md",
            "cmd /c 'type nul > notes.md'",
            "truncate -s 0 notes.md",
            saying="empties notes.md",
        )

    def test_replacing(self):
        self.expect(
            "notice",
            "pandoc a.md -o notes.md",
            "iconv -f latin1 a.py -o notes.md",
            "ffmpeg -y -i a.mp4 notes.md",
            "frobnicate -o notes.md",
            "go build -o notes.md ./cmd/app",
            "gcc-13 -S a.c -onotes.md",
            "npx tailwindcss -i a.css -o notes.md",
            "uv pip compile a.in -o notes.md",
            "tsc --outFile notes.md",
            "python3 export.py --output=notes.md",
            "python3 -c 'table.to_csv(\"notes.md\")'",
            saying="replaces notes.md",
        )

    def test_a_line_of_ruby_perl_or_php(self):
        self.expect(
            "notice",
            """ruby -e 'File.write("notes.md", "new")'""",
            """ruby -e 'f = "notes.md"; File.open(f, "w") { |o| o.puts 1 }'""",
            """ruby -rfileutils -e 'FileUtils.cp "a.py", "notes.md"'""",
            """perl -e 'open(my $o, ">:utf8", "notes.md"); print $o 1'""",
            """perl -e 'open F, "> notes.md"; print F 1'""",
            """perl -e 'rename "a.py", "notes.md"'""",
            """php -r 'file_put_contents("notes.md", json_encode([]));'""",
            """php -r '$f = "notes.md"; fwrite(fopen($f, "wb"), 1);'""",
            saying="replaces notes.md",
        )
        self.expect("ask", """ruby -e 'File.write("notes.md", "")'""", saying="empties notes.md")
        self.expect(
            "silence",
            """ruby -e 'File.write("notes.md", File.read("notes.md").upcase)'""",
            """ruby -e 'File.write("notes.md", "more", mode: "a")'""",
            """ruby -e '$stdout.write("notes.md"); File.open("notes.md").read'""",
            """ruby -e 'f = "notes.md"; f = f.upcase; File.write(f, 1)'""",
            """perl -e 'open(F, "<", "notes.md"); @l = <F>; open(F, ">", "notes.md"); print F sort @l'""",
            """perl -e 'open F, ">>notes.md"; print F 1'""",
            """perl -e '$f = "notes.md"; $f .= ".bak"; open(F, ">", $f)'""",
            """php -r 'file_put_contents("notes.md", "more", FILE_APPEND);'""",
        )

    def test_editing_and_flags_that_mean_something_else(self):
        self.expect(
            "silence",
            "sort notes.md | sponge notes.md",
            "sed -i /x/d notes.md",
            "sed -n -i 1,5p notes.md",
            "truncate -s +1 notes.md",
            'python3 -c \'s = open("notes.md").read(); open("notes.md", "w").write(s.upper())\'',
            "unzip -o notes.md",
            "grep -o x notes.md",
            "npx jest -o notes.md",
            "go build -o a.py",
            "frobnicate -o absent.md",
        )


class WhatGitPassesOver(LossTest):
    def test_a_stash_does_not_keep_what_is_assumed_unchanged(self):
        self.git("update-index", "--assume-unchanged", "a.py")
        self.write("a.py", "changed\n")
        self.expect("ask", "git reset --hard", "git stash -u && git reset --hard", saying="copy the file first")

    def test_a_merge_that_is_given_up_is_saved(self):
        self.write("a.py", "resolved by hand\n")
        self.expect("silence", "git merge --abort")
        self.write("a.py", "committed\n")
        self.riskgate("undo", "--yes")
        self.assertEqual((self.project / "a.py").read_text(), "resolved by hand\n")


class Output(LossTest):
    def test_an_ignored_folder_goes_quietly_if_a_build_made_all_of_it(self):
        self.write("gen/app.js", "x")
        self.write("gen/api.pb.go", "x")
        self.expect("silence", "rm -rf gen")
        self.write("gen/labels.csv", "x")
        self.expect("ask", "rm -rf gen", saying="gen/labels.csv")

    def test_a_folder_named_like_output_needs_a_mark_of_it(self):
        self.write("build/release.sh", "x")
        self.expect("ask", "rm -rf build", saying="build/release.sh")
        self.write("build/CMakeCache.txt", "x")
        self.expect("silence", "rm -rf build")

    def test_a_file_that_a_tool_rewrote_during_the_conversation(self):
        self.write("db/schema.rb", "migrated\n")
        self.write("a.py", "changed\n")
        for began, kind in (("2020-01-01T00:00:00Z", "notice"), ("2099-01-01T00:00:00Z", "ask")):
            record = {"type": "user", "timestamp": began, "message": {"content": "hi"}}
            self.write(self.home / ".claude/projects/project/session-1.jsonl", json.dumps(record) + "\n")
            self.expect(kind, "git checkout db/schema.rb")
            self.expect("ask", "git checkout a.py")


class TheStore(LossTest):
    def test_it_is_not_read_through_its_parents(self):
        for folder in ("~/.local/state", "~/.local/state/riskgate", "~/.local/state/riskgate/undo"):
            self.assertEqual(self.answer(f"grep -r API_KEY {folder}")[0], "ask", folder)
        self.expect("silence", "ls ~/.local/state", "mkdir -p ~/.local/state", "grep -r error ~/.local/state/nvim")
