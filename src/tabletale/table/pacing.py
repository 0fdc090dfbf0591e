"""Whether a table's taps are quick enough to be worked out on the event loop, where all other tables wait."""

import time

QUICK_CPU_SECONDS = 0.02
QUICK_SECONDS = 0.1


class Pace:
    """It goes by the last tap that moved a bot, and the last that did not. Untimed, it is slow."""

    def __init__(self) -> None:
        self.quick = False
        self._quick_bots = False

    def bots_deadline(self) -> float:
        """By `time.monotonic`."""
        return time.monotonic() + QUICK_CPU_SECONDS * self._quick_bots

    @staticmethod
    def start() -> tuple[float, float]:
        return time.thread_time() + QUICK_CPU_SECONDS, time.monotonic() + QUICK_SECONDS

    def stop(self, timer: tuple[float, float], *, with_bots: bool) -> None:
        quick = time.thread_time() < timer[0] and time.monotonic() < timer[1]
        if with_bots:
            self._quick_bots, self.quick = quick, self.quick or quick
        else:
            self.quick = quick
