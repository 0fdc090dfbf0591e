"""Invented plans (BN-23): suggesting one, settling its terms, and changing them later."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import describe
from tabletale.games.batteries.content import Combo, Design, Type
from tabletale.games.batteries.fight import moves
from tabletale.games.batteries.notation import (
    NotationError,
    parse,
    parse_row,
)
from tabletale.games.batteries.state import Bot, Module, Plan, Proposal
from tabletale.games.batteries.world import World
from tabletale.kit.words import check_name

MOST_PLANS = 24
FIRST_OFFERS: dict[Type, str] = {
    "locomotion": "P T: move 3",
    "manipulation": "P T: work 4",
    "weaponry": "P T H: 3D",
    "utility": "P T: work 3, range 1",
}
"""Where the haggling starts when no tags suggest anything, by the type of the first module."""


def suggestions(world: World, bot: Bot) -> Iterator[tuple[str, Combo, act.Propose]]:
    """The combinations of tags that are within a bot's reach and are not plans yet (BN-8)."""
    taken, reach = {plan.name for plan in world.state.plans.values()}, moves.within_reach(world, bot)
    tags = {tag for module in reach for tag in world.design(module).tags}
    for key, combo in world.pack.combos.items():
        if combo.name in taken or not tags.issuperset(combo.tags):
            continue
        plan = Plan(combo.name, "", combo.does, (), combo.tags, by_tags=True)
        if chosen := moves.modules_for(world, bot, plan, reach):
            yield key, combo, act.Propose(combo.name, combo.text, tuple(module.id for module in chosen))


def _chosen(world: World, bot: Bot, action: act.Propose) -> list[Module]:
    reach = {module.id: module for module in moves.within_reach(world, bot)}
    return [reach[one] for one in dict.fromkeys(action.modules) if one in reach]


def check_propose(world: World, seat: Seat, action: act.Propose) -> Refusal | None:
    state = world.state
    bot = state.bots[seat]
    if state.stack:
        return Refusal("Finish what is happening first.")
    if len(state.plans) >= MOST_PLANS:
        return Refusal(f"The crew can remember {MOST_PLANS} plans. Forget one first.")
    chosen = _chosen(world, bot, action)
    if len(chosen) < len(set(action.modules)):
        return Refusal("A plan can use only working modules: your own, or a willing friend’s in your area.")
    if not any(bot.module(module.id) for module in chosen):
        return Refusal("Pick at least one of your own modules.")
    return _check_name(world, action.name)


def _check_name(world: World, name: str, but: str = "") -> Refusal | None:
    if any(plan.name == name.strip() for key, plan in world.state.plans.items() if key != but):
        return Refusal(f"There is already a plan called {name.strip()}.")
    return check_name(name, act.LONGEST_NAME)


def draft(world: World, bot: Bot, action: act.Propose) -> Plan:
    """A first offer of terms: what the modules' tags suggest, or else what their type does."""
    chosen = _chosen(world, bot, action)
    designs = [world.design(module) for module in chosen]
    name, words, kinds = action.name.strip(), action.words.strip(), tuple(module.kind for module in chosen)
    for combo in sorted(world.pack.combos.values(), key=lambda combo: combo.name != name):
        if _bear(designs, combo.tags):
            return Plan(name, words, combo.does, kinds, combo.tags, by_tags=True)
    tags = tuple(design.tags[0] for design in designs if design.tags)
    return Plan(name, words, FIRST_OFFERS[designs[0].types[0]], kinds, tags, by_tags=False)


def _bear(designs: Sequence[Design], tags: Sequence[str]) -> bool:
    return len(designs) == len(tags) and any(
        all(tag in design.tags for design, tag in zip(order, tags, strict=True))
        for order in permutations(designs)
    )


def propose(world: World, seat: Seat, action: act.Propose, ctx: Context) -> None:
    bot = world.state.bots[seat]
    plan = draft(world, bot, action)
    own_first = sorted((one.id for one in _chosen(world, bot, action)), key=lambda one: not bot.module(one))
    world.state.stack.append(Proposal(bot.id, plan, tuple(own_first)))
    ctx.say(Event(f"{bot.name} has an idea: {plan.name}. {plan.words}".strip(), moves.PLAN_ART))


def terms_of(plan: Plan) -> act.Settle:
    cost, _, effect = plan.does.partition(":")
    return act.Settle(cost.strip(), effect.strip(), plan.by_tags)


def _written(terms: act.Settle) -> str:
    return " ".join(terms.written.split()) or " ".join(f"{terms.cost}: {terms.effect}".split())


def check_line(world: World, text: str, *, action_only: bool = True) -> Refusal | None:
    """Refuse notation that was typed at the table and does not parse."""
    try:
        lines = (parse(text),) if action_only else parse_row(text).actions
    except NotationError as error:
        return Refusal(f"“{text}” does not read. {error}")
    for line in lines:
        if line.output.tag and line.output.tag not in world.pack.terrains:
            return Refusal(f"An area can be tagged {describe.either(list(world.pack.terrains))}.")
    return None


def _check_terms(world: World, plan: Plan, terms: act.Settle) -> Refusal | None:
    if terms.by_tags and not plan.tags:
        return Refusal("These modules have no tags to go by.")
    return check_line(world, _written(terms))


def proposal(world: World) -> Proposal:
    assert isinstance(world.top, Proposal)
    return world.top


def check_settle(world: World, seat: Seat, action: act.Settle) -> Refusal | None:
    return _check_terms(world, proposal(world).plan, action)


def settle(world: World, seat: Seat, action: act.Settle | act.Agree, ctx: Context) -> None:
    plan = proposal(world).plan
    world.state.stack.pop()
    if isinstance(action, act.Settle):
        plan = replace(plan, does=_written(action), by_tags=action.by_tags)
    save(world, world.new_id("plan"), plan, ctx)


def save(world: World, key: str, plan: Plan, ctx: Context) -> None:
    world.state.plans[key] = plan
    text = f"From now on, {plan.name} is a plan. {describe.line(parse(plan.does))}."
    ctx.say(Event(text, moves.PLAN_ART, sound="cheer"))


def reject(world: World, seat: Seat, action: act.Reject, ctx: Context) -> None:
    ctx.say(Event(f"{proposal(world).plan.name} goes back on the drawing board.", moves.PLAN_ART))
    world.state.stack.pop()


def check_forget(world: World, seat: Seat, action: act.Forget | act.Amend) -> Refusal | None:
    if world.state.human_referee and seat != GM:
        return Refusal("Ask the referee to change a plan.")
    return None if action.plan in world.state.plans else Refusal("There is no such plan.")


def forget(world: World, seat: Seat, action: act.Forget, ctx: Context) -> None:
    ctx.say(Event(f"The crew forgets {world.state.plans.pop(action.plan).name}.", moves.PLAN_ART))


def check_amend(world: World, seat: Seat, action: act.Amend) -> Refusal | None:
    return (
        check_forget(world, seat, action)
        or _check_name(world, action.name, but=action.plan)
        or _check_terms(world, world.state.plans[action.plan], action.terms)
    )


def amend(world: World, seat: Seat, action: act.Amend, ctx: Context) -> None:
    plan, terms = world.state.plans[action.plan], action.terms
    plan = replace(plan, name=action.name.strip(), does=_written(terms), by_tags=terms.by_tags)
    save(world, action.plan, plan, ctx)
