"""What a bot can do with its modules, and what it lacks: cards, improvised uses, doublings and plans."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Literal, TypeAlias

from msgspec import Struct

from tabletale.games.batteries.content import Design, Type
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import Input, Line, Output, Step, parse, read
from tabletale.games.batteries.optional import synergy
from tabletale.games.batteries.state import DAMAGED, Bot, Module, Plan
from tabletale.games.batteries.world import World
from tabletale.kit.words import listed

Manner: TypeAlias = Literal["card", "bash", "crawl", "work", "double", "plan"]
Risk: TypeAlias = Literal["", "strain", "lock"]
_Use: TypeAlias = tuple[str, Line, tuple[str, ...], Manner, Risk]
"""A move of any module of one design: the end of its key, and its line, tags, manner and risk."""

PLAN_ART = "💡"
CLUMSY: tuple[Manner, ...] = ("bash", "crawl")
ANY_STEP: tuple[Step, ...] = (Step.RANGED, Step.MOVEMENT, Step.OTHER)
_WORK = parse("T: work 1")
RISKS: dict[Type, tuple[str, Risk]] = {
    "locomotion": ("T H", ""),
    "utility": ("T D", ""),
    "manipulation": ("T", "lock"),
    "weaponry": ("T", "lock"),
}
"""With Improvised equipment, the input of a bash or a crawl and its risk, by the module's first type."""


class Lack(Struct, frozen=True):
    """What stops a bot from paying for a move: the end of a sentence, and the tag on its card."""

    reason: str
    tag: str


_ALREADY_MOVED = Lack("cannot drag a bot that has moved this round", "Used")


class Move(Struct, frozen=True, gc=False):
    key: str
    name: str
    art: str
    line: Line
    modules: Sequence[Module]
    """Its T taps them all. Its Heat and damage go to the first, which is the bot's own."""
    tags: tuple[str, ...]
    manner: Manner = "card"
    risk: Risk = ""
    parts: tuple[str, ...] = ()
    """For a doubling, the keys of the moves that it is made of."""

    @property
    def improvised(self) -> bool:
        return self.manner in ("bash", "crawl", "work")

    @property
    def clumsy(self) -> bool:
        return self.manner in CLUMSY


def moves(world: World, bot: Bot) -> list[Move]:
    """All of them, whether or not they can be paid for."""
    return [*(move for module in bot.modules for move in of_one(world, module)), *_of_several(world, bot)]


def using(world: World, bot: Bot, module: Module) -> list[Move]:
    """Those in which this module has a part."""
    alone = of_one(world, module) if bot.module(module.id) else []
    return [*alone, *(move for move in _of_several(world, bot) if module in move.modules)]


def find(world: World, bot: Bot, key: str) -> Move | None:
    for module in bot.modules:
        for move in of_one(world, module):
            if move.key == key:
                return move
    return next((move for move in _of_several(world, bot) if move.key == key), None)


def of_one(world: World, module: Module) -> list[Move]:
    known = world.state.stage.moves
    if (found := known.get(module.id)) is None:
        design, alone = world.design(module), (module,)
        found = known[module.id] = [
            Move(module.id + suffix, design.name, design.art, line, alone, tags, manner=manner, risk=risk)
            for suffix, line, tags, manner, risk in _uses(design, world.state.settings.improvising)
        ]
    return found


def _of_several(world: World, bot: Bot) -> Iterator[Move]:
    state = world.state
    if state.settings.synergy:
        yield from _doublings(world, bot, [move for one in bot.modules for move in of_one(world, one)])
    if bot.sheet is None:
        yield from filter(None, (plan_move(world, bot, key) for key in state.plans))


@lru_cache(maxsize=4096)
def _uses(design: Design, improvising: bool) -> list[_Use]:
    """What is written on a card, and then what any lump of metal is good for (BN-19, BN-29)."""
    written, tags = design.rules.actions, design.tags
    cost, risk = RISKS[design.types[0]] if improvising else ("T", "strain")
    uses: list[_Use] = [(f".{number}", line, tags, "card", "") for number, line in enumerate(written)]
    if not any(line.output.work for line in written):
        uses.append((".work", _WORK, tags, "work", ""))
    uses.append((".bash", parse(f"{cost}: {1 + improvising}D"), (), "bash", risk))
    uses.append((".crawl", parse(f"{cost}: move 1"), (), "crawl", risk))
    return uses


def _doublings(world: World, bot: Bot, singles: list[Move]) -> Iterator[Move]:
    """With Synergy, modules that have the same output and could each be used now."""
    alike: dict[Output, dict[str, Move]] = {}
    for move in singles:
        if move.manner == "card" and lacks(world, bot, move) is None:
            alike.setdefault(move.line.output, {}).setdefault(move.modules[0].id, move)
    for by_module in alike.values():
        for size in range(2, len(by_module) + 1):
            group = list(by_module.values())[:size]
            yield Move(
                "+".join(move.key for move in group),
                listed([move.name for move in group]),
                group[0].art,
                synergy.together([move.line for move in group]),
                [move.modules[0] for move in group],
                _all_tags(world, [move.modules[0] for move in group]),
                manner="double",
                parts=tuple(move.key for move in group),
            )


