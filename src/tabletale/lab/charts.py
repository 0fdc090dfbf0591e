"""The report's markup and charts. They are built as trees, so that text is never anything but text.

A chart is measured in percentages and styled by class, so it fits any width and needs no inline style."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tabletale.lab.estimates import Estimate
from tabletale.lab.findings import Bar
from tabletale.lab.wording import Style, in_full, interval


def tag(selector: str, *children: Element | str | None, **attributes: object) -> Element:
    """`selector` is a name with its classes: "p.note"."""
    name, *classes = selector.split(".")
    element = Element(name, {key.replace("_", "-"): str(value) for key, value in attributes.items()})
    if classes:
        element.set("class", " ".join(classes))
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif child and len(element):
            element[-1].tail = (element[-1].tail or "") + child
        elif child:
            element.text = (element.text or "") + child
    return element


class Line(NamedTuple):
    name: str
    estimate: Estimate | None
    note: str = ""
    tone: str = "plain"
    group: str = ""
    """A heading for the run of lines that share it."""


class _Scale(NamedTuple):
    least: float
    most: float

    def at(self, value: float) -> float:
        return min(100.0, max(0.0, 100 * (value - self.least) / (self.most - self.least or 1)))

    def x(self, value: float) -> str:
        return f"{self.at(value):.2f}%"


def bars(lines: Sequence[Line], style: Style, most: float | None = None) -> Element:
    """Each value as a bar from nought, with its interval as a whisker."""
    known = [line.estimate for line in lines if line.estimate]
    scale = _Scale(min([0, *(e.value for e in known)]), most or max([0, *(e.high for e in known)]) * 1.05)
    return _chart(lines, style, scale, dots=False)


def differences(lines: Sequence[Line], style: Style, sides: tuple[str, str]) -> Element:
    """Each value as a dot either side of nought. An interval that crosses the middle may be luck."""
    reach = max([0.05, *(max(-e.low, e.high) for line in lines if (e := line.estimate))]) * 1.08
    chart = _chart(lines, style, _Scale(-reach, reach), dots=True)
    chart.insert(0, tag("div.sides", tag("span", f"← {sides[0]}"), tag("span", f"{sides[1]} →")))
    return chart


def histogram(columns: Sequence[Bar], what: str) -> Element:
    tallest, width = max(bar.games for bar in columns), 100 / len(columns)
    marks = [tag("line.axis", x1=0, x2="100%", y1=130, y2=130)]
    for place, bar in enumerate(columns):
        height = 120 * bar.games / tallest
        span = f"{bar.least}" if bar.least == bar.most else f"{bar.least} to {bar.most}"
        box = {"x": f"{(place + 0.08) * width:.2f}%", "width": f"{width * 0.84:.2f}%"}
        tip = tag("title", f"{span}: {bar.games:,}")
        marks.append(tag("rect.bar", tip, **box, y=f"{130 - height:.1f}", height=f"{height:.1f}", rx=3))
        if place % -(-len(columns) // 7) == 0:
            marks.append(tag("text", str(bar.least), x=f"{(place + 0.5) * width:.2f}%", y=148))
    said = f"{what}, from {columns[0].least} to {columns[-1].most}"
    return tag("svg.histogram", *marks, width="100%", height=154, role="img", aria_label=said)


def _chart(lines: Iterable[Line], style: Style, scale: _Scale, *, dots: bool) -> Element:
    chart, group = tag("div.chart"), ""
    for line in lines:
        if line.group != group:
            group = line.group
            chart.append(tag("h3", group))
        row = tag(f"div.line.{line.tone}", tag("span.name", line.name))
        if estimate := line.estimate:
            marks = _marks(estimate, scale, dots=dots)
            row.append(
                tag("svg", *marks, width="100%", height=24, role="img", aria_label=in_full(estimate, style))
            )
            row.append(
                tag("span.value", tag("b", style(estimate.value)), tag("small", interval(estimate, style)))
            )
        if line.note:
            row.append(tag("span.note", line.note))
        chart.append(row)
    return chart


def _marks(estimate: Estimate, scale: _Scale, *, dots: bool) -> list[Element]:
    low, high = scale.x(estimate.low), scale.x(estimate.high)
    track = tag("rect.track", width="100%", y=2, height=20, rx=6)
    if dots:
        return [
            track,
            tag("line.axis", x1="50%", x2="50%", y1=0, y2=24),
            tag("line.range", x1=low, x2=high, y1=12, y2=12),
            tag("circle.bar", cx=scale.x(estimate.value), cy=12, r=6),
        ]
    start, end = sorted((scale.at(0), scale.at(estimate.value)))
    return [
        track,
        tag("rect.bar", x=f"{start:.2f}%", width=f"{end - start:.2f}%", y=2, height=20, rx=6),
        tag("line.whisker", x1=low, x2=high, y1=12, y2=12),
        *(tag("line.whisker", x1=x, x2=x, y1=7, y2=17) for x in (low, high)),
    ]
