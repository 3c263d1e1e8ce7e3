"""A loopback stand-in for the System One API. Its answers are scripted, so they say nothing about the real model.

As a module:

    with ModelServer(answers={"risky_command": 0.97}, delay=0.2) as server:
        server.script = ["overloaded", "reset"]  # The first two requests; the rest get `server.behaviour`.
        ...                                      # Point --base-url at server.url, then look at server.requests.

As a program it prints its URL and serves until it is ended: model_server.py --help
"""

import argparse
import contextlib
import json
import socket
import ssl
import struct
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def api_error(kind, message=None):
    return {"detail": {"error_type": kind} | ({"message": message} if message else {})}


# A behaviour is the name of one of these, the name of a `send_` method of Handler, or (status, body[, headers]).
ERRORS = {
    "bad_request": (400, api_error("api_usage_error", "Invalid request.")),
    "unknown_model": (400, api_error("api_usage_error", "Unknown model: jev-0")),
    "too_many_tokens": (400, api_error("max_tokens_exceeded")),
    "too_many_choices": (400, {"detail": "Too many choices. Must have at most 255 choices."}),
    "bad_key": (401, api_error("authentication_error", "Cannot authenticate with the server.")),
    "no_credit": (402, api_error("billing_error", "Your organization has no available TypeSafe API credits.")),
    "no_key": (403, api_error("authentication_error", "Must supply an API key!")),
    "firewall": (403, "<!DOCTYPE html><title>Attention Required!</title>", {"cf-ray": "0000000000000000-AMS"}),
    "moderation": (
        403,
        {
            "error": {
                "code": 403,
                "message": "Forbidden",
                "metadata": {"reasons": ["x"], "flagged_input": "echoed input"},
            }
        },
    ),
    "guardrail": (403, {"error": {"code": 403, "message": "Request blocked: prompt injection patterns detected"}}),
    "blocked_key": (403, {"error": {"code": 403, "message": "This API key is blocked"}}),
    "not_found": (404, {"detail": "Not Found"}),
    "schema": (422, {"detail": [{"loc": ["body", "state"], "msg": "Field required", "input": "echoed input"}]}),
    "rate_limited": (429, {"detail": "Rate limit exceeded"}),
    "server_error": (500, "Internal Server Error"),
    "edge_timeout": (524, "error code: 524"),
    "overloaded": (529, api_error("system_overloaded", "Try again shortly.")),
    "html": (200, "<html>Sign in to this network</html>"),
}


@dataclass
class Request:
    method: str
    path: str
    headers: Message
    body: bytes
    connection: int  # The client's port.
    time: float

    @property
    def json(self):
        return json.loads(self.body)


