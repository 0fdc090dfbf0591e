"""A storybook's pages, in the order and with the numbers that they are printed with."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final
from zlib import crc32

from tabletale.engine.paper import Book
from tabletale.press.runs import PrintError, Run

_IN_SIGHT: Final = 3
"""The other pages of the story that can be seen in an open book, at two to a side."""
_TRIES: Final = 20
_ROUNDS: Final = 3
_PAGES_A_RUN: Final = 100
"""Even, and counting the title page, so that a run ends at the foot of a side."""


def book_runs(book: Book, shelf: int) -> Iterator[Run]:
    """`shelf` tells its pages from those of any other book in the PDF."""
    numbers = page_numbers(book)
    astray = [(page, link.to) for page in book.pages for link in page.links if link.to not in numbers]
    if astray:
        raise PrintError(
            *(f"The page “{page.id}” leads to “{to}”, which is not in the book." for page, to in astray)
        )
    by_id = {page.id: page for page in book.pages}
    pages = [
        {
            "where": f"The page “{by_id[key].title or key}”",
            "page": by_id[key],
            "number": number,
            "exits": [numbers[link.to] for link in by_id[key].links],
        }
        for key, number in numbers.items()
    ]
    front = {"art": book.art, "start": numbers[book.pages[0].id]}
    for start in range(-1, len(pages), _PAGES_A_RUN):
        opens, batch = start < 0, pages[max(0, start) : start + _PAGES_A_RUN]
        data = {"front": front if opens else None, "shelf": shelf, "pages": batch}
        weight = (len(batch) + opens + 1) // 2
        yield Run(template="book", title=book.title, data=data, fresh_sheet=opens, weight=weight)


def page_numbers(book: Book) -> dict[str, str]:
    """Each page's number by its id, in printing order. The same book always gets the same numbers."""
    ids = [page.id for page in book.pages]
    if all(key.isdecimal() for key in ids):
        return {key: key for key in sorted(ids, key=int)}
    linked: dict[str, set[str]] = defaultdict(set)
    for page in book.pages:
        for link in page.links:
            linked[page.id].add(link.to)
            linked[link.to].add(page.id)

    order = ids[:1]

    def spoils(key: str, place: int) -> bool:
        return not linked[key].isdisjoint(order[max(0, place - _IN_SIGHT) : place + _IN_SIGHT])

    def find_room(key: str) -> bool:
        """Putting a page between two others only ever moves linked pages further apart."""
        for place in range(len(order), max(0, len(order) - _TRIES), -1):
            if not spoils(key, place):
                order.insert(place, key)
                return True
        return False

    waiting = sorted(ids[1:], key=lambda key: crc32(key.encode(errors="replace")))
    for _ in range(_ROUNDS):
        waiting = [key for key in waiting if not find_room(key)]
    order += waiting
    return {key: str(number) for number, key in enumerate(order, 1)}
