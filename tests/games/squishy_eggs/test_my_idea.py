"""The rules of My idea, on small maps."""

import pytest
from msgspec.structs import replace

from tabletale.engine.ideas import PICTURES, Gist, Idea
from tabletale.engine.seats import GM, SCREEN
from tabletale.games.squishy_eggs.combat import Attack
from tabletale.games.squishy_eggs.dungeon_master import GoTo
from tabletale.games.squishy_eggs.ideas import Try
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.my_idea.improvising import Announce, Improvise
from tabletale.games.squishy_eggs.staging import RemovePiece
from tabletale.games.squishy_eggs.state import Carried
from tabletale.games.squishy_eggs.turns import EndTurn
from tests.games.squishy_eggs.rig import FIGHT, Rig, ask, idea, monster

TWO = ("warrior", "rogue")
FROG = "piece1"
FUSSY = {
    "likes": {"what": "buns", "by": "give", "text": "Chomp."},
    "fears": "herons",
    "falls_for": {"what": "flies", "words": ["buzz"]},
}
YARD = """
T.....
.12a..
......
......
~~~...
"""


def frog(**changes):
    return {"a": monster(**{"health": 12, "gold": 10, **changes})}


def carrying(rig, *items):
    rig.hero().bag += [Carried(item, rig.pack.items[item]) for item in items]
    return rig


def facts(rig):
    """All of the state but its bookkeeping."""
    state, place = rig.state, rig.state.place
    pieces = [replace(one, wise_to=None) for one in place.monsters]
    return repr((state.heroes, state.gold, state.known, pieces, place.friends, place.sprites))


@pytest.mark.rule("SE-31")
@pytest.mark.parametrize("fight", [True, False])
@pytest.mark.parametrize("approach", PICTURES)
def test_every_approach_does_something_through_a_test_to_every_kind_of_target(approach, fight):
    sprites = [{"sprite": "chest", "at": "C3"}, {"sprite": "goo", "at": "A3"}]
    for target in ["piece1", "piece2", "p1", "p2", "bag:rusty-sword", "A1", "B5", *["piece3"] * fight]:
        rig = Rig(YARD if fight else YARD.replace("a", "."), TWO, sprites=sprites)
        if (approach, target) == ("attack", "piece3"):
            continue
        [move] = [
            one for one in rig.suggest(approach, target).moves if one.action == Improvise(approach, target)
        ]
        assert move.test
        assert move.effect
        rig.force("p1", Move("B3"))
        if fight:
            rig.state.turn.actions = 2
        before = facts(rig)
        rig.force("p1", move.action, [4])
        assert [roll.dice for roll in rig.rolls] == [[move.die]]
        assert facts(rig) != before, target


@pytest.mark.rule("SE-31")
@pytest.mark.parametrize(("approach", "lucky"), [("scare", False), ("befriend", False), ("befriend", True)])
def test_the_chance_on_the_card_is_the_chance_of_the_dice(approach, lucky):
    def fresh():
        rig = Rig("1a", kinds=frog())
        rig.hero().lucky = lucky
        return rig

    move = fresh().suggest(approach, FROG).moves[0]
    faces = range(1, move.die + 1)
    rolls = [[one, other] for one in faces for other in faces] if lucky else [[one] for one in faces]
    worked = [fresh().force("p1", move.action, roll).foe() for roll in rolls]
    assert sum(not one or one.grumps_lost > 0 for one in worked) / len(rolls) == pytest.approx(move.chance)


@pytest.mark.rule("SE-31")
def test_an_idea_walks_there_first_or_sets_off_if_that_is_too_far_and_is_quoted_either_way():
    words = " i {hero} <b>HUG</b> it "
    near = Rig("1...a", kinds=frog()).attempt("befriend", FROG, 4, words=words)
    assert (near.hero().at, near.foe().grumps_lost, near.state.turn.actions) == ("D1", 1, 0)
    far = Rig("1........a", kinds=frog()).attempt("befriend", FROG, words=words)
    assert (far.hero().at, far.rolls, far.state.turn.actions) == ("E1", [], 1)
    for rig in (near, far):
        assert [words in event.text for event in rig.events if event.quote == words] == [True]


