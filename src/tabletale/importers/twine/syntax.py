"""What a passage says and does, in terms that all the story formats share."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, TypeAlias
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from tabletale.engine.memory import Scalar

# Marks in words. They are private-use letters, which `parsing.parse` is never given by a story.
OPEN: Final = "\ue000"
CLOSE: Final = "\ue001"
"""Between these two stands the name of a variable whose value belongs there."""
HEADING: Final = "\ue002"


class Var(Struct, frozen=True):
    """A name that starts with `_` lasts for one passage."""

    name: str


class Op(Struct, frozen=True):
    """`book.values` lists the names."""

    name: str
    args: "tuple[Expr, ...]" = ()


Expr: TypeAlias = Scalar | Var | Op


def op(name: str, *args: Expr) -> Op:
    return Op(name, args=args)


def unknown(source: str) -> Op:
    """A value that a book cannot work out."""
    return op("unknown", source)


# What a `fold` gives its step: an item of the list, its place from 1, and the result of the step before.
EACH: Final = Var("each item")
PLACE: Final = Var("its place")
SO_FAR: Final = Var("result so far")
STORYLET: Final = Var("the storylet")
"""The name of the passage that a storylet's condition is being tried for."""


def mapped(items: Expr, becomes: Expr) -> Op:
    """Each of the items `becomes` a list of any length, and these are run together."""
    return op("fold", items, op("list"), op("list", SO_FAR, becomes))


def filtered(items: Expr, test: Expr) -> Op:
    return mapped(items, op("choice", test, op("list", EACH), op("list")))


def is_place(items: Expr, place: Expr) -> Op:
    """Within a `fold`. The last place is also -1."""
    if isinstance(place, int) and place < 0:
        place = op("add", op("count", items), place + 1)
    return op("is", PLACE, place)


class Show(Struct, frozen=True):
    value: Expr
    written: str = ""
    """What to show instead, if the story never sets this variable: "_so_" may be only emphasis."""


class Set(Struct, frozen=True):
    target: Expr
    value: Expr


class If(Struct, frozen=True):
    test: Expr
    then: "Nodes"
    otherwise: "Nodes" = ()
    live: bool = False
    """It follows later changes too, and not only how things stand when the passage gets this far."""


class Link(Struct, frozen=True):
    """With no `target`, its `body` is shown in its place."""

    label: "Nodes"
    target: Expr | None = None
    body: "Nodes" = ()
    leaves: Literal["nothing", "words", "link"] = "nothing"
    """What is left of it, once it is followed."""
    on: str | None = None
    """The hook that it makes a link of. Its label then stands elsewhere or, with "", nowhere."""
    undo: bool = False
    write: Expr | None = None
    """Where to keep what is typed."""
    last: bool = False
    """It is offered only when no other link is."""


class Ask(Struct, frozen=True):
    """The rest of the passage waits for an answer: one of the `options` by its label, or else typed."""

    question: Expr
    answer: Expr
    options: tuple[tuple[Expr, Expr], ...] = ()


class Goto(Struct, frozen=True):
    target: Expr


class Include(Struct, frozen=True):
    passage: Expr


class Picture(Struct, frozen=True):
    source: Expr
    alt: str = ""


class Hook(Struct, frozen=True):
    """A part that can be revised by its name."""

    name: str
    body: "Nodes"


class Revise(Struct, frozen=True):
    hook: str
    """A hook's name, or with a quotation mark before them, words that are in the passage."""
    how: str
    """"replace", "append" or "prepend"."""
    body: "Nodes"


class Silent(Struct, frozen=True):
    body: "Nodes"


class Loop(Struct, frozen=True):
    """Over a list's `items`, or else counting from `start` for as long as `test` holds."""

    body: "Nodes"
    item: str = ""
    items: Expr | None = None
    counter: str = ""
    start: Expr = 0
    step: Expr = 1
    test: Expr = True
    left: Expr = False
    """Whether its body has broken out of it."""


class Redoable(Struct, frozen=True):
    """A part that is worked out afresh by each `Redo` with one of its tags, or with none."""

    tags: tuple[str, ...]
    body: "Nodes"


class Redo(Struct, frozen=True):
    tags: tuple[str, ...]


class Storylet(Struct, frozen=True):
    """One thing that a passage says of itself as a storylet: when it is open, or how it ranks."""

    key: str
    value: Expr


class Widget(Struct, frozen=True):
    name: str
    body: "Nodes"


class Call(Struct, frozen=True):
    """Of a widget, if the story has one by this name."""

    name: str
    args: tuple[Expr, ...]
    contents: "Nodes"
    source: str


class Foreign(Struct, frozen=True):
    """Code that a book cannot follow."""

    source: str
    harmless: bool = False
    """It cannot change the way through."""


class Note(Struct, frozen=True):
    """A warning for the designer."""

    message: str


