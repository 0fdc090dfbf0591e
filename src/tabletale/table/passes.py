"""Who holds which seat in a campaign, and how a seat moves from one device to another."""

from collections.abc import Container, Iterable
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from msgspec import structs

from tabletale.engine.seats import SCREEN, Seat
from tabletale.store import Store
from tabletale.store.campaigns import Pass
from tabletale.store.errors import StoreError
from tabletale.table.errors import StaleError
from tabletale.table.keys import hashed, new_token
from tabletale.table.wire import SeatRequest

_SIGNS = "🦊🐸🐼🦁🐙🐝🐢🦋🐳🦉🍓🍋🌈🚀🎈🌻"


class Claimed(NamedTuple):
    token: str
    result: Literal["seated", "took_over", "waiting"]


class Passes:
    """Reads come from a cache. Every change is decided on the database's own rows, in one transaction."""

    def __init__(self, store: Store, campaign: str) -> None:
        self._store = store.campaigns
        self._campaign = campaign
        self._cached: dict[str, Pass] = {}

    def reload(self) -> None:
        self._cached = {each.digest: each for each in self._store.passes(self._campaign)}

    def get(self, token: str) -> Pass | None:
        return self._cached.get(hashed(token))

    def seats_of(self, digests: Container[str]) -> set[Seat]:
        return {seat for each in self._cached.values() if each.digest in digests for seat in each.seats}

    def guests_seats(self, digests: Container[str] | None = None) -> set[Seat]:
        """The seats that were taken with the join code, by any pass or by one of these."""
        return _guests_seats(self._cached.values(), digests)

    def held(self) -> set[Seat]:
        """The seats that some device has held. It reads the database: `mark_used` tells no other server."""
        return _held(self._store.passes(self._campaign))

    def requests(self) -> list[SeatRequest]:
        return [_request(each, seat) for each in self._cached.values() for seat in each.requested]

    def requests_of(self, token: str) -> list[SeatRequest]:
        mine = self.get(token)
        return [_request(mine, seat) for seat in mine.requested] if mine else []

    def issue(self, seats: list[Seat]) -> dict[Seat, str]:
        """Make a token for each seat's link."""
        tokens = {seat: new_token() for seat in seats}
        issued = [Pass(hashed(token), (seat,), guest=False) for seat, token in tokens.items()]
        self._store.change_passes(self._campaign, lambda _: issued)
        return tokens

    def mark_used(self, token: str) -> None:
        """A link leaves its seat free until it is first used."""
        link = self.get(token)
        if link and not (link.guest or link.used):
            # A full disk must not stop anyone from looking. The next call tries again.
            with suppress(StoreError):
                self._store.mark_used(self._campaign, link.digest)
                if (cached := self._cached).get(link.digest) is link:
                    cached[link.digest] = structs.replace(link, used=True)

    def claim(self, seat: Seat, token: str | None, *, secret: bool, connected: Container[str]) -> Claimed:
        """Add a seat to a guest's pass, or to a new one. A `secret` seat that is held is only requested."""
        claimed = Claimed(token or "", "seated")

        def change(passes: list[Pass]) -> list[Pass]:
            nonlocal claimed
            mine = next((each for each in passes if each.digest == hashed(claimed.token)), None)
            if mine and seat in mine.seats:
                return []
            if mine is None or not mine.guest:
                claimed = claimed._replace(token=new_token())
                mine = Pass(hashed(claimed.token), (), guest=True)
            # There can be any number of screens.
            if seat == SCREEN or seat not in _held(passes):
                return [_given(seat, mine)]
            if secret:
                claimed = claimed._replace(result="waiting")
                return [structs.replace(mine, requested=(*_drop(seat, mine.requested), seat))]
            if seat in _guests_seats(passes, connected):
                raise StaleError("Someone is playing that seat on another device. The host can free it.")
            claimed = claimed._replace(result="took_over")
            return [
                *_without(seat, [each for each in passes if each.guest and each != mine]),
                _given(seat, mine),
            ]

        self._store.change_passes(self._campaign, change)
        return claimed

    def answer(self, request: SeatRequest, *, allow: bool) -> None:
        """With a yes, the seat leaves every other device, its link too."""

        def change(passes: list[Pass]) -> list[Pass]:
            seat = request.seat
            asker = next((p for p in passes if seat in p.requested and _request(p, seat) == request), None)
            if asker is None:
                raise StaleError("That request has already been answered.")
            if not allow:
                return _without(seat, [asker])
            return [*_without(seat, [each for each in passes if each != asker]), _given(seat, asker)]

        self._store.change_passes(self._campaign, change)

    def free(self, seat: Seat) -> None:
        """Take a seat away from every device."""
        self._store.change_passes(self._campaign, partial(_without, seat))


def _request(asker: Pass, seat: Seat) -> SeatRequest:
    return SeatRequest(f"{seat}-{asker.digest[:16]}", seat, _SIGNS[int(asker.digest[-1], 16)])


def _held(passes: Iterable[Pass]) -> set[Seat]:
    return {seat for each in passes if each.guest or each.used for seat in each.seats}


def _guests_seats(passes: Iterable[Pass], digests: Container[str] | None) -> set[Seat]:
    guests = (each for each in passes if each.guest and (digests is None or each.digest in digests))
    return {seat for each in guests for seat in each.seats}


def _given(seat: Seat, to: Pass) -> Pass:
    return structs.replace(to, seats=(*to.seats, seat), requested=_drop(seat, to.requested))


def _without(seat: Seat, passes: Iterable[Pass]) -> list[Pass]:
    """Those of the passes that hold or ask for a seat, changed so that they do neither."""
    return [
        structs.replace(each, seats=_drop(seat, each.seats), requested=_drop(seat, each.requested))
        for each in passes
        if seat in (*each.seats, *each.requested)
    ]


def _drop(seat: Seat, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple(each for each in seats if each != seat)
