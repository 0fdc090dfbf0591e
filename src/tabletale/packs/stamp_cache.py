"""What has been worked out from each pack's files, kept on the disk so that a start need not read them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, json

from tabletale.packs.files import write_file

T = TypeVar("T")


class StampCache(Generic[T]):
    """Its file can be deleted at any time. Another version of Tabletale works everything out afresh."""

    def __init__(self, file: Path, kind: Any) -> None:
        self._file, self._version = file, version("tabletale")
        self._kept: dict[str, tuple[str, T]] = {}
        with suppress(OSError, DecodeError):
            saved: dict[str, Any] = json.decode(file.read_bytes(), type=dict[str, tuple[str, kind | None]])
            # None is a failure, which may not have been the pack's fault.
            self._kept = {name: each for name, each in saved.items() if each[1] is not None}

    def all(self, stamps: Mapping[str, object], work_out: Callable[[str], T]) -> dict[str, T]:
        """By folder. `work_out` is called for each whose stamp has changed."""
        found = {}
        for name, stamp in stamps.items():
            key, kept = sha256(json.encode([self._version, stamp])).hexdigest(), self._kept.get(name)
            found[name] = kept if kept and kept[0] == key else (key, work_out(name))
        if found != self._kept:
            self._kept = found
            with suppress(OSError):
                write_file(self._file, json.encode(found))
        return {name: value for name, (_, value) in found.items()}
