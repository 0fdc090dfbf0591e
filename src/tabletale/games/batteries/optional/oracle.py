"""A drawn card that settles what the table cannot (BN-25)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import form, text
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import SceneTool
from tabletale.engine.seats import GM, Seat
from tabletale.games.batteries import modules, plans
from tabletale.games.batteries.content import Answer, Design
from tabletale.games.batteries.fight import effects
from tabletale.games.batteries.notation import parse, parse_input, parse_output, parse_row, rows
from tabletale.games.batteries.plans import Ruling, Settle
from tabletale.games.batteries.world import World


def _consult(world: World, ctx: Context) -> tuple[Design, Answer]:
    design = world.blueprint(modules.draw_kind(world, ctx))
    answer: Answer = getattr(world.pack.oracle, design.types[0])
    text = f"The Oracle draws the {design.name}: {design.types[0].title()}. {answer.title} {answer.text}"
    ctx.tell(text, art=design.art, style="story", sound="page")
    return design, answer


def _check_setting(world: World) -> Refusal | None:
    return None if world.state.settings.oracle else Refusal("This table is not playing with the Oracle.")


class AskOracle(SceneTool[World], frozen=True):
    taken_by = "anyone"
    drawer = "Plans"

    question: Annotated[str, text("What do you ask?", 80)]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _check_setting(world)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        ctx.tell(f"The table asks: {self.question.strip() or 'Will it work?'}", art="🔮")
        _consult(world, ctx)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        if seat == GM or not world.state.human_referee:
            yield Offer("Ask the Oracle a question", cls(""), art="🔮", fields=form(cls), drawer="Plans")


class LeaveToOracle(Ruling, frozen=True):
    label, icon, short = "Let the Oracle decide", "🔮", "Oracle"

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if plans.proposal(world).oracle_spoke:
            return Refusal("The Oracle has spoken, and does not repeat itself.")
        return _check_setting(world)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        proposal, state = plans.proposal(world), world.state
        design, answer = _consult(world, ctx)
        plan, bot = proposal.plan, state.bots[proposal.bot]
        if answer.instead:
            like_this = next((row for _, row in rows(design.does) if parse_row(row).actions), answer.instead)
            proposal.plan, proposal.oracle_spoke = replace(plan, does=like_this.strip()), True
            state.beat += 1
            return
        state.stack.pop()
        if answer.works:
            cost = parse(plan.does).input + parse_input(answer.input)
            dearer = f"{cost}: {Settle.of(plan).effect}"
            plan = plan if plans.check_line(world, dearer) else replace(plan, does=dearer)
            plans.save(world, world.new_id("plan"), plan, ctx)
        if answer.mishap and bot.area:
            effects.mishap(world, bot, bot.module(proposal.modules[0]), parse_output(answer.mishap), ctx)
