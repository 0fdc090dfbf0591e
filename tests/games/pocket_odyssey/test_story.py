"""Challenges, the two Storytellers, and whole quests."""

from itertools import combinations, pairwise
from math import dist
from statistics import mean

import pytest
from msgspec.structs import replace

from tabletale import lab
from tabletale.engine.bots import random_bot, smart_bot
from tabletale.engine.seats import GM, SCREEN
from tabletale.games.pocket_odyssey import PocketOdyssey
from tabletale.games.pocket_odyssey.cards.vocabulary import Effect
from tabletale.games.pocket_odyssey.content import BaddyKind
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Consequence
from tabletale.games.pocket_odyssey.story import challenges, quest
from tests.games.pocket_odyssey.rig import FAR, NEAR, PACK, SHIPPED, Rig, act, duel

GAME = PocketOdyssey(SHIPPED)


@pytest.mark.rule("PO-2")
def test_the_storyteller_keeps_three_of_four_quest_cards_in_private():
    rig = Rig()
    drawn = list(rig.state.quests)
    rig.do(GM, act.SetAside(drawn[1]))
    rig.do(GM, act.KeepNotes("The butler is a goose"))
    assert (len(drawn), rig.state.quests) == (4, [drawn[0], *drawn[2:]])
    assert {PACK.quests[key].fits for key in drawn} == set(quest.PARTS)
    assert rig.refusal(GM, act.SetAside(drawn[0]))
    for secret in ("The butler is a goose", PACK.quests[drawn[2]].prompt):
        assert [(secret in rig.shown(seat)) for seat in (GM, "p1", SCREEN)] == [True, False, False]


@pytest.mark.rule("PO-3")
def test_anyone_may_try_something_at_any_time_outside_a_fight():
    rig = Rig().story()
    rig.force("p2", act.Propose("Climb the wall"))
    rig.force("p1", act.Propose("Hold the ladder"))
    rig.do(GM, act.SetChallenge("p2", "hard"))
    rig.do("p2", act.RollChallenge(), 4)
    rig.do(GM, act.SetChallenge("p1", "normal"))
    rig.do(GM, act.Narrate("Up you go."))
    assert "tries “Climb the wall”, and succeeds" in rig.shown(SCREEN)
    assert rig.game.view(rig.state, "p1").stage[0].text == "Up you go."


@pytest.mark.rule("PO-4")
@pytest.mark.rule("PO-5")
@pytest.mark.parametrize(
    ("difficulty", "verdict", "passes_on"),
    [("hard", "no", [4]), ("hard", "yes", [3, 4]), ("impossible", "no", []), ("impossible", "yes", [4])],
)
def test_a_skill_counts_once_it_is_approved(difficulty, verdict, passes_on):
    rig, passed = Rig().story(), []
    rig.give(rig.p1, "skill:miner:0", None)
    for face in (3, 4):
        rig.do(GM, act.SetChallenge("p1", difficulty))
        rig.do("p1", act.Argue("skill:miner:0", "I dig under it"))
        assert rig.refusal("p1", act.RollChallenge())
        rig.do(GM, act.Answer(verdict))
        rig.do("p1", act.RollChallenge(), face)
        passed += [face] * rig.p1.deeds.pop("pass", 0)
    assert passed == passes_on


@pytest.mark.rule("PO-5")
def test_a_skill_argued_for_aloud_is_approved_as_the_challenge_is_set():
    rig = Rig().story()
    rig.give(rig.p1, "skill:miner:0", None)
    rig.do(GM, act.SetChallenge("p1", "impossible", skilled=True))
    assert rig.game.view(rig.state, "p1").prompt.text == "4 or more. The chance is 50%."
    rig.do("p1", act.RollChallenge(), 4)
    assert "tries the challenge (a skill counts), and succeeds" in rig.shown(SCREEN)


@pytest.mark.rule("PO-37")
def test_a_sleepy_hero_has_no_skills():
    rig, _ = duel()
    rig.give(rig.p1, "skill:miner:0", None)
    rig.do(GM, act.SetStatus("p1", "sleepy"))
    rig.do(GM, act.SetChallenge("p1", "hard"))
    assert "sleepy" in rig.refusal("p1", act.Argue("skill:miner:0"))


