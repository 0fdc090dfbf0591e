"""Drawing modules, finding room for them, and moving them between bots and the ground."""

from collections.abc import Callable, Iterable, Sequence

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.games.batteries import actions as act
from tabletale.games.batteries.content import Design, Type
from tabletale.games.batteries.optional import mechs
from tabletale.games.batteries.state import DAMAGED, EXPLODES, READY, TAPPED, Bot, Module
from tabletale.games.batteries.world import World

HAND = 3
SLOTS = 5
SUPPLY = 2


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
    elif world.state.in_workshop:
        world.state.store.append(module)
    else:
        lay_down(world, module, bot.area)


def mended(module: Module) -> Module:
    return Module(module.id, module.kind)


def check_pick_up(world: World, bot: Bot, action: act.PickUp) -> Refusal | None:
    module = world.lying(action.module)
    if module is None:
        return Refusal("That module is not on the ground.")
    if module.area != bot.area:
        where = world.area_name(module.area)
        return Refusal(f"Go to the {where} first, to reach the {world.name(module)}.", waivable=True)
    return check_room(world, bot, world.design(module))


def pick_up(world: World, bot: Bot, action: act.PickUp, ctx: Context) -> None:
    module = world.lying(action.module)
    assert module is not None
    world.state.stage.loose.remove(module)
    attach(bot, module)
    world.state.overheated |= module.heat >= EXPLODES
    design, state = world.design(module), " It is damaged." * (module.damage == DAMAGED)
    ctx.say(Event(f"{bot.name} attaches the {design.name}.{state}", design.art, sound="coin"))


def check_own(world: World, bot: Bot, action: act.Drop | act.Stow | act.Place | act.Reset) -> Refusal | None:
    return None if bot.module(action.module) else Refusal(f"That is not one of {bot.name}’s modules.")


def drop(world: World, bot: Bot, action: act.Drop, ctx: Context) -> None:
    module = bot.module(action.module)
    assert module is not None
    bot.modules.remove(module)
    lay_down(world, module, bot.area)
    ctx.say(Event(f"{bot.name} drops the {world.name(module)}.", world.design(module).art))


def _can_pull(world: World, module: Module) -> bool:
    return module.damage == READY and "manipulation" in world.design(module).types


def free_hand(world: World, bot: Bot) -> Module | None:
    """A module with which it could pull another off."""
    for module in bot.modules:
        if _can_pull(world, module):
            return module
    return None


def gives_way(bot: Bot, other: Bot) -> bool:
    return other.out or (other.hostile == bot.hostile and other.willing)


def check_pull_off(world: World, bot: Bot, action: act.PullOff) -> Refusal | None:
    other = world.owner(action.module)
    if other is None or other is bot or not other.area:
        return Refusal("That module is not on another bot.")
    hand = bot.module(action.using)
    if hand is None or not _can_pull(world, hand):
        return Refusal("Pulling a module off takes a Manipulation module that is not tapped.")
    if not gives_way(bot, other):
        return Refusal(f"{other.name} is neither out nor willing.", waivable=True)
    if other.area != bot.area:
        return Refusal(f"{other.name} is in another area.", waivable=True)
    return None


def pull_off(world: World, bot: Bot, action: act.PullOff, ctx: Context) -> None:
    other, module, hand = world.owner(action.module), world.attached(action.module), bot.module(action.using)
    assert other is not None
    assert module is not None
    assert hand is not None
    hand.damage, bot.used = TAPPED, True
    other.modules.remove(module)
    receive(world, bot, module)
    design = world.design(module)
    ctx.say(Event(f"{bot.name} pulls the {design.name} off {other.name}.", design.art, sound="coin"))
