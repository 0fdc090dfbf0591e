"""The Maker's edits, as they land in a designer's files."""

import random
from copy import deepcopy

import pytest

from tabletale.engine.registry import find_game, games
from tabletale.packs import adventures
from tabletale.packs.check import check_path
from tabletale.packs.drafts import Draft
from tabletale.packs.editing import Edit, EditError, edit_pack
from tabletale.packs.files import read_files, write_files
from tabletale.packs.splicing import value_at
from tabletale.packs.starters import write_starter
from tabletale.workshop.copying import copy_of

MANIFEST = "game: squishy-eggs\nid: pond\nname: Pond\nuses: []\n"
MONSTERS = """\
# Ours, all ours.
monsters:
  # The small one
  frog: &frog
    name: Frog   # not Toad
    art: 🐸
    text: no
    Health: 007
    attacks:
    - name: Lick
      damage: 1
    # Ada's favourite - keep
    - {name: Hop, damage: 2}  # ouch
    -
      name: Sit
    items: sticky-buns

  # The big one
  toad:
    <<: *frog
    name: "Toad"
    text: >-
      It is
      enormous.
    defeat:
  twin: *frog
sprites: {log: {name: Log, art: 🪵}, bud: {name: Bud, art: 🌱}}
portraits: [🐸]"""
AWKWARD = [
    "no",
    "007",
    "null",
    "",
    " x ",
    "a: b",
    "#1",
    "- é",
    "two\nlines\n",
    "\n\nx",
    "{hero}",
    "long " * 30,
]
AWKWARD += [
    'it\'s "q"',
    "a,b",
    "x\u2028y",
    "tab\t",
    "\x07",
    "'",
    "[",
    "*a",
    "🐸 " * 60,
    "...",
    "---",
    "x\n\n",
]


@pytest.fixture
def pond(tmp_path):
    write_files(tmp_path / "pond", {"pack.yaml": MANIFEST.encode(), "pond.yaml": MONSTERS.encode()})
    return tmp_path / "pond"


def after(pond, *edits):
    edit_pack(pond, edits)
    return (pond / "pond.yaml").read_text(encoding="utf-8").removesuffix("\n")


FROG = ("monsters", "frog")
HOP = "    # Ada's favourite - keep\n    - {name: Hop, damage: 2}  # ouch\n"


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (Edit("set", (*FROG, "name"), "no"), "name: Frog ", "name: 'no' "),
        (Edit("set", (*FROG, "health"), 8), "007", "8"),
        (Edit("set", (*FROG, "attacks", 1, "damage"), 3), "damage: 2", "damage: 3"),
        (Edit("set", (*FROG, "shy"), True), "sticky-buns\n", "sticky-buns\n    shy: true\n"),
        (Edit("insert", (*FROG, "items", 1), "firework"), "sticky-buns", "[sticky-buns, firework]"),
        (Edit("remove", (*FROG, "attacks", 0)), "    - name: Lick\n      damage: 1\n", ""),
        (Edit("remove", (*FROG, "attacks", 0, "name")), "name: Lick\n      ", ""),
        (
            Edit("move", (*FROG, "attacks", 1), 0),
            f"    - name: Lick\n      damage: 1\n{HOP}",
            f"{HOP}    - name: Lick\n      damage: 1\n",
        ),
        (Edit("remove", (*FROG, "attacks", 2, "name")), "-\n      name: Sit", "- {}"),
        (Edit("rename", ("monsters", "toad"), "Big: toad"), "  toad:", "  'Big: toad':"),
        (Edit("set", ("monsters", "toad", "text"), "Big."), ">-\n      It is\n      enormous.", "Big."),
    ],
)
def test_an_edit_changes_nothing_else(pond, edit, old, new):
    assert after(pond, edit) == MONSTERS.replace(old, new)


def test_a_librarys_entry_is_replaced_in_the_pack_and_can_go_back(pond):
    edit_pack(pond, [Edit("insert", ("pack", "uses", 0), "basics")])
    sword = ("items", "rusty-sword")
    usual = value_at(Draft(pond).doc, sword)
    edit_pack(pond, [Edit("set", (*sword, "damage"), 9), Edit("set", (*sword, "name"), "Spoon")])
    assert value_at(Draft(pond).doc, sword) == usual | {"damage": 9, "name": "Spoon"}
    edit_pack(pond, [Edit("remove", sword)])
    assert value_at(Draft(pond).doc, sword) == usual
    with pytest.raises(EditError, match="a pack that this one uses"):
        edit_pack(pond, [Edit("remove", sword)])


def test_an_edit_finds_its_item_after_another_editor_has_shifted_it(pond):
    hop = {"name": "Hop", "damage": 2}
    edit_pack(pond, [Edit("remove", (*FROG, "attacks", 0))])
    edit_pack(pond, [Edit("set", (*FROG, "attacks", 1, "damage"), 5, seen=(hop,))])
    assert Draft(pond).doc["monsters"]["frog"]["attacks"] == [hop | {"damage": 5}, {"name": "Sit"}]


