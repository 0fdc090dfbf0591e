from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletale.engine.chance import Stream
from tabletale.engine.dice import NotationError, parse


class Loaded:
    def __init__(self, *faces):
        self.faces = list(faces)

    def below(self, bound):
        return self.faces.pop(0) - 1


@pytest.mark.parametrize(
    ("text", "faces", "total", "success"),
    [
        ("2d6+1", [3, 4], 8, None),
        ("2d6kh1", [2, 5], 5, None),
        ("2d6kh", [5, 2], 5, None),
        ("4d6kl3", [6, 1, 6, 2], 9, None),
        ("d20>8", [8], 8, False),
        ("d20>8", [9], 9, True),
        ("2d6+1>=10", [4, 5], 10, True),
        ("2d6+1>=10", [4, 4], 9, False),
        ("d6<3", [3], 3, False),
        ("d6 ≤ 3", [3], 3, True),
        ("d6==4", [4], 4, True),
        ("10 − d8 + 2d4 - 1", [7, 1, 2], 5, None),
        ("-d4>-2", [1], -1, True),
        ("d%", [100], 100, None),
        ("4d6k3", [1, 2, 3, 4], 9, None),
        ("4d6dl1", [1, 2, 3, 4], 9, None),
        ("4d6-L", [1, 2, 3, 4], 9, None),
        ("4d6dh", [1, 2, 3, 4], 6, None),
        ("4d6d2", [1, 2, 3, 4], 7, None),
        ("4dF+1", [1, 1, 2, 3], 0, None),
        ("2d6!", [6, 6, 2, 3], 17, None),
        ("2d6!kh1", [5, 6, 1], 7, None),
        ("d20+-1", [5], 4, None),
        ("d20 - -1", [5], 6, None),
        ("1+2d6*10", [1, 2], 31, None),
        ("(d6+1) x (2 - d4)", [2, 4], -6, None),
    ],
)
def test_totals(text, faces, total, success):
    dice = Loaded(*faces)
    result = parse(text).roll(dice)
    assert (result.total, result.success, dice.faces) == (total, success, [])


def test_case_and_spaces_make_no_difference():
    assert parse(" 4 D 6 KL 3 + 1 > = 10 ") == parse("4d6kl3+1>=10")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no dice"),
        ("7", "no dice"),
        ("2d", "“2d” is not dice notation"),
        ("2d6+", "should follow"),
        ("2d6/2", "“/2” is not dice notation"),
        ("(2d6", "never closed"),
        ("(" * 198 + "d6", "never closed"),
        ("d1!", "for ever"),
        ("d6d6", "cannot drop 6 when it rolls 1"),
        ("d20>8>2", "not dice notation"),
        ("2d6 1", "needs a \\+ or a -"),
        ("0d6", "rolls no dice"),
        ("d0", "sides"),
        ("d9999999999", "sides"),
        ("2d6kh3", "cannot keep 3 when it rolls 2"),
        ("2d6kl0", "cannot keep 0"),
        ("999999999d6", "too many dice"),
        ("600d6+600d6", "too many dice"),
        ("9" * 5000 + "d6", "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, message):
    with pytest.raises(NotationError, match=message):
        parse(text)


@given(st.text("0123456789dDkhlf%!*()+-<>= ²", max_size=12))
def test_anything_is_rolled_or_refused(text):
    try:
        dice = parse(text)
    except NotationError:
        return
    for pool, fall in zip(dice.pools, dice.roll(Stream(1)).falls, strict=True):
        assert (len(fall.kept), len(fall.dropped)) == (pool.keep, pool.count - pool.keep)


def test_faces_come_up_evenly():
    stream, d6 = Stream(1), parse("d6")
    counts = Counter(d6.roll(stream).total for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())
