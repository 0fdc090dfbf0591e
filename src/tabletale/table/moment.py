"""A table at one revision, and the person who is looking at it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from tabletale.engine.contract import AnyGame, Character, Outcome, Recap
from tabletale.engine.offers import Menu
from tabletale.engine.seats import GM, SCREEN, Seat
from tabletale.engine.sharing import showing_everyone
from tabletale.engine.stubs import NOTHING, Looking, looking_at
from tabletale.engine.widgets import Face, View
from tabletale.kit.characters import MakeCharacter
from tabletale.table.save import Header, LogEntry, Snapshot, Summary, decode

_MOST_KEPT = 40
"""Devices choose what they look at, so there must be a limit to the views that are cached."""

Method = TypeVar("Method", bound=Callable[..., Any])


@dataclass(frozen=True)
class Caller:
    """Someone whose key or pass has been checked, in the seat that they chose."""

    seat: Seat
    holds: tuple[Seat, ...]
    host: bool = False
    token: str | None = field(default=None, repr=False, compare=False)
    """Kept so that it can be checked again after the passes are reloaded."""
    gone: frozenset[Seat] = frozenset()
    """The seats whose devices are not connected. It is filled in only for lending a seat to the robot."""


@dataclass(frozen=True)
class TableLabel:
    """A table's ids and name."""

    id: str
    campaign: str
    name: str


class Shown(NamedTuple):
    view: View
    menu: Menu


def _cached(method: Method) -> Method:
    """Cache the result on the moment, since many seats and devices ask for the same thing."""

    @wraps(method)
    def answer(moment: "Moment", *seat: Seat) -> Any:
        answers, question = moment._answers, (method, seat)
        if question not in answers:
            answers[question] = method(moment, *seat)
        return answers[question]

    return cast(Method, answer)


@dataclass(frozen=True)
class Moment:
    """It never changes, so any thread may read it while the next revision is being made."""

    game: AnyGame
    header: Header
    revision: int
    snapshot: Snapshot
    state: Any
    log: tuple[LogEntry, ...] = ()
    """The latest lines only."""
    next: str | None = None
    """The table at which the campaign went on. Once there is one, this table is closed."""
    archived: bool = False
    _answers: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)
    _shown: dict[tuple[Seat, Looking], Shown] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )
    _parts: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def closed(self) -> bool:
        return self.archived or self.next is not None

    @property
    def players(self) -> list[Seat]:
        return self.snapshot.position.players

    @property
    def people(self) -> list[Seat]:
        """The seats that a person can sit in."""
        return [GM, *self.players] if self.header.human_gm else self.players

    @property
    @_cached
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    @_cached
    def recap(self) -> Recap:
        return self.game.recap(self.state)

    def shown(self, seat: Seat, looking: Looking = None) -> Shown:
        """While real dice are awaited, nothing of the game's is on offer."""
        if found := self._shown.get((seat, looking)):
            return found
        if len(self._shown) > _MOST_KEPT:
            self._shown.clear()
        with showing_everyone(self._parts), looking_at(looking):
            idle = self.snapshot.pending or seat == SCREEN
            found = Shown(
                self.game.view(self.state, seat), Menu() if idle else self.game.menu(self.state, seat)
            )
        self._shown[seat, looking] = found
        return found

    def outline(self, seat: Seat) -> Shown:
        """For a caller that needs none of the parts which may be stubs."""
        return self._shown.get((seat, None)) or self.shown(seat, NOTHING)

    def has_secrets(self, seat: Seat) -> bool:
        return seat == GM or (seat != SCREEN and self.game.box.player_secrets)

    @_cached
    def character(self, seat: Seat) -> Character:
        return character(self.game, self.state, seat)

    def prompt(self, seat: Seat) -> int:
        """The revision before which this seat's answers are stale."""
        return self.snapshot.prompts.get(seat, 0)

    @_cached
    def awaits(self, seat: Seat) -> bool:
        if pending := self.snapshot.pending:
            return pending.roll.seat == seat
        return self.outcome is None and self.game.waits_for(self.state, seat)

    def can_make_character(self, seat: Seat) -> bool:
        """A game may deal its characters before they can be named."""
        offers = self.outline(seat).menu.offers
        return not self.closed and any(isinstance(offer.action, MakeCharacter) for offer in offers)

    def can_leave(self, seat: Seat) -> bool:
        """Whether a latecomer can be removed without going back."""
        return not (self.snapshot.pending or self.outcome) and self.game.can_leave(self.state, seat)

    def in_charge(self, caller: Caller) -> bool:
        """Whether this is the game master, or the host where there is none."""
        return caller.seat == GM if self.header.human_gm else caller.host and caller.seat != SCREEN

    def summary(self) -> Summary:
        header = self.header
        faces = [self.character(seat).face for seat in self.players]
        return Summary(
            header.game,
            header.adventure,
            header.adventure_name,
            header.human_gm,
            self.recap,
            faces,
            self.outcome,
            playtest=header.playtest is not None,
        )

    def record(self) -> Any:
        """What the campaign keeps of this table; None until it has ended, and for a playtest."""
        if self.outcome is None or self.header.playtest is not None:
            return None
        return self.game.carry(decode(self.header.record, self.game.record_type | None), self.state)


def character(game: AnyGame, state: Any, seat: Seat) -> Character:
    if seat == GM:
        title = game.box.gm_title or "game master"
        return Character(title[0].upper() + title[1:], Face("📖"))
    return game.character(state, seat)
