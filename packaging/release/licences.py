"""The licences of what the static build for Linux links in, found from its link map."""

import re
import subprocess
from pathlib import Path

# Compiled from Debian's headers, so the map names no library of theirs.
HEADER_PACKAGES = ["libfmt-dev", "libtomlplusplus-dev"]
COMMON_LICENCES = Path("/usr/share/common-licenses")


def dpkg_query(*words):
    return subprocess.check_output(["dpkg-query", *words], text=True).splitlines()


def linked_packages(build):
    loaded = re.findall(r"^LOAD (/usr/\S+)$", (build / "riskgate.map").read_text(), re.M)
    files = {str(Path(file).resolve()) for file in loaded}
    return {line.partition(":")[0] for line in dpkg_query("--search", *files)}


def debian_licence(package):
    """The source package's name, and its notice with the licence texts that it only refers to."""
    source, version = dpkg_query("--show", "--showformat=${source:Package} ${source:Version}\n", package)[0].split()
    notice = Path("/usr/share/doc", package, "copyright").read_bytes()
    parts = [f"From Debian's {source} {version}. Its source: apt-get source {source}={version}\n".encode(), notice]
    for text in sorted(COMMON_LICENCES.iterdir()):
        if re.search(rf"(common-licenses/|License: ){re.escape(text.name)}(?!\.?[\w-])".encode(), notice):
            parts += [f"The text of {text}:\n".encode(), text.read_bytes()]
    return source, b"\n".join(parts)


def pinned_licence(source):
    files = sorted([*source.glob("COPYING*"), *source.glob("LICENSE*")])
    texts = [file.read_bytes() for file in files if file.is_file()]
    if not texts:
        raise FileNotFoundError(f"{source} has no COPYING or LICENSE")
    return source.name.removesuffix("-src"), b"\n".join(texts)


def licences_of_static_build(build):
    found = [debian_licence(package) for package in sorted({*linked_packages(build), *HEADER_PACKAGES})]
    found += [pinned_licence(source) for source in build.glob("_deps/*-src")]
    return {f"{name}.txt": text for name, text in found}