@pytest.mark.rule("SE-31")
def test_an_idea_that_is_an_ordinary_move_is_that_move():
    rig = carrying(Rig("1..a\n2...", TWO), "potion")
    assert rig.suggest("attack", FROG, "bash").moves[0].action == Announce(
        Attack("rusty-sword", "D1"), "bash", "C1"
    )
    assert "Save it for later" in rig.suggest("give", "bag:potion", "drink it").reply
    rig.hero().health, rig.hero(2).health = 1, 0
    assert rig.suggest("help", "p2").moves[0].label == "Help Pip up"
    assert rig.attempt("give", "bag:potion", words="drink it").hero().health == 6
    assert "Pip has fallen" in rig.suggest("scare", FROG, seat="p2").reply


@pytest.mark.rule("SE-31")
def test_a_prepared_idea_that_fits_comes_first_but_never_for_a_blow():
    when = {"fight": True, "present": ["a"]}
    song = idea("sing", kind=True, when=when, approaches=["perform"], then={"befriend": ["a"]})
    unmarked = idea("juggle", when=FIGHT, text="Hup!")
    rig = Rig("1a", guide=[ask(song, unmarked)])
    assert [move.label for move in rig.suggest("perform", FROG).moves][:2] == [
        "Sing",
        "Put on a show for Frog",
    ]
    assert rig.suggest("trick", "", "i am juggling").moves[0].action.move == Try("juggle", "p1")
    assert "Sing" not in [move.label for move in rig.suggest("attack", FROG, "sing and hit it").moves]


@pytest.mark.rule("SE-31")
@pytest.mark.parametrize(("health", "left"), [(13, 12), (8, 7), (7, 7), (1, 1)])
def test_a_one_is_a_bump_for_those_who_can_take_it(health, left):
    rig = Rig("1a")
    rig.hero().health = health
    assert rig.attempt("scare", FROG, 1).hero().health == left


@pytest.mark.rule("SE-32")
@pytest.mark.parametrize(
    ("approach", "friends", "gold"),
    [
        ("befriend", 1, 10),
        ("give", 1, 10),
        ("perform", 1, 10),
        ("help", 1, 10),
        ("scare", 0, 0),
        ("trick", 0, 0),
        ("force", 0, 0),
    ],
)
def test_a_monster_with_no_grumps_left_is_a_friend_or_leaves(approach, friends, gold):
    rig = Rig("1a~", kinds=frog(health=6, movement=1)).attempt(approach, FROG, 3)
    assert (rig.foe(), len(rig.state.place.friends), rig.state.gold) == (None, friends, gold)


@pytest.mark.rule("SE-32")
def test_the_effect_shows_on_the_piece_and_the_same_approach_again_is_harder():
    rig = Rig("1a", kinds=frog()).attempt("befriend", FROG, 3)
    assert (rig.piece(FROG).status, rig.piece(FROG).badge) == (["🥰"], "1/2")
    assert [rig.suggest(one, FROG).moves[0].chance for one in ("befriend", "perform")] == [1 / 4, 1 / 2]
    assert rig.attempt("befriend", FROG, 3).foe().grumps_lost == 1


@pytest.mark.rule("SE-32")
def test_a_boss_takes_more_than_one_success_however_weak_and_gives_in_rather_than_run():
    won = {"text": "{hero} is knighted.", "then": {"flags": ["knighted"]}}
    rig = carrying(Rig("1a", kinds=frog(health=1, boss=True, won_over=won, likes="potions")), "potion")
    rig.force("p1", Improvise("give", FROG, "potion"), [4])
    assert (rig.foe().grumps_lost, "potion" in rig.hero().items) == (3, False)
    rig.attempt("scare", FROG, 3)
    assert (len(rig.state.place.friends), rig.state.flags) == (1, ["knighted"])


