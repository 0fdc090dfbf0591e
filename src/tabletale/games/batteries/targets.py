"""What an action can be aimed at."""

from collections.abc import Collection

from tabletale.games.batteries import areas, heat
from tabletale.games.batteries.notation import Line
from tabletale.games.batteries.state import DAMAGED, Bot, Job
from tabletale.games.batteries.world import World

HELPFUL_TAG = 2
"""The extra work that the right tag does (BN-8)."""

Target = tuple[str, str]
"""A bot, an area or a task, and the module that is picked on a bot."""


def targets(world: World, bot: Bot, line: Line, tags: Collection[str]) -> list[Target]:
    """Those that are feasible just now."""
    stage, output = world.state.stage, line.output
    match line.aim:
        case "module" | "bot":
            near = striking_range(world, bot, line, tags)
            foes = [one for one in world.enemies(bot) if one.area in near and not one.out]
            if line.aim == "bot":
                return [(one.id, "") for one in foes]
            return [(one.id, module.id) for one in foes for module in one.modules]
        case "way":
            return [(area, "") for area in areas.journeys(world, bot, output.move, tags) if area != bot.area]
        case "passage":
            return [(area, "") for area in areas.ways_out(stage, bot.area)]
        case "nothing":
            return [("", "")]
    near = _in_range(world, bot, line)
    match line.aim:
        case "task":
            jobs = stage.jobs.items()
            return [
                (key, "")
                for key, job in jobs
                if job.task.at in near and work_done(world, bot, job, line, tags)
            ]
        case "area":
            return [(area, "") for area in near if output.tag not in stage.areas[area].tags]
        case "damaged":
            friends = [one for one in world.friends(bot) if one.area in near]
            return [
                (one.id, module.id) for one in friends for module in one.modules if module.damage == DAMAGED
            ]
    return [(one.id, "") for one in world.friends(bot) if one.area in near and _would_help(one, line)]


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


def striking_range(world: World, bot: Bot, line: Line, tags: Collection[str]) -> Collection[str]:
    """The areas that an attack reaches. One that also moves is a charge, and goes where its user can."""
    if line.output.move:
        return areas.journeys(world, bot, line.output.move, tags)
    return [area for area in _in_range(world, bot, line) if not areas.hidden_from(world, bot, area)]


def _in_range(world: World, bot: Bot, line: Line) -> Collection[str]:
    reach = line.output.range
    return areas.routes(world.state.stage, bot.area, reach) if reach else (bot.area,)


def helpful(world: World, bot: Bot, job: Job, tags: Collection[str]) -> list[str]:
    if not world.hindered(bot.area).isdisjoint(tags):
        return []
    return [tag for tag in job.task.helps if tag in tags]


def work_done(world: World, bot: Bot, job: Job, line: Line, tags: Collection[str]) -> int:
    if not job.left or job.task.theirs != bot.hostile:
        return 0
    if helpful(world, bot, job, tags):
        return line.output.work + HELPFUL_TAG
    return 0 if job.task.picky else line.output.work


def _would_help(bot: Bot, line: Line) -> bool:
    output = line.output
    gives = output.power or output.ammo or output.fuel
    return bool(gives or output.shield > bot.shield or (output.cool and heat.total(bot)))
