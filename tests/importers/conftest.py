import os

import pytest

from tabletale import packs
from tabletale.engine.registry import find_game
from tabletale.importers import import_file

collect_ignore_glob = [] if os.environ.get("TABLETALE_SAMPLES") else ["*samples*.py"]


class Result:
    def __init__(self, imported, out):
        self.out, self.facts, self.report = out, imported.facts, imported.report
        self.game = imported.game
        self.warnings = [f"{remark.place}: {remark.message}" for remark in imported.warnings]

    @property
    def content(self):
        if self.game is None:
            return packs.open_deck(self.out)[1]
        return packs.load(self.game, packs.open_adventure(self.out)[1].files)

    def warned(self, *words):
        return any(all(word in warning for word in words) for warning in self.warnings)


@pytest.fixture
def bring(tmp_path):
    """Imports a file with these contents."""

    def run(data, name="mine.txt", game=None, **options):
        path, out = tmp_path / name, tmp_path / "out"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return Result(import_file(path, out, game and find_game(game), **options), out)

    return run
