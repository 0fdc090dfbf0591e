"""Inventing, settling and amending plans, each in a few taps."""

from itertools import count

from tabletale.engine.offers import AnyField, ChoiceField, Menu, Offer, Option, TextField, Verb
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Card, Tag
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import describe
from tabletale.games.batteries import plans as rules
from tabletale.games.batteries.fight import moves
from tabletale.games.batteries.notation import parse, parse_input, parse_output
from tabletale.games.batteries.screen import cards
from tabletale.games.batteries.state import Bot, Plan, Proposal
from tabletale.games.batteries.world import World

TRAY = "plans"
COSTS = {
    "T": "↪️", "P T": "⚡", "2P T": "⚡", "A T": "🔩", "F T": "⛽",
    "H T": "🔥", "P H T": "🔥", "2H T": "🔥", "D T": "🩹",
}  # fmt: skip
EFFECTS = {
    "3D": "💥", "2D, range 1": "🎯", "2D, range 2, blast": "🧨", "move 1, 2D": "🐏",
    "move 2": "👟", "move 3": "🚀", "work 4": "🔨", "work 3, range 1": "🎣",
    "hold, range 1": "⛓️", "push 2": "💨", "shield 3": "🛡️", "repair 2": "🔧", "cool 3": "❄️", "block": "🚧",
}  # fmt: skip


def plans(world: World, seat: Seat) -> Menu:
    state, bot = world.state, world.state.bots.get(seat)
    offers = [_question()] if seat == GM or not state.human_referee else []
    if isinstance(world.top, Proposal):
        return Menu([*_haggling(world.top.plan), *offers])
    deck = [cards.plan_card(world, key, plan, bot) for key, plan in state.plans.items()]
    offers += [offer for key, plan in state.plans.items() for offer in _second_thoughts(key, plan)]
    if bot is None:
        tray = Verb("amend", "Amend a plan", moves.PLAN_ART, "Tap a plan to change it.", deck, drawer="Plans")
        return Menu(offers, [tray] if deck else [])
    if bot.working and not state.stack:
        offers.append(_own_idea(world, bot))
        for key, combo, proposal in rules.suggestions(world, bot):
            deck.append(_idea_card(world, f"combo:{key}", rules.draft(world, bot, proposal)))
            offers.append(Offer(f"Suggest {combo.name}", proposal, "✨", [f"combo:{key}"]))
    hint = "Tap a plan to use it, an idea to suggest it, or invent your own."
    return Menu(offers, [Verb(TRAY, "Plans", moves.PLAN_ART, hint, deck)] if deck or not state.stack else [])


def _question() -> Offer:
    question = TextField("question", "What do you ask?", 80)
    return Offer("Ask the Oracle a question", act.AskOracle(""), "🔮", fields=[question], drawer="Plans")


def _second_thoughts(key: str, plan: Plan) -> list[Offer]:
    fields = [TextField("name", "Name", act.LONGEST_NAME), *_terms(plan, "terms.")]
    amend = act.Amend(key, plan.name, rules.terms_of(plan))
    return [
        Offer(f"Amend {plan.name}", amend, "✏️", [key], fields=fields, short="Amend"),
        Offer(f"Forget {plan.name}", act.Forget(key), "🗑️", [key], short="Forget"),
    ]


def _idea_card(world: World, card_id: str, plan: Plan) -> Card:
    designs = [world.blueprint(kind) for kind in plan.kinds]
    text, note = f"{describe.line(parse(plan.does))}.", " + ".join(design.name for design in designs)
    return Card(card_id, plan.name, designs[0].art, text, note, Tag("Idea", "now"))


def _own_idea(world: World, bot: Bot) -> Offer:
    options = []
    for module in moves.within_reach(world, bot):
        design, owner = world.design(module), world.owner(module.id)
        options.append(
            Option(
                module.id,
                f"{owner.name}’s {design.name}" if owner and owner is not bot else design.name,
                design.art,
            )
        )
    taken = {plan.name for plan in world.state.plans.values()}
    name = next(name for number in count(1) if (name := f"Cunning Plan {number}") not in taken)
    fields: list[AnyField] = [
        ChoiceField("modules", "Pick up to three modules", options, act.MOST_IN_A_PLAN),
        TextField("words", "What do you try?", act.LONGEST_TEXT, lines=2),
        TextField("name", "Call it", act.LONGEST_NAME),
    ]
    return Offer("Invent", act.Propose(name, "", (options[0].value,)), "✏️", verb=TRAY, fields=fields)


def _haggling(plan: Plan) -> list[Offer]:
    return [
        Offer("Turn it down", act.Reject(), "✋", short="No"),
        Offer("Let the Oracle decide", act.LeaveToOracle(), "🔮", short="Oracle"),
        Offer("Change the terms", rules.terms_of(plan), "✏️", fields=_terms(plan), short="Change"),
        Offer("Agreed", act.Agree(), "👍", main=True),
    ]


def _terms(plan: Plan, path: str = "") -> list[AnyField]:
    terms = rules.terms_of(plan)
    costs = {describe.sentence(describe.cost(parse_input(one))): one for one in (*COSTS, terms.cost)}
    effects = {describe.sentence(describe.effect(parse_output(one))): one for one in (*EFFECTS, terms.effect)}
    needs = [Option(False, "These very modules"), Option(True, f"Any tagged {' + '.join(plan.tags)}")]
    return [
        ChoiceField(f"{path}effect", "It does", _pictured(effects, EFFECTS)),
        ChoiceField(f"{path}cost", "It costs", _pictured(costs, COSTS)),
        ChoiceField(f"{path}by_tags", "It needs", needs if plan.tags else needs[:1]),
        TextField(f"{path}written", "Or write it, like P T: move 2, 1D", 120),
    ]


def _pictured(terms: dict[str, str], pictures: dict[str, str]) -> list[Option]:
    return [Option(term, words, pictures.get(term, moves.PLAN_ART)) for words, term in terms.items()]
