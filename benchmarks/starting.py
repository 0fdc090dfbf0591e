"""From the command to a served lobby, beside a bare Starlette and SQLAlchemy app. The mark is twice.

python benchmarks/starting.py

A lobby is served once its page, the list of games and the list of tables have all been answered. A first
start also makes the database. The two take turns, and each ratio is the median of the rounds'.
"""

import compileall
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from serving import TABLETALE, serve

import tabletale

BARE = (sys.executable, str(Path(__file__).parent / "peers" / "bare_app.py"))
ROUNDS = 5


def start(folder, command):
    began = time.perf_counter()
    with serve(folder, command) as server:
        for path in ("/", "/api/games", "/api/tables"):
            server.ask("GET", path)
        return time.perf_counter() - began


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


if __name__ == "__main__":
    main()
