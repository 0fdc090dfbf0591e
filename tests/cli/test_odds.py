import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest


def odds(tabletale, expression):
    return json.loads(tabletale("odds", expression, "--json").stdout)


@pytest.mark.parametrize(
    ("expression", "sides", "total"),
    [
        ("2D6 + 1", [6, 6], lambda a, b: a + b + 1),
        ("2d6kh1", [6, 6], max),
        ("4d6kl3", [6] * 4, lambda *faces: sum(faces) - max(faces)),
        ("d8-2d4kl1-3", [8, 4, 4], lambda a, b, c: a - min(b, c) - 3),
        ("4d6d1", [6] * 4, lambda *faces: sum(faces) - min(faces)),
        ("3dF+-1", [3] * 3, lambda *faces: sum(faces) - 7),
        ("(d4+1)*d6*10", [4, 6], lambda a, b: (a + 1) * b * 10),
        ("d%", [100], lambda a: a),
        ("3d1", [1] * 3, lambda *faces: 3),
    ],
)
def test_outcomes_are_those_of_counting_every_roll(tabletale, expression, sides, total):
    ways = Counter(total(*faces) for faces in product(*(range(1, die + 1) for die in sides)))
    found = odds(tabletale, expression)
    assert found["outcomes"] == {str(value): str(Fraction(n, ways.total())) for value, n in ways.items()}
    assert "chance" not in found


@pytest.mark.parametrize(
    ("expression", "chance"),
    [("d20>8", "3/5"), ("2d6+1>=10", "5/18"), ("2d6=7", "1/6"), ("d6<1", "0"), ("d6<=6", "1")],
)
def test_a_comparison_has_its_chance(tabletale, expression, chance):
    assert odds(tabletale, expression)["chance"] == chance


def test_the_histogram_marks_the_totals_that_succeed(tabletale):
    assert tabletale("odds", "2d2", ">", "2").stdout.splitlines() == [
        f"2  1/4   25.00%  {'-' * 20}",
        f"3  1/2   50.00%  {'#' * 40}",
        f"4  1/4   25.00%  {'#' * 20}",
        "The mean is 3.",
        "The chance of > 2 is 3/4, or 75.00%.",
    ]


def test_an_exploding_die_skips_its_top_face_and_its_tail_is_one_row(tabletale):
    found = odds(tabletale, "d6!")
    assert [found["outcomes"].get(total) for total in ("5", "6", "7", "13")] == ["1/6", None, "1/36", "1/216"]
    *_, tail, mean = tabletale("odds", "d6!").stdout.splitlines()
    assert (tail.split()[:3], mean) == (["25", "to", "72"], "The mean is 4.2.")


def test_a_roll_shows_its_brackets_and_takes_a_negative_number(tabletale):
    run = tabletale("roll", "(2d1", "+", "-1)", "*", "-3", "-", "(d1+1)")
    assert run.stdout == "([1, 1] + -1) * -3 - ([1] + 1) = -5\n"


def test_many_totals_share_rows(tabletale):
    lines = tabletale("odds", "d1000").stdout.splitlines()
    assert (len(lines), lines[0].split()[:4]) == (101, ["1", "to", "10", "1/100"])


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("2d", "not dice notation"),
        ("99999d6", "too many dice"),
        ("d1000000", "1,000,000 totals"),
        ("1000d6", "too long"),
        ("1000d2", "too long"),
        ("200d50kh100", "too long"),
        ("1000d9999kh1", "too long"),
        ("d4000+d4000", "too long"),
        ("d1000*d1000", "1,000,000 totals"),
        ("100d20!", "totals"),
    ],
)
def test_a_malformed_or_enormous_expression_is_refused(tabletale, expression, message):
    run = tabletale("odds", expression)
    assert (run.exit_code, run.stdout) == (2, "")
    assert message in run.stderr