def plan_move(world: World, bot: Bot, key: str) -> Move | None:
    plan = world.state.plans[key]
    chosen = modules_for(world, bot, plan, within_reach(world, bot))
    if chosen is None:
        return None
    return Move(
        key, plan.name, PLAN_ART, read(plan.does).actions[0], chosen, _all_tags(world, chosen), manner="plan"
    )


def within_reach(world: World, bot: Bot) -> list[Module]:
    """The working modules that a plan may use: the bot's own, and those of willing friends beside it."""
    lent = (module for friend in world.helpers(bot) if not friend.venting for module in friend.working)
    return [*bot.working, *lent]


def modules_for(world: World, bot: Bot, plan: Plan, reach: list[Module]) -> list[Module] | None:
    """A different module for each thing that the plan needs, with as few tapped or borrowed as can be."""
    if plan.by_tags:
        designs = [(module, world.design(module)) for module in reach]
        fits = [[module for module, design in designs if tag in design.tags] for tag in plan.tags]
    else:
        fits = [[module for module in reach if module.kind == kind] for kind in plan.kinds]
    own = {module.id for module in bot.modules}

    def borrowed(module: Module) -> bool:
        return module.id not in own

    ways = [
        way
        for way in product(*fits)
        if len({module.id for module in way}) == len(way) and not all(map(borrowed, way))
    ]
    best = min(ways, key=lambda way: (sum(one.damage for one in way), sum(map(borrowed, way))), default=None)
    return sorted(best, key=borrowed) if best else None


def _all_tags(world: World, modules: Sequence[Module]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tag for module in modules for tag in world.design(module).tags))


def stock(world: World, bot: Bot) -> tuple[int, int, int]:
    """The Power, Ammo and Fuel that it can spend."""
    if not bot.union:
        return bot.power, bot.ammo, bot.fuel
    team = world.joined(bot)
    return sum(one.power for one in team), sum(one.ammo for one in team), sum(one.fuel for one in team)


def affordable(world: World, bot: Bot, steps: tuple[Step, ...] = ANY_STEP) -> Iterator[Move]:
    """The moves of these steps that lack nothing. Bots ask this most, so it words no reasons."""
    state, hindered = world.state, areas.hindered(world, bot.area)
    known, obstructed = state.stage.moves, hindered or bot.spent or bot.moved
    for module in bot.modules:
        if (damage := module.damage) < DAMAGED:
            for move in known.get(module.id) or of_one(world, module):
                line = move.line
                if damage > line.bears or line.step not in steps:
                    continue
                if line.spends and _short(line.input, stock(world, bot)):
                    continue
                if not (obstructed and _obstacle(bot, move, hindered)):
                    yield move
    for move in _of_several(world, bot) if state.settings.synergy or state.plans else ():
        if move.line.step in steps and lacks(world, bot, move) is None:
            yield move


def lacks(world: World, bot: Bot, move: Move) -> Lack | None:
    for module in move.modules:
        if module.damage >= DAMAGED:
            return Lack("is damaged", "Damaged")
        if module.damage > move.line.bears:
            alone = len(move.modules) == 1
            return Lack("is tapped" if alone else f"needs the {world.name(module)} untapped", "Tapped")
    return _obstacle(bot, move, areas.hindered(world, bot.area)) or _short(move.line.input, stock(world, bot))


@lru_cache(maxsize=4096)
def _short(cost: Input, purse: tuple[int, int, int]) -> Lack | None:
    power, ammo, fuel = purse
    short = {"Power": cost.power - power, "Ammo": cost.ammo - ammo, "Fuel": cost.fuel - fuel}
    needs = {name: f"{amount} more {name}" for name, amount in short.items() if amount > 0}
    return Lack(f"needs {listed([*needs.values()])}", f"No {[*needs][-1]}") if needs else None


def _obstacle(bot: Bot, move: Move, hindered: frozenset[str]) -> Lack | None:
    if hindered and move.manner != "work" and not hindered.isdisjoint(move.tags):
        return Lack("does not work here", "Off here")
    if bot.spent and move.line.once and any(key in bot.spent for key in move.parts or (move.key,)):
        return Lack("works once a round", "Used")
    return _ALREADY_MOVED if bot.moved and move.manner == "crawl" else None


def hindrance(world: World, bot: Bot, module: Module) -> Lack | None:
    """Why none of what is written on a module can be used."""
    found = [lacks(world, bot, move) for move in of_one(world, module) if move.manner == "card"]
    return found[0] if found and all(found) else None
