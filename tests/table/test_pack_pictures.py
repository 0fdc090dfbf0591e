"""A pack's own pictures, from its folder to a seat."""

import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tabletale import engine, packs
from tabletale.engine.registry import games
from tabletale.packs import pictures
from tabletale.packs.check import check_path
from tabletale.table.art import ART_KEYS, fetch_art, shows
from tabletale.table.creation import Catalog
from tabletale.table.errors import NotFoundError
from tabletale.table.moment import Caller
from tabletale.table.transfer import export_tables, import_tables
from tests.table.household import Household

CHAPTER = """
chapter:
  title: The Pond
  start: bank
  store: {name: Stall, keeper: newt, greeting: Hello., wares: {}}
  endings: [{title: Done, text: All done., art: 🐸}]
sprites:
  newt: {name: Newt, art: 🦎}
items:
  lily: {name: Lily, art: pictures/lily.png}
sections:
  bank:
    name: The bank
    picture: PICTURE
    map: "....\\n...."
    start: [A1]
    guide: [{block: ask, ideas: [{id: dive, label: Dive, art: 🐸, then: {go: deep, give: lily}}]}]
  deep:
    name: The deep
    picture: pictures/deep.png
    map: "....\\n...."
    start: [A1]
    guide: [{block: ask, ideas: [{id: up, label: Swim up, art: 🐸, then: {finish: yes}}]}]
"""
BANK, DEEP, LILY = (f"pack:pond/pictures/{name}.png" for name in ("bank", "deep", "lily"))


def png(colour, size=(8, 4)):
    file = BytesIO()
    Image.new("1" if colour == 0 else "RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def pond(tmp_path, picture="pictures/bank.png"):
    folder = tmp_path / "pond"
    (folder / "pictures").mkdir(parents=True)
    manifest = "game: squishy-eggs\nid: pond\nname: Pond\nart: pictures/lily.png\nuses: [basics]\n"
    (folder / "pack.yaml").write_text(manifest)
    (folder / "chapter.yaml").write_text(CHAPTER.replace("PICTURE", picture), encoding="utf-8")
    for name, colour in {"bank": "green", "deep": "blue", "lily": "pink", "sketch": "grey"}.items():
        (folder / "pictures" / f"{name}.png").write_bytes(png(colour))
    return folder


def errors(folder):
    return [problem.message for problem in check_path(folder, games()).errors]


@pytest.fixture
def lay(tmp_path, monkeypatch):
    home = Household(tmp_path / "tables.db")

    def lay(folder, **order):
        game_type, adventure = packs.open_adventure(folder)
        with monkeypatch.context() as patch:
            patch.setattr(home.lobby, "_catalog", Catalog(home.lobby.find_game, lambda *_: adventure))
            return home.lay(game_type.box.id, players=1, **order)

    yield lay
    home.close()


def fetch(table, art):
    return fetch_art(table, Caller("p1", ("p1",)), art)


def test_the_pictures_that_a_pack_names_are_pinned_and_its_cover_needs_no_table(tmp_path):
    folder = pond(tmp_path, r".\pictures\bank.png")
    game_type, adventure = packs.open_adventure(folder)
    assert errors(folder) == []
    assert {f"pack:{name}" for name in adventure.files if name.endswith(".png")} == {BANK, DEEP, LILY}
    assert packs.load(game_type, adventure.files).sections["bank"].picture == BANK
    assert adventure.art.startswith("data:image/webp;base64,")


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("pictures/Bank.png", "Did you mean “pictures/bank.png”?"),
        ("../outside.png", "is outside this pack"),
        ("/outside.png", "is outside this pack"),
        ("pack:pond/pictures/bank.png", "is outside this pack"),
        ("link.png", "symbolic link"),
        ("linked/outside.png", "symbolic link"),
        ("pictures/bank.svg", "is no PNG"),
        ("🐸", "is no PNG"),
        ("words.png", "is not really a PNG"),
        ("half.png", "damaged or cut off"),
        ("vast.png", "more than 50 million pixels"),
        ("heavy.png", "over 16 MB"),
    ],
)
def test_a_picture_that_will_not_do(tmp_path, written, message):
    folder = pond(tmp_path, written)
    (tmp_path / "outside.png").write_bytes(png("red"))
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "outside.png").write_bytes(png("red"))
    (folder / "linked").symlink_to(tmp_path / "elsewhere")
    makers = {
        "words.png": lambda: b"<svg/>",
        "half.png": lambda: png("red", (99, 99))[:-60],
        "vast.png": lambda: png(0, (8000, 7000)),
        "heavy.png": lambda: png("red") + bytes(pictures.LARGEST_PICTURE),
    }
    if written in makers:
        (folder / written).write_bytes(makers[written]())
    (error,) = errors(folder)
    assert message in error
    assert png("red") not in packs.open_adventure(folder)[1].files.values()


def test_a_seat_gets_a_picture_only_once_it_is_shown(tmp_path, lay):
    folder = pond(tmp_path)
    sitting = lay(folder)
    (folder / "pictures" / "deep.png").unlink()
    for secret in (DEEP, LILY, "pack:pond/chapter.yaml"):
        with pytest.raises(NotFoundError):
            fetch(sitting.table, secret)
    assert fetch(sitting.table, BANK) == (png("green"), "image/png")
    sitting.follow_hints()
    assert fetch(sitting.table, DEEP)[0] == png("blue")


def test_pictures_travel_in_an_export_and_with_what_is_carried_on(tmp_path, lay):
    sitting = lay(pond(tmp_path))
    sitting.follow_hints()
    first = packs.adventures(games()["squishy-eggs"])[0].id
    later = sitting.home.lay("squishy-eggs", campaign=sitting.table.campaign.id, adventure=first)
    exported = export_tables(sitting.home.lobby, later.id, whole_campaign=False)
    elsewhere = Household(tmp_path / "elsewhere.db")
    (table_id,) = import_tables(elsewhere.lobby, exported)
    assert fetch(elsewhere.lobby.table(table_id), LILY)[0] == png("pink")
    elsewhere.close()


def test_a_scene_cannot_be_made_to_show_a_secret_picture(tmp_path, lay):
    folder = tmp_path / "cave"
    folder.mkdir()
    (folder / "pack.yaml").write_text("game: pocket-odyssey\nid: cave\nname: Cave\nuses: [dealt-quest]\n")
    (folder / "maps.yaml").write_text("maps: {lair: {name: Lair, ground: cave, terrain: [], picture: a.png}}")
    (folder / "a.png").write_bytes(png("red"))
    table = lay(folder).table
    for key in ("lair", "picture+pack:cave/a.png"):
        drawn = table.moment.game.draw(table.moment.state, "p1", key)
        assert b64encode(png("red")).decode() in pictures.inline(drawn, table.pack_picture)
        with pytest.raises(NotFoundError):
            fetch(table, f"scene:{key}")


def test_only_the_fields_that_hold_art_show_it():
    assert shows({"pieces": [{"art": DEEP}]}, DEEP)
    assert not shows({"pieces": [{"label": DEEP}]}, DEEP)
    for name in ("widgets", "offers", "events"):
        source = Path(engine.__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
        assert set(re.findall(r"^    (\w+): [\w\[]*Art\b", source, re.MULTILINE)) <= ART_KEYS