@pytest.mark.rule("SE-32")
def test_no_monster_can_be_kept_from_ever_having_a_turn():
    rig = Rig("1a", kinds=frog(health=99))
    for _ in range(4):
        rig.attempt("trick", FROG, 4).attempt("befriend", FROG, 4)
        if rig.turn != "p1":
            rig.monsters_go()
    assert rig.hero().health == 11


@pytest.mark.rule("SE-32")
def test_a_show_reaches_the_monsters_beside_and_a_shove_on_dry_land_takes_no_grump():
    rig = Rig("1ab.c").attempt("perform", FROG, 3)
    assert [one.grumps_lost for one in rig.state.place.monsters] == [1, 1, 0]
    rig = Rig("1a....", kinds=frog(movement=3)).attempt("force", FROG, 3)
    assert (rig.foe().at, rig.foe().dazed, rig.foe().grumps_lost) == ("D1", True, 0)


@pytest.mark.rule("SE-33")
def test_talking_is_free_and_gives_away_one_soft_spot_a_turn_and_looking_gives_them_all():
    rig = Rig("1......a", kinds=frog(**FUSSY))
    assert "buns" not in rig.seen("p1") + repr(rig.suggest("give", FROG))
    rig.attempt("talk", FROG, 3).attempt("talk", FROG, 3)
    assert (rig.state.turn.actions, rig.state.known) == (2, ["a:likes"])
    assert "Frog likes buns." in rig.seen(SCREEN)
    rig.attempt("search", FROG, 3, [3, 3])
    assert "Frog is afraid of herons." in rig.told
    assert (rig.state.turn.actions, len(rig.state.known)) == (1, 3)


@pytest.mark.rule("SE-33")
@pytest.mark.parametrize(
    ("approach", "words", "known", "lost"),
    [
        ("give", "", [], 1),
        ("give", "", ["a:likes"], 2),
        ("befriend", "", ["a:likes"], 1),
        ("give", "have a BUN", [], 2),
        ("scare", "i am a heron", [], 2),
        ("trick", "buzzing", [], 2),
        ("trick", "i am a heron", [], 2),
        ("befriend", "i am a heron", [], 1),
    ],
)
def test_a_soft_spot_counts_double_if_it_is_known_or_guessed_and_only_once(approach, words, known, lost):
    rig = Rig("1a", kinds=frog(health=60, **FUSSY))
    rig.state.known = known
    assert rig.attempt(approach, FROG, 4, words=words).foe().grumps_lost == lost
    assert rig.attempt(approach, FROG, 4, words=words).foe().grumps_lost == lost + 1


@pytest.mark.rule("SE-33")
def test_a_pack_that_says_nothing_has_soft_spots_and_one_with_no_outcomes_still_has_words():
    thief = frog(attacks=[{"name": "Pinch", "steal": 1}])
    rig = Rig("1a", kinds=thief)
    rig.game.content = replace(rig.pack, outcomes=())
    rig.attempt("search", FROG, 4)
    assert all(
        words in rig.told for words in ("Bramble", "likes anything shiny", "is afraid of", "falls for")
    )


@pytest.mark.rule("SE-34")
@pytest.mark.parametrize(
    ("approach", "target", "sheet", "healths"),
    [
        ("sneak", "p1", {"jumps": True}, [13, 12, 11]),
        ("build", "p1", {}, [13, 12, 11]),
        ("athletics", "A1", {}, [13, 13, 12]),
        ("athletics", "A2", {}, [13, 13, 12]),
        ("athletics", "A1", {"jumps": True}, [12, 11, 10]),
        ("athletics", "A2", {"attacks": [{"name": "Spit", "damage": 1, "range": 3}]}, [12, 11, 10]),
    ],
)
def test_hiding_climbing_swimming_and_a_shelter_keep_blows_off_for_a_while(approach, target, sheet, healths):
    rig = Rig("T1a\n~..", kinds=frog(movement=3, **sheet)).attempt(approach, target, 3)
    assert rig.piece("p1").status
    seen = []
    for _ in healths:
        rig.do("p1", EndTurn())
        rig.monsters_go()
        seen.append(rig.hero().health)
    assert (seen, rig.piece("p1").status) == (healths, [])


