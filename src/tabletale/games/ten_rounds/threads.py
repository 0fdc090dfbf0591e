"""A trip's thread: it is heard of in camp, its signs lead to a tile, and there it pays off (TR-23)."""

from tabletale.engine.chance import Context
from tabletale.games.ten_rounds.state import Lead, Told
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.hexes import Hex
from tabletale.kit.unseen import deal_unseen

_FURTHEST = 2
"""How many tiles from the last sign the thread may end."""
_AMPLE = 2
"""With this many rounds to spare there, more is no reason to prefer a tile."""


def begin(trip: Trip, playtest: str, ctx: Context) -> None:
    if keys := {f"thread:{key}": key for key in ([playtest] if playtest else trip.pack.threads_here)}:
        trip.state.lead = Lead(keys[deal_unseen(list(keys), trip.state.record.seen, ctx)], trip.rules.rounds)
        _tell(trip, trip.thread.opening, ctx)


def find_sign(trip: Trip, ctx: Context) -> None:
    """On a new tile. The last sign waits until there is somewhere in reach for it to point to."""
    state, lead = trip.state, trip.state.lead
    if lead is None or state.at == state.home or lead.signs == len(trip.thread.signs):
        return
    thread = trip.thread
    if lead.signs == len(thread.signs) - 1:
        if not (places := _hiding_places(trip)):
            return
        lead.at = ctx.pick(places)
        if thread.within:
            lead.last_round = min(lead.last_round, state.round + thread.within)
    _tell(trip, thread.signs[lead.signs], ctx)
    lead.signs += 1


def _hiding_places(trip: Trip) -> list[Hex]:
    """New, wild tiles nearby: those that leave time to get home, and of them the furthest and deepest."""
    state, moves = trip.state, trip.moves_left
    from_home = trip.grid.distances(state.home)
    ranks = {}
    for tile, away in trip.grid.distances(state.at).items():
        if away <= _FURTHEST and tile not in state.explored and not trip.region_of(tile).tame:
            spare = moves - away - (0 if state.jump else from_home[tile])
            if spare > 0:
                ranks[tile] = min(spare, _AMPLE), away, trip.depth(tile)
    best = max(ranks.values(), default=None)
    return [tile for tile, rank in ranks.items() if rank == best]


def goal(trip: Trip) -> Hex:
    """The tile that is marked on the map, if one is."""
    lead = trip.state.lead
    return lead.at if lead and not lead.met_in and trip.state.round <= lead.last_round else ""


def spare_at_goal(trip: Trip, via: Hex) -> int | None:
    """The rounds in hand on getting there by way of this neighbour, if that is a step nearer, and in time."""
    state, lead, tile = trip.state, trip.state.lead, goal(trip)
    if not (lead and tile):
        return None
    away = trip.grid.distances(tile)
    if away[via] >= away[state.at] or state.round + 1 + away[via] - state.stride > lead.last_round:
        return None
    return trip.moves_left - 1 - away[via] - (0 if state.jump else trip.distance_home(tile))


def run_out(trip: Trip, ctx: Context) -> None:
    """At the start of a round, tell of a thread that would not wait for it."""
    lead = trip.state.lead
    if lead and not lead.met_in and trip.state.round == lead.last_round + 1:
        _tell(trip, trip.thread.missed, ctx)


def story(trip: Trip) -> list[str]:
    """All that the party has learnt of it so far."""
    lead, thread = trip.state.lead, trip.thread
    assert lead
    too_late = not lead.met_in and trip.state.round > lead.last_round
    return [thread.opening, *thread.signs[: lead.signs], *[thread.missed] * too_late]


def epilogue(trip: Trip) -> str:
    """What is said of it when the trip is over."""
    state, lead = trip.state, trip.state.lead
    if lead is None or state.ending == "lost":
        return ""
    if not lead.met_in:
        return trip.thread.missed if state.round <= lead.last_round else ""
    if state.ending == "late":
        return ""
    return trip.thread.kept if trip.thread.prize in state.haul else trip.thread.lost


def _tell(trip: Trip, text: str, ctx: Context) -> None:
    trip.tell(ctx, Told(trip.thread.art, text, title=trip.thread.name, sets_the_scene=True), sound="page")
