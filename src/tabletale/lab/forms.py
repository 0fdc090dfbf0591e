"""Fills in an offer's fields as a person might, for the conformance suite."""

from random import Random
from typing import Any

import msgspec

from tabletale.engine.offers import (
    AnyField,
    CardField,
    ChoiceField,
    NumberField,
    Offer,
    PictureField,
    PointField,
    TextField,
)
from tabletale.engine.widgets import Point


def as_json(value: Any) -> Any:
    """A value after a round trip through JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


def slot(action: Any, key: str) -> tuple[Any, str | int]:
    """The container and index that a field's key, which may be a dotted path, names in a JSON action.

    >>> slot({"faces": [3, 4]}, "faces.1")
    ([3, 4], 1)
    """
    first, _, rest = key.partition(".")
    index = int(first) if isinstance(action, list) else first
    return slot(action[index], rest) if rest else (action, index)


def fits(field: AnyField, value: Any) -> bool:
    match field:
        case TextField():
            return isinstance(value, str) and len(value) <= field.longest
        case NumberField():
            return isinstance(value, int) and field.least <= value <= field.most
        case ChoiceField():
            values, picked = _values(field), value if field.most > 1 else [value]
            return isinstance(picked, list) and len(picked) <= field.most and all(v in values for v in picked)
        case PictureField():
            return isinstance(value, str)
        case CardField():
            return isinstance(value, dict)
        case PointField():
            # Where a region is drawn in outline, the game's own check says what lies inside it.
            return isinstance(value, list) if _outlines(field) else value in field.region


def can_become(offer: Offer, action: Any) -> bool:
    """Whether some way of filling in the offer's fields gives this action."""
    if type(offer.action) is not type(action) or not offer.fields:
        return bool(offer.action == action)
    filled, wanted = as_json(offer.action), as_json(action)
    for field in offer.fields:
        source, index = slot(wanted, field.key)
        if not fits(field, source[index]):
            return False
        slot(filled, field.key)[0][index] = source[index]
    return bool(filled == wanted)


def fill_at_random(offer: Offer, rng: Random) -> Any:
    """The offer's action as JSON. Extremes are likely, as they are where faults live."""
    action = as_json(offer.action)
    for field in offer.fields:
        container, index = slot(action, field.key)
        container[index] = rng.choice([container[index], *_answers(field, rng)])
    return action


def _answers(field: AnyField, rng: Random) -> list[Any]:
    match field:
        case TextField():
            return ["{0} <b>%s Zoë"[: field.longest], "W" * field.longest]
        case NumberField():
            return [field.least, field.most, rng.randint(field.least, field.most)]
        case ChoiceField() if field.most > 1:
            sizes = range(min(field.most, len(field.options)) + 1)
            return [rng.sample(_values(field), size) for size in sizes]
        case ChoiceField():
            return _values(field)
        case PictureField():
            return list(field.gallery)
        case CardField():
            return []
        case PointField():
            corners = [corner for outline in _outlines(field) for corner in outline]
            pairs = [(rng.choice(corners), rng.choice(corners)) for _ in corners[:10]]
            halfway = [[(x1 + x2) / 2, (y1 + y2) / 2] for (x1, y1), (x2, y2) in pairs]
            return [*(halfway or field.region), *as_json([place.value for place in field.places])]


def _values(field: ChoiceField) -> list[Any]:
    return [as_json(option.value) for option in field.options]


def _outlines(field: PointField) -> list[list[Point]]:
    return [part for part in field.region if not isinstance(part, str)]
