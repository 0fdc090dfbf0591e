"""Chapbook's vars, modifiers, inserts and Markdown."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Final
from zlib import crc32

from lark import Token, UnexpectedInput
from markdown_it import MarkdownIt

from tabletale.importers.twine import syntax
from tabletale.importers.twine.formats import parsing, tags
from tabletale.importers.twine.formats.javascript import expression
from tabletale.importers.twine.syntax import (
    Expr,
    Foreign,
    If,
    Include,
    Link,
    Node,
    Nodes,
    Op,
    Picture,
    Set,
    Show,
    Var,
    Widget,
    op,
    unknown,
)

_MODIFIER: Final = re.compile(
    r"(?i)(if|ifalways|ifnever|unless|after|align)\s+(.+)"
    r"|(else|append|continued?|cont'?d?|note(?: to myself)?|n\.b\.|todo|fixme|css|javascript)"
)
_UNSEEN: Final = ("note", "note to myself", "n.b.", "todo", "fixme", "css", "ifnever")
_FOR_SHOW: Final = re.compile(r"ambient sound|no ambient sound|sound effect|embed youtube|theme switcher")
_PIECES: Final = re.compile(
    r"\ue003(\d+)\ue004|(<script\b.*?</script>)|<!--.*?-->|<style\b.*?</style>"
    r"|(</?[a-zA-Z][^<>]*>)|([^<\ue003]+|.)",
    re.DOTALL,
)


def parse(text: str, *, one_line: bool = False) -> Nodes:
    tokens = parsing.tokens(parsing.parser("chapbook", "passage", "vars").parse(text, "passage"))
    nodes = _vars(tokens.pop(0)) if tokens and tokens[0].type == "VARS" else []
    blocks: list[tuple[list[tuple[str, str]], list[Token]]] = [([], [])]
    for token in tokens:
        written = (
            re.findall(r"""(?>"[^"]*"|[^;])++""", token.strip()[1:-1]) if token.type == "MODIFIERS" else []
        )
        known = [found for one in written if (found := _MODIFIER.fullmatch(one.strip()))]
        if known and len(known) == len(written):
            if "".join(blocks[-1][1]).strip():
                blocks.append(([], []))
            blocks[-1][0].extend(((one[1] or one[3]).lower(), one[2] or "") for one in known)
        else:
            blocks[-1][1].append(token)
    last: Expr = False
    for modifiers, block in blocks:
        names = [name for name, _ in modifiers]
        shown: Nodes = [tags.script("".join(block))] if "javascript" in names else _markdown(block)
        shown = [] if any(name in _UNSEEN for name in names) else shown
        shown = [" " if "append" in names or len(blocks) == 1 else "\n", *shown][len(blocks) == 1 :]
        for name, code in modifiers:
            if name in ("if", "unless", "else"):
                tested = last if name == "else" else expression(code)
                last = tested if name == "if" else op("not", tested)
                shown = [If(last, shown)]
        nodes += shown
    return nodes


def _vars(section: str) -> list[Node]:
    try:
        tree = parsing.parser("chapbook", "passage", "vars").parse(section, "vars")
    except UnexpectedInput:
        return [Foreign(section)]
    nodes: list[Node] = []
    for setting in tree.find_data("setting"):
        name, *condition, code = (str(token).strip() for token in setting.children)
        value = expression(code)
        if name.startswith(("config.header.", "config.footer.")):
            changes = _margin(name.replace(".", " ").removeprefix("config "), value)
        else:
            changes = [] if name.startswith(("config.", "sound.")) else [Set(expression(name), value)]
        nodes += [If(expression(condition[0]), changes)] if condition else changes
    return nodes


def _margin(place: str, value: Expr) -> list[Node]:
    """A header or a footer, as a widget for the foot of every page. One that is only a credit is left out."""
    nodes = parse(value) if isinstance(value, str) else [Foreign(f"config {place}")]
    if not re.search(r"\[\[|\{(?!story\.|restart)", str(value)) and isinstance(value, str):
        return [Set(Var(place), 0)]
    number = crc32(str(value).encode()) % 1000 + 1
    return [Set(Var(place), number), Widget(place, [If(op("is", Var(place), number), ["\n", *nodes])])]


@cache
def _renderer() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")


def _markdown(block: list[Token]) -> list[Node]:
    """Links and inserts are set aside while the Markdown becomes HTML."""
    held: list[Nodes] = []

    def hold(token: Token) -> str:
        if token.type not in ("LINK", "INSERT", "TEMPLATE"):
            return str(token)
        held.append(
            {"LINK": _link, "INSERT": _insert}.get(token.type, lambda code: [Foreign(code)])(str(token))
        )
        return f"\ue003{len(held) - 1}\ue004"

    rendered = _renderer().render("".join(map(hold, block)).strip()).strip()
    if rendered.startswith("<p>"):
        rendered = rendered[3:]
    rendered = re.sub(r"(?<=\ue004)\n(?=\ue003)", "<br>", rendered.removesuffix("</p>"))

    def pieces() -> Iterator[Node | tags.Tag]:
        for place, script, tag, words in _PIECES.findall(rendered):
            if place:
                yield from held[int(place)]
            else:
                yield tags.script(script) if script else tags.tag(tag) if tag else words.replace("\n", " ")

    return tags.nest(pieces())


def _link(written: str) -> Nodes:
    label, target = parsing.link_parts(written[2:-2])
    return [Link([" " * label.startswith(" "), *parse(label), " " * label.endswith(" ")], target=target)]


def _insert(written: str) -> Nodes:
    inside = written[1:-1].strip()
    if not re.search(r"\s", inside):
        return [Show(expression(inside), written=written)]
    keyword, rest = re.findall(r"(?s)([^:,]*)(.*)", inside)[0]
    keyword = " ".join(keyword.lower().split())
    record = expression(f"{{it{rest if rest.startswith(':') else ': null' + rest}}}")
    parts = record.args if isinstance(record, Op) and record.name == "record" else ("it", unknown(written))
    given = dict(zip(parts[::2], parts[1::2], strict=True))
    first, label = given["it"], given.get("label")
    variable = (
        expression(first)
        if first and isinstance(first, str)
        else Var(f"_input{crc32(written.encode()) % 1000}")
    )
    match keyword.removesuffix(" for").removesuffix(" named"), given:
        case "link to", _:
            return [Link([Show(label or first)], target=first)]
        case "back link", _:
            return [Link([Show(label or "Back")], target=op("last"))]
        case "restart link", _:
            return []
        case "embed passage", _:
            return [Include(first)]
        case "reveal link", {"passage": passage}:
            return [Link([Show(first)], body=[Include(passage)])]
        case "reveal link", {"text": text}:
            return [Link([Show(first)], body=[Show(text)])]
        case (
            "embed image" | "embed flickr image" | "embed flickr" | "embed unsplash image" | "embed unsplash",
            _,
        ):
            return [Picture(first, alt=str(given.get("alt", "")))]
        case "text input", _:
            return syntax.text_box(variable, None)
        case "cycling link" | "dropdown menu" as kind, {"choices": Op("list", choices)} if choices:
            start = If(
                op("includes", op("list", *choices), variable), (), otherwise=[Set(variable, choices[0])]
            )
            return [
                start,
                *syntax.menu(variable, [(one, one) for one in choices], cycles=kind == "cycling link"),
            ]
        case "cycling link" | "dropdown menu" | "reveal link", _:
            return [Foreign(written)]
    return [Foreign(written, harmless=True)] if _FOR_SHOW.match(keyword) else [written]
