"""No tap is lost or doubled, whatever the network or the finger does."""

import json
from contextlib import closing

from playwright.sync_api import expect
from sqlalchemy import select, update

from tabletale.store import Store
from tabletale.store.schema import tables
from tabletale.table.save import FORMAT
from tests.browser.lobby_checks import button
from tests.browser.tabletop import Tabletop, asked, fight, gold, settle, square

OFFLINE = ("WebSocket", "net::ERR_")


def rolls(table):
    return sum("roll" in line["event"] for line in table.look()["log"])


def test_a_tap_made_while_the_server_is_down_is_kept_and_sent(server, open_page):
    table = fight(server, open_page)
    page = table.open("p2", "phone", allow=(*OFFLINE, "503"))
    page.route("**/preview", lambda route: route.fulfill(status=503, json={"error": "Its database is down."}))
    square(page, "C3").tap()
    expect(gold(page)).to_be_enabled()
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    square(page, "C4").tap()
    gold(page).tap()
    expect(asked(page)).to_contain_text("Your move is safe")
    server.start()
    settle(page)
    expect(page.get_by_role("alert")).to_be_empty()
    assert table.piece("p2")["at"] == "C4"


def test_a_submission_whose_answer_is_lost_is_sent_again_after_a_reload_and_acts_once(server, open_page):
    table = fight(server, open_page)
    page = table.open("p2")
    sent = []
    page.on("websocket", lambda wire: wire.on("framesent", lambda text: sent.append(json.loads(text))))
    page.reload()
    square(page, "E5").click()
    expect(gold(page)).to_be_enabled()
    # From here on, this page hears nothing that the server says.
    page.evaluate(
        """Object.defineProperty(MessageEvent.prototype, "data", {get: () => '{"type": "pong"}'})"""
    )
    gold(page).click()
    expect(button(page, "Hint")).to_be_disabled()
    page.reload()
    settle(page)
    first, again = [message for message in sent if "action" in message]
    assert first == again
    assert rolls(table) == 1


def test_a_silent_connection_counts_as_lost(server, open_page):
    page = fight(server, open_page).open("p2")
    page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    expect(page.get_by_role("alert")).to_contain_text("Connection lost", timeout=15_000)


def test_a_double_tap_on_roll_rolls_once_and_the_roll_is_acted_out(server, open_page):
    table = fight(server, open_page)
    page = table.open("p2", "phone", pace=True)
    button(page, "Carry on").click()
    square(page, "E5").tap()
    gold(page).dblclick()
    expect(page.locator("tt-log .sum")).to_have_count(1)
    settle(page)
    assert rolls(table) == 1


def test_taps_are_ignored_just_after_the_prompt_changes(server, open_page):
    table = fight(server, open_page)
    page = table.open("p3", pace=True)
    button(page, "Carry on").click()
    page.evaluate("""new MutationObserver((_, observer) => {
        const target = document.querySelector('[aria-label="Walk to D8"]');
        if (!target) return;
        observer.disconnect();
        target.click();
    }).observe(document.body, {subtree: true, attributes: true})""")
    table.act("p2", "end_turn")
    table.act("p1", "end_turn")
    expect(button(page, "Walk to D8")).to_be_visible()
    settle(page)
    expect(button(page, "No")).to_have_count(0)
    square(page, "D8").click()
    expect(button(page, "No")).to_be_visible()


def test_reload_and_back_are_harmless_and_the_pass_leaves_the_address(server, open_page):
    page = fight(server, open_page).open("p2")
    assert "token" not in page.url
    page.goto(f"{server.named_url}/join")
    page.go_back()
    page.reload()
    expect(button(page, "Walk to C4")).to_be_visible()


def test_a_device_whose_seat_is_taken_away_is_told_how_to_get_one(server, open_page):
    table = Tabletop(server, open_page, players=2)
    page = table.open("p2")
    server.api("DELETE", f"{table.path}/seats/p2")
    expect(page.get_by_role("link", name="Join a table")).to_have_attribute("href", "/join")
    expect(page.locator("tt-board")).to_be_hidden()


def test_a_save_that_will_not_open_says_why_and_the_device_keeps_its_seat(server, open_page):
    table = Tabletop(server, open_page, players=1)
    page = table.open("p1", allow=OFFLINE)

    def rewrite(old, new):
        server.stop()
        with (
            closing(Store(f"sqlite:///{server.data / 'tabletale.db'}")) as store,
            store.database.write() as sql,
        ):
            mine = tables.c.id == table.made["id"]
            snapshot = sql.scalar(select(tables.c.snapshot).where(mine)).replace(old.encode(), new.encode())
            sql.execute(update(tables).where(mine).values(snapshot=snapshot))
        server.start()

    rewrite(f'"format":{FORMAT}', '"format":99')
    page.reload()
    expect(page.locator("#farewell")).to_contain_text("saved by a newer Tabletale")
    rewrite('"format":99', f'"format":{FORMAT}')
    expect(asked(page)).to_contain_text("Bramble")
