"""A new party makes its heroes, and takes them from one table to the next."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable, button
from tests.browser.tabletop import Tabletop, settle
from tests.browser.test_changing_hands import join, names
from tests.browser.test_keepsakes import sit_down


def name_hero(page, name):
    form = page.locator(".is-maker")
    form.get_by_role("textbox").first.fill(name)
    button(form, "Done").click()


def test_a_new_party_makes_its_heroes_and_keeps_them(server, open_page):
    table = Tabletop(server, open_page, players=3)
    server.api("PATCH", table.path, {"name": "Friday night"})
    phone = join(table, open_page, names(table)[2])
    settle(phone)
    host = table.open(allow=["422"])
    assert_usable(phone)
    assert_usable(host)
    button(phone, "Make my own").tap()
    name_hero(phone, "Zoë")
    expect(phone.locator(".banner")).to_have_count(0)

    button(host, "Make our heroes").click()
    button(host.locator(".is-making"), names(table)[0]).click()
    name_hero(host, "Zoë")
    expect(host.get_by_text("has that name already")).to_be_visible()
    name_hero(host, "Sam")
    expect(button(host.locator(".is-making"), "Sam")).to_be_visible()
    assert_usable(host)
    button(host, "Let’s play").click()
    expect(host.locator(".banner")).to_have_count(0)
    made = names(table)
    assert (made[0], made[2]) == ("Sam", "Zoë")

    def arrives(info):
        phone.wait_for_url(f"**/table/{info['id']}")
        assert [chair["character"]["name"] for chair in info["chairs"]] == made
        assert (info["name"], info["newcomers"]) == ("Friday night", [])
        table.path = f"/api/tables/{info['id']}"
        return info["adventure"]

    button(host, "Menu").click()
    button(host, "Start again").click()
    first = arrives(sit_down(server, host, "Start again"))

    host.goto(f"{server.named_url}/")
    button(host, "Start The Squishy Eggs").click()
    host.get_by_role("radio", name="Our heroes").check()
    host.get_by_role("group", name="Which chapter?").get_by_role("radio").nth(1).check()
    assert_usable(host)
    button(host, "Play").click()
    assert arrives(sit_down(server, host, "Give that game up")) != first
