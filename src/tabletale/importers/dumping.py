"""Plain data as YAML that is pleasant to read and edit."""

import re
import sys
from collections.abc import Mapping
from typing import Any

import yaml
from msgspec import Struct, to_builtins

_WIDTH = 110
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


class Repeated(dict[str, Any]):
    """An entry that is written once, with an anchor, however often a document holds it."""


class _Dumper(yaml.SafeDumper):
    """The C dumper is faster, but spells every emoji as an escape."""

    block = "|"
    _key_lines: Mapping[int, int] = {}

    def ignore_aliases(self, data: Any) -> bool:
        return not isinstance(data, Repeated)

    def generate_anchor(self, node: yaml.Node) -> str:
        self.last_anchor_id += 1
        return f"card{self.last_anchor_id}"

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def expect_block_mapping_key(self, first: bool = False) -> None:
        """A blank line follows each long entry, unless it ends in a text that would take the line in."""
        if (indent := self.indent or 0) <= 2 and not isinstance(self.event, yaml.MappingEndEvent):
            if not first and not self.open_ended and self.line > self._key_lines[indent] + 2:
                for _ in range(2 if self.column else 1):
                    self.write_line_break()
            self._key_lines = {**self._key_lines, indent: self.line}
        super().expect_block_mapping_key(first)

    def text(self, text: str) -> yaml.Node:
        text = _UNWRITABLE.sub(" ", text)
        style = None if "\n" not in text else self.block if text[0].strip() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def sequence(self, items: Any) -> yaml.Node:
        short = all(isinstance(item, str | int | float) and len(str(item)) < 24 for item in items)
        node = self.represent_sequence(
            "tag:yaml.org,2002:seq", items, flow_style=short or self.default_flow_style
        )
        for item, written in zip(items, node.value, strict=True):
            if type(item) is dict and len(str(item)) < _WIDTH - 10 and "\\n" not in str(item):
                written.flow_style = True
        return node


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.sequence)
_Dumper.add_representer(tuple, _Dumper.sequence)
_Dumper.add_representer(Repeated, _Dumper.represent_dict)
_Dumper.add_multi_representer(Struct, lambda dumper, struct: dumper.represent_data(to_builtins(struct)))


class _LineDumper(_Dumper):
    block = '"'


def as_flow(value: Any) -> str:
    """On one line."""
    options: dict[str, Any] = {"default_flow_style": True, "allow_unicode": True, "sort_keys": False}
    return str(yaml.dump([value], Dumper=_LineDumper, width=sys.maxsize, **options)).strip()[1:-1]


def as_yaml(document: dict[str, Any]) -> bytes:
    """
    >>> print(as_yaml({"art": "🐸", "tags": ("no", "wet"), "text": "Hop.\\nSplash."}).decode())
    art: 🐸
    tags: ['no', wet]
    text: |-
      Hop.
      Splash.
    <BLANKLINE>
    """
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH).encode()
