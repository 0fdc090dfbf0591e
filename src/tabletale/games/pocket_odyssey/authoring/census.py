"""What the balance lab watches for in a quest."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from tabletale.engine.census import Census, Thing, names_of
from tabletale.games.pocket_odyssey.cards.vocabulary import Deck
from tabletale.games.pocket_odyssey.content import Pack
from tabletale.games.pocket_odyssey.state import State

_DECKS: dict[Deck, str] = {"power": "powers", "hidden": "hidden powers", "loot": "loot", "flaw": "flaws"}


def census(pack: Pack) -> Census:
    villains = {key: pack.baddies[villain.baddy].name for key, villain in pack.villains.items()}
    names = {
        "villains": villains,
        "baddies": {key: kind.name for key, kind in pack.baddies.items() if key not in pack.leaders},
        "quest cards": names_of(pack.quests),
        "backgrounds": names_of(pack.backgrounds),
        **{kind: names_of(pack.entries[deck]) for deck, kind in _DECKS.items()},
    }
    cards = {f"{deck}:{key}": (kind, key) for deck, kind in _DECKS.items() for key in pack.entries[deck]}

    def fall(state: State) -> str | None:
        # A party limps on from any other lost fight.
        return f"The last fight, with {villains[state.villain]}" if state.phase == "over" else None

    return Census(names, partial(_present, cards), fall, figures=_figures)


def _present(cards: dict[str, Thing], state: State) -> Iterator[Thing]:
    yield "villains", state.villain
    for quest in state.quests[: state.event.number]:
        yield "quest cards", quest
    for baddy in state.fight.baddies if state.fight else ():
        yield "baddies", baddy.kind
    for hero in state.heroes.values():
        if hero.made:
            yield "backgrounds", hero.background
            yield from (cards[held.card] for held in hero.cards if held.card in cards)


def _figures(state: State) -> dict[str, float]:
    figures: dict[str, float] = {"goals done": sum(hero.goal_done for hero in state.heroes.values())}
    for number, fight in enumerate(state.fought, 1):
        figures[f"fight {number} won"] = fight.won
    if state.fought:
        figures["rounds a fight"] = fmean(fight.rounds for fight in state.fought)
    return figures
