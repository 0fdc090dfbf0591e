"""What `Game.paper` gives to be printed. Cards, headings, passages, rows and pips are the screen's own."""

from tabletale.engine.paper import (
    Blanks,
    Book,
    Deck,
    Guide,
    Link,
    Map,
    Page,
    Paper,
    Pin,
    Sheet,
    Standee,
    Table,
    Text,
    Token,
)

__all__ = [
    "Blanks",
    "Book",
    "Deck",
    "Guide",
    "Link",
    "Map",
    "Page",
    "Paper",
    "Pin",
    "Sheet",
    "Standee",
    "Table",
    "Text",
    "Token",
]
