"""The door for guests far away, called as a tunnel on this computer would call it."""

import json
import re

import httpx
import pytest
from starlette.routing import Route
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tabletale.web.rates import WRONG_CODES
from tests.serving import Server
from tests.web.test_access import APP_ROUTES

ADDRESS = "https://odd-yak.trycloudflare.com"


class Door:
    def __init__(self, server):
        self.server, self.table = (
            server,
            server.api("POST", "/api/tables", {"game": "ten-rounds", "players": 2}),
        )
        self.code = server.api("GET", f"/api/tables/{self.table['id']}/invite")["code"]
        self.port = server.api("PUT", "/api/host/remote", {"on": True, "address": f"| {ADDRESS} |"})["port"]
        self.headers = {"Host": ADDRESS.removeprefix("https://"), "X-Forwarded-For": "203.0.113.7"}

    def call(self, method, path, body=None, **headers):
        url = f"http://127.0.0.1:{self.port}{path}"
        return httpx.request(method, url, json=body, headers=self.headers | headers, trust_env=False)

    def knock(self):
        cookie = self.call("POST", "/api/knock", {"code": self.code, "name": "Gran"}).headers["set-cookie"]
        self.headers["Cookie"] = cookie.partition(";")[0]
        return self

    def answer(self, allow=True):
        guest = self.server.api("GET", "/api/host/remote")["guests"][-1]
        self.server.api("POST", f"/api/host/remote/guests/{guest['id']}", {"allow": allow})
        return self

    def socket(self):
        url = f"ws://127.0.0.1:{self.port}/api/tables/{self.table['id']}/socket"
        return connect(url, additional_headers={"Cookie": self.headers.get("Cookie", "")}, proxy=None)


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("far")) as running:
        assert running.api("GET", "/api/host/remote")["on"] is False
        yield running


@pytest.fixture
def door(own_server):
    yield Door(own_server)
    own_server.api("PUT", "/api/host/remote", {"on": False})


def test_a_guest_gets_nothing_until_the_host_lets_them_in_and_nothing_once_sent_away(door):
    def join():
        return door.call("POST", "/api/join/seat", {"code": door.code, "seat": "p2"})

    assert (door.call("GET", "/").status_code, join().status_code) == (200, 403)
    assert door.knock().call("GET", "/api/knock").json() == {"status": "waiting"}
    assert join().status_code == 403
    with pytest.raises(InvalidStatus):
        door.socket()
    door.answer()
    with door.socket() as socket:
        socket.send(json.dumps({"token": join().json()["token"]}))
        assert json.loads(socket.recv(10))["table"]["seat"] == "p2"
        door.answer(allow=False)
        socket.send('{"ping": 1}')
        assert "pong" not in str(list(until_closed(socket)))
    assert join().status_code == 403


def until_closed(socket):
    try:
        while True:
            yield socket.recv(10)
    except ConnectionClosed:
        return


def test_the_hosts_key_opens_nothing_at_the_door(door):
    door.knock().answer()
    opened = set()
    for route in (each for each in APP_ROUTES if isinstance(each, Route)):
        path = re.sub(r"{.*?}", "x", route.path.replace("{table}", door.table["id"]))
        for method in route.methods - {"HEAD"}:
            if (
                door.call(
                    method, f"{path}?seat=p1", {}, Authorization=f"Bearer {door.server.key}"
                ).status_code
                < 400
            ):
                opened.add(route.path)
    assert opened == set()
    assert [door.call("GET", path).status_code for path in ("/api/games", "/workshop", "/api/tables")] == [
        200,
        404,
        404,
    ]
    pairing = door.server.api("POST", "/api/host/pairing")["code"]
    assert door.call("POST", "/api/pair", {"code": pairing}).status_code == 404
    for hellos in ([door.server.key], [door.table["screen_token"], door.server.key]):
        with door.socket() as socket:
            for token in hellos:
                socket.send(json.dumps({"token": token, "seat": "p1" if token == door.server.key else None}))
            assert json.loads(list(until_closed(socket))[-1])["type"] == "closed"


def test_limits_count_the_guests_address_and_not_the_tunnels(door):
    def guess(address):
        return door.call(
            "POST", "/api/knock", {"code": "XXXXXX", "name": "A"}, **{"X-Forwarded-For": address}
        )

    # The tunnel adds the true address after whatever the sender claimed.
    statuses = [
        guess(f"198.51.100.{number}, 203.0.113.9").status_code for number in range(WRONG_CODES.at_once + 1)
    ]
    assert (statuses[0], statuses[-1], guess("203.0.113.10").status_code) == (404, 429, 404)
    assert door.server.http.post("/api/join", json={"code": door.code}).is_success


def test_it_answers_only_to_its_address_and_closes_when_switched_off(door):
    assert door.call("GET", "/", Host="other.example").status_code == 403
    plain = door.server.http.put(
        "/api/host/remote",
        json={"on": True, "address": "http://odd-yak.example"},
        headers={"Authorization": f"Bearer {door.server.key}"},
    )
    assert "https://" in plain.json()["error"]
    door.knock().answer().server.api("PUT", "/api/host/remote", {"on": False})
    assert door.server.api("GET", "/api/host/remote")["guests"] == []
    with pytest.raises(httpx.ConnectError):
        door.call("GET", "/")
