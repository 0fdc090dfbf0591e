"""The earlier versions of a pack that the bots can compare it with."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from tabletale import packs
from tabletale.engine.registry import games
from tabletale.lab.edits import describe_edits
from tabletale.packs.check import check_path
from tabletale.packs.files import write_files
from tabletale.store.packs import Version
from tabletale.workshop.views import Comparison
from tabletale.workshop.workshop import Workshop

_RECENT: Final = 3


def comparisons(workshop: Workshop, name: str) -> list[Comparison]:
    """The latest few that are sound and that differ from the pack as it is, and then the earliest such."""
    now, versions = _content(workshop, name, None), workshop.versions(name)
    seen = [now]

    def differing(among: list[Version]) -> Iterator[Comparison]:
        for version in among:
            before = _content(workshop, name, version.number)
            if now is not None and type(before) is type(now) and before not in seen:
                seen.append(before)
                yield Comparison(version.number, version.saved_ms // 1000, describe_edits(before, now))

    return [*islice(differing(versions[1:]), _RECENT), *differing(versions[-1:])]


def _content(workshop: Workshop, name: str, version: int | None) -> Any:
    snapshot = workshop.snapshot(name, version)
    return _sound_content(name, tuple((folder, tuple(files.items())) for folder, files in snapshot.items()))


@lru_cache(8)
def _sound_content(name: str, snapshot: tuple[tuple[str, tuple[tuple[str, bytes], ...]], ...]) -> Any:
    """None for a version with errors, or one that was a plain deck."""
    with TemporaryDirectory(prefix="tabletale-") as scratch:
        for folder, files in snapshot:
            write_files(Path(scratch, folder), dict(files))
        if check_path(Path(scratch, name), games()).errors or packs.open_deck(Path(scratch, name)):
            return None
        game_type, adventure = packs.open_adventure(Path(scratch, name))
        return packs.load(game_type, adventure.files)