@pytest.mark.rule("PO-6")
@pytest.mark.parametrize(
    ("edge", "next_roll", "argued", "chance", "dice", "passed"),
    [
        ("advantage", "", False, 3 / 4, [2, 5], 1),
        ("disadvantage", "", False, 1 / 4, [2, 5], 0),
        ("advantage", "advantage", True, 3 / 4, [2, 5], 1),
        ("disadvantage", "advantage", True, 1 / 2, [2], 0),
    ],
)
def test_advantage_does_not_stack_and_is_cancelled(edge, next_roll, argued, chance, dice, passed):
    rig = Rig().story()
    rig.do(GM, act.GiveEdge("p1", next_roll))
    rig.do(GM, act.SetChallenge("p1", "hard", edge))
    if argued:
        rig.do("p1", act.Argue("item"))
        rig.do(GM, act.Answer("otherwise"))
    assert challenges.as_ruled(rig.p1, rig.state.challenge).chance == chance
    rig.do("p1", act.RollChallenge(), 2, 5)
    assert (rig.dice(), rig.p1.deeds.get("pass", 0)) == ([dice], passed)


@pytest.mark.rule("PO-1")
def test_the_storyteller_has_the_last_word():
    rig, baddy = duel()
    assert rig.game.check(rig.state, "p1", act.Run((200.0, 63.0))).waivable
    assert rig.refusal("p1", act.EditBaddy(baddy.id, 0, 2)) == "Only the Storyteller can do that."
    rig.do(GM, act.EditBaddy(baddy.id, 9, 12))
    rig.do(GM, act.HandTurn("p2"))
    rig.do("p2", act.Load())
    assert (baddy.dp, rig.scene.attack_of(baddy), rig.active) == (9, 12, rig.p1)
    rig.do(GM, act.RemovePiece(baddy.id))
    rig.do(GM, act.Delegate(True))
    rig.do("p1", act.Load())
    assert (rig.scene.baddies, rig.game.delegated(rig.state)) == (rig.baddies[1:], True)


@pytest.mark.parametrize(("verdict", "spent", "scared"), [("yes", 1, 1), ("otherwise", 1, 0), ("no", 0, 0)])
def test_a_card_that_calls_for_a_ruling_waits_for_a_human(verdict, spent, scared):
    rig, baddy = duel()
    rig.give(rig.p1, "power:shadow-puppets")
    rig.do("p1", act.Use("power:shadow-puppets", at=baddy.at))
    assert PACK.powers["shadow-puppets"].ruling in rig.shown(GM)
    rig.do(GM, act.Answer(verdict))
    assert (rig.p1.cards[-1].spent, "scared" in baddy.statuses) == (spent, scared)


def at_the_inn():
    """Its first approach is a hard one of muscle."""
    rig = Rig(human=False).story()
    rig.state.quests[0] = "the-inn"
    rig.force(GM, rig.advice(GM))
    return rig


@pytest.mark.rule("PO-43")
@pytest.mark.parametrize(
    ("card", "item", "power", "chance"),
    [
        ("flaw:geese", "wits", "", 0.5),
        ("skill:miner:0", "wits", "", 1),
        ("flaw:geese", "muscle", "", 0.75),
        ("flaw:noodle-arms", "wits", "", 0.25),
        ("power:cannonball", "wits", "power:cannonball", 1),
    ],
)
def test_skills_items_flaws_and_powers_all_bear_on_an_approach(card, item, power, chance):
    rig = at_the_inn()
    rig.give(rig.p1, card)
    rig.p1.item.knack = item
    assert rig.preview("p1", act.Try(0, power)).chance == chance
    rig.do("p1", act.Try(0, power))
    assert rig.p1.cards[-1].ready == (not power)
    assert rig.refusal("p1", act.Try(1))
    assert rig.refusal("p2", act.Try(0))


@pytest.mark.rule("PO-43")
@pytest.mark.parametrize(("face", "attack", "statuses"), [(4, 1, []), (3, 0, ["exhausted"])])
def test_an_approach_changes_the_next_fight(face, attack, statuses):
    rig = at_the_inn()
    rig.do("p1", act.Try(0), face)
    assert rig.advice(GM) is None
    rig.do("p2", act.HangBack())
    rig.fight(NEAR)
    assert (rig.p1.stat("attack"), list(rig.p1.statuses)) == (attack, statuses)


def test_a_baddy_that_the_story_sends_home_is_nobodys_kill():
    rig = Rig().story()
    rig.give(rig.p1, "power:on-a-roll")
    rig.state.consequences = [Consequence("p1", "A ruse", True, [Effect("slay", "weakest-foe", 3)])]
    rig.fight(NEAR, FAR)
    assert (len(rig.scene.baddies), rig.p1.deeds, rig.p1.cards[-1].ready) == (1, {}, True)


