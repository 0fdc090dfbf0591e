"""Opening a book in the middle, with the cards and the memory that the group would have by then."""

from tabletale.engine.contract import Start
from tabletale.games.robit_riddle.authoring.routes import Routes
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.state import Bookmark, State
from tabletale.kit.words import capital, slug


def starts(pack: Pack) -> list[Start]:
    def title(name: str) -> str:
        written = name.replace("-", " ") if name == slug(name) else name
        words = pack.pages[name].title or ("" if name.isdecimal() else capital(written))
        return f"{pack.numbers[name]}. {words}" if words else f"Page {name}"

    return [Start(name, title(name)) for name in pack.pages]


def skip_to(pack: Pack, state: State, page: str) -> None:
    """As if by one of the shortest routes. To a page that nothing leads to, the group comes empty-handed."""
    routes = Routes(pack)
    there = next((position for position in routes.onward if position.page == page), None)
    state.opening = Bookmark(page, None, None)
    if there and (before := routes.route_to(there)[:-1]):
        places = [place for step in before if (place := pack.pages[step.page].location)]
        state.opening = Bookmark(
            page, places[-1] if places else None, before[-1].facing, memory=routes.memory[there]
        )
        state.group, state.gained = sorted(before[-1].group), sorted(before[-1].gained)
