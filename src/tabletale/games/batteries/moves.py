"""What a bot can do with its modules, and what it lacks: cards, improvised uses, doublings and plans."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import permutations
from operator import add
from typing import Literal, TypeAlias

from msgspec import Struct

from tabletale.games.batteries.content import Design, Type
from tabletale.games.batteries.notation import Line, Output, line_of, parse, read
from tabletale.games.batteries.state import DAMAGED, READY, Bot, Module, Plan
from tabletale.games.batteries.world import World
from tabletale.kit.words import listed

Manner: TypeAlias = Literal["card", "bash", "crawl", "work", "double", "plan"]
Risk: TypeAlias = Literal["", "strain", "lock"]

PLAN_ART = "💡"
_WORK = parse("T: work 1")
_RISKS: dict[Type, tuple[str, Risk]] = {
    "locomotion": ("T H", ""),
    "utility": ("T D", ""),
    "manipulation": ("T", "lock"),
    "weaponry": ("T", "lock"),
}


class Move(Struct, frozen=True):
    key: str
    name: str
    art: str
    line: Line
    modules: Sequence[Module]
    """Its T taps them all. Its Heat and damage go to the first, which is the bot's own."""
    tags: tuple[str, ...]
    manner: Manner = "card"
    risk: Risk = ""

    @property
    def improvised(self) -> bool:
        return self.manner in ("bash", "crawl", "work")

    @property
    def clumsy(self) -> bool:
        return self.manner in ("bash", "crawl")


def moves(world: World, bot: Bot) -> list[Move]:
    """All of them, whether or not they can be paid for."""
    state, found = world.state, []
    for module in bot.modules:
        design = world.design(module)
        for suffix, line, tags, manner, risk in _uses(design, state.settings.improvising):
            found.append(
                Move(module.id + suffix, design.name, design.art, line, (module,), tags, manner, risk)
            )
    if state.settings.synergy:
        found += _doublings(world, bot, found)
    if state.plans and bot.sheet is None:
        found += filter(None, (plan_move(world, bot, key) for key in state.plans))
    return found


def find(world: World, bot: Bot, key: str) -> Move | None:
    return next((move for move in moves(world, bot) if move.key == key), None)


@cache
def _uses(design: Design, improvising: bool) -> list[tuple[str, Line, tuple[str, ...], Manner, Risk]]:
    """What is written on a card, and then what any lump of metal is good for (BN-19, BN-29)."""
    written, tags = design.rules.actions, design.tags
    cost, risk = _RISKS[design.types[0]] if improvising else ("T", "strain")
    uses: list[tuple[str, Line, tuple[str, ...], Manner, Risk]] = [
        (f".{number}", line, tags, "card", "") for number, line in enumerate(written)
    ]
    if not any(line.output.work for line in written):
        uses.append((".work", _WORK, tags, "work", ""))
    uses.append((".bash", parse(f"{cost}: {1 + improvising}D"), (), "bash", risk))
    uses.append((".crawl", parse(f"{cost}: move 1"), (), "crawl", risk))
    return uses


def _doublings(world: World, bot: Bot, singles: list[Move]) -> Iterator[Move]:
    """BN-26: modules with the same output, used together. Each pair counts triple."""
    alike: dict[Output, dict[str, Move]] = {}
    for move in singles:
        if move.manner == "card" and lacks(world, bot, move) is None:
            alike.setdefault(move.line.output, {}).setdefault(move.modules[0].id, move)
    for output, by_module in alike.items():
        for size in range(2, len(by_module) + 1):
            group = list(by_module.values())[:size]
            cost = reduce(add, (move.line.input for move in group))
            yield Move(
                "+".join(move.key for move in group),
                listed([move.name for move in group]),
                group[0].art,
                line_of(cost, output * (3 * (size // 2) + size % 2)),
                [move.modules[0] for move in group],
                _all_tags(world, [move.modules[0] for move in group]),
                "double",
            )


def plan_move(world: World, bot: Bot, key: str) -> Move | None:
    plan = world.state.plans[key]
    chosen = modules_for(world, bot, plan)
    if chosen is None:
        return None
    return Move(
        key, plan.name, PLAN_ART, read(plan.does).actions[0], chosen, _all_tags(world, chosen), "plan"
    )


def within_reach(world: World, bot: Bot) -> list[Module]:
    """The working modules that a plan may use: the bot's own, and those of willing friends beside it."""
    lent = (module for friend in world.helpers(bot) if not friend.venting for module in friend.working)
    return [*bot.working, *lent]


def modules_for(world: World, bot: Bot, plan: Plan) -> list[Module] | None:
    """A different module for each thing that the plan needs, with as few tapped or borrowed as can be."""

    def serves(module: Module, need: str) -> bool:
        return need in world.design(module).tags if plan.by_tags else module.kind == need

    def borrowed(module: Module) -> bool:
        return bot.module(module.id) is None

    needs = plan.tags if plan.by_tags else plan.kinds
    useful = [module for module in within_reach(world, bot) if any(serves(module, need) for need in needs)]
    ways = [
        way
        for way in permutations(useful, len(needs))
        if all(map(serves, way, needs)) and not all(map(borrowed, way))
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


def affordable(world: World, bot: Bot) -> list[Move]:
    hindered = world.hindered(bot.area)
    return [move for move in moves(world, bot) if _lack(world, bot, move, hindered) is None]


def lacks(world: World, bot: Bot, move: Move) -> str | None:
    """What stops a bot from paying for a move, in a word or two."""
    return _lack(world, bot, move, world.hindered(bot.area))


def _lack(world: World, bot: Bot, move: Move, hindered: set[str]) -> str | None:
    cost = move.line.input
    for module in move.modules:
        if module.damage >= DAMAGED:
            return "is damaged"
        if cost.tap and module.damage != READY:
            return "is tapped" if len(move.modules) == 1 else f"needs the {world.name(module)} untapped"
    if hindered and move.manner != "work" and not hindered.isdisjoint(move.tags):
        return "does not work here"
    if move.line.once and any(key in bot.spent for key in move.key.split("+")):
        return "works once a round"
    if move.manner == "crawl" and bot.moved:
        return "cannot drag a bot that has moved this round"
    power, ammo, fuel = stock(world, bot)
    if cost.power <= power and cost.ammo <= ammo and cost.fuel <= fuel:
        return None
    short = {"Power": cost.power - power, "Ammo": cost.ammo - ammo, "Fuel": cost.fuel - fuel}
    return "needs " + listed([f"{amount} more {name}" for name, amount in short.items() if amount > 0])
