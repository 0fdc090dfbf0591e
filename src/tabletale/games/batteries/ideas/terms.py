"""The terms of an idea that no card covers: which module does it, its cost and effect, and if it is sure."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from tabletale.engine.ideas import Approach
from tabletale.games.batteries import describe
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.content import Motive, Nature
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import Input
from tabletale.games.batteries.state import DAMAGED, READY, Bot, Deed, Module
from tabletale.games.batteries.world import World

Kind: TypeAlias = Literal["foe", "friend", "task", "way", "place"]

TAGS: dict[Approach, tuple[str, ...]] = {
    "befriend": ("soft", "warm", "talks", "floats"),
    "give": ("magnet", "spark", "grips", "warm"),
    "scare": ("noisy", "flame", "cuts", "spark"),
    "trick": ("light", "talks", "sticky", "wet", "flies"),
    "sneak": ("soft", "fine", "digs", "cold", "flies"),
    "search": ("senses", "light", "magnet", "digs", "long"),
    "force": ("strong", "heavy", "magnet", "springy"),
    "athletics": ("jumps", "climbs", "flies", "rope", "springy"),
    "talk": ("talks", "senses", "fine", "light"),
    "help": ("fine", "sticky", "grips", "cold", "wet"),
    "build": ("grips", "rope", "sticky", "cuts", "digs"),
    "flee": ("fast", "wheels", "legs", "flies"),
    "perform": ("noisy", "spins", "springy", "legs", "light"),
    "attack": ("cuts", "heavy", "strong", "long"),
}
"""The tags that could do each kind of thing."""

SWAYS: tuple[Approach, ...] = ("befriend", "give", "scare", "trick", "talk", "perform", "help")
"""These wear down a foe's Resolve."""
CARRIES: tuple[Approach, ...] = ("befriend", "give", "scare", "trick", "talk", "perform")
"""These reach another bot across a whole scene."""
STUNT_WORK = 3
SETBACK = 2

_ON_A_FOE: dict[Approach, tuple[str, str]] = {
    "befriend": ("shield 1", "It pulls its punches: shield 1."),
    "help": ("shield 1", "It pulls its punches: shield 1."),
    "give": ("hold", "It stops to look, and cannot move."),
    "perform": ("hold", "It stops to watch, and cannot move."),
    "scare": ("push 1", "It backs away, if there is room."),
    "trick": ("jam", "Its core is tapped."),
    "talk": ("", "It lets slip its soft spot."),
    "search": ("", "You learn its soft spot, and any fresh idea on it is sure."),
    "force": ("push 1, hold", "It is shoved back, and cannot move."),
    "build": ("hold, jam", "It cannot move, and its core is tapped."),
    "sneak": ("jam, shield 1", "Its core is tapped, and you get shield 1."),
    "athletics": ("shield 2", "You are hard to hit: shield 2."),
    "flee": ("shield 2", "You are hard to hit: shield 2."),
    "attack": ("1D", "1 damage to its weakest module."),
}
_BY_AIM: dict[Motive, tuple[Approach, Approach]] = {
    "wreck": ("trick", "scare"),
    "guard": ("talk", "give"),
    "steal": ("give", "talk"),
    "toil": ("perform", "talk"),
    "mend": ("help", "trick"),
    "herd": ("befriend", "scare"),
}
"""What a foe falls for and shrugs off, where its pack does not say."""


class Terms(Struct, frozen=True):
    kind: Kind
    effect: str
    """What comes of it if it works, in words."""
    does: str = ""
    """The part of that which the notation can say."""
    sways: int = 0
    setback: int = 0
    module: Module | None = None
    tags: tuple[str, ...] = ()
    """Those of the module that suit the approach."""
    sure: bool = True
    why: str = ""
    """What makes it sure or doubtful."""

    @property
    def idle(self) -> bool:
        """It changes nothing, so it is free and cannot fail."""
        return not (self.does or self.sways or self.setback)


def kind_of(world: World, bot: Bot, target: str) -> Kind:
    if other := world.state.bots.get(target):
        return "friend" if other.hostile == bot.hostile else "foe"
    if target in world.state.stage.jobs:
        return "task"
    return "way" if target in world.state.stage.areas and target != bot.area else "place"


def nature(world: World, foe: Bot) -> Nature:
    falls_for, shrugs_off = _BY_AIM[foe.sheet.aim if foe.sheet else "wreck"]
    return world.pack.natures.get(foe.kind) or Nature(falls_for={falls_for: ""}, shrugs_off={shrugs_off: ""})


def resolve(world: World, foe: Bot) -> int:
    """What is left of a foe's will to stay (BN-35). A large crew meets more foes, but only one boss."""
    boss = (1 + len(world.crew)) * bool(foe.sheet and foe.sheet.overclocks)
    return max(1, len(foe.working) + min(2, len(world.crew)) + boss - foe.swayed)


def usable(world: World, bot: Bot) -> list[Module]:
    hindered = areas.hindered(world, bot.area)
    return [one for one in bot.modules if one.damage == READY and hindered.isdisjoint(world.design(one).tags)]


