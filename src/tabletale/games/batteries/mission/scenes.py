"""Scenes opening, fights ending, and the mission moving on (BN-1, BN-3)."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.batteries import modules
from tabletale.games.batteries.content import LONGEST_FIGHT, Scene, Task
from tabletale.games.batteries.fight import rounds
from tabletale.games.batteries.mission import forks
from tabletale.games.batteries.optional import campaign
from tabletale.games.batteries.state import Job, Result, Stage, StandOff
from tabletale.games.batteries.world import World
from tabletale.kit.unseen import deal_unseen
from tabletale.kit.words import listed

STAND_OFF = 3
VERDICTS = {"won": ("The bots win", "🎉"), "lost": ("The bots lose", "🏳️"), "fight on": ("Fight on", "⚔️")}


def lay_out(world: World, key: str, improvised: Scene | None = None) -> None:
    """Put a scene's areas, tasks and loose modules on the table."""
    state = world.state
    state.stage, state.stack, state.preparing = Stage(key, improvised=improvised), [], False
    state.beat += 1
    scene, stage = world.scene, state.stage
    everywhere = () if state.reality else world.pack.mission.everywhere
    for name, area in scene.areas.items():
        ways = scene.ways_from(name)
        stage.areas[name] = replace(area, ways=ways, tags=tuple(dict.fromkeys((*area.tags, *everywhere))))
        for kind in area.loose:
            modules.lay_down(world, modules.make(world, kind), name)
    for name, task in scene.tasks.items():
        stage.jobs[name] = Job(task, max(1, task.work + task.per_bot * (len(world.crew) - 1)))
    stage.clock = scene.clock or LONGEST_FIGHT


def enter(world: World, key: str, ctx: Context, improvised: Scene | None = None) -> None:
    if not world.state.preparing:
        _between_scenes(world, ctx)
    lay_out(world, key, improvised)
    scene = world.scene
    for bot in world.crew:
        bot.area, bot.may_swap = next(iter(scene.areas)), False
    rounds.rest(world)
    ctx.reveal()
    ctx.tell(scene.name, art=world.pack.mission.art, style="heading", sound="page")
    ctx.tell(scene.text, art=world.pack.mission.art, style="story")
    if not improvised and (scene.foes or scene.clock):
        start_fight(world, ctx)


def _between_scenes(world: World, ctx: Context) -> None:
    state = world.state
    campaign.gather_up(world, ctx)
    state.bots = {bot.id: bot for bot in world.crew}
    for bot in world.crew:
        if broken := [world.name(module) for module in bot.modules if module not in bot.working]:
            ctx.tell(f"On the way, {bot.name} repairs the {listed(broken)}.", art="🔧", style="minor")
        bot.modules = [modules.mended(module) for module in bot.modules]
        for module in modules.top_up(world, bot, ctx):
            text = f"{bot.name} finds something by the wayside: {world.name(module)}."
            ctx.tell(text, art=world.design(module).art)


def move_on(world: World, ctx: Context) -> None:
    state = world.state
    if following := forks.following(world):
        if not (state.preparing or state.stage.improvised) and len(pile := world.pack.pile(following)) > 1:
            following = deal_unseen(pile, state.seen, ctx)
        enter(world, following, ctx)
    else:
        campaign.gather_up(world, ctx)
        state.ending = "lost" if state.stage.result == "lost" else "won"


def start_fight(world: World, ctx: Context) -> None:
    stage = world.state.stage
    stage.fighting, stage.round, stage.last_change, stage.ready = True, 0, 0, []
    stage.votes = []
    rounds.begin_round(world, ctx)


def decided(world: World) -> Result | None:
    """Whether a finished task, or a side with nobody left, has settled things."""
    stage = world.state.stage
    if stage.result is None and (task := _deciding_task(stage)):
        return "lost" if task.theirs else "won"
    if not stage.fighting:
        return None
    if not world.stands(hostile=False):
        return "lost"
    if world.stands(hostile=True):
        return None
    return "won" if stage.result or (world.scene.force_wins and not _only_a_race(world)) else None


def _deciding_task(stage: Stage) -> Task | None:
    for job in stage.jobs.values():
        if job.task.ends and job.progress >= job.size:
            return job.task
    return None


def _only_a_race(world: World) -> bool:
    """With a clock and no foes of its own, a scene is won by its tasks alone."""
    scene = world.scene
    return world.state.stage.improvised is None and bool(scene.clock) and not scene.foes


