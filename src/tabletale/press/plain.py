"""A pack that names no game, as paper."""

import re
from collections.abc import Iterable

from tabletale.engine.paper import CardStyle, Deck, Paper, Span
from tabletale.engine.widgets import Card, Stat
from tabletale.packs.deck import PlainCard, PlainDecks
from tabletale.packs.markup import spans_of, without_marks

_SHORT_VALUE, _SHORT_HEADING, _MOST_BOXES = 4, 10, 4
_FILE = re.compile(r"(?i)\.(png|jpe?g|webp|gif|svg)$")


def plain_paper(pack: PlainDecks) -> Paper:
    return Paper(decks=[_deck(name, cards) for name, cards in pack.decks.items()])


def _deck(name: str, cards: tuple[PlainCard, ...]) -> Deck:
    deck, boxed = Deck(name, name, [], backs={}, counts={}, styles={}), _boxed(cards)
    for number, card in enumerate(cards, 1):
        key, (stats, spans) = str(number), _wording(card, boxed)
        deck.cards.append(
            Card(
                key, without_marks(card.name), card.art, text="".join(one.text for one in spans), stats=stats
            )
        )
        if card.quantity != 1:
            deck.counts[key] = card.quantity
        if card.back_art or card.back_text:
            deck.backs[key] = Card(key, "", card.back_art, text=without_marks(card.back_text))
        emphasised = any(span.bold or span.italic for span in spans)
        if emphasised or card.colour:
            deck.styles[key] = CardStyle(spans=spans if emphasised else [], colour=card.colour)
    return deck


def _boxed(cards: Iterable[PlainCard]) -> set[str]:
    """The columns that hold short numbers all the way down, so that a deck's cards look alike."""
    cells = [(name, value) for card in cards for name, value in card.details.items() if value]
    wordy = {name for name, value in cells if len(value) > _SHORT_VALUE or not any(map(str.isdigit, value))}
    return {name for name, _ in cells if len(name) <= _SHORT_HEADING} - wordy


def _wording(card: PlainCard, boxed: set[str]) -> tuple[list[Stat], list[Span]]:
    """Details that get no box follow the text. The name of a picture's file means nothing to a player."""
    details = {name: value for name, value in card.details.items() if value and not _FILE.search(value)}
    stats = [Stat(details.pop(name), name) for name in [one for one in details if one in boxed][:_MOST_BOXES]]
    spans = spans_of(card.text)
    for name, value in details.items():
        spans += [Span(f"\n{name}: " if spans else f"{name}: "), *spans_of(value)]
    return stats, spans
