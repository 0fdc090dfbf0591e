import re
from pathlib import Path

import pytest

from tabletale import packs
from tabletale.engine.chance import Context, Stream
from tabletale.engine.contract import Setup
from tabletale.engine.memory import Change, Variable
from tabletale.engine.registry import games
from tabletale.games.robit_riddle import RobitRiddle
from tabletale.games.robit_riddle.authoring import routes
from tabletale.games.robit_riddle.pages import GoBack, PlaceBookmark, Turn
from tabletale.games.robit_riddle.party import Introduce
from tabletale.games.robit_riddle.state import Settings
from tabletale.kit.memory import Memory
from tabletale.packs.check import check_path
from tests.games.robit_riddle.rig import Rig

MANUAL = (Path(__file__).parents[3] / "docs/robit-riddle-packs.md").read_text(encoding="utf-8")
SHED = re.search(r"```yaml\n(memory:.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def write(tmp_path):
    def write(book):
        (tmp_path / "pack.yaml").write_text("game: robit-riddle\nid: mine\nname: Mine\nuses: [box]\n")
        (tmp_path / "book.yaml").write_text(book, encoding="utf-8")
        return tmp_path

    return write


@pytest.fixture
def load(write):
    return lambda book: packs.load(RobitRiddle, packs.open_adventure(write(book))[1].files)


@pytest.fixture
def problems(write):
    def problems(book):
        report = check_path(write(book), games())
        return [sorted(one.message for one in found) for found in (report.errors, report.warnings)]

    return problems


def shown(rig):
    book = rig.view().stage[0]
    return book.text, [row.title for row in book.blocks if getattr(row, "id", "").startswith("way:")]


@pytest.mark.rule("RR-31")
def test_the_manuals_book_shows_words_values_and_choices_by_what_it_remembers(load, problems):
    assert problems(SHED) == [[], []]
    rig = Rig(load(SHED))
    assert shown(rig) == (
        "The shed has a padlock, stranger. A flowerpot wobbles.",
        ["Lift the flowerpot", "Say who you are", "Pay the gnome"],
    )
    assert rig.refusal("p1", Turn(2))
    assert "Unlock" not in rig.sent()
    assert "jingles" not in rig.sent()
    rig.turn(0).lead(Turn(1, "{coins} <b>"))
    assert shown(rig) == (
        "The shed has a padlock, {coins} <b>. Your pocket jingles.",
        ["Say who you are", "Unlock the shed", "Pay the gnome"],
    )
    assert rig.view().side[1].blocks[-1].title == "The brass key"
    assert shown(rig.turn(3))[0] == "Your kite is here, and you have 1 coins left."
    assert rig.view().leaflets[0].widgets[0].blocks[0].text.endswith("stranger. A flowerpot wobbles.")


COUNTING = """
memory: {laps: {starts: 0}, luck: {starts: 0}}
pages:
  track:
    text: Lap {laps}, luck {luck}.
    do: [{change: laps, add: 1}, {change: luck, between: [1, 1000]}]
    skip: {if: {that: laps, at_least: 4}, page: podium}
    choices: [{text: Again, page: track}, {text: Rest, page: bench}]
  bench:
    text: Phew.
    may_end: yes
    points: 5
    choices: [{text: Get up, if: {that: laps, above: 1}, page: track}]
  podium: {text: "{laps} laps!"}
"""


@pytest.mark.rule("RR-32")
def test_the_bookmark_puts_the_memory_back_and_makes_no_change_twice(load):
    rig = Rig(load(COUNTING))
    marked = shown(rig.lead(PlaceBookmark()))
    assert shown(rig.turn(0))[0].startswith("Lap 2")
    assert shown(rig.lead(GoBack())) == marked


def test_a_page_skips_and_one_with_no_open_choice_is_an_ending(load, problems):
    assert problems(COUNTING) == [[], []]
    pack = load(COUNTING)
    assert shown(Rig(pack).turn().turn().turn()) == ("4 laps!", [])
    assert Rig(pack).turn(1).finish().score == 5
    assert shown(Rig(pack).turn(0).turn(1)) == ("Phew.", ["Get up"])


def test_a_playtest_starts_with_the_memory_of_the_way_there(load):
    rig = Rig(load(COUNTING), greet=False, players=1)
    rig.state = rig.game.setup(Setup(["p1"], False, Settings(), None, start="podium"), Context(Stream(1)))
    assert shown(rig.do("p1", Introduce()))[0] == "4 laps!"


@pytest.mark.parametrize(
    ("starts", "change", "result"),
    [
        (7, {"divide": 2}, 3.5),
        (7, {"divide": 0}, 0),
        (-7, {"remainder": 3}, -1),
        (2.5, {"make": "rounded"}, 3),
        (3, {"times": "{it}"}, 9),
        (10**15, {"times": 9}, 10**15),
        ("Pip", {"add": " and {it}"}, "Pip and Pip"),
        ("12", {"make": "number"}, 12),
        (("rope",), {"add": "jam"}, ("rope", "jam")),
        (("rope", "jam"), {"take": "rope"}, ("jam",)),
        (("rope", "jam"), {"make": "count"}, 2),
        (0, {"between": (6, 2)}, 6),
    ],
)
def test_changes(starts, change, result):
    memory = Memory({"it": Variable(starts)}, {})
    memory.apply([Change("it", **change)], max)
    assert memory["it"] == result


@pytest.mark.parametrize(
    ("page", "error", "warning"),
    [
        (
            "choices: [{text: Go, if: key, page: end}]",
            "None of these choices is open by this route: “a”",
            "No game",
        ),
        (
            "choices: [{text: Go, if: key, page: end}, {text: Wait, page: a}]",
            "can go round “a”",
            "never have what it needs",
        ),
        ("choices: [{text: Go, if: kye, page: end}]", "Did you mean “key”?", ""),
        ("choices: [{text: Go, if: {has: gul}, page: end}]", "Did you mean “gull”?", ""),
        ("choices: [{text: Go, if: {that: n}, page: end}]", "goes with a comparison", ""),
        ("choices: [{text: Go}]", "needs a page", ""),
        ("do: {change: n, add: '{m}'}, next: end", "Nothing under “memory” is called “m”", ""),
        ("do: {change: n, times: two}, next: end", "should be a whole number", ""),
        ("skip: {page: a}", "for ever", ""),
        ("broken: It runs a script.", "Passage “a”: It runs a script.", ""),
        (
            "do: {change: n, between: [1, 6]}, choices: [{text: Go, if: {that: n, below: 6}, page: end}]",
            "None of",
            "",
        ),
        (
            "choices: [{text: '{kee}', write: n}, {text: Go, if: {that: n, is: 42}, page: end}]",
            "",
            "“{key}”?",
        ),
        (
            "do: {change: n, add: 1}, "
            "choices: [{text: A, page: a}, {text: B, if: {that: n, is: 9}, page: end}]",
            "go round",
            "",
        ),
        (
            "do: {change: n, take: 1}, choices: [{text: A, page: a}, {text: B, if: n, page: end}]",
            "",
            "too many mixes",
        ),
    ],
)
def test_check_follows_the_memory(problems, monkeypatch, page, error, warning):
    monkeypatch.setattr(routes, "MOST_STEPS", 2000)
    memory = "memory: {key: {starts: no}, n: {starts: 0}}"
    errors, warnings = problems(f"{memory}\npages:\n  a: {{text: Hm., {page}}}\n  end: {{text: Bye.}}")
    assert error in " ".join(errors) if error else not errors
    assert warning in " ".join(warnings)


def test_on_paper_there_are_boxes_to_tick(load):
    paper = RobitRiddle(load(SHED)).paper()
    yard = paper.books[0].pages[0]
    assert yard.text == (
        "The shed has a padlock, [name]. [If you ticked “the brass key”: Your pocket jingles.] "
        "[If not: A flowerpot wobbles.]"
    )
    assert [link.note for link in yard.links] == [
        "Only if you ticked “the brass key”.",
        "Only if “coins” is 2 or more. Take 2 from “coins”.",
    ]
    assert "Tick “the brass key”." in yard.after[0].note
    *_, box, table = paper.sheets[1].blocks
    assert (box.label, box.of, table.rows) == (
        "the brass key",
        1,
        [["coins", "3", ""], ["name", "stranger", ""]],
    )
