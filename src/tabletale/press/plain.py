"""A pack that names no game, as paper."""

from tabletale.engine.paper import Deck, Paper
from tabletale.engine.widgets import Card
from tabletale.packs.deck import PlainCard, PlainDecks


def plain_paper(pack: PlainDecks) -> Paper:
    decks = []
    for name, cards in pack.decks.items():
        numbered = {str(number): card for number, card in enumerate(cards, 1)}
        counts = {key: card.quantity for key, card in numbered.items() if card.quantity != 1}
        decks.append(Deck(name, name, [_face(key, card) for key, card in numbered.items()], counts=counts))
    return Paper(decks=decks)


def _face(key: str, card: PlainCard) -> Card:
    details = [f"{heading}: {value}" for heading, value in card.details.items() if value]
    return Card(key, card.name, card.art, "\n".join(filter(None, [card.text, *details])))
