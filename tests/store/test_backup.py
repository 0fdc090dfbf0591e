import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from tabletale import store as store_package
from tabletale.cli import app
from tabletale.store import Store, migrating, schema
from tabletale.store.backup_folder import DAYS_KEPT, BackupFolder
from tabletale.store.blobs import digest_of
from tabletale.store.errors import StoreError
from tabletale.table import joining
from tabletale.workshop import Workshop
from tests.table.household import Household, Sitting
from tests.table.test_saves import repacked, replacing

STORY = b"id: moat\nname: The Moat\n"


class Home(Household):
    """With a data folder, and the commands."""

    def __init__(self, folder, url=None):
        folder.mkdir(exist_ok=True)
        super().__init__(url or folder / "tabletale.db")
        self.folder = folder

    def run(self, command, *arguments, code=0):
        return run(command, *arguments, "--data", self.folder, "--database", self.url, code=code)

    def backup(self):
        return Path(self.run("backup").strip())

    def write_pack(self, body):
        (self.folder / "packs/moat").mkdir(parents=True, exist_ok=True)
        (self.folder / "packs/moat/pack.yaml").write_bytes(body)
        self.lobby.store.blobs.add([body])
        number = len(self.lobby.store.packs.history("moat")) + 1
        self.lobby.store.packs.add("moat", number, {"pack.yaml": digest_of(body)})

    def everything(self):
        names = schema.metadata.tables.keys() - {"pairings", "visitors", "host_keys"}
        with self.lobby.store.database.read() as connection:
            rows = {name: set(connection.execute(schema.metadata.tables[name].select())) for name in names}
        files = [path for path in (self.folder / "host.key", *self.folder.glob("packs/*/*")) if path.exists()]
        return rows, {path.relative_to(self.folder): path.read_bytes() for path in files}


def run(*arguments, code=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.stderr if code else result.stdout


@pytest.fixture
def home(tmp_path, database_url):
    with closing(Home(tmp_path / "home", database_url)) as home:
        yield home


@pytest.fixture
def new_home(tmp_path):
    with closing(Home(tmp_path / "new home")) as home:
        yield home


@pytest.mark.parametrize("into_postgres", [False, True])
def test_all_that_a_household_has_moves_to_either_database(home, tmp_path, request, into_postgres):
    table = home.lay()
    guest = joining.take_seat(table.table, "p1", None).token
    art = table.table.campaign.add_picture(b"a drawing")
    table.do("p1", "dress", name="Zed", art=art, id="dressing")
    code, phone = table.table.campaign.code(), home.lobby.host.pair(home.lobby.host.offer_pairing())
    home.write_pack(b"a first try")
    home.write_pack(STORY)
    (home.folder / "packs/moat/notes.odt").write_text("Not part of the pack, but the designer's.")
    (home.folder / "host.key").write_text("secret")
    file = home.backup()

    url = request.getfixturevalue("postgres").new_database() if into_postgres else None
    with closing(Home(tmp_path / "club", url)) as club:
        assert club.run("restore", file) == "Restored 1 campaign.\nRestored 1 pack.\n"
        assert club.everything() == home.everything()
        moved = Sitting(club, joining.table_with_code(club.lobby, code).id)
        assert (moved.table.admit(guest, None).seat, club.lobby.host.recognises(phone)) == ("p1", True)
        assert (moved.do("p1", "buy", id="dressing"), moved.do("p1", "table.undo")) == (1, 2)
        moved.follow_hints()
    assert [path.stat().st_mode & 0o077 for path in (file, club.folder / "host.key")] == [0, 0]


def test_restoring_replaces_nothing_and_adds_nothing_twice(home):
    played_on, _untouched = home.lay(), home.lay()
    home.write_pack(STORY)
    phone = home.lobby.host.pair(home.lobby.host.offer_pairing())
    file = home.backup()
    played_on.do("p1", "buy")
    home.write_pack(b"a new draft")
    home.lobby.host.forget_phones()
    rows, files = home.everything()

    assert "1 had changed here, and came back as a copy" in home.run("restore", file)
    rows_after, files_after = home.everything()
    assert all(rows[name] <= rows_after[name] for name in rows)
    assert files_after == files | {Path("packs/moat-restored/pack.yaml"): STORY}
    (copy,) = (Sitting(home, card.id) for card in home.lobby.cards() if card.name == "The Kitchen (restored)")
    assert (played_on.count(), copy.count(), home.lobby.host.recognises(phone)) == (1, 0, False)

    assert "Restored 0 campaigns" in home.run("restore", file)
    assert home.everything() == (rows_after, files_after)
    assert (played_on.do("p1", "buy"), copy.do("p1", "buy")) == (2, 1)


def test_backups_made_and_restored_in_mid_play_are_each_of_one_instant(home):
    table, done = home.lay(), Event()

    def play():
        moves = 0
        while not done.wait(0.002):
            moves = table.do("p1", "dress", name=str(moves + 1))
        return moves

    table.do("p2", "dress", name="Quill")
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        try:
            for _ in range(3):
                home.run("restore", home.backup())
        finally:
            done.set()
    assert table.see("p1").revision == max(playing.result(), 1)
    counted = "SELECT revision, (SELECT count(*) FROM receipts WHERE table_id = id) FROM tables"
    assert all(revision == receipts for revision, receipts in home.sql(counted))


def test_a_backup_replaces_no_file_and_is_not_made_of_nothing(new_home, tmp_path):
    first, second = new_home.backup(), new_home.backup()
    assert first != second
    before = first.read_bytes()
    assert "already something at" in new_home.run("backup", first, code=1)
    assert first.read_bytes() == before
    assert Path(new_home.run("backup", tmp_path).strip()).parent == tmp_path
    assert "No backup was made" in new_home.run("backup", first / "inside a file.zip", code=1)
    assert "no saved games" in run("backup", "--data", tmp_path / "mistyped", code=1)
    assert not (tmp_path / "mistyped").exists()


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (replacing(b'{"format":1,"tabletale":"', b'{"format":2,"tabletale":"9.'), "made by Tabletale 9."),
        (replacing(schema.LATEST_MIGRATION.encode(), b"9999"), "newer Tabletale, in schema 9999"),
        (replacing(b"SQLite format", b"shopping list"), "damaged"),
        (lambda members: {"tables.json": b"{}"}, "not a Tabletale backup"),
        (lambda members: members | {"tabletale.db": b""}, "damaged"),
        (lambda members: members | {"packs/../../escaped": b""}, "not a Tabletale backup"),
    ],
)
def test_a_backup_that_cannot_be_read_is_named_and_adds_nothing(new_home, tmp_path, change, sentence):
    new_home.lay()
    file = tmp_path / "friday.zip"
    file.write_bytes(repacked(new_home.backup().read_bytes(), change))
    message = run("restore", file, "--data", tmp_path / "empty", code=1)
    assert "friday.zip" in message
    assert sentence in message
    assert list((tmp_path / "empty").iterdir()) == []


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """Gives a function that installs one more migration."""

    def install(*statements):
        folder = tmp_path / "migrations"
        shutil.copytree(Path(store_package.__file__).parent / "migrations", folder)
        steps = "; ".join(f"op.execute({statement!r})" for statement in statements)
        source = f"from alembic import op\nrevision, down_revision = '9000', {schema.LATEST_MIGRATION!r}\n"
        (folder / "versions/later.py").write_text(f"{source}def upgrade(): {steps}\n")
        monkeypatch.setattr(migrating, "MIGRATIONS", str(folder))
        monkeypatch.setattr(migrating, "LATEST_MIGRATION", "9000")

    return install


