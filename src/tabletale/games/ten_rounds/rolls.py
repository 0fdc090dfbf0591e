"""Every roll is made the same way: who may make it, what is added, and what a push costs (TR-6)."""

from collections.abc import Callable, Sequence
from operator import attrgetter, itemgetter

from tabletale.engine.chance import Context
from tabletale.engine.widgets import Die, Sum, Tag, Term
from tabletale.games.ten_rounds import gifts, strain, variants
from tabletale.games.ten_rounds.content import Band, Location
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
_POINT_OF_ATTACK = 100
"""It outweighs any difference in sturdiness."""
_ATTRIBUTES = {"attack": "ATK", "defense": "DEF"}
_amount, _damage, _discount = itemgetter(0), attrgetter("damage"), attrgetter("discount")


def table(trip: Trip) -> Sequence[Band]:
    """Where the roll that is due is looked up."""
    match trip.state.step:
        case "location" | "encounter":
            return variants.table(trip)
        case "hazard":
            return trip.rules.hazard
        case "attack":
            return trip.rules.attack
    return trip.rules.defense


def rollers(trip: Trip) -> list[Hero]:
    """Who may make the roll that is due."""
    if trip.state.step == "defense":
        target = trip.hero(trip.fight.defenders[0])
        guardians = [hero for hero in trip.living if hero.advances and has_knack(hero, "guardian")]
        return [target, *(hero for hero in guardians if hero is not target)] if guardians else [target]
    return trip.living if trip.state.step in PURPOSES else []


def modifiers(trip: Trip, hero: Hero, push: bool) -> list[tuple[int, str]]:
    """Each number that is added to the dice, and its name."""
    state = trip.state
    attribute = trip.hazard.attribute if state.step == "hazard" else _ATTRIBUTES.get(state.step)
    found = [(hero.attributes[attribute], attribute)] if attribute else []
    for gift in gifts.on_roll(trip, hero, push) if hero.advances or state.haul else ():
        if gift.bonus:
            found.append((gift.bonus, gift.name))
    if state.step == "encounter":
        if state.omen:
            found.append((state.omen, "omen"))
        if len(state.party) == 1 and trip.rules.alone:
            found.append((trip.rules.alone, "alone"))
    return [*found, (trip.rules.push_bonus, "push")] if push else found


def modifier(trip: Trip, hero: Hero, push: bool) -> int:
    return sum(map(_amount, modifiers(trip, hero, push)))


def damage(trip: Trip, hero: Hero, push: bool) -> int:
    """What is added to an attack that wounds."""
    return sum(map(_damage, gifts.on_roll(trip, hero, push)))


def goes_again(trip: Trip, hero: Hero) -> bool:
    """Whether it takes a push just to engage (TR-14)."""
    return trip.state.step == "attack" and trip.fight.last == hero.id and not has_knack(hero, "tireless")


def cost(trip: Trip, hero: Hero, push: bool) -> int:
    """The stress that making this roll costs."""
    pushes = push + goes_again(trip, hero)
    if not pushes:
        return 0
    discount = sum(map(_discount, gifts.on_roll(trip, hero, pushed=True)))
    return pushes * max(0, trip.rules.push_cost - discount)


def could_kill(trip: Trip, hero: Hero, push: bool = False) -> bool:
    """Whether this roll's price, and the worst that it can lead to, would be the end of whoever makes it."""
    price, life = cost(trip, hero, push), trip.life(hero)
    if price + trip.pack.worst_roll + (trip.state.fight.foe.harm if trip.state.fight else 0) < life:
        return False
    for harm, stress in _risks(trip, hero, push):
        if harm + price + stress >= life and harm + strain.overflow(trip, hero, price + stress) >= life:
            return True
    return False


