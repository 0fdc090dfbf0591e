"""What the balance lab watches for in a chapter."""

from collections.abc import Iterator

from tabletale.engine.census import Census, Thing, names_of
from tabletale.engine.content import find_all
from tabletale.games.squishy_eggs.content import Effects, Pack
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import State


def census(pack: Pack) -> Census:
    def fall(state: State) -> str | None:
        # A fallen party wakes at the start of the section that beat it.
        return Scene(pack, state).section.name if state.tally.falls else None

    # What a class starts with cannot be told apart from the class.
    items = _on_offer(pack) - {item for hero_class in pack.classes.values() for item in hero_class.items}
    names = {
        "classes": names_of(pack.classes),
        "monsters": names_of(pack.monsters),
        "items": {key: item.name for key, item in pack.items.items() if key in items},
        "sections": names_of(pack.sections),
    }
    return Census(names, _present, fall, figures=_figures)


def _on_offer(pack: Pack) -> set[str]:
    """Items are shared between chapters, so those that this one never sells or gives are not missed."""
    return {
        *pack.chapter.store.wares,
        *(item for _, then in find_all(Effects, (pack.sections, pack.sprites)) for item in then.give),
        *(item for monster in pack.monsters.values() for item in monster.items),
    }


def _present(state: State) -> Iterator[Thing]:
    yield "sections", state.place.section
    for monster in (*state.place.monsters, *state.place.friends):
        yield "monsters", monster.kind
    for hero in state.heroes.values():
        yield "classes", hero.hero_class
        for carried in hero.bag:
            yield "items", carried.id


def _figures(state: State) -> dict[str, float]:
    return {
        "monsters defeated": state.tally.defeated,
        "monsters befriended": state.tally.befriended,
        "gold left": state.gold,
    }
