"""Games are found through entry points, so that a sixth needs no change outside its own package."""

import re
from pathlib import Path

import pytest

import tabletale
from tabletale.engine.registry import games

PACKAGE = Path(tabletale.__file__).parent
SOURCES = [
    file
    for file in PACKAGE.rglob("*")
    if file.suffix in (".py", ".js", ".ts", ".css", ".html", ".json")
    and PACKAGE / "games" not in file.parents
]


@pytest.mark.parametrize("game_id", games())
def test_nothing_outside_games_names_one(game_id):
    game_type = games()[game_id]
    spellings = [game_id, game_type.box.name.removeprefix("The "), game_type.__name__]
    pattern = re.compile("|".join(r"[\W_]?".join(re.findall(r"\w+", name)) for name in spellings), re.I)
    assert pattern.search(game_type.__module__)
    assert {file.suffix for file in SOURCES} >= {".py", ".js", ".css"}
    assert [str(file) for file in SOURCES if pattern.search(file.read_text(encoding="utf-8"))] == []
