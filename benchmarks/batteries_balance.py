"""How often smart bots reach the aim of each mission of Batteries Not Included.

python benchmarks/batteries_balance.py [--games 200] [--seed 1] [--missions 5]

A crew plays the missions in order and keeps its record, won or lost.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass

from tabletale import packs
from tabletale.engine.bots import smart_bot
from tabletale.games.batteries import BatteriesNotIncluded
from tabletale.lab.match import Match

SIZES = (1, 2, 3, 4, 5)


@dataclass
class Score:
    wins: int = 0
    decisions: int = 0
    last_rounds: int = 0


def campaigns(players: int, seeds: range, missions: int) -> dict[str, Score]:
    scores: dict[str, Score] = defaultdict(Score)
    shelf = packs.adventures(BatteriesNotIncluded)[:missions]
    games = {one.name: BatteriesNotIncluded(packs.load(BatteriesNotIncluded, one.files)) for one in shelf}
    for seed in seeds:
        record = None
        for name, game in games.items():
            match = Match(game, players=players, seed=seed, record=record)
            if match.run(smart_bot) != "finished":
                raise RuntimeError(f"{name} does not finish for {players} with seed {seed}.")
            scores[name].wins += match.state.ending == "won"
            scores[name].decisions += match.decisions
            scores[name].last_rounds += match.state.stage.round
            record = game.carry(record, match.state)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--missions", type=int, default=5)
    asked = parser.parse_args()
    games = asked.games
    print(f"{'mission':18}{'bots':>5}{'wins':>7}{'decisions':>11}{'rounds in the last scene':>26}")
    rows = [
        (name, size, score)
        for size in SIZES
        for name, score in campaigns(size, range(asked.seed, asked.seed + games), asked.missions).items()
    ]
    order = [name for name, _, _ in rows]
    for name, size, score in sorted(rows, key=lambda row: order.index(row[0])):
        figures = f"{score.wins / games:7.0%}{score.decisions / games:11.0f}{score.last_rounds / games:26.1f}"
        print(f"{name:18}{size:5}{figures}")


if __name__ == "__main__":
    main()
