"""Drawing cards. A card is chosen only as it is drawn, so no deck has an order to keep secret."""

from collections.abc import Container, Iterable

from tabletale.engine.chance import Context
from tabletale.games.pocket_odyssey.state import State


def draw(state: State, deck: str, cards: Iterable[str], ctx: Context, in_play: Container[str] = ()) -> str:
    """An empty deck is shuffled anew, without the cards that are still `in_play` if it can be."""
    drawn, whole = state.drawn.setdefault(deck, []), list(cards)
    if len(drawn) >= len(whole):
        drawn[:] = [card for card in whole if card in in_play][: len(whole) - 1]
    card = ctx.pick([card for card in whole if card not in drawn])
    drawn.append(card)
    return card
