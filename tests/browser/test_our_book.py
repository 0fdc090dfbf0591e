from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable, button
from tests.browser.tabletop import Tabletop


def test_one_tap_at_the_end_makes_a_book_with_our_title_and_without_a_page(server, open_page, tmp_path):
    table = Tabletop(server, open_page, game="ten-rounds", players=1, seed=1)
    table.play_out()
    page = table.open("p1", "phone")
    button(page, "Every roll").tap()
    button(page, "Put in our book").first.tap()
    expect(button(page, "Put in our book").first).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")

    button(page, "Our book").tap()
    first = page.locator(".our-book .pages button").nth(1)
    dropped = first.inner_text()
    first.tap()
    page.get_by_label("The book’s title").fill("Zoë & the Fen")
    assert_usable(page)
    with page.expect_download() as download:
        button(page, "Read or send").tap()
    text = download.value.path().read_text(encoding="utf-8")
    assert download.value.suggested_filename == "Zoë & the Fen.html"
    assert ("<h1>Zoë &amp; the Fen</h1>" in text, dropped in text, 'starred"' in text) == (True, False, True)
