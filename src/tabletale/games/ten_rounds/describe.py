"""The pack's numbers in a player's words."""

from functools import lru_cache

from msgspec.structs import replace

from tabletale.engine.offers import Offer
from tabletale.engine.widgets import Face, Tag, Tone
from tabletale.games.ten_rounds import strain
from tabletale.games.ten_rounds.content import (
    Choice,
    Creature,
    DefenseBand,
    Effects,
    Encounter,
    Result,
)
from tabletale.games.ten_rounds.state import Hero
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import capital, count, listed, signed, tallied

GRADES = {
    "bad": Tag("Badly", tone="bad"),
    "mixed": Tag("Just about", tone="cool"),
    "good": Tag("Well done", tone="good"),
}
_KINDS: dict[str, Tone] = {"fight": "bad", "hazard": "hot", "bargain": "cool", "rest": "good", "find": "good"}
_TARGETS = {
    "most-harmed": "goes for the most harmed",
    "most-stressed": "goes for the most stressed",
    "bystander": "goes for the lowest-DEF bystander",
    "everyone": "goes for everyone",
}


def sentence(words: str) -> str:
    return f"{capital(words)}."


def foe_id(place: int) -> str:
    return f"foe{place}"


def kind(encounter: Encounter) -> Tag:
    return Tag(encounter.kind.capitalize(), tone=_KINDS[encounter.kind])


def attributes(hero_attributes: dict[str, int]) -> str:
    return ", ".join(f"{name} {signed(value)}" for name, value in hero_attributes.items())


def face(trip: Trip, hero: Hero) -> Face:
    return Face(hero.art, colour=trip.state.party.index(hero) + 1)


def calling(hero: Hero) -> str:
    return f"{hero.playbook_name} · {hero.xp} xp"


def price(trip: Trip, hero: Hero, stress: int) -> str:
    """What a push comes to for this character: "2 stress, and so 1 harm"."""
    if strain.would_kill(trip, hero, stress):
        return f"{hero.name}’s life"
    too_much = strain.overflow(trip, hero, stress)
    return f"{stress} stress" + (f", and so {too_much} harm" if too_much else "")


def creatures(trip: Trip, kinds: tuple[str, ...]) -> str:
    return listed(tallied(trip.pack.creatures[kind].name for kind in kinds))


def ways(creature: Creature) -> str:
    """How it engages, where that is a way of its own (TR-15)."""
    found = {
        _TARGETS.get(creature.target, ""): creature.target != "engaged",
        f"engages {creature.turns} rounds running": creature.turns > 1,
        "waits until last": creature.waits,
        "steals loot": creature.steals,
        "deals stress, not harm": creature.frightens,
        "runs off after its turn": creature.flees,
    }
    own = [words for words, applies in found.items() if applies]
    return sentence(listed(own)) if own else ""


def blow(trip: Trip) -> str:
    """What the creature whose turn it is does to someone who fails to defend."""
    foe = trip.fight.foe
    creature = trip.creature(foe)
    if creature.steals and trip.state.haul:
        return "loot stolen"
    return f"{foe.harm} {'stress' if creature.frightens else 'harm'}"


def defense(trip: Trip, band: DefenseBand) -> str:
    costs = [blow(trip)] * band.struck + [f"{band.stress} stress"] * bool(band.stress)
    return listed(costs) or "unhurt"


@lru_cache(maxsize=256)
def mending(then: Effects) -> str:
    amounts = {"harm": then.heal, "stress": then.calm}
    return "heals " + listed([f"{amount} {track}" for track, amount in amounts.items() if amount])


def consequences(trip: Trip, then: Effects, *, each: bool) -> str:
    """In as few words as will do: "2 harm, lose the move". `each` is whether nobody in particular acts."""
    words = _wear_and_tear(then, each)
    if then.pay:
        words.insert(
            0, f"lose the {trip.pack.loot[trip.cheapest].name}" if trip.state.haul else "lose 1 loot"
        )
    if then.loot == 1 and then.prize and then.prize not in trip.state.found and trip.has_loot:
        words.append(f"the {trip.pack.loot[then.prize].name}")
    elif then.loot and trip.has_loot:
        words.append(f"{then.loot} {'finer ' if then.finer > 0 else 'lesser ' if then.finer < 0 else ''}loot")
    words += _luck(then)
    if isinstance(then, Result) and then.fight:
        words.append(f"fight {creatures(trip, then.fight)}")
    return ", ".join(words)


def _wear_and_tear(then: Effects, each: bool) -> list[str]:
    suffix = " each" if each or then.everyone else ""
    amounts = (
        (then.harm, "{} harm"),
        (then.stress, "{} stress"),
        (then.heal, "heal {} harm"),
        (then.calm, "heal {} stress"),
    )
    return [words.format(amount) + suffix for amount, words in amounts if amount]


def _luck(then: Effects) -> list[str]:
    moves = ((then.delay, "lose the move"), (then.hurry, "keep the move"), (then.stride, "move twice"))
    omen = [f"{signed(then.omen)} to the next encounter"] if then.omen else []
    return omen + [words for applies, words in moves if applies]


@lru_cache(maxsize=1024)
def upshot(text: str, then: Effects, *, each: bool) -> str:
    """A piece of story, and what it costs or gives. Loot and fights go on to speak for themselves."""
    words = ", ".join(_wear_and_tear(then, each) + _luck(then))
    return f"{text} {sentence(words)}".strip() if words else text


def choice(trip: Trip, option: Choice) -> str:
    """What it would lead to, which a player is always told."""
    words = consequences(trip, option, each=True)
    if option.fight and trip.has_loot:
        prizes = sum(trip.pack.creatures[kind].loot for kind in option.fight)
        words += f", for {prizes} loot" if prizes else ""
    if option.hazard:
        best = consequences(trip, option.hazard.good, each=False) or "no harm done"
        worst = consequences(trip, option.hazard.bad, each=False) or "no harm done"
        roll = f"roll {option.hazard.attribute}. At best: {best}. At worst: {worst}"
        words = f"{words}, then {roll}" if words else roll
    return sentence(words or ("no loot is left here" if option.loot else "nothing gained, nothing lost"))


def clock(trip: Trip) -> tuple[str, str]:
    """The way home and the time for it: "3 tiles from home", "2 rounds to spare"."""
    distance = trip.distance_home(trip.state.at)
    where = f"{count(distance, 'tile')} from home" if distance else "at home"
    return where, "you can jump home" if trip.state.jump else margin(trip.spare)


def margin(spare: int) -> str:
    if spare < 0:
        return "out of reach"
    return f"{count(spare, 'round')} to spare" if spare else "no time to spare"


def behind(hero: Hero, offer: Offer) -> Offer:
    """Reached by the character's tile, which is under the thumb, or by their sheet."""
    return replace(offer, verb=hero.id, on=[hero.id])
