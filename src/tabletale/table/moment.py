"""A table at one revision, and the person who is looking at it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import Any

from tabletale.engine.contract import AnyGame, Character, Outcome
from tabletale.engine.offers import Menu
from tabletale.engine.seats import GM, SCREEN, Seat
from tabletale.engine.widgets import Face, View
from tabletale.table.save import Header, LogEntry, Snapshot, Summary, decode


@dataclass(frozen=True)
class Caller:
    """Someone whose key or pass has been checked, in the seat that they chose."""

    seat: Seat
    holds: tuple[Seat, ...]
    host: bool = False
    token: str | None = field(default=None, repr=False, compare=False)
    """Kept to be checked again, should it turn out that passes have changed."""


@dataclass(frozen=True)
class Nameplate:
    """What a table is known by."""

    id: str
    campaign: str
    name: str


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

    @property
    def players(self) -> list[Seat]:
        return self.snapshot.position.players

    @property
    def people(self) -> list[Seat]:
        """The seats that a person can sit in."""
        return [GM, *self.players] if self.header.human_gm else self.players

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @cached_property
    def view(self) -> Callable[[Seat], View]:
        """Each seat's is built once, for the check before a commit and for all its devices."""
        return cache(partial(self.game.view, self.state))

    @cached_property
    def menu(self) -> Callable[[Seat], Menu]:
        return cache(partial(self.game.menu, self.state))

    def prompt(self, seat: Seat) -> int:
        return self.snapshot.prompts.get(seat, 0)

    def character(self, seat: Seat) -> Character:
        return character(self.game, self.state, seat)

    def awaits(self, seat: Seat) -> bool:
        if pending := self.snapshot.pending:
            return pending.roll.seat == seat
        return self.outcome is None and self.game.waits_for(self.state, seat)

    def in_charge(self, caller: Caller) -> bool:
        """Whether this is the game master, or the host where there is none."""
        return caller.seat == GM if self.header.human_gm else caller.host and caller.seat != SCREEN

    def summary(self) -> Summary:
        header = self.header
        faces = [self.character(seat).face for seat in self.players]
        recap = self.game.recap(self.state)
        return Summary(
            header.game,
            header.adventure,
            header.adventure_name,
            header.human_gm,
            recap,
            faces,
            self.outcome,
            header.playtest is not None,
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
