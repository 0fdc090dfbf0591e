"""Translates a whole story, and settles what it remembers and what could not be carried over."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Final

from tabletale.engine.memory import Value, Variable
from tabletale.importers.twine import syntax
from tabletale.importers.twine.book import prose
from tabletale.importers.twine.book.changes import NOTE, TICK, Timetable, reference
from tabletale.importers.twine.book.choices import PageWriter, kept
from tabletale.importers.twine.book.facts import Dialect, Facts
from tabletale.importers.twine.book.values import LAST, PREVIOUS, TURNS, VISITS
from tabletale.importers.twine.syntax import (
    Ask,
    Expr,
    Hook,
    If,
    Link,
    Loop,
    Nodes,
    Op,
    Set,
    Storylet,
    Var,
    Widget,
    op,
)
from tabletale.kit.memory import Memory, named_in, read_by
from tabletale.packs.problems import quote

MOST_PIECES: Final = 300_000
"""Of words and code, with includes and loops written out."""
_MOST_ROUNDS: Final = 12
_THIS: Final = "this page"
_BEGUN: Final = "story begun"


@dataclass
class Script:
    """A story's parsed passages, by the part that each plays."""

    dialect: Dialect
    start: str
    pages: list[str]
    passages: dict[str, Nodes]
    tags: dict[str, tuple[str, ...]]
    spellings: dict[str, str]
    around: dict[str, list[syntax.Node]] = field(default_factory=lambda: defaultdict(list))
    """What comes at "startup", and in the "header" and the "footer" of every page."""


