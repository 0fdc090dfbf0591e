"""Modules that do the same thing, used together (BN-26)."""

from collections.abc import Sequence
from functools import reduce
from operator import add

from tabletale.games.batteries.notation import Line, line_of

A_PAIR = 3


def together(lines: Sequence[Line]) -> Line:
    """Every input is paid. Each pair counts triple, and an odd one singly.

    >>> from tabletale.games.batteries.notation import parse
    >>> line = together([parse("T: move 1"), parse("P: move 1")])
    >>> str(line.input), line.output.move
    ('P T', 3)
    """
    pairs, odd = divmod(len(lines), 2)
    return line_of(reduce(add, (line.input for line in lines)), lines[0].output * (A_PAIR * pairs + odd))
