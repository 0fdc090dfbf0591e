import pytest

from tabletale.packs import UnknownAdventureError, adventures, find_adventure, load
from tabletale.packs.check import check_game, check_path
from tests.packs.zoo import ZooGame, problems, write_pack

YAK = "animals:\n  yak:\n    name: Yak\n    legs: 4\n"
HAY = "foods:\n  hay: Hay\n  carrots: Carrots\n"


@pytest.fixture
def zoo(tmp_path):
    return tmp_path / "zoo"


def test_every_problem_is_found_at_once(zoo):
    animals = """\
animals:
  yak:
    name: Yak
    legs: lots
    eats: [hay, carots]
    moood: bouncey
  emu:
    legs: 3
    art: emu.png
    tricks:
      - trick: bag
        for: hey
  yak: {}
"""
    pens = "pens:\n  entrance:\n    plan: |\n      ..\n      .?\n  aviary:\n    plan: '#'\n"
    assert problems(write_pack(zoo, animals=animals, foods=HAY, pens=pens)) == [
        "animals.yaml:4: “legs” should be a whole number from 0 to 8, but it is “lots”.",
        "animals.yaml:5: Nothing under “foods” is called “carots”. Did you mean “carrots”?",
        "animals.yaml:6: “mood” cannot be “bouncey”. Did you mean “bouncy”?",
        "animals.yaml:6: “yak” cannot have “moood”. Did you mean “mood”?",
        "animals.yaml:7: “emu” needs “name”: text.",
        "animals.yaml:9: This pack has no picture “emu.png”. Its path starts at the pack’s folder.",
        "animals.yaml:11: “trick” cannot be “bag”. Did you mean “beg”?",
        "animals.yaml:12: Nothing under “foods” is called “hey”. Did you mean “hay”?",
        "animals.yaml:13: “yak” is given twice. It is also on line 2.",
        "pens.yaml:5: A plan is drawn with . and #.",
        "pens.yaml:6: No gate leads here.",
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("wingspan: 2", "“yak” cannot have “wingspan”. Choose from: art, mood, size,"),
        ("age: 🐸 Number #1", "A “#” starts a comment."),
        ("tame: maybe", "“tame” should be yes or no, but it is “maybe”."),
        ("eats: hay, carrots", "A list goes in square brackets: [hay, carrots]."),
        ("eats: [[hay]]", "An entry of “eats” should be text, but it is a list of 1."),
        ("art: box:zoo/covr", "The game has no picture “box:zoo/covr”. Did you mean “cover”?"),
        (
            "snack: [hay]",
            "“snack” should be text or “name: value” lines (name, price), but it is a list of 1.",
        ),
        ("snack: hya", "Did you mean “hay”?"),
        ("snack: {name: Buns, sticky}", "If it is part of a text with a comma in it"),
        ("snack: {name: {hero}}", "Text with a colon or brackets in it goes in quotes."),
        ("snack: {name: }", "“name” should be text, but it is empty."),
        ("snack: {nmae: Bun}", "“snack” cannot have “nmae”. Did you mean “name”?"),
        ("snack: {name: Bun, price: '1,5'}", "“price” should be a number, but it is “1,5”."),
        ("tricks: [{for: hay}]", "An entry of “tricks” needs “trick”: one of beg, twice."),
        ("tricks: [{trik: beg, for: hay}]", "Did you mean “trick”?"),
        ("tricks: [{trick: juggle}]", "“trick” cannot be “juggle”. Choose from: beg, twice."),
        ("calls: {one: moo}", "should be a whole number, but it is “one”."),
        ("calls: {1: moo, 01: baa}", "1 is given twice."),
        ("rations: {carrot: 2}", "Did you mean “carrots”?"),
    ],
)
def test_one_mistake_gets_one_message(zoo, line, message):
    (problem,) = problems(write_pack(zoo, animals=f"{YAK}    {line}\n", foods=HAY))
    assert problem.startswith("animals.yaml:5: ")
    assert message in problem


@pytest.mark.parametrize(
    "entrance",
    [
        "{plan: ., gates: [aviery]}",
        "{plan: ., gaets: [aviary]}",
        "{plan: ., exits: [aviary]}",
        "{plan: ., gates: {to: aviary}}",
        "{plan: ., gates: aviary, spot: [1]}",
        "{gates: aviary}",
        "[aviary]",
    ],
)
def test_a_mistake_does_not_make_the_game_find_others_that_are_not_there(zoo, entrance):
    pens = f"pens:\n  entrance: {entrance}\n  aviary: {{plan: ., gates: entrance}}\n"
    (problem,) = problems(write_pack(zoo, animals=YAK, pens=pens))
    assert problem.startswith("pens.yaml:2: ")


def test_a_broken_entry_can_still_be_named(zoo):
    (problem,) = problems(write_pack(zoo, animals=f"{YAK}    eats: hay\n", foods="foods:\n  hay: [1]\n"))
    assert problem.startswith("foods.yaml:2: ")


def test_a_file_that_cannot_be_followed_hides_nothing_else_and_its_names_are_trusted(zoo):
    found = problems(write_pack(zoo, animals=f"{YAK}    eats: [hay, soup]\n", foods="foods:\n\thay: Hay\n"))
    assert [problem.split(".")[:2] for problem in found] == [
        ["animals", "yaml:5: Nothing under “foods” is called “soup”"],
        ["foods", "yaml:2: This line is indented with a tab"],
    ]


