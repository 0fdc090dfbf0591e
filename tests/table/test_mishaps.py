"""Whatever goes wrong gets a sentence, leaves the table as it was, and harms no other."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from threading import Event

import pytest
from sqlalchemy import event

from tabletale.store import Store, sqlite
from tabletale.store.backup_folder import BackupFolder
from tabletale.store.errors import DamagedError
from tabletale.table.errors import UnreadableSaveError
from tabletale.web.errors import explain
from tests.table.household import Household
from tests.table.toy.game import CookieJar


def saved(table):
    return table.home.sql("SELECT * FROM tables WHERE id = :id", id=table.id)


@contextmanager
def refused(table, status, sentence):
    before = table.see("p1"), saved(table)
    with pytest.raises(Exception) as failure:  # noqa: PT011
        yield
    assert explain(failure.value)[0] == status
    assert sentence in explain(failure.value)[1]
    assert (table.see("p1"), saved(table)) == before


@pytest.mark.parametrize("method", ["apply", "settle", "advise", "view", "menu", "recap"])
def test_a_bug_in_a_game_undoes_only_the_tap_that_met_it(home, monkeypatch, method):
    table, other = home.in_play(settings={"head_start": 5}), home.in_play()
    table.do("p1", "end_turn")
    sound = getattr(CookieJar, method)

    def buggy(game, state, *rest):
        answer = sound(game, state, *rest)
        if state.cookies and state.turn != "p2":
            # Half-way through changing the state, where that is the method's job.
            state.cookies += method in ("apply", "settle")
            raise IndexError
        return answer

    with monkeypatch.context() as patch:
        patch.setattr(CookieJar, method, buggy)
        with refused(table, 500, "The game is safe"):
            table.do("p2", "end_turn", id="the tap")
        assert other.do("p1", "end_turn") == 3
    assert table.do("p2", "end_turn", id="the tap") == 4


def test_a_full_disk(tmp_path):
    pages = 1

    def set_room(connection):
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    with closing(Household(tmp_path / "games.db")) as home:
        table = home.lay()
        event.listen(home.lobby.store.database._engine, "begin", set_room)
        with refused(table, 503, "The disk is full"):
            table.do("p1", "dress", name="Pip" * 9000)
        with refused(table, 503, "The disk is full"):
            table.table.campaign.add_picture(bytes(100_000))
        pages = 10_000
        assert table.do("p1", "dress", name="Pip" * 9000) == 1


def test_a_full_disk_at_postgresql(postgres):
    with closing(Household(postgres.new_database())) as home:
        table = home.lay()
        home.sql("CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'")
        home.sql("CREATE TRIGGER fill BEFORE INSERT ON receipts EXECUTE FUNCTION fill()")
        with refused(table, 503, "disk is full"):
            table.do("p1", "buy")
        home.sql("DROP TRIGGER fill ON receipts")
        assert table.do("p1", "buy") == 1


def test_a_locked_database(database_url, monkeypatch):
    monkeypatch.setattr("tabletale.store.sqlite.BUSY_SECONDS", 0.05)
    monkeypatch.setattr("tabletale.store.postgres.LOCK_SECONDS", 0.2)
    with closing(Household(database_url)) as home, closing(Household(database_url)) as meddler:
        table = home.lay()
        with meddler.lobby.store.tables.hold(table.id), refused(table, 503, "has locked"):
            table.do("p1", "buy")
        assert table.do("p1", "buy") == 1


@pytest.mark.parametrize("column", ["header", "snapshot", "summary"])
def test_a_damaged_save_is_reported_and_kept_while_the_others_play_on(home, column, caplog):
    table, other = home.lay(), home.lay()
    for each in (column, "summary"):
        home.sql(f"UPDATE tables SET {each} = :junk WHERE id = :id", junk=b'{"format":1,\xff', id=table.id)
    damaged = saved(table)
    home.restart()
    if column != "summary":
        with pytest.raises(
            UnreadableSaveError, match="“The Kitchen” cannot be opened, because its save is damaged"
        ):
            table.do("p1", "buy")
    assert other.do("p1", "buy") == 1
    recaps = [card.recap.text for card in home.lobby.cards() if card.id == table.id]
    assert table.id in caplog.text if column == "header" else "damaged" in recaps[0]
    assert saved(table) == damaged


def test_a_damaged_way_back_refuses_only_going_back(home):
    table = home.lay()
    table.do("p1", "buy")
    home.sql("UPDATE decisions SET body = :junk", junk=b"junk")
    with refused(table, 500, "damaged"):
        table.do("p1", "table.undo")
    assert table.do("p1", "buy") == 2


def scribble(file, page):
    with file.open("r+b") as stream:
        stream.seek(page * 4096)
        stream.write(b"a shopping list " * 256)


def page_of(file, table):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(
            "SELECT rootpage - 1 FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()[0]


def cut_short(file):
    file.write_bytes(file.read_bytes()[:20_000])


def empty_but_for_its_log(file):
    file.write_bytes(b"")
    file.with_name("games.db-wal").write_bytes(b"last night's moves")


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: scribble(file, 0),
        lambda file: scribble(file, page_of(file, "lines")),
        cut_short,
        empty_but_for_its_log,
    ],
)
def test_a_damaged_database_file_is_reported_and_left_alone(tmp_path, damage):
    file = tmp_path / "games.db"
    with closing(Household(file)) as home:
        home.in_play()
    damage(file)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(DamagedError, match="tabletale restore"):
        Household(file)
    assert {path: path.read_bytes() for path in before} == before


def test_a_large_file_is_checked_after_the_start_but_before_any_write(tmp_path, monkeypatch):
    file, checking, check = tmp_path / "games.db", Event(), sqlite.check
    with closing(Household(file)) as home:
        table = home.in_play().id
    scribble(file, page_of(file, "lines"))
    before = file.read_bytes()
    monkeypatch.setattr(sqlite, "LARGEST_QUICK_CHECK", 0)
    monkeypatch.setattr(sqlite, "check", lambda file: checking.wait(30) and check(file))
    with closing(Store(f"sqlite:///{file}", check_later=True)) as store, ThreadPoolExecutor() as pool:
        store.database.require_writable()
        store.host_credentials.withdraw_pairing()
        renaming = pool.submit(store.tables.label, store.tables.listing(table), name="Ours", archived=None)
        backing_up = pool.submit(BackupFolder(store, tmp_path).make)
        assert wait([renaming, backing_up], timeout=0.1).done == set()
        checking.set()
        assert {type(each.exception()) for each in (renaming, backing_up)} == {DamagedError}
    assert file.read_bytes() == before


def test_nothing_more_is_written_once_damage_is_met(tmp_path):
    file = tmp_path / "games.db"
    with closing(Household(file)) as home:
        table = home.lay()
        home.lobby.store.database.close()
        scribble(file, page_of(file, "decisions"))
        before = file.read_bytes()
        with pytest.raises(DamagedError):
            table.do("p1", "buy")
        with pytest.raises(DamagedError):
            home.lay()
    assert file.read_bytes() == before
