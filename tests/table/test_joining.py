import pytest

from tabletale.store.schema import metadata
from tabletale.table import joining
from tabletale.table.errors import IllegalError, NotAllowedError, NotFoundError, UnauthenticatedError
from tabletale.table.host import PAIRING_SECONDS, Host
from tests.table.household import HOST_KEY


def holds(sitting, token):
    return sitting.table.admit(token, None).holds


def test_a_code_works_in_any_case_until_it_is_changed(home):
    table = home.lay().table
    code = table.campaign.code()
    assert joining.table_with_code(home.lobby, f" {code[:3]} {code[3:]}".lower()) is table
    assert table.campaign.code() == code != table.campaign.change_code()
    with pytest.raises(NotFoundError):
        joining.table_with_code(home.lobby, code)


def test_one_device_holds_several_seats_and_a_wiped_one_gets_them_back(home):
    sitting = home.lay("ten-rounds", players=2)
    tablet = joining.take_seat(sitting.table, "p1", None).token
    assert joining.take_seat(sitting.table, "p2", tablet).token == tablet
    home.restart()
    assert holds(sitting, tablet) == ("p1", "p2")

    wiped = joining.take_seat(sitting.table, "p1", "a token from long ago").token
    assert (holds(sitting, wiped), holds(sitting, tablet)) == (("p1",), ("p2",))
    assert sitting.log()[-1].endswith(" is now played on another device.")


def test_there_can_be_many_screens(home):
    sitting = home.lay()
    screens = [joining.take_seat(sitting.table, "screen", None).token for _ in range(2)]
    assert [holds(sitting, token) for token in screens] == [("screen",), ("screen",)]


def test_the_host_can_take_a_seat_from_every_device(home):
    sitting = home.lay()
    tokens = [
        sitting.table.campaign.passes.issue(["p1"])["p1"],
        joining.take_seat(sitting.table, "p1", None).token,
    ]
    assert sitting.see("p2").table.chairs[0].taken
    sitting.table.campaign.passes.free("p1")
    home.restart()
    assert not sitting.see("p2").table.chairs[0].taken
    for token in tokens:
        with pytest.raises(UnauthenticatedError):
            holds(sitting, token)


def test_a_code_does_not_open_the_game_masters_seat(home):
    table = home.lay(gm="human").table
    assert [chair.seat for chair in joining.welcome(table).chairs] == ["p1", "p2"]
    with pytest.raises(NotAllowedError):
        joining.take_seat(table, "gm", None)
    with pytest.raises(IllegalError):
        joining.take_seat(table, "p3", None)


def test_a_latecomer_joins_when_the_game_allows_and_there_is_room(home):
    sitting = home.in_play(gm="human")
    sitting.do("p1", "end_turn")
    sitting.do("p2", "end_turn")
    with pytest.raises(IllegalError, match="Wait for the cat"):
        joining.take_seat(sitting.table, "new", None)
    sitting.do("gm", "pounce")

    assert joining.welcome(sitting.table).room
    seated = joining.take_seat(sitting.table, "new", None)
    assert (holds(sitting, seated.token), sitting.see("p3").log[-1].event.text) == (
        ("p3",),
        "Roo tiptoes in.",
    )
    assert not joining.welcome(sitting.table).room
    with pytest.raises(IllegalError, match="full"):
        joining.take_seat(sitting.table, "new", None)


def test_a_guest_sees_drawn_faces_without_a_pass(home):
    sitting = home.lay()
    sitting.do("p1", "dress", name="Pip", art=sitting.table.campaign.add_picture(b"RIFF....WEBP"))
    face = joining.welcome(sitting.table).chairs[0].character.face
    assert face.art == "data:image/webp;base64,UklGRi4uLi5XRUJQ"


def test_a_pairing_code_works_once_and_not_for_long(home):
    now = 1000
    host = Host(home.lobby.store, HOST_KEY, clock=lambda: now)
    code = host.offer_pairing()
    phone = host.pair(code.lower())
    with pytest.raises(NotFoundError):
        host.pair(code)
    code = host.offer_pairing()
    now += PAIRING_SECONDS
    with pytest.raises(NotFoundError):
        host.pair(code)

    home.restart()
    assert home.lobby.host.knows(phone)
    home.lobby.host.forget_phones()
    home.restart()
    assert not home.lobby.host.knows(phone)


def test_no_token_is_written_down(home):
    table, host = home.lay().table, home.lobby.host
    tokens = [*table.campaign.passes.issue(["p1"]).values(), joining.take_seat(table, "p2", None).token]
    tokens.append(host.pair(host.offer_pairing()))
    host.share_key("this computer")
    written = repr([home.sql(f"SELECT * FROM {name}") for name in metadata.tables])
    assert table.id in written
    assert not any(token in written for token in (*tokens, HOST_KEY))
