"""What an attack or a card is likely to be worth, counted in slain baddies. It sees only the open map."""

from math import dist

from tabletale.games.pocket_odyssey.cards import effects
from tabletale.games.pocket_odyssey.cards.effects import Play
from tabletale.games.pocket_odyssey.cards.vocabulary import Effect, Verb
from tabletale.games.pocket_odyssey.cards.wording import STATUSES
from tabletale.games.pocket_odyssey.fight import combat, odds, statuses
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import PIECE, SHORT_MOVE, Baddy, Figure, Hero

_FLAT: dict[Verb, float] = {
    "push": -0.1,
    "pull": -0.03,
    "disarm": -0.3,
    "rob": -0.2,
    "scatter": -0.15,
    "loot": 0.4,
}
_WHOLE_FIGHT = 3


def of_attack(
    scene: Scene, attacker: Figure, target: Figure, blow: combat.Blow, all_hit: list[Figure]
) -> float:
    """The harm done to the target, less the risk of provoking it."""
    if combat.spared(attacker, target):
        return 0
    chance = odds.hit_chance(scene, attacker, target, blow, all_hit)
    harm = chance + (1 - chance) * 0.17 * min(blow.costs, target.dp + target.guard)
    if isinstance(target, Hero):
        return harm * (4 if target.wounded else 2)
    reckless = isinstance(attacker, Hero) and attacker.wounded and any(not h.wounded for h in scene.heroes)
    return harm * _size(scene, target) - reckless * (1 - chance) * 0.7


def _size(scene: Scene, figure: Figure) -> float:
    return 0.8 + 0.1 * scene.level_of(figure)


def of_play(play: Play) -> float:
    scene, user = play.scene, play.user
    chances = {target.id: 1.0 for target in play.targets}
    total = 0.0
    for effect in play.card.effects:
        reached = play.reached(effect.to)
        if effect.do in ("outwit", "dare"):
            play.targets = reached
            chances = {one.id: effects.gate_chance(play, effect, one) for one in reached}
        elif effect.do in ("summon", "reveal"):
            total += 1 if effect.do == "summon" else 0.3 * sum(map(scene.unseen, scene.baddies))
        else:
            for one in reached:
                sign = 1 if type(one) is type(user) else -1
                share = chances.get(one.id, 1) if effect.to == "target" else 1
                total += sign * share * _good_for(play, effect, one, reached)
    return total


def _good_for(play: Play, effect: Effect, one: Figure, reached: list[Figure]) -> float:
    scene = play.scene
    match effect.do:
        case "attack":
            return -of_attack(scene, play.user, one, play.blow(effect), reached)
        case "slay":
            return -_size(scene, one) if isinstance(one, Baddy) and scene.level_of(one) <= effect.by else 0
        case "drain":
            return -0.17 * min(effect.by, one.dp + one.guard)
        case "heal" | "mend" if statuses.can_heal(scene, one, wound=effect.do == "mend"):
            wounded = isinstance(one, Hero) and one.wounded
            restored = 0.22 * min(effect.by, scene.full_dp(one) - one.dp)
            return restored + 1.5 * wounded if effect.do == "mend" else restored * (not wounded)
        case "guard":
            return 0.12 * max(0, effect.by - one.guard) * threatened(scene, one)
        case "give" if effect.status and effect.status not in one.statuses:
            out_of_it = isinstance(one, Hero) and one.wounded
            return STATUSES[effect.status].worth * (effect.turns or _WHOLE_FIGHT) * (not out_of_it)
        case "cure":
            return -2 * sum(min(0, STATUSES[status].worth) for status in one.statuses)
        case "boost":
            return 0.3 * effect.by
        case "hasten":
            return 0.55 * threatened(scene, one)
        case "refresh":
            return 0.35 * sum(
                held.spent > 0 and held.card != play.key for held in scene.holding(one, "power")
            )
        case "load" | "unload":
            return 0.2 * (not one.loaded) if effect.do == "load" else -0.2 * one.loaded
    return _FLAT.get(effect.do, 0)


def threatened(scene: Scene, figure: Figure) -> bool:
    """Whether an enemy could be upon it in one turn."""
    return any(dist(foe.at, figure.at) <= SHORT_MOVE + PIECE for foe in scene.foes(figure))
