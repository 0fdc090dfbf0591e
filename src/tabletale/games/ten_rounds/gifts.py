"""What advances and loot do: change rolls, answer triggers, and get used."""

from collections.abc import Callable
from typing import Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Card, Tag
from tabletale.games.ten_rounds import effects
from tabletale.games.ten_rounds.content import Condition, Effects, Gift, Trigger
from tabletale.games.ten_rounds.state import Fight, Hero
from tabletale.games.ten_rounds.trip import Trip

FAR = 3
LADEN = 4

_OF_THE_TRIP: dict[Condition, Callable[[Trip, Hero], bool]] = {
    "always": lambda trip, hero: True,
    "hurt": lambda trip, hero: 2 * hero.harm >= trip.limit(hero),
    "far": lambda trip, hero: trip.distance_home(trip.state.at) >= FAR,
    "hurried": lambda trip, hero: trip.spare <= 1,
    "laden": lambda trip, hero: len(trip.state.haul) >= LADEN,
    "known-tile": lambda trip, hero: not trip.state.first_visit,
}
_OF_A_FIGHT: dict[Condition, Callable[[Fight, Hero], bool]] = {
    "fresh": lambda fight, hero: hero.id not in fight.engaged,
    "foe-wounded": lambda fight, hero: fight.foe.health < fight.foe.full_health,
    "last-foe": lambda fight, hero: len(fight.remaining) == 1,
}


def holds(trip: Trip, condition: Condition, hero: Hero, pushed: bool = False) -> bool:
    if condition == "pushed":
        return pushed
    if condition in _OF_A_FIGHT:
        return trip.state.fight is not None and _OF_A_FIGHT[condition](trip.state.fight, hero)
    return _OF_THE_TRIP[condition](trip, hero)


def _held(trip: Trip, hero: Hero) -> list[Gift]:
    held: list[Gift] = [*hero.advances.values()]
    for piece in trip.state.haul:
        held.append(trip.pack.loot[piece])
    return held


def on_roll(trip: Trip, hero: Hero, pushed: bool) -> list[Gift]:
    """Those that change the roll that is due."""
    step, found = trip.state.step, []
    for gift in _held(trip, hero):
        if step in gift.rolls and holds(trip, gift.when, hero, pushed):
            found.append(gift)
    return found


def fire(trip: Trip, trigger: Trigger, hero: Hero, ctx: Context) -> None:
    if hero.advances or trip.state.haul:
        _fire(trip, trigger, hero, _held(trip, hero), ctx)


def fire_for_party(trip: Trip, trigger: Trigger, ctx: Context) -> None:
    """Everyone's advances answer, but the loot only once."""
    for number, hero in enumerate(trip.living):
        _fire(trip, trigger, hero, list(hero.advances.values()) if number else _held(trip, hero), ctx)


def _fire(trip: Trip, trigger: Trigger, hero: Hero, gifts: list[Gift], ctx: Context) -> None:
    for gift in gifts:
        if gift.on == trigger and not hero.dead and holds(trip, gift.when, hero):
            ctx.tell(f"{gift.name}!", art=gift.art)
            effects.apply(trip, gift.then, hero, ctx)


def _helps(trip: Trip, then: Effects, user: Hero | None) -> bool:
    state = trip.state
    heroes = [user] if user and not then.everyone else trip.living
    moving = state.step == "move"
    unopened = state.step == "attack" and trip.fight.round == 1
    return bool(
        (then.heal and any(hero.harm for hero in heroes))
        or (then.calm and any(hero.stress for hero in heroes))
        or (then.omen and state.step == "encounter")
        or (then.wound and state.step == "attack")
        or (then.avoid and (state.step in ("choice", "hazard") or unopened))
        or (then.hurry and moving and state.delayed)
        or (then.stride and moving and not state.delayed and not state.stride)
        or (then.loot and moving and trip.has_loot and not (then.delay and state.delayed))
    )


