"""The smart bot. It prices everything in points of final score, and takes what is worth most."""

from collections.abc import Iterator
from functools import cached_property
from math import exp

from msgspec.structs import replace

from tabletale.engine.offers import Offer
from tabletale.engine.scenes import SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import combat, forecast, gifts, rolls, strain, threads, variants
from tabletale.games.ten_rounds.bots.planning import plan_for
from tabletale.games.ten_rounds.choices import Choose
from tabletale.games.ten_rounds.combat import HoldBack, TakeHarm
from tabletale.games.ten_rounds.content import Choice
from tabletale.games.ten_rounds.downtime import Learn, Ready
from tabletale.games.ten_rounds.forecast import USUAL_PRICES, Forecast
from tabletale.games.ten_rounds.gifts import Use
from tabletale.games.ten_rounds.rolling import Ahead, Pick, Roll, with_rolls
from tabletale.games.ten_rounds.state import Hero, Step
from tabletale.games.ten_rounds.tables import chances
from tabletale.games.ten_rounds.travel import Camp, Finish, GiveUp, Move, Wait, arriving, onward
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.hexes import Hex

_A_LIFE = 25
"""What a character is worth beyond their share of this trip's score."""
_STRESS = 0.035
"""What a point of stress is worth for each round in which it could still buy a push."""
_NEAR_TIE = 0.3
"""Between tiles that are worth this nearly the same, it takes the one that has a button."""
_SPILL = 0.4
"""The chance that a point of stress on a nearly full track ends up as harm."""


def advise(trip: Trip, seat: Seat, legal: list[SceneAction[Trip]]) -> SceneAction[Trip]:
    """The best action, taken as a person in a hurry would: with the rolls that follow, where it can be."""
    best = _best(trip, legal)
    if isinstance(best, Roll):
        return replace(best, keep_going=trip.state.step in ("location", "attack", "defense"))
    if isinstance(best, TakeHarm | Move) and (longer := _in_one_tap(trip, seat, best)):
        return longer
    if isinstance(best, Choose):
        there = best.leads_to(trip) if trip.encounter.choices[best.choice].hazard else None
    else:
        there = (
            arriving(trip, getattr(best, "at", trip.state.at))
            if isinstance(best, Camp | Move | Wait)
            else None
        )
    if there is None:
        return best
    offered = [one.action for one in with_rolls(there, seat, Offer("", best))]
    wanted = (replace(best, ahead=ahead) for ahead in (*_pushes(there), "roll", ""))
    return next(action for action in wanted if action in offered)


def _in_one_tap(trip: Trip, seat: Seat, best: TakeHarm | Move) -> SceneAction[Trip] | None:
    """The same with what would follow, if that is on offer: the rest of the harm, or the trip's end."""
    longer: TakeHarm | Move
    if isinstance(best, TakeHarm):
        longer = replace(best, keep_going=True)
    else:
        longer, there = replace(best, finish=True), arriving(trip, best.at)
        if best.at != trip.state.home or (there and Judge(there).stake > trip.worth):
            return None
    return longer if any(one.action == longer for one in best.offers(trip, seat)) else None


def _pushes(there: Trip) -> Iterator[Ahead]:
    """The pushes that are worth their stress, of the rolls that lie ahead."""
    steps: dict[Ahead, Step] = {"push": there.state.step}
    if there.state.step == "location":
        steps = {"push-encounter": "encounter", **steps}
    for ahead, step in steps.items():
        then = Trip(there.pack, replace(there.state, step=step))
        judge, hero = Judge(then), rolls.obvious(then).id
        if judge.worth(Roll(hero, push=True)) > judge.worth(Roll(hero)):
            yield ahead


def _best(trip: Trip, legal: list[SceneAction[Trip]]) -> SceneAction[Trip]:
    if trip.state.step == "downtime":
        lessons = [action for action in legal if isinstance(action, Learn)]
        return max(lessons, key=lambda one: trip.pack.advances[one.advance].cost) if lessons else Ready()
    if trip.state.step == "camp":
        return Camp(max(trip.state.camps, key=lambda camp: _promise(trip, camp)))
    judge = Judge(trip)
    uses = [action for action in legal if isinstance(action, Use) and judge.use(action) > 0]
    if uses:
        return uses[0]
    if trip.state.jump and Finish() in legal and judge.peril > 0.5:
        return Finish()
    return judge.best([action for action in legal if not isinstance(action, Use)])


