"""A storybook's pages, with what the table would do by itself written out for the leader."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from tabletale.engine import paper
from tabletale.engine.memory import Text
from tabletale.engine.paper import Book, Link
from tabletale.engine.widgets import Row
from tabletale.games.robit_riddle import drawing
from tabletale.games.robit_riddle.authoring import sentences
from tabletale.games.robit_riddle.content import ABILITIES, Choice, Pack, Page
from tabletale.games.robit_riddle.scene import own_art
from tabletale.kit.memory import joined
from tabletale.kit.words import count, listed


class _Stage(NamedTuple):
    location: str | None = None
    facing: str | None = None


def book(pack: Pack) -> Book:
    stages = _stages(pack)
    names = sorted(pack.pages, key=lambda name: name != pack.start)
    pages = [_page(pack, name, stages.get(name, _Stage())) for name in names]
    return Book("pages", pack.book.title, pages, art=pages[0].picture)


def _stages(pack: Pack) -> dict[str, _Stage]:
    """What is in play on each page, for its picture, when it is reached by the shortest way."""
    stages: dict[str, _Stage] = {}
    ahead = deque([(pack.start, _Stage())])
    while ahead:
        name, before = ahead.popleft()
        if name not in stages and (page := pack.pages.get(name)):
            stages[name] = _Stage(
                location=page.location or before.location, facing=page.meet or before.facing
            )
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
        sentences.with_gaps(
            pack, page.text if isinstance(page.text, str) else joined(_story(pack, page.text))
        ),
        title=sentences.with_gaps(pack, page.title),
        picture=page.picture or picture,
        before=[
            *_changes(pack, page),
            *(
                Row(key, f"{kind}: {pack.fronts[key].name}", art=pack.fronts[key].art)
                for kind, key in cards
                if key
            ),
        ],
        after=[*_outcomes(pack, page), *_staying_choices(pack, page)],
        ask=sentences.with_gaps(pack, _question(pack, page)),
        links=[*_skips(pack, page), *_links(pack, page)],
    )


def _story(pack: Pack, text: Text) -> Iterator[str]:
    """Words that depend on something stand between square brackets, after their condition."""
    for part in (text,) if isinstance(text, str) else text:
        if isinstance(part, str):
            yield part
            continue
        then, otherwise = joined(_story(pack, part.then)), joined(_story(pack, part.else_))
        condition = sentences.condition(pack, part.if_)
        if then and otherwise:
            yield f" [If {condition}: {then}] [If not: {otherwise}] "
        elif then or otherwise:
            yield f" [If {condition}: {then}] " if then else f" [Unless {condition}: {otherwise}] "


def _changes(pack: Pack, page: Page) -> Iterator[Row]:
    for place, change in enumerate(page.do):
        yield Row(f"do:{place}", sentences.change(pack, change), art=pack.memory[change.change].art or "✏️")
    if page.skip:
        yield Row("skip", "Before you read, see whether a way on says “At once”.", art="⏩")


def _skips(pack: Pack, page: Page) -> Iterator[Link]:
    for skip in page.skip:
        words = f"At once, if {sentences.condition(pack, skip.if_)}" if skip.if_ else "At once"
        yield Link(words, skip.page, art="⏩")


def _terms(pack: Pack, choice: Choice) -> str:
    """When a choice may be taken, and what to write down if it is."""
    terms = [f"Only if {sentences.condition(pack, choice.if_)}."] if choice.if_ else []
    if choice.write:
        terms.append(f"Write your answer in “{sentences.label(pack, choice.write)}”.")
    return " ".join([*terms, *(sentences.change(pack, change) for change in choice.do)])


def _staying_choices(pack: Pack, page: Page) -> Iterator[Row]:
    for way, choice in enumerate(page.choices):
        if choice.page is None:
            note = f"{_terms(pack, choice)} Stay on this page, and read what is new."
            yield Row(f"way:{way}", sentences.with_gaps(pack, choice.text), art=choice.picture, note=note)


def _outcomes(pack: Pack, page: Page) -> Iterator[Row]:
    if page.gain:
        yield Row("gain", "Gain the encounter card: turn it over, and add it to your group.", art="🎉")
    for key in page.lose:
        back = pack.encounters[key].back
        yield Row(f"lose:{key}", f"If your group has {back.name}, lose that card.", art=back.art)
    if page.mend:
        yield Row("mend", "Discard every negative cue in your group.", art="🔧")
    if page.cues:
        yield Row(
            "cues", f"Reveal {listed([f'cue {number}' for number in page.cues])}.", art=own_art("token")
        )
    for key in page.pieces:
        piece = pack.pieces[key]
        yield Row(f"piece:{key}", "A piece of the riddle, for your tracker", art=piece.art, note=piece.text)
    for ability, idea in page.encounter.ideas.items() if page.encounter else ():
        yield Row(ability, f"{ability.title()}: {idea}", art=own_art(ability))
    if page.may_end:
        words = f"If you can take no way on, this is an ending, worth {count(page.points, 'point')}."
        yield Row("ending", words, art="🏁")
    elif page.can_end:
        yield Row("ending", f"This ending is worth {count(page.points, 'point')}.", art="🏁")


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


def _links(pack: Pack, page: Page) -> list[Link]:
    if page.encounter:
        rows = [
            Link(
                listed([f"{one.title()} {row.target(one)}" for one in ABILITIES if row.target(one)], "or"),
                row.page,
                art="🎲",
            )
            for row in page.encounter.rows
        ]
        return [*rows, Link("Anything less", page.encounter.failure, art=own_art("die-miss"))]
    if page.choices:
        return [
            Link(
                sentences.with_gaps(pack, choice.text),
                choice.page,
                art=choice.picture,
                note=_terms(pack, choice),
            )
            for choice in page.choices
            if choice.page
        ]
    if page.branch:
        return [Link("Yes", page.branch.then, art="👍"), Link("No", page.branch.otherwise, art="👎")]
    return [Link("Read on", name, art="📖") for name in page.ways if name]
