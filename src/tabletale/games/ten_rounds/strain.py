"""Harm, stress and pushing (TR-3 to TR-6)."""

from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.games.ten_rounds.state import Fallen, Hero, Told
from tabletale.games.ten_rounds.trip import Trip


def harm(trip: Trip, hero: Hero, amount: int, ctx: Context, why: str = "") -> None:
    if hero.dead or not amount:
        return
    hero.harm = min(hero.harm + amount, trip.limit(hero))
    text = f"{hero.name} takes {amount} harm{why}."
    ctx.tell(text, art=hero.art, pops=[Pop(hero.id, f"{amount} harm")], sound="hurt")
    if not trip.life(hero):
        _fall(trip, hero, ctx)


def overflow(trip: Trip, hero: Hero, amount: int) -> int:
    """The harm that this much stress would deal: 1 for each point that reaches the limit (TR-5)."""
    return max(0, hero.stress + amount - (trip.limit(hero) - 1))


def stress(trip: Trip, hero: Hero, amount: int, ctx: Context, why: str = "") -> None:
    if hero.dead or not amount:
        return
    too_much = overflow(trip, hero, amount)
    hero.stress += amount - too_much
    ctx.tell(f"{hero.name} takes {amount} stress{why}.", art=hero.art, style="minor")
    if too_much:
        harm(trip, hero, too_much, ctx, " from the strain")


def would_kill(trip: Trip, hero: Hero, stress: int) -> bool:
    return overflow(trip, hero, stress) >= trip.life(hero)


def mend(hero: Hero, heal: int, calm: int) -> None:
    hero.harm = max(0, hero.harm - heal)
    hero.stress = max(0, hero.stress - calm)


def _fall(trip: Trip, hero: Hero, ctx: Context) -> None:
    state = trip.state
    hero.dead = True
    where = f"{trip.place_name(state.at)}, {trip.pack.map.name}"
    epitaph = f"{hero.playbook_name}. Fell at {where}, on expedition {len(state.record.journal) + 1}."
    state.record.fallen.append(Fallen(hero.name, hero.art, epitaph))
    trip.tell(ctx, Told("🪦", f"{hero.name} falls, and does not get up."))
