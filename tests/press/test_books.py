import re

import pytest

from tabletale import packs
from tabletale.engine.paper import Book, Link, Page, Paper
from tabletale.engine.registry import games
from tabletale.press.books import page_numbers
from tabletale.press.runs import PrintError
from tests.press.reading import pages, printed, spots, words

SHIPPED = [
    book
    for game in games().values()
    for adventure in packs.adventures(game)
    for book in game(packs.load(game, adventure.files)).paper().books
]


def story(length, name="room{}".format):
    def page(n):
        ahead = [later for later in (n + 1, n + 3) if later < length]
        return Page(
            name(n), f"Told{n}.", f"Room{n}", links=[Link(f"Go{later}", name(later)) for later in ahead]
        )

    return Book("book", "Rooms", [page(n) for n in range(length)])


def test_turning_to_a_page_finds_the_right_one_and_so_does_a_click(monkeypatch):
    monkeypatch.setattr("tabletale.press.books._PAGES_A_RUN", 12)
    sheets = pages(printed(Paper(books=[story(30)])))
    heads = [
        (side, *head)
        for side, page in enumerate(sheets)
        for head in re.findall(r"(\d+) ?Room(\d+)", words(page))
    ]
    assert [number for _, number, _ in heads] == [str(n) for n in range(1, 31)]
    room_on, side_of = (
        {number: room for _, number, room in heads},
        {number: side for side, number, _ in heads},
    )
    assert room_on["1"] == "0"
    sides = [page.indirect_reference for page in sheets]
    followed = 0
    for page in sheets:
        ways = re.findall(r"Go(\d+) Turn to page (\d+)", words(page))
        assert [room_on[number] for _, number in ways] == [room for room, _ in ways]
        clicks = [sides.index(link.get_object()["/Dest"][0]) for link in page.get("/Annots", [])]
        assert clicks == [side_of[number] for _, number in ways]
        followed += len(ways)
    assert (followed, len(sheets)) == (29 + 27, 16)


@pytest.mark.parametrize("book", [*SHIPPED, story(1000)], ids=lambda book: book.title)
def test_no_page_lies_open_beside_one_that_it_leads_to(book):
    numbers = {key: int(number) for key, number in page_numbers(book).items()}
    assert sorted(numbers.values()) == list(range(1, len(book.pages) + 1))
    assert numbers[book.pages[0].id] == 1
    leaps = [abs(numbers[page.id] - numbers[link.to]) for page in book.pages for link in page.links]
    assert min(leaps) > 3


def test_an_author_who_numbers_the_pages_is_obeyed():
    book = story(5, lambda n: str(100 - 7 * n))
    assert list(page_numbers(book).items()) == [(n, n) for n in ("72", "79", "86", "93", "100")]
    assert "Begin at page 100" in words(pages(printed(Paper(books=[book])))[0])


def test_a_long_page_runs_on_and_loses_nothing():
    text = "\n".join(f"Line{n} of a tale that goes on and on." for n in range(150))
    hub = Page("hub", "Pick one.", links=[Link(f"Door{n}", "long") for n in range(40)])
    sheets = pages(printed(Paper(books=[Book("book", "Long", [Page("long", text), hub])])))
    lines = [spot for page in sheets for spot in spots(page, r"(?s)(Line|Door)\d+.*")]
    assert re.findall(r"Line(\d+)", " ".join(map(words, sheets))) == [str(n) for n in range(150)]
    assert " ".join(map(words, sheets)).count("Turn to page 1") == 40
    assert 200 < max(y for _, _, y, _ in lines) < 280


def test_a_page_that_one_side_can_hold_is_not_parted_from_its_choices():
    text = "\n".join(f"Line{n} of a longer tale." for n in range(24))
    long = Page("long", text, links=[Link("Again", "long")])
    title, side = map(words, pages(printed(Paper(books=[Book("book", "Long", [long])]))))
    assert ("Line0" in title, "Line0" in side, "Again" in side) == (False, True, True)


def test_a_link_to_nowhere_is_an_error():
    with pytest.raises(PrintError, match="“hall” leads to “attic”"):
        printed(Paper(books=[Book("book", "Lost", [Page("hall", "Up?", links=[Link("Up", "attic")])])]))
