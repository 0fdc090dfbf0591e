"""A bot's answers to a hit, and where it puts damage and Heat (BN-13, BN-15)."""

from collections.abc import Iterator, Sequence
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneTool
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Row
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.fight import damage, deeds, effects, forecast, heat, using, wording
from tabletale.games.batteries.state import Asking, Bot, Deed, Placing
from tabletale.games.batteries.turns import BotAction, ModuleAction
from tabletale.games.batteries.world import World

_ASKING: dict[Asking, tuple[str, str]] = {
    "targeted": ("Ask {} when attacked", "🛡️"),
    "always": ("Ask {} at every chance", "🔔"),
    "never": ("Never ask {} to react", "🔕"),
}


class Twist(BotAction, frozen=True):
    """Take 1 more damage, to choose where it lands."""

    during = During(("react",))

    def check(self, world: World, seat: Seat) -> Refusal | None:
        bot = world.actor(seat)
        return (
            self.check_for(world, bot)
            if deeds.may_redirect(world, bot)
            else Refusal(f"{bot.name} has no hit to redirect.")
        )

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        deed = world.top
        assert isinstance(deed, Deed)
        deed.waiting.remove(bot.id)
        deed.answer, deed.module = (
            ("redirect", self.module) if isinstance(self, Redirect) else ("spread", deed.module)
        )
        ctx.tell(f"{bot.name} twists, and takes 1 more damage to choose where it lands.", art="↪️")

    @classmethod
    def legal(cls, world: World, seat: Seat) -> Sequence[Self]:
        return cls.legal_for(world, bot) if deeds.may_redirect(world, bot := world.actor(seat)) else ()


class Spread(Twist, frozen=True):
    label, icon = "Spread the hit", "🧩"

    def preview_for(self, world: World, bot: Bot) -> Preview:
        return Preview(
            title=self.label,
            text=wording.redirecting(world, bot, None),
            confirm="Spread it",
            pictures=[self.icon],
        )


class Redirect(Twist, ModuleAction, frozen=True):
    label, short, title, confirm = "Redirect to", "Redirect here", "Redirect it to the {}", "Redirect"

    def result(self, world: World, bot: Bot) -> str:
        return wording.redirecting(world, bot, bot.module(self.module))


class Place(ModuleAction, frozen=True):
    during = During(("place",))
    label, mark, title, confirm = "Place it on", "aim", "Put 1 on the {}", "Place it"

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        frame = world.top
        assert isinstance(frame, Placing)
        frame.amount -= 1
        if not frame.amount:
            world.state.stack.pop()
        (damage.hurt if frame.what == "damage" else heat.gain)(world, bot, world.module(self.module), 1, ctx)

    def result(self, world: World, bot: Bot) -> str:
        module, hot = world.module(self.module), isinstance(top := world.top, Placing) and top.what == "heat"
        return wording.heat_goes(world, bot, module, 1) if hot else wording.damage_does(world, module, 1)


def run_placing(world: World, frame: Placing, ctx: Context) -> bool:
    """Place what leaves no choice. Returns whether play can go on."""
    bot = world.state.bots.get(frame.bot)
    if bot is None or not bot.modules:
        world.state.stack.pop()
    elif len(bot.modules) == 1:
        Place(bot.modules[0].id).apply_for(world, bot, ctx)
    else:
        return False
    return True


class SetAsking(SceneTool[World], frozen=True):
    taken_by = "anyone"
    drawer = "Reactions"

    when: Asking

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        world.state.asking[seat] = self.when

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        name = "the referee" if seat == GM else world.state.bots[seat].name
        for when, (label, art) in _ASKING.items():
            if when != world.state.asking.get(seat, "targeted"):
                yield Offer(label.format(name), cls(when), art=art, drawer="Reactions")


def answers_to_a_hit(world: World, bot: Bot) -> list[tuple[Row, BotAction]]:
    """The best of each kind of answer, with its result, to be shown side by side."""
    deed = forecast.threat(world, bot)
    if deed is None or bot.id not in deed.waiting:
        return []
    found: list[tuple[str, str, str, BotAction]] = []
    for choice in using.ranked(world, bot):
        move, target = choice.move, choice.target
        if result := forecast.foils(world, bot, deed, move, target):
            made = deeds.heat_made(world, move.line)
            note = f"{result} {wording.heat_goes(world, bot, move.modules[0], made)}"
            found.append(
                (f"Overclock: {wording.button(world, bot, move, target)}", move.art, note, choice.action)
            )
            break
    if deeds.may_redirect(world, bot):
        amount = forecast.hit(world, bot, deed)[1] + effects.REDIRECTING
        others = [module for module in bot.modules if module.id != deed.module]
        best = min(others, key=lambda module: goals.harm(world, module, amount))
        title, note = f"Redirect to the {world.name(best)}", wording.redirecting(world, bot, best)
        found.append((title, world.design(best).art, note, Redirect(best.id)))
        found.append(("Spread it", "🧩", wording.redirecting(world, bot, None), Spread()))
    return [
        (Row(f"answer:{number}", title, art=art, note=note), action)
        for number, (title, art, note, action) in enumerate(found)
    ]
