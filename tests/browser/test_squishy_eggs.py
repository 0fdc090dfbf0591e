import pytest
from playwright.sync_api import expect

from tests.browser.clicking import Hand
from tests.browser.lobby_checks import AT_A_TABLE, button


@pytest.mark.parametrize(("master", "size"), [("Tabletale", "phone"), ("One of us", "desktop")])
def test_a_whole_chapter_by_real_clicks_from_the_lobby(server, open_page, master, size):
    page = open_page(f"{server.named_url}/#key={server.key}", size)
    page.get_by_role("article").filter(has_text="The Squishy Eggs").get_by_role(
        "button", name="Start"
    ).click()
    page.get_by_role("radio", name="1", exact=True).click()
    page.get_by_role("radio", name=master).click()
    # The lobby leaves the seed to chance, and a test must not.
    page.route("**/api/tables", lambda route: _with_seed(route, 1))
    button(page, "Play").click()
    page.wait_for_url(AT_A_TABLE)

    ending = Hand(server, server.api("GET", "/api/tables")[0]["id"], page).play()["outcome"]

    expect(page.locator(".certificate h2")).to_have_text(ending["title"])
    expect(button(page, "Next chapter")).to_be_visible()


def _with_seed(route, seed):
    order = route.request.post_data_json
    route.continue_(**({"post_data": order | {"seed": seed}} if order else {}))
