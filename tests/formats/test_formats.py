"""Whatever any version has written is opened, and played to its end."""

import shutil
from contextlib import closing

import pytest

from tabletale import packs
from tabletale.engine.registry import games
from tabletale.lab import play_game
from tabletale.packs.archive import opened
from tabletale.packs.check import check_path
from tabletale.store.restore import open_backup, restore
from tabletale.table.transfer import import_tables
from tests.formats.make import GUEST, HERE, TODAYS, follow_a_hint
from tests.table.household import Household, Sitting


def every(pattern):
    found = sorted(HERE.glob(f"format-*/{pattern}"))
    return pytest.mark.parametrize("saved", found, ids=[path.relative_to(HERE).as_posix() for path in found])


@pytest.fixture
def home():
    with closing(Household("sqlite://")) as home:
        yield home


def play_to_the_end(sitting):
    assert sitting.see("p1").outcome is None
    assert sitting.log()
    # Its way back must be as readable as its present.
    assert sitting.table.load_decision(sitting.table.moment.snapshot.decisions[0])
    for _ in range(2000):
        if not sitting.table.moment.outcome:
            follow_a_hint(sitting)
    assert sitting.see("p1").outcome


def test_todays_format_is_kept_for_every_game():
    wanted = {game + kind for game in games() for kind in (".data.zip", ".tabletale", ".pack.zip")}
    kept = {path.name for path in TODAYS.glob("*")}
    assert kept >= {*wanted, "backup.zip"}, "Run `python -m tests.formats.make`."


@every("*.data.zip")
def test_a_data_folder(saved, tmp_path):
    shutil.unpack_archive(saved, tmp_path)
    with closing(Household(tmp_path / "tabletale.db")) as home:
        (card,) = home.lobby.cards()
        sitting = Sitting(home, card.id)
        assert card.faces
        assert sitting.table.admit(GUEST, None).seat == "p1"
        (picture,) = home.lobby.store.campaigns.pictures(card.campaign)
        assert sitting.table.campaign.picture(picture).startswith(b"RIFF")
        play_to_the_end(sitting)


@every("*.tabletale")
def test_an_export(saved, home):
    (table,) = import_tables(home.lobby, saved.read_bytes())
    play_to_the_end(Sitting(home, table))


@every("backup.zip")
def test_a_backup(saved, home, tmp_path):
    with open_backup(saved, tmp_path, saved.name) as backup:
        restored = restore(*backup, home.lobby.store, tmp_path)
    assert (restored.campaigns.added, restored.packs.added) == (1, 1)
    play_to_the_end(Sitting(home, home.lobby.cards()[0].id))


@every("*.pack.zip")
def test_a_pack(saved):
    with opened(saved) as folder:
        assert not check_path(folder, games()).errors
        game_type, adventure = packs.open_adventure(folder)
    game = game_type(packs.load(game_type, adventure.files))
    assert game.outcome(play_game(game, players=game.box.usual_players, seed=1))
