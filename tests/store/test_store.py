from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from msgspec import structs
from sqlalchemy import text

from tabletale.store import Store
from tabletale.store.blobs import digest_of
from tabletale.store.errors import ConflictError, StoreError
from tabletale.store.schema import LATEST_MIGRATION, metadata
from tabletale.store.tables import Change, TableRow, WholeTable

ROW = TableRow("t", "c", 1, "Friday", False, 0, 0, b"summary", b"header", b"first", b"null")


@pytest.fixture
def store(database_url):
    with closing(Store(database_url)) as store:
        store.tables.add_campaign([WholeTable(ROW, {1: b"one", 2: b"two"})])
        yield store


def change(revision, snapshot, **rest):
    return Change(revision=revision, updated_ms=1, snapshot=snapshot, summary=b"", record=b"", **rest)


def test_the_migrations_make_the_schema(store):
    with store.database.read() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == LATEST_MIGRATION


def test_every_commit_is_flushed(store):
    if store.database.shared:
        wanted = {"SHOW synchronous_commit": "on"}
    else:
        wanted = {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2, "PRAGMA fullfsync": 1}
    with store.database.read() as connection:
        assert {query: connection.scalar(text(query)) for query in wanted} == wanted


def test_postgresql_flushes_though_it_is_set_not_to(postgres):
    url = f"{postgres.new_database()}%20-csynchronous_commit%3Doff"
    with closing(Store(url)) as store, store.database.read() as connection:
        assert connection.scalar(text("SHOW synchronous_commit")) == "on"


def test_a_commit_is_conditional_on_the_metadata_version(store):
    store.tables.label(ROW, name="Saturday", archived=None)
    with pytest.raises(ConflictError):
        store.tables.commit("t", 0, change(1, b"judged too early"))
    store.tables.commit("t", 1, change(1, b"judged again"))
    assert store.tables.version("t") == (1, 1)


def test_a_campaign_cannot_go_on_from_an_ending_that_has_changed(store):
    store.tables.commit("t", 0, change(1, b"rewound"))
    with pytest.raises(ConflictError):
        store.tables.add(WholeTable(structs.replace(ROW, id="u", number=2), {}), after=ROW)


def test_a_nul_is_only_a_name_that_nothing_has(store):
    assert (store.tables.get("\0"), store.tables.listings("c\0")) == (None, [])


def test_a_commit_is_conditional_on_the_revision(store):
    store.tables.commit("t", 0, change(1, b"mine", receipt="a"))
    with pytest.raises(ConflictError):
        store.tables.commit("t", 0, change(1, b"theirs", receipt="b", lines={3: b"three"}))
    assert (store.tables.get("t").snapshot, store.tables.lines("t")) == (b"mine", [b"one", b"two"])
    assert (store.tables.receipt("t", "a"), store.tables.receipt("t", "b")) == (1, None)


def test_a_commit_that_fails_half_way_writes_nothing(store):
    with pytest.raises(StoreError):
        store.tables.commit("t", 0, change(1, b"second", drop_lines_from=2, lines={1: b"one again"}))
    assert (store.tables.get("t"), store.tables.lines("t")) == (ROW, [b"one", b"two"])


def test_lines_are_dropped_and_added_in_one_commit(store):
    store.tables.commit("t", 0, change(1, b"", drop_lines_from=2, lines={3: b"three", 4: b"four"}))
    assert store.tables.lines("t") == [b"one", b"three", b"four"]
    assert store.tables.lines("t", last=2) == [b"three", b"four"]


def test_a_campaign_cannot_go_on_twice(store):
    store.tables.add(WholeTable(structs.replace(ROW, id="u", number=2), {}), after=ROW)
    with pytest.raises(ConflictError):
        store.tables.add(WholeTable(structs.replace(ROW, id="v", number=2), {}), after=ROW)
    assert [listing.id for listing in store.tables.listings("c")] == ["t", "u"]


def test_blobs_are_found_by_their_hash(store):
    store.blobs.add([b"a", b"a"])
    store.blobs.add([b"a", b"b"])
    assert store.blobs.get([digest_of(b"a"), "unknown"]) == {digest_of(b"a"): b"a"}


def test_a_database_from_a_newer_version_is_refused(store, database_url):
    with store.database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer Tabletale, in schema 9999"):
        Store(database_url)


@pytest.mark.parametrize("url", ["games", "abacus://", "sqlite://host/games.db"])
def test_a_bad_url_gets_a_sentence(url):
    with pytest.raises(StoreError, match="not a database URL"):
        Store(url)
