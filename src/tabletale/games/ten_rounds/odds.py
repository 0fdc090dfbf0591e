"""The chances of the roll that is due, with and without a push."""

from collections import defaultdict
from typing import Literal

from tabletale.engine.widgets import Chance, Odds
from tabletale.games.ten_rounds import describe, rolls
from tabletale.games.ten_rounds.content import AttackBand, Band, DefenseBand, Encounter, HazardBand, Location
from tabletale.games.ten_rounds.state import Hero
from tabletale.games.ten_rounds.tables import chances
from tabletale.games.ten_rounds.trip import Trip

_PLACES = {"delay": "lose the move", "loot": "loot", "trouble": "trouble", "safe": "safe"}
_HOPES = {
    "encounter": "no trouble",
    "hazard": "escaping the worst",
    "attack": "wounding it",
    "defense": "stopping the blow",
}


def odds(trip: Trip, hero: Hero, push: bool = False) -> Odds:
    """Its note gives the same chances the other way."""
    other = " · ".join(f"{one.chance:.0%}" for one in _chances(trip, hero, not push))
    added = "".join(
        f" {'−' if amount < 0 else '+'} {abs(amount)} {name}"
        for amount, name in rolls.modifiers(trip, hero, push)
    )
    note = f"{'Without' if push else 'With'} a push: {other}"
    return Odds(f"{hero.name}’s chances: {trip.rules.dice}{added}", _chances(trip, hero, push), note=note)


def _rows(trip: Trip, hero: Hero, push: bool) -> list[tuple[Band, float]]:
    return chances(rolls.table(trip), trip.rules.sides, rolls.modifier(trip, hero, push))


def _chances(trip: Trip, hero: Hero, push: bool) -> list[Chance]:
    """Rows that come to the same kind of thing are counted together."""
    rows, damage = _rows(trip, hero, push), rolls.damage(trip, hero, push)
    groups: dict[str, list[int]] = defaultdict(list)
    for number, (band, _) in enumerate(rows):
        groups[_result(trip, band, damage)].append(number)
    table = [band for band, _ in rows]
    return [
        Chance(_faces(table, numbers), sum(rows[number][1] for number in numbers), result)
        for result, numbers in groups.items()
    ]


def _faces(table: list[Band], numbers: list[int]) -> str:
    """
    >>> table = [Band("2-6"), Band("7"), Band("8-9"), Band("10-12")]
    >>> [_faces(table, numbers) for numbers in ([0], [1, 2], [3], [1, 3])]
    ['6 or less', '7 to 9', '10 or more', '7, 10-12']
    """
    low, high = table[numbers[0]].totals.start, table[numbers[-1]].totals.stop - 1
    if numbers[-1] - numbers[0] >= len(numbers):
        return ", ".join(table[number].roll for number in numbers)
    if numbers[0] == 0:
        return f"{high} or less"
    if numbers[-1] == len(table) - 1:
        return f"{low} or more"
    return f"{low} to {high}" if low < high else str(low)


def _result(trip: Trip, band: Band, damage: int) -> str:
    match band:
        case AttackBand():
            return f"{band.harm + damage} harm" if band.harm else "a miss"
        case DefenseBand():
            return describe.defense(trip, band)
        case HazardBand():
            result = getattr(trip.hazard, band.result)
            return describe.consequences(trip, result, each=False) or "no harm done"
        case Encounter():
            return band.kind
    assert isinstance(band, Location)
    return _PLACES[_kind_of_place(trip, band)]


def _kind_of_place(trip: Trip, place: Location) -> Literal["delay", "loot", "trouble", "safe"]:
    then = place.then
    if then.delay:
        return "delay"
    if then.loot and trip.has_loot:
        return "loot"
    return "trouble" if then.harm or then.stress or then.omen < 0 else "safe"


def cautions(trip: Trip, hero: Hero, push: bool = False) -> str:
    """What to know before this character makes the roll that is due."""
    again = ["Going twice running takes a push."] * rolls.goes_again(trip, hero)
    return " ".join(again + [f"Bad luck here could kill {hero.name}!"] * rolls.could_kill(trip, hero, push))


def hope(trip: Trip) -> str:
    """What the roller is hoping for, to follow "a 72% chance of"."""
    if trip.state.step == "location":
        return "loot" if trip.has_loot else "a safe place"
    return _HOPES[trip.state.step]


def chance_of_hope(trip: Trip, hero: Hero, push: bool) -> float:
    return sum(chance for band, chance in _rows(trip, hero, push) if _is_hoped_for(trip, band))


def _is_hoped_for(trip: Trip, band: Band) -> bool:
    match band:
        case AttackBand():
            return band.harm > 0
        case DefenseBand():
            return not band.struck
        case HazardBand():
            return band.result != "bad"
        case Encounter():
            return band.kind not in ("fight", "hazard")
    assert isinstance(band, Location)
    return _kind_of_place(trip, band) == ("loot" if trip.has_loot else "safe")
