"""The bar at the bottom: whose move it is, and what to do about it."""

from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Face, Prompt
from tabletale.games.batteries import describe, flow, turns
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.fight import deeds, forecast, wording
from tabletale.games.batteries.fight.chores import PickUp
from tabletale.games.batteries.mission import forks
from tabletale.games.batteries.notation import Step, parse
from tabletale.games.batteries.optional import campaign
from tabletale.games.batteries.optional.combining import Combine
from tabletale.games.batteries.optional.improvising import Reset
from tabletale.games.batteries.optional.scavenging import Scavenge
from tabletale.games.batteries.screen import cards
from tabletale.games.batteries.state import Bot, Deed, Pitch, Placing, Proposal
from tabletale.games.batteries.turns import Asked
from tabletale.games.batteries.world import World
from tabletale.kit.words import listed

REFEREE = Face("⚖️")
_TURNS = {
    Step.RANGED: ("take a shot?", "Tap a foe, then pick which of its modules to hit."),
    Step.MOVEMENT: ("move?", "Tap an area to go there."),
}
_LESSONS = {
    "loadout": "Your modules are both your health and your abilities. Your core can never be hurt.",
    "explore": "No rounds are counted here, so modules untap by themselves. Got an idea? Tap My idea.",
    "untap": "Only one card untaps each round. Pick the sideways one that you need most.",
    "ranged": "Attacks always hit. 1 damage taps a module, 2 damages it, and 3 knocks it off.",
    "movement": "No wheels? Any module can drag you one area, but it misses its next untap.",
    "other": "Using a module taps it, which counts as 1 damage. Any module can work; the right tag adds 2.",
    "cut-in": "For 1 Heat you can Overclock, and act before it happens.",
    "react": "Take the hit, take 1 more to choose where it lands, or Overclock to act first for 1 Heat.",
    "place": "Tap a card for each point. At 1 damage it is tapped, at 2 damaged, and at 3 lost.",
    "place-heat": "Tap a card to hold the Heat. At 1 it cannot untap, at 2 it burns, and at 3 it explodes.",
}


def awaited(world: World) -> list[tuple[Seat, Asked]]:
    seats = [*(bot.seat for bot in world.crew), GM]
    return [(seat, now) for seat in seats if (now := turns.ask(world, seat))]


def prompt(world: World, seat: Seat) -> Prompt:
    waiting = awaited(world)
    if not waiting:
        return Prompt("The mission is over")
    now = turns.ask(world, seat) or (waiting[0][1] if seat == GM else None)
    if now is None and isinstance(world.top, Pitch) and world.top.bot == seat:
        return Prompt("The referee is thinking about your idea", text=f"{world.top.title}.", face=REFEREE)
    if now is None:
        names = [
            one.bot.name if one.bot else "the referee" if other == GM else "the table"
            for other, one in waiting
        ]
        bot = waiting[0][1].bot
        return Prompt(
            f"Waiting for {listed(list(dict.fromkeys(names)))}", face=cards.face(bot) if bot else REFEREE
        )
    if now.bot is None:
        return _for_the_table(world)
    shown = _for_a_bot(world, now, now.bot)
    shown.face, lesson = cards.face(now.bot), flow.lesson(world, now.topic, now.bot)
    if now.bot.sheet is None and not any(
        lesson in bot.learnt for bot in world.crew if seat == GM or bot is now.bot
    ):
        shown.lesson = _LESSONS[lesson]
    return shown


def _for_the_table(world: World) -> Prompt:
    top = world.top
    if isinstance(top, Pitch):
        return Prompt(
            f"{top.title}?", text=top.terms, face=cards.face(world.state.bots[top.bot]), urgent=True
        )
    if isinstance(top, Proposal):
        terms = describe.line(parse(top.plan.does))
        return Prompt("Is this plan fair?", text=f"{top.plan.name}. {terms}.", face=Face("💡"), urgent=True)
    return Prompt(
        "A stand-off. How does it end?", text="Three rounds have gone by with nothing to show.", face=REFEREE
    )


def _for_a_bot(world: World, now: Asked, bot: Bot) -> Prompt:
    top, stage = world.top, world.state.stage
    if isinstance(top, Deed):
        return _reaction(world, bot, top)
    if isinstance(top, Placing):
        what = "Heat" if top.what == "heat" else "damage"
        return Prompt(
            f"{bot.name}, place {top.amount} {what}", text="Tap a module for each point.", urgent=True
        )
    if now.topic == "loadout":
        text = (
            "Tap cards to fit them or leave them behind."
            if campaign.has_store(world, bot)
            else "These cards are you. Where one says “tap”, using it turns it sideways."
        )
        return Prompt(f"{bot.name}, ready to roll?", text=text)
    if now.topic == "explore" and len(forks.open_ways(world)) > 1:
        alone = len(world.crew) == 1
        text = "Pick a way when you are ready." if alone else "The crew goes the way that most of you pick."
        return Prompt(f"{bot.name}, which way now?", text=text)
    if now.topic == "explore" and not goals.sights(world, bot):
        return Prompt(f"{bot.name}, ready to move on?", text="There is nothing more for you to find here.")
    if now.topic == "explore":
        return Prompt(f"{bot.name}, look around", text=_invitation(world, bot, "an area to go there"))
    if now.topic == "untap":
        return Prompt(f"{bot.name}, untap one", text="Pick a sideways card, to stand it up and use it again.")
    if stage.step == Step.OTHER:
        return Prompt(f"{bot.name}, what will you do?", text=_invitation(world, bot, "a card to use it"))
    question, text = _TURNS[stage.step]
    return Prompt(f"{bot.name}, {question}", text=text)


def _invitation(world: World, bot: Bot, otherwise: str) -> str:
    """Name only what is within this bot's reach."""
    aims = {
        move.line.aim for move, _ in deeds.options(world, bot) if not deeds.overclocks(world, move.line.step)
    }
    things: dict[str, bool] = {"the task to work at it": "task" in aims, "a foe to hit it": "module" in aims}
    for find in PickUp.legal(world, bot.seat):
        things[f"the {find.design(world).name} to take it"] = True
    things["a locked card to reset it"] = bool(Reset.legal(world, bot.seat))
    things["the heap to dig in it"] = bool(Scavenge.legal(world, bot.seat))
    things["a friend to join up"] = bool(Combine.legal(world, bot.seat))
    return f"Tap {describe.either([*(words for words, near in things.items() if near), otherwise])}."


def _reaction(world: World, bot: Bot, deed: Deed) -> Prompt:
    attacker = world.state.bots[deed.bot]
    if forecast.threat(world, bot):
        return Prompt(f"{bot.name}, look out!", text=wording.taking(world, bot, deed), urgent=True)
    text = f"Tap a card to Overclock before {attacker.name} uses the {deed.name}."
    return Prompt(f"{bot.name}, cut in?", text=text, urgent=True)
