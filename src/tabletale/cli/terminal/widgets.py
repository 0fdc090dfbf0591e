"""Every widget, and every event, as lines of text."""

from collections.abc import Container, Iterable, Iterator
from typing import assert_never

from rich.text import Text

from tabletale.cli.terminal.board import draw_board
from tabletale.cli.terminal.screen import styled
from tabletale.engine import widgets as w
from tabletale.engine.contract import Outcome
from tabletale.engine.events import Event
from tabletale.engine.offers import Preview

_TONES = {
    "now": "bold yellow",
    "good": "green",
    "bad": "red",
    "hot": "magenta",
    "cool": "blue",
    "dark": "dim",
}
_PIPS = {"hearts": ("♥", "♡"), "square": ("■", "□")}
_MOST_PIPS = 20
_STEPS = {"ahead": "{}", "done": "✓ {}", "now": "[{}]", "marked": "{}!"}


def draw(widget: w.AnyWidget, marked: Container[str] = (), told: Container[str] = ()) -> Iterator[Text]:
    """`marked` squares can be chosen. Passages in `told` were printed as events, and are left out."""
    match widget:
        case w.Sheet():
            yield from _sheet(widget)
        case w.Counter():
            yield styled(f"{with_emoji(widget.art, widget.label)}: {widget.value} {widget.unit}".rstrip())
        case w.Hand():
            yield from _hand(widget)
        case w.Steps():
            yield from _title(widget.title, widget.note)
            yield styled(" > ".join(_STEPS[s.look].format(_with_notes(s.text, s.note)) for s in widget.steps))
        case w.Board():
            yield from draw_board(widget, marked)
        case w.Chart():
            yield from _chart(widget)
        case w.Guide():
            yield from _title(widget.title, widget.note)
            yield from _blocks(widget.blocks, told)
        case w.Book():
            yield from _title(widget.title, _joined(widget.name, widget.number))
            yield from _blocks([w.Passage(widget.text), *widget.blocks], told)
        case w.Log():
            pass
        case _:
            assert_never(widget)


def draw_card(card: w.Card) -> Iterator[Text]:
    """A card that is face down is shown too: a view holds only what its seat may peek at."""
    tags = [card.corner, *card.tags, *(w.Tag(look) for look in card.looks if look != "now")]
    name = styled(
        with_emoji(card.art, _with_notes(card.title, card.kind)), "bold" if "now" in card.looks else ""
    )
    yield Text.assemble("  ", name, *map(_pips, card.tracks), *map(_tag, tags))
    if words := _joined(card.text, card.note, *map(_stat, card.stats)):
        yield styled(f"     {words}", "dim")
    for cue in card.cues:
        yield styled(f"     - {_with_notes(cue.text, cue.note, '' if cue.look == 'open' else cue.look)}")


def draw_event(event: Event) -> Iterator[Text]:
    if event.roll:
        yield _sum(event.roll)
    words = f"{event.speaker}: {event.text}" if event.speaker else event.text
    style = {"line": "", "minor": "dim", "story": "italic", "heading": "bold underline"}[event.style]
    if event.style in ("story", "heading"):
        yield Text()
    yield styled(with_emoji(event.art, words), style)


def describe_preview(preview: Preview) -> str:
    chance = f"{preview.chance:.0%} chance" if preview.chance is not None else ""
    details = *preview.callouts.values(), *map(_odds, preview.odds)
    return preview.refusal or _joined(preview.title, preview.text, preview.needs, chance, *details)


def draw_outcome(outcome: Outcome) -> Iterator[Text]:
    yield styled(with_emoji(outcome.art, outcome.text))
    yield from _blocks(outcome.rows, ())
    if outcome.score is not None:
        yield styled(f"Score: {outcome.score}", "bold")


def with_emoji(art: w.Art, text: str) -> str:
    """Of all the kinds of art, a terminal can show only an emoji."""
    return f"{art} {text}" if art and ":" not in art else text


