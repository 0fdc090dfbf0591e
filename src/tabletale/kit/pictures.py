"""The pictures that a player may give to a character or a thing."""

from collections.abc import Container

from tabletale.engine.actions import Refusal
from tabletale.engine.widgets import Art


def check_picture(art: Art, gallery: Container[Art]) -> Refusal | None:
    """One from the gallery, or an upload. The table has already made sure that an upload is its own."""
    if art in gallery or art.startswith("picture:"):
        return None
    return Refusal("Pick one of the pictures, or draw your own.")
