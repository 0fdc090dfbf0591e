"""Harlowe's expressions."""

import re
from typing import Final, TypeAlias

from lark import Token, Tree

from tabletale.importers.twine.formats import parsing
from tabletale.importers.twine.syntax import Ask, Expr, Node, Note, Op, Set, Var, op, unknown
from tabletale.packs.problems import quote

Code: TypeAlias = Tree[Token] | Token

STYLES: Final = re.compile(
    r"(text)?(colou?r|style|size|indent|rotate[xyz]?)|font|css|align|bg|background|(b4r|border)(colou?r|size)?"
    r"|cornerradius|(transition|t8n)(arrive|depart|time|delay|skip)?|(hover|link|char|line)style|(float)?box"
    r"|opacity|button|collapse|verbatim|action|hsla?|rgba?|(ok)?lch|gradient|stripes|mix|complement|palette"
)
_BINARY: Final = {
    "+": "add", "-": "take", "*": "times", "/": "divide", "%": "remainder", "is": "is", "==": "is",
    "===": "is", ">": "above", ">=": "at_least", "<": "below", "<=": "at_most", "contains": "includes",
}  # fmt: skip
_NEGATED: Final = {
    "is not": "is",
    "!=": "is",
    "!==": "is",
    "does not contain": "contains",
    "is not in": "is in",
}
_FUNCTIONS: Final = {
    "a": "list", "array": "list", "ds": "list", "dataset": "list", "dm": "record", "datamap": "record",
    "either": "either", "floor": "rounded-down", "trunc": "rounded-down", "ceil": "rounded-up",
    "round": "rounded", "min": "min", "max": "max", "abs": "abs", "num": "number", "number": "number",
    "str": "join", "string": "join", "text": "join", "print": "join", "uppercase": "upper-case",
    "lowercase": "lower-case", "trimmed": "same", "upperfirst": "upper-first", "visited": "visits",
    "history": "history", "passage": "this", "shuffled": "shuffled",
}  # fmt: skip
_WORDS: Final[dict[str, Expr]] = {
    "true": True, "false": False, "visit": op("visits", op("passage")), "visits": op("visits", op("passage")),
    "turn": op("turns"), "turns": op("turns"), "time": 10**9,
}  # fmt: skip


def macro_name(token: str) -> str:
    """Harlowe minds neither capitals nor dashes."""
    return re.sub(r"[\s(:_-]", "", token).lower()


