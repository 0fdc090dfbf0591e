"""A bot's actions as things to tap."""

from collections import Counter
from random import Random

from tabletale.engine.offers import ChoiceField, Menu, Offer
from tabletale.engine.seats import GM, Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules, rules
from tabletale.games.batteries.bots import goals, smart
from tabletale.games.batteries.fight import damage, deeds, forecast
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.optional import campaign, explosions
from tabletale.games.batteries.rules import Asked
from tabletale.games.batteries.screen import (
    attempts,
    chart,
    choices,
    plan_menu,
    referee_menu,
    tool_menu,
    use_menu,
)
from tabletale.games.batteries.screen.forms import TYPE_ART, TYPE_OPTIONS, design_option
from tabletale.games.batteries.state import GONE, Bot, Module
from tabletale.games.batteries.world import World

MOST_HANDY = 3
_PASSES = {"loadout": ("Ready", "👍"), "explore": ("Move on", "🧭"), "react": ("Let it happen", "👋")}
_DONE = {Step.RANGED: "Hold fire", Step.MOVEMENT: "Stay here", Step.OTHER: "Done"}
_DIGS = {"locomotion": "To move", "manipulation": "To grab", "weaponry": "To fight", "utility": "To help"}
_VERDICTS = {"won": ("The bots win", "🎉"), "lost": ("The bots lose", "🏳️"), "fight on": ("Fight on", "⚔️")}


def menu(world: World, seat: Seat) -> Menu:
    state = world.state
    if state.ending or (seat != GM and seat not in state.bots):
        return Menu()
    now = rules.asked(state, seat)
    offers = _answers(world, seat, now) if now else []
    plans, trays = plan_menu.plans(world, seat), referee_menu.menu(world) if seat == GM else Menu()
    tools = [*trays.offers, *plans.offers, *tool_menu.tools(world, seat)]
    offers += [tool for tool in tools if _allowed(world, seat, tool)]
    tries = attempts.attempts(world, seat, now.bot, now) if now and now.bot else []
    return Menu(_told_apart(offers), [*plans.verbs, *trays.verbs], tries)


def _allowed(world: World, seat: Seat, offer: Offer) -> bool:
    """Every tool is built whatever the moment, and the rules say which of them fit it."""
    assert isinstance(offer.action, act.AnyAction)
    return rules.check(world, seat, offer.action) is None


def _told_apart(offers: list[Offer]) -> list[Offer]:
    """A bot may have two modules of one name."""
    seen: Counter[str] = Counter()
    for offer in offers:
        seen[offer.label] += 1
        if (number := seen[offer.label]) > 1:
            words, newline, small = offer.short.partition("\n")
            offer.label += f" ({number})"
            offer.short = words and f"{words} ({number}){newline}{small}"
    return offers


def _answers(world: World, seat: Seat, now: Asked) -> list[Offer]:
    legal, bot = rules.legal_actions(world, seat), now.bot
    if bot is None:
        verdicts = [one for one in legal if isinstance(one, act.Verdict)]
        return [Offer(_VERDICTS[one.result][0], one, _VERDICTS[one.result][1]) for one in verdicts]
    simple = [offer for action in legal if (offer := _offer(world, bot, now, action))]
    if now.topic not in ("explore", "turn", "react"):
        _recommend(world, seat, simple)
        return [*simple, *_swap(world, bot, now)]
    simple.sort(
        key=lambda offer: (
            isinstance(offer.action, act.Scavenge) and goals.has_type(world, bot, offer.action.wanted)
        )
    )
    for offer in simple:
        if isinstance(offer.action, act.Chore):
            _shelve(world, bot, offer, offer.action)
    offers = sorted(
        [*simple, *use_menu.uses(world, bot)], key=lambda offer: choices.SHELVES.index(offer.more)
    )
    for row, action in use_menu.answers_to_a_hit(world, bot):
        next(offer for offer in offers if offer.action == action).on.append(row.id)
    if now.topic == "react":
        _recommend(world, seat, offers)
    _keep_few_handy(offers)
    return offers


def _recommend(world: World, seat: Seat, offers: list[Offer]) -> None:
    """Where the choice is among cards, the smart bot's pick gets a tile, and doing nothing loses its gold."""
    advice = smart.advise(world, seat, Random(0))
    best = next((offer for offer in offers if offer.action == advice and not offer.main), None)
    if best is None:
        return
    if isinstance(advice, act.Use):
        best.handy = f"Overclock\n{best.short.splitlines()[0]}"
    elif isinstance(advice, act.Spread):
        best.handy = "Spread it\n1 more damage"
    elif module := _module_named(world, getattr(advice, "module", "")):
        best.handy = f"{best.short}\n{world.name(module)}"
    _keep_few_handy(offers)


def _module_named(world: World, thing: str) -> Module | None:
    return world.attached(thing) or world.lying(thing) or campaign.stored(world, thing)


