import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletale.packs import PackError, load
from tests.packs.zoo import Animal, Beg, Food, Pen, Twice, Zoo, ZooGame

EVERYTHING = """\
animals:
  yak:
    name: Zoë’s yak
    legs: 4
    mood: bouncy
    size: 2
    tame: yes
    eats: [hay]
    snack: {name: A bun, price: 1.5}
    age: 7
    tricks:
      - trick: twice
        tricks: [{trick: beg, for: hay}]
    calls: {1: moo}
foods:
  hay: Hay
pens:
  entrance:
    plan: |
      ..
      ##
    spot: [2, -3]
"""


def read(text, **more):
    files = {"zoo/zoo.yaml": text, **{f"zoo/{name}.yaml": text for name, text in more.items()}}
    return load(ZooGame, {name: t if isinstance(t, bytes) else t.encode() for name, t in files.items()})


def yak(line):
    return read(
        f"animals:\n  yak:\n    legs: 4\n    {line}\n{'' if line.startswith('name') else '    name: Yak'}"
    ).animals["yak"]


def test_every_kind_of_type():
    tricks = (Twice((Beg("hay"),)),)
    animal = Animal(
        "Zoë’s yak", 4, "", "bouncy", 2, True, ("hay",), Food("A bun", 1.5), 7, tricks, {1: "moo"}
    )
    assert read(EVERYTHING) == Zoo({"yak": animal}, {"hay": "Hay"}, {"entrance": Pen("..\n##\n", (2, -3))})


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + EVERYTHING.encode(),
        EVERYTHING.encode("utf-16"),
        codecs.BOM_UTF16_BE + EVERYTHING.encode("utf-16-be"),
        EVERYTHING.encode("utf-16-le"),
        EVERYTHING.encode("cp1252"),
        EVERYTHING.replace("\n", "\r\n").encode(),
        EVERYTHING.replace("\n", "\r").encode(),
        f"---\n{EVERYTHING}---\n".encode(),
        EVERYTHING.replace(" ", "\xa0").replace("ë", "e\u0308").encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "utf-16-unmarked", "cp1252", "crlf", "cr", "markers", "pasted"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(EVERYTHING)


@pytest.mark.parametrize("word", ["no", "on", "True", "007", "1.10", "12:30", "2024-01-02", "null", "1e3"])
def test_text_stays_text(word):
    assert yak(f"name: {word}").name == word


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("eats: hay", "eats", ("hay",)),
        ("tricks: {trick: beg, for: hay}", "tricks", (Beg("hay"),)),
        ("eats:", "eats", ()),
        ("mood:", "mood", "sleepy"),
        ("tame: Off", "tame", False),
        ("tame: TRUE", "tame", True),
        ("age: 010", "age", 10),
        ("age: '7'", "age", "7"),
        ("age: ancient", "age", "ancient"),
        ("snack: hay", "snack", "hay"),
        ("snack: null", "snack", None),
        ("snack: {name: Bun, price: 2}", "snack", Food("Bun", 2.0)),
    ],
)
def test_values_as_people_type_them(line, field, value):
    assert getattr(yak(line), field) == value


def test_an_entry_may_copy_another():
    zoo = read("animals:\n  yak: &yak {name: Yak, legs: 4}\n  ox:\n    <<: *yak\n    name: Ox\n")
    assert zoo.animals["ox"] == Animal("Ox", 4)


def test_the_sign_for_copying_is_a_name_when_it_is_in_quotes():
    zoo = read("animals:\n  '<<': &yak {name: Yak, legs: 4}\n  ox:\n    '<<': *yak\n")
    assert zoo.animals == {"<<": Animal("Yak", 4), "ox": Animal("Yak", 4)}


def test_files_merge_in_the_order_of_their_names():
    zoo = read(
        "animals: {yak: {name: Yak, legs: 4}}\nsigns: [Exit]",
        birds="animals: {emu: {name: Emu, legs: 2}}\nsigns: [Way in]",
        empty="# Nothing yet\n",
        blank="animals:\n",
    )
    assert (list(zoo.animals), zoo.signs) == (["emu", "yak"], ("Way in", "Exit"))


def test_loading_checks_types_alone_so_that_a_stricter_check_breaks_no_save():
    assert yak("eats: [unheard-of]").eats == ("unheard-of",)
    assert yak("art: not a picture").art == "not a picture"
    with pytest.raises(PackError, match=r"zoo/zoo.yaml:4: “size” cannot be “3”"):
        yak("size: 3")


BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
CHAIN = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200))


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("animals:\n\tyak: {}", 2, "indented with a tab"),
        ("animals:\n  yak:\n    name: Yak\n\tlegs: 4", 4, "indented with a tab"),
        ("animals:\n  yak:\n    name: Yak\n   legs: 4", 4, "does not line up"),
        ("signs:\n  - fine\nanimals: Note: none", 3, "has a colon in it"),
        ("signs:\n  - {hero} waves\n", 2, "put the whole text in quotes"),
        ('signs:\n  - "Hello," she said\n', 2, "put the whole text in quotes"),
        ("signs:\n  - *sigh*\n", 2, "put the whole text in quotes"),
        ('signs:\n  - "Open\n  - Shut\n', 2, "never closed"),
        ("signs: [a, b\nfoods: {}\n", 1, "bracket"),
        ("signs: []\nfoods\npens: {}\n", 2, "needs a colon"),
        ("signs: []\n---\nfoods: {}\n", 3, "second document"),
        ("signs: !!python/object/apply:os.getcwd []", 1, "no “!” tags"),
        ("```yaml\nsigns: []\n```", 1, "backticks"),
        ("- a list", 1, "“name: value” lines"),
        ("signs: &me [*me]", 1, "Nothing above is marked"),
        ("signs: " + "[" * 500 + "]" * 500, 1, "nested more than"),
        (BOMB, 6, "repeat too much"),
        (CHAIN, 61, "repeat too much"),
        (b"signs: []\n\x89PNG\x00\x01", 2, "not text"),
        ("signs: []\nfoods: {}".encode("utf-16")[:-1], 2, "not text"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_file_that_cannot_be_followed_says_where_and_why(text, line, message):
    with pytest.raises(PackError, match=message) as refusal:
        read(text)
    assert [(problem.file, problem.line) for problem in refusal.value.problems] == [("zoo/zoo.yaml", line)]


@given(
    st.integers(0, len(EVERYTHING)), st.integers(0, 12), st.text(" \t\n:-[]{},&*!|>'\"#~?1é\x00", max_size=4)
)
def test_any_slip_of_the_keyboard_is_read_or_refused(at, cut, typed):
    try:
        zoo = read(EVERYTHING[:at] + typed + EVERYTHING[at + cut :])
    except PackError as error:
        zoo, lines = None, {problem.line for problem in error.problems}
    assert isinstance(zoo, Zoo) or lines <= set(range(1, 30))


def test_a_list_without_its_brackets_is_not_taken_for_one_item():
    with pytest.raises(PackError, match=r"square brackets: \[Exit, Gift shop\]"):
        read(f"{EVERYTHING}signs: Exit, Gift shop\n")
    assert read(f"{EVERYTHING}signs: 'Please, no buns'\n").signs == ("Please, no buns",)
