"""The shapes and the words on a slide that jump to other slides."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from tabletale.engine.sources import BACK, Button
from tabletale.importers.slides.shapes import NAMES, Node, Shape, as_name, find
from tabletale.importers.slides.text import text_of


class Buttons:
    """Those of one slide."""

    def __init__(self, slides: Sequence[Any], number: int, shapes: list[Shape]) -> None:
        self._slides, self._number = slides, number
        self.labels: set[str] = set()
        """The lines that are only there to be clicked, and so are not read aloud."""
        found = [
            button for shape in sorted(shapes, key=Shape.reading_order) for button in self._on(shape, shapes)
        ]
        labelled = {button.to for button in found if button.label}
        self.all = tuple(dict.fromkeys(one for one in found if one.label or one.to not in labelled))

    def _on(self, shape: Shape, shapes: list[Shape]) -> Iterator[Button]:
        link: Node = next(
            (one for node in shape.lineage if (one := find(node, "*/p:cNvPr/a:hlinkClick")) is not None), None
        )
        for to in self._targets(link, shape):
            # A button is often a blank shape, laid over its words or under them.
            covering = [
                one for one in shapes if one.role is None and one.lines and shape.frame.holds(one.frame)
            ]
            lines = shape.lines or (covering[0].lines if len(covering) == 1 else [])
            self.labels.update(lines)
            # PowerPoint names a shape by its kind and a number, in any language: "Pfeil nach links 5".
            chosen = (as_name(name) for name in shape.names if not re.search(r"\D \d+$", name))
            names = (link.get("tooltip", ""), *chosen)
            yield Button(" ".join(lines) or next(filter(None, names), ""), to)
        for paragraph in shape.node.iterfind(".//a:p", NAMES):
            words: dict[int | None, str] = {}
            for run in paragraph.iterfind("a:r", NAMES):
                for to in self._targets(find(run, "a:rPr/a:hlinkClick"), shape):
                    words[to] = words.get(to, "") + text_of(run)
            line = " ".join(text_of(paragraph).split())
            if "".join(words.values()).replace(" ", "") == line.replace(" ", ""):
                self.labels.add(line)
            for to, label in words.items():
                # "Click here" says less than the sentence that it is in.
                vague = len(words) == 1 and label.strip(" .!").lower() in ("here", "click here", "click")
                yield Button(line if vague else " ".join(label.split()), to)

    def _targets(self, link: Node, shape: Shape) -> list[int | None]:
        """The slide that a link leads to, or None for the end of the show. Empty if it is no such link."""
        action = "" if link is None else link.get("action", "")
        if not action:
            return []
        if action.startswith("ppaction://hlinksldjump"):
            rel = shape.part.rels.get(link.get(f"{{{NAMES['r']}}}id", ""))
            target = None if rel is None or rel.is_external else rel.target_part
            numbers = (number for number, slide in enumerate(self._slides, 1) if slide.part is target)
            return [number for number in numbers if number != self._number]
        shown = [number for number, slide in enumerate(self._slides, 1) if not is_hidden(slide)]
        jumps: dict[str, Sequence[int | None]] = {
            "nextslide": [number for number in shown if number > self._number][:1] or [None],
            "previousslide": [number for number in shown if number < self._number][-1:],
            "firstslide": shown[:1],
            "lastslide": shown[-1:],
            "lastslideviewed": [BACK],
            "endshow": [None],
        }
        return [to for to in jumps.get(action.partition("showjump?jump=")[2], ()) if to != self._number]


def is_hidden(slide: Any) -> bool:
    return slide.element.get("show") in ("0", "false")
