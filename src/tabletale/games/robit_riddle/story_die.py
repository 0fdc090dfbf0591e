"""The story die, which is rolled once a game and only if everyone agrees."""

from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Chance, Die, Odds, Sum, Tag
from tabletale.games.robit_riddle import successes
from tabletale.games.robit_riddle.scene import Scene, own_art

ART = own_art("story-die")


class ProposeStoryDie(SceneAction[Scene], frozen=True):
    during = During(
        ("rolling", "telling", "closing"),
        otherwise="The story die is for an encounter, once the action is chosen.",
    )

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return Refusal("The story die is rolled only once a game.") if scene.state.story_die_used else None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.effort.undecided = [other for other in scene.state.seats if other != seat]
        if scene.effort.undecided:
            ctx.tell(f"{scene.called(seat)} would like to roll the story die.", art=ART, style="minor")
        else:
            _roll(scene, ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer("Ask for the story die", self, art=ART, on=["story-die"])

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        return [Attempt("story-die", cls())]

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        die, ability = scene.pack.dice.story, scene.effort.ability
        wins, helps = die.count(ability) / len(die), die.count("success") / len(die)
        chances = [
            Chance(ability.title(), wins, "an outright win"),
            Chance("Success", helps, "one more"),
            Chance("Other", 1 - wins - helps, "nothing"),
        ]
        return Preview(
            title="Roll the story die?",
            text=caution(scene),
            confirm="Roll it" if len(scene.players) == 1 else "Ask everyone",
            pictures=[ART],
            odds=[Odds("The story die", chances)],
        )


class Consent(SceneAction[Scene], frozen=True):
    yes: bool
    during = During(("asking",), otherwise="Nobody is asking for the story die.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if seat in scene.effort.undecided else Refusal("You have already agreed.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        effort = scene.effort
        effort.undecided.remove(seat)
        if not self.yes:
            effort.undecided, effort.vetoed = [], True
            ctx.tell(f"{scene.called(seat)} would rather save the story die.", art=ART)
        elif not effort.undecided:
            _roll(scene, ctx)

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls(yes=True), cls(yes=False)]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return (
            Offer("Yes, roll it", self, art=ART, main=True)
            if self.yes
            else Offer("No, save it", self, art="✋")
        )


def caution(scene: Scene) -> str:
    targets = scene.encounter.targets(scene.effort.ability)
    if successes.result(scene) == successes.result(scene, more=max(targets)):
        return "You already have all the successes that you need."
    return "Only once a game." if len(scene.players) == 1 else "Only once a game, and everyone must agree."


def _roll(scene: Scene, ctx: Context) -> None:
    sides = successes.sides(scene.pack.dice.story)
    [face] = ctx.roll(scene.state.leader, [len(sides)], "for the story die", sides)
    scene.effort.story_face = face
    scene.state.story_die_used = True
    verdict = outcome(scene)
    roll = Sum("The story die", [Die(len(sides), face, shows=sides[face - 1])], [], verdict)
    text = f"The story die shows {sides[face - 1].label.title()}. {verdict.text}."
    ctx.tell(text, art=ART, roll=roll, sound="cheer" if verdict.tone == "good" else "miss")


def outcome(scene: Scene) -> Tag:
    if successes.won_outright(scene):
        return Tag("An outright win", tone="good")
    if successes.story_face(scene) == "success":
        return Tag("One more success", tone="good")
    return Tag("Nothing happens", tone="dark")
