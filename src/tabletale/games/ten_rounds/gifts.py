"""What advances and loot do: change rolls, answer triggers, and get used."""

from collections.abc import Callable

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import effects
from tabletale.games.ten_rounds.actions import Use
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
    _fire(trip, trigger, hero, _held(trip, hero), ctx)


def fire_for_party(trip: Trip, trigger: Trigger, ctx: Context) -> None:
    """Everyone's advances answer, but the loot only once."""
    for number, hero in enumerate(trip.living):
        _fire(trip, trigger, hero, list(hero.advances.values()) if number else _held(trip, hero), ctx)


def _fire(trip: Trip, trigger: Trigger, hero: Hero, gifts: list[Gift], ctx: Context) -> None:
    for gift in gifts:
        if gift.on == trigger and not hero.dead and holds(trip, gift.when, hero):
            ctx.say(Event(f"{gift.name}!", gift.art))
            effects.apply(trip, gift.then, hero, ctx)


def gift_of(trip: Trip, action: Use) -> Gift:
    return trip.hero(action.hero).advances[action.gift] if action.hero else trip.pack.loot[action.gift]


def unused(trip: Trip, seat: Seat) -> list[Use]:
    """What this seat could use at the right moment."""
    found = [Use(key) for key in trip.state.haul if trip.pack.loot[key].on == "use"]
    for hero in trip.state.party:
        for key, advance in hero.advances.items():
            if advance.on == "use" and hero.seat == seat and not hero.dead and key not in hero.spent:
                found.append(Use(key, hero.id))
    return found


def rescues(trip: Trip) -> list[Gift]:
    """What the party still has that could win it a move."""
    left = {use: gift_of(trip, use) for seat in trip.state.players for use in unused(trip, seat)}
    return [gift for gift in left.values() if gift.then.stride or (gift.then.hurry and trip.state.delayed)]


def check_use(trip: Trip, seat: Seat, action: Use) -> Refusal | None:
    if action not in unused(trip, seat):
        return Refusal("You have nothing like that left to use on this trip.")
    gift = gift_of(trip, action)
    return (
        None if _does_good(trip, action) else Refusal(f"{gift.name} would do no good just now. {gift.text}")
    )


def useful(trip: Trip, seat: Seat) -> list[Use]:
    return [use for use in unused(trip, seat) if _does_good(trip, use)]


def _does_good(trip: Trip, action: Use) -> bool:
    gift, user = gift_of(trip, action), trip.hero(action.hero) if action.hero else None
    if not (trip.state.round and _helps(trip, gift.then, user)):
        return False
    return holds(trip, gift.when, user or trip.spotlight)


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


def use(trip: Trip, seat: Seat, action: Use, ctx: Context) -> None:
    state, gift = trip.state, gift_of(trip, action)
    user = trip.hero(action.hero) if action.hero else None
    if user:
        user.spent.append(action.gift)
        ctx.say(Event(f"{user.name} uses {gift.name}.", gift.art))
    else:
        state.haul.remove(action.gift)
        ctx.say(Event(f"You use up the {gift.name}.", gift.art))
    effects.apply(trip, gift.then, user, ctx)
    if gift.then.avoid:
        state.fight = None
        trip.ask("move")
