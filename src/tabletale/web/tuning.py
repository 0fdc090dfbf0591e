"""How the server shares one interpreter between the sockets and the tables."""

import asyncio
import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A socket's taps have threads of their own, so that they never queue behind uploads, exports or the Workshop.
_TAPS = ThreadPoolExecutor(16, thread_name_prefix="tap")


async def take_tap(submit: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Off the sockets' thread, since it waits for the disk and a game master may think for a while."""
    return await asyncio.get_running_loop().run_in_executor(_TAPS, submit, *arguments)


def tune_interpreter() -> None:
    """Call it once everything has been imported."""
    # A tap releases the GIL about ten times, for the disk and the network, and waits this long each time
    # behind a table whose bot is thinking. Python's own choice is 5 ms.
    sys.setswitchinterval(0.001)
    # Views are thousands of short-lived objects with no cycles, which Python would search again and again.
    gc.freeze()
    gc.set_threshold(10_000)
