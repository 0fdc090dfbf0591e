"""The server's CPU for one durable tap pushed to four clients, beside boardgame.io's.

python benchmarks/taps.py PEER_FOLDER [--game GAME] [--gm human]

Fifty tables play at once, each tapping as soon as all four of its clients have the last update. A tap counts
once, however many automatic moves it sets off. With `--gm human` there are none, and one client is the game
master, as in the peer's game.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from beside import TIMED, WARM_UP, back_to_back, compare, ours, peer
from recording import record

from tabletale.engine.registry import games

TABLES = 100


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer_folder", help="where boardgame.io is installed")
    parser.add_argument("--game", action="append", choices=games(), help="the default is every game")
    parser.add_argument("--gm", choices=["auto", "human"], default="auto")
    asked = parser.parse_args()
    chosen = [game for game in asked.game or games() if asked.gm == "auto" or games()[game].box.gm_title]

    with TemporaryDirectory() as scratch:
        with ProcessPoolExecutor() as pool:
            jobs = {
                game: pool.submit(record, Path(scratch, game), game, TABLES, WARM_UP + TIMED, asked.gm)
                for game in chosen
            }
        scripts = {game: job.result() for game, job in jobs.items()}
        before = peer(asked.peer_folder)
        found = {game: ours(Path(scratch, game), scripts[game], back_to_back) for game in chosen}
        compare("cpu_ms_per_action", "CPU ms", found, [before, peer(asked.peer_folder)])
    for game in chosen:
        moves = [tap.automatic_moves for script in scripts[game] for tap in script.taps[WARM_UP:]]
        size = found[game]["update_kb"]
        print(f"{game}: {sum(moves) / len(moves):.2f} automatic moves a tap, and {size:.0f} kB an update")


if __name__ == "__main__":
    main()
