"""How far a long command has got: a bar in a terminal, or lines of JSON for the program that ran it."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_BAR = 24
_SECONDS_BETWEEN = 0.1


@contextmanager
def progress(things: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with (done, of), as often as you like. `things` is a plural: "games"."""
    as_json = os.environ.get("TABLETALE_PROGRESS") == "json"
    shown_at, width = -_SECONDS_BETWEEN, 0

    def advance(done: int, of: int) -> None:
        nonlocal shown_at, width
        if done < of and time.monotonic() - shown_at < _SECONDS_BETWEEN:
            return
        shown_at = time.monotonic()
        if as_json:
            print(json.dumps({"done": done, "of": of}), file=sys.stderr, flush=True)
        elif sys.stderr.isatty():
            line = _bar(done, of, things)
            width = max(width, len(line))
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        if width:
            # Two more for the ^C that a terminal echoes.
            print(f"\r{'':{width + 2}}\r", end="", file=sys.stderr, flush=True)


def _bar(done: int, of: int, things: str) -> str:
    """
    >>> _bar(500, 2000, "games")
    '[######..................] 500 of 2,000 games'
    """
    return f"[{'#' * (_BAR * done // max(of, 1)):.<{_BAR}}] {done:,} of {of:,} {things}"
