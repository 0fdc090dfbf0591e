"""What is found on a tile: its location, its encounter, and what the party does about it (TR-7 to TR-9)."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Tag
from tabletale.games.ten_rounds import combat, describe, effects, gifts, odds, rolls
from tabletale.games.ten_rounds.content import Result
from tabletale.games.ten_rounds.rolls import Throw
from tabletale.games.ten_rounds.state import Hero, Told
from tabletale.games.ten_rounds.tables import row_for
from tabletale.games.ten_rounds.trip import Trip


def explore(trip: Trip, throw: Throw, ctx: Context) -> None:
    row = trip.state.explored[trip.state.at] = row_for(trip.region.locations, throw.total)
    place = trip.region.locations[row]
    text = describe.upshot(place.text, place.then, each=True)
    trip.tell(ctx, Told(place.art, text, place.name), throw.arithmetic(Tag(place.name, "dark")), "page")
    effects.apply(trip, place.then, None, ctx)
    trip.ask("encounter")


def meet(trip: Trip, throw: Throw, ctx: Context) -> None:
    state = trip.state
    state.encounter, state.omen = row_for(trip.region.encounters, throw.total), 0
    met = trip.encounter
    trip.tell(ctx, Told(met.art, met.text, met.name), throw.arithmetic(describe.kind(met)), "page")
    if met.kind == "rest":
        gifts.fire_for_party(trip, "rest", ctx)
    trip.ask("choice")
    if len(met.choices) == 1:
        _take(trip, 0, ctx)


class Choose(SceneAction[Trip], frozen=True):
    during = During(("choice",), "That is not one of the choices just now.")

    choice: int

    @property
    def row(self) -> str:
        """The id of its row on the page."""
        return f"choice{self.choice}"

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if not 0 <= self.choice < len(trip.encounter.choices):
            return Refusal("That is not one of the choices just now.")
        choice = trip.encounter.choices[self.choice]
        if effects.must_pay(trip, choice) and not trip.state.haul:
            return Refusal("That costs a piece of loot, and you have none.")
        if choice.pay and choice.loot and not trip.has_loot:
            return Refusal("There is nothing to trade for: this tile has been picked clean.")
        return None

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        _take(trip, self.choice, ctx)

    @classmethod
    def candidates(cls, trip: Trip, seat: Seat) -> Iterable[Self]:
        return map(cls, range(len(trip.encounter.choices))) if trip.state.step == "choice" else ()

    @classmethod
    def attempts(cls, trip: Trip, seat: Seat) -> list[Attempt]:
        return [Attempt(one.row, one) for one in cls.candidates(trip, seat)]

    def offer(self, trip: Trip, seat: Seat) -> Offer:
        choice = trip.encounter.choices[self.choice]
        return Offer(choice.label, self, choice.art, [self.row])

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        state, choice = trip.state, trip.encounter.choices[self.choice]
        title = f"{choice.label.rstrip('?')}?"
        if choice.delay and not state.jump and not state.delayed and trip.spare == state.stride:
            return Preview(
                "That would put home out of reach!", describe.choice(trip, choice), "Do it anyway", ["⚠️"]
            )
        if choice.hazard:
            ahead = Trip(trip.pack, replace(state, step="hazard", choice=self.choice))
            chances = [odds.odds(ahead, rolls.obvious(ahead))]
            return Preview(title, describe.upshot("", choice, each=True), "Do it", [choice.art], odds=chances)
        if choice.fight:
            foes = [combat.muster(trip, kind) for kind in choice.fight]
            text = " ".join(
                f"{trip.creature(foe).name}: {foe.health} health, deals {foe.harm}." for foe in foes
            )
            return Preview(title, text, "Fight", [trip.creature(foes[0]).art])
        return Preview(title, describe.choice(trip, choice), "Do it", [choice.art])


def _take(trip: Trip, number: int, ctx: Context) -> None:
    choice = trip.encounter.choices[number]
    trip.state.choice = number
    if text := describe.upshot(choice.text, choice, each=True):
        trip.tell(ctx, Told(choice.art, text, choice.label))
    else:
        ctx.say(Event(f"{choice.label}.", choice.art, style="minor"))
    _resolve(trip, choice, None, ctx)
    if choice.hazard and not choice.fight:
        trip.ask("hazard")


def brave(trip: Trip, throw: Throw, ctx: Context) -> None:
    grade = throw.band(trip.rules.hazard).result
    result: Result = getattr(trip.hazard, grade)
    story = result.text.replace("{name}", throw.hero.name) or f"{throw.hero.name} has a go."
    text = describe.upshot(story, result, each=False)
    trip.tell(ctx, Told(throw.hero.art, text), throw.arithmetic(describe.GRADES[grade]))
    _resolve(trip, result, throw.hero, ctx)
    if grade == "good":
        gifts.fire(trip, "hazard-passed", throw.hero, ctx)


def _resolve(trip: Trip, result: Result, hero: Hero | None, ctx: Context) -> None:
    effects.apply(trip, result, hero, ctx)
    if result.fight and trip.living:
        combat.begin(trip, result.fight, ctx)
    else:
        trip.ask("move")
