import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.web.client import Table, refusal


def test_everyone_is_pushed_what_a_get_would_give_and_done_follows_the_update(table):
    seat, submission = table.hinted()
    with table.socket(table.tokens[seat]) as actor, table.socket(table.tokens["screen"]) as screen:
        assert actor.next("update") == table.get(seat)
        screen.next("update")
        actor.send(**submission)
        assert actor.next("update") == table.get(seat)
        assert actor.receive() == {"type": "done", "id": submission["id"], "revision": 1}
        assert screen.next("update") == table.get("screen")


def test_a_tap_sent_again_after_a_lost_connection_acts_once(table):
    seat, submission = table.hinted()
    with table.socket(table.tokens[seat]) as socket:
        socket.send(**submission)
    with table.socket(table.tokens[seat]) as socket:
        socket.send(**submission)
        assert socket.next("done")["revision"] == 1
        socket.send(**submission | {"id": "a second tap"})
        refused = socket.next("refused")
    assert (refused["id"], refused["status"], table.get(seat)["revision"]) == ("a second tap", 409, 1)


def test_a_button_that_two_players_press_together_acts_once(table):
    seat, submission = table.hinted()
    other = next(each for each in table.seats if each != seat)
    with table.socket(table.tokens[seat]) as one, table.socket(table.tokens[other]) as two:
        for socket in (one, two):
            socket.next("screens")
        for socket in (one, two):
            socket.send(**submission)
        for socket in (one, two):
            while socket.receive()["type"] not in ("done", "refused"):
                pass
    assert table.get(seat)["revision"] == 1


@pytest.mark.parametrize("text", ["", "{", "[]", "{}", '{"id":1}', '{"point":7}', '{"point":[7]}', b"\xff"])
def test_nonsense_is_refused_and_the_socket_lives_on(table, text):
    with table.socket(table.tokens["p1"]) as socket:
        socket.connection.send(text)
        assert socket.next("refused")["status"] == 422
        socket.send(ping=1)
        assert socket.next("pong")


def test_a_stranger_is_told_why_and_shown_nothing(site, table):
    strangers = [(None, None, 422), ("wrong", None, 401), (Table(site).tokens["p1"], None, 401)]
    for token, seat, status in [*strangers, (table.tokens["screen"], "p1", 403), (site.key, "gm", 403)]:
        with table.socket(token, seat) as socket:
            message = socket.receive()
            assert (message["type"], message["status"]) == ("closed", status)
            with pytest.raises(ConnectionClosed):
                socket.receive()


def test_another_site_cannot_open_a_socket(site, table):
    with pytest.raises(InvalidStatus, match="403"), table.socket(site.key, "p1", origin="http://other.test"):
        pass


def test_a_tablet_switches_between_its_seats_until_the_host_takes_them(site, table):
    tablet = table.guest("p2", table.guest("p1"))
    with table.socket(tablet) as socket:
        assert socket.next("update")["table"]["holds"] == ["p1", "p2"]
        socket.send(token=tablet, seat="p2")
        assert socket.next("update")["table"]["seat"] == "p2"
        site.api("DELETE", f"{table.path}/seats/p2")
        assert socket.next("update")["table"]["seat"] == "p1"
        site.api("DELETE", f"{table.path}/seats/p1")
        assert socket.next("closed")["status"] == 401


def test_a_seat_is_busy_only_while_its_guest_is_connected(site, table):
    claim = {"code": table.code(), "seat": "p1"}
    with table.socket(table.guest("p1")) as socket:
        socket.next("update")
        assert [chair["busy"] for chair in site.api("POST", "/api/join", claim)["chairs"]] == [True, False]
        assert refusal(site.http.post("/api/join/seat", json=claim)) == 409
    assert site.api("POST", "/api/join/seat", claim)["seat"] == "p1"


def test_a_paired_phone_is_a_host_until_it_is_forgotten(site, table):
    pairing = site.api("POST", "/api/host/pairing")
    assert pairing["url"] == f"{site.url}/join#pair={pairing['code']}"
    phone = site.api("POST", "/api/pair", {"code": pairing["code"]})["key"]
    assert site.api("GET", "/api/host", token=phone)["paired"] == 1
    with table.socket(phone, "p1") as socket:
        assert socket.next("update")["table"]["host"]
        site.api("DELETE", "/api/host/pairing")
        assert socket.next("closed")["status"] == 401


def test_screens_are_counted_and_anyone_can_point(table):
    with table.socket(table.tokens["p1"]) as player:
        pip = player.next("update")["table"]["chairs"][0]["character"]
        assert player.next("screens")["count"] == 1
        with table.socket(table.tokens["screen"]) as screen:
            assert player.next("screens")["count"] == 2
            player.send(point="C4")
            assert screen.next("point") == {"type": "point", "at": "C4", "name": pip["name"], "colour": 1}
            screen.send(point=[4.5, 2])
            assert [player.next("point")["at"] for _ in range(2)] == ["C4", [4.5, 2]]
        assert player.next("screens")["count"] == 1
    assert table.get("p1")["revision"] == 0


def test_a_stub_is_built_for_as_long_as_it_is_looked_at(site):
    table = Table(site, game="robit-riddle")
    whole = table.get("p1")["view"]["leaflets"]
    with table.socket(table.tokens["p1"], patches=True) as socket:
        assert [each["widgets"] for each in socket.next("update")["view"]["leaflets"]] == [[], []]
        socket.send(looking=["leaflets"])
        filled = socket.next("patch")["changes"]["view"]["leaflets"]
        assert [each["widgets"][-1] for each in filled.values()] == [each["widgets"] for each in whole]
        socket.send(looking=["x" * 201])
        assert socket.next("refused")["status"] == 422
    with table.socket(table.tokens["p1"], patches=True, looking=["leaflets"]) as socket:
        assert socket.next("update")["view"]["leaflets"] == whole


def test_the_others_hear_of_a_tap_whose_device_hangs_up_at_once(table):
    with table.socket(table.tokens["screen"]) as screen:
        for revision in range(1, 9):
            switch = {"type": "table.real_dice", "seat": "p1", "on": revision % 2 == 1}
            with table.socket(table.tokens["p1"]) as socket:
                socket.next("update")
                socket.send(id=str(revision), action=switch)
            while screen.next("update")["revision"] < revision:
                pass
    assert table.get("p1")["revision"] == 8
