"""What `Game.paper` gives to be printed. Cards, headings, passages, rows and pips are the screen's own."""

from tabletale.engine.paper import (
    Blanks,
    Book,
    CardStyle,
    Deck,
    Guide,
    Link,
    Map,
    Page,
    Paper,
    Pin,
    Sheet,
    Span,
    Standee,
    Table,
    Text,
    Token,
)

__all__ = [
    "Blanks",
    "Book",
    "CardStyle",
    "Deck",
    "Guide",
    "Link",
    "Map",
    "Page",
    "Paper",
    "Pin",
    "Sheet",
    "Span",
    "Standee",
    "Table",
    "Text",
    "Token",
]
