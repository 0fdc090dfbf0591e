"""How far apart things are, and where a bot can go (BN-9)."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from tabletale.games.batteries.content import Terrain
from tabletale.games.batteries.state import Barrier, Bot, Module, Stage
from tabletale.games.batteries.world import World

FAR = 99
HEAP_ART = "box:batteries/heap"


Routes: TypeAlias = Mapping[str, Sequence[str]]


def ways_out(stage: Stage, area: str) -> Collection[str]:
    ways = stage.areas[area].ways
    if not stage.barriers:
        return ways
    blocked = {end for barrier in stage.barriers if area in barrier.between for end in barrier.between}
    return [way for way in ways if way not in blocked]


def routes(stage: Stage, start: str, limit: int = FAR, within: frozenset[str] | None = None) -> Routes:
    """The shortest way to each area within `limit` steps, `start` first."""
    found: dict[str, list[str]] | None = stage.surveyed.get((start, limit, within))
    if found is None:
        found = stage.surveyed[start, limit, within] = {start: [start]}
        frontier = [start]
        for area in frontier:
            if len(found[area]) > limit:
                break
            for way in ways_out(stage, area):
                if way not in found and (within is None or way in within):
                    found[way] = [*found[area], way]
                    frontier.append(way)
    return found


def steps_to(stage: Stage, wanted: frozenset[str], within: frozenset[str]) -> dict[str, int]:
    """How far each area is from the nearest of those that are wanted."""
    found: dict[str, int] | None = stage.surveyed.get((wanted, within))
    if found is None:
        ways = [routes(stage, area, within=within) for area in wanted]
        found = {area: min(len(way.get(area, stage.areas)) for way in ways) - 1 for area in ways[0]}
        stage.surveyed[wanted, within] = found
    return found


def distance(stage: Stage, start: str, end: str) -> int:
    route = routes(stage, start).get(end)
    return len(route) - 1 if route else FAR


def open_to(world: World, tags: tuple[str, ...]) -> frozenset[str]:
    """The areas that a module with these tags can carry a bot into."""
    stage = world.state.stage
    found: frozenset[str] | None = stage.surveyed.get(tags)
    if found is None:
        has, terrains = set(tags), world.pack.terrains
        closed = [
            name
            for name, area in stage.areas.items()
            for tag in area.tags
            if has.intersection((terrain := terrains[tag]).hinders)
            or (terrain.needs and has.isdisjoint(terrain.needs))
        ]
        found = stage.surveyed[tags] = frozenset(stage.areas).difference(closed)
    return found


def hindered(world: World, area: str) -> frozenset[str]:
    """The tags that do not work there."""
    surveyed = world.state.stage.surveyed
    found: frozenset[str] | None = surveyed.get(area)
    if found is None:
        found = surveyed[area] = frozenset(tag for one in world.terrains(area) for tag in one.hinders)
    return found


def journeys(world: World, bot: Bot, steps: int, tags: tuple[str, ...]) -> Routes:
    """Where a move could take a bot. Outside a fight it goes on for as long as it likes."""
    stage = world.state.stage
    return routes(stage, bot.area, 0 if bot.held else steps if stage.fighting else FAR, open_to(world, tags))


def hidden_from(world: World, bot: Bot, area: str) -> bool:
    for tag in world.state.stage.areas[area].tags if area != bot.area else ():
        terrain = world.pack.terrains[tag]
        if terrain.hides and not world.has_tag(bot, terrain.spares):
            return True
    return False


def shove(world: World, source: str, start: str, steps: int) -> list[str]:
    """The path of a bot that is pushed away from `source`. Nobody is pushed uphill."""
    stage, path = world.state.stage, [start]
    away = routes(stage, source)
    for _ in range(steps):
        here = len(away.get(path[-1], ()))
        onward = [way for way in ways_out(stage, path[-1]) if len(away.get(way, ())) > here]
        level = [way for way in onward if way in open_to(world, ())]
        if not level:
            break
        path.append(level[0])
    return path


def set_terrain(stage: Stage, area: str, terrain: str, *, on: bool) -> None:
    others = tuple(tag for tag in stage.areas[area].tags if tag != terrain)
    stage.areas[area] = replace(stage.areas[area], tags=(*others, terrain) if on else others)
    stage.surveyed.clear()


def set_barriers(stage: Stage, barriers: list[Barrier]) -> None:
    if barriers != stage.barriers:
        stage.barriers = barriers
        stage.surveyed.clear()


def exposed(world: World, bot: Bot, terrain: Terrain) -> Module | None:
    """The module that a hazard would strike: of those that it can harm, the one in the best shape."""
    if not terrain.ongoing or world.has_tag(bot, terrain.spares):
        return None
    prone = [
        one for one in bot.working if not terrain.only or set(terrain.only) & set(world.design(one).tags)
    ]
    return min(prone, key=lambda module: module.damage + module.heat, default=None)


def may_search(world: World, bot: Bot, area: str = "") -> bool:
    stage, area = world.state.stage, area or bot.area
    fresh = stage.areas[area].heap and (bot.id, area) not in stage.searched
    return bool(fresh) and world.state.settings.scavenging and bot.sheet is None


def heap_id(area: str) -> str:
    return f"heap:{area}"
