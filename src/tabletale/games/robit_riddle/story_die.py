"""The story die, which is rolled once a game and only if everyone agrees."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Die, Sum, Tag
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import encounters
from tabletale.games.robit_riddle.scene import Scene, own_art

ART = own_art("story-die")
NEEDLESS = "You already have all the successes that you need."


def check_propose(scene: Scene, seat: Seat, _: act.ProposeStoryDie) -> Refusal | None:
    return Refusal("The story die is rolled only once a game.") if scene.state.story_die_used else None


def needless(scene: Scene) -> bool:
    """The best row for this action has been reached without it."""
    targets = scene.encounter.targets(scene.effort.ability)
    return encounters.result(scene) == encounters.result(scene, more=max(targets))


def propose(scene: Scene, seat: Seat, _: act.ProposeStoryDie, ctx: Context) -> None:
    scene.effort.undecided = [other for other in scene.state.seats if other != seat]
    if scene.effort.undecided:
        ctx.say(Event(f"{scene.called(seat)} would like to roll the story die.", ART, "minor"))
    else:
        _roll(scene, ctx)


def check_consent(scene: Scene, seat: Seat, _: act.Consent) -> Refusal | None:
    return None if seat in scene.effort.undecided else Refusal("You have already agreed.")


def consent(scene: Scene, seat: Seat, action: act.Consent, ctx: Context) -> None:
    effort = scene.effort
    if not action.yes:
        effort.undecided, effort.vetoed = [], True
        ctx.say(Event(f"{scene.called(seat)} would rather save the story die.", ART))
        return
    effort.undecided.remove(seat)
    if not effort.undecided:
        _roll(scene, ctx)


def _roll(scene: Scene, ctx: Context) -> None:
    sides = encounters.sides(scene.pack.dice.story)
    [face] = ctx.roll(scene.state.leader, [len(sides)], "for the story die", sides)
    scene.effort.story_face = face
    scene.state.story_die_used = True
    verdict = outcome(scene)
    roll = Sum("The story die", [Die(len(sides), face, sides[face - 1])], [], verdict)
    text = f"The story die shows {sides[face - 1].label.title()}. {verdict.text}."
    ctx.say(Event(text, ART, roll=roll, sound="cheer" if verdict.tone == "good" else "miss"))


def outcome(scene: Scene) -> Tag:
    if encounters.won_outright(scene):
        return Tag("An outright win", "good")
    if encounters.story_face(scene) == "success":
        return Tag("One more success", "good")
    return Tag("Nothing happens", "dark")
