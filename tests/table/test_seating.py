"""Seats that change hands: secrets, robots, latecomers and archived tables."""

import pytest

from tabletale.table import joining, seating
from tabletale.table.errors import IllegalError, NotAllowedError, StaleError, UnauthenticatedError
from tabletale.table.wire import Relabel
from tests.table.household import HOST_KEY


def holds(sitting, token):
    return joining.welcome(sitting.table, token).holds


def answer(sitting, token, asker, allow):
    (request,) = joining.welcome(sitting.table, asker).waiting
    caller = sitting.table.admit(token, "screen" if token == HOST_KEY else None)
    seating.answer_request(sitting.table, caller, request.id, allow=allow)


@pytest.mark.parametrize("by_link", [False, True])
@pytest.mark.parametrize("by_host", [False, True])
def test_a_seat_with_secrets_moves_only_with_a_yes(home, by_link, by_host):
    sitting = home.lay()
    passes = sitting.table.campaign.passes
    link = passes.issue(["p1"])["p1"]
    owner = link if by_link else joining.take_seat(sitting.table, "p1", None).token
    passes.mark_used(owner)
    home.restart()
    assert [chair.needs_yes for chair in joining.welcome(sitting.table).chairs] == [True, False]
    assert not joining.take_seat(sitting.table, "p1", owner).waiting

    asked, rival = (joining.take_seat(sitting.table, "p1", None) for _ in range(2))
    assert asked.waiting
    with pytest.raises(UnauthenticatedError):
        sitting.table.admit(asked.token, "p1")
    assert (len(sitting.see("p1").table.requests), sitting.see("p2").table.requests) == (2, [])

    answer(sitting, HOST_KEY if by_host else owner, asked.token, allow=True)
    assert [holds(sitting, each) for each in (asked.token, owner, link, rival.token)] == [["p1"], [], [], []]
    assert (sitting.log(), sitting.see("p1").table.requests) == (["Pip is now played on another device."], [])


def test_a_player_cannot_say_yes_to_their_own_request_and_a_no_changes_nothing(home):
    sitting = home.lay()
    owner, sibling = (joining.take_seat(sitting.table, seat, None).token for seat in ("p1", "p2"))
    assert joining.take_seat(sitting.table, "p1", sibling).waiting
    with pytest.raises(NotAllowedError):
        answer(sitting, sibling, sibling, allow=True)
    answer(sitting, owner, sibling, allow=False)
    assert (holds(sitting, owner), holds(sitting, sibling), sitting.log()) == (["p1"], ["p2"], [])
    assert sitting.see("p1").table.requests == []


@pytest.mark.parametrize(
    ("game", "covered"),
    [("pocket-odyssey", ["gm", "p1", "p2"]), ("batteries", ["gm"]), ("squishy-eggs", ["gm"])],
)
def test_every_seat_with_secrets_is_covered(home, game, covered):
    sitting = home.lay(game, gm="human", players=2)
    assert [seat for seat in ("gm", "p1", "p2", "screen") if sitting.see(seat).view.private] == covered


def test_the_host_is_announced_in_a_guests_seat_but_not_in_a_free_one(home):
    sitting = home.lay()
    joining.take_seat(sitting.table, "p2", None)
    for seat in ("p1", "p2", "p2"):
        seating.note_reading(sitting.table, sitting.table.admit(HOST_KEY, seat))
    assert sitting.log() == ["The host has switched to Quill’s seat."]
    seating.note_connection(sitting.table, sitting.table.admit(HOST_KEY, "p2"), switched=True)
    seating.free_seat(sitting.table, "p2")
    assert sitting.log()[1:] == [
        "The host has switched to Quill’s seat.",
        "The host has taken back Quill’s seat.",
    ]


def test_an_archived_table_admits_nobody_and_takes_no_move(home):
    sitting = home.lay()
    code = sitting.table.campaign.code()
    home.lobby.relabel(sitting.id, Relabel(archived=True))
    with pytest.raises(StaleError, match="put away"):
        joining.table_with_code(home.lobby, code)
    for attempt in (lambda: sitting.do("p1", "buy"), lambda: seating.add_latecomer(sitting.table)):
        with pytest.raises(IllegalError, match="put away"):
            attempt()
    assert (sitting.offered("p1", host=True), sitting.hint("p1")) == ([], None)

    home.lobby.relabel(sitting.id, Relabel(archived=False))
    assert (joining.table_with_code(home.lobby, code).id, sitting.do("p1", "buy")) == (sitting.id, 1)


def test_anyone_can_let_a_robot_play_for_a_device_that_is_gone_until_it_is_back(home):
    sitting = home.in_play()
    with pytest.raises(IllegalError, match="your own seat"):
        sitting.do("p2", "table.away", seat="p1", on=True)
    tablet = joining.take_seat(sitting.table, "p1", None).token
    sitting.do("p1", "table.play", action={"type": "nap"}, real_dice=True)
    sitting.do("p2", "table.away", seat="p1", on=True)
    assert [chair.awaited for chair in sitting.see("p2").table.chairs] == [False, True]

    home.restart()
    seating.note_connection(sitting.table, sitting.table.admit(tablet, None), switched=False)
    assert (sitting.see("p2").table.chairs[0].away, sitting.log()[-1]) == (False, "Pip is back!")


def test_a_player_who_stepped_away_stays_away_until_their_seat_is_taken(home):
    sitting = home.in_play()
    tablet = joining.take_seat(sitting.table, "p2", None).token
    sitting.do("p2", "table.away", seat="p2", on=True)
    seating.note_connection(sitting.table, sitting.table.admit(tablet, None), switched=False)
    assert sitting.see("p1").table.chairs[1].away
    joining.take_seat(sitting.table, "p2", tablet)
    assert not sitting.see("p1").table.chairs[1].away


def test_a_mistaken_latecomer_is_removed_and_the_others_keep_their_moves(home):
    sitting = home.in_play(players=1, gm="human")
    mistake = joining.take_seat(sitting.table, "new", None)
    joining.take_seat(sitting.table, "new", None)
    sitting.do("p1", "walk", at=2)
    assert "Everyone else plays on" in sitting.see("p1", host=True).table.latecomers[0].warning
    with pytest.raises(IllegalError, match="joined this table late"):
        seating.remove_latecomer(sitting.table, "p1")

    seating.remove_latecomer(sitting.table, "p2")
    assert sitting.log() == ["Pip walks to 2.", "Quill has left the table."]
    assert (sitting.table.moment.players, holds(sitting, mistake.token)) == (["p1", "p3"], [])

    sitting.do("gm", "table.rewind", to=sitting.table.moment.snapshot.decisions[-1])
    sitting.do("gm", "set_cookies", cookies=99)
    following = home.lay(game=None, campaign=sitting.table.campaign.id)
    assert following.table.moment.players == ["p1", "p3"]
    assert seating.add_latecomer(following.table) == "p2"


def test_a_game_that_cannot_remove_a_latecomer_goes_back_to_before_they_joined(home):
    sitting = home.lay()
    sitting.do("p1", "buy")
    seating.add_latecomer(sitting.table)
    sitting.do("p3", "buy")
    assert "goes back to just before Roo" in sitting.see("p1", host=True).table.latecomers[0].warning
    seating.remove_latecomer(sitting.table, "p3")
    assert (sitting.table.moment.players, sitting.count()) == (["p1", "p2"], 1)
