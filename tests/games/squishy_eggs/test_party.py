import pytest

from tabletale.engine.contract import Setup
from tabletale.engine.seats import GM, SCREEN
from tabletale.games.squishy_eggs import SquishyEggs
from tabletale.games.squishy_eggs.combat import Attack
from tabletale.games.squishy_eggs.dungeon_master import AddItem, ChangeGold, HouseRules, RemoveItem
from tabletale.games.squishy_eggs.ideas import Try
from tabletale.games.squishy_eggs.items import Give, Use
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.party import EditHero, MakeHero
from tabletale.games.squishy_eggs.state import Record, Settings
from tabletale.games.squishy_eggs.store import Approve, Buy, Sell
from tabletale.games.squishy_eggs.trials import InventTest, unscripted
from tabletale.games.squishy_eggs.turns import EndTurn
from tabletale.lab import Match
from tests.games.squishy_eggs.rig import SHIPPED, Rig, ask, idea

TRIO = ("warrior", "rogue", "wizard")


@pytest.mark.rule("SE-1")
def test_a_party_is_one_to_four_and_usually_three_with_a_dungeon_master():
    game = SquishyEggs(SHIPPED)
    assert [hero.hero_class for hero in Match(game, settings={"classes": []}).state.heroes.values()] == [
        *TRIO
    ]
    assert [len(Match(game, players=size).state.heroes) for size in (1, 4)] == [1, 4]
    assert game.box.gm_title == "dungeon master"
    for size in (0, 5):
        with pytest.raises(ValueError, match="1 to 4"):
            Match(game, players=size)


def test_four_of_one_class_have_four_names_and_an_unknown_class_is_refused():
    game = SquishyEggs(SHIPPED)
    heroes = Match(game, players=4, settings={"classes": ["wizard"] * 4}).state.heroes.values()
    assert len({hero.name for hero in heroes}) == 4
    refusal = game.check_setup(Setup(["p1"], False, Settings(["bard"])))
    assert "warrior, rogue or wizard" in refusal.reason


@pytest.mark.rule("SE-2")
def test_a_player_gives_a_name_a_drawing_and_a_story_and_the_class_fills_in_the_rest():
    rig = Rig("1.")
    offer = rig.offer("p1", "Make Bramble your own")
    assert {field.key for field in offer.fields} == {"name", "art", "story", "hero_class"}
    rig.do("p1", MakeHero(" Zed ", "picture:abc", "Afraid of socks.", "wizard"))
    hero = rig.hero()
    assert (hero.name, hero.art, hero.story, hero.health) == ("Zed", "picture:abc", "Afraid of socks.", 6)
    assert list(hero.items) == ["old-mace", "ring-of-fire"]
    assert rig.game.view(rig.state, SCREEN).stage[0].pieces[0].art == "picture:abc"


@pytest.mark.parametrize(
    ("name", "art", "why"),
    [
        ("  ", "🐻", "needs a name"),
        ("x" * 31, "🐻", "too long"),
        ("a\nb", "🐻", "one line"),
        ("PIP", "🐻", "already"),
        ("Zed", "https://example.org/a.png", "one of the pictures"),
    ],
)
def test_a_hero_that_would_not_work_is_refused(name, art, why):
    assert why in Rig("12", TRIO[:2]).refusal("p1", MakeHero(name, art, "", "warrior"))


def test_a_change_of_class_keeps_purchases_and_is_closed_once_it_could_be_milked():
    rig = Rig("1.", ["wizard"], store=True, gold=20)
    rig.do("p1", Buy("potion"))
    rig.do("p1", MakeHero("Zed", "🐻", "", "rogue"))
    assert list(rig.hero().items) == ["wooden-crossbow", "potion"]
    rig.do("p1", Sell("potion"))
    assert "stays a Rogue" in rig.refusal("p1", MakeHero("Zed", "🐻", "", "wizard"))


@pytest.mark.rule("SE-3")
def test_the_classes():
    heroes = Rig("123", TRIO).state.heroes.values()
    assert [(hero.movement, hero.health) for hero in heroes] == [(4, 13), (6, 8), (5, 6)]
    assert [[(i.name, i.range, i.damage, i.area) for i in hero.items.values()] for hero in heroes] == [
        [("Rusty Sword", 1, 8, 0)],
        [("Wooden Crossbow", 4, 5, 0)],
        [("Old Mace", 1, 3, 0), ("Ring of Fire", 3, 3, 2)],
    ]


@pytest.mark.rule("SE-4")
def test_one_purse_that_never_goes_below_nothing():
    rig = Rig("12", TRIO[:2], human=True, store=True, gold=45)
    rig.do("p1", Buy("potion"))
    rig.do("p2", Buy("potion"))
    assert rig.state.gold == 5
    rig.do(GM, ChangeGold(-50))
    assert rig.state.gold == 0


