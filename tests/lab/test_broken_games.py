"""Each of these games breaks one promise, and the conformance suite must say which."""

import random

import pytest

from tabletale.engine.actions import Refusal
from tabletale.engine.events import Event
from tabletale.engine.offers import Attempt, NumberField, Offer, Preview
from tabletale.engine.seats import GM, SCREEN
from tabletale.lab import conformance
from tests.lab.toy import Crawl, Dash, Nudge, SnailRace, Whistle

BROKEN = []


def fails_with(message):
    def register(game_type):
        BROKEN.append(pytest.param(game_type, message, id=game_type.__name__))
        return game_type

    return register


@fails_with("is listed or advised for p1, but fails check")
class ListsAnIllegalAction(SnailRace):
    def actions(self, state, seat):
        listed = super().actions(state, seat)
        return [Whistle(), *listed] if listed else []


@fails_with("offer 'Cheat' fails check")
class OffersAnIllegalAction(SnailRace):
    def menu(self, state, seat):
        menu = super().menu(state, seat)
        menu.offers.append(Offer("Cheat", Crawl("M1")))
        return menu


@fails_with("does not survive JSON")
class ForgetsAnActionType(SnailRace):
    action_type = Whistle | Crawl | Dash


@fails_with("offers have the label 'Go'")
class RepeatsALabel(SnailRace):
    def menu(self, state, seat):
        menu = super().menu(state, seat)
        for offer in menu.offers:
            offer.label = "Go"
        return menu


@fails_with("has a default that its field 'to' forbids")
class HasABadDefault(SnailRace):
    def menu(self, state, seat):
        menu = super().menu(state, seat)
        if seat == GM:
            menu.offers[-1].fields = [NumberField("to", "To", least=1)]
        return menu


@fails_with("has no offer")
class HidesAMove(SnailRace):
    def menu(self, state, seat):
        menu = super().menu(state, seat)
        menu.offers = [offer for offer in menu.offers if offer.action != Dash()]
        return menu


@fails_with("is not refused")
class LetsAnAttemptThrough(SnailRace):
    def menu(self, state, seat):
        menu = super().menu(state, seat)
        menu.attempts.append(Attempt("lettuce", Dash()))
        return menu


@fails_with("no preview of a dash")
class CannotPreview(SnailRace):
    def preview(self, state, seat, action):
        assert action != Dash(), "no preview of a dash"
        return Preview()


@fails_with("stuck")
class GetsStuck(SnailRace):
    def question(self, state, seat):
        return None if state.places["p1"] > 6 else super().question(state, seat)


@fails_with("stuck")
class IsStuckByATool(SnailRace):
    def apply(self, state, seat, action, ctx):
        super().apply(state, seat, action, ctx)
        if isinstance(action, Nudge):
            state.turn = "nobody"


@fails_with("out of turn")
class CannotCopeWithAWaiver(SnailRace):
    def apply(self, state, seat, action, ctx):
        assert seat in (GM, state.turn), "out of turn"
        super().apply(state, seat, action, ctx)


@fails_with("never reaches an outcome")
class AdvisesInCircles(SnailRace):
    def settle(self, state, ctx):
        state.places = {seat: place % 5 for seat, place in state.places.items()}


@fails_with(r"Asked in the order \[.*\], advice never ends")
class LetsOneSeatHogThePlay(SnailRace):
    """The third snail may always crawl on the spot, and is advised to."""

    def idle(self, state, seat):
        return [Crawl("A1")] if seat == "p3" and not self.outcome(state) else []

    def question(self, state, seat):
        return "move" if self.idle(state, seat) else super().question(state, seat)

    def actions(self, state, seat):
        return self.idle(state, seat) or super().actions(state, seat)

    def check(self, state, seat, action):
        if seat == "p3":
            return None if action in self.idle(state, seat) else Refusal("Stay where you are.")
        return super().check(state, seat, action)

    def apply(self, state, seat, action, ctx):
        if seat != "p3" or state.turn == "p3":
            super().apply(state, seat, action, ctx)


@fails_with("did something else")
class HasLuckOfItsOwn(SnailRace):
    def settle(self, state, ctx):
        super().settle(state, ctx)
        ctx.say(Event(f"The wind blows at {random.random()}."))


@fails_with("PYTHONHASHSEED")
class WalksThroughASet(SnailRace):
    def settle(self, state, ctx):
        super().settle(state, ctx)
        ctx.say(Event("".join(set("the lettuce waits patiently"))))


@fails_with("did something else")
class KeepsSomethingOutsideTheState(SnailRace):
    moves = 0

    def settle(self, state, ctx):
        super().settle(state, ctx)
        self.moves += 1
        ctx.say(Event(f"Move {self.moves}"))


@fails_with("A Race does not survive JSON")
class SavesTheWrongType(SnailRace):
    def settle(self, state, ctx):
        super().settle(state, ctx)
        state.races = "many"


@fails_with("Looking at the state changed it")
class ChangesWhenSeen(SnailRace):
    def view(self, state, seat):
        state.races += 1
        return super().view(state, seat)


@fails_with("never let in")
class TurnsLatecomersAway(SnailRace):
    def check_join(self, state):
        return Refusal("Too late.")


@fails_with("p. can learn a secret from the view")
class LeaksInAView(SnailRace):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.subtitle = "" if seat in (GM, SCREEN) else str(state.lucky)
        return view


@fails_with("screen can learn a secret from the view")
class LeaksOnTheScreen(SnailRace):
    def view(self, state, seat):
        return super().view(state, "p1" if seat == SCREEN else seat)


@fails_with("can learn a secret from the menu")
class LeaksInAMenu(SnailRace):
    def menu(self, state, seat):
        menu = super().menu(state, seat)
        for offer in menu.offers:
            offer.short = str(state.lucky)
        return menu


@fails_with("can learn a secret from the preview of")
class LeaksInAPreview(SnailRace):
    def preview(self, state, seat, action):
        return Preview(str(state.lucky))


@fails_with("can learn a secret from the advice")
class PeeksForItsAdvice(SnailRace):
    def advise(self, state, seat, rng):
        actions = self.actions(state, seat)
        return actions[state.lucky["p1"] % len(actions)] if actions else None


@pytest.mark.parametrize("trial", conformance.trials(SnailRace), ids=str)
def test_the_sound_game_passes(trial):
    trial.run()


@pytest.mark.parametrize(("game_type", "message"), BROKEN)
def test_a_broken_game_fails(game_type, message):
    def run_all():
        for trial in conformance.trials(game_type):
            trial.run()

    with pytest.raises(AssertionError, match=message):
        run_all()
