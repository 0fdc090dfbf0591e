import re
from importlib.resources import files
from random import Random
from typing import get_args
from xml.etree import ElementTree

import pytest

from tabletale.games.squishy_eggs.content import Ground
from tabletale.games.squishy_eggs.drawing import draw_map
from tabletale.games.squishy_eggs.terrain import TILES

GROUNDS = get_args(Ground)
ART = sorted((files("tabletale.games.squishy_eggs") / "art").iterdir(), key=str)


def draw(text, ground="grass"):
    return draw_map(tuple(text.split()), ground)


def jumble(size, seed):
    luck = Random(seed)
    return " ".join("".join(luck.choices(list(TILES), k=size)) for _ in range(size))


def assert_stands_alone(svg):
    """Everything that it refers to is in it, once."""
    ids = [element.get("id") for element in ElementTree.fromstring(svg).iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()([^")]*)', svg)) <= {f"#{name}" for name in ids}


def uses(svg, symbol):
    body = ElementTree.fromstring(svg).find("{*}g")
    return [element.attrib for element in body.iter() if element.get("href") == f"#{symbol}"]


def turns(svg, symbol):
    angles = (re.search(r"rotate\((\d+)\)", used.get("transform", "")) for used in uses(svg, symbol))
    return [int(angle[1]) if angle else 0 for angle in angles]


def line(svg, name):
    return ElementTree.fromstring(svg).find(f".//*[@id='{name}']").get("d")


def points(svg, name):
    return [(int(x), int(y)) for x, y in re.findall(r"(-?\d+) (-?\d+)", line(svg, name))]


def test_a_square_is_58_units():
    assert ElementTree.fromstring(draw("... ...")).get("viewBox") == "0 0 174 116"


@pytest.mark.parametrize("ground", GROUNDS)
def test_the_largest_jumble_stands_alone_and_is_small(ground):
    svg = draw(jumble(26, seed=ground), ground)
    assert_stands_alone(svg)
    assert len(svg) < 120_000


@pytest.mark.parametrize("ground", GROUNDS)
def test_every_tile_looks_different(ground):
    assert len({draw(f"... .{letter}. ...", ground) for letter in TILES}) == len(TILES)


@pytest.mark.parametrize("letter", TILES)
@pytest.mark.parametrize("shape", ["?", "???", "? ? ?", "??? ??? ???", "?.? .?. ?.?", "??? ?.? ???", "??? ?"])
def test_awkward_shapes_are_drawn(letter, shape):
    assert_stands_alone(draw(shape.replace("?", letter)))


def test_a_map_is_always_drawn_the_same():
    first = draw(jumble(12, seed=1))
    draw_map.cache_clear()
    assert draw(jumble(12, seed=1)) == first


def test_changing_one_square_leaves_the_others_as_they_were():
    field = " ....." * 4
    tufts = uses(draw("T...." + field), "tuft")
    assert tufts
    assert uses(draw("~...." + field), "tuft") == tufts


@pytest.mark.parametrize(("letter", "name"), [("~", "water"), ("_", "pit"), ("#", "wall")])
def test_neighbours_share_one_outline(letter, name):
    assert line(draw("..... .??.. ..?.. .....".replace("?", letter)), name).count("M") == 1
    assert line(draw("..... .?.?. .....".replace("?", letter)), name).count("M") == 2


def test_water_runs_off_only_the_edge_that_it_touches():
    across = [x for x, _ in points(draw("... ~~. ..."), "water")]
    assert min(across) < -58
    assert max(across) < 125


def test_a_path_joins_at_corners():
    assert points(draw(".... .:.. ..:. ....", "floor"), "trail").count((116, 116)) == 2


def test_a_path_leaves_by_the_edge_it_meets_but_not_the_edge_it_follows():
    trail = points(draw("::: ... ...", "floor"), "trail")
    assert {(0, 29), (174, 29)} <= set(trail)
    assert {y for _, y in trail} == {29}


def test_one_square_of_path_in_a_doorway_leads_off_the_map():
    assert (174, 87) in points(draw("..# ..: ..#", "floor"), "trail")


def test_a_path_meets_a_bridge_head_on():
    assert (116, 145) in points(draw("..~. .:~. ..=. ..~.", "floor"), "trail")


@pytest.mark.parametrize(
    ("rows", "decks", "rails"),
    [
        (".~. .=. .~.", [0], {90, 270}),
        ("... ~=~ ...", [90], {0, 180}),
        (".~. .=. .=. .=. .~.", [0, 0, 0], {90, 270}),
        ("... ~=~ ~=~ ~~~", [90, 90], {0, 90, 180}),
    ],
)
def test_a_bridge_lies_across_what_it_spans_with_rails_over_the_drop(rows, decks, rails):
    assert turns(draw(rows), "deck") == decks
    assert set(turns(draw(rows), "rail")) == rails


def test_a_river_flows_on_under_a_wide_bridge():
    assert line(draw(".~. .=. .=. .=. .~."), "water").count("M") == 1


def test_a_row_of_logs_is_one_log_and_a_block_of_houses_is_one_house():
    assert len(uses(draw("LLL ... L.. L.."), "log-end")) == 2
    assert len(uses(draw("HHH.H HHH.."), "door")) == 2


def test_a_fence_runs_the_way_its_neighbours_lie():
    assert not uses(draw(".+. .+."), "fence-east")
    assert not uses(draw(".#. .+. .#."), "fence-east")
    assert len(uses(draw("++ .."), "fence-east")) == 2


@pytest.mark.parametrize("picture", ART, ids=lambda picture: picture.name)
def test_the_boxs_pictures_stand_alone_at_the_size_that_pages_expect(picture):
    svg = picture.read_text()
    assert_stands_alone(svg)
    size = "224 232" if picture.name == "cover.svg" else "72 72"
    assert ElementTree.fromstring(svg).get("viewBox") == f"0 0 {size}"
