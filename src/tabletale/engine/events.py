"""What happened, as finished text, with what the browser needs to act it out."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art, Part, Point, Sum, Tone

Style: TypeAlias = Literal["line", "minor", "story", "heading"]
Sound: TypeAlias = Literal["", "step", "hit", "miss", "hurt", "coin", "heal", "cheer", "page"]
Ambience: TypeAlias = Literal[
    "", "meadow", "forest", "marsh", "shore", "heights", "cave", "indoors", "embers", "machines"
]
"""A kind of place, which has a quiet sound of its own."""


class Slide(Part):
    """A piece travels along a path, its starting place first."""

    piece: str
    path: Sequence[str | Point]


class Pop(Part):
    """A word or a number that floats up from a piece: "−3". With `health`, its heart changes too."""

    piece: str
    text: str
    tone: Tone = "bad"
    health: int | None = None


class Event(Part):
    """One line of the log."""

    text: str
    art: Art = ""
    style: Style = "line"
    """A `story` is read aloud, a `heading` opens a new place, and a recap leaves out what is `minor`."""
    speaker: str = ""
    audience: list[Seat] | None = None
    """The seats that may see it; None is everyone, the shared screen included."""
    roll: Sum | None = None
    slide: Slide | None = None
    pops: list[Pop] = []
    sound: Sound = ""
    quote: str = ""
    """A player's own words, which `text` holds too."""
    approach: str = ""
    """Set on the story that tells how a player's idea came out."""

    def reaches(self, seat: Seat) -> bool:
        return self.audience is None or seat in self.audience
