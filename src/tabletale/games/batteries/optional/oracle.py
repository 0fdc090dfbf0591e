"""A drawn card that settles what the table cannot (BN-25)."""

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules, plans
from tabletale.games.batteries.content import Answer, Design
from tabletale.games.batteries.fight import effects
from tabletale.games.batteries.notation import parse, parse_input, parse_output, parse_row, rows
from tabletale.games.batteries.world import World


def check(world: World, seat: Seat, action: act.AskOracle | act.LeaveToOracle) -> Refusal | None:
    if not world.state.settings.oracle:
        return Refusal("This table is not playing with the Oracle.")
    if isinstance(action, act.LeaveToOracle) and plans.proposal(world).oracle_spoke:
        return Refusal("The Oracle has spoken, and does not repeat itself.")
    return None


def _consult(world: World, ctx: Context) -> tuple[Design, Answer]:
    design = world.blueprint(modules.draw_kind(world, ctx))
    answer: Answer = getattr(world.pack.oracle, design.types[0])
    text = f"The Oracle draws the {design.name}: {design.types[0].title()}. {answer.title} {answer.text}"
    ctx.say(Event(text, design.art, "story", sound="page"))
    return design, answer


def ask(world: World, seat: Seat, action: act.AskOracle, ctx: Context) -> None:
    ctx.say(Event(f"The table asks: {action.question.strip() or 'Will it work?'}", "🔮"))
    _consult(world, ctx)


def decide(world: World, seat: Seat, action: act.LeaveToOracle, ctx: Context) -> None:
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
        dearer = f"{cost}: {plans.terms_of(plan).effect}"
        plans.save(
            world,
            world.new_id("plan"),
            plan if plans.check_line(world, dearer) else replace(plan, does=dearer),
            ctx,
        )
    if answer.mishap and bot.area:
        effects.mishap(world, bot, bot.module(proposal.modules[0]), parse_output(answer.mishap), ctx)