@pytest.mark.rule("SE-4")
def test_items_belong_to_one_adventurer_who_can_see_give_sell_and_use_them_up():
    rig = Rig("12", TRIO[:2], human=True, store=True)
    for item in ("potion", "boots", "skin"):
        rig.do(GM, AddItem(item=item, hero="p1"))
    rig.do(GM, RemoveItem("skin", "p1"))
    bag = next(verb for verb in rig.game.menu(rig.state, "p1").verbs if verb.id == "bag")
    assert [card.title for card in bag.cards] == ["Rusty Sword", "Potion", "Boots", "Bramble"]
    assert "not in Pip’s bag" in rig.refusal("p2", Use("potion"))

    rig.do("p1", Sell("boots"))
    rig.do("p1", Give("potion", "p2"))
    assert "Save it" in rig.refusal("p2", Use("potion"))
    rig.do(GM, EditHero("p2", 2, 8, 6))
    rig.do("p2", Use("potion"))
    assert (rig.state.gold, rig.hero(2).health) == (15, 7)
    assert [list(rig.hero(n).items) for n in (1, 2)] == [["rusty-sword"], ["wooden-crossbow"]]


def test_nobody_parts_with_their_only_weapon_or_sells_what_the_story_needs():
    rig = Rig("12", TRIO[:2], human=True, store=True)
    rig.do(GM, AddItem(item="skin", hero="p1"))
    assert "only weapon" in rig.refusal("p1", Give("rusty-sword", "p2"))
    assert "does not want" in rig.refusal("p1", Sell("skin"))


def test_gear_and_what_is_used_up_do_what_they_say():
    rig = Rig("21a...\n3.....\n......\n4.....", [*TRIO, "rogue"], human=True)
    for item in ("boots", "bomb", "fizz", "picnic"):
        rig.do(GM, AddItem(item=item, hero="p1"))
    for seat in rig.state.heroes:
        rig.do(GM, EditHero(seat, 1, 9, 4))
    assert rig.hero().movement == 6
    rig.do("p1", Use("fizz"))
    assert rig.state.turn.actions == 3
    rig.do("p1", Use("picnic"))
    assert rig.healths() == [4, 4, 4, 1]
    rig.do("p1", Attack("bomb", "C1"), 20)
    assert (rig.foe().health, rig.foe().at, list(rig.hero().items)) == (16, "E1", ["rusty-sword", "boots"])


@pytest.mark.rule("SE-5")
def test_whoever_has_the_turn_sees_their_sheet_and_what_they_can_do():
    rig = Rig("1a\n2.", TRIO[:2])
    rig.do("p1", EndTurn())
    sheet = next(one for one in rig.game.view(rig.state, "p2").party if getattr(one, "now", False))
    assert (sheet.title, sheet.mine, sheet.tracks[0].value) == ("Pip", True, 8)
    assert (sheet.rows[0].note, sheet.stats[0].value) == ("range 4 · damage 5", "2")
    assert {"Walk to B2", "Attack Frog at B1 with Wooden Crossbow", "End turn"} <= set(rig.labels("p2"))
    assert "End turn" not in rig.labels("p1")


@pytest.mark.rule("SE-28")
def test_a_purchase_that_the_purse_cannot_cover_is_refused_with_the_sum():
    rig = Rig("1.", store=True, gold=25)
    assert (
        rig.refusal("p1", Buy("boots"))
        == "Boots costs 30 gold and the purse has 25. You need 30 − 25 = 5 more."
    )
    rig.do("p1", Buy("potion"))
    assert (rig.state.gold, "potion" in rig.hero().items) == (5, True)
    assert "no store" in Rig("1.", gold=99).refusal("p1", Buy("potion"))


@pytest.mark.rule("SE-28")
def test_a_human_dungeon_master_can_approve_each_purchase():
    rig = Rig("12", TRIO[:2], human=True, store=True, gold=30)
    rig.do(GM, HouseRules(False, True, 0))
    rig.do("p1", Buy("potion"))
    rig.do("p2", Buy("boots"))
    assert rig.state.gold == 30
    assert rig.view("p2").prompt.title == "You asked for Boots"
    assert "Waiting for a yes" in rig.seen("p2")
    rig.do(GM, rig.offer(GM, "Yes, buy it").action)
    assert "30 gold: 20 short" in rig.seen("p2")
    assert all("You need 30 − 10 = 20 more" in rig.view(seat).prompt.text for seat in ("p2", GM))
    assert "purse has 10" in rig.refusal(GM, Approve("p2", "boots", True))
    rig.do(GM, rig.offer(GM, "Not today").action)
    assert (rig.state.gold, "potion" in rig.hero(1).items, "boots" in rig.hero(2).items) == (10, True, False)


