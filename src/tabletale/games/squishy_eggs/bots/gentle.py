"""A bot that never attacks. It wins its fights by ideas, and knows only what the party has found out."""

from random import Random
from typing import Final

from tabletale.engine.contract import AnyGame
from tabletale.engine.ideas import Approach
from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs.bots import smart, tactics
from tabletale.games.squishy_eggs.my_idea import soft_spots, targets, winning_over
from tabletale.games.squishy_eggs.my_idea.improvising import Improvise
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.sections import Tiptoe
from tabletale.games.squishy_eggs.state import Hero, State
from tabletale.games.squishy_eggs.turns import EndTurn

WINNING: Final[tuple[Approach, ...]] = ("befriend", "give", "perform", "help", "scare", "trick", "force")
CONSIDERED: Final = 3
"""How many of the nearest monsters it thinks about."""


def gentle_bot(game: AnyGame, state: State, seat: Seat, rng: Random) -> SceneAction[Scene] | None:
    scene = Scene(game.content, state)
    if seat == GM or scene.held_up or game.question(state, seat) is None:
        return smart.advise(scene, seat, rng)
    hero = state.heroes[seat]
    if not scene.fighting:
        return smart.shop(scene, hero, weapons=False) or smart.explore(scene, seat, rng)
    if tactics.hopeless(scene):
        return Tiptoe()
    field = tactics.Field(scene, hero)
    if not field.turn.actions:
        return field.take_cover() or EndTurn()
    return (
        field.drink()
        or field.be_kind()
        or field.revive()
        or _idea(scene, hero)
        or field.close_in()
        or EndTurn()
    )


def _idea(scene: Scene, hero: Hero) -> Improvise | None:
    grid = scene.grid
    nearest = sorted(scene.place.monsters, key=lambda one: grid.crow(hero.at, one.at))[:CONSIDERED]
    for monster in () if scene.turn.talked else nearest:
        if soft_spots.unknown(scene, targets.of_piece(scene, monster)):
            return Improvise("talk", monster.id)
    worth = {
        (idea := Improvise(way, one.id)): _worth(scene, hero, idea) for one in nearest for way in WINNING
    }
    best = max(worth, key=worth.__getitem__)
    return best if worth[best] else None


def _worth(scene: Scene, hero: Hero, idea: Improvise) -> float:
    """The share of a monster's menace that it can be expected to remove, for each action that it takes."""
    found = idea.worked_out(scene, hero.id)
    if found is None or found[1].stand is None or not isinstance(deed := found[1].deed, winning_over.WinOver):
        return 0
    it, ruling = found
    monster = it.monster
    share = min(1, deed.grumps(it) / winning_over.grumps_left(scene, monster))
    if share < 1 and deed.stops and winning_over.can_be_stopped(monster):
        share += 0.3
    elif share == 1 and deed.leaves:
        share -= 0.1
    walks = ruling.stand != hero.at and not scene.turn.steps
    return ruling.chance(hero) * share * tactics.menace(monster) / (1.7 if walks else 1)
