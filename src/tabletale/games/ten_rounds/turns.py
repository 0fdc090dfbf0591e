"""Who is asked what, and how play runs on between decisions."""

from tabletale.engine.chance import Context
from tabletale.engine.scenes import Question
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import combat, journal, rolls
from tabletale.games.ten_rounds.state import Step
from tabletale.games.ten_rounds.trip import Trip


def ask(trip: Trip, seat: Seat) -> Question[Step] | None:
    """The party decides together, so every player is asked everything."""
    state = trip.state
    if state.step == "downtime":
        return Question("downtime") if seat in state.unready else None
    if state.ending or seat not in state.players:
        return None
    return Question(state.step, detail=state.beat)


def waits_for(trip: Trip, seat: Seat) -> bool:
    return ask(trip, seat) is not None and (trip.state.step == "downtime" or trip.spotlight.seat == seat)


def settle(trip: Trip, ctx: Context) -> None:
    state = trip.state
    if state.step == "over":
        return
    if state.fight and not trip.wiped_out:
        combat.carry_on(trip, ctx)
    if trip.wiped_out:
        state.ending = "lost"
    if state.ending:
        trip.ask("over")
        _, text, art = journal.last_words(trip, state.ending)
        ctx.tell(text, art=art, sound="cheer" if journal.score(trip) else "")
    elif not state.picked or trip.spotlight.dead:
        state.spotlight = rolls.obvious(trip).id
