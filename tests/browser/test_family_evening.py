"""A parent's laptop, two children on one tablet and a cousin's screen, over plain HTTP."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import Hand
from tests.browser.lobby_checks import AT_A_TABLE, button
from tests.browser.tabletop import asked, confirm, gold, settle, square
from tests.browser.test_drawing import drag
from tests.serving import Server
from tests.table.photographs import cat, photograph, saved

ASLEEP = ("WebSocket", "ERR_CONNECTION", "ERR_INTERNET_DISCONNECTED")


class Evening:
    def __init__(self, server, open_page):
        self.server, self.open_page = server, open_page
        self.laptop = open_page(f"{server.named_url}/#key={server.key}", allow=ASLEEP)

    @property
    def table(self):
        return self.server.api("GET", "/api/tables")[0]["id"]

    def look(self, page):
        return Hand(self.server, self.table, page).look()

    def piece(self, name):
        pieces = self.look(self.laptop)["view"]["stage"][0]["pieces"]
        return next(piece for piece in pieces if piece["label"].startswith(name))

    def invite(self):
        """The link in the QR code."""
        self.laptop.wait_for_url(AT_A_TABLE)
        self.menu("Invite")
        self.laptop.get_by_role("switch", name="Home network").click()
        code = self.laptop.locator(".ticket-code").inner_text().replace(" ", "")
        self.laptop.keyboard.press("Escape")
        return f"{self.server.named_url}/join#code={code}"

    def menu(self, choice):
        button(self.laptop, "Menu").click()
        self.laptop.get_by_role("dialog").get_by_role("button", name=choice).click()

    def scan(self, link, *heroes, **how):
        tablet = self.open_page(link, "tablet", allow=ASLEEP, **how)
        for hero in heroes:
            tablet.get_by_role("checkbox", name=hero).tap()
        tablet.get_by_role("button", name="Play as").tap()
        tablet.wait_for_url(AT_A_TABLE)
        return tablet

    def pass_to(self, tablet, seat):
        tablet.get_by_role("button", name="Switch seat").tap()
        tablet.locator(f"button[data-seat={seat}]").tap()
        expect(tablet.locator("body")).to_have_attribute("data-seat", seat)


@pytest.mark.rule("SE-2")
def test_two_evenings(server, open_page, tmp_path):
    evening = Evening(server, open_page)
    laptop = evening.laptop
    laptop.get_by_role("article").filter(has_text="Squishy Eggs").get_by_role("button", name="Start").click()
    laptop.get_by_role("radio", name="One of us").click()
    button(laptop, "Play").click()
    link = evening.invite()
    tablet = evening.scan(link, "Bramble", "Pip")
    screen = open_page(link, allow=ASLEEP)
    button(screen, "Just watch").click()
    assert not tablet.evaluate("isSecureContext")

    they_make_their_heroes(evening, tablet, screen)
    the_cousin_says_a_square(evening, screen)
    all_three_shop_at_once(evening, tablet)
    Hand(server, evening.table, laptop).play(until=lambda update: "round" in update["view"]["subtitle"])
    the_youngest_has_her_turn(evening, tablet, screen)
    the_tablet_falls_asleep(evening, tablet)

    at_bedtime = evening.look(laptop)["view"]
    server.stop()
    with Server(server.data.parent) as next_week:
        assert next_week.port != server.port
        they_carry_on(Evening(next_week, open_page), at_bedtime)


def they_make_their_heroes(evening, tablet, screen):
    tablet.get_by_role("button", name="Make Bramble your own").tap()
    button(tablet, "Draw it").tap()
    drag(tablet, (0.5, 0.2), (0.8, 0.8), (0.2, 0.8), (0.5, 0.2))
    button(tablet, "That’s it!").tap()
    expect(tablet.get_by_role("radio", name="Picture 1")).to_be_checked()
    tablet.get_by_role("textbox", name="Name").fill("Pointy")
    tablet.get_by_role("radio", name="Rogue").tap()
    button(tablet, "Done").tap()

    evening.pass_to(tablet, "p2")
    tablet.get_by_role("button", name="Make Pip your own").tap()
    photo = {"name": "cat.jpg", "mimeType": "image/jpeg", "buffer": saved(photograph(cat()))}
    tablet.get_by_label("Use a photo").set_input_files(photo)
    expect(tablet.get_by_role("radio", name="Picture 1")).to_be_checked()
    tablet.get_by_role("textbox", name="Name").fill("Mittens")
    tablet.get_by_role("radio", name="Warrior").tap()
    button(tablet, "Done").tap()

    expect(screen.locator(".sheet")).to_contain_text(["Rogue", "Warrior", "Wizard"])
    expect(screen.locator('.piece img[src^="blob:"]')).to_have_count(2)


def the_cousin_says_a_square(evening, screen):
    laptop = evening.laptop
    expect(laptop.locator(".secret").first).to_be_visible()
    assert laptop.locator(".secret").first.inner_text()[-30:] not in screen.locator("body").inner_text()
    expect(screen.locator(".axis")).to_contain_text(["C", "4"])

    square(laptop, evening.piece("Juniper")["at"]).click()
    confirm(laptop)
    square(laptop, "C4").click()
    confirm(laptop)
    expect(square(screen, "C4")).to_have_accessible_name(re.compile("Juniper"))


def all_three_shop_at_once(evening, tablet):
    laptop = evening.laptop
    button(laptop, "DM tools").click()
    button(laptop, "Gold for a good deed").click()
    laptop.get_by_role("spinbutton").fill("100")
    button(laptop, "Done").click()
    settle(laptop)
    for device in (laptop, tablet):
        button(device, "Shop").click()
        button(device, "Buy Healing Potion").click()
    for device in (laptop, tablet):
        confirm(device)
    evening.pass_to(tablet, "p1")
    button(tablet, "Shop").tap()
    button(tablet, "Buy Healing Potion").tap()
    confirm(tablet)
    expect(laptop.locator(".sheet").filter(has_text="Healing Potion")).to_have_count(3)


def the_youngest_has_her_turn(evening, tablet, screen):
    laptop, start = evening.laptop, evening.piece("Pointy")["at"]
    expect(asked(tablet)).to_contain_text("Your turn, Pointy!")
    expect(tablet.locator(".tip")).to_be_visible()
    square(tablet, "A7").tap()
    confirm(tablet)
    button(tablet, "Undo").tap()
    expect(square(screen, start)).to_have_accessible_name(re.compile("Pointy"))

    frog = evening.piece("Pudding Frog")
    square(tablet, frog["at"]).tap()
    button(tablet, "Use a real die").tap()
    expect(screen.locator(".real-dice")).to_contain_text("Pointy, roll a d20to hit Pudding Frog")
    button(tablet, "17").tap()
    button(tablet, "That’s it").tap()
    expect(screen.locator("tt-log .sum")).to_contain_text("17rolled>6defenseHit")
    assert evening.piece("Pudding Frog")["health"] == frog["health"] - 5

    square(laptop, frog["at"]).click()
    laptop.locator(".others").get_by_text("Befriend").click()
    confirm(laptop)
    expect(square(screen, frog["at"])).to_have_accessible_name(re.compile("a friend"))


def the_tablet_falls_asleep(evening, tablet):
    tablet.context.set_offline(True)
    expect(tablet.get_by_role("alert")).to_contain_text("Connection lost")
    button(evening.laptop, "End turn").click()
    confirm(evening.laptop)
    tablet.context.set_offline(False)
    expect(asked(tablet)).to_contain_text("Your turn, Mittens!")
    expect(tablet.get_by_role("alert")).to_be_empty()


def they_carry_on(evening, at_bedtime):
    laptop = evening.laptop
    expect(laptop.get_by_role("main")).to_contain_text("It is Mittens’s turn.")
    button(laptop, "Carry on").click()
    tablet = evening.scan(evening.invite(), "Pointy", pace=True)
    assert evening.look(laptop)["view"] == at_bedtime
    expect(tablet.get_by_role("dialog", name="Where were we?")).to_contain_text("The Wobbly Bridge")
    button(tablet, "Carry on").tap()
    expect(tablet.locator('.piece img[src^="blob:"]')).to_have_count(2)

    evening.menu("Let a robot play Mittens")
    expect(asked(laptop)).to_contain_text("It is Juniper’s turn")
    Hand(evening.server, evening.table, laptop).play(
        until=lambda update: update["view"].get("acting") == "p1"
    )
    expect(asked(tablet)).to_contain_text("Your turn, Pointy!", timeout=60_000)
    settle(tablet)
    button(tablet, "Hint").tap()
    expect(gold(tablet)).to_be_enabled()
    for page in (laptop, tablet):
        page.close()
