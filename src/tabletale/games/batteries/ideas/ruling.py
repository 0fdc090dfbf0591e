"""A human referee's answer to an idea (BN-36)."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import convert
from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import choice, form
from tabletale.engine.ideas import PICTURES, Approach, Gist
from tabletale.engine.offers import ChoiceField, Offer, Option
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.batteries import modules
from tabletale.games.batteries.ideas import terms
from tabletale.games.batteries.ideas.trying import TryIdea
from tabletale.games.batteries.state import Bot, Pitch
from tabletale.games.batteries.world import World


def _pitched(world: World) -> tuple[Bot, TryIdea]:
    pitch = world.top
    assert isinstance(pitch, Pitch)
    return world.state.bots[pitch.bot], convert(pitch.idea, TryIdea)


def _beneath(world: World) -> World:
    """The game as it will be once the idea is off the stack."""
    return World(world.pack, replace(world.state, stack=world.state.stack[:-1]))


def _still_possible(world: World, bot: Bot, idea: TryIdea) -> bool:
    """The referee may have changed the scene meanwhile, or waived a rule when it was sent."""
    refusal = idea.check_for(_beneath(world), bot)
    return refusal is None or refusal.waivable


class Decline(SceneAction[World], frozen=True):
    taken_by = "gm"
    during = During(("idea",))

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        bot = _pitched(world)[0]
        world.state.stack.pop()
        ctx.tell(f"The referee asks {bot.name} for another idea. That one cost nothing.", art="⚖️")

    def offer(self, world: World, seat: Seat) -> Offer:
        return Offer("Ask for another idea", self, art="✋", short="No")


class Allow(SceneAction[World], frozen=True):
    """With another approach or module, what a card would have done becomes a stunt."""

    taken_by = "gm"
    during = During(("idea",))
    all_listed = False

    approach: Approach
    using: str
    sure: Annotated[
        bool, choice("Does it work?", {True: ("It just works", "👍"), False: ("The Oracle decides", "🔮")})
    ]

    def ruled(self, idea: TryIdea) -> TryIdea:
        same = (self.approach, self.using) == (idea.approach, idea.using)
        return (
            idea if same else replace(idea, approach=self.approach, using=self.using, does=None, gist=Gist())
        )

    def check(self, world: World, seat: Seat) -> Refusal | None:
        bot, idea = _pitched(world)
        if _still_possible(world, bot, idea := self.ruled(idea)):
            return None
        return idea.check_for(_beneath(world), bot)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        bot, idea = _pitched(world)
        world.state.stack.pop()
        self.ruled(idea).play(world, bot, ctx, sure=self.sure)

    @classmethod
    def candidates(cls, world: World, seat: Seat) -> Iterator[Self]:
        bot, idea = _pitched(world)
        if _still_possible(world, bot, idea):
            yield cls(idea.approach, idea.using, idea.draft(_beneath(world), bot).sure)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        bot, idea = _pitched(world)
        for ruling in cls.legal(world, seat):
            stunts = [replace(idea, approach=one, does=None) for one in PICTURES]
            effects = {
                one.approach: one.draft(_beneath(world), bot).effect
                for one in stunts
                if _still_possible(world, bot, one)
            }
            effects[idea.approach] = idea.draft(_beneath(world), bot).effect
            approaches = [
                Option(one, PICTURES[one][0], art=PICTURES[one][1], note=effect)
                for one, effect in effects.items()
            ]
            parts = [
                modules.option(one.id, world.design(one), tags=True)
                for one in terms.usable(world, idea.there(bot))
            ]
            using = ChoiceField("using", "With", [Option("", "Whatever suits it", art=bot.art), *parts])
            fields = form(cls, "sure", using, ChoiceField("approach", "It counts as", approaches))
            yield Offer("Change the ruling", ruling, art="✏️", fields=fields, short="Change")
            yield Offer("Allow it" if ruling.sure else "Let the Oracle decide", ruling, art="👍", main=True)
