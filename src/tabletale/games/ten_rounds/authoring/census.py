"""What the balance lab watches for on a map."""

from collections.abc import Iterable, Iterator

from tabletale.engine.census import Census, Thing, names_of
from tabletale.games.ten_rounds.content import Pack, Region
from tabletale.games.ten_rounds.state import State
from tabletale.games.ten_rounds.trip import Trip


def census(pack: Pack) -> Census:
    deal = pack.map.deal
    # Regions are shared between maps, so those that are not on this one are not missed.
    regions = {
        key: pack.regions[key] for key in ((deal.tame, *deal.wilds) if deal else pack.map.key.values())
    }
    elsewhere = _fought(pack.regions.values()) - _fought(regions.values())
    names = {
        "creatures": {key: one.name for key, one in pack.creatures.items() if key not in elsewhere},
        "encounters": {
            f"{key}:{row}": f"{encounter.name} ({region.name})"
            for key, region in regions.items()
            for row, encounter in enumerate(region.encounters)
        },
        "loot": names_of(pack.loot),
        "regions": names_of(regions),
        "threads": {key: pack.threads[key].name for key in pack.threads_here},
    }

    def fall(state: State) -> str | None:
        if state.ending is None:
            return None
        region = Trip(pack, state).region.name
        return {
            "home": "Home, with empty packs",
            "late": f"{region}: out of time",
            "lost": f"{region}: nobody left",
        }[state.ending]

    def figures(state: State) -> dict[str, float]:
        return {
            "deaths": sum(hero.dead for hero in state.party),
            "xp from fights": state.fights * pack.rules.fight_xp,
        }

    return Census(names, _present, fall, figures=figures)


def _fought(regions: Iterable[Region]) -> set[str]:
    return {creature for region in regions for fight in region.fights for creature in fight}


def _present(state: State) -> Iterator[Thing]:
    if region := state.regions.get(state.at):
        yield "regions", region
        if state.lead and state.lead.met_in == state.round:
            yield "threads", state.lead.thread
        elif state.encounter is not None:
            yield "encounters", f"{region}:{state.encounter}"
    for foe in state.fight.foes if state.fight else ():
        yield "creatures", foe.kind
    for piece in state.found:
        yield "loot", piece
