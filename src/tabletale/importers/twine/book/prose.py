"""Tidies a page's words for reading aloud, and gives them in a pack's form."""

import re
from dataclasses import dataclass, field
from typing import Any, Final, TypeAlias

from tabletale.engine.memory import Alternative, Conditions, Text
from tabletale.importers.twine.book.changes import both, braced, negated
from tabletale.importers.twine.formats.parsing import entities
from tabletale.importers.twine.syntax import HEADING
from tabletale.kit.memory import joined

_BETWEEN_LINKS: Final = re.compile(r"(?>[\s|/•·,;>→*\ue002-]|\bor\b|\d+[.)])*+[.!?]?\s*")
_SENTENCE_END: Final = re.compile(r"""[.!?:…。！？]["”’']?\s*$""")
_DEEPEST: Final = 4


@dataclass
class Branch:
    test: Conditions
    then: "list[Piece]" = field(default_factory=list)
    otherwise: "list[Piece]" = field(default_factory=list)
    picture: str = ""


@dataclass
class Run:
    """Words within one line, or a line break."""

    words: str
    is_link: bool = False
    edges: list[int] = field(default_factory=list)
    """On each side: 0 if a sentence goes on there, 1 if it does not, and 2 if only links stand there."""


Piece: TypeAlias = "str | Run | Branch | list[Piece]"


def one_line(words: str) -> str:
    return str(braced(" ".join(entities(words).replace(HEADING, "").split())))


def page(pieces: list[Piece]) -> tuple[str, Text]:
    """Its title, if it opens with a heading, and its text. A link stays only if it is part of a sentence."""
    runs = _runs(pieces)
    _find_edges(runs, 1, forward=True)
    _find_edges(runs, 1, forward=False)
    parts = _parts(runs, 0)
    title = ""
    if (
        parts
        and isinstance(parts[0], str)
        and (found := re.match(rf"\s*{HEADING}(.*)\n", parts[0] + "\n" * (len(parts) == 1)))
    ):
        title, parts[0] = one_line(found[1]), parts[0][found.end() :]
    return title, _text(parts, trim=True)


def _merged(pieces: list[Any]) -> list[Any]:
    merged: list[Any] = []
    for piece in pieces:
        if isinstance(piece, str) and merged and isinstance(merged[-1], str):
            merged[-1] += piece
        else:
            merged.append(piece)
    return merged


def _runs(pieces: list[Piece], within: frozenset[int] = frozenset()) -> list[Piece]:
    """`within` are the lists that this one is in, for two hooks can each be revised to hold the other."""
    runs: list[Piece] = []
    for piece in _merged(pieces) if id(pieces) not in within else ():
        if isinstance(piece, str):
            runs += [Run(words) for words in re.split("(\n)", piece) if words]
        elif isinstance(piece, Branch):
            then, otherwise = (_runs(side, within | {id(pieces)}) for side in (piece.then, piece.otherwise))
            runs.append(Branch(piece.test, then=then, otherwise=otherwise, picture=piece.picture))
        elif isinstance(piece, Run):
            runs.append(Run(piece.words, is_link=piece.is_link))
        else:
            runs += _runs(piece, within | {id(pieces)})
    return runs


def _find_edges(runs: list[Piece], edge: int, *, forward: bool) -> int:
    for run in runs if forward else reversed(runs):
        if isinstance(run, Branch):
            sides = (run.then, run.otherwise)
            found = [
                _find_edges(side, edge, forward=forward) or (not forward and _opens(side)) for side in sides
            ]
            edge = min(found) and max(found)
        elif isinstance(run, Run):
            run.edges.append(edge)
            if run.is_link:
                edge = edge and 2
            elif run.words == "\n" or (forward and not edge and _SENTENCE_END.search(run.words)):
                edge = 1
            elif not _BETWEEN_LINKS.fullmatch(run.words):
                edge = int(forward and bool(_SENTENCE_END.search(run.words)))
    return edge


def _opens(runs: list[Piece]) -> bool:
    """Whether they begin a sentence."""
    return bool(runs) and isinstance(runs[0], Run) and runs[0].words.lstrip()[:1].isupper()


def _is_menu(run: Run) -> bool:
    """Links that stand alone, or after the last sentence, will be the page's choices anyway."""
    if run.words == "\n" or not all(run.edges):
        return False
    return run.is_link or (2 in run.edges and bool(_BETWEEN_LINKS.fullmatch(run.words)))


def _parts(runs: list[Piece], depth: int) -> list[str | Alternative]:
    parts: list[str | Alternative] = []
    for run in runs:
        if isinstance(run, Run):
            parts.append(" " if _is_menu(run) else run.words)
        elif isinstance(run, Branch):
            parts += _alternative(run, depth)
    return _merged(parts)


def _alternative(branch: Branch, depth: int) -> list[str | Alternative]:
    then, otherwise = _parts(branch.then, depth + 1), _parts(branch.otherwise, depth + 1)
    blank = [part for part in then + otherwise if isinstance(part, str) and not part.strip()]
    if len(blank) == len(then + otherwise) and not branch.picture:
        return [*blank]
    unless = negated(branch.test) or ()
    if depth >= _DEEPEST and not branch.picture:
        # A long chain of "else if" is laid flat, for YAML that is nested deeply cannot be read.
        return [
            _within(test, part) for test, side in ((branch.test, then), (unless, otherwise)) for part in side
        ]
    if not then and not branch.picture:
        return [Alternative(unless, then=_text(otherwise))]
    return [Alternative(branch.test, then=_text(then), else_=_text(otherwise), picture=branch.picture)]


def _within(test: Conditions, part: str | Alternative) -> Alternative:
    if isinstance(part, str):
        return Alternative(test, then=_text([part]))
    return Alternative(both(test, part.if_), then=part.then, picture=part.picture)


def _text(parts: list[str | Alternative], *, trim: bool = False) -> Text:
    def tidy(words: str) -> str:
        words = entities(words).replace(HEADING, "")
        return str(braced(re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", words)))

    tidied = [tidy(part) if isinstance(part, str) else part for part in parts]
    if all(isinstance(part, str) for part in tidied):
        whole = "".join(map(str, tidied))
        return joined([whole]) if trim else whole
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if trim and isinstance(words := tidied[end], str):
            tidied[end] = strip(words)
    return tuple(part for part in tidied if part)
