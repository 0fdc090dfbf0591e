"""A pack as one file: making it, using it and installing it."""

import json
import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from tabletale.packs import archive
from tabletale.packs.files import read_files
from tests.workshop.picnic import GAME, edit, write_picnic

MANIFEST = "id: snacks\nname: Snacks\n"
DECK = "decks: {snacks: [{name: Bun}]}\n"


@pytest.fixture
def picnic(tmp_path):
    return write_picnic(tmp_path / "mine")


@pytest.fixture
def parcel(tabletale, picnic, tmp_path):
    assert tabletale("pack", picnic, "--out", tmp_path / "picnic.zip").exit_code == 0
    return tmp_path / "picnic.zip"


def zipped(path, entries, compression=ZIP_DEFLATED):
    with ZipFile(path, "w", compression) as file:
        for name, body in entries:
            file.writestr(name, body)
    return path


def test_one_file_holds_the_designers_packs_and_pictures_and_nothing_else(tabletale, picnic, tmp_path):
    (tmp_path / "diary.txt").write_text("Private.")
    (picnic / "diary.txt").symlink_to(tmp_path / "diary.txt")
    (picnic / ".swap.yaml").write_text("half a thought")
    tabletale("pack", picnic, "--out", tmp_path / "picnic.zip")
    assert ZipFile(tmp_path / "picnic.zip").namelist() == [
        "picnic/pack.yaml",
        "picnic/pages.yaml",
        "outdoors/pack.yaml",
        "outdoors/pictures/meadow.png",
        "outdoors/places.yaml",
    ]


