"""A board of squares, drawn in characters."""

from collections.abc import Container, Iterator
from unicodedata import east_asian_width

from rich.text import Text

from tabletale.cli.terminal.screen import styled
from tabletale.engine.widgets import Board, Piece
from tabletale.kit.squares import square_name

_TERRAIN = {"water": ("~~", "blue"), "wall": ("##", ""), "tree": ("/\\", "green"), "rock": ("()", "")}
"""Any other feature is drawn as the first letters of its name."""


def draw_board(board: Board, marked: Container[str]) -> Iterator[Text]:
    pieces = {piece.at: piece for piece in sorted(board.pieces, key=lambda piece: piece.base != "none")}
    columns = (square_name(x, 0).removesuffix("1") for x in range(board.columns))
    yield Text("    " + "".join(f"{column:3}" for column in columns), "dim", no_wrap=True)
    for y in range(board.rows):
        line = Text.assemble((f"{y + 1:>3} ", "dim"), no_wrap=True)
        for square in (square_name(x, y) for x in range(board.columns)):
            if square in pieces:
                line.append(_token(pieces[square]))
            elif square in marked:
                line.append("+ ", "cyan")
            else:
                line.append(_terrain(board.features.get(square)))
            line.append(" ")
        yield line
    key = [f"{_terrain(feature).plain} {feature}" for feature in dict.fromkeys(board.features.values())]
    yield styled("    " + "   ".join([*key, *(["+ in reach"] if marked else [])]), "dim")
    for piece in board.pieces:
        yield Text.assemble("    ", _token(piece), styled(f" {piece.at!s:4}{piece.label}"))


def _terrain(feature: str | None) -> Text:
    return styled(*_TERRAIN.get(feature, (f"{feature:2.2}", "dim"))) if feature else styled(". ", "dim")


def _token(piece: Piece) -> Text:
    """Two columns wide. Terminals disagree about the width of most other emoji."""
    if len(piece.art) == 1 and east_asian_width(piece.art) == "W":
        return styled(piece.art)
    token = styled(piece.label[:2].title(), "bold red" if piece.base == "spiked" else "bold")
    token.truncate(2, overflow="crop", pad=True)
    return token
