"""How smart bots fare in the books: python benchmarks/robit_riddle_balance.py [GAMES]"""

import sys
from collections import Counter

from tabletale import packs
from tabletale.engine.bots import smart_bot
from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.scoring import RANKS, rank
from tabletale.lab import Match

TABLES = [(1, 1, 6), (1, 3, 6), (3, 1, 6), (6, 1, 6), (3, 1, 9), (3, 1, 3)]
"""Players, characters for each, and the starting pool."""


def measure(game: RobitRiddle, players: int, characters: int, pool: int, games: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    for seed in range(games):
        match = Match(game, players=players, seed=seed, settings={"characters": characters, "pool": pool})
        ran_dry = False
        while (outcome := match.outcome) is None and (move := match.decide(smart_bot)):
            match.apply(*move)
            ran_dry |= match.state.pool == 0
        assert outcome is not None
        tally.update({"won": outcome.won, rank(outcome.score or 0): 1, "ran dry": ran_dry})
    return tally


def main(games: int) -> None:
    columns = ["won", *RANKS, "ran dry"]
    print("| book | players | characters each | pool |", " | ".join(columns), "|")
    print("| --- " * (4 + len(columns)) + "|")
    for book in packs.adventures(RobitRiddle):
        game = RobitRiddle(packs.load(RobitRiddle, book.files))
        for table in TABLES:
            tally = measure(game, *table, games)
            shares = [f"{tally[column] / games:.0%}" for column in columns]
            print("|", " | ".join([book.name, *map(str, table), *shares]), "|")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
