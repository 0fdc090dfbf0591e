"""The memory that a table costs once everyone has left it. The mark is none.

python benchmarks/idle.py

Tables are laid, sat at by four clients, tapped once and left. The first 1,200 fill the caches that have
a fixed size, so the figure is the growth after those.
"""

from tempfile import TemporaryDirectory

import uvloop
from recording import harmless_script
from serving import parties, serve

from tabletale.engine.registry import games

BATCH, BATCHES = 1200, 3


async def visit(server):
    async with parties(server, [harmless_script(server, next(iter(games())), taps=1)]) as (party,):
        await party.tap()


async def main():
    with TemporaryDirectory() as folder, serve(folder) as server:
        sizes = []
        for batch in range(1, BATCHES + 1):
            for _ in range(BATCH):
                await visit(server)
            sizes.append(server.megabytes)
            print(f"{batch * BATCH} idle tables: {sizes[-1]:.1f} MB", flush=True)
    print(f"{(sizes[-1] - sizes[0]) * 1024 / (BATCH * (BATCHES - 1)):.1f} kB a table")


if __name__ == "__main__":
    uvloop.run(main())
