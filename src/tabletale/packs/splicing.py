"""Changes one value in the text of a YAML file, and leaves every other byte as its designer wrote it.

PyYAML says where each value lies and spells the new one. Loading and dumping the file would refold its
lines, drop the comments beside whatever is removed, and take seconds for a long book.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import indent
from typing import Any, Final

import yaml

from tabletale.engine.content import Place

GONE: Final = object()
"""The value at a place where there is none."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LONGEST_PLAIN = 80


@dataclass(slots=True)
class _Span:
    start: int
    end: int
    head: int
    """Where its key or its dash is."""
    after_head: int
    """Just past the colon or the dash."""
    parts: dict[str | int, "_Span"] = field(default_factory=dict)
    """Empty for a single value, an alias, or anything in brackets, which is rewritten whole."""


def value_at(data: Any, place: Place) -> Any:
    """
    >>> value_at({"frog": ["hop"]}, ("frog", 0)), value_at({"frog": ["hop"]}, ("frog", 1)) is GONE
    ('hop', True)
    """
    for step in place:
        in_list = isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data)
        if not (in_list or (isinstance(data, dict) and step in data)):
            return GONE
        data = data[step]
    return data


class YamlText:
    """Each change is given `data`: the file's values once it is made, along its place at least."""

    def __init__(self, text: str) -> None:
        self.text = text if not text or text.endswith("\n") else f"{text}\n"

    def set(self, place: Place, data: Any) -> None:
        """
        >>> file = YamlText("frog:  # green\\n  hops: 1  # for now\\n")
        >>> file.set(("frog", "hops"), {"frog": {"hops": 2}})
        >>> file.text
        'frog:  # green\\n  hops: 2  # for now\\n'
        """
        span, depth = self._find(place)
        if depth < len(place) and isinstance(next(iter(span.parts), None), str):
            self._add(span, len(span.parts), {place[depth]: value_at(data, place[: depth + 1])})
        elif depth:
            self._replace(span, place[depth - 1], value_at(data, place[:depth]))
        elif span.start == span.end:
            self.text += _spelt({place[0]: data[place[0]]})
        else:
            self.text = self.text[: span.start] + _spelt(yaml.safe_load(self.text) | data)

    def insert(self, place: Place, data: Any, position: int) -> None:
        parent, depth = self._find(place[:-1])
        if depth < len(place) - 1 or not _holds(parent, place[-1]):
            return self.set(place if isinstance(place[-1], str) else place[:-1], data)
        value = value_at(data, place)
        return self._add(parent, position, [value] if isinstance(place[-1], int) else {place[-1]: value})

    def remove(self, place: Place, data: Any) -> None:
        parent, _ = self._find(place[:-1])
        span, depth = self._find(place)
        is_last = len(parent.parts) == 1 and depth > 1
        if depth < len(place) or "<<" in parent.parts or (is_last and self._follows_head(parent)):
            return self.set(place[:-1], data)
        start, end = self._lines(span, comments=False)
        if self.text[start : span.head].strip():
            # It shares the line of its list's dash, which the next key takes over.
            start, end = span.head, end + len(self.text[end:]) - len(self.text[end:].lstrip(" "))
        self.text = self.text[:start] + self.text[end:]
        if is_last:
            empty = " []" if isinstance(place[-1], int) else " {}"
            self.text = self.text[: parent.after_head] + empty + self.text[parent.after_head :]
        return None

    def move(self, place: Place, data: Any, position: int) -> None:
        parent, _ = self._find(place[:-1])
        span, depth = self._find(place)
        if depth < len(place) or any(self._shares_line(part) for part in parent.parts.values()):
            return self.set(place[:-1], data)
        others = [self._lines(part) for part in parent.parts.values() if part.head != span.head]
        start, end = self._lines(span)
        to = others[position][0] if position < len(others) else others[-1][1] if others else start
        text, moved = self.text, self.text[start:end]
        before, after = text[:to] + moved + text[to:start] + text[end:], text[:start] + text[end:to] + moved
        self.text = before if to <= start else after + text[to:]
        return None

    def rename(self, place: Place, data: Any, name: str) -> None:
        span, depth = self._find(place)
        if depth < len(place):
            return self.set(place[:-1], data)
        self.text = self.text[: span.head] + _spelt({name: 0})[:-3] + self.text[span.after_head :]
        return None

    def _find(self, place: Place) -> tuple[_Span, int]:
        """The value at this place, or the deepest on the way there, and how many steps lead to it."""
        events = yaml.parse(self.text, _LOADER)
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        span = self._span(first, events, 0, 0) if first else _Span(0, 0, 0, 0)
        for depth, step in enumerate(place):
            folded = (
                part for key, part in span.parts.items() if isinstance(key, str) and key.lower() == step
            )
            if (inner := span.parts.get(step) or next(folded, None)) is None:
                return span, depth
            span = inner
        return span, len(place)

    def _span(self, event: Any, events: Iterator[Any], head: int, after_head: int) -> _Span:
        span = _Span(event.start_mark.index, event.end_mark.index, head, after_head)
        if not isinstance(event, yaml.CollectionStartEvent):
            # A text under `|` or `>` runs on to the next line's start.
            span.end = span.start + len(self.text[span.start : span.end].rstrip())
            return span
        searched = span.start
        while isinstance(inner := next(events), yaml.NodeEvent):
            key: str | int = len(span.parts)
            if isinstance(event, yaml.MappingStartEvent):
                key, head = getattr(inner, "value", ""), inner.start_mark.index  # type: ignore[union-attr]
                after_head = self.text.find(":", inner.end_mark.index) + 1  # type: ignore[union-attr]
                inner = next(events)
            elif not event.flow_style:
                dash = re.compile(r"(?:[^#-]|#.*|(?<=\w)-)*-").match(self.text, searched)
                after_head = dash.end() if dash else searched
                head = after_head - 1
            span.parts[key] = self._span(inner, events, head, after_head)
            searched = span.end = max(span.parts[key].end, after_head)
        if event.flow_style:
            span.end, span.parts = inner.end_mark.index, {}
        return span

    def _replace(self, span: _Span, step: str | int, value: Any) -> None:
        old = self.text[span.after_head : span.end]
        spelt = _spelt([value] if isinstance(step, int) else {"k": value})
        first, _, rest = spelt[1 if isinstance(step, int) else 2 :].partition("\n")
        if anchor := re.match(r"\s*&\S+", old):
            first = anchor[0] + first
        line_end = self._line_end(span.end)
        comment = self.text[max(span.end, span.after_head) : line_end - 1]
        # Only after a name, or the sign that opens a block of text, can a comment go between two lines.
        if not rest or re.fullmatch(r"\s*(&\S+)?\s*([|>]\S*)?", first):
            first += comment.rstrip()
        elif comment.strip():
            rest += f"{comment.strip()}\n"
        body = first + "\n" + indent(rest, " " * self._column(span.head))
        self.text = self.text[: span.after_head] + body + self.text[line_end:]

    def _add(self, parent: _Span, position: int, value: Any) -> None:
        parts = list(parent.parts.values())
        inside = position < len(parts) and not self._shares_line(parts[position])
        at = self._lines(parts[position])[0] if inside else self._line_end(parent.end)
        self.text = self.text[:at] + indent(_spelt(value), " " * self._column(parts[0].head)) + self.text[at:]

    def _lines(self, span: _Span, *, comments: bool = True) -> tuple[int, int]:
        """Its whole lines, with the comments that stand directly above it."""
        start = span.head - self._column(span.head)
        mark = " " * self._column(span.head) + "#"
        while comments and start and self.text.startswith(mark, above := start - 1 - self._column(start - 1)):
            start = above
        return start, self._line_end(max(span.end, span.after_head))

    def _shares_line(self, span: _Span) -> bool:
        return bool(self.text[span.head - self._column(span.head) : span.head].strip())

    def _follows_head(self, span: _Span) -> bool:
        """Whether anything but a comment comes after its colon or dash, on that line."""
        return bool(self.text[span.after_head : self._line_end(span.after_head)].partition("#")[0].strip())

    def _column(self, index: int) -> int:
        return index - self.text.rfind("\n", 0, index) - 1

    def _line_end(self, index: int) -> int:
        return self.text.index("\n", index) + 1


def _holds(span: _Span, step: str | int) -> bool:
    return isinstance(next(iter(span.parts), None), type(step))


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.ScalarNode) and isinstance(data, str):
            if re.search(r"[\x85\u2028\u2029]|\n\s+\Z|\A\s+\Z", data):
                node.style = '"'
            elif "\n" in data:
                node.style = "|"
            elif len(data) > _LONGEST_PLAIN:
                node.style = ">"
        elif isinstance(node, yaml.CollectionNode):
            parts = data.values() if isinstance(data, dict) else data
            holds_entries = bool(data) and all(isinstance(part, dict) for part in parts)
            is_short = len(repr(data)) <= _LONGEST_PLAIN and "\\n" not in repr(data)
            node.flow_style = is_short and not holds_entries
        return node


def _spelt(data: Any) -> str:
    """A list or a mapping, as lines."""
    dumper = _Dumper(None)  # type: ignore[arg-type]
    dumper.sort_keys = False
    node = dumper.represent_data(data)
    node.flow_style = False  # type: ignore[attr-defined]
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=104)).removesuffix("...\n")