def suiting(world: World, module: Module, approach: Approach) -> tuple[str, ...]:
    return tuple(tag for tag in world.design(module).tags if tag in TAGS[approach])


def draft(world: World, bot: Bot, approach: Approach, target: str, using: str) -> Terms:
    """With no module named, it takes the least useful one whose tags could do it, or else the bare core."""
    terms = _effect(world, bot, approach, target)
    if terms.idle:
        return terms
    suited = [one for one in usable(world, bot) if suiting(world, one, approach)]
    module = bot.module(using) or min(suited, key=lambda one: goals.worth(world, one), default=None)
    tags = suiting(world, module, approach) if module else ()
    sure, why = _judge(world, bot, approach, target, terms.kind, tags)
    return replace(terms, module=module, tags=tags, sure=sure, why=why)


def memo(bot: Bot, approach: Approach, target: str, kind: Kind) -> tuple[str, str]:
    """What is noted when an idea works, so that it is not sure a second time."""
    return approach, bot.id if kind in ("way", "place") else target


def _judge(
    world: World, bot: Bot, approach: Approach, target: str, kind: Kind, tags: Sequence[str]
) -> tuple[bool, str]:
    stage = world.state.stage
    if memo(bot, approach, target, kind) in stage.tried:
        return False, "It has been done before."
    other, job = world.state.bots.get(target), stage.jobs.get(target)
    if (job and job.task.at != bot.area) or (
        other and approach not in CARRIES and areas.distance(stage, bot.area, other.area) > 1
    ):
        return False, "From here, it is a long shot."
    if kind == "foe":
        foe = nature(world, world.state.bots[target])
        if approach in foe.shrugs_off:
            return False, "It tends to shrug that off."
        if approach in foe.falls_for:
            return True, "That is its soft spot."
        if ("search", target) in stage.tried:
            return True, "You have studied it."
    if job and job.task.picky:
        return False, f"This really takes a module tagged {describe.either(job.task.helps)}."
    if kind == "way" and target not in areas.open_to(world, tuple(tags)):
        return False, "It is hard to get into."
    return (
        (True, "")
        if tags
        else (False, f"A module tagged {describe.either(TAGS[approach][:3])} would make it sure.")
    )


def _effect(world: World, bot: Bot, approach: Approach, target: str) -> Terms:
    stage, kind = world.state.stage, kind_of(world, bot, target)
    if kind == "foe":
        return _on_a_foe(world, world.state.bots[target], approach)
    if kind == "way":
        return Terms(kind, f"You get into the {world.area_name(target)}.", does="move 1")
    if approach == "search":
        return Terms(kind, "You find out what would help.")
    if kind == "task" and stage.jobs[target].task.theirs:
        return Terms(kind, f"It undoes {SETBACK} of the foes’ work.", setback=SETBACK)
    if kind == "task":
        return Terms(kind, f"{STUNT_WORK} work, and more with a tag that helps.", does=f"work {STUNT_WORK}")
    if kind == "friend" and approach in ("help", "build") and broken(friend := world.state.bots[target]):
        return Terms(kind, f"It repairs one of {friend.name}’s modules.", does="repair 1")
    if (
        not stage.fighting
        or approach == "attack"
        or (kind == "friend" and approach in ("scare", "trick", "force"))
    ):
        return Terms(kind, "It is free, and just for fun.")
    if kind == "place":
        why = (
            "You are hard to hit" if approach in ("sneak", "flee", "athletics") else "It spoils the foes’ aim"
        )
        return Terms(kind, f"{why}: shield 2.", does="shield 2")
    friend = world.state.bots[target]
    if approach == "give":
        return Terms(kind, f"{friend.name} gains 2 Power this round.", does="2P")
    if any(module.heat for module in friend.modules):
        return Terms(kind, f"{friend.name} sheds 2 Heat.", does="cool 2")
    return Terms(kind, f"{friend.name} gets shield 2.", does="shield 2")


def _on_a_foe(world: World, foe: Bot, approach: Approach) -> Terms:
    does, effect = _ON_A_FOE[approach]
    if approach not in SWAYS or foe.sheet is None:
        return Terms("foe", effect, does=does)
    soft_spot = approach in nature(world, foe).falls_for and (approach, foe.id) not in world.state.stage.tried
    sways = 2 if soft_spot else 1
    if sways >= (left := resolve(world, foe)):
        return Terms("foe", "It has had enough, and leaves the fight.", sways=sways)
    return Terms("foe", f"Its Resolve drops from {left} to {left - sways}. {effect}", does=does, sways=sways)


def broken(bot: Bot) -> list[Module]:
    return [module for module in bot.modules if module.damage >= DAMAGED]


def cost(world: World, terms: Terms) -> Input:
    """A module is tapped, and the bare core runs hot. As a reaction it is an Overclock."""
    reacting = isinstance(world.top, Deed) and not terms.idle
    return Input(tap=terms.module is not None, heat=(not terms.idle and terms.module is None) + reacting)
