"""Brings a spreadsheet's new things into a chapter: items to its store, monsters and sprites to its maps."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Final

from msgspec.structs import replace

from tabletale.games.squishy_eggs.content import MonsterAt, Pack, Section, SpriteAt
from tabletale.games.squishy_eggs.terrain import grid_of, tiles
from tabletale.kit.pieces import in_turn
from tabletale.kit.squares import Square, square_name
from tabletale.kit.words import count

USUAL_PRICE: Final = 20
MOST_IN_A_SECTION: Final = 3
"""More newcomers than this would swamp the fight that was written."""


def introduce(pack: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
    store, sections, said = pack.chapter.store, dict(pack.sections), []
    wares = {key: pack.items[key].price or USUAL_PRICE for key in new.get("items", ())}
    if free := sum(not pack.items[key].price for key in wares):
        said.append(f"With no price, {count(free, 'new item')} will cost {USUAL_PRICE} gold in the store.")
    for kind, placed in (("monsters", MonsterAt), ("sprites", SpriteAt)):
        waiting = in_turn(new.get(kind, {}))
        hosts = [key for key, section in sections.items() if section.monsters or kind == "sprites"]
        for name in hosts * MOST_IN_A_SECTION:
            section = sections[name]
            if waiting and (square := next(_open_squares(section), None)):
                more = (*getattr(section, kind), placed(waiting.pop(0), square))
                sections[name] = replace(section, **{kind: more})
        if waiting:
            said.append(
                f"The maps have no room for {len(waiting)} of the new {kind}. A dungeon master can add them."
            )
    chapter = replace(pack.chapter, store=replace(store, wares=wares | store.wares))
    return replace(pack, chapter=chapter, sections=sections), said


def _open_squares(section: Section) -> Iterator[Square]:
    """Those that the party can walk to and round, from the middle of the map outward."""
    grid, terrain = grid_of(section.rows), tiles(section.rows)
    reached = grid.walk(section.start[0], len(terrain)).reached
    taken = {*section.start, *(one.at for one in section.monsters)}
    blocked = {one.at for one in section.sprites}
    width, height = len(section.rows[0]), len(section.rows)
    inland = product(range(1, width - 1), range(1, height - 1))
    for x, y in sorted(inland, key=lambda at: abs(2 * at[0] - width) + abs(2 * at[1] - height)):
        around = {square_name(x + dx, y + dy) for dx, dy in product((-1, 0, 1), repeat=2)}
        clear = around.isdisjoint((*blocked, *section.start)) and all(
            reached & grid.bit[one] for one in around
        )
        if clear and square_name(x, y) not in taken:
            yield square_name(x, y)