class Translation:
    def __init__(self, script: Script, art: Callable[[str], tuple[str, str]]) -> None:
        self._script, self._art = script, art
        everything = [
            node
            for nodes in (*script.passages.values(), *script.around.values())
            for node in syntax.walk(nodes)
        ]
        widgets = {node.name: node.body for node in everything if isinstance(node, Widget)}
        assigned = {name for node in everything for name in _assigned(node)}
        self.facts = Facts(script.dialect, script.passages, script.tags, widgets, assigned, MOST_PIECES)
        self.facts.storylets = _storylets(script.passages)
        self.facts.spellings = script.spellings
        self.facts.leading_to.add(script.start, [""])
        self._starts: dict[str, Value] = {}
        self._startup: Nodes = self._settled(script.around["startup"])
        self.writers: dict[str, PageWriter] = {}
        timetables: dict[str, Timetable] = defaultdict(dict)
        for _ in range(_MOST_ROUNDS):
            known, self.facts.room = self.facts.size, MOST_PIECES
            self.writers = {name: self._page(name, timetables[name]) for name in script.pages}
            before, timetables = timetables, {name: one.timetable for name, one in self.writers.items()}
            if known == self.facts.size and all(before[name] == one for name, one in timetables.items()):
                break
        else:
            self.writers[script.start].errors.append(
                "Its variables depend on one another too deeply to follow."
            )
        self._judge_unknowns()

    def _settled(self, startup: Nodes) -> Nodes:
        """A start-up that always comes to the same is worked out now. Any other goes on the first page."""
        writer = PageWriter(self.facts, self._script.start, {}, self._art)
        for _ in range(2):
            writer = PageWriter(self.facts, self._script.start, writer.timetable, self._art)
            writer.write(startup)
        changes = writer.block.do
        by_chance = any(one.between or one.one_of or one.make == "shuffled" for one in changes)
        shows = any(isinstance(node, Ask | Link) for node in syntax.walk(startup)) or _has_words(writer)
        if by_chance or shows or writer.errors or writer.unknowns or writer.skips:
            return [If(op("not", Var(_BEGUN)), [Set(Var(_BEGUN), True), *startup])]
        memory = Memory({name: Variable(starts=self._unset(name)) for name in writer.used}, self._starts)
        memory.apply(changes, min)
        return [syntax.Foreign(source, harmless=True) for source in writer.left_out]

    def _page(self, name: str, timetable: Timetable) -> PageWriter:
        script, writer = self._script, PageWriter(self.facts, name, timetable, self._art)
        try:
            self._keep_history(writer)
            own = [*(self._startup if name == script.start else ()), *script.around["header"]]
            # A start-up that asks something holds up the whole of the first page.
            if any(isinstance(node, Ask) for node in syntax.walk(own)):
                writer.write([*own, *script.passages[name], *script.around["footer"]])
                return writer
            for shared, nodes in (
                (True, own),
                (False, [Hook("passage", script.passages[name])]),
                (True, script.around["footer"]),
            ):
                writer.shared = shared
                writer.write(nodes)
        except RecursionError:
            writer = PageWriter(self.facts, name, {}, self._art)
            writer.errors.append("It is nested too deeply to follow.")
        return writer

    def _keep_history(self, writer: PageWriter) -> None:
        page, everywhere = writer.page, self.facts.needs[None]
        for name in self.facts.undone[page]:
            writer.change(kept(name, page), "to", reference(name))
        for name in [*self.facts.needs[page], *[TURNS] * (TURNS in everywhere)]:
            writer.change(name, "add", 1)
        if PREVIOUS in everywhere:
            writer.change(
                PREVIOUS, "to", reference(_THIS), writer.test(op("not", op("is", Var(_THIS), page)))
            )
        if LAST in everywhere:
            writer.change(LAST, "to", reference(_THIS))
        if PREVIOUS in everywhere or LAST in everywhere:
            writer.change(_THIS, "to", page)

    def _judge_unknowns(self) -> None:
        """A value that cannot be worked out is an error if a choice depends on it, however indirectly."""

        def owned(page: str, names: set[str]) -> set[tuple[str, str]]:
            return {(page if name.startswith("_") else "", name) for name in names}

        made_of: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
        waiting: list[tuple[str, str]] = []
        for page, writer in self.writers.items():
            gates = [test for link in writer.links for test in link.if_] + [
                one for _, test in writer.skips for one in test
            ]
            waiting += owned(page, read_by(gates) | writer.steering)
            for change in (*writer.block.do, *(one for link in writer.links for one in link.do)):
                [changed] = owned(page, {change.change})
                made_of[changed] |= owned(page, read_by(change.if_) | named_in(change.operation[1]))
        steering = set()
        while waiting:
            if (one := waiting.pop()) not in steering:
                steering.add(one)
                waiting += [*made_of[one], (one[0], one[1].rpartition(".")[0])]
        for page, writer in self.writers.items():
            for name, source in writer.unknowns.items():
                if (page, name) in steering:
                    writer.foreign(source)
                else:
                    writer.warnings.append(f"A book cannot work out {quote(source)}, so it is left blank.")

    def _unset(self, name: str) -> Value:
        values, kinds = self.facts.values[name], self.facts.kinds[name]
        if name.startswith(VISITS) or name == TURNS:
            return 0
        if name.startswith(NOTE) or name in (_THIS, PREVIOUS, LAST):
            return ""
        is_flag = values and all(isinstance(one, bool) for one in values) and not kinds
        return False if is_flag or name.startswith(TICK) else self._script.dialect.unset

    def memory(self) -> dict[str, Variable]:
        first = dict[str, Value]()
        read: set[str] = set()
        for change in self.writers[self._script.start].block.do:
            read |= read_by(change.if_) - {_BEGUN} | named_in(change.operation[1])
            if (
                change.to is not None
                and not change.if_
                and change.change not in read
                and not named_in(change.to)
            ):
                first.setdefault(change.change, change.to)
            read.add(change.change)
        starts = {name: value for name, value in (first | self._starts).items() if not name.startswith("_")}
        starts.pop(_THIS, None)
        names = sorted({name for one in self.writers.values() for name in one.used}, key=_in_order)
        return {
            name: Variable(
                starts=starts.get(name, self._unset(name)), label=_label(name), temporary=name.startswith("_")
            )
            for name in names
        }


def _storylets(passages: dict[str, Nodes]) -> dict[str, dict[str, Expr]]:
    said = {
        name: {one.key: one.value for one in nodes if isinstance(one, Storylet)}
        for name, nodes in passages.items()
    }

    def rank(name: str) -> tuple[float, object]:
        urgency = said[name].get("urgency")
        return -urgency if isinstance(urgency, int | float) else 0, _in_order(name.casefold())

    return {name: said[name] for name in sorted(said, key=rank) if "storylet" in said[name]}


def _has_words(writer: PageWriter) -> bool:
    return any(prose.page(writer.pieces)) or bool(writer.pictures)


def _in_order(name: str) -> tuple[bool, str]:
    return name.startswith("_"), re.sub("[0-9]+", lambda digits: digits[0].zfill(6), name)


def _label(name: str) -> str:
    return re.sub(r"^_(tick|note)(?=[0-9])", r"\1 ", name) if name.startswith((TICK, NOTE)) else ""


def _assigned(node: syntax.Node) -> Iterator[str]:
    target: Expr | None = None
    match node:
        case Set(target) | Link(write=target) | Ask(answer=target):
            pass
        case Loop():
            yield from (node.item, node.counter)
    while isinstance(target, Op) and target.args:
        target = target.args[0]
    if target is not None:
        yield target.name.partition(".")[0] if isinstance(target, Var) else str(target)
