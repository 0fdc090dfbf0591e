"""The "other actions" that are written on no card. They happen at once, and can be Overclocked."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.seats import Seat
from tabletale.games.batteries import modules
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.fight import deeds, heat, moves, wording
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.state import DAMAGED, EXPLODES, READY, TAPPED, Bot, Module
from tabletale.games.batteries.turns import ACTING, LAST_RESORTS, OVERCLOCKS, BotAction, ModuleAction
from tabletale.games.batteries.world import World


class Chore(BotAction, frozen=True):
    during = ACTING
    setting: ClassVar[str] = ""
    """The optional rule that it belongs to, if any."""
    wiser: ClassVar[str] = "Leave it"

    def tool(self, bot: Bot) -> Module | None:
        """The module that takes the Heat of an Overclock."""
        return None

    def is_a_loss(self, world: World, bot: Bot) -> bool:
        """Whether it takes a module from the bot's own side, for nothing better."""
        return False

    def why_overclocked(self, world: World) -> str:
        return wording.wait_for(world, Step.OTHER)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        bot = world.actor(seat)
        if self.setting and not getattr(world.state.settings, self.setting):
            return Refusal(f"This table is not playing with {self.setting.title()}.")
        return self.check_for(world, bot) or deeds.check_timing(world, bot, Step.OTHER)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        bot, overclocked = world.actor(seat), deeds.overclocks(world, Step.OTHER)
        deeds.note_reaction(world, bot)
        self.apply_for(world, bot, ctx)
        if overclocked:
            heat.gain(world, bot, self.tool(bot), deeds.OVERCLOCK_HEAT, ctx)

    @classmethod
    def legal(cls, world: World, seat: Seat) -> Sequence[Self]:
        if cls.setting and not getattr(world.state.settings, cls.setting):
            return ()
        found = cls.legal_for(world, bot := world.actor(seat))
        if found and (bot.sheet or world.state.stack) and deeds.check_timing(world, bot, Step.OTHER):
            return ()
        return found

    def offer(self, world: World, seat: Seat) -> Offer:
        offer = self.offer_for(world, bot := world.actor(seat))
        if deeds.overclocks(world, Step.OTHER):
            offer.label, offer.short = f"Overclock: {offer.label}", f"{offer.short}\nOverclock, +1 Heat"
            offer.more, offer.mark, offer.handy = OVERCLOCKS, "", ""
        if self.is_a_loss(world, bot):
            offer.more, offer.handy = LAST_RESORTS, ""
        return offer

    def preview(self, world: World, seat: Seat) -> Preview:
        shown = self.preview_for(world, bot := world.actor(seat))
        if deeds.overclocks(world, Step.OTHER):
            warmth = wording.heat_goes(world, bot, self.tool(bot), deeds.OVERCLOCK_HEAT)
            shown.text = wording.join(shown.text, self.why_overclocked(world), warmth)
            shown.confirm, shown.wiser = f"Overclock to {shown.confirm.lower()}", "Not now"
        if self.is_a_loss(world, bot):
            shown.wiser = self.wiser
        return shown


class Take(Chore, ModuleAction, frozen=True):
    title, confirm = "Take the {}", "Take it"

    def result(self, world: World, bot: Bot) -> str:
        return super().result(world, bot) + " It comes damaged." * (
            world.module(self.module).damage >= DAMAGED
        )


class PickUp(Take, frozen=True):
    label, handy, mark = "Pick up", "Pick up\n{}", "aim"

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        module = world.lying(self.module)
        if module is None:
            return Refusal("That module is not on the ground.")
        if module.area != bot.area:
            where = world.area_name(module.area)
            return Refusal(f"Go to the {where} first, to reach the {world.name(module)}.", waivable=True)
        return modules.check_room(world, bot, world.design(module))

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        module = world.module(self.module)
        world.state.stage.loose.remove(module)
        modules.attach(bot, module)
        world.state.overheated |= module.heat >= EXPLODES
        design, state = world.design(module), " It is damaged." * (module.damage == DAMAGED)
        ctx.tell(f"{bot.name} attaches the {design.name}.{state}", art=design.art, sound="coin")

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return [
            cls(module.id)
            for module in world.state.stage.loose
            if module.area == bot.area and modules.has_room(world, bot, world.design(module))
        ]

    @classmethod
    def at_most(cls, world: World, seat: Seat) -> int:
        return len(world.state.stage.loose)

    @classmethod
    def attempts_for(cls, world: World, bot: Bot) -> Iterable[Attempt]:
        return [Attempt(module.id, cls(module.id)) for module in world.state.stage.loose]


class PullOff(Take, frozen=True):
    label = "Pull off"
    all_listed = False

    using: str

    def tool(self, bot: Bot) -> Module | None:
        return bot.module(self.using)

    def is_a_loss(self, world: World, bot: Bot) -> bool:
        return any(one.module(self.module) for one in world.friends(bot))

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        other, hand = world.owner(self.module), self.tool(bot)
        if other is None or other is bot or not other.area:
            return Refusal("That module is not on another bot.")
        if hand is None or not _can_pull(world, hand):
            return Refusal("Pulling a module off takes a Manipulation module that is not tapped.")
        if not (other.out or (other.hostile == bot.hostile and other.willing)):
            return Refusal(f"{other.name} is neither out nor willing.", waivable=True)
        return None if other.area == bot.area else Refusal(f"{other.name} is in another area.", waivable=True)

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        other, module, design = world.owner(self.module), world.module(self.module), self.design(world)
        assert other is not None
        world.module(self.using).damage, bot.used = TAPPED, True
        other.modules.remove(module)
        modules.receive(world, bot, module)
        ctx.tell(f"{bot.name} pulls the {design.name} off {other.name}.", art=design.art, sound="coin")

    @classmethod
    def legal_for(cls, world: World, bot: Bot, *, from_friends: bool = True) -> Sequence[Self]:
        theirs: list[Module] = []
        for one in world.state.bots.values():
            near = one.area == bot.area and one is not bot
            if near and ((from_friends and one.hostile == bot.hostile and one.willing) or one.out):
                theirs += one.modules
        for hand in bot.modules if theirs else ():
            if _can_pull(world, hand):
                return [cls(module.id, hand.id) for module in theirs]
        return ()

    def offer_for(self, world: World, bot: Bot) -> Offer:
        offer, other = super().offer_for(world, bot), world.owner(self.module)
        if other and other.out and modules.has_room(world, bot, self.design(world)):
            offer.handy = f"Pull off a part\nof {other.name}"
        return offer


def _can_pull(world: World, module: Module) -> bool:
    return module.damage == READY and "manipulation" in world.design(module).types


class Drop(Chore, ModuleAction, frozen=True):
    label, handy = "Drop", "Make room\ndrop {}"
    title, confirm, wiser = "Your {}", "Drop it", "Keep it"

    def is_a_loss(self, world: World, bot: Bot) -> bool:
        return not goals.makes_way(world, bot, self.module)

    def why_overclocked(self, world: World) -> str:
        return "Dropping it now is an Overclock."

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        module = world.module(self.module)
        bot.modules.remove(module)
        modules.lay_down(world, module, bot.area)
        ctx.tell(f"{bot.name} drops the {world.name(module)}.", art=world.design(module).art)

    def result(self, world: World, bot: Bot) -> str:
        lack = moves.hindrance(world, bot, world.module(self.module))
        return super().result(world, bot) + (f" It {lack.reason}." if lack else "")
