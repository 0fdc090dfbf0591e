import pytest

from tabletale.engine.registry import games
from tabletale.table import next_moment
from tabletale.table.errors import IllegalError
from tabletale.table.local import LocalTable
from tests.table.toy.game import Buy, Pounce


def test_the_automatic_game_master_has_moved_when_the_answer_comes(home):
    table = home.in_play(players=1)
    turn = table.do("p1", "end_turn")
    assert table.log()[0] == "The cat pounces."
    assert (table.see("p1").revision, table.see("p1").view.prompt.title) == (turn, "turn")


def test_a_question_that_goes_and_comes_back_in_one_revision_is_a_new_prompt(home):
    table = home.in_play(gm="human")
    table.do("gm", "delegate")
    table.do("p1", "end_turn")
    turn = table.do("p2", "end_turn")
    assert table.see("gm").prompt == turn


def test_a_human_game_master_is_waited_for_until_they_delegate(home):
    table = home.in_play(players=1, gm="human")
    table.do("p1", "end_turn")
    assert (table.log(), table.hint("gm"), table.hint("p1")) == ([], {"type": "pounce"}, None)
    table.do("gm", "delegate")
    assert table.log()[0] == "The cat pounces."


def test_a_bot_stands_in_with_the_tables_dice_until_the_player_is_back(home):
    table = home.in_play()
    table.do("p1", "table.real_dice", seat="p1", on=True)
    table.do("p2", "table.away", seat="p1", on=True, host=True)
    table.do("p2", "end_turn")
    assert table.see("p2").table.dice is None
    assert table.see("p2").view.prompt.title == "turn"

    table.do("p1", "table.away", seat="p1", on=False)
    table.do("p2", "end_turn")
    assert table.see("p2").table.dice.seat == "p1"


def test_one_player_has_to_stay(home):
    table = home.lay()
    table.do("p1", "table.away", seat="p1", on=True)
    with pytest.raises(IllegalError, match="has to stay"):
        table.do("p2", "table.away", seat="p2", on=True)


def test_a_bot_that_never_stops_is_cut_off_and_resumed_on_load(home, monkeypatch):
    monkeypatch.setattr(next_moment, "MOST_AUTOMATIC_STEPS", 3)
    monkeypatch.setattr(home.game, "advise", lambda *_: Buy())
    table = home.lay()
    table.do("p1", "table.away", seat="p1", on=True)
    assert table.count() == 3
    home.restart()
    assert table.count() == 6


def test_bots_are_judged_like_everyone_else(home, monkeypatch):
    monkeypatch.setattr(home.game, "advise", lambda *_: Pounce())
    table = home.lay()
    with pytest.raises(RuntimeError, match="refused: Not now"):
        table.do("p1", "table.away", seat="p1", on=True)
    assert table.see("p1").revision == 0


def test_a_hint_is_the_same_for_a_revision_whatever_the_seed(home):
    tables = [home.in_play(seed=seed) for seed in range(8)]
    assert len({str(table.hint("p1")) for table in tables * 2}) == 1


@pytest.mark.parametrize("gm", ["auto", "human"])
def test_a_seed_and_the_hints_give_one_game(home, gm):
    tables = [home.lay(gm=gm, seed=seed) for seed in (5, 5, 6)]
    for table in tables:
        table.follow_hints()
    assert tables[0].log() == tables[1].log() != tables[2].log()
    assert tables[0].hint("p1") is None


@pytest.mark.parametrize("game", games())
def test_a_local_table_plays_every_game_to_its_end(game):
    table = LocalTable(game, seed=1)
    while seats := table.awaited():
        seat = next(seat for seat in (*seats, *table.seats) if table.hint(seat))
        assert table.preview(seat, table.hint(seat)).refusal is None
        table.act(seat, table.hint(seat))
    assert table.update("p1").outcome
