"""What `tabletale check` finds in a chapter beyond its types: bad maps, loose ends and dead ends."""

import re
from collections.abc import Iterator
from math import dist

from tabletale.engine.content import Fix, Flaw, Place, find_all
from tabletale.games.squishy_eggs.content import Effects, Idea, MonsterAt, Pack, Section, SpriteAt, Test, When
from tabletale.games.squishy_eggs.personality import Outcomes, SoftSpot
from tabletale.games.squishy_eggs.terrain import LONGEST_SIDE, TILES, grid_of, sides, tiles
from tabletale.kit import routes
from tabletale.packs.problems import nearest, suggest

LARGEST_PARTY = 4


def inspect(pack: Pack) -> Iterator[Flaw]:
    for key, section in pack.sections.items():
        place: Place = ("sections", key)
        broken_map = list(_map(section, (*place, "map"))) or list(_walls(section, (*place, "walls")))
        yield from broken_map or _squares(pack, section, place)
        yield from _guide(section, place)
    yield from _flags(pack)
    yield from _ways(pack)
    yield from _outcomes(pack)
    for key, hero_class in pack.classes.items():
        if not any(pack.items[item].damage and not pack.items[item].once for item in hero_class.items):
            yield Flaw(("classes", key, "items"), f"The {hero_class.name} needs a weapon that lasts.")


def _map(section: Section, place: Place) -> Iterator[Flaw]:
    rows = section.rows
    if not rows:
        yield Flaw(place, f"A map is from 1 to {LONGEST_SIDE} squares each way.")
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            yield Flaw((*place, y), f"Row {y + 1} has {len(row)} squares, and the first has {len(rows[0])}.")
        for letter in sorted(set(row) - set(TILES)):
            known = ", ".join(f"{key} {tile.name}" for key, tile in TILES.items())
            yield Flaw((*place, y), f"“{letter}” is no kind of terrain. There are: {known}.")


def _walls(section: Section, place: Place) -> Iterator[Flaw]:
    xy = grid_of(section.rows).xy if section.walls else {}
    for number, (one, other) in enumerate(map(sides, section.walls)):
        if one not in xy or other not in xy or dist(xy[one], xy[other]) != 1:
            yield Flaw(
                (*place, number), f"{one} and {other} are not two squares of this map that share a side."
            )


def _squares(pack: Pack, section: Section, place: Place) -> Iterator[Flaw]:
    grid, terrain = grid_of(section.rows, section.walls), tiles(section.rows)
    figures = [((*place, "start", n), at) for n, at in enumerate(section.start)]
    figures += [((*where, "at"), one.at) for where, one in find_all(MonsterAt, section, place)]
    sprites = [((*where, "at"), one.at) for where, one in find_all(SpriteAt, section, place)]
    for where, at in figures + sprites:
        if at not in terrain:
            yield Flaw(where, f"“{at}” is not on this map, which runs from A1 to {list(terrain)[-1]}.")
    if section.start[0] not in terrain:
        return
    walkable = grid.region(section.start[0])
    for where, at in figures:
        if at in terrain and not terrain[at].walkable:
            yield Flaw(where, f"Nobody can stand at {at}: the {terrain[at].name} is in the way.")
        elif at in terrain and not walkable & grid.bit[at]:
            yield Flaw(where, f"There is no way to walk from {section.start[0]} to {at}.", warning=True)
    for where, one in find_all(SpriteAt, section, place):
        kind = pack.sprites.get(one.sprite)
        if kind and kind.found and one.at in terrain and not walkable & grid.bit[one.at]:
            yield Flaw((*where, "at"), f"Nobody can reach “{kind.name}” to find it.", warning=True)
    if walkable.bit_count() < LARGEST_PARTY:
        yield Flaw((*place, "start"), f"There is no room here for {LARGEST_PARTY} adventurers.")
    present = {one.sprite for _, one in find_all(SpriteAt, section, place)}
    for where, idea in find_all(Idea, section, place):
        if idea.at in pack.sprites and idea.at not in present:
            yield Flaw(
                (*where, "at"),
                f"“{idea.at}” is never on this map.",
                warning=True,
                fix=Fix("Forget it", (*where, "at")),
            )


def _guide(section: Section, place: Place) -> Iterator[Flaw]:
    seen: set[tuple[type, str]] = set()
    entries: list[tuple[Place, Idea | Test]] = [
        *find_all(Idea, section, place),
        *find_all(Test, section, place),
    ]
    for where, entry in entries:
        if (type(entry), entry.id) in seen:
            yield Flaw((*where, "id"), f"This place already has one called “{entry.id}”.")
        seen.add((type(entry), entry.id))
        if isinstance(entry, Test):
            faces = [least for _, least, _ in entry.bands]
            if faces != sorted(faces, reverse=True):
                yield Flaw(where, "A better result cannot need a lower roll than a worse one.")
        elif entry.test and entry.test not in section.tests:
            advice = suggest(entry.test, section.tests)
            yield Flaw((*where, "test"), f"This place has no test called “{entry.test}”. {advice}")
        elif not (entry.text or entry.test or entry.then != Effects()):
            yield Flaw(
                where,
                "This choice does nothing. Give it words, a test, or something that happens.",
                warning=True,
            )


def _outcomes(pack: Pack) -> Iterator[Flaw]:
    written = [*find_all(Outcomes, pack), *find_all(SoftSpot, pack)]
    for where, line in (found for place, entry in written for found in find_all(str, entry, place)):
        for blank in re.findall(r"\{(?!hero\}|target\}|thing\}|deed\})\w*\}", line):
            yield Flaw(
                where, f"Nothing fills in {blank} here. Use {{hero}}, {{target}}, {{thing}} or {{deed}}."
            )


def _flags(pack: Pack) -> Iterator[Flaw]:
    known = {*pack.chapter.remembers, *(flag for _, one in find_all(Effects, pack, ()) for flag in one.flags)}
    for where, when in find_all(When, pack, ()):
        for key, flags in (("flags", when.flags), ("unless", when.unless)):
            for n, flag in enumerate(flags):
                if flag not in known:
                    earlier = "If an earlier chapter does, list it under “remembers”."
                    advice = suggest(flag, known) if nearest(flag, known) else earlier
                    yield Flaw((*where, key, n), f"Nothing makes “{flag}” happen. {advice}")


def _ways(pack: Pack) -> Iterator[Flaw]:
    """Conditions are taken on trust here. `tabletale sim` finds a party that they strand."""
    exits = {}
    for key, section in pack.sections.items():
        finds = [pack.sprites.get(one.sprite) for _, one in find_all(SpriteAt, section, ())]
        exits[key] = [one for _, one in find_all(Effects, (section, *finds), ()) if one.go or one.finish]
    reached = routes.reached(pack.chapter.start, lambda key: (one.go for one in exits.get(key, ())))
    finishing = any(one.finish for ways in exits.values() for one in ways)
    going_home = {"block": "ask", "ideas": [{"label": "Go home", "art": "🏁", "then": {"finish": True}}]}
    for key, section in pack.sections.items():
        way_home = Fix("End it here", ("sections", key, "guide", len(section.guide)), value=going_home)
        if key not in reached:
            yield Flaw(("sections", key), "Nothing leads to this place.", warning=True)
        elif not exits[key]:
            yield Flaw(
                ("sections", key),
                "There is no way on from here. Give the party a way to go, or to finish.",
                fix=way_home,
            )
        elif not finishing and key == reached[-1]:
            yield Flaw(
                ("sections", key),
                "The chapter never ends. Somewhere, give the party a way to finish.",
                fix=way_home,
            )
