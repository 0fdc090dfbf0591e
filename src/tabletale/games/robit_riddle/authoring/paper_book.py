"""A storybook's pages, with what the table would do by itself written out for the leader."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from tabletale.engine import paper
from tabletale.engine.paper import Book, Link
from tabletale.engine.widgets import Row
from tabletale.games.robit_riddle import drawing
from tabletale.games.robit_riddle.content import ABILITIES, Pack, Page
from tabletale.games.robit_riddle.scene import own_art
from tabletale.kit.words import count, listed


class _Stage(NamedTuple):
    location: str | None = None
    facing: str | None = None


def book(pack: Pack) -> Book:
    stages = _stages(pack)
    names = sorted(pack.pages, key=lambda name: name != pack.start)
    pages = [_page(pack, name, stages.get(name, _Stage())) for name in names]
    return Book("pages", pack.book.title, pages, pages[0].picture)


def _stages(pack: Pack) -> dict[str, _Stage]:
    """What is in play on each page, for its picture, when it is reached by the shortest way."""
    stages: dict[str, _Stage] = {}
    ahead = deque([(pack.start, _Stage())])
    while ahead:
        name, before = ahead.popleft()
        if name not in stages and (page := pack.pages.get(name)):
            stages[name] = _Stage(page.location or before.location, page.meet or before.facing)
            ahead += [(way, stages[name]) for way in page.exits]
    return stages


def _page(pack: Pack, name: str, stage: _Stage) -> paper.Page:
    page = pack.pages[name]
    met = page.meet or (stage.facing if page.encounter else None)
    picture = drawing.scene_art(
        page.backdrop or (pack.locations[stage.location].backdrop if stage.location else "hills"),
        page.light or pack.book.light,
        [one.art for one in pack.characters.values()][:3],
        [],
        list(page.cast) or ([pack.encounters[met].art] if met else []),
    )
    cards = [("Location", page.location), ("Encounter card", page.meet)]
    return paper.Page(
        name,
        page.text.replace("{actor}", "[actor]"),
        page.title,
        picture,
        before=[
            Row(key, f"{kind}: {pack.fronts[key].name}", pack.fronts[key].art) for kind, key in cards if key
        ],
        after=list(_outcomes(pack, page)),
        ask=_question(pack, page),
        links=_links(page),
    )


def _outcomes(pack: Pack, page: Page) -> Iterator[Row]:
    if page.gain:
        yield Row("gain", "Gain the encounter card: turn it over, and add it to your group.", "🎉")
    for key in page.lose:
        back = pack.encounters[key].back
        yield Row(f"lose:{key}", f"If your group has {back.name}, lose that card.", back.art)
    if page.mend:
        yield Row("mend", "Discard every negative cue in your group.", "🔧")
    if page.cues:
        yield Row("cues", f"Reveal {listed([f'cue {number}' for number in page.cues])}.", own_art("token"))
    for key in page.pieces:
        piece = pack.pieces[key]
        yield Row(f"piece:{key}", "A piece of the riddle, for your tracker", piece.art, piece.text)
    for ability, idea in page.encounter.ideas.items() if page.encounter else ():
        yield Row(ability, f"{ability.title()}: {idea}", own_art(ability))
    if page.kind == "ending":
        yield Row("ending", f"This ending is worth {count(page.points, 'point')}.", "🏁")


def _question(pack: Pack, page: Page) -> str:
    if page.encounter:
        return f"Encounter! {page.ask}".strip()
    if page.kind == "pass":
        return f"{page.ask} Choose, then pass the book left.".strip()
    if page.branch and page.kind == "branch":
        names, least = [pack.encounters[key].back.name for key in page.branch.has], page.branch.least
        if least in (1, len(names)):
            return f"Does your group have {listed(names, 'or' if least == 1 else 'and')}?"
        return f"Does your group have {least} or more of {listed(names)}?"
    return page.ask


def _links(page: Page) -> list[Link]:
    if page.encounter:
        rows = [
            Link(
                listed([f"{one.title()} {row.target(one)}" for one in ABILITIES if row.target(one)], "or"),
                row.page,
                "🎲",
            )
            for row in page.encounter.rows
        ]
        return [*rows, Link("Anything less", page.encounter.failure, own_art("die-miss"))]
    if page.choices:
        return [Link(choice.text, choice.page, choice.art or "👣") for choice in page.choices]
    if page.branch:
        return [Link("Yes", page.branch.then, "👍"), Link("No", page.branch.otherwise, "👎")]
    return [Link("Read on", name, "📖") for name in page.exits]
