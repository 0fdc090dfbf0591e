"""Most of what seats are shown is the same for all of them, and need only be built once a tap."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, cast

Builder = TypeVar("Builder", bound=Callable[..., Any])

_built: ContextVar[dict[object, Any] | None] = ContextVar("built", default=None)


@contextmanager
def showing_everyone(built: dict[object, Any]) -> Iterator[None]:
    """Within it, one game is asked about one state, which does not change. Its parts are kept in `built`."""
    outside = _built.set(built)
    try:
        yield
    finally:
        _built.reset(outside)


def shared(build: Builder) -> Builder:
    """Marks a function that builds part of a view or a menu, which nobody then changes.

    Its first argument stands for the state. While everyone is being shown that, it is called once for each
    set of its other arguments: equal strings and numbers, or the very same pieces of the state. So a part
    that depends on a seat stays that seat's. It takes no keywords.

    >>> @shared
    ... def portrait(state, seat):
    ...     return [state[seat]]
    >>> faces = {"p1": "🐸", "p2": "🦊"}
    >>> with showing_everyone({}):
    ...     portrait(faces, "p1") is portrait(faces, "p1"), portrait(faces, "p2")
    (True, ['🦊'])
    >>> portrait(faces, "p1") is portrait(faces, "p1")
    False
    """

    @wraps(build)
    def once(state: object, *rest: object) -> Any:
        built = _built.get()
        if built is None:
            return build(state, *rest)
        key = (build, *[each if isinstance(each, str | int) else (id(each),) for each in rest])
        if key not in built:
            # The arguments are kept too, so that nothing else can come to have their ids.
            built[key] = build(state, *rest), rest
        return built[key][0]

    return cast(Builder, once)
