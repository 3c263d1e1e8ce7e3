"""What the tests of the model and of faults share."""

import json

from harness import GateTest
from model_server import serve

KEY = "made-up-key-for-tests"
UNSURE = "frobnicate --all"  # No rule knows this program, so the model is asked.
RISKY = "git push --force origin main"  # Code alone gives this verdict.


class ModelTest(GateTest):
    """Gives each test a loopback model, and a key for it."""

    def setUp(self):
        super().setUp()
        self.server = serve(self)
        self.env["TYPESAFE_API_KEY"] = KEY
        self.use_model()

    def use_model(self, judge="auto", **settings):
        """The timeout is long, so that a busy machine changes no result."""
        settings = {"base_url": self.server.url, "timeout_ms": 60_000} | settings
        lines = [f"{name} = {json.dumps(value, default=str)}" for name, value in settings.items()]
        self.configure("\n".join(['mode = "controlled"', f'judge = "{judge}"', "[model]", *lines, ""]))

    def decide(self, call=UNSURE, *flags, session="session-1", **options):
        """Runs the hook, and returns its log record with the hook's output under "printed"."""
        printed = self.hook(self.payload(call, session_id=session), *flags, **options)
        return self.log_records()[-1] | {"printed": printed}

    def end_pause(self):
        for file in self.state.glob("pause-*"):
            file.unlink()

    def assert_asks(self, output):
        self.assertEqual(output.get("hookSpecificOutput", {}).get("permissionDecision"), "ask", output)