def _promise(trip: Trip, camp: Hex) -> float:
    return plan_for(trip, camp).arriving(camp, trip.rules.rounds, 0)


class Judge:
    """What things are worth in one position."""

    def __init__(self, trip: Trip) -> None:
        self.trip, self.state = trip, trip.state
        self.plan = plan_for(trip, trip.state.home)
        self.haul = trip.worth
        self.moves = trip.moves_left
        self.stake = self._outlook()
        self.burden = max(1, trip.rules.usual_party / len(trip.living))
        """A small party has fewer to share all that is still to come."""

    def _outlook(self, moves: int = 0, loot: float = 0) -> float:
        return self.plan.leaving(self.state.at, self.moves + moves, max(0, self.haul + round(loot)))

    @cached_property
    def prices(self) -> Forecast:
        trip, living = self.trip, self.trip.living
        piece = self.plan.piece[self.state.at] * trip.has_loot
        cheapest = trip.pack.loot[trip.cheapest].value if self.state.haul else USUAL_PRICES.loot
        return Forecast(
            loot=self._outlook(loot=piece) - self.stake,
            moves=0 if self.state.delayed else self._outlook(moves=-1) - self.stake,
            harm=-sum(self.harm(hero, 2) for hero in living) / (2 * len(living)),
            stress=-sum(self.stress(hero, 2) for hero in living) / (2 * len(living)),
            payments=self._outlook(loot=-cheapest) - self.stake,
            omen=USUAL_PRICES.omen,
        )

    def _danger(self, life: int) -> float:
        """A guess at the chance of dying before the end, with this much harm to spare."""
        return 1 if life <= 0 else 0.7 * exp(-life / (1 + 0.45 * self.moves))

    @property
    def peril(self) -> float:
        return min(self._danger(self.trip.life(hero) - 2) for hero in self.trip.living)

    def harm(self, hero: Hero, amount: int) -> float:
        life, value = self.trip.life(hero), _A_LIFE + self.stake / len(self.trip.living)
        return self.burden * value * (self._danger(life - amount) - self._danger(life))

    def stress(self, hero: Hero, amount: int) -> float:
        too_much = strain.overflow(self.trip, hero, amount)
        fullness = hero.stress / self.trip.limit(hero)
        pushes_forgone = _STRESS * self.moves * self.burden * (0.5 + 2 * fullness)
        harm_to_come = _SPILL * fullness * self.harm(hero, 1)
        return (amount - too_much) * (pushes_forgone + harm_to_come) + self.harm(hero, too_much)

    def best(self, legal: list[SceneAction[Trip]]) -> SceneAction[Trip]:
        if self.state.picked:
            chosen = self.state.spotlight
            legal = [one for one in legal if not isinstance(one, Pick | Roll) or one.hero == chosen]
        return max(legal, key=self.worth)

    def worth(self, action: SceneAction[Trip]) -> float:
        """Only the differences between the answers to one question mean anything."""
        match action:
            case Move(at):
                return self._move(at) + self._lure(at) + _NEAR_TIE * (at in self._on_buttons)
            case Roll(hero, push):
                return self._roll(self.trip.hero(hero), push)
            case Pick(hero):
                # Unless it matters, whoever has the dice keeps them.
                return max(self._roll(self.trip.hero(hero), push) for push in (False, True)) - 1
            case Choose(number):
                return self._choice(self.trip.encounter.choices[number])
            case TakeHarm(hero):
                return -self.harm(self.trip.hero(hero), 1)
            case HoldBack():
                return self._exposure(self.trip.spotlight)
            case Wait():
                return self.stake
            case Finish() if self.state.step == "move":
                return self.haul + 0.01
            case Finish() if self.state.at == self.state.home and self.stake <= self.haul:
                return float("inf")
            case GiveUp() if not gifts.rescues(self.trip):
                return 1
        return float("-inf")

    def _lure(self, tile: Hex) -> float:
        """What a step along the thread adds: the less time there is to spare, the less the prize is worth."""
        spare = threads.spare_at_goal(self.trip, tile)
        if spare is None:
            return 0
        return self.trip.pack.loot[self.trip.thread.prize].value * min(max(spare, 0), 3) / 4

    @cached_property
    def _on_buttons(self) -> list[Hex | None]:
        return [onward(self.trip), *self.trip.way_home[1:2]]

    def _move(self, tile: Hex) -> float:
        explored = tile in self.state.explored
        if self.state.stride:
            return self.plan.leaving(tile, self.moves - 1, self.haul)
        prospects = self.plan.prospects[tile]
        harm = (prospects.again if explored else prospects.first).harm if self.moves > 1 else 0
        wear = harm * min(0, self.prices.harm - USUAL_PRICES.harm)
        return self.plan.arriving(tile, self.moves - 1, self.haul, explored) + wear * (
            tile != self.state.home
        )

    def _roll(self, hero: Hero, push: bool) -> float:
        odds = chances(rolls.table(self.trip), self.trip.rules.sides, rolls.modifier(self.trip, hero, push))
        mean = sum(worth * chance for worth, (_, chance) in zip(self._rows(hero), odds, strict=True))
        return mean - self.stress(hero, rolls.cost(self.trip, hero, push))

    def _rows(self, hero: Hero) -> list[float]:
        """What each row of the table is worth, if this character rolls it."""
        trip = self.trip
        match self.state.step:
            case "attack":
                return [self._wound(hero, band.harm) for band in trip.rules.attack]
            case "defense":
                blow = self._blow(hero)
                return [-blow * band.struck - self.stress(hero, band.stress) for band in trip.rules.defense]
            case "hazard":
                return [self._brave(hero, band.result) for band in trip.rules.hazard]
        return self._table_rows

    @cached_property
    def _table_rows(self) -> list[float]:
        trip, prospects = self.trip, self.plan.prospects[self.state.at]
        places = variants.on_offer(trip)
        if self.state.step == "location":
            return [prospects.locations[place].priced(self.prices) for place in places]
        if trip.encounter_source is trip.region:
            return [max(one.priced(self.prices) for one in prospects.encounters[place]) for place in places]
        return [max(map(self._choice, trip.thread.encounters[place].choices)) for place in places]

    def _choice(self, choice: Choice) -> float:
        return forecast.of_choice(self.trip.pack, choice, len(self.trip.living)).priced(self.prices)

    def _brave(self, hero: Hero, grade: str) -> float:
        result = getattr(self.trip.hazard, grade)
        others = forecast.of_result(self.trip.pack, result, (len(self.trip.living) - 1) * result.everyone)
        return others.priced(self.prices) - self.harm(hero, result.harm) - self.stress(hero, result.stress)

    def _blow(self, hero: Hero) -> float:
        foe = self.trip.fight.foe
        creature = self.trip.creature(foe)
        if creature.steals and self.state.haul:
            return -self.prices.payments / 2
        return self.stress(hero, foe.harm) if creature.frightens else self.harm(hero, foe.harm)

    def _exposure(self, engaged: Hero) -> float:
        """The likely cost of the creature's reply."""
        rules = self.trip.rules
        return -sum(
            chance * band.struck * self._blow(hero)
            for hero in combat.targets(self.trip, engaged)
            for band, chance in chances(rules.defense, rules.sides, hero.attributes["DEF"])
        )

    def _wound(self, hero: Hero, dealt: int) -> float:
        trip, foe = self.trip, self.trip.fight.foe
        creature = trip.creature(foe)
        prize = creature.loot * (1 + creature.finer) * self.prices.loot - foe.harm * self.prices.harm
        duty = self.harm(hero, trip.rules.idle_harm) if hero in combat.idlers(trip) else 0
        if dealt >= foe.health:
            return duty + prize
        another_go = trip.fight.round + len(trip.fight.remaining) <= trip.rules.fight_rounds
        progress = 0.6 * prize * dealt / foe.health if another_go and not creature.flees else 0
        return duty + progress + self._exposure(hero)

    def use(self, action: Use) -> float:
        """What using it now gains over keeping it."""
        trip, gift = self.trip, action.used(self.trip)
        then, spent = gift.then, 0 if action.hero else trip.pack.loot[action.gift].value
        heroes = [trip.hero(action.hero)] if action.hero and not then.everyone else trip.living
        loot = then.loot * self.plan.piece[self.state.at] * trip.has_loot - spent
        gain = self._outlook(then.hurry + then.stride - then.delay, loot) - self.stake
        for hero in heroes:
            gain -= self.harm(hero, then.harm - min(then.heal, hero.harm))
            gain += min(then.calm, hero.stress) * -self.prices.stress
        if then.wound and self.state.fight:
            gain += self._wound(trip.spotlight, then.wound) - self._wound(trip.spotlight, 0)
        if then.avoid and self.state.fight:
            gain += 10 * self.peril - self.prices.loot
        gain += then.omen * (self.prices.loot / 8)
        patience = 0.4 * self.moves if action.hero else 0.5
        return gain - patience
