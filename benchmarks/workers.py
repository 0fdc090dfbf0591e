"""How much faster `tabletale sim` is on two workers than on one. The mark is 1.7, on two idle cores.

python benchmarks/workers.py [--game GAME] [--seconds 15] [--rounds 3]

Each run is the whole command, start-up included. One and two workers take turns, and the ratio is the median
of the rounds'.
"""

import argparse
import json
import subprocess
import sys
import time
from statistics import median

from tabletale.engine.registry import games


def sim(game, count, workers):
    """The seconds that it took, and what it found."""
    command = ["tabletale", "sim", game, "--games", str(count), "--workers", str(workers), "--json"]
    began = time.perf_counter()
    found = json.loads(subprocess.check_output([sys.executable, "-m", *command]))
    return time.perf_counter() - began, found


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", choices=games(), default=next(iter(games())))
    parser.add_argument("--seconds", type=float, default=15, help="about how long one worker should take")
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()

    _, sample = sim(asked.game, 20, 1)
    count = max(8, round(asked.seconds * sample["games"] / sample["cpu_seconds"]))
    ratios = []
    for _ in range(max(asked.rounds, 1)):
        (one, alone), (two, shared) = (sim(asked.game, count, workers) for workers in (1, 2))
        if alone["cases"] != shared["cases"]:
            sys.exit("One worker and two found different things.")
        ratios.append(one / two)
        print(f"{count} games: {one:.1f} s on one worker, {two:.1f} s on two", flush=True)
    print(f"{asked.game}: {median(ratios):.2f} times")


if __name__ == "__main__":
    main()
