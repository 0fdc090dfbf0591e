"""Making whichever roll is due, and handing the dice on."""

from typing import Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import combat, describe, exploring, odds, rolls, strain
from tabletale.games.ten_rounds.trip import Trip

_ROLLING = During(tuple(rolls.PURPOSES), "There is nothing to roll just now.")
_STEPS = {
    "location": ("Roll to explore", exploring.explore),
    "encounter": ("Roll encounter", exploring.meet),
    "hazard": ("Roll to try", exploring.brave),
    "attack": ("Roll to attack", combat.attack),
    "defense": ("Roll to defend", combat.defend),
}


def _check_roller(trip: Trip, hero_id: str) -> Refusal | None:
    able = rolls.rollers(trip)
    if hero_id in (hero.id for hero in able):
        return None
    if trip.state.step == "defense":
        return Refusal(f"It is {able[0].name} who must defend.")
    return Refusal("Only a living member of the party can roll.")


class Roll(SceneAction[Trip], frozen=True):
    """Roll on a table, against a hazard, to attack or to defend."""

    during = _ROLLING
    behind = ("hero",)

    hero: str
    push: bool = False

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if refusal := _check_roller(trip, self.hero):
            return refusal
        hero = trip.hero(self.hero)
        return None if hero.seat == seat else Refusal(f"{hero.name} is another player’s, so they roll.")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        """A fatal push kills before its benefit, and then there is no roll."""
        hero = trip.hero(self.hero)
        if price := rolls.cost(trip, hero, self.push):
            strain.stress(trip, hero, price, ctx, " to push")
        if hero.dead:
            trip.ask(trip.state.step)
        else:
            _, resolve = _STEPS[trip.state.step]
            resolve(trip, rolls.Throw(trip, hero, self.push, ctx), ctx)

    @classmethod
    def legal(cls, trip: Trip, seat: Seat) -> list[Self]:
        return [
            cls(one.id, push) for one in rolls.rollers(trip) if one.seat == seat for push in (False, True)
        ]

    def offer(self, trip: Trip, seat: Seat) -> Offer:
        """The spotlight's rolls are buttons. Anyone else's, or one that would kill, is previewed first."""
        hero, push = trip.hero(self.hero), self.push
        stress, again = rolls.cost(trip, hero, push), rolls.goes_again(trip, hero)
        price = f"costs {describe.price(trip, hero, stress)}"
        if stress and rolls.could_kill(trip, hero, push) and not strain.would_kill(trip, hero, stress):
            price += ", and could die"
        if push:
            words = f"{'Go again with' if again else 'Push for'} +{trip.rules.push_bonus}"
        else:
            words = "Go again" if again else _STEPS[trip.state.step][0]
        label = f"{words}: {hero.name}" + (f" ({price})" if push or again else "")
        offer = Offer(label, self, "💪" if push or again else "🎲", short=words)
        if hero is not trip.spotlight or strain.would_kill(trip, hero, stress):
            return describe.behind(hero, offer)
        return replace(offer, short=f"{words}\n{price}") if push or again else replace(offer, main=True)

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        hero, push = trip.hero(self.hero), self.push
        stress = rolls.cost(trip, hero, push)
        if strain.would_kill(trip, hero, stress):
            text = "The stress would turn into harm, and there would be no roll."
            return Preview(f"This push would kill {hero.name}", text, "Push anyway", [hero.art, "🪦"])
        title = f"{hero.name} rolls {rolls.PURPOSES[trip.state.step]}"
        if stress:
            title = f"{hero.name} pushes, for {describe.price(trip, hero, stress)}"
        return Preview(
            f"{title}, and could die" if rolls.could_kill(trip, hero, push) else title,
            odds.cautions(trip, hero, push),
            "Roll",
            [hero.art],
            die=trip.rules.sides[0],
            chance=odds.chance_of_hope(trip, hero, push),
            needs=odds.hope(trip).capitalize(),
            odds=[odds.odds(trip, hero, push)],
        )


class Pick(SceneAction[Trip], frozen=True):
    """Hand the dice to another player's character."""

    during = _ROLLING
    behind = ("hero",)

    hero: str

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if refusal := _check_roller(trip, self.hero):
            return refusal
        return (
            None
            if self in self.legal(trip, seat)
            else Refusal(f"{trip.hero(self.hero).name} can roll already.")
        )

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        hero = trip.hero(self.hero)
        trip.state.spotlight, trip.state.picked = hero.id, True
        ctx.say(Event(f"The dice go to {hero.name}.", hero.art, style="minor"))

    @classmethod
    def legal(cls, trip: Trip, seat: Seat) -> list[Self]:
        if len(trip.state.players) == 1:
            return []
        return [
            cls(one.id) for one in rolls.rollers(trip) if one.seat != seat and one.id != trip.state.spotlight
        ]

    def offer(self, trip: Trip, seat: Seat) -> Offer:
        hero = trip.hero(self.hero)
        return describe.behind(hero, Offer(f"Hand the dice to {hero.name}", self, "🎲"))
