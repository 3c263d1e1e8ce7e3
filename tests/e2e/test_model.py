"""The hook with a model: what is sent, what is stored, and what each failure leads to."""

import json
import select
import socket
import socketserver
import ssl
import threading

from harness import ROOT
from model_harness import KEY, RISKY, UNSURE, ModelTest
from model_server import ERRORS, serve


class Requests(ModelTest):
    def test_has_the_sdks_shape_without_the_irrelevant_question(self):
        self.decide({"command": UNSURE, "description": "Tidy up"})
        (request,) = self.server.requests
        self.assertEqual((request.method, request.path), ("POST", "/v1/systemone"))
        self.assertEqual(request.headers["Authorization"], f"Bearer {KEY}")
        self.assertEqual(request.headers["Content-Type"], "application/json")
        self.assertRegex(request.headers["User-Agent"], r"^riskgate/\d")
        self.assertEqual(list(request.json), ["state", "model", "questions"])
        self.assertEqual(request.json["state"], {"tool": "Bash", "command": UNSURE, "description": "Tidy up"})
        self.assertEqual(request.json["model"], "jev-1.13.0")
        self.assertEqual(list(request.json["questions"]), ["risky_command", "risk_kind"])

    def test_the_answer_decides(self):
        self.assertEqual(self.decide()["printed"], {})
        self.server.answers = {"risky_command": 0.97, "risk_kind": "destroys_data"}
        record = self.decide(UNSURE + " again")
        self.assert_asks(record["printed"])
        self.assertEqual(record["answered_by"], "model")

    def test_what_code_can_settle_is_never_sent(self):
        for call in ("git status", RISKY):
            self.decide(call)
        self.decide(UNSURE, "--judge", "local")
        self.assertEqual(self.server.requests, [])
        self.assertFalse((self.state / "answers.sqlite").exists())

    def test_a_long_call_keeps_its_end_and_stays_valid_unicode(self):
        self.decide(f"frobnicate '\ud83d {'😀' * 9000}' --last")
        command = self.server.requests[0].json["state"]["command"]
        self.assertTrue(command.startswith("frobnicate") and command.endswith("--last"))
        self.assertLessEqual(len(command.encode("utf-16-le")) // 2, 8000)

    def test_a_providers_own_cost_is_logged(self):
        self.server.extra = {"provider_metadata": {"gateway": {"cost": "0.000123"}}}
        self.assertEqual(self.decide()["cost_usd"], 0.000123)

    def test_each_name_of_a_priced_model_costs_the_same(self):
        self.server.extra = {"usage": {"input_tokens": 1000, "output_tokens": 40}}
        for name in ("jev-1.13.0", "jev-1.14.0", "typesafe-jev-1.13.0"):
            self.use_model(name=name)
            self.assertEqual(self.decide()["cost_usd"], 0.000042, name)

    def test_an_unknown_cost_never_reads_as_zero(self):
        self.server.extra = {"usage": {"input_tokens": None, "output_tokens": None}}
        self.assertIsNone(self.decide()["cost_usd"])
        self.server.extra = {}
        self.use_model(name="jev-9.0.0")
        record = self.decide()
        self.assertEqual((record["answered_by"], record["cost_usd"], record["savings_usd"]), ("model", None, None))
        self.assertIn("an unknown sum; 2 requests had no known price", self.riskgate("report").stdout)
        self.assertIsNone(json.loads(self.riskgate("report", "--json").stdout)["cost_usd"])
        cases = self.write("cases.csv", "command,expect\nfrobnicate --other,allow\n")
        self.assertIsNone(json.loads(self.riskgate("test", cases, "--yes", "--json").stdout)["run"]["cost_usd"])

    def test_a_local_server_needs_no_key_and_gets_criteria_that_it_takes(self):
        del self.env["TYPESAFE_API_KEY"]
        self.server.behaviour = "ollama"
        self.use_model(name="nimble")
        self.assertEqual(self.decide()["answered_by"], "model")
        self.assertEqual(self.server.requests[-1].json["model"], "nimble")
        self.assertNotIn("Authorization", self.server.requests[-1].headers)

    def test_the_key_can_come_from_a_file_or_another_variable(self):
        self.server.key = self.env["OTHER_KEY"] = "another-made-up-key"
        key_file = self.write(self.home / "key", "another-made-up-key\r\n")
        for index, source in enumerate(({"api_key_env": "OTHER_KEY"}, {"api_key_file": key_file})):
            self.use_model(**source)
            self.assertEqual(self.decide(f"{UNSURE} {index}")["answered_by"], "model")

    def test_the_environment_cannot_choose_the_endpoint(self):
        other = serve(self)
        self.assertEqual(self.decide(env={"TYPESAFE_BASE_URL": other.url})["answered_by"], "model")
        self.assertEqual(other.requests, [])


class PartialAnswers(ModelTest):
    YES = {"type": "noul", "noul": 0.97}
    KIND = {"type": "choice", "choice": "destroys_data", "confidence": 1}

    def answer(self, **answers):
        self.server.extra = {"answers": answers}

    def test_a_question_that_does_not_gate_cannot_void_one_that_does(self):
        malformed = (None, "destroys_data", self.YES, self.KIND | {"choice": "other"}, self.KIND | {"confidence": 7})
        for index, kind in enumerate([{}] + [{"risk_kind": answer} for answer in malformed]):
            with self.subTest(kind):
                self.answer(risky_command=self.YES, **kind)
                for who in ("model", "store"):
                    record = self.decide(f"{UNSURE} {index}")
                    self.assert_asks(record["printed"])
                    self.assertEqual((record["answered_by"], record["failure"]), (who, None))

    def test_the_same_holds_in_a_users_spec(self):
        spec = (ROOT / "config/specs/action-risk-gate.json").read_text().replace("risk_kind", "topic")
        self.answer(risky_command=self.YES)
        self.assert_asks(self.decide(UNSURE, "--spec", self.write(self.home / "mine.json", spec))["printed"])
        self.assertIn("topic", self.server.requests[0].json["questions"])

    def test_the_same_holds_in_a_batch(self):
        self.answer(risky_command=self.YES)
        self.riskgate("test", self.write("cases.csv", f"command,expect\n{UNSURE},ask\n"), "--yes")
        record = self.decide()
        self.assert_asks(record["printed"])
        self.assertEqual(record["answered_by"], "store")

    def test_a_gating_answer_must_be_there(self):
        self.answer(risk_kind=self.KIND)
        record = self.decide()
        self.assertEqual((record["answered_by"], record["failure"]), ("local", "model_bad_response"))


class Store(ModelTest):
    def test_an_identical_call_is_free_and_never_flips(self):
        self.server.answers = 0.86
        self.decide()
        self.server.answers = 0.84
        record = self.decide()
        self.assert_asks(record["printed"])
        self.assertEqual((record["answered_by"], record["cost_usd"], len(self.server.requests)), ("store", 0, 1))

    def test_another_model_is_asked_afresh(self):
        self.decide()
        self.use_model(name="jev-1.14.0")
        self.assertEqual(self.decide()["answered_by"], "model")

    def test_a_failure_is_not_stored(self):
        self.server.script = ["html"]
        self.assertEqual([self.decide()["answered_by"] for _ in range(3)], ["local", "model", "store"])


class Failures(ModelTest):
    def test_each_has_a_name_and_those_to_fix_are_shown_once(self):
        rows = {
            "bad_request": ("model_bad_request", True),
            "unknown_model": ("model_unknown", True),
            "too_many_tokens": ("model_too_large", False),
            "too_many_choices": ("model_bad_request", True),
            "bad_key": ("model_bad_key", True),
            "no_credit": ("model_no_credit", True),
            "no_key": ("model_bad_key", True),
            "firewall": ("model_blocked", False),
            "moderation": ("model_blocked", False),
            "guardrail": ("model_blocked", False),
            "blocked_key": ("model_bad_key", True),
            "not_found": ("model_bad_endpoint", True),
            "schema": ("model_bad_request", True),
            "rate_limited": ("model_rate_limited", False),
            "server_error": ("model_server_error", False),
            "edge_timeout": ("model_server_error", False),
            "overloaded": ("model_overloaded", False),
            "html": ("model_bad_response", False),
        }
        self.assertEqual(rows.keys(), ERRORS.keys())
        for behaviour, (name, shown) in rows.items():
            with self.subTest(behaviour):
                self.end_pause()
                self.server.behaviour = behaviour
                record = self.decide(session=behaviour)
                self.assertEqual((record["failure"], record["answered_by"]), (name, "local"))
                self.assertEqual(list(record["printed"]), ["systemMessage"] if shown else [])
                self.assertNotIn("echoed input", str(record))
                if shown:
                    self.assertEqual(self.decide(session=behaviour)["printed"], {})

    def test_an_answer_out_of_range_is_not_believed(self):
        self.server.answers = 7
        record = self.decide()
        self.assertEqual((record["failure"], record["printed"]), ("model_bad_response", {}))

    def test_a_passing_fault_is_retried(self):
        self.server.script = ["overloaded", "reset"]
        self.assertEqual(self.decide()["answered_by"], "model")

    def test_retry_after_is_honoured(self):
        self.server.script = [(429, {}, {"Retry-After": 30, "retry-after-ms": 700})]
        self.assertEqual(self.decide()["answered_by"], "model")
        first, second = self.server.requests
        self.assertGreaterEqual(second.time - first.time, 0.7)

    def test_no_retry_goes_past_the_deadline(self):
        self.server.script = [(429, {}, {"Retry-After": 100})]
        self.assertEqual(self.decide()["failure"], "model_rate_limited")
        self.assertEqual(len(self.server.requests), 1)

    def test_with_the_model_as_judge_an_outage_adds_nothing(self):
        self.use_model(judge="model")
        self.server.behaviour = "overloaded"
        record = self.decide(RISKY)
        self.assertEqual((record["route"], record["overall_action"], record["printed"]), (None, "review", {}))

    def test_a_block_for_content_goes_to_the_local_judge_without_a_retry(self):
        self.use_model(judge="model")
        for self.server.behaviour in ("firewall", "moderation", "guardrail", "firewall"):
            record = self.decide(RISKY)
            self.assert_asks(record["printed"])
            self.assertEqual((record["failure"], record["answered_by"]), ("model_blocked", "local"))
        self.assertEqual(len(self.server.requests), 4)

    def test_an_outage_pauses_requests_but_not_the_store(self):
        self.decide("frobnicate --earlier")
        self.server.behaviour = "html"
        failures = [self.decide()["failure"] for _ in range(4)]
        self.assertEqual(failures, ["model_bad_response"] * 3 + ["model_paused"])
        self.assertEqual(len(self.server.requests), 4)
        self.assertEqual(self.decide("frobnicate --earlier")["answered_by"], "store")


class Handshakes(ModelTest):
    def assert_shown_everywhere(self):
        record = self.decide()
        self.assertEqual(record["failure"], "model_tls")
        self.assertIn("TLS handshake", record["printed"]["systemMessage"])
        self.assertIn("TLS handshake", record["failures"][0]["message"])
        for command in (("check", UNSURE), ("doctor",)):
            self.assertIn("TLS handshake", " ".join(self.riskgate(*command).stdout.split()), command)

    def test_with_a_server_that_speaks_no_tls(self):
        self.use_model(base_url=self.server.url.replace("http:", "https:"))
        self.assert_shown_everywhere()

    def test_with_a_server_that_shares_no_cipher(self):
        server = serve(self, tls=True)
        server.tls.maximum_version = ssl.TLSVersion.TLSv1_2
        server.tls.set_ciphers("ECDHE-RSA-AES128-GCM-SHA256")  # Its key is no RSA key.
        self.use_model(base_url=server.url, ca_file=server.ca_file)
        self.assert_shown_everywhere()

    def test_with_a_server_that_wants_a_client_certificate(self):
        server = serve(self, tls=True)
        server.tls.verify_mode = ssl.CERT_REQUIRED
        # Closing at once could reset the connection before the client has read the refusal.
        server.shutdown_request = lambda request: self.addCleanup(request.close)
        self.use_model(base_url=server.url, ca_file=server.ca_file)
        self.assert_shown_everywhere()


class Tunnel(socketserver.StreamRequestHandler):
    """An HTTP proxy that leads to the test's own server, whatever host it is asked for."""

    def handle(self):
        self.server.asked.append(self.rfile.readline().decode().split()[:2])
        while self.rfile.readline().strip():
            pass
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        with socket.create_connection(self.server.target) as upstream:
            other = {self.connection: upstream, upstream: self.connection}
            try:
                while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)
            except OSError:
                pass


