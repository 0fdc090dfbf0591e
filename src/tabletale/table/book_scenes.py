"""A place as it stood, for our book: what the shared screen showed there, cut to the shape of a page."""

from collections.abc import Iterator
from itertools import product
from math import dist
from statistics import fmean

from tabletale.engine.picture_book import PAGE_SHAPE, Cutout
from tabletale.engine.widgets import Board, Book, Chart, Piece, Point, View
from tabletale.kit.squares import square_name

_LARGEST_PIECE = 0.2
"""Of the page's width."""


def scene_of(view: View) -> list[Cutout]:
    for widget in view.stage:
        match widget:
            case Board():
                squares = {
                    square_name(x, y): (x + 0.5, y + 0.5)
                    for x in range(widget.columns)
                    for y in range(widget.rows)
                }
                return _cut(
                    widget.backdrop,
                    (widget.columns, widget.rows),
                    [*_placed(widget.pieces, squares, 1)],
                    0.95,
                )
            case Chart():
                areas = {area.id: area.centre for area in widget.areas}
                pieces = [*_placed(widget.pieces, areas, widget.piece_size)]
                return _cut(widget.backdrop, (widget.width, widget.height), pieces, widget.piece_size)
            case Book() if ":" in widget.picture:
                return [Cutout(widget.picture, 0, 0.28, 1, 0.44)]
    return []


def _placed(pieces: list[Piece], places: dict[str, Point], size: float) -> Iterator[tuple[Piece, Point]]:
    """Those that share an area stand in rows of three."""
    for piece in pieces:
        if not isinstance(piece.at, str):
            yield piece, piece.at
        elif piece.at in places:
            (x, y), sharing = places[piece.at], [other for other in pieces if other.at == piece.at]
            row, column = divmod(sharing.index(piece), 3)
            across, down = column - (min(len(sharing), 3) - 1) / 2, row - (len(sharing) - 1) // 3 / 2
            yield piece, (x + across * size * 0.9, y + down * size * 0.9)


def _cut(backdrop: str, size: Point, pieces: list[tuple[Piece, Point]], piece_size: float) -> list[Cutout]:
    """The largest part that fills the page, around the hero who is nearest to the action."""
    width = min(size[0], size[1] * PAGE_SHAPE)
    height = width / PAGE_SHAPE
    party = [at for piece, at in pieces if piece.colour] or [(size[0] / 2, size[1] / 2)]
    others = [at for piece, at in pieces if not piece.colour and piece.base != "none"] or party
    lead, met = min(product(party, others), key=lambda pair: dist(*pair))
    heroes = [at for at in (*party, met) if abs(at[0] - lead[0]) < width * 0.7]
    left = min(max(fmean(x for x, _ in heroes) - width / 2, 0), size[0] - width)
    top = min(max(fmean(y for _, y in heroes) - height / 2, 0), size[1] - height)
    wide = min(piece_size / width, _LARGEST_PIECE)
    high = wide * PAGE_SHAPE
    return [
        Cutout(backdrop, -left / width, -top / height, size[0] / width, size[1] / height),
        *(
            Cutout(
                piece.art, (x - left) / width - wide / 2, (y - top) / height - high / 2, wide, high, ring=ring
            )
            for piece, (x, y) in pieces
            for ring in [None if piece.base == "none" else piece.colour]
        ),
    ]
