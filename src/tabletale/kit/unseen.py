"""Dealing from what a household has not seen yet."""

from collections.abc import Sequence

from tabletale.engine.chance import Context


def freshest(keys: Sequence[str], seen: Sequence[str]) -> list[str]:
    """Those that have not been seen, or failing that the one that was seen longest ago.

    >>> freshest(["fog", "ford", "fox"], seen=["ford"]), freshest(["fog", "ford"], seen=["ford", "fog"])
    (['fog', 'fox'], ['ford'])
    """
    return [key for key in keys if key not in seen] or [min(keys, key=seen.index)]


def mark_seen(key: str, seen: list[str]) -> None:
    """`seen` has each key once, the latest last, so it grows no longer than the content."""
    if key in seen:
        seen.remove(key)
    seen.append(key)


def deal_unseen(keys: Sequence[str], seen: list[str], ctx: Context) -> str:
    """One of the freshest, which is then marked as seen. A game keeps `seen` in its record.

    >>> from tabletale.engine.chance import Stream
    >>> seen, ctx = ["fox"], Context(Stream(1))
    >>> [deal_unseen(["fog", "ford", "fox"], seen, ctx) for _ in range(4)]
    ['ford', 'fog', 'fox', 'ford']
    """
    key = ctx.pick(freshest(keys, seen))
    mark_seen(key, seen)
    return key
