import re

import pytest

from tabletale.cli.terminal.choices import Choice, choices_in, fill_in
from tabletale.cli.terminal.screen import Screen
from tabletale.cli.terminal.session import Session
from tabletale.cli.terminal.widgets import draw
from tabletale.engine import widgets as w
from tabletale.engine.offers import ChoiceField, NumberField, Option, PointField, TextField
from tabletale.engine.registry import games
from tabletale.table.local import LocalTable

HINT = "h\n\n"


@pytest.fixture
def play(tabletale):
    def play(typed, *options):
        run = tabletale("play", "squishy-eggs", "--seed", 1, "--players", 1, *options, typed=typed)
        assert (run.exit_code, run.stderr) == (0, "")
        return run.stdout

    return play


def number_of(label, screen):
    return re.findall(rf"^ *(\d+) .*{label}", screen, re.MULTILINE)[-1]


@pytest.mark.parametrize("game_id", games())
def test_hints_play_any_game_to_its_end(tabletale, game_id):
    fewest = games()[game_id].box.fewest_players
    run = tabletale("play", game_id, "--seed", 1, "--players", fewest, typed=HINT * 5000)
    assert run.exit_code == 0
    assert "💡" in run.stdout
    assert not run.stdout.endswith("Goodbye!\n")


@pytest.mark.parametrize("typed", ["", "q\n", "h\n"])
def test_it_leaves_politely(play, typed):
    assert play(typed).endswith("Goodbye!\n")


