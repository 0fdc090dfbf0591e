"""Hitting, dodging, wounds and death (PO-26 to PO-33, PO-36)."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.widgets import Sum, Tag, Term
from tabletale.games.pocket_odyssey import dice, heroes
from tabletale.games.pocket_odyssey.cards.vocabulary import Edge, Gear, Stat
from tabletale.games.pocket_odyssey.content import Deed
from tabletale.games.pocket_odyssey.fight import movement, statuses
from tabletale.games.pocket_odyssey.fight.commentary import flourish
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Figure, Hero
from tabletale.games.pocket_odyssey.story import goals
from tabletale.kit.words import listed

GIANT = 4
"""The level from which slaying a baddy is a deed of its own."""


class Blow(NamedTuple):
    """How an attack is made."""

    name: str
    deed: Deed
    stat: Stat = "attack"
    gear: Gear | None = None
    bonus: int = 0
    costs: int = 1
    pierces: bool = False


MELEE = Blow("melee", "slay-by-melee", gear="melee")
SHOT = Blow("a shot", "slay-by-shot", gear="ranged")


def _favoured(attacker: Figure, targets: Sequence[Figure]) -> bool:
    return "keen" in attacker.statuses or all("exhausted" in target.statuses for target in targets)


def _hampered(attacker: Figure, targets: Sequence[Figure]) -> bool:
    return dice.muddled(attacker) or all("nimble" in target.statuses for target in targets)


def attack_edge(scene: Scene, hero: Hero, targets: Sequence[Figure], gear: Gear | None = None) -> Edge:
    """One roll serves a whole zone, so a target's status counts only if all of them have it."""
    unarmed = gear is not None and movement.parted(scene, hero, gear)
    return dice.net_edge(hero, _favoured(hero, targets), unarmed or _hampered(hero, targets))


def dodge_edge(scene: Scene, hero: Hero, attacker: Figure) -> Edge:
    """A baddy's advantage is the hero's disadvantage, and the reverse (PO-38)."""
    bare = movement.parted(scene, hero, "armor")
    if isinstance(attacker, Hero):
        return dice.net_edge(hero, False, bare)
    return dice.net_edge(hero, _hampered(attacker, [hero]), bare or _favoured(attacker, [hero]))


def cover(figure: Figure, blow: Blow) -> int:
    return 0 if blow.pierces else figure.dp + figure.guard


def health(scene: Scene, baddy: Baddy, blow: Blow) -> int:
    """What an attack must be strictly above."""
    return scene.kind(baddy).minimum + cover(baddy, blow)


def spared(attacker: Figure, target: Figure) -> bool:
    """Baddies leave wounded heroes alone unless provoked (PO-32)."""
    if not (isinstance(attacker, Baddy) and isinstance(target, Hero)):
        return False
    return target.wounded and target.id not in attacker.provoked_by


def kills(attacker: Figure, target: Figure) -> bool:
    """Only a baddy kills a wounded hero with no roll. A friend's attack can be dodged (PO-32, PO-36)."""
    return isinstance(attacker, Baddy) and isinstance(target, Hero) and target.wounded


def attack(scene: Scene, attacker: Figure, targets: Sequence[Figure], blow: Blow, ctx: Context) -> None:
    if not targets:
        return
    if scene.present(attacker):
        statuses.end(scene, attacker, "invisible", ctx)
    if isinstance(attacker, Hero):
        total = _roll_to_hit(scene, attacker, targets, blow, ctx)
    else:
        assert isinstance(attacker, Baddy)
        total = scene.attack_of(attacker) + blow.bonus
    standing = len(scene.baddies)
    for target in targets:
        _land(scene, attacker, target, total, blow, ctx)
    if standing - len(scene.baddies) > 1:
        goals.note(attacker, "slay-two")


def _roll_to_hit(scene: Scene, hero: Hero, targets: Sequence[Figure], blow: Blow, ctx: Context) -> int:
    names = listed([target.name for target in targets]) if len(targets) < 3 else f"{len(targets)} targets"
    rolled = dice.roll(scene, hero, attack_edge(scene, hero, targets, blow.gear), f"to attack {names}", ctx)
    total = rolled.kept + hero.stat(blow.stat) + blow.bonus
    terms = [Term("+"), Term(str(hero.stat(blow.stat)), label=blow.stat.capitalize())]
    terms += (
        [Term("+" if blow.bonus > 0 else "−"), Term(str(abs(blow.bonus)), label="card")] if blow.bonus else []
    )
    terms += [Term("="), Term(str(total))]
    baddies = [target for target in targets if isinstance(target, Baddy)]
    slain = sum(total > health(scene, one, blow) and "warded" not in one.statuses for one in baddies)
    if len(baddies) == 1:
        needed = health(scene, baddies[0], blow)
        terms += [Term(">" if total > needed else "≤"), Term(str(needed), label="health")]
    result = (
        Tag("Slain" if len(baddies) == 1 else f"{slain} slain", tone="good") if slain else Tag("Not enough")
    )
    shown = rolled.shown(f"{hero.name} attacks {names}", terms, result)
    ctx.tell(
        f"{hero.name} attacks {names} with {blow.name}: {total}.", art=hero.art, style="minor", roll=shown
    )
    return total


