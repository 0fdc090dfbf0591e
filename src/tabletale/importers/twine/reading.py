"""From a file's passages to a `Story`: which are pages, in which format, and what to tell the designer."""

import re
from collections.abc import Iterator
from typing import Final

from lark import UnexpectedInput

from tabletale.engine.sources import Passage, Skip, Story
from tabletale.importers.files import InputFile
from tabletale.importers.twine import syntax
from tabletale.importers.twine.book import prose
from tabletale.importers.twine.book.choices import PageWriter
from tabletale.importers.twine.book.facts import Dialect, TooLargeError
from tabletale.importers.twine.book.story import Script, Translation
from tabletale.importers.twine.containers import RawPassage, RawStory
from tabletale.importers.twine.formats import chapbook, harlowe, sugarcube, tags
from tabletale.importers.twine.pictures import StoryPictures
from tabletale.importers.twine.syntax import Foreign, Goto, Link, Nodes, Set, Silent, Var, Widget
from tabletale.kit.memory import parts
from tabletale.kit.words import count, listed
from tabletale.packs.problems import quote

_HARLOWE: Final = Dialect(harlowe.parse, unset=0, goto_stops=True, copies=True)
_SUGARCUBE: Final = Dialect(sugarcube.parse)
_CHAPBOOK: Final = Dialect(chapbook.parse, bare_variables=True)
_NAMED: Final = {"harlowe": _HARLOWE, "sugar": _SUGARCUBE, "chapbook": _CHAPBOOK, "snowman": _CHAPBOOK}
_SIGNS: Final = (
    (_SUGARCUBE, re.compile(r"<<[/=a-z]")),
    (_HARLOWE, re.compile(r"""\([a-z][\w-]*: *["'$_(?)]|\([a-z][\w-]*:[^()\n]*\)\[""")),
    (_CHAPBOOK, re.compile(r"(?m)^--$|^\[(?:if |else|cont|align )|\{(?:\w+ link|link to|embed )|<%")),
)

_ROLES: Final = {
    "storyinit": "init", "passageready": "ready", "passageheader": "header", "passagefooter": "footer",
    "passagedone": "done", "storycaption": "sidebar", "storymenu": "sidebar", "storybanner": "sidebar",
    "storyinterface": "sidebar", "storyscript": "script", "userscript": "script",
    **dict.fromkeys(("storytitle", "storysubtitle", "storydata", "storyauthor", "storyshare"), "about"),
    **dict.fromkeys(("storysettings", "storyincludes", "storydisplaytitle"), "about"),
    **dict.fromkeys(("storystylesheet", "userstylesheet"), "about"),
}  # fmt: skip
_TAGGED_ROLES: Final = {
    **{role: role for role in ("script", "widget", "init", "startup", "header", "footer")},
    **dict.fromkeys(("stylesheet", "debug-startup", "debug-header", "debug-footer"), "about"),
}
_PRIVATE_USE: Final = re.compile("[\ue000-\ue17f]")
_MAY_GIVE_A_LINK: Final = re.compile(r"\[\[|<<|\b(?:setup|window)\b|(?<![.\w])\w+\(")
_MOST_QUOTED: Final = 5


def story(file: InputFile, stories: list[RawStory]) -> Story:
    """An archive holds many stories, and a pack one."""
    titles = [one.title or file.title for one in stories]
    chosen = file.choose(titles, "story") or 0
    sizes = [sum(_role(passage, one) == "page" for passage in one.passages) for one in stories]
    for number, (title, size) in enumerate(zip(titles, sizes, strict=True)):
        if number != chosen and not file.only:
            message = f"Story {number + 1}, {quote(title)}, of {count(size, 'page')}, is here too."
            file.warn("", f"{message} It can be imported as a pack of its own.")
    raw = stories[chosen]
    pages = _pages(file, raw)
    script = _script(file, raw, pages)
    art = StoryPictures(file, {one.name: one.text for one in raw.passages if "Twine.image" in one.tags})
    try:
        translation = Translation(script, art.art)
    except (TooLargeError, RecursionError):
        file.refuse("has passages that include one another too many times over, or too many loops in loops.")
    included = translation.facts.included
    passages = tuple(
        _passage(file, pages[name], one, name in included) for name, one in translation.writers.items()
    )
    title = raw.title or next(one.title for one in passages if one.name == script.start) or titles[chosen]
    if not raw.title:
        file.warn("", f"The story has no title, so it is called {quote(title)}.")
    author = " ".join(
        node for node in syntax.walk(script.passages.get("StoryAuthor", ())) if isinstance(node, str)
    )
    shelf = tuple(zip(titles, sizes, strict=True))
    return Story(
        title,
        script.start,
        passages,
        author=prose.one_line(author),
        shelf=shelf,
        memory=translation.memory(),
        pictures=art.pictures,
    )


