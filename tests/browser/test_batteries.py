import pytest
from playwright.sync_api import expect

from tests.browser.clicking import Hand
from tests.browser.lobby_checks import button
from tests.browser.tabletop import confirm

WINNING_SEED = 5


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
