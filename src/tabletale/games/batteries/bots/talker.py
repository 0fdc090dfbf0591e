"""A bot that never attacks: it works at the tasks, and talks the foes round."""

from random import Random

from tabletale.engine.actions import Action
from tabletale.engine.ideas import Approach
from tabletale.engine.scenes import SceneGame
from tabletale.engine.seats import Seat
from tabletale.games.batteries import turns
from tabletale.games.batteries.bots import smart
from tabletale.games.batteries.content import Pack
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.ideas import terms
from tabletale.games.batteries.ideas.trying import TryIdea
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.state import Bot, State
from tabletale.games.batteries.world import World

_SWAY_AN_IDEA = 1.5
"""The most Resolve that a crew can hope to take with each idea, given soft spots and some luck."""
_WORTH_STUDYING = 3
_AT_A_TASK: tuple[Approach, ...] = (*terms.SWAYS, "force", "build", "athletics", "sneak")


def choose(game: SceneGame[Pack, State, World], state: State, seat: Seat, rng: Random) -> Action | None:
    """It talks first where there is time to be rid of every foe. Elsewhere it works, and has ideas last."""
    world = game.scene(state)
    now, advice = turns.ask(world, seat), smart.advise(world, seat, rng, peaceful=True)
    if not (now and now.bot and now.topic == "turn" and state.stage.fighting):
        return advice
    bot = now.bot
    if _has_time_to_talk(world, bot) and (sway := _sway(world, bot)):
        return sway
    if not (isinstance(advice, Pass) and state.stage.step == Step.OTHER):
        return advice
    ideas = [*_work(world, bot), *filter(None, [_sway(world, bot)])]
    return max(ideas, key=lambda idea: idea.draft(world, bot).sure, default=advice)


def _has_time_to_talk(world: World, bot: Bot) -> bool:
    stage = world.state.stage
    ideas_left = (stage.clock - stage.round + 1) * sum(not one.out for one in world.crew)
    resolve = sum(terms.resolve(world, foe) for foe in world.enemies(bot) if not foe.out)
    return world.scene.force_wins and resolve <= _SWAY_AN_IDEA * ideas_left


def _sway(world: World, bot: Bot) -> TryIdea | None:
    """On the foe that is nearest to leaving. If nothing is sure, a stubborn one is studied first."""

    def left(idea: TryIdea) -> int:
        return terms.resolve(world, world.state.bots[idea.target])

    def promise(idea: TryIdea) -> tuple[bool, int]:
        drafted = idea.draft(world, bot)
        return drafted.sure, drafted.sways - left(idea)

    best = max(TryIdea.legal(world, bot.seat), key=promise, default=None)
    if best is None or promise(best)[0] or left(best) < _WORTH_STUDYING:
        return best
    return (
        best if ("search", best.target) in world.state.stage.tried else TryIdea("search", target=best.target)
    )


def _work(world: World, bot: Bot) -> list[TryIdea]:
    ideas = (
        TryIdea(approach, target=key)
        for key, job in world.state.stage.jobs.items()
        if job.task.ends and not job.task.theirs and job.task.at == bot.area
        for approach in _AT_A_TASK
    )
    return [idea for idea in ideas if not idea.check(world, bot.seat)]
