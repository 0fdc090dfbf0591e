"""The browser's types are those of the Python structs."""

from typing import Literal

import pytest
from msgspec import Struct

from tabletale.engine.widgets import Point, Widget
from tests.client_types import TypeFile, generated


def test_the_committed_types_are_todays():
    for path, text in generated().items():
        assert path.read_text(encoding="utf-8") == text, "Run `python -m tests.client_types`."


def test_a_field_is_optional_only_if_it_can_be_missing_from_the_wire():
    class Flag(Widget):
        at: Point
        sizes: list[Literal["big", "small"]] = []
        owner: str | None = None

    class Hill(Struct):
        flags: dict[str, Flag] = {}
        owner: str | None = None

    text = TypeFile([Hill]).text()
    assert (
        'Flag = {\n  type: "flag";\n  at: Point;\n  sizes?: ("big" | "small")[];\n  owner?: string;\n}'
        in text
    )
    assert "Hill = {\n  flags: Record<string, Flag>;\n  owner: string | null;\n}" in text
    assert "Point = [number, number];" in text


def test_two_structs_of_one_name_are_refused():
    twins = [type("Twin", (Struct,), {}) for _ in range(2)]
    with pytest.raises(ValueError, match="Two types are called Twin"):
        TypeFile(twins).text()
