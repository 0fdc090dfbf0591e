"""How far apart things are, and where a bot can go (BN-9)."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from tabletale.games.batteries.state import Bot, Stage
from tabletale.games.batteries.world import World

FAR = 99


def ways_out(stage: Stage, area: str) -> Collection[str]:
    ways = stage.areas[area].ways
    if not stage.barriers:
        return ways
    blocked = {end for barrier in stage.barriers if area in barrier.between for end in barrier.between}
    return [way for way in ways if way not in blocked]


def routes(
    stage: Stage, start: str, limit: int = FAR, allowed: Callable[[str], bool] | None = None
) -> dict[str, list[str]]:
    """The shortest way to each area within `limit` steps, `start` first."""
    found = {start: [start]}
    frontier = [start]
    for area in frontier:
        if len(found[area]) > limit:
            break
        for way in ways_out(stage, area):
            if way not in found and (allowed is None or allowed(way)):
                found[way] = [*found[area], way]
                frontier.append(way)
    return found


def distance(stage: Stage, start: str, end: str) -> int:
    route = routes(stage, start).get(end)
    return len(route) - 1 if route else FAR


def can_enter(world: World, area: str, tags: Collection[str]) -> bool:
    """Whether a module with these tags can carry a bot in."""
    for terrain in world.terrains(area):
        if terrain.needs and not any(tag in tags for tag in terrain.needs):
            return False
        if any(tag in tags for tag in terrain.hinders):
            return False
    return True


def journeys(world: World, bot: Bot, steps: int, tags: Collection[str]) -> dict[str, list[str]]:
    """Where a move could take a bot. Outside a fight it goes on for as long as it likes."""
    stage = world.state.stage
    if bot.held:
        return {bot.area: [bot.area]}
    limit = steps if stage.fighting else FAR
    return routes(stage, bot.area, limit, lambda area: can_enter(world, area, tags))


def hidden_from(world: World, bot: Bot, area: str) -> bool:
    return area != bot.area and any(
        terrain.hides and not world.has_tag(bot, terrain.spares) for terrain in world.terrains(area)
    )


def shove(world: World, source: str, start: str, steps: int) -> list[str]:
    """The path of a bot that is pushed away from `source`. Nobody is pushed uphill."""
    stage, path = world.state.stage, [start]
    away = routes(stage, source)
    for _ in range(steps):
        here = len(away.get(path[-1], ()))
        onward = [way for way in ways_out(stage, path[-1]) if len(away.get(way, ())) > here]
        level = [way for way in onward if can_enter(world, way, ())]
        if not level:
            break
        path.append(level[0])
    return path


def set_terrain(stage: Stage, area: str, terrain: str, *, on: bool) -> None:
    others = tuple(tag for tag in stage.areas[area].tags if tag != terrain)
    stage.areas[area] = replace(stage.areas[area], tags=(*others, terrain) if on else others)
