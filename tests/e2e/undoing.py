"""What the tests of undo share. Unlike other tests' calls these really run, on files that the test has just made."""

import itertools
import json
import os
import stat
import subprocess

from harness import UNDER_WINE
from living import LivingTest


def tree_of(root):
    """The kind, mode and content of everything below the folder, but for git's own files. Windows has no modes."""
    tree = {}
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name != ".git"]
        for path in (os.path.join(folder, name) for name in folders + files):
            mode = os.lstat(path).st_mode
            content = os.readlink(path) if stat.S_ISLNK(mode) else None
            if stat.S_ISREG(mode):
                with open(path, "rb") as file:
                    content = file.read()
            tree[os.path.relpath(path, root)] = (stat.filemode(mode)[: 1 if UNDER_WINE else None], content)
    return tree


class UndoTest(LivingTest):
    def setUp(self):
        super().setUp()
        self.addCleanup(os.umask, os.umask(0o022))
        self.store = self.state / "undo"
        self.numbers = itertools.count()
        self.write(self.home / ".gitconfig", "[user]\nname = test\nemail = test@example.com\n[gc]\nauto = 0\n")

    def commit(self, files):
        if not (self.project / ".git").exists():
            self.git("init", "-q", "-b", "main", "--template=")
        for name, content in files.items():
            self.write(name, content)
        self.git("add", "--", *files)
        self.git("commit", "-q", "-m", "files")

    def announce(self, call, tool="Bash", mode="controlled"):
        """Shows the call to the hook, and returns its ask or its notice."""
        output = self.hook(self.payload(call, tool, tool_use_id=f"toolu_{next(self.numbers)}"), "--mode", mode)
        return output.get("hookSpecificOutput", {}).get("permissionDecisionReason", output.get("systemMessage", ""))

    def shell(self, command):
        subprocess.run(["bash", "-ec", command], cwd=self.project, env=self.env, check=True, capture_output=True)

    def destroy(self, command, **options):
        said = self.announce(command, **options)
        self.shell(command)
        return said

    def start(self, *args, call="", gate=subprocess.DEVNULL):
        """Starts the binary without waiting for it. With a pipe as its gate, it is held until that is closed."""
        number = next(self.numbers)
        payload = self.write(self.home / f"payloads/{number}", self.payload(call, tool_use_id=f"toolu_{number}"))
        words, env = self.launching(*args)
        command = ["sh", "-c", 'read -r _; exec "$@" <"$0"', payload, *words]
        process = subprocess.Popen(command, cwd=self.project, env=env, stdin=gate, stdout=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def undo(self, *args, status=0):
        return self.expect(status, "undo", *args)

    def outcome(self, *args, status=0):
        """The names in each list of `undo --json` that has any."""
        done = self.riskgate("undo", "--json", *args)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        lists = {key: value for key, value in json.loads(done.stdout).items() if isinstance(value, list) and value}
        return {key: [item["name"] for item in items] for key, items in lists.items()}

    def saved(self):
        """The latest first."""
        return self.json_of("undo", "--list")

    def records(self):
        return sorted(self.store.glob("[0-9]*"))

    def read(self, name):
        return (self.project / name).read_text()
