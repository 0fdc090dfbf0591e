"""A ready-made board, for a game that has no drawings of its own."""

from collections.abc import Sequence
from functools import cached_property
from html import escape
from zlib import crc32

from tabletale.assets.emoji import inline_emoji
from tabletale.engine.paper import Map
from tabletale.engine.widgets import Board, Piece
from tabletale.kit.squares import Grid, square_name

_SIDE = 60
_SIDE_ON_PAPER = 25


class EmojiMap:
    """Rows of squares with spaces between them: a dot is open ground, and an emoji is in the way.

    >>> EmojiMap([". 🌲 .", ". . ."], ground="green").open
    ['A1', 'C1', 'A2', 'B2', 'C2']
    """

    def __init__(self, rows: Sequence[str], ground: str) -> None:
        cells = [row.split() for row in rows]
        named = {square_name(x, y): cell for y, row in enumerate(cells) for x, cell in enumerate(row)}
        self._things = {square: cell for square, cell in named.items() if cell != "."}
        self._ground = ground
        self.grid = Grid(max(map(len, cells)), len(cells), solid=self._things)
        self._scene = f"scene:{crc32(repr((cells, ground)).encode()):x}"
        self.open = self.grid.names(self.grid.open)

    def board(self, label: str, pieces: list[Piece]) -> Board:
        """Its backdrop is a scene, so the game's `draw` has to give `svg`."""
        return Board(
            "map", label, self.grid.columns, self.grid.rows, self._scene, pieces, features=self._things
        )

    def on_paper(self, title: str) -> Map:
        side = _SIDE_ON_PAPER
        return Map("map", title, self.svg, self.grid.columns * side, self.grid.rows * side, square=side)

    @cached_property
    def svg(self) -> str:
        width, height = self.grid.columns * _SIDE, self.grid.rows * _SIDE
        parts = [f'<rect width="{width}" height="{height}" fill="{escape(self._ground)}"/>']
        for square, (column, row) in self.grid.xy.items():
            x, y = column * _SIDE, row * _SIDE
            if (column + row) % 2:
                parts.append(f'<path d="M{x} {y}h{_SIDE}v{_SIDE}h-{_SIDE}z" fill="#fff" opacity=".14"/>')
            if square in self._things:
                parts.append(inline_emoji(self._things[square], x + _SIDE / 2, y + _SIDE / 2, _SIDE))
        size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>'
