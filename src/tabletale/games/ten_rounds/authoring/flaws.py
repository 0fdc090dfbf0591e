"""What `tabletale check` finds beyond types and names: holes in tables, bad maps and idle advances."""

from collections.abc import Iterator, Sequence

from tabletale.engine.content import Flaw, Place
from tabletale.games.ten_rounds import land
from tabletale.games.ten_rounds.content import (
    NOTHING,
    SEA,
    Band,
    Deal,
    Encounter,
    Gift,
    Location,
    Pack,
    fights_in,
    results_in,
)


def inspect(pack: Pack) -> Iterator[Flaw]:
    rules = pack.rules
    totals = range(len(rules.sides), sum(rules.sides) + 1)
    for name in ("attack", "defense", "hazard"):
        yield from _table(getattr(rules, name), totals, ("rules", name))
    for key, region in pack.regions.items():
        yield from _table(region.locations, totals, ("regions", key, "locations"))
        yield from _table(region.encounters, totals, ("regions", key, "encounters"))
        yield from _encounters(region.encounters, ("regions", key, "encounters"), region.name * region.tame)
    for key, thread in pack.threads.items():
        yield from _table(thread.encounters, totals, ("threads", key, "encounters"))
        yield from _encounters(thread.encounters, ("threads", key, "encounters"))
        prizes = {result.prize for result in results_in(thread.encounters)}
        prizes |= {pack.creatures[kind].prize for fight in fights_in(thread.encounters) for kind in fight}
        if thread.prize not in prizes:
            yield Flaw(
                ("threads", key, "prize"),
                "No choice or creature of this thread gives its prize.",
                warning=True,
            )
    for key, creature in pack.creatures.items():
        if creature.prize and not creature.loot:
            yield Flaw(
                ("creatures", key, "prize"), "“prize” needs “loot”, which says how many pieces it has."
            )
    for key, advance in pack.advances.items():
        yield from _gift(advance, ("advances", key))
        if not (advance.rolls or advance.on or advance.knack):
            yield Flaw(
                ("advances", key),
                "This advance does nothing. Have it change rolls, be set off by something, or give a knack.",
            )
    for key, piece in pack.loot.items():
        yield from _gift(piece, ("loot", key))
        if piece.knack:
            yield Flaw(("loot", key, "knack"), "Only an advance can have a knack.")
    yield from _playbooks(pack)
    if pack.map.deal:
        yield from _deal(pack, pack.map.deal)
    else:
        yield from list(_letters(pack)) or _tiles(pack)


def _span(totals: range) -> str:
    return str(totals[0]) if len(totals) == 1 else f"{totals[0]} to {totals[-1]}"


def _table(table: Sequence[Band], totals: range, place: Place) -> Iterator[Flaw]:
    """Rows may reach past what the dice can roll, for modifiers can. Those with one roll are variants."""
    due = min(totals.start, table[0].totals.start)
    for number, band in enumerate(table):
        where, covers = (*place, number, "roll"), band.totals
        if (
            covers
            and number
            and isinstance(band, Location | Encounter)
            and covers == table[number - 1].totals
        ):
            earlier = (one for one in table[:number] if isinstance(one, Location | Encounter))
            if any((one.totals, one.name) == (covers, band.name) for one in earlier):
                message = "Another variant of this row has the same name, so only this one will be met."
                yield Flaw((*place, number, "name"), message, warning=True)
            continue
        if not covers:
            yield Flaw(where, f"“{band.roll}” runs backwards. Put the lower total first.")
        elif covers.start > due:
            yield Flaw(
                where, f"There is a gap before this row: nothing covers {_span(range(due, covers.start))}."
            )
        elif covers.start < due:
            twice = range(covers.start, min(due, covers.stop))
            yield Flaw(
                where, f"This row overlaps those above it at {_span(twice)}. Rows go from low to high."
            )
        due = max(due, covers.stop, covers.start + 1)
    if due < totals.stop:
        missing = _span(range(due, totals.stop))
        yield Flaw(
            (*place, len(table) - 1, "roll"), f"There is a gap after this row: nothing covers {missing}."
        )


