"""What the host deletes leaves the database's files, later exports and later backups."""

import random
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from tabletale.store.database import Database
from tabletale.store.errors import StoreError
from tabletale.web.delete_routes import STAND_IN
from tests.table.household import Household
from tests.web.client import Table, bearer, refusal
from tests.web.threaded import threaded_server

PHOTO = b"RIFF....WEBP" + random.Random(1).randbytes(20_000)
NAME = "Zebedee"


@pytest.fixture(scope="module")
def running():
    with threaded_server() as server:
        yield server


@pytest.fixture
def site(running, database_url, tmp_path):
    with closing(Household(database_url)) as running.home:
        running.folder = tmp_path
        running.serve(running.home, tmp_path)
        yield running


def host(site, method, path):
    return site.http.request(method, path, headers=bearer(site.key))


def dressed(site, photo=PHOTO, name=NAME, **order):
    table = Table(site, game="cookie-jar", **order)
    table.art = site.home.lobby.table(table.laid["id"]).campaign.add_picture(photo)
    table.act("p1", {"type": "dress", "name": name, "art": table.art})
    return table


def sequel(site, table):
    table.follow_hints()
    return Table(site, game="cookie-jar", campaign=table.laid["campaign"])


def database_files(site):
    """For PostgreSQL, the files of its tables and their indexes, once they are written out."""
    database = site.home.lobby.store.database
    if not database.shared:
        return b"".join(file.read_bytes() for file in site.folder.glob("games.db*"))
    site.home.sql("CHECKPOINT")
    ((folder,),) = site.home.sql("SHOW data_directory")
    files = site.home.sql(
        "SELECT pg_relation_filepath(unnest(ARRAY[oid, reltoastrelid])) FROM pg_class"
        " WHERE relnamespace = to_regnamespace(current_schema())"
    )
    return b"".join(Path(folder, name).read_bytes() for (name,) in files if name)


def unzipped(file):
    with ZipFile(BytesIO(file)) as archive:
        return b"".join(map(archive.read, archive.namelist()))


def new_backup(site):
    return unzipped(host(site, "GET", f"/api/backups/{site.api('POST', '/api/backups')['name']}").content)


def holds_photo(kept):
    return any(PHOTO[start : start + 32] in kept for start in range(100, len(PHOTO) - 32, 500))


def fetch(table, art, token):
    return table.server.http.get(f"{table.path}/art/{art}", headers=bearer(token)).status_code


def test_a_deleted_picture_is_nowhere_and_a_stock_one_stands_in(site):
    first = dressed(site)
    table, digest = sequel(site, first), first.art.removeprefix("picture:")
    table.act("p1", {"type": "dress", "name": NAME, "art": first.art})
    table.act("p1", {"type": "buy"})
    copy = site.http.post(
        "/api/import", content=host(site, "GET", f"{table.path}/export").content, headers=bearer(site.key)
    )
    assert copy.is_success
    assert holds_photo(database_files(site))

    with table.socket(table.tokens["p2"]) as watcher:
        assert digest in str(watcher.next("update"))
        site.api("DELETE", f"/api/pictures/{digest}")
        while digest in str(watcher.next("update")):
            pass

    export = unzipped(host(site, "GET", f"{table.path}/export").content)
    for kept in (database_files(site), export, new_backup(site)):
        assert (holds_photo(kept), digest.encode() in kept) == (False, False)
    assert fetch(table, first.art, site.key) == fetch(first, first.art, site.key) == 404
    table.act("p1", {"type": "table.undo"})
    assert table.get("p1")["table"]["chairs"][0]["character"]["face"]["art"] == STAND_IN
    table.follow_hints()
    assert refusal(host(site, "DELETE", f"/api/pictures/{digest}")) == 404
    assert digest.encode() not in database_files(site)


def test_a_deleted_campaign_is_nowhere_and_its_devices_are_told(site):
    first, other = dressed(site), dressed(site, b"another drawing", "Quill")
    table = sequel(site, first)
    code = table.code()
    assert NAME.encode() in database_files(site)

    with table.socket(table.tokens["p1"]) as player:
        player.next("update")
        site.api("DELETE", f"{first.path}?whole=campaign")
        assert player.next("closed")["status"] == 404

    for kept in (database_files(site), new_backup(site)):
        assert (holds_photo(kept), NAME.encode() in kept, b"Quill" in kept) == (False, False, True)
    assert refusal(site.http.get(table.path, headers=bearer(table.tokens["p1"]))) == 404
    assert refusal(site.http.post("/api/join", json={"code": code})) == 404
    site.home.restart()
    site.serve(site.home, site.folder)
    assert fetch(other, other.art, other.tokens["p2"]) == 200
    other.follow_hints()


