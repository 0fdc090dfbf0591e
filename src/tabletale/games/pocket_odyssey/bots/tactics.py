"""How a sensible player takes a turn."""

from collections.abc import Iterator
from math import dist

from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey.cards import worth
from tabletale.games.pocket_odyssey.cards.using import Use
from tabletale.games.pocket_odyssey.fight import basics, combat, movement, orders
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import EVENTS, TOUCH, Figure, Hero

_WORTH_A_FREE_CARD = 0.15


def take_turn(scene: Scene, seat: Seat) -> SceneAction[Scene]:
    figure, turn = scene.actor, scene.turn
    rated: list[tuple[float, SceneAction[Scene]]] = [(0.01, basics.EndTurn())]
    for use in Use.legal(scene, seat):
        value = use.worth(scene, figure) - _thrift(scene, use)
        if not scene.pack.cards[use.card].free:
            rated.append((value, use))
        elif value >= _WORTH_A_FREE_CARD:
            rated.append((10 + value, use))
    for attack in (*basics.Melee.legal(scene, seat), *basics.Fire.legal(scene, seat)):
        target = scene.piece(attack.target)
        rated.append((0.05 + worth.of_attack(scene, figure, target, attack.blow(figure), [target]), attack))
    if not turn.walked:
        rated += _quieter_moves(scene, figure, max(value for value, _ in rated))
    best = max(rated, key=lambda pair: pair[0])[1]
    return (_volley(scene, seat) or best) if isinstance(best, basics.Load) else best


def _volley(scene: Scene, seat: Seat) -> orders.KeepGoing | None:
    """At the best target that no friend is shooting at."""
    hero, taken = scene.actor, [one.order.target for one in scene.heroes if one.order]

    def promise(foe: Figure) -> tuple[bool, float]:
        return foe.id not in taken, worth.of_attack(scene, hero, foe, combat.SHOT, [foe])

    volleys = (orders.KeepGoing(foe.id, True) for foe in sorted(scene.foes(hero), key=promise, reverse=True))
    return next((one for one in volleys if one.check(scene, seat) is None), None)


def _thrift(scene: Scene, use: Use) -> float:
    """What is used up for good is kept for the last fight, or for a moment that is worth it."""
    if scene.state.event.number == EVENTS:
        return 0
    return 1.2 if scene.deck(use.card) == "hidden" else 0.2 * scene.pack.cards[use.card].potion


def _quieter_moves(
    scene: Scene, figure: Figure, to_beat: float
) -> Iterator[tuple[float, SceneAction[Scene]]]:
    threatened = worth.threatened(scene, figure)
    yield 0.09 if threatened else 0.02, basics.Fortify()
    if not basics.Load().check(scene, scene.controller(figure)):
        yield 0.05 if threatened else 0.2, basics.Load()
    far = movement.normal_move(figure)
    for pile in scene.fight.dropped:
        spot = movement.towards(scene, figure, pile.at, far) if pile.hero == figure.id else None
        if spot:
            yield 0.4 if dist(spot, pile.at) <= TOUCH else 0.21, basics.Run(spot)
    resting = isinstance(figure, Hero) and figure.wounded and any(not hero.wounded for hero in scene.heroes)
    if to_beat < 0.1 and not resting:
        for foe in movement.nearest(figure, basics.prey(scene, figure))[:1]:
            if spot := movement.towards(scene, figure, foe.at, far):
                yield 0.1, basics.Run(spot)
