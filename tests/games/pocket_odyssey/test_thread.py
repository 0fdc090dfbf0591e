"""A quest as one story: events that lead on, events with no fight, and a campaign that remembers."""

import re

import pytest

from tabletale import lab
from tabletale.engine.bots import smart_bot
from tabletale.engine.seats import GM
from tabletale.games.pocket_odyssey import PocketOdyssey
from tabletale.games.pocket_odyssey.state import Challenge
from tests.games.pocket_odyssey.rig import NEAR, SHIPPED, Rig, act, duel, fight_and_tidy_up, holding

QUEST = ["duel-at-dawn", "rope-bridge", "volcano"]
APOLOGISE, SPRINT = range(2)
LONG = 80
"""The letters in a long passage."""


def at_the_duel():
    rig = Rig(human=False).story()
    rig.state.quests = list(QUEST)
    rig.force(GM, act.Tell())
    return rig


def go_on(rig):
    while rig.state.phase == "spoils":
        seat = next(seat for seat in ("p1", "p2") if rig.advice(seat))
        rig.do(seat, rig.advice(seat))
    rig.do(GM, act.Onward())
    rig.do(GM, act.Tell())


def log(rig):
    return " ".join(event.text for event in rig.ctx.events)


@pytest.mark.rule("PO-48")
def test_talk_finishes_an_event_and_the_level_still_comes_but_only_once_in_a_quest():
    rig = at_the_duel()
    rig.do("p2", act.Try(SPRINT), 5)
    rig.do("p1", act.Try(APOLOGISE), 5, 5, 1, 1)
    assert (rig.state.level, rig.state.fought, rig.p2.points, rig.p1.spare_uses) == (1, [], 1, 1)
    assert [one.hero for one in rig.state.consequences] == ["p2"]
    go_on(rig)
    assert "no fight" not in repr(rig.view("p1").stage)
    rig.do("p1", act.Try(0), 5, 5)
    assert rig.state.consequences[-1].good
    assert "By the tenth you have changed back." in log(rig)
    assert (rig.state.phase, rig.state.level) == ("event", 1)


@pytest.mark.rule("PO-48")
@pytest.mark.parametrize(("ploy", "die", "level"), [("bluff", 5, 1), ("bluff", 2, 0), ("set-about", 5, 0)])
def test_a_peaceful_idea_that_works_finishes_an_event(ploy, die, level):
    rig = at_the_duel()
    rig.p1.cards = holding(rig.p1, "power")
    rig.force("p1", act.Improvise(ploy, "cast:0"), die)
    assert (rig.state.level, rig.state.event.fought) == (level, bool(level))


@pytest.mark.parametrize("won", [True, False])
def test_an_event_ends_by_how_it_went_and_names_the_next_and_its_ally_comes_along(won):
    rig, card = at_the_duel(), SHIPPED.quests[QUEST[0]]
    rig.fight(NEAR)
    fight_and_tidy_up(rig, won, begun=True)
    rig.do(GM, act.Tell())
    assert (card.won in log(rig), card.lost in log(rig)) == (won, not won)
    assert "towards Gulp Gorge" in log(rig)
    assert rig.view("p1").stage[0].blocks[1].text == card.ally.middle


def test_every_shipped_card_joins_up_and_every_speaker_has_a_picture_of_its_own():
    cards = SHIPPED.quests.values()
    for card in cards:
        assert bool(card.place) == (card.fits != "beginning") != bool(card.ally)
        if card.fits != "end":
            assert all((card.won, card.lost, card.quiet, "{next}" in card.leads))
            assert [
                one.knack in ("charm", "sneaking", "wits") for one in card.approaches if one.finishes
            ] == [True]
            assert any(one.anyway for one in card.approaches) == (card.fits == "middle")
    speakers = [*SHIPPED.baddies.values(), *(card.ally for card in cards if card.ally)]
    assert len({one.art for one in speakers}) == len(speakers)
    assert all(kind.falls and kind.charmed and kind.parting for kind in SHIPPED.baddies.values())


