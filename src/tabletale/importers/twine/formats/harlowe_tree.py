"""Parses Harlowe, forgiving its brackets as it does itself, and looks into the tree."""

import re
from itertools import accumulate
from typing import Final, TypeAlias

from lark import Token, Tree, UnexpectedInput, UnexpectedToken

from tabletale.importers.twine.formats import parsing

Code: TypeAlias = Tree[Token] | Token

_SET_ASIDE: Final = 0xE100
"""Added to a bracket that opens or closes nothing, so that the grammar takes it for a letter."""
_UNCLOSED: Final = "\ue100"
_MOST_SET_ASIDE: Final = 200
_CLOSERS: Final = {"HOOK_END": "HOOK", "COLLAPSE_END": "COLLAPSE"}


def tree_of(text: str) -> tuple[str, Tree[Token]]:
    """As in Harlowe itself, a bracket that is never matched is only words, and so is "(note: this)"."""
    parser = parsing.parser("harlowe", "passage")
    for _ in range(_MOST_SET_ASIDE):
        interactive = parser.parse_interactive(text, "passage")
        try:
            return text, interactive.resume_parse()  # type: ignore[no-untyped-call]
        except UnexpectedInput as error:
            stack = [one for one in interactive.parser_state.value_stack if isinstance(one, Token)]
            opened = [one for one in stack if one.type in ("MACRO", "HOOK", "COLLAPSE")]
            met = error.token if isinstance(error, UnexpectedToken) else None
            in_code = bool(opened) and opened[-1].type == "MACRO" and stack[-1].type != "END"
            stray = (
                met is not None
                and met.type in _CLOSERS
                and _CLOSERS[met.type] not in [o.type for o in opened]
            )
            culprit = met if met is not None and (not opened or (stray and not in_code)) else opened[-1]
            at = (culprit.start_pos or 0) + (len(culprit) - 1 if culprit.type == "HOOK" else 0)
            unclosed = culprit.type == "MACRO" and _is_never_closed(restored(text[at:]))
            text = f"{text[:at]}{_UNCLOSED if unclosed else chr(ord(text[at]) + _SET_ASIDE)}{text[at + 1 :]}"
    raise RecursionError


def restored(text: str) -> str:
    return re.sub(
        "[\ue100-\ue17f]", lambda found: chr(ord(found[0]) - _SET_ASIDE), text.replace(_UNCLOSED, "(")
    )


def _is_never_closed(macro: str) -> bool:
    brackets = re.findall(r"[()]", re.sub(r'"[^"]*"', "", macro))
    return all(accumulate(1 if one == "(" else -1 for one in brackets))


def hook_name(hook: Code) -> str:
    if not isinstance(hook, Tree) or hook.data != "hook":
        return ""
    return f"{hook.children[0]}{hook.children[-1]}".strip("|[]<>()").strip("|[]<>()").lower()


def kind(item: Code) -> str:
    return str(item.data) if isinstance(item, Tree) else item.type


def name_of(item: Code) -> str:
    return macro_name(str(item.children[0])) if isinstance(item, Tree) and item.data == "macro" else ""


def args_of(macro: Code) -> list[Code]:
    return macro.children[1:-1] if isinstance(macro, Tree) else []


def macro_name(token: str) -> str:
    """Harlowe minds neither capitals nor dashes."""
    return re.sub(r"[\s(:_-]", "", token).lower()
