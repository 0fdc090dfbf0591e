"""Turns the bytes of a YAML file into a tree that remembers its lines.

Every single value stays text, for only the type that is wanted can say what `no` or `007` means.
The tree is composed here from PyYAML's events, as its own composer has no bound on nesting or aliases.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NoReturn

import yaml

from tabletale.packs.problems import PackError, Problem, quote
from tabletale.packs.text import decode

DEEPEST = 60
MOST_REPEATED = 100_000
"""How many values a file's aliases may stand for, all told."""
MOST_VALUES = 500_000
"""In all the files of an adventure, with aliases spelt out. Every 100 letters count as one more."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_NUMBER_SIGN = re.compile(r" #\d")
_USE_QUOTES = "put the whole text in quotes"


@dataclass(slots=True)
class Node:
    file: str
    line: int

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, message)

    def children(self) -> list["Node"]:
        return []

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children():
            yield from child.walk()


@dataclass(slots=True)
class ScalarNode(Node):
    text: str
    quoted: bool = False
    rows: bool = False
    """Written under a `|`, so each of its lines is a line of the file."""

    @property
    def blank(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null", "Null", "NULL")


@dataclass(slots=True)
class ListNode(Node):
    items: list[Node] = field(default_factory=list)

    def children(self) -> list[Node]:
        return self.items


@dataclass(slots=True)
class MapNode(Node):
    pairs: dict[str, tuple[ScalarNode, Node]] = field(default_factory=dict)

    def children(self) -> list[Node]:
        return [node for pair in self.pairs.values() for node in pair]

    def add(self, key: ScalarNode, value: Node, problems: list[Problem], advice: str = "") -> None:
        first, _ = self.pairs.setdefault(key.text, (key, value))
        if first is not key:
            where = f"on line {first.line}" if first.file == key.file else f"at {first.file}:{first.line}"
            problems.append(key.problem(f"{quote(key.text)} is given twice. It is also {where}.{advice}"))


@dataclass(slots=True)
class Tally:
    """Shared by the files that are read together, so that many small ones cannot add up to a vast one."""

    values: int = 0

    def count(self, node: Node, letters: int = 0) -> None:
        self.values += 1 + letters // 100
        if self.values > MOST_VALUES:
            raise PackError([node.problem(f"The pack has over {MOST_VALUES:,} values by here. Split it up.")])


def parse(file: str, data: bytes, problems: list[Problem], tally: Tally | None = None) -> MapNode:
    """Raises `PackError` if the file cannot be followed to its end. Lesser faults go into `problems`."""
    tally = tally or Tally()
    tally.count(Node(file, 1), letters=len(data))
    text = decode(data).text
    if odd := _UNPRINTABLE.search(text):
        message = (
            "Something here is not text, or is in an old encoding. Save the file as plain text, in UTF-8."
        )
        raise PackError([Problem(file, text.count("\n", 0, odd.start()) + 1, message)])
    try:
        root = _Composer(file, text, problems, tally).document()
    except yaml.MarkedYAMLError as error:
        raise PackError([_explain(error, file, text.rstrip("\n").split("\n"))]) from None
    if isinstance(root, MapNode):
        return root
    if root is None or (isinstance(root, ScalarNode) and root.blank):
        return MapNode(file, 1)
    raise PackError([root.problem("A pack’s file is made of “name: value” lines, and this one is not.")])


class _Composer:
    def __init__(self, file: str, text: str, problems: list[Problem], tally: Tally) -> None:
        self._file = file
        self._tally = tally
        self._events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self._lines = re.split("[\n\x85\u2028\u2029]", text)
        self._problems = problems
        self._anchors: dict[str, Node] = {}
        self._repeated = 0

    def document(self) -> Node | None:
        roots = (self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent))
        first = next(roots, None)
        for extra in roots:
            if not (isinstance(extra, ScalarNode) and extra.blank):
                self._stop(extra.line, "A second document starts here. Take out the “---” above it.")
        return first

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if depth > DEEPEST:
            self._stop(line, f"This is nested more than {DEEPEST} deep.")
        if isinstance(event, yaml.AliasEvent):
            return self._repeat(event.anchor or "", line, depth)
        if getattr(event, "tag", None):
            self._stop(line, f"Packs have no “!” tags. If this is text, {_USE_QUOTES}.")
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = ScalarNode(
                self._file, line, event.value, quoted=bool(event.style), rows=event.style == "|"
            )
            self._mind_number_sign(event, node)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = ListNode(self._file, line, items=list(self._contents(depth)))
        else:
            node = self._map(line, list(self._contents(depth)))
        self._tally.count(node)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _mind_number_sign(self, event: yaml.ScalarEvent, node: Node) -> None:
        """YAML would read `Room #3` as `Room`, without a word."""
        end = event.end_mark
        if end and event.value and not event.style and _NUMBER_SIGN.match(self._lines[end.line], end.column):
            self._problems.append(node.problem(f"A “#” starts a comment. To keep it, {_USE_QUOTES}."))

    def _contents(self, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield self._node(event, depth + 1)

    def _map(self, line: int, contents: list[Node]) -> MapNode:
        node = MapNode(self._file, line)
        for key, value in zip(contents[::2], contents[1::2], strict=True):
            if not isinstance(key, ScalarNode):
                self._stop(key.line, f"A name is wanted before the colon. If this is text, {_USE_QUOTES}.")
            node.add(key, value, self._problems)
        merge = node.pairs.get("<<")
        # In quotes, and with no earlier entry to copy, it is a name like any other.
        if merge and not (merge[0].quoted and merge[1].line >= merge[0].line):
            key, bases = node.pairs.pop("<<")
            for base in bases.items if isinstance(bases, ListNode) else [bases]:
                if not isinstance(base, MapNode):
                    self._stop(key.line, "“<<” copies the fields of another entry, as in “<<: *frog”.")
                node.pairs |= {name: pair for name, pair in base.pairs.items() if name not in node.pairs}
        return node

    def _repeat(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self._anchors:
            self._stop(line, f"Nothing above is marked “&{anchor}”. If this is text, {_USE_QUOTES}.")
        level = [self._anchors[anchor]]
        while level:
            self._repeated += len(level)
            if self._repeated > MOST_REPEATED or depth > DEEPEST:
                self._stop(line, "The aliases in this file repeat too much. Use fewer, or split the file.")
            for node in level:
                self._tally.count(node, len(node.text) if isinstance(node, ScalarNode) else 0)
            level, depth = [child for node in level for child in node.children()], depth + 1
        return self._anchors[anchor]

    def _stop(self, line: int, message: str) -> NoReturn:
        raise PackError([Problem(self._file, line, message)])


def _explain(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> Problem:
    """PyYAML's complaint, as the slip that usually lies behind it."""
    said = f"{error.context or ''} {error.problem}"
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    lines[at] = lines[at][:2000]  # Some of these patterns are slow on a line that never ends.
    if re.match(r"[ -]*\t", lines[at]):
        message = "This line is indented with a tab. Use spaces."
    elif lines[at].startswith("```"):
        message = "This line of backticks is not part of the pack. Take it out."
    elif "escape" in said:
        message = "A backslash between double quotes starts a code. Write two, or use single quotes."
    elif "quoted scalar" in said:
        at, message = began, "The quotation mark that opens here is never closed."
    elif "flow" in said:
        at = began
        message = f"A bracket here is not closed, or a comma is missing. If it holds text, {_USE_QUOTES}."
    elif "simple key" in said:
        at, message = began, "This line needs a colon and a space after its name, or more indenting."
    elif re.search(r"(: |- )\s*(\{\w+\}|\[[^]]*\]|\"[^\"]*\"|'[^']*'|[*&@`%>|])\s*[^\s#]", lines[at]):
        message = f"This text starts with a sign that YAML takes as its own, so {_USE_QUOTES}."
    elif "mapping values" in said and re.search(r": .*:( |$)", lines[at]):
        message = f"This text has a colon in it, so {_USE_QUOTES}."
    elif "mapping values" in said or "block" in said:
        message = "This line does not line up with those above it. Check its indenting, and their colons."
    else:
        message = f"This cannot be read as YAML: {error.problem}."
    return Problem(file, at + 1, message)
