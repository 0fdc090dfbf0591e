"""What is found on a tile: its location, its encounter, and what comes of a choice (TR-7 to TR-9)."""

from tabletale.engine.chance import Context
from tabletale.engine.widgets import Tag
from tabletale.games.ten_rounds import combat, describe, effects, gifts, threads, variants
from tabletale.games.ten_rounds.content import Result
from tabletale.games.ten_rounds.rolls import Throw
from tabletale.games.ten_rounds.state import Hero, Told
from tabletale.games.ten_rounds.trip import Trip


def explore(trip: Trip, throw: Throw, ctx: Context) -> None:
    row = trip.state.explored[trip.state.at] = variants.deal(trip, throw.total)
    place = trip.region.locations[row]
    text = describe.upshot(place.text, place.then, each=True)
    trip.tell(
        ctx, Told(place.art, text, title=place.name), throw.arithmetic(Tag(place.name, tone="dark")), "page"
    )
    effects.apply(trip, place.then, None, ctx)
    threads.find_sign(trip, ctx)
    trip.ask("encounter")


def meet(trip: Trip, throw: Throw, ctx: Context) -> None:
    state = trip.state
    state.encounter, state.omen = variants.deal(trip, throw.total), 0
    met = trip.encounter
    state.met.append(met.name)
    if state.lead and threads.goal(trip) == state.at:
        state.lead.met_in = state.round
    told = Told(met.art, met.text, title=met.name, sets_the_scene=True)
    trip.tell(ctx, told, throw.arithmetic(describe.kind(met)), "page")
    if met.kind == "rest":
        gifts.fire_for_party(trip, "rest", ctx)
    trip.ask("choice")
    if len(met.choices) == 1:
        take_choice(trip, 0, ctx)


def take_choice(trip: Trip, number: int, ctx: Context) -> None:
    choice = trip.encounter.choices[number]
    trip.state.choice = number
    if text := describe.upshot(choice.text, choice, each=True):
        trip.tell(ctx, Told(choice.art, text, title=choice.label))
    else:
        ctx.tell(f"{choice.label}.", art=choice.art, style="minor")
    _resolve(trip, choice, None, ctx)
    if choice.hazard and not choice.fight:
        trip.ask("hazard")


def brave(trip: Trip, throw: Throw, ctx: Context) -> None:
    grade = throw.band(trip.rules.hazard).result
    result: Result = getattr(trip.hazard, grade)
    story = result.text.replace("{name}", throw.hero.name) or f"{throw.hero.name} has a go."
    text = describe.upshot(story, result, each=False)
    trip.tell(ctx, Told(throw.hero.art, text), throw.arithmetic(describe.GRADES[grade]))
    _resolve(trip, result, throw.hero, ctx)
    if grade == "good":
        gifts.fire(trip, "hazard-passed", throw.hero, ctx)


def _resolve(trip: Trip, result: Result, hero: Hero | None, ctx: Context) -> None:
    effects.apply(trip, result, hero, ctx)
    if result.fight and trip.living:
        combat.begin(trip, result.fight, ctx)
    else:
        trip.ask("move")
