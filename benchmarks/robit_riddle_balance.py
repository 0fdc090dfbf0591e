"""Prints how often the smart bot wins each book, by the size of the party and by the last fork that it takes.

python benchmarks/robit_riddle_balance.py [--games 400]
"""

import argparse
from collections import defaultdict
from statistics import fmean

from tabletale import packs
from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.scoring import WINNING_SCORE, score
from tabletale.lab import play_game


def last_fork(book: Pack, read: list[str]) -> str:
    """The title of the page that the party's last choice led to."""
    place = max(place for place, name in enumerate(read) if book.pages[name].choices)
    return book.pages[read[place + 1]].title


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each size of party")
    games = parser.parse_args().games
    for adventure in packs.adventures(RobitRiddle):
        book = packs.load(RobitRiddle, adventure.files)
        game = RobitRiddle(book)
        wins: dict[str, list[bool]] = defaultdict(list)
        for players in range(1, RobitRiddle.box.most_players + 1):
            for seed in range(players * games, (players + 1) * games):
                state = play_game(game, players=players, seed=seed)
                won = score(game.scene(state)) >= WINNING_SCORE
                wins[f"{players} playing"].append(won)
                wins[last_fork(book, list(state.read))].append(won)
        print(book.book.title)
        for name, results in sorted(wins.items()):
            print(f"  {name}: {fmean(results):.0%} of {len(results)}")


if __name__ == "__main__":
    main()
