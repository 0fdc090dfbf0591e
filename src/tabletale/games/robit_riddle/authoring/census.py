"""What the balance lab watches for in a book."""

from collections.abc import Iterator

from tabletale.engine.census import Census, Thing, names_of
from tabletale.engine.memory import Text
from tabletale.games.robit_riddle import scoring
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import State
from tabletale.kit.memory import parts

_DRY = ("mishaps", "dry")


def census(pack: Pack) -> Census:
    pages = {
        key: f"Page {pack.numbers[key]}: {page.title or _opening(page.text)}"
        for key, page in pack.pages.items()
    }
    met = {page.meet for page in pack.pages.values()}
    names = {
        "characters": names_of(pack.characters),
        # The box's cards serve every book, so those that this one never calls for are not missed.
        "encounter cards": {key: card.name for key, card in pack.encounters.items() if key in met},
        "pages": pages,
        _DRY[0]: {_DRY[1]: "The pool runs dry"},
    }

    def fall(state: State) -> str | None:
        return pages.get(state.page or "") if state.finished else None

    def figures(state: State) -> dict[str, float]:
        reached = scoring.rank(scoring.score(Scene(pack, state)))
        return {f"ranked {rank}": rank == reached for rank in scoring.RANKS}

    return Census(names, _present, fall, figures=figures)


def _opening(text: Text) -> str:
    words = " ".join(part for part in parts(text) if isinstance(part, str))
    return " ".join(words.split()[:6]) + "…"


def _present(state: State) -> Iterator[Thing]:
    for page in state.read:
        yield "pages", page
    for member in state.party:
        if member.introduced:
            yield "characters", member.card
    if state.facing:
        yield "encounter cards", state.facing
    if not state.pool:
        yield _DRY