@pytest.mark.rule("SE-34")
def test_an_attack_gives_a_hidden_adventurer_away_and_a_river_can_be_crossed():
    rig = Rig("1a").attempt("sneak", "p1", 3).do("p1", Attack("rusty-sword", "B1"), 1)
    assert rig.hero().pose == ""
    assert Rig("1~~.").attempt("athletics", "B1", 3, words="swim across").hero().at == "D1"


@pytest.mark.rule("SE-35")
def test_a_commotion_costs_a_monster_a_turn_and_luck_is_a_second_die_once():
    assert Rig("T1..a").attempt("scare", "A1", 3).foe().dazed
    rig = Rig("12a", TWO).attempt("befriend", "p2", 3).do("p1", EndTurn())
    shot = Attack("wooden-crossbow", "C1")
    assert (rig.piece("p2").status, rig.preview("p2", shot).chance) == (["🍀"], pytest.approx(1 - 0.4**2))
    assert rig.do("p2", shot, [1, 20]).foe().health == 15
    assert rig.do("p2", shot).rolls[0].dice == [20]


@pytest.mark.rule("SE-36")
def test_no_idea_can_be_farmed_for_gold_or_health_even_by_going_away_and_coming_back():
    rig = Rig("T1oL\nx...", sprites=[{"sprite": "chest", "at": "D2"}], rest=False)
    rig.hero().health = 1
    for _ in range(2):
        for thing in rig.game.things(rig.state, "p1"):
            for approach in PICTURES:
                rig.force("p1", Improvise(approach, thing.id), [4] * (1 + rig.hero().lucky))
        rig.force(GM, GoTo("lane")).force(GM, GoTo("yard"))
    assert rig.state.gold == 3 * 2
    assert 1 < rig.hero().health <= 4


@pytest.mark.rule("SE-35")
def test_a_meal_or_a_nap_patches_up_and_shares_its_one_go_with_help():
    rig = Rig("1...", rest=False)
    rig.hero().health = 1
    for verb in ("eat", "drink", "sleep", None):
        action = Improvise("help", "p1", words="mmm", gist=Gist(verb))
        assert rig.force("p1", action, [4] * (1 + rig.hero().lucky)).hero().health == 3


@pytest.mark.rule("SE-31")
@pytest.mark.parametrize(
    ("approach", "verb", "squares"),
    [("befriend", None, 1), ("befriend", "greet", 3), ("trick", None, 2), ("give", None, 3)],
)
def test_an_idea_is_done_from_as_far_off_as_it_carries(approach, verb, squares):
    rig = Rig("1...a", kinds=frog())
    rig.force("p1", Improvise(approach, FROG, gist=Gist(verb)), [2])
    assert rig.hero().at == "EDCB"[squares] + "1"


@pytest.mark.rule("SE-37")
def test_an_idea_waits_for_a_human_dungeon_master_who_accepts_it_in_one_tap():
    rig = Rig("1a", human=True, kinds=frog(health=6)).attempt("befriend", FROG, words="i hug it")
    assert (rig.rolls, rig.state.turn.actions) == ([], 2)
    assert "Waiting for the dungeon master" in rig.view().prompt.text
    assert "thinking about Bramble’s idea" in rig.refusal("p1", EndTurn())
    assert "i hug it" in rig.view(GM).prompt.title
    assert "intelligence, with a 50% chance" in rig.view(GM).prompt.text
    [yes] = [offer for offer in rig.offers(GM) if offer.main]
    rig.do(GM, yes.action, 3)
    assert (rig.rolls[0].seat, len(rig.state.place.friends)) == ("p1", 1)


