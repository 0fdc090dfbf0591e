import pytest

from tabletale import packs
from tabletale.engine.registry import games
from tabletale.packs.check import check_path


def potion(price, key="healing-potion"):
    return f"replace:\n  items:\n    {key}: {{name: Potion, art: 🧪, price: {price}, notes: {{By: Zoë}}}}\n"


@pytest.fixture
def write(tmp_path):
    def run(name, uses, text):
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.yaml").write_text(f"game: squishy-eggs\nid: {name}\nname: A\nuses: {uses}\n")
        (tmp_path / name / "mine.yaml").write_text(text, encoding="utf-8")
        return tmp_path / name

    return run


def test_a_pack_replaces_last_whatever_its_name_and_the_entry_keeps_its_place(write):
    write("z", "chapter-1", potion(1))
    folder = write("a", "z", potion(2))
    game, adventure = packs.open_adventure(folder)
    items = packs.load(game, adventure.files).items
    assert (items["healing-potion"].price, items["healing-potion"].heal) == (2, 0)
    assert list(items) == list(packs.load(game, packs.find_adventure(game, None).files).items)
    assert not check_path(folder, games()).errors


@pytest.mark.parametrize("name", ["a-pack-that-is-read-first", "z-pack-that-is-read-last"])
def test_a_packs_own_entry_wins_over_a_name_that_its_library_has_too(write, name):
    folder = write(name, "chapter-1", potion(7).replace("replace:\n", ""))
    game, adventure = packs.open_adventure(folder)
    assert packs.load(game, adventure.files).items["healing-potion"].price == 7
    assert not check_path(folder, games()).errors


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (potion(1, "healing-potoin"), "to replace. Did you mean “healing-potion”?"),
        ("chapter: {title: Mine}", "write it under “replace”"),
        ("replace: [items]", "the same keys as at the top"),
    ],
)
def test_a_replacement_that_cannot_be_made_says_why(write, text, message):
    (error,) = check_path(write("mine", "chapter-1", text), games()).errors
    assert message in error.message


def test_keys_and_choices_may_be_typed_in_any_letter_case(write):
    text = "Sections:\n  pond: {NAME: Pond, Map: ...., start: A1, guide: [], ground: MARSH}\n"
    game, adventure = packs.open_adventure(write("mine", "chapter-1", text))
    pack = packs.load(game, adventure.files)
    assert (pack.sections["pond"].name, pack.sections["pond"].ground) == ("Pond", "marsh")
