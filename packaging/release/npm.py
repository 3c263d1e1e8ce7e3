"""The npm packages: riskgate, which is only the launcher, and for each target one that holds its binary."""

import shutil

from release.archives import write_tarball
from release.contents import ROOT, read_json, write_json

NODE_NAMES = {"linux": "linux", "macos": "darwin", "windows": "win32", "x86_64": "x64", "arm64": "arm64"}


def write_package(release, folder, manifest):
    """Named as by `npm pack`."""
    manifest = {"name": manifest["name"], "version": release.version, "license": "MIT"} | manifest
    if release.repository:
        manifest["repository"] = {"type": "git", "url": f"git+{release.repository}.git"}
    write_json(folder / "package.json", manifest)
    shutil.copy(ROOT / "LICENSE", folder)
    name = manifest["name"].lstrip("@").replace("/", "-")
    write_tarball(release.output / f"{name}-{release.version}.tgz", folder, "package", with_folders=False)


def pack_binary(release, binary):
    system, processor = NODE_NAMES[binary.target.system], NODE_NAMES[binary.target.processor]
    folder = release.new_folder(f"npm/{binary.target.name}")
    binary.copy(folder / "bin", folder / "licences")
    manifest = {
        "name": f"@riskgate/{system}-{processor}",
        "description": f"The riskgate binary for {binary.target.name}. Install the package riskgate to get it",
        "os": [system],
        "cpu": [processor],
        "preferUnplugged": True,  # Yarn would keep it in a zip, from where it cannot run.
    }
    write_package(release, folder, manifest)
    return manifest["name"]


def pack(release):
    manifest = read_json("packaging/npm/package.json")
    for only_for_a_checkout in ("private", "scripts", "devDependencies"):
        del manifest[only_for_a_checkout]
    manifest["optionalDependencies"] = {pack_binary(release, binary): release.version for binary in release.binaries}
    folder = release.new_folder("npm/launcher")
    shutil.copytree(ROOT / "packaging/npm/src", folder / "src")
    shutil.copy(ROOT / "packaging/npm/README.md", folder)
    write_package(release, folder, manifest)
