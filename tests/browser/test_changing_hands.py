"""Seats that change hands, and forms that stay open, on several devices at once."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import AT_A_TABLE, assert_usable, button
from tests.browser.tabletop import Tabletop, asked, fight, gold, settle, square


def join(table, open_page, *who, size="phone"):
    """A new device scans the code and taps these characters."""
    code = table.server.api("GET", f"{table.path}/invite")["code"]
    page = open_page(f"{table.server.named_url}/join#code={code}", size)
    for name in who:
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("button", name="Play as").click()
    return page


def names(table):
    return [chair["character"]["name"] for chair in table.look()["table"]["chairs"]]


def test_secrets_stay_with_their_seat(server, open_page):
    table = Tabletop(server, open_page, game="pocket-odyssey", players=2)
    for seat in ("p1", "p2"):
        table.act(seat, "deal")
    one, two = names(table)
    tablet = join(table, open_page, one, two)
    expect(tablet.get_by_role("dialog", name=f"Pass to {one}")).to_be_visible()
    tablet.mouse.click(5, 5)
    button(tablet, f"I am {one}").tap()
    tablet.get_by_role("button", name="Switch seat").tap()
    tablet.locator("dialog [data-seat=p2]").tap()
    button(tablet, f"I am {two}").tap()

    phone = join(table, open_page, two)
    sign = phone.locator(".is-waiting .art").get_attribute("data-art")
    expect(tablet.locator(f'#banners [data-art="{sign}"]')).to_be_visible()
    assert_usable(phone)
    assert_usable(tablet)
    button(tablet, "No").tap()
    expect(phone.get_by_text("The answer was no.")).to_be_visible()

    host = table.open()
    phone.get_by_role("button", name="Play as").tap()
    button(host, "Yes, let it").click()
    expect(phone).to_have_url(AT_A_TABLE)
    button(tablet, f"I am {one}").tap()

    host.get_by_role("button", name="Switch seat").click()
    host.locator("dialog [data-seat=p2]").click()
    expect(host.get_by_text(f"This screen will show {two}’s secrets")).to_be_visible()
    assert_usable(host)
    button(host.get_by_role("dialog"), f"Play for {two}").click()
    button(host, f"I am {two}").click()
    expect(tablet.locator("#announcements")).to_contain_text(f"The host has switched to {two}’s seat.")
    assert f"{two} is now played on another device." in table.story()


def test_a_robot_plays_for_a_missing_device_until_it_is_back(server, open_page):
    table = fight(server, open_page, turn="p2")
    sam = names(table)[2]
    phone, sibling, host = join(table, open_page, sam), table.open("p3", "phone"), table.open()
    settle(phone)
    seat = phone.url
    phone.goto("about:blank")
    expect(button(host, f"Play for {sam}")).to_be_visible()
    assert_usable(host)
    button(sibling, "Let a robot play").tap()
    expect(host.locator("body")).to_have_attribute("data-robots", "2")
    assert host.locator('#party .face[data-colour="2"]').evaluate(
        "(face) => getComputedStyle(face, '::after').backgroundImage.includes('1F916')"
    )
    assert_usable(sibling)

    phone.goto(seat)
    expect(host.locator("body")).to_have_attribute("data-robots", "")
    assert table.story()[-1] == f"{sam} is back!"

    table.act("p2", "table.away", seat="p2", on=True)
    button(phone, f"{sam} is back!").tap()
    expect(host.locator("body")).to_have_attribute("data-robots", "")


def test_the_host_removes_a_mistaken_latecomer(server, open_page):
    table = Tabletop(server, open_page, players=2)
    host, phone = table.open(), join(table, open_page, "I’m new here")
    settle(phone)
    mistake = names(table)[2]
    button(host, "Menu").click()
    button(host.get_by_role("dialog"), "Invite").click()
    expect(button(host, f"Remove {mistake}")).to_be_visible()
    assert_usable(host)
    button(host, f"Remove {mistake}").click()
    button(host.locator(".is-warning"), f"Remove {mistake}").click()
    expect(phone.get_by_role("heading", name="No seat here")).to_be_visible()
    assert len(names(table)) == 2


def test_a_game_masters_tap_does_only_what_it_showed(server, open_page):
    table = fight(server, open_page, turn="p1")
    table.move("p1", "D5")
    table.act("p1", "table.real_dice", seat="p1", on=True)
    page = table.open("gm")
    square(page, "E5").click()
    page.locator("#bar").get_by_role("button", name="Change").click()
    expect(asked(page)).to_contain_text("Change")
    gold(page).click()
    page.get_by_role("spinbutton", name="Gold").fill("77")
    action = table.hint("p1")
    table.act("p1", action.pop("type"), **action)
    table.act("p1", "table.faces", faces=[15])
    health = table.piece("Frog")["health"]
    assert health < 40
    expect(page.get_by_role("spinbutton", name="Health")).to_have_value(str(health))
    revision = table.look()["revision"]
    button(page, "Done").click()
    expect(page.locator("body")).to_have_attribute("data-revision", str(revision + 1))
    form = next(o["action"] for o in table.look("gm")["offers"] if o["action"]["type"] == "edit_monster")
    assert (form["health"], form["gold"]) == (health, 77)

    # A form for the dice must not change a roll that is made while it is open.
    table.act("p1", "table.real_dice", seat="p1", on=False)
    table.act("gm", "free_action")

    def attack():
        action = table.hint("p1")
        table.act("p1", action.pop("type"), **action)
        expect(page.locator("body")).to_have_attribute("data-revision", str(table.look()["revision"]))

    attack()
    button(page, "DM tools").click()
    button(page, "Set the dice").click()
    page.get_by_role("spinbutton").fill("1")
    attack()
    story = table.story()
    button(page.get_by_role("dialog"), "Done").click()
    expect(page.get_by_text("That is no longer the latest roll.")).to_be_visible()
    assert table.story() == story

    button(page, "DM tools").click()
    page.get_by_role("button", name="End the fight").click()
    button(page, "No, go back").click()
    assert table.story() == story

    server.api("PATCH", table.path, {"archived": True})
    expect(page.get_by_text("This table has been put away.")).to_be_visible()
