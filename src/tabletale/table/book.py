"""Our book, from a table's log and the states that it kept at each place. No game does anything for it."""

from collections.abc import Container, Iterator, Sequence
from datetime import datetime
from typing import Any

from msgspec import Raw, structs

from tabletale.engine.picture_book import BookHero, Paragraph, PictureBook, Spread
from tabletale.engine.seats import SCREEN
from tabletale.engine.widgets import Art
from tabletale.kit.words import listed
from tabletale.packs.pictures import file_of, inline
from tabletale.table import book_story
from tabletale.table.book_scenes import scene_of
from tabletale.table.errors import IllegalError, NotFoundError
from tabletale.table.heroes import heroes_at
from tabletale.table.moment import Caller
from tabletale.table.next_moment import NextMoment
from tabletale.table.save import LogEntry, decode
from tabletale.table.table import Table

LONGEST_TITLE = 80
MOST_STARS = 200
_FULL_PAGE = 1100
"""In letters. Short places that share a picture share a spread, up to this."""
_TITLE_QUOTE = 36
_NO_PICTURE = "🙂"


def star(table: Table, caller: Caller, line: int, *, on: bool) -> None:
    if not any(entry.n == line and entry.event.reaches(caller.seat) for entry in table.log()):
        raise NotFoundError("That moment is not in the story.")

    def mark(coming: NextMoment) -> bool:
        before = coming.snapshot.stars
        coming.snapshot.stars = sorted({*before, line} if on else set(before) - {line})
        if len(coming.snapshot.stars) > MOST_STARS:
            raise IllegalError(f"A book has room for {MOST_STARS} stars. Take one off first.")
        return coming.snapshot.stars != before

    table.advance(mark, receipt=None)


class BookMaker:
    """Makes one volume of these tables, as one seat saw them, and gathers the pictures that it shows."""

    def __init__(self, tables: Sequence[Table], caller: Caller) -> None:
        self.pictures: dict[Art, bytes] = {}
        self._tables, self._caller = tables, caller

    def make(self, played_ms: int, title: str = "", without: Container[str] = ()) -> PictureBook:
        last = self._tables[-1]
        box, party = last.moment.game.box, heroes_at(last.moment)
        names = [hero.name for hero in party]
        spreads: list[Spread] = []
        deeds: dict[str, str] = {}
        for table in self._tables:
            log = [entry for entry in table.log() if entry.event.reaches(self._caller.seat)]
            spreads += self._spreads(table, log)
            deeds |= book_story.deeds(log, table.moment.snapshot.stars, names)
        spreads = [spread for spread in spreads if spread.id not in without]
        heroes = [
            BookHero(
                one.name, self._picture(last, one.face.art), one.face.colour, deed=deeds.get(one.name, "")
            )
            for one in party
        ]
        day = datetime.fromtimestamp(played_ms / 1000)
        cover = self._picture(last, f"box:{box.id}/cover")
        title = title.strip()[:LONGEST_TITLE] or self._title(spreads)
        return PictureBook(
            title,
            listed(names),
            f"{day:%A} {day.day} {day:%B %Y}",
            box.name,
            box.theme,
            cover,
            heroes,
            spreads,
        )

    def _title(self, spreads: list[Spread]) -> str:
        said = [
            one.bubble
            for one in spreads
            if one.bubble and one.bubble.hero and len(one.bubble.words) <= _TITLE_QUOTE
        ]
        if said and len(self._tables) == 1:
            return f"The Day {said[0].hero} Said “{said[0].words.strip()}”"
        return self._tables[-1].name

    def _spreads(self, table: Table, log: list[LogEntry]) -> list[Spread]:
        moment = table.moment
        stars, names = moment.snapshot.stars, [hero.name for hero in heroes_at(moment)]
        found: list[Spread] = []
        ending = Spread("", "", "", "", [], [])
        for place in _places(log):
            first, told = place[0], book_story.paragraphs(place, stars)
            title = (
                first.event.text.rstrip(".")
                if first.event.style == "heading"
                else moment.header.adventure_name
            )
            art = self._picture(table, next((entry.event.art for entry in place if entry.event.art), "📖"))
            spread = Spread(f"{table.id}-{first.n}", moment.header.adventure_name, title, art, [], told)
            spread.bubble, spread.roll = (
                book_story.bubble(place, stars, names),
                book_story.great_roll(place, told, names),
            )
            if kept := [entry.state for entry in place if entry.state]:
                self._illustrate(spread, table, decode(kept[-1], moment.game.state_type))
            if moment.outcome and first.event.style == "heading" and first.decision == log[-1].decision:
                # A place that the last move opened is the ending itself.
                ending = spread
            elif found and _fit_together(found[-1], spread):
                _join(found[-1], spread)
            elif spread.roll or (told and any(entry.event.style != "line" for entry in place)):
                found.append(spread)
        if outcome := moment.outcome:
            said = " ".join(one.text for one in ending.paragraphs)
            unsaid = [Paragraph(text) for text in outcome.text.split("\n\n") if text not in said]
            art = self._picture(table, outcome.art or "🏆")
            last = Spread(f"{table.id}-end", "The end", outcome.title, art, [], ending.paragraphs + unsaid)
            found.append(structs.replace(last, bubble=ending.bubble, roll=ending.roll))
        return found

    def _illustrate(self, spread: Spread, table: Table, state: Any) -> None:
        game = table.moment.game
        # Whoever drew their hero later is in the earlier pictures too.
        game.restore_identities(state, table.moment.snapshot.identities)
        spread.scene = scene_of(game.view(state, SCREEN))
        for cutout in spread.scene:
            cutout.art = self._picture(table, cutout.art, state)

    def _picture(self, table: Table, art: Art, state: Any = None) -> Art:
        """Its name in `pictures`, or an emoji."""
        kind, _, name = art.partition(":")
        game, data = table.moment.game, None
        if not name:
            return art
        if kind == "scene":
            art, svg = f"scene:{table.id}-{name}", game.draw(state or table.moment.state, SCREEN, name)
            data = svg and inline(svg, table.pack_picture).encode()
        elif kind == "box":
            data = (game.box_art(name.partition("/")[2]) or "").encode()
        elif file := file_of(art):
            data = table.pack_picture(file)
        elif not table.campaign.is_replaced(art):
            data = table.campaign.picture(art)
        if not data:
            return _NO_PICTURE
        self.pictures[art] = data
        return art


def _places(log: list[LogEntry]) -> Iterator[list[LogEntry]]:
    place: list[LogEntry] = []
    for entry in log:
        if entry.event.style == "heading" and place:
            # What was chosen belongs to the place at which it was chosen.
            yield [*place, structs.replace(entry, event=structs.replace(entry.event, text=""), state=Raw())]
            place, entry = [], structs.replace(entry, chosen="")
        place.append(entry)
    if place:
        yield place


def _fit_together(one: Spread, other: Spread) -> bool:
    alike = bool(one.scene) and [each.art for each in one.scene[:1]] == [each.art for each in other.scene[:1]]
    return alike and sum(len(each.text) for each in (*one.paragraphs, *other.paragraphs)) <= _FULL_PAGE


def _join(one: Spread, other: Spread) -> None:
    one.paragraphs += [Paragraph(other.title, kind="heading"), *other.paragraphs] if other.paragraphs else []
    one.bubble, one.roll = one.bubble or other.bubble, one.roll or other.roll
