"""My idea in The Squishy Eggs, on a phone."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import button
from tests.browser.tabletop import Tabletop, asked, settle, square


def say(page, words):
    page.locator("[data-key=my-idea]").click()
    page.locator(".words-box").fill(words)
    button(page, "Try it").click()


def roll(page, face):
    settle(page)
    page.locator(".idea [data-key=real]").click()
    expect(page.locator(".real-dice")).to_be_visible()
    settle(page)
    page.locator(".real-dice").get_by_role("button", name=str(face), exact=True).click()
    settle(page)
    button(page, "That’s it").click()


def test_a_child_types_one_idea_and_taps_another(server, open_page):
    table = Tabletop(server, open_page, players=1, gm="auto", seed=1)
    table.play_out(lambda update, _: "round 1" in update["view"]["subtitle"])
    page = table.open("p1", "phone", pace=True)
    page.get_by_role("dialog").locator(".go").click()

    say(page, "i tell the frog <b>hello</b>")
    expect(page.locator(".move").first).to_contain_text("Pudding Frog lets a secret slip")
    roll(page, 3)
    expect(page.locator(".idea-outcome mark")).to_have_text("i tell the frog <b>hello</b>")
    expect(page.locator(".idea-outcome .is-lit")).to_contain_text("It works")
    expect(page.locator(".idea-outcome")).to_be_visible()
    expect(page.locator("body[data-guarded]")).to_have_count(0)
    page.locator(".idea-outcome .go").click()
    settle(page)

    square(page, "A9").click()
    page.locator("#bar [data-key=idea]").click()
    button(page, "Climb").click()
    expect(page.locator(".move").first).to_contain_text("Climb the tree")
    roll(page, 4)
    expect(page.locator(".idea-outcome")).to_be_visible()
    expect(page.locator("body[data-guarded]")).to_have_count(0)
    page.locator(".idea-outcome .go").click()
    expect(square(page, "A9")).to_have_accessible_name("A9, Bramble, 13 health, up high, tree")
    expect(page.locator(".piece .status")).to_be_visible()


def test_an_idea_waits_for_a_human_dungeon_master(server, open_page):
    table = Tabletop(server, open_page, players=3, gm="human", seed=1)
    table.act("gm", "go_to", section="bridge")
    page, master = table.open("p1", "phone"), table.open("gm", "phone")

    say(page, "i tickle the frog")
    page.locator("[data-key=confirm]").click()
    expect(asked(page)).to_contain_text("Waiting for the dungeon master")
    expect(asked(master)).to_contain_text("i tickle the frog")
    button(master, "Change the ruling").click()
    master.get_by_role("radio", name="It just works").click()
    master.get_by_role("dialog").get_by_role("button", name="Done").click()
    expect(page.locator(".piece .badge")).to_have_text("1/2")
