"""A lazy, ordered `map` over processes that run at low priority and never outlive their parent.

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
_QUEUED_PER_WORKER = 2
"""A worker holds its next task as well, so that it does not wait for the parent."""
_MOST_AHEAD = 32
"""How many tasks a worker may run ahead of one that is slow."""
_POLL_SECONDS = 0.1


class WorkerLostError(RuntimeError):
    """A worker was ended from outside, as when memory runs out."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(
    work: Callable[[T], R], tasks: Iterable[T], workers: int, stopped: Callable[[], bool]
) -> Generator[R, None, None]:
    """Ends early once `stopped`. `work` is sent to each worker once, and what it raises is raised here."""
    processes, queued = [], dict[Connection, deque[int]]()
    try:
        for _ in range(workers):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_run_worker, args=(work, theirs), daemon=True)
            process.start()
            processes.append(process)
            theirs.close()
            queued[ours] = deque()
        for result in _dispatch(iter(tasks), queued, stopped):
            if isinstance(result, Exception):
                raise result
            yield result
    finally:
        for process in processes:
            process.kill()
            process.join()
        for pipe in queued:
            pipe.close()


def _dispatch(
    tasks: Iterator[Any], queued: dict[Connection, deque[int]], stopped: Callable[[], bool]
) -> Iterator[Any]:
    early: dict[int, Any] = {}
    sent = given = 0
    while not stopped():
        try:
            while sent - given < _MOST_AHEAD * len(queued):
                idlest = min(queued, key=lambda pipe: len(queued[pipe]))
                if len(queued[idlest]) == _QUEUED_PER_WORKER or (task := next(tasks, None)) is None:
                    break
                idlest.send(task)
                queued[idlest].append(sent)
                sent += 1
            if given == sent:
                return
            for pipe in cast(list[Connection], wait(queued, _POLL_SECONDS)):
                result = pipe.recv()
                early[queued[pipe].popleft()] = result
        except (EOFError, OSError):
            if stopped():
                return
            raise WorkerLostError("A worker was ended from outside. Is the computer out of memory?") from None
        while given in early:
            yield early.pop(given)
            given += 1


def _run_worker(work: Callable[[Any], Any], pipe: Connection) -> None:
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
