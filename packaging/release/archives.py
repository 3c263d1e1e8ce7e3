"""The tarballs, the zip and the .debs: what `cmake --install` puts in place, with each target's binary."""

import shutil
import subprocess
import tarfile

DEBIAN_PROCESSORS = {"x86_64": "amd64", "arm64": "arm64"}


def archive_name(release, target):
    return f"riskgate-{release.version}-{target.name}.{'zip' if target.system == 'windows' else 'tar.gz'}"


def write_tarball(file, folder, top, with_folders=True):
    """Puts the folder's content below the name `top`, owned by no account of this machine."""

    def without_owner(entry):
        entry.uid = entry.gid = 0
        entry.uname = entry.gname = ""
        return entry

    with tarfile.open(file, "w:gz", compresslevel=6, format=tarfile.USTAR_FORMAT) as tarball:
        for path in sorted([folder, *folder.rglob("*")]):
            if with_folders or path.is_file():
                tarball.add(path, top / path.relative_to(folder), recursive=False, filter=without_owner)


def write_deb(release, target, tree):
    settings = {
        "INSTALL_CMAKE_PROJECTS": "",
        "INSTALLED_DIRECTORIES": f"{tree};usr",
        "DEBIAN_PACKAGE_ARCHITECTURE": DEBIAN_PROCESSORS[target.processor],
        "STRIP_FILES": "OFF",
    }
    folder = release.new_folder(f"deb/{target.name}")
    command = ["cpack", "--config", release.build / "CPackConfig.cmake", "-G", "DEB", "-B", folder]
    for name, value in settings.items():
        command += ["-D", f"CPACK_{name}={value}"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    shutil.move(next(folder.glob("*.deb")), release.output)


def pack(release):
    for binary in release.binaries:
        target = binary.target
        tree = release.new_folder(f"riskgate-{release.version}-{target.name}")
        # Windows has no use for the man page, the completions or a plugin that is a shell script.
        shared = "share/doc" if target.system == "windows" else "share"
        shutil.copytree(release.installed / shared, tree / shared)
        binary.copy(tree / "bin", tree / "share/doc/riskgate/licences")
        if target.system == "windows":
            shutil.make_archive(release.output / tree.name, "zip", tree.parent, tree.name)
        else:
            write_tarball(release.output / archive_name(release, target), tree, tree.name)
        if target.system == "linux":
            write_deb(release, target, tree)
