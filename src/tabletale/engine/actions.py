"""The two kinds of thing that a seat can do, and the answer when it cannot."""

import re

from msgspec import Struct


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Action(Struct, frozen=True, forbid_unknown_fields=True, tag=_snake_case):
    """One of a game's own moves. On the wire, `EndTurn()` is `{"type": "end_turn"}`."""


class Tool(Action, frozen=True):
    """A note or an override. It answers no question, so it is never stale and no bot takes it."""


class Refusal(Struct, frozen=True):
    """Why not, in a sentence that a child can follow, and whether a game master may allow it anyway."""

    reason: str
    waivable: bool = False
