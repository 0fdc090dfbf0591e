"""Reads a fuzzer's bytes as edits to a sound document, to get past the checks that noise never passes."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from msgspec import json

EDIT_BYTES = 5
MOST_EDITS = 4

_ODD: list[Any] = [0, 1, -1, 2, 9, 20, 999, 2**31, 2**63 - 1, 1e308, "", "{0}", "\0", "A0", None, [], {}]


def edited(document: Any, data: bytes) -> Any:
    """Every five bytes choose a value, and drop it, repeat it, or swap it for an odd one or a namesake."""
    document = json.decode(json.encode(document))
    slots = list(_slots(document))
    for at in range(0, min(len(data) // EDIT_BYTES, MOST_EDITS) * EDIT_BYTES, EDIT_BYTES):
        holder, key = slots[int.from_bytes(data[at : at + 3]) % len(slots)]
        how, which = data[at + 3] % 8, data[at + 4]
        if not _holds(holder, key):
            continue
        if how == 0:
            del holder[key]
        elif how == 1 and isinstance(holder[key], list):
            holder[key] = holder[key] * 3
        elif how < 5:
            holder[key] = deepcopy(_ODD[which % len(_ODD)])
        else:
            namesakes = [other[key] for other, name in slots if name == key and _holds(other, key)]
            holder[key] = deepcopy(namesakes[which % len(namesakes)])
    return document


def _slots(document: Any) -> Iterator[tuple[Any, Any]]:
    holders = [document]
    for holder in holders:
        for key, part in holder.items() if isinstance(holder, dict) else enumerate(holder):
            yield holder, key
            if isinstance(part, dict | list):
                holders.append(part)


def _holds(holder: Any, key: Any) -> bool:
    """An earlier edit may have dropped it."""
    return key in (holder if isinstance(holder, dict) else range(len(holder)))
