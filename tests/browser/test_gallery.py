from playwright.sync_api import expect

from tabletale.web.static_files import STATIC
from tests.browser.lobby_checks import assert_usable


def test_the_gallery_has_samples_of_every_widget(open_page):
    page = open_page("/gallery", "phone")
    expect(page.locator("[data-shelf=dice]")).to_be_visible()
    for kind in (file.stem for file in (STATIC / "css" / "widgets").iterdir()):
        expect(page.locator(f"[data-shelf={kind}] tt-{kind} > *").first).to_be_visible()
    assert_usable(page)
