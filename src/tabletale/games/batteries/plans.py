"""Invented plans (BN-23): suggesting one, settling its terms, and changing them later."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import count, permutations
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import form, text
from tabletale.engine.ideas import LONGEST_IDEA, Approach
from tabletale.engine.offers import AnyField, ChoiceField, Offer, Option, Preview, TextField
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import GM, Seat
from tabletale.games.batteries import describe, modules
from tabletale.games.batteries.content import Combo, Design, Type
from tabletale.games.batteries.fight import moves
from tabletale.games.batteries.notation import NotationError, parse, parse_input, parse_output, parse_row
from tabletale.games.batteries.state import Bot, Module, Plan, Proposal
from tabletale.games.batteries.world import World
from tabletale.kit.words import LONGEST_NAME, Name, capital, check_name

TRAY = "plans"
LONGEST_TEXT = 240
MOST_IN_A_PLAN = 3
MOST_PLANS = 24
FIRST_OFFERS: dict[Type, str] = {
    "locomotion": "P T: move 3",
    "manipulation": "P T: work 4",
    "weaponry": "P T H: 3D",
    "utility": "P T: work 3, range 1",
}
"""Where the haggling starts when no tags suggest anything, by the type of the first module."""
BY_APPROACH: dict[Approach | None, str] = {
    **dict.fromkeys(("befriend", "give", "talk", "perform"), "T: hold, range 1"),
    **dict.fromkeys(("athletics", "flee"), "P T: move 2"),
    **dict.fromkeys(("build", "search"), "P T: work 3"),
    "scare": "T: push 1, range 1",
    "trick": "P T: jam, range 1",
    "sneak": "T: shield 2",
    "force": "T: push 2",
    "help": "P T: repair 1",
    "attack": "P T: 2D",
}
"""The same, for a plan that came from My idea."""
COSTS = {
    "T": "↪️", "P T": "⚡", "2P T": "⚡", "A T": "🔩", "F T": "⛽",
    "H T": "🔥", "P H T": "🔥", "2H T": "🔥", "D T": "🩹",
}  # fmt: skip
EFFECTS = {
    "3D": "💥", "2D, range 1": "🎯", "2D, range 2, blast": "🧨", "move 1, 2D": "🐏",
    "move 2": "👟", "move 3": "🚀", "work 4": "🔨", "work 3, range 1": "🎣",
    "hold, range 1": "⛓️", "push 2": "💨", "shield 3": "🛡️", "repair 2": "🔧", "cool 3": "❄️", "block": "🚧",
}  # fmt: skip


class Propose(SceneTool[World], frozen=True):
    tray = TRAY

    name: Annotated[str, text("Call it", LONGEST_NAME)]
    words: Annotated[str, text("What do you try?", LONGEST_IDEA, lines=2)]
    modules: Annotated[tuple[str, ...], Meta(max_length=MOST_IN_A_PLAN)]
    approach: Approach | None = None

    def chosen(self, world: World, bot: Bot) -> list[Module]:
        reach = {module.id: module for module in moves.within_reach(world, bot)}
        return [reach[one] for one in dict.fromkeys(self.modules) if one in reach]

    def draft(self, world: World, bot: Bot) -> Plan:
        """A first offer of terms: what the modules' tags suggest, or else what their type does."""
        chosen = self.chosen(world, bot)
        designs = [world.design(module) for module in chosen]
        name, words, kinds = self.name.strip(), self.words.strip(), tuple(module.kind for module in chosen)
        for combo in sorted(world.pack.combos.values(), key=lambda combo: combo.name != name):
            if _bear(designs, combo.tags):
                return Plan(name, words, combo.does, kinds, combo.tags, by_tags=True)
        tags = tuple(design.tags[0] for design in designs if design.tags)
        does = BY_APPROACH.get(self.approach) or FIRST_OFFERS[designs[0].types[0]]
        return Plan(name, words, does, kinds, tags, by_tags=False)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        state, bot = world.state, world.state.bots[seat]
        if any(isinstance(frame, Proposal) and frame.bot == seat for frame in state.stack):
            return Refusal("Your last plan has not been settled yet.")
        if len(state.plans) + sum(isinstance(frame, Proposal) for frame in state.stack) >= MOST_PLANS:
            return Refusal(f"The crew can remember {MOST_PLANS} plans. Forget one first.")
        if len(self.chosen(world, bot)) < len(set(self.modules)):
            return Refusal(
                "A plan can use only working modules: your own, or a willing friend’s in your area."
            )
        if not any(map(bot.module, self.modules)):
            return Refusal("Pick at least one of your own modules.")
        return _check_name(world, self.name)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        bot = world.state.bots[seat]
        plan = self.draft(world, bot)
        own_first = sorted(dict.fromkeys(self.modules), key=lambda one: not bot.module(one))
        # It waits under whatever is happening, so that neither its form nor anyone's answer is thrown out.
        world.state.stack.insert(0, Proposal(bot.id, plan, tuple(own_first)))
        told = f"{bot.name} has a plan: {plan.name}." + f" “{self.words}”" * bool(plan.words)
        ctx.tell(told, art=moves.PLAN_ART, quote=self.words if plan.words else "")

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        bot, taken = world.state.bots[seat], _names(world)
        reach, options = moves.within_reach(world, bot), []
        for module in reach:
            design, owner = world.design(module), world.owner(module.id)
            name = f"{owner.name}’s {design.name}" if owner and owner is not bot else design.name
            options.append(replace(modules.option(module.id, design, tags=True), label=name))
        name = next(name for number in count(1) if (name := f"Cunning Plan {number}") not in taken)
        fields = form(
            cls,
            ChoiceField("modules", "Pick up to three modules", options, most=MOST_IN_A_PLAN),
            "words",
            "name",
        )
        yield Offer(
            "Invent", cls(name, "", tuple(one.id for one in reach[:1])), art="✏️", verb=TRAY, fields=fields
        )
        for key, combo, chosen in combos(world, bot):
            if combo.name not in taken:
                proposal = cls(combo.name, combo.text, tuple(module.id for module in chosen))
                yield Offer(f"Suggest {combo.name}", proposal, art="✨", on=[f"combo:{key}"])

    def preview(self, world: World, seat: Seat) -> Preview:
        plan = self.draft(world, world.state.bots[seat])
        terms = f"{plan.words} {describe.line(parse(plan.does))}.".strip()
        return Preview(
            title=f"Suggest {plan.name}?",
            text=terms,
            confirm="Suggest it",
            pictures=[world.blueprint(kind).art for kind in plan.kinds],
        )


