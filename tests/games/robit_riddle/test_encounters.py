"""Acting, rolling, team support, the story die and playing alone."""

import pytest

from tabletale.engine.chance import Context
from tabletale.games.robit_riddle import successes as counting
from tabletale.games.robit_riddle.encounters import Close, Plan, Roll
from tabletale.games.robit_riddle.story_die import Consent, ProposeStoryDie
from tabletale.games.robit_riddle.support import Resolve, Tell
from tests.games.robit_riddle.rig import (
    BATTERY_FACE,
    HIT,
    MISS,
    PROCESSOR_FACE,
    TOKEN,
    Rig,
    choice,
    encounter,
    page,
)

MISSES = (MISS,) * 4
ONE = {"start": encounter(location="park", meet="ogre")}
ROWS = [{"battery": 3, "page": "10"}, {"processor": 1, "scanner": 2, "page": "11"}]
EXAMPLE = {"1": page(encounter={"rows": ROWS, "failure": "12"}), "10": page(), "11": page(), "12": page()}
WITH_EVERYTHING = {
    "a": page(meet="pal", gain=True, next="b"),
    "b": page(meet="ogre", gain=True, next="c"),
    "c": page(meet="pit", gain=True, next="d"),
    "d": encounter(location="park"),
}


def successes(rig):
    return counting.successes(rig.scene)


def agree(rig, face):
    return rig.do("p1", ProposeStoryDie()).do("p2", Consent(True)).do("p3", Consent(True), face)


@pytest.mark.rule("RR-10")
def test_the_leader_picks_their_own_character_or_an_ally():
    rig = Rig(WITH_EVERYTHING).turn().turn().turn()
    assert {plan.actor for plan in rig.game.actions(rig.state, "p1")} == {"dinket", "pal"}
    assert "one of their own" in rig.refusal("p1", Plan("wumble", "battery"))
    assert "Dinket leads" in rig.refusal("p2", Plan("wumble", "battery"))


@pytest.mark.rule("RR-11")
@pytest.mark.parametrize(
    ("actor", "ability", "dice"), [("dinket", "battery", 4), ("dinket", "scanner", 2), ("pal", "scanner", 5)]
)
def test_the_leader_tells_and_then_rolls_the_actors_value(actor, ability, dice):
    rig = Rig(WITH_EVERYTHING).turn().turn().turn()
    assert "when the action is chosen" in rig.refusal("p1", Roll())
    prompt = rig.lead(Plan(actor, ability)).view().prompt
    assert prompt.title.startswith("Dinket, tell us how")
    assert prompt.text.startswith("Stuck? Start with")
    assert rig.lead(Roll()).rolls[0].dice == [6] * dice
    assert "before the roll" in rig.refusal("p1", Plan(actor, "processor"))


@pytest.mark.rule("RR-12")
def test_three_faces_succeed_two_miss_and_one_is_a_token_unless_the_pack_says_otherwise():
    rolled = [Rig(ONE).roll(face, face, ability="scanner") for face in range(1, 7)]
    assert [(successes(rig), rig.state.pool) for rig in rolled] == [(2, 6)] * 3 + [(0, 6)] * 2 + [(0, 8)]
    coin = Rig(ONE, pack={"dice": {"encounter": ["token", "success"]}}).roll(1, 2, 2, 2)
    assert (coin.rolls[0].dice, successes(coin), coin.state.pool) == ([2] * 4, 3, 7)


@pytest.mark.rule("RR-13")
def test_a_rolled_token_can_be_used_at_once_and_an_empty_supply_gives_none():
    assert successes(Rig(ONE, pool=0).roll(TOKEN, *MISSES[1:]).use("p2", "Swings")) == 1
    assert Rig(ONE, pool=14).roll(TOKEN, TOKEN, TOKEN, MISS).tokens == (15, 0, 0)


@pytest.mark.rule("RR-14")
@pytest.mark.parametrize(
    ("actor", "ability", "faces", "reached"),
    [
        ("dinket", "battery", (HIT, HIT, MISS, MISS), "12"),
        ("dinket", "scanner", (HIT, HIT), "11"),
        ("mimsy", "processor", (HIT,) * 4, "11"),
        ("dinket", "battery", (HIT,) * 4, "10"),
    ],
)
def test_example_only_the_chosen_action_counts(actor, ability, faces, reached):
    rig = Rig(EXAMPLE, players=1, characters=3)
    assert rig.roll(*faces, actor=actor, ability=ability).close().state.page == reached


