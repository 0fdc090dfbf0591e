"""Harlowe's expressions."""

import re
from typing import Final
from zlib import crc32

from lark import Token, Tree

from tabletale.importers.twine import syntax
from tabletale.importers.twine.formats import parsing
from tabletale.importers.twine.formats.harlowe_tree import Code, kind, macro_name
from tabletale.importers.twine.syntax import (
    EACH,
    STORYLET,
    Ask,
    Call,
    Expr,
    Foreign,
    If,
    Link,
    Node,
    Nodes,
    Note,
    Op,
    Set,
    Show,
    Storylet,
    Var,
    op,
    unknown,
)
from tabletale.packs.problems import quote

STYLES: Final = re.compile(
    r"(text)?(colou?r|style|size|indent|rotate[xyz]?)|font|css|align|bg|background|(b4r|border)(colou?r|size)?"
    r"|cornerradius|(transition|t8n)(arrive|depart|time|delay|skip)?|(hover|link|char|line)style|(float)?box"
    r"|opacity|button|collapse|verbatim|action|hsla?|rgba?|(ok)?lch|gradient|stripes|mix|complement|palette"
)
STEERS: Final = re.compile(r"set|put|move|if|elseif|unless|goto|display|for|(link|click)\w*")
RESULT: Final = Var("_result")
"""What a story's own macro gives."""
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
    "a": "list", "array": "list", "ds": "set", "dataset": "set", "dm": "record", "datamap": "record",
    "either": "either", "floor": "rounded-down", "ceil": "rounded-up",
    "round": "rounded", "min": "min", "max": "max", "abs": "abs", "num": "number", "number": "number",
    "str": "join", "string": "join", "text": "join", "print": "join", "uppercase": "upper-case",
    "lowercase": "lower-case", "trimmed": "same", "upperfirst": "upper-first", "visited": "visits",
    "history": "history", "passage": "this", "shuffled": "shuffled",
}  # fmt: skip
_WORDS: Final[dict[str, Expr]] = {
    "true": True, "false": False, "visit": op("visits", op("passage")), "visits": op("visits", op("passage")),
    "turn": op("turns"), "turns": op("turns"), "time": 10**9,
}  # fmt: skip


