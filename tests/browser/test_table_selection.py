"""Tap a thing, see what would happen, confirm."""

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_checks import BROKEN_WORDS, button
from tests.browser.tabletop import Tabletop, asked, confirm, fight, gold, settle, square


def test_a_move_is_shown_first_and_made_only_by_confirming(server, open_page):
    table = fight(server, open_page)
    page = table.open("p2", "phone")
    button(page, "Walk to D4").tap()
    expect(page.locator(".route")).to_have_count(1)
    expect(page.locator(".axis .is-picked")).to_have_text(["D", "4"])
    button(page, "Walk to D4").tap()
    expect(gold(page)).to_be_enabled()
    button(page, "No").tap()
    expect(page.locator(".route")).to_have_count(0)
    assert table.piece("p2")["at"] == "B5"

    button(page, "Walk to D4").tap()
    confirm(page)
    assert table.piece("p2")["at"] == "D4"
    button(page, "Undo").tap()
    expect(square(page, "B5")).to_have_accessible_name("B5, Pip, 8 health")


def test_a_tap_on_a_monster_shows_the_chance_and_a_real_die_decides(server, open_page):
    table = fight(server, open_page)
    page, screen = table.open("p2"), table.open("screen")
    square(page, "E5").click()
    expect(page.locator(".callout")).to_contain_text("70%")
    expect(page.locator(".likelihood .on")).to_have_count(7)
    button(page, "Use a real die").click()
    for device in (page, screen):
        expect(device.locator(".real-dice")).to_contain_text("Pip, roll a d20")
    expect(screen.locator(".real-dice button")).to_have_count(0)
    button(page, "17").click()
    settle(page)
    button(page, "7").click()
    button(page, "That’s it").click()
    expect(page.locator("tt-log .sum")).to_contain_text("7rolled>6defenseHit")
    assert table.piece("Frog")["health"] == 35


def test_an_area_spell_takes_an_empty_square_only_while_it_is_in_hand(server, open_page):
    page = fight(server, open_page, turn="p3").open("p3")
    expect(square(page, "D5")).to_have_accessible_name("Walk to D5")
    page.locator('.action[data-key="weapon:ring-of-fire"]').click()
    expect(square(page, "D5")).to_have_accessible_name("Aim Ring of Fire at D5")
    square(page, "D5").click()
    expect(page.locator(".piece.is-hit")).to_have_count(1)


def test_a_refusal_gives_its_reason_and_only_the_game_master_can_waive_it(server, open_page):
    table = fight(server, open_page)
    player, master = table.open("p2"), table.open("gm")
    for page in (player, master):
        square(page, "L10").click()
        expect(page.locator(".refusal")).not_to_be_empty()
    expect(gold(player)).to_have_count(0)
    button(master, "Allow it anyway").click()
    expect(square(player, "L10")).to_have_accessible_name("L10, Pip, 8 health")


def test_befriending_the_last_frog_takes_three_taps_and_a_yes(server, open_page):
    table = fight(server, open_page)
    page = table.open("gm")
    square(page, "E5").click()
    page.locator(".others").get_by_text("Befriend").click()
    gold(page).click()
    # It is the last monster, so this ends the fight.
    page.locator(".is-warning .row .btn").click()
    expect(page.locator("#bar [data-key=confirm]")).to_have_count(0)
    settle(page)
    assert table.piece("Frog")["base"] == "heart"


def test_a_card_from_a_drawer_is_placed_by_a_tap_on_the_board(server, open_page):
    table = fight(server, open_page)
    page = table.open("gm")
    button(page, "DM tools").click()
    button(page, "Bestiary").click()
    page.locator(".card > [data-id]").first.click()
    expect(asked(page)).to_contain_text("Tap a square")
    square(page, "H2").click()
    confirm(page)
    expect(page.locator(".piece.is-spiked")).to_have_count(2)
    assert "H2" in [piece["at"] for piece in table.look()["view"]["stage"][0]["pieces"]]


def test_a_choice_outlasts_other_moves_for_as_long_as_it_is_on_offer(server, open_page):
    table = fight(server, open_page)
    page = table.open("p2")
    square(page, "C3").click()
    table.move("Frog", "H8")
    expect(square(page, "H8")).to_have_accessible_description("H8, Frog, 40 health, defense 6")
    expect(asked(page)).to_contain_text("C3")
    table.move("Frog", "C3")
    expect(button(page, "No")).to_have_count(0)


def test_two_children_shop_at_once_and_the_tray_stays_open(server, open_page):
    table = Tabletop(server, open_page, players=2, gm="human")
    table.act("gm", "change_gold", gold=500)
    pages = [table.open(seat, "phone") for seat in ("p1", "p2")]
    for page in pages:
        button(page, "Shop").tap()
        page.locator(".card > [data-id]").first.tap()
    for page in pages:
        confirm(page)
        expect(page.locator(".card-tray")).to_be_visible()
    assert sum("buys" in line for line in table.story()) == 2