def _risks(trip: Trip, hero: Hero, push: bool) -> list[tuple[int, int]]:
    """The harm and the stress of each thing that can follow. After an attack comes the creature's reply."""
    state, rules = trip.state, trip.rules
    if fight := state.fight:
        blow, frightens = fight.foe.harm, trip.creature(fight.foe).frightens
        bands = _possible(rules.defense, trip, hero, push) if state.step == "defense" else rules.defense
        return [
            (0, one.stress + blow * one.struck) if frightens else (blow * one.struck, one.stress)
            for one in bands
        ]
    if state.step == "hazard":
        results = [getattr(trip.hazard, band.result) for band in _possible(rules.hazard, trip, hero, push)]
    else:
        results = [
            one.then if isinstance(one, Location) else one.choices[0]
            for one in _possible(variants.table(trip), trip, hero, push)
            if isinstance(one, Location) or len(one.choices) == 1
        ]
    return [(0, 0), *((result.harm, result.stress) for result in results)]


def _possible(bands: Sequence[BandT], trip: Trip, hero: Hero, push: bool) -> Sequence[BandT]:
    added, sides = modifier(trip, hero, push), trip.rules.sides
    return bands[row_for(bands, len(sides) + added) : row_for(bands, sum(sides) + added) + 1]


class Throw:
    """A roll that has been paid for and made."""

    def __init__(self, trip: Trip, hero: Hero, push: bool, ctx: Context) -> None:
        self.hero, hero.rolled = hero, True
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
            terms += [Term("−" if amount < 0 else "+"), Term(str(abs(amount)), label=name)]
        dice = list(map(Die, self._sides, self._faces))
        title = f"{self.hero.name} rolls {self._purpose}"
        return Sum(title, dice, [*terms, Term("="), Term(str(self.total))], result)


def obvious(trip: Trip) -> Hero:
    """Whom the gold button speaks for. Several players take turns to lead, a round each."""
    state = trip.state
    if state.step == "defense":
        return trip.hero(trip.fight.defenders[0])
    if state.step == "share":
        return max(trip.living, key=trip.life)
    if state.step == "hazard":
        return _first_safe(trip, trip.living, lambda hero: (modifier(trip, hero, False), trip.life(hero)))
    if state.step == "attack":
        engaged, last = trip.fight.engaged, trip.fight.last
        rested = [one for one in trip.living if one.id != last or not goes_again(trip, one)]
        return _first_safe(
            trip, rested or trip.living, lambda hero: (hero.id not in engaged, _attacking_form(trip, hero))
        )
    # Whoever picks the next tile leads the round there, so that one tap can move and roll.
    turn = state.round if state.step == "move" else max(0, state.round - 1)
    leaders = trip.run_by(state.players[turn % len(state.players)]) or trip.living
    if state.step not in PURPOSES or len(leaders) == 1:
        return leaders[0]
    best, most = leaders[0], None
    for hero in leaders:
        fitness = _own_bonus(trip, hero) if hero.advances else 0, hero.attributes["VIT"] - hero.stress
        if most is None or fitness > most:
            best, most = hero, fitness
    return best


def _attacking_form(trip: Trip, hero: Hero) -> int:
    """Whoever attacks must then defend, so of two equal attackers the sturdier goes first."""
    sturdiness = 2 * hero.attributes["DEF"] + trip.life(hero) - hero.stress // 2
    return _POINT_OF_ATTACK * modifier(trip, hero, False) + sturdiness


def _own_bonus(trip: Trip, hero: Hero) -> int:
    """What sets a character apart on a table, where attributes count for nothing and loot helps anyone."""
    bonus = 0
    for advance in hero.advances.values():
        if trip.state.step in advance.rolls and gifts.holds(trip, advance.when, hero):
            bonus += advance.bonus
    return bonus


def _first_safe(trip: Trip, heroes: list[Hero], fitness: Callable[[Hero], tuple[int, int]]) -> Hero:
    """The fittest whom the roll could not kill, or failing that the fittest."""
    ranked = sorted(heroes, key=fitness, reverse=True)
    for hero in ranked:
        if not could_kill(trip, hero):
            return hero
    return ranked[0]
