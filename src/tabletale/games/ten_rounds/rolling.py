"""Making whichever roll is due, going straight on to the rolls that follow, and handing the dice on."""

from collections.abc import Iterator
from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import combat, describe, exploring, gifts, odds, rolls, strain
from tabletale.games.ten_rounds.state import Hero, Step
from tabletale.games.ten_rounds.trip import Trip

Ahead: TypeAlias = Literal["", "roll", "push", "push-encounter"]
"""What a tap says of the rolls that it leads to: stop before them, make them, or make them with a push on the
first or on the encounter's."""

_ROLLING = During(tuple(rolls.PURPOSES), "There is nothing to roll just now.")
_STEPS = {
    "location": ("Roll to explore", exploring.explore),
    "encounter": ("Roll encounter", exploring.meet),
    "hazard": ("Roll to try", exploring.brave),
    "attack": ("Roll to attack", combat.attack),
    "defense": ("Roll to defend", combat.defend),
}
_PUSHES = {"location": "Push to\nexplore", "encounter": "Push the\nencounter", "hazard": "Push"}


def _check_roller(trip: Trip, hero_id: str) -> Refusal | None:
    able = rolls.rollers(trip)
    if hero_id in (hero.id for hero in able):
        return None
    if trip.state.step == "defense":
        return Refusal(f"It is {able[0].name} who must defend.")
    return Refusal("Only a living member of the party can roll.")


def _make(trip: Trip, hero: Hero, push: bool, ctx: Context) -> None:
    """A fatal push kills before its benefit, and then there is no roll."""
    if price := rolls.cost(trip, hero, push):
        strain.stress(trip, hero, price, ctx, " to push")
    if hero.dead:
        trip.ask(trip.state.step)
    else:
        _, resolve = _STEPS[trip.state.step]
        resolve(trip, rolls.Throw(trip, hero, push, ctx), ctx)


def _unasked(trip: Trip, seat: Seat, push: bool) -> Hero | None:
    """Who would make the roll that is due without being asked. Nobody does where there is more to decide:
    it is another player's, it costs what was not agreed, it could kill, or the party could stop for good."""
    state, hero = trip.state, rolls.obvious(trip)
    if hero.seat != seat or rolls.goes_again(trip, hero) or rolls.could_kill(trip, hero, push):
        return None
    if state.step == "encounter" and state.at == state.home and state.round > 1:
        return None
    omens = (use for one in trip.players for use in gifts.Use.legal(trip, one) if use.used(trip).then.omen)
    return None if state.step == "encounter" and any(omens) else hero


def roll_on(trip: Trip, seat: Seat, steps: tuple[Step, ...], ahead: Ahead, ctx: Context) -> None:
    """Make the rolls at these steps, in turn, as the tap that led to them asked."""
    for step in steps if ahead else ():
        if trip.state.step == step and trip.living and not trip.over:
            push = ahead == "push" or (ahead, step) == ("push-encounter", "encounter")
            if not (hero := _unasked(trip, seat, push)):
                return
            trip.state.spotlight, ahead = hero.id, "roll" if ahead == "push" else ahead
            _make(trip, hero, push, ctx)


def with_rolls(there: Trip, seat: Seat, offer: Offer) -> list[Offer]:
    """An offer that leads to a roll, in each way that it can be taken. `there` is the trip at that roll."""

    def way(ahead: Ahead, label: str, short: str, art: str) -> Offer:
        return replace(offer, label=label, action=replace(offer.action, ahead=ahead), short=short, art=art)

    if not _unasked(there, seat, push=False):
        return [offer]
    found, step = [way("roll", offer.label, "Roll", "🎲")], there.state.step
    if _unasked(there, seat, push=True):
        found.append(way("push", f"{offer.label}, and push {rolls.PURPOSES[step]}", _PUSHES[step], "💪"))
        if step == "location":
            found.append(
                way("push-encounter", f"{offer.label}, and push for an encounter", _PUSHES["encounter"], "💪")
            )
    return [*found, way("", f"{offer.label}, and wait before rolling", "Roll later", "✋")]


def preview_ahead(there: Trip, ahead: Ahead, shown: Preview) -> Preview:
    """Adds what the push costs, and the die."""
    if not ahead:
        return shown
    hero = rolls.obvious(there)
    price = describe.price(there, hero, rolls.cost(there, hero, push=True))
    push = (
        "" if ahead == "roll" else f" {hero.name} pushes for +{there.rules.push_bonus}, which costs {price}."
    )
    return replace(shown, text=(shown.text + push).strip(), die=there.rules.sides[0])


def _fight_on(trip: Trip, seat: Seat, before: object, ctx: Context) -> None:
    """Trade blows until something changes."""
    while trip.living and _standing(trip) == before:
        combat.carry_on(trip, ctx)
        if trip.state.step not in ("attack", "defense") or not (hero := _unasked(trip, seat, push=False)):
            return
        trip.state.spotlight = hero.id
        _make(trip, hero, False, ctx)


def _standing(trip: Trip) -> object:
    """What is worth stopping a fight for: a hero is badly hurt, a creature is gone, or loot changes hands."""
    badly_hurt = [hero.harm for hero in trip.state.party if gifts.holds(trip, "hurt", hero)]
    return badly_hurt, len(trip.fight.remaining), len(trip.state.haul)


class Roll(SceneAction[Trip], frozen=True):
    """Roll on a table, against a hazard, to attack or to defend."""

    during = _ROLLING
    behind = ("hero",)
    all_listed = False

    hero: str
    push: bool = False
    keep_going: bool = False
    """Go straight on, unpushed, to the tile's encounter, or through a fight until something changes."""

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if refusal := _check_roller(trip, self.hero):
            return refusal
        hero = trip.hero(self.hero)
        return None if hero.seat == seat else Refusal(f"{hero.name} is another player’s, so they roll.")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        before = self.keep_going and trip.state.fight and _standing(trip)
        exploring_now = self.keep_going and trip.state.step == "location"
        _make(trip, trip.hero(self.hero), self.push, ctx)
        if before:
            _fight_on(trip, seat, before, ctx)
        elif exploring_now:
            roll_on(trip, seat, ("encounter", "hazard"), "roll", ctx)

    @classmethod
    def legal(cls, trip: Trip, seat: Seat) -> list[Self]:
        return [
            cls(one.id, push) for one in rolls.rollers(trip) if one.seat == seat for push in (False, True)
        ]

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        """Where more rolls follow, the gold button keeps going, and the single roll is on the hero's tile."""
        for roll in cls.legal(trip, seat):
            offer = roll.offer(trip, seat)
            if offer.main and trip.state.step in ("location", "attack", "defense"):
                short = f"{offer.short}\nand keep going" if trip.state.fight else offer.short
                yield replace(offer, action=replace(roll, keep_going=True), short=short)
                hero = trip.hero(roll.hero)
                offer = describe.behind(
                    hero, Offer(f"Roll just once: {hero.name}", roll, "🎲", short="Just once")
                )
            yield offer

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
