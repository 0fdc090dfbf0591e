import shutil
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from msgspec import json

from tabletale.table import joining, transfer
from tabletale.table.errors import MalformedError, TooLargeError, UnreadableSaveError
from tabletale.table.keys import hashed
from tabletale.table.transfer import export_tables, import_tables
from tests.table.household import Household, Sitting
from tests.table.toy.game import CookieJar

WEBP = b"RIFF\0\0\0\0WEBP a drawing"


@pytest.fixture
def friend(tmp_path):
    household = Household(tmp_path / "friend.db")
    yield household
    household.close()


def edited_game(folder):
    """Cookie Jar as a later release might have it: with another goal, and rules that must not be run."""
    shutil.copytree(CookieJar.folder / "packs", folder / "packs")
    (folder / "packs/kitchen/jar.yaml").write_text("goal: 99\n")
    return type("Edited", (CookieJar,), {"folder": folder, "setup": None, "apply": None, "settle": None})


def test_changed_rules_and_content_do_not_break_a_save(home, tmp_path):
    table = home.in_play()
    table.do("p1", "reach")
    before = table.see("p1", host=True)
    home.game = edited_game(tmp_path)
    home.restart()
    assert table.see("p1", host=True) == before


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ('"format":2', '"format":3', "“The Kitchen” was saved by a newer Tabletale, in format 3"),
        ('"cookies"', '"biscuits"', "damaged"),
    ],
)
def test_a_save_that_cannot_be_read_is_reported_and_left_alone(home, old, new, sentence):
    table = home.lay()
    ((saved,),) = home.sql("SELECT snapshot FROM tables")
    home.sql("UPDATE tables SET snapshot = :saved", saved=saved.replace(old.encode(), new.encode()))
    damaged = home.sql("SELECT * FROM tables")
    home.restart()
    with pytest.raises(UnreadableSaveError, match=sentence):
        table.see("p1")
    assert home.sql("SELECT * FROM tables") == damaged
    assert len(home.lobby.cards()) == 1


def test_a_campaign_opens_on_another_computer_and_plays_on(home, friend):
    first = home.lay(gm="human")
    first.do("gm", "set_cookies", cookies=20)
    second = home.lay(campaign=first.table.campaign.id)
    art = second.table.campaign.add_picture(WEBP)
    second.do("p1", "dress", name="Zed", art=art)
    bought = second.do("p1", "buy")

    ids = import_tables(friend.lobby, export_tables(home.lobby, first.id, whole_campaign=True))
    old, copy = (Sitting(friend, table_id) for table_id in ids)
    assert old.see("p1").table.next == copy.id
    assert (copy.see("p1").view, copy.log()) == (second.see("p1").view, second.log())
    assert copy.table.campaign.picture(art) == WEBP
    for table in (second, copy):
        table.do("gm", "table.rewind", to=bought)
        table.follow_hints()
    assert copy.log() == second.log()


def test_an_export_brings_its_own_packs(home, friend, tmp_path):
    friend.game = edited_game(tmp_path)
    (copy,) = import_tables(friend.lobby, export_tables(home.lobby, home.lay().id, whole_campaign=False))
    assert Sitting(friend, copy).count("goal") == 20


def test_an_export_holds_no_way_in_and_no_unused_picture(home):
    table = home.lay().table
    token = joining.take_seat(table, "p1", None).token
    secrets = [token, hashed(token), table.campaign.code(), table.campaign.add_picture(WEBP)[8:]]
    with ZipFile(BytesIO(export_tables(home.lobby, table.id, whole_campaign=True))) as archive:
        everything = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    assert b"goal: 20" in everything
    assert not any(secret.encode() in everything for secret in secrets)


def repacked(file, change):
    out = BytesIO()
    with ZipFile(BytesIO(file)) as old, ZipFile(out, "w") as new:
        for name, body in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, body)
    return out.getvalue()


def replacing(old, new):
    return lambda members: {name: body.replace(old, new) for name, body in members.items()}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (lambda members: {}, "not a saved Tabletale game"),
        (lambda members: members | {"tables.json": json.encode({"format": 1, "tables": []})}, "not a saved"),
        (lambda members: members | {"pictures/x": b"<svg onload=alert(1)>"}, "not a saved"),
        (replacing(b'"format":2', b'"format":7'), "newer Tabletale"),
        (replacing(b"cookie-jar", b"biscuit-tin"), "not installed"),
        (replacing(b"goal: 20", b"goal: 2"), "pack files is missing"),
        (replacing(b'"players":["p1","p2"]', b'"players":["p9"]'), "not a saved"),
        (replacing(b'"decisions":[1]', b'"decisions":[1,2]'), "not a saved"),
        (replacing(b'"next_line":4', b'"next_line":1'), "not a saved"),
    ],
)
def test_a_bad_file_gets_a_sentence_and_adds_nothing(home, friend, change, sentence):
    table = home.lay()
    table.do("p1", "buy")
    file = repacked(export_tables(home.lobby, table.id, whole_campaign=False), change)
    with pytest.raises(MalformedError, match=sentence):
        import_tables(friend.lobby, file)
    assert (friend.lobby.cards(), friend.sql("SELECT * FROM blobs")) == ([], [])


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_file_damaged_anywhere_is_refused_or_opens_whole(home, friend):
    table, rng = home.lay(), Random(1)
    file = export_tables(home.lobby, table.id, whole_campaign=False)
    for _ in range(300):
        at = rng.randrange(len(file))
        try:
            (copy,) = import_tables(
                friend.lobby, file[:at] + rng.randbytes(rng.randrange(3)) + file[at + 1 :]
            )
        except (MalformedError, TooLargeError):
            continue
        assert Sitting(friend, copy).see("p1").view == table.see("p1").view


def test_a_file_that_unpacks_too_large_is_refused(home, monkeypatch):
    monkeypatch.setattr(transfer, "LARGEST_UNPACKED", 100)
    with pytest.raises(TooLargeError):
        import_tables(home.lobby, export_tables(home.lobby, home.lay().id, whole_campaign=False))
