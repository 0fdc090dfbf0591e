"""Every roll is made the same way: who may make it, what is added, and what a push costs (TR-6)."""

from collections.abc import Sequence
from operator import itemgetter

from tabletale.engine.chance import Context
from tabletale.engine.widgets import Die, Sum, Tag, Term
from tabletale.games.ten_rounds import gifts, strain
from tabletale.games.ten_rounds.content import Band
from tabletale.games.ten_rounds.effects import has_knack
from tabletale.games.ten_rounds.state import Hero
from tabletale.games.ten_rounds.tables import BandT, row_for
from tabletale.games.ten_rounds.trip import Trip

PURPOSES = {
    "location": "to explore",
    "encounter": "for an encounter",
    "hazard": "against the hazard",
    "attack": "to attack",
    "defense": "to defend",
}
_ATTRIBUTES = {"attack": "ATK", "defense": "DEF"}
_amount = itemgetter(0)


def table(trip: Trip) -> Sequence[Band]:
    """Where the roll that is due is looked up."""
    match trip.state.step:
        case "location":
            return trip.region.locations
        case "encounter":
            return trip.region.encounters
        case "hazard":
            return trip.rules.hazard
        case "attack":
            return trip.rules.attack
    return trip.rules.defense


def rollers(trip: Trip) -> list[Hero]:
    """Who may make the roll that is due."""
    if trip.state.step == "defense":
        target = trip.hero(trip.fight.defenders[0])
        return [target, *(hero for hero in trip.living if hero is not target and has_knack(hero, "guardian"))]
    return trip.living if trip.state.step in PURPOSES else []


def modifiers(trip: Trip, hero: Hero, push: bool) -> list[tuple[int, str]]:
    """Each number that is added to the dice, and its name."""
    state = trip.state
    attribute = trip.hazard.attribute if state.step == "hazard" else _ATTRIBUTES.get(state.step)
    found = [(hero.attributes[attribute], attribute)] if attribute else []
    for gift in gifts.on_roll(trip, hero, push):
        if gift.bonus:
            found.append((gift.bonus, gift.name))
    if state.omen and state.step == "encounter":
        found.append((state.omen, "omen"))
    return [*found, (trip.rules.push_bonus, "push")] if push else found


def modifier(trip: Trip, hero: Hero, push: bool) -> int:
    return sum(map(_amount, modifiers(trip, hero, push)))


def damage(trip: Trip, hero: Hero, push: bool) -> int:
    """What is added to an attack that wounds."""
    return sum(gift.damage for gift in gifts.on_roll(trip, hero, push))


def goes_again(trip: Trip, hero: Hero) -> bool:
    """Whether it takes a push just to engage (TR-14)."""
    return trip.state.step == "attack" and trip.fight.last == hero.id and not has_knack(hero, "tireless")


def cost(trip: Trip, hero: Hero, push: bool) -> int:
    """The stress that making this roll costs."""
    pushes = push + goes_again(trip, hero)
    if not pushes:
        return 0
    discount = sum(gift.discount for gift in gifts.on_roll(trip, hero, pushed=True))
    return pushes * max(0, trip.rules.push_cost - discount)


def could_kill(trip: Trip, hero: Hero) -> bool:
    """Whether the worst that this roll can lead to would be the end of whoever makes it."""
    if trip.state.step == "hazard":
        harm, stress = trip.hazard.bad.harm, trip.hazard.bad.stress
    elif fight := trip.state.fight:
        harm, stress = (0, fight.foe.harm) if trip.creature(fight.foe).frightens else (fight.foe.harm, 0)
    else:
        return False
    return harm + strain.overflow(trip, hero, stress) >= trip.life(hero)


class Throw:
    """A roll that has been paid for and made."""

    def __init__(self, trip: Trip, hero: Hero, push: bool, ctx: Context) -> None:
        self.hero = hero
        self.damage = damage(trip, hero, push) if trip.state.step == "attack" else 0
        self._sides = trip.rules.sides
        self._purpose = PURPOSES[trip.state.step]
        self._modifiers = modifiers(trip, hero, push)
        self._faces = ctx.roll(hero.seat, self._sides, f"{self._purpose} ({hero.name})")
        self.total = sum(self._faces) + sum(map(_amount, self._modifiers))

    def band(self, bands: Sequence[BandT]) -> BandT:
        return bands[row_for(bands, self.total)]

    def arithmetic(self, result: Tag) -> Sum:
        terms = []
        for amount, name in self._modifiers:
            terms += [Term("−" if amount < 0 else "+"), Term(str(abs(amount)), name)]
        dice = list(map(Die, self._sides, self._faces))
        title = f"{self.hero.name} rolls {self._purpose}"
        return Sum(title, dice, [*terms, Term("="), Term(str(self.total))], result)


def obvious(trip: Trip) -> Hero:
    """Whom the gold button speaks for. Several players take turns to lead, a round each."""
    state = trip.state
    match state.step:
        case "defense":
            return trip.hero(trip.fight.defenders[0])
        case "share":
            return max(trip.living, key=trip.life)
        case "attack":
            return max(trip.living, key=lambda hero: _eagerness(trip, hero))
        case "hazard":
            return max(trip.living, key=lambda hero: _fitness(trip, hero))
    leaders = trip.run_by(state.players[max(0, state.round - 1) % len(state.players)]) or trip.living
    if state.step not in PURPOSES:
        return leaders[0]
    return max(leaders, key=lambda hero: (modifier(trip, hero, False), trip.limit(hero) - hero.stress))


def _fitness(trip: Trip, hero: Hero) -> tuple[bool, int, int]:
    return not could_kill(trip, hero), modifier(trip, hero, False), trip.life(hero)


def _eagerness(trip: Trip, hero: Hero) -> tuple[bool, bool, bool, int]:
    safe, bonus, _ = _fitness(trip, hero)
    return not goes_again(trip, hero), safe, hero.id not in trip.fight.engaged, bonus
