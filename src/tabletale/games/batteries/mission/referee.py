"""A human referee's tools: building scenes, making foes and modules, and overruling anything."""

import re

from tabletale.assets import has_emoji
from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules, plans
from tabletale.games.batteries.content import Area, Design, Foe, Scene, Task
from tabletale.games.batteries.fight import effects
from tabletale.games.batteries.mission import areas, foes, scenes
from tabletale.games.batteries.notation import Step, rows
from tabletale.games.batteries.state import DAMAGED, Bot, Job, StandOff
from tabletale.games.batteries.world import World
from tabletale.kit.words import check_name

MOST_FOES = 10
MOST_TASKS = 6
_NOT_HERE = Refusal("That is not in this scene.")
_NOT_REAL = Refusal("End the simulation first.")


def _rule(ctx: Context, text: str) -> None:
    ctx.say(Event(f"The referee {text}.", "⚖️"))


def _words(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[\w-]+", text.lower())))


def _check_area(world: World, area: str) -> Refusal | None:
    return None if area in world.state.stage.areas else _NOT_HERE


def _check_art(world: World, art: str) -> Refusal | None:
    ours = [one.art for one in world.pack.modules.values()] + [one.art for one in world.pack.foes.values()]
    known = art in ours or art.startswith("picture:") or has_emoji(art)
    return None if known else Refusal("Pick a picture, draw one or take a photograph.")


def catalogue(world: World) -> dict[str, Design]:
    return world.pack.modules | world.state.designs


def check_build_scene(world: World, seat: Seat, action: act.BuildScene) -> Refusal | None:
    named = [name for name in action.areas if name.strip()]
    if world.state.reality:
        return _NOT_REAL
    if not named:
        return Refusal("A scene needs at least one area.")
    return next(filter(None, (check_name(name, act.LONGEST_NAME) for name in (action.name, *named))), None)


def build_scene(world: World, seat: Seat, action: act.BuildScene, ctx: Context) -> None:
    named = [name.strip() for name in action.areas if name.strip()]
    row = {
        f"a{n}": Area(name, n, ways=(f"a{n - 1}",) if n > 1 else (), floor=action.floor)
        for n, name in enumerate(named, 1)
    }
    name, stage, keys = action.name.strip(), world.state.stage, list(world.pack.scenes)
    scene = Scene(name, action.text.strip() or name, row, "Whatever the referee says.", clock=action.clock)
    played = stage.result is not None and stage.improvised is None
    scenes.enter(world, keys[min(keys.index(stage.key) + played, len(keys) - 1)], ctx, scene)


def check_tag_area(world: World, seat: Seat, action: act.TagArea) -> Refusal | None:
    known = action.terrain in world.pack.terrains
    return _check_area(world, action.area) if known else Refusal("There is no such terrain.")


def tag_area(world: World, seat: Seat, action: act.TagArea, ctx: Context) -> None:
    on = action.terrain not in world.state.stage.areas[action.area].tags
    areas.set_terrain(world.state.stage, action.area, action.terrain, on=on)
    _rule(ctx, f"says that the {world.area_name(action.area)} has {'' if on else 'no '}{action.terrain}")


def check_add_task(world: World, seat: Seat, action: act.AddTask) -> Refusal | None:
    if len(world.state.stage.jobs) >= MOST_TASKS:
        return Refusal(f"A scene has room for {MOST_TASKS} tasks.")
    return _check_area(world, action.area) or check_name(action.name, act.LONGEST_NAME)


def add_task(world: World, seat: Seat, action: act.AddTask, ctx: Context) -> None:
    name = action.name.strip()
    task = Task(name, "🎯", action.area, f"{name}: done!", helps=_words(action.helps), ends=action.ends)
    world.state.stage.jobs[world.new_id("t")] = Job(task, max(1, action.work))
    _rule(ctx, f"sets a task: {name}")


def _check_entrance(world: World, area: str) -> Refusal | None:
    if len(world.state.bots) - len(world.crew) >= MOST_FOES:
        return Refusal(f"A scene has room for {MOST_FOES} foes.")
    return _check_area(world, area)


def check_add_foe(world: World, seat: Seat, action: act.AddFoe) -> Refusal | None:
    return _check_entrance(world, action.area) if action.kind in world.pack.foes else Refusal("No such foe.")


def add_foe(world: World, seat: Seat, action: act.AddFoe, ctx: Context) -> None:
    foes.enter(world, world.pack.foes[action.kind], action.area, ctx, action.kind)


def check_invent_foe(world: World, seat: Seat, action: act.InventFoe) -> Refusal | None:
    kinds = set(action.kinds)
    if not kinds or not kinds <= catalogue(world).keys():
        return Refusal("A foe needs at least one module.")
    refusal = _check_entrance(world, action.area) or _check_art(world, action.art)
    return refusal or check_name(action.name, act.LONGEST_NAME)


def invent_foe(world: World, seat: Seat, action: act.InventFoe, ctx: Context) -> None:
    sheet = Foe(
        action.name.strip(),
        action.art,
        action.kinds,
        "",
        action.aim,
        action.power,
        action.capacity,
        action.overclocks,
    )
    foes.enter(world, sheet, action.area, ctx)


def _check_receiver(world: World, to: str) -> Refusal | None:
    bot = world.state.bots.get(to)
    return None if bot and (bot.area or world.state.in_workshop) else _check_area(world, to)


def check_add_module(world: World, seat: Seat, action: act.AddModule) -> Refusal | None:
    return (
        _check_receiver(world, action.to) if action.kind in catalogue(world) else Refusal("No such module.")
    )


def add_module(world: World, seat: Seat, action: act.AddModule, ctx: Context) -> None:
    module = modules.make(world, action.kind)
    if bot := world.state.bots.get(action.to):
        modules.receive(world, bot, module)
        modules.supply(world, bot, [module])
        _rule(ctx, f"gives {bot.name} the {world.name(module)}")
    else:
        modules.lay_down(world, module, action.to)
        _rule(ctx, f"leaves the {world.name(module)} in the {world.area_name(action.to)}")


def check_invent_module(world: World, seat: Seat, action: act.InventModule) -> Refusal | None:
    if not action.does.strip():
        return Refusal("Write what it does, such as “P T: move 2”.")
    for _, row in rows(action.does):
        if refusal := plans.check_line(world, row, action_only=False):
            return refusal
    refusal = _check_receiver(world, action.to) or _check_art(world, action.art)
    return refusal or check_name(action.name, act.LONGEST_NAME)


def invent_module(world: World, seat: Seat, action: act.InventModule, ctx: Context) -> None:
    kind = world.new_id("invented-")
    world.state.designs[kind] = Design(
        action.name.strip(), action.art, (action.kind,), action.does, _words(action.tags)
    )
    add_module(world, seat, act.AddModule(kind, action.to), ctx)


def check_edit_module(world: World, seat: Seat, action: act.EditModule) -> Refusal | None:
    return None if world.attached(action.module) or world.lying(action.module) else _NOT_HERE


def edit_module(world: World, seat: Seat, action: act.EditModule, ctx: Context) -> None:
    module = world.attached(action.module) or world.lying(action.module)
    assert module is not None
    module.damage, module.heat, module.locked, module.strained = action.damage, action.heat, False, False
    module.stored *= action.damage < DAMAGED
    _rule(ctx, f"sets the {world.name(module)} to {action.damage} damage and {action.heat} Heat")


def _on_stage(world: World, bot_id: str) -> Bot | None:
    return next((bot for bot in world.present if bot.id == bot_id), None)


def check_edit_bot(world: World, seat: Seat, action: act.EditBot) -> Refusal | None:
    return _check_area(world, action.area) if _on_stage(world, action.bot) else _NOT_HERE


def edit_bot(world: World, seat: Seat, action: act.EditBot, ctx: Context) -> None:
    bot = world.state.bots[action.bot]
    bot.power, bot.ammo, bot.fuel = action.power, action.ammo, action.fuel
    _rule(ctx, f"gives {bot.name} {bot.power} Power, {bot.ammo} Ammo and {bot.fuel} Fuel")
    effects.carry(world, bot, [bot.area, action.area], ctx)


def check_edit_task(world: World, seat: Seat, action: act.EditTask) -> Refusal | None:
    return None if action.task in world.state.stage.jobs else _NOT_HERE


def edit_task(world: World, seat: Seat, action: act.EditTask, ctx: Context) -> None:
    job = world.state.stage.jobs[action.task]
    _rule(ctx, f"puts “{job.task.name}” at {min(job.size, action.progress)} of {job.size}")
    effects.set_progress(world, job, action.progress, ctx)


def check_remove(world: World, seat: Seat, action: act.Remove) -> Refusal | None:
    bot = world.state.bots.get(action.thing)
    return (
        None
        if (bot and bot.sheet) or world.attached(action.thing) or world.lying(action.thing)
        else _NOT_HERE
    )


def remove(world: World, seat: Seat, action: act.Remove, ctx: Context) -> None:
    if module := world.attached(action.thing) or world.lying(action.thing):
        owner = world.owner(module.id)
        (owner.modules if owner else world.state.stage.loose).remove(module)
        _rule(ctx, f"takes away the {world.name(module)}")
    else:
        _rule(ctx, f"takes away {world.state.bots.pop(action.thing).name}")


def check_hand_turn(world: World, seat: Seat, action: act.HandTurn) -> Refusal | None:
    if not world.state.stage.fighting or world.state.stack:
        return Refusal("Turns are handed out in a fight, between actions.")
    return None if _on_stage(world, action.bot) else _NOT_HERE


def hand_turn(world: World, seat: Seat, action: act.HandTurn, ctx: Context) -> None:
    stage, bot = world.state.stage, world.state.bots[action.bot]
    stage.queue = [bot.id, *(one for one in stage.queue if one != bot.id)]
    bot.venting = False
    _rule(ctx, f"lets {bot.name} {'untap' if stage.step == Step.UNTAP else 'go'} now")


def check_call_off(world: World, seat: Seat, action: act.CallOff) -> Refusal | None:
    calls_off = world.state.stack and not isinstance(world.top, StandOff)
    return None if calls_off else Refusal("Nothing is about to happen.")


def call_off(world: World, seat: Seat, action: act.CallOff, ctx: Context) -> None:
    world.state.stack.pop()
    _rule(ctx, "says that it does not happen")


def check_in_scene(world: World, seat: Seat, action: act.SetClock | act.EndScene) -> Refusal | None:
    return Refusal("The mission has not set out yet.") if world.state.in_workshop else None


def set_clock(world: World, seat: Seat, action: act.SetClock, ctx: Context) -> None:
    world.state.stage.clock = action.rounds
    _rule(ctx, f"sets the clock to end after round {action.rounds}")


def end_scene(world: World, seat: Seat, action: act.EndScene, ctx: Context) -> None:
    if world.state.stage.fighting or (world.state.stage.result is None and world.scene.aim):
        scenes.finish(world, action.result, ctx)
    else:
        scenes.move_on(world, ctx)


def check_go_to(world: World, seat: Seat, action: act.GoTo) -> Refusal | None:
    if world.state.reality:
        return _NOT_REAL
    return None if action.scene in world.pack.scenes else Refusal("This mission has no such scene.")


def go_to(world: World, seat: Seat, action: act.GoTo, ctx: Context) -> None:
    scenes.enter(world, action.scene, ctx)


def delegate(world: World, seat: Seat, action: act.Delegate, ctx: Context) -> None:
    world.state.machine_plays_foes = action.on
    _rule(ctx, "lets the foes run themselves" if action.on else "takes the foes back")
