"""Findings for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from tabletale.engine.contract import Box
from tabletale.lab import wording
from tabletale.lab.findings import Findings
from tabletale.lab.wording import amount, in_full, percent, points

_MOST_SHOWN = 10
_WIDTH = 100


def summary(findings: Findings, box: Box) -> str:
    heading = [f"{box.name}: {findings.name}", f"{wording.how_played(findings)}. In brackets, 95% intervals."]
    parts = [[*heading, *findings.notes], _cases(findings), _changes(findings)]
    parts += [
        _figures(findings),
        _falls(findings),
        _matters(findings),
        _never_seen(findings),
        _totals(findings),
    ]
    return "\n\n".join(text for part in parts if (text := "\n".join(part)))


def _cases(findings: Findings) -> Iterator[str]:
    rows = [
        (
            wording.label(findings, r),
            in_full(r.won, percent),
            in_full(r.score, amount),
            in_full(r.length, amount),
        )
        for r in findings.cases
    ]
    return _table(("", "won", "score", "decisions"), rows)


def _changes(findings: Findings) -> Iterator[str]:
    if compared := [result for result in findings.cases if result.change]:
        yield f"{findings.varied}, on the same seeds:"
    for result in compared:
        yield _wrapped(f"{wording.label(findings, result)}. {wording.verdict(result)}")


def _figures(findings: Findings) -> Iterator[str]:
    names = {name: None for result in findings.cases for name in result.figures}
    rows = [
        (f"  {name.capitalize()}", wording.party(result), in_full(figure.mean, wording.style_of(figure)))
        for name in names
        for result in findings.cases
        if (figure := result.figures.get(name))
    ]
    return _table(("Other figures", "", ""), rows)


def _falls(findings: Findings) -> Iterator[str]:
    rows = [(f"  {fall.place}", in_full(fall.share, percent)) for fall in findings.falls[:_MOST_SHOWN]]
    return _table(("Where parties fall", "of lost games"), rows)


def _matters(findings: Findings) -> Iterator[str]:
    if not findings.things:
        return
    clear = [(thing, thing.difference) for thing in findings.things if thing.stands_out and thing.difference]
    clear.sort(key=lambda pair: -abs(pair[1].value))
    rows = [
        (f"  {thing.name}", thing.kind, percent(thing.seen / findings.watched), in_full(difference, points))
        for thing, difference in clear[:_MOST_SHOWN]
    ]
    yield from _table(("What matters", "among", "seen in", "points of wins"), rows)
    yield _wrapped(wording.ASSOCIATION) if rows else f"What matters: {wording.NOTHING_STANDS_OUT}"


def _never_seen(findings: Findings) -> Iterator[str]:
    if missed := wording.never_seen(findings):
        yield "Never seen"
    for kind, names in missed.items():
        yield _wrapped(f"{kind.capitalize()}: {'; '.join(names)}")


def _totals(findings: Findings) -> Iterator[str]:
    counts = ("games", "finished", "wins", "stuck", "crashed", "capped", "decisions")
    line = ", ".join(f"{name} {getattr(findings, name):,}" for name in counts)
    yield (
        f"{line} ({findings.decisions / findings.cpu_seconds:,.0f} a CPU second)"
        if findings.cpu_seconds
        else line
    )


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Without the columns that are empty."""
    columns = [column for column in zip(heading, *rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        yield "   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="  ", subsequent_indent="    ")
