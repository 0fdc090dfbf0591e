"""The line breaks and emphasis that designers type into a card's text, in Markdown, HTML or BBCode."""

import re
from html import unescape
from typing import Final

from tabletale.engine.paper import Span

_BREAK: Final = re.compile(r"\\r\\n|\\n|\\13\\|[<\[]/?br ?/?[>\]]|</(?:p|div|li)>", re.IGNORECASE)
_DECORATION: Final = re.compile(
    r"</?(?:p|div|span|font|color|size|center|ul|ol|u|sub|sup)(?:[ =][^<>]{0,200})?>"
    r"|\[/?(?:u|color(?:=[#\w]+)?)\]",
    re.IGNORECASE,
)
_MARKDOWN: Final = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,500}?)(?<=[^\s_])\1(?![\w*])")
"""Unlike CommonMark, it leaves 2*3*4 alone."""
_TAG: Final = re.compile(r"[<\[](/?)(b|strong|i|em)[>\]]", re.IGNORECASE)


def with_line_breaks(text: str) -> str:
    r"""
    >>> with_line_breaks(r"Draw.\nRest. <br/> Hop.")
    'Draw.\nRest.\nHop.'
    """
    return "\n".join(line.strip() for line in _BREAK.split(text)).strip()


def spans_of(text: str) -> list[Span]:
    """
    >>> [(one.text, one.bold, one.italic) for one in spans_of("**Trap:** <i>2*3*4</i> ___")]
    [('Trap:', True, False), (' ', False, False), ('2*3*4', False, True), (' ___', False, False)]
    """
    text = _as_tags(_DECORATION.sub("", with_line_breaks(text)).replace("<li>", "• "))
    closed = {tag[2].lower() for tag in _TAG.finditer(text) if tag[1]}
    spans, done, bold, italic = [], 0, False, False
    # An "[I]" that is never closed is more likely a symbol.
    for tag in (tag for tag in _TAG.finditer(text) if tag[2].lower() in closed):
        spans.append(Span(_unescaped(text[done : tag.start()]), bold=bold, italic=italic))
        bold, italic = (not tag[1], italic) if tag[2].lower() in ("b", "strong") else (bold, not tag[1])
        done = tag.end()
    return [span for span in (*spans, Span(_unescaped(text[done:]), bold=bold, italic=italic)) if span.text]


def without_marks(text: str) -> str:
    return "".join(span.text for span in spans_of(text))


def _as_tags(text: str) -> str:
    def tagged(found: re.Match[str]) -> str:
        form = ("<i>{}</i>", "<b>{}</b>", "<b><i>{}</i></b>")[len(found[1]) - 1]
        return form.format(_MARKDOWN.sub(tagged, found[2]))

    return _MARKDOWN.sub(tagged, text)


def _unescaped(text: str) -> str:
    return re.sub(r"&#?\w{2,8};", lambda entity: unescape(entity[0]), text)
