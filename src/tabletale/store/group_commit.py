"""Group commit: what arrives while one flush is under way shares the next."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Condition
from typing import Generic, TypeVar

from tabletale.store.errors import ConflictError

T = TypeVar("T")


class GroupCommit(Generic[T]):
    """The thread that finds no write under way commits for all that are queued, so a lone tap never waits."""

    def __init__(self, write: Callable[[Sequence[T]], None]) -> None:
        """`write` saves all of a group in one transaction, or none of it."""
        self._write = write
        self._turns = Condition()
        self._waiting: list[tuple[T, Future[None]]] = []
        self._writing = False

    def save(self, item: T) -> None:
        """Returns once it is on the disk, or raises what kept it off."""
        saved: Future[None] = Future()
        with self._turns:
            self._waiting.append((item, saved))
            self._turns.wait_for(lambda: saved.done() or not self._writing)
            if saved.done():
                return saved.result()
            group, self._waiting, self._writing = self._waiting, [], True
        try:
            self._settle(group)
        finally:
            with self._turns:
                self._writing = False
                self._turns.notify_all()
        return saved.result()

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
