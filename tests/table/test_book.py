import re
from io import BytesIO
from pathlib import Path

import pytest
from msgspec import json, to_builtins
from pypdf import PdfReader

from tabletale.engine.registry import games
from tabletale.press.picture_book import book_pdf
from tabletale.press.picture_book_html import book_html
from tabletale.table import book
from tabletale.table.errors import NotFoundError
from tabletale.table.ideas import Wish, understand
from tabletale.table.moment import Caller
from tabletale.table.transfer import import_tables
from tabletale.understanding import open_listener

P1 = Caller("p1", ("p1",))
RELEASED = Path(__file__).parent.parent / "formats" / "format-1-schema-0001-backup-1"
WORDS = 'i sing <script>#panic("la") & </style>'


def made(*tables, caller=P1, **choices):
    maker = book.BookMaker(tables, caller)
    return maker.make(1_798_900_000_000, **choices), maker.pictures


def words_of(spreads):
    return " ".join(one.text for spread in spreads for one in spread.paragraphs)


def pdf_text(pdf):
    return re.sub(r"\s", "", "".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages))


@pytest.mark.parametrize("game", games())
def test_every_game_makes_a_book_with_its_places_its_ending_and_no_sums(home, game):
    sitting = home.lay(game, players=1)
    sitting.follow_hints()
    ours, pictures = made(sitting.table)
    assert ours.spreads[-1].title.rstrip(".") == sitting.table.moment.outcome.title.rstrip(".")
    assert sum(spread.scene[0].art in pictures for spread in ours.spreads if spread.scene) >= 2
    assert any(hero.deed for hero in ours.heroes)
    assert not re.search(r"\d [−+=] \d|\b[A-Z]\d+\b", words_of(ours.spreads))
    assert len(PdfReader(BytesIO(book_pdf(ours, pictures))).pages) % 4 == 0


@pytest.fixture
def sung(home):
    sitting = home.lay("squishy-eggs", players=1)
    sitting.send("p1", sitting.hint("p1"))
    [move, *_] = understand(sitting.table.moment, P1, Wish(WORDS), open_listener(None)).suggestions
    sitting.send("p1", to_builtins(move.action))
    return sitting


def test_a_players_words_are_in_it_as_text_and_the_file_fetches_nothing(sung):
    ours, pictures = made(sung.table, title="<b>Us</b>")
    assert (ours.spreads[0].bubble.words, ours.date) == (WORDS, "Saturday 2 January 2027")
    html = book_html(ours, pictures).decode()
    assert "&lt;script&gt;" in html
    assert not re.search(r"<script|<b>Us|src=|href=|url\((?!data:)", html)
    pdf, folded = book_pdf(ours, pictures), book_pdf(ours, pictures, "a4")
    assert WORDS.replace(" ", "") in pdf_text(pdf)
    assert 2 * len(PdfReader(BytesIO(folded)).pages) == len(PdfReader(BytesIO(pdf)).pages)


def test_a_star_keeps_a_moment_a_page_can_be_dropped_and_a_rewind_takes_its_pages_back(home, sung):
    line = next(one for one in sung.table.log() if one.event.style == "story")
    book.star(sung.table, P1, line.n, on=True)
    home.restart()
    [spread] = made(sung.table)[0].spreads
    assert [one.text for one in spread.paragraphs if one.kind == "starred"] == [line.event.text]
    assert made(sung.table, without=[spread.id])[0].spreads == []
    sung.do("p1", "table.rewind", to=sung.table.moment.snapshot.decisions[0], host=True)
    assert WORDS not in words_of(made(sung.table)[0].spreads)


def test_another_seats_secret_is_neither_in_it_nor_can_be_starred(home):
    sitting = home.in_play(players=2)
    sitting.do("p1", "peek")
    secret = next(one for one in sitting.table.log() if one.event.audience == ["p1"])
    book.star(sitting.table, P1, secret.n, on=True)
    other = Caller("p2", ("p2",))
    with pytest.raises(NotFoundError):
        book.star(sitting.table, other, secret.n, on=False)
    assert secret.event.text not in json.encode(made(sitting.table, caller=other)[0]).decode()


def test_a_game_that_the_release_saved_gives_a_plainer_book(home):
    tables = import_tables(home.lobby, (RELEASED / "squishy-eggs.tabletale").read_bytes())
    ours, _ = made(*map(home.lobby.table, tables))
    assert "three eggs fell out of the sky" in words_of(ours.spreads)
    assert not any(spread.scene for spread in ours.spreads)
