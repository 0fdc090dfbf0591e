"""The lobby's list of a family's adventures, which a start gets without reading their packs."""

import pytest

from tabletale.engine.registry import find_game
from tabletale.packs import installed
from tabletale.packs.installed import InstalledPacks
from tabletale.packs.starters import write_starter

GAME = "robit-riddle"


@pytest.fixture
def checked(tmp_path, monkeypatch):
    """Two packs that a server has seen, and the folders of those that are checked from then on."""
    for name in ("one", "two"):
        write_starter(find_game(GAME), tmp_path / name, name)
    assert offered(tmp_path) == ["one", "two"]
    names, examine = [], installed._examine
    monkeypatch.setattr(installed, "_examine", lambda *all: names.append(all[0].name) or examine(*all))
    return names


def offered(folder):
    return [cover.id for cover in InstalledPacks(folder).covers()[GAME]]


def test_a_later_start_checks_no_pack(tmp_path, checked):
    assert (offered(tmp_path), checked) == (["one", "two"], [])


def test_a_pack_that_was_spoilt_meanwhile_is_checked_and_left_out_until_it_is_mended(tmp_path, checked):
    (tmp_path / "two" / "more.yaml").write_text("pages: [")
    assert (offered(tmp_path), checked) == (["one"], ["two"])
    (tmp_path / "two" / "more.yaml").unlink()
    assert offered(tmp_path) == ["one", "two"]


def test_a_pack_whose_id_another_has_taken_meanwhile_is_left_out(tmp_path, checked):
    write_starter(find_game(GAME), tmp_path / "a-copy", "two")
    assert (offered(tmp_path), checked) == (["two", "one"], ["a-copy", "two"])


def test_a_garbled_cache_is_made_afresh(tmp_path, checked):
    for file in tmp_path.glob(".*.json"):
        file.write_text("[")
    assert (offered(tmp_path), checked) == (["one", "two"], ["one", "two"])
