"""Twine stories: `containers` finds the passages, `code` takes out what cannot run, and `prose` tidies up."""

from collections import defaultdict
from collections.abc import Callable

from msgspec.structs import replace

from tabletale.engine.sources import Link, Passage, Story
from tabletale.importers.files import InputFile
from tabletale.importers.twine import containers, prose
from tabletale.importers.twine.code import BACK, Decoder, Dialect
from tabletale.importers.twine.containers import RawPassage, RawStory
from tabletale.kit.words import count, listed
from tabletale.packs.problems import quote

_NOT_PAGES = {
    "storytitle", "storysubtitle", "storydata", "storyinit", "storyauthor", "storybanner", "storycaption",
    "storymenu", "storyshare", "storysettings", "storyincludes", "storyinterface", "storydisplaytitle",
    "storystylesheet", "storyscript", "userstylesheet", "userscript",
    "passageready", "passagedone", "passageheader", "passagefooter",
}  # fmt: skip
_CODE_TAGS = {
    "script", "stylesheet", "widget", "init", "startup", "header", "footer",
    "debug-startup", "debug-header", "debug-footer",
}  # fmt: skip
_MOST_QUOTED = 5


def read_twee(file: InputFile) -> Story:
    return _story(file, [containers.twee(file)])


def read_html(file: InputFile) -> Story:
    return _story(file, containers.html(file))


def _story(file: InputFile, stories: list[RawStory]) -> Story:
    """An archive holds many stories, and a pack one."""
    titles = [story.title or file.title for story in stories]
    chosen = file.choose(titles, "story") or 0
    shelf = tuple(
        (title, sum(map(_is_page, one.passages))) for title, one in zip(titles, stories, strict=True)
    )
    for number, (title, size) in enumerate(shelf):
        if number != chosen and not file.only:
            advice = f"To make a pack of that one, import again with --only {number + 1}."
            file.warn("", f"The story {quote(title)}, of {count(size, 'page')}, is here too. {advice}")
    raw = stories[chosen]
    pages = _pages(file, raw)
    start = _start(file, raw, pages)
    author = next((passage.text for passage in raw.passages if passage.name == "StoryAuthor"), "")
    dialect = Dialect.of(raw)
    author = " ".join(prose.plain(Decoder(dialect).words(author)).split())
    passages = _with_ways_back(_passages(file, dialect, pages))
    title = raw.title or next(one.title for one in passages if one.name == start) or titles[chosen]
    if not raw.title:
        file.warn("", f"The story has no title, so it is called {quote(title)}.")
    return Story(title, start, passages, author, shelf)


def _is_page(passage: RawPassage) -> bool:
    tags = {tag.lower() for tag in passage.tags}
    hidden = any(tag.startswith("twine.") for tag in tags)
    return passage.name.lower() not in _NOT_PAGES and not tags & _CODE_TAGS and not hidden


def _pages(file: InputFile, raw: RawStory) -> dict[str, RawPassage]:
    pages: dict[str, RawPassage] = {}
    for passage in raw.passages:
        place = f"passage “{passage.name}”"
        if not _is_page(passage):
            styles = "stylesheet" in passage.tags
            if passage.text.strip() and not styles and passage.name.lower() not in containers.ABOUT:
                file.warn(place, "This is no page, and a book runs no code, so it is left out.", passage.line)
        elif passage.name in pages:
            name = f"{passage.name} ({len(pages) + 1})"
            message = f"An earlier passage has this name, and links lead there. This one is now “{name}”."
            file.warn(place, message, passage.line)
            pages[name] = passage._replace(name=name)
        else:
            pages[passage.name] = passage
    if not pages:
        file.refuse("has no passages to make pages of. It may be cut off.")
    return pages


def _start(file: InputFile, raw: RawStory, pages: dict[str, RawPassage]) -> str:
    wanted = raw.start or "Start"
    found = wanted if wanted in pages else next((one for one in pages if one.lower() == wanted.lower()), None)
    if found is None and raw.start:
        file.refuse(f"starts at {quote(raw.start)}, but has no such passage. It may be cut off.")
    if found is None:
        found = next(iter(pages))
        file.warn("", f"The story does not say where it starts, so it starts at {quote(found)}.")
    return found


def _passages(file: InputFile, dialect: Dialect, pages: dict[str, RawPassage]) -> list[Passage]:
    loosely = {name.casefold(): name for name in pages}
    passages = []
    for raw in pages.values():

        def warn(message: str, raw: RawPassage = raw) -> None:
            file.warn(f"passage “{raw.name}”", message, raw.line)

        decoder = Decoder(dialect)
        title, text = prose.page(decoder.decode(raw.text), decoder, dialect)
        if dialect.room < 0:
            file.refuse("has passages that include one another too many times over.")
        _report(decoder, warn)
        links = []
        for label, target in decoder.links:
            found = target if target in pages or target == BACK else loosely.get(target.casefold())
            if found is None:
                warn(_dead_end(target))
                continue
            if found != target:
                warn(f"The link to {quote(target)} is taken to mean {quote(found)}.")
            links.append(Link(" ".join(prose.plain(label).split()) or found, found))
        if not (text or title or links):
            warn("This passage has no words.")
        passages.append(Passage(raw.name, text, tuple(dict.fromkeys(links)), raw.tags, raw.line, title))
    return passages


def _report(decoder: Decoder, warn: Callable[[str], None]) -> None:
    if code := [quote(piece) for piece in dict.fromkeys(decoder.code)]:
        shown = (
            code if len(code) <= _MOST_QUOTED else [*code[:_MOST_QUOTED], f"{len(code) - _MOST_QUOTED} more"]
        )
        always = " The words and links under a condition are always shown." if decoder.conditional else ""
        warn(f"A book cannot run macros or other code, so it leaves out {listed(shown)}.{always}")
    for source in decoder.pictures:
        if prose.is_remote(source):
            warn(f"The remote image {quote(source)} is not loaded: nothing is fetched from the web.")
        else:
            warn(f"The image {quote(source)} is left out, for a book draws its own pictures.")
    if decoder.unclosed:
        warn("A link opens with “[[” and never closes, so it is only words.")


def _dead_end(target: str) -> str:
    if not target:
        return "An empty link leads nowhere, so it is left out."
    if prose.is_remote(target):
        return f"The web link to {quote(target)} is not a choice. Its words stay."
    return f"A link leads to {quote(target)}, and there is no such passage, so it is not a choice."


def _with_ways_back(passages: list[Passage]) -> tuple[Passage, ...]:
    """A book has no history, so a link back is a choice for each passage that leads here."""
    leading_to: dict[str, dict[str, None]] = defaultdict(dict)
    for passage in passages:
        for link in passage.links:
            leading_to[link.target][passage.name] = None

    def links(passage: Passage) -> tuple[Link, ...]:
        onward = [link for link in passage.links if link.target != BACK]
        earlier = leading_to[passage.name] if len(onward) < len(passage.links) else {}
        return (
            *onward,
            *(Link(f"Back to {name}" if len(earlier) > 1 else "Go back", name) for name in earlier),
        )

    return tuple(replace(passage, links=links(passage)) for passage in passages)
