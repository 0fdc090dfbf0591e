from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable, button, new_table
from tests.press.reading import pages, words


def test_the_host_prints_the_heroes_from_the_lobby_and_finds_the_same_at_the_table(server, open_page):
    new_table(server, "Friday")
    page = open_page(f"{server.named_url}/#key={server.key}", "phone")
    button(page, "All tables").click()
    button(page, "Print our heroes: Friday").click()
    expect(button(page, "A4")).to_be_visible()
    assert_usable(page)
    with page.expect_download() as download:
        button(page, "US Letter").click()
    assert download.value.suggested_filename == "Friday heroes.pdf"
    sheet = pages(Path(download.value.path()).read_bytes())[0]
    assert (sheet.mediabox.width, "Bramble" in words(sheet)) == (612, True)

    page.keyboard.press("Escape")
    page.get_by_role("dialog").get_by_role("link", name="Friday").click()
    button(page, "Menu").click()
    button(page, "Print our heroes").click()
    expect(button(page, "A4")).to_be_visible()
