"""Choosing how to meet an encounter (TR-8)."""

from collections.abc import Iterable, Iterator
from typing import Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import combat, describe, effects, exploring, odds, rolling, rolls, strain
from tabletale.games.ten_rounds.content import Choice
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import listed


def _check_payment(trip: Trip, choice: Choice) -> Refusal | None:
    if effects.must_pay(trip, choice) and not trip.state.haul:
        return Refusal("That costs a piece of loot, and you have none.")
    if choice.pay and choice.loot and not trip.has_loot:
        return Refusal("There is nothing to trade for: this tile has been picked clean.")
    return None


class Choose(SceneAction[Trip], frozen=True):
    during = During(("choice",), otherwise="That is not one of the choices just now.")
    all_listed = False

    choice: int
    ahead: rolling.Ahead = ""

    @property
    def row(self) -> str:
        """The id of its row on the page."""
        return f"choice{self.choice}"

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if not 0 <= self.choice < len(trip.encounter.choices):
            return Refusal("That is not one of the choices just now.")
        return _check_payment(trip, trip.encounter.choices[self.choice])

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        exploring.take_choice(trip, self.choice, ctx)
        rolling.roll_on(trip, seat, ("hazard",), self.ahead, ctx)

    @classmethod
    def candidates(cls, trip: Trip, seat: Seat) -> Iterable[Self]:
        return map(cls, range(len(trip.encounter.choices)))

    @classmethod
    def attempts(cls, trip: Trip, seat: Seat) -> list[Attempt]:
        return (
            [Attempt(one.row, one) for one in cls.candidates(trip, seat)]
            if trip.state.step == "choice"
            else []
        )

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        for one in cls.legal(trip, seat):
            choice = trip.encounter.choices[one.choice]
            offer = Offer(choice.label, one, art=choice.art, on=[one.row])
            there = one.leads_to(trip)
            # Another player's roll is put to them with its odds, so the choice itself needs no second look.
            roller = rolls.obvious(there) if choice.hazard else None
            if roller and (roller.seat == seat or rolls.could_kill(there, roller)):
                yield from rolling.with_rolls(there, seat, offer)
            else:
                yield replace(offer, at_once=not (one._strands(trip) or one._kills(trip)))

    def _strands(self, trip: Trip) -> bool:
        state, delay = trip.state, trip.encounter.choices[self.choice].delay
        return delay and not state.jump and not state.delayed and trip.spare == state.stride

    def _kills(self, trip: Trip) -> list[str]:
        choice = trip.encounter.choices[self.choice]
        return [
            hero.name
            for hero in trip.living
            if choice.harm + strain.overflow(trip, hero, choice.stress) >= trip.life(hero)
        ]

    def leads_to(self, trip: Trip) -> Trip:
        """The trip as it will be at this choice's hazard."""
        return Trip(trip.pack, replace(trip.state, step="hazard", choice=self.choice))

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        choice = trip.encounter.choices[self.choice]
        title = f"{choice.label.rstrip('?')}?"
        if doomed := self._kills(trip):
            text = describe.choice(trip, choice)
            return Preview(
                title=f"This would kill {listed(doomed)}", text=text, confirm="Do it anyway", pictures=["🪦"]
            )
        if self._strands(trip):
            return Preview(
                title="That would put home out of reach!",
                text=describe.choice(trip, choice),
                confirm="Do it anyway",
                pictures=["⚠️"],
            )
        if choice.hazard:
            there = self.leads_to(trip)
            shown = Preview(
                title=title,
                text=describe.upshot("", choice, each=True),
                confirm="Do it",
                pictures=[choice.art],
            )
            chances = [odds.odds(there, rolls.obvious(there), self.ahead == "push")]
            return replace(rolling.preview_ahead(there, self.ahead, shown), odds=chances)
        if choice.fight:
            foes = [combat.muster(trip, kind) for kind in choice.fight]
            text = " ".join(
                f"{trip.creature(foe).name}: {foe.health} health, deals {foe.harm}." for foe in foes
            )
            return Preview(title=title, text=text, confirm="Fight", pictures=[trip.creature(foes[0]).art])
        return Preview(
            title=title, text=describe.choice(trip, choice), confirm="Do it", pictures=[choice.art]
        )