def test_ctrl_c_leaves_politely(play, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert play("").endswith("Goodbye!\n")


def test_sixty_squares_take_one_line_and_can_be_typed_or_picked_from_a_list(play):
    opening = play("")
    assert len(re.findall(r"^ +\d+ \S+ [A-Z]", opening, re.MULTILINE)) < 12
    assert re.search(r"A4 +Bramble", play("a4\n"))
    squares = play(f"{number_of('Walk…', opening)}\n")
    number = re.search(r"(\d+) \D*\bA4\b", squares.rpartition("Walk\n")[2])[1]
    assert re.search(r"A4 +Bramble", play(f"{number_of('Walk…', opening)}\n{number}\n"))


def test_undo_takes_a_step_back(play):
    start, *later = re.findall(r"(\w\d+) +Bramble,", play("a4\nu\n"))
    assert later == ["A4", start]


def test_a_wrong_answer_is_explained_and_changes_nothing(play):
    screen = play("a1\n999\n²\n\nu\n")
    assert "Nobody can stand on the tree" in screen
    assert screen.count("not one of the choices") == 3
    assert len(re.findall(r"Bramble,", screen)) == 1


def test_a_typed_name_is_only_ever_text(play):
    number = number_of("your own", play(""))
    screen = play(f"{number}\n\n[b]:egg:\n\n\n")
    assert "What do you do, [b]:egg:?" in screen


def test_a_game_master_sees_the_private_notes(play):
    assert "For you alone" not in play("")
    assert "For you alone" in play(HINT * 3, "--human-gm")


def test_a_move_that_ends_the_game_asks_first(monkeypatch, capsys):
    table = LocalTable("pocket-odyssey", human_gm=True, players=1, seed=1)
    while not (ending := [c for c in choices_in(table.update("gm")) if c.label == "End the quest: won"]):
        table.act(seat := table.awaited()[0], table.hint(seat))
    session = Session(table)
    session._seat = "gm"
    for answer, ends in (("", False), ("y", True)):
        monkeypatch.setattr("builtins.input", lambda answer=answer: answer)
        session._choose("1", ending, table.update("gm"))
        assert ending[0].warning[:40] in capsys.readouterr().out
        assert (table.update("gm").outcome is not None) == ends


def test_every_kind_of_field_is_asked_until_it_fits(monkeypatch, capsys):
    answers = iter(["far too long", "Bo", "7", "x", "3", "0", "2", "", "z9", "b2", "1", "2.5, 4"])
    monkeypatch.setattr("builtins.input", lambda: next(answers))
    plane = {"region": [[(0, 0), (9, 0), (0, 9)]], "shape": "piece", "places": [Option([1, 1], "The well")]}
    fields = [
        TextField("name", "Name", longest=4),
        NumberField("faces.1", "Die", 1, 6),
        ChoiceField("hat", "Hat", [Option("cap", "Cap"), Option("crown", "Crown")]),
        NumberField("age", "Age"),
        PointField("at", "Where", ["A1", "B2"], "square"),
        PointField("from", "From", **plane),
        PointField("to", "To", **plane),
    ]
    blank = {"name": "", "faces": [1, 1], "hat": "cap", "age": 6, "at": "A1", "from": [0, 0], "to": [0, 0]}
    filled = {"name": "Bo", "faces": [1, 3], "hat": "crown", "at": "B2", "from": [1, 1], "to": [2.5, 4]}
    assert fill_in(Choice("Dress up", blank, fields=fields), Screen()) == blank | filled
    assert capsys.readouterr().out.count("or press Enter") == 5


def test_several_options_are_picked_by_their_numbers(monkeypatch, capsys):
    answers = iter(["1 2 3", "1 9", "3, 1"])
    monkeypatch.setattr("builtins.input", lambda: next(answers))
    field = ChoiceField("hats", "Hats", [Option(hat, hat) for hat in ("cap", "crown", "fez")], most=2)
    assert fill_in(Choice("Pack", {"hats": ["cap"]}, fields=[field]), Screen()) == {"hats": ["fez", "cap"]}
    assert capsys.readouterr().out.count("up to 2 of the numbers") == 2


ODDS = w.Odds("Leap", [w.Chance("4 to 6", 0.5, "across")])
CARD = w.Card("c", "Lamp", "🪔", "It glows.", cues=[w.Cue("q", "Shine", look="spent")], looks=["tapped"])
PIECES = [w.Piece("a", "hall", "🐌", "Snail"), w.Piece("b", (1.5, 2.0), "box:toy/x", "Slug")]


@pytest.mark.parametrize(
    ("widget", "lines"),
    [
        (w.Counter("g", "Purse", "🪙", 4, "gold"), ["🪙 Purse: 4 gold"]),
        (
            w.Hand("h", [CARD], "Rack", slots=3),
            ["Rack · 1 of 3", "🪔 Lamp  [tapped]", "It glows.", "- Shine (spent)"],
        ),
        (w.Steps("s", [w.Step("1", look="done"), w.Step("2", look="now"), w.Step("3")]), ["✓ 1 > [2] > 3"]),
        (
            w.Chart("m", "House", 9, 9, "", 1, PIECES, [w.Area("hall", "The hall", (0, 0), [])]),
            ["House", "The hall: 🐌 Snail", "Slug, at 1.5,2"],
        ),
        (
            w.Book("b", "", "Cliff", "Go \x1b[0m", "7", "Tales", "", [ODDS, w.Pips("Grit", 1, 2, "round")]),
            ["Cliff · Tales · 7", "", "Go \ufffd[0m", "Leap · 4 to 6: across, 50%", "Grit ●○ 1/2"],
        ),
        (
            w.Board("b", "", 3, 1, "", [w.Piece("a", "A1", "🐌", "Snail")], {"C1": "water"}),
            ["A  B  C", "1 🐌 .  ~~", "~~ water", "🐌 A1  Snail"],
        ),
    ],
    ids=lambda value: type(value).__name__,
)
def test_widgets_as_text(widget, lines):
    assert [line.plain.strip() for line in draw(widget)] == lines


def test_a_playtest_starts_from_a_place_by_its_name(tabletale, play):
    assert "The Royal Kitchen" in play(HINT * 3, "--from", "the royal kitchen")
    run = tabletale("play", "squishy-eggs", "--from", "nowhere")
    assert (run.exit_code, "no “nowhere” to start from" in run.stderr) == (2, True)


def test_a_card_is_asked_for_in_its_own_words_and_lists_its_choices(monkeypatch, capsys):
    table = LocalTable("squishy-eggs", players=1, human_gm=True, seed=1)
    call = next(choice for choice in choices_in(table.update("gm")) if choice.label == "Call a test")
    answers = iter(["", "lift the log", "Strong", "2"])
    monkeypatch.setattr("builtins.input", lambda *_: next(answers))
    table.act("gm", fill_in(call, Screen(), table.card_fields))
    assert "Type one of the numbers" in capsys.readouterr().out
    assert "dexterity" in table.update("p1").view.prompt.text
