"""Group commit: what arrives while one flush is under way shares the next."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Generic, TypeVar

from tabletale.store.errors import ConflictError

T = TypeVar("T")


class GroupCommit(Generic[T]):
    def __init__(self, write: Callable[[Sequence[T]], None]) -> None:
        """`write` saves all of a group in one transaction, or none of it."""
        self._write = write
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="commit")
        self._lock = Lock()
        self._waiting: list[tuple[T, Future[None]]] = []

    def submit(self, item: T) -> Future[None]:
        """Its future is done once it is on the disk, or has what kept it off. It cannot be cancelled."""
        saved: Future[None] = Future()
        saved.set_running_or_notify_cancel()
        with self._lock:
            if not self._waiting:
                self._writer.submit(self._write_waiting)
            self._waiting.append((item, saved))
        return saved

    def close(self) -> None:
        self._writer.shutdown()

    def _write_waiting(self) -> None:
        with self._lock:
            group, self._waiting = self._waiting, []
        self._settle(group)

    def _settle(self, group: list[tuple[T, Future[None]]]) -> None:
        try:
            self._write([item for item, _ in group])
        except BaseException as error:
            if isinstance(error, ConflictError) and len(group) > 1:
                # The conflict is one member's, and the others must not suffer for it.
                for member in group:
                    self._settle([member])
            else:
                for _, saved in group:
                    saved.set_exception(error)
        else:
            for _, saved in group:
                saved.set_result(None)