def _role(passage: RawPassage, raw: RawStory) -> str:
    """Harlowe goes by tags, and SugarCube by names."""
    given = [tag.lower() for tag in passage.tags]
    if any(tag.startswith("twine.") for tag in given):
        return "about"
    tagged = next((_TAGGED_ROLES[tag] for tag in given if tag in _TAGGED_ROLES), "page")
    if tagged in ("startup", "header", "footer") and "sugar" in raw.format.lower():
        tagged = "page"
    named = _ROLES.get(passage.name.lower(), "page")
    if named in ("header", "footer", "sidebar") and "harlowe" in raw.format.lower():
        named = "page"
    return named if tagged == "page" else tagged


def _pages(file: InputFile, raw: RawStory) -> dict[str, RawPassage]:
    pages: dict[str, RawPassage] = {}
    for passage in raw.passages:
        if _role(passage, raw) != "page" and passage.name != raw.start:
            continue
        if passage.name in pages:
            name = f"{passage.name} ({len(pages) + 1})"
            message = f"An earlier passage has this name, and links lead there. This one is now “{name}”."
            if passage.spelling != pages[passage.name].spelling:
                message = f"Only spaces tell its name from an earlier passage’s, so it is now “{name}”."
            file.remarks.append(passage.remark(message))
            passage = passage._replace(name=name)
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


def _dialect(raw: RawStory) -> Dialect:
    """A story that does not name its format is taken for the one whose code it has most of."""
    named = next((dialect for name, dialect in _NAMED.items() if name in raw.format.lower()), None)
    text = "\n".join(one.text for one in raw.passages if _role(one, raw) not in ("about", "script"))
    return named or max(_SIGNS, key=lambda sign: len(sign[1].findall(text)))[0]


def _parsed(dialect: Dialect, passage: RawPassage) -> Nodes:
    text = _PRIVATE_USE.sub("", passage.text).replace("Double-click this passage to edit it.", "")
    try:
        return dialect.parse(text, one_line="nobr" in passage.tags)
    except (UnexpectedInput, RecursionError):
        return [Foreign(passage.text)]


def _script(file: InputFile, raw: RawStory, pages: dict[str, RawPassage]) -> Script:
    dialect = _dialect(raw)
    others = [one for one in raw.passages if _role(one, raw) != "page" and one.name not in pages]
    readable = [
        one for one in others if _role(one, raw) not in ("about", "script") or one.name == "StoryAuthor"
    ]
    passages = {one.name: _parsed(dialect, one) for one in (*readable, *pages.values())}
    # A passage with another part to play is a page too, if a link leads to it.
    targets = {
        node.target
        for nodes in passages.values()
        for node in syntax.walk(nodes)
        if isinstance(node, Link | Goto)
    }
    pages |= {one.name: one for one in readable if one.name in targets}
    marks = {name: one.tags for name, one in pages.items()}
    spellings = {one.spelling: name for name, one in reversed(pages.items()) if one.spelling}
    script = Script(dialect, _start(file, raw, pages), [*pages], passages, marks, spellings)
    if dialect is _CHAPBOOK:
        widgets = (
            one for nodes in passages.values() for one in syntax.walk(nodes) if isinstance(one, Widget)
        )
        if any("story.name" in one.text for one in pages.values()):
            script.around["startup"].append(Set(Var("story.name"), raw.title))
        script.around["footer"] += {repr(one): one.body[0] for one in widgets}.values()
    # Harlowe runs those with the same tag in the order of their names.
    for passage in sorted(others, key=lambda one: (_role(one, raw) not in ("script", "ready"), one.name)):
        nodes = passages.get(passage.name, ())
        match _role(passage, raw):
            case "script" if passage.text.strip():
                script.around["startup"].append(tags.script(passage.text))
            case "init" | "ready" | "done" if dialect is not _SUGARCUBE:
                file.remarks.append(passage.remark("Only SugarCube runs such a passage, so it is left out."))
            case "init":
                script.around["startup"].append(Silent(nodes))
            case "ready" | "done" as role:
                script.around["header" if role == "ready" else "footer"].append(Silent(nodes))
            case "startup" | "header" | "footer" as role:
                script.around[role] += ["\n", *nodes, "\n"] if dialect is _SUGARCUBE else [*nodes, "\n"]
            case "sidebar" if _steers(nodes, script):
                script.around["footer"] += ["\n", *nodes, "\n"]
            case "sidebar" if passage.text.strip():
                links = any(isinstance(node, Link) for node in syntax.walk(nodes))
                message = f"A book has no sidebar, so this is left out{', with its links' * links}."
                file.remarks.append(passage.remark(message))
    return script


