"""Rates, connections and tables. Most limits are lowered first, so that reaching them is quick."""

import asyncio
import json
import os
import socket
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

import pytest
from websockets.asyncio.client import connect
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from tabletale.table.errors import RateLimitedError
from tabletale.web import calls, connections, host_routes, rates, sockets
from tabletale.web.rates import Rate, RateLimiter
from tests.table.household import Household
from tests.web.client import Table, bearer, drawing, refusal
from tests.web.threaded import threaded_server

TABLES = int(os.environ.get("TABLES", "10"))
THREE = Rate(3, 1, "Too often.")


@pytest.fixture
def near(tmp_path, monkeypatch):
    """A server whose rates are all three at once."""
    for rate in ("STRANGERS", "SEATINGS", "PICTURES"):
        monkeypatch.setattr(calls, rate, THREE)
    monkeypatch.setattr(sockets, "POINTS", THREE)
    with closing(Household(tmp_path / "games.db")) as home, threaded_server() as server:
        server.serve(home, tmp_path)
        yield server


@pytest.fixture
def table(near):
    return Table(near, game="cookie-jar")


def dial(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=20)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_rate_limit_fills_again_and_is_each_spenders_own():
    now = 1000.1
    limiter = RateLimiter(rates.PICTURES, clock=lambda: now)

    def spent(spender):
        count = 0
        with suppress(RateLimitedError):
            while count < 10_000:
                limiter.spend(spender)
                count += 1
        return count

    assert (spent("ours"), spent("ours"), spent("theirs")) == (100, 0, 100)
    now += 60
    assert spent("ours") == 20
    for crowd in range(20_001):
        limiter.spend(str(crowd))
    assert spent("ours") == 0
    now += 86_400
    assert spent("ours") == 100


def test_strangers_are_slowed_but_never_a_seat_at_the_same_address(near, table):
    answers = [near.http.get(table.path, headers=bearer("wrong")) for _ in range(4)]
    assert [refusal(answer) for answer in answers] == [401, 401, 401, 429]
    assert answers[-1].headers["retry-after"] == "60"
    assert refusal(near.http.get("/api/games")) == 429
    assert near.http.get("/join").is_success
    table.follow_hints()
    assert table.get("p1")["outcome"]


def test_a_code_cannot_fill_the_disk_with_passes(near, table):
    near.app.state.services = replace(near.app.state.services, strangers=RateLimiter(rates.STRANGERS))
    claim = {"code": table.code(), "seat": "screen"}
    assert [near.http.post("/api/join/seat", json=claim).status_code for _ in range(4)] == [200] * 3 + [429]


def test_nor_can_a_seat_with_pictures(near, table):
    statuses = [table.post("p1", "/pictures?cutout=0", content=drawing()).status_code for _ in range(4)]
    assert statuses == [200] * 3 + [429]
    assert Table(near, game="cookie-jar").post("p1", "/pictures?cutout=0", content=drawing()).is_success


def test_a_flood_of_pointing_does_not_reach_the_others(table):
    with table.socket(table.tokens["p1"]) as player, table.socket(table.tokens["screen"]) as pest:
        while player.next("screens")["count"] < 2:
            pass
        for _ in range(sockets.MOST_UNSENT + 1):
            pest.send(point="C4")
        assert {pest.next("refused")["status"] for _ in range(sockets.MOST_UNSENT - 2)} == {429}
        player.send(ping=1)
        assert [player.receive()["type"] for _ in range(4)] == ["point"] * 3 + ["pong"]


