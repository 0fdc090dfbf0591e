"""What is wrong with a book, beyond its types and the names that it uses."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from tabletale.engine.content import Fix, Flaw, find_all
from tabletale.engine.memory import Clause
from tabletale.games.robit_riddle import drawing
from tabletale.games.robit_riddle.authoring.routes import Routes, possible_rows
from tabletale.games.robit_riddle.content import LATEST_ACTOR, Cue, EncounterCard, Location, Pack, Page, Piece
from tabletale.kit.memory import items, named_in, parts
from tabletale.kit.words import listed
from tabletale.packs.problems import nearest, quote, suggest


def inspect(pack: Pack) -> Iterator[Flaw]:
    yield from _cards(pack)
    for name, page in pack.pages.items():
        yield from _footer(name, page)
        yield from _cast(name, page)
        yield from _names(pack, name, page)
    if broken := [name for name, page in pack.pages.items() if page.broken]:
        for name in broken:
            advice = "Mend the story and import it again, or mend this page and take out “broken”."
            yield Flaw(("pages", name, "broken"), f"Passage “{name}”: {pack.pages[name].broken} {advice}")
        return
    routes = Routes(pack)
    yield from _loops(pack, routes)
    yield from _dead_ends(pack, routes)
    if not routes.complete:
        message = (
            "This book has too many mixes of page, cards and memory to follow them all, "
            f"so only the first {len(routes.onward):,} were checked."
        )
        yield Flaw(("pages",), message, warning=True)
        return
    reached = {position.page for position in routes.onward}
    yield from _unreached(pack, reached | routes.skipped)
    yield from _closed_choices(pack, routes)
    yield from _one_way_branches(pack, routes)
    yield from _unused(pack, routes, [pack.pages[name] for name in reached])
    yield from _every_robit(pack, routes)


def _cards(pack: Pack) -> Iterator[Flaw]:
    uses = Counter([LATEST_ACTOR, *pack.characters, *pack.locations, *pack.encounters])
    for kind in ("characters", "locations", "encounters"):
        for card in getattr(pack, kind):
            if uses[card] > 1:
                yield Flaw((kind, card), f"The name “{card}” is taken. Every large card needs its own.")
    for number, cue in pack.cues.items():
        if cue.to not in uses:
            yield Flaw(("cues", number, "to"), f"There is no card called “{cue.to}” for this cue to go on.")
    for name, character in pack.characters.items():
        if character.robit and pack.encounters[character.robit].becomes != "robit":
            yield Flaw(("characters", name, "robit"), "Only an adversary has a robit on its back.")


def _footer(name: str, page: Page) -> Iterator[Flaw]:
    footers = [key for key in ("encounter", "choices", "branch", "next") if getattr(page, key)]
    if len(footers) > 1:
        yield Flaw(
            ("pages", name, footers[1]),
            f"A page ends in one way, but this has {listed([*map(quote, footers)])}.",
        )
    if page.passes and not page.choices:
        yield Flaw(("pages", name, "pass"), "The lead passes only after a choice, and this page has none.")
    if page.may_end and not page.choices:
        yield Flaw(("pages", name, "may_end"), "“may_end” is for a page with choices, and this one has none.")
    if page.points and footers and not page.may_end:
        yield Flaw(("pages", name, "points"), "Only an ending gives points, and this page leads on.")
    if page.rumour and footers and not page.may_end:
        yield Flaw(("pages", name, "rumour"), "Only an ending has a rumour, and this page leads on.")
    if page.encounter:
        for row in sorted(set(range(len(page.encounter.rows))) - set(possible_rows(page.encounter))):
            message = "No roll ends on this row: whatever meets its targets meets a higher row’s too."
            yield Flaw(("pages", name, "encounter", "rows", row), message, warning=True)


def _cast(name: str, page: Page) -> Iterator[Flaw]:
    for place, one in enumerate(page.cast):
        if not drawing.can_draw(figure := one if isinstance(one, str) else one.figure):
            message = f"There is no picture of “{figure}”. Give one emoji, or one of the box’s figures."
            yield Flaw(("pages", name, "cast", place), message)
    if len(page.cast) > drawing.LARGEST_CAST:
        message = f"A picture has room for a cast of {drawing.LARGEST_CAST}. The rest are left out."
        yield Flaw(("pages", name, "cast"), message, warning=True)


def _names(pack: Pack, name: str, page: Page) -> Iterator[Flaw]:
    """The names that the reader cannot vet: cards in conditions, and variables in braces."""
    values = [change.operation[1] for change in page.changes]
    for _, test in find_all(Clause, page):
        values += [other for _, other in test.comparisons]
        if test.has and test.has not in pack.encounters:
            advice = suggest(test.has, pack.encounters)
            yield Flaw(("pages", name), f"No encounter card is called “{test.has}”. {advice}")
    for missing in sorted(
        named_in(tuple(item for value in values for item in items(value))) - pack.memory.keys()
    ):
        yield Flaw(
            ("pages", name), f"Nothing under “memory” is called “{missing}”. {suggest(missing, pack.memory)}"
        )
    words = (
        *(one for one in parts(page.text) if isinstance(one, str)),
        *(choice.text for choice in page.choices),
    )
    for missing in sorted(named_in(words) - pack.memory.keys() - {"actor"}):
        if meant := nearest(missing, pack.memory):
            message = f"“{{{missing}}}” will be read out as it is. Did you mean “{{{meant}}}”?"
            yield Flaw(("pages", name, "text"), message, warning=True)


def _dead_ends(pack: Pack, routes: Routes) -> Iterator[Flaw]:
    for name in sorted(routes.endless_skips):
        yield Flaw(("pages", name, "skip"), "A game can skip from this page and back to it for ever.")
    stuck = {position.page: position for position, onward in reversed(routes.onward.items()) if not onward}
    for name, position in stuck.items():
        if pack.pages[name].choices and not pack.pages[name].may_end:
            route = " → ".join(quote(step.page) for step in routes.route_to(position))
            message = (
                f"None of these choices is open by this route: {route}. "
                "Add one that is, or end the story there with “may_end”."
            )
            ending = Fix("End it here", ("pages", name, "may_end"), value=True)
            yield Flaw(("pages", name, "choices"), message, fix=ending)


def _closed_choices(pack: Pack, routes: Routes) -> Iterator[Flaw]:
    taken = {(position.page, way) for position, onward in routes.onward.items() for way, _ in onward}
    for name in {position.page for position in routes.onward}:
        for way, choice in enumerate(pack.pages[name].choices):
            if choice.if_ and (name, way) not in taken:
                message = f"Nobody can ever pick {quote(choice.text)}: they never have what it needs by then."
                yield Flaw(("pages", name, "choices", way), message, warning=True)


def _unreached(pack: Pack, reached: set[str]) -> Iterator[Flaw]:
    for name, page in pack.pages.items():
        if name not in reached:
            what = "ending" if page.kind == "ending" else "page"
            yield Flaw(("pages", name), f"No game reaches the {what} “{name}”.", warning=True)


def _loops(pack: Pack, routes: Routes) -> Iterator[Flaw]:
    """Each loop is reported once, and the pages that merely lead into it not at all."""
    seen, reported = set(), set()
    for position in routes.trapped():
        trail = []
        while position not in seen:
            seen.add(position)
            trail.append(position)
            position = routes.onward[position][0][1]
        if position in trail:
            loop = {step.page for step in trail[trail.index(position) :]}
            names = [name for name in pack.pages if name in loop]
            message = (
                f"A game can go round {listed([f'“{name}”' for name in names])} with no way to an ending."
            )
            if message not in reported:
                reported.add(message)
                yield Flaw(("pages", names[0]), message)


def _one_way_branches(pack: Pack, routes: Routes) -> Iterator[Flaw]:
    taken: dict[str, set[int]] = defaultdict(set)
    for position, onward in routes.onward.items():
        taken[position.page].update(way for way, _ in onward)
    for name, ways in taken.items():
        page = pack.pages[name]
        if page.kind == "branch" and len(ways) == 1:
            holds = "always" if 0 in ways else "never"
            message = (
                f"This branch always goes to “{page.ways[min(ways)]}”: the group {holds} has those cards."
            )
            yield Flaw(("pages", name, "branch"), message, warning=True)
    for name in sorted(routes.idle_gains):
        message = "A game can reach this page with no encounter card in play to gain."
        yield Flaw(("pages", name, "gain"), message, warning=True)


def _unused(pack: Pack, routes: Routes, pages: list[Page]) -> Iterator[Flaw]:
    met = {page.meet for page in pages}
    gained = {card for position in routes.onward for card in position.gained}
    yield from _left_in_the_box(pack, "locations", pack.locations, {page.location for page in pages})
    yield from _left_in_the_box(pack, "encounters", pack.encounters, met)
    yield from _left_in_the_box(pack, "cues", pack.cues, {cue for page in pages for cue in page.cues})
    yield from _left_in_the_box(pack, "pieces", pack.pieces, {one for page in pages for one in page.pieces})
    for name, card in pack.encounters.items():
        if name in met and name not in gained and _belongs(pack, card):
            yield Flaw(
                ("encounters", name, "back"),
                f"No game gains “{name}”, so its back is never used.",
                warning=True,
            )


def _belongs(pack: Pack, thing: Location | EncounterCard | Cue | Piece) -> bool:
    return not thing.books or pack.book.number in thing.books


def _left_in_the_box(
    pack: Pack, kind: str, things: Mapping[str, Location | EncounterCard | Cue | Piece], used: set[str | None]
) -> Iterator[Flaw]:
    for name, thing in things.items():
        if name not in used and _belongs(pack, thing):
            yield Flaw((kind, name), f"No game of {pack.book.title} uses “{name}”.", warning=True)


def _every_robit(pack: Pack, routes: Routes) -> Iterator[Flaw]:
    robits = {name for name, card in pack.encounters.items() if card.becomes == "robit"}
    position = next((one for one in routes.onward if robits and robits <= one.gained), None)
    if position:
        route = " → ".join(quote(step.page) for step in routes.route_to(position))
        yield Flaw(
            ("pages", position.page), f"One game can find every robit, by this route: {route}.", warning=True
        )
