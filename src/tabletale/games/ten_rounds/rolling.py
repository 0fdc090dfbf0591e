"""Making whichever roll is due, going straight on to the rolls that follow, and handing the dice on."""

from collections.abc import Iterator
from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer, Preview, Verb
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import combat, describe, exploring, gifts, odds, rolls, strain
from tabletale.games.ten_rounds.state import Hero, Step
from tabletale.games.ten_rounds.trip import Trip

Ahead: TypeAlias = Literal["", "roll", "push", "push-encounter"]
"""What a tap says of the rolls that it leads to: stop before them, make them, or make them with a push on the
first or on the encounter's."""

ODDS = Verb("odds", "Odds", "📊")
_BLOWS = {"attack": "Attack\nand keep going", "defense": "Defend\nand keep going"}
_ROLLING = During(tuple(rolls.PURPOSES), otherwise="There is nothing to roll just now.")
_STEPS = {
    "location": ("Roll to explore", exploring.explore),
    "encounter": ("Roll encounter", exploring.meet),
    "hazard": ("Roll to try", exploring.brave),
    "attack": ("Roll to attack", combat.attack),
    "defense": ("Roll to defend", combat.defend),
}
_PUSHES = {"location": "Push to explore", "encounter": "Push encounter", "hazard": "Push and roll"}


def _check_roller(trip: Trip, hero_id: str) -> Refusal | None:
    able = rolls.rollers(trip)
    if hero_id in (hero.id for hero in able):
        return None
    if trip.state.step == "defense":
        return Refusal(f"It is {able[0].name} who must defend.")
    return Refusal("Only a living member of the party can roll.")


def _make(trip: Trip, hero: Hero, push: bool, ctx: Context) -> None:
    """A fatal push kills before its benefit, and then there is no roll."""
    if (push or trip.state.fight) and (price := rolls.cost(trip, hero, push)):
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
    """An offer that leads to a roll, in each way that it can be taken. `there` is the trip at that roll.

    The first is previewed, and the rest are other ways of saying yes to it, which give their own price."""

    def way(ahead: Ahead, label: str, short: str, art: str) -> Offer:
        action = replace(offer.action, ahead=ahead)
        return replace(offer, label=label, action=action, short=short, art=art, at_once=ahead != "roll")

    if not _unasked(there, seat, push=False):
        return [offer]
    found, step = [way("roll", offer.label, "Roll", "🎲")], there.state.step
    if _unasked(there, seat, push=True):
        pushes: dict[Ahead, Step] = {"push": step}
        if step == "location":
            pushes["push-encounter"] = "encounter"
        price = push_price(there)
        for ahead, roll in pushes.items():
            label = f"{offer.label}, and push {rolls.PURPOSES[roll]}"
            found.append(way(ahead, label, f"{_PUSHES[roll]}\n{price}", "💪"))
    return [*found, way("", f"{offer.label}, and wait before rolling", "Roll later", "✋")]


def push_price(there: Trip) -> str:
    hero = rolls.obvious(there)
    return describe.price(there, hero, rolls.cost(there, hero, push=True))


def preview_ahead(there: Trip, ahead: Ahead, shown: Preview) -> Preview:
    """Adds what the push costs, and the die."""
    if not ahead:
        return shown
    hero = rolls.obvious(there)
    price = push_price(there)
    push = (
        "" if ahead == "roll" else f" {hero.name} pushes for +{there.rules.push_bonus}, which costs {price}."
    )
    return replace(shown, text=(shown.text + push).strip(), die=there.rules.sides[0])


def _fight_on(trip: Trip, before: tuple[int, int], ctx: Context) -> None:
    """Trade blows for as long as they fall to those who were told to keep going, and nothing changes."""
    fight = trip.fight
    while fight.going and trip.living and _standing(trip) == before:
        combat.carry_on(trip, ctx)
        if trip.state.step not in _BLOWS:
            return
        hero = rolls.obvious(trip)
        if hero.id not in fight.going or rolls.goes_again(trip, hero) or rolls.could_kill(trip, hero):
            return
        trip.state.spotlight = hero.id
        _trade_blow(trip, hero, False, ctx)


def _trade_blow(trip: Trip, hero: Hero, push: bool, ctx: Context) -> None:
    """Harm that leaves a character badly hurt is news, so their player is asked again."""
    harm = hero.harm
    _make(trip, hero, push, ctx)
    if hero.harm > harm and gifts.holds(trip, "hurt", hero):
        _tell_to_keep_going(trip, hero.seat, on=False)


def _tell_to_keep_going(trip: Trip, seat: Seat, on: bool) -> None:
    going = trip.fight.going
    trip.fight.going = [
        hero.id for hero in trip.state.party if (on if hero.seat == seat else hero.id in going)
    ]


