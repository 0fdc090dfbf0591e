"""A real `tabletale serve` on loopback, and clients that cost the machine as little as they can."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from http.client import HTTPConnection
from itertools import cycle
from math import ceil

import psutil
from msgspec import json
from websockets.asyncio.client import connect

from tabletale.table.keys import new_id, new_token

TABLETALE = (sys.executable, "-m", "tabletale", "serve", "--no-open")
_UPDATE = b'{"revision":'
_PATCH = b'{"type":"patch","revision":'


def p99(values):
    return sorted(values)[ceil(0.99 * len(values)) - 1]


class Server:
    def __init__(self, process, port, key):
        self.process, self.port, self.key = psutil.Process(process.pid), port, key

    @property
    def cpu_seconds(self):
        """User and system, of every thread."""
        return sum(self.process.cpu_times()[:2])

    @property
    def megabytes(self):
        return self.process.memory_info().rss / 2**20

    def ask(self, method, path, body=None, token=None):
        """The body of an answer that must succeed. With no `token`, it is the host who asks."""
        connection = HTTPConnection("127.0.0.1", self.port)
        headers = {"Authorization": f"Bearer {token or self.key}"}
        try:
            connection.request(
                method, path, body if isinstance(body, bytes) else body and json.encode(body), headers
            )
            response = connection.getresponse()
            answer = response.read()
        finally:
            connection.close()
        if response.status >= 300:
            raise RuntimeError(f"{method} {path}: {response.status} {answer.decode()}")
        return answer


@contextmanager
def serve(folder, command=TABLETALE, key=None):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port, key = probe.getsockname()[1], key or new_token()
    arguments = [*command, "--port", str(port), "--data", str(folder)]
    environment = os.environ | {"TABLETALE_HOST_KEY": key}
    with subprocess.Popen(
        arguments, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            server = Server(process, port, key)
            while not _answers(server):
                if process.poll() is not None:
                    sys.exit(f"The server did not start. Try it yourself: {' '.join(arguments)}")
                time.sleep(0.005)
            yield server
        finally:
            process.kill()


def _answers(server):
    try:
        server.ask("GET", "/healthz")
    except ConnectionError:
        return False
    return True


class Party:
    """The clients of one table, which play its script. They read all of each update, but do not decode it."""

    def __init__(self, script, sockets):
        self.taps = list(script.taps)
        self.sizes = []
        self._sockets = sockets
        self._revision = 0

    async def tap(self):
        """The seconds until the tap has been answered, and every client has its update."""
        tap = self.taps.pop(0)
        seat, submission = (
            tap.seat,
            json.encode({"id": new_id(), "prompt": self._revision, "action": tap.action}),
        )
        began = time.perf_counter()
        await self._sockets[seat].send(submission, text=True)
        done = json.decode(await self._until(seat, b'{"type":"done"'))
        for other in self._sockets.keys() - {seat}:
            await self._until(other, b"%b%d," % (_PATCH, done["revision"]))
        self._revision = done["revision"]
        return time.perf_counter() - began

    async def greet(self, tokens):
        for seat, token in tokens.items():
            await self._sockets[seat].send(json.encode({"token": token, "patches": True}), text=True)
            self._revision = json.decode(await self._until(seat, _UPDATE))["revision"]

    async def _until(self, seat, opening):
        while True:
            message = await self._sockets[seat].recv(decode=False)
            if message.startswith(_PATCH):
                self.sizes.append(len(message))
            if message.startswith(opening):
                return message
            if message.startswith((b'{"type":"refused"', b'{"type":"closed"')):
                raise RuntimeError(f"A recorded tap was not taken: {message.decode()}")


@asynccontextmanager
async def parties(server, scripts, other=None):
    """With an `other` server, every second client of a table is there."""
    ports = [server.port, (other or server).port]
    seated, opened = [], []
    try:
        for script in scripts:
            addresses = cycle(f"ws://127.0.0.1:{port}/api/tables/{script.table}/socket" for port in ports)
            sockets = {
                seat: await connect(
                    next(addresses), proxy=None, compression=None, ping_interval=None, max_size=None
                )
                for seat in script.tokens
            }
            opened += sockets.values()
            seated.append(Party(script, sockets))
            await seated[-1].greet(script.tokens)
        yield seated
    finally:
        await asyncio.gather(*(each.close() for each in opened))
