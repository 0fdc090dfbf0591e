import pytest
from playwright.sync_api import expect

from tabletale.importers import import_file
from tests.browser.tabletop import Tabletop, confirm, square
from tests.importers.mapmaking import layer, tmx
from tests.serving import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def test_a_large_imported_map_is_panned_and_walked_on_a_phone(server, open_page, tmp_path):
    import_file(tmx(tmp_path, layer([1] * 120 * 30), (120, 30)), server.data / "packs" / "glade")
    table = Tabletop(server, open_page, adventure="glade", players=1)
    table.play_out(until=lambda _, action: action["type"] == "try")
    page = table.open("p1", "phone")
    ground = page.locator('tt-board img[data-art="pack:glade/pictures/glade.png"]')
    expect(ground).to_have_js_property("naturalWidth", 4080)
    assert page.locator(".square").count() < 900

    page.locator("tt-board .frame").evaluate("frame => frame.scrollTo(0, 0)")
    square(page, "B2").click()
    confirm(page)
    assert table.story()[-1].endswith("goes to B2.")

    square(page, "B2").press("End")
    expect(square(page, "DP2")).to_be_focused()
    expect(square(page, "DP2")).to_be_in_viewport()
