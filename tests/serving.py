"""A real `tabletale serve`, on a free loopback port, with a data folder of its own."""

import os
import secrets
import socket
import subprocess
import sys
import time

import httpx

from tests.forking import Forked

HOST_NAME = "tabletale.test"
"""Chromium is told that this is loopback. Like a home network, it is no secure context."""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    lan_addresses = "127.0.0.2"

    def __init__(self, folder, command=None, options=()):
        """With no `command` it is forked, where that is safe, which costs a fraction of a cold start."""
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.named_url = f"http://{HOST_NAME}:{self.port}"
        self.key = secrets.token_urlsafe(24)
        self.data = folder / "data"
        self._log = folder / "serve.log"
        self._command = command or (None if sys.platform == "linux" else [sys.executable, "-m", "tabletale"])
        self._arguments = ["serve", "--no-open", "--port", str(self.port), "--data", str(self.data), *options]
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self.http.close()
        assert "Traceback" not in self.output, self.output

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        # Its "home network" is one more loopback address, so that no test opens a real interface.
        environment = {
            **os.environ,
            "TABLETALE_HOST_KEY": self.key,
            "TABLETALE_LAN_ADDRESSES": self.lan_addresses,
        }
        with self._log.open("ab") as log:
            if self._command:
                command, folder = [*self._command, *self._arguments], self._log.parent
                self._process = subprocess.Popen(command, stdout=log, stderr=log, env=environment, cwd=folder)
            else:
                self._process = Forked(self._arguments, self._log, environment, self._log.parent)
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                if self.http.get("/healthz").is_success:
                    return
            except httpx.TransportError:
                pass
            time.sleep(0.05)
        self.stop()
        raise AssertionError(f"The server did not start:\n{self.output}")

    def stop(self):
        """With no chance to tidy up, as when the power goes."""
        self._process.kill()
        self._process.wait()

    def restart(self):
        self.stop()
        self.start()

    def api(self, method, path, json=None, token=None):
        """The JSON of an answer that must succeed. With no `token`, it is the host who asks."""
        headers = {"Authorization": f"Bearer {token or self.key}"}
        response = self.http.request(method, path, json=json, headers=headers)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None