def test_a_crowd_of_screens_leaves_room_for_the_players(table, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_DEVICES_AT_A_SEAT", 2)
    with ExitStack() as stack:
        seats = ["screen", "screen", "screen", "p1"]
        heard = [stack.enter_context(table.socket(table.tokens[seat])).receive() for seat in seats]
    assert [each.get("status", each["type"]) for each in heard] == ["update", "update", 429, "update"]


def test_archiving_makes_room_for_more_tables(near, table, monkeypatch):
    monkeypatch.setattr(host_routes, "MOST_TABLES", 1)
    for path in ("/api/tables", "/api/import"):
        full = near.http.post(path, json={"game": "cookie-jar"}, headers=bearer(near.key))
        assert (refusal(full), "Archive some" in full.text) == (409, True)
    near.api("PATCH", table.path, {"archived": True})
    assert Table(near, game="cookie-jar").laid["id"]


def test_one_connection_too_many_is_told_so_and_the_rest_play_on(near, table, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 2)
    with table.socket(table.tokens["p1"]) as player, dial(near), dial(near) as extra:
        extra.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        head, body = extra.makefile("rb").read().split(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 429")
        assert json.loads(body)["error"].startswith("Too many devices")
        player.send(ping=1)
        assert player.next("pong")


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (b"", b""),
        (b"GET /healthz HTTP/1.1\r\nHo", b""),
        (b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{", b"cut short"),
        (b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 64001\r\n\r\n", b"is 64 kB"),
    ],
    ids=["nothing", "half a head", "half a body", "a promise of too much"],
)
def test_a_connection_that_falls_silent_is_closed(near, monkeypatch, said, answer):
    near.http.get("/healthz")
    for module in (connections, calls):
        monkeypatch.setattr(module, "PATIENCE_SECONDS", 0.5)
    with dial(near) as wire:
        wire.sendall(said)
        assert answer in wire.makefile("rb").read()


def test_a_message_that_is_too_big_closes_the_socket_with_the_reason(site):
    table = Table(site)
    with table.socket(table.tokens["p1"]) as player:
        player.send(ping="x" * calls.LARGEST_MESSAGE)
        with pytest.raises(ConnectionClosed, match="1009"):
            player.next("pong")


def test_a_message_that_is_not_text_closes_the_socket_and_leaves_the_log_clean(site):
    table = Table(site)
    with table.socket(table.tokens["p1"]) as player:
        player.connection.send(b"\xff\xfe", text=True)
        with pytest.raises(ConnectionClosed, match="1007"):
            player.next("pong")
    assert "UTF-8" not in site.output


@pytest.mark.parametrize(
    ("frame", "code"),
    [(Frame(Opcode.TEXT, b"x" * (calls.LARGEST_MESSAGE + 1)), "1009"), (Frame(Opcode.CONT, b"x"), "1002")],
    ids=["too big", "out of order"],
)
def test_a_socket_closed_just_as_an_update_leaves_is_no_fault_of_the_server(near, table, caplog, frame, code):
    company = near.app.state.services.lobby.table(table.laid["id"]).campaign.presence
    with table.socket(table.tokens["p1"]) as player:
        player.next("screens")
        [device] = company.at(table.laid["id"])
        address = player.connection.local_address
        [connection] = [
            each for each in near.uvicorn.server_state.connections.copy() if each.client == address
        ]

        def both_in_one_turn_of_the_loop():
            device.send(None)
            connection.data_received(frame.serialize(mask=True))

        connection.loop.call_soon_threadsafe(both_in_one_turn_of_the_loop)
        with pytest.raises(ConnectionClosed, match=code):
            player.receive()
    eventually(lambda: not near.uvicorn.server_state.tasks)
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []


def test_a_client_that_stops_reading_is_dropped_and_nobody_waits_for_it(near, table, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", 1)
    company = near.app.state.services.lobby.table(table.laid["id"]).campaign.presence
    with table.socket(table.tokens["p1"]) as player, dial(near) as wire:
        deaf = DeafClient(wire, f"{table.path}/socket")
        deaf.send(token=table.tokens["p2"])
        while player.next("screens")["count"] < 2:
            pass
        open_now = near.uvicorn.server_state.connections
        connection = next(each for each in open_now.copy() if each.client == wire.getsockname())
        # A refusal repeats its id, so these fill every buffer on the way back.
        while not connection.transport.get_write_buffer_size():
            deaf.send(id="x" * 60_000)
        player.send(**table.submission("p1", {"type": "table.real_dice", "seat": "p1", "on": True}))
        assert player.next("done")["revision"] == 1
        eventually(lambda: len(company.at(table.laid["id"])) == 1)
        eventually(lambda: connection not in open_now)
        player.send(ping=1)
        assert player.next("pong")


class DeafClient:
    """A WebSocket that writes and never reads."""

    def __init__(self, wire, path):
        self.wire = wire
        self.protocol = ClientProtocol(parse_uri(f"ws://localhost{path}"))
        self.protocol.send_request(self.protocol.connect())
        self._flush()
        while self.protocol.state is not State.OPEN:
            self.protocol.receive_data(wire.recv(4096))

    def send(self, **message):
        self.protocol.send_text(json.dumps(message).encode())
        self._flush()

    def _flush(self):
        self.wire.sendall(b"".join(self.protocol.data_to_send()))


def test_a_thousand_connections_fit_behind_one_address(near):
    connections.raise_open_file_limit()
    with ExitStack() as stack:
        for _ in range(1000):
            wire = stack.enter_context(dial(near))
        wire.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert wire.recv(100).startswith(b"HTTP/1.1 200")


def test_many_tables_of_four_clients_fit_behind_one_address(near):
    connections.raise_open_file_limit()
    tables = [Table(near, game="cookie-jar", players=3) for _ in range(TABLES)]

    async def sit(table, token):
        wire = await connect(
            f"ws://127.0.0.1:{near.port}{table.path}/socket", proxy=None, max_queue=None, open_timeout=60
        )
        await wire.send(json.dumps({"token": token}))
        return wire, json.loads(await wire.recv())["type"]

    async def crowd():
        seated = [await sit(table, token) for table in tables for token in table.tokens.values()]
        health = near.http.get("/healthz").status_code
        for wire, _ in seated:
            wire.transport.abort()
        return [heard for _, heard in seated], health

    assert asyncio.run(crowd()) == (["update"] * 4 * TABLES, 200)
