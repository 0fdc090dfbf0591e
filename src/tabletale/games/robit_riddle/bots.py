"""The smart bot. It has not read the book: it knows the open page, the cards in play and the dice."""

from random import Random
from typing import Final

from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import (
    encounters,
    odds,
    pages,
    party,
    printed,
    scoring,
    story_die,
    successes,
    support,
)
from tabletale.games.robit_riddle.scene import Scene

TOKEN_WORTH: Final = 0.15
"""Where the best row is worth 1 and failure 0."""
TOKENS_TO_SPARE: Final = 4
WHIMSY: Final = 0.3
"""How often it takes any way at all in a book that remembers, where an old page can have a new way on."""


def advise(scene: Scene, seat: Seat, rng: Random) -> SceneAction[Scene] | None:
    if scene.moment == "entering" and seat == scene.state.leader:
        return printed.EnterEnding() if scene.state.encounters else printed.EnterTargets()
    if not scene.waits_for(seat):
        return None
    match scene.moment:
        case "reading":
            return _explore(scene, rng)
        case "planning":
            return max(encounters.Plan.every(scene), key=lambda plan: _promise(scene, plan))
        case "telling":
            return _use_a_token(scene, scene.effort.tellers[:1]) or support.Tell()
        case "closing":
            cards = [card for card in reversed(scene.in_play) if scene.owner(card) in (seat, None)]
            return _use_a_token(scene, cards) or _last_hope(scene) or encounters.Close()
        case "introducing":
            return party.Introduce()
        case "rolling":
            return encounters.Roll()
        case "asking":
            return story_die.Consent(yes=True)
    return scoring.CountScore()


def _explore(scene: Scene, rng: Random) -> pages.Turn:
    """Any way at all, but new pages first, so that a book with loops still comes to an end."""
    ways = scene.page.ways
    visits = {way: scene.state.read.get(ways[way] or "", 0) for way in pages.open_ways(scene)}
    if scene.pack.memory and rng.random() < WHIMSY:
        return pages.Turn(way=rng.choice([*visits]))
    return pages.Turn(way=rng.choice([way for way in visits if visits[way] == min(visits.values())]))


def _worth(targets: tuple[int, ...], hits: int, tokens: int) -> float:
    return 1 - odds.row_reached(targets, hits + tokens) / len(targets) - tokens * TOKEN_WORTH


def _promise(scene: Scene, plan: encounters.Plan) -> float:
    """What a plan is worth on average, if tokens are then spent well."""
    targets = scene.encounter.targets(plan.ability)
    helpers = support.help_to_hand(scene, plan.actor, scene.in_play)
    throws = odds.throws(scene.pack.dice.encounter, plan.dice(scene))
    total = 0.0
    for hits, tokens, chance in throws:
        most = min(helpers, scene.state.pool + tokens)
        total += chance * max(_worth(targets, hits, spent) for spent in range(most + 1))
    return total


def _tokens_wanted(scene: Scene) -> int:
    effort = scene.effort
    if successes.won_outright(scene):
        return 0
    to_come = [
        card
        for card in scene.in_play
        if card in effort.tellers or scene.owner(card) in (None, scene.state.leader)
    ]
    most = min(scene.state.pool, support.help_to_hand(scene, effort.actor, to_come))
    targets, so_far = scene.encounter.targets(effort.ability), successes.successes(scene)
    return max(range(most + 1), key=lambda spent: _worth(targets, so_far, spent))


def _use_a_token(scene: Scene, cards: list[str]) -> support.Support | support.Resolve | None:
    wanted = _tokens_wanted(scene)
    for card in cards:
        if wanted and support.hindrance(scene, card) is None and (cues := support.unused(scene, card)):
            return support.Support(cues[0].id)
    if scene.state.pool - wanted >= TOKENS_TO_SPARE:
        return next((support.Resolve(cue.id) for card in cards for cue in scene.troubles(card)), None)
    return None


def _last_hope(scene: Scene) -> story_die.ProposeStoryDie | None:
    if scene.state.story_die_used or scene.effort.vetoed:
        return None
    return story_die.ProposeStoryDie() if successes.result(scene, more=1) < successes.result(scene) else None
