"""Regular expressions must mean the same on every Python that we support."""

import re
from pathlib import Path

import pytest

import tabletale

ESCAPES_AND_SETS = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]")
BRACKETS = re.compile(r"\(\?>|\(|\)(?:[*+?]\+|\{[\d,]+\}\+)?")


def is_fragile(line):
    """Whether it repeats a group possessively, and that group is not atomic."""
    opened = []
    for bracket in BRACKETS.findall(ESCAPES_AND_SETS.sub("x", line)):
        if bracket.startswith("("):
            opened.append(bracket)
        elif opened and opened.pop() == "(" and bracket != ")":
            return True
    return False


@pytest.mark.parametrize(
    ("pattern", "fragile"), [("(?:a|>(?!>))*+", True), ("(?:a){0,9}+", True), (r"(?>a|[(])*+\)*+", False)]
)
def test_a_fragile_pattern_is_known_by_sight(pattern, fragile):
    assert is_fragile(pattern) is fragile


def test_every_group_that_is_repeated_possessively_is_atomic():
    """Before 3.11.5, as in Debian 12, `(?:…)*+` keeps what its last, failed try took. `(?>…)*+` does not."""
    fragile = [
        f"{path.name}:{number}"
        for path in Path(tabletale.__file__).parent.rglob("*.py")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
        if is_fragile(line)
    ]
    assert fragile == []