def combos(world: World, bot: Bot) -> Iterator[tuple[str, Combo, list[Module]]]:
    """The combinations of tags that are within a bot's reach (BN-8)."""
    reach = moves.within_reach(world, bot)
    tags = {tag for module in reach for tag in world.design(module).tags}
    for key, combo in world.pack.combos.items():
        plan = Plan(combo.name, "", combo.does, (), combo.tags, by_tags=True)
        if tags.issuperset(combo.tags) and (chosen := moves.modules_for(world, bot, plan, reach)):
            yield key, combo, chosen


def name_for(words: str) -> str:
    """
    >>> name_for("i spin the fan until it takes off and flies")
    'Spin the fan until it takes'
    """
    said = re.sub(r"(?i)^(i|we|let['’]?s)\b(['’]ll| will| want to| try to)? ", "", " ".join(words.split()))
    return capital(textwrap.shorten(said, LONGEST_NAME, placeholder="").rstrip(".,!?"))


def _bear(designs: Sequence[Design], tags: Sequence[str]) -> bool:
    return len(designs) == len(tags) and any(
        all(tag in design.tags for design, tag in zip(order, tags, strict=True))
        for order in permutations(designs)
    )


def _names(world: World, but: str = "") -> set[str]:
    waiting = {frame.plan.name for frame in world.state.stack if isinstance(frame, Proposal)}
    return waiting | {plan.name for key, plan in world.state.plans.items() if key != but}


def _check_name(world: World, name: str, but: str = "") -> Refusal | None:
    if name.strip() in _names(world, but):
        return Refusal(f"There is already a plan called {name.strip()}.")
    return check_name(name)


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


def proposal(world: World) -> Proposal:
    assert isinstance(world.top, Proposal)
    return world.top


def save(world: World, key: str, plan: Plan, ctx: Context) -> None:
    world.state.plans[key] = plan
    text = f"From now on, {plan.name} is a plan. {describe.line(parse(plan.does))}."
    ctx.tell(text, art=moves.PLAN_ART, sound="cheer")


