"""What damage does to a module (BN-16 to BN-18)."""

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.widgets import Die, Side, Sum, Tag
from tabletale.games.batteries import modules
from tabletale.games.batteries.state import DAMAGED, EXPLODES, GONE, Bot, Module, Placing
from tabletale.games.batteries.world import World

STATES = ("ready", "tapped", "damaged", "lost")
_BLOWS = ("misses", "taps", "damages", "knocks off")
TOSS = (
    Side("box:batteries/face-up", "Heads, or face up"),
    Side("box:batteries/face-down", "Tails, or face down"),
)
FACE_UP = 1


def hurt(world: World, bot: Bot, module: Module, amount: int, ctx: Context) -> int:
    """Damage one module, and return what was too much for it."""
    stage, before = world.state.stage, module.damage
    module.damage = min(GONE, before + amount)
    if module.damage >= DAMAGED or not stage.last_change:
        stage.last_change = stage.round
    if module.damage >= DAMAGED:
        module.heat, module.stored = module.heat + module.stored, 0
        world.state.overheated |= module.heat >= EXPLODES
    design, word = world.design(module), STATES[module.damage]
    pops = [Pop(bot.id, f"{design.name} {word}")]
    text = f"That {_BLOWS[module.damage]} {bot.name}’s {design.name}."
    ctx.tell(text, art=design.art, pops=pops, sound="hurt")
    first_loss = (
        before < DAMAGED <= module.damage and bot.sheet and len(bot.working) == len(bot.sheet.modules) - 1
    )
    if module.damage == GONE:
        _toss(world, bot, module, ctx)
    if before < DAMAGED and bot.out:
        last_words = bot.sheet.beaten if bot.sheet else ""
        ctx.tell(f"{bot.name} has nothing left that works, and is out. {last_words}".strip(), art=bot.art)
    elif first_loss and bot.sheet and bot.sheet.hurt:
        ctx.tell(bot.sheet.hurt, art=bot.art)
    return max(0, before + amount - GONE)


def _toss(world: World, bot: Bot, module: Module, ctx: Context) -> None:
    design = world.design(module)
    [face] = ctx.roll(bot.seat, [len(TOSS)], f"or a playing card, to save the {design.name}", TOSS)
    bot.modules.remove(module)
    if face == FACE_UP:
        module.damage, module.ongoing = DAMAGED, []
        modules.lay_down(world, module, bot.area)
        result, text = Tag("Disconnected", tone="good"), "Face up! Anyone can pick up"
    else:
        result, text = Tag("Destroyed", tone="bad"), "Face down. That is the end of"
    toss = Sum(f"Tossing the {design.name}", [Die(len(TOSS), face, shows=TOSS[face - 1])], [], result)
    ctx.tell(f"{text} the {design.name}.", art=design.art, roll=toss)


def must_place(world: World, bot: Bot, amount: int) -> None:
    if amount:
        world.state.stack.append(Placing(bot.id, "damage", amount))


def through_shield(world: World, bot: Bot, amount: int) -> int:
    for one in world.joined(bot):
        amount -= one.shield
    return max(0, amount)


def absorb(world: World, bot: Bot, amount: int, ctx: Context) -> int:
    """Wear down the shields that cover a bot, and return the damage that gets through."""
    for one in world.joined(bot):
        if stopped := min(one.shield, amount):
            one.shield -= stopped
            amount -= stopped
            pops = [Pop(bot.id, "Blocked", tone="good")]
            ctx.tell(f"{one.name}’s shield stops {stopped} damage.", art="🛡️", pops=pops, sound="miss")
    return amount
