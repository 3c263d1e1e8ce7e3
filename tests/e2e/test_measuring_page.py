"""The page of `riskgate test --html`, in a real browser."""

import html
import json
import os
import re
import shutil
import subprocess
import unittest

from measuring import MeasuringTest, guard_spec, score_in_command
from model_server import serve

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
MARKUP = [
    """job '</code></td></table><script>document.title = "run"</script>' 0.9""",
    """job "<img src=x onerror=document.title='run'>" '&amp; <!--' 0.2""",
]
# Added to the end of the page. It types as a person would, and leaves what it saw in the body.
PROBE = """<script>
const input = document.querySelector("input");
const search = (text) => {
  input.value = text;
  input.dispatchEvent(new Event("input"));
  const commands = [...document.querySelectorAll(".searchable code")];
  return commands.filter((code) => code.offsetParent).map((code) => code.textContent);
};
document.body.textContent = JSON.stringify({
  title: document.title,
  images: document.images.length,
  charts: [...document.querySelectorAll("svg")].map((svg) => svg.querySelectorAll("circle").length),
  background: getComputedStyle(document.body).backgroundColor,
  all: search(""),
  markup: search("<IMG onerror"),
  mistakes: search("false alarm"),
  none: search("(.*"),
});
</script>"""


@unittest.skipUnless(CHROMIUM, "chromium is not on the PATH")
class Page(MeasuringTest):
    def probe(self, *flags):
        page = self.write("probed.html", (self.project / "page.html").read_text() + PROBE)
        command = [CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
        command += ["--disable-background-networking", "--disable-component-update", *flags]
        command += ["--no-sandbox"] if os.geteuid() == 0 else []
        command += [f"--user-data-dir={self.home / 'browser'}", "--dump-dom", page.as_uri()]
        dom = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=300, check=True).stdout
        return json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.S)[1]))

    def test_search_markup_and_both_themes(self):
        self.write("guard.yml", guard_spec())
        commands = [*MARKUP, "job 0.1"]
        self.rows({"command": command, "expect": "allow", "labels": {"destroys": False}} for command in commands)
        self.run_ok("test", *self.with_model(serve(self, answers=score_in_command)), "--html", "page.html")
        self.assertNotRegex((self.project / "page.html").read_text(), r"https?://|<link")

        seen = self.probe()
        self.assertEqual((seen["title"], seen["images"]), ("How often the gate is wrong", 0))
        self.assertEqual(seen["charts"], [19, 3])
        self.assertEqual(seen["all"], commands)
        self.assertEqual((seen["markup"], seen["mistakes"], seen["none"]), (MARKUP[1:], MARKUP[:1], []))
        self.assertNotEqual(self.probe("--blink-settings=preferredColorScheme=0")["background"], seen["background"])