def _land(scene: Scene, attacker: Figure, target: Figure, total: int, blow: Blow, ctx: Context) -> None:
    statuses.end(scene, target, "invisible", ctx)
    if isinstance(attacker, Hero) and attacker.wounded and isinstance(target, Baddy):
        target.provoked_by = list(dict.fromkeys([*target.provoked_by, attacker.id]))
    if "warded" in target.statuses:
        statuses.end(scene, target, "warded", ctx)
        pops = [Pop(target.id, "Ting!", tone="cool")]
        ctx.tell(f"{target.name}’s ward turns the attack aside, and is gone.", art="✨", pops=pops)
    elif isinstance(target, Baddy):
        _strike(scene, attacker, target, total, blow, ctx)
    elif isinstance(target, Hero) and kills(attacker, target):
        _kill(scene, attacker, target, None, ctx)
    elif isinstance(target, Hero):
        _dodge(scene, attacker, target, total, blow, ctx)
    if scene.present(target):
        scene.spring(attacker, "attacks", target)


def _strike(scene: Scene, attacker: Figure, baddy: Baddy, total: int, blow: Blow, ctx: Context) -> None:
    if total > health(scene, baddy, blow):
        slay(scene, attacker, baddy, blow.deed, ctx)
        return
    lost = statuses.lose_dp(baddy, blow.costs)
    text = f"{baddy.name} survives {attacker.name}’s attack, with {baddy.dp + baddy.guard} buffer left."
    text = flourish(scene, "holds", attacker, baddy, text)
    ctx.tell(text, art=baddy.art, pops=[Pop(baddy.id, f"−{lost}" if lost else "Miss")], sound="miss")
    scene.spring(baddy, "survives", attacker)


def slay(scene: Scene, slayer: Figure, baddy: Baddy, deed: Deed, ctx: Context) -> None:
    fight = scene.fight
    pops = [] if scene.unseen(baddy) else [Pop(baddy.id, "Slain")]
    fight.baddies.remove(baddy)
    fight.fallen.append(baddy)
    text = flourish(scene, "fells", slayer, baddy, f"{slayer.name} slays {baddy.name}!")
    ctx.tell(text, art="💥", pops=pops, sound="hit")
    scene.spring(baddy, "slain", slayer)
    scene.spring(slayer, "slays")
    for friend in fight.baddies:
        scene.spring(friend, "friend-falls", slayer)
    if isinstance(slayer, Hero):
        slayer.slain += 1
        goals.note(slayer, "slay")
        goals.note(slayer, deed)
        if scene.kind(baddy).level >= GIANT:
            goals.note(slayer, "slay-giant")
        if not fight.baddies:
            goals.note(slayer, "last-blow")


def _dodge(scene: Scene, attacker: Figure, hero: Hero, total: int, blow: Blow, ctx: Context) -> None:
    rolled = dice.roll(scene, hero, dodge_edge(scene, hero, attacker), f"to dodge {attacker.name}", ctx)
    dp = cover(hero, blow)
    dodged = rolled.kept + dp >= total
    result = Tag("Dodged", tone="good") if dodged else Tag("Hit", tone="bad")
    shown = rolled.against(f"{attacker.name} attacks {hero.name}", result, total, "attack", (dp, "DP"))
    lost = statuses.lose_dp(hero, blow.costs)
    if not dodged:
        (_kill if hero.wounded else _wound)(scene, attacker, hero, shown, ctx)
        return
    pops = [Pop(hero.id, f"−{lost} DP" if lost else "Dodged", tone="plain")]
    text = flourish(scene, "dodges", hero, attacker, f"{hero.name} dodges {attacker.name}.")
    ctx.tell(text, art=hero.art, roll=shown, pops=pops, sound="miss")
    goals.note(hero, "dodge")
    if rolled.kept + dp == total:
        goals.note(hero, "close-shave")
    scene.spring(hero, "survives", attacker)


def _wound(scene: Scene, attacker: Figure, hero: Hero, shown: Sum, ctx: Context) -> None:
    if "tough" in hero.statuses:
        statuses.end(scene, hero, "tough", ctx)
        text = f"{attacker.name} hits {hero.name}, who is tough enough to take it. Once."
        ctx.tell(text, art="💪", roll=shown, pops=[Pop(hero.id, "Oof")], sound="hurt")
        return
    hero.wounded = hero.skips = True
    text = f"{attacker.name} wounds {hero.name}, who now acts only every second turn."
    text = flourish(scene, "wounds", hero, attacker, text)
    ctx.tell(text, art="🤕", roll=shown, pops=[Pop(hero.id, "Wounded")], sound="hurt")
    scene.spring(hero, "wounded", attacker)
    for friend in scene.heroes:
        if friend is not hero:
            scene.spring(friend, "friend-falls", attacker)


def _kill(scene: Scene, attacker: Figure, hero: Hero, shown: Sum | None, ctx: Context) -> None:
    text = f"{attacker.name} strikes the wounded {hero.name}, whose tale ends here."
    ctx.tell(text, art="🪦", style="story", roll=shown, pops=[Pop(hero.id, "Fallen")], sound="hurt")
    heroes.replace(scene, hero, ctx)
