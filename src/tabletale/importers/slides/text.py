"""The words in a paragraph of a slide, with any equation written out on one line."""

import re
import unicodedata
from typing import Any, Final

_MATH: Final = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_SYMBOLS: Final = re.compile("[\uf000-\uf0ff]")
"""Those of Wingdings and its like, which are empty boxes in any other font."""
_FORMS: Final = {
    "f": "{num}/{den}",
    "sSup": "{e}^{sup}",
    "sSub": "{e}{sub}",
    "sSubSup": "{e}{sub}^{sup}",
    "rad": "{deg}√{e}",
}


def text_of(node: Any) -> str:
    """`node` is a paragraph, or any part of one."""
    name = _name(node)
    if name == "t":
        # Equations are typed in letters of their own, such as 𝑥.
        text = _SYMBOLS.sub("", node.text or "")
        return unicodedata.normalize("NFKC", text) if node.tag.startswith(_MATH) else text
    if name == "br":
        return " "
    if name in _FORMS:
        parts = {_name(child): _grouped(text_of(child)) for child in node}
        return re.sub(r"\{(\w+)\}", lambda part: parts.get(part[1], ""), _FORMS[name])
    if name == "d":
        between = _setting(node, "sepChr", "|")
        inside = between.join(text_of(child) for child in node.iterfind(f"{_MATH}e"))
        return _setting(node, "begChr", "(") + inside + _setting(node, "endChr", ")")
    if name == "nary":
        return " ".join([_setting(node, "chr", "∫"), *map(text_of, node)])
    # A mixed number would otherwise run into its fraction.
    return "".join(" " * (_name(child) == "f" and at > 0) + text_of(child) for at, child in enumerate(node))


def _name(node: Any) -> str:
    return str(node.tag).rpartition("}")[2]


def _setting(node: Any, name: str, usual: str) -> str:
    given = node.find(f"*/{_MATH}{name}")
    return usual if given is None else str(given.get(f"{_MATH}val", ""))


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\w.]*|\([^()]*\)", text) else f"({text})"
