"""What a roster has met is remembered, and what is dealt comes from the unseen first."""

import re

import pytest

from tabletale.engine.bots import random_bot, smart_bot
from tabletale.games.ten_rounds import TenRounds
from tabletale.games.ten_rounds.rolling import Roll
from tabletale.games.ten_rounds.state import Record
from tabletale.lab.match import Match
from tests.games.ten_rounds.rig import SHIPPED, WREN, Rig, encounter, place, shipped

pytestmark = pytest.mark.rule("TR-22")
MAPS = ["sallow-fen", "kings-ruin", "cinder-isle", "uncharted"]
LONG = 60
"""Letters in a line of the log that make it a long passage."""
TABLE = [
    encounter(roll="2-6", name="Low", kind="hazard"),
    *(encounter(roll="7-9", name=name, kind="rest") for name in "ABC"),
    encounter(roll="10-12", name="High"),
]


def met(rig, tile, total):
    return rig.walk_to(tile).roll().roll(total).scene.encounter.name


def test_the_roll_picks_the_row_and_the_row_gives_what_the_roster_has_not_seen():
    rig = Rig(encounters=TABLE, record=Record(seen=["C", "A"]))
    assert [met(rig, tile, 8) for tile in ("C1", "D1", "E1")] == ["B", "C", "A"]
    places = [place(name=name) for name in "XY"]
    rig = Rig(locations=places, record=Record(seen=["X"])).walk_to("C1").roll()
    assert rig.scene.place_name("C1") == "Y"


def test_a_spent_row_gives_way_to_the_next_and_the_odds_say_so():
    rig = Rig(encounters=TABLE)
    assert [met(rig, "C1", 12), met(rig, "D1", 2)] == ["High", "Low"]
    [odds] = rig.walk_to("E1").roll().preview(Roll(WREN)).odds
    assert [(one.result, one.chance) for one in odds.chances] == [("rest", pytest.approx(1))]
    assert rig.roll(2).scene.encounter.name in "ABC"


@pytest.mark.parametrize("adventure", MAPS)
def test_no_encounter_comes_twice_in_a_trip(adventure):
    game = TenRounds(shipped(adventure))
    for seed in range(40):
        match = Match(game, seed=seed)
        match.run(random_bot)
        rolls = [event for event in match.ctx.events if event.roll and "an encounter" in event.roll.title]
        assert len({event.text for event in rolls}) == len(rolls) > 0


@pytest.mark.parametrize("adventure", MAPS)
def test_at_most_a_quarter_of_a_households_fifth_trip_has_been_told_before(adventure):
    game = TenRounds(shipped(adventure))
    for household in range(3):
        record, before, threads = None, set(), set()
        for trip in range(5):
            match = Match(game, seed=10 * household + trip, record=record)
            match.run(smart_bot)
            names = "|".join(hero.name for hero in match.state.party)
            passages = [
                re.sub(names, "", event.text) for event in match.ctx.events if len(event.text) >= LONG
            ]
            repeats = [passage for passage in passages if passage in before]
            before.update(passages)
            threads.add(match.state.lead.thread)
            record = game.carry(record, match.state)
        assert 4 * len(repeats) <= len(passages) > 0
        assert len(threads) == 5


def test_whoever_speaks_has_a_picture_of_their_own():
    pictures = [
        met.art for region in SHIPPED.regions.values() for met in region.encounters if "“" in met.text
    ]
    assert len(set(pictures)) == len(pictures) > 10