@pytest.mark.rule("SE-37")
@pytest.mark.parametrize(
    ("change", "dice", "lost"),
    [
        ({"skill": "strength"}, [[6]], 0),
        ({"edge": "advantage"}, [[4, 4]], 1),
        ({"edge": "disadvantage"}, [[4, 4]], 0),
        ({"edge": "works"}, [], 1),
        ({"edge": "works", "approach": "sneak"}, [], 0),
    ],
)
def test_the_dungeon_master_changes_the_ruling(change, dice, lost):
    rig = Rig("1a", human=True).attempt("befriend", FROG)
    rig.do(
        GM,
        replace(rig.offer(GM, "Change the ruling").action, **change),
        *([2, 3][: len(one)] for one in dice),
    )
    assert ([roll.dice for roll in rig.rolls], rig.foe().grumps_lost) == (dice, lost)


@pytest.mark.rule("SE-37")
@pytest.mark.parametrize(("seat", "label"), [(GM, "Not this time"), ("p1", "Take my idea back"), (GM, "")])
def test_an_idea_that_is_turned_down_taken_back_or_overtaken_costs_nothing(seat, label):
    rig = Rig("1ab", human=True).attempt("befriend", FROG)
    rig.do(seat, rig.offer(seat, label).action if label else RemovePiece(FROG))
    assert (rig.state.proposal, rig.turn, rig.state.turn.actions) == (None, "p1", 2)


@pytest.mark.rule("SE-37")
def test_only_the_dungeon_master_is_told_that_the_guide_has_such_an_idea():
    song = idea("serenade", when=FIGHT, words=["sing"], then={"befriend": ["a"]})
    rig = Rig("1a", human=True, guide=[ask(song)])
    assert "erenade" not in repr(rig.suggest("perform", FROG, "i sing"))
    rig.attempt("perform", FROG, words="i sing")
    [yes] = [offer for offer in rig.offers(GM) if offer.main]
    assert yes.label == "From the guide: Serenade"
    assert rig.do(GM, yes.action).foe() is None


@pytest.mark.parametrize(
    "action",
    [
        Improvise("none", FROG),
        Improvise("give", "moon"),
        Improvise("give", FROG, "moon"),
        Improvise("attack", FROG),
        Announce(Attack("moon", "B1"), via="Z9"),
        Announce(Attack("moon", "B1"), via="H2"),
    ],
)
def test_a_move_that_my_idea_would_never_suggest_is_refused_for_good(action):
    rig = Rig("1a......\n........")
    assert not rig.game.check(rig.state, "p1", action).waivable


def test_an_idea_that_nobody_can_place_gets_the_benefit_of_the_doubt_and_words_that_suit_anything():
    rig = Rig("1a", kinds=frog(outcomes=[{"approaches": ["trick"], "success": ["A fib!"]}]))
    weights = {"attack": 0.2, "flee": 0.15, "befriend": 0.1}
    unsure = Idea(
        "i wibble the frog", weights, {FROG: 1}, lambda _: {}, Gist("other", deed="wibble the frog")
    )
    first, *others = rig.game.suggest(rig.state, "p1", unsure).moves
    assert (first.label, [move.approach for move in others]) == ("Wibble the frog", ["attack", "flee"])
    rig.force("p1", first.action, [3])
    assert (rig.foe().grumps_lost, "A fib!" in rig.told) == (1, False)


def test_a_friend_who_is_hidden_behind_is_not_the_one_who_hides():
    rig = Rig("12a", classes=("warrior", "wizard"))
    friend = rig.hero(2).id
    assert rig.suggest("sneak", friend, "i hide her").moves[0].action.target == friend
    assert rig.suggest("sneak", friend, "i hide behind her").moves[0].action.target != friend
