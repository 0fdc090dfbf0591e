import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletale.games.batteries import BatteriesNotIncluded
from tabletale.games.batteries.notation import Input, NotationError, Output, Step, parse, parse_row, read
from tabletale.packs.check import check_path


@pytest.mark.rule("BN-7")
def test_every_term_of_the_rulebook_is_read():
    rules = read("+2P [H]\n2P, A 3F H D T: 2D, 1H, range 2\n: move 1")
    assert (rules.regeneration, rules.capacity) == (2, 1)
    shot, stroll = rules.actions
    assert shot.input == Input(power=2, ammo=1, fuel=3, heat=1, damage=1, tap=True)
    assert (shot.output, shot.step) == (Output(damage=2, heat=1, range=2), Step.RANGED)
    assert (stroll.step, stroll.once) == (Step.MOVEMENT, True)


@pytest.mark.parametrize(
    ("row", "column", "words"),
    [
        ("P T move 1", 11, "needs a colon"),
        ("P Q: move 1", 3, "“Q” is no input"),
        ("T T: 1D", 3, "already has its tap"),
        ("T: 1D, rnage 2", 8, "Did you mean “range”?"),
        ("T: move far", 9, "A number from 1 to 9"),
        ("T: 12D", 4, "A number from 1 to 9"),
        ("T: 1D, move", 8, "needs a number"),
        ('T: "wave', 4, "closing quote"),
        ("T: range 2", 11, "does nothing"),
        ("T: 1D, repair 1", 4, "separate lines"),
        ("+1P [2P]", 5, "neither"),
    ],
)
def test_a_mistake_is_placed_by_its_column(row, column, words):
    with pytest.raises(NotationError, match=words) as caught:
        parse_row(row)
    assert caught.value.column == column


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet='PAFHDT0123:, +[]"move rang²-', max_size=16))
def test_any_text_is_read_or_refused(text):
    try:
        assert parse(text).output != Output()
    except NotationError as error:
        column = error.column
    else:
        column = 1
    assert 1 <= column <= len(text) + 1


def problems(tmp_path, file, old, new):
    """What `check` says when one thing is changed in a copy of the first mission."""
    for pack in ("parts", "night-shift"):
        shutil.copytree(BatteriesNotIncluded.folder / "packs" / pack, tmp_path / pack)
    text = (tmp_path / file).read_text(encoding="utf-8")
    (tmp_path / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    report = check_path(tmp_path / "night-shift", {"batteries": BatteriesNotIncluded})
    return sorted(report.errors | report.warnings), text[: text.index(old)].count("\n") + 1


MISSION = "night-shift/mission.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("parts/locomotion.yaml", "P T: move 1, 2D", "P T: move 1, 2X", "Column 14: “2X” is no output"),
        (
            "parts/utility.yaml",
            "tag smoke",
            "tag smoek",
            "There is no terrain called “smoek”. Did you mean “smoke”?",
        ),
        ("parts/ideas.yaml", "toll: 2A 2F", "toll: 2A cheese", "Column 4: “cheese” is no input"),
        ("parts/terrains.yaml", "ongoing: 1H", "ongoing: hot", "Column 1"),
        (MISSION, "helps: [grips, cuts", "helps: [grisp, cuts", "Did you mean “grips”?"),
        (MISSION, "at: hut", "at: hat", "no area called “hat”"),
        (
            MISSION,
            "hut: {name: Tool Hut, column: 3",
            "hut: {name: Tool Hut, column: 2",
            "on top of the Junk Slope",
        ),
        (
            MISSION,
            "      hut: {",
            "      attic: {name: Attic, column: 4}\n      hut: {",
            "No way leads to the Attic",
        ),
    ],
)
def test_check_names_the_file_the_line_and_the_cause(tmp_path, file, old, new, words):
    [problem], line = problems(tmp_path, file, old, new)
    assert (problem.file.endswith(file), problem.line) == (True, line)
    assert words in problem.message


def test_check_finds_a_scene_that_cannot_be_won(tmp_path):
    [problem], _ = problems(tmp_path, MISSION, "  canteen:\n", "  canteen:\n    clock: 3\n    aim: Hurry.\n")
    assert "no way to win" in problem.message


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("parts/natures.yaml", "\n  magpie:", "\n  magpi:"), ("parts/outcomes.yaml", "\n  help:", "\n  hepl:")],
)
def test_check_finds_a_misspelt_foe_or_approach_among_the_ideas(tmp_path, file, old, new):
    [problem], _ = problems(tmp_path, file, old, new)
    assert new.strip(" \n:") in problem.message


@pytest.mark.parametrize("worded", ["make hot custard, range 1", "make hot custard range 1."])
def test_a_terrain_of_two_words_reads_as_its_card_words_it(worded):
    assert parse(f"tap: {worded}") == parse("T: tag hot-custard, range 1")
