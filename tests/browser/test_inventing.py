"""A game master invents on the Maker's cards, and the host keeps it."""

import re

from playwright.sync_api import expect

from tests.browser.lobby_checks import button
from tests.browser.tabletop import Tabletop, confirm, settle, square


def test_a_monster_is_invented_on_its_card_and_kept_in_a_new_chapter(server, open_page):
    page = Tabletop(server, open_page, players=1, gm="human").open()
    button(page, "DM tools").click()
    button(page, "Invent a monster").click()
    form = page.get_by_role("dialog", name="Invent a monster")
    form.get_by_label("Name").first.fill("Biscuit")
    form.get_by_text("Nobody has ever seen one before.").fill("")
    form.get_by_role("spinbutton", name="Health").fill("9")
    button(form, "Change the picture").first.click()
    page.get_by_role("searchbox").fill("dog face")
    page.get_by_role("dialog").last.get_by_role("button", name="dog face").click()
    button(form, "Done").click()
    square(page, "H6").click()
    confirm(page)
    expect(page.get_by_text("Biscuit appears at H6!").first).to_be_attached()

    button(page, "DM tools").click()
    button(page, "Keep this").click()
    button(page.get_by_role("listitem", name="Biscuit"), "Keep this").click()
    page.get_by_role("link", name="Kept. Open it").click()
    page.get_by_role("link", name="Monsters").click()
    page.get_by_role("button", name="Biscuit").first.click()
    expect(page.get_by_role("spinbutton", name="Health")).to_have_value("9")


def test_a_referee_on_a_guests_device_makes_a_module_from_chips(server, open_page):
    table = Tabletop(server, open_page, game="batteries", players=1, gm="human")
    page = table.open("gm", "tablet")
    page.get_by_role("button", name=re.compile("tools$", re.I)).click()
    expect(button(page, "Keep this")).to_have_count(0)
    button(page, "Make a module").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Name").first.fill("Horn")
    button(form, "It is: add").click()
    button(page, "Grips").click()
    form.get_by_role("button", name=re.compile("Push")).first.click()
    button(form, "Try it on a dummy").click()
    expect(page.get_by_text("Kettle aims the Horn at Dummy’s Stuffing.")).to_be_visible()
    page.keyboard.press("Escape")
    page.evaluate("() => { print = () => { window.printed = document.body.lastChild.innerText } }")
    button(form, "Print the card").click()
    assert re.search("Horn.*push", page.wait_for_function("() => window.printed").json_value())
    button(form, "Done").click()
    settle(page)
    expect(page.get_by_text(re.compile("gives .* the Horn")).first).to_be_attached()
    assert re.search(r"Horn.*[Pp]ush", str(table.look("p1")["view"]))

    page.get_by_role("button", name=re.compile("tools$", re.I)).click()
    button(page, "Build a scene").click()
    button(form, "Rust").click()
    form.get_by_role("button", name="Column 3, top").press("Enter")
    form.locator(".spares").get_by_role("button").nth(2).click()
    button(form, "Area 3").press("Enter")
    button(form, "Done").click()
    expect(page.get_by_text(re.compile("is in the Area 3")).first).to_be_attached()
