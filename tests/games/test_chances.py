"""The chances that previews show, against what happens when the action is taken again and again."""

import re
from collections import Counter, defaultdict
from math import sqrt

import msgspec
import pytest

from tabletale import packs
from tabletale.engine.bots import smart_bot
from tabletale.engine.chance import Context, Stream
from tabletale.engine.registry import find_game
from tabletale.games.robit_riddle import encounters, successes
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.squishy_eggs.trials import RollTest
from tabletale.lab import Match

TRIALS = 300
POSITIONS = 6


class Trial:
    """The action, taken once on a copy of the position."""

    def __init__(self, game, saved, seat, action, stream):
        self.game, self.seat, self.action = game, seat, action
        self.state, self.ctx = msgspec.json.decode(saved, type=game.state_type), Context(stream)
        self.take(action)

    def take(self, action):
        self.game.apply(self.state, self.seat, action, self.ctx)

    @property
    def roll(self):
        return next(event.roll for event in self.ctx.events if event.roll)


# A judge says which of the shown ways a trial went. For a lone chance, 0 is what was hoped for.


def goes_well(trial, _):
    return 0 if trial.roll.result.tone == "good" else 1


def passes_the_test(trial, shown):
    if not trial.ctx.rolls:
        trial.take(RollTest())
    return goes_well(trial, shown)


def slays_or_wounds(trial, _):
    target = trial.state.heroes.get(trial.action.target)
    return goes_well(trial, _) if target is None else int(not target.wounded)


def total_falls_within(trial, shown):
    total = int(trial.roll.terms[-1].value.replace("−", "-"))

    def within(faces):
        ends = [int(number) for number in re.findall(r"\d+", faces)]
        least, most = -99 if "less" in faces else ends[0], 99 if "more" in faces else ends[-1]
        return least <= total <= most

    return next(way for way, chance in enumerate(shown.odds[0].chances) if within(chance.faces))


def reaches_row(trial, _):
    trial.take(encounters.Roll())
    scene = Scene(trial.game.content, trial.state)
    targets = scene.encounter.targets(scene.effort.ability)
    return sum(map(bool, targets[: successes.result(scene)]))


def story_die_shows(trial, _):
    return ["An outright win", "One more success", "Nothing happens"].index(trial.roll.result.text)


def digs_up(trial, _):
    if trial.ctx.events[0].sound == "miss":
        return 2
    return int(any(event.art == "⚠️" for event in trial.ctx.events))


def shown_chances(preview):
    if preview.odds:
        # A row that is scattered over its table has no one range of totals to judge it by.
        ways = preview.odds[0].chances
        return [] if any("," in way.faces for way in ways) else [way.chance for way in ways]
    over_pieces = [re.match(r"(\d+)%", words) for words in preview.callouts.values()]
    chance = preview.chance or (len(over_pieces) == 1 and over_pieces[0] and int(over_pieces[0][1]) / 100)
    return [chance, 1 - chance] if chance and chance < 1 else []


def positions(game, action_name):
    """From bots' games, those whose chances differ from any before."""
    known = set()
    for seed in range(6):
        match = Match(game, players=1, seed=seed)
        while match.outcome is None and (move := match.decide(smart_bot)):
            seat = move[0]
            for action in game.actions(match.state, seat):
                if type(action).__name__ == action_name:
                    preview = game.preview(match.state, seat, action)
                    if (chances := tuple(shown_chances(preview))) and chances not in known:
                        known.add(chances)
                        yield msgspec.json.encode(match.state), seat, action, preview
                        if len(known) == POSITIONS:
                            return
            match.apply(*move)


@pytest.mark.parametrize(
    ("game_id", "action_name", "judge"),
    [
        ("squishy-eggs", "Attack", goes_well),
        ("squishy-eggs", "Try", passes_the_test),
        ("robit-riddle", "Plan", reaches_row),
        ("robit-riddle", "ProposeStoryDie", story_die_shows),
        ("ten-rounds", "Roll", total_falls_within),
        ("pocket-odyssey", "Melee", slays_or_wounds),
        ("pocket-odyssey", "Fire", slays_or_wounds),
        ("pocket-odyssey", "Use", goes_well),
        ("pocket-odyssey", "Try", goes_well),
        ("batteries", "Scavenge", digs_up),
    ],
)
def test_the_chances_shown_are_those_of_the_game(game_id, action_name, judge):
    game_type, stream = find_game(game_id), Stream(1)
    game = game_type(packs.load(game_type, packs.find_adventure(game_type, None).files))
    excess, variance = defaultdict(float), defaultdict(float)
    for saved, seat, action, preview in positions(game, action_name):
        went = Counter(judge(Trial(game, saved, seat, action, stream), preview) for _ in range(TRIALS))
        for way, chance in enumerate(shown_chances(preview)):
            miss, spread = went[way] - TRIALS * chance, abs(TRIALS * chance * (1 - chance))
            assert abs(miss) <= 4.5 * sqrt(spread) + 1, (preview, went)
            excess[way] += miss
            variance[way] += spread
    # Together, the positions show up an error that is too small to see in one: a single face of a d20.
    assert excess
    assert all(abs(excess[way]) <= 3.5 * sqrt(variance[way]) + 1 for way in excess), excess
