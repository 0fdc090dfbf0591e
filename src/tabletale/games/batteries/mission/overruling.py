"""A human referee's tools for changing anything that is in play. Each bot has a drawer of its own."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import choice, form, number
from tabletale.engine.offers import AnyField, NumberField, Offer
from tabletale.engine.seats import Seat
from tabletale.games.batteries.content import Work
from tabletale.games.batteries.fight import effects
from tabletale.games.batteries.mission import foes, referee
from tabletale.games.batteries.mission.referee import RefereeTool
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.state import BURNING, DAMAGED, READY, TAPPED, Bot, StandOff
from tabletale.games.batteries.world import World
from tabletale.kit.game_master import PieceTool

_NOT_HERE = Refusal("That is not in this scene.")
_DRAWER = "Change "
_DECISIVE_TASK = "Finishing this task ends the scene for the whole crew."
_LAST_MODULE = "Nothing else on that side works, so damaging this ends the fight."


class SetClock(RefereeTool, frozen=True):
    label, icon, drawer = "Set the clock", "⏰", "Overrule"

    rounds: Annotated[int, number("Last round", 1, 30)]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return referee.NOT_OUT if world.state.preparing else None

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        world.state.stage.clock = self.rounds
        referee.say(ctx, f"The referee sets the clock to end after round {self.rounds}.")

    @classmethod
    def starting(cls, world: World) -> Self:
        return cls(world.state.stage.clock)


class CallOff(RefereeTool, frozen=True):
    """Cancels whatever is on top of the stack."""

    label, icon, drawer = "That does not happen", "🚫", "Overrule"

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return Refusal("Nothing is about to happen.") if isinstance(world.top, StandOff | None) else None

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        world.state.stack.pop()
        referee.say(ctx, "The referee says that it does not happen.")


class BotTool(PieceTool[World, Bot], frozen=True):
    """A tap on a bot is an attack, so these wait in its drawer."""

    drawer = _DRAWER

    bot: str

    @classmethod
    def pieces(cls, world: World) -> list[Bot]:
        return world.present

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        for bot, offer in zip(world.present, super().offers(world, seat), strict=True):
            yield replace(offer, art=cls.icon or bot.art, on=[], drawer=_DRAWER + bot.name)


class EditBot(BotTool, frozen=True):
    label = "Place and supplies"

    power: Annotated[int, number("Power", 0, 99)]
    ammo: Annotated[int, number("Ammo", 0, 99)]
    fuel: Annotated[int, number("Fuel", 0, 99)]
    area: str

    @classmethod
    def starting_from(cls, world: World, bot: Bot) -> Self:
        return cls(bot.id, min(99, bot.power), min(99, bot.ammo), min(99, bot.fuel), bot.area)

    @classmethod
    def blanks(cls, world: World, bot: Bot) -> list[AnyField]:
        return [referee.where(world), *form(cls)]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return super().check(world, seat) if self.area in world.state.stage.areas else _NOT_HERE

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        bot = self.target(world)
        bot.power, bot.ammo, bot.fuel = self.power, self.ammo, self.fuel
        referee.say(
            ctx, f"The referee gives {bot.name} {bot.power} Power, {bot.ammo} Ammo and {bot.fuel} Fuel."
        )
        effects.carry(world, bot, [bot.area, self.area], ctx)


class HandTurn(BotTool, frozen=True):
    label, icon = "Hand over the turn", "👉"

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not world.state.stage.fighting or world.state.stack:
            return Refusal("Turns are handed out in a fight, between actions.")
        return super().check(world, seat)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        stage, bot = world.state.stage, self.target(world)
        stage.queue, bot.venting = [bot.id, *(one for one in stage.queue if one != bot.id)], False
        ruling = (
            "The referee lets {} untap now." if stage.step == Step.UNTAP else "The referee lets {} go now."
        )
        referee.say(ctx, ruling.format(bot.name))


class EditModule(RefereeTool, frozen=True):
    drawer = _DRAWER

    module: str
    damage: Annotated[
        int,
        Meta(ge=READY, le=DAMAGED),
        choice("It is", {READY: ["Ready"], TAPPED: ["Tapped"], DAMAGED: ["Damaged"]}),
    ]
    heat: Annotated[int, number("Trapped Heat", 0, BURNING)]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return None if world.attached(self.module) or world.lying(self.module) else _NOT_HERE

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        module = world.module(self.module)
        module.damage, module.heat, module.locked, module.strained = self.damage, self.heat, False, False
        module.stored *= self.damage < DAMAGED
        referee.say(
            ctx, f"The referee sets the {world.name(module)} to {self.damage} damage and {self.heat} Heat."
        )

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        for bot in world.present:
            for module in bot.modules:
                design = world.design(module)
                edit = cls(module.id, min(DAMAGED, module.damage), min(BURNING, module.heat))
                label, drawer = f"Change {bot.name}’s {design.name}", _DRAWER + bot.name
                side = [one for friend in world.friends(bot) for one in friend.working]
                warning = _LAST_MODULE if world.state.stage.fighting and side == [module] else ""
                yield Offer(
                    label,
                    edit,
                    art=design.art,
                    fields=form(cls),
                    short=design.name,
                    drawer=drawer,
                    warning=warning,
                )


class EditTask(RefereeTool, frozen=True):
    task: str
    progress: Work

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return None if self.task in world.state.stage.jobs else _NOT_HERE

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        job = world.state.stage.jobs[self.task]
        referee.say(
            ctx, f"The referee puts “{job.task.name}” at {min(job.size, self.progress)} of {job.size}."
        )
        effects.set_progress(world, job, self.progress, ctx)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        for key, job in world.state.stage.jobs.items():
            edit = cls(key, min(99, job.progress))
            done = NumberField("progress", "Work done", least=0, most=min(99, job.size))
            label, warning = f"Set progress: {job.task.name}", _DECISIVE_TASK if job.task.ends else ""
            yield Offer(label, edit, art="⚖️", on=[key], fields=[done], short="Set progress", warning=warning)


class Remove(RefereeTool, frozen=True):
    """A foe or a module."""

    thing: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        bot = world.state.bots.get(self.thing)
        return (
            None
            if (bot and bot.sheet) or world.attached(self.thing) or world.lying(self.thing)
            else _NOT_HERE
        )

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        if foe := world.state.bots.pop(self.thing, None):
            referee.say(ctx, f"The referee takes away {foe.name}.")
            return
        module, owner = world.module(self.thing), world.owner(self.thing)
        (owner.modules if owner else world.state.stage.loose).remove(module)
        referee.say(ctx, f"The referee takes away the {world.name(module)}.")

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        for one in world.state.stage.loose:
            yield Offer(
                f"Remove the loose {world.name(one)}", cls(one.id), art="🗑️", on=[one.id], short="Remove"
            )
        for bot in world.present:
            for one in bot.modules:
                yield Offer(
                    f"Remove {bot.name}’s {world.name(one)}", cls(one.id), art="🗑️", drawer=_DRAWER + bot.name
                )
            warning = foes.last_foe_warning(world, bot)
            yield Offer(
                f"Remove {bot.name}", cls(bot.id), art="🗑️", drawer=_DRAWER + bot.name, warning=warning
            )
