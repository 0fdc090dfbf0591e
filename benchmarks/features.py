"""What the routes and commands around a game cost, in a usual household and in one ten times the size.

python benchmarks/features.py

The usual one has a campaign of one finished chapter and 20 other tables; the other, ten chapters and 200.
An idea has 8 words or 80. A route is timed in the server's CPU, the second time that it is called, and a
command in its own process's. `scale.py` has importing and printing, and `maker.py` the Maker.
"""

import resource
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from msgspec import json
from recording import fill, hinted, lay, tap
from serving import serve

from tabletale.api.lab import Match, open_game, smart_bot
from tabletale.store import Store
from tabletale.store.backup import database_in
from tabletale.table.keys import new_token
from tabletale.table.lobby import Lobby
from tabletale.table.wire import NewTable

GAME = "squishy-eggs"
IDEA = "i tickle the big frog with a feather "


def household(folder, size):
    """The last table of its campaign."""
    fill(folder, GAME, 20 * size)
    with closing(Store(database_in(folder))) as store:
        lobby = Lobby(store, new_token())
        table = lay(lobby, GAME, 3)
        for chapter in range(size):
            if chapter:
                table = lobby.create_table(NewTable(adventure="chapter-1", campaign=table.campaign.id))
            while not table.moment.outcome:
                tap(table, *hinted(table))
        return table.id


def routes(server, table, size):
    def timed(*request, repeats=1):
        answer = server.ask(*request)
        before = server.cpu_seconds
        for _ in range(repeats):
            server.ask(*request)
        return (server.cpu_seconds - before) / repeats, answer

    path = f"/api/tables/{table}"
    fresh = json.decode(server.ask("POST", "/api/tables", {"game": GAME}))["id"]
    idea = {"text": IDEA * size}
    yield "My idea", timed("POST", f"/api/tables/{fresh}/understand?seat=p1", idea, repeats=50)[0]
    yield "the lobby's tables", timed("GET", "/api/tables?only=open&limit=20", repeats=50)[0]
    yield "our book, HTML", timed("GET", f"{path}/book.html?whole=campaign")[0]
    yield "our book, PDF", timed("GET", f"{path}/book.pdf?whole=campaign")[0]
    seconds, exported = timed("GET", f"{path}/export", repeats=3)
    yield "export a campaign", seconds
    yield "import it", timed("POST", "/api/import", exported, repeats=3)[0]
    seconds, made = timed("POST", "/api/backups", repeats=3)
    yield "back up", seconds
    yield "restore it over itself", timed("POST", f"/api/backups/{json.decode(made)['name']}/restore")[0]
    before = server.cpu_seconds
    server.ask("DELETE", f"{path}?whole=campaign&backups=remove")
    yield "delete it, and its backups", server.cpu_seconds - before


def commands(folder):
    def timed(*arguments):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, "-m", "tabletale", *arguments], check=True, capture_output=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    file = folder / "copy.zip"
    yield "`tabletale backup`", timed("backup", file, "--data", folder)
    yield "`tabletale restore`", timed("restore", file, "--data", folder / "restored")


def python_api(size):
    game, before = open_game(GAME), process_time()
    for seed in range(5 * size):
        Match(game, seed=seed).run(smart_bot)
    yield "`Match`, 5 or 50 games", process_time() - before


def main():
    found = []
    for size in (1, 10):
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            table = household(folder, size)
            figures = dict(commands(folder)) | dict(python_api(size))
            with serve(folder) as server:
                found.append(dict(routes(server, table, size)) | figures)
    print(f"{'CPU ms':30}{'usual':>10}{'ten times':>10}{'ratio':>8}")
    for name, usual in found[0].items():
        print(f"{name:30}{usual * 1000:>10.1f}{found[1][name] * 1000:>10.1f}{found[1][name] / usual:>8.1f}")


if __name__ == "__main__":
    main()
