"""One device with several seats, the shared screen, and the start and end of an evening."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable, button
from tests.browser.tabletop import Tabletop, asked, confirm, fight, settle, square


def test_a_shared_tablet_follows_the_turn(server, open_page):
    table = fight(server, open_page, turn="p1")
    code, token = server.api("GET", f"{table.path}/invite")["code"], None
    for seat in ("p1", "p2"):
        token = server.api("POST", "/api/join/seat", {"code": code, "seat": seat, "token": token})["token"]
    page = open_page(f"/table/{table.made['id']}#token={token}", "tablet")
    button(page, "End turn").tap()
    confirm(page)
    expect(page.locator("body")).to_have_attribute("data-seat", "p2")
    expect(asked(page)).to_contain_text("Pip")


def test_children_at_one_screen_take_it_in_turns_by_pictures_alone_and_can_start_again(server, open_page):
    table = Tabletop(server, open_page, players=3)
    page = table.open()
    body = page.locator("body")
    expect(page.locator(".piece .bubble")).to_have_count(3)
    square(page, "E5").click()
    confirm(page)
    expect(body).to_have_attribute("data-seat", "p2")
    settle(page)
    square(page, "G7").click()
    expect(body).to_have_attribute("data-seat", "p3")
    settle(page)
    square(page, "I5").click()
    button(page, "Buy Healing Potion").click()
    expect(asked(page)).to_contain_text("for Juniper?")

    button(page, "Menu").click()
    button(page, "Start again").click()
    with page.expect_navigation():
        page.get_by_role("dialog", name="Start this chapter again?").get_by_text("Start again").click()
    expect(button(page, "Talk to Granny Cluck").last).to_be_visible()
    assert [
        one["archived"]
        for one in server.api("GET", "/api/tables")
        if one["campaign"] == table.made["campaign"]
    ] == [False, True]


def test_the_host_stays_game_master_until_switched_and_secrets_are_covered_on_the_way_back(server, open_page):
    page = Tabletop(server, open_page, players=2, gm="human").open()
    expect(page.locator(".secret").first).to_be_visible()
    page.get_by_role("button", name="Switch seat").click()
    page.locator("button[data-seat=p2]").click()
    expect(page.locator(".secret")).to_have_count(0)
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-seat", "p2")
    page.get_by_role("button", name="Switch seat").click()
    page.locator("button[data-seat=gm]").click()
    cover = page.get_by_role("dialog", name="Pass to")
    assert cover.evaluate("one => getComputedStyle(one, '::backdrop').backgroundColor").startswith("rgb(")
    cover.get_by_role("button", name="I am").click()
    expect(cover).to_have_count(0)


def test_the_shared_screen_only_points_and_a_long_press_points_too(server, open_page):
    table = fight(server, open_page)
    screen, player = table.open("screen"), table.open("p2")
    expect(screen.locator("#bar button:visible")).to_have_count(0)
    square(screen, "C4").click()
    expect(player.locator(".pointer")).to_contain_text("C4")
    square(player, "D6").click(delay=900)
    expect(screen.get_by_role("log")).to_contain_text("Pip points at D6")
    expect(button(player, "No")).to_have_count(0)


def test_the_game_master_goes_back_from_the_story(server, open_page):
    table = fight(server, open_page)
    table.act("p2", "move", at="C4")
    page = table.open("gm")
    button(page, "Menu").click()
    button(page, "The story so far").click()
    page.get_by_role("button", name="Go back to here").last.click()
    button(page, "Go back").click()
    expect(square(page, "B5")).to_have_accessible_description("B5, Pip, 8 health")


def test_a_picture_is_shown_to_everyone_until_it_is_put_away(server, open_page):
    table = fight(server, open_page)
    master, screen = table.open("gm"), table.open("screen")
    table.act("gm", "table.show", art="🏰", caption="The castle at last")
    expect(screen.locator(".storybook")).to_have_text("The castle at last")
    button(master, "Put it away").click()
    expect(screen.locator(".storybook")).to_have_count(0)


def test_coming_to_a_game_under_way_gives_a_recap_once(server, open_page):
    table = fight(server, open_page)
    table.act("p2", "move", at="C4")
    page = table.open("p2", pace=True)
    expect(page.get_by_role("dialog", name="Where were we?")).to_contain_text("It is Pip’s turn")
    page.reload()
    settle(page)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_end_is_celebrated_and_guests_follow_the_host_to_the_next_chapter(server, open_page):
    table = Tabletop(server, open_page, players=1)
    table.play_out()
    host, guest = table.open(), table.open("p1", "phone")
    expect(guest.locator(".certificate h2")).to_have_text(table.look()["outcome"]["title"])
    guest.emulate_media(reduced_motion="reduce")
    assert_usable(guest)
    button(host, "Next chapter").dblclick()
    for page in (host, guest):
        page.wait_for_url(lambda url: table.made["id"] not in url)
        expect(page.locator("tt-board")).to_be_visible()
    assert host.url == guest.url
    assert len(server.api("GET", "/api/tables")) == 2
