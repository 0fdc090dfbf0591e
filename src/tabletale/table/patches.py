"""What has changed between two updates, for a device that asked for only that. table/patches.js applies it.

A patch is one of these:

    [value]                           the new value
    {key: patch, key: []}             an object, or a list by index, with these changed; `[]` takes a key away
    [start, stop, before, after]      a list that is `before`, the old one from `start` to `stop`, and `after`
"""

from functools import cache
from itertools import compress, count
from operator import ne
from typing import Any, cast

from msgspec import NODEFAULT, Struct, structs

from tabletale.table.wire import Line, Update


def diff(old: Any, new: Any) -> Any:
    """Of two values that are not equal. It goes into structs and lists, whose equal parts C can skip.

    >>> from tabletale.engine.widgets import Row, Stat
    >>> bag = Row("bag", "Bag", "🎒", stats=[Stat("1", "rope")])
    >>> diff(bag, Row("bag", "Sack", stats=[Stat("2", "rope")]))
    {'title': ['Sack'], 'art': [], 'stats': {0: {'value': ['2']}}}
    >>> diff(["rope"], ["rope", "bun"])
    [0, 1, [], ['bun']]
    """
    kind = type(new)
    if kind is not type(old):
        return [new]
    if kind is list:
        return _diff_lists(old, new)
    if not isinstance(new, Struct):
        return [new]
    was, now, fields, changes = structs.astuple(old), structs.astuple(new), _fields(cast(Any, kind)), {}
    for index in compress(count(), map(ne, was, now)):
        (key, left_out), one = fields[index], now[index]
        changes[key] = [] if one == left_out else [one] if was[index] == left_out else diff(was[index], one)
    return changes


def _diff_lists(old: list[Any], new: list[Any]) -> Any:
    unequal = compress(count(), map(ne, old, new))
    if len(old) == len(new):
        return {index: diff(old[index], new[index]) for index in unequal}
    shorter = min(len(old), len(new))
    head = next(unequal, shorter)
    tail = next(compress(count(), map(ne, reversed(old), reversed(new))), shorter)
    if head >= tail:
        return [0, head, [], new[head:]]
    return [len(old) - tail, len(old), new[: len(new) - tail], []]


@cache
def _fields(kind: type[Struct]) -> list[tuple[str, object]]:
    """Each field's key, and the value at which it stays off the wire."""

    def left_out(field: structs.FieldInfo) -> object:
        if not kind.__struct_config__.omit_defaults:
            return NODEFAULT
        return field.default if field.default_factory is NODEFAULT else field.default_factory()

    return [(field.encode_name, left_out(field)) for field in structs.fields(kind)]


class Patcher:
    """Remembers what one device was last sent."""

    def __init__(self) -> None:
        self._sent: Update | None = None

    def message(self, update: Update) -> object:
        """The first, and the first for another seat, is the update itself."""
        old, self._sent = self._sent, update
        if old is None or old.table.seat != update.table.seat:
            return update
        changes = diff(old, structs.replace(update, log=old.log))
        if old.log != update.log:
            changes["log"] = _log_patch(old.log, update.log)
        return {"type": "patch", "revision": update.revision, "changes": changes}


def _log_patch(old: list[Line], new: list[Line]) -> list[Any]:
    """The log is a window that slides, so most of it is the old one's end."""
    start = next((index for index, line in enumerate(old) if new and line.n == new[0].n), 0)
    kept = next(compress(count(), map(ne, old[start:], new)), min(len(old) - start, len(new)))
    return [start, start + kept, [], new[kept:]]
