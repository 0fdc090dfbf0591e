"""What a bot's modules are worth to it, and where it wants to be."""

from collections.abc import Iterator
from functools import lru_cache

from tabletale.games.batteries import modules
from tabletale.games.batteries.content import Design, Motive, Type
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.state import GONE, Bot, Job, Module
from tabletale.games.batteries.world import World

_SHARE_LOST = (0, 0.3, 1, 1.2)
"""How much of a module's worth is gone when it is ready, tapped, damaged and lost."""


@lru_cache(maxsize=4096)
def design_worth(design: Design) -> float:
    rules = design.rules
    uses = (
        max(one.output.damage + one.output.range / 2, one.output.work, one.output.move)
        for one in rules.actions
    )
    return 1.5 + 0.5 * max(uses, default=0) + 0.6 * rules.regeneration + 0.2 * rules.capacity


def worth(world: World, module: Module) -> float:
    return design_worth(world.design(module))


def harm(world: World, module: Module, amount: int, already: int = 0) -> float:
    """What so much damage would cost its owner, on top of any that is `already` meant for it."""
    before = module.damage + already
    if before >= GONE:
        return 0
    after = before + amount
    return design_worth(world.design(module)) * (_SHARE_LOST[min(GONE, after)] - _SHARE_LOST[before])


def motive(bot: Bot) -> Motive:
    return bot.sheet.aim if bot.sheet else "toil"


def distances(world: World, bot: Bot) -> dict[str, int]:
    """How many steps each area is from where this bot wants to be. Empty if it is content anywhere."""
    stage = world.state.stage
    open_to_it = areas.open_to(world, ()) | {bot.area}
    for design in map(world.design, bot.working):
        if any(line.output.move for line in design.rules.actions):
            open_to_it |= areas.open_to(world, design.tags)
    reachable = areas.routes(stage, bot.area, within=open_to_it)
    for wish in _wishes(world, bot):
        if wanted := [area for area in wish if area in reachable]:
            return areas.steps_to(stage, frozenset(wanted), open_to_it)
    return {}


def _wishes(world: World, bot: Bot) -> Iterator[list[str]]:
    """Sets of areas, the most wanted first."""
    if not world.state.stage.fighting:
        yield sights(world, bot)
        return
    match motive(bot):
        case "guard":
            return
        case "steal":
            yield _loot(world, bot)
        case "mend":
            yield [one.area for one in world.friends(bot) if one is not bot]
        case "toil":
            yield [job.task.at for job in _jobs(world, bot) if job.task.ends]
    yield _firing_positions(world, bot)


def sights(world: World, bot: Bot) -> list[str]:
    """The areas that are worth a visit, given the time."""
    heaps = [area for area in world.state.stage.areas if areas.may_search(world, bot, area)]
    trades = [one.area for one in world.state.stage.loose if trade_for(world, bot, one)]
    return [*heaps, *_loot(world, bot), *trades, *(job.task.at for job in _jobs(world, bot))]


def has_type(world: World, bot: Bot, wanted: Type) -> bool:
    return any(wanted in world.design(module).types for module in bot.modules)


def appeal(world: World, bot: Bot, module: Module) -> tuple[bool, float]:
    """What counts in choosing what to carry: being the only one of its type, and then never running dry."""
    design = world.design(module)
    alone = all(world.design(one).types[0] != design.types[0] for one in bot.modules if one is not module)
    actions = design.rules.actions
    runs_dry = bool(actions) and all(line.input.ammo or line.input.fuel for line in actions)
    return alone, design_worth(design) - runs_dry


def trade_for(world: World, bot: Bot, find: Module) -> Module | None:
    """What a full bot would drop for a find: a spare if it lacks that type, or else a worse one of it."""
    if len(bot.modules) < modules.slots(world):
        return None
    fills_a_gap, value = appeal(world, bot, find)
    kind = world.design(find).types[0]
    rivals = [one for one in bot.modules if fills_a_gap or world.design(one).types[0] == kind]
    least = min(rivals, key=lambda one: appeal(world, bot, one))
    alone, its_value = appeal(world, bot, least)
    return least if (not alone if fills_a_gap else its_value < value) else None


def makes_way(world: World, bot: Bot, module_id: str) -> bool:
    """Whether dropping this module would make room for a better find at the bot's feet."""
    stage = world.state.stage
    trades = (trade_for(world, bot, one) for one in stage.loose if one.area == bot.area)
    return not stage.fighting and any(one and one.id == module_id for one in trades)


def _loot(world: World, bot: Bot) -> list[str]:
    return [one.area for one in world.state.stage.loose if modules.has_room(world, bot, world.design(one))]


def _jobs(world: World, bot: Bot) -> list[Job]:
    return [job for job in world.state.stage.jobs.values() if can_work_at(world, bot, job)]


def can_work_at(world: World, bot: Bot, job: Job) -> bool:
    task = job.task
    return (
        bool(job.left) and task.theirs == bot.hostile and (not task.picky or world.has_tag(bot, task.helps))
    )


def _firing_positions(world: World, bot: Bot) -> list[str]:
    lines = [line for one in bot.working for line in world.design(one).rules.actions if line.hostile]
    loaded = [line for line in lines if line.input.ammo <= bot.ammo and line.input.fuel <= bot.fuel]
    reach = max((line.output.range for line in loaded), default=0)
    return [
        area
        for foe in world.enemies(bot)
        if not foe.out
        for area in areas.routes(
            world.state.stage, foe.area, reach * (not areas.hidden_from(world, bot, foe.area))
        )
    ]
