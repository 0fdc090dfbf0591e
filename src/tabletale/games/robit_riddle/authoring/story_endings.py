"""A story on the web can go round for ever, but a game must end."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Final, TypeVar

from msgspec.structs import replace

from tabletale.engine.sources import Passage
from tabletale.games.robit_riddle.authoring.routes import Routes
from tabletale.games.robit_riddle.content import Choice, Pack, Page

Spot = TypeVar("Spot", bound=Hashable)
"""A page, or a position on one."""

_MOST_TRIES: Final = 4
_CLOSE: Final = "Close the book"


def settle_endings(pack: Pack, passages: Mapping[str, Passage]) -> Iterator[tuple[str, str]]:
    """Changes the pack's pages until every game can end, and says what it did to each."""
    pages = pack.pages
    # First by the links alone, which is quick and holds however large the book is.
    for name in _ways_out(pack, passages, _trapped(pack), str):
        yield _end_at(pack, name)
    for _ in range(_MOST_TRIES):
        routes = Routes(pack)
        if not (trapped := routes.trapped()):
            break
        onward = {position: [there for _, there in routes.onward[position]] for position in trapped}
        for name in _ways_out(pack, passages, onward, lambda position: position.page):
            yield _end_at(pack, name)
    if routes.complete:
        ends = {position.page for position, onward in routes.onward.items() if not onward}
        for name in [name for name, page in pages.items() if page.may_end and name not in ends]:
            pages[name] = replace(pages[name], may_end=False, points=0)


def _trapped(pack: Pack) -> dict[str, list[str]]:
    """The pages that a game can get to, and from which no link leads to an ending, in reading order."""
    reached, seen = [pack.start], {pack.start}
    for name in reached:
        fresh = [onward for onward in dict.fromkeys(pack.pages[name].exits) if onward not in seen]
        seen.update(fresh)
        reached += fresh
    onward = {name: pack.pages[name].exits for name in reached}
    free = _leading_to(onward, [name for name in reached if pack.pages[name].can_end])
    return {name: exits for name, exits in onward.items() if name not in free}


def _leading_to(onward: Mapping[Spot, list[Spot]], ends: list[Spot]) -> set[Spot]:
    earlier = defaultdict(list)
    for spot, exits in onward.items():
        for there in exits:
            earlier[there].append(spot)
    found, waiting = set(ends), list(ends)
    while waiting:
        fresh = set(earlier[waiting.pop()]) - found
        found |= fresh
        waiting += fresh
    return found


def _ways_out(
    pack: Pack,
    passages: Mapping[str, Passage],
    trapped: Mapping[Spot, list[Spot]],
    page_of: Callable[[Spot], str],
) -> list[str]:
    """Where to let a game end: wherever the story starts again or goes no further, or else deepest in."""

    def is_last(name: str) -> bool:
        own = {link.target for link in passages[name].links if link.target and not link.shared}
        return own <= {pack.start} and bool(pack.pages[name].ways) and (name != pack.start or not own)

    names = [name for name in dict.fromkeys(map(page_of, trapped)) if name in passages and is_last(name)]
    while True:
        free = _leading_to(trapped, [spot for spot in trapped if page_of(spot) in names])
        left = [spot for spot in trapped if spot not in free and pack.pages[page_of(spot)].ways]
        if not left:
            return names
        names.append(page_of(left[-1]))


def _end_at(pack: Pack, name: str) -> tuple[str, str]:
    end, page = "The end", pack.pages[name]
    if name != pack.start and page.exits == page.ways == [pack.start]:
        pack.pages[name] = replace(page, choices=(), encounter=None, passes=False, may_end=False)
        return name, "The story never ends, so this passage, which only starts it again, is an ending."
    last_words = Page(title=end, text="And there, for today, the story stops.")
    while pack.pages.setdefault(end, last_words) != last_words:
        end += "!"
    choices = page.choices or tuple(Choice("Read on", page=onward) for onward in page.ways)
    pack.pages[name] = replace(
        page, encounter=None, may_end=False, points=0, choices=(*choices, Choice(_CLOSE, page=end))
    )
    return name, f"No ending can be reached from here, so it has one more choice: “{_CLOSE}”."
