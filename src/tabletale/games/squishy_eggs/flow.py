"""How play runs on between decisions."""

from tabletale.engine.chains import chain
from tabletale.engine.chance import Context
from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs import combat, sections, story, trials, turns
from tabletale.games.squishy_eggs.my_idea import improvising
from tabletale.games.squishy_eggs.scene import Scene


def before(scene: Scene, seat: Seat, action: SceneAction[Scene]) -> None:
    """Outside a fight the spotlight follows whoever acts."""
    state = scene.state
    if seat != GM and state.turn is None:
        state.spotlight = seat
        if state.trial is None:
            state.next_to_choose = None


def settle(scene: Scene, ctx: Context) -> None:
    state = scene.state
    for _ in chain():
        if state.ending is not None:
            return
        if scene.wiped_out:
            sections.wake(scene, ctx)
        turns.keep_time(scene, ctx)
        if state.trial and trials.still_waiting(scene):
            return
        if state.proposal:
            # The dungeon master's tools may have taken away what it was about.
            if improvising.proposed(scene):
                return
            state.proposal = None
        for hero in state.heroes.values():
            if hero.pose and hero.pose != "hidden" and scene.grid.open & scene.grid.bit[hero.at]:
                hero.pose = ""
        if not (fighting := bool(scene.place.monsters)):
            combat.help_up_the_fallen(scene, ctx)
        if story.read_on(scene, ctx):
            continue
        if not fighting or not turns.pass_the_turn(scene, ctx):
            return
