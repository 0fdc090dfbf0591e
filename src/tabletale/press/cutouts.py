"""What is cut from one side of a sheet: the pieces of maps, standees and tokens."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil
from typing import Any, Final, NamedTuple

from tabletale.engine.paper import Map, Standee, Token
from tabletale.press.runs import PrintError, Run, Size

MOST_MAP_PIECES: Final = 2_000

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
    """One run for them all, so that the PDF holds each drawing once, however many pieces show it."""
    pieces = [piece for number, one in enumerate(maps) for piece in _pieces(one, number, _room(paper))]
    if pages := _pack(pieces, paper, gap=Size(6, 0.5)):
        data = {"maps": maps, "pages": pages}
        yield Run(template="cutouts", title="Maps", data=data, both_sides=False, weight=len(pages))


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


def _pack(cutouts: Iterable[_Cutout], paper: Size, gap: Size) -> list[list[dict[str, Any]]]:
    """In rows, in the order given, with each row in the middle of its page."""
    room = _room(paper)
    rows: list[list[_Cutout]] = []
    for cutout in cutouts:
        if cutout.size.width > room.width + 0.01 or cutout.size.height > room.height + 0.01:
            raise PrintError(f"{cutout.data['where']} is larger than a sheet of paper.")
        if not rows or _width([*rows[-1], cutout], gap) > room.width:
            rows.append([])
        rows[-1].append(cutout)
    pages: list[list[dict[str, Any]]] = []
    y = room.height
    for row in rows:
        height = max(cutout.size.height for cutout in row)
        if y + height > room.height + 0.01:
            pages.append([])
            y = 0
        x = (paper.width - _width(row, gap)) / 2
        for size, data in row:
            pages[-1].append({**data, "x": x, "y": _TOP + y, **size._asdict()})
            x += size.width + gap.width
        y += height + gap.height
    return pages


def _width(row: list[_Cutout], gap: Size) -> float:
    return sum(cutout.size.width + gap.width for cutout in row) - gap.width
