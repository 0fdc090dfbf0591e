"""What an attack or a card is likely to be worth, counted in slain baddies. It sees only the open map."""

from math import dist

from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey import dice
from tabletale.games.pocket_odyssey.cards import effects, playing
from tabletale.games.pocket_odyssey.cards.effects import Play
from tabletale.games.pocket_odyssey.cards.vocabulary import Effect, Status, Verb
from tabletale.games.pocket_odyssey.fight import combat, statuses
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import PIECE, SHORT_MOVE, Baddy, Figure, Hero
from tabletale.games.pocket_odyssey.story import challenges

_A_TURN_OF: dict[Status, float] = {
    "blind": -0.15,
    "deaf": -0.15,
    "sleepy": -0.15,
    "exhausted": -0.12,
    "hypnotized": -0.5,
    "immobile": -0.08,
    "poisoned": -0.15,
    "stunned": -0.35,
    "scared": -0.35,
    "invisible": 0.15,
    "keen": 0.15,
    "nimble": 0.12,
    "swift": 0.04,
    "flying": 0.04,
    "warded": 0.15,
    "tough": 0.2,
    "taunting": 0.01,
    "fortified": 0,
}
_FLAT: dict[Verb, float] = {
    "push": -0.1,
    "pull": -0.03,
    "disarm": -0.3,
    "rob": -0.2,
    "scatter": -0.15,
    "loot": 0.4,
}
_WHOLE_FIGHT = 3


def hit_chance(
    scene: Scene, attacker: Figure, target: Figure, blow: combat.Blow, all_hit: list[Figure]
) -> float:
    """Of slaying a baddy, or of wounding a hero."""
    if "warded" in target.statuses:
        return 0
    if isinstance(target, Hero) and target.wounded:
        return 1
    if isinstance(attacker, Baddy):
        return _beats(scene, attacker, target, scene.attack_of(attacker) + blow.bonus, blow)
    assert isinstance(attacker, Hero)
    edge, bonus = (
        combat.attack_edge(scene, attacker, all_hit, blow.gear),
        attacker.stat(blow.stat) + blow.bonus,
    )
    if isinstance(target, Baddy):
        return dice.chance(combat.health(scene, target, blow) + 1 - bonus, edge)
    faces = {face: dice.chance(face, edge) - dice.chance(face + 1, edge) for face in range(1, 7)}
    return sum(share * _beats(scene, attacker, target, face + bonus, blow) for face, share in faces.items())


def _beats(scene: Scene, attacker: Figure, target: Figure, total: int, blow: combat.Blow) -> float:
    if isinstance(target, Baddy):
        return float(total > combat.health(scene, target, blow))
    assert isinstance(target, Hero)
    return 1 - dice.chance(total - combat.cover(target, blow), combat.dodge_edge(scene, target, attacker))


def of_attack(
    scene: Scene, attacker: Figure, target: Figure, blow: combat.Blow, all_hit: list[Figure]
) -> float:
    """The harm done to the target, less the risk of provoking it."""
    if combat.spared(attacker, target):
        return 0
    chance = hit_chance(scene, attacker, target, blow, all_hit)
    harm = chance + (1 - chance) * 0.17 * min(blow.costs, target.dp + target.guard)
    if isinstance(target, Hero):
        return harm * (4 if target.wounded else 2)
    reckless = isinstance(attacker, Hero) and attacker.wounded and any(not h.wounded for h in scene.heroes)
    return harm * _size(scene, target) - reckless * (1 - chance) * 0.7


def _size(scene: Scene, figure: Figure) -> float:
    return 0.8 + 0.1 * scene.level_of(figure)


def of_use(scene: Scene, user: Figure, action: act.Use) -> float:
    play = playing.aimed(scene, user, action, scene.shown if isinstance(user, Hero) else scene.figures)
    chances = {target.id: 1.0 for target in play.targets}
    total = 0.0
    for effect in play.card.effects:
        reached = play.reached(effect.to)
        if effect.do in ("outwit", "dare"):
            play.targets = reached
            chances = {one.id: gate_chance(play, effect, one) for one in reached}
        elif effect.do in ("summon", "reveal"):
            total += 1 if effect.do == "summon" else 0.3 * sum(map(scene.unseen, scene.baddies))
        else:
            for one in reached:
                sign = 1 if type(one) is type(user) else -1
                share = chances.get(one.id, 1) if effect.to == "target" else 1
                total += sign * share * _good_for(play, effect, one, reached)
    return total


def gate_chance(play: Play, effect: Effect, target: Figure) -> float:
    if not isinstance(play.user, Hero):
        return 1
    if effect.do == "dare":
        return challenges.weigh(play.scene, play.user, "hard", play.card.knack).chance
    edge = combat.attack_edge(play.scene, play.user, play.reached(effect.to))
    return dice.chance(effects.outwit_need(play, effect, target), edge)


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
            return _A_TURN_OF[effect.status] * (effect.turns or _WHOLE_FIGHT) * (not out_of_it)
        case "cure":
            return -2 * sum(min(0, _A_TURN_OF[status]) for status in one.statuses)
        case "boost":
            return 0.3 * effect.by
        case "hasten":
            return 0.55 * threatened(scene, one)
        case "refresh":
            return 0.35 * sum(held.spent > 0 and held.card != play.key for held in one.holding("power"))
        case "load" | "unload":
            return 0.2 * (not one.loaded) if effect.do == "load" else -0.2 * one.loaded
    return _FLAT.get(effect.do, 0)


def threatened(scene: Scene, figure: Figure) -> bool:
    """Whether an enemy could be upon it in one turn."""
    return any(dist(foe.at, figure.at) <= SHORT_MOVE + PIECE for foe in scene.foes(figure))
