"""Brings a spreadsheet's new things on to a map: into its tables, its fights and its playbooks."""

from collections.abc import Mapping, Sequence
from itertools import cycle, groupby
from typing import TypeVar

from msgspec.structs import replace

from tabletale.games.ten_rounds.content import Encounter, Location, Map, Pack, Region

RowT = TypeVar("RowT", Location, Encounter)
_FIGHTS_EACH = 4
"""A row has several variants, so a creature that was in only one would seldom be met."""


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
    """The first `fresh` entries are new. Their rows take totals from old rows, but never from one another."""
    old = {total: row for row in _rows(table[fresh:]) for total in row[0].totals}
    taken: dict[int, list[RowT]] = {}
    said = []
    for row in _rows(table[:fresh]):
        first = row[0]
        totals = [total for total in first.totals if total in old and total not in taken]
        if len(totals) < max(1, len(first.totals)):
            spare = sorted(old.keys() - taken.keys(), key=lambda total: abs(total - first.totals.start))
            totals = totals or spare[:1]
            fate = (
                f"comes up on {', '.join(map(str, totals))}" if totals else "is left out: the table is full"
            )
            said.append(f"a roll of {first.roll} is taken or cannot be thrown, so “{first.name}” {fate}.")
        taken |= dict.fromkeys(totals, row)
    entries = []
    for row, run in groupby(sorted((old | taken).items()), key=lambda pair: pair[1]):
        low, *rest = [total for total, _ in run]
        entries += [replace(entry, roll=f"{low}-{rest[-1]}" if rest else str(low)) for entry in row]
    return tuple(entries), said


def _rows(table: Sequence[RowT]) -> list[list[RowT]]:
    """Each row's variants."""
    rows: dict[str, list[RowT]] = {}
    for entry in table:
        rows.setdefault(entry.roll, []).append(entry)
    return list(rows.values())


def _with_regions(pack: Pack, wilds: list[str]) -> Map:
    """New wild regions take the tiles of the old ones."""
    plan = pack.map
    if plan.deal:
        return replace(plan, deal=replace(plan.deal, wilds=(*wilds, *plan.deal.wilds)))
    letters = [letter for letter, key in plan.key.items() if not pack.regions[key].tame]
    return replace(plan, key=plan.key | dict(zip(letters, wilds, strict=False)))


def _into_fights(regions: dict[str, Region], keys: list[str], creatures: list[str]) -> None:
    """Each takes the last place in a few fights, from the commonest rolls outward, and leaves the list."""
    fights = [
        (abs(index - len(regions[key].encounters) // 2), key, index)
        for key in keys
        for index, row in enumerate(regions[key].encounters)
        if any(choice.fight for choice in row.choices)
    ]
    commonest = sorted(fights, key=lambda fight: fight[0])
    for (_, key, index), creature in zip(commonest, creatures * _FIGHTS_EACH, strict=False):
        rows = list(regions[key].encounters)
        choices = (
            replace(one, fight=(*one.fight[:-1], creature)) if one.fight else one
            for one in rows[index].choices
        )
        rows[index] = replace(rows[index], choices=tuple(choices))
        regions[key] = replace(regions[key], encounters=tuple(rows))
    del creatures[: len(fights)]