@pytest.mark.rule("RR-14")
def test_the_highest_row_wins_and_an_action_with_no_target_cannot_be_chosen():
    rows = [{"battery": 3, "page": "won"}, {"battery": 1, "page": "end"}]
    rig = Rig({"start": page(encounter={"rows": rows, "failure": "lost"})})
    assert "no target on this page" in rig.refusal("p1", Plan("dinket", "scanner"))
    assert rig.roll(HIT, HIT, HIT, MISS).close().state.page == "won"


def test_example_four_dice_reach_three_five_times_in_sixteen():
    rig = Rig(EXAMPLE)
    alone, helped = rig.game.preview(rig.state, "p1", Plan("dinket", "battery")).odds
    assert [way.chance for way in alone.chances] == pytest.approx([5 / 16, 11 / 16])
    assert helped.chances[0].chance == pytest.approx(15 / 16)
    assert [" ".join(row.note.split()) for row in rig.view().stage[0].blocks[-3:]] == [
        "best 31% · good 0% · failure 69%",
        "best 0% · good 75% · failure 25%",
        "best 0% · good 25% · failure 75%",
    ]


def test_the_odds_name_exactly_the_successes_that_each_chance_is_of():
    rows = [{"battery": 4, "page": "won"}, {"battery": 3, "page": "end"}]
    rig = Rig({"start": page(encounter={"rows": rows, "failure": "lost"})})
    alone = rig.preview("p1", Plan("dinket", "battery")).odds[0]
    assert [(way.faces, round(way.chance * 16, 6)) for way in alone.chances] == [
        ("4+", 1),
        ("just 3", 4),
        ("0–2", 11),
    ]


def test_a_target_that_no_roll_reaches_asks_for_cues_and_does_not_promise_failure():
    rig = Rig({"start": page(encounter={"rows": [{"battery": 6, "page": "won"}], "failure": "lost"})})
    assert rig.view().stage[0].blocks[-1].note == "needs the team: at least 2 cues"


@pytest.mark.rule("RR-15")
def test_example_a_cue_adds_the_third_success():
    rig = Rig(EXAMPLE).roll(HIT, HIT, MISS, TOKEN).use("p2", "Extra-long arms")
    assert (successes(rig), rig.tokens) == (3, (6, 8, 1))
    assert rig.close().state.page == "10"


@pytest.mark.rule("RR-15")
def test_each_character_but_the_actor_tells_in_turn_with_one_tap():
    rig = Rig({"a": choice("b", **{"pass": True}), "b": encounter()}).turn().roll()
    assert rig.view("p3").prompt.title == "Mimsy, what do you do to help?"
    assert rig.refusal("p1", Tell()) == "It is Mimsy’s turn to tell."
    rig.do("p3", Tell())
    assert [seat for seat in rig.state.seats if rig.game.waits_for(rig.state, seat)] == ["p1"]
    assert rig.use("p1", "Loud whistle").scene.moment == "closing"


@pytest.mark.rule("RR-15")
def test_a_cue_is_spent_for_the_game_and_an_empty_pool_gives_no_support():
    rig = Rig({"a": encounter("a", "a")}, pool=2).roll(*MISSES).use("p2", "Collects spoons").close()
    assert "once a game" in rig.roll(*MISSES).why_not("p2", "Collects spoons")
    assert "pool is empty" in rig.use("p2", "Extra-long arms").why_not("p3", "Reads old maps")


@pytest.mark.rule("RR-16")
def test_every_kind_of_card_adds_one_success_and_the_actor_none():
    rig = Rig(WITH_EVERYTHING).turn().turn().turn().roll(*MISSES)
    assert "is the one acting" in rig.why_not("p1", "Never gives up")
    for cue in ("Collects spoons", "Pal one", "Puppy one", "Rope one", "Swings"):
        rig.use("p2", cue)
    assert successes(rig) == 5
    assert rig.why_not("p2", "Ducks") == "Park has already helped in this encounter."
    assert successes(Rig(ONE).roll(*MISSES).use("p3", "Ogre one")) == 1


