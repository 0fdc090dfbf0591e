"""What an action would do, said before it is confirmed."""

from msgspec.structs import replace

from tabletale.engine.offers import Preview
from tabletale.games.ten_rounds import actions as act
from tabletale.games.ten_rounds import combat, describe, effects, gifts, odds, rolls, rules, strain
from tabletale.games.ten_rounds.state import Hero
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.hexes import Hex
from tabletale.kit.words import count, listed


def preview(trip: Trip, action: act.AnyAction) -> Preview:
    match action:
        case act.Roll(hero, push):
            return _roll(trip, trip.hero(hero), push)
        case act.Move(at):
            return _move(trip, at)
        case act.Camp(at):
            return _camp(trip, at)
        case act.Choose(number):
            return _choose(trip, number)
        case act.TakeHarm(hero):
            return _take_harm(trip, trip.hero(hero))
        case act.Learn(hero, key):
            learner, advance = trip.hero(hero), trip.pack.advances[key]
            title = f"{learner.name} learns {advance.name}?"
            return Preview(title, advance.text, f"Spend {advance.cost} xp", [learner.art, advance.art])
        case act.Use(key, hero):
            gift = gifts.gift_of(trip, action)
            lost = "" if hero else f" Your loot will be worth {trip.pack.loot[key].value} less."
            return Preview(f"Use {gift.name}?", gift.text + lost, "Use it", [gift.art])
        case act.Finish():
            return _finish(trip)
    return Preview()


def _roll(trip: Trip, hero: Hero, push: bool) -> Preview:
    stress = rolls.cost(trip, hero, push)
    if strain.would_kill(trip, hero, stress):
        text = "The stress would turn into harm, and there would be no roll."
        return Preview(f"This push would kill {hero.name}", text, "Push anyway", [hero.art, "🪦"])
    title = f"{hero.name} rolls {rolls.PURPOSES[trip.state.step]}"
    if stress:
        title = f"{hero.name} pushes, for {describe.price(trip, hero, stress)}"
    return Preview(
        f"{title}, and could die" if rolls.could_kill(trip, hero) else title,
        odds.cautions(trip, hero),
        "Roll",
        [hero.art],
        die=trip.rules.sides[0],
        chance=odds.chance_of_hope(trip, hero, push),
        needs=odds.hope(trip).capitalize(),
        odds=[odds.odds(trip, hero, push)],
    )


def _move(trip: Trip, tile: Hex) -> Preview:
    state = trip.state
    path, pictures = [state.at, tile], [trip.place_art(tile)]
    distance, spare = trip.distance_home(tile), trip.spare_after(tile)
    if tile == state.home:
        return Preview("Go home?", f"There you can stop and score {trip.worth}.", "Go", pictures, path=path)
    stranded = trip.moves_left == 1 if state.jump else spare < 0
    if stranded:
        text = (
            f"It is {count(distance, 'tile')} from home, with {count(trip.moves_left - 1, 'move')} left. "
            f"You would lose loot worth {trip.worth}."
        )
        return Preview("You could not get home from there!", text, "Go anyway", ["⚠️"], path=path)
    way = "" if state.jump else f" Then {count(distance, 'tile')} from home, with {describe.margin(spare)}."
    title = (
        f"Back to {trip.place_name(tile)}?"
        if tile in state.explored
        else f"On into {describe.within(trip.region_of(tile))}?"
    )
    return Preview(title, _prospect(trip, tile) + way, "Go", pictures, path=path)


def _prospect(trip: Trip, tile: Hex) -> str:
    values = [trip.pack.loot[key].value for key in effects.hoard(trip, trip.depth(tile))]
    if tile in trip.state.explored or not values:
        return "There is no loot to be had there."
    low, high = min(values), max(values)
    return f"Loot there is worth {f'{low} to {high}' if low < high else low} a piece."


def _camp(trip: Trip, tile: Hex) -> Preview:
    regions = dict.fromkeys(describe.within(trip.region_of(other)) for other in trip.grid.distances(tile))
    text = f"The nearest country is {listed(list(regions)[:3])}."
    return Preview(f"Set out from {trip.state.camps[tile]}?", text, "Set out", ["⛺"])


def _choose(trip: Trip, number: int) -> Preview:
    choice = trip.encounter.choices[number]
    title, text = f"{choice.label.rstrip('?')}?", describe.choice(trip, choice)
    if choice.delay and not trip.state.jump and not trip.state.delayed and trip.spare == trip.state.stride:
        return Preview("That would put home out of reach!", text, "Do it anyway", ["⚠️"])
    if choice.hazard:
        ahead = Trip(trip.pack, replace(trip.state, step="hazard", choice=number))
        chances = [odds.odds(ahead, rules.obvious(ahead))]
        return Preview(title, describe.upshot("", choice, each=True), "Do it", [choice.art], odds=chances)
    if choice.fight:
        foes = [combat.muster(trip, kind) for kind in choice.fight]
        text = " ".join(f"{trip.creature(foe).name}: {foe.health} health, deals {foe.harm}." for foe in foes)
        return Preview(title, text, "Fight", [trip.creature(foes[0]).art])
    return Preview(title, text, "Do it", [choice.art])


def _take_harm(trip: Trip, hero: Hero) -> Preview:
    idle = trip.rules.idle_harm * (hero in combat.idlers(trip))
    if trip.life(hero) <= 1 + idle:
        text = "They still have harm to take for never engaging." if trip.life(hero) > 1 else ""
        return Preview(f"This would kill {hero.name}", text, "Take it anyway", [hero.art, "🪦"])
    text = f"That makes {hero.harm + 1} of {trip.limit(hero)}."
    return Preview(f"{hero.name} takes 1 harm?", text, "Take it", [hero.art])


def _finish(trip: Trip) -> Preview:
    first = " The fight ends first, with all that it costs." if trip.state.fight else ""
    return Preview("End the expedition?", f"You would score {trip.worth}.{first}", "Go home", ["⛺"])
