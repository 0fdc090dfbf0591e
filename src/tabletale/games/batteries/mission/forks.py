"""Where a scene leads: on, somewhere else after a loss, or the way that the crew chooses (BN-1)."""

from collections.abc import Sequence
from typing import Self

from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import During
from tabletale.games.batteries.content import Choice
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.turns import BotAction
from tabletale.games.batteries.world import World


def open_ways(world: World) -> tuple[Choice, ...]:
    """A scene offers its choices once there is no fight in it."""
    state = world.state
    return () if state.preparing or state.stage.fighting or state.stack else world.scene.choices


def following(world: World) -> str | None:
    """The next scene, or None for the end. The referee's own scene leads back to the story."""
    stage, scene = world.state.stage, world.scene
    if world.state.preparing or stage.improvised:
        return stage.key
    if stage.result == "lost" and scene.if_lost:
        return scene.if_lost
    if scene.choices:
        return scene.choices[favourite(world) or 0].scene
    return world.pack.after(stage.key)


def favourite(world: World) -> int | None:
    """Of ways with as many votes, the one that was picked last."""
    votes = world.state.stage.votes
    return max(reversed(votes), key=votes.count, default=None)


class TakeWay(BotAction, frozen=True):
    """Be ready to move on, and say which way."""

    during = During(("explore",))
    unlisted = "There is no such way from here."

    way: int

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        choice = world.scene.choices[self.way]
        world.state.stage.votes.append(self.way)
        world.state.stage.ready.append(bot.seat)
        ctx.tell(f"{bot.name} chooses: {choice.text}", art=choice.art)

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return [cls(way) for way in range(len(open_ways(world)))]

    def offer_for(self, world: World, bot: Bot) -> Offer:
        choices = world.scene.choices
        return Offer(choices[self.way].text, self, art=choices[self.way].art, main=len(choices) == 1)
