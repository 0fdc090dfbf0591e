import pytest

from tabletale.store.decisions import SPAN
from tabletale.table import seating
from tabletale.table.errors import IllegalError, StaleError


def test_undo_takes_back_a_move_in_a_new_revision_and_says_so(home):
    table = home.lay()
    table.do("p1", "buy")
    undone_line = table.see("p1").log[-1].n
    assert table.do("p1", "table.undo") == 2
    assert (table.count(), table.log()) == (0, ["Pip took back a move."])
    assert table.see("p1").log[-1].n > undone_line


def test_undo_goes_back_one_move_at_a_time(home):
    table = home.lay()
    for action in ("buy", "buy", "buy", "table.undo", "table.undo"):
        table.do("p1", action)
    assert table.count() == 1
    table.do("p1", "table.undo")
    assert "table.undo" not in table.offered("p1")


def test_a_player_cannot_undo_anothers_move_nor_their_own_once_another_has_acted(home):
    table = home.lay()
    table.do("p1", "buy")
    assert "table.undo" not in table.offered("p2", host=True)
    table.do("p2", "buy")
    with pytest.raises(IllegalError, match="not yours"):
        table.do("p1", "table.undo")


@pytest.mark.parametrize("move", ["reach", "nap", "peek"])
def test_nothing_rolled_or_revealed_can_be_undone(home, move):
    table = home.in_play()
    table.do("p1", move)
    with pytest.raises(IllegalError, match="dice were rolled or something new"):
        table.do("p1", "table.undo")


def test_a_roll_in_the_automatic_moves_afterwards_stops_undo(home):
    table = home.in_play(players=1)
    table.do("p1", "end_turn")
    assert "table.undo" not in table.offered("p1")


def test_the_game_masters_slip_can_be_taken_back(home):
    table = home.in_play(gm="human")
    table.do("gm", "set_cookies", cookies=19)
    table.do("gm", "table.undo")
    assert table.count() == 0


def test_rewind_puts_back_the_state_and_the_luck_and_makes_old_taps_stale(home):
    table = home.in_play()
    decision = table.do("p1", "reach")
    first_time = table.log()
    table.do("p1", "end_turn")
    old_prompt = table.see("p2").prompt
    home.restart()

    table.do("p2", "table.rewind", to=decision, host=True)
    assert (table.count(), table.log()) == (0, ["The story was wound back to here."])
    with pytest.raises(StaleError):
        table.do("p2", "reach", prompt=old_prompt)
    table.do("p1", "reach")
    assert table.log()[1:] == first_time


@pytest.mark.parametrize(
    ("gm", "seat", "host", "allowed"),
    [
        ("auto", "p1", True, True),
        ("auto", "p1", False, False),
        ("human", "gm", False, True),
        ("human", "p1", True, False),
    ],
)
def test_who_may_rewind(home, gm, seat, host, allowed):
    table = home.in_play(gm=gm)
    decision = table.do("p1", "nap")
    seen = table.see(seat, host)
    assert seen.table.may_rewind == allowed
    assert [line.decision for line in seen.log[-2:]] == [decision if allowed else None, None]
    if allowed:
        table.do(seat, "table.rewind", to=decision, host=host)
    else:
        with pytest.raises(IllegalError, match="Only the"):
            table.do(seat, "table.rewind", to=decision, host=host)


def test_the_last_two_hundred_decisions_can_be_rewound_and_no_more_are_kept(home):
    table = home.in_play()
    walks = [table.do("p1", "walk", at=1) for _ in range(200)]
    walks += [table.do("p1", "walk", at=1) for _ in range(2 * SPAN)]
    assert 200 <= len(home.lobby.store.tables.decisions(table.id, range(1000))) <= 200 + 2 * SPAN
    assert len(home.sql("SELECT number FROM decisions")) < 200 / SPAN + 1 + SPAN
    with pytest.raises(IllegalError, match="cannot be wound back"):
        table.do("p1", "table.rewind", to=walks[-201], host=True)
    table.do("p1", "table.rewind", to=walks[-200], host=True)
    assert table.log() == ["Pip walks to 1."] * 2 * SPAN + ["The story was wound back to here."]
    for turn in range(SPAN):
        table.do("p1", "table.real_dice", seat="p1", on=turn % 2 == 0)
    assert home.lobby.store.tables.decisions(table.id, range(1000)) == []


def test_a_latecomer_keeps_their_chair_through_a_rewind(home):
    table = home.lay()
    decision = table.do("p1", "buy")
    seating.add_latecomer(table.table)
    assert "table.undo" not in table.offered("p1")
    table.do("p1", "table.rewind", to=decision, host=True)
    assert (table.count(), table.hint("p3")) == (0, {"type": "ready"})


def test_undo_takes_the_automatic_moves_with_it(home, monkeypatch):
    monkeypatch.setattr(home.game, "waits_for", lambda _, state, seat: not state.players["p1"].shopping)
    table = home.lay()
    table.do("p2", "table.away", seat="p2", on=True)
    table.do("p1", "ready")
    assert table.see("p2").view.prompt.title == "wait"
    table.do("p1", "table.undo")
    assert table.see("p2").view.prompt.title == "shop"


def test_the_game_is_told_of_a_second_chance_but_not_of_an_undo(home, monkeypatch):
    monkeypatch.setattr(home.game, "rewound", lambda _, state: setattr(state, "eaten_before", -1))
    undone, rewound, changed = (home.in_play() for _ in range(3))
    undone.do("p1", "walk", at=1)
    undone.do("p1", "table.undo")
    rewound.do("p1", "table.rewind", to=rewound.do("p1", "nap"), host=True)
    changed.do("p1", "nap")
    changed.do("p1", "table.set_dice", host=True)
    home.restart()
    assert [table.count("eaten") for table in (undone, rewound, changed)] == [0, -1, -1]
