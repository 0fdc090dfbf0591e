import pytest
from playwright.sync_api import expect

from tests.browser.clicking import Hand
from tests.browser.lobby_checks import assert_usable, button
from tests.browser.tabletop import Tabletop, confirm, settle

NOTE_TEMPOS = """() => { window.firstTempo = new Promise((found) => new MutationObserver(() => {
    const tempo = document.querySelector(".throw")?.style.getPropertyValue("--tempo");
    if (tempo) found(Number(tempo));
}).observe(document.body, { childList: true, subtree: true })); }"""


def assert_fight_fits(page):
    parts = page.locator("#side :is(.card, .line):visible").all()
    assert len(parts) > 1
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.98)


def test_an_expedition_by_real_taps_on_a_phone_and_then_downtime(server, open_page):
    table = server.api("POST", "/api/tables", {"game": "ten-rounds", "seed": 6})["id"]
    page = open_page(f"{server.named_url}/table/{table}#key={server.key}", "phone")
    hand = Hand(server, table, page)

    hand.play(until=lambda update: "steps up to" in update["view"]["prompt"]["title"])
    expect(page.get_by_text("If the fight ended now")).to_be_in_viewport()
    expect(page.get_by_text("to spare")).to_be_in_viewport()
    assert_fight_fits(page)
    assert_usable(page)
    expect(page.locator(".odds")).to_have_count(0)
    button(page, "Odds").click()
    expect(page.locator("#forecast")).to_be_in_viewport(ratio=1)
    button(page, "No").click()

    page.reload()
    settle(page)
    ending = hand.play()["outcome"]
    expect(page.locator(".certificate h2")).to_have_text(ending["title"])

    button(page, "Play again").click()
    page.get_by_role("dialog").get_by_role("button", name="Uncharted").click()
    page.get_by_role("button", name="Ready to set out").wait_for()
    settle(page)
    page.locator('[data-id="learn:hero1:lookout"]').click()
    confirm(page)
    expect(page.locator("#stage").get_by_text("Learnt")).to_be_visible()
    settle(page)
    page.locator('[data-id="learn:hero1:first-arrow"]').click()
    expect(page.locator("#bar")).to_contain_text("First Arrow costs 4 xp, and Wren has")


def test_a_device_keeps_its_own_speed_and_a_run_of_rolls_tumbles_briefly(server, open_page):
    table = server.api("POST", "/api/tables", {"game": "ten-rounds", "seed": 0})["id"]
    url = f"{server.named_url}/table/{table}#key={server.key}"
    slow, usual = open_page(url, "phone", pace=True), open_page(url, "phone", pace=True)
    settle(slow)
    button(slow, "Menu").click()
    button(slow, "Slow").click()
    slow.reload()
    for page in (slow, usual):
        settle(page)
        page.evaluate(NOTE_TEMPOS)
    button(usual, "Start at Old Mill").click()
    tempos = [page.evaluate("firstTempo") for page in (slow, usual)]
    assert tempos == pytest.approx([0.5 * 1.7, 0.5])


def test_six_players_fight_on_their_phones_and_one_is_told_to_keep_going(server, open_page):
    table = Tabletop(server, open_page, game="ten-rounds", players=6, seed=7)
    acting = table.play_out(until=lambda update, _: "steps up to" in update["view"]["prompt"]["title"])
    pages = [table.open(seat, "phone") for seat in (acting, "p1" if acting != "p1" else "p2")]
    button(pages[1], "Keep going").click()
    for page in pages:
        expect(page.get_by_text("Keeps going")).to_be_visible()
        assert_fight_fits(page)
