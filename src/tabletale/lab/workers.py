"""A lazy, ordered `map` over processes that are polite to their neighbours and never outlive their parent.

The standard pools take in every task at once, or cannot end a worker that is in an endless loop.
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

T = TypeVar("T")
R = TypeVar("R")

NICENESS = 10
_IN_HAND = 2
"""A worker holds its next task as well, so that it does not wait for the parent."""
_AHEAD = 32
"""How many tasks a worker may run ahead of one that is slow."""
_GLANCE_SECONDS = 0.1


class WorkerLostError(RuntimeError):
    """A worker was ended from outside, as when memory runs out."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[T], R], tasks: Iterable[T], workers: int, stopped: Callable[[], bool]
) -> Generator[R, None, None]:
    """Ends early once `stopped`. `work` is sent to each worker once, and what it raises is raised here."""
    processes, in_hand = [], dict[Connection, deque[int]]()
    try:
        for _ in range(workers):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(work, theirs), daemon=True)
            process.start()
            processes.append(process)
            theirs.close()
            in_hand[ours] = deque()
        for result in _share_out(iter(tasks), in_hand, stopped):
            if isinstance(result, Exception):
                raise result
            yield result
    finally:
        for process in processes:
            process.kill()
            process.join()
        for pipe in in_hand:
            pipe.close()


def _share_out(
    tasks: Iterator[Any], in_hand: dict[Connection, deque[int]], stopped: Callable[[], bool]
) -> Iterator[Any]:
    early: dict[int, Any] = {}
    sent = given = 0
    while not stopped():
        try:
            while sent - given < _AHEAD * len(in_hand):
                idlest = min(in_hand, key=lambda pipe: len(in_hand[pipe]))
                if len(in_hand[idlest]) == _IN_HAND or (task := next(tasks, None)) is None:
                    break
                idlest.send(task)
                in_hand[idlest].append(sent)
                sent += 1
            if given == sent:
                return
            for pipe in cast(list[Connection], wait(in_hand, _GLANCE_SECONDS)):
                result = pipe.recv()
                early[in_hand[pipe].popleft()] = result
        except (EOFError, OSError):
            if stopped():
                return
            raise WorkerLostError("A worker was ended from outside. Is the computer out of memory?") from None
        while given in early:
            yield early.pop(given)
            given += 1


def _serve(work: Callable[[Any], Any], pipe: Connection) -> None:
    # Ctrl-C goes to the whole process group, and it is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            task = pipe.recv()
            try:
                result = work(task)
            except Exception as error:
                result = error
            pipe.send(result)
    except (EOFError, OSError):
        return


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
