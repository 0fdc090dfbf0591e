"""Seats that change hands at a table: latecomers, takeovers, and players who come back. Each is logged."""

import time
from contextlib import suppress

from tabletale.engine.events import Event
from tabletale.engine.seats import Seat, player_seats
from tabletale.engine.widgets import Art
from tabletale.store.errors import StoreError
from tabletale.table.errors import IllegalError, NotAllowedError, StaleError
from tabletale.table.keys import new_id
from tabletale.table.moment import Caller
from tabletale.table.next_moment import NextMoment
from tabletale.table.table import Table
from tabletale.table.validation import validate_latecomer, validate_removal

HOST_VISIT_SECONDS = 300
"""A host who reloads or polls a guest's seat is announced no more often than this."""


def add_latecomer(table: Table) -> Seat:
    seat = ""

    def add(coming: NextMoment) -> bool:
        nonlocal seat
        if refusal := validate_latecomer(coming.before):
            raise IllegalError(refusal.reason)
        players = coming.before.players
        seat = next(each for each in player_seats(len(players) + 1) if each not in players)
        coming.add_latecomer(seat)
        coming.run_bots()
        return True

    table.advance(add, receipt=new_id())
    return seat


def remove_latecomer(table: Table, seat: Seat) -> None:
    def remove(coming: NextMoment) -> bool:
        if refusal := validate_removal(coming.before, seat):
            raise IllegalError(refusal.reason)
        name = coming.name(seat)
        coming.remove_latecomer(seat, table.load_decision)
        coming.tell([Event(f"{name} has left the table.", art="👋")])
        coming.run_bots()
        return True

    table.advance(remove, receipt=new_id())
    table.campaign.passes.free(seat)


def free_seat(table: Table, seat: Seat) -> None:
    """The host takes a seat away from every device."""
    taken = seat in table.campaign.taken()
    table.campaign.passes.free(seat)
    if taken:
        _announce(table, seat, "The host has taken back {name}’s seat.", "🪑")


def answer_request(table: Table, caller: Caller, request_id: str, *, allow: bool) -> None:
    passes = table.campaign.passes
    request = next((each for each in passes.requests() if each.id == request_id), None)
    if request is None:
        raise StaleError("That request has already been answered.")
    if request.seat not in caller.holds:
        raise NotAllowedError("Only the host, or the device that holds that seat, can answer for it.")
    passes.answer(request, allow=allow)
    if allow:
        announce_seated(table, request.seat, took_over=True)


def announce_seated(table: Table, seat: Seat, *, took_over: bool) -> None:
    """A guest has just taken this seat, so no robot plays it any longer."""

    def announce(coming: NextMoment) -> bool:
        if coming.before.closed or seat not in coming.before.players:
            return False
        if took_over:
            coming.tell([Event(f"{coming.name(seat)} is now played on another device.", art="📱")])
        coming.set_away(seat, away=False)
        return bool(coming.lines)

    table.advance(announce, receipt=None)


def note_connection(table: Table, caller: Caller, *, switched: bool) -> None:
    """A device has opened a seat over its socket, or has `switched` to it from another."""
    assert caller.token
    table.campaign.passes.mark_used(caller.token)
    if caller.host:
        if caller.seat in table.campaign.taken():
            _announce_host(table, caller.seat, always=switched)
    elif back := [seat for seat in caller.holds if seat in table.moment.snapshot.away_while_gone]:
        with suppress(StoreError):
            for seat in back:
                announce_seated(table, seat, took_over=False)


def note_reading(table: Table, caller: Caller) -> None:
    """A seat's view or log has been asked for over HTTP."""
    secret = caller.host and table.moment.has_secrets(caller.seat)
    if secret and caller.seat in table.campaign.passes.guests_seats():
        _announce_host(table, caller.seat, always=False)


def _announce_host(table: Table, seat: Seat, *, always: bool) -> None:
    now, last = time.monotonic(), table.host_visits.get(seat)
    if always or last is None or now - last > HOST_VISIT_SECONDS:
        _announce(table, seat, "The host has switched to {name}’s seat.", "👀")
        table.host_visits[seat] = now


def _announce(table: Table, seat: Seat, sentence: str, art: Art) -> None:
    def announce(coming: NextMoment) -> bool:
        if not coming.before.closed and seat in coming.before.players:
            coming.tell([Event(sentence.format(name=coming.name(seat)), art=art)])
        return bool(coming.lines)

    table.advance(announce, receipt=None)
