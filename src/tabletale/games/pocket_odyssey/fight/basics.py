"""The basic actions of a turn, for heroes and baddies alike (PO-19 to PO-22).

A move no longer than a short one may be the start of a melee or a shot, so the turn stays open after it.
"""

from collections.abc import Iterator

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey.fight import combat, movement, statuses
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Figure, Hero, Turn
from tabletale.games.pocket_odyssey.story import goals
from tabletale.kit.points import Path, length

FORTIFY_DP = 2


def acting(scene: Scene) -> tuple[Figure, Turn]:
    figure, turn = scene.active, scene.fight.turn
    assert figure is not None
    assert turn is not None
    return figure, turn


def check_no_ruling_due(scene: Scene) -> Refusal | None:
    if scene.state.challenge:
        return Refusal("There is a challenge to roll first.")
    return Refusal("The Storyteller has something to rule on first.") if scene.state.requests else None


def check_turn(scene: Scene, seat: Seat, action: object = None) -> Refusal | None:
    if not scene.fighting:
        return Refusal("That is for a fight, and there is none just now.")
    if scene.mover(seat) is None:
        return Refusal(f"It is {acting(scene)[0].name}’s turn.")
    return check_no_ruling_due(scene)


def check_whole_action(scene: Scene, seat: Seat, action: object = None) -> Refusal | None:
    if refusal := check_turn(scene, seat):
        return refusal
    figure, turn = acting(scene)
    return (
        Refusal(f"{figure.name} has moved, and can only attack now.", waivable=True) if turn.walked else None
    )


def spend_action(scene: Scene) -> None:
    if turn := scene.fight.turn:
        turn.actions -= 1
        turn.walked = 0


def steps_left(scene: Scene, figure: Figure) -> float:
    return max(0, movement.short_move(figure) - acting(scene)[1].walked)


def prey(scene: Scene, figure: Figure) -> list[Figure]:
    """Whom it may attack. Hypnotized, that is its own side."""
    if figure.controller and (figure.controller in scene.state.heroes) == isinstance(figure, Baddy):
        return [one for one in scene.side(figure) if one is not figure and not scene.unseen(one)]
    return scene.foes(figure)


def attacks(scene: Scene, figure: Figure) -> Iterator[act.Melee | act.Fire]:
    steps = steps_left(scene, figure)
    can_fire = figure.loaded and "blind" not in figure.statuses
    for target in prey(scene, figure):
        if combat.spared(figure, target):
            continue
        if movement.approach(scene, figure, target, steps):
            yield act.Melee(target.id)
        if can_fire and movement.vantage(scene, figure, target, steps):
            yield act.Fire(target.id)


def check_run(scene: Scene, seat: Seat, action: act.Run) -> Refusal | None:
    if refusal := check_turn(scene, seat):
        return refusal
    figure, _ = acting(scene)
    refusal = movement.check_walk(scene, figure, action.at, movement.normal_move(figure))
    return refusal or check_whole_action(scene, seat)


def run(scene: Scene, seat: Seat, action: act.Run, ctx: Context) -> None:
    figure, turn = acting(scene)
    path = movement.way_to(scene, figure, action.at)
    turn.walked += max(length(path), 0.01)
    _speak(scene, figure, ctx)
    movement.travel(scene, figure, path, "runs", ctx)
    if turn.walked > movement.short_move(figure) or not any(attacks(scene, figure)):
        spend_action(scene)


def walk_before(scene: Scene, figure: Figure, action: act.Melee | act.Fire) -> Path | None:
    target = scene.figure(action.target)
    assert target is not None
    find = movement.approach if isinstance(action, act.Melee) else movement.vantage
    return find(scene, figure, target, steps_left(scene, figure))


