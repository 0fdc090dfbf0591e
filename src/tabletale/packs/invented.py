"""A card that is made at the table, in the Maker's own editor."""

from collections.abc import Mapping
from typing import Any, Final

from msgspec import json, structs, to_builtins

from tabletale.assets import has_emoji
from tabletale.engine.actions import Refusal
from tabletale.engine.content import Entry, find_all
from tabletale.engine.forms import options
from tabletale.engine.offers import CardField, Option
from tabletale.kit.words import check_name
from tabletale.packs.marks import with_marked

LARGEST_CARD: Final = 4000
"""In bytes. It is saved again at every tap."""


def links_to(**kinds: Mapping[str, Any]) -> dict[str, list[Option]]:
    """For `CardField.links`, from entries that have a picture. One with no name goes by its key."""
    return {kind: options(entries) for kind, entries in kinds.items()}


def check_card(card: Any, field: CardField) -> Refusal | None:
    """It holds only what its field offers. The table has already made sure that an upload is its own."""
    if len(json.encode(card)) > LARGEST_CARD:
        return Refusal("There is too much on this card. Take something off it.")
    if any(_optional_keys(entry) & set(field.without) for _, entry in find_all(Entry, card)):
        return Refusal("This card has something on it that can only be made in the Workshop.")
    refusals = [check_name(card.name, field.longest)]
    shown = {option.art for linked in field.links.values() for option in linked}

    def vet(text: str, marks: Mapping[str, Any]) -> str:
        if "names" in marks:
            if text not in [option.value for option in field.links.get(marks["names"], ())]:
                refusals.append(Refusal("This card names something that is not in this adventure."))
        elif not (text in shown or text.startswith("picture:") or has_emoji(text)):
            refusals.append(Refusal("Pick one of the pictures, or draw your own."))
        return text

    with_marked(card, vet)
    return next(filter(None, refusals), None)


def _optional_keys(entry: Entry) -> set[str]:
    """Those that it has written, and could have left out."""
    optional = {field.encode_name for field in structs.fields(entry) if not field.required}
    return optional.intersection(to_builtins(entry))
