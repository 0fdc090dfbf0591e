"""Rounds, turns and the two actions (SE-6 to SE-8)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event, Pop
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs.actions import EndTurn
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Figure, Monster, Turn
from tabletale.kit.words import listed


def check_turn(scene: Scene, seat: Seat) -> Refusal | None:
    """Whether this seat's figure may do anything at all just now."""
    state, figure = scene.state, scene.mover(seat)
    if state.trial:
        rollers = listed([state.heroes[hero].name for hero in state.trial.waiting])
        return Refusal(f"Wait a moment. There is a test for {rollers} to roll first.")
    if figure is None:
        return Refusal("It is not a monster’s turn.")
    if not figure.health:
        return Refusal(f"{figure.name} has fallen, and needs a friend’s help to get up.")
    if state.turn and state.turn.figure != figure.id:
        whose = state.heroes.get(state.turn.figure)
        return Refusal(f"Not yet! It is {whose.name + '’s' if whose else 'the monsters’'} turn.")
    return None


def can_pay(scene: Scene, actions: int = 1) -> bool:
    turn = scene.state.turn
    return turn is None or turn.actions >= actions


def check_pay(scene: Scene) -> Refusal | None:
    return None if can_pay(scene) else Refusal("There are no actions left this turn.", waivable=True)


def pay(scene: Scene, actions: int = 1) -> None:
    """With no monster on the map there is no turn, and actions are not counted."""
    if turn := scene.state.turn:
        turn.actions, turn.begun = max(0, turn.actions - actions), True


def check_end_turn(scene: Scene, seat: Seat, action: EndTurn) -> Refusal | None:
    if scene.state.turn is None:
        return Refusal("Nobody takes turns just now. Everyone can do as they like!")
    return check_turn(scene, seat)


def end_turn(scene: Scene, seat: Seat, action: EndTurn, ctx: Context) -> None:
    turn, figure = scene.state.turn, scene.mover(seat)
    if turn and figure and seat != GM:
        ctx.say(Event(f"{figure.name} is done.", figure.art, "minor"))
    _close_turn(scene)


def keep_time(scene: Scene, ctx: Context) -> None:
    """Start the count of rounds when a monster appears, and stop it when the last has gone."""
    state = scene.state
    if scene.fighting:
        state.round = state.round or 1
    elif state.round:
        _close_turn(scene)
        state.round, state.gone = 0, []
        ctx.say(Event("The fight is over!", "🎉", sound="cheer"))


def pass_the_turn(scene: Scene, ctx: Context) -> bool:
    """Move on if the present turn is spent. False when someone now has to decide."""
    state = scene.state
    if turn := state.turn:
        figure = state.heroes.get(turn.figure) or scene.monster(turn.figure)
        if figure and figure.health and (turn.actions or turn.steps):
            return False
        _close_turn(scene)
    waiting = yet_to_go(scene)
    if not waiting:
        state.round, state.gone = state.round + 1, []
        return True
    figure = waiting[0]
    if isinstance(figure, Monster) and figure.dazed:
        figure.dazed = False
        state.gone.append(figure.id)
        pop = Pop(figure.id, "Zzz", "plain")
        ctx.say(Event(f"{figure.name} is in a daze, and misses a turn.", figure.art, pops=[pop]))
        return True
    begin_turn(scene, figure)
    return False


def begin_turn(scene: Scene, figure: Figure) -> None:
    scene.state.turn = Turn(figure.id)
    scene.place.page_done = True
    if figure.id in scene.state.heroes:
        scene.state.spotlight = figure.id


def yet_to_go(scene: Scene) -> list[Figure]:
    """Those who still have a turn to come in this round, in order."""
    state, heroes, monsters = scene.state, scene.standing, scene.place.monsters
    # A party that has twice woken up here is not taken by surprise again.
    ambush = scene.section.ambush and state.arrival.falls < 2
    order: list[Figure] = [*monsters, *heroes] if ambush else [*heroes, *monsters]
    acting = state.turn.figure if state.turn else None
    return [figure for figure in order if figure.id not in state.gone and figure.id != acting]


def _close_turn(scene: Scene) -> None:
    state = scene.state
    if state.turn:
        state.gone.append(state.turn.figure)
        if state.turn.figure in state.heroes and state.turn.figure not in state.taught:
            state.taught.append(state.turn.figure)
    state.turn = None
