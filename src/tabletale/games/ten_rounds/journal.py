"""How an expedition ended, and what the roster keeps of it (TR-4, TR-10, TR-12, TR-19)."""

from msgspec.structs import replace

from tabletale.engine.contract import Outcome
from tabletale.engine.widgets import Row, Tag
from tabletale.games.ten_rounds import threads
from tabletale.games.ten_rounds.roster import copy_of
from tabletale.games.ten_rounds.state import Ending, Record, Report
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.words import count, listed

ENDING_ART: dict[Ending, str] = {"home": "⛺", "late": "🌙", "lost": "🪦"}


def score(trip: Trip) -> int:
    return trip.worth if trip.state.ending == "home" else 0


def best_title(trip: Trip) -> str:
    """A party that may jump home has a much easier time, so its scores are kept apart."""
    return trip.pack.map.name + (", jumping home" if trip.state.jump else "")


def _is_best(trip: Trip) -> bool:
    return not trip.state.rewound and score(trip) > trip.state.record.best.get(best_title(trip), 0)


def carry(trip: Trip) -> Record:
    state, ending = trip.state, trip.state.ending
    assert ending
    rested = [replace(hero, harm=0, stress=0, spent=[], trips=hero.trips + 1) for hero in trip.living]
    record = copy_of(replace(state.record, roster=rested + state.record.roster))
    record.journal.append(
        Report(best_title(trip), ending, score(trip), _story(trip, ending), rewound=state.rewound)
    )
    if _is_best(trip):
        record.best[best_title(trip)] = score(trip)
    return record


def _story(trip: Trip, ending: Ending) -> str:
    state = trip.state
    places = dict.fromkeys(trip.place_name(tile) for tile in state.explored if tile != state.home)
    loot = listed([f"the {trip.pack.loot[piece].name}" for piece in state.haul])
    dead = listed([hero.name for hero in state.party if hero.dead])
    lines = [
        f"{listed([hero.name for hero in state.party])} set out from {state.camps[state.home]}.",
        places and f"They explored {listed(list(places))}.",
        state.fights and f"They came through {count(state.fights, 'fight')}.",
        _verdict(trip, ending)[1] if ending != "home" else f"They brought home {loot or 'nothing at all'}.",
        threads.epilogue(trip),
        dead and ending != "lost" and f"{dead} did not come back.",
    ]
    return " ".join(str(line) for line in lines if line)


def _verdict(trip: Trip, ending: Ending) -> tuple[str, str]:
    state = trip.state
    if ending == "lost":
        return (
            "Nobody came back",
            f"The last of them fell at {trip.place_name(state.at)} in round {state.round}.",
        )
    if ending == "late":
        short = f"Time ran out with home {count(trip.distance_home(state.at), 'tile')} away."
        lost = f" Loot worth {trip.worth} was left by the path." if state.haul else ""
        return "Too late", f"{short}{lost} The xp is kept."
    if not state.haul:
        return "Home, with empty packs", "Everything worth having lies further out."
    if _is_best(trip):
        return "A new best score", f"Nobody on this roster has brought more out of {trip.pack.map.name}."
    if state.rewound:
        return "Home with the loot", "This trip was rewound, so it sets no best score."
    return "Home with the loot", f"The best from this map is {state.record.best[best_title(trip)]}."


def last_words(trip: Trip, how: Ending) -> tuple[str, str, str]:
    """The ending's title, text and picture."""
    title, text = _verdict(trip, how)
    return title, f"{threads.epilogue(trip)} {text}".lstrip(), "🏆" if _is_best(trip) else ENDING_ART[how]


def outcome(trip: Trip) -> Outcome | None:
    state, won = trip.state, score(trip) > 0
    if state.ending is None:
        return None
    rows = [
        Row(key, piece.name, art=piece.art, tag=Tag(str(piece.value), tone="good"))
        for key in state.haul * won
        for piece in [trip.pack.loot[key]]
    ]
    rows += [
        Row(
            hero.id,
            hero.name,
            art=hero.art,
            tag=Tag("Fallen", tone="dark") if hero.dead else Tag(f"{hero.xp} xp"),
        )
        for hero in state.party
    ]
    title, text, art = last_words(trip, state.ending)
    return Outcome(won, title, text, art=art, rows=rows, score=score(trip))
