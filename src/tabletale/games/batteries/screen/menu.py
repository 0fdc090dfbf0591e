"""The menu as a whole: the order of its offers, the few that get a tile, and the tray of plans."""

from collections import Counter
from random import Random

from tabletale.engine.actions import Tool
from tabletale.engine.offers import Attempt, Menu, Offer, Verb
from tabletale.engine.seats import Seat
from tabletale.engine.stubs import tray
from tabletale.engine.widgets import Card
from tabletale.games.batteries import plans, turns
from tabletale.games.batteries.bots import smart
from tabletale.games.batteries.fight import moves, reacting, wording
from tabletale.games.batteries.fight.reacting import Spread
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.plans import Propose
from tabletale.games.batteries.screen import cards
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.turns import SHELVES, BotAction, ModuleAction
from tabletale.games.batteries.world import World

MOST_HANDY = 3


def arrange(world: World, seat: Seat, offers: list[Offer], attempts: list[Attempt]) -> Menu:
    offers.sort(key=lambda offer: (isinstance(offer.action, Tool), SHELVES.index(offer.more)))
    if (now := turns.ask(world, seat)) and now.bot:
        for row, action in reacting.answers_to_a_hit(world, now.bot):
            next(offer for offer in offers if offer.action == action).on.append(row.id)
        if now.topic not in ("explore", "turn"):
            _recommend(world, now.bot, offers)
        _keep_few_handy(offers)
    likeliest = {attempt.on: attempt for attempt in reversed(attempts)}.values()
    refused = [
        one for one in likeliest if isinstance(one.action, BotAction) and one.action.check(world, seat)
    ]
    return Menu(offers=_told_apart(offers), verbs=_trays(world, seat, offers), attempts=refused)


def _trays(world: World, seat: Seat, offers: list[Offer]) -> list[Verb]:
    if seat in world.state.bots:
        hint = "Tap a plan to use it, an idea to suggest it, or invent your own."
        return [tray(Verb(plans.TRAY, "Plans", "📐", help=hint), _plans, world, seat, offers)]
    amend = Verb("amend", "Amend a plan", moves.PLAN_ART, help="Tap a plan to change it.", drawer="Plans")
    return [tray(amend, _plans, world, seat, [])] if world.state.plans else []


def _plans(world: World, seat: Seat, offers: list[Offer]) -> list[Card]:
    bot = world.state.bots.get(seat)
    deck = [cards.plan_card(world, key, plan, bot) for key, plan in world.state.plans.items()]
    for offer in offers:
        if bot and offer.on and isinstance(offer.action, Propose):
            deck.append(cards.idea_card(world, offer.on[0], offer.action.draft(world, bot)))
    return deck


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


def _recommend(world: World, bot: Bot, offers: list[Offer]) -> None:
    """Where the choice is among cards, the smart bot's pick gets a tile, and doing nothing loses its gold."""
    advice = smart.advise(world, bot.seat, Random(0))
    best = next((offer for offer in offers if offer.action == advice and not offer.main), None)
    if best is None:
        return
    if isinstance(advice, Use):
        best.handy = f"Overclock\n{wording.button(world, bot, *advice.found(world, bot))}"
    elif isinstance(advice, Spread):
        best.handy = "Spread it\n1 more damage"
    elif isinstance(advice, ModuleAction) and advice.module not in world.state.bots:
        best.handy = f"{best.short}\n{advice.design(world).name}"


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
