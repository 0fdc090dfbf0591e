"""From one game to the next: in the same campaign."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import AT_A_TABLE, assert_usable, button
from tests.browser.tabletop import Tabletop, settle

KEEPER = {"game": "robit-riddle", "players": 2, "settings": {"characters": 2}}


def set_up(server, open_page):
    page = open_page(f"/#key={server.key}", "phone")
    button(page, "Start Robit Riddle").tap()
    return page


def sit_down(server, page, word):
    """Tap, and give the table that this leads to."""
    with page.expect_navigation(url=AT_A_TABLE):
        page.get_by_role("button", name=word).last.click()
    settle(page)
    return server.api("GET", f"/api/tables/{page.url.split('/')[-1]}?seat=screen")["table"]


def test_the_set_up_sheet_goes_back_to_a_game_then_on_from_it_unless_told_not_to(server, open_page):
    first = Tabletop(server, open_page, **KEEPER)
    page = set_up(server, open_page)
    expect(page.get_by_role("radio", name="Finish our game")).to_be_checked()
    expect(page.get_by_text("How many players?")).to_be_hidden()
    assert sit_down(server, page, "Play")["id"] == first.made["id"]

    page.close()
    first.play_out()
    page = set_up(server, open_page)
    expect(page.get_by_role("radio", name="Keep our tracker")).to_be_checked()
    assert_usable(page)
    second = sit_down(server, page, "Play")
    assert second["id"] != first.made["id"]
    assert second["campaign"] == first.made["campaign"]
    assert (len(second["chairs"]), second["settings"]["characters"]) == (2, 2)

    page = set_up(server, open_page)
    page.get_by_role("radio", name="But give that game up").check()
    button(page, "Play").tap()
    third = sit_down(server, page, "Give that game up")
    assert (third["campaign"], third["id"] != second["id"]) == (first.made["campaign"], True)

    page = set_up(server, open_page)
    page.get_by_role("radio", name="Start afresh").check()
    expect(page.get_by_text("How many players?")).to_be_visible()
    assert sit_down(server, page, "Play")["campaign"] != first.made["campaign"]


def test_an_ending_offers_another_adventure_in_its_campaign_and_guests_come_along(server, open_page):
    first = Tabletop(server, open_page, **KEEPER)
    first.play_out()
    page, guest = first.open(), first.open("p2", "phone")
    button(page, "Play again").click()
    expect(page.get_by_role("dialog").get_by_role("radio", name="Two")).to_be_checked()
    assert_usable(page)
    page.get_by_role("link", name="Change the set-up").click()
    expect(page.get_by_role("radio", name="Keep our tracker")).to_be_checked()
    page.go_back()
    button(page, "Play again").click()
    [box] = [box for box in server.api("GET", "/api/games") if box["id"] == KEEPER["game"]]
    other = box["adventures"][1]
    page.get_by_role("radio", name="Three").check()
    second = sit_down(server, page, other["name"])
    assert second["settings"]["characters"] == 3
    assert (second["campaign"], second["adventure"]) == (first.made["campaign"], other["id"])
    guest.wait_for_url(f"**/table/{second['id']}")


def test_playing_again_keeps_the_adventure_the_settings_and_the_guests(server, open_page):
    first = Tabletop(server, open_page, players=1, settings={"classes": ["wizard"]})
    first.play_out()
    page, guest = first.open(size="phone"), first.open("p1", "phone")
    for device in (page, guest):
        expect(device.get_by_role("heading", name="Where next?")).to_be_visible()
    assert_usable(page)
    second = sit_down(server, page, "Play again")
    assert (second["campaign"], second["adventure"]) == (
        first.made["campaign"],
        first.look()["table"]["adventure"],
    )
    assert (len(second["chairs"]), second["settings"]) == (1, {"classes": ["wizard"]})
    guest.wait_for_url(f"**/table/{second['id']}")
