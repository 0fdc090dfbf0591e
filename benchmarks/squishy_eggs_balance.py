"""How often smart bots finish each chapter of The Squishy Eggs without the whole party falling.

python benchmarks/squishy_eggs_balance.py [--games 300] [--seed 1]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from tabletale import packs
from tabletale.engine.bots import smart_bot
from tabletale.games.squishy_eggs import SquishyEggs
from tabletale.games.squishy_eggs.state import Record
from tabletale.lab.match import DECISION_LIMIT, Match

CLASSES = ("warrior", "rogue", "wizard")
SIZES = (1, 2, 3, 4)

Row: TypeAlias = tuple[str, Literal["starts here", "arrives"]]
Column: TypeAlias = int | str
"""A party's size, or the class of a lone adventurer."""


@dataclass
class Score:
    games: int = 0
    wins: int = 0
    decisions: int = 0
    """The players' own, without the monsters' moves."""

    @property
    def rate(self) -> float:
        return self.wins / self.games


def play(chapter: str, classes: list[str], seed: int, record: Record | None) -> tuple[bool, int, Record]:
    """Whether the party won, how many decisions its players took, and what it carries on."""
    game = SquishyEggs(packs.load(SquishyEggs, packs.find_adventure(SquishyEggs, chapter).files))
    match = Match(game, players=len(classes), seed=seed, settings={"classes": classes}, record=record)
    decisions = 0
    while (outcome := match.outcome) is None:
        move = match.decide(smart_bot)
        if move is None or match.decisions >= DECISION_LIMIT:
            raise RuntimeError(f"{classes} are stuck in {chapter} with seed {seed}.")
        decisions += move[0] in match.players
        match.apply(*move)
    return outcome.won, decisions, game.carry(record, match.state)


def campaign(classes: list[str], rng: Random) -> Iterator[tuple[Row, bool, int]]:
    """Every chapter from a fresh start, and each later one with what the party earned on its way there."""
    earned = None
    for adventure in packs.adventures(SquishyEggs):
        won, decisions, carried = play(adventure.id, classes, rng.getrandbits(48), None)
        yield (adventure.id, "starts here"), won, decisions
        if earned:
            won, decisions, carried = play(adventure.id, classes, rng.getrandbits(48), earned)
            yield (adventure.id, "arrives"), won, decisions
        earned = carried


def measure(size: int, games: int, seed: int) -> dict[tuple[Row, Column], Score]:
    """The first seat takes each class in turn, and the others are drawn at random."""
    rng = Random(f"{seed}/{size}")
    scores: dict[tuple[Row, Column], Score] = defaultdict(Score)
    for number in range(games):
        classes = [CLASSES[number % len(CLASSES)], *rng.choices(CLASSES, k=size - 1)]
        columns: list[Column] = [size, classes[0]] if size == 1 else [size]
        for row, won, decisions in campaign(classes, rng):
            for column in columns:
                score = scores[row, column]
                score.games += 1
                score.wins += won
                score.decisions += decisions
    return dict(scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=300, help="for each row and party size")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < len(CLASSES):
        parser.error(f"--games must be at least {len(CLASSES)}, to give each class a turn")

    scores = {key: score for n in SIZES for key, score in measure(n, options.games, options.seed).items()}
    heading = ["chapter", "party", *map(str, SIZES), *(f"lone {name}" for name in CLASSES), "decisions for 3"]
    lines = [heading, ["---"] * len(heading)]
    for row in dict.fromkeys(row for row, _ in scores):
        rates = [f"{scores[row, column].rate:.0%}" for column in (*SIZES, *CLASSES)]
        lines.append([*row, *rates, f"{scores[row, 3].decisions / options.games:.0f}"])
    for line in lines:
        print(f"| {' | '.join(line)} |")


if __name__ == "__main__":
    main()
