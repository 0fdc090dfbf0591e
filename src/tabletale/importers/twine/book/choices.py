"""Translates a passage's links, and with them the whole of a page."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from msgspec.structs import replace

from tabletale.engine import sources
from tabletale.engine.memory import Change, Clause, Conditions
from tabletale.importers.twine import syntax
from tabletale.importers.twine.book import prose
from tabletale.importers.twine.book.body import BodyWriter
from tabletale.importers.twine.book.changes import (
    TICK,
    Block,
    Timetable,
    both,
    braced,
    negated,
    reference,
)
from tabletale.importers.twine.book.facts import ANYTHING, Facts
from tabletale.importers.twine.book.prose import Branch, Piece, Run
from tabletale.importers.twine.book.values import as_expr
from tabletale.importers.twine.syntax import (
    Ask,
    Call,
    Expr,
    Foreign,
    Goto,
    If,
    Include,
    Link,
    Node,
    Nodes,
    Picture,
    Redo,
    Redoable,
    Set,
    Silent,
    Var,
    op,
)
from tabletale.kit.memory import items, spoken

_REDO: Final = "{redo}"
"""No variable can have this name."""


class PageWriter(BodyWriter):
    def __init__(
        self, facts: Facts, page: str, timetable: Timetable, art: Callable[[str], tuple[str, str]]
    ) -> None:
        super().__init__(facts, page, timetable, art)
        self.skips: list[tuple[str, Conditions]] = []
        self._links: list[tuple[sources.Link, Link]] = []
        self._redoable: list[tuple[tuple[str, ...], list[Change]]] = []

    @property
    def links(self) -> list[sources.Link]:
        """One that is made of a hook is there only when that hook is."""
        found: list[sources.Link] = []
        for link, node in sorted(self._links, key=lambda one: one[1].last):
            places: list[Conditions] = self._revisions(node.on).places[:1] if node.on else [()]
            if node.last:
                others = [Clause(not_=one.if_) for one in found if one.if_]
                places = [tuple(others)] * (len(others) == len(found))
            do = tuple(step for change in link.do for step in self._steps(change))
            found += [replace(link, if_=both(link.if_, place), do=do) for place in places]
        return [*dict.fromkeys(found)]

    def _steps(self, change: Change) -> list[Change]:
        """A `Redo` stands among a choice's changes until all that it does again is known."""
        if change.change != _REDO:
            return [change]
        wanted = set(items(change.to or ()))
        again = (step for tags, steps in self._redoable if not wanted or wanted & set(tags) for step in steps)
        return [replace(step, if_=both(change.if_, step.if_)) for step in again]

    @property
    def lost_links(self) -> list[str]:
        """The words of each link that is made of a hook or of words that the page never shows."""
        return [link.text for link, node in self._links if node.on and not self._revisions(node.on).places]

    def write(self, nodes: Nodes) -> None:
        """A question holds up all that comes after it."""
        place = next((place for place, node in enumerate(nodes) if _asks(node)), len(nodes))
        super().write(nodes[:place])
        match nodes[place:] if not self.block.over else ():
            case [Ask() as ask, *rest]:
                self._ask(ask, rest)
            case [Silent(body), *rest]:
                self.write([*(one if _asks(one) else Silent([one]) for one in body), *rest])
            case [If(test, then, otherwise), *rest]:
                self._if(If(test, [*then, *rest], otherwise=[*otherwise, *rest]))

    def _node(self, node: Node) -> None:
        if isinstance(node, Goto):
            self._goto(node.target)
        elif isinstance(node, Redoable):
            self._redoable_part(node)
        elif isinstance(node, Redo):
            self.block.do += [Change(_REDO, to=node.tags, if_=self.block.guard)] * self.block.stays
        elif not isinstance(node, Link):
            super()._node(node)
        elif not self._silent:
            self._link(node)

    def _redoable_part(self, node: Redoable) -> None:
        """Its words and links go by copies of what they read, so to make those copies again is to redo it."""
        block, start = self.block, len(self.block.do)
        before, block.stays, block.repeats = (block.stays, block.repeats), True, True
        self.write(node.body)
        block.stays, block.repeats = before
        block.do[start:] = steps = [one for one in block.do[start:] if one.change != _REDO]
        self._redoable.append((node.tags, [replace(one, if_=both(block.opened, one.if_)) for one in steps]))

    def _goto(self, target: Expr) -> None:
        block, stops = self.block, self.facts.dialect.goto_stops
        for passage, test in self.ways(target):
            self.facts.leading_to.add(passage, [self.page])
            self.skips.insert(
                len(self.skips) if stops else 0, (passage, both(block.opened + block.guard, test or ()))
            )
        if stops:
            block.over, block.unless = True, both(block.unless, negated(block.guard) or ())

    @contextmanager
    def _choice(self, *, stays: bool, repeats: bool = False) -> Iterator[Block]:
        outer, self.block = self.block, Block(next(self._blocks), stays=stays, repeats=repeats)
        if stays:
            self.block.opened = (self.fresh(TICK),)
        yield self.block
        self.block = outer

    def _offer(
        self,
        label: str,
        passage: str | None,
        test: Conditions,
        block: Block,
        node: Link,
        write: str | None = None,
    ) -> None:
        words = prose.one_line(label) or passage or "Read on"
        link = sources.Link(
            words, passage, if_=both(self._visible, test), do=tuple(block.do), write=write, shared=self.shared
        )
        self._links.append((link, replace(node, on=node.on and self._latest.get(node.on, node.on))))
        if node.on:
            self._revisions(node.on)
        if passage:
            self.facts.leading_to.add(passage, [self.page])

    def _link(self, link: Link) -> None:
        if link.on is None and any(isinstance(node, Set | Foreign) for node in syntax.walk(link.label)):
            self.write([Silent(link.label)])
        label = spoken(self.held(self.value(syntax.as_value(link.label))))
        for picture in (node for node in syntax.walk(link.label) if isinstance(node, Picture)):
            self._node(picture)
        words: list[Piece] = [Run(label, is_link=True)] if link.on is None else []
        write = None
        if link.write is not None and isinstance(variable := self.resolved(link.write), Var):
            write = variable.name
            self.facts.kinds.add(
                write, ["typed"] * (not any(type(one) is int for one in self.facts.values[write]))
            )
        body = [part for node in link.body for part in (node.body if isinstance(node, Silent) else [node])]
        inner = [*syntax.walk(body, into_links=False)]
        gotos = [node for node in inner if isinstance(node, Goto | Include | Call | Ask)]
        target = link.target
        if target is None and write is None and all(map(_does_nothing, inner)):
            # Such as one that saves the game, or starts it again.
            self._out += words
            self.write([node for node in inner if isinstance(node, Foreign | syntax.Note)])
            return
        match gotos:
            case [Goto(str(passage)) as goto] if target is None and goto in body:
                at = body.index(goto)
                target, gotos = passage, []
                body = body[:at] if self.facts.dialect.goto_stops else body[:at] + body[at + 1 :]
        if target is None or self._may_go(gotos):
            onward = [] if target is None else [Goto(target)]
            steps = [*link.body, *onward] if any(map(_asks, body)) else [*onward, *link.body]
            self._reveal(replace(link, body=steps), label, words, write)
        else:
            self._leave(link, target, body, label, words, write)

    def _may_go(self, nodes: list[Goto | Include | Call | Ask], depth: int = 0) -> bool:
        """Whether a link's own code can send the story somewhere else."""
        for node in nodes:
            if isinstance(node, Goto | Ask) or depth > 3:
                return True
            inside = (
                self.facts.widgets.get(node.name, ())
                if isinstance(node, Call)
                else self.facts.passages.get(str(node.passage), ())
            )
            found = syntax.walk(inside, into_links=False)
            if self._may_go([one for one in found if isinstance(one, Goto | Include | Call)], depth + 1):
                return True
        return False

    def _leave(
        self, link: Link, target: Expr, body: Nodes, label: str, words: list[Piece], write: str | None
    ) -> None:
        ways = self.ways(target)
        self._out += words if ways else [label] * (link.on is None)
        for passage, test in ways:
            with self._choice(stays=False) as block, self._into([], silent=True):
                if write:
                    self.may_hold(write, [ANYTHING])
                self.write(body)
                if link.undo:
                    self._undo(passage)
            self._offer(label, passage, test or (), block, link, write)

    def _undo(self, passage: str) -> None:
        """Puts back what this page and that one changed, which that one has kept copies of."""
        facts = self.facts
        changed = [*facts.written[passage], *facts.written[self.page]]
        facts.undone.add(passage, [name for name in changed if not name.endswith(")")])
        for name in facts.undone[passage]:
            self.change(name, "to", reference(kept(name, passage)))

    def _reveal(self, link: Link, label: str, words: list[Piece], write: str | None) -> None:
        repeats = link.leaves == "link"
        with self._choice(stays=True, repeats=repeats) as block:
            branch = Branch(block.opened, otherwise=[] if repeats else words)
            self._out += [*words, branch] if repeats else [branch]
            if write:
                self.may_hold(write, [ANYTHING])
            self.change(str(block.opened[0]), "to", True)
            place = len(self._links)
            with self._into(branch.then, block.opened):
                self._out.append(label if link.leaves == "words" and link.on is None else "")
                self.write(link.body)
        self._offer(label, None, () if repeats else negated(block.opened) or (), block, link, write)
        self._links.insert(place, self._links.pop())

    def _ask(self, ask: Ask, rest: Nodes) -> None:
        question = spoken(self.held(self.value(op("shown", ask.question, ""))))
        answer = self.resolved(ask.answer)
        if not ask.options:
            self._link(Link([question], body=rest, on="", write=answer))
            return
        place = len(self._links)
        options = [(spoken(self.held(self.value(label))), self.value(value)) for label, value in ask.options]
        self._out += ["\n", question, "\n"]
        any_answer = Set(answer, op("either", *(as_expr(one) for _, one in options)))
        self._reveal(Link((), body=[any_answer, *rest], on=""), "", [], None)
        link, node = self._links.pop(place)
        opens, picks, *more = link.do
        self._links[place:place] = [
            (
                replace(
                    link,
                    text=prose.one_line(label),
                    do=(opens, replace(picks, one_of=None, to=braced(value)), *more),
                ),
                node,
            )
            for label, value in options
        ]


def kept(name: str, page: str) -> str:
    return f"{name} (before {re.sub('[{}]', '', page)})"


def _asks(node: Node) -> bool:
    if isinstance(node, If | Silent):
        return any(map(_asks, node.body if isinstance(node, Silent) else (*node.then, *node.otherwise)))
    return isinstance(node, Ask)


def _does_nothing(node: Node) -> bool:
    if isinstance(node, Foreign):
        return node.harmless
    return not node.strip() if isinstance(node, str) else isinstance(node, Silent | syntax.Note)