class Ruling(SceneAction[World], frozen=True):
    """An answer to the plan that is on the table."""

    taken_by = "anyone"
    during = During(("plan",))


class Reject(Ruling, frozen=True):
    label, icon, short = "Turn it down", "✋", "No"

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        ctx.tell(f"{proposal(world).plan.name} goes back on the drawing board.", art=moves.PLAN_ART)
        world.state.stack.pop()


class Settle(Ruling, frozen=True):
    """Anything `written` takes the place of `cost` and `effect`."""

    all_listed = False

    cost: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    effect: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    by_tags: bool
    written: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""

    @classmethod
    def of(cls, plan: Plan) -> Self:
        cost, _, effect = plan.does.partition(":")
        return cls(cost.strip(), effect.strip(), plan.by_tags)

    def imposed_on(self, plan: Plan) -> Plan:
        does = " ".join(self.written.split() or f"{self.cost}: {self.effect}".split())
        return replace(plan, does=does, by_tags=self.by_tags)

    def check_terms(self, world: World, plan: Plan) -> Refusal | None:
        if self.by_tags and not plan.tags:
            return Refusal("These modules have no tags to go by.")
        return check_line(world, self.imposed_on(plan).does)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return self.check_terms(world, proposal(world).plan)

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        proposal(world).plan = self.imposed_on(proposal(world).plan)
        Agree().apply(world, seat, ctx)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        plan = proposal(world).plan
        yield Offer("Change the terms", cls.of(plan), art="✏️", fields=_terms(plan), short="Change")


class Agree(Ruling, frozen=True):
    label, icon, main = "Agreed", "👍", True

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        plan = proposal(world).plan
        world.state.stack.pop()
        save(world, world.new_id("plan"), plan, ctx)


class PlanTool(SceneTool[World], frozen=True):
    taken_by = "anyone"

    plan: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if world.state.human_referee and seat != GM:
            return Refusal("Ask the referee to change a plan.")
        return None if self.plan in world.state.plans else Refusal("There is no such plan.")


class Amend(PlanTool, frozen=True):
    name: Name
    terms: Settle

    def check(self, world: World, seat: Seat) -> Refusal | None:
        refusal = super().check(world, seat) or _check_name(world, self.name, but=self.plan)
        return refusal or self.terms.check_terms(world, world.state.plans[self.plan])

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        plan = self.terms.imposed_on(world.state.plans[self.plan])
        save(world, self.plan, replace(plan, name=self.name.strip()), ctx)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        for key, plan in world.state.plans.items():
            amend, fields = cls(key, plan.name, Settle.of(plan)), form(cls, "name", *_terms(plan, "terms."))
            yield Offer(f"Amend {plan.name}", amend, art="✏️", on=[key], fields=fields, short="Amend")


class Forget(PlanTool, frozen=True):
    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        ctx.tell(f"The crew forgets {world.state.plans.pop(self.plan).name}.", art=moves.PLAN_ART)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        for key, plan in world.state.plans.items():
            yield Offer(
                f"Forget {plan.name}",
                cls(key),
                art="🗑️",
                on=[key],
                short="Forget",
                warning=f"The whole crew forgets {plan.name} for good.",
            )


def _terms(plan: Plan, path: str = "") -> list[AnyField]:
    terms = Settle.of(plan)
    costs = {capital(describe.cost(parse_input(one))): one for one in (*COSTS, terms.cost)}
    effects = {capital(describe.effect(parse_output(one))): one for one in (*EFFECTS, terms.effect)}
    needs = [Option(False, "These very modules"), Option(True, f"Any tagged {' + '.join(plan.tags)}")]
    return [
        ChoiceField(f"{path}effect", "It does", _pictured(effects, EFFECTS)),
        ChoiceField(f"{path}cost", "It costs", _pictured(costs, COSTS)),
        ChoiceField(f"{path}by_tags", "It needs", needs if plan.tags else needs[:1]),
        TextField(f"{path}written", "Or write it, like P T: move 2, 1D", longest=LONGEST_TEXT),
    ]


def _pictured(terms: dict[str, str], pictures: dict[str, str]) -> list[Option]:
    return [Option(term, words, art=pictures.get(term, moves.PLAN_ART)) for words, term in terms.items()]