def test_a_misspelt_top_level_key_keeps_its_names(zoo):
    found = problems(write_pack(zoo, animals=f"{YAK}    eats: hay\n", foods="food:\n  hay: Hay\n"))
    assert found == ["foods.yaml:1: This pack cannot have “food”. Did you mean “foods”?"]


def test_a_misspelt_top_level_key_beside_the_right_one_is_pointed_at_it(zoo):
    found = problems(write_pack(zoo, animals=f"{YAK}    eats: tea\n", foods=HAY, more="food:\n  tea: Tea\n"))
    assert found == ["more.yaml:1: This pack cannot have “food”. Did you mean “foods”?"]


def test_a_name_in_two_files_gives_both_places(zoo):
    (problem,) = problems(write_pack(zoo, animals=YAK, more=f"\n{YAK}"))
    assert problem == f"more.yaml:3: “yak” is given twice. It is also at {zoo / 'animals.yaml'}:2."


def test_warnings_are_kept_apart_and_kinds_are_counted(zoo):
    write_pack(zoo, animals=YAK.replace("4", "3"), foods=HAY, signs="signs: [In, Out, Shop]")
    report = check_path(zoo, {"zoo": ZooGame})
    assert (report.errors, [(problem.line, problem.message) for problem in report.warnings]) == (
        set(),
        [(4, "It would limp.")],
    )
    assert report.counts == {"animals": 1, "foods": 2, "signs": 3}


def test_any_file_stands_for_its_pack_and_yml_and_subfolders_count(zoo):
    write_pack(zoo, animals=f"{YAK}    eats: hay\n")
    (zoo / "pack.yaml").rename(zoo / "Pack.YML")
    (zoo / "larder").mkdir()
    (zoo / "larder" / "foods.yml").write_text(HAY + "  tea: []\n")
    (zoo / "._animals.yaml").write_bytes(b"\x00\x05\x16\x07")
    (problem,) = problems(zoo / "larder" / "foods.yml")
    assert problem.startswith("foods.yml:4: ")


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("game: zo\nid: a\nname: A", "pack.yaml:1: There is no game called “zo”. Did you mean “zoo”?"),
        ("id: a\nname: A", "pack.yaml:1: This pack needs “game”. With none it is a plain deck"),
        ("game: zoo\nid: a/b\nname: A", "pack.yaml:2: “id” should be letters, digits and dashes"),
        ("game: zoo\nid: a\nname: A\nart: yak", "pack.yaml:4: There is no picture for “yak”."),
        ("game: zoo\nid: a\nname: A\nuses: [larder]", "pack.yaml:4: There is no pack called “larder”"),
        ("game: [", "pack.yaml:1: A bracket"),
    ],
)
def test_a_broken_manifest(zoo, manifest, message):
    write_pack(zoo, animals=YAK)
    (zoo / "pack.yaml").write_text(manifest)
    (problem,) = problems(zoo)
    assert problem.startswith(message)


def test_a_folder_with_no_manifest(tmp_path):
    (problem,) = problems(tmp_path)
    assert "A pack is a folder with a pack.yaml" in problem


def test_a_pack_uses_its_siblings_at_any_remove_and_in_circles(tmp_path):
    write_pack(tmp_path / "larder", "library: true\nuses: farm", foods=HAY)
    write_pack(tmp_path / "farm", "library: true\nuses: larder", animals=f"{YAK}    eats: hay\n")
    assert problems(write_pack(tmp_path / "zoo", "uses: farm")) == []
    assert problems(tmp_path / "larder") == []
    (problem,) = problems(write_pack(tmp_path / "zoo", "uses: fram"))
    assert "Did you mean “farm”?" in problem


@pytest.fixture
def shipping(tmp_path):
    root = tmp_path / "game" / "packs"
    write_pack(root / "larder", "library: true", foods=HAY)
    write_pack(root / "arctic", "order: 2\nuses: larder", animals=YAK)
    write_pack(root / "safari", "order: 1\nuses: larder", animals=YAK)
    return type("Shipping", (ZooGame,), {"folder": tmp_path / "game"})


def test_a_games_adventures_come_in_order_with_the_files_that_they_use(shipping):
    assert [adventure.id for adventure in adventures(shipping)] == ["safari", "arctic"]
    files = find_adventure(shipping, None).files
    assert sorted(files) == [
        "larder/foods.yaml",
        "larder/pack.yaml",
        "safari/animals.yaml",
        "safari/pack.yaml",
    ]
    assert list(load(shipping, files).foods) == ["hay", "carrots"]
    with pytest.raises(UnknownAdventureError, match="Did you mean “arctic”"):
        find_adventure(shipping, "artic")


def test_a_shared_library_is_counted_once(shipping):
    report = check_game(shipping)
    assert (report.errors, report.counts) == (set(), {"animals": 2, "foods": 2})


def test_a_pack_anywhere_may_use_a_shipped_one(shipping, zoo):
    write_pack(zoo, "uses: larder", animals=f"{YAK}    eats: hay\n")
    assert check_path(zoo, {"zoo": shipping}).errors == set()


def test_a_file_in_a_code_page_shows_how_it_was_read(zoo):
    (write_pack(zoo, animals=YAK) / "foods.yaml").write_bytes("foods:\n  tea: Café\n".encode("cp1252"))
    [problem] = problems(zoo)
    assert problem.startswith("foods.yaml:2: This file is in an old encoding")
    assert "“Café”" in problem
