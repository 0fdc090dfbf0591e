"""Random decisions a CPU second for each game, as a ratio to Catanatron's. The mark is 1.

Catanatron is GPL and no dependency of ours, so it lives in an environment of its own:

    python3 -m venv ../peer && ../peer/bin/pip install catanatron==3.2.1
    .venv/bin/python benchmarks/decisions.py ../peer/bin/python

Timings wander, so ours and the peer's are taken in turn, and the ratio is the median of the rounds'.
Both count every decision, forced ones too, and both include setting each game up.
"""

import argparse
import platform
import subprocess
import sys
from pathlib import Path
from statistics import median

from tabletale import packs
from tabletale.engine.bots import random_bot
from tabletale.engine.registry import games
from tabletale.lab.simulation import Plan, simulate

SECONDS = 4.0
PEER = Path(__file__).parent / "peers" / "catanatron_rate.py"


def our_rate(game_type, seed):
    plan = Plan(game_type, packs.find_adventure(game_type, None).files, random_bot)
    run = simulate([plan], games=10**9, seed=seed)
    next(run)  # The peer plays one game to warm up, too.
    decisions = seconds = 0
    while seconds < SECONDS:
        played = next(run)
        if played.detail:
            sys.exit(f"{game_type.box.name} is not fit to be timed: {played.detail}")
        decisions += played.decisions
        seconds += played.cpu_seconds
    return decisions / seconds


def peer_rate(python):
    try:
        run = subprocess.run([python, PEER], stdout=subprocess.PIPE, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"{python} cannot run Catanatron. See --help for how to install it.")
    return float(run.stdout.split()[-1])


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer_python", help="a Python that has Catanatron")
    parser.add_argument("--game", action="append", choices=games(), help="the default is every game")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()

    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}")
    print(f"{'game':20}{'ours':>10}{'Catanatron':>12}{'ratio':>8}  each round")
    for game_id in arguments.game or games():
        rounds = [
            (our_rate(games()[game_id], seed), peer_rate(arguments.peer_python))
            for seed in range(1, max(arguments.rounds, 1) + 1)
        ]
        ours, peers = map(median, zip(*rounds, strict=True))
        ratios = [our / peer for our, peer in rounds]
        each = " ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"{game_id:20}{ours:>10,.0f}{peers:>12,.0f}{median(ratios):>8.2f}  {each}", flush=True)


if __name__ == "__main__":
    main()
