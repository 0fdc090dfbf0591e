"""The HTML in a passage: its pictures, links, named parts and scripts."""

import re
from collections.abc import Callable, Iterable
from html.parser import HTMLParser
from typing import Final, NamedTuple

from tabletale.importers.twine.syntax import (
    HEADING,
    Expr,
    Foreign,
    Goto,
    Hook,
    Link,
    Node,
    Nodes,
    Note,
    Picture,
    Silent,
    walk,
)
from tabletale.packs.problems import quote

_BLOCKS: Final = re.compile(
    "p|div|br|hr|h[1-6]|ul|ol|li|tr|table|center|blockquote|section|header|footer|d[td]|details|summary"
)
_EMPTY: Final = frozenset(("br", "hr", "img", "input", "area", "source", "link", "meta", "wbr"))
_COMMENT: Final = re.compile(r"(?ms)^[ \t]*(?:/\*.*?\*/|//[^\n]*)")
_STEERING: Final = re.compile(
    r"\b(?:State|Engine|Wikifier|Harlowe|SugarCube|variables|engine|story"
    r"|navigation|location|setPageElement)\b\s*[.\[(]"
    r"|Config\.passages\.(?:start|onProcess)|\.(?:wiki|click|trigger)\(|\$[a-zA-Z]\w*\s*(?:[-+]?=|to\b)"
    r"|\b(?:setup|window)\.\w+\??\.?\(|\bs\.\w+|addEventListener|onclick|\.display\b|innerHTML|\.href\b"
    r"|\.(?:on|show|hide|toggle|html|append)\(|\b(?:prompt|confirm|eval)\(|\[\[\w|<<\w|data-passage"
)
UNSHOWN: Final = re.compile(r"(?i)\bdisplay\s*:\s*none")
_SOUNDS_OR_TELLS: Final = re.compile(r"\.(?:play|pause)\(\)|\balert\(")


class Tag(NamedTuple):
    name: str
    attributes: dict[str, str]
    closes: bool = False


class _OneTag(HTMLParser):
    found = Tag("", {})

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found = Tag(tag, {key: value or "" for key, value in attrs})

    def handle_endtag(self, tag: str) -> None:
        if not self.found.name:
            self.found = Tag(tag, {}, closes=True)


def tag(source: str) -> Tag:
    parser = _OneTag()
    parser.feed(f"{source}>")
    return parser.found


def is_remote(address: str) -> bool:
    return bool(re.match(r"(?i)(https?|ftp|mailto):|//|www\.", address))


def script(source: str) -> Foreign:
    """JavaScript that names none of the ways to reach a story's variables and passages is only for show."""
    return Foreign(source, harmless=not _STEERING.search(_COMMENT.sub("", source)))


def web_link(address: str) -> Note:
    return Note(f"The web link to {quote(address)} is not a choice. Its words stay.")


def nest(
    items: Iterable[Node | Tag],
    code: Callable[[str], Expr] = str,
    setter: Callable[[str], Nodes] = lambda _: (),
) -> list[Node]:
    """Pairs the tags up. `code` and `setter` read the attributes that a format gives a meaning to."""
    opened: list[tuple[Tag, list[Node]]] = [(Tag("", {}), [])]

    def close() -> None:
        element, inside = opened.pop()
        opened[-1][1].extend(_element(element, inside, code, setter))

    for item in items:
        nodes = opened[-1][1]
        if isinstance(item, str) and nodes and isinstance(nodes[-1], str):
            nodes[-1] += item
        elif not isinstance(item, Tag):
            nodes.append(item)
        elif not item.closes:
            opened.append((item, []))
            if item.name in _EMPTY:
                close()
        elif names := [place for place, (one, _) in enumerate(opened) if place and one.name == item.name]:
            while len(opened) > names[-1]:
                close()
        elif _BLOCKS.fullmatch(item.name):
            nodes.append("\n")
    while len(opened) > 1:
        close()
    return opened[0][1]


def _clicked(name: str, handler: str, inside: Nodes, does: Nodes) -> Nodes:
    if does and isinstance(does[-1], Goto):
        return [Link(inside, body=does)]
    linked = any(isinstance(node, Link) for node in walk(inside))
    steers = name in ("a", "button") and not linked and not _SOUNDS_OR_TELLS.search(handler)
    return [*inside, Foreign(handler) if steers else script(handler)]


def _element(
    element: Tag, inside: Nodes, code: Callable[[str], Expr], setter: Callable[[str], Nodes]
) -> Nodes:
    name, given = element.name, element.attributes

    def value(key: str) -> Expr | None:
        computed = given.get(f"@{key}") or given.get(f"sc-eval:{key}")
        return code(computed) if computed else given.get(key)

    if name == "img":
        inside = [
            Picture(
                value("src") or value("data-passage") or "", alt=given.get("alt") or given.get("title", "")
            )
        ]
    if (target := value("data-passage")) is not None and (name != "img" or value("src")):
        inside = [
            Link(inside or [given.get("alt", "")], target=target, body=setter(given.get("data-setter", "")))
        ]
    elif name == "a" and is_remote(given.get("href", "")):
        inside = [*inside, web_link(given["href"])]
    elif handler := given.get("onclick") or (
        given.get("href", "").startswith("javascript:") and given["href"]
    ):
        inside = _clicked(name, handler, inside, setter(handler.removeprefix("javascript:")))
    if "hidden" in given or UNSHOWN.search(given.get("style", "")):
        return [Silent(inside)]
    classes = [f".{one}" for one in given.get("class", "").split()]
    for hook in [*classes, *([f"#{given['id']}"] if given.get("id") else [])]:
        inside = [Hook(hook, inside)]
    if _BLOCKS.fullmatch(name):
        return [
            "\n",
            HEADING if re.fullmatch("h[1-6]", name) else "• " if name == "li" else "",
            *inside,
            "\n",
        ]
    return [*inside, " "] if name in ("td", "th", "button") else inside
