"""Bots that clip together into one machine (BN-27). `World.joined` is how they come to share things."""

from collections.abc import Sequence
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.seats import Seat
from tabletale.games.batteries.fight.chores import Chore
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World


class Split(Chore, frozen=True):
    setting = "combining"

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        return None if bot.union else Refusal(f"{bot.name} is not joined to anyone.")

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        team = world.joined(bot)
        for one in team if len(team) <= 2 else [bot]:
            one.union = ""
        ctx.tell(f"{bot.name} unclips.", art="🔗")

    def offer_for(self, world: World, bot: Bot) -> Offer:
        return Offer("Split up", self, art="🔗", on=[one.id for one in world.joined(bot)], short="Split up")


class Combine(Chore, frozen=True):
    setting = "combining"

    bot: str

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if self in self.legal_for(world, bot):
            return None
        return Refusal(f"{bot.name} can only join up with a willing friend in the same area.")

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        other, union = world.state.bots[self.bot], world.new_id("u")
        for one in (*world.joined(bot), *world.joined(other)):
            one.union = union
        ctx.tell(f"Clunk! {bot.name} and {other.name} are one machine.", art="🔗", sound="cheer")

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return [cls(one.id) for one in world.helpers(bot) if not bot.union or one.union != bot.union]

    @classmethod
    def at_most(cls, world: World, seat: Seat) -> int:
        return len(world.state.bots) if world.state.settings.combining else 0

    def offer_for(self, world: World, bot: Bot) -> Offer:
        return Offer(
            f"Combine with {world.state.bots[self.bot].name}", self, art="🔗", on=[self.bot], short="Combine"
        )

    def preview_for(self, world: World, bot: Bot) -> Preview:
        text = "You share Power, Ammo, Fuel, capacity, shields and moves, with one untap between you."
        return Preview(
            title=f"Join up with {world.state.bots[self.bot].name}",
            text=text,
            confirm="Combine",
            pictures=[bot.art, "🔗"],
        )
