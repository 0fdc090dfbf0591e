"""Replays recorded taps at our server, and runs boardgame.io's, so that the two can be compared.

boardgame.io is no dependency of ours, so it lives in a folder of its own:

    cp -r benchmarks/peers/boardgame-io ../boardgame-io && npm install --prefix ../boardgame-io
"""

import asyncio
import json
import subprocess
import sys
from statistics import mean

import uvloop
from serving import p99, parties, serve

AT_ONCE = 50
WARM_UP, TIMED = 2, 8
"""The taps at each table."""


async def back_to_back(seated, taps):
    turns = asyncio.Semaphore(AT_ONCE)

    async def play(party):
        async with turns:
            return [await party.tap() for _ in range(taps)]

    return await asyncio.gather(*map(play, seated))


def ours(folder, scripts, pace):
    async def measure(server):
        async with parties(server, scripts) as seated:
            await back_to_back(seated, WARM_UP)
            before = server.cpu_seconds
            waits = [wait for table in await pace(seated, TIMED) for wait in table]
            return {
                "cpu_ms_per_action": (server.cpu_seconds - before) / len(waits) * 1000,
                "p99_ms": p99(waits) * 1000,
                "rss_mb": server.megabytes,
                "update_kb": mean(size for party in seated for size in party.sizes) / 1000,
            }

    with serve(folder) as server:
        return uvloop.run(measure(server))


def peer(folder, *options):
    """What it measured with each of its stores."""
    try:
        printed = subprocess.check_output(["node", "rate.js", *options], cwd=folder, text=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"Node cannot run boardgame.io in {folder}. docs/performance.md says how to install it.")
    return {each["store"]: each for each in map(json.loads, printed.splitlines())}


def compare(figure, unit, found, peers):
    """The peer is run before ours and after, and is taken at the mean of the two."""
    marks = {store: [each[store][figure] for each in peers] for store in ("file", "memory")}
    print(f"{'':30}{unit:>10}{'× file':>10}{'× memory':>10}")
    for name, figures in found.items():
        ratios = "".join(f"{figures[figure] / mean(runs):>10.2f}" for runs in marks.values())
        print(f"{name:30}{figures[figure]:>10.2f}{ratios}")
    for store, runs in marks.items():
        print(f"{f'boardgame.io, {store} store':30}{mean(runs):>10.2f}  from {runs}", flush=True)
