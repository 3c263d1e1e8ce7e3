"""The plugins that bring their binaries, as npm packages, and the marketplace that lists them.

A plugin has one command for every system, and on Windows that must be an .exe. So Windows has a plugin of its own.
"""

import shutil

from release.contents import ROOT, read_json, write_json
from release.npm import NODE_NAMES, write_package

DESCRIPTION = "Has a person confirm risky tool calls, and says what is at stake. For {}."


def marketplace(plugins):
    return read_json("hooks/.claude-plugin/marketplace.json") | {"plugins": plugins}


def write_plugin(release, folder, name, systems, binaries):
    """Adds the manifests and packs the folder. Returns its entry in the marketplace."""
    about = {"name": name, "description": DESCRIPTION.format(systems)}
    write_json(folder / ".claude-plugin/plugin.json", read_json("hooks/.claude-plugin/plugin.json") | about)
    hooks = read_json("hooks/plugin-hooks.json")
    hooks["hooks"]["PreToolUse"][0]["hooks"][0]["command"] = "${CLAUDE_PLUGIN_ROOT}/" + binaries[0].target.program
    write_json(folder / "plugin-hooks.json", hooks)
    # So that the unpacked tarball can be added with no registry.
    write_json(folder / ".claude-plugin/marketplace.json", marketplace([about | {"source": "./"}]))
    package = name.replace("riskgate", "@riskgate/plugin")
    runs_on = sorted({NODE_NAMES[binary.target.system] for binary in binaries})
    write_package(release, folder, about | {"name": package, "os": runs_on})
    return about | {"source": {"source": "npm", "package": package, "version": release.version}}


def pack_for_unix(release, binaries):
    folder = release.new_folder("plugin")
    shutil.copy(ROOT / "packaging/plugin/riskgate", folder)
    for binary in binaries:
        binary.copy(folder / binary.target.name, folder / "licences" / binary.target.name)
    return write_plugin(release, folder, "riskgate", "macOS and Linux", binaries)


def pack_for_windows(release, binary):
    folder = release.new_folder("plugin-windows")
    binary.copy(folder, folder / "licences")
    return write_plugin(release, folder, "riskgate-windows", "Windows", [binary])


def pack(release):
    for_unix = [binary for binary in release.binaries if binary.target.system != "windows"]
    entries = [pack_for_unix(release, for_unix)] if for_unix else []
    entries += [pack_for_windows(release, binary) for binary in release.binaries if binary not in for_unix]
    write_json(release.output / "marketplace.json", marketplace(entries))
