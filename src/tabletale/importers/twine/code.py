"""Takes the code out of a passage: Harlowe's, SugarCube's, Chapbook's and Snowman's.

Code that only leads to another passage, or shows one, becomes a link or that passage's words.
"""

import re
from dataclasses import dataclass
from typing import Final

from tabletale.importers.twine.containers import RawStory

BACK: Final = "\0back"
"""The target of a link to wherever the reader came from."""
HELD: Final = re.compile("\x01(\\d+)\x02")
"""Stands in the text for words that no later step may change."""
MOST_INCLUDED: Final = 4 * 1024 * 1024
"""How many letters a story's passages may take from one another, all told."""
_SHORTEST = 200
_DEEPEST = 8

_STRING = r""""(?>\\.|[^"\\\n]){0,2000}+"|'(?>\\.|[^'\\\n]){0,2000}+'"""
_LINK = r"\[\[(?!\[)(?P<inside>(?>\\[\[\]]|[^\[\]\n]|\[[^\[\]\n]*+\])*+)\](?P<setter>\[[^\]\n]{0,500}+\])?\]"
_TOKENS = {
    "hidden": r"<!--|<(?i:script|style)\b|<<(?:script|silently|silent|widget)\b|<%|/\*|/%",
    "verbatim": r'<nowiki>.{0,2000}?</nowiki>|""".{1,2000}?"""|`[^`\n]{1,2000}+`|\\[*_\[\]{}#$]',
    "image": r"\[[<>]?img\[[^\]\n]{0,2000}+\](?:\[[^\]\n]{0,500}+\]){0,2}\]|!\[[^\]\n]{0,500}+\]\([^)\n]*+\)",
    "link": _LINK,
    "anchor": r"<(?i:a)\s[^<>]*+>[^<]*+</(?i:a)>|\[[^\[\]\n]*+\]\(https?:[^)\n]{0,2000}+\)",
    "media": r"<(?i:img|audio|video|source|iframe)\b[^<>]*+>",
    "sugarcube": rf"<</?[A-Za-z=-](?>{_STRING}|[^<>]|<(?!<)|>(?!>))*+>>",
    "harlowe": r"\([A-Za-z][\w-]*+:(?!//)",
    "insert": r"\{[A-Za-z_][^{}\n]*+\}",
    "variable": r"\$[A-Za-z_]\w*+(?>\.[A-Za-z]\w*+)*+",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()))
_CLOSERS = {"<!--": "-->", "<%": "%>", "/*": "*/", "/%": "%/", "<script": "</script>", "<style": "</style>"}
_BRACKETS = re.compile(rf"(?<!\w)(?:{_STRING})|[()]")
_VARS = re.compile(r"\A\s*+(?>[\w.$]++(?: ?\(.*\))?:.*+\n++)++-- *+$", re.MULTILINE)
_MODIFIER = re.compile(r"^\[(?!\[|img\[)([^\n]*)\] *+$", re.MULTILINE)
_ASSIGNMENT = re.compile(rf"(?:\$|^)(\w++) *+(?:to\b|=|:) *+({_STRING}|-?\d++)", re.MULTILINE)
_SIGNS = {
    "harlowe": re.compile(r"\((?:set|if|print|display|link[\w-]*|go-?to|text-[\w-]+|either):"),
    "sugarcube": re.compile(r"<<(?:set|if|print|include|link|goto|=)"),
    "chapbook": re.compile(r"\{(?:embed|back link|link to|reveal link)|^\[(?:if |align |cont)", re.MULTILINE),
}
_CONDITIONS = ("if", "unless", "else", "elseif", "switch", "case", "default")
_LINKERS = ("linkgoto", "linkrevealgoto", "clickgoto", "link", "button", "click", "choice")
_REVEALERS = ("linkreveal", "linkrepeat", "linkrerun", "linkreplace", "linkappend", "linkprepend")


@dataclass
class Dialect:
    """What is known of a whole story."""

    formats: set[str]
    passages: dict[str, str]
    values: dict[str, str]
    """The first value that each variable is given, which stands in wherever it is shown."""
    room: int = MOST_INCLUDED

    @classmethod
    def of(cls, story: RawStory) -> "Dialect":
        texts = {one.name: one.text for one in story.passages if not {"script", "stylesheet"} & {*one.tags}}
        whole = "\n".join(texts.values())
        formats = {story.format.lower()} | {name for name, sign in _SIGNS.items() if sign.search(whole)}
        if not story.format and any(map(_VARS.match, texts.values())):
            formats.add("chapbook")
        return cls(
            formats, texts, {name: _unquote(value) for name, value in _ASSIGNMENT.findall(whole)[::-1]}
        )


