"""A pack that names no game, as paper."""

from collections.abc import Iterable

from tabletale.engine.paper import Deck, Paper
from tabletale.engine.widgets import Card, Stat
from tabletale.packs.deck import PlainCard, PlainDecks

_SHORT_VALUE, _SHORT_HEADING, _MOST_BOXES = 3, 10, 4


def plain_paper(pack: PlainDecks) -> Paper:
    decks = []
    for name, cards in pack.decks.items():
        numbered, boxed = {str(number): card for number, card in enumerate(cards, 1)}, _boxed(cards)
        counts = {key: card.quantity for key, card in numbered.items() if card.quantity != 1}
        faces = [_face(key, card, boxed) for key, card in numbered.items()]
        decks.append(Deck(name, name, faces, counts=counts))
    return Paper(decks=decks)


def _boxed(cards: Iterable[PlainCard]) -> set[str]:
    """The columns that hold short numbers all the way down, so that a deck's cards look alike."""
    cells = [(name, value) for card in cards for name, value in card.details.items() if value]
    wordy = {name for name, value in cells if len(value) > _SHORT_VALUE or not any(map(str.isdigit, value))}
    return {name for name, _ in cells if len(name) <= _SHORT_HEADING} - wordy


def _face(key: str, card: PlainCard, boxed: set[str]) -> Card:
    """Details that get no box follow the text."""
    details = {name: value for name, value in card.details.items() if value}
    stats = [Stat(details.pop(name), name) for name in [one for one in details if one in boxed][:_MOST_BOXES]]
    lines = [f"{name}: {value}" for name, value in details.items()]
    return Card(key, card.name, card.art, "\n".join(filter(None, [card.text, *lines])), stats=stats)
