"""Which of a row's variants is dealt: the roll picks the row, and the roster's memory the variant (TR-22)."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec.structs import replace

from tabletale.games.ten_rounds.content import Encounter, Location, Rows
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.unseen import freshest, mark_seen


def _due(trip: Trip) -> tuple[Sequence[Location | Encounter], Rows]:
    if trip.state.step == "location":
        return trip.region.locations, trip.region.location_rows
    source = trip.encounter_source
    return source.encounters, source.encounter_rows


def _next_in(trip: Trip, row: dict[str, int]) -> str:
    """It is settled before the roll, so that the odds on the screen are exact."""
    fresh = freshest([*row], trip.state.record.seen)
    return fresh[trip.state.cut % len(fresh)]


def _dealt_from(trip: Trip, rows: list[dict[str, int]], number: int) -> int:
    """A row whose encounters have all been met on this trip gives way to the next one up, or else down."""
    name = _next_in(trip, rows[number])
    if name in trip.state.met and trip.state.step == "encounter":
        for row in (*rows[number + 1 :], *reversed(rows[:number])):
            if (other := _next_in(trip, row)) not in trip.state.met:
                return row[other]
    return rows[number][name]


def on_offer(trip: Trip) -> list[int]:
    """For each row of the table that is due, the place in the table of what it would give."""
    _, rows = _due(trip)
    return [_dealt_from(trip, rows.variants, number) for number in range(len(rows.stops))]


def table(trip: Trip) -> list[Location | Encounter]:
    """The table that is due, with one entry to a row."""
    entries, rows = _due(trip)
    rolls = (entries[min(row.values())].roll for row in rows.variants)
    dealt = (entries[place] for place in on_offer(trip))
    return [
        one if one.roll == roll else replace(one, roll=roll) for one, roll in zip(dealt, rolls, strict=True)
    ]


def deal(trip: Trip, total: int) -> int:
    """The place in the table of what this total gives, which is then remembered."""
    entries, rows = _due(trip)
    number = bisect_right(rows.stops, total, hi=len(rows.stops) - 1)
    place = _dealt_from(trip, rows.variants, number)
    mark_seen(entries[place].name, trip.state.record.seen)
    return place