@pytest.mark.rule("RR-16")
def test_a_card_cannot_help_twice_with_another_in_between():
    rig = Rig(ONE).roll(*MISSES).use("p2", "Swings").use("p2", "Collects spoons").use("p2", "Ogre one")
    assert rig.why_not("p2", "Ducks") == "Park has already helped in this encounter."
    assert rig.why_not("p2", "Extra-long arms") == "Wumble has already helped in this encounter."


@pytest.mark.rule("RR-18")
@pytest.mark.parametrize("card", ["pal", "ogre", "pit", "park"])
@pytest.mark.parametrize("players", [1, 3])
def test_a_shared_cards_negative_cue_is_told_or_paid_for_in_every_encounter(card, players):
    pages = WITH_EVERYTHING | {"d": encounter("d", "d", location="park", cues=["1"])}
    rig = Rig(pages, players, pack={"cues": {"1": {"text": "Sulks", "to": card, "negative": True}}})
    rig.turn().turn().turn()
    for answer in (Tell(), Resolve("numbered:1")):
        rig.roll(*MISSES)
        for seat in rig.state.seats[1:]:
            rig.do(seat, Tell())
        assert "everyone has told" in rig.refusal("p1", Close())
        assert rig.view().prompt.title == f"Dinket, what holds {rig.scene.name(card)} back?"
        assert "Sulks" in rig.do(rig.state.seats[-1], answer).told
        rig.lead(Close())
    assert card not in rig.roll(*MISSES).state.effort.tellers


@pytest.mark.rule("RR-17")
def test_a_characters_cues_are_its_players_and_the_leader_closes():
    rig = Rig(ONE).roll(*MISSES).use("p3", "Ducks").use("p1", "Ogre two")
    assert rig.why_not("p1", "Collects spoons") == "Only Wumble’s player can use that cue."
    assert "everyone has told" in rig.refusal("p1", Close())
    assert "Dinket leads" in rig.do("p2", Tell()).do("p3", Tell()).refusal("p2", Close())


@pytest.mark.rule("RR-18")
def test_a_negative_cue_holds_a_card_back_until_the_encounter_after_it_is_resolved():
    rig = Rig({"a": choice("b", cues=["2"], **{"pass": True}), "b": encounter("b", "b")}).turn()
    rig.roll(MISS, MISS).do("p3", Tell())
    assert rig.view().prompt.title == "Dinket, what holds you back?"
    assert "held back" in rig.why_not("p1", "Loud whistle")
    assert "Only Dinket’s player" in rig.close().roll(MISS, MISS).refusal("p2", Resolve(rig.cue("Rusty")))
    rig.do("p1", Resolve(rig.cue("Rusty")))
    assert (successes(rig), rig.tokens) == (0, (5, 9, 1))
    assert "next encounter" in rig.why_not("p1", "Loud whistle")
    assert successes(rig.close().roll(MISS, MISS).use("p1", "Loud whistle")) == 1


@pytest.mark.rule("RR-18")
def test_a_card_that_is_held_back_can_act_and_anyone_resolves_a_shared_card_cue_by_cue():
    rig = Rig({"a": encounter("a", "a", location="park", cues=["2", "4", "5"])}).roll(*MISSES)
    rig.do("p3", Resolve(rig.cue("Flooded"))).close().roll(*MISSES)
    assert "held back" in rig.why_not("p2", "Swings")
    rig.do("p2", Resolve(rig.cue("Muddy"))).close().roll(*MISSES).use("p2", "Swings")
    assert rig.tokens == (3, 9, 3)


@pytest.mark.rule("RR-22")
def test_allies_act_and_robits_and_items_only_support():
    rig = Rig(WITH_EVERYTHING).turn().turn().turn()
    assert all("or an ally" in rig.refusal("p1", Plan(card, "battery")) for card in ("ogre", "pit"))
    rig.roll(MISS, MISS, actor="pal").use("p1", "Never gives up").use("p1", "Puppy one").use("p1", "Rope one")
    assert (successes(rig), rig.why_not("p1", "Pal one")) == (
        3,
        "Pal is the one acting, and cannot also help.",
    )


