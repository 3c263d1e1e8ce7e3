"""The folders of src/ depend on each other one way only, and only their own folders know a system or an agent."""

import graphlib
import re
import subprocess
import unittest

from harness import BUILD, EMULATOR, ROOT, STATIC

SOURCES = {
    path.relative_to(ROOT / "src").as_posix(): path.read_text()
    for path in (ROOT / "src").rglob("*")
    if path.suffix in (".h", ".cpp")
}

# A layer may include those that its arrows lead to, directly or not.
ARROWS = {
    "cli": ["measure", "hook"],
    "measure": ["agents"],
    "hook": ["agents", "undo"],
    "undo": ["gate"],
    "agents": ["gate"],
    "gate": ["analysis", "judge", "spec", "model", "store"],
    "judge": ["facts"],
    "analysis": ["analysis/languages"],
    "analysis/languages": ["analysis/programs"],
    "analysis/programs": ["analysis/core", "syntax"],
    "analysis/core": ["world", "knowledge"],
    "world": ["facts"],
    "knowledge": ["facts", "secrets"],
    "model": ["secrets"],
    "facts": ["base"],
    "syntax": ["base"],
    "secrets": ["base"],
    "spec": ["base"],
    "store": ["base"],
    "base": [],
}

SYSTEM_FOLDERS = {"base/os/posix", "base/os/windows"}

# The C++ library's headers have no extension. These are those of the other libraries.
LIBRARY_HEADER = r"(fmt|curl|mbedtls|openssl|re2|toml\+\+)/.*|(csv|simdjson|sqlite3|utf8proc|yaml|zlib)\.h"


def layer_of(name):
    return max((layer for layer in ARROWS if name.startswith(layer + "/")), key=len)


def reachable(layer):
    return {layer}.union(*map(reachable, ARROWS[layer]))


def folder_of(name):
    return name.rpartition("/")[0]


def includes():
    """Each pair of a source and one of our headers that it includes."""
    pairs = [(name, header) for name, text in SOURCES.items() for header in re.findall(r'#include "(.*)"', text)]
    return [(name, header) for name, header in pairs if not header.startswith("embedded/")]


class Layers(unittest.TestCase):
    maxDiff = None

    def assert_no_cycle(self, pairs):
        graph = graphlib.TopologicalSorter()
        for source, target in pairs:
            if source != target:
                graph.add(source, target)
        try:
            self.assertGreater(len(list(graph.static_order())), 1)
        except graphlib.CycleError as error:
            self.fail("these include each other: " + " <- ".join(error.args[1]))

    def test_includes_follow_the_arrows(self):
        self.assertEqual({layer_of(name) for name in SOURCES}, set(ARROWS))
        wrong = [(name, header) for name, header in includes() if layer_of(header) not in reachable(layer_of(name))]
        self.assertEqual(wrong, [])

    def test_the_folders_of_the_analysis_have_no_cycle(self):
        inside = [pair for pair in includes() if pair[0].startswith("analysis/")]
        self.assert_no_cycle((folder_of(name), folder_of(header)) for name, header in inside)

    def test_headers_have_no_cycle(self):
        self.assert_no_cycle(includes())

    def test_system_headers_are_only_in_base_os(self):
        pairs = [(name, header) for name, text in SOURCES.items() for header in re.findall(r"#include <(.*\.h)>", text)]
        users = {name for name, header in pairs if not re.fullmatch(LIBRARY_HEADER, header)}
        self.assertEqual({folder_of(name) for name in users} - SYSTEM_FOLDERS, set(), sorted(users))

    def test_an_agents_headers_are_only_in_agents(self):
        users = {name for name, header in includes() if re.match(r"agents/.*/", header)}
        self.assertTrue(users)
        self.assertEqual(sorted(name for name in users if not name.startswith("agents/")), [])

    @unittest.skipUnless(STATIC and not EMULATOR, "not applicable: only the native static build is tuned to start")
    def test_no_library_does_work_before_main(self):
        libraries = [*BUILD.glob("src/*/libriskgate_*.a"), *BUILD.glob("lib*_static.a")]
        self.assertIn("libsimdjson_static.a", [library.name for library in libraries])
        symbols = subprocess.check_output(["nm", "--print-file-name", *libraries], text=True)
        self.assertEqual([line for line in symbols.splitlines() if "_GLOBAL__sub_I" in line], [])

    def test_no_process_is_forked(self):
        self.assertEqual([name for name, text in SOURCES.items() if re.search(r"\bv?fork\(", text)], [])

    def test_no_system_call_comes_by_a_standard_header(self):
        call = r"<c(signal|errno)>|(?<![\w.>])(std::)?((get|set|unset)env|realpath|mk[sd]temp|fileno|popen|\w+time_r)\("
        users = [name for name, text in SOURCES.items() if re.search(call, re.sub(r'".*"|//.*', "", text))]
        self.assertEqual({folder_of(name) for name in users}, SYSTEM_FOLDERS, users)

    def test_only_agents_names_an_agent(self):
        # The analysis guards an agent's files whichever agent makes the call. A model's name is no agent's.
        names = re.compile(r"claude(?!-[a-z]+-\d)|codex|gemini|copilot|opencode", re.IGNORECASE)
        users = {name for name, text in SOURCES.items() if names.search(text)}
        self.assertEqual({name.partition("/")[0] for name in users} - {"analysis"}, {"agents"}, sorted(users))
