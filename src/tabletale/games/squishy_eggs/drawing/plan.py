"""A map's letters, and the questions that a painter asks of them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, TypeAlias

from tabletale.games.squishy_eggs.terrain import TILES

SIDE = 58

Step: TypeAlias = tuple[int, int]
EAST, SOUTH, WEST, NORTH = SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONALS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


class Square(NamedTuple):
    column: int
    row: int

    def step(self, step: Step) -> "Square":
        return Square(self.column + step[0], self.row + step[1])

    @property
    def centre(self) -> tuple[int, int]:
        return self.column * SIDE + SIDE // 2, self.row * SIDE + SIDE // 2

    def luck(self, purpose: str) -> Random:
        """Chance that belongs to this square, so that changing one square never reshuffles the others."""
        return Random(f"{purpose} {self.column} {self.row}")


class Block(NamedTuple):
    """A rectangle of squares."""

    first: Square
    columns: int
    rows: int

    def squares(self) -> set[Square]:
        return {self.first.step((x, y)) for x in range(self.columns) for y in range(self.rows)}


class Plan:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.width = max(map(len, rows), default=0)
        self.height = len(rows)
        self._tiles = {
            Square(column, row): TILES.get(letter, TILES["."])
            for row, letters in enumerate(rows)
            for column, letter in enumerate(letters.ljust(self.width))
        }

    def __iter__(self) -> Iterator[Square]:
        return iter(self._tiles)

    def __contains__(self, square: Square) -> bool:
        return square in self._tiles

    def name(self, square: Square) -> str:
        """What is on a square. Beyond the edge, the land goes on as it was."""
        return self._tiles[self._nearest(square)].name

    def walkable(self, square: Square) -> bool:
        return self._tiles[self._nearest(square)].walkable

    def all(self, *names: str) -> list[Square]:
        """The squares with any of these tiles, in reading order."""
        return [square for square, tile in self._tiles.items() if tile.name in names]

    def region(self, name: str) -> set[Square]:
        """Where a tile lies, counting what runs under bridges and two squares off the map's edge."""
        inside = set(self.all(name)) | self._bridges_over(name)
        around = Block(Square(-2, -2), self.width + 4, self.height + 4).squares()
        return {square for square in around if self._nearest(square) in inside}

    def blocks(self, name: str, *, thin: bool = False) -> Iterator[Block]:
        """A tile's squares gathered into rectangles: if `thin`, into single rows or columns."""
        left = set(self.all(name))
        for first in self.all(name):
            if first not in left:
                continue
            columns = rows = 1
            while first.step((columns, 0)) in left:
                columns += 1
            while not (thin and columns > 1) and Block(first, columns, rows + 1).squares() <= left:
                rows += 1
            block = Block(first, columns, rows)
            left -= block.squares()
            yield block

    def _bridges_over(self, name: str) -> set[Square]:
        """A bridge spans whatever gap is beside it, and so does the rest of that bridge."""
        spans = {square: self.name(square) for square in self.all("water", "pit")}
        bridges = set(self.all("bridge"))
        reached = list(spans)
        for square in reached:
            for beside in map(square.step, SIDES):
                if beside in bridges and beside not in spans:
                    spans[beside] = spans[square]
                    reached.append(beside)
        return {square for square in bridges if spans.get(square) == name}

    def _nearest(self, square: Square) -> Square:
        return Square(min(max(square.column, 0), self.width - 1), min(max(square.row, 0), self.height - 1))
