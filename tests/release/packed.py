"""The release that RISKGATE_RELEASE names, and a user with an empty home folder and a loopback registry of it."""

import base64
import functools
import hashlib
import io
import json
import os
import platform
import shutil
import subprocess
import tarfile
import tempfile
import threading
import unittest
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

RELEASE = Path(os.environ["RISKGATE_RELEASE"]).resolve()
VERSION = json.loads((RELEASE / "marketplace.json").read_bytes())["plugins"][0]["source"]["version"]
NPM_NAMES = {
    "linux-x86_64": "linux-x64",
    "linux-arm64": "linux-arm64",
    "macos-arm64": "darwin-arm64",
    "macos-x86_64": "darwin-x64",
    "windows-x86_64": "win32-x64",
}
SYSTEM = {"Linux": "linux", "Darwin": "macos", "Windows": "windows"}[platform.system()]
HERE = f"{SYSTEM}-{'arm64' if platform.machine().lower() in ('arm64', 'aarch64') else 'x86_64'}"
FORCE_PUSH = "git push --force origin main"


def program_for(target):
    return "riskgate.exe" if target.startswith("windows") else "riskgate"


def archive_for(target):
    return RELEASE / f"riskgate-{VERSION}-{target}.{'zip' if target.startswith('windows') else 'tar.gz'}"


def npm_tarball(name):
    return RELEASE / f"{name.lstrip('@').replace('/', '-')}-{VERSION}.tgz"


@functools.cache
def files_in(archive):
    """The content of each file, by its name below the top folder."""
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive) as files:
            return {name.partition("/")[2]: files.read(name) for name in files.namelist() if not name.endswith("/")}
    with tarfile.open(archive) as files:
        return {entry.name.partition("/")[2]: files.extractfile(entry).read() for entry in files if entry.isfile()}


def binary_for(target):
    return files_in(archive_for(target))[f"bin/{program_for(target)}"]


class Registry(BaseHTTPRequestHandler):
    """Serves the server's `pages`, and nothing else."""

    def do_GET(self):
        page = self.server.pages.get(unquote(self.path))
        self.send_response(404 if page is None else 200)
        self.send_header("Content-Length", str(len(page or b"")))
        self.end_headers()
        self.wfile.write(page or b"")

    def log_message(self, *args):
        pass


class UserTest(unittest.TestCase):
    def setUp(self):
        if not shutil.which("npx"):
            self.skipTest("needs npm")
        scratch = tempfile.mkdtemp(prefix="riskgate-")
        self.addCleanup(shutil.rmtree, scratch, ignore_errors=True)
        self.home = Path(scratch).resolve() / "Zoë Lee"
        self.project = self.home / "project"
        self.project.mkdir(parents=True)
        self.settings = self.home / ".claude/settings.json"
        self.cache = self.home / "npm-cache"
        (self.home / "npm/lib").mkdir(parents=True)  # npm 9 stops without its folder of global packages.
        tools = [str(Path(shutil.which(tool)).parent) for tool in ("node", "git", "sh")]
        self.env = {name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC", "PATHEXT") if name in os.environ}
        self.env |= {
            "HOME": str(self.home),
            "USERPROFILE": str(self.home),
            "APPDATA": str(self.home / "AppData/Roaming"),
            "LOCALAPPDATA": str(self.home / "AppData/Local"),
            "CLAUDE_CONFIG_DIR": str(self.settings.parent),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "XDG_STATE_HOME": str(self.home / ".local/state"),
            "PATH": os.pathsep.join(tools),
            "npm_config_cache": str(self.cache),
            "npm_config_prefix": str(self.home / "npm"),
            "npm_config_audit": "false",
            "npm_config_update_notifier": "false",
            "npm_config_ignore_scripts": "true",
            "npm_config_yes": "true",
        }

    def serve(self, *packages):
        """Starts the registry, with those packages of the release."""
        server = ThreadingHTTPServer(("127.0.0.1", 0), Registry)
        self.pages = server.pages = {"/marketplace.json": (RELEASE / "marketplace.json").read_bytes()}
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.registry = self.env["npm_config_registry"] = f"http://127.0.0.1:{server.server_port}"
        for name in packages:
            self.publish(json.loads(files_in(npm_tarball(name))["package.json"]), npm_tarball(name).read_bytes())

    def serve_riskgate(self):
        self.serve("riskgate", *(f"@riskgate/{name}" for name in NPM_NAMES.values()))

    def publish(self, manifest, tarball):
        name, version = manifest["name"], manifest["version"]
        path = f"/{name}/-/{version}.tgz"
        integrity = "sha512-" + base64.b64encode(hashlib.sha512(tarball).digest()).decode()
        versions = json.loads(self.pages.get(f"/{name}", "{}")).get("versions", {})
        versions[version] = manifest | {"dist": {"tarball": self.registry + path, "integrity": integrity}}
        listing = {"name": name, "dist-tags": {"latest": version}, "versions": versions}
        self.pages |= {f"/{name}": json.dumps(listing).encode(), path: tarball}

    def publish_again(self, name, version, changed_files):
        files = files_in(npm_tarball(name)) | changed_files
        files["package.json"] = files["package.json"].replace(f'"{VERSION}"'.encode(), f'"{version}"'.encode())
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=0) as tarball:
            for path, content in files.items():
                entry = tarfile.TarInfo(f"package/{path}")
                entry.size, entry.mode = len(content), 0o755
                tarball.addfile(entry, io.BytesIO(content))
        self.publish(json.loads(files["package.json"]), packed.getvalue())

    def run_program(self, program, *args, status=0, stdin=""):
        command = [shutil.which(program) or program, *map(str, args)]
        options = {"env": self.env, "cwd": self.project, "capture_output": True, "encoding": "utf-8", "timeout": 300}
        done = subprocess.run(command, input=stdin, **options)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def payload(self, command):
        call = {"tool_name": "Bash", "tool_input": {"command": command}}
        return json.dumps({"hook_event_name": "PreToolUse", "session_id": "one", "cwd": str(self.project)} | call)

    def ask(self, handler, command):
        """The reason that a hook's entry gives when it is run as the client runs it. None when it is quiet."""
        output = self.run_program(handler["command"], *handler["args"], stdin=self.payload(command)).stdout
        return json.loads(output)["hookSpecificOutput"]["permissionDecisionReason"] if output else None

    def check_ask_and_its_last_line(self, handler):
        reason = self.ask(handler, FORCE_PUSH)
        self.assertIn("force-pushes main", reason)
        line = reason.rpartition("to stop asking: ! ")[2]
        self.assertIn("changes this guard itself", self.ask(handler, line))
        self.run_program("sh", "-c", line)
        self.assertIsNone(self.ask(handler, FORCE_PUSH))


def only_handler(settings_text):
    [group] = json.loads(settings_text)["hooks"]["PreToolUse"]
    [handler] = group["hooks"]
    return handler
