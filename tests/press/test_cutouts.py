import re
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image
from shapely import box

from tabletale.engine.paper import Guide, Map, Paper, Pin, Standee, Token
from tabletale.kit.squares import square_name
from tabletale.press.cutouts import figure_runs
from tabletale.press.runs import PAPER_SIZES, PrintError
from tests.press.reading import bounds, outlines, pages, printed, spots, words

GRASS = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#8c6"/></svg>'


def field(columns, rows, svg=GRASS, **more):
    return Map("field", "Field", svg, columns * 25, rows * 25, 25, **more)


def has_outline(page, width, height):
    return pytest.approx((width, height), abs=0.2) in [bounds(path)[2:] for path in outlines(page)]


@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize(("columns", "rows", "sheets"), [(7, 10, 1), (10, 7, 1), (11, 10, 2), (28, 13, 6)])
def test_every_square_is_printed_once_and_at_its_size(columns, rows, sheets, paper):
    pieces = pages(printed(Paper(maps=[field(columns, rows)]), paper))
    assert len(pieces) == sheets
    names = [name for page in pieces for name in re.findall(r"[A-Z]+\d+", words(page))]
    assert sorted(names) == sorted(square_name(x, y) for x in range(columns) for y in range(rows))
    for page in pieces:
        ruling = max(outlines(page), key=len)
        for axis, edge in enumerate(PAPER_SIZES[paper]):
            lines = sorted(run[0][axis] for run in ruling if abs(run[0][axis] - run[1][axis]) < 0.01)
            assert lines == pytest.approx([lines[0] + 25 * n for n in range(len(lines))], abs=0.02)
            assert 7 < lines[0] < lines[-1] < edge - 7


def test_pieces_name_their_neighbours():
    captions = [words(page) for page in pages(printed(Paper(maps=[field(14, 20)])))]
    assert "piece 1 of 4 · joins 2 to the right, 3 below" in captions[0]
    assert "piece 4 of 4 · joins 2 above, 3 to the left" in captions[3]


def test_a_drawing_is_stored_once_however_many_pieces_show_it():
    dots = "".join(
        f'<circle cx="{n * 37 % 901 / 100}" cy="{n * 53 % 907 / 100}" r=".1"/>' for n in range(3000)
    )
    svg = GRASS.replace("</svg>", f"{dots}</svg>")
    one, twelve = (
        len(printed(Paper(maps=[Map("m", "M", svg, *size)])).pdf) for size in ((99, 99), (700, 700))
    )
    assert twelve < 1.5 * one


def test_a_long_map_shows_progress_and_holds_its_picture_once():
    picture, steps = BytesIO(), []
    Image.frombytes("RGB", (300, 300), Random(1).randbytes(270_000)).save(picture, "png")
    svg = GRASS.replace("</svg>", '<image width="9" height="9" href="pack:p/noise.png"/></svg>')
    paper, files = Paper(maps=[Map("m", "M", svg, 1330, 1300)]), {"p/noise.png": picture.getvalue()}
    result = printed(paper, files=files, advance=lambda done, of: steps.append(done))
    assert (result.pages, steps) == (35, [0, 24, 36])
    assert 270_000 < len(result.pdf) < 2 * 270_000


def test_a_secret_pin_is_in_the_guide_and_not_on_the_map():
    chart = field(4, 4, pins=[Pin((30, 30), "Well"), Pin((70, 70), "Trap", secret=True)])
    guide, played = map(words, pages(printed(Paper(guides=[Guide("g", "Guide", [chart])], maps=[chart]))))
    assert ("Well" in guide, "Trap" in guide, "Well" in played, "Trap" in played) == (True, True, True, False)


def test_standees_are_numbered_on_both_faces_and_tokens_have_their_size():
    paper = Paper(standees=[Standee("grub", "Grub", "🐛", 2)], tokens=[Token("zone", "Zone", size=88)])
    [page] = pages(printed(paper))
    assert sorted(re.findall(r"Grub \d", words(page))) == ["Grub 1", "Grub 1", "Grub 2", "Grub 2"]
    assert has_outline(page, 88, 88)
    assert has_outline(page, 23, 82.8)
    assert spots(page, "Zone")


@pytest.mark.parametrize("paper", PAPER_SIZES.values())
def test_small_things_fill_the_room_beside_tall_ones_and_nothing_overlaps(paper):
    sizes = [16] * 9 + [88, 10, 28, 10, 30] * 4
    tokens = [Token(str(n), "", size=size) for n, size in enumerate(sizes)]
    [run] = figure_runs([Standee("grub", "Grub", "🐛", 3)], tokens, paper)
    assert sum(map(len, run.data["pages"])) == 3 + len(tokens)
    assert max(one["y"] for one in run.data["pages"][0][:12]) < 82.8
    for page in run.data["pages"]:
        boxes = [box(one["x"], one["y"], one["x"] + one["width"], one["y"] + one["height"]) for one in page]
        assert all(box(7, 7, paper.width - 7, paper.height - 7).contains(one) for one in boxes)
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_a_hero_with_the_widest_of_names_still_stands():
    [page] = pages(printed(Paper(standees=[Standee("w", "W" * 19, "🐛")])))
    assert words(page).count("W") == 2 * 19


@pytest.mark.parametrize(
    ("paper", "reason"),
    [
        (Paper(standees=[Standee("a", "Lord " * 40, "🐛")]), "The standee “Lord .* has more text than fits"),
        (
            Paper(tokens=[Token("a", "Very long indeed " * 4, "🐛")]),
            "The token “Very .* has more text than fits",
        ),
        (Paper(tokens=[Token("a", "Moon", size=400)]), "The token “Moon” is larger than a sheet"),
        (Paper(maps=[field(999, 999)]), "The map “Field” would take more than 2,000 sheets"),
        (Paper(maps=[field(2, 2, "<svg")]), "could not be set"),
        (Paper(), "has nothing to print"),
    ],
)
def test_what_cannot_be_printed_is_named(paper, reason):
    with pytest.raises(PrintError, match=reason):
        printed(paper)
