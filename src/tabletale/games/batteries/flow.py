"""How play runs on between decisions, and which lessons a new player has had."""

from tabletale.engine.chains import chain
from tabletale.engine.chance import Context
from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.games.batteries import turns
from tabletale.games.batteries.fight import deeds, heat, reacting, rounds
from tabletale.games.batteries.mission import scenes
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.state import Bot, Deed, Placing
from tabletale.games.batteries.turns import Topic
from tabletale.games.batteries.world import World

_STEP_LESSONS = {step: step.name.lower() for step in Step}


def lesson(world: World, topic: Topic, bot: Bot) -> str:
    """The name of the lesson that goes with a question. Each step of a turn has its own."""
    state = world.state
    if topic == "turn":
        return _STEP_LESSONS[state.stage.step]
    if topic == "react" and not deeds.may_redirect(world, bot):
        return "cut-in"
    placing_heat = topic == "place" and isinstance(top := world.top, Placing) and top.what == "heat"
    return "place-heat" if placing_heat else topic


def learn(world: World, seat: Seat, action: SceneAction[World]) -> None:
    now = turns.ask(world, seat) if seat != GM and action.during else None
    if now and now.bot and (name := lesson(world, now.topic, now.bot)) not in now.bot.learnt:
        now.bot.learnt.append(name)


def settle(world: World, ctx: Context) -> None:
    for _ in chain():
        if world.state.ending or not _run_on(world, ctx):
            return


def _run_on(world: World, ctx: Context) -> bool:
    """Do the next thing that needs no decision, if there is one."""
    state = world.state
    stage = state.stage
    if state.overheated and heat.explode_next(world, ctx):
        return True
    if state.stack:
        top = state.stack[-1]
        if isinstance(top, Deed):
            return deeds.run_deed(world, top, ctx)
        return isinstance(top, Placing) and reacting.run_placing(world, top, ctx)
    if result := scenes.decided(world):
        scenes.finish(world, result, ctx)
    elif not stage.fighting:
        return _run_on_in_peace(world, ctx)
    elif stage.queue:
        return rounds.pass_the_turn(world, ctx)
    elif stage.step == Step.ONGOING:
        scenes.end_round(world, ctx)
    else:
        rounds.next_step(world, ctx)
    return True


def _run_on_in_peace(world: World, ctx: Context) -> bool:
    rounds.rest(world)
    if world.stands(hostile=True):
        scenes.start_fight(world, ctx)
    elif (ready := world.state.stage.ready) and len(ready) == len(world.crew):
        scenes.move_on(world, ctx)
    else:
        return False
    return True