@pytest.mark.rule("RR-25")
def test_the_story_die_needs_an_action_and_everyones_consent_and_is_rolled_once():
    rig = Rig({"a": encounter("a", "a")})
    assert "once the action is chosen" in rig.refusal("p1", ProposeStoryDie())
    rig.lead(Plan("dinket", "battery")).do("p2", ProposeStoryDie()).do("p1", Consent(True))
    assert rig.view("p3").prompt.title == "Mimsy, shall we roll the story die?"
    assert rig.refusal("p1", Consent(True)) == "You have already agreed."
    assert not rig.do("p3", Consent(False)).state.story_die_used
    assert "cannot be changed" in agree(rig, HIT).refusal("p1", Plan("dinket", "scanner"))
    assert "once a game" in rig.lead(Roll()).close().roll().refusal("p1", ProposeStoryDie())


@pytest.mark.rule("RR-25")
def test_a_latecomer_must_agree_too():
    rig = Rig(ONE, players=2).roll().do("p1", ProposeStoryDie())
    rig.game.join(rig.state, "p3", Context(rig.stream))
    assert not rig.do("p2", Consent(True)).state.story_die_used
    assert rig.do("p3", Consent(True)).state.story_die_used


@pytest.mark.rule("RR-26")
@pytest.mark.parametrize(
    ("face", "total", "reached"),
    [(1, 1, "lost"), (3, 1, "lost"), (BATTERY_FACE, 0, "won"), (PROCESSOR_FACE, 0, "lost")],
)
def test_the_story_die_adds_one_or_wins_outright_or_does_nothing(face, total, reached):
    rig = agree(Rig(ONE).roll(*MISSES), face)
    assert (successes(rig), rig.close().state.page) == (total, reached)


@pytest.mark.rule("RR-26")
def test_an_early_outright_win_takes_the_best_row_of_that_action_and_still_rolls_for_tokens():
    rig = agree(Rig(EXAMPLE).lead(Plan("dinket", "processor")), PROCESSOR_FACE)
    assert "after the roll" in rig.refusal("p1", Close())
    assert (rig.lead(Roll(), TOKEN, MISS).close().state.page, rig.state.pool) == ("11", 7)


@pytest.mark.rule("RR-30")
def test_one_character_alone_supports_itself_without_limit():
    rig = Rig(ONE, players=1).roll(*MISSES)
    for cue in ("Never gives up", "Loud whistle", "Swings", "Ducks"):
        rig.use("p1", cue)
    assert successes(rig) == 4
    assert successes(rig.lead(ProposeStoryDie(), HIT)) == 5


@pytest.mark.rule("RR-30")
def test_several_characters_alone_keep_the_usual_limits():
    rig = Rig(ONE, players=1, characters=3).roll(MISS, MISS, actor="mimsy").use("p1", "Loud whistle")
    assert "already helped" in rig.why_not("p1", "Never gives up")
    assert "the one acting" in rig.why_not("p1", "Reads old maps")


def test_a_shared_screen_puts_the_question_to_whoever_is_awaited():
    rig = Rig({"start": encounter()})
    assert rig.view("screen").prompt.title == "Dinket, what will you try?"
    prompt = rig.roll(HIT, MISS, MISS, MISS).view("screen").prompt
    assert (prompt.title, prompt.text[:6]) == ("Wumble, what do you do to help?", "Stuck?")


def test_a_listener_is_invited_to_tap_a_cue_only_if_there_is_one_to_tap():
    rig = Rig({"start": encounter()}).roll(HIT, MISS, MISS, MISS)
    assert rig.view("p3").prompt.text == "Listen! You can still tap a cue."
    assert rig.view("p1").prompt.text == "Listen!"


@pytest.mark.parametrize(("last_die", "warned"), [(HIT, True), (MISS, False)])
def test_those_asked_for_the_story_die_see_the_targets_and_hear_if_it_is_not_needed(last_die, warned):
    rig = Rig({"start": encounter()}).roll(HIT, HIT, MISS, last_die)
    assert ("already have" in rig.game.preview(rig.state, "p1", ProposeStoryDie()).text) == warned
    asked = rig.lead(ProposeStoryDie()).view("p2")
    assert (asked.lead, "already have" in asked.prompt.text) == ("hand", warned)


def test_the_logged_roll_names_no_page_that_cues_could_change():
    rig = Rig({"start": encounter()}).roll(HIT, HIT, MISS, MISS)
    assert rig.events[-1].roll.result.text == "Before cues"
