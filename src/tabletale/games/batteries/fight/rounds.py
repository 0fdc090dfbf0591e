"""The six steps of a round, and whose turn it is in each (BN-10 to BN-12)."""

from itertools import pairwise

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.games.batteries import actions as act
from tabletale.games.batteries.content import Terrain
from tabletale.games.batteries.fight import chores, damage, deeds, effects, heat
from tabletale.games.batteries.mission import areas, foes
from tabletale.games.batteries.notation import Step, parse_output
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import BURNING, READY, TAPPED, Bot, Module
from tabletale.games.batteries.world import World

SPEED_TAGS = ("fast",)
_NEXT = dict(pairwise(Step))


def begin_round(world: World, ctx: Context) -> None:
    stage = world.state.stage
    stage.round += 1
    stage.step, stage.queue = Step.RECHARGE, []
    areas.set_barriers(stage, [barrier for barrier in stage.barriers if barrier.until >= stage.round])
    ctx.say(Event(f"Round {stage.round} of {stage.clock}. Everyone recharges.", "⚡", "minor"))
    if stage.result is None:
        foes.arrive(world, ctx)
    for bot in world.present:
        heat.finish_venting(bot, ctx)
        _recharge(world, bot)


def _recharge(world: World, bot: Bot) -> None:
    bot.power = world.regeneration(bot)
    bot.used = bot.heated = bot.moved = bot.venting = False
    bot.spent = []


def rest(world: World) -> None:
    """Outside a fight there is always time to recharge, untap and vent."""
    areas.set_barriers(world.state.stage, [])
    for bot in world.crew:
        bot.core_tapped = bot.held = False
        bot.shield = bot.stored = 0
        for module in bot.modules:
            module.heat = module.stored = 0
            module.strained = False
            if module.ongoing:
                module.ongoing = []
            if module.damage == TAPPED and not module.locked:
                module.damage = READY
        _recharge(world, bot)


def next_step(world: World, ctx: Context) -> None:
    stage, bots = world.state.stage, world.present
    if stage.step == Step.MOVEMENT:
        for bot in bots:
            bot.held = False
    elif stage.step == Step.UNTAP:
        for bot in bots:
            for module in bot.modules:
                module.strained = False
    stage.step = _NEXT[stage.step]
    if stage.step == Step.ONGOING:
        for bot in bots:
            _suffer(world, bot, ctx)
    else:
        bots.sort(key=lambda bot: (not world.has_tag(bot, SPEED_TAGS), bot.sheet is not None))
        stage.queue = [bot.id for bot in bots]


def _suffer(world: World, bot: Bot, ctx: Context) -> None:
    for module in [one for one in bot.modules if one.heat or one.ongoing]:
        burning = module.heat >= BURNING
        if amount := burning + (module.ongoing.pop() if module.ongoing else 0):
            cause = "Fire" if burning else "Rust"
            ctx.say(
                Event(
                    f"{cause} eats at {bot.name}’s {world.name(module)}.", "🔥" if burning else "🧪", "minor"
                )
            )
            if burning:
                explosions.cook_off(world, bot, module, ctx)
            damage.hurt(world, bot, module, amount, ctx)
    for terrain in world.terrains(bot.area):
        if struck := exposed(world, bot, terrain):
            ctx.say(
                Event(f"The {world.area_name(bot.area)} takes its toll on {bot.name}.", terrain.art, "minor")
            )
            effects.mishap(world, bot, struck, parse_output(terrain.ongoing), ctx)


def exposed(world: World, bot: Bot, terrain: Terrain) -> Module | None:
    """The module that a hazard would strike: of those that it can harm, the one in the best shape."""
    if not terrain.ongoing or world.has_tag(bot, terrain.spares):
        return None
    prone = [
        one for one in bot.working if not terrain.only or set(terrain.only) & set(world.design(one).tags)
    ]
    return min(prone, key=lambda module: module.damage + module.heat, default=None)


def pass_the_turn(world: World, ctx: Context) -> bool:
    """Move past a bot that has no choice to make in this step. Returns whether play can go on."""
    stage = world.state.stage
    bot = world.state.bots.get(stage.queue[0])
    if bot and stage.step == Step.UNTAP:
        choices = untappable(world, bot)
        if len(choices) > 1:
            return False
        if choices:
            untap(world, bot, act.Untap(choices[0]), ctx)
            return True
    elif bot and _has_a_choice(world, bot):
        return False
    end_turn(world)
    return True


def end_turn(world: World) -> None:
    del world.state.stage.queue[0]
    world.state.beat += 1


def _has_a_choice(world: World, bot: Bot) -> bool:
    step = world.state.stage.step
    if bot.venting or (bot.sheet and bot.out):
        return False
    if bot.sheet is None and world.state.asking.get(bot.seat) == "always":
        return True
    return deeds.can_use(world, bot, (step,)) or (step == Step.OTHER and chores.worth_a_stop(world, bot))


def why_stuck(module: Module) -> str | None:
    """Why a module cannot be untapped."""
    if module.damage != TAPPED:
        return "is not tapped" if module.damage == READY else "is damaged, and needs repairing"
    if module.heat:
        return "holds trapped Heat, which has to be vented first"
    if module.locked:
        return "is locked until it is reset"
    return "was strained, and misses this untap" if module.strained else None


def untappable(world: World, bot: Bot) -> list[str]:
    team = world.joined(bot)
    ready = [m.id for one in team for m in one.modules if m.damage == TAPPED and why_stuck(m) is None]
    return ready + [one.id for one in team if one.core_tapped]


def check_untap(world: World, bot: Bot, action: act.Untap) -> Refusal | None:
    if action.module in untappable(world, bot):
        return None
    if module := bot.module(action.module):
        return Refusal(
            f"{bot.name} cannot untap the {world.name(module)}. It {why_stuck(module)}.", waivable=True
        )
    return Refusal(f"{bot.name} has nothing like that to untap.")


def untap(world: World, bot: Bot, action: act.Untap, ctx: Context) -> None:
    if module := world.attached(action.module):
        module.damage = READY
        ctx.say(Event(f"{bot.name} untaps the {world.name(module)}.", world.design(module).art, "minor"))
    else:
        world.state.bots[action.module].core_tapped = False
        ctx.say(Event(f"{bot.name} untaps a core.", "🔌", "minor"))
    stage, partners = world.state.stage, [one.id for one in world.joined(bot)[1:]]
    end_turn(world)
    stage.queue = [one for one in stage.queue if one not in partners]
