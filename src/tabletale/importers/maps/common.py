"""What the map formats share: reading JSON and XML safely, and bringing walls onto the squares."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, Final, TypeAlias, TypeVar
from xml.etree import ElementTree

import msgspec

from tabletale.engine.sources import Spot, Wall
from tabletale.importers.files import InputFile

LONGEST_SIDE: Final = 300
MOST_WALL: Final = 2_000_000
"""In squares' lengths, or for a filled shape in squares, counting each time that one is gone over."""
DEEPEST: Final = 40
"""Groups within groups."""
NO_WALLS: Final = "This map has no walls, so everyone can walk anywhere on it."

Point: TypeAlias = tuple[float, float]
"""In squares, from the map's top left corner."""
T = TypeVar("T")

# A wall that runs through the very middle of a square must fall on one side of it.
_MIDDLE: Final = (0.5001, 0.50013)


def read_json(file: InputFile) -> Any:
    text = file.plain_text()
    try:
        return json.loads(text, object_hook=_without_nulls)
    except json.JSONDecodeError as error:
        slip = "JSON has no comments, and no comma before a closing bracket"
        file.refuse(f"is cut off or damaged at line {error.lineno}. Export it again, or mend it: {slip}.")
    except (RecursionError, ValueError):
        file.refuse("is damaged. Export it again.")


def _without_nulls(entry: dict[str, Any]) -> dict[str, Any]:
    """Some exporters write null for what they have none of. A null for a position is damage, and stays."""
    return {key: value for key, value in entry.items() if value is not None or key in ("x", "y")}


def read_xml(file: InputFile) -> ElementTree.Element:
    if re.search("<!(ENTITY|ATTLIST)", file.text):
        file.refuse("declares XML entities, which are never expanded. Save it again from Tiled.")
    try:
        return ElementTree.fromstring(file.plain_text().lstrip())
    except ElementTree.ParseError as error:
        file.refuse(f"is cut off or damaged at line {error.position[0]}. Save it again from Tiled.")


def typed(file: InputFile, plain: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(plain, kind, strict=False)
    except (msgspec.ValidationError, RecursionError) as error:
        file.refuse(f"is damaged: {str(error).replace('`', '').replace('$.', '')}.")


def check_size(file: InputFile, width: int, height: int) -> None:
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        file.refuse(f"is {width} by {height} squares, and a map is from 1 to {LONGEST_SIDE} each way.")


class Walls:
    """The squares and the edges that a map's wall shapes block."""

    def __init__(self, file: InputFile, width: int, height: int) -> None:
        self._file, self._size = file, (width, height)
        self._length = 0.0
        self._thin: set[Wall] = set()
        self.solid: set[Spot] = set()

    @property
    def thin(self) -> frozenset[Wall]:
        return frozenset(filter(self.solid.isdisjoint, self._thin))

    def add(self, outline: Sequence[Point], *, filled: bool) -> None:
        """A filled shape may be too thin to hold a square's middle, so its outline is a wall as well."""
        line = [*outline, outline[0]] if filled else outline
        check_walls(self._file, self._length + length_of(line))
        within = list(squares_within(outline, *self._size)) if filled else []
        self._length += length_of(line) + len(within)
        self.solid.update(within)
        self._thin.update(walls_along(line, *self._size))


def length_of(line: Sequence[Point]) -> float:
    """Towards `MOST_WALL`. No stroke counts for more than would fit on a map."""
    return sum(1 + min(math.dist(*stroke), 2 * LONGEST_SIDE) for stroke in pairwise(line))


def check_walls(file: InputFile, length: float) -> None:
    if length > MOST_WALL:
        file.refuse(f"has over {MOST_WALL:,} squares of wall. Export a smaller part of it.")


def walls_along(line: Sequence[Point], width: int, height: int) -> Iterator[Wall]:
    """The neighbouring squares whose middles a line passes between. What is off the map is passed over.

    >>> list(walls_along([(1, -5), (1, 2), (9, 2)], 2, 3))
    [((0, 0), (1, 0)), ((0, 1), (1, 1)), ((1, 1), (1, 2))]
    """
    for (x1, y1), (x2, y2) in pairwise(line):
        for y, x in _crossings((y1, x1), (y2, x2), height, _MIDDLE[1]):
            if 0 <= (left := math.floor(x - _MIDDLE[0])) < width - 1:
                yield (left, y), (left + 1, y)
        for column, down in _crossings((x1, y1), (x2, y2), width, _MIDDLE[0]):
            if 0 <= (upper := math.floor(down - _MIDDLE[1])) < height - 1:
                yield (column, upper), (column, upper + 1)


def squares_within(outline: Sequence[Point], width: int, height: int) -> Iterator[Spot]:
    """The squares whose middles a closed outline surrounds.

    >>> list(squares_within([(0, 0), (2.2, 0), (2.2, 1), (0, 1)], 9, 9))
    [(0, 0), (1, 0)]
    """
    rows: dict[int, list[float]] = {}
    for (x1, y1), (x2, y2) in pairwise([*outline, *outline[:1]]):
        for y, x in _crossings((y1, x1), (y2, x2), height, _MIDDLE[1]):
            rows.setdefault(y, []).append(x - _MIDDLE[0])
    for y, edges in rows.items():
        edges.sort()
        for left, right in zip(edges[::2], edges[1::2], strict=False):
            yield from ((x, y) for x in range(max(0, math.ceil(left)), min(width, math.ceil(right))))


def _crossings(start: Point, end: Point, count: int, middle: float) -> Iterable[tuple[int, float]]:
    """Each row whose middle a stroke crosses, and how far along the row. Points are (across rows, along)."""
    (low, at_low), (high, at_high) = sorted((start, end))
    for row in range(max(0, math.ceil(low - middle)), min(count, math.ceil(high - middle))):
        yield row, at_low + (at_high - at_low) * (row + middle - low) / (high - low)