class Decoder:
    """For one passage."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self.links: list[tuple[str, str]] = []
        """The words and the target of each."""
        self.held: list[tuple[str, bool]] = []
        """Words, and whether they are a link's."""
        self.code: list[str] = []
        self.pictures: list[str] = []
        self.conditional = self.unclosed = False
        self._including: list[str] = []
        self._button: int | None = None
        """Which held words wait for a macro to say where they lead."""

    def words(self, text: str) -> str:
        return HELD.sub(lambda held: self.held[int(held[1])][0], self.decode(text))

    def decode(self, text: str) -> str:
        text = re.sub("[\x00-\x02]", "", text)
        if "chapbook" in self._dialect.formats:
            text = self._without_chapbook_blocks(text)
        parts, at = [], 0
        while token := _TOKEN.search(text, at):
            parts.append(text[at : token.start()])
            words, at = self._token(token)
            parts.append(words)
        decoded = "".join([*parts, text[at:]])
        self.unclosed |= any(line.count("[[") > line.count("]") for line in decoded.split("\n"))
        return decoded

    def _without_chapbook_blocks(self, text: str) -> str:
        if variables := _VARS.match(text):
            self.code += [line for line in variables[0].strip().split("\n")[:-1] if line]
            text = text[variables.end() :]
        kept, *blocks = _MODIFIER.split(text)
        for modifier, block in zip(blocks[::2], blocks[1::2], strict=True):
            word = re.split(r"\W", modifier.lower())[0]
            if word not in ("align", "append", "cont", "continue", "continued"):
                self.code.append(f"[{modifier}]")
                self.conditional |= word in _CONDITIONS
            kept += "" if word in ("css", "javascript", "note", "n", "todo", "fixme") else block
        return kept

    def _token(self, token: re.Match[str]) -> tuple[str, int]:
        """The words in its place, and where it ends."""
        written, formats, words = token[0], self._dialect.formats, token[0]
        match token.lastgroup:
            case "hidden":
                return self._hidden(token)
            case "harlowe":
                return self._harlowe(token)
            case "verbatim":
                words = self._hold(re.sub(r'^(<nowiki>|"""|`|\\)|(</nowiki>|"""|`)$', "", written))
            case "link":
                words = self._bracketed(token)
            case "image":
                source, *rest = re.findall(r"[\[(]([^\[\]]*)[\])]", written)[written.startswith("!") :] or [
                    ""
                ]
                self.pictures.append(source.rpartition("|")[2])
                words = self._link("", rest[0]) if rest else ""
            case "anchor":
                label = re.search(r">([^<]*)<|^\[(.*?)\]", written)
                target = _attribute(written, "data-passage|href") or written.rpartition("(")[2][:-1]
                words = self._link((label[1] or label[2] or "") if label else "", target)
            case "media":
                self.pictures += filter(None, [_attribute(written, "src")])
                words = ""
            case "sugarcube":
                name, arguments = re.findall(r"(?s)<<(/?[\w-]+|=)(.*)>>", written)[0]
                words = self._macro(written, name, arguments)
            case "insert" if "chapbook" in formats:
                words = self._insert(written)
            case "variable" if formats & {"harlowe", "sugarcube"}:
                self.code.append(written)
                is_changer = token.string.startswith("[", token.end())
                words = "" if is_changer else self._value(written)
            case "insert":
                return "{", token.start() + 1
        return words, token.end()

    def _hidden(self, token: re.Match[str]) -> tuple[str, int]:
        opener = token[0].lower()
        if opener[0] == "/" and "sugarcube" not in self._dialect.formats:
            return opener, token.end()
        closer = re.compile(re.escape(_CLOSERS.get(opener, f"<</{opener[2:]}>>")), re.IGNORECASE)
        closed = closer.search(token.string, token.end())
        end = closed.end() if closed else len(token.string)
        if not closed or opener not in ("<!--", "/*", "/%"):
            self.code.append(token.string[token.start() : end])
        return "…" if token.string.startswith(("<%=", "<%-"), token.start()) else "", end

    def _harlowe(self, token: re.Match[str]) -> tuple[str, int]:
        if "harlowe" not in self._dialect.formats:
            return token[0], token.end()
        text, depth, end = token.string, 1, len(token.string)
        for bracket in _BRACKETS.finditer(text, token.end()):
            depth += {"(": 1, ")": -1}.get(bracket[0], 0)
            if not depth:
                end = bracket.end()
                break
        name, arguments = token[0][1:-1], text[token.end() : end - 1]
        if name[0].isupper() and not re.search(r"""[$"]|^\s*'""", arguments) and text[end : end + 1] != "[":
            return token[0], token.end()  # (Hint: this is prose.)
        words = self._macro(text[token.start() : end], name, arguments)
        return words, end + text.startswith(("+(", "+$"), end)

    def _macro(self, written: str, name: str, arguments: str) -> str:
        name = re.sub(r"(?<=\w)[-_]", "", name.lower())
        strings = [_unquote(string) for string in re.findall(_STRING, arguments)]
        literal = bool(strings) and not re.sub(rf"{_STRING}|[\s,]", "", arguments)
        if name in (*_LINKERS, "goto") and (link := re.search(_LINK, arguments)):
            return self._bracketed(link)
        if name in ("back", "return", "linkundo", "undo"):
            return self._link("Go back", BACK)
        if literal and name in ("display", "include"):
            return self._include(written, strings[0])
        if literal and name in ("goto", "redirect"):
            return self._go(strings[0])
        if literal and name in _LINKERS and (len(strings) > 1 or name.endswith("goto")):
            return self._link(strings[0], strings[-1])
        if name.startswith("/"):
            self._button = None if name[1:] in _LINKERS else self._button
            return ""
        self.code.append(written)
        self.conditional |= name in _CONDITIONS
        if name in ("goto", "redirect"):
            # Where chance or a variable decides, the reader does.
            self.links += [(one, one) for one in strings if one in self._dialect.passages]
        if strings and name in ("link", "button", *_REVEALERS):
            self._button = len(self.held)
            return f"{self._hold(strings[0])} "
        if name in ("print", "=", "-", "either"):
            return self._hold(strings[0]) if literal else self._value(arguments.strip())
        return " " if name.startswith("else") or name in ("case", "default") else ""

    def _insert(self, written: str) -> str:
        name = re.split("[:,]", written[1:-1])[0].strip()
        first = _unquote((re.search(_STRING, written) or ["''"])[0])
        label = re.search(rf"label: *({_STRING})", written)
        if name == "embed passage":
            return self._include(written, first)
        if name in ("link to", "back link"):
            return self._link(_unquote(label[1]) if label else "", first if name == "link to" else BACK)
        if re.fullmatch(r"embed( \w+)? image", name):
            self.pictures.append(first)
            return ""
        self.code.append(written)
        if name == "reveal link":
            return self._hold(first)
        return "" if " " in name else self._value(name)

    def _bracketed(self, link: re.Match[str]) -> str:
        """As in Twine, the last `->` divides a link, or else the first `<-`, or else a bar."""
        inside = re.sub(r"\\([\[\]])", r"\1", link["inside"])
        if "->" in inside:
            label, _, target = inside.rpartition("->")
        elif "<-" in inside:
            target, _, label = inside.partition("<-")
        else:
            label, _, target = inside.rpartition("|")
        if link["setter"]:
            self.code.append(link["setter"])
        return self._link(label, target)

    def _link(self, label: str, target: str) -> str:
        target = " ".join(target.split())
        if target in ("previous()", BACK):
            label, target = label or "Go back", BACK
        label = re.sub(_TOKENS["variable"], lambda name: self._value(name[0]), label.strip()) or target
        self.pictures += filter(None, [_attribute(label, "src")])
        self.links.append((label, target))
        return self._hold(label, is_link=target in self._dialect.passages or target == BACK)

    def _go(self, target: str) -> str:
        button, self._button = self._button, None
        if button is not None:
            self.held[button] = (self.held[button][0], True)
        self.links.append(("Read on" if button is None else self.held[button][0], target))
        return ""

    def _include(self, written: str, name: str) -> str:
        text = self._dialect.passages.get(name)
        if (
            text is None
            or name in self._including
            or len(self._including) > _DEEPEST
            or self._dialect.room < 0
        ):
            self.code.append(written)
            return ""
        self._dialect.room -= max(len(text), _SHORTEST)
        self._including.append(name)
        words = self.decode(text)
        self._including.pop()
        return words

    def _value(self, variable: str) -> str:
        return self._dialect.values.get(variable.lstrip("$"), "…")

    def _hold(self, words: str, is_link: bool = False) -> str:
        self.held.append((words, is_link))
        return f"\x01{len(self.held) - 1}\x02"


def _unquote(string: str) -> str:
    return re.sub(r"\\(.)|[\x00-\x02]", r"\1", string[1:-1]) if string[0] in "'\"" else string


def _attribute(tag: str, names: str) -> str:
    found = re.search(rf"""(?i)\b(?:{names})\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", tag)
    return "".join(found.groups("")) if found else ""
