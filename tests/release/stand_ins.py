"""Usage: stand_ins.py FOLDER. Fills it as packaging/cross would, with files that are only the header of a program."""

import struct
import sys
from pathlib import Path

HEADERS = {
    "linux-arm64/riskgate": struct.pack("<18sH", b"\x7fELF", 183),
    "macos-arm64/riskgate": struct.pack("<II", 0xFEEDFACF, 0x100000C),
    "macos-x86_64/riskgate": struct.pack("<II", 0xFEEDFACF, 0x1000007),
    "windows-x86_64/riskgate.exe": struct.pack("<60sI4sH", b"MZ", 64, b"PE", 0x8664),
}


def write_stand_ins(cross):
    for name, header in HEADERS.items():
        binary = cross / name
        (binary.parent / "licences").mkdir(parents=True)
        (binary.parent / "licences/curl.txt").write_text(f"A licence for {binary.parent.name}\n")
        binary.write_bytes(header)


if __name__ == "__main__":
    write_stand_ins(Path(sys.argv[1]))
