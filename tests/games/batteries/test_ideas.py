from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from tabletale.engine.ideas import APPROACHES, PICTURES, Idea
from tabletale.engine.seats import GM
from tabletale.games.batteries.authoring.flaws import inspect
from tabletale.games.batteries.content import Bands, Outcomes
from tabletale.games.batteries.ideas import terms
from tabletale.games.batteries.ideas.ruling import Allow, Decline
from tabletale.games.batteries.ideas.trying import TryIdea
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.plans import Agree
from tabletale.games.batteries.state import DAMAGED, READY, TAPPED
from tabletale.lab.match import Match
from tabletale.understanding import open_listener
from tests.games.batteries.rig import SHIPPED, Rig, mission
from tests.games.rig import BaseRig

rule = pytest.mark.rule
DISASTER, NO_BUT, SHAKY, YES = [1], [2], [3], [4]
PEACE = {"clock": None}


def say(rig, words, seat="p1"):
    listener = open_listener(None)
    idea = listener.understand(words, rig.game.things(rig.state, seat))
    return rig.game.suggest(rig.state, seat, idea)


def tap(rig, approach, target=""):
    weights = {one: float(one == approach) for one in (approach, *APPROACHES)}
    return rig.game.suggest(rig.state, "p1", Idea("", weights, {target: 1} if target else {}, lambda _: {}))


def play(rig, action, *rolls):
    assert rig.refusal("p1", action) == ""
    return rig.force("p1", action, *rolls).reload()


def fight(hand="bullhorn claw wheel", **more):
    return Rig(hand, foes=["pin wheel brick"], **more).until("p1")


@rule("BN-33")
def test_the_words_find_a_module_by_its_tag_and_are_quoted_as_typed():
    rig, words = fight("fire-hose claw wheel"), "i  squirt water at {bot} <b>to fool him"
    move = say(rig, words).moves[0]
    assert (move.approach, move.target, move.chance) == ("trick", rig.foe.id, 1)
    assert "With the Fire Hose (wet). Cost: tap." in move.effect
    [story] = [event for event in play(rig, move.action).events if event.approach]
    assert (story.quote, words in story.text) == (words, True)
    assert (rig.part("fire-hose").damage, rig.foe.core_tapped, rig.rolls) == (TAPPED, True, [])


@rule("BN-33")
def test_what_a_card_already_does_is_done_by_the_card_at_its_own_cost():
    rig = fight("gun claw wheel")
    play(rig, say(rig, "I shoot his wheel").moves[0].action)
    assert (rig.part("wheel", rig.foe).damage, rig.me.ammo, rig.me.had_idea) == (DAMAGED, 1, False)


@rule("BN-33")
def test_a_bot_has_one_stunt_a_round():
    rig = fight()
    play(rig, TryIdea("scare", rig.foe.id), YES).until("p1")
    assert "round’s idea" in rig.refusal("p1", TryIdea("talk", rig.foe.id))
    assert (tap(rig, "talk").moves, "a round" in tap(rig, "talk").reply) == ([], True)
    assert tap(rig.next_round().until("p1", Step.MOVEMENT), "talk").moves


@rule("BN-33")
def test_an_idea_is_never_refused_for_want_of_reach():
    strolling = Rig("claw wheel", scene=PEACE | {"areas": {"d": {"loose": ["pin"]}}})
    play(strolling, say(strolling, "I pick up the pin").moves[0].action)
    assert (strolling.me.area, strolling.kinds()) == ("d", ["claw", "wheel", "pin"])
    rig = fight("frying-pan wheel", at="d")
    long_shot, walk = tap(rig, "force", rig.foe.id).moves
    assert (long_shot.chance, walk.target, walk.chance) == (0.5, "b", 1)


@pytest.mark.parametrize("approach", PICTURES)
def test_every_picture_gives_a_move_on_every_thing_and_only_an_attack_does_damage(approach):
    for rig in (
        Rig("gun claw wheel", "pin", foes=["pin wheel"], at="c").until("p1"),
        Rig("claw", "pin", scene=PEACE),
    ):
        for target in ("", *(thing.id for thing in rig.game.things(rig.state, "p1"))):
            first = tap(rig, approach, target).moves[0]
            assert rig.refusal("p1", first.action) == ""
            assert approach == "attack" or "damage" not in first.effect


@rule("BN-34")
@pytest.mark.parametrize(
    ("face", "swayed", "damage", "heat"),
    [(YES, 1, TAPPED, 0), (SHAKY, 1, TAPPED, 1), (NO_BUT, 0, READY, 0), (DISASTER, 0, DAMAGED, 0)],
)
def test_the_oracle_settles_an_idea_that_no_tag_could_do(face, swayed, damage, heat):
    rig = fight()
    move = say(rig, "I do a dance with my claw").moves[0]
    assert (move.chance, move.die, move.test) == (0.5, 4, "Oracle")
    play(rig, move.action, face)
    assert (rig.foe.swayed, rig.part("claw").damage, rig.me.stored) == (swayed, damage, heat)
    [roll] = [event.roll for event in rig.events if event.approach]
    assert roll.result.text == roll.bands[face[0] - 1].result


@rule("BN-34")
def test_without_the_oracle_a_doubtful_idea_is_a_shaky_success():
    rig = fight("claw wheel sink", oracle=False)
    play(rig, TryIdea("perform", rig.foe.id, rig.part("claw").id))
    assert (rig.foe.swayed, rig.me.stored, rig.rolls) == (1, 1, [])


@rule("BN-34")
def test_what_has_worked_once_is_not_sure_again():
    rig = fight()
    assert tap(rig, "talk").moves[0].chance == 1
    play(rig, TryIdea("talk", rig.foe.id)).next_round().until("p1", Step.RANGED)
    assert tap(rig, "talk").moves[0].chance == 0.5


