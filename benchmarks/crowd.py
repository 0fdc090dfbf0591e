"""250 tables of four clients at one tap a second, beside boardgame.io with as many.

python benchmarks/crowd.py PEER_FOLDER [--game GAME] [--tables 250 100]

Other numbers of tables show how many our server can hold; the peer always has 250.
"""

import argparse
import asyncio
import shutil
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from beside import TIMED, WARM_UP, compare, ours, peer
from recording import record

from tabletale.engine.registry import games
from tabletale.web.connections import raise_open_file_limit


async def once_a_second(seated, taps):
    """A tap that is late, because the one before it was slow, is timed from when it was due."""
    began, luck = time.perf_counter(), Random(1)

    async def play(party, phase):
        waits = []
        for second in range(taps):
            early = began + phase + second - time.perf_counter()
            await asyncio.sleep(max(early, 0))
            waits.append(max(-early, 0) + await party.tap())
        return waits

    return await asyncio.gather(*(play(party, luck.random()) for party in seated))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peer_folder", help="where boardgame.io is installed")
    parser.add_argument("--game", choices=games(), default=next(iter(games())))
    parser.add_argument("--tables", type=int, nargs="+", default=[250])
    asked = parser.parse_args()
    raise_open_file_limit()

    with TemporaryDirectory() as scratch:
        recorded, found = Path(scratch, "recorded"), {}
        scripts = record(recorded, asked.game, max(asked.tables), WARM_UP + TIMED)
        before = peer(asked.peer_folder, "paced")
        for count in dict.fromkeys(asked.tables):
            folder = shutil.copytree(recorded, Path(scratch, str(count)))
            found[f"{asked.game}, {count} tables"] = ours(folder, scripts[:count], once_a_second)
        peers = [before, peer(asked.peer_folder, "paced")]
    for figure, unit in (("p99_ms", "p99 ms"), ("rss_mb", "MB"), ("cpu_ms_per_action", "CPU ms")):
        compare(figure, unit, found, peers)


if __name__ == "__main__":
    main()
