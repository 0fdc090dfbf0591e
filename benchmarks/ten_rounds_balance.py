"""Is the gamble in Ten Rounds real? Prints the smart bot's scores beside those of simpler strategies.

python benchmarks/ten_rounds_balance.py [--games 1000] [--tables strategies placings]

These need bots with habits of their own. `tabletale sim` gives the rest of docs/balance.md.
"""

import argparse
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from tabletale import packs
from tabletale.engine.actions import Action
from tabletale.engine.bots import Bot, random_bot, smart_bot
from tabletale.engine.contract import AnyGame
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import TenRounds, journal
from tabletale.games.ten_rounds.content import Placing
from tabletale.games.ten_rounds.downtime import Remake
from tabletale.games.ten_rounds.rolling import Roll
from tabletale.games.ten_rounds.state import State
from tabletale.games.ten_rounds.travel import Finish, Move
from tabletale.games.ten_rounds.trip import Trip
from tabletale.lab import play_game

FIRST_MAP = "sallow-fen"
Tweak = Callable[[Trip, Any], Action]


def smart_but(tweak: Tweak) -> Bot:
    """A strategy differs from the smart bot in one habit, so that the habit is what gets measured."""

    def bot(game: AnyGame, state: Any, seat: Seat, rng: Random) -> Action | None:
        return tweak(Trip(game.content, state), game.advise(state, seat, rng))

    return bot


def roaming(spare: int, reach: int = 99) -> Tweak:
    """Seeks the deepest new tile within `reach` of home that leaves `spare` rounds in hand."""

    def tweak(trip: Trip, advice: Any) -> Action:
        state = trip.state
        if not isinstance(advice, Move | Finish) or state.delayed:
            return advice
        if state.step != "move":
            return advice if trip.moves_left < 2 + spare else Roll(state.spotlight)
        near = [tile for tile in trip.grid.neighbours[state.at] if trip.distance_home(tile) <= reach]
        if safe := [tile for tile in near if trip.spare_after(tile) >= spare]:
            return Move(max(safe, key=lambda tile: (tile not in state.explored, trip.depth(tile))))
        return Finish() if state.at == state.home else Move(trip.way_home[1])

    return tweak


def pushing(always: bool) -> Tweak:
    def tweak(trip: Trip, advice: Any) -> Action:
        if isinstance(advice, Roll):
            return replace(advice, push=always, keep_going=False)
        return replace(advice, ahead="") if hasattr(advice, "ahead") else advice

    return tweak


def placed(placing: Placing) -> Tweak:
    """Gives the whole party one placing before it sets out."""

    def tweak(trip: Trip, advice: Any) -> Action:
        for hero in trip.state.party:
            if hero.placing != placing:
                return Remake(hero.name, hero.art, hero.id, hero.playbook, placing)
        return advice

    return tweak


NAIVE: dict[str, Bot] = {
    "staying beside home": smart_but(roaming(spare=1, reach=1)),
    "going as far as possible": smart_but(roaming(spare=0)),
    "never pushing": smart_but(pushing(always=False)),
    "always pushing": smart_but(pushing(always=True)),
}
SENSIBLE: dict[str, Bot] = {
    "staying within 2 of home": smart_but(roaming(spare=1, reach=2)),
    **{f"keeping {spare} in hand": smart_but(roaming(spare)) for spare in (1, 2, 3, 4)},
}


class Figures(NamedTuple):
    score: float
    error: float
    """The standard error of the mean score."""
    wins: float
    xp: float
    deaths: float

    def __str__(self) -> str:
        score = f"{self.score:5.1f} ± {self.error:.1f}"
        return f"score {score}  wins {self.wins:4.0%}  xp {self.xp:.2f}  deaths {self.deaths:.2f}"


def game_on(adventure: str) -> TenRounds:
    return TenRounds(packs.load(TenRounds, packs.find_adventure(TenRounds, adventure).files))


def figures(game: TenRounds, endings: list[State]) -> Figures:
    scores = [journal.score(Trip(game.content, state)) for state in endings]
    return Figures(
        score=fmean(scores),
        error=stdev(scores) / len(scores) ** 0.5,
        wins=fmean(score > 0 for score in scores),
        xp=fmean(state.fights * game.content.rules.fight_xp for state in endings),
        deaths=fmean(sum(hero.dead for hero in state.party) for state in endings),
    )


def measure(games: int, bot: Bot = smart_bot, adventure: str = FIRST_MAP) -> Figures:
    game = game_on(adventure)
    return figures(game, [play_game(game, seed=seed, bot=bot) for seed in range(games)])


def strategies(games: int) -> Iterator[tuple[str, Figures]]:
    for name, bot in {"the smart bot": smart_bot, **NAIVE, **SENSIBLE, "random": random_bot}.items():
        yield name, measure(games, bot)


def placings(games: int) -> Iterator[tuple[str, Figures]]:
    for adventure in packs.adventures(TenRounds)[:3]:
        for placing in get_args(Placing):
            yield f"{adventure.name}, {placing}", measure(games, smart_but(placed(placing)), adventure.id)


def main() -> None:
    tables = {table.__name__: table for table in (strategies, placings)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--tables", nargs="+", choices=tables, default=list(tables))
    options = parser.parse_args()
    for name in options.tables:
        print(f"\n{name.capitalize()}, {options.games} games each")
        for label, result in tables[name](options.games):
            print(f"  {label:28}{result}", flush=True)


if __name__ == "__main__":
    main()
