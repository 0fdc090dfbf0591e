"""The referee's bots arriving and leaving (BN-3)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import During
from tabletale.engine.seats import GM
from tabletale.games.batteries import modules, turns
from tabletale.games.batteries.content import Foe
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.turns import BotAction
from tabletale.games.batteries.world import World
from tabletale.kit.game_master import DelegateFoes
from tabletale.kit.words import free_name


def enter(world: World, sheet: Foe, area: str, ctx: Context, kind: str = "") -> Bot:
    name = free_name(sheet.name, [bot.name for bot in world.state.bots.values()])
    foe = Bot(world.new_id("f"), GM, name, sheet.art, sheet=sheet, kind=kind, hostile=True, area=area)
    foe.modules = [modules.make(world, one) for one in sheet.modules]
    modules.supply(world, foe, foe.modules)
    foe.power = world.regeneration(foe)
    world.state.bots[foe.id] = foe
    ctx.tell(f"{name} is in the {world.area_name(area)}. {sheet.text}".strip(), art=foe.art)
    return foe


def arrive(world: World, ctx: Context) -> None:
    """Bring on whoever the scene has for this round and a crew of this size."""
    for entrance in world.scene.foes:
        if entrance.round == world.state.stage.round and entrance.fewest <= len(world.crew) <= entrance.most:
            ctx.reveal()
            enter(world, world.pack.foes[entrance.foe], entrance.at, ctx, entrance.foe)


def last_foe_warning(world: World, foe: Bot) -> str:
    last = [one for one in world.present if one.hostile and not one.out] == [foe]
    return f"{foe.name} is the last foe standing, so this may end the fight." if last else ""


class Flee(BotAction, frozen=True):
    during = During(("turn",))

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if bot.sheet is None:
            return Refusal("The crew runs away together, by yielding.")
        return Refusal(f"{bot.name} is held, and cannot run.", waivable=True) if bot.held else None

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        del world.state.bots[bot.id]
        ctx.tell(f"{bot.name} runs for it, with everything that it is carrying.", art=bot.art, sound="step")

    def offer_for(self, world: World, bot: Bot) -> Offer:
        return Offer(
            f"{bot.name} flees",
            self,
            art="💨",
            on=[bot.id],
            short="Flee",
            warning=last_foe_warning(world, bot),
        )


class Delegate(DelegateFoes[World], frozen=True):
    flag = "machine_plays_foes"

    @staticmethod
    def foes_turn(world: World) -> bool:
        now = turns.ask(world, GM)
        return now is not None and now.bot is not None
