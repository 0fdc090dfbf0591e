"""What each output does when it happens."""

from collections.abc import Sequence

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop, Slide
from tabletale.games.batteries import describe, modules
from tabletale.games.batteries.fight import damage, heat, targets
from tabletale.games.batteries.ideas import telling
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import LARGEST, Line, Output, line_of
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import READY, Barrier, Bot, Deed, Job, Module
from tabletale.games.batteries.world import World

LINGERS = 2
"""How many rounds ongoing damage lasts."""
REDIRECTING = 1
"""The extra damage for choosing where a hit lands (BN-15)."""


def happen(world: World, bot: Bot, deed: Deed, ctx: Context) -> None:
    state, line = world.state, line_of(deed.input, deed.output)
    output, other = deed.output, state.bots.get(deed.target)
    area = other.area if other else deed.target if line.aim in ("way", "area") else bot.area
    if output.move:
        route = areas.journeys(world, bot, output.move, deed.tags).get(area, [bot.area, area])
        carry(world, bot, route, ctx)
        bot.moved = True
    if line.hostile and other:
        _strike(world, bot, other, deed, ctx)
    elif line.aim == "damaged" and other:
        _repair(world, other, deed, ctx)
    elif line.aim == "task":
        _work(world, bot, state.stage.jobs[deed.target], line, deed, ctx)
    elif line.aim == "passage":
        barrier = Barrier((bot.area, deed.target), until=state.stage.round + 1)
        areas.set_barriers(state.stage, [*state.stage.barriers, barrier])
        ctx.tell(f"The way to the {world.area_name(deed.target)} is blocked.", art="🚧")
    _tag(world, area, output, ctx)
    _benefit(other if line.aim == "friend" and other else bot, output, ctx)
    if output.words:
        ctx.tell(f"{bot.name} tries to {output.words}. The table says what comes of it.", art=deed.art)


def mishap(world: World, bot: Bot, module: Module | None, output: Output, ctx: Context) -> None:
    """An output with nobody behind it, which cannot be redirected: a hazard, or a plan gone wrong."""
    _afflict(world, bot, module, output, ctx)
    if output.damage and module and bot.module(module.id):
        damage.hurt(world, bot, module, output.damage, ctx)
    _tag(world, bot.area, output, ctx)
    _benefit(bot, output, ctx)


def carry(world: World, bot: Bot, route: Sequence[str], ctx: Context) -> None:
    if route[-1] == bot.area:
        return
    for one in world.joined(bot):
        one.area = route[-1]
        text = f"{one.name} reaches the {world.area_name(one.area)}."
        ctx.tell(text, art=one.art, style="minor", slide=Slide(one.id, route), sound="step")


def _strike(world: World, bot: Bot, victim: Bot, deed: Deed, ctx: Context) -> None:
    output, module = deed.output, victim.module(deed.module)
    weapon = bot.module(deed.needs[0]) if output.damage and deed.needs else None
    if weapon and (blow := telling.fresh(world, [world.design(weapon).blow])):
        ctx.tell(blow, art=deed.art)
    _afflict(world, victim, module, output, ctx)
    if explosions.bursts(world, output):
        for one in world.present:
            if one.area == victim.area:
                damage.must_place(world, one, damage.absorb(world, one, output.damage, ctx))
    elif module and (amount := damage.absorb(world, victim, output.damage, ctx)):
        if deed.answer == "take":
            damage.hurt(world, victim, module, amount, ctx)
        elif deed.answer == "redirect":
            damage.must_place(world, victim, damage.hurt(world, victim, module, amount + REDIRECTING, ctx))
        else:
            damage.must_place(world, victim, amount + REDIRECTING)
    if output.pull:
        carry(world, victim, [victim.area, bot.area], ctx)
    if output.push:
        carry(world, victim, areas.shove(world, bot.area, victim.area, output.push), ctx)


def _afflict(world: World, victim: Bot, module: Module | None, output: Output, ctx: Context) -> None:
    heat.gain(world, victim, module, output.heat, ctx)
    if output.ongoing and module:
        module.ongoing = [output.ongoing] * LINGERS
        ctx.tell(f"Something starts eating into {victim.name}’s {world.name(module)}.", art="🧪")
    if output.hold:
        for one in world.joined(victim):
            one.held = True
        ctx.tell(f"{victim.name} is held fast.", art="⛓️", pops=[Pop(victim.id, "Held")])
    if output.jam:
        victim.core_tapped = True
        ctx.tell(f"{victim.name}’s core is tapped.", art="🔌", pops=[Pop(victim.id, "Core tapped")])


def _repair(world: World, patient: Bot, deed: Deed, ctx: Context) -> None:
    module = patient.module(deed.module)
    assert module is not None
    module.damage, module.ongoing = max(READY, module.damage - deed.output.repair), []
    pops = [Pop(patient.id, "Repaired", tone="good")]
    ctx.tell(f"That repairs {patient.name}’s {world.name(module)}.", art="🔧", pops=pops, sound="heal")


def _work(world: World, bot: Bot, job: Job, line: Line, deed: Deed, ctx: Context) -> None:
    stage = world.state.stage
    amount = targets.work_done(world, bot, job, line, deed.tags) or line.output.work
    if stage.last_change:
        stage.last_change = stage.round
    progress = min(job.size, job.progress + amount)
    pops = [Pop(deed.target, f"+{amount}", tone="good")]
    text = f"{job.task.name}: {progress} of {job.size}."
    ctx.tell(text, art=job.task.art, style="minor", pops=pops, sound="coin")
    set_progress(world, job, progress, ctx)


def set_progress(world: World, job: Job, progress: int, ctx: Context) -> None:
    state, task, unfinished = world.state, job.task, job.left
    job.progress = min(job.size, progress)
    if job.left or not unfinished:
        return
    ctx.tell(task.done, art=task.art, style="story", sound="" if task.theirs else "cheer")
    for kind in task.gives:
        modules.lay_down(world, modules.make(world, kind), task.at)
    if task.clears:
        for area in state.stage.areas:
            areas.set_terrain(state.stage, area, task.clears, on=False)
    for foe in world.present:
        if foe.kind == task.calms:
            del state.bots[foe.id]


def _tag(world: World, area: str, output: Output, ctx: Context) -> None:
    if area and (terrain := world.pack.terrains.get(output.tag)):
        areas.set_terrain(world.state.stage, area, output.tag, on=True)
        ctx.tell(
            f"The {world.area_name(area)} now has {describe.terrain(output.tag)}. {terrain.text}",
            art=terrain.art,
        )


def _benefit(bot: Bot, output: Output, ctx: Context) -> None:
    if output.cool and (cooled := heat.cool(bot, output.cool)):
        ctx.tell(
            f"{bot.name} sheds {cooled} Heat.", art="❄️", pops=[Pop(bot.id, f"−{cooled} Heat", tone="cool")]
        )
    bot.shield = max(bot.shield, output.shield)
    bot.power += output.power
    bot.ammo += max(0, min(output.ammo, LARGEST - bot.ammo))
    bot.fuel += max(0, min(output.fuel, LARGEST - bot.fuel))
