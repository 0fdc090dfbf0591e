"""All of a game's luck, and the context through which rules roll dice and tell what happened."""

from collections.abc import Container, Iterable, MutableSequence, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from tabletale.engine.events import Event, Pop, Slide, Sound, Style
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art, Side, Sum

T = TypeVar("T")
_64_BITS = (1 << 64) - 1


class Stream(Struct, forbid_unknown_fields=True):
    """SplitMix64. Its whole state is one number, so it is cheap to save with every tap and to rewind.

    >>> stream = Stream(7)
    >>> [stream.below(6) for _ in range(5)]
    [2, 0, 5, 3, 2]
    """

    position: int

    def below(self, bound: int) -> int:
        self.position = mixed = (self.position + 0x9E3779B97F4A7C15) & _64_BITS
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _64_BITS
        return ((mixed ^ (mixed >> 31)) * bound) >> 64


class Roll(Struct, forbid_unknown_fields=True):
    """Who rolls what, and why: "to hit the Pudding Frog". `faces` is empty until the dice have fallen."""

    seat: Seat
    dice: list[int]
    why: str
    faces: list[int] = []
    sides: list[Side] = []
    """What the faces show, from the first, when they are not plain numbers."""


class FacesNeeded(BaseException):
    """Stops an action at a roll of real dice. It is no `Exception`, so that no rule catches it."""

    def __init__(self, roll: Roll) -> None:
        self.roll = roll


class Context:
    """What rules may touch besides the state, and a record of what they did with it.

    `script` gives the faces of the first rolls, one entry a roll; None leaves that roll to the stream.
    Past the script, a roll by a seat in `real_dice` raises `FacesNeeded`.
    """

    def __init__(
        self, stream: Stream, script: Iterable[Sequence[int] | None] = (), real_dice: Container[Seat] = ()
    ) -> None:
        self.stream = stream
        self.events: list[Event] = []
        self.rolls: list[Roll] = []
        self.revealed = False
        self._script = list(script)
        self._real_dice = real_dice

    def roll(self, seat: Seat, dice: Sequence[int], why: str, sides: Sequence[Side] = ()) -> list[int]:
        """Roll one die for each number of sides in `dice`.

        >>> Context(Stream(1), script=[[3, 4]]).roll("p1", [6, 6], "to attack")
        [3, 4]
        """
        # Drawn even when scripted, so that setting one die leaves all later luck as it was.
        faces = [self.stream.below(die) + 1 for die in dice]
        if len(self.rolls) < len(self._script):
            given = self._script[len(self.rolls)]
            # A changed roll can lead to other dice than the script was written for.
            if given is not None and _fits(given, dice):
                faces = list(given)
        elif seat in self._real_dice:
            raise FacesNeeded(Roll(seat, list(dice), why, sides=list(sides)))
        self.rolls.append(Roll(seat, list(dice), why, faces=faces, sides=list(sides)))
        return list(faces)

    def pick(self, things: Sequence[T]) -> T:
        self.reveal()
        return things[self.stream.below(len(things))]

    def shuffle(self, things: MutableSequence[Any]) -> None:
        self.reveal()
        for last in range(len(things) - 1, 0, -1):
            other = self.stream.below(last + 1)
            things[last], things[other] = things[other], things[last]

    def reveal(self) -> None:
        """Note that someone has learnt something, so that the action cannot be undone."""
        self.revealed = True

    def say(self, event: Event) -> None:
        self.events.append(event)

    def tell(
        self,
        text: str,
        *,
        art: Art = "",
        style: Style = "line",
        speaker: str = "",
        audience: list[Seat] | None = None,
        roll: Sum | None = None,
        slide: Slide | None = None,
        pops: list[Pop] | None = None,
        sound: Sound = "",
        quote: str = "",
        approach: str = "",
    ) -> None:
        """Say the `Event` that has these fields. They are spelt out because `**` is much slower."""
        self.events.append(
            Event(
                text,
                art=art,
                style=style,
                speaker=speaker,
                audience=audience,
                roll=roll,
                slide=slide,
                pops=pops or [],
                sound=sound,
                quote=quote,
                approach=approach,
            )
        )


def _fits(faces: Sequence[int], dice: Sequence[int]) -> bool:
    return len(faces) == len(dice) and all(1 <= f <= sides for f, sides in zip(faces, dice, strict=True))
