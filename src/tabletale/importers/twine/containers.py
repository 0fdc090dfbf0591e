"""The two files in which Twine stories travel, Twee 3 and Twine 2 HTML, as passages not yet looked into."""

import json
import os
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from tabletale.engine.sources import Remark
from tabletale.importers.files import InputFile
from tabletale.importers.formats import TWEE_SUFFIXES
from tabletale.packs.text import normalise

_MOST_FILES = 5000
_HEADER = re.compile(r"^::(.*)\n?", re.MULTILINE)
_NAME = re.compile(r"(?:\\.|[^\[{\\])*")
_TAGS = re.compile(r"\[((?:\\.|[^\]\\])*)\]")
_ESCAPE = re.compile(r"\\(.)")


class RawPassage(NamedTuple):
    name: str
    tags: tuple[str, ...]
    text: str
    line: int
    file: str = ""
    """Which of a folder's files it is in."""
    spelling: str = ""
    """Its name with any stray spaces, by which Twine tells it from another."""

    @property
    def place(self) -> str:
        return f"passage “{self.name}” in {self.file}" if self.file else f"passage “{self.name}”"

    def remark(self, message: str) -> Remark:
        return Remark(self.place, message, line=self.line, passage=self.name)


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


def twee_folder(folder: InputFile) -> RawStory:
    """As in Tweego, all the Twee files and scripts in it and below it are one story."""
    story = RawStory()
    for path in _files_in(folder):
        name = path.relative_to(folder.path).as_posix()
        file = InputFile.open(path)
        if path.suffix.lower() == ".js":
            story.passages.append(RawPassage(name, ("script",), file.text, 1, file=name))
            continue
        part = twee(file)
        if story.title and part.title and part.title != story.title:
            folder.refuse(f"holds two stories, “{story.title}” and “{part.title}”. Import each by itself.")
        story.title, story.start = story.title or part.title, story.start or part.start
        story.format = story.format or part.format
        story.passages += [passage._replace(file=name) for passage in part.passages]
        for remark in file.remarks:
            folder.warn(f"{remark.place} in {name}" if remark.place else name, remark.message, remark.line)
    return story


def _files_in(folder: InputFile) -> list[Path]:
    found: list[Path] = []
    seen = 0
    for above, below, names in os.walk(folder.path):
        below[:] = [name for name in below if not name.startswith((".", "__MACOSX", "node_modules"))]
        if (seen := seen + len(below) + len(names)) > _MOST_FILES:
            folder.refuse(f"holds over {_MOST_FILES:,} files. Give the folder that has only the story in it.")
        paths = (Path(above, name) for name in names if not name.startswith("."))
        found += [path for path in paths if path.is_file() and path.stat().st_size]
    twees = [path for path in found if path.suffix.lower() in TWEE_SUFFIXES]
    if not twees:
        folder.refuse("is a folder with no Twee files in it. Give the file that you want to import.")
    scripts = [path for path in found if path.suffix.lower() == ".js" and path.name != "format.js"]
    return sorted(twees + scripts)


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
            self.stories.append(RawStory(title=given.get("name", ""), format=given.get("format", "")))
            self.inside, self._start_number = True, given.get("startnode", "")
        elif tag == "tw-passagedata" and self.inside:
            self._close_passage()
            line = self.getpos()[0]
            spelling = dict(attrs).get("name") or ""
            name = given.get("name") or f"Line {line}"
            self._passage = RawPassage(
                name, tuple(given.get("tags", "").split()), "", line, file="", spelling=spelling
            )
            if given.get("pid") == self._start_number:
                self.stories[-1].start = name
        elif tag == "script" and self.inside and not self._passage:
            self._passage = RawPassage("Story JavaScript", ("script",), "", self.getpos()[0])
        elif self._passage:
            self._text.append(self.get_starttag_text() or "")

    def handle_data(self, data: str) -> None:
        if self._passage:
            self._text.append(data)

    def handle_endtag(self, tag: str) -> None:
        in_script = tag == "script" and self._passage and self._passage.name == "Story JavaScript"
        if in_script or tag in ("tw-passagedata", "tw-storydata"):
            self._close_passage()
            self.inside &= tag != "tw-storydata"
        elif self._passage:
            self._text.append(f"</{tag}>")

    def _close_passage(self) -> None:
        if self._passage:
            self.stories[-1].passages.append(self._passage._replace(text=normalise("".join(self._text))))
        self._passage, self._text = None, []