def end_round(world: World, ctx: Context) -> None:
    stage = world.state.stage
    opposed = world.stands(hostile=True)
    if stage.round >= stage.clock:
        ctx.tell("Time is up.", art="⏰")
        finish(world, "lost", ctx)
    elif opposed and stage.last_change and stage.round - stage.last_change >= STAND_OFF:
        ctx.tell("Three rounds, and nobody is getting anywhere. It is a stand-off.", art="🤝")
        world.state.stack.append(StandOff())
    else:
        rounds.begin_round(world, ctx)


def finish(world: World, result: Result, ctx: Context) -> None:
    state, scene = world.state, world.scene
    stage = state.stage
    state.stack, state.beat = [], state.beat + 1
    if state.reality:
        _leave_simulation(world, result, ctx)
        return
    stage.fighting, stage.queue, stage.ready = False, [], []
    state.bots = {key: bot for key, bot in state.bots.items() if bot.sheet is None or bot.out}
    if stage.result is not None or not (scene.aim or _deciding_task(stage)):
        ctx.tell("The fight is over.", art="🏳️")
        return
    stage.result = result
    stage.jobs = {key: job for key, job in stage.jobs.items() if not (job.task.ends or job.task.calms)}
    won = result == "won"
    text = (scene.won or "The bots have done it.") if won else (scene.lost or "The bots are driven off.")
    ctx.reveal()
    ctx.tell(text, art="🎉" if won else "🏳️", style="story", sound="cheer" if won else "")
    if not won and scene.vital:
        state.ending = "lost"
    elif not won:
        move_on(world, ctx)


def _leave_simulation(world: World, result: Result, ctx: Context) -> None:
    state, reality = world.state, world.state.reality
    assert reality is not None
    winner = next((bot.name for bot in world.present if bot.hostile == (result == "lost")), "Nobody")
    # A new heading, so that the bout's last toss is not taken for a real loss.
    ctx.tell("Out of the Simulator", art="🕹️", style="heading")
    ctx.tell(f"{winner} wins the bout. Everyone unplugs, without a scratch.", art="🕹️", sound="cheer")
    state.bots, state.stage, state.reality = reality.bots, reality.stage, None
    state.preparing = not state.stage.areas


def warning(world: World, result: Result) -> str:
    """What it would mean for everyone if the scene ended now."""
    state, stage = world.state, world.state.stage
    last = forks.following(world) is None
    if state.reality:
        return "This ends the bout, and everyone unplugs."
    if stage.result is not None or not world.scene.aim:
        if stage.fighting:
            return "This ends the fight for the whole crew."
        return (
            "This ends the mission for the whole crew." if last else "The whole crew leaves this scene now."
        )
    if result == "won":
        return "This ends the scene for the whole crew, as a win."
    if world.scene.vital or (last and not world.scene.if_lost):
        return "This ends the fight for the whole crew, and the mission is lost."
    return "This ends the fight for the whole crew. The scene is lost, with all that is lying about."


class Verdict(SceneAction[World], frozen=True):
    taken_by = "gm"
    during = During(("stand-off",))

    result: Literal["won", "lost", "fight on"]

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        world.state.stack.pop()
        if self.result == "fight on":
            world.state.stage.last_change = world.state.stage.round
        else:
            finish(world, self.result, ctx)

    @classmethod
    def legal(cls, world: World, seat: Seat) -> Sequence[Self]:
        return cls("won"), cls("lost"), cls("fight on")

    def offer(self, world: World, seat: Seat) -> Offer:
        label, art = VERDICTS[self.result]
        return Offer(
            label, self, art=art, warning="" if self.result == "fight on" else warning(world, self.result)
        )


class Yield(SceneTool[World], frozen=True):
    label, icon, drawer = "Give up this fight", "🏳️", "My bot"

    def check(self, world: World, seat: Seat) -> Refusal | None:
        fighting = world.state.stage.fighting and world.state.bots[seat].area
        return None if fighting else Refusal("There is no fight to give up.")

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        bot = world.state.bots[seat]
        ctx.tell(f"{bot.name} waves a small white rag.", art="🏳️")
        finish(world, "won" if bot.hostile else "lost", ctx)

    def warning(self, world: World) -> str:
        return warning(world, "lost")