def test_a_purchase_that_a_sibling_makes_too_dear_says_so(server, open_page):
    table = Tabletop(server, open_page, players=2, gm="human")
    page = table.open("p1", "phone")
    button(page, "Shop").tap()
    ware = page.locator(".card > [data-id]:not(.is-blocked)").first
    item = ware.get_attribute("data-id").removeprefix("ware:")
    ware.tap()
    expect(gold(page)).to_have_text("Buy it")
    while {"type": "buy", "item": item} in [offer["action"] for offer in table.look("p2")["offers"]]:
        table.act("p2", "buy", item=item)
    expect(page.locator(".refusal")).to_contain_text("and the purse has")
    table.act("gm", "change_gold", gold=500)
    expect(gold(page)).to_have_text("Buy it")


@pytest.mark.parametrize("seat", ["p2", None], ids=["a player", "the host as game master"])
def test_a_hint_is_picked_as_if_tapped_and_waits_for_a_yes(server, open_page, seat):
    table = fight(server, open_page)
    page = table.open(seat)
    revision = table.look()["revision"]
    button(page, "Hint").click()
    expect(gold(page)).to_be_enabled()
    expect(page.locator(".axis .is-picked")).to_have_count(2)
    assert table.look()["revision"] == revision
    confirm(page)
    assert table.look()["revision"] == revision + 1


def test_a_hero_can_be_drawn_and_a_name_is_only_ever_text(server, open_page):
    page = Tabletop(server, open_page, players=1).open("p1")
    page.get_by_role("button", name="your own").click()
    expect(page.get_by_role("button", name="Draw it")).to_be_visible()
    page.get_by_role("textbox", name="Name").fill("<b>Bo</b><img>")
    button(page, "Done").click()
    settle(page)
    expect(page.locator(".sheet .title")).to_have_text("<b>Bo</b><img>")


def test_a_phone_shows_whoever_has_a_bubble_at_the_maps_edge(server, open_page):
    table = Tabletop(server, open_page, players=1)
    page = table.open("p1", "phone")
    beacon = page.locator(".beacon").first
    at = table.piece(beacon.get_attribute("data-key"), "p1")["at"]
    beacon.tap()
    expect(square(page, at)).to_be_in_viewport()
    expect(page.locator("#bar [data-key=confirm]")).to_be_visible()


def test_a_short_phone_gives_the_story_its_room_and_walking_brings_the_map(server, open_page):
    page = Tabletop(server, open_page, players=3).open("p1", "phone")
    page.set_viewport_size({"width": 390, "height": 664})
    expect(page.locator("tt-board")).to_be_hidden()
    expect(page.locator("#side .aloud").first).to_be_in_viewport(ratio=1)
    button(page, "Walk").tap()
    expect(square(page, "E7")).to_be_in_viewport()


def test_a_tablet_on_its_side_shows_a_passage_to_its_end_before_the_latest_lines(server, open_page):
    page = Tabletop(server, open_page, players=3).open("p1", "tablet")
    page.set_viewport_size({"width": 1080, "height": 780})
    button(page.locator("#side"), "Talk to Granny Cluck").tap()
    confirm(page)
    expect(page.get_by_text("one thing from my basket").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [(360, 600), (750, 340), (1024, 690)])
def test_an_ideas_roll_is_in_sight_and_its_words_are_whole_on_small_screens(server, open_page, width, height):
    page = Tabletop(server, open_page, players=1).open("p1", "phone")
    page.set_viewport_size({"width": width, "height": height})
    button(page, "My idea").tap()
    page.get_by_role("textbox").fill("i sneak round and trick them with a song")
    page.keyboard.press("Enter")
    expect(page.locator(".move.is-picked")).to_be_visible()
    expect(page.locator(".idea .go")).to_be_in_viewport(ratio=1)
    assert page.evaluate(BROKEN_WORDS, ".moves") == []


@pytest.mark.parametrize(("width", "height"), [(360, 600), (750, 340), (1366, 650)])
def test_a_real_d20_is_entered_with_no_scrolling_on_a_low_screen(server, open_page, width, height):
    table = Tabletop(server, open_page, players=1)
    table.play_out(until=lambda _, action: action["type"] == "attack")
    attack = table.hint("p1")
    table.act("p1", "table.real_dice", seat="p1", on=True)
    table.act("p1", attack.pop("type"), **attack)
    page = table.open("p1", "phone")
    page.set_viewport_size({"width": width, "height": height})
    for name in ("1", "20", "That’s it"):
        expect(button(page.locator(".real-dice"), name)).to_be_in_viewport(ratio=1)
