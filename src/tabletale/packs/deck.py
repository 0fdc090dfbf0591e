"""A plain deck: a pack that names no game. It can be looked at and printed, but not played."""

from typing import Annotated

from msgspec import Meta

from tabletale.engine.content import Entry, Picture

MOST_COPIES = 999
NO_GAME = "This pack needs “game”. With none it is a plain deck, which has only “decks” and cannot be played."


class PlainCard(Entry, frozen=True):
    name: str = ""
    art: Picture = ""
    text: str = ""
    quantity: Annotated[int, Meta(ge=0, le=MOST_COPIES)] = 1
    details: dict[str, str] = {}
    """Whatever else is on it, under the designer's own headings: `Cost: 2`."""
    colour: Annotated[str, Meta(pattern="^(#[0-9a-fA-F]{6})?$", description="a colour such as '#cc2200'")] = (
        ""
    )
    back_art: Picture = ""
    back_text: str = ""


class PlainDecks(Entry, frozen=True):
    decks: dict[str, tuple[PlainCard, ...]]
    """By name. A workbook gives one for each of its sheets."""