class Use(SceneAction[Trip], frozen=True):
    """Use a character's advance, or with no `hero` use up a piece of loot."""

    gift: str
    hero: str = ""

    @property
    def card(self) -> str:
        """The id of its card in the bag."""
        return f"gift:{self.hero}:{self.gift}"

    def used(self, trip: Trip) -> Gift:
        return trip.hero(self.hero).advances[self.gift] if self.hero else trip.pack.loot[self.gift]

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if self not in self.candidates(trip, seat):
            return Refusal("You have nothing like that left to use on this trip.")
        gift, user = self.used(trip), trip.hero(self.hero) if self.hero else None
        if (
            trip.state.round
            and _helps(trip, gift.then, user)
            and holds(trip, gift.when, user or trip.spotlight)
        ):
            return None
        return Refusal(f"{gift.name} would do no good just now. {gift.text}")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        state, gift = trip.state, self.used(trip)
        user = trip.hero(self.hero) if self.hero else None
        if user:
            user.spent.append(self.gift)
            ctx.tell(f"{user.name} uses {gift.name}.", art=gift.art)
        else:
            state.haul.remove(self.gift)
            ctx.tell(f"You use up the {gift.name}.", art=gift.art)
        effects.apply(trip, gift.then, user, ctx)
        if gift.then.avoid:
            state.fight = None
            trip.ask("move")

    @classmethod
    def candidates(cls, trip: Trip, seat: Seat) -> list[Self]:
        """What this seat could use at the right moment."""
        found = []
        for key in trip.state.haul:
            if trip.pack.loot[key].on == "use":
                found.append(cls(key))
        for hero in trip.state.party:
            for key, advance in hero.advances.items() if hero.advances else ():
                if advance.on == "use" and hero.seat == seat and not hero.dead and key not in hero.spent:
                    found.append(cls(key, hero=hero.id))
        return found

    @classmethod
    def attempts(cls, trip: Trip, seat: Seat) -> list[Attempt]:
        return [Attempt(use.card, use, verb="bag") for use in cls.candidates(trip, seat) if trip.state.round]

    def offer(self, trip: Trip, seat: Seat) -> Offer:
        gift = self.used(trip)
        label = f"{trip.hero(self.hero).name} uses {gift.name}" if self.hero else f"Use up the {gift.name}"
        # What helps with this very roll or choice would be forgotten in the bag. Healing can wait there.
        timely = trip.state.step != "move" and (gift.then.omen or gift.then.wound or gift.then.avoid)
        return Offer(
            label, self, art=gift.art, on=[self.card], verb="bag", handy=f"Use\n{gift.name}" if timely else ""
        )

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        gift = self.used(trip)
        lost = "" if self.hero else f" Your loot will be worth {trip.pack.loot[self.gift].value} less."
        return Preview(
            title=f"Use {gift.name}?", text=gift.text + lost, confirm="Use it", pictures=[gift.art]
        )


def rescues(trip: Trip) -> list[Gift]:
    """What the party still has that could win it a move."""
    left = {use: use.used(trip) for seat in trip.state.players for use in Use.candidates(trip, seat)}
    return [gift for gift in left.values() if gift.then.stride or (gift.then.hurry and trip.state.delayed)]


def bag(trip: Trip, seat: Seat) -> list[Card]:
    """All that this seat carries or knows. What can be used just now comes first."""
    things = [Use(key) for key in trip.state.haul]
    things += [Use(key, hero=hero.id) for hero in trip.run_by(seat) for key in hero.advances]
    legal = Use.legal(trip, seat)
    return [_card(trip, use, use in legal) for use in sorted(things, key=lambda use: use not in legal)]


def _card(trip: Trip, use: Use, usable: bool) -> Card:
    gift = use.used(trip)
    card = Card(use.card, gift.name, gift.art, text=gift.text, tags=[Tag("Tap to use", tone="now")] * usable)
    if not use.hero:
        return replace(card, corner=Tag(f"worth {trip.pack.loot[use.gift].value}", tone="good"))
    owner = trip.hero(use.hero)
    return replace(
        card, note=owner.name, tags=[Tag("Used", tone="dark")] if use.gift in owner.spent else card.tags
    )
