"""The two files in which Twine stories travel, Twee 3 and Twine 2 HTML, as passages not yet looked into."""

import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

from tabletale.importers.files import InputFile
from tabletale.packs.text import normalise

ABOUT = ("storytitle", "storydata", "storyauthor")

_HEADER = re.compile(r"^::(.*)\n?", re.MULTILINE)
_NAME = re.compile(r"(?:\\.|[^\[{\\])*")
_TAGS = re.compile(r"\[((?:\\.|[^\]\\])*)\]")
_ESCAPE = re.compile(r"\\(.)")


class RawPassage(NamedTuple):
    name: str
    tags: tuple[str, ...]
    text: str
    line: int


@dataclass
class RawStory:
    title: str = ""
    start: str = ""
    format: str = ""
    passages: list[RawPassage] = field(default_factory=list)


def twee(file: InputFile) -> RawStory:
    before, *parts = _HEADER.split(file.plain_text())
    if before.strip():
        file.warn("", "The text above the first “::” is in no passage, so it is left out.", 1)
    if len(parts) > 1 and _stops_short(*parts[-2:]):
        file.refuse("is cut off: it stops in the middle of a link or of a passage’s heading.")
    story, line = RawStory(), before.count("\n") + 1
    for header, body in zip(parts[::2], parts[1::2], strict=True):
        name, tags = _header(file, header, line)
        text = re.sub(r"(?m)^\\(?=::)", "", body).strip("\n")
        if name.lower() == "storytitle":
            story.title = " ".join(text.split())
        elif name.lower() == "storydata":
            _story_data(file, story, text, line)
        story.passages.append(RawPassage(name, tags, text, line))
        line += 1 + body.count("\n")
    return story


def _stops_short(header: str, body: str) -> bool:
    if body:
        last_line = body.rpartition("\n")[2]
        return last_line.rfind("[[") > last_line.rfind("]]")
    header = _ESCAPE.sub("", header)
    return (
        not header.strip() or header.count("{") > header.count("}") or header.count("[") > header.count("]")
    )


def _header(file: InputFile, header: str, line: int) -> tuple[str, tuple[str, ...]]:
    r"""`:: Shed \[locked\] [tag another] {"position": "100,100"}`"""
    written = (_NAME.match(header) or [""])[0]
    name, rest = " ".join(_ESCAPE.sub(r"\1", written).split()), header[len(written) :]
    tags = _TAGS.match(rest)
    rest = rest[tags.end() if tags else 0 :].strip()
    if not name:
        name = f"Line {line}"
        file.warn(f"passage “{name}”", "This passage has no name, so it is called after its line.", line)
    if rest and not (rest.startswith("{") and rest.endswith("}")):
        message = f"“{rest}” in its heading is left out. In a name, a bracket needs a backslash before it."
        file.warn(f"passage “{name}”", message, line)
    return name, tuple(_ESCAPE.sub(r"\1", tags[1]).replace(",", " ").split()) if tags else ()


def _story_data(file: InputFile, story: RawStory, text: str, line: int) -> None:
    try:
        data = {key.lower(): value for key, value in json.loads(text).items()}
    except (ValueError, AttributeError, RecursionError):
        data = dict(re.findall(r"""\b(start|format)["'”’]?\s*:\s*["'“‘]([^"'”’\n]*)""", text))
        message = "This is not valid JSON, so only its “start” and “format” were looked for."
        file.warn("passage “StoryData”", message, line)
    # Some tools name the first passage under the key that HTML uses for its number.
    node = str(data.get("startnode") or "")
    story.start = " ".join(str(data.get("start") or ("" if node.isdecimal() else node)).split())
    story.format = str(data.get("format") or "")


def html(file: InputFile) -> list[RawStory]:
    parser = _Stories()
    try:
        parser.feed(file.plain_text())
    except AssertionError:  # How the parser reports a broken `<![`.
        file.refuse("is damaged: its HTML cannot be followed.")
    if parser.inside or not parser.stories:
        file.refuse("is cut off: its story never ends. Publish or archive it again from Twine.")
    return parser.stories


class _Stories(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.stories: list[RawStory] = []
        self.inside = False
        self._start_number = ""
        self._passage: RawPassage | None = None
        self._text: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: " ".join(normalise(value or "").split()) for key, value in attrs}
        if tag == "tw-storydata":
            self.stories.append(RawStory(given.get("name", ""), format=given.get("format", "")))
            self.inside, self._start_number = True, given.get("startnode", "")
        elif tag == "tw-passagedata" and self.inside:
            self._close_passage()
            line = self.getpos()[0]
            name = given.get("name") or f"Line {line}"
            self._passage = RawPassage(name, tuple(given.get("tags", "").split()), "", line)
            if given.get("pid") == self._start_number:
                self.stories[-1].start = name
        elif self._passage:
            self._text.append(self.get_starttag_text() or "")

    def handle_data(self, data: str) -> None:
        if self._passage:
            self._text.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tw-passagedata", "tw-storydata"):
            self._close_passage()
            self.inside &= tag != "tw-storydata"
        elif self._passage:
            self._text.append(f"</{tag}>")

    def _close_passage(self) -> None:
        if self._passage:
            self.stories[-1].passages.append(self._passage._replace(text=normalise("".join(self._text))))
        self._passage, self._text = None, []