Node: TypeAlias = (
    str | Show | Set | If | Link | Ask | Goto | Include | Picture | Hook | Revise | Silent | Loop | Widget
    | Redoable | Redo | Storylet | Call | Foreign | Note
)  # fmt: skip
Nodes: TypeAlias = Sequence[Node]


def walk(nodes: Nodes, *, into_links: bool = True) -> Iterator[Node]:
    for node in nodes:
        yield node
        if not isinstance(node, str) and (into_links or not isinstance(node, Link)):
            for part in ("then", "otherwise", "body", "contents"):
                yield from walk(getattr(node, part, ()), into_links=into_links)


def until(done: Var, nodes: Nodes) -> Nodes:
    """With whatever comes after a part that sets `done` left undone, if it did."""
    for place, node in enumerate(nodes):
        if Set(done, True) in walk([node], into_links=False):
            if not isinstance(node, str):
                parts = (part for part in ("then", "otherwise", "body") if hasattr(node, part))
                node = replace(node, **{part: until(done, getattr(node, part)) for part in parts})
            return [*nodes[:place], node, If(done, (), otherwise=until(done, nodes[place + 1 :]))]
    return nodes


STOP: Final = Set(Var("_stop"), True)
"""Ends the timer that it is in."""


def wait(body: Nodes, *, repeats: bool = False, last: bool = False) -> Link:
    return Link(["Wait"], body=body, leaves="link" if repeats else "nothing", on="", last=last)


def later(body: Nodes, repeating: str = "") -> Nodes:
    """A table has no clock. Words come at once, and whatever else waits for a timer becomes a choice.

    `repeating` tells a timer that repeats from the others on its page.
    """
    inner = [*walk(body, into_links=False)]
    if STOP in body:
        return later([node for node in body if node != STOP])
    if repeating and (typed := _typed_out(inner)):
        ends = (part for node in inner if isinstance(node, If) for part in (node.then, node.otherwise))
        return [typed, *later(next((part for part in ends if STOP in part), ()))]
    if not any(isinstance(node, Goto | Set | Redo) and node != STOP for node in inner):
        return body
    if STOP not in inner:
        return [wait(body, repeats=bool(repeating))]
    stopped = Var(f"_stopped{crc32(repeating.encode()) % 1000}")
    body = [Set(STOP.target, False), *body, Set(stopped, STOP.target)]
    return [If(stopped, (), otherwise=[wait(body, repeats=True)], live=True)]


def _typed_out(nodes: Nodes) -> Node | None:
    """All the words at once, where a timer would type them out a letter at a time."""
    for node in nodes:
        match node:
            case Show(Op("join", (Op("item" | "part", (words, *_)),))):
                return Show(words)
            case Revise(hook, how, body) if typed := _typed_out(body):
                return Revise(hook, how, [typed])
    return None


def text_box(variable: Expr, default: Expr | None, target: Expr | None = None) -> Nodes:
    named = variable.name if isinstance(variable, Var) else str(getattr(variable, "args", [""])[-1])
    label = f"Type in: {named.strip('_').replace('_', ' ')}" if named else "Type it in"
    box = Link([label], target=target, leaves="link", on="", write=variable)
    return [box] if default is None else [Set(variable, default), box]


def menu(variable: Expr, options: Sequence[tuple[Expr, Expr]], *, cycles: bool, ends: bool = False) -> Nodes:
    """A link that steps through its options, or a list of them to pick from. Each is a label and a value."""
    nodes: list[Node] = []
    for place, (label, value) in enumerate(options):
        picked = op("is", variable, value)
        if ends and place == len(options) - 1:
            nodes.append(If(picked, [Show(label)], live=True))
        elif cycles:
            body = [Set(variable, options[(place + 1) % len(options)][1])]
            nodes.append(If(picked, [Link([Show(label)], body=body, leaves="link")], live=True))
        else:
            pick = Link([Show(label)], body=[Set(variable, value)], leaves="link", on="")
            nodes.append(If(picked, [Show(label)], otherwise=[pick], live=True))
    return nodes


def checkbox(variable: Expr, off: Expr, on: Expr, label: Expr) -> Nodes:
    tick = Link(["Tick: ", Show(label)], body=[Set(variable, on)], leaves="link", on="")
    untick = Link(["Untick: ", Show(label)], body=[Set(variable, off)], leaves="link", on="")
    return [If(op("is", variable, on), ["☑ ", untick], otherwise=["☐ ", tick], live=True)]


def as_value(nodes: Nodes) -> Expr:
    """Their words, for a label or a passage's name."""
    parts: list[Expr] = []
    for node in nodes:
        match node:
            case str():
                parts.append(node)
            case Show(value, written):
                parts.append(op("shown", value, written))
            case If(test, then, otherwise):
                parts.append(op("choice", test, as_value(then), as_value(otherwise)))
            case Hook(_, inside) | Link(inside):
                parts.append(as_value(inside))
            case Picture(_, alt):
                parts.append(alt)
    return op("join", *parts)
