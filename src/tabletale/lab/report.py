"""Findings as one page of charts, which needs no script and fetches nothing."""

from collections.abc import Callable, Iterator
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from tabletale.engine.contract import Box
from tabletale.lab import wording
from tabletale.lab.charts import Line, bars, differences, histogram, tag
from tabletale.lab.estimates import Estimate
from tabletale.lab.findings import Findings, Result
from tabletale.lab.influence import Influence
from tabletale.lab.wording import Style, amount, percent, points

_MOST_SHOWN = 12
_TONES = {"easier": "good", "harder": "bad", "noise": "faint", "same": "faint"}


def report(findings: Findings, box: Box) -> str:
    theme = box.theme
    colours = f".report {{ --mat: {theme.mat}; --accent: {theme.accent}; --tint: {theme.tint}; }}"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{findings.name}: balance"),
        tag("style", (files(__package__) / "report.css").read_text(encoding="utf-8"), colours),
    )
    banner = tag(
        "header", tag("p", box.name), tag("h1", findings.name), tag("p", wording.how_played(findings))
    )
    page = tag("div.report", banner, *_sections(findings))
    html = tag("html", head, tag("body", tag("main", page)), lang="en")
    return f"<!doctype html>\n{tostring(html, encoding='unicode', method='html')}\n"


def _sections(findings: Findings) -> Iterator[Element]:
    yield from (tag("p.notice", note) for note in findings.notes)
    if findings.faults:
        yield _faults(findings)
    if any(result.change for result in findings.cases):
        yield _changes(findings)
    yield _section("Wins", "How often the bots won.", _by_case(findings, lambda r: r.won, percent, most=1))
    if any(result.score for result in findings.cases):
        spread = _spread(findings, "Scores") if findings.scores else []
        yield _section("Scores", "The mean.", _by_case(findings, lambda r: r.score, amount), *spread)
    if any(result.length for result in findings.cases):
        lead = "The mean number of decisions, counting the automatic game master’s."
        spread = _spread(findings, "Lengths") if findings.lengths else []
        yield _section("Game length", lead, _by_case(findings, lambda r: r.length, amount), *spread)
    if findings.watched:
        yield _falls(findings)
    if findings.things:
        yield _matters(findings)
        yield _never_seen(findings)
    if any(result.figures for result in findings.cases):
        yield _figures(findings)
    yield tag(
        "footer", "These are the results of bots, and people play differently. Ranges are 95% intervals."
    )


def _section(title: str, lead: str, *body: Element) -> Element:
    return tag("section", tag("h2", title), tag("p.lead", lead), *body)


def _line(findings: Findings, result: Result, estimate: Estimate | None) -> Line:
    if not findings.varied:
        return Line(wording.party(result), estimate)
    tone = "plain" if result.change else "baseline"
    return Line(result.version, estimate, tone=tone, group=wording.party(result))


def _by_case(
    findings: Findings, pick: Callable[[Result], Estimate | None], style: Style, most: float | None = None
) -> Element:
    return bars([_line(findings, result, pick(result)) for result in findings.cases], style, most)


def _spread(findings: Findings, what: str) -> list[Element]:
    title = f"{what}, game by game{', as it is now' if findings.varied else ''}"
    return [tag("h3", title), histogram(findings.scores if what == "Scores" else findings.lengths, what)]


def _changes(findings: Findings) -> Element:
    lines = [
        Line(
            result.version,
            change.won,
            note=wording.verdict(result),
            tone=_TONES[change.verdict],
            group=wording.party(result),
        )
        for result in findings.cases
        if (change := result.change)
    ]
    lead = f"{findings.varied}. Each version played the same seeds."
    if len(lines) > 1:
        lead += " Even a change that does nothing looks real about one time in twenty."
    return _section("What the change did", lead, differences(lines, points, ("harder", "easier")))


def _falls(findings: Findings) -> Element:
    lost = sum(fall.games for fall in findings.falls)
    if not lost:
        return _section("Where parties fall", "No game was lost.")
    lines = [Line(fall.place, fall.share, tone="bad") for fall in findings.falls]
    body = [bars(lines[:_MOST_SHOWN], percent, most=1)]
    if rest := lines[_MOST_SHOWN:]:
        body.append(tag("details", tag("summary", f"{len(rest)} more"), bars(rest, percent, most=1)))
    return _section("Where parties fall", f"Shares of the lost games, {lost:,} in all.", *body)


def _matters(findings: Findings) -> Element:
    sides = ("goes with losing", "goes with winning")
    seen = sorted((thing for thing in findings.things if thing.seen), key=_by_difference)
    clear = [thing for thing in seen if thing.stands_out]
    half = _MOST_SHOWN // 2
    shown = clear if len(clear) <= _MOST_SHOWN else clear[:half] + clear[-half:]
    lines = [_thing(thing, findings.watched, f"Among the {thing.kind}. ") for thing in shown]
    body = [differences(lines, points, sides) if lines else tag("p.quiet", wording.NOTHING_STANDS_OUT)]
    for kind in dict.fromkeys(thing.kind for thing in findings.things if thing.seen):
        lines = [_thing(thing, findings.watched) for thing in seen if thing.kind == kind]
        summary = tag("summary", f"{kind.capitalize()}: {len(lines)} seen")
        body.append(tag("details", summary, differences(lines, points, sides)))
    lead = f"The difference in wins, in points, when a thing turns up. {wording.ASSOCIATION}"
    return _section("What matters", lead, *body)


def _by_difference(thing: Influence) -> tuple[bool, float]:
    return (False, thing.difference.value) if thing.difference else (True, -thing.seen)


def _thing(thing: Influence, games: int, opening: str = "") -> Line:
    if thing.won_if_seen and thing.won_if_not:
        won, rest = (wording.in_full(share, percent) for share in (thing.won_if_seen, thing.won_if_not))
        note = f"Seen in {thing.seen:,} of {games:,} games, which won {won}; the rest won {rest}."
        note += "" if thing.difference else " Too few games are alike enough to compare."
    else:
        note = "Seen in every game."
    tone = "faint"
    if thing.stands_out and thing.difference:
        tone = "good" if thing.difference.value > 0 else "bad"
    return Line(thing.name, thing.difference, note=opening + note, tone=tone)


def _never_seen(findings: Findings) -> Element:
    missed = wording.never_seen(findings)
    if not missed:
        return _section("Never seen", "Everything turned up at least once.")
    body = []
    for kind, names in missed.items():
        body += [tag("h3", kind.capitalize()), tag("ul.chips", *(tag("li", name) for name in names))]
    lead = f"Not once in {findings.watched:,} games: out of reach, rare, or not to the bots’ taste."
    return _section("Never seen", lead, *body)


def _figures(findings: Findings) -> Element:
    body = []
    for name, figure in {name: f for result in findings.cases for name, f in result.figures.items()}.items():
        lines = [Line(wording.party(r), r.figures[name].mean) for r in findings.cases if name in r.figures]
        body += [tag("h3", name.capitalize()), bars(lines, wording.style_of(figure), figure.is_share or None)]
    return _section("Other figures", "Means over the finished games.", *body)


def _faults(findings: Findings) -> Element:
    body = []
    for fault in findings.faults:
        body += [tag("p", fault.detail.strip().splitlines()[-1]), tag("pre", fault.replay)]
    lead = f"{findings.stuck:,} got stuck and {findings.crashed:,} crashed. Each command replays one."
    return _section("Games that went wrong", lead, *body)
