"""Who sets out, and what they do between expeditions (TR-1, TR-2, TR-19)."""

from itertools import count as count_from
from itertools import cycle

from msgspec import json

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.games.ten_rounds import land
from tabletale.games.ten_rounds.actions import LONGEST_NAME, Learn, Ready, Remake, Swap
from tabletale.games.ten_rounds.content import Pack, Placing
from tabletale.games.ten_rounds.state import LARGEST_PARTY, Hero, Record, State, Told
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.pictures import check_picture
from tabletale.kit.words import check_name, count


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
    ctx.say(Event(pack.map.name, "🗺️", style="heading"))
    size = setup.settings.party or max(pack.rules.usual_party, len(setup.players))
    for _, seat in zip(range(size), cycle(setup.players)):
        _enlist(trip, seat, ctx)
    if any(hero.trips for hero in state.party):
        state.step, state.unready = "downtime", list(setup.players)
    return state


def _enlist(trip: Trip, seat: Seat, ctx: Context) -> Hero:
    """The next on the roster, who is the player's own if they have one there, or else a recruit."""
    record = trip.state.record
    if record.roster:
        hero = min(record.roster, key=lambda veteran: veteran.seat != seat)
        record.roster.remove(hero)
    else:
        hero = _recruit(trip)
        if record.journal:
            trip.tell(ctx, Told(hero.art, f"{hero.name} the {hero.playbook_name} signs on."))
    hero.seat = seat
    trip.state.party.append(hero)
    return hero


def _recruit(trip: Trip) -> Hero:
    state, recruits = trip.state, list(trip.pack.recruits.values())
    recruit = recruits[state.record.hired % len(recruits)]
    state.record.hired += 1
    taken = _names(state) | {fallen.name.casefold() for fallen in state.record.fallen}
    names = (f"{recruit.name} {number}" if number > 1 else recruit.name for number in count_from(1))
    return Hero(
        id=f"hero{state.record.hired}",
        name=next(name for name in names if name.casefold() not in taken),
        art=recruit.art,
        playbook=recruit.playbook,
        playbook_name=trip.pack.playbooks[recruit.playbook].name,
        placing=recruit.placing,
        attributes=attributes(trip.pack, recruit.placing),
    )


def _names(state: State) -> set[str]:
    return {hero.name.casefold() for hero in (*state.party, *state.record.roster)}


def attributes(pack: Pack, placing: Placing) -> dict[str, int]:
    placed = dict(zip(placing.split(), pack.rules.attributes, strict=True))
    return {name: placed[name] for name in ("ATK", "DEF", "VIT")}


def check_join(trip: Trip) -> Refusal | None:
    if len(trip.state.party) == LARGEST_PARTY and not _spare_hands(trip):
        return Refusal("The party is full. There will be room on the next expedition.")
    return None


def _spare_hands(trip: Trip) -> list[Hero]:
    return [hero for seat in trip.state.players for hero in trip.run_by(seat)[1:]]


def join(trip: Trip, seat: Seat, ctx: Context) -> None:
    """A latecomer takes over from someone who runs several characters, or else brings one along."""
    state, spare = trip.state, _spare_hands(trip)
    hero = spare[-1] if spare else _enlist(trip, seat, ctx)
    hero.seat = seat
    state.players.append(seat)
    if state.step == "downtime":
        state.unready.append(seat)
    ctx.say(Event(f"A new player takes {hero.name} the {hero.playbook_name}.", hero.art, sound="cheer"))


def _check_own(trip: Trip, seat: Seat, hero_id: str) -> Refusal | None:
    if trip.state.round:
        return Refusal("That has to wait until the party is between expeditions.")
    if hero_id not in (hero.id for hero in trip.run_by(seat)):
        return Refusal("That is not one of your characters.")
    return None


def playbook_of(trip: Trip, hero: Hero) -> tuple[str, ...]:
    """Their advances, learnt or not. A map that lacks their playbook has none to teach."""
    playbook = trip.pack.playbooks.get(hero.playbook)
    return playbook.advances if playbook else ()


