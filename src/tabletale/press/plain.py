"""A pack that names no game, as paper."""

from tabletale.engine.paper import Deck, Paper
from tabletale.engine.widgets import Card, Stat
from tabletale.packs.deck import PlainCard, PlainDecks

_SHORT_VALUE, _SHORT_HEADING, _MOST_BOXES = 3, 10, 3


def plain_paper(pack: PlainDecks) -> Paper:
    decks = []
    for name, cards in pack.decks.items():
        numbered = {str(number): card for number, card in enumerate(cards, 1)}
        counts = {key: card.quantity for key, card in numbered.items() if card.quantity != 1}
        decks.append(Deck(name, name, [_face(key, card) for key, card in numbered.items()], counts=counts))
    return Paper(decks=decks)


def _face(key: str, card: PlainCard) -> Card:
    """The first few details that are short numbers get boxes. The rest follow the text."""
    short = [
        name
        for name, value in card.details.items()
        if len(value) <= _SHORT_VALUE and any(map(str.isdigit, value)) and len(name) <= _SHORT_HEADING
    ]
    boxed = short[:_MOST_BOXES]
    lines = [f"{name}: {value}" for name, value in card.details.items() if value and name not in boxed]
    stats = [Stat(card.details[name], name) for name in boxed]
    return Card(key, card.name, card.art, "\n".join(filter(None, [card.text, *lines])), stats=stats)
