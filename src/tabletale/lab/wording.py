"""Findings in words, the same for the terminal and for the report."""

from collections.abc import Callable
from typing import TypeAlias

from tabletale.lab.estimates import Estimate
from tabletale.lab.findings import Figure, Findings, Result

Style: TypeAlias = Callable[[float], str]

ASSOCIATION = (
    "This is association, not cause. Each thing is set against others of its kind that turned up at the same "
    "point of a game, so that long games, which meet more of everything, do not flatter it. To learn what a "
    "thing really does, change it and compare."
)
NOTHING_STANDS_OUT = "Nothing stands out from the noise. More games would show smaller differences."


def percent(share: float) -> str:
    return f"{share:.0%}"


def amount(value: float) -> str:
    """
    >>> amount(1234.5), amount(-2.25), amount(-0.01)
    ('1,234', '−2.2', '0.0')
    """
    return (f"{value:,.0f}" if abs(value) >= 100 else f"{value:z.1f}").replace("-", "−")


def signed(value: float) -> str:
    return f"+{amount(value)}" if round(value, 1) > 0 else amount(value)


def points(difference: float) -> str:
    return signed(difference * 100)


def style_of(figure: Figure) -> Style:
    if figure.is_share:
        return percent
    return amount if abs(figure.mean.value) >= 10 else lambda value: f"{value:z.2f}".replace("-", "−")


def interval(estimate: Estimate, style: Style) -> str:
    return f"{style(estimate.low)} to {style(estimate.high)}"


def in_full(estimate: Estimate | None, style: Style) -> str:
    return f"{style(estimate.value)} ({interval(estimate, style)})" if estimate else ""


def party(result: Result) -> str:
    players = f"{result.players} player{'' if result.players == 1 else 's'}"
    return f"{players}, {result.difficulty}" if result.difficulty else players


def label(findings: Findings, result: Result) -> str:
    return f"{party(result)}: {result.version}" if findings.varied else party(result)


def verdict(result: Result) -> str:
    """What a change did to the wins, and to whatever else it clearly moved."""
    change = result.change
    assert change is not None
    if change.verdict == "same":
        return "No difference at all: every game went just as it did before."
    wins = f"wins change by {points(change.won.value)} points ({interval(change.won, points)})"
    sentences = [
        f"{'Within the noise' if change.verdict == 'noise' else change.verdict.capitalize()}: {wins}."
    ]
    for name, moved, unit in (("Score", change.score, ""), ("Length", change.length, " decisions")):
        if moved and moved.clear:
            sentences.append(f"{name} changes by {signed(moved.value)}{unit} ({interval(moved, signed)}).")
        elif moved:
            sentences.append(f"{name}: within the noise.")
    return " ".join(sentences)


def never_seen(findings: Findings) -> dict[str, list[str]]:
    """Names, by kind."""
    missed: dict[str, list[str]] = {}
    for thing in findings.things:
        if not thing.seen:
            missed.setdefault(thing.kind, []).append(thing.name)
    return missed


def how_played(findings: Findings) -> str:
    games = f"{findings.games:,} game{'' if findings.games == 1 else 's'}"
    return f"{games} by {findings.bot} bots, from seed {findings.seed}"
