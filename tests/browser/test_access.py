"""The table by keyboard, by screen reader, by finger, and on every size of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable, button
from tests.browser.tabletop import Tabletop, asked, fight, gold, settle, square

OFF_THE_SCREEN = """() => [...document.querySelectorAll("#rail > *, #party > *, #bar button, tt-board")]
    .filter((one) => {
        const box = one.getBoundingClientRect();
        return box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
    })
    .map((one) => one.outerHTML.slice(0, 120))"""
SCREENS = [(360, 640), (390, 844), (844, 390), (820, 1180), (1024, 768), (1280, 800)]


def size_of_a_square(page):
    return square(page, "A1").bounding_box()["width"]


def test_a_turn_by_keyboard_alone(server, open_page):
    table = fight(server, open_page)
    page = table.open("p2")
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator(".square:focus").count():
            break
    expect(square(page, "B5")).to_be_focused()
    for key in ("ArrowRight", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(gold(page)).to_be_focused()
    page.keyboard.press("Escape")
    expect(square(page, "C4")).to_be_focused()

    for keys in (["Enter"], ["ArrowRight", "ArrowRight", "ArrowDown", "Space"]):
        for key in keys:
            page.keyboard.press(key)
        expect(gold(page)).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".square:focus")).to_have_count(1)
        settle(page)
    assert table.piece("p2")["at"] == "C4"
    expect(page.get_by_role("log")).to_contain_text("6 defense")


def test_the_board_is_a_grid_that_says_what_is_on_each_square(server, open_page):
    page = fight(server, open_page).open("p1")
    grid = page.get_by_role("grid", name="The Lawn")
    expect(grid.get_by_role("row")).to_have_count(10)
    expect(grid.get_by_role("gridcell")).to_have_count(120)
    expect(square(page, "E5")).to_have_accessible_name("E5, Frog, 40 health, defense 6")


@pytest.mark.parametrize("seat", ["p2", "gm"])
def test_a_fight_and_what_opens_from_it_are_usable_on_a_phone(server, open_page, seat):
    page = fight(server, open_page).open(seat, "phone")
    assert_usable(page)
    square(page, "E5").tap()
    expect(gold(page)).to_be_enabled()
    assert_usable(page)
    button(page, "Use a real die").tap()
    expect(button(page, "Roll for me")).to_be_visible()
    assert_usable(page)
    button(page, "DM tools" if seat == "gm" else "Menu").tap()
    assert_usable(page)


def test_the_story_and_the_store_are_usable_on_a_desk(server, open_page):
    page = Tabletop(server, open_page, players=3).open()
    assert_usable(page)
    button(page, "Shop").click()
    assert_usable(page)


def test_four_long_names_fit_every_screen(server, open_page):
    table = Tabletop(server, open_page, players=4, gm="human")
    for seat in ("p1", "p2", "p3", "p4"):
        action = next(offer["action"] for offer in table.look(seat)["offers"] if offer.get("fields"))
        table.act(seat, action.pop("type"), **action | {"name": f"Wigglesworthiness {seat}"})
    page = table.stage_a_fight("p2").open(None, "phone")
    square(page, "E5").tap()
    expect(asked(page)).to_contain_text("70%")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(OFF_THE_SCREEN) == [], (width, height)
        assert size_of_a_square(page) >= 44


def test_the_board_zooms_by_button_wheel_and_pinch_and_follows_the_acting_piece(server, open_page):
    table = fight(server, open_page)
    page = table.open("p2", "phone")
    sizes = [size_of_a_square(page)]
    button(page, "Zoom and point").tap()
    button(page, "Zoom in").tap()
    sizes.append(size_of_a_square(page))
    touch = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 40), ("touchMove", 50), ("touchMove", 60)):
        fingers = [{"x": 200 - reach, "y": 350}, {"x": 200 + reach, "y": 350}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    sizes.append(size_of_a_square(page))
    assert sizes == sorted(set(sizes))

    expect(square(page, "L10")).not_to_be_in_viewport()
    table.move("p2", "L10")
    expect(square(page, "L10")).to_be_in_viewport()
    expect(page.locator(".axis.across").get_by_text("L")).to_be_in_viewport()
    page.mouse.move(200, 350)
    page.mouse.wheel(0, 3000)
    expect(square(page, "A1")).to_have_css("width", "44px")


def test_a_drag_pans_the_board_and_picks_nothing(server, open_page):
    page = fight(server, open_page).open("p2")
    page.set_viewport_size({"width": 500, "height": 800})
    square(page, "F4").hover()
    before = square(page, "F4").bounding_box()
    page.mouse.down()
    page.mouse.move(before["x"] - 60, before["y"] + 20, steps=4)
    page.mouse.up()
    assert square(page, "F4").bounding_box()["x"] < before["x"] - 30
    expect(button(page, "No")).to_have_count(0)


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 1), ("reduce", 0)])
def test_pieces_slide_unless_motion_is_reduced(server, open_page, motion, slides):
    table = fight(server, open_page)
    page = table.open("screen", pace=True)
    page.emulate_media(reduced_motion=motion)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.slides = 0;
        Element.prototype.animate = function (...how) { slides++; return animate.apply(this, how) };
    }""")
    table.act("p2", "move", at="D3")
    expect(page.locator("body")).to_have_attribute("data-revision", str(table.look()["revision"]))
    assert page.evaluate("slides") == slides