def _encounters(encounters: Sequence[Encounter], place: Place, tame: str = "") -> Iterator[Flaw]:
    """`tame` is the name of their region, if that is tame."""
    for row, encounter in enumerate(encounters):
        if all(choice.pay for choice in encounter.choices):
            yield Flaw(
                (*place, row, "choices"), "A party with no loot needs a choice that has nothing to pay."
            )
        labels = [choice.label for choice in encounter.choices]
        for number, choice in enumerate(encounter.choices):
            where = (*place, row, "choices", number)
            if choice.label in labels[:number]:
                yield Flaw(where, f"This encounter already has a choice called “{choice.label}”.")
            if choice.fight and choice.hazard:
                yield Flaw(where, "A choice is a fight or a hazard. A hazard’s result can be a fight.")
            if tame and any(result.fight for result in choice.results):
                yield Flaw(where, f"{tame} is tame, so it cannot have fights.")


def _gift(gift: Gift, place: Place) -> Iterator[Flaw]:
    if bool(gift.rolls) != bool(gift.bonus or gift.damage or gift.discount):
        yield Flaw(place, "“rolls” goes together with a bonus, a damage or a discount.")
    if bool(gift.on) != (gift.then != NOTHING):
        yield Flaw(place, "“on” goes together with “then”.")


def _playbooks(pack: Pack) -> Iterator[Flaw]:
    for key, playbook in pack.playbooks.items():
        for number, name in enumerate(playbook.advances):
            where, needs = ("playbooks", key, "advances", number), pack.advances[name].needs
            if name in playbook.advances[:number]:
                yield Flaw(where, f"“{name}” is in this playbook twice.")
            elif needs and needs not in playbook.advances[:number]:
                yield Flaw(where, f"“{name}” needs “{needs}”, which must come before it in this playbook.")


def _deal(pack: Pack, deal: Deal) -> Iterator[Flaw]:
    if pack.map.tiles or pack.map.camps:
        yield Flaw(("map", "deal"), "A map is dealt, or it has tiles and camps, but not both.")
    if not pack.regions[deal.tame].tame:
        yield Flaw(("map", "deal", "tame"), f"Camps lie in tame country, and “{deal.tame}” is not tame.")


def _letters(pack: Pack) -> Iterator[Flaw]:
    plan = pack.map
    if not plan.rows or not plan.camps:
        yield Flaw(("map",), "A map needs tiles and at least one camp, or else a deal.")
    for y, row in enumerate(plan.rows):
        if max(y + 1, len(row)) > land.LARGEST_SIDE:
            yield Flaw(("map", "tiles", y), f"A map is at most {land.LARGEST_SIDE} tiles each way.")
        for letter in sorted(set(row) - {SEA, *plan.key}):
            yield Flaw(("map", "tiles", y), f"“{letter}” is not in the map’s key. Water is “{SEA}”.")


def _tiles(pack: Pack) -> Iterator[Flaw]:
    regions, camps = land.read(pack.map)
    grid = land.grid_of(tuple(regions))
    for camp in camps:
        where = ("map", "camps", camp)
        if camp not in regions:
            yield Flaw(where, f"This camp is in the sea: there is no tile at “{camp}”. The top left is A1.")
        elif not grid.neighbours[camp]:
            yield Flaw(where, f"The camp at {camp} has no neighbouring tile to move to.")
        elif not pack.regions[regions[camp]].tame:
            yield Flaw(where, f"Camps lie in tame country, and {camp} is in “{regions[camp]}”.")
        elif wild := [tile for tile in grid.neighbours[camp] if not pack.regions[regions[tile]].tame]:
            yield Flaw(where, f"{wild[0]} is wild and beside this camp, so xp can be farmed.", warning=True)
    steps = grid.distances(*(camp for camp in camps if camp in regions))
    for tile in regions if steps else ():
        where_drawn = ("map", "tiles", tile, int(tile[1:]) - 1)
        if tile not in steps:
            yield Flaw(where_drawn, f"The tile at {tile} cannot be reached from any camp.")
        elif steps[tile] >= pack.rules.rounds:
            yield Flaw(
                where_drawn, f"The tile at {tile} cannot be reached in time to explore it.", warning=True
            )
