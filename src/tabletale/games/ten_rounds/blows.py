"""A fight in words. A roster hears each kind's lines in turn, so that none comes round again soon."""

import re
from collections.abc import Sequence

from tabletale.games.ten_rounds.state import Hero
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import capital

_LINES = {
    "miss": (
        "{name} swings at where {foe} was.",
        "{name} lunges at {foe}, a hand short.",
        "{name} slips, and {foe} is out of reach.",
        "{name} waits for {foe} to drop its guard. It does not.",
        "{name}’s blow skids off {foe}.",
        "{foe} sees {name} coming.",
        "{name} strikes too soon. {foe} has not moved.",
        "{foe} gives ground. {name} hits the ground.",
        "A pack strap snags {name}’s arm. {foe} notices.",
        "{name} shouts and charges. {foe} steps aside.",
        "{name} has {foe} cornered, and then has not.",
        "Sweat in {name}’s eyes. The blow goes wide.",
        "{name} thinks, and the moment is gone.",
        "{name}’s grip slips.",
        "{name} flinches, and pulls the stroke.",
    ),
    "wound": (
        "{name} feints left and cuts right.",
        "{name} gets one in, low.",
        "{name} throws grit, and follows it.",
        "{name} jabs and jumps clear.",
        "A short swing from {name}. It tells.",
        "{name} ducks under and strikes upward.",
        "{name} uses the pommel.",
        "{name} catches it turning.",
        "{name} swings a full pack.",
        "{name} gives a step, then takes two.",
        "{name} finds a stone, and does not miss.",
        "{name} comes in from the blind side.",
        "{name} strikes between two breaths.",
    ),
    "heavy wound": (
        "{name} sees the opening and takes all of it.",
        "{name} puts both hands to it.",
        "{name} stands still until the last instant.",
        "{name} strikes once. It echoes.",
        "{name} goes in close, where it is safest.",
        "{name} has learnt its rhythm.",
        "{name} drives it back three paces.",
        "{name} leaps from the high ground.",
        "{name} turns its own rush against it.",
    ),
    "parry": (
        "{foe} comes on. {name} is not there.",
        "{name} turns {foe} aside.",
        "{name} drops flat. {foe} goes over.",
        "{name} stares {foe} down.",
        "{foe} gets {name}’s sleeve, and only that.",
        "{name} meets {foe} with a boot.",
        "{name} reads {foe} a moment early.",
    ),
    "hold": (
        "{name} holds {foe} off, arms shaking.",
        "{foe} misses {name} by a finger.",
        "{name} gives ground to {foe}. There is not much left.",
        "{name}’s pack takes the blow from {foe}.",
        "{name} rolls clear of {foe}, and comes up gasping.",
        "{name} blocks {foe}. The arm goes numb.",
        "{foe} is close enough for {name} to smell.",
        "{name} stumbles, and {foe} overshoots.",
        "{name} keeps {foe} at the length of a stick.",
        "{foe} tears a buckle from {name}’s coat.",
        "{name} does not see {foe} move, and ducks anyway.",
        "{name} gets a rock between them.",
        "{name} throws up an arm. Just enough.",
        "That was close. {name} knows how close.",
        "{name} falls backward out of reach.",
        "A shout warns {name}, barely.",
        "{name} loses a hat, and no more.",
    ),
    "struck": (
        "{foe} gets past {name}’s guard.",
        "{name} is a moment late. {foe} is not.",
        "{foe} knocks {name} flat.",
    ),
}


def line(trip: Trip, kind: str, hero: Hero) -> str:
    """A creature's own lines come first, for the blows that it lands."""
    foe = trip.fight.foe
    creature = trip.creature(foe)
    if kind == "struck" and creature.strikes:
        words = _next(trip, f"struck by {foe.kind}", creature.strikes)
    else:
        words = _next(trip, kind, _LINES[kind])
    called = creature.called or creature.name
    words = re.sub(r"(?:^|(?<=\. ))\{foe\}", lambda _: capital(called), words)
    return words.replace("{foe}", called).replace("{name}", hero.name)


def _next(trip: Trip, key: str, lines: Sequence[str]) -> str:
    heard = trip.state.record.lines_heard
    heard[key] = (heard.get(key, -1) + 1) % len(lines)
    return lines[heard[key]]
