"""Drawing modules, finding room for them, and moving them between bots and the ground."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Option
from tabletale.games.batteries.content import Design, Type
from tabletale.games.batteries.optional import mechs
from tabletale.games.batteries.state import Bot, Module
from tabletale.games.batteries.world import World

HAND = 3
SLOTS = 5
SUPPLY = 2
Kinds: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=SLOTS)]
TYPE_ART: dict[Type, str] = {
    "locomotion": "box:batteries/trolley-wheels",
    "manipulation": "box:batteries/grab-claw",
    "weaponry": "box:batteries/rivet-gun",
    "utility": "box:batteries/spare-battery",
}
TYPE_OPTIONS = [Option(one, one.title(), art=art) for one, art in TYPE_ART.items()]


def make(world: World, kind: str) -> Module:
    return Module(world.new_id("m"), kind)


def draw_kind(world: World, ctx: Context) -> str:
    """Any card of the deck. It goes straight back, so the deck never runs out."""
    return ctx.pick(world.pack.deck)


def deal(world: World, bot: Bot, ctx: Context, wanted: Type | None = None) -> Module | None:
    """Attach a common module to a bot that is short of a hand, with the Ammo or Fuel that it needs."""
    designs, kinds = world.pack.modules, world.pack.commons
    if wanted:
        kinds = [kind for kind in kinds if wanted in designs[kind].types]
    if world.state.settings.mechs:
        kinds = [kind for kind in kinds if has_room(world, bot, designs[kind])]
    if not kinds:
        return None
    kind, samey = ctx.pick(kinds), _more_of_the_same(world, bot)
    if samey(kind):
        kind = ctx.pick([one for one in kinds if not samey(one)] or kinds)
    module = make(world, kind)
    attach(bot, module)
    supply(world, bot, [module])
    return module


def _more_of_the_same(world: World, bot: Bot) -> Callable[[str], bool]:
    """BN-1: a test for a second copy, or a whole hand of one type."""
    held = [module.kind for module in bot.modules]
    types = [world.design(module).types[0] for module in bot.modules]
    return lambda kind: kind in held or types.count(world.pack.modules[kind].types[0]) >= HAND - 1


def top_up(world: World, bot: Bot, ctx: Context) -> list[Module]:
    return [module for _ in range(HAND - len(bot.modules)) if (module := deal(world, bot, ctx))]


def supply(world: World, bot: Bot, modules: Iterable[Module]) -> None:
    for module in modules:
        actions = world.design(module).rules.actions
        bot.ammo += SUPPLY * any(line.input.ammo for line in actions)
        bot.fuel += SUPPLY * any(line.input.fuel for line in actions)


def restock(world: World, bot: Bot) -> None:
    bot.ammo = bot.fuel = 0
    supply(world, bot, bot.modules)


def slots(world: World) -> int:
    return mechs.SLOTS if world.state.settings.mechs else SLOTS


def fit_together(world: World, designs: Sequence[Design]) -> bool:
    return mechs.can_carry(designs) if world.state.settings.mechs else len(designs) <= SLOTS


def has_room(world: World, bot: Bot, design: Design) -> bool:
    if not world.state.settings.mechs:
        return len(bot.modules) < SLOTS
    return fit_together(world, [*map(world.design, bot.modules), design])


def check_room(world: World, bot: Bot, design: Design) -> Refusal | None:
    if has_room(world, bot, design):
        return None
    full = f"{' or '.join(map(str.title, design.types))} slot" if world.state.settings.mechs else "slot"
    return Refusal(f"{bot.name} has no free {full}. Take a module off first.", waivable=True)


def attach(bot: Bot, module: Module) -> None:
    module.area = ""
    bot.modules.append(module)
    if module.kind not in bot.known:
        bot.known.append(module.kind)


def lay_down(world: World, module: Module, area: str) -> None:
    module.area = area
    world.state.stage.loose.append(module)


def receive(world: World, bot: Bot, module: Module) -> None:
    """Attach a module, or put it down beside a bot that has no room."""
    if has_room(world, bot, world.design(module)):
        attach(bot, module)
    elif world.state.preparing:
        world.state.store.append(module)
    else:
        lay_down(world, module, bot.area)


def mended(module: Module) -> Module:
    return Module(module.id, module.kind)


def option(value: str, design: Design, *, tags: bool = False) -> Option:
    return Option(value, design.name, art=design.art, note=", ".join(design.tags) if tags else "")
