"""Checks that a macOS program needs only the system's library, and that its ad hoc signature covers its bytes.

Usage: check_macho.py FILE    The layouts are those of Apple's <mach-o/loader.h> and <kern/cs_blobs.h>.
"""

import hashlib
import struct
import sys
from pathlib import Path

LOADS_A_LIBRARY = {0xC, 0x20, 0x80000018, 0x8000001F, 0x80000023}
CODE_SIGNATURE = 0x1D
CODE_DIRECTORY = 0xFADE0C02
AD_HOC = 2


def load_commands(program):
    (count,) = struct.unpack_from("<I", program, 16)
    at = 32
    for _ in range(count):
        kind, size = struct.unpack_from("<II", program, at)
        yield kind, program[at : at + size]
        at += size


def code_directory(signature):
    (count,) = struct.unpack_from(">I", signature, 8)
    blobs = [signature[struct.unpack_from(">I", signature, 16 + 8 * index)[0] :] for index in range(count)]
    return next(blob for blob in blobs if struct.unpack_from(">I", blob)[0] == CODE_DIRECTORY)


def fault_of(program):
    commands = list(load_commands(program))
    libraries = [body[24:].rstrip(b"\0").decode() for kind, body in commands if kind in LOADS_A_LIBRARY]
    if libraries != ["/usr/lib/libSystem.B.dylib"]:
        return f"it loads {libraries}"
    if CODE_SIGNATURE not in dict(commands):
        return "it is not signed"
    (start,) = struct.unpack_from("<I", dict(commands)[CODE_SIGNATURE], 8)
    directory = code_directory(program[start:])
    flags, hashes, _, _, pages, limit, _, _, _, page_bits = struct.unpack_from(">6I4B", directory, 12)
    signed, size = program[:limit], 1 << page_bits
    expected = b"".join(hashlib.sha256(signed[at : at + size]).digest() for at in range(0, limit, size))
    if not flags & AD_HOC or limit != start or directory[hashes : hashes + 32 * pages] != expected:
        return "its signature does not hold"
    return None


if __name__ == "__main__":
    fault = fault_of(Path(sys.argv[1]).read_bytes())
    sys.exit(fault and f"{sys.argv[1]}: {fault}")
