"""Translates a passage's words and changes, with its includes, widgets and loops written out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Final

from msgspec.structs import replace

from tabletale.engine.memory import Clause, Conditions, Value
from tabletale.importers.twine import syntax
from tabletale.importers.twine.book.changes import (
    REFERENCE,
    Test,
    Timetable,
    both,
    braced,
    negated,
    reference,
    referred,
)
from tabletale.importers.twine.book.facts import ANYTHING, MOST_ROUNDS, Facts
from tabletale.importers.twine.book.links import Ways
from tabletale.importers.twine.book.prose import Branch, Piece
from tabletale.importers.twine.book.values import as_expr
from tabletale.importers.twine.syntax import (
    Call,
    Expr,
    Foreign,
    Hook,
    If,
    Include,
    Loop,
    Node,
    Nodes,
    Note,
    Op,
    Picture,
    Revise,
    Set,
    Show,
    Silent,
    Var,
    op,
)
from tabletale.kit.memory import spoken
from tabletale.packs.problems import quote

_MOST_KNOWN_ROUNDS: Final = 200
_MARKUP: Final = re.compile(r"\[\[|<[<a-zA-Z/]|\([\w-]+:|''|//|\*\*?\w|\$[a-zA-Z]|\[img\[")


@dataclass
class _Revisions:
    """Of one hook. `shown` holds the number of the last that replaced it."""

    shown: str
    places: list[Conditions] = field(default_factory=list)
    pieces: dict[str, list[Piece]] = field(default_factory=lambda: defaultdict(list))


class BodyWriter(Ways):
    def __init__(
        self, facts: Facts, page: str, timetable: Timetable, art: Callable[[str], tuple[str, str]]
    ) -> None:
        super().__init__(facts, page, timetable)
        self.pieces: list[Piece] = []
        self.pictures: list[str] = []
        """Those that are always shown."""
        self.left_out: list[str] = []
        self.shared = False
        self._art = art
        self._out = self.pieces
        self._visible: Conditions = ()
        self._silent = False
        self._blocks = count(1)
        self._hooks: dict[str, _Revisions] = {}
        self._latest: dict[str, str] = {}
        self._revising: list[str] = []
        self._inside: list[str] = []
        self._contents: Nodes = ()

    @contextmanager
    def _into(
        self, out: list[Piece], visible: Conditions = (), *, silent: bool | None = None
    ) -> Iterator[None]:
        before = self._out, self._visible, self._silent
        self._out, self._visible = out, both(self._visible, visible)
        self._silent = self._silent if silent is None else silent
        yield
        self._out, self._visible, self._silent = before

    def write(self, nodes: Nodes) -> None:
        self.facts.spend(1 + sum(1 + (len(node) // 50 if isinstance(node, str) else 0) for node in nodes))
        for node in nodes:
            if not self.block.over:
                self._node(node)

    def _node(self, node: Node) -> None:
        match node:
            case str():
                self._say(node)
            case Show():
                self._show(node)
            case Set(target, value):
                if not self.assign(target, value):
                    self.errors.append("A book cannot follow how it changes a part of a list or a table.")
            case If():
                self._if(node)
            case Include(passage):
                for name, test in self.ways(passage, included=True):
                    self.facts.included.add(name)
                    self._when(test, partial(self._nested, name, self.facts.passages[name]))
            case Picture(source) if not self._silent:
                self._picture(self.value(source))
            case Hook(name, body):
                self._hook(name, body)
            case Revise():
                self._revise(node)
            case Silent(body):
                with self._into([], silent=True):
                    self.write(body)
            case Loop():
                self._loop(node)
            case Call():
                self._call(node)
            case Foreign(source, harmless):
                self.foreign(source, harmless)
            case Note(message):
                self.warnings.append(message)

    def foreign(self, source: str, harmless: bool = False) -> None:
        if harmless:
            self.left_out.append(source)
        else:
            self.errors.append(f"A book cannot follow {quote(source)}, which may change the way through.")

    # Words

    def _say(self, words: str) -> None:
        marked = [name[1:] for name in self.facts.revised[self.page] if name.startswith('"') and name[1:]]
        found = next((one for one in marked if one in words), None)
        if found is None or f'"{found}' in self._inside:
            self._out.append(words)
            return
        before, _, after = words.partition(found)
        self._say(before)
        self._inside.append(f'"{found}')
        self._hook(f'"{found}', [found])
        self._inside.pop()
        self._say(after)

    def _is_unset(self, expr: Expr) -> bool:
        found = self.resolved(expr)
        if isinstance(found, Var):
            return found.name.partition(".")[0] not in self.facts.assigned
        return isinstance(found, Op) and found.name in ("unknown", "field", "index") and not self.bound

    def _story_value(self, expr: Op) -> Value | None:
        match expr:
            case Op("shown", (value, str(written))):
                if written and self._is_unset(value):
                    return written.strip("_") if written.endswith("_") else written
                shown = self.value(value)
                is_markup = (
                    isinstance(shown, str) and _MARKUP.search(shown) and len(self._inside) < MOST_ROUNDS
                )
                if not is_markup:
                    return shown
                self._inside.append("")
                shown = self.value(syntax.as_value(self.facts.dialect.parse(shown)))
                self._inside.pop()
                return shown
        return super()._story_value(expr)

    def _show(self, show: Show) -> None:
        if show.value == op("global", "_contents"):
            return self.write(self._contents)
        if show.written and self._is_unset(show.value):
            return self._say(show.written.strip("_") if show.written.endswith("_") else show.written)
        value = self.value(show.value)
        if self.is_flag(value):
            return self._if(If(as_expr(value), ["true"], otherwise=["false"]))
        if not referred(value) and _MARKUP.search(words := spoken(value)) and words not in self._inside:
            # What is printed is read as markup again, which is how many stories compute a link.
            markup = REFERENCE.sub(lambda found: spoken(self.held(found[0])), words)
            return self._nested(words, self.facts.dialect.parse(markup))
        marked = [one for one in self.possible(value) if isinstance(one, str) and _MARKUP.search(one)]
        if referred(value) and marked and not self.has_lists(value):
            nodes: Nodes = [spoken(held := self.held(value))]
            for words in dict.fromkeys(marked):
                nodes = [If(op("is", as_expr(held), words), [Show(words)], otherwise=nodes)]
            return self.write(nodes)
        return self._say(spoken(self.held(value)))

    def _picture(self, source: Value) -> None:
        for written in dict.fromkeys(one for one in self.possible(source) if isinstance(one, str) and one):
            path, complaint = self._art(written)
            test = self.held_test(self.test(op("is", as_expr(source), written)))
            if complaint:
                self.warnings.append(complaint)
            elif self._visible or test:
                self._out.append(Branch(test or self._visible, picture=path))
            elif not self.shared:
                self.pictures.append(path)

    # Conditions, includes and loops

    def _if(self, node: If) -> None:
        test = self.test(node.test)
        if not test:
            return self.write(node.otherwise if test is None else node.then)
        if node.live:
            self._out.append(branch := Branch(test))
            for out, side, nodes in (
                (branch.then, test, node.then),
                (branch.otherwise, negated(test), node.otherwise),
            ):
                with self._into(out, side or ()):
                    self.write(nodes)
            return None
        return self._when(
            self.held_test(test), lambda: self.write(node.then), lambda: self.write(node.otherwise)
        )

    def _when(
        self, test: Test, then: Callable[[], None], otherwise: Callable[[], None] = lambda: None
    ) -> None:
        if not test:
            return otherwise() if test is None else then()
        self._out.append(branch := Branch(test))
        for out, side, write in (
            (branch.then, test, then),
            (branch.otherwise, negated(test) or (), otherwise),
        ):
            with self._into(out, side), self.only_if(side):
                write()
                self.block.over = False
        return None

    def _nested(self, name: str, nodes: Nodes) -> None:
        if name in self._inside:
            self.errors.append(f"{quote(name)} is included within itself, which a book cannot follow.")
            return
        self._inside.append(name)
        self.write(nodes)
        self._inside.pop()

    def _call(self, call: Call) -> None:
        if call.name not in self.facts.widgets:
            self.foreign(call.source)
            return
        outer = self.bound, self._contents
        args = op("list", *(self._argument(one) for one in call.args))
        self.bound, self._contents = {"args": args, "_args": args}, call.contents
        self._nested(f"<<{call.name}>>", self.facts.widgets[call.name])
        self.bound, self._contents = outer

    def _argument(self, expr: Expr) -> Expr:
        found = self.resolved(expr)
        whole = isinstance(found, Var) and self.facts.fields[found.name]
        return found if whole else as_expr(self.held(self.value(found)))

    def _loop(self, loop: Loop) -> None:
        test, most = loop.test, self.facts.longest
        over = self._argument(loop.items) if loop.items is not None and not _is_range(loop.items) else None
        start, step = (self._argument(one) for one in (loop.start, loop.step))
        if isinstance(loop.items, Op) and _is_range(loop.items):
            start, last = map(self._argument, loop.items.args)
            loop, test = replace(loop, counter=loop.item), op("at_most", Var(loop.item), last)
        elif over is not None and self._is_number(self.value(over)):
            loop, test, over = replace(loop, counter=loop.item), op("below", Var(loop.item), over), None
        if isinstance(over, Op) and self.has_lists(listed := self.value(over)):
            over = self.copied(listed)
        if isinstance(over, str) and ANYTHING not in (possible := self.possible(over)):
            most = max(len(set(possible)) * 2, MOST_ROUNDS // 2)
        size = as_expr(self.value(op("count", over))) if over is not None else 0
        unsure = 0
        holds: Test = ()
        for place in range(_MOST_KNOWN_ROUNDS):
            names = {loop.counter: as_expr(self.value(op("add", start, op("times", place, step))))}
            if over is not None:
                keys = self.facts.fields[over.name] if isinstance(over, Var) else []
                key = keys[place] if place < len(keys) and not keys[place].isdecimal() else place
                test = op("above", size, place)
                names = {loop.counter: key, loop.item: self.resolved(op("index", over, key))}
            elif self.facts.read[loop.counter]:
                goes_on = both(holds or (), self.test(op("not", loop.left)) or ())
                self.change(loop.counter, "to", self.value(names[loop.counter]), goes_on)
            with self.binding(names):
                bounded = self.test(test)
                holds = bounded and self.held_test(bounded)
                if holds is not None:
                    holds = both(holds, self.held_test(self.test(op("not", loop.left))) or ())
                unsure += bool(bounded) or test is True
                if holds is None or unsure > most:
                    break
                self._when(holds, lambda: self.write(loop.body))
        if holds is not None:
            self.warnings.append(f"A loop is followed for {place} rounds at most.")

    def _is_number(self, value: Value) -> bool:
        known = [one for one in self.possible(value) if one is not ANYTHING]
        return bool(known) and not self.is_list(value) and all(type(one) is int for one in known)

    # Hooks

    def _revisions(self, name: str) -> _Revisions:
        name = self._latest.get(name, name)
        self.facts.revised.add(self.page, [name])
        if name not in self._hooks:
            self._hooks[name] = _Revisions(self.fresh())
            self.used.add(self._hooks[name].shown)
        return self._hooks[name]

    def _hook(self, name: str, body: Nodes) -> None:
        if name in self._revising and name.startswith('"'):
            # The same words again, in what took their place: "Continue", and then "Continue".
            self._latest[name] = f"{next(self._blocks)}{name}"
        elif name in self._revising or name not in self.facts.revised[self.page]:
            self.write(body)
            return
        hook = self._revisions(name)
        untouched = (Clause(not_=(hook.shown,)),)
        hook.places.append(both(self._visible, untouched))
        branch = Branch(untouched)
        self._out += [hook.pieces["prepend"], branch, hook.pieces["replace"], hook.pieces["append"]]
        with self._into(branch.then, untouched):
            self.write(body)

    def _revise(self, node: Revise) -> None:
        hook, number = self._revisions(node.hook), next(self._blocks)
        test: Conditions = (Clause(that=hook.shown, is_=number),)
        if node.how == "replace":
            self.change(hook.shown, "to", number)
        else:
            since = self.copied(reference(hook.shown))
            test = (self.ticked(()), Clause(that=hook.shown, is_=braced(since)))
        hook.pieces[node.how].append(branch := Branch(test))
        outer, self._visible = self._visible, ()
        with self._into(branch.then, test, silent=False):
            latest = dict(self._latest)
            self._revising.append(node.hook)
            self.write(node.body)
            self._latest = latest
            self._revising.pop()
        self._visible = outer


def _is_range(expr: Expr) -> bool:
    return isinstance(expr, Op) and expr.name == "range"
