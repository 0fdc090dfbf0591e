"""Who is on the roster, and who sets out (TR-1, TR-2)."""

from collections.abc import Mapping
from itertools import cycle
from typing import cast

from msgspec import json

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Identity, Setup
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import land, threads
from tabletale.games.ten_rounds.content import Pack, Placing
from tabletale.games.ten_rounds.state import LARGEST_PARTY, Hero, Record, State, Told
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import free_name

_MOST_LATER_HIRES = 100
_CUTS = range(27720)
"""So many that any number of variants up to twelve divides it."""


def check_setup(setup: Setup) -> Refusal | None:
    if 0 < setup.settings.party < len(setup.players):
        return Refusal(f"{len(setup.players)} players need a party of at least {len(setup.players)}.")
    return None


def copy_of(record: Record) -> Record:
    return json.decode(json.encode(record), type=Record)


def begin(pack: Pack, setup: Setup, ctx: Context) -> State:
    record = copy_of(setup.record) if setup.record else Record()
    regions, camps = land.lay_out(pack.map, ctx)
    state = State(list(setup.players), setup.settings.escape == "jump", record, regions, camps)
    trip = Trip(pack, state)
    if setup.identities:
        restore_identities(trip, setup.identities)
    ctx.tell(pack.map.name, art="🗺️", style="heading")
    size = setup.settings.party or max(pack.rules.usual_party, len(setup.players))
    for _, seat in zip(range(size), cycle(setup.players)):
        _enlist(trip, seat, ctx)
    if any(hero.trips for hero in state.party):
        state.step, state.unready = "downtime", list(setup.players)
    state.cut = ctx.pick(_CUTS)
    threads.begin(trip, setup.start, ctx)
    return state


def _enlist(trip: Trip, seat: Seat, ctx: Context) -> Hero:
    """The next on the roster, who is the player's own if they have one there, or else a recruit."""
    record = trip.state.record
    if record.roster:
        hero = min(record.roster, key=lambda one: (_owner(one) != seat, _owner(one) in trip.players))
        record.roster.remove(hero)
    else:
        hero = recruit(trip)
        if record.journal:
            trip.tell(ctx, Told(hero.art, f"{hero.name} the {hero.playbook_name} signs on."))
    hero.seat = seat
    trip.state.party.append(hero)
    return hero


def _owner(hero: Hero) -> Seat:
    return hero.maker or hero.seat


def recruit(trip: Trip) -> Hero:
    state, recruits = trip.state, list(trip.pack.recruits.values())
    stock = recruits[state.record.hired % len(recruits)]
    state.record.hired += 1
    taken = [one.name for heroes in (state.party, state.record.roster, state.record.fallen) for one in heroes]
    return Hero(
        id=f"hero{state.record.hired}",
        name=free_name(stock.name, taken),
        art=stock.art,
        playbook=stock.playbook,
        playbook_name=trip.pack.playbooks[stock.playbook].name,
        placing=stock.placing,
        attributes=attributes(trip.pack, stock.placing),
    )


def attributes(pack: Pack, placing: Placing) -> dict[str, int]:
    placed = dict(zip(placing.split(), pack.rules.attributes, strict=True))
    return {name: placed[name] for name in ("ATK", "DEF", "VIT")}


def untried(hero: Hero) -> bool:
    return not (hero.trips or hero.rolled)


def make_own(trip: Trip, hero: Hero, identity: Identity) -> None:
    hero.name, hero.art, hero.maker = identity.name, identity.art, identity.choices["seat"]
    playbook = trip.pack.playbooks.get(key := identity.choices["playbook"])
    if playbook and untried(hero):
        hero.playbook = key
        hero.playbook_name = playbook.name
        hero.placing = cast(Placing, identity.choices["placing"])
        hero.attributes = attributes(trip.pack, hero.placing)


def identities(trip: Trip) -> dict[str, Identity]:
    return {
        one.id: Identity(
            one.name, one.art, choices={"playbook": one.playbook, "placing": one.placing, "seat": one.maker}
        )
        for one in (*trip.state.party, *trip.state.record.roster)
        if one.maker
    }


def restore_identities(trip: Trip, made: Mapping[str, Identity]) -> None:
    """Whoever was hired after the point that the story went back to waits at home."""
    record = trip.state.record
    hires = (f"hero{number}" for number in range(record.hired + 1, record.hired + _MOST_LATER_HIRES))
    for _ in range(max((place + 1 for place, key in enumerate(hires) if key in made), default=0)):
        record.roster.append(recruit(trip))
    for hero in (*trip.living, *record.roster):
        if identity := made.get(hero.id):
            make_own(trip, hero, identity)


def check_join(trip: Trip) -> Refusal | None:
    if len(trip.state.party) == LARGEST_PARTY and not _spare_hands(trip):
        return Refusal("The party is full. There will be room on the next expedition.")
    return None


def _spare_hands(trip: Trip) -> list[Hero]:
    return [hero for seat in trip.state.players for hero in trip.run_by(seat)[1:]]


def join(trip: Trip, seat: Seat, ctx: Context) -> None:
    """A latecomer gets their own character, or one from someone who runs several, or else brings one."""
    state, spare = trip.state, _spare_hands(trip)
    own = [hero for hero in trip.living if hero.maker == seat and len(trip.run_by(hero.seat)) > 1]
    at_home = len(state.party) < LARGEST_PARTY and any(hero.maker == seat for hero in state.record.roster)
    hero = own[0] if own else spare[-1] if spare and not at_home else _enlist(trip, seat, ctx)
    hero.seat = seat
    state.players.append(seat)
    if state.step == "downtime":
        state.unready.append(seat)
    ctx.tell(f"A new player takes {hero.name} the {hero.playbook_name}.", art=hero.art, sound="cheer")


def can_leave(trip: Trip, seat: Seat) -> bool:
    return len(trip.players) > 1


def leave(trip: Trip, seat: Seat, ctx: Context) -> None:
    """Their characters stay with the party, in the hands of whoever runs fewest."""
    state = trip.state
    state.players.remove(seat)
    for hero in state.party:
        if hero.seat == seat:
            hero.seat = min(state.players, key=lambda other: len(trip.run_by(other)))
    if seat in state.unready:
        state.unready.remove(seat)
        if not state.unready:
            trip.ask("camp")


def playbook_of(trip: Trip, hero: Hero) -> tuple[str, ...]:
    """Their advances, learnt or not. A map that lacks their playbook has none to teach."""
    playbook = trip.pack.playbooks.get(hero.playbook)
    return playbook.advances if playbook else ()
