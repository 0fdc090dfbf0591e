"""The round: a location, an encounter and a move; and getting home (TR-7 to TR-12)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event, Slide
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Tag
from tabletale.games.ten_rounds import combat, describe, effects, gifts
from tabletale.games.ten_rounds.actions import Camp, Choose, Finish, GiveUp, Move, Wait
from tabletale.games.ten_rounds.content import Result
from tabletale.games.ten_rounds.rolls import Throw
from tabletale.games.ten_rounds.state import Hero, Told
from tabletale.games.ten_rounds.tables import row_for
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import count, listed


def check_camp(trip: Trip, seat: Seat, action: Camp) -> Refusal | None:
    state = trip.state
    if state.step != "camp":
        return Refusal("This is not the time to choose a camp.")
    if action.at not in state.camps:
        return Refusal(f"An expedition starts from a camp: {listed(list(state.camps.values()), 'or')}.")
    return None


def camp(trip: Trip, seat: Seat, action: Camp, ctx: Context) -> None:
    state = trip.state
    state.home = state.at = action.at
    state.omen = trip.rules.send_off
    ctx.say(Event(f"The party sets out from {state.camps[action.at]}.", "⛺"))
    _next_round(trip, ctx)


def _next_round(trip: Trip, ctx: Context) -> None:
    state = trip.state
    if state.round == trip.rules.rounds:
        state.ending = "home" if state.at == state.home else "late"
        return
    state.round += 1
    state.first_visit = state.at not in state.explored
    state.delayed = state.stride = False
    state.encounter, state.page = None, []
    ctx.say(Event(f"Round {state.round}: {trip.region.name}", trip.region.art, style="heading"))
    trip.ask("location" if state.first_visit else "encounter")


def explore(trip: Trip, throw: Throw, ctx: Context) -> None:
    row = trip.state.explored[trip.state.at] = row_for(trip.region.locations, throw.total)
    place = trip.region.locations[row]
    text = describe.upshot(place.text, place.then, each=True)
    trip.tell(ctx, Told(place.art, text, place.name), throw.arithmetic(Tag(place.name, "dark")), "page")
    effects.apply(trip, place.then, None, ctx)
    trip.ask("encounter")


def meet(trip: Trip, throw: Throw, ctx: Context) -> None:
    state = trip.state
    state.encounter, state.omen = row_for(trip.region.encounters, throw.total), 0
    met = trip.encounter
    trip.tell(ctx, Told(met.art, met.text, met.name), throw.arithmetic(describe.kind(met)), "page")
    if met.kind == "rest":
        gifts.fire_for_party(trip, "rest", ctx)
    trip.ask("choice")
    if len(met.choices) == 1:
        _take(trip, 0, ctx)


def check_choose(trip: Trip, seat: Seat, action: Choose) -> Refusal | None:
    if trip.state.step != "choice" or not 0 <= action.choice < len(trip.encounter.choices):
        return Refusal("That is not one of the choices just now.")
    choice = trip.encounter.choices[action.choice]
    if effects.must_pay(trip, choice) and not trip.state.haul:
        return Refusal("That costs a piece of loot, and you have none.")
    if choice.pay and choice.loot and not trip.has_loot:
        return Refusal("There is nothing to trade for: this tile has been picked clean.")
    return None


def choose(trip: Trip, seat: Seat, action: Choose, ctx: Context) -> None:
    _take(trip, action.choice, ctx)


def _take(trip: Trip, number: int, ctx: Context) -> None:
    choice = trip.encounter.choices[number]
    trip.state.choice = number
    if text := describe.upshot(choice.text, choice, each=True):
        trip.tell(ctx, Told(choice.art, text, choice.label))
    else:
        ctx.say(Event(f"{choice.label}.", choice.art, style="minor"))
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


def check_move(trip: Trip, seat: Seat, action: Move) -> Refusal | None:
    state = trip.state
    if state.step != "move":
        return Refusal("The party moves at the end of the round, once its encounter is over.")
    if state.delayed:
        return Refusal("This round’s move is lost, so the party stays where it is.")
    if action.at == state.at:
        return Refusal("You are there already. The party has to move to a neighbouring tile.")
    if action.at not in state.regions:
        return Refusal("There is no such tile on this map.")
    if action.at not in trip.grid.neighbours[state.at]:
        away = count(trip.grid.distances(state.at)[action.at], "tile")
        return Refusal(f"That is {away} away. The party moves one tile a round.")
    return None


def move(trip: Trip, seat: Seat, action: Move, ctx: Context) -> None:
    state = trip.state
    text = f"The party goes {trip.grid.direction(state.at, action.at)}."
    slide = Slide(state.spotlight, [state.at, action.at])
    ctx.say(Event(text, "👣", style="minor", slide=slide, sound="step"))
    state.at = action.at
    if state.stride:
        state.stride, state.first_visit, state.encounter, state.page = False, False, None, []
        trip.ask("move")
    else:
        _next_round(trip, ctx)


def check_wait(trip: Trip, seat: Seat, action: Wait) -> Refusal | None:
    if trip.state.step == "move" and trip.state.delayed:
        return None
    return Refusal("The party stays put only when something has cost it the round’s move.")


def wait(trip: Trip, seat: Seat, action: Wait, ctx: Context) -> None:
    ctx.say(Event("The party loses this round’s move.", "⏳"))
    gifts.fire_for_party(trip, "delay", ctx)
    if trip.living:
        _next_round(trip, ctx)


def may_finish(trip: Trip) -> bool:
    """TR-11, in both readings."""
    state = trip.state
    if state.jump:
        return state.round > 0 and state.step != "share"
    arriving = state.step == "encounter" and state.round > 1
    return state.at == state.home and (arriving or state.step == "move")


def check_finish(trip: Trip, seat: Seat, action: Finish) -> Refusal | None:
    state = trip.state
    if may_finish(trip):
        return None
    if not state.round:
        return Refusal("The expedition has not set out yet.")
    if state.jump or state.at == state.home:
        return Refusal("See this through first, and then you can stop.")
    return Refusal(f"Home is {count(trip.distance_home(state.at), 'tile')} away, and you have to walk there.")


def finish(trip: Trip, seat: Seat, action: Finish, ctx: Context) -> None:
    if trip.state.fight:
        trip.state.fight.jumping = True
        ctx.say(Event("The party turns and runs for home.", "🏃"))
        combat.break_off(trip)
    else:
        trip.state.ending = "home"


def may_give_up(trip: Trip) -> bool:
    return trip.state.step == "move" and not trip.state.jump and trip.spare < 0


def check_give_up(trip: Trip, seat: Seat, action: GiveUp) -> Refusal | None:
    if may_give_up(trip):
        return None
    return Refusal("A party gives up only in place of a move, when home is out of reach.")


def give_up(trip: Trip, seat: Seat, action: GiveUp, ctx: Context) -> None:
    trip.state.ending = "late"
