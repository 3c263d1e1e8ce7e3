"""Runs the Windows build under wine, for tests that think in this machine's paths.

Scratch folders lie on wine's drive C. What goes to the program is spelled as on Windows, and what comes back as here.
"""

import os
import re
from pathlib import Path

PREFIX = Path(os.environ.get("WINEPREFIX", "/nonexistent")).resolve()
DRIVE = PREFIX / "drive_c"
OUTSIDE = Path(__file__).resolve().parents[3]  # It holds the project and its outside data, which are on drive Z.
# The variables of Windows that stand for those that the tests set.
COUNTERPARTS = {"HOME": "USERPROFILE", "XDG_CONFIG_HOME": "APPDATA", "XDG_STATE_HOME": "LOCALAPPDATA", "TMPDIR": "TMP"}


def forward(text):
    """With forward slashes, which every shell and file format takes as they are."""
    return re.sub(f"(?<![\\w:]){re.escape(str(OUTSIDE))}/", r"Z:\g<0>", text.replace(str(DRIVE), "C:"))


def native(path):
    """With backslashes, as an agent names a folder or a file."""
    return forward(str(path)).replace("/", "\\") if str(path).startswith(str(DRIVE)) else str(path)


def back(text):
    return re.sub(r"\bC:(?=/scratch\b)", str(DRIVE), text).replace(f"Z:{OUTSIDE}/", f"{OUTSIDE}/")


def adopt_repositories(folder):
    """Makes what this machine's git has written there look as if Windows' had."""
    for file in [*folder.rglob(".git"), *folder.rglob("worktrees/*/gitdir"), *folder.rglob(".git/config")]:
        if file.is_file():
            file.write_text(forward(file.read_text()).replace("filemode = true", "filemode = false"))


def command(program):
    return [os.environ["RISKGATE_WINE"], str(program)]


def environment(variables):
    given = {COUNTERPARTS.get(name, name): native(value) for name, value in variables.items() if name != "PATH"}
    # Wine takes Windows' PATH and TMP from variables of its own.
    folders = [native(folder) for folder in variables.get("PATH", "").split(":") if folder.startswith(str(DRIVE))]
    if "/usr/bin" in variables.get("PATH", ""):
        folders.append(r"C:\git")
    own = {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "WINEPATH": ";".join(folders), "LANG": "C.UTF-8"}
    own["WINETMP"] = given.pop("TMP", r"C:\scratch")
    return given | own
