from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable, button
from tests.browser.tabletop import Tabletop, settle
from tests.serving import HOST_NAME


def test_someone_far_away_is_sent_a_link_is_let_in_and_takes_a_seat(server, open_page):
    host = Tabletop(server, open_page, players=2).open()
    button(host, "Invite").click()
    button(host, "Someone far away").click()
    host.get_by_role("switch", name="A door for guests far away").click()
    port = host.locator("[data-key=command] code").inner_text().rpartition(":")[2]
    host.get_by_label("The tunnel’s address").fill(f"http://{HOST_NAME}:{port}")
    button(host, "Use it").click()
    link = host.locator("[data-key=link] code").inner_text()
    assert_usable(host)
    host.reload()
    settle(host)

    gran = open_page(link, "phone")
    gran.get_by_label("Your name").fill("Gran <b>")
    button(gran, "Knock").tap()
    expect(host.get_by_role("dialog")).to_contain_text("Gran <b>Is at the door")
    button(host, "Let in").click()
    gran.get_by_role("checkbox", name="Pip").tap()
    button(gran, "Play as Pip").tap()
    settle(gran)
    assert gran.locator("body").get_attribute("data-seat") == "p2"
    gran.close()
    server.api("PUT", "/api/host/remote", {"on": False})