@pytest.mark.parametrize(
    ("theirs", "mine", "kept", "told"),
    [
        ("It is very enormous.", "It is enormous. Run!", "It is very enormous. Run!", False),
        ("She is tiny.", "It was enormous.", "She was tiny.", False),
        ("It is tiny.", "It is pink.", "It is tiny pink.", True),
        ("It is enormous. Hop.", "It is enormous. Skip.", "It is enormous. Hop. Skip.", True),
        ("A toad sat down", "My frog ran off", "A toad sat down My frog ran off", True),
        ("It is enormous. Ru", "It is enormous. Run!", "It is enormous. Run!", False),
        ("", "It is enormously wet.", "enormously wet", False),
    ],
)
def test_two_editors_of_one_text_both_keep_their_words(pond, theirs, mine, kept, told):
    place, was = ("monsters", "toad", "text"), "It is enormous."
    assert edit_pack(pond, [Edit("set", place, theirs, was=was, typed=True)]) == ""
    notice = edit_pack(pond, [Edit("set", place, mine, was=was, typed=True)])
    assert (value_at(Draft(pond).doc, place), "Both are kept" in notice) == (kept, told)


def test_a_tap_that_replaces_another_editors_says_so(pond):
    health = (*FROG, "health")
    assert edit_pack(pond, [Edit("set", health, 8, was=7)]) == ""
    assert "Earlier versions" in edit_pack(pond, [Edit("set", health, 6, was=7)])
    assert value_at(Draft(pond).doc, health) == 6


@pytest.mark.parametrize(
    "edit",
    [
        Edit("set", ("monsters", "newt", "name"), "Newt"),
        Edit("set", (*FROG, "attacks", 7, "name"), "Kick"),
        Edit("remove", (*FROG, "attacks", 0), seen=({"name": "Long gone"},)),
        Edit("insert", FROG, {}),
        Edit("set", ("../escape", "a"), 1),
        Edit("set", ("pack", "name"), ""),
        Edit("remove", ("pack", "id")),
        Edit("move", FROG, "up"),
        Edit("set", (), 1),
        Edit("set", (*FROG, "name", "deeper"), 1),
    ],
)
def test_a_batch_with_an_impossible_edit_changes_nothing(pond, edit):
    before = read_files(pond)
    with pytest.raises(EditError):
        edit_pack(pond, [Edit("set", (*FROG, "health"), 1), edit])
    assert read_files(pond) == before


def random_edit(draft, rng):
    """An edit within a thing, and what the pack should hold afterwards."""
    place = rng.choice([place for place in draft.nodes if len(place) > 2 and place[0] != "pack"])
    doc = deepcopy(draft.doc)
    parent, last, old = value_at(doc, place[:-1]), place[-1], value_at(doc, place)
    op = rng.choice(
        ["set", "remove", "insert", "move"]
        if isinstance(last, int) and not isinstance(old, int)
        else ["set", "set", "remove"]
    )
    value = deepcopy(old)
    if op == "set":
        is_text = last in ("name", "text", "title")
        value = parent[last] = rng.choice(AWKWARD) if is_text and isinstance(old, str) else value
    elif op == "remove":
        del parent[last]
    elif op == "insert":
        parent.insert(last, value)
    else:
        value = rng.randrange(len(parent))
        parent.insert(value, parent.pop(last))
    return Edit(op, place, value), doc


def assert_edits_hold(folder, count, rng):
    for _ in range(count):
        edit, expected = random_edit(Draft(folder), rng)
        edit_pack(folder, [edit])
        assert Draft(folder).doc == expected, edit


@pytest.mark.parametrize("game", games())
def test_any_edit_to_a_shipped_adventure_reads_back(game, tmp_path):
    write_files(tmp_path / "mine", copy_of(adventures(find_game(game))[0], "mine"))
    assert_edits_hold(tmp_path / "mine", 6, random.Random(game))


@pytest.mark.parametrize("text", AWKWARD)
def test_any_text_reads_back_from_any_kind_of_place(pond, text):
    places = [
        (*FROG, "name"),
        (*FROG, "attacks", 1, "name"),
        ("monsters", "toad", "text"),
        ("sprites", "log", "text"),
    ]
    edit_pack(pond, [Edit("set", place, text) for place in places])
    doc = Draft(pond).doc
    assert [value_at(doc, place) for place in places] == [text] * len(places)
    assert "# not Toad" in (pond / "pond.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", games())
def test_a_new_pack_has_nothing_to_fix(game, tmp_path):
    write_starter(find_game(game), tmp_path / "ours", "ours")
    report = check_path(tmp_path / "ours", games())
    assert (report.errors, report.warnings) == (set(), set())
