import pytest
from playwright.sync_api import expect

from tests.browser.clicking import Hand
from tests.browser.lobby_checks import button
from tests.browser.tabletop import Tabletop, asked, confirm, settle

WINNING_SEED = 3
"""The smart bot wins, and still wears the module that the plan is made of."""


def invent_a_plan(page, hand):
    """With a human referee the device shows that seat, which plays for the bot too."""
    hand.look()
    page.locator("#bar .verbs [data-key=plans]").click()
    page.get_by_role("button", name="Invent", exact=True).click()
    page.get_by_label("What do you try?").fill("Spin it until it takes off.")
    page.get_by_label("Call it").fill("Whirlybird")
    button(page, "Done").click()
    button(page, "Change the terms").click()
    page.get_by_role("radio", name="Tap", exact=True).click()
    page.get_by_role("radio", name="Move 3", exact=True).click()
    button(page, "Done").click()
    expect(button(page, "Agreed")).to_be_hidden()


@pytest.mark.parametrize(("referee", "size"), [("auto", "phone"), ("human", "desktop")])
def test_a_plan_invented_in_the_first_mission_is_used_in_the_second(server, open_page, referee, size):
    order = {"game": "batteries", "players": 1, "gm": referee, "seed": WINNING_SEED}
    table = server.api("POST", "/api/tables", order)["id"]
    page = open_page(f"{server.named_url}/table/{table}#key={server.key}", size)
    hand = Hand(server, table, page)
    invent_a_plan(page, hand)

    assert hand.play()["outcome"]["won"]
    expect(page.locator(".certificate")).to_contain_text("Whirlybird")
    button(page, "Next mission").click()
    page.wait_for_url(lambda url: table not in url)

    hand = Hand(server, server.api("GET", "/api/tables")[0]["id"], page)
    hand.look()
    button(page, "Ready").click()
    hand.play(until=lambda update: any(plan_uses(update)))
    page.locator("#bar .verbs [data-key=plans]").click()
    page.locator("#cover").get_by_role("button", name="Whirlybird").click()
    confirm(page)
    lines = hand.look()["log"]
    assert any("with Whirlybird" in line["event"]["text"] for line in lines)


def plan_uses(update):
    return (offer for offer in update["offers"] if offer["label"].endswith("with Whirlybird"))


def beside_a_sweeper(server, open_page, **settings):
    """Step 5, with a Grab Claw and a foe in the same area."""
    table = Tabletop(server, open_page, game="batteries", players=1, gm="human", settings=settings)
    table.act("p1", "pass")
    table.act("gm", "add_module", kind="grab-claw", to="p1")
    table.act("gm", "add_foe", kind="sweeper", area="skip")
    wait_for_step_five(table)
    return table


def wait_for_step_five(table):
    for _ in range(20):
        if "what will you do" in table.look("p1")["view"]["prompt"]["title"]:
            return
        seat = next(chair["seat"] for chair in table.look()["table"]["chairs"] if chair["awaited"])
        action = next((one["action"] for one in table.look(seat)["offers"] if one.get("main")), None)
        action = action or table.hint(seat)
        table.act(seat, action.pop("type"), **action)
    raise AssertionError("Step 5 never came.")


def claw(page):
    return page.locator("#hand .slot", has_text="Grab Claw")


@pytest.mark.rule("BN-18")
@pytest.mark.parametrize(("side", "lying"), [("Heads, or face up", 1), ("Tails, or face down", 0)])
def test_a_lost_module_is_tossed_for_real(server, open_page, side, lying):
    table = beside_a_sweeper(server, open_page)
    table.act("p1", "table.real_dice", seat="p1", on=True)
    page = table.open("p1")
    table.act("gm", "edit_module", module=claw(page).get_attribute("data-key"), damage=2, heat=2)
    table.act("p1", "pass")
    if "pass" in (offer["action"]["type"] for offer in table.look("gm")["offers"]):
        table.act("gm", "pass")
    expect(page.locator(".real-dice")).to_contain_text("or a playing card, to save the Grab Claw")
    settle(page)
    button(page.locator(".real-dice"), side).click()
    button(page, "That’s it").click()
    expect(claw(page)).to_have_count(0)
    expect(page.locator("tt-chart").get_by_text("Grab Claw", exact=True)).to_have_count(lying)


@pytest.mark.rule("BN-29")
def test_a_module_locked_by_a_bash_is_reset_from_its_card(server, open_page):
    table = beside_a_sweeper(server, open_page, improvising=True)
    page = table.open("p1")
    claw(page).locator(".side").click()
    button(page, "More").click()
    page.get_by_role("dialog").get_by_role("button", name="Swing the Grab Claw").first.click()
    expect(page.locator("#bar")).to_contain_text("It locks until it is reset.")
    confirm(page)
    expect(claw(page)).to_contain_text("Locked")
    expect(page.locator("#bar")).to_contain_text("a locked card to reset it")

    claw(page).locator(".side").click()
    expect(asked(page)).to_contain_text("Reset the Grab Claw")
    confirm(page)
    expect(claw(page)).not_to_contain_text("Locked")
    assert any("turns the Grab Claw off and on again" in line for line in table.story())


@pytest.mark.rule("BN-33")
@pytest.mark.rule("BN-36")
def test_an_idea_typed_on_a_phone_is_allowed_by_the_referee_in_one_tap(server, open_page):
    table = beside_a_sweeper(server, open_page)
    phone, referee = table.open("p1", "phone"), table.open("gm")
    phone.locator("[data-key=my-idea]").click()
    phone.locator(".words-box").fill("i build a cage round the sweeper with my claw")
    phone.keyboard.press("Enter")
    expect(phone.locator(".move").first).to_contain_text("Grab Claw (grips)")
    phone.locator("[data-key=confirm]").click()
    expect(phone.locator("#bar")).to_contain_text("The referee is thinking")
    button(referee, "Allow it").click()
    expect(claw(phone)).to_contain_text("Tapped")
    assert "Sweeper is held fast." in table.story()


@pytest.mark.parametrize(("width", "height"), [(1024, 690), (1366, 650)])
def test_a_low_screen_shows_the_whole_briefing_and_every_module(server, open_page, width, height):
    page = Tabletop(server, open_page, game="batteries", players=3).open()
    page.set_viewport_size({"width": width, "height": height})
    expect(page.locator("#stage .aloud .story")).to_be_in_viewport(ratio=1)
    expect(page.locator("#hand .slot:visible").last).to_be_in_viewport(ratio=0.99)
