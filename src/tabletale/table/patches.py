"""What has changed between two updates, for a device that asked for only that. table/patches.js applies it.

A patch is one of these:

    [value]                           the new value
    {key: patch, key: []}             an object, or a list by index, with these changed; `[]` takes a key away
    [start, stop, before, after]      a list that is `before`, the old one from `start` to `stop`, and `after`
"""

from typing import Any

from msgspec import structs, to_builtins

from tabletale.table.wire import Json, Line, Update


def diff(old: Any, new: Any) -> Any:
    """Of two values that are not equal.

    >>> diff({"gold": 1, "bag": ["rope"], "hat": True}, {"gold": 2, "bag": ["rope", "bun"]})
    {'gold': [2], 'bag': [0, 1, [], ['bun']], 'hat': []}
    """
    if type(old) is dict and type(new) is dict:
        changed = {
            key: diff(old[key], one) if key in old else [one]
            for key, one in new.items()
            if key not in old or old[key] != one
        }
        return changed | {key: [] for key in old.keys() - new.keys()}
    if type(old) is not list or type(new) is not list:
        return [new]
    if len(old) == len(new):
        return {index: diff(one, new[index]) for index, one in enumerate(old) if one != new[index]}
    shorter = range(min(len(old), len(new)))
    head = next((index for index in shorter if old[index] != new[index]), len(shorter))
    tail = next((index for index in shorter if old[~index] != new[~index]), len(shorter))
    if head >= tail:
        return [0, head, [], new[head:]]
    return [len(old) - tail, len(old), new[: len(new) - tail], []]


class Patcher:
    """Remembers what one device was last sent."""

    def __init__(self) -> None:
        self._sent: Json | None = None
        self._log: list[Line] = []

    def message(self, update: Update) -> object:
        """The first, and the first for another seat, is the update itself."""
        old, old_log = self._sent, self._log
        new = self._sent = to_builtins(structs.replace(update, log=[]))
        self._log = update.log
        if old is None or old["table"]["seat"] != update.table.seat:
            return update
        changes = diff(old, new) | ({"log": _log_patch(old_log, update.log)} if old_log != update.log else {})
        return {"type": "patch", "revision": update.revision, "changes": changes}


def _log_patch(old: list[Line], new: list[Line]) -> list[Any]:
    """The log is a window that slides, so most of it is the old one's end."""
    start = next((index for index, line in enumerate(old) if new and line.n == new[0].n), 0)
    kept = next(
        (index for index, pair in enumerate(zip(old[start:], new, strict=False)) if pair[0] != pair[1]),
        min(len(old) - start, len(new)),
    )
    return [start, start + kept, [], new[kept:]]