def test_check_sim_and_print_take_one_file_whatever_it_is_called(tabletale, parcel, tmp_path):
    renamed = parcel.rename(tmp_path / "from Sam")
    assert json.loads(tabletale("check", renamed, "--json").stdout)["counts"]["pages"] == 2
    played = json.loads(tabletale("sim", renamed, "--games", 1, "--workers", 1, "--json").stdout)
    assert (played["adventure"], played["finished"]) == ("picnic", 1)
    assert tabletale("print", renamed, "--only", "books", "--out", tmp_path / "picnic.pdf").exit_code == 0
    assert (tmp_path / "picnic.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("command", ["check", "sim"])
def test_a_problem_in_one_file_is_named_by_its_place_in_it(tabletale, picnic, tmp_path, command):
    edit(picnic / "pages.yaml", "next: pond", "next: pnod")
    assert "It has 1 error" in tabletale("pack", picnic, "--out", tmp_path / "picnic.zip").stderr
    run = tabletale(command, tmp_path / "picnic.zip")
    assert run.exit_code == 1
    assert f"{tmp_path / 'picnic.zip/picnic/pages.yaml'}:5:" in run.output


def test_an_installed_pack_is_found_by_its_id(tabletale, picnic, parcel, tmp_path):
    data = ["--data", tmp_path / "friend"]
    assert tabletale("sim", GAME, "--adventure", "picnic", *data).exit_code == 2
    assert json.loads(tabletale("install", parcel, "--json", *data).stdout)["id"] == "picnic"
    assert read_files(tmp_path / "friend/packs/picnic") == read_files(picnic)
    chosen = [GAME, "--adventure", "picnic", *data]
    assert json.loads(tabletale("sim", *chosen, "--games", 1, "--workers", 1, "--json").stdout)["finished"]
    assert "The hamper has walked off" in tabletale("play", *chosen, "--players", 1, typed="1\n").stdout
    assert tabletale("print", *chosen, "--only", "books", "--out", tmp_path / "picnic.pdf").exit_code == 0
    assert "Did you mean “picnic”?" in tabletale("play", GAME, "--adventure", "picknick", *data).stderr


def test_installing_again_spares_edits_even_to_a_used_pack_unless_forced(tabletale, parcel, tmp_path):
    install = ["install", parcel, "--data", tmp_path / "friend"]
    assert tabletale(*install).exit_code == tabletale(*install).exit_code == 0
    places = tmp_path / "friend/packs/outdoors/places.yaml"
    edit(places, "The Meadow", "My Garden")
    refused = tabletale(*install)
    assert refused.exit_code == 1
    assert "“Outdoors” is here already, and differs in places.yaml" in refused.stderr
    assert "My Garden" in places.read_text()
    assert tabletale(*install, "--force").exit_code == 0
    assert "The Meadow" in places.read_text()


@pytest.mark.parametrize("above", ["", "Snacks/", "Desktop\\Snacks (final)\\"])
def test_a_folder_that_was_zipped_by_hand_installs(tabletale, tmp_path, above):
    clutter = [("__MACOSX/._pack.yaml", "\0"), (f"{above}.DS_Store", "\0"), (f"{above}setup.exe", "MZ")]
    file = zipped(
        tmp_path / "a.zip", [(f"{above}pack.yaml", MANIFEST), (f"{above}cards.yaml", DECK), *clutter]
    )
    assert tabletale("install", file, "--data", tmp_path).exit_code == 0
    visible = [each.name for each in (tmp_path / "packs/snacks").glob("[!.]*")]
    assert sorted(visible) == ["cards.yaml", "pack.yaml"]


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("entries", "complaint"),
    [
        ([("../cards.yaml", DECK)], "leads out of the pack’s folder"),
        ([("a\\..\\..\\cards.yaml", DECK)], "leads out of the pack’s folder"),
        ([("/cards.yaml", DECK)], "leads out of the pack’s folder"),
        ([("C:/cards.yaml", DECK)], "a name that some computers cannot give a file"),
        ([("nul.yaml", DECK)], "a name that some computers cannot give a file"),
        ([(link("cards.yaml"), "../games.db")], "is a link"),
        ([("cards.yaml", DECK), ("Cards.YAML", DECK)], "is there twice"),
        ([("a.yaml", DECK), ("a.yaml/b.yaml", DECK)], "cannot be unpacked"),
        ([("cards.yaml", " " * (archive.LARGEST_FILE + 1))], "is over 16 MB"),
        ([(f"{number}.txt", "") for number in range(archive.MOST_FILES)], "more than 10,000 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsafe_archive_is_refused_and_leaves_nothing(tabletale, tmp_path, entries, complaint):
    file = zipped(tmp_path / "a.zip", [("pack.yaml", MANIFEST), *entries])
    run = tabletale("install", file, "--data", tmp_path / "data")
    assert (run.exit_code, complaint in run.stderr, "a.zip" in run.stderr) == (1, True, True)
    assert list(tmp_path.iterdir()) == [file]


def test_many_small_files_cannot_add_up_to_too_much(tabletale, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_UNPACKED", 10**6)
    file = zipped(
        tmp_path / "a.zip", [("pack.yaml", MANIFEST), *((f"{n}.txt", " " * 10**5) for n in range(11))]
    )
    assert "unpacks to more than" in tabletale("install", file, "--data", tmp_path).stderr


def test_what_is_no_pack_gets_a_sentence(tabletale, parcel, tmp_path):
    parcel.write_bytes(parcel.read_bytes()[:-30])
    for file, complaint in {
        parcel: "cut off or damaged",
        zipped(tmp_path / "photos.zip", [("notes.txt", "")]): "There is no pack in this file",
        zipped(tmp_path / "odd.zip", [("pack.yaml", MANIFEST)], ZIP_BZIP2): "unusual compression",
        tmp_path / "missing": "This is not a pack",
    }.items():
        run = tabletale("install", file, "--data", tmp_path / "data")
        assert (run.exit_code, complaint in run.stderr) == (1, True), run.stderr


def test_a_file_that_cannot_be_written_gets_a_sentence(tabletale, picnic, tmp_path):
    run = tabletale("pack", picnic, "--out", tmp_path)
    assert (run.exit_code, "cannot be written" in run.stderr) == (1, True)
