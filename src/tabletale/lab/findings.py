"""What a study found. `sim --json` prints this, and the terminal and the report put it into words."""

from typing import Literal

from msgspec import Struct

from tabletale.lab.estimates import Estimate
from tabletale.lab.influence import Influence


class Tally(Struct):
    games: int = 0
    finished: int = 0
    wins: int = 0
    stuck: int = 0
    crashed: int = 0
    capped: int = 0
    decisions: int = 0


class Change(Struct, frozen=True):
    """This version less its baseline, seed by seed."""

    pairs: int
    differing: int
    """The pairs that did not end alike, in the same number of decisions."""
    won: Estimate
    score: Estimate | None
    length: Estimate | None
    verdict: Literal["easier", "harder", "noise", "same"]


class Figure(Struct, frozen=True):
    mean: Estimate
    is_share: bool


class Result(Tally, kw_only=True):
    """How one version went for one size of party at one difficulty."""

    version: str
    value: float | None
    """Of the number that is swept."""
    players: int
    difficulty: str
    won: Estimate
    score: Estimate | None
    length: Estimate | None
    """In decisions, of the finished games."""
    figures: dict[str, Figure]
    change: Change | None


class Fault(Struct, frozen=True):
    kind: str
    seed: int
    detail: str
    replay: str
    """The command that plays it again, with its log."""


class Bar(Struct, frozen=True):
    least: int
    most: int
    games: int


class LossCause(Struct, frozen=True):
    place: str
    games: int
    share: Estimate
    """Of the lost games."""


class Findings(Tally, kw_only=True):
    """`things`, `falls`, `scores` and `lengths` are of the pack as it is, whatever it is compared with."""

    game: str
    adventure: str
    name: str
    """The adventure’s."""
    varied: str
    """What the versions differ in, if there are several."""
    bot: str
    seed: int
    notes: list[str]
    planned: int
    """More than `games` if the run was stopped."""
    cpu_seconds: float
    faults: list[Fault]
    cases: list[Result]
    watched: int
    """How many finished games the census followed."""
    things: list[Influence]
    falls: list[LossCause]
    scores: list[Bar]
    lengths: list[Bar]
