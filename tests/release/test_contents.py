"""What is in the release, for all five targets. No binary is run."""

import hashlib
import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILD, ROOT
from packed import (
    NPM_NAMES,
    RELEASE,
    VERSION,
    UserTest,
    archive_for,
    binary_for,
    files_in,
    npm_tarball,
    only_handler,
    program_for,
)
from stand_ins import HEADERS, write_stand_ins


def sha256(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


def below(files, folder):
    return {name.removeprefix(folder): content for name, content in files.items() if name.startswith(folder)}


def licences_for(target):
    return below(files_in(archive_for(target)), "share/doc/riskgate/licences/")


class Contents(unittest.TestCase):
    def test_every_file_has_its_checksum(self):
        listed = [line.split("  ") for line in (RELEASE / "SHA256SUMS").read_text().splitlines()]
        files = [file for file in sorted(RELEASE.iterdir()) if file.name != "SHA256SUMS"]
        self.assertEqual(listed, [[sha256(file), file.name] for file in files])

    def test_each_route_has_the_same_binary_and_licences(self):
        self.assertEqual(len({binary_for(target) for target in NPM_NAMES}), 5)
        for target, name in NPM_NAMES.items():
            package = files_in(npm_tarball(f"@riskgate/{name}"))
            for_windows = target.startswith("windows")
            plugin = files_in(npm_tarball("@riskgate/plugin-windows" if for_windows else "@riskgate/plugin"))
            folder = "" if for_windows else f"{target}/"
            self.assertTrue(package[f"bin/{program_for(target)}"] == binary_for(target), target)
            self.assertTrue(plugin[folder + program_for(target)] == binary_for(target), target)
            self.assertIn("curl.txt", licences_for(target))
            self.assertEqual(below(package, "licences/"), licences_for(target))
            self.assertEqual(below(plugin, f"licences/{folder}"), licences_for(target))
            command = only_handler(plugin["plugin-hooks.json"])["command"]
            self.assertEqual(command, "${CLAUDE_PLUGIN_ROOT}/" + program_for(target))

    def test_the_static_build_has_the_licence_of_each_library(self):
        licences = licences_for("linux-x86_64")
        for name in "curl simdjson glibc openssl re2 sqlite3 libyaml libcsv utf8proc zlib fmtlib tomlplusplus".split():
            self.assertIn(f"{name}.txt", licences)
        for name in ("glibc.txt", "libcsv.txt"):
            self.assertIn(b"GNU LESSER GENERAL PUBLIC LICENSE", licences[name])
        self.assertIn(b"TERMS AND CONDITIONS FOR USE", licences["openssl.txt"])
        self.assertTrue(any(b"GCC RUNTIME LIBRARY EXCEPTION" in text for text in licences.values()))

    def test_each_deb_holds_its_tarball(self):
        for processor, target in (("amd64", "linux-x86_64"), ("arm64", "linux-arm64")):
            deb = RELEASE / f"riskgate_{VERSION}_{processor}.deb"
            self.assertEqual(
                subprocess.check_output(["dpkg-deb", "-f", deb, "Architecture"]).decode(), f"{processor}\n"
            )
            with tempfile.TemporaryDirectory() as folder:
                subprocess.run(["dpkg-deb", "--extract", deb, folder], check=True)
                usr = Path(folder, "usr")
                files = {str(file.relative_to(usr)): file.read_bytes() for file in usr.rglob("*") if file.is_file()}
            self.assertTrue(files == files_in(archive_for(target)), target)

    def test_the_formula_gives_each_machine_its_tarball(self):
        found = {}
        for system, block in re.findall(
            r"^  on_(\w+) do$(.*?)^  end", (RELEASE / "riskgate.rb").read_text(), re.M | re.S
        ):
            for processor, file, digest in re.findall(r'on_(\w+) do\s+url ".*/(v.*)"\s+sha256 "(\w+)"', block):
                found[f"{system}-{dict(arm='arm64', intel='x86_64')[processor]}"] = (file, digest)
        archives = {target: archive_for(target) for target in NPM_NAMES if not target.startswith("windows")}
        self.assertEqual(found, {key: (f"v{VERSION}/{file.name}", sha256(file)) for key, file in archives.items()})


class ChoiceOfPackage(UserTest):
    def find_binary(self, folder, system, processor, status=0):
        module = json.dumps((folder / "node_modules/riskgate/src/platform.js").as_uri())
        script = f"import({module}).then((m) => console.log(m.packagedBinary('{system}', '{processor}')))"
        return self.run_program("node", "-e", script, status=status)

    def test_npm_and_the_launcher_agree_on_each_platform(self):
        self.serve_riskgate()
        for target, name in NPM_NAMES.items():
            system, processor = name.split("-")
            folder = self.home / target
            self.run_program("npm", "install", "--prefix", folder, f"--os={system}", f"--cpu={processor}", "riskgate")
            self.assertEqual([package.name for package in folder.glob("node_modules/@riskgate/*")], [name])
            found = Path(self.find_binary(folder, system, processor).stdout.strip())
            self.assertTrue(found.read_bytes() == binary_for(target), target)
        self.assertIn("no binary for freebsd-x64", self.find_binary(folder, "freebsd", "x64", status=1).stderr)


class Refusals(unittest.TestCase):
    def test_a_wrong_or_missing_part_leaves_no_release(self):
        with tempfile.TemporaryDirectory() as scratch:
            cross = Path(scratch, "cross")
            write_stand_ins(cross)
            (cross / "macos-arm64/riskgate").write_bytes(HEADERS["macos-x86_64/riskgate"])
            (cross / "linux-arm64/licences/curl.txt").unlink()
            for words, message in (
                (["macos-arm64"], "is not a program for macos-arm64"),
                (["linux-arm64"], "run packaging/cross linux-arm64"),
                (["--build", cross], "holds no static release build"),
                (["--output", cross], "is in the way"),
                (["amiga"], "unknown target amiga"),
            ):
                command = [ROOT / "packaging/pack", "--build", BUILD, "--cross", cross, "--output", f"{scratch}/dist"]
                done = subprocess.run([*command, *words], capture_output=True, text=True)
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(message, done.stderr)
                self.assertEqual(list(Path(scratch).iterdir()), [cross])
