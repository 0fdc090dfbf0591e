"""What a child who cannot read has to go by: bubbles, pictures, and an answer to every tap."""

from typing import get_args

from tabletale.engine.seats import GM, SCREEN
from tabletale.engine.widgets import Heading, Row
from tabletale.games.squishy_eggs.content import Ground
from tabletale.games.squishy_eggs.ideas import Try
from tabletale.games.squishy_eggs.movement import GoAndSee, Move
from tests.games.squishy_eggs.rig import Rig, ask, idea

CHEST = [{"sprite": "chest", "at": "E1"}]
PARTY = ("warrior", "rogue", "wizard")
SONG = ask(
    idea("sing", art="🎵", kind=True, when={"fight": True, "present": ["a"]}, then={"befriend": ["a"]})
)


def bubbles(rig, seat="p1"):
    [board] = rig.game.view(rig.state, seat).stage
    return {piece.at: piece.bubble for piece in board.pieces if piece.bubble}


def on(rig, thing, seat="p1"):
    return [offer.action for offer in rig.game.menu(rig.state, seat).offers if thing.id in offer.on]


def test_a_monster_that_can_be_won_over_shows_how_and_a_tap_on_it_offers_that_beside_the_walk():
    rig = Rig("1..a\n...b", guide=[SONG])
    assert bubbles(rig) == {"D1": "🎵"}
    assert on(rig, rig.foe()) == [Try("sing", "p1"), Move("C1")]
    assert on(rig, rig.foe("b")) == [Move("C1")]


def test_a_human_dungeon_master_keeps_the_bubbles_to_themselves():
    rig = Rig("1....", sprites=CHEST, guide=[ask(idea("open", at="chest"))], human=True)
    assert (bubbles(rig, GM), bubbles(rig), bubbles(rig, SCREEN)) == ({"E1": "💡"}, {}, {})


def test_a_thing_has_a_bubble_while_there_is_an_idea_about_it_and_can_be_visited_after():
    rig = Rig("1....", sprites=CHEST, guide=[ask(idea("open", at="chest", text="Creak."))])
    [chest] = rig.state.place.sprites
    assert (bubbles(rig), on(rig, chest)) == ({"E1": "💡"}, [Try("open", "p1")])
    rig.do("p1", Try("open", "p1"))
    assert rig.state.place.told[0].art == "💡"
    rig.do("p1", Move("A1"))
    assert (bubbles(rig), on(rig, chest)) == ({}, [GoAndSee(chest.id)])
    rig.do("p1", GoAndSee(chest.id))
    assert rig.hero().at == "D1"


def test_going_to_see_is_no_way_to_cross_the_map_in_a_fight():
    rig = Rig("1....\na....", sprites=CHEST)
    assert "in a fight" in rig.refusal("p1", GoAndSee(rig.state.place.sprites[0].id))


def test_the_keeper_opens_the_store():
    rig = Rig("1....", sprites=CHEST, store=True)
    [keeper] = rig.state.place.sprites
    assert [verb.id for verb in rig.game.menu(rig.state, "p1").verbs if keeper.id in verb.on] == ["shop"]
    assert (bubbles(rig), on(rig, keeper)) == ({"E1": "🪙"}, [])


def test_a_question_of_its_own_is_asked_above_its_answers():
    rig = Rig("1.", guide=[ask(idea("wave")), ask(idea("red"), idea("blue")) | {"text": "Which sock?"}])
    blocks = rig.game.view(rig.state, "p1").side[0].blocks
    words = [
        one.title if isinstance(one, Row) else one.text for one in blocks if isinstance(one, Row | Heading)
    ]
    assert words == ["Which sock?", "Red", "Blue", "Or…", "Wave"]


def test_the_next_idea_goes_to_the_next_adventurer_but_anyone_may_act():
    rig = Rig("123.", PARTY, guide=[ask(idea("wave"), idea("hop"))])
    turned_to = []
    for seat, action in [("p1", Try("wave", "p1")), ("p3", Move("D1")), ("p3", Try("hop", "p3"))]:
        rig.do(seat, action)
        turned_to.append(rig.game.view(rig.state, SCREEN).acting)
    assert turned_to == ["p2", "p3", "p1"]


def test_terrain_is_called_what_it_is_drawn_as():
    rig = Rig("1o", ground="floor")
    assert rig.refusal("p1", Move("B1")) == "Nobody can stand on the pillar."
    assert rig.game.view(rig.state, "p1").stage[0].features == {"B1": "pillar"}


def test_every_ground_has_its_sound():
    rigs = {ground: Rig("1.", ground=ground) for ground in get_args(Ground)}
    sounds = {ground: rig.game.ambience(rig.state) for ground, rig in rigs.items()}
    assert all(sounds.values())
    assert sounds["floor"] == "indoors"
