"""From the command to a served lobby, beside a bare Starlette and SQLAlchemy app.

python benchmarks/starting.py

A lobby is served once its page, the list of games and the list of tables have all been answered. A first
start also makes the database. The two take turns, and each ratio is the median of the rounds'.

Then a later start with 50 packs, and one with 2,000 tables, are compared with an empty one. That mark is 1.5.
"""

import compileall
import shutil
import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from recording import fill
from serving import TABLETALE, serve

import tabletale
from tabletale.engine.registry import games
from tabletale.packs import adventures

BARE = (sys.executable, str(Path(__file__).parent / "peers" / "bare_app.py"))
ROUNDS = 5


def start(folder, command):
    began = time.perf_counter()
    with serve(folder, command) as server:
        for path in ("/", "/api/games", "/api/tables?only=open&limit=20"):
            server.ask("GET", path)
        return time.perf_counter() - began


def copy_packs(folder, count):
    """Copies of our own first adventures, each with an id of its own."""
    for number, game in zip(range(count), cycle(games().values())):
        first = adventures(game)[0].id
        copy = shutil.copytree(game.folder / "packs" / first, folder / "packs" / f"copy-{number}")
        manifest = copy / "pack.yaml"
        manifest.write_text(manifest.read_text().replace(f"id: {first}", f"id: copy-{number}", 1))


def compare_sizes(scratch):
    folders = {name: scratch / name for name in ("empty", "50 packs", "2,000 tables")}
    copy_packs(folders["50 packs"], 50)
    fill(folders["2,000 tables"], "squishy-eggs", 2000)
    rounds = [[start(folder, TABLETALE) for folder in folders.values()] for _ in range(ROUNDS + 1)]
    for index, name in enumerate(folders):
        ratio = median(each[index] / each[0] for each in rounds[1:])
        print(f"{name:20}{median(each[index] for each in rounds[1:]):>10.2f}{ratio:>18.2f}")
    print(f"{'50 packs, all new':20}{rounds[0][1]:>10.2f}{rounds[0][1] / rounds[0][0]:>18.2f}")


def main():
    # As pip does when it installs, and has done for the libraries.
    compileall.compile_dir(Path(tabletale.__file__).parent, quiet=1)
    rounds = {"the first start": [], "a later start": []}
    for _ in range(ROUNDS):
        with TemporaryDirectory() as folder:
            for pairs in rounds.values():
                pairs.append((start(folder, TABLETALE), start(folder, BARE)))
    print(f"{'':20}{'ours, s':>10}{'bare, s':>10}{'ratio':>8}")
    for name, pairs in rounds.items():
        ours, bare = map(median, zip(*pairs, strict=True))
        print(f"{name:20}{ours:>10.2f}{bare:>10.2f}{median(our / its for our, its in pairs):>8.2f}")
    with TemporaryDirectory() as scratch:
        compare_sizes(Path(scratch))


if __name__ == "__main__":
    main()