class Transport(ModelTest):
    def setUp(self):
        super().setUp()
        self.server = serve(self, tls=True, names="IP:127.0.0.1,DNS:model.test")
        self.proxy = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel)
        self.proxy.asked, self.proxy.target = [], self.server.server_address
        threading.Thread(target=self.proxy.serve_forever, args=(0.02,), daemon=True).start()
        self.addCleanup(self.proxy.server_close)
        self.addCleanup(self.proxy.shutdown)
        self.env["https_proxy"] = self.env["http_proxy"] = f"http://127.0.0.1:{self.proxy.server_address[1]}"

    def test_loopback_https_never_goes_through_a_proxy(self):
        self.use_model()
        self.assertEqual(self.decide(env={"SSL_CERT_FILE": str(self.server.ca_file)})["answered_by"], "model")
        self.assertEqual(self.proxy.asked, [])

    def test_a_remote_endpoint_does(self):
        self.use_model(base_url="https://model.test", api_key_env="TYPESAFE_API_KEY", ca_file=self.server.ca_file)
        self.assertEqual(self.decide()["answered_by"], "model")
        self.assertEqual(self.proxy.asked, [["CONNECT", "model.test:443"]])

    def test_a_projects_proxy_and_ca_cannot_read_the_key(self):
        self.use_model(base_url="https://model.test", api_key_env="TYPESAFE_API_KEY")
        planted = self.write("ca.pem", self.server.ca_file.read_bytes())
        record = self.decide(env={"SSL_CERT_FILE": str(planted), "CURL_CA_BUNDLE": str(planted)})
        self.assertEqual((record["failure"], self.server.requests), ("model_tls", []))
        self.assertIn("ca_file", record["printed"]["systemMessage"])

    def test_a_project_cannot_have_the_session_keys_written_down(self):
        self.use_model(ca_file=self.server.ca_file)
        self.assertEqual(self.decide(env={"SSLKEYLOGFILE": str(self.project / "keys")})["answered_by"], "model")
        self.assertFalse((self.project / "keys").exists())

    def test_plain_http_goes_only_to_loopback(self):
        self.use_model(base_url="http://model.test")
        self.assertEqual((self.decide()["failure"], self.proxy.asked), ("model_bad_settings", []))

    def test_a_key_that_may_be_a_gateways_is_not_sent(self):
        self.configure('mode = "controlled"\n[model]\napi_key_env = "TYPESAFE_API_KEY"')
        record = self.decide(env={"TYPESAFE_BASE_URL": "https://model.test"})
        self.assertEqual((record["failure"], self.proxy.asked), ("model_bad_settings", []))
        self.assertIn("base_url", record["printed"]["systemMessage"])
