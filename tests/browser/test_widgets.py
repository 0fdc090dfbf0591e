"""Books, hands, odds, special dice and leaflets, and every game's table on every size of screen."""

import pytest
from playwright.sync_api import expect

from tabletale.engine.registry import games
from tests.browser.lobby_checks import assert_usable, button
from tests.browser.tabletop import Tabletop, confirm, gold, settle
from tests.browser.test_access import SCREENS

ASTRAY = """() => [...document.querySelectorAll("#rail > *, main > section, #bar > *, .answers > *")]
    .filter((one) => {
        const box = one.getBoundingClientRect();
        return box.left < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    })
    .map((one) => one.outerHTML.slice(0, 120))"""


def storybook(server, open_page, next_move):
    """A table with a book and a hand of cues, and the seat that is about to make that kind of move."""
    table = Tabletop(server, open_page, game="robit-riddle", players=3, seed=3)
    return table, table.play_out(until=lambda _, action: action["type"] == next_move)


@pytest.mark.parametrize("game", games())
def test_a_game_under_way_fits_every_screen(server, open_page, game):
    table = Tabletop(server, open_page, game=game, players=games()[game].box.most_players)
    page = table.open(table.play_out(until=lambda update, _: update["revision"] >= 40))
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(ASTRAY) == [], (width, height)
        leading = page.locator(f"#{page.locator('body').get_attribute('data-lead')}")
        assert leading.bounding_box()["height"] > 100, (width, height)
    assert_usable(page)


def test_a_face_down_card_keeps_its_secret_until_it_is_held_up(open_page):
    page = open_page("/gallery", "phone")
    card = page.locator("[data-shelf=cards] .is-face-down")
    expect(card).to_have_text("Hidden powerTap to peek")
    assert "Nettle" not in card.inner_html()
    card.get_by_role("button", name="Look at Hidden power").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Stings a bit, then helps.")


def test_only_the_impossible_and_the_certain_are_called_so(open_page):
    shown = open_page("/gallery").evaluate(
        "async (all) => all.map((await import('/static/widgets/parts/dice.js')).percent)",
        [0, 0.001, 0.125, 0.999, 1],
    )
    assert shown == ["0%", "<1%", "12%", ">99%", "100%"]


def test_odds_come_before_a_roll_and_real_dice_are_taken_by_their_pictures(server, open_page):
    table, seat = storybook(server, open_page, "plan")
    table.act(seat, "table.real_dice", seat=seat, on=True)
    page = table.open(seat, "phone")
    page.locator("tt-book [data-id^=plan]").last.tap()
    expect(page.locator(".forecast li").first).to_contain_text("%")
    expect(page.locator("tt-book .is-picked")).to_be_in_viewport()
    confirm(page)
    while not (ask := table.look()["table"]["dice"]):
        gold(page).tap()
        settle(page)

    pictures = list(dict.fromkeys(side["label"] for side in ask["sides"]))
    faces = page.locator(".real-dice .faces")
    expect(faces.get_by_role("button")).to_have_text(pictures)
    assert_usable(page)
    button(faces, pictures[0]).tap()
    button(page, "Take the last die back").tap()
    for _ in ask["dice"]:
        button(faces, pictures[1]).tap()
    button(page, "That’s it").tap()
    expect(faces).to_have_count(0)
    roll = [line["event"]["roll"] for line in table.look()["log"] if "roll" in line["event"]][-1]
    assert [die["shows"]["label"] for die in roll["dice"]] == [pictures[1]] * len(ask["dice"])


def test_a_phone_turns_between_regions_and_a_cue_is_picked(server, open_page):
    table, seat = storybook(server, open_page, "support")
    page = table.open(seat, "phone")
    cue = page.locator("#hand button.cue:not(.is-blocked)").first
    expect(cue).to_be_visible()
    expect(page.locator("#side .is-tokens")).to_be_hidden()
    page.locator(".to-side").tap()
    expect(page.locator("#side .is-tokens")).to_be_visible()
    button(page, "Book").tap()
    expect(cue).to_be_hidden()

    page.locator(".to-hand").tap()
    cue.tap()
    confirm(page)
    expect(page.locator("#hand .cue.is-spent")).to_have_count(1)


def test_a_leaflet_opens_from_the_rail_or_the_menu_and_is_not_left_for_the_next_seat(server, open_page):
    table, seat = storybook(server, open_page, "plan")
    phone, page = table.open(seat, "phone"), table.open()
    button(phone, "Menu").tap()
    for device in (phone, page):
        button(device, "Endings").click()
        expect(device.get_by_role("dialog", name="Endings")).to_contain_text("Still missing")
    assert_usable(phone)
    table.play_out(
        until=lambda update, _: not any(c["awaited"] and c["seat"] == seat for c in update["table"]["chairs"])
    )
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_role("dialog")).to_have_count(1)


def test_a_shared_device_can_take_back_a_move_after_following_the_turn(server, open_page):
    table, seat = storybook(server, open_page, "support")
    page = table.open()
    spent = page.locator("#hand .cue.is-spent")
    page.locator("#hand button.cue:not(.is-blocked)").first.click()
    confirm(page)
    expect(spent).to_have_count(1)
    expect(page.locator("body")).not_to_have_attribute("data-seat", seat)
    button(page, "Undo").click()
    expect(spent).to_have_count(0)
    expect(page.locator("body")).to_have_attribute("data-seat", seat)
