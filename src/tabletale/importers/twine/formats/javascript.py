"""JavaScript's expressions and assignments, as far as a book can follow them."""

import re
from typing import Final

from lark import Token, Tree, UnexpectedInput

from tabletale.importers.twine import syntax
from tabletale.importers.twine.formats import parsing, tags
from tabletale.importers.twine.syntax import (
    EACH,
    PLACE,
    SO_FAR,
    Ask,
    Expr,
    Foreign,
    Goto,
    If,
    Node,
    Note,
    Op,
    Set,
    Var,
    op,
    unknown,
)

_OPERATORS: Final = {
    "or": ("||", "or"), "and": ("&&", "and"), "is": ("===", "is"), "like": ("==", "eq"),
    "above": (">", "gt"), "at_least": (">=", "gte"), "below": ("<", "lt"), "at_most": ("<=", "lte"),
    "add": ("+",), "take": ("-",), "times": ("*",), "divide": ("/",), "remainder": ("%",),
    "unless-unset": ("??",),
}  # fmt: skip
_BINARY: Final = {sign: name for name, signs in _OPERATORS.items() for sign in signs}
_NEGATED: Final = {"!==": "is", "isnot": "is", "is not": "is", "!=": "like", "neq": "like"}
_CONSTANTS: Final[dict[str, Expr]] = {
    "true": True, "false": False, "null": "", "undefined": "", "passage.name": op("passage"),
    "State.passage": op("passage"), "passage.visits": op("visits", op("passage")), "passage.from": op("last"),
    "State.turns": op("turns"), "trail.length": op("turns"), "trail": op("history"),
    "random.coinFlip": op("either", True, False), "random.fraction": op("fraction"),
    **{f"random.d{sides}": op("between", 1, sides) for sides in (4, 5, 6, 8, 10, 12, 20, 25, 50, 100, 1000)},
}  # fmt: skip
_FUNCTIONS: Final = {
    "either": "either", "previous": "previous", "passage": "passage", "turns": "turns", "tags": "tags",
    "Math.floor": "rounded-down", "Math.trunc": "rounded-down", "Math.ceil": "rounded-up",
    "Math.round": "rounded", "Math.min": "min", "Math.max": "max", "Math.abs": "abs",
    "Math.random": "fraction", "State.random": "fraction", "Number": "number", "parseInt": "number",
    "parseFloat": "number", "String": "join", "clone": "same",
}  # fmt: skip
_METHODS: Final = {
    "includes": "includes", "contains": "includes", "toUpperCase": "upper-case", "toLowerCase": "lower-case",
    "random": "either", "trim": "same", "toString": "join", "toUpperFirst": "upper-first", "join": "listed",
    "shuffle": "shuffled", "charAt": "index",
}  # fmt: skip
_CHANGES_A_LIST: Final = re.compile(r"\.(?:push|pop|(?:un)?shift|splice|pluck|delete|sort|reverse)\w*\(")
_TAKEN: Final = Var("_taken")
_FOR_SHOW: Final = re.compile(
    r"\s*(?:UIBar|UI|Dialog|Save|Config|SimpleAudio|console|document|Engine\.restart)\b"
)


def parse(source: str, start: str) -> Tree[Token]:
    return parsing.parser("javascript", "expression", "statements", "arguments").parse(source, start)


def expression(source: str) -> Expr:
    try:
        return _value(parse(source, "expression"))
    except (UnexpectedInput, _TooHardError):
        return unknown(source)


def statements(source: str) -> list[Node]:
    try:
        return [node for one in parse(source, "statements").children for node in _statement(one)]
    except (UnexpectedInput, _TooHardError):
        assigned = re.match(r"\s*([$_][\w.]+)\s*(?:to\b|=)[^;]*;?\s*$", source)
        if assigned and not _CHANGES_A_LIST.search(source):
            return [Set(expression(assigned[1]), unknown(source))]
        for_show = _FOR_SHOW.match(source) or re.match(r"\s*(?:\$|jQuery)\(", source)
        restarts = re.fullmatch(r"\s*(?:Engine|UI|state)\.restart\(\);?\s*", source)
        return [] if restarts else [tags.script(source) if for_show else Foreign(source)]


