from xml.etree import ElementTree

import pytest

from tabletale.assets import SymbolSheet, use

SHEET = """<svg xmlns="http://www.w3.org/2000/svg"><defs>
  <!-- An orchard -->
  <linearGradient id="ripe"/>
  <circle id="apple" r="2" fill="url(#ripe)"/>
  <g id="tree">
    <use href="#apple"/>
  </g>
  <rect id="rock"/>
</defs></svg>"""


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "sheet.svg"
    path.write_text(SHEET)
    return SymbolSheet(path)


def defined(drawing):
    return [symbol.get("id") for symbol in ElementTree.fromstring(drawing).find("{*}defs")]


def test_a_drawing_holds_only_the_symbols_it_needs_and_each_just_once(sheet):
    assert defined(sheet.drawing(9, 9, use("tree", 1, 1) + use("tree", 5, 5))) == ["ripe", "apple", "tree"]
    assert defined(sheet.drawing(9, 9, use("rock", 1, 1))) == ["rock"]


def test_a_drawing_may_refer_to_shapes_of_its_own(sheet):
    assert defined(sheet.drawing(9, 9, '<path id="pond"/><use href="#pond"/>')) == []


def test_symbols_leave_the_sheets_layout_behind(sheet):
    assert '<g id="tree"><use href="#apple" /></g>' in sheet.drawing(9, 9, use("tree", 1, 1))