class Expressions:
    """Reads one macro's arguments. A `(prompt:)` among them has to be asked first, so it goes in `before`."""

    def __init__(self, source: str) -> None:
        self.before: list[Node] = []
        self._source = source
        self._it: Expr = unknown(source)
        self._sign = ""

    def assignment(self, code: Code) -> Set | Note | None:
        if not isinstance(code, Tree) or code.data != "assignment":
            return None
        left, sign, right = code.children[0], str(code.children[1]).strip(), code.children[2]
        target, value = (right, left) if sign == "into" else (left, right)
        self._it = place = self.value(target)
        if isinstance(target, Token) and target.type == "WORD":
            return Note(f"{quote(self._source)} lacks a “$”, so it does nothing, in Harlowe or in the book.")
        given = self.value(value)
        return Set(place, op(_BINARY[sign[0]], place, given) if sign[0] in "+-*/" else given)

    def value(self, code: Code) -> Expr:
        if isinstance(code, Token):
            return self._atom(code.type, code.strip())
        match code.data, code.children:
            case "binary", [left, Token() as sign, right]:
                return self._binary(left, " ".join(sign.split()), right)
            case "elided", [Token() as sign, right]:
                return self._compare(self._it, " ".join(sign.split()), self.value(right))
            case "not_", [operand]:
                return op("not", self.value(operand))
            case "unary", [Token() as sign, operand]:
                return op(_BINARY[sign.strip()], 0, self.value(operand))
            case "group" | "spread" | "bind", [inner, *_]:
                return self.value(inner)
            case "property", [owner, key]:
                named = isinstance(key, Token) and key.type == "KEY"
                return self._property(self.value(owner), str(key).strip() if named else self.value(key))
            case "method", [owner, method]:
                return op("count" if method == ".length" else "listed", self.value(owner))
            case "its", [key]:
                return self._property(self._it, str(key).strip())
            case "key_of", [key, owner]:
                return self._property(self.value(owner), str(key).split()[0])
            case "value_of", [key, owner]:
                return self._property(self.value(owner), self.value(key))
            case "call" | "macro", [Token() as name, *args, _]:
                return self.call(macro_name(name), args)
        return unknown(self._source)

    def _atom(self, kind: str, text: str) -> Expr:
        match kind:
            case "NUMBER":
                return parsing.number(text)
            case "STRING":
                return parsing.string(text)
            case "NAME":
                return Var(re.sub(r"^([a-z]+-type\s*)?\$?", "", text))
            case "HOOK_NAME":
                return op("hook", text[1:].lower())
            case "CODE_HOOK":
                return text[1:-1]
            case "WORD" if text.lower() == "it":
                return self._it
            case "WORD" if text.lower() in ("exit", "exits", "pos"):
                return unknown(self._source)
        return _WORDS.get(text.lower(), text)

    def _binary(self, left: Code, sign: str, right: Code) -> Expr:
        first = self.value(left)
        if sign in ("and", "or"):
            subject, compared = self._it, self._sign
            second = self.value(right)
            # "$n is 1 or 2" leaves out the second comparison.
            if compared and isinstance(second, int | float | str) and not isinstance(second, bool):
                second = self._compare(subject, compared, second)
            return op(sign, first, second)
        if sign in ("+", "-", "*", "/", "%"):
            return op(_BINARY[sign], first, self.value(right))
        second = self.value(right)
        self._it, self._sign = first, sign
        return self._compare(first, sign, second)

    def _compare(self, left: Expr, sign: str, right: Expr) -> Expr:
        sign = re.sub("^is ?(?=[<>])", "", sign)
        if sign in _NEGATED:
            return op("not", self._compare(left, _NEGATED[sign], right))
        for some, other in ((left, right), (right, left)):
            if sign == "is" and isinstance(some, Op) and some.args[1:] in (("any",), ("some",)):
                return op("includes", some.args[0], other)
        return op("includes", right, left) if sign == "is in" else op(_BINARY[sign], left, right)

    def _property(self, owner: Expr, key: Expr) -> Expr:
        place = (
            re.fullmatch(r"(?:([0-9]{1,4})(?:st|nd|rd|th))?(last)?", key) if isinstance(key, str) else None
        )
        if owner == op("this"):
            return {"name": op("passage"), "tags": op("tags")}.get(str(key), unknown(self._source))
        if place and key:
            return op("item", owner, int(place[1] or 1) * (-1 if place[2] else 1))
        if key in ("length", "random"):
            return op("count" if key == "length" else "either", owner)
        return op("field" if isinstance(key, str) else "item", owner, key)

    def call(self, name: str, given: list[Code]) -> Expr:
        if STYLES.fullmatch(name):
            return op("style")
        it, args = self._it, [*map(self.value, given)]
        self._it = it
        match name, args:
            case "random", [most]:
                return op("between", 0, most)
            case "random", [_, _]:
                return op("between", *args)
            case "range", [int(least), int(most)] if abs(most - least) <= 100:
                return op("list", *range(min(least, most), max(least, most) + 1))
            case "count", [Op("history"), passage]:
                return op("earlier-visits", passage)
            case "cond", [*arms, result] if len(arms) % 2 == 0:
                for test, value in reversed(list(zip(arms[::2], arms[1::2], strict=True))):
                    result = op("choice", test, value, result)
                return result
            case "nth", [place, _, *_]:
                turn = op("remainder", op("take", place, 1), op("count", listed := op("list", *args[1:])))
                return op("index", listed, turn)
            case "substring", [words, int(first), int(last)] if 0 < first <= last <= 20:
                return op("join", *(op("item", words, place) for place in range(first, last + 1)))
            case "substring", [words, *_]:
                return op("part", words)
            case "savedgames" | "savegame", _:
                return op("list") if name == "savedgames" else False
            case "joined", [between, *items]:
                return op("listed", op("list", *items), between)
            case "prompt", [question, *rest]:
                answer = Var(f"_answer{len(self.before) or ''}")
                self.before += [Set(answer, rest[0] if rest else ""), Ask(question, answer)]
                return answer
            case "confirm", [question, *labels]:
                no, yes = [*labels, *["Cancel", "OK"][len(labels) :]][:2]
                self.before.append(Ask(question, Var("_confirmed"), options=((yes, True), (no, False))))
                return Var("_confirmed")
            case "history" | "passage", [_, *_]:
                return unknown(self._source)
            case _ if name in _FUNCTIONS and (
                args or _FUNCTIONS[name] in ("list", "record", "history", "this")
            ):
                return op(_FUNCTIONS[name], *args)
        return unknown(self._source)
