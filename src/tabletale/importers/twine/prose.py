"""Turns what is left of a passage, once its code is out, into plain paragraphs to read aloud."""

import html
import re

from tabletale.importers.twine.code import HELD, Decoder, Dialect

_BLOCK_TAG = re.compile(r"</?(?:p|div|br|hr|h[1-6]|ul|ol|li|tr|table|center|blockquote)\b[^<>]*+>", re.I)
_TAG = re.compile(r"</?[a-z][\w-]*+(?:\s[^<>]*+)?/?>", re.I)
_HEADING = re.compile(r"\A\s*+(?:(?:#{1,6}|!{1,6}(?=\s?\w)) *+(.+)|<h[1-6][^<>]*+>(.+?)</h[1-6]>)", re.I)
_EMPHASIS = re.compile(
    r"''|\*\*++(?=\S)|(?<=\S)\*\*++|(?<![:/])//|(?<=:)//(?!\w)|~~|\^\^|@@(?:[.#\w-][^;@\n]{0,40};)*"
)
_PAIRED = re.compile(r"(?<![\w*])(\*|__?)(?=[^\s_*])([^\n]{1,500}?)(?<=[^\s_*])\1(?![\w*])")
_HOOKS = re.compile(r"\|\w++[>)](?=\[)|(?<=\])[<(]\w++\||\[==*|[\[\]{}]")
_ORNAMENT = re.compile(r"[-*_=<>| ]{3,}")
_LINE_MARK = re.compile(r"^(?:#{1,6} *|!{1,6}(?=\s?\w) *|>+ *)")
_BULLET = re.compile(r"^(?:[-*+]|\*{2,4}) +")
_MENU = re.compile(r"(?>[\s|/•·,;>→*-]|\bor\b|\d+[.)]|\x03)*+[.!?]?")
_LAST_SENTENCE = re.compile(r"""(?<!\.\.)[.!?:]["”’']?(?= *+\x03)""")


def is_remote(address: str) -> bool:
    return bool(re.match(r"(?i)(https?|ftp|mailto):|//|www\.", address))


def plain(text: str) -> str:
    """Without HTML or the marks for emphasis."""
    text = _TAG.sub("", _BLOCK_TAG.sub("\n", re.sub(r"(?i)<li\b[^<>]*+>", "\n* ", text)))
    text = _PAIRED.sub(r"\2", _EMPHASIS.sub("", text))
    return re.sub(r"&#?\w{1,9};", lambda reference: html.unescape(reference[0]), text)


def page(decoded: str, decoder: Decoder, dialect: Dialect) -> tuple[str, str]:
    """Its title, if it opens with a heading, and its text. A link stays only if it is part of a sentence."""

    def restore(held: re.Match[str]) -> str:
        words, is_link = decoder.held[int(held[1])]
        return plain(words) if is_link else words

    def finish(line: str) -> str:
        return " ".join(HELD.sub(restore, line).split())

    if "harlowe" in dialect.formats:
        decoded = _HOOKS.sub("", decoded)
    decoded = re.sub(r"\\ *+\n|\n *+\\(?!\S)|\\\Z", "", decoded)
    title = ""
    if heading := _HEADING.match(decoded):
        title, decoded = finish(plain(heading[1] or heading[2])), decoded[heading.end() :]
    lines = (line.strip() for line in plain(decoded).split("\n"))
    lines = (_BULLET.sub("• ", _LINE_MARK.sub("", line)) for line in lines if not _ORNAMENT.fullmatch(line))
    return title, "\n".join(filter(None, (finish(_without_menu(line, decoder)) for line in lines)))


def _without_menu(line: str, decoder: Decoder) -> str:
    """Links that stand alone, or after the last sentence, will be the page's choices anyway."""
    shape = HELD.sub(lambda held: ("\x03" if decoder.held[int(held[1])][1] else "x") * len(held[0]), line)
    if "\x03" not in shape and shape != "•":
        return line
    ends = [0, *[end.end() for end in _LAST_SENTENCE.finditer(shape)][-1:]]
    return next((line[:end] for end in ends if _MENU.fullmatch(shape, end)), line)
