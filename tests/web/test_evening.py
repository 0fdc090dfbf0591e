"""Whole journeys, against a server that is killed without warning."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.web.client import Table, refusal


def test_bedtime_in_mid_fight_and_on_to_the_next_chapter(server):
    table = Table(server)
    tablet = table.guest("p2", table.guest("p1"))
    table.follow_hints(until=lambda action: action["type"] == "attack")
    seat, attack = table.hinted()
    attack["action"] = {"type": "table.play", "action": attack["action"], "real_dice": True}
    answer = table.post(seat, "/actions", json=attack).json()
    bedtime = table.get(seat)
    assert bedtime["table"]["dice"]["dice"] == [20]

    server.restart()
    (card,) = server.api("GET", "/api/tables")
    assert (card["recap"], card["outcome"]) == (bedtime["table"]["recap"], None)
    assert table.post(seat, "/actions", json=attack).json() == answer
    assert table.get(seat) == bedtime

    table.follow_hints()
    ending = table.get("screen")
    assert len(table.get("screen", "/log")["lines"]) > len(ending["log"])
    with table.socket(tablet) as socket:
        socket.next("update")
        following = server.api("POST", "/api/tables", {"campaign": table.laid["campaign"]})
        assert socket.next("update")["table"]["next"] == following["id"]
    info = server.api("GET", f"/api/tables/{following['id']}", token=tablet)["table"]
    assert (info["adventure"], info["holds"]) == (ending["outcome"]["next"], ["p1", "p2"])


def test_the_lan_switch_opens_and_closes_the_door_for_guests(server):
    table, lan = Table(server), f"http://127.0.0.2:{server.port}"
    assert not server.api("GET", f"{table.path}/invite")["lan"]
    for _ in range(2):
        assert server.api("PUT", "/api/host/lan", {"on": True})["lan"] == {"on": True, "urls": [lan]}
        invite = server.api("GET", f"{table.path}/invite")
        assert (invite["url"], invite["lan"]) == (f"{lan}/join#code={invite['code']}", True)
        assert invite["qr"].startswith("data:image/svg+xml")
        seated = server.api("POST", f"{lan}/api/join/seat", {"code": invite["code"], "seat": "new"})
        with table.socket(seated["token"], url=lan, origin=lan) as socket:
            assert socket.next("update")["table"]["seat"] == seated["seat"]
            # Switched off from the sofa, over the very door that is closing.
            assert server.api("PUT", f"{lan}/api/host/lan", {"on": False})["lan"] == {"on": False, "urls": []}
            with pytest.raises(ConnectionClosed):
                socket.next("pong")
        with pytest.raises(httpx.TransportError):
            server.http.get(f"{lan}/healthz")
    assert len(table.get("p1")["table"]["chairs"]) == 4


def test_guessing_codes_is_slowed_while_play_goes_on(server):
    table = Table(server)
    guesses = [server.http.post(f"/api/{route}", json={"code": "AAAAAA"}) for route in ("join", "pair") * 6]
    assert [refusal(guess) for guess in guesses] == [404] * 10 + [429] * 2
    disguised = {"X-Forwarded-For": "127.0.0.9"}
    assert refusal(server.http.post("/api/join", json={"code": table.code()}, headers=disguised)) == 429
    assert table.get("p1")["revision"] == 0
