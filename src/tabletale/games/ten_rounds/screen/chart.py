"""The map and the track of rounds, which between them always show the way home and the time for it."""

from tabletale.engine.sharing import shared
from tabletale.engine.widgets import Area, Chart, Mark, Piece, Step, Steps
from tabletale.games.ten_rounds import describe, drawing, threads
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.hexes import Hex
from tabletale.kit.words import capital, count, mid_sentence

_PIECE_SIZE = 50


@shared
def chart(trip: Trip) -> Chart:
    state = trip.state
    pieces = [
        Piece(hero.id, state.at, hero.art, hero.name, colour=describe.face(trip, hero).colour)
        for hero in (trip.living if state.at else [])
    ]
    return Chart(
        "map",
        f"The map of {trip.pack.map.name}",
        *drawing.size(trip.grid),
        backdrop=drawing.backdrop(trip),
        piece_size=_PIECE_SIZE,
        pieces=pieces,
        areas=[_area(trip, tile) for tile in state.regions],
        marks=_way_home(trip) if state.at != state.home else [],
        follow=pieces[0].id if pieces else next(iter(state.camps)),
    )


def _area(trip: Trip, tile: Hex) -> Area:
    state, middle = trip.state, drawing.centre(trip.grid, tile)
    known = tile in state.explored or tile in state.camps
    name = "Home" if tile == state.home else trip.place_name(tile)
    region = mid_sentence(trip.region_of(tile).name)
    label = f"{tile}: {name}, in {region}" if known else f"{tile}: unexplored, in {region}"
    here = tile == state.at
    caption = name if known and not here else ""
    if state.lead and tile == threads.goal(trip):
        label, caption = f"{label}, where the trail of {mid_sentence(trip.thread.name)} ends", "The trail"
        if trip.thread.within:
            left = state.lead.last_round - state.round
            caption = count(left, "round") if left else "Too late"
    return Area(tile, label, middle, drawing.outline(middle), caption=caption, now=here)


def _way_home(trip: Trip) -> list[Mark]:
    """It stops short at both ends, and numbers only unexplored tiles, so as to hide no picture."""
    tiles = trip.way_home
    way = [drawing.centre(trip.grid, tile) for tile in tiles]
    first, last = (
        (0.7 * x + 0.3 * to_x, 0.7 * y + 0.3 * to_y) for (x, y), (to_x, to_y) in (way[:2], way[:-3:-1])
    )
    blank = [(number, tile) for number, tile in enumerate(tiles[1:-1], 1) if tile not in trip.state.explored]
    numbers = [Mark("label", [tile], text=str(number)) for number, tile in blank]
    return [Mark("route", [first, *way[1:-1], last]), *numbers]


@shared
def rounds(trip: Trip) -> Steps:
    state, last = trip.state, trip.rules.rounds
    if not state.round:
        steps = [Step(str(number), art="🏁" * (number == last)) for number in range(1, last + 1)]
        return Steps("rounds", steps, title=trip.pack.map.name, note=f"Be home in {count(last, 'round')}")
    arrival = last - trip.spare if state.at != state.home and not state.jump else None
    steps = [_step(number, state.round, arrival, last) for number in range(1, last + 1)]
    return Steps(
        "rounds",
        steps,
        title=f"Round {state.round} of {last}",
        note=capital(" · ".join(describe.clock(trip))),
    )


def _step(number: int, now: int, arrival: int | None, last: int) -> Step:
    """`arrival` is the round whose move would reach home, if the party turned back now."""
    if number < now:
        return Step(str(number), look="done")
    if number == now:
        return Step(str(number), note="now", look="now")
    if number == arrival:
        return Step(str(number), art="⛺", look="marked")
    return Step(str(number), art="🏁" * (number == last))
