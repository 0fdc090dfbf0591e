import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from msgspec import structs
from sqlalchemy import text

from tabletale.store import Store
from tabletale.store.blobs import digest_of
from tabletale.store.database import ConflictError, Database, StoreError
from tabletale.store.schema import LATEST_MIGRATION, metadata
from tabletale.store.tables import Change, TableRow, WholeTable

ROW = TableRow("t", "c", 1, "Friday", False, 0, 0, b"summary", b"header", b"first", b"null")


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
def store(url):
    with closing(Store(url)) as store:
        store.tables.add_campaign([WholeTable(ROW, {1: b"one", 2: b"two"})])
        yield store


def change(revision, snapshot, **rest):
    return Change(revision=revision, updated_ms=1, snapshot=snapshot, summary=b"", record=b"", **rest)


def test_the_migrations_make_the_schema(url):
    with closing(Database(url)) as database, database.read() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == LATEST_MIGRATION


def test_sqlite_syncs_every_commit(url):
    with closing(Database(url)) as database, database.read() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2


def test_a_commit_is_conditional_on_the_revision(store):
    store.tables.commit("t", change(1, b"mine", receipt="a"))
    with pytest.raises(ConflictError):
        store.tables.commit("t", change(1, b"theirs", receipt="b", lines={3: b"three"}))
    assert (store.tables.get("t").snapshot, store.tables.lines("t")) == (b"mine", [b"one", b"two"])
    assert (store.tables.receipt("t", "a"), store.tables.receipt("t", "b")) == (1, None)


def test_a_commit_that_fails_half_way_writes_nothing(store):
    with pytest.raises(StoreError):
        store.tables.commit("t", change(1, b"second", drop_lines_from=2, lines={1: b"one again"}))
    assert (store.tables.get("t"), store.tables.lines("t")) == (ROW, [b"one", b"two"])


def test_lines_are_dropped_and_added_in_one_commit(store):
    store.tables.commit("t", change(1, b"", drop_lines_from=2, lines={3: b"three", 4: b"four"}))
    assert store.tables.lines("t") == [b"one", b"three", b"four"]
    assert store.tables.lines("t", last=2) == [b"three", b"four"]


def test_a_campaign_cannot_go_on_twice(store):
    store.tables.add(WholeTable(structs.replace(ROW, id="u", number=2), {}))
    with pytest.raises(ConflictError):
        store.tables.add(WholeTable(structs.replace(ROW, id="v", number=2), {}))
    assert [listing.id for listing in store.tables.listings("c")] == ["t", "u"]


def test_blobs_are_found_by_their_hash(store):
    store.blobs.add([b"a", b"a"])
    store.blobs.add([b"a", b"b"])
    assert store.blobs.get([digest_of(b"a"), "unknown"]) == {digest_of(b"a"): b"a"}


def test_a_database_from_a_newer_version_is_refused(store, url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Tabletale"):
        Store(url)


def test_a_file_that_is_no_database_is_left_alone(url, tmp_path):
    file = tmp_path / "games.db"
    file.write_bytes(b"a shopping list " * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store(url)
    assert file.read_bytes() == b"a shopping list " * 100


@pytest.mark.parametrize("url", ["games", "abacus://", "sqlite://host/games.db"])
def test_a_bad_url_gets_a_sentence(url):
    with pytest.raises(StoreError, match="not a database URL"):
        Store(url)
