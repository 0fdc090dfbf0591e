"""A bot that never attacks: it works at the tasks, and talks the foes round."""

from random import Random

from tabletale.engine.actions import Action
from tabletale.engine.scenes import SceneGame
from tabletale.engine.seats import Seat
from tabletale.games.batteries import turns
from tabletale.games.batteries.bots import smart
from tabletale.games.batteries.content import Pack
from tabletale.games.batteries.ideas import terms
from tabletale.games.batteries.ideas.trying import TryIdea
from tabletale.games.batteries.state import State
from tabletale.games.batteries.world import World


def choose(game: SceneGame[Pack, State, World], state: State, seat: Seat, rng: Random) -> Action | None:
    """It risks the Oracle only where being rid of the foes wins the scene."""
    world = game.scene(state)
    ideas = TryIdea.legal(world, seat) if (now := turns.ask(world, seat)) and now.topic == "turn" else ()

    def promise(idea: TryIdea) -> tuple[bool, int]:
        drafted = idea.draft(world, state.bots[seat])
        return drafted.sure, drafted.sways - terms.resolve(world, state.bots[idea.target])

    if ideas and (promise(best := max(ideas, key=promise))[0] or world.scene.force_wins):
        return best
    return smart.advise(world, seat, rng, peaceful=True)