@pytest.mark.parametrize("granted", [True, False])
def test_a_deleted_picture_leaves_every_file_of_postgresql_if_its_user_has_the_rights(
    postgres, caplog, granted
):
    photo, user = Random(f"log {granted}").randbytes(3000), f"family_{granted}".lower()
    with postgres.connect() as admin:
        admin.execute(f"CREATE USER {user} PASSWORD 'ours'; CREATE SCHEMA AUTHORIZATION {user}")
        if granted:
            admin.execute(f"GRANT pg_checkpoint TO {user}")
            admin.execute(f"GRANT EXECUTE ON FUNCTION pg_switch_wal, pg_ls_waldir TO {user}")
        (folder,) = admin.execute("SHOW data_directory").fetchone()
        url = f"postgresql://{user}:ours@127.0.0.1:{admin.info.port}/postgres"
        with closing(Household(url)) as home:
            digest = home.lay().table.campaign.add_picture(photo).removeprefix("picture:")
            # The file that holds it is put by for use later, and only renamed.
            for statement in ("SELECT pg_switch_wal()", "CHECKPOINT"):
                admin.execute(statement)
            home.lobby.store.deletions.delete_picture(digest, digest.encode(), b"gone")
            home.lobby.store.deletions.vacuum_if_owed()
    log = [file.read_bytes() for file in Path(folder, "pg_wal").iterdir() if file.is_file()]
    kept = any(photo[start : start + 32] in file for start in (100, 1500) for file in log)
    assert (kept, "may not clear it" in caplog.text) == (not granted, not granted)


def test_a_table_goes_alone_with_the_pictures_that_only_it_used(site):
    first = Table(site, game="cookie-jar")
    second = sequel(site, first)
    art = site.home.lobby.table(second.laid["id"]).campaign.add_picture(PHOTO)
    second.act("p1", {"type": "dress", "name": NAME, "art": art})
    second.act("p1", {"type": "dress", "name": "Quill", "art": "🐭"})
    third = sequel(site, second)
    assert site.api("GET", f"{second.path}/deletion?whole=table") == {
        "tables": 1,
        "pictures": 1,
        "backups": [],
    }

    site.api("DELETE", f"{second.path}?whole=table")
    assert not holds_photo(database_files(site))
    sequels = {card["id"]: card["next"] for card in site.api("GET", "/api/tables")}
    assert sequels == {first.laid["id"]: third.laid["id"], third.laid["id"]: None}
    site.api("DELETE", f"{third.path}?whole=table")
    assert sequel(site, first).get("p1")["outcome"] is None


def test_the_backups_that_hold_it_are_named_and_can_go_too(site):
    Table(site, game="cookie-jar")
    before = site.api("POST", "/api/backups")["name"]
    table = dressed(site)
    holding = site.api("POST", "/api/backups")["name"]
    (site.folder / "backups" / "holiday.zip").write_bytes(b"not a backup")
    picture = f"/api/pictures/{table.art.removeprefix('picture:')}"

    def named(answer):
        return [backup["name"] for backup in answer["backups"]]

    assert named(site.api("GET", f"{picture}/deletion")) == [holding]
    assert named(site.api("DELETE", f"{table.path}?whole=campaign")) == [holding]
    assert site.api("POST", f"/api/backups/{holding}/restore")["campaigns"]["added"] == 1
    assert fetch(table, table.art, table.tokens["p2"]) == 200

    table.act("p1", {"type": "dress", "name": "Quill", "art": "🐭"})
    site.api("DELETE", picture)
    site.api("POST", f"/api/backups/{holding}/restore")
    (copy,) = (card for card in site.api("GET", "/api/tables") if "(restored)" in card["name"])
    assert named(site.api("DELETE", f"/api/tables/{copy['id']}?backups=remove")) == []
    assert {file.name for file in (site.folder / "backups").iterdir()} == {before, "holiday.zip"}


def test_a_replaced_portrait_is_served_only_to_the_host(site):
    first = dressed(site)
    assert fetch(first, first.art, first.tokens["screen"]) == 200
    table = sequel(site, first)
    fresh = site.home.lobby.table(table.laid["id"]).campaign.add_picture(b"a new drawing")
    assert fetch(table, fresh, table.tokens["p1"]) == 200
    table.act("p1", {"type": "dress", "name": NAME, "art": fresh})
    for place in (first, table):
        assert [fetch(place, first.art, token) for token in (*table.tokens.values(), site.key)] == [
            404
        ] * 3 + [200]
    assert fetch(table, fresh, table.tokens["screen"]) == 200


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_files_that_could_not_be_wiped_are_wiped_after_a_restart(site, monkeypatch):
    def fail(_):
        raise StoreError("The disk is full.")

    table = dressed(site)
    with monkeypatch.context() as patch:
        patch.setattr(Database, "vacuum", fail)
        assert "keep trying" in host(site, "DELETE", table.path).json()["error"]
    assert holds_photo(database_files(site))
    with closing(Household(site.home.url)) as restarted:
        restarted.lobby.store.deletions.vacuum_if_owed()
    assert not holds_photo(database_files(site))


def test_another_server_lets_go_of_a_deleted_table(running, postgres, tmp_path):
    url = postgres.new_database()
    with closing(Household(url)) as here, closing(Household(url)) as there:
        running.serve(here, tmp_path)
        table = Table(running, game="cookie-jar")
        with table.socket(table.tokens["p1"]) as player:
            player.next("update")
            store = there.lobby.store
            store.deletions.delete_tables(store.tables.listing(table.laid["id"]), whole_campaign=True)
            store.deletions.vacuum_if_owed()
            assert player.next("closed")["status"] == 404