def _standing(trip: Trip) -> tuple[int, int]:
    """What is worth stopping everyone for: a creature is gone, or loot changes hands."""
    return len(trip.fight.remaining), len(trip.state.haul)


class Roll(SceneAction[Trip], frozen=True):
    """Roll on a table, against a hazard, to attack or to defend."""

    during = _ROLLING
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
        hero, fight = trip.hero(self.hero), trip.state.fight
        if fight and (self.keep_going or fight.going):
            before = _standing(trip)
            _tell_to_keep_going(trip, seat, self.keep_going)
            _trade_blow(trip, hero, self.push, ctx)
            _fight_on(trip, before, ctx)
            return
        exploring_now = self.keep_going and trip.state.step == "location"
        _make(trip, hero, self.push, ctx)
        if exploring_now:
            roll_on(trip, seat, ("encounter", "hazard"), "roll", ctx)

    @classmethod
    def legal(cls, trip: Trip, seat: Seat) -> list[Self]:
        return [
            cls(one.id, push=push)
            for one in rolls.rollers(trip)
            if one.seat == seat
            for push in (False, True)
        ]

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        """Where more rolls follow, a roll keeps going, and the single one waits with the odds."""
        singles = cls.legal(trip, seat)
        if trip.state.step not in ("location", *_BLOWS):
            yield from (roll.offer(trip, seat) for roll in singles)
            return
        yield from (replace(roll, keep_going=True).offer(trip, seat) for roll in singles)
        for roll in singles:
            hero, words = trip.hero(roll.hero), "Push once" if roll.push else "Roll once"
            offer = Offer(f"{words}: {hero.name}", roll, art="💪" if roll.push else "🎲", short=words)
            yield replace(offer, verb=ODDS.id) if hero is trip.spotlight else describe.behind(hero, offer)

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
        offer = Offer(label, self, art="💪" if push or again else "🎲", short=words)
        if hero is not trip.spotlight or strain.would_kill(trip, hero, stress):
            return describe.behind(hero, offer)
        if push or again:
            return replace(offer, short=f"{words}\n{price}")
        return replace(
            offer, main=True, short=_BLOWS.get(trip.state.step, words) if self.keep_going else words
        )

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        hero, push = trip.hero(self.hero), self.push
        stress = rolls.cost(trip, hero, push)
        if strain.would_kill(trip, hero, stress):
            text = "The stress would turn into harm, and there would be no roll."
            return Preview(
                title=f"This push would kill {hero.name}",
                text=text,
                confirm="Push anyway",
                pictures=[hero.art, "🪦"],
            )
        title = f"{hero.name} rolls {rolls.PURPOSES[trip.state.step]}"
        if stress:
            title = f"{hero.name} pushes, for {describe.price(trip, hero, stress)}"
        return Preview(
            title=f"{title}, and could die" if rolls.could_kill(trip, hero, push) else title,
            text=odds.cautions(trip, hero, push),
            confirm="Roll",
            pictures=[hero.art],
            die=trip.rules.sides[0],
            chance=odds.chance_of_hope(trip, hero, push),
            needs=odds.hope(trip).capitalize(),
            odds=[] if self.keep_going and trip.state.fight else [odds.odds(trip, hero, push)],
        )


class KeepGoing(SceneTool[Trip], frozen=True):
    """Let the others' taps roll for this player's characters, or take that back."""

    during = During(tuple(_BLOWS), otherwise="There is no fight to keep going in.")

    on: bool

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        _tell_to_keep_going(trip, seat, self.on)
        for hero in trip.run_by(seat):
            text = (
                f"{hero.name} will keep going until badly hurt."
                if self.on
                else f"{hero.name} will wait to be asked."
            )
            ctx.tell(text, art=hero.art, style="minor")

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        if (mine := trip.run_by(seat)) and trip.spotlight.seat != seat:
            if mine[0].id in trip.fight.going:
                yield Offer("Ask me first", cls(on=False), art="✋")
            else:
                yield Offer("Keep going", cls(on=True), art="⏩")


class Pick(SceneAction[Trip], frozen=True):
    """Hand the dice to another player's character."""

    during = _ROLLING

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
        ctx.tell(f"The dice go to {hero.name}.", art=hero.art, style="minor")

    @classmethod
    def legal(cls, trip: Trip, seat: Seat) -> list[Self]:
        if len(trip.state.players) == 1:
            return []
        return [
            cls(one.id) for one in rolls.rollers(trip) if one.seat != seat and one.id != trip.state.spotlight
        ]

    def offer(self, trip: Trip, seat: Seat) -> Offer:
        """It costs nothing, and another tap hands them back, so it needs no yes."""
        return Offer(
            f"Hand the dice to {trip.hero(self.hero).name}", self, art="🎲", on=[self.hero], at_once=True
        )
