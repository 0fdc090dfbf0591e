"""Cards laid out on sheets, each followed by its backs in mirror image."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, Final

from tabletale.engine.paper import CardStyle, Deck
from tabletale.press.runs import PrintError, Run, Size

CARD_SIZES: Final = {"large": Size(88, 120), "poker": Size(63, 88), "mini": Size(44, 63)}
MOST_CARDS: Final = 50_000

_MARGIN: Final = 7
_SHEETS_A_RUN: Final = 12


def card_runs(decks: list[Deck], paper: Size) -> Iterator[Run]:
    """Decks of one size that follow each other share sheets."""
    total = sum(deck.counts.get(card.id, 1) for deck in decks for card in deck.cards)
    if total > MOST_CARDS:
        raise PrintError(
            f"That is {total:,} cards, and one PDF holds {MOST_CARDS:,}. Lower their quantities."
        )
    for name, alike in groupby(decks, lambda deck: deck.size):
        size = CARD_SIZES[name]
        columns = int((paper.width - 2 * _MARGIN) // size.width)
        rows = int((paper.height - 2 * _MARGIN) // size.height)
        cards = [sides for deck in alike for sides in _both_sides(deck)]
        sheets = [cards[start : start + columns * rows] for start in range(0, len(cards), columns * rows)]
        for start in range(0, len(sheets), _SHEETS_A_RUN):
            batch = sheets[start : start + _SHEETS_A_RUN]
            data = {"size": name, **size._asdict(), "columns": columns, "rows": rows, "sheets": batch}
            yield Run(template="cards", title="Cards", data=data, fresh_sheet=True, weight=2 * len(batch))


def _both_sides(deck: Deck) -> Iterator[dict[str, Any]]:
    for card in deck.cards:
        name = f"The card “{card.title}”" if card.title else f"Card {card.id}"
        sides = {
            "where": f"{name} in “{deck.title}”",
            "front": card,
            "style": deck.styles.get(card.id, CardStyle()),
            "back": deck.backs.get(card.id),
            "deck": {"title": deck.title, "art": deck.art},
        }
        yield from [sides] * deck.counts.get(card.id, 1)
