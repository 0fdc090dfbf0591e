"""How long a hint, a preview and an automatic game master's turn take, and what they do to another table.

python benchmarks/neighbours.py [--game GAME]

A script plays recorded games over HTTP with no pause, asking for a hint and a preview before every tap.
Beside it, another table makes a small tap twenty times a second, which is saved and pushed to four clients.
A game master's turn is timed as the whole tap that set it off. Last, the Workshop runs the balance lab on
every core.
"""

import argparse
import asyncio
import time
from concurrent.futures import ProcessPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import uvloop
from msgspec import json
from recording import harmless_script, record
from serving import p99, parties, serve

from tabletale.engine.registry import find_game, games
from tabletale.packs import find_adventure
from tabletale.table.keys import new_id

TABLES, TAPS = 30, 10
QUIET_SECONDS = 5
USUAL_GAME = next(iter(games()))


def think(server, scripts):
    """The seconds that each hint, preview and turn took."""
    took = {"hint": [], "preview": [], "turn": []}

    def timed(kind, *request):
        began = time.perf_counter()
        answer = json.decode(server.ask(*request))
        took.get(kind, []).append(time.perf_counter() - began)
        return answer

    for script in scripts:
        path = f"/api/tables/{script.table}"
        revision = timed("", "GET", path, None, script.tokens["p1"])["revision"]
        for tap in script.taps:
            token = script.tokens[tap.seat]
            timed("hint", "GET", f"{path}/hint", None, token)
            timed("preview", "POST", f"{path}/preview", {"action": tap.action}, token)
            submission = {"id": new_id(), "prompt": revision, "action": tap.action}
            kind = "turn" if tap.automatic_moves else ""
            revision = timed(kind, "POST", f"{path}/actions", submission, token)["revision"]
    return took


def start_the_lab(server):
    """Returns once games are being played. Closing the connection ends the run."""
    order = {"game": USUAL_GAME, "adventure": find_adventure(find_game(USUAL_GAME), None).id}
    pack = json.decode(server.ask("POST", "/api/workshop/copies", order))["folder"]
    connection = HTTPConnection("127.0.0.1", server.port)
    path, headers = f"/api/workshop/packs/{pack}/balance", {"Authorization": f"Bearer {server.key}"}
    connection.request("POST", path, json.encode({"games": 5000}), headers)
    for line in connection.getresponse():
        if line.startswith(b"data:") and json.decode(line[5:]).get("done"):
            return connection
    raise RuntimeError("The lab did not start.")


async def beside(server, work, *arguments):
    """What the work returns, and the other table's waits meanwhile."""
    async with parties(server, [harmless_script(server, USUAL_GAME, taps=10_000)]) as (party,):
        working, waits = asyncio.create_task(asyncio.to_thread(work, *arguments)), []
        while not working.done():
            waits.append(await party.tap())
            await asyncio.sleep(0.05)
    return working.result(), waits


def report(name, took, waits):
    own = "".join(f"{p99(times) * 1000:>9.1f}" if times else f"{'':9}" for times in took)
    print(
        f"{name:20}{own:27}{median(waits) * 1000:>16.1f}{p99(waits) * 1000:>7.1f}{len(waits):>7}", flush=True
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", action="append", choices=games(), help="the default is every game")
    chosen = parser.parse_args().game or games()

    with TemporaryDirectory() as scratch:
        with ProcessPoolExecutor() as pool:
            jobs = {game: pool.submit(record, Path(scratch, game), game, TABLES, TAPS) for game in chosen}
        print(f"{'ms':20}{'p99 of a':>9}{'':18}{'the other table':>23}")
        print(f"{'':20}{'hint':>9}{'preview':>9}{'turn':>9}{'median':>16}{'p99':>7}{'taps':>7}")
        for game, job in jobs.items():
            with serve(Path(scratch, game)) as server:
                took, waits = uvloop.run(beside(server, think, server, job.result()))
            report(game, took.values(), waits)
        with serve(Path(scratch, "lab")) as server:
            report("nothing", [], uvloop.run(beside(server, time.sleep, QUIET_SECONDS))[1])
            lab = start_the_lab(server)
            report("the lab", [], uvloop.run(beside(server, time.sleep, QUIET_SECONDS))[1])
            lab.close()
            # Its workers would outlive a server that was killed.
            while server.process.children():
                time.sleep(0.05)


if __name__ == "__main__":
    main()
