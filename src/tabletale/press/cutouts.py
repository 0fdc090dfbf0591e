"""What is cut from one side of a sheet: the pieces of maps, standees and tokens."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil
from typing import Any, Final, NamedTuple

from tabletale.engine.paper import Map, Standee, Token
from tabletale.press.runs import PrintError, Run, Size

MOST_MAP_PIECES: Final = 2_000

_SHEETS_A_RUN: Final = 24
_MOST_RUNS: Final = 12
_SIDE: Final = 10
_TOP: Final = 8
_CAPTION: Final = 4.5
"""The strip above a piece of map, which names it."""
_STANDEE_HEIGHT: Final = 3.6
"""In widths, unfolded."""


class _Cutout(NamedTuple):
    size: Size
    data: dict[str, Any]


def map_runs(maps: list[Map], paper: Size) -> Iterator[Run]:
    """A few runs at most. Typst keeps a whole run in memory, but each run needs a copy of its drawings."""
    pieces = [piece for number, one in enumerate(maps) for piece in _pieces(one, number, _room(paper))]
    pages = _pack(pieces, paper, gap=Size(6, 0.5))
    length = max(_SHEETS_A_RUN, ceil(len(pages) / _MOST_RUNS))
    for start in range(0, len(pages), length):
        batch = pages[start : start + length]
        data = {"maps": maps, "pages": batch}
        yield Run(template="cutouts", title="Maps", data=data, both_sides=False, weight=len(batch))


def figure_runs(standees: list[Standee], tokens: list[Token], paper: Size) -> Iterator[Run]:
    cutouts = [
        _Cutout(
            Size(one.width, one.width * _STANDEE_HEIGHT),
            {"where": f"The standee “{one.name}”", "standee": one, "number": number * (one.count > 1)},
        )
        for one in standees
        for number in range(1, one.count + 1)
    ]
    cutouts += [
        _Cutout(Size(one.size, one.size), {"where": f"The token “{one.name or one.id}”", "token": one})
        for one in tokens
        for _ in range(one.count)
    ]
    if pages := _pack(cutouts, paper, gap=Size(0.8, 2)):
        title = " and ".join(["standees"] * bool(standees) + ["tokens"] * bool(tokens)).capitalize()
        yield Run(template="cutouts", title=title, data={"pages": pages}, both_sides=False, weight=len(pages))


def _room(paper: Size) -> Size:
    return Size(paper.width - 2 * _SIDE, paper.height - 2 * _TOP)


def cuts(length: float, room: float, square: float) -> list[float]:
    """Where to cut a side into the fewest pieces that fit: evenly, and never through a square.

    >>> cuts(275, 190, 25), cuts(126, 260, 0), cuts(300, 190, 0)
    ([0, 150, 275], [0, 126], [0, 150.0, 300])
    """
    if 0 < square <= room:
        squares = ceil(length / square)
        count = ceil(squares / (room // square))
        return [0, *(ceil(squares * n / count) * square for n in range(1, count)), length]
    count = ceil(length / room)
    return [0, *(length * n / count for n in range(1, count)), length]


def _pieces(chart: Map, number: int, room: Size) -> Iterator[_Cutout]:
    """Upright, unless it takes fewer pieces on its side."""
    ways = [
        (cuts(chart.width, across, chart.square), cuts(chart.height, down - _CAPTION, chart.square), turned)
        for across, down, turned in ((*room, False), (room.height, room.width, True))
    ]
    xs, ys, turned = min(ways, key=lambda way: (len(way[0]) - 1) * (len(way[1]) - 1))
    columns, rows = len(xs) - 1, len(ys) - 1
    if columns * rows > MOST_MAP_PIECES:
        raise PrintError(f"The map “{chart.title}” would take more than {MOST_MAP_PIECES:,} sheets.")
    for row, (top, bottom) in enumerate(pairwise(ys)):
        for column, (left, right) in enumerate(pairwise(xs)):
            piece = row * columns + column + 1
            joins = {
                "top": (piece - columns) * (row > 0),
                "left": (piece - 1) * (column > 0),
                "right": (piece + 1) * (column < columns - 1),
                "bottom": (piece + columns) * (row < rows - 1),
            }
            width, height = right - left, bottom - top + _CAPTION
            yield _Cutout(
                Size(height, width) if turned else Size(width, height),
                {
                    "where": f"The map “{chart.title}”",
                    "map": number,
                    "window": [left, top, right - left, bottom - top],
                    "turned": turned,
                    "piece": piece,
                    "of": columns * rows,
                    "joins": {side: other for side, other in joins.items() if other},
                },
            )


class _Row:
    """Side by side from the left. What is short enough goes under its neighbour."""

    def __init__(self, room: float, gap: Size) -> None:
        self.placed: list[tuple[float, float, _Cutout]] = []
        self.width = self.height = 0.0
        self._room, self._gap = room, gap

    def take(self, cutout: _Cutout) -> bool:
        """Whether there was room for it."""
        width, height = cutout.size
        x = y = 0.0
        if self.placed:
            x, y, last = self.placed[-1]
            y += last.size.height + self._gap.height
            if y + height > self.height or x + width > self.width:
                x, y = self.width + self._gap.width, 0
            if x + width > self._room:
                return False
        self.placed.append((x, y, cutout))
        self.width, self.height = max(self.width, x + width), max(self.height, height)
        return True


def _pack(cutouts: Iterable[_Cutout], paper: Size, gap: Size) -> list[list[dict[str, Any]]]:
    """In rows, in the order given."""
    room = _room(paper)
    rows: list[_Row] = []
    for cutout in cutouts:
        if cutout.size.width > room.width + 0.01 or cutout.size.height > room.height + 0.01:
            raise PrintError(f"{cutout.data['where']} is larger than a sheet of paper.")
        while not (rows and rows[-1].take(cutout)):
            rows.append(_Row(room.width, gap))
    pages: list[list[tuple[float, _Row]]] = []
    top = room.height
    for row in rows:
        if top + row.height > room.height + 0.01:
            pages.append([])
            top = 0
        pages[-1].append((_TOP + top, row))
        top += row.height + gap.height
    return [list(_in_the_middle(page, paper)) for page in pages]


def _in_the_middle(rows: list[tuple[float, _Row]], paper: Size) -> Iterator[dict[str, Any]]:
    left = (paper.width - max(row.width for _, row in rows)) / 2
    for top, row in rows:
        for x, y, (size, data) in row.placed:
            yield {**data, "x": left + x, "y": top + y, **size._asdict()}
