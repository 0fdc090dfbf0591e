"""What a whole game costs in bytes: to a seat for each tap, and on the disk. The marks are 6 kB and 400 kB.

python benchmarks/sizes.py

Each game is played to its end by hints, with four players or as many as it takes.
"""

from contextlib import closing
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from msgspec import json
from recording import hinted, lay, tap

from tabletale.engine.registry import games
from tabletale.engine.stubs import NOTHING
from tabletale.store import Store
from tabletale.store.backup import database_in
from tabletale.table.keys import new_token
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.patches import Patcher

SEED = 11


def on_disk(folder):
    """Once the database has been closed, and so has no log."""
    return sum(file.stat().st_size for file in folder.iterdir())


def play(folder, game):
    """The size of every whole update, and of every patch."""
    with closing(Store(database_in(folder))) as store:
        table = lay(Lobby(store, new_token()), game, SEED)
        patchers, sizes = {seat: Patcher() for seat in table.moment.people}, []
        while not table.moment.outcome:
            for seat, patcher in patchers.items():
                caller = Caller(seat, (seat,))
                sent = table.update(caller), patcher.message(table.update(caller, NOTHING))
                sizes.append([len(json.encode(each)) for each in sent])
            tap(table, *hinted(table))
        return sizes[len(patchers) :]


def main():
    print(f"{'kB':20}{'update':>8}{'patch':>8}{'disk':>8}")
    for game in games():
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            # The empty database, and the packs that all of an adventure's tables share, are not the game's.
            with closing(Store(database_in(folder))) as store:
                lay(Lobby(store, new_token()), game, SEED)
            before = on_disk(folder)
            whole, patch = (fmean(sizes) / 1000 for sizes in zip(*play(folder, game), strict=True))
            print(f"{game:20}{whole:>8.1f}{patch:>8.1f}{(on_disk(folder) - before) / 1000:>8.0f}", flush=True)


if __name__ == "__main__":
    main()
