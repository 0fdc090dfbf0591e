"""The chance that an attack tells, and how it is shown before the attack is confirmed."""

from tabletale.engine.widgets import Mark
from tabletale.games.pocket_odyssey import dice
from tabletale.games.pocket_odyssey.fight import combat
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Figure, Hero
from tabletale.kit.points import Path


def hit_chance(
    scene: Scene, attacker: Figure, target: Figure, blow: combat.Blow, all_hit: list[Figure]
) -> float:
    """Of slaying a baddy, or of wounding a hero."""
    if "warded" in target.statuses:
        return 0
    if combat.kills(attacker, target):
        return 1
    if isinstance(attacker, Baddy):
        return _beats(scene, attacker, target, scene.attack_of(attacker) + blow.bonus, blow)
    assert isinstance(attacker, Hero)
    edge = combat.attack_edge(scene, attacker, all_hit, blow.gear)
    bonus = attacker.stat(blow.stat) + blow.bonus
    if isinstance(target, Baddy):
        return dice.chance(combat.health(scene, target, blow) + 1 - bonus, edge)
    faces = {face: dice.chance(face, edge) - dice.chance(face + 1, edge) for face in range(1, 7)}
    return sum(share * _beats(scene, attacker, target, face + bonus, blow) for face, share in faces.items())


def _beats(scene: Scene, attacker: Figure, target: Figure, total: int, blow: combat.Blow) -> float:
    if isinstance(target, Baddy):
        return float(total > combat.health(scene, target, blow))
    assert isinstance(target, Hero)
    return 1 - dice.chance(total - combat.cover(target, blow), combat.dodge_edge(scene, target, attacker))


def shrugs_off(target: Figure) -> bool:
    """Whether a hit would not wound."""
    return isinstance(target, Hero) and "tough" in target.statuses and not target.wounded


def callout(scene: Scene, attacker: Figure, target: Figure, blow: combat.Blow, chance: float) -> str:
    if combat.spared(attacker, target):
        return "Spared"
    if "warded" in target.statuses:
        return "Warded"
    if shrugs_off(target):
        return "Tough"
    if isinstance(target, Hero) and target.wounded:
        return "Would die!" if chance == 1 else f"{chance:.0%} would die!"
    if not isinstance(target, Baddy):
        return f"{chance:.0%} wounded"
    if isinstance(attacker, Hero) and 0 < chance < 1:
        need = combat.health(scene, target, blow) + 1 - attacker.stat(blow.stat) - blow.bonus
        return f"{chance:.0%} on {need}+"
    return "Slain" if chance else "Too strong"


def warning(attacker: Figure, targets: list[Figure]) -> str:
    if isinstance(attacker, Hero) and attacker.wounded and any(isinstance(one, Baddy) for one in targets):
        return " You are wounded: if it lives, it can kill you."
    return ""


def route(path: Path | None) -> list[Mark]:
    return [Mark("route", list(path))] if path and len(path) > 1 else []
