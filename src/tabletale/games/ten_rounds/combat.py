"""Fights (TR-13 to TR-18)."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Sound
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Tag
from tabletale.games.ten_rounds import blows, describe, effects, gifts, rolls, strain
from tabletale.games.ten_rounds.content import Scaling
from tabletale.games.ten_rounds.rolls import Throw
from tabletale.games.ten_rounds.state import Blow, Fight, Foe, Hero, Told
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import listed

_UNSCALED = Scaling()


def muster(trip: Trip, kind: str) -> Foe:
    """A creature as this party meets it on this map."""
    creature, local = trip.pack.creatures[kind], trip.pack.map.creatures
    scaled = trip.rules.party_sizes.get(len(trip.state.party), _UNSCALED)
    health = max(1, creature.health + scaled.health + local.health)
    return Foe(kind, health, health, max(1, creature.harm + scaled.harm + local.harm))


def begin(trip: Trip, kinds: tuple[str, ...], ctx: Context) -> None:
    fight = trip.state.fight = Fight([muster(trip, kind) for kind in kinds])
    fight.turn = _first_from(trip, 0)
    for kind in kinds:
        if trip.first_sight(f"creature:{kind}"):
            creature = trip.pack.creatures[kind]
            ctx.tell(f"{creature.name}. {creature.text}", art=creature.art)
    trip.ask("attack")


def next_turn(trip: Trip) -> int:
    """Which creature engages in the next round, if nothing changes (TR-15)."""
    fight = trip.fight
    stays = fight.foe.present and fight.streak < trip.creature(fight.foe).turns
    return fight.turn if stays else _first_from(trip, fight.turn + 1)


def _first_from(trip: Trip, start: int) -> int:
    foes = trip.fight.foes
    order = [place % len(foes) for place in range(start, start + len(foes))]
    return min(order, key=lambda place: (not foes[place].present, trip.creature(foes[place]).waits))


def attack(trip: Trip, throw: Throw, ctx: Context) -> None:
    fight, hero = trip.fight, throw.hero
    dealt = throw.band(trip.rules.attack).harm
    if dealt:
        dealt += throw.damage
    fight.last = hero.id
    if hero.id not in fight.engaged:
        fight.engaged.append(hero.id)
    if dealt:
        _tell(
            trip,
            throw,
            "heavy wound" if dealt > 1 else "wound",
            Tag(f"{dealt} harm", tone="good"),
            "hit",
            ctx,
        )
        effects.wound(trip, dealt, ctx)
    else:
        _tell(trip, throw, "miss", Tag("Miss", tone="hot"), "miss", ctx)
        gifts.fire(trip, "miss", hero, ctx)
    if not fight.foe.present:
        gifts.fire(trip, "defeat", hero, ctx)
    _strike_back(trip, hero)


def _tell(trip: Trip, throw: Throw, kind: str, result: Tag, sound: Sound, ctx: Context) -> None:
    text = blows.line(trip, kind, throw.hero)
    art = trip.creature(trip.fight.foe).art if kind == "struck" else throw.hero.art
    trip.fight.blows.append(Blow(art, text, result.text, result.tone))
    ctx.tell(text, art=art, roll=throw.arithmetic(result), sound=sound)


class HoldBack(SceneAction[Trip], frozen=True):
    """A lone survivor skips an attack sooner than push."""

    during = During(("attack",))
    label, icon, main = "Skip the attack", "🛡️", True

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        living = trip.living
        if len(living) > 1 or not rolls.goes_again(trip, living[0]):
            return Refusal("Only a lone survivor who has just engaged may skip an attack.")
        return None if living[0].seat == seat else Refusal(f"That is for {living[0].name}’s player to say.")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        [hero] = trip.living
        trip.fight.last = ""
        ctx.tell(f"{hero.name} gives ground, and breathes.", art=hero.art)
        _strike_back(trip, hero)


def targets(trip: Trip, engaged: Hero) -> list[Hero]:
    """Whom the creature whose turn it is goes for (TR-15). Ties fall on whoever engaged it."""
    others = [hero for hero in trip.living if hero is not engaged]
    match trip.creature(trip.fight.foe).target:
        case "most-harmed":
            return [max([engaged, *others], key=lambda hero: hero.harm)]
        case "most-stressed":
            return [max([engaged, *others], key=lambda hero: hero.stress)]
        case "bystander" if others:
            return [min(others, key=lambda hero: hero.attributes["DEF"])]
        case "everyone":
            return [engaged, *others]
    return [engaged]


def _strike_back(trip: Trip, engaged: Hero) -> None:
    trip.fight.defenders = [hero.id for hero in targets(trip, engaged)]
    trip.ask("defense")


def defend(trip: Trip, throw: Throw, ctx: Context) -> None:
    fight, hero, band = trip.fight, throw.hero, throw.band(trip.rules.defense)
    fight.defenders.pop(0)
    if band.struck:
        _tell(trip, throw, "struck", Tag(describe.defense(trip, band), tone="bad"), "", ctx)
        _land_blow(trip, hero, ctx)
        gifts.fire(trip, "struck", hero, ctx)
    elif band.stress:
        _tell(trip, throw, "hold", Tag(f"{band.stress} stress", tone="cool"), "", ctx)
    else:
        _tell(trip, throw, "parry", Tag("Unhurt", tone="good"), "miss", ctx)
        gifts.fire(trip, "parry", hero, ctx)
    strain.stress(trip, hero, band.stress, ctx)
    trip.ask("defense")


def _land_blow(trip: Trip, hero: Hero, ctx: Context) -> None:
    foe = trip.fight.foe
    creature = trip.creature(foe)
    if creature.steals and trip.state.haul:
        piece = trip.cheapest
        trip.state.haul.remove(piece)
        foe.stolen.append(piece)
        trip.tell(ctx, Told(creature.art, f"{creature.name} snatches the {trip.pack.loot[piece].name}!"))
    elif creature.frightens:
        strain.stress(trip, hero, foe.harm, ctx)
    else:
        strain.harm(trip, hero, foe.harm, ctx)


def carry_on(trip: Trip, ctx: Context) -> None:
    """Run the fight on until someone must decide, or it is over."""
    state, fight = trip.state, trip.fight
    if state.step == "defense":
        fight.defenders = [hero for hero in fight.defenders if not trip.hero(hero).dead]
        if not (fight.defenders and fight.foe.present):
            _end_round(trip, ctx)
    elif state.step == "attack" and not fight.remaining:
        break_off(trip)
    elif state.step == "attack" and not fight.foe.present:
        fight.turn, fight.streak = next_turn(trip), 1
    if state.step == "share":
        if len(trip.living) == 1:
            _take(trip, trip.living[0], fight.owed, ctx)
        if not fight.owed:
            _close(trip, ctx)


def _end_round(trip: Trip, ctx: Context) -> None:
    fight, creature = trip.fight, trip.creature(trip.fight.foe)
    if creature.flees and fight.foe.present:
        fight.foe.fled = True
        trip.tell(ctx, Told(creature.art, f"{creature.name} is gone, with all that it had."))
    if fight.round == trip.rules.fight_rounds or not fight.remaining:
        break_off(trip)
        return
    turn = next_turn(trip)
    fight.streak = fight.streak + 1 if turn == fight.turn else 1
    fight.turn = turn
    fight.round += 1
    trip.ask("attack")


def leftover_harm(trip: Trip) -> int:
    """What the creatures would deal if the fight ended now (TR-18)."""
    if effects.party_has(trip, "rearguard"):
        return 0
    return len(trip.fight.remaining) * trip.rules.leftover_harm


def idlers(trip: Trip) -> list[Hero]:
    """Who would take harm for never engaging (TR-18)."""
    engaged = trip.fight.engaged
    return [hero for hero in trip.living if hero.id not in engaged and not effects.has_knack(hero, "lookout")]


def break_off(trip: Trip) -> None:
    trip.fight.owed = leftover_harm(trip)
    trip.ask("share")


class TakeHarm(SceneAction[Trip], frozen=True):
    during = During(("share",), otherwise="There is no harm to share out just now.")
    all_listed = False

    hero: str
    keep_going: bool = False
    """Give the rest out too, each point to whoever can best bear it, while that could not kill."""

    def check(self, trip: Trip, seat: Seat) -> Refusal | None:
        if self.hero in (hero.id for hero in trip.living):
            return None
        return Refusal("Only a living member of the party can take it.")

    def apply(self, trip: Trip, seat: Seat, ctx: Context) -> None:
        _take(trip, trip.hero(self.hero), 1, ctx)
        while self.keep_going and trip.fight.owed and trip.living:
            if _too_frail(trip, hero := rolls.obvious(trip)):
                break
            _take(trip, hero, 1, ctx)
        trip.ask("share")

    @classmethod
    def legal(cls, trip: Trip, seat: Seat) -> list[Self]:
        return [cls(hero.id) for hero in trip.living]

    @classmethod
    def offers(cls, trip: Trip, seat: Seat) -> Iterator[Offer]:
        fittest, several = trip.spotlight, trip.fight.owed > 1
        safe = not _too_frail(trip, fittest)
        if safe and several:
            short = "Share it out\namong the fittest"
            yield Offer("Share it out", cls(fittest.id, keep_going=True), art="💥", short=short, main=True)
        for hero in trip.living:
            offer = Offer(f"{hero.name} takes 1 harm", cls(hero.id), art=hero.art)
            obvious = hero is fittest and safe and not several
            yield replace(offer, main=True) if obvious else describe.behind(hero, offer)

    def preview(self, trip: Trip, seat: Seat) -> Preview:
        hero = trip.hero(self.hero)
        if _too_frail(trip, hero):
            text = "They still have harm to take for never engaging." if trip.life(hero) > 1 else ""
            return Preview(
                title=f"This would kill {hero.name}",
                text=text,
                confirm="Take it anyway",
                pictures=[hero.art, "🪦"],
            )
        if self.keep_going:
            return Preview(
                title="Share it out?",
                text="Each point goes to whoever can best bear it.",
                confirm="Share it",
                pictures=["💥"],
            )
        text = f"That makes {hero.harm + 1} of {trip.limit(hero)}."
        return Preview(title=f"{hero.name} takes 1 harm?", text=text, confirm="Take it", pictures=[hero.art])


def _too_frail(trip: Trip, hero: Hero) -> bool:
    """Whether a point of harm would kill them, now or with the harm for never engaging."""
    return trip.life(hero) <= 1 + trip.rules.idle_harm * (hero in idlers(trip))


def _take(trip: Trip, hero: Hero, amount: int, ctx: Context) -> None:
    trip.fight.owed -= amount
    strain.harm(trip, hero, amount, ctx, " as the party breaks away")


def _close(trip: Trip, ctx: Context) -> None:
    state, fight, rules = trip.state, trip.fight, trip.rules
    if not trip.living:
        return
    for hero in trip.living:
        hero.xp += rules.fight_xp
    left = [trip.creature(foe).name for foe in fight.remaining]
    ending = f"You break away from {listed(left)}." if left else "The fight is over."
    trip.tell(ctx, Told("⭐", f"{ending} Everyone marks {rules.fight_xp} xp."))
    for hero in idlers(trip):
        strain.harm(trip, hero, rules.idle_harm, ctx, " for never engaging")
    if not any(foe.health for foe in fight.foes):
        gifts.fire_for_party(trip, "victory", ctx)
    state.fights += 1
    state.fight = None
    if fight.jumping and trip.living:
        state.ending = "home"
    trip.ask("move")