def check_learn(trip: Trip, seat: Seat, action: Learn) -> Refusal | None:
    if refusal := _check_own(trip, seat, action.hero):
        return refusal
    hero = trip.hero(action.hero)
    if action.advance not in playbook_of(trip, hero):
        return Refusal(f"That is not in the {hero.playbook_name}’s playbook.")
    advance = trip.pack.advances[action.advance]
    if action.advance in hero.advances:
        return Refusal(f"{hero.name} has {advance.name} already. {advance.text}")
    if advance.needs and advance.needs not in hero.advances:
        return Refusal(f"{hero.name} needs {trip.pack.advances[advance.needs].name} before {advance.name}.")
    if hero.xp < advance.cost:
        return Refusal(f"{advance.name} costs {advance.cost} xp, and {hero.name} has {hero.xp}.")
    return check_ready(trip, seat, Ready())


def learn(trip: Trip, seat: Seat, action: Learn, ctx: Context) -> None:
    hero, advance = trip.hero(action.hero), trip.pack.advances[action.advance]
    hero.xp -= advance.cost
    hero.advances[action.advance] = advance
    ctx.say(Event(f"{hero.name} learns {advance.name}.", advance.art, sound="cheer"))


def check_ready(trip: Trip, seat: Seat, action: Ready) -> Refusal | None:
    return None if seat in trip.state.unready else Refusal("Your downtime is over for this expedition.")


def ready(trip: Trip, seat: Seat, action: Ready, ctx: Context) -> None:
    unready = trip.state.unready
    unready.remove(seat)
    text = f"Waiting for {count(len(unready), 'more player')}." if unready else "The packs are packed."
    ctx.say(Event(text, "🎒", style="minor"))
    if not unready:
        trip.ask("camp")


def portraits(trip: Trip, hero: Hero) -> list[Art]:
    return list(dict.fromkeys([hero.art, *(recruit.art for recruit in trip.pack.recruits.values())]))


def check_remake(trip: Trip, seat: Seat, action: Remake) -> Refusal | None:
    if refusal := _check_own(trip, seat, action.hero):
        return refusal
    hero = trip.hero(action.hero)
    if hero.trips:
        return Refusal(f"{hero.name} has been on an expedition, and is who they are for good.")
    if action.playbook not in trip.pack.playbooks:
        return Refusal("Pick one of the playbooks.")
    if action.name.strip().casefold() in _names(trip.state) - {hero.name.casefold()}:
        return Refusal("Someone on the roster has that name already. Pick another.")
    return check_picture(action.art, portraits(trip, hero)) or check_name(action.name, LONGEST_NAME)


def remake(trip: Trip, seat: Seat, action: Remake, ctx: Context) -> None:
    hero = trip.hero(action.hero)
    hero.name, hero.art = action.name.strip(), action.art
    hero.playbook, hero.playbook_name = action.playbook, trip.pack.playbooks[action.playbook].name
    hero.placing, hero.attributes = action.placing, attributes(trip.pack, action.placing)
    ctx.say(Event(f"Say hello to {hero.name} the {hero.playbook_name}!", hero.art, sound="cheer"))


def check_swap(trip: Trip, seat: Seat, action: Swap) -> Refusal | None:
    if action.other and action.other not in (hero.id for hero in trip.state.record.roster):
        return Refusal("Nobody like that is waiting at home.")
    return _check_own(trip, seat, action.hero)


def swap(trip: Trip, seat: Seat, action: Swap, ctx: Context) -> None:
    state, leaving = trip.state, trip.hero(action.hero)
    coming = next((hero for hero in state.record.roster if hero.id == action.other), None) or _recruit(trip)
    coming.seat = seat
    state.party[state.party.index(leaving)] = coming
    state.record.roster = [
        hero for hero in (*state.record.roster, leaving) if hero.trips and hero is not coming
    ]
    ctx.say(Event(f"{coming.name} the {coming.playbook_name} goes in place of {leaving.name}.", coming.art))