def test_in_the_fifth_game_at_most_a_quarter_of_the_long_passages_have_been_told_before():
    game, record, heard = PocketOdyssey(SHIPPED), None, set()
    blanks = [kind.name for kind in SHIPPED.baddies.values()] + [
        one.hero for one in SHIPPED.backgrounds.values()
    ]
    blanks += [one.name for one in SHIPPED.prizes.values()] + [one.place for one in SHIPPED.quests.values()]
    names = re.compile("|".join(map(re.escape, sorted(filter(None, blanks), key=len, reverse=True))), re.I)
    for seed in range(5):
        match = lab.Match(game, players=2, seed=seed, record=record)
        while match.outcome is None:
            match.apply(*match.decide(smart_bot))
        told = [event.text for event in match.ctx.events if event.style == "story"] + [match.outcome.text]
        # A passage is no newer for having other names in it.
        passages = [names.sub("", text) for text in told if len(text) >= LONG]
        repeated = sum(text in heard for text in passages)
        heard.update(passages)
        record = game.carry(record, match.state)
        assert len(match.state.fought) in (2, 3)
    assert len(passages) >= 10
    assert repeated <= len(passages) / 4
    assert (len(record.villains), len(record.prizes)) == (5, 5)


def test_a_blow_is_told_and_the_next_in_other_words():
    rig, baddy = duel(("goose", NEAR[1]))
    for die in (1, 1, 6):
        rig.turn_of(rig.p1)
        rig.do("p1", act.Melee(baddy.id), die)
    first, second = (line.lower().replace("{target}", "the goose") for line in SHIPPED.sayings["holds"][:2])
    assert all(line.lower() in log(rig).lower() for line in (first, second, SHIPPED.baddies["goose"].falls))


@pytest.mark.rule("PO-7")
@pytest.mark.parametrize("goal_done", [False, True])
def test_a_quest_with_every_goal_missed_is_not_celebrated(goal_done):
    rig = Rig().story()
    rig.p2.goal_done = goal_done
    rig.do(GM, act.EndQuest(True))
    assert (rig.outcome.won, rig.outcome.hollow) == (True, not goal_done)


def test_a_challenge_says_that_it_has_advantage():
    rig = Rig().story()
    rig.state.challenge = Challenge("p1", "Leap", "hard", aided=True)
    assert rig.view("p1").prompt.text.startswith("4 or more, with advantage. The chance is 75%.")


def shooting():
    rig, baddy = duel(("dummy", (100.0, 100.0)))
    tapped = next(offer for offer in rig.offers("p1") if offer.on == [baddy.id])
    assert tapped.short == "Load and fire"
    rig.do("p1", tapped.action)
    return rig, baddy


def next_round(rig):
    now = rig.state.fight.round
    while rig.state.fight.round == now:
        rig.force(rig.scene.controller(rig.active), act.EndTurn())


@pytest.mark.rule("PO-49")
def test_one_choice_loads_fires_and_loads_again():
    rig, baddy = shooting()
    seen = []
    for _ in range(2):
        next_round(rig)
        seen.append((rig.p1.loaded, baddy.dp, rig.active is rig.p1))
    assert seen == [(False, 2, False), (True, 2, False)]


@pytest.mark.rule("PO-49")
@pytest.mark.parametrize(
    "change",
    [
        lambda rig, baddy: rig.do("p1", act.Halt()),
        lambda rig, baddy: rig.do(GM, act.RemovePiece(baddy.id)),
        lambda rig, baddy: rig.do(GM, act.MovePiece(baddy.id, NEAR[1])),
        lambda rig, baddy: rig.do(GM, act.AddBaddy("goose")),
        lambda rig, baddy: rig.do(GM, act.SetStatus("p1", "deaf")),
        lambda rig, baddy: setattr(rig.p1, "dp", 1),
        lambda rig, baddy: setattr(rig.p2, "wounded", True),
    ],
)
def test_the_player_is_asked_again_when_something_changes(change):
    rig, baddy = shooting()
    change(rig, baddy)
    next_round(rig)
    assert (rig.active, rig.p1.loaded, rig.p1.order) == (rig.p1, True, None)