def _shelve(world: World, bot: Bot, offer: Offer, chore: act.Chore) -> None:
    if deeds.overclocks(world, Step.OTHER):
        offer.label, offer.short = f"Overclock: {offer.label}", f"{offer.short}\nOverclock, +1 Heat"
        offer.more, offer.mark = choices.OVERCLOCKS, ""
    if choices.is_a_loss(world, bot, chore):
        offer.more = choices.LAST_RESORTS
    if offer.more:
        offer.handy = ""


def _keep_few_handy(offers: list[Offer]) -> None:
    """No two alike. While there is one, doing nothing is not the obvious next step."""
    kept: list[str] = []
    for offer in offers:
        if offer.handy and len(kept) < MOST_HANDY and offer.handy not in kept:
            kept.append(offer.handy)
        else:
            offer.handy = ""
    for offer in offers:
        offer.main &= not kept


def _offer(world: World, bot: Bot, now: Asked, action: act.AnyAction) -> Offer | None:
    match action:
        case act.Pass():
            return _pass(world, bot, now)
        case act.Vent():
            result = (
                "no use in this heat" if forecast.too_hot_to_vent(world, bot) else "rest, to lose all Heat"
            )
            return Offer("Vent: use nothing this round", action, "💨", short=f"Vent\n{result}")
        case act.Flee():
            return Offer(f"{bot.name} flees", action, "💨", [bot.id], short="Flee")
        case act.Spread():
            return Offer("Spread the hit", action, "🧩")
        case act.Split():
            return Offer("Split up", action, "🔗", [one.id for one in world.joined(bot)], short="Split up")
        case act.Combine(other):
            return Offer(
                f"Combine with {world.state.bots[other].name}", action, "🔗", [other], short="Combine"
            )
        case act.Scavenge(wanted):
            label, heap = f"Dig for {wanted.title()}", chart.heap_id(bot.area)
            handy, short = "Dig\nfor a module", _DIGS[wanted]
            return Offer(label, action, TYPE_ART[wanted], [heap], short=short, mark="aim", handy=handy)
        case act.Untap(thing) if thing in world.state.bots:
            return Offer(f"Untap {world.state.bots[thing].name}’s core", action, "🔌")
        case act.Use() | act.Swap():
            return None
    return _on_a_module(world, bot, action)


def _on_a_module(world: World, bot: Bot, action: act.AnyAction) -> Offer:
    words = {
        act.Untap: "Untap",
        act.Redirect: "Redirect to",
        act.Place: "Place it on",
        act.PickUp: "Pick up",
        act.Drop: "Drop",
        act.PullOff: "Pull off",
        act.Reset: "Reset",
        act.Fit: "Fit",
        act.Stow: "Stow",
    }[type(action)]
    thing = getattr(action, "module", "")
    module, owner = _module_named(world, thing), world.owner(thing)
    assert module is not None
    design = world.design(module)
    if owner and owner is not bot:
        return Offer(
            f"{words} {owner.name}’s {design.name}",
            action,
            design.art,
            [owner.id],
            short=f"{words} {design.name}",
            handy=f"{words} a part\nof {owner.name}" * (owner.out and modules.has_room(world, bot, design)),
        )
    mark = isinstance(action, act.PickUp | act.Untap | act.Place | act.Reset)
    short = "Redirect here" if isinstance(action, act.Redirect) else words
    offer = Offer(f"{words} the {design.name}", action, design.art, [thing], short=short)
    if mark:
        offer.mark = "aim"
    if isinstance(action, act.PickUp | act.Reset):
        offer.handy = f"{words}\n{design.name}"
    elif isinstance(action, act.Drop) and goals.makes_way(world, bot, thing):
        offer.handy = f"Make room\ndrop {design.name}"
    return offer


def _pass(world: World, bot: Bot, now: Asked) -> Offer:
    if threat := forecast.threat(world, bot):
        module, amount = forecast.hit(world, bot, threat)
        if module is None:
            return Offer("Let it happen", act.Pass(), "👋", main=True)
        short = "Take the hit"
        if amount and not explosions.bursts(world, threat.output):
            short += f"\n{world.name(module)} {damage.STATES[min(GONE, module.damage + amount)]}"
        return Offer("Take the hit", act.Pass(), "💥", short=short, main=True)
    label, art = _PASSES.get(now.topic) or (_DONE[world.state.stage.step], "👋")
    return Offer(label, act.Pass(), art, main=True)


def _swap(world: World, bot: Bot, now: Asked) -> list[Offer]:
    if now.topic != "loadout" or not bot.may_swap or len(bot.modules) < 2:
        return []
    own = [design_option(module.id, world.design(module)) for module in bot.modules]
    fields = [ChoiceField("modules", "Hand back two", own, most=2)]
    fields.append(ChoiceField("wanted", "For one module of this type", TYPE_OPTIONS))
    return [
        Offer(
            "Swap two for one",
            act.Swap((own[0].value, own[1].value), "locomotion"),
            "🔄",
            fields=list(fields),
        )
    ]