def _sheet(sheet: w.Sheet) -> Iterator[Text]:
    name = styled(with_emoji(sheet.face.art, sheet.title), "bold")
    yield Text.assemble(name, styled(f"  {sheet.subtitle}"), *map(_pips, sheet.tracks), _tag(sheet.tag))
    if sheet.mine or sheet.now:
        lines = _joined(*map(_row, sheet.rows)), _joined(*map(_stat, sheet.stats))
        yield from (styled(f"   {line}", "dim") for line in lines if line)


def _hand(hand: w.Hand) -> Iterator[Text]:
    if hand.sheet:
        yield from _sheet(hand.sheet)
    yield from _title(
        hand.title, _joined(hand.note, f"{len(hand.cards)} of {hand.slots}" if hand.slots else "")
    )
    for card in hand.cards:
        yield from draw_card(card)


def _chart(chart: w.Chart) -> Iterator[Text]:
    yield from _title(chart.label, "")
    for area in chart.areas:
        here = _joined(*(with_emoji(piece.art, piece.label) for piece in chart.pieces if piece.at == area.id))
        yield styled(f"  {area.label}{f': {here}' if here else ''}", "bold" if area.now else "")
    for piece in chart.pieces:
        if not isinstance(piece.at, str):
            yield styled(f"  {with_emoji(piece.art, piece.label)}, at {piece.at[0]:.4g},{piece.at[1]:.4g}")


def _blocks(blocks: Iterable[w.Block], told: Container[str]) -> Iterator[Text]:
    for block in blocks:
        match block:
            case w.Passage():
                if block.text not in told:
                    yield from draw_event(
                        Event(block.text, art=block.art, style="story", speaker=block.speaker)
                    )
            case w.Heading():
                yield styled(block.text, "underline")
            case w.Secret():
                yield styled(f"For you alone: {block.text}", "magenta")
            case w.Row():
                yield styled(f"  {_row(block)}", "bold" if block.now else "")
            case w.Pips():
                yield _pips(block)
            case w.Odds():
                yield styled(f"  {_odds(block)}")
            case w.Sum():
                yield _sum(block)
            case _:
                assert_never(block)


def _title(title: str, note: str) -> Iterator[Text]:
    if title or note:
        yield styled(_joined(title, note), "bold")


def _row(row: w.Row) -> str:
    return with_emoji(
        row.art,
        _with_notes(row.title, row.note, *map(_stat, row.stats), _tag_text(row.tag) if row.tag else ""),
    )


def _stat(stat: w.Stat) -> str:
    return f"{stat.value} {stat.label}".strip()


def _tag(tag: w.Tag | None) -> Text:
    return styled(f"  [{_tag_text(tag)}]", _TONES.get(tag.tone, "")) if tag else Text()


def _tag_text(tag: w.Tag) -> str:
    return f"{tag.text}: {tag.detail}" if tag.detail else tag.text


def _pips(pips: w.Pips) -> Text:
    full, empty = _PIPS.get(pips.shape, ("●", "○"))
    drawn = full * pips.value + empty * (pips.of - pips.value) if pips.of <= _MOST_PIPS else full
    label = "" if pips.shape == "hearts" else f"{pips.label} "
    return Text.assemble(styled(f"  {label}"), (drawn, _TONES.get(pips.tone, "")), f" {pips.value}/{pips.of}")


def _odds(odds: w.Odds) -> str:
    ways = (f"{way.faces}: {way.result}, {way.chance:.0%}" for way in odds.chances)
    return _joined(odds.label, *ways, odds.note)


def _sum(roll: w.Sum) -> Text:
    dice = " ".join(die.shows.label if die.shows else f"d{die.sides}:{die.face}" for die in roll.dice)
    terms = " ".join(f"{term.value} {term.label}".strip() for term in roll.terms)
    return Text.assemble(styled(f"🎲 {_joined(roll.title, dice, terms)}"), _tag(roll.result))


def _joined(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def _with_notes(text: str, *notes: str) -> str:
    return f"{text} ({_joined(*notes)})" if any(notes) else text