class _TooHardError(Exception):
    pass


def _statement(tree: Tree[Token] | Token) -> list[Node]:
    if isinstance(tree, Token):
        return []
    match tree.data, tree.children:
        case "assign", [target, sign, Tree(data="assign") as inner]:
            return _statement(inner) + _statement(Tree("assign", [target, sign, inner.children[0]]))
        case "assign", [target, Token(value="to" | "="), Tree(data="call") as call] if taken := _taking(call):
            return [*taken, Set(_value(target), _TAKEN)]
        case "assign", [
            target,
            Token(value="to" | "="),
            Tree(data="call", children=[function, question, *default]),
        ] if _dotted(function) in ("prompt", "window.prompt"):
            return [
                Set(_value(target), _value(default[0]) if default else ""),
                Ask(_value(question), _value(target)),
            ]
        case "assign", [target, Token() as sign, value]:
            place, given = _value(target), _value(value)
            return [Set(place, op(_BINARY[sign[0]], place, given) if sign[0] in _BINARY else given)]
        case "step", parts:
            target = next(one for one in parts if one not in ("++", "--"))
            return [Set(_value(target), op("add" if "++" in parts else "take", _value(target), 1))]
        case "binary", [Token() as name, Token(type="EQUALS") as sign, Token()]:
            return [Note(f"“{name} {sign} …” only compares, so it does nothing. To set a value, use “to”.")]
        case "call", [function, passage] if _dotted(function).removeprefix("SugarCube.") == "Engine.play":
            return [Goto(_value(passage))]
        case "call", _ if taken := _taking(tree):
            return taken
        case "call", [Tree(data="field", children=[owner, Token() as method]), *given]:
            place, items = _value(owner), op("list", *map(_value, given))
            if method == "pushUnique":
                adds = ((one, Set(place, op("add", place, op("list", one)))) for one in items.args)
                return [If(op("includes", place, one), (), otherwise=[add]) for one, add in adds]
            if method in ("shuffle", "unshift"):
                return [Set(place, op("shuffled", place) if method == "shuffle" else op("add", items, place))]
            if method in ("push", "delete", "deleteAll"):
                return [Set(place, op("add" if method == "push" else "take", place, items))]
    raise _TooHardError


def _taking(call: Tree[Token]) -> list[Node]:
    """If it takes one item out of a list. That item is then `_TAKEN`."""
    function, *given = call.children
    if (
        not isinstance(function, Tree)
        or function.data != "field"
        or not _CHANGES_A_LIST.match(f".{function.children[1]}(")
    ):
        return []
    items, at = _value(function.children[0]), Var("_taken from")
    match function.children[1], [*map(_value, given)]:
        case "pop" | "shift" as end, []:
            place: Expr = op("count", items) if end == "pop" else 1
        case "pluck", []:
            place = op("between", 1, op("count", items))
        case ("deleteAt", [index]) | ("splice", [index, 1]):
            place = op("add", index, 1)
        case _:
            return []
    rest = syntax.filtered(items, op("not", op("is", PLACE, at)))
    return [Set(at, place), Set(_TAKEN, op("item", items, at)), Set(items, rest)]


def _dotted(tree: Tree[Token] | Token) -> str:
    if isinstance(tree, Token):
        return str(tree)
    return ".".join(map(_dotted, tree.children)) if tree.data == "field" else "?"


