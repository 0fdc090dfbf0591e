"""Using a module: paying for it, Overclocking, and the stack of reactions (BN-13 to BN-15)."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.games.batteries import describe
from tabletale.games.batteries.fight import damage, effects, heat, moves, targets
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.notation import Input, Line, Step, line_of
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import DAMAGED, EXPLODES, TAPPED, Bot, Deed, Module
from tabletale.games.batteries.world import World

OVERCLOCK_HEAT = 1


def overclocks(world: World, step: Step) -> bool:
    """Whether an action of this step, taken now, is out of its step or a reaction."""
    state = world.state
    return state.stage.fighting and (bool(state.stack) or step != state.stage.step)


def may_overclock(world: World, bot: Bot) -> bool:
    if world.state.stack and isinstance(top := world.top, Deed) and bot.id in top.reacted:
        return False
    return bot.sheet is None or bot.sheet.overclocks


def check_timing(world: World, bot: Bot, step: Step) -> Refusal | None:
    if not overclocks(world, step) or may_overclock(world, bot):
        return None
    if bot.sheet and not bot.sheet.overclocks:
        return Refusal(f"{bot.name} cannot Overclock, so must wait for the right step.", waivable=True)
    return Refusal(f"{bot.name} has already reacted to this.", waivable=True)


def note_reaction(world: World, bot: Bot) -> None:
    if isinstance(top := world.top, Deed):
        top.reacted.append(bot.id)


def heat_made(world: World, line: Line) -> int:
    return line.input.heat + OVERCLOCK_HEAT * overclocks(world, line.step)


def aimed(
    world: World, bot: Bot, steps: tuple[Step, ...] = moves.ANY_STEP
) -> list[tuple[Move, Sequence[Target]]]:
    """Everything that a bot can use now, each with all that it can be used on."""
    state = world.state
    if (bot.sheet or state.stack) and not may_overclock(world, bot):
        steps = () if state.stack else (state.stage.step,)
    # Every module bashes and crawls alike, so those are aimed once. Work by hand needs a task here.
    alike: dict[str, Sequence[Target]] = {"work": ()}
    for job in state.stage.jobs.values():
        if job.task.at == bot.area:
            alike = {}
    found = []
    for move in moves.affordable(world, bot, steps):
        if (aims := alike.get(move.manner)) is None:
            aims = targets.FINDERS[move.line.aim](world, bot, move.line, move.tags)
            if move.manner in moves.CLUMSY:
                alike[move.manner] = aims
        if aims:
            found.append((move, aims))
    return found


def options(world: World, bot: Bot, steps: tuple[Step, ...] = moves.ANY_STEP) -> list[tuple[Move, Target]]:
    return [(move, target) for move, aims in aimed(world, bot, steps) for target in aims]


def can_use(world: World, bot: Bot, steps: tuple[Step, ...] = moves.ANY_STEP) -> bool:
    for move in moves.affordable(world, bot, steps):
        if targets.FINDERS[move.line.aim](world, bot, move.line, move.tags):
            return True
    return False


def begin(world: World, bot: Bot, move: Move, target: targets.Target, ctx: Context) -> None:
    """Pay for a move, and put it on the stack."""
    line = move.line
    deed = Deed(bot.id, move.name, move.art, line.input, line.output, move.tags, *target)
    late = overclocks(world, line.step)
    cost = replace(line.input, heat=heat_made(world, line)) if late else line.input
    how = " Overclocks and" * late
    text = f"{bot.name}{how} {describe.deed(world, move, *target)}."
    ctx.tell(text, art=move.art, sound="hit" if line.hostile else "")
    note_reaction(world, bot)
    world.state.stack.append(deed)
    _wear(world, bot, move)
    pay(world, bot, move.modules[0], cost, ctx)
    # A module that its own action wrecks still gets that action off.
    deed.needs = [one.id for one in move.modules if one.damage < DAMAGED and one.heat < EXPLODES]
    if world.state.stage.fighting and (line.hostile or world.state.asking):
        deed.waiting = [one.id for one in world.present if one is not bot and _wants_asking(world, one, deed)]
    deed.certain = not deed.waiting or target not in targets.targets(world, bot, line, move.tags)


def _wear(world: World, bot: Bot, move: Move) -> None:
    if move.line.once:
        bot.spent += move.parts or (move.key,)
    for module in move.modules:
        (bot if module is move.modules[0] else world.owner(module.id) or bot).used = True
        if move.line.input.tap:
            module.damage = max(TAPPED, module.damage)
        module.strained |= move.risk == "strain"
        module.locked |= move.risk == "lock"


def pay(world: World, bot: Bot, module: Module | None, cost: Input, ctx: Context) -> None:
    """As much as there is to pay with, since a referee may have waived the rest."""
    power, ammo, fuel = cost.power, cost.ammo, cost.fuel
    for one in world.joined(bot) if power or ammo or fuel else ():
        one.power, power = max(0, one.power - power), max(0, power - one.power)
        one.ammo, ammo = max(0, one.ammo - ammo), max(0, ammo - one.ammo)
        one.fuel, fuel = max(0, one.fuel - fuel), max(0, fuel - one.fuel)
    heat.gain(world, bot, module, cost.heat, ctx)
    if cost.damage and module:
        damage.hurt(world, bot, module, cost.damage, ctx)


def threatens(world: World, deed: Deed, bot: Bot) -> bool:
    victim = world.state.bots.get(deed.target)
    if victim is None or not line_of(deed.input, deed.output).hostile:
        return False
    return victim is bot or (explosions.bursts(world, deed.output) and victim.area == bot.area)


def _wants_asking(world: World, bot: Bot, deed: Deed) -> bool:
    when = world.state.asking.get(bot.seat, "targeted")
    if when == "never":
        return False
    return when == "always" or (threatens(world, deed, bot) and (bot.sheet is None or bot.sheet.overclocks))


def may_redirect(world: World, bot: Bot) -> bool:
    deed = world.top
    if not isinstance(deed, Deed) or deed.target != bot.id or explosions.bursts(world, deed.output):
        return False
    return len(bot.modules) > 1 and damage.through_shield(world, bot, deed.output.damage) > 0


def run_deed(world: World, deed: Deed, ctx: Context) -> bool:
    """Resolve the top of the stack, unless somebody has yet to answer it. Returns whether play can go on."""
    bots = world.state.bots
    if deed.module:
        _pick_another(world, deed)
    if not _still_possible(world, deed):
        world.state.stack.pop()
        text = f"Too late! Nothing comes of the {deed.name}, and the cost is spent."
        ctx.tell(text, art="💨", sound="miss")
        return True
    if deed.waiting:
        deed.waiting = [one for one in deed.waiting if one in bots and _has_an_answer(world, bots[one], deed)]
    if deed.waiting:
        return False
    world.state.stack.pop()
    effects.happen(world, bots[deed.bot], deed, ctx)
    return True


def _has_an_answer(world: World, bot: Bot, deed: Deed) -> bool:
    if may_redirect(world, bot):
        return True
    if not may_overclock(world, bot):
        return False
    if deed.module or world.state.asking.get(bot.seat) == "always":
        return can_use(world, bot)
    # A push or a hold harms no module, so it is worth a stop only to get away or to strike first.
    return any(
        (move.line.hostile or move.line.aim == "way") and not move.clumsy for move, _ in options(world, bot)
    )


def _pick_another(world: World, deed: Deed) -> None:
    """An attack whose module has gone takes the one that is nearest to being damaged."""
    victim = world.state.bots.get(deed.target)
    if victim and victim.working and threatens(world, deed, victim) and not victim.module(deed.module):
        deed.module = max(victim.working, key=lambda module: module.damage).id


def _still_possible(world: World, deed: Deed) -> bool:
    bot, line = world.state.bots.get(deed.bot), line_of(deed.input, deed.output)
    target = (deed.target, deed.module)
    if bot is None or not targets.exists(world, line, target):
        return False
    for needed in deed.needs:
        module = bot.module(needed) or world.attached(needed)
        if module is None or module.damage >= DAMAGED:
            return False
    return deed.certain or target in targets.targets(world, bot, line, deed.tags)
