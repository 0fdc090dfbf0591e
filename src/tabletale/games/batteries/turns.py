"""Who is asked what, and the bases of the actions that a bot takes when it is asked."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, Self, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import During, Question, SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.games.batteries import describe
from tabletale.games.batteries.content import Design
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.state import Bot, Deed, Pitch, Placing, Proposal
from tabletale.games.batteries.world import World

Topic: TypeAlias = Literal[
    "loadout", "explore", "untap", "turn", "react", "place", "plan", "idea", "stand-off"
]

ACTING = During(("explore", "turn", "react"))
OVERCLOCKS = "Overclock: act out of step, for 1 Heat"
LAST_RESORTS = "Last resorts"
SHELVES = ("", OVERCLOCKS, LAST_RESORTS)
"""The headings behind "More", in order. What is sensible has none."""


class Asked(Question[Topic], frozen=True, gc=False):
    bot: Bot | None = None
    """The bot that answers, unless the question is for the table or the referee."""


def ask(world: World, seat: Seat) -> Asked | None:
    state = world.state
    stage, bots, stack = state.stage, state.bots, state.stack
    topic: Topic
    if state.ending:
        return None
    # While the crew prepares, only its author or the referee settles a plan, so that no swap is interrupted.
    if state.preparing and not (isinstance(top := world.top, Proposal) and seat in (top.bot, GM)):
        return Asked("loadout", bot=bots[seat]) if seat in bots and seat not in stage.ready else None
    if not stack:
        if stage.fighting:
            if (bot := bots[stage.queue[0]]).seat != seat:
                return None
            topic = "untap" if stage.step == Step.UNTAP else "turn"
        elif seat in bots and seat not in stage.ready:
            bot, topic = bots[seat], "explore"
        else:
            return None
    elif isinstance(top := stack[-1], Placing):
        bot, topic = bots[top.bot], "place"
    elif isinstance(top, Deed):
        for one in top.waiting:
            if (bot := bots[one]).seat == seat:
                break
        topic = "react"
    else:
        return _ask_the_table(world, seat)
    return Asked(topic, detail=(bot.id, state.beat, len(stack)), bot=bot) if bot.seat == seat else None


def _ask_the_table(world: World, seat: Seat) -> Asked | None:
    """Any player may settle a plan, but only its author is waited for, so that no stand-in butts in."""
    state, top = world.state, world.top
    if not isinstance(top, Proposal):
        return (
            Asked("idea" if isinstance(top, Pitch) else "stand-off", detail=state.beat)
            if seat == GM
            else None
        )
    settles = seat == GM if state.human_referee else seat in state.bots
    return Asked("plan", detail=(top.bot, state.beat), waits=seat in (GM, top.bot)) if settles else None


class BotAction(SceneAction[World], frozen=True):
    """Written for the bot that is asked in place of the seat, since the referee answers for every foe."""

    taken_by = "anyone"
    during: ClassVar[During]

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        return Refusal(self.unlisted) if self.unlisted and self not in self.legal_for(world, bot) else None

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        raise NotImplementedError

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        """An action with fields says which."""
        return () if (only := cls()).check_for(world, bot) else (only,)

    def offer_for(self, world: World, bot: Bot) -> Offer:
        return Offer(self.label, self, art=self.icon, short=self.short)

    def preview_for(self, world: World, bot: Bot) -> Preview:
        return Preview()

    @classmethod
    def attempts_for(cls, world: World, bot: Bot) -> Iterable[Attempt]:
        return ()

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return self.check_for(world, world.actor(seat))

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        self.apply_for(world, world.actor(seat), ctx)

    @classmethod
    def legal(cls, world: World, seat: Seat) -> Sequence[Self]:
        return cls.legal_for(world, world.actor(seat))

    def offer(self, world: World, seat: Seat) -> Offer:
        return self.offer_for(world, world.actor(seat))

    def preview(self, world: World, seat: Seat) -> Preview:
        return self.preview_for(world, world.actor(seat))

    @classmethod
    def attempts(cls, world: World, seat: Seat) -> Iterable[Attempt]:
        now = ask(world, seat)
        return cls.attempts_for(world, now.bot) if now and now.bot and now.topic in cls.during.topics else ()


class ModuleAction(BotAction, frozen=True):
    """Done to one module, by tapping its card. Unless it says otherwise, that is one of the bot's own."""

    title: ClassVar[str]
    confirm: ClassVar[str]
    """Of its preview. In `title` and `handy`, the module's name takes the place of `{}`."""
    handy: ClassVar[str] = ""
    mark: ClassVar[Literal["", "aim"]] = ""

    module: str

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        return None if bot.module(self.module) else Refusal(f"That is not one of {bot.name}’s modules.")

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return [cls(module.id) for module in bot.modules]

    def design(self, world: World) -> Design:
        return world.design(world.module(self.module))

    def result(self, world: World, bot: Bot) -> str:
        return describe.rules(self.design(world))

    def offer_for(self, world: World, bot: Bot) -> Offer:
        """Another bot's cards are out of sight, so there the tap is on that bot."""
        design, owner = self.design(world), world.owner(self.module)
        if owner and owner is not bot:
            label, short = f"{self.label} {owner.name}’s {design.name}", f"{self.label} {design.name}"
            return Offer(label, self, art=design.art, on=[owner.id], short=short)
        label = f"{self.label} the {design.name}"
        short = self.short or self.label
        handy = self.handy.format(design.name)
        return Offer(label, self, art=design.art, on=[self.module], short=short, mark=self.mark, handy=handy)

    def preview_for(self, world: World, bot: Bot) -> Preview:
        design = self.design(world)
        return Preview(
            title=self.title.format(design.name),
            text=self.result(world, bot).strip(),
            confirm=self.confirm,
            pictures=[design.art],
        )
