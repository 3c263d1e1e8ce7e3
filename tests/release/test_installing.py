"""Each way of installing the release, with the binary for this machine. It is written to run on all five targets."""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from packed import (
    FORCE_PUSH,
    HERE,
    NPM_NAMES,
    SYSTEM,
    VERSION,
    UserTest,
    archive_for,
    binary_for,
    npm_tarball,
    only_handler,
    program_for,
)

PROGRAM = program_for(HERE)


class Npx(UserTest):
    def setUp(self):
        super().setUp()
        self.stable = self.home / ".local/bin" / PROGRAM

    def npx(self, *args, **options):
        return self.run_program("npx", "riskgate", *args, **options)

    def handler(self):
        return only_handler(self.settings.read_bytes())

    def test_install_registers_a_copy_that_outlives_the_cache(self):
        self.serve_riskgate()
        self.assertIn("npx riskgate install", self.npx("doctor", "--json", status=1).stdout)
        foreseen = self.npx("install", "--dry-run", "--json").stdout
        self.assertIn("unknown flag --mod", self.npx("install", "--mod", "controlled", status=2).stderr)
        self.assertFalse(self.stable.exists() or self.settings.exists())

        self.assertIn("~/.local/bin/riskgate replay", self.npx("install", "--mode", "controlled").stdout)
        handler = self.handler()
        self.assertEqual(Path(handler["command"]), self.stable)
        self.assertEqual(json.loads(foreseen)["entry"]["hooks"][0]["command"], handler["command"])
        self.assertEqual(self.stable.read_bytes(), binary_for(HERE))
        self.assertNotIn('"binary"', self.npx("doctor", "--json").stdout)

        shutil.rmtree(self.cache)
        self.check_ask_and_its_last_line(handler)
        self.run_program(self.stable, "uninstall")
        self.assertFalse(self.settings.exists())

    def test_installing_again_upgrades_while_hooks_run(self):
        self.serve_riskgate()
        self.env["PATH"] += f"{os.pathsep}{self.stable.parent}"
        self.assertIn("\n  riskgate replay", self.npx("install", "--mode", "controlled").stdout)
        handler, before = self.handler(), self.settings.read_bytes()
        newer = binary_for(HERE) + b"a later release"
        self.publish_again("riskgate", "99.0.0", {})
        self.publish_again(f"@riskgate/{NPM_NAMES[HERE]}", "99.0.0", {f"bin/{PROGRAM}": newer})

        # Unlike the hook, check waits for its input with no deadline, so it is sure to run all through the upgrade.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([self.stable, "check", "--payload", "-"], env=self.env, **pipes) as running:
            with ThreadPoolExecutor() as pool:
                upgrade = pool.submit(self.npx, "install", "--mode", "controlled")
                # On Windows no hook can start between the two renames.
                while SYSTEM != "windows" and not wait([upgrade], timeout=0.05).done:
                    self.assertIn("! riskgate trust", self.ask(handler, FORCE_PUSH))
                upgrade.result()
            self.assertIn("Would ask", running.communicate(self.payload(FORCE_PUSH))[0])
        self.assertEqual(self.stable.read_bytes(), newer)
        self.assertEqual(self.settings.read_bytes(), before)
        self.assertIn("force-pushes main", self.ask(handler, FORCE_PUSH))

    def test_a_binary_that_does_not_run_replaces_nothing(self):
        self.serve("riskgate")
        self.publish_again(f"@riskgate/{NPM_NAMES[HERE]}", VERSION, {f"bin/{PROGRAM}": b"#!/no/such/program\n"})
        self.stable.parent.mkdir(parents=True)
        self.stable.write_text("the working one")
        self.assertIn("riskgate: cannot run", self.npx("install", status=2).stderr)
        self.assertEqual([file.read_text() for file in self.stable.parent.iterdir()], ["the working one"])

    def test_a_missing_package_is_named_and_blocks_no_call(self):
        self.serve("riskgate")
        self.assertIn(f"@riskgate/{NPM_NAMES[HERE]}, which holds the binary", self.npx("install", status=2).stderr)
        self.assertEqual(self.npx("hook", status=1).stdout, "")


class Unpacked(UserTest):
    def test_the_archive(self):
        shutil.unpack_archive(archive_for(HERE), self.home / "my tools")
        [binary] = self.home.glob(f"my tools/*/bin/{PROGRAM}")
        self.run_program(binary, "install", "--mode", "controlled")
        self.run_program(binary, "doctor")
        self.check_ask_and_its_last_line(only_handler(self.settings.read_bytes()))

    def test_the_plugin(self):
        shutil.unpack_archive(npm_tarball("@riskgate/plugin" + ("-windows" if SYSTEM == "windows" else "")), self.home)
        plugin = self.home / "package"
        handler = only_handler((plugin / "plugin-hooks.json").read_bytes())
        handler["command"] = handler["command"].replace("${CLAUDE_PLUGIN_ROOT}", str(plugin))
        self.run_program(handler["command"], "mode", "controlled")
        self.check_ask_and_its_last_line(handler)
        if SYSTEM != "windows":
            (plugin / HERE / PROGRAM).unlink()
            said = self.run_program(handler["command"], "hook").stdout
            self.assertIn("no call is being checked", json.loads(said)["systemMessage"])
