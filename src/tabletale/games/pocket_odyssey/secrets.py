"""What a seat may not know, changed at random, so that tests can show that none of it gets out."""

from random import Random

from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey.scene import Scene


def vary(scene: Scene, seat: Seat, rng: Random) -> None:
    pack, state = scene.pack, scene.state
    if seat == GM:
        return
    state.notes, state.drawn = f"secret {rng.random()}", {}
    for hero in (*state.heroes.values(), *state.fallen):
        # The ending turns every goal face up.
        if hero.id != seat and not hero.goal_done and state.phase != "over":
            hero.goal = rng.choice(list(pack.goals))
        for held in scene.holding(hero, "hidden"):
            if hero.id != seat and held.ready:
                held.card = f"hidden:{rng.choice(list(pack.hidden_powers))}"
    told = state.event.number - (not state.event.told)
    for place in range(max(0, told), len(state.quests)):
        state.quests[place] = rng.choice(list(pack.quests))
    for baddy in filter(scene.unseen, scene.baddies):
        baddy.at = rng.uniform(0, scene.plane.width), rng.uniform(0, scene.plane.height)
