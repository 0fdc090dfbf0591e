import pytest
from msgspec.structs import replace

from tabletale.engine.seats import GM, SCREEN
from tabletale.games.squishy_eggs.combat import Attack
from tabletale.games.squishy_eggs.content import Item
from tabletale.games.squishy_eggs.dungeon_master import AddItem, ChangeGold, GoTo
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.staging import THINGY, AddMonster, InventMonster
from tests.games.squishy_eggs.rig import Rig


def fill_in(rig, label, **answers):
    """Take a tool as the screen does: by its offer, through its own fields."""
    offer = rig.offer(GM, label)
    assert set(answers) <= {field.key for field in offer.fields}
    rig.do(GM, replace(offer.action, **answers))


@pytest.mark.rule("SE-30")
def test_any_sprite_or_monster_is_dropped_moved_and_removed():
    rig = Rig("1...\n....", human=True)
    fill_in(rig, "Drop a sprite", sprite="chest", at="B1")
    assert "Chest is already there" in rig.refusal("p1", Move("B1"))
    fill_in(rig, "Move: Chest at B1", at="D2")
    assert not rig.refusal("p1", Move("B1"))
    fill_in(rig, "Remove: Chest at D2")
    assert rig.state.place.sprites == []

    rig.do(GM, AddMonster("a", "C2"))
    assert (rig.foe().at, rig.turn) == ("C2", "p1")
    fill_in(rig, "Remove: Frog at C2")
    assert rig.turn is None


@pytest.mark.rule("SE-30")
def test_gold_for_a_good_deed_and_all_items_and_monsters_to_browse():
    rig = Rig("1.", human=True)
    fill_in(rig, "Gold for a good deed", gold=25)
    assert rig.state.gold == 25
    bestiary = next(verb for verb in rig.game.menu(rig.state, GM).verbs if verb.id == "bestiary")
    assert len(bestiary.cards) == len(rig.pack.monsters)
    assert bestiary.cards[0].note == "defense 8 · health 20 · stands still"
    assert [option.value for option in rig.offer(GM, "Give an item").fields[1].options] == list(
        rig.pack.items
    )
    assert rig.refusal("p1", ChangeGold(25)) == "Only the dungeon master can do that."


def test_a_hidden_monster_is_unseen_and_out_of_play_until_it_is_revealed():
    rig = Rig("1.a.", human=True)
    fill_in(rig, "Hide: Frog at C1")
    assert ["Frog" in rig.seen(seat) for seat in (GM, "p1", SCREEN)] == [True, False, False]
    assert not any("Frog" in event.text for event in rig.events if event.reaches("p1"))
    rig.do("p1", Move("C1"))
    fill_in(rig, "Reveal: hidden Frog at C1")
    assert (rig.foe().at, rig.turn) == ("B1", "p1")


def test_numbers_are_changed_and_monsters_and_items_invented():
    rig = Rig("1..", human=True)
    fill_in(rig, "Invent a monster", card=replace(THINGY, name="Sock", health=9, defense=2), at="C1")
    fill_in(rig, "Change: Sock at C1", damage=6)
    for _ in range(2):
        fill_in(rig, "Invent an item", card=Item("Wand", "🪄", damage=4, range=2))
    assert [item.name for item in rig.hero().items.values()] == ["Rusty Sword", "Wand", "Wand 2"]
    rig.do("p1", rig.offer("p1", "Attack Sock at C1 with Wand").action, 3)
    rig.monsters_go()
    assert (rig.foe("").health, rig.hero().health) == (5, 7)


def test_a_blank_map_or_a_photograph_and_back_to_the_story_as_it_was():
    rig = Rig("1a", human=True)
    rig.do("p1", Attack("rusty-sword", "B1"), 20)
    fill_in(rig, "Play on a blank map", name="The Sofa", photograph="picture:abc", columns=6, rows=4)
    board = rig.game.view(rig.state, "p1").stage[0]
    assert (board.label, board.backdrop, board.columns, board.rows) == ("The Sofa", "picture:abc", 6, 4)
    fill_in(rig, "Back to the story")
    assert rig.foe().health == 12


def test_a_fight_is_ended_and_a_test_called_off():
    rig = Rig("1a", human=True)
    fill_in(rig, "Call a test")
    fill_in(rig, "Call the test off")
    fill_in(rig, "End the fight")
    assert rig.game.question(rig.state, "p1").startswith("explore")


def test_only_the_map_that_the_party_is_on_is_drawn():
    rig = Rig("1.", human=True)
    key = rig.game.view(rig.state, "p1").stage[0].backdrop.removeprefix("scene:")
    assert rig.game.draw(rig.state, "p1", key).startswith("<svg")
    rig.do(GM, GoTo("lane"))
    assert rig.game.draw(rig.state, "p1", key) is None


def test_whatever_ends_the_fight_or_shows_a_secret_says_so_first():
    rig = Rig("1.ab", human=True)
    fill_in(rig, "Hide: Frog at D1")
    assert {offer.label for offer in rig.offers(GM) if offer.warning} == {
        "End the fight",
        "Go to another place",
        "Play on a blank map",
        "Befriend: Frog at C1",
        "Hide: Frog at C1",
        "Remove: Frog at C1",
        "Reveal: hidden Frog at D1",
    }
    fill_in(rig, "Go to another place")
    assert [offer.label for offer in rig.offers(GM) if offer.warning] == ["Move on"]


@pytest.mark.parametrize(
    ("tool", "why"),
    [
        (AddItem(item="moon", hero="p1"), "“What?”"),
        (AddItem(item="potion", hero="p9"), "“Who?”"),
        (InventMonster(replace(THINGY, name=" "), "B1"), "needs a name"),
        (InventMonster(replace(THINGY, art="https://example.org/a.png"), "B1"), "one of the pictures"),
        (InventMonster(replace(THINGY, items=("nothing",)), "B1"), "not in this adventure"),
        (InventMonster(replace(THINGY, likes="jam"), "B1"), "only be made in the Workshop"),
        (InventMonster(replace(THINGY, text="Boo. " * 999), "B1"), "too much"),
        (InventMonster(THINGY, "A1"), "already there"),
        (GoTo("yard"), "“Where to?”"),
    ],
)
def test_a_tool_takes_only_what_its_form_offers(tool, why):
    assert why in Rig("1.", human=True).refusal(GM, tool)
