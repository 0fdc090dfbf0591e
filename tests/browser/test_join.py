"""Guests sit down, and the host lets them in, on a plain HTTP address that is not localhost."""

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_checks import AT_A_TABLE, assert_usable, button, new_table


@pytest.fixture(autouse=True, scope="module")
def home_network_on_loopback():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLETALE_LAN_ADDRESSES", "127.0.0.2")
        yield


@pytest.fixture
def table(server):
    table = new_table(server, players=3)
    path = f"/api/tables/{table['id']}"
    chairs = server.api("GET", f"{path}?seat=screen")["table"]["chairs"]
    code = server.api("GET", f"{path}/invite")["code"]
    return table | {"path": path, "code": code, "names": [chair["character"]["name"] for chair in chairs]}


@pytest.fixture
def scan(server, open_page, table):
    return lambda size="phone", **options: open_page(
        f"{server.named_url}/join#code={table['code']}", size, **options
    )


def seats_held(server, table, page):
    page.wait_for_url(AT_A_TABLE)
    token = page.evaluate("(id) => localStorage.getItem(`tabletale.pass.${id}`)", table["id"])
    return server.api("GET", table["path"], token=token)["table"]["holds"]


def test_a_typed_code_may_be_sloppy_and_a_wrong_one_gets_a_sentence(server, open_page, table):
    page = open_page(f"{server.named_url}/join", "phone", allow=["404"])
    page.set_viewport_size({"width": 360, "height": 740})
    code, first = page.get_by_role("textbox", name="Code"), table["names"][0]
    code.fill("abc")
    code.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("6 letters")
    code.fill("000000")
    code.press("Enter")
    expect(page.get_by_role("alert")).to_have_text(
        server.http.post("/api/join", json={"code": "000000"}).json()["error"]
    )
    assert_usable(page)
    code.fill(f"{table['code'][:3]} {table['code'][3:]}".lower())
    button(page, "Join").tap()
    button(page, "Sit down").tap()
    expect(page.get_by_role("alert")).to_contain_text("First tap the picture")
    page.get_by_role("checkbox", name=first).tap()
    assert_usable(page)
    button(page, f"Play as {first}").tap()
    assert seats_held(server, table, page) == ["p1"]


def test_two_children_share_a_tablet_and_nobody_else_can_take_their_heroes(server, table, scan):
    tablet = scan("tablet")
    _, second, third = table["names"]
    tablet.get_by_role("checkbox", name=second).wait_for()
    assert table["code"] not in tablet.url
    tablet.reload()
    for name in (second, third):
        tablet.get_by_role("checkbox", name=name).tap()
    with tablet.expect_websocket() as socket:
        button(tablet, f"Play as {second} and {third}").tap()
    assert seats_held(server, table, tablet) == ["p2", "p3"]

    expect(tablet.get_by_text(second).first).to_be_attached()
    assert not socket.value.is_closed()
    phone = scan()
    expect(phone.get_by_role("checkbox", name=third)).to_be_disabled()
    expect(phone.get_by_role("checkbox", name=table["names"][0])).to_be_enabled()


def test_a_latecomer_takes_the_last_chair(server, table, scan):
    page = scan()
    page.get_by_role("checkbox", name="I’m new here").tap()
    button(page, "Play as someone new").tap()
    assert seats_held(server, table, page) == ["p4"]
    later = scan()
    expect(later.get_by_role("checkbox")).to_have_count(4)
    expect(later.get_by_role("checkbox", name="I’m new here")).to_have_count(0)


def test_a_shared_screen_just_watches(server, table, scan):
    page = scan("desktop")
    button(page, "Just watch").click()
    assert seats_held(server, table, page) == ["screen"]


def test_the_lobby_opens_the_home_network_and_pairs_a_phone_until_it_is_forgotten(server, open_page, table):
    laptop = open_page(f"/#key={server.key}")
    laptop.get_by_role("switch", name="Home network").click()
    expect(laptop.locator(".ticket-code")).to_have_text(f"{table['code'][:3]} {table['code'][3:]}")
    expect(laptop.get_by_role("main")).to_contain_text(f"127.0.0.2:{server.port}/join")
    expect(laptop.get_by_role("switch")).to_be_focused()
    assert_usable(laptop)

    button(laptop, "Pair my phone").click()
    code = laptop.get_by_role("dialog").locator(".ticket-code").inner_text().replace(" ", "")
    phone = open_page(f"{server.named_url}/join#pair={code}", "phone", allow=["401", "403"])
    expect(button(phone, "Carry on")).to_be_visible()

    button(laptop, "Forget the paired phone").click()
    expect(button(laptop, "Forget the paired phone")).to_have_count(0)
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text("unpaired")


def test_the_host_sees_guests_arrive_takes_a_seat_back_and_adds_a_player(server, open_page, table):
    page = open_page(f"{server.named_url}/#key={server.key}", "phone", allow=["409", "422"])
    button(page, "Carry on").wait_for()
    page.evaluate(
        "async (table) => (await import('/static/panels/invite.js')).openInvite({ table })", table["id"]
    )
    panel = page.get_by_role("dialog")
    panel.get_by_role("switch").tap()
    old_code = panel.locator(".ticket-code").inner_text()

    guest = server.api("POST", "/api/join/seat", {"code": table["code"], "seat": "p2"})
    take_back = button(panel, f"Take back {table['names'][1]}’s seat")
    take_back.wait_for()
    assert_usable(page)
    take_back.tap()
    expect(take_back).to_have_count(0)
    assert server.http.get(
        table["path"], headers={"Authorization": f"Bearer {guest['token']}"}
    ).is_client_error

    button(panel, "Make a new code").tap()
    expect(panel.locator(".ticket-code")).not_to_have_text(old_code)
    button(panel, "Add a player").tap()
    expect(panel.get_by_role("listitem")).to_have_count(4)
