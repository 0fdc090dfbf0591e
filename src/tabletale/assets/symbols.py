"""Standalone drawings put together from a sheet of hand-drawn shapes."""

import re
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree

_SVG = "http://www.w3.org/2000/svg"
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


class SymbolSheet:
    """An SVG file in which each child of `<defs>` has an id: a shape, a pattern or a gradient."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def drawing(self, width: float, height: float, body: str) -> str:
        """A whole SVG file: `body`, with just those symbols that it needs.

        An id that the sheet lacks is left for `body` to define.
        """
        needed = self._needed_by(body)
        definitions = "".join(markup for name, markup in self._symbols.items() if name in needed)
        size = f'width="{width:g}" height="{height:g}" viewBox="0 0 {width:g} {height:g}"'
        return f'<svg xmlns="{_SVG}" {size}><defs>{definitions}</defs>{body}</svg>'

    def _needed_by(self, markup: str) -> set[str]:
        names = self._symbols.keys() & _REFERENCE.findall(markup)
        return names.union(*(self._needed_by(self._symbols[name]) for name in names))

    @cached_property
    def _symbols(self) -> dict[str, str]:
        symbols = ElementTree.parse(self._path).findall(f"{{{_SVG}}}defs/*")
        return {symbol.attrib["id"]: _markup(symbol) for symbol in symbols}


def use(symbol: str, x: float, y: float, *, turn: float = 0, scale: float = 1) -> str:
    """An element that puts a symbol's origin at (x, y), turned clockwise by `turn` degrees.

    >>> use("tree", 29, 87)
    '<use href="#tree" x="29" y="87"/>'
    >>> use("lily", 29, 87, turn=90)
    '<use href="#lily" transform="translate(29 87) rotate(90)"/>'
    """
    changes = (f" rotate({turn:g})" if turn else "") + (f" scale({scale:g})" if scale != 1 else "")
    if not changes:
        return f'<use href="#{symbol}" x="{x:g}" y="{y:g}"/>'
    return f'<use href="#{symbol}" transform="translate({x:g} {y:g}){changes}"/>'


def _markup(symbol: ElementTree.Element) -> str:
    """A symbol without the sheet's indentation or the namespace prefixes that ElementTree would add."""
    for element in symbol.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        element.text = element.text and element.text.strip()
        element.tail = None
    return ElementTree.tostring(symbol, encoding="unicode")
