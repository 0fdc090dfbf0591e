"""What an action can be aimed at."""

from collections.abc import Callable, Collection

from tabletale.games.batteries.fight import heat
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import Aim, Line
from tabletale.games.batteries.state import DAMAGED, Bot, Job
from tabletale.games.batteries.world import World

HELPFUL_TAG = 2
"""The extra work that the right tag does (BN-8)."""

Target = tuple[str, str]
"""A bot, an area or a task, and the module that is picked on a bot."""


def targets(world: World, bot: Bot, line: Line, tags: tuple[str, ...]) -> list[Target]:
    """Those that are feasible just now."""
    return FINDERS[line.aim](world, bot, line, tags)


def _foes(world: World, bot: Bot, line: Line, tags: tuple[str, ...]) -> list[Target]:
    """An attack that also moves is a charge, and goes where its user can, seen or unseen."""
    if not world.state.stage.fighting:
        return []
    charge = line.output.move
    near = areas.journeys(world, bot, charge, tags) if charge else _in_range(world, bot, line)
    found: list[Target] = []
    for foe in world.state.bots.values():
        if foe.hostile == bot.hostile or foe.area not in near or foe.out:
            continue
        if charge or foe.area == bot.area or not areas.hidden_from(world, bot, foe.area):
            if line.aim == "bot":
                found.append((foe.id, ""))
            else:
                for module in foe.modules:
                    found.append((foe.id, module.id))
    return found


def _ways(world: World, bot: Bot, line: Line, tags: tuple[str, ...]) -> list[Target]:
    stage = world.state.stage
    key = (bot.area, line.output.move, tags, bot.held, stage.fighting)
    found: list[Target] | None = stage.surveyed.get(key)
    if found is None:
        reached = areas.journeys(world, bot, line.output.move, tags)
        found = stage.surveyed[key] = [(area, "") for area in reached if area != bot.area]
    return found


def _passages(world: World, bot: Bot, line: Line, tags: tuple[str, ...]) -> list[Target]:
    return [(area, "") for area in areas.ways_out(world.state.stage, bot.area)]


def _tasks(world: World, bot: Bot, line: Line, tags: tuple[str, ...]) -> list[Target]:
    found = []
    for key, job in world.state.stage.jobs.items():
        task = job.task
        near = task.at == bot.area or (line.output.range and task.at in _in_range(world, bot, line))
        if near and work_done(world, bot, job, line, tags):
            found.append((key, ""))
    return found


def _untagged(world: World, bot: Bot, line: Line, tags: tuple[str, ...]) -> list[Target]:
    ground = world.state.stage.areas
    return [(area, "") for area in _in_range(world, bot, line) if line.output.tag not in ground[area].tags]


def _damaged(world: World, bot: Bot, line: Line, tags: tuple[str, ...]) -> list[Target]:
    near = _in_range(world, bot, line)
    friends = [one for one in world.friends(bot) if one.area in near]
    return [(one.id, module.id) for one in friends for module in one.modules if module.damage == DAMAGED]


def _friends(world: World, bot: Bot, line: Line, tags: tuple[str, ...]) -> list[Target]:
    near, found = _in_range(world, bot, line), []
    for one in world.state.bots.values():
        if one.hostile == bot.hostile and one.area in near and _would_help(one, line):
            found.append((one.id, ""))
    return found


FINDERS: dict[Aim, Callable[[World, Bot, Line, tuple[str, ...]], list[Target]]] = {
    "module": _foes,
    "bot": _foes,
    "way": _ways,
    "passage": _passages,
    "task": _tasks,
    "area": _untagged,
    "damaged": _damaged,
    "friend": _friends,
    "nothing": lambda *_: [("", "")],
}


def exists(world: World, line: Line, target: Target) -> bool:
    """Whether it is the right sort of thing at all. A referee can waive the rest."""
    stage, (thing, module) = world.state.stage, target
    match line.aim:
        case "way" | "passage" | "area":
            return thing in stage.areas and not module
        case "task":
            return thing in stage.jobs and stage.jobs[thing].left > 0 and not module
        case "nothing":
            return not thing and not module
    other = world.state.bots.get(thing)
    if other is None or not other.area:
        return False
    return other.module(module) is not None if line.aim in ("module", "damaged") else not module


def _in_range(world: World, bot: Bot, line: Line) -> Collection[str]:
    reach = line.output.range
    return areas.routes(world.state.stage, bot.area, reach) if reach else (bot.area,)


def helpful(world: World, bot: Bot, job: Job, tags: Collection[str]) -> list[str]:
    found = [tag for tag in job.task.helps if tag in tags]
    return found if found and areas.hindered(world, bot.area).isdisjoint(tags) else []


def work_done(world: World, bot: Bot, job: Job, line: Line, tags: Collection[str]) -> int:
    if job.progress >= job.size or job.task.theirs != bot.hostile:
        return 0
    if helpful(world, bot, job, tags):
        return line.output.work + HELPFUL_TAG
    return 0 if job.task.picky else line.output.work


def _would_help(bot: Bot, line: Line) -> bool:
    output = line.output
    gives = output.power or output.ammo or output.fuel
    return bool(gives or output.shield > bot.shield or (output.cool and heat.total(bot)))
