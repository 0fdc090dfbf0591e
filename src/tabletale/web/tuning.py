"""How the server shares one interpreter between the sockets and the tables."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tabletale.store.errors import ConflictError, UnreachableError
from tabletale.table.moment import Caller
from tabletale.table.table import Table
from tabletale.table.wire import Submission

# A socket's taps have threads of their own, so that they never queue behind uploads, exports or the Workshop.
_TAPS = ThreadPoolExecutor(16, thread_name_prefix="tap")


async def take_tap(table: Table, caller: Caller, submission: Submission) -> int:
    """Of a quick tap, only the commit leaves the event loop. Any other is taken in a thread."""
    loop = asyncio.get_running_loop()
    if staged := table.stage(caller, submission):
        with suppress(ConflictError, UnreachableError):
            # The other taps that have arrived are worked out first, so that they all share one flush.
            await asyncio.sleep(0)
            await asyncio.wrap_future(staged.save())
            if not table.publish(staged):
                await loop.run_in_executor(_TAPS, table.catch_up)
            return staged.after.revision
    return await loop.run_in_executor(_TAPS, table.submit, caller, submission)


def tune_interpreter() -> None:
    """Call it once everything has been imported."""
    # A commit releases the GIL for every row, and waits this long each time behind the event loop or a
    # table whose bot is thinking. Python's own choice is 5 ms.
    sys.setswitchinterval(0.0002)
    # Views are thousands of short-lived objects with no cycles, which Python would search again and again.
    gc.freeze()
    gc.set_threshold(100_000)
