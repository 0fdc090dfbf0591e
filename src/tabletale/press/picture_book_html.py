"""Our book as one file to send. It is built as a tree, so text stays text, and it fetches nothing."""

from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from msgspec import structs

from tabletale.assets import emoji_svg, font
from tabletale.assets.fonts import without_other_scripts
from tabletale.engine.picture_book import BookHero, Cutout, Paragraph, PictureBook, Spread
from tabletale.engine.widgets import Art
from tabletale.packs.pictures import media_type

_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"


def _tag(name: str, kind: str = "", *content: Element | str | None, style: str = "") -> Element:
    element = Element(name, {key: value for key, value in (("class", kind), ("style", style)) if value})
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend(part for part in content if isinstance(part, Element))
    return element


def _data_url(kind: str, data: bytes) -> str:
    return f"url(data:{kind};base64,{b64encode(data).decode()})"


def book_html(book: PictureBook, pictures: Mapping[Art, bytes]) -> bytes:
    return _Pages(pictures).html(book)


class _Pages:
    def __init__(self, pictures: Mapping[Art, bytes]) -> None:
        self._pictures = pictures
        self._classes: dict[Art, str] = {}
        """Each picture is written once, as a class, however often it is shown."""

    def html(self, book: PictureBook) -> bytes:
        faces = (self._portrait(hero) for hero in book.heroes)
        byline = _tag("p", "banner", _tag("b", "", book.names), _tag("span", "", book.date))
        front = _tag("header", "page sky", _tag("h1", "", book.title), _tag("div", "heroes", *faces), byline)
        deeds = (
            _tag("li", "", self._portrait(one), _tag("b", "", one.name), _tag("p", "", one.deed))
            for one in book.heroes
        )
        credit = _tag("p", "banner", _tag("small", "", f"{book.game} · Pictures by OpenMoji, CC BY-SA 4.0"))
        back = _tag("footer", "page sky", _tag("ul", "", *deeds), credit)
        body = _tag("body", "", front, *map(self._spread, book.spreads), back)
        head = _tag(
            "head",
            "",
            Element("meta", charset="utf-8"),
            Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
            Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
            _tag("title", "", book.title),
            _tag("style", "", self._styles(book)),
        )
        page = Element("html", lang="en")
        page.extend([head, body])
        return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}".encode()

    def _styles(self, book: PictureBook) -> str:
        baloo = font("baloo-2")
        assert baloo is not None
        letters = _data_url("font/ttf", without_other_scripts(baloo))
        theme = "".join(f"--{key}:{value};" for key, value in structs.asdict(book.theme).items())
        rules = [
            f"@font-face{{font-family:Baloo;font-weight:400 800;src:{letters}}}",
            f":root{{{theme}}}",
            Path(__file__).with_name("picture_book.css").read_text(encoding="utf-8"),
        ]
        for art, name in self._classes.items():
            data = self._pictures.get(art) or emoji_svg(art) or b""
            rules.append(
                f".{name}{{background-image:{_data_url(media_type(data) or 'image/svg+xml', data)}}}"
            )
        return "\n".join(rules)

    def _art(self, art: Art, kind: str, style: str = "") -> Element:
        return _tag("i", f"{kind} {self._classes.setdefault(art, f'art{len(self._classes)}')}", style=style)

    def _portrait(self, hero: BookHero) -> Element:
        return self._art(hero.art, f"ring seat{hero.colour}")

    def _cutout(self, one: Cutout) -> Element:
        place = f"left:{one.x:.2%};top:{one.y:.2%};width:{one.width:.2%};height:{one.height:.2%}"
        return self._art(one.art, "cutout" if one.ring is None else f"cutout ring seat{one.ring}", place)

    def _spread(self, spread: Spread) -> Element:
        scene = [*map(self._cutout, spread.scene)] or [self._art(spread.art, "emblem")]
        if said := spread.bubble:
            scene.append(
                _tag(
                    "p",
                    "bubble",
                    _tag("b", "", said.words),
                    _tag("span", "", said.hero and f"said {said.hero}"),
                )
            )
        story = [
            _tag("p", "label", spread.label),
            _tag("h2", "", spread.title),
            *map(_paragraph, spread.paragraphs),
        ]
        if roll := spread.roll:
            die = self._art(roll.art, "die") if roll.art else _tag("i", "die", str(roll.face))
            story.append(_tag("div", "roll", die, _tag("b", "", roll.title), _tag("p", "", roll.text)))
        return _tag("section", "", _tag("div", "page scene", *scene), _tag("div", "page words", *story))


def _paragraph(one: Paragraph) -> Element:
    if one.kind == "heading":
        return _tag("h3", "", one.text)
    return _tag(
        "div", one.kind, _tag("p", "label", one.speaker) if one.speaker else None, _tag("p", "", one.text)
    )