def check_attack(scene: Scene, seat: Seat, action: act.Melee | act.Fire) -> Refusal | None:
    if refusal := check_turn(scene, seat):
        return refusal
    figure, target = acting(scene)[0], scene.figure(action.target)
    if target is None or target not in prey(scene, figure):
        return Refusal("Pick an enemy on the map to attack.")
    if combat.spared(figure, target):
        return Refusal(
            f"{target.name} is wounded and has not provoked it, so it lets them be.", waivable=True
        )
    if isinstance(action, act.Fire) and not figure.loaded:
        return Refusal(f"{figure.name} must load first, which takes a turn.", waivable=True)
    if isinstance(action, act.Fire) and "blind" in figure.statuses:
        return Refusal(f"{figure.name} is blind, and cannot fire.", waivable=True)
    if walk_before(scene, figure, action):
        return None
    if isinstance(action, act.Fire):
        return Refusal(f"{figure.name} cannot get a clear sight of {target.name}.", waivable=True)
    return Refusal(
        f"{target.name} is more than a short move away. Run closer, or load and fire.", waivable=True
    )


def attack(scene: Scene, seat: Seat, action: act.Melee | act.Fire, ctx: Context) -> None:
    figure, target = acting(scene)[0], scene.figure(action.target)
    assert target is not None
    _speak(scene, figure, ctx)
    movement.travel(scene, figure, walk_before(scene, figure, action) or (), "closes in", ctx)
    spend_action(scene)
    if isinstance(action, act.Fire):
        figure.loaded = False
    combat.attack(scene, figure, [target], blow_of(figure, action), ctx)


def blow_of(figure: Figure, action: act.Melee | act.Fire) -> combat.Blow:
    blow = combat.MELEE if isinstance(action, act.Melee) else combat.SHOT
    return (
        blow._replace(name=f"the {figure.gear[blow.gear]}")
        if isinstance(figure, Hero) and blow.gear
        else blow
    )


def can_load(scene: Scene, figure: Figure) -> bool:
    return not figure.loaded and (not isinstance(figure, Baddy) or scene.kind(figure).shoots)


def check_load(scene: Scene, seat: Seat, action: act.Load) -> Refusal | None:
    if refusal := check_whole_action(scene, seat):
        return refusal
    figure, _ = acting(scene)
    if figure.loaded:
        return Refusal(f"{figure.name} is loaded already.")
    return None if can_load(scene, figure) else Refusal(f"{figure.name} has nothing to shoot.", waivable=True)


def load(scene: Scene, seat: Seat, action: act.Load, ctx: Context) -> None:
    figure, _ = acting(scene)
    figure.loaded = True
    spend_action(scene)
    _speak(scene, figure, ctx)
    ctx.say(Event(f"{figure.name} loads and takes aim.", "🏹"))


def fortify(scene: Scene, seat: Seat, action: act.Fortify, ctx: Context) -> None:
    figure, _ = acting(scene)
    spend_action(scene)
    statuses.fortify(scene, figure, FORTIFY_DP, ctx)
    goals.note(figure, "fortify")
    scene.spring(figure, "fortifies")


def end_turn(scene: Scene, seat: Seat, action: act.EndTurn, ctx: Context) -> None:
    figure, turn = acting(scene)
    if not turn.walked:
        ctx.say(Event(f"{figure.name} waits.", figure.art, "minor"))
    spend_action(scene)


def check_concede(scene: Scene, seat: Seat, action: act.Concede) -> Refusal | None:
    if not scene.fighting or scene.figure(seat) is None:
        return Refusal("You are not in a fight.")
    beaten = all(hero.wounded for hero in scene.heroes)
    return (
        None if beaten else Refusal("The party can concede only when every hero is wounded.", waivable=True)
    )


def concede(scene: Scene, seat: Seat, action: act.Concede, ctx: Context) -> None:
    scene.fight.verdict = False
    ctx.say(Event(f"{scene.state.heroes[seat].name} waves a white sock. The party concedes.", "🏳️"))


def _speak(scene: Scene, figure: Figure, ctx: Context) -> None:
    """The first baddy of each kind to act has something to say."""
    if not isinstance(figure, Baddy) or figure.spoken or figure.controller:
        return
    for baddy in scene.baddies:
        baddy.spoken |= baddy.kind == figure.kind
    if says := scene.kind(figure).says:
        ctx.say(Event(f"{figure.name}: “{says}”", figure.art))