@rule("BN-35")
def test_a_foe_is_talked_out_of_a_fight_and_takes_its_parts_with_it():
    rig = Rig("bullhorn oven-glove wheel", scene={"foes": [{"foe": "yard-warden", "at": "d"}]}).until("p1")
    assert [tap(rig, one).moves[0].chance for one in ("perform", "scare")] == [1, 0.5]
    assert "could be won over" in play(rig, TryIdea("search", rig.foe.id)).told
    play(rig.next_round().until("p1"), TryIdea("befriend", rig.foe.id))
    assert SHIPPED.natures["yard-warden"].falls_for["befriend"] in rig.told
    assert "Resolve is down to 2." in rig.told
    rig.next_round().until("p1", Step.MOVEMENT)
    play(rig, TryIdea("perform", rig.foe.id))
    assert (list(rig.state.bots), rig.stage.result, rig.stage.loose) == (["p1"], "won", [])


@rule("BN-35")
@pytest.mark.parametrize(("players", "plain", "boss"), [(1, 1, 3), (2, 2, 5), (5, 2, 8)])
def test_only_a_bosss_resolve_keeps_growing_with_the_crew(players, plain, boss):
    for foe, more in (("yard-warden", plain), ("foreman", boss)):
        rig = Rig(*["bullhorn wheel"] * players, scene={"foes": [{"foe": foe, "at": "d"}]})
        assert terms.resolve(rig.game.scene(rig.state), rig.foe) == len(rig.foe.working) + more


@rule("BN-36")
def test_a_human_referee_allows_changes_or_declines_an_idea():
    rig = fight(human=True)
    idea = say(rig, "I tell him a joke").moves[0].action
    assert "thinking" in play(rig, idea).view().prompt.title
    assert (rig.do(GM, Decline()).me.had_idea, rig.asked[0]) == (False, "p1")
    play(rig, idea)
    [allow] = [offer.action for offer in rig.offers(GM) if offer.main]
    assert allow == Allow("perform", rig.part("bullhorn").id, sure=True)
    rig.do(GM, Allow("trick", rig.part("claw").id, sure=False), YES)
    assert (rig.foe.core_tapped, rig.part("claw").damage, "I tell him a joke" in rig.told) == (
        True,
        TAPPED,
        True,
    )


@rule("BN-23")
def test_the_words_give_the_terms_of_a_plan_and_its_form_shows_the_tags():
    rig = Rig("fire-hose claw", scene=PEACE)
    plan = say(rig, "I scare them with the hose").moves[-1]
    assert plan.test == "Fire Hose (wet, long)"
    [kept] = play(rig, plan.action).do("p1", Agree()).state.plans.values()
    assert (kept.name, kept.does) == ("Scare them with the hose", "T: push 1, range 1")
    invent = next(offer for offer in rig.offers() if offer.label == "Invent")
    assert [option.note for option in invent.fields[0].options] == ["wet, long", "grips"]


def test_chatter_and_waiting_get_a_reply_and_no_move():
    rig = Rig("pin wheel", "pin wheel", foes=["pin"]).until("p1")
    for answer in (say(rig, "I win the game"), say(rig, "is it dinner time"), say(rig, "I hide", "p2")):
        assert (answer.moves, answer.reply != "") == ([], True)
    preparing = BaseRig(mission())
    preparing.state.bots["p1"].modules[0].kind = "ceiling-fan"
    assert say(preparing, "I spin round and round").reply == ""


def test_ideas_outside_a_fight_yield_nothing_however_often_and_repeat_no_line():
    rig, told = Rig("claw wheel", "pin", scene=PEACE | {"tasks": {}}), []
    before = msgspec.json.encode(rig.state.bots["p2"]), rig.kinds(), rig.me.ammo
    for approach, target in [*product(PICTURES, ("", "p2"))] * 3:
        play(rig, TryIdea(approach, target))
        told += [event.text for event in rig.events if event.approach and event.text != "Kettle has an idea."]
    assert (msgspec.json.encode(rig.state.bots["p2"]), rig.kinds(), rig.me.ammo) == before
    assert len(set(told)) == len(told) > 60


def test_every_foe_has_lines_of_its_own_and_every_approach_has_each_band():
    for key in SHIPPED.foes:
        nature = SHIPPED.natures[key]
        assert all([nature.falls_for, nature.shrugs_off, nature.hint, nature.leaves])
    harmless = {*product(["scare", "trick", "force", "attack"], ["friend"]), ("attack", "place")}
    for approach, kind in product(PICTURES, ("foe", "friend", "task", "place")):
        bands = getattr(SHIPPED.outcomes[approach], kind)
        if approach == "search" or (approach, kind) in harmless:
            assert bands.works
        elif approach != "flee" or kind in ("foe", "place"):
            assert all([bands.works, bands.shaky, bands.fails, bands.backfires]), (approach, kind)


def test_a_misspelt_blank_is_found():
    pack = replace(SHIPPED, outcomes={"help": Outcomes(foe=Bands(("{foe} purrs.",)))})
    assert any("“{foe}” is no blank" in flaw.message for flaw in inspect(pack))


@pytest.mark.parametrize("players", [1, 4])
def test_a_crew_that_never_attacks_wins_more_often_than_not(players):
    game = mission()
    matches = [Match(game, players=players, seed=seed) for seed in range(20)]
    for match in matches:
        match.run(game.bots["talker"])
    assert sum(match.outcome.won for match in matches) > 10


def test_a_task_that_is_done_says_so():
    rig = Rig("claw", scene=PEACE)
    rig.stage.jobs["door"].progress = 50
    assert "done already" in say(rig, "I push the door").reply