def test_a_backup_is_made_before_a_migration_and_restores_after_it(home, tmp_path, later_release):
    table = home.lay()
    later_release("UPDATE tables SET name = name || ' II'")
    for _ in range(2):
        Store(home.url, home.folder).close()
    (file,) = (home.folder / "backups").iterdir()
    with ZipFile(file) as archive:
        assert b"Kitchen II" not in archive.read("tabletale.db")
    with closing(Home(tmp_path / "later")) as later:
        later.run("restore", file)
        assert Sitting(later, table.id).table.name == "The Kitchen II"


def test_no_backup_means_no_migration_and_one_that_fails_changes_nothing(home, later_release):
    home.lay()
    before = home.everything()
    later_release("DROP TABLE lines", "SELECT nonsense")
    (home.folder / "backups").touch()
    with pytest.raises(StoreError, match="could not be backed up"):
        Store(home.url, home.folder)
    (home.folder / "backups").unlink()
    with pytest.raises(StoreError, match="nothing has changed"):
        Store(home.url, home.folder)
    assert home.everything() == before


def test_the_wastebasket_comes_back_with_all_that_was_in_its_folders(home, new_home):
    def wastebasket(household):
        workshop = Workshop(household.lobby.store, household.folder / "packs")
        return workshop, {version.folder: version.number for version, _ in workshop.removed()}

    home.write_pack(STORY)
    (home.folder / "packs/moat/notes.odt").write_text("The designer's.")
    wastebasket(home)[0].remove("moat")
    file = home.backup()
    assert "Wastebasket" not in home.run("restore", file)
    new_home.write_pack(b"another pack of that name")
    assert "Restored 1 pack to the Wastebasket." in new_home.run("restore", file)
    assert "Wastebasket" not in new_home.run("restore", file)

    workshop, removed = wastebasket(new_home)
    assert removed == {"moat-restored": 1}
    workshop.restore("moat-restored", 1)
    back = {path.name: path.read_bytes() for path in (new_home.folder / "packs/moat-restored").iterdir()}
    assert back == {"pack.yaml": STORY, "notes.odt": b"The designer's."}


def test_a_few_automatic_backups_are_kept_and_only_after_changes(new_home):
    backups = BackupFolder(new_home.lobby.store, new_home.folder)

    def later(hours):
        for backup in backups.all():
            os.utime(backups.path / backup.name, (backup.made - hours * 3600,) * 2)
        backups.make_if_due()
        return len(backups.all())

    assert later(1) == 0
    table = new_home.lay()
    backups.postpone(60)
    assert later(1) == 0
    backups.postpone(0)
    assert (later(1), later(1)) == (1, 1)
    table.do("p1", "dress", name="Zed")
    assert later(0) == 2
    table.do("p1", "dress", name="Zoe")
    assert later(0) == 2
    by_hand = backups.make()
    for day in range(8):
        table.do("p1", "dress", name=f"Day {day}")
        later(24)
    assert [backup.name for backup in backups.all() if not backup.automatic] == [by_hand]
    assert len(backups.all()) == DAYS_KEPT + 1
