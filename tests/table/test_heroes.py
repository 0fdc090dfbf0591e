"""A hero belongs to the child: through going back, starting again and being away."""

import pytest

from tabletale.engine.contract import Game
from tabletale.engine.registry import games
from tabletale.table import seating
from tabletale.table.art import fetch_art
from tabletale.table.errors import NotFoundError
from tabletale.table.moment import Caller
from tabletale.table.wire import Relabel
from tests.table.household import Household

WITH_HEROES = sorted(name for name, game in games().items() if game.identities is not Game.identities)
pytestmark = pytest.mark.parametrize("game", WITH_HEROES)


@pytest.fixture
def home():
    household = Household("sqlite://")
    yield household
    household.close()


def making(sitting, seat):
    """Follow the hints until this seat is offered a character to make."""
    for _ in range(50):
        if offer := next((o for o in sitting.see(seat).offers if o.get("makes_character")), None):
            return offer
        mover = next(each for each in (seat, *sitting.table.moment.people) if sitting.hint(each))
        sitting.send(mover, sitting.hint(mover))
    raise AssertionError("No character can be made.")


def draw(sitting, seat, name):
    action = making(sitting, seat)["action"]
    art = sitting.table.campaign.add_picture(name.encode())
    sitting.send(seat, action | {"name": name, "art": art})
    return name, art


def hero(sitting, seat):
    action = making(sitting, seat)["action"]
    return action["name"], action["art"]


def gallery(sitting, seat):
    return next(field["gallery"] for field in making(sitting, seat)["fields"] if field["type"] == "picture")


def start_again(sitting, **order):
    sitting.home.lobby.relabel(sitting.id, Relabel(archived=True))
    return sitting.home.lay(game=None, seed=2, campaign=sitting.table.campaign.id, **order)


def test_a_hero_outlasts_going_back_starting_again_and_an_absence(home, game):
    first = home.lay(game, players=2)
    making(first, "p2")
    assert first.see("p2").table.newcomers == ["p2"]
    zoe = draw(first, "p2", "Zoë")
    assert first.see("p2").table.newcomers == []

    first.do("p1", "table.rewind", to=first.table.moment.snapshot.decisions[0], host=True)
    assert hero(first, "p2") == zoe
    second = start_again(first)
    assert (hero(second, "p2"), second.see("p2").table.newcomers) == (zoe, [])
    without = start_again(second, players=1)
    fourth = start_again(without, players=2)
    assert hero(fourth, "p2") == zoe
    late = start_again(fourth, players=1)
    assert hero(late, seating.add_latecomer(late.table)) == zoe


def test_undo_takes_a_hero_back_but_not_the_drawing(home, game):
    sitting = home.lay(game, players=2)
    stock = hero(sitting, "p1")
    _, art = draw(sitting, "p1", "Zoë")
    sitting.do("p1", "table.undo")
    assert (hero(sitting, "p1"), gallery(sitting, "p1")[0]) == (stock, art)
    again = start_again(sitting)
    assert (hero(again, "p1")[0] != "Zoë", gallery(again, "p1")[0]) == (True, art)


def test_a_replaced_portrait_is_neither_offered_nor_served(home, game):
    sitting = home.lay(game, players=2)
    (_, old), (_, new) = draw(sitting, "p1", "Zoë"), draw(sitting, "p1", "Zed")
    assert [art in gallery(sitting, "p2") for art in (old, new)] == [False, True]
    with pytest.raises(NotFoundError):
        fetch_art(sitting.table, Caller("p2", ("p2",)), old)


def test_a_latecomer_can_be_removed_without_losing_the_others_moves(home, game):
    sitting = home.lay(game, players=2)
    making(sitting, "p1")
    seat = seating.add_latecomer(sitting.table)
    sitting.send("p1", sitting.hint("p1"))
    steps = sitting.table.moment.snapshot.position.steps
    seating.remove_latecomer(sitting.table, seat)
    assert (sitting.table.moment.players, sitting.table.moment.snapshot.position.steps > steps) == (
        ["p1", "p2"],
        True,
    )