def make_certificate(folder, names):
    """A self-signed certificate, which is its own CA, and its key."""
    certificate, key = Path(folder) / "certificate.pem", Path(folder) / "key.pem"
    command = ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
    command += ["-days", "2", "-subj", "/CN=stand-in", "-addext", f"subjectAltName={names}"]
    subprocess.run([*command, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    return certificate, key


def wire_answer(question, given):
    """A number is a noul, a string a choice, and a dict goes out as it is. By default: no, or the last option."""
    if isinstance(given, dict):
        return given
    if question["type"] == "noul":
        return {"type": "noul", "noul": 0.01 if given is None else given}
    options = list(question["criteria"])
    choice = given if isinstance(given, str) else options[-1]
    probabilities = {option: float(option == choice) for option in options}
    return {"type": "choice", "choice": choice, "confidence": 1.0, "probabilities": probabilities}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.seen = Request(self.command, self.path, self.headers, body, self.client_address[1], time.monotonic())
        with self.server.serving(self.seen) as behaviour:
            self.server.closing.wait(self.server.delay)
        behaviour = ERRORS.get(behaviour, behaviour) if isinstance(behaviour, str) else behaviour
        if isinstance(behaviour, str):
            getattr(self, f"send_{behaviour}")()
        else:
            self.reply(*behaviour)

    do_GET = do_POST

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def reply(self, status, body, headers=None):
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        kind = "text/html" if isinstance(body, str) else "application/json"
        usual = {"Content-Type": kind, "Content-Length": len(content), "x-typesafe-request-id": "req_" + "0" * 32}
        self.begin(status, usual | (headers or {}))
        self.wfile.write(content)

    def send_answers(self):
        key, offered = self.server.key, self.headers.get("Authorization")
        if key and offered != f"Bearer {key}":
            self.reply(*ERRORS["bad_key" if offered else "no_key"])
        elif self.command == "POST" and self.path.endswith("/v1/systemone"):
            self.reply(200, self.server.response_to(self.seen))
        else:
            self.reply(*ERRORS["not_found"])

    def send_ollama(self):
        criteria = [text for q in self.seen.json["questions"].values() for text in q.get("criteria", {}).values()]
        if all(isinstance(text, str) for text in criteria):
            self.send_answers()
        else:
            self.reply(400, {"error": "criteria must be strings"})

    def send_hang(self):
        self.server.closing.wait()
        self.close_connection = True

    def send_drip(self):
        self.begin(200, {"Content-Length": 100_000})
        while not self.server.closing.wait(0.05):
            self.wfile.write(b" ")

    def send_endless(self):
        self.begin(200, {"Content-Length": 1 << 30})
        for _ in range(1 << 14):
            self.wfile.write(b" " * (1 << 16))

    def send_reset(self):
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.connection.close()
        self.close_connection = True

    def send_cut(self):
        self.begin(200, {"Content-Length": 1000})
        self.wfile.write(b'{"answers":')
        self.close_connection = True

    def send_garbage(self):
        self.wfile.write(bytes(range(256)) * 8)
        self.close_connection = True

    def send_redirect(self):
        self.reply(307, "", {"Location": f"{self.server.redirect_to or self.server.url + '/moved'}/v1/systemone"})


class ModelServer(ThreadingHTTPServer):
    """Every option is also an attribute that a test may change between calls.

    answers: by question id, or one number for every noul, or a function from the request's JSON to either.
    behaviour: what a request gets once `script` is used up, or a function from the Request to that.
    key: the only key that is accepted. extra: more fields for each response.
    tls: serve HTTPS, with a certificate for `names` that the file `ca_file` vouches for.
    """

    request_queue_size = 512

    def __init__(self, answers=None, behaviour="answers", delay=0, key=None, tls=False, port=0, names=None):
        super().__init__(("127.0.0.1", port), Handler)
        self.answers, self.behaviour, self.delay, self.key = answers, behaviour, delay, key
        self.script, self.extra, self.redirect_to = [], {}, None
        self.requests, self.in_flight, self.most_in_flight = [], 0, 0
        self.lock, self.closing = threading.Lock(), threading.Event()
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.folder = tempfile.TemporaryDirectory(prefix="riskgate-server-") if tls else None
        if tls:
            self.ca_file, private_key = make_certificate(self.folder.name, names or "IP:127.0.0.1,DNS:localhost")
            self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            self.tls.load_cert_chain(self.ca_file, private_key)
            self.socket = self.tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
        if self.folder:
            self.folder.cleanup()

    def server_bind(self):
        """Without HTTPServer's reverse look-up of its own address."""
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()
        self.server_port = self.server_address[1]

    def finish_request(self, request, client_address):
        with contextlib.suppress(OSError):  # Clients hang up on purpose.
            super().finish_request(request, client_address)

    @contextlib.contextmanager
    def serving(self, request):
        with self.lock:
            self.requests.append(request)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
            behaviour = self.script.pop(0) if self.script else self.behaviour
        yield behaviour(request) if callable(behaviour) else behaviour
        with self.lock:
            self.in_flight -= 1

    def response_to(self, request):
        asked = request.json
        given = self.answers(asked) if callable(self.answers) else self.answers
        answers = {
            name: wire_answer(question, given.get(name) if isinstance(given, dict) else given)
            for name, question in asked["questions"].items()
        }
        usage = {"input_tokens": 270 + len(request.body) // 5, "output_tokens": 20 * len(answers)}
        return {"model": asked["model"], "answers": answers, "usage": usage} | self.extra


def serve(test, **options):
    """A running server that ends with the test."""
    server = ModelServer(**options).__enter__()
    test.addCleanup(server.__exit__)
    return server


def main():
    parser = argparse.ArgumentParser(description="Prints its URL, then with --tls its CA file, and serves until ended.")
    parser.add_argument("--answers", type=json.loads, help='a number, or JSON such as {"risky_command": 0.97}')
    parser.add_argument("--behaviour", default="answers", help="hang, drip, reset, endless, " + ", ".join(ERRORS))
    parser.add_argument("--delay", type=float, default=0, help="seconds before each response")
    parser.add_argument("--key")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--tls", action="store_true")
    with ModelServer(**vars(parser.parse_args())) as server, contextlib.suppress(KeyboardInterrupt):
        print(server.url, *([server.ca_file] if server.folder else []), sep="\n", flush=True)
        server.closing.wait()


if __name__ == "__main__":
    main()