@pytest.mark.rule("PO-43")
def test_one_villain_and_one_prize_run_through_a_beginning_a_middle_and_an_end():
    match, casts = lab.Match(GAME, players=3, seed=2), {}
    while match.outcome is None:
        match.apply(*match.decide(smart_bot))
        if match.state.phase == "staging":
            casts[match.state.event.number] = {baddy.kind for baddy in match.state.fight.baddies}
    scene = Scene(SHIPPED, match.state)
    told = " ".join(f"<{e.text}>" if e.style == "heading" else e.text for e in match.ctx.events).lower()
    parts = [told.split(f"<the {part}>")[1].split("<")[0] for part in quest.PARTS]
    assert all(
        quest.fill(scene, name).lower() in part for part in parts[::2] for name in ("{villain}", "{prize}")
    )
    assert quest.fill(scene, scene.villain.taunt).lower() in parts[1]
    assert [scene.villain.baddy in cast for cast in casts.values()] == [number == 3 for number in casts]
    assert "{" not in told


@pytest.mark.rule("PO-43")
@pytest.mark.parametrize(
    ("temper", "expected"),
    [
        ("brute", act.Melee("p1")),
        ("bully", act.Melee("p2")),
        ("proud", act.Melee("p2")),
        ("pack", act.Melee("p2")),
        ("coward", act.Run),
        ("sniper", act.Run),
    ],
)
def test_baddies_are_played_in_character(temper, expected):
    pack = replace(
        PACK, baddies=PACK.baddies | {"actor": BaddyKind("Actor", "🎃", 1, 3, 2, 0, temper=temper)}
    )
    rig = Rig(pack=pack).fight(
        ("actor", (71.0, 63.0)),
        ("dummy", (49.0, 100.0)),
        ("dummy", (60.0, 111.0)),
        at=[(60.0, 63.0), (60.0, 100.0)],
    )
    rig.p2.dp, rig.p2.slain, rig.baddies[0].loaded = 1, 2, temper == "sniper"
    rig.turn_of(rig.baddies[0])
    assert expected in (rig.advice(GM), type(rig.advice(GM)))


@pytest.mark.parametrize(
    ("piece", "status", "expected"),
    [("p2", "taunting", act.Melee("p2")), ("p1", "invisible", act.Melee("p2"))],
)
def test_baddies_heed_taunts_and_overlook_the_invisible(piece, status, expected):
    rig, baddy = duel()
    rig.do(GM, act.SetStatus(piece, status))
    rig.turn_of(baddy)
    assert rig.advice(GM) == expected


def test_a_scared_baddy_runs_away():
    rig, baddy = duel()
    rig.do(GM, act.SetStatus(baddy.id, "scared", 1))
    rig.turn_of(baddy)
    assert dist(rig.advice(GM).at, rig.p1.at) > 60


@pytest.fixture(scope="module")
def quests():
    games = {1: 120, 3: 40, 5: 40}
    return {
        size: [lab.play_game(GAME, players=size, seed=seed) for seed in range(games[size])] for size in games
    }


@pytest.mark.parametrize("size", [1, 3, 5])
def test_smart_bots_win_most_quests_in_short_fights(quests, size):
    assert 0.55 <= mean(state.won for state in quests[size]) <= 0.85
    for number in (0, -1):
        assert 2 <= mean(state.fought[number].rounds for state in quests[size]) <= 8


@pytest.mark.rule("PO-43")
def test_the_automatic_storyteller_sees_every_goal_done(quests):
    heroes = [hero for states in quests.values() for state in states for hero in state.heroes.values()]
    heroes += [
        hero for seed in range(6) for hero in lab.play_game(GAME, seed=seed, bot=random_bot).heroes.values()
    ]
    for goal in SHIPPED.goals.values():
        assert any(hero.deeds.get(goal.deed, 0) >= goal.times for hero in heroes), goal.name
    for hero in heroes:
        goal = SHIPPED.goals[hero.goal]
        assert hero.goal_done == (hero.deeds.get(goal.deed, 0) >= goal.times)


@pytest.mark.parametrize("seed", range(6))
def test_pieces_never_overlap_nor_stand_in_terrain_nor_run_through_it(seed):
    match = lab.Match(GAME, players=4, seed=seed)
    while match.outcome is None and match.decisions < 400:
        seat, action = match.decide(random_bot)
        scene = Scene(SHIPPED, match.state)
        if isinstance(action, act.Run) and "flying" not in scene.active.statuses:
            path = GAME.preview(match.state, seat, action).marks[0].points
            assert all(scene.plane.walkable(*leg) for leg in pairwise(path))
        match.apply(seat, action)
        if match.state.fight:
            assert all(scene.plane.fits(figure.at) for figure in scene.figures)
            assert all(dist(*pair) >= 10 for pair in combinations(scene.taken(), 2))