class Expressions:
    """Reads one macro's arguments. A `(prompt:)` among them has to be asked first, so it goes in `before`."""

    def __init__(self, source: str) -> None:
        self.before: list[Node] = []
        self._source = source
        self._it: Expr = unknown(source)
        self._sign = ""
        self._against: Expr = 0
        self._names: dict[str, Expr] = {}
        """What stands for a lambda's item, and for a storylet's visits."""

    def assignment(self, code: Code, *, moves: bool = False) -> Nodes:
        if not isinstance(code, Tree) or code.data != "assignment":
            return [Foreign(self._source)]
        left, sign, right = code.children[0], _word(code.children[1]), code.children[2]
        target, value = (right, left) if sign == "into" else (left, right)
        self._it = place = self.value(target)
        if isinstance(target, Token) and target.type == "WORD":
            return [
                Note(f"{quote(self._source)} lacks a “$”, so it does nothing, in Harlowe or in the book.")
            ]
        given = self.value(value)
        change = Set(place, op(_BINARY[sign[0]], place, given) if sign[0] in "+-*/" else given)
        match given if moves else None:
            case None:
                return [change]
            case Var():
                return [change, Set(given, 0)]
            case Op("item", (items, int(at))):
                return [change, Set(items, syntax.filtered(items, op("not", syntax.is_place(items, at))))]
            case Op("either", (items,)):
                return [change, Set(items, op("take", items, op("list", place)))]
        return [Foreign(self._source)]

    def clause(self, code: Code, item: Var) -> Expr:
        """What a lambda with one clause gives for an `item`."""
        match code.children if isinstance(code, Tree) and code.data == "lambda_" else ():
            case [*named, Token(type="CLAUSE") as word, test] if len(named) < 2:
                self._names = {str(name).strip(): item for name in named}
                if word.strip() == "when":
                    self._names |= dict.fromkeys(("visit", "visits"), op("visits", item))
                self._it = item
                found, self._names = self.value(test), {}
                return found
        return unknown(self._source)

    def value(self, code: Code) -> Expr:
        if isinstance(code, Token):
            return self._atom(code.type, code.strip())
        match code.data, code.children:
            case "binary", [left, Token() as sign, right]:
                return self._binary(left, _word(sign), right)
            case "elided", [Token() as sign, right]:
                return self._compare(self._it, _word(sign), self.value(right))
            case "not_", [operand]:
                return op("not", self.value(operand))
            case "unary", [Token() as sign, Token(type="NUMBER") as digits]:
                return parsing.number(sign.strip() + digits.strip())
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
            case "call" | "macro", [Token() as name, *args, _] if name.strip()[1] in "$_":
                result = Var(f"_result{len(self.before)}")
                call = Call(name.strip("(: \n"), tuple(map(self.value, args)), (), self._source)
                self.before += [call, Set(result, RESULT)]
                return result
            case "call" | "macro", [Token() as name, *args, _]:
                return self.call(macro_name(name), args)
        return unknown(self._source)

    def _atom(self, sort: str, text: str) -> Expr:
        match sort:
            case "NAME" | "WORD" if text in self._names:
                return self._names[text]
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
            # "$n is 1 or 2" and "$m or $n is 1" leave out a comparison, unless it is of a yes or no.
            if _compares(left) and not _compares(right) and compared:
                second = op("elided", second, self._compare(subject, compared, second))
            elif _compares(right) and not _compares(left) and self._sign:
                first = self._elided_before(first)
            return op(sign, first, second)
        if sign in ("+", "-", "*", "/", "%"):
            return op(_BINARY[sign], first, self.value(right))
        second = self.value(right)
        self._it, self._sign, self._against = first, sign, second
        return self._compare(first, sign, second)

    def _elided_before(self, value: Expr) -> Expr:
        if isinstance(value, Op) and value.name in ("and", "or"):
            return op(value.name, *map(self._elided_before, value.args))
        return op("elided", value, self._compare(value, self._sign, self._against))

    def _compare(self, left: Expr, sign: str, right: Expr) -> Expr:
        sign = re.sub("^is ?(?=[<>])", "", sign)
        if sign in _NEGATED:
            return op("not", self._compare(left, _NEGATED[sign], right))
        match left, sign, right:
            case (Op("field", (items, "any" | "some")), "is", one) | (
                one,
                "is",
                Op("field", (items, "any" | "some")),
            ):
                return op("includes", items, one)
            case Op("field", (items, "any" | "some" | "all" as how)), _, _:
                return _passes(how, items, self._compare(EACH, sign, right))
            case _, _, Op("field", (items, "any" | "some" | "all" as how)):
                return _passes(how, items, self._compare(left, sign, EACH))
        return op("includes", right, left) if sign == "is in" else op(_BINARY[sign], left, right)

    def _property(self, owner: Expr, key: Expr) -> Expr:
        place = (
            re.fullmatch(r"(?:([0-9]{1,4})(?:st|nd|rd|th))?(last)?", key) if isinstance(key, str) else None
        )
        if owner == op("this"):
            return {"name": op("passage"), "tags": op("tags")}.get(str(key), unknown(self._source))
        if owner == STORYLET:
            return owner if key == "name" else op("tags", owner) if key == "tags" else unknown(self._source)
        if place and key:
            return op("item", owner, int(place[1] or 1) * (-1 if place[2] else 1))
        if key in ("length", "random"):
            return op("count" if key == "length" else "either", owner)
        return op("field" if isinstance(key, str) else "item", owner, key)

    def call(self, name: str, given: list[Code]) -> Expr:
        if STYLES.fullmatch(name):
            return op("style")
        if name == "openstorylets":
            return op("storylets", self.clause(given[0], STORYLET) if given else True)
        if name in ("find", "altered", "somepass", "allpass", "nonepass") and given:
            among, each = op("list", *map(self.value, given[1:])), self.clause(given[0], EACH)
            if name.endswith("pass"):
                return _passes(name.removesuffix("pass"), among, each)
            return (syntax.filtered if name == "find" else syntax.mapped)(among, each)
        it, args = self._it, [*map(self.value, given)]
        self._it = it
        match name, args:
            case "random", [most]:
                return op("between", 0, most)
            case "random", [_, _]:
                return op("between", *args)
            case "range", [int(least), int(most)] if abs(most - least) <= 100:
                return op("list", *range(min(least, most), max(least, most) + 1))
            case "range", [least, most]:
                return op("range", least, most)
            case "trunc", [value]:
                return op("take", value, op("remainder", value, 1))
            case "count", [Op("history"), passage]:
                return op("earlier-visits", passage)
            case "count", [_, _]:
                return op("occurrences", *args)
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
                args or _FUNCTIONS[name] in ("list", "set", "record", "history", "this")
            ):
                return op(_FUNCTIONS[name], *args)
        if STEERS.fullmatch(name):  # A link or a condition is kept as a value, to be used elsewhere.
            self.before.append(Foreign(self._source))
        return unknown(self._source)


def _word(sign: Code) -> str:
    return " ".join(str(sign).lower().replace("&&", "and").replace("||", "or").split())


def _compares(code: Code) -> bool:
    match code:
        case Tree(data="binary", children=[left, Token(type="LOGIC"), right]):
            return _compares(left) or _compares(right)
        case Tree(data="binary", children=[_, Token(type="COMPARE"), _]) | Tree(data="elided"):
            return True
    return False


def _passes(how: str, items: Expr, test: Expr) -> Op:
    found = op("above", op("count", syntax.filtered(items, op("not", test) if how == "all" else test)), 0)
    return op("not", found) if how in ("all", "none") else found


def storylet(name: str, given: list[Code], code: Expressions) -> Nodes:
    """What a passage says of itself, or a link to one of those that are open."""
    args = [code.clause(one, STORYLET) if kind(one) == "lambda_" else code.value(one) for one in given]
    if name != "linkstorylet":
        pairs = args if name == "metadata" else [name, *args]
        return [Storylet(str(key), value) for key, value in zip(pairs[::2], pairs[1::2], strict=False)]
    at = len(args) == 3 or (len(args) == 2 and kind(given[0]) == "STRING")
    where = bool(given) and kind(given[at]) == "lambda_"
    place = args[at] if args and not where else 1
    found = Var(f"_storylet{crc32(repr(args).encode()) % 1000}")
    link = Link([Show(args[0] if at else found)], target=found)
    picked = op("item", op("storylets", args[at] if where else True), place)
    return [Set(found, picked), If(found, [link], otherwise=[*map(Show, args[at + 1 :])])]
