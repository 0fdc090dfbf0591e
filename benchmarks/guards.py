"""What the guards in front of the routes add to one request, against the tap that it carries. In CPU time."""

import asyncio
import time

from tabletale.engine.registry import games
from tabletale.table.local import LocalTable
from tabletale.web.connections import PATIENCE_SECONDS
from tabletale.web.shield import Shield

REQUESTS = 20_000
TAPS = 40
HEADERS = [(b"host", b"kitchen.local:8421"), (b"origin", b"http://kitchen.local:8421"), (b"accept", b"*/*")]


async def answer(scope, receive, send):
    await send({"type": "http.response.start", "status": 200, "headers": []})


async def answer_patiently(scope, receive, send):
    """The body and its end are each awaited under a time-out."""
    for _ in range(2):
        async with asyncio.timeout(PATIENCE_SECONDS):
            pass
    await answer(scope, receive, send)


async def seconds_a_request(app):
    async def send(message):
        await asyncio.sleep(0)

    start = time.process_time()
    for _ in range(REQUESTS):
        await app({"type": "http", "method": "POST", "headers": HEADERS}, None, send)
    return (time.process_time() - start) / REQUESTS


def seconds_a_tap(game):
    """Committed to a database in memory, and shown to the seat that made it."""
    table, spent = LocalTable(game, seed=1), 0.0
    for _ in range(TAPS):
        seat, action = next((seat, action) for seat in table.seats if (action := table.hint(seat)))
        start = time.process_time()
        table.act(seat, action)
        table.update(seat)
        spent += time.process_time() - start
    return spent / TAPS


if __name__ == "__main__":
    bare, guarded = (asyncio.run(seconds_a_request(app)) for app in (answer, Shield(answer_patiently, None)))
    tap = min(map(seconds_a_tap, games()))
    print(f"guards {(guarded - bare) * 1e6:.0f} µs; the cheapest game’s tap {tap * 1e6:.0f} µs")
    print(f"ratio {(guarded - bare) / tap:.1%}")
