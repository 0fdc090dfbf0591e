"""What a choice, an encounter or a region is likely to bring, worked out from the pack alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tabletale.games.ten_rounds.content import (
    Choice,
    Effects,
    Encounter,
    Location,
    Pack,
    Region,
    Result,
    rows_of,
)
from tabletale.games.ten_rounds.tables import chances

_FINER = 1.6
"""Roughly how much more a piece is worth for each tile further out."""
_USUAL_HAZARD_BONUS = 1


class Forecast(NamedTuple):
    """Averages for the whole party. `loot` is in ordinary pieces for the tile, and `moves` are those lost."""

    loot: float = 0
    moves: float = 0
    harm: float = 0
    stress: float = 0
    payments: float = 0
    omen: float = 0

    def priced(self, prices: "Forecast") -> float:
        return sum([amount * price for amount, price in zip(self, prices, strict=True)])


USUAL_PRICES = Forecast(loot=5, moves=-7, harm=-0.5, stress=-0.2, payments=-2, omen=0.5)


def blend(parts: Iterable[tuple[Forecast, float]]) -> Forecast:
    scaled = ([amount * weight for amount in forecast] for forecast, weight in parts)
    return Forecast._make(map(sum, zip(*scaled, strict=True)))


def of_effects(then: Effects, heads: int) -> Forecast:
    """`heads` is how many of the party it falls on."""
    # Healing is often more than there is to heal.
    harm, stress = then.harm - then.heal / 2, then.stress - then.calm / 2
    moves = then.delay - then.stride - then.hurry
    return Forecast(
        loot=then.loot * _FINER**then.finer,
        moves=moves,
        harm=harm * heads,
        stress=stress * heads,
        payments=then.pay,
        omen=then.omen,
    )


def of_result(pack: Pack, result: Result, heads: int) -> Forecast:
    plain = of_effects(result, heads)
    return blend([(plain, 1), (_of_fight(pack, result.fight), 1)]) if result.fight else plain


def _of_fight(pack: Pack, kinds: tuple[str, ...]) -> Forecast:
    rules, creatures = pack.rules, [pack.creatures[kind] for kind in kinds]
    dealt = sum(band.harm * chance for band, chance in chances(rules.attack, rules.sides, 1))
    struck = sum(band.struck * chance for band, chance in chances(rules.defense, rules.sides, 0))
    needed = sum(max(1, one.health + pack.map.creatures.health) for one in creatures) / max(dealt, 0.1)
    rounds = min(needed, rules.fight_rounds)
    loot = sum(one.loot * _FINER**one.finer * (0.4 if one.flees else 0.9) for one in creatures)
    blow = sum(one.harm for one in creatures) / len(creatures) + pack.map.creatures.harm
    return Forecast(loot=loot * rounds / needed, harm=(rounds - 1) * struck * blow + 1, stress=rounds)


def of_hazard(pack: Pack, choice: Choice, heads: int, modifier: int) -> Forecast:
    bands = chances(pack.rules.hazard, pack.rules.sides, modifier)
    results = ((getattr(choice.hazard, band.result), chance) for band, chance in bands)
    return blend((of_result(pack, one, heads if one.everyone else 1), chance) for one, chance in results)


def of_choice(pack: Pack, choice: Choice, heads: int) -> Forecast:
    first = of_result(pack, choice, heads)
    if not choice.hazard:
        return first
    return blend([(first, 1), (of_hazard(pack, choice, heads, _USUAL_HAZARD_BONUS), 1)])


def _shares(pack: Pack, table: Sequence[Location | Encounter]) -> list[float]:
    """The chance of each entry, with a row's variants equally likely."""
    rows, shares = rows_of(table).variants, [0.0] * len(table)
    firsts = [table[min(row.values())] for row in rows]
    for row, (_, chance) in zip(rows, chances(firsts, pack.rules.sides, 0), strict=True):
        for place in row.values():
            shares[place] = chance / len(row)
    return shares


class Prospects:
    """A forecast for every row of a region's tables, and for a whole round there."""

    def __init__(self, pack: Pack, region: Region, heads: int) -> None:
        self.locations = [of_effects(place.then, heads) for place in region.locations]
        self.encounters = [[of_choice(pack, one, heads) for one in met.choices] for met in region.encounters]
        usual = [max(choices, key=lambda one: one.priced(USUAL_PRICES)) for choices in self.encounters]
        met, found = _shares(pack, region.encounters), _shares(pack, region.locations)
        self.again = blend(zip(usual, met, strict=True))._replace(loot=0)
        self.first = blend(zip(usual + self.locations, met + found, strict=True))
