"""What the formats' parsers share: loading a grammar, forgiving prose, and the ways to write a link."""

import html
import re
from functools import cache
from pathlib import Path
from typing import Final

from lark import Lark, Token, Tree

from tabletale.engine.memory import Scalar

_ESCAPES: Final = {"n": "\n", "t": " "}


@cache
def parser(grammar: str, *starts: str) -> Lark:
    return Lark.open(str(Path(__file__).with_name(f"{grammar}.lark")), parser="lalr", start=list(starts))


def string(token: str) -> str:
    r"""
    >>> print(string(r"'It\'s'"))
    It's
    """
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), token[1:-1], flags=re.DOTALL)


def number(token: str) -> Scalar:
    value = float(re.sub("m?s$", "", token)) * (1000 if re.search(r"\ds$", token) else 1)
    value = min(value, 1e15)
    return int(value) if value == int(value) else value


def entities(words: str) -> str:
    """Only the commonest are taken without their semicolon: "fish&not" is no sign of negation."""
    return re.sub(
        r"&(?:#?\w{1,9};|nbsp|(?:amp|quot|copy|[lg]t|#x?[0-9]+)\b)",
        lambda reference: html.unescape(reference[0]),
        words,
    )


def link_parts(inside: str) -> tuple[str, str]:
    """Its label and its target. The arrow points at the target, which is as short as can be.

    >>> link_parts("Swim->Pond"), link_parts("Pond<-Swim"), link_parts("Swim|Pond"), link_parts("Pond")
    (('Swim', 'Pond'), ('Swim', 'Pond'), ('Swim', 'Pond'), ('Pond', 'Pond'))
    """
    if "->" in inside:
        label, _, target = inside.rpartition("->")
    elif "<-" in inside:
        target, _, label = inside.partition("<-")
    elif "|" in inside:
        label, _, target = inside.rpartition("|")
    else:
        label = target = inside
    return label, target or label


def tokens(tree: Tree[Token]) -> list[Token]:
    return [child for child in tree.children if isinstance(child, Token)]
