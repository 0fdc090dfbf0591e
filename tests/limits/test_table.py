"""The table of limits in the docs says what the code does."""

import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "reliability.md").read_text(encoding="utf-8")
TABLE = PAGE.partition("| what | limit | constant |\n| --- | --- | --- |\n")[2].partition("\n\n")[0]
ROWS = [row.split("|")[2:4] for row in TABLE.splitlines() if not row.startswith("| **")]
UNITS = {"": 1, " kB": 10**3, " MB": 10**6, " MiB": 2**20}


def test_the_table_is_found():
    assert len(ROWS) > 40


@pytest.mark.parametrize(("stated", "constant"), ROWS, ids=[constant.strip("` ") for _, constant in ROWS])
def test_a_limit_is_as_stated(stated, constant):
    numbers = re.findall(r"(\d[\d,]*)( kB| MB| MiB)?", stated)
    value = resolve_name(f"tabletale.{constant.strip('` ')}")
    expected = [*value[:2]] if isinstance(value, tuple) else [value]
    assert [int(digits.replace(",", "")) * UNITS[unit] for digits, unit in numbers] == expected
