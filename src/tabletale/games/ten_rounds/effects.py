"""Doing what a location, an encounter, an advance or a piece of loot says."""

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.games.ten_rounds import describe, strain
from tabletale.games.ten_rounds.content import Effects, Knack
from tabletale.games.ten_rounds.state import Blow, Hero, Told
from tabletale.games.ten_rounds.trip import Trip


def has_knack(hero: Hero, knack: Knack) -> bool:
    return bool(hero.advances) and any(advance.knack == knack for advance in hero.advances.values())


def party_has(trip: Trip, knack: Knack) -> bool:
    return any(has_knack(hero, knack) for hero in trip.living)


def must_pay(trip: Trip, effects: Effects) -> bool:
    return effects.pay and not party_has(trip, "haggler")


def apply(trip: Trip, effects: Effects, hero: Hero | None, ctx: Context) -> None:
    """`hero` is whoever rolled or acted, if anyone did."""
    state = trip.state
    if effects.pay and must_pay(trip, effects) and state.haul:
        piece = trip.pack.loot[trip.cheapest]
        state.haul.remove(trip.cheapest)
        trip.tell(ctx, Told(piece.art, f"You part with the {piece.name}."))
    if effects.harm or effects.stress or effects.heal or effects.calm:
        _touch(trip, effects, [hero] if hero and not effects.everyone else trip.living, ctx)
    if effects.loot:
        find_loot(trip, effects.loot, effects.finer, ctx, effects.prize)
    if effects.wound and state.fight and state.fight.foe.present:
        wound(trip, effects.wound, ctx)
    state.omen += effects.omen
    state.stride |= effects.stride
    state.delayed = (state.delayed or effects.delay) and not effects.hurry


def _touch(trip: Trip, effects: Effects, heroes: list[Hero], ctx: Context) -> None:
    for hero in heroes:
        if effects.harm:
            strain.harm(trip, hero, effects.harm, ctx)
        if effects.stress:
            strain.stress(trip, hero, effects.stress, ctx)
    if (effects.heal or effects.calm) and (eased := [hero for hero in heroes if not hero.dead]):
        for hero in eased:
            strain.mend(hero, effects.heal, effects.calm)
        who = eased[0].name if len(eased) == 1 else "Everyone"
        ctx.tell(f"{who} {describe.mending(effects)}.", art="💚", style="minor", sound="heal")


def find_loot(trip: Trip, pieces: int, finer: int, ctx: Context, prize: str | None = None) -> None:
    state = trip.state
    if not trip.has_loot:
        trip.tell(ctx, Told("🕸️", "No loot is left on this tile."))
        return
    for _ in range(pieces):
        named = [prize] if prize and prize not in state.found else []
        if unfound := named or hoard(trip, trip.depth(state.at) + finer):
            unseen = [key for key in unfound if f"loot:{key}" not in state.record.seen]
            key = _best_of(trip, unseen or unfound, 1 + party_has(trip, "appraiser"), ctx)
            state.found.append(key)
            state.haul.append(key)
            piece = trip.pack.loot[key]
            worth_saying = trip.first_sight(f"loot:{key}") or piece.rolls or piece.on
            trip.tell(
                ctx,
                Told(piece.art, piece.text if worth_saying else "", title=piece.name, worth=piece.value),
                sound="coin",
            )


def hoard(trip: Trip, depth: int) -> list[str]:
    """What could turn up at a depth. Where that has all been found, what lies nearer camp does."""
    for level, pieces in trip.pack.hoards.items():
        if level <= max(1, depth) and (left := [key for key in pieces if key not in trip.state.found]):
            return left
    return []


def _best_of(trip: Trip, pieces: list[str], draws: int, ctx: Context) -> str:
    return max((ctx.pick(pieces) for _ in range(draws)), key=lambda key: trip.pack.loot[key].value)


def wound(trip: Trip, amount: int, ctx: Context) -> None:
    """Harm the creature whose turn it is. A defeated one gives up its loot, and all that it stole."""
    foe = trip.fight.foe
    creature = trip.creature(foe)
    foe.health = max(0, foe.health - amount)
    pops = [Pop(describe.foe_id(trip.fight.turn), f"−{amount}", health=foe.health)]
    if foe.health:
        text = f"{creature.name} takes {amount} harm, and has {foe.health} health left."
        ctx.tell(text, art=creature.art, style="minor", pops=pops)
        return
    text = creature.falls or f"{creature.name} is defeated."
    trip.fight.blows.append(Blow(creature.art, text, "Defeated", "dark"))
    ctx.tell(text, art=creature.art, pops=pops, sound="cheer")
    for key in foe.stolen:
        ctx.tell(f"You get the {trip.pack.loot[key].name} back.", art=trip.pack.loot[key].art, sound="coin")
    trip.state.haul += foe.stolen
    foe.stolen = []
    if creature.loot and trip.has_loot:
        find_loot(trip, creature.loot, creature.finer, ctx, creature.prize)