@pytest.mark.rule("SE-29")
def test_heroes_gold_items_and_choices_carry_over_and_the_party_starts_healed():
    way_out = idea("leave", then={"give": ["boots"], "health": -5, "flags": ["kind"], "finish": True})
    rig = Rig("12", TRIO[:2], guide=[ask(way_out)], gold=40)
    rig.do("p1", MakeHero("Zed", "picture:abc", "", "rogue"))
    rig.do("p1", Try("leave", "p1"))
    assert rig.game.outcome(rig.state).next == "sequel"
    assert rig.refusal("p1", Move("B1")) == "This chapter is over."

    sequel = Rig("1..", record=rig.game.carry(None, rig.state), rest=False)
    hero = sequel.hero()
    assert (hero.name, hero.art, hero.health, hero.movement) == ("Zed", "picture:abc", 8, 8)
    assert (sequel.state.gold, sequel.state.flags) == (40, ["kind"])
    # Pip sat this one out, and is still there for a latecomer or for the next chapter.
    assert sequel.game.carry(None, sequel.state).heroes["p2"].name == "Pip"
    sequel.game.join(sequel.state, "p2", sequel.context())
    assert (sequel.hero(2).name, sequel.hero(2).at) == ("Pip", "B1")


@pytest.mark.rule("SE-2")
def test_a_made_hero_outlasts_a_rewind_and_a_restart_and_no_stock_hero_takes_its_name():
    rig = Rig("12", TRIO[:2])
    assert rig.game.identities(rig.state) == {}
    rig.do("p2", MakeHero("Juniper", "picture:abc", "Afraid of socks.", "wizard"))
    made = rig.game.identities(rig.state)

    rewound = Rig("12", TRIO[:2])
    rewound.game.restore_identities(rewound.state, made)
    restarted = Rig("123", TRIO, identities=made)
    for hero in (rewound.hero(2), restarted.hero(2)):
        assert (hero.name, hero.art, hero.story, hero.at) == (
            "Juniper",
            "picture:abc",
            "Afraid of socks.",
            "B1",
        )
        assert list(hero.items) == ["old-mace", "ring-of-fire"]
    assert restarted.hero(3).name != "Juniper"


def test_a_hero_can_be_made_whatever_the_others_are_doing():
    rig = Rig("12a", TRIO[:2], human=True)
    rig.do(GM, InventTest(card=unscripted("strength"), hero="p1"))
    rig.do("p2", MakeHero("Zed", "🐻", "", "wizard"))
    assert rig.hero(2).name == "Zed"


def test_a_chapter_played_again_forgets_its_own_flags_and_keeps_the_others():
    guide = [ask(idea("leave", when={"unless": ["left"]}, then={"flags": ["left"], "finish": True}))]
    rig = Rig("1.", guide=guide, record=Record({}, 0, ["left", "elsewhere"]))
    assert rig.state.flags == ["elsewhere"]


def test_a_latecomer_who_joined_by_mistake_leaves_their_turn_and_their_purchases():
    rig = Rig("1.a\n...", store=True, gold=20)
    rig.game.join(rig.state, "p2", rig.context())
    rig.do("p1", EndTurn())
    rig.do("p2", Buy("potion"))
    assert rig.game.can_leave(rig.state, "p2")
    rig.game.leave(rig.state, "p2", rig.context())
    rig.game.settle(rig.state, rig.context())
    assert (list(rig.record.heroes), rig.turn) == (["p1"], rig.foe().id)
    assert list(rig.hero().items) == ["rusty-sword", "potion"]
    assert not rig.game.can_leave(rig.state, "p1")


def test_health_above_the_most_is_refused_with_the_reason():
    rig = Rig("1.", human=True)
    assert "20 is more than the most, which is 13" in rig.refusal(GM, EditHero("p1", 20, 13, 4))
    rig.do(GM, EditHero("p1", 20, 20, 4))
    assert rig.healths() == [20]


def test_heroes_grow_for_good_and_no_further_by_playing_again():
    guide = [ask(idea("eat", then={"grow_to": 2}))]
    rig = Rig("12", TRIO[:2], guide=guide)
    rig.do("p1", Try("eat", "p1"))
    again = Rig("12", TRIO[:2], guide=guide, record=rig.game.carry(None, rig.state))
    assert again.healths() == [15, 10]
    again.do("p1", Try("eat", "p1"))
    assert [hero.max_health for hero in again.state.heroes.values()] == [15, 10]


def test_a_line_told_in_one_game_is_not_told_first_in_the_next():
    record, lines = None, set()
    for _ in range(3):
        rig = Rig("1.", record=record)
        rig.attempt("perform", "", 4)
        lines.add(rig.state.place.told[-1].text)
        record = rig.game.carry(record, rig.state)
    assert len(lines) == 3