def _steers(sidebar: Nodes, script: Script) -> bool:
    """Whether it does more than show things, and lead to pages such as the credits, which only lead back."""

    def onward(nodes: Nodes) -> list[str]:
        targets = (node.target for node in syntax.walk(nodes) if isinstance(node, Link | Goto))
        return [one for one in targets if isinstance(one, str) and one in script.tags and one != script.start]

    asides = [script.passages[name] for name in onward(sidebar)]
    changed = (
        node.target for nodes in (sidebar, *asides) for node in syntax.walk(nodes) if isinstance(node, Set)
    )
    lasting = any(isinstance(one, Var) and not one.name.startswith("_") for one in changed)
    return lasting or any(set(onward(nodes)) - set(onward(sidebar)) for nodes in asides)


def _passage(file: InputFile, raw: RawPassage, writer: PageWriter, included: bool) -> Passage:
    title, text = prose.page(writer.pieces)
    links, errors = writer.links, writer.errors
    for words in writer.lost_links:
        writer.dead_links.append(f"A link is to be made of {quote(words)}, which is not found in its words.")
    if all(test for _, test in writer.skips) and all(
        link.target is None for link in links if not link.shared
    ):
        # With no way on, it would pass for an ending.
        scripts = [code for code in writer.left_out if "script" in code[:8] and code in raw.text]
        scripts += filter(_MAY_GIVE_A_LINK.search, writer.unknowns.values())
        scripts += re.findall(r"\[\[.*", " ".join(one for one in parts(text) if isinstance(one, str)))
        errors = errors or writer.dead_links or [f"Its only way on may be {quote(code)}." for code in scripts]
    for message in dict.fromkeys(_warnings(writer, errors)):
        file.remarks.append(raw.remark(message))
    return Passage(
        name=raw.name,
        line=raw.line,
        tags=raw.tags,
        title=title,
        text=text,
        links=tuple(links),
        do=tuple(writer.block.do),
        skips=tuple(Skip(target, if_=if_) for target, if_ in dict.fromkeys(writer.skips)),
        picture=next(iter(writer.pictures), ""),
        broken=" ".join([*dict.fromkeys(errors)][:_MOST_QUOTED]),
        lacks_a_way=bool(writer.dead_links),
        included=included,
        place=raw.place,
    )


def _warnings(writer: PageWriter, errors: list[str]) -> Iterator[str]:
    yield from writer.warnings
    yield from (f"{message} It is not a choice." for message in writer.dead_links if message not in errors)
    if code := [quote(piece) for piece in dict.fromkeys(writer.left_out)]:
        shown = (
            code if len(code) <= _MOST_QUOTED else [*code[:_MOST_QUOTED], f"{len(code) - _MOST_QUOTED} more"]
        )
        yield f"A book has no sound, styles or scripts, so it leaves out {listed(shown)}."
    if len(set(writer.pictures)) > 1:
        yield "A page has room for one picture, so only the first is shown."
