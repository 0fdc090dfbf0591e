"""How the automatic Storyteller plays a baddy: by its temper, which is not always wisely (PO-43)."""

from math import dist
from operator import itemgetter

from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import GM
from tabletale.games.pocket_odyssey.cards.using import Use
from tabletale.games.pocket_odyssey.content import Temper
from tabletale.games.pocket_odyssey.fight import basics, movement
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import NORMAL_MOVE, Baddy, Figure, Hero

_PATIENCE = 2
"""The rounds for which a guard holds its post."""
_WORTH_AN_ABILITY = 0.25


def take_turn(scene: Scene) -> SceneAction[Scene]:
    figure, turn = scene.actor, scene.turn
    temper = scene.kind(figure).temper if isinstance(figure, Baddy) else "brute"
    targets = _by_preference(scene, figure, temper)
    if "scared" in figure.statuses or (temper == "coward" and not figure.dp and scene.fight.round % 2):
        return _flee(scene, figure) if not turn.walked else basics.EndTurn()
    if figure.cards and (ability := _ability(scene, figure)):
        return ability
    if temper == "sniper" and figure.loaded and not turn.walked and (step := _step_back(scene, figure)):
        return step
    if attack := next(basics.attacks(scene, targets), None):
        return attack
    if turn.walked or not targets:
        return basics.EndTurn()
    if isinstance(figure, Baddy) and not basics.Load().check(scene, GM):
        return basics.Load()
    if temper == "guard" and scene.fight.round <= _PATIENCE and dist(figure.at, targets[0].at) > NORMAL_MOVE:
        return basics.Fortify()
    spot = movement.towards(scene, figure, targets[0].at, movement.normal_move(figure))
    return basics.Run(spot) if spot else basics.EndTurn()


def _by_preference(scene: Scene, figure: Figure, temper: Temper) -> list[Figure]:
    """Whoever taunts it or has provoked it comes first, then its own taste, then the nearest."""

    def taste(target: Figure) -> float:
        if temper == "bully":
            return target.dp + target.guard
        if temper == "proud":
            return -target.slain if isinstance(target, Hero) else 0
        return -len(scene.touching(target)) if temper == "pack" else 0

    def rank(target: Figure) -> tuple[bool, bool, float, float]:
        provoked = isinstance(figure, Baddy) and target.id in figure.provoked_by
        return "taunting" not in target.statuses, not provoked, taste(target), dist(figure.at, target.at)

    prey = basics.fair_game(scene, figure)
    if isinstance(figure, Hero):
        prey = [one for one in prey if not (isinstance(one, Hero) and one.wounded)]
    return sorted(prey, key=rank) if len(prey) > 1 else prey


def _ability(scene: Scene, figure: Figure) -> Use | None:
    if not (uses := Use.legal(scene, GM)):
        return None
    value, best = max([(use.worth(scene, figure), use) for use in uses], key=itemgetter(0))
    return best if value >= _WORTH_AN_ABILITY else None


def _flee(scene: Scene, figure: Figure) -> SceneAction[Scene]:
    for foe in movement.nearest(figure, scene.foes(figure))[:1]:
        if spot := movement.away_from(scene, figure, foe.at, movement.normal_move(figure)):
            return basics.Run(spot)
    return basics.EndTurn()


def _step_back(scene: Scene, figure: Figure) -> basics.Run | None:
    for foe in scene.touching(figure)[:1]:
        spot = movement.away_from(scene, figure, foe.at, movement.short_move(figure))
        if spot and scene.plane.sees(spot, foe.at):
            return basics.Run(spot)
    return None
