"""Brings a spreadsheet's new things on to a map: into its tables, its fights and its playbooks."""

from collections.abc import Mapping, Sequence
from itertools import cycle, groupby
from typing import TypeVar

from msgspec.structs import replace

from tabletale.games.ten_rounds.content import Encounter, Location, Map, Pack, Region

RowT = TypeVar("RowT", Location, Encounter)


def introduce(pack: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
    regions, said = dict(pack.regions), []
    wanted = dict.fromkeys(new.get("regions", ()))
    for table in ("locations", "encounters"):
        for key, fresh in new.get(table, {}).items():
            rows, moved = _settled(getattr(regions[key], table), fresh)
            wanted |= {key: None} if rows != getattr(regions[key], table)[fresh:] else {}
            regions[key] = replace(regions[key], **{table: rows})
            said += [f"In “{key}”, {sentence}" for sentence in moved]
    plan = _with_regions(pack, [key for key in new.get("regions", ()) if not regions[key].tame])
    on_the_map = [plan.deal.tame, *plan.deal.wilds] if plan.deal else list(dict.fromkeys(plan.key.values()))
    if off := [f"“{key}”" for key in wanted if key not in on_the_map]:
        said.append(f"{plan.name} has no tiles of {', '.join(off)}. Add the sheet to a map that has.")
    fought = {one for region in regions.values() for fight in region.fights for one in fight}
    creatures = [key for key in new.get("creatures", ()) if key not in fought]
    _into_fights(regions, on_the_map, creatures)
    if creatures:
        said.append(
            f"The map’s fights have no room for {len(creatures)} of the new creatures. Name them in one."
        )
    playbooks, turns = dict(pack.playbooks), cycle(pack.playbooks)
    for key in new.get("advances", ()):
        holds = {advance: name for name, playbook in playbooks.items() for advance in playbook.advances}
        if key not in holds:
            name = holds.get(pack.advances[key].needs or "") or next(turns)
            playbooks[name] = replace(playbooks[name], advances=(*playbooks[name].advances, key))
    return replace(pack, regions=regions, playbooks=playbooks, map=plan), said


def _settled(table: Sequence[RowT], fresh: int) -> tuple[tuple[RowT, ...], list[str]]:
    """The first `fresh` rows are new. They take totals from the old rows, but never from one another."""
    old = {total: row for row in table[fresh:] for total in row.totals}
    taken: dict[int, RowT] = {}
    said = []
    for row in table[:fresh]:
        totals = [total for total in row.totals if total in old and total not in taken]
        if len(totals) < max(1, len(row.totals)):
            spare = sorted(old.keys() - taken.keys(), key=lambda total: abs(total - row.totals.start))
            totals = totals or spare[:1]
            fate = (
                f"comes up on {', '.join(map(str, totals))}" if totals else "is left out: the table is full"
            )
            said.append(f"a roll of {row.roll} is taken or cannot be thrown, so “{row.name}” {fate}.")
        taken |= dict.fromkeys(totals, row)
    rows = []
    for row, run in groupby(sorted((old | taken).items()), key=lambda pair: pair[1]):
        first, *rest = [total for total, _ in run]
        rows.append(replace(row, roll=f"{first}-{rest[-1]}" if rest else str(first)))
    return tuple(rows), said


def _with_regions(pack: Pack, wilds: list[str]) -> Map:
    """New wild regions take the tiles of the old ones."""
    plan = pack.map
    if plan.deal:
        return replace(plan, deal=replace(plan.deal, wilds=(*wilds, *plan.deal.wilds)))
    letters = [letter for letter, key in plan.key.items() if not pack.regions[key].tame]
    return replace(plan, key=plan.key | dict(zip(letters, wilds, strict=False)))


def _into_fights(regions: dict[str, Region], keys: list[str], creatures: list[str]) -> None:
    """Each takes the last place in a fight, from the commonest rolls outward, and leaves the list."""
    fights = [
        (abs(index - len(regions[key].encounters) // 2), key, index)
        for key in keys
        for index, row in enumerate(regions[key].encounters)
        if any(choice.fight for choice in row.choices)
    ]
    for _, key, index in sorted(fights, key=lambda fight: fight[0])[: len(creatures)]:
        rows, creature = list(regions[key].encounters), creatures.pop(0)
        choices = (
            replace(one, fight=(*one.fight[:-1], creature)) if one.fight else one
            for one in rows[index].choices
        )
        rows[index] = replace(rows[index], choices=tuple(choices))
        regions[key] = replace(regions[key], encounters=tuple(rows))
