"""What a game master has made up at the table, which a family can keep in a pack."""

from typing import Any

from msgspec import Struct

from tabletale.engine.widgets import Art


class Invention(Struct, frozen=True):
    kind: str
    """The pack's top-level key that it would go under, or the game's word for a part of one."""
    key: str
    """What other inventions name it by."""
    card: Any
    """A content type, with a `name`."""
    art: Art
    what: str
    """For people: "Monster"."""