def _value(tree: Tree[Token] | Token) -> Expr:
    if (dotted := _dotted(tree)) in _CONSTANTS:
        return _CONSTANTS[dotted]
    if isinstance(tree, Token):
        return _atom(tree)
    match tree.data, tree.children:
        case "binary", [Tree(children=[Token(type="TYPE_OF"), operand]), equals, Token() as kind] if (
            kind[1:-1] == "undefined"
        ):
            return _value(Tree("binary", [operand, equals, Token("NAME", "undefined")]))
        case "binary", [left, Token() as written, right]:
            sign = " ".join(written.split())
            whole = op(_BINARY.get(sign) or _NEGATED[sign], _value(left), _value(right))
            return op("not", whole) if sign in _NEGATED else whole
        case "unary", [Token() as sign, operand] if sign != "typeof":
            value = _value(operand)
            return {
                "-": op("take", 0, value),
                "+": op("number", value),
                "def": op("not", op("is", value, "")),
                "ndef": op("is", value, ""),
            }.get(sign, op("not", value))
        case "field", [owner, key] if _dotted(owner) in ("State.variables", "State.active.variables"):
            return Var(str(key))
        case "field", [owner, key]:
            return op("count", _value(owner)) if key == "length" else op("field", _value(owner), str(key))
        case "index", [owner, key]:
            return op("index", _value(owner), _value(key))
        case "call", [function, *given]:
            return _call(function, [*map(_value, given)])
        case "record", pairs:
            fields = [pair.children for pair in pairs if isinstance(pair, Tree)]
            return op(
                "record", *(one for key, value in fields for one in (str(key).strip("\"'"), _value(value)))
            )
        case ((("choice" | "list") as name), parts):
            return op(name, *map(_value, parts))
    raise _TooHardError


def _atom(token: Token) -> Expr:
    match token.type:
        case "NUMBER":
            return parsing.number(token)
        case "STRING":
            return parsing.string(token)
        case "TEMPLATE":
            parts = re.split(r"\$\{(.*?)\}", token[1:-1])
            return op("join", *(expression(part) if place % 2 else part for place, part in enumerate(parts)))
        case "VALUE":
            return str(token)
    return Var(token[1:]) if token[0] == "$" and token[1:] else op("global", str(token))


def _call(function: Tree[Token] | Token, args: list[Expr]) -> Op:
    match _dotted(function), args:
        case name, _ if name in _FUNCTIONS and (
            args or name.endswith(("previous", "passage", "s", "random"))
        ):
            return op(_FUNCTIONS[name], *args)
        case "random", [most]:
            return op("between", 0, most)
        case "random", [_, _]:
            return op("between", *args)
        case "randomFloat", [least, most]:
            return op("add", least, op("times", op("fraction"), op("take", most, least)))
        case "visited", _:
            return op("min", *(op("visits", name) for name in args or [op("passage")]))
        case "hasVisited" | "State.hasPlayed", [_, *_]:
            return op("and", *(op("visits", name) for name in args), True)
        case "Math.clamp", [value, least, most]:
            return op("min", op("max", value, least), most)
    if isinstance(function, Tree) and function.data == "field":
        owner, method = _value(function.children[0]), str(function.children[1])
        if method in _METHODS and (args or _METHODS[method] not in ("includes", "index")):
            return op(_METHODS[method], owner, *args)
        if method in ("includesAll", "includesAny") and args:
            return op(
                "and" if method == "includesAll" else "or", *(op("includes", owner, one) for one in args)
            )
        if method in ("first", "last") and not args:
            return op("item", owner, 1 if method == "first" else -1)
        if method in ("count", "concat") and len(args) == 1:
            return op("add" if method == "concat" else "occurrences", owner, args[0])
        if method == "indexOf" and len(args) == 1:
            is_first = op("and", op("is", SO_FAR, -1), op("is", EACH, args[0]))
            return op("fold", owner, -1, op("choice", is_first, op("take", PLACE, 1), SO_FAR))
        if method == "clamp" and len(args) == 2:
            return op("min", op("max", owner, args[0]), args[1])
    raise _TooHardError
