"""Playtesting from the middle of an adventure."""

from random import Random

import pytest

from tabletale import packs
from tabletale.engine.registry import find_game, games
from tabletale.store import IN_MEMORY, Store
from tabletale.table import views
from tabletale.table.errors import IllegalError
from tabletale.table.keys import new_id
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.wire import NewTable, Submission


@pytest.fixture
def lobby():
    store = Store(IN_MEMORY)
    yield Lobby(store, "key")
    store.close()


def starts(game_id):
    game_type = find_game(game_id)
    return game_type(packs.load(game_type, packs.find_adventure(game_type, None).files)).starts()


def playtest(lobby, game_id, start):
    adventure = packs.find_adventure(find_game(game_id), None).id
    return lobby.create_playtest(NewTable(game_id, adventure, players=1, seed=1), start)


def play(table, until=lambda state: False):
    while table.moment.outcome is None and not until(table.moment.state):
        submission = Submission(new_id(), views.hint(table.moment, "p1"), table.moment.prompt("p1"))
        table.submit(Caller("p1", ("p1",)), submission)
    return table.moment.state


WHERE_PLAY_IS = {
    "squishy-eggs": lambda state: state.place.section,
    "robit-riddle": lambda state: state.page,
    "pocket-odyssey": lambda state: state.event.number and state.quests[state.event.number - 1],
    "batteries": lambda state: not state.preparing and state.stage.key,
    "ten-rounds": lambda state: state.lead.thread,
}


def test_every_game_with_places_is_tried_here():
    assert {name for name in games() if starts(name)} == WHERE_PLAY_IS.keys()


@pytest.mark.parametrize("game_id", WHERE_PLAY_IS)
def test_play_begins_at_the_chosen_place(lobby, game_id):
    where = WHERE_PLAY_IS[game_id]
    for start in Random(1).sample([one for one in starts(game_id)[1:] if "/" not in one.id], 2):
        assert where(play(playtest(lobby, game_id, start.id), until=where)) == start.id


def test_a_playtest_of_a_module_puts_it_on_a_bot(lobby):
    for start in starts("batteries")[-3:]:
        (bot,) = playtest(lobby, "batteries", start.id).moment.state.bots.values()
        assert (f"modules/{bot.modules[0].kind}", len(bot.modules)) == (start.id, 3)


def test_a_book_opens_with_the_cards_that_the_group_would_have(lobby):
    pack = playtest(lobby, "robit-riddle", "").moment.game.content
    name = next(name for name, page in pack.pages.items() if page.gain and not page.meet)
    state = play(playtest(lobby, "robit-riddle", name), until=lambda state: state.page)
    assert state.gained
    assert state.location


def test_a_playtest_keeps_nothing_and_is_played_again_from_the_same_place(lobby):
    ending = playtest(lobby, "robit-riddle", "").moment.game.content.endings[0]
    table = playtest(lobby, "robit-riddle", ending)
    play(table)
    assert table.moment.record() is None
    again = play(lobby.create_table(NewTable(campaign=table.campaign.id)), until=lambda state: state.page)
    assert (again.page, again.record.games) == (ending, [])


def test_a_playtest_takes_the_place_of_the_last_but_never_of_a_real_game(lobby):
    real = lobby.create_table(NewTable("robit-riddle"))
    playtest(lobby, "robit-riddle", "")
    latest = playtest(lobby, "robit-riddle", "")
    assert {card.id: card.playtest for card in lobby.cards() if not card.archived} == {
        real.id: False,
        latest.id: True,
    }


def test_a_place_that_is_not_there_is_refused(lobby):
    with pytest.raises(IllegalError, match="This book has no “attic” to start from"):
        playtest(lobby, "robit-riddle", "attic")
