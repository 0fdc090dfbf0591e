"""The lobby, by real clicks: starting, carrying on, looking after tables, and being turned away kindly."""

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_checks import AT_A_TABLE, GAME, assert_usable, button, new_table


def play_to_the_end(server, table):
    path, token = f"/api/tables/{table['id']}", table["seats"][0]["token"]
    while not (now := server.api("GET", path, token=token))["outcome"]:
        action = server.api("GET", f"{path}/hint", token=token)["action"]
        move = {"id": str(now["revision"]), "prompt": now["prompt"], "action": action}
        server.api("POST", f"{path}/actions", move, token)


@pytest.fixture
def open_lobby(server, open_page):
    def open_lobby(size="desktop", **options):
        page = open_page(f"{server.named_url}/#key={server.key}", size, **options)
        page.get_by_role("heading", name="Pull up a chair").wait_for()
        return page

    return open_lobby


def test_start_then_play_is_all_it_takes_and_a_double_tap_lays_one_table(server, open_lobby):
    page = open_lobby()
    assert server.key not in page.url
    button(page, "Start The Squishy Eggs").click()
    button(page, "Play").evaluate("(play) => { play.click(); play.click(); }")
    page.wait_for_url(AT_A_TABLE)
    [table] = server.api("GET", "/api/tables")
    assert (len(table["faces"]), table["human_gm"]) == (3, False)


def test_the_set_up_sheet_is_obeyed_from_the_keyboard(server, open_lobby):
    page = open_lobby()
    second = server.api("GET", "/api/games")[0]["adventures"][1]
    button(page, "Start The Squishy Eggs").press("Enter")
    for group, key in [("Which", "ArrowRight"), ("How many", "ArrowLeft"), ("Who is", "ArrowRight")]:
        page.get_by_role("group", name=group).get_by_role("radio", checked=True).press(key)
    expect(page.get_by_role("dialog")).to_contain_text(second["blurb"])
    button(page, "Play").press("Enter")
    page.wait_for_url(AT_A_TABLE)
    [table] = server.api("GET", "/api/tables")
    assert (table["adventure"]["id"], len(table["faces"]), table["human_gm"]) == (second["id"], 2, True)


def test_a_box_brings_its_own_settings_and_may_have_no_game_master(server, open_lobby):
    [box] = [box for box in server.api("GET", "/api/games") if box["id"] == GAME]
    rounds = {"type": "number", "key": "rounds", "label": "Rounds", "least": 8, "most": 11, "default": 10}
    page = open_lobby(allow=["422"])
    page.route(
        "**/api/games", lambda route: route.fulfill(json=[box | {"gm_title": None, "settings": [rounds]}])
    )
    page.reload()
    button(page, "Start The Squishy Eggs").click()
    expect(page.get_by_role("group", name="Who is")).to_have_count(0)
    button(page, "Rounds: one more").dblclick(force=True)
    with page.expect_request("**/api/tables") as sent:
        button(page, "Play").click()
    assert sent.value.post_data_json["settings"] == {"rounds": 11}
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("rounds")


def test_six_boxes_stand_in_one_row_on_a_desk_and_fit_a_small_phone(server, open_lobby):
    box = server.api("GET", "/api/games")[0]
    page = open_lobby()
    page.route("**/api/games", lambda route: route.fulfill(json=[box] * 6))
    page.reload()
    expect(page.locator(".box")).to_have_count(6)
    assert len(set(page.locator(".box").evaluate_all("(boxes) => boxes.map((box) => box.offsetTop)"))) == 1
    page.set_viewport_size({"width": 360, "height": 740})
    assert_usable(page)


def test_after_a_restart_the_lobby_recaps_and_carries_on(server, open_lobby):
    new_table(server, "Last week")
    latest = new_table(server, "<b>Tonight</b>")
    server.restart()
    page = open_lobby()
    card = page.get_by_role("article").filter(has_text="<b>Tonight</b>")
    expect(card).to_contain_text(server.api("GET", "/api/tables")[0]["recap"]["text"])
    expect(page.get_by_role("button", name="Last week")).to_be_visible()
    button(card, "Carry on").click()
    page.wait_for_url(f"**/table/{latest['id']}")


@pytest.mark.rule("SE-29")
def test_a_finished_chapter_offers_the_next_in_the_same_campaign(server, open_lobby):
    play_to_the_end(server, new_table(server, players=1))
    page = open_lobby()
    button(page, "Next chapter").click()
    page.wait_for_url(AT_A_TABLE)
    second, first = sorted(server.api("GET", "/api/tables"), key=lambda table: bool(table["outcome"]))
    assert (second["campaign"], second["adventure"]["id"]) == (first["campaign"], first["outcome"]["next"])

    page.go_back()
    expect(button(page, "Carry on")).to_be_visible()
    button(page, "All tables").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export campaign").first.click()
    assert download.value.suggested_filename.endswith(" campaign.tabletale")


def test_a_table_is_renamed_archived_and_restored(server, open_lobby):
    new_table(server, "Old name")
    page = open_lobby()
    button(page, "All tables").click()
    button(page, "Rename: Old name").click()
    page.get_by_role("textbox", name="Name").fill("Zoë’s <i>eggs</i>")
    page.keyboard.press("Enter")
    button(page, "Archive: Zoë’s <i>eggs</i>").click()
    expect(button(page, "Restore: Zoë’s <i>eggs</i>")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="The table is clear")).to_be_visible()

    button(page, "All tables").click()
    button(page, "Restore: Zoë’s <i>eggs</i>").click()
    expect(page.get_by_role("status")).to_contain_text("is back")
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="Zoë’s <i>eggs</i>")).to_be_visible()


def test_an_export_can_be_imported_and_any_other_file_is_refused(server, open_lobby):
    new_table(server, "Travelling")
    page = open_lobby(allow=["422"])
    button(page, "All tables").click()
    button(page, "Export: Travelling").wait_for()
    # The list is still being fetched again when the file is chosen, which must not lose the file.
    held = []
    page.route("**/api/tables?*", lambda route: held.append(route), times=1)
    with page.expect_download() as download, page.expect_request("**/api/tables?*"):
        button(page, "Export: Travelling").click()
    assert download.value.suggested_filename == "Travelling.tabletale"
    chooser = page.get_by_label("Import a file")
    chooser.set_input_files({"name": "list.txt", "mimeType": "text/plain", "buffer": b"eggs, milk"})
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not a saved")
    chooser.set_input_files(download.value.path())
    expect(page.get_by_role("status")).to_have_text("Imported 1 table.")
    expect(button(page, "Export: Travelling")).to_have_count(2)


def test_a_visitor_is_told_how_to_get_in(server, open_page):
    page = open_page(server.named_url, "phone", allow=["401", "403"])
    expect(page.get_by_role("link", name="Join a game")).to_have_attribute("href", "/join")
    assert_usable(page)
    for pasted, then in [
        ("schlüssel 🔑", "does not fit"),
        (f"{server.url}/#key={server.key}", "The table is clear"),
    ]:
        page.get_by_role("textbox").fill(pasted)
        button(page, "Open").click()
        expect(page.get_by_role("main")).to_contain_text(then)


def test_the_rules_can_be_searched(open_lobby):
    page = open_lobby()
    button(page, "Start The Squishy Eggs").click()
    button(page, "Rules").click()
    parts = page.locator(".rules section")
    parts.first.wait_for()
    everything = parts.count()
    page.get_by_role("searchbox").fill("PURSE")
    expect(page.locator("mark").first).to_have_text("purse", ignore_case=True)
    assert 0 < parts.count() < everything
    page.get_by_role("searchbox").fill("zeppelin (")
    expect(page.get_by_role("status")).to_contain_text("do not mention")


def test_credits_name_the_designers_the_art_and_the_fonts(server, open_lobby):
    page = open_lobby()
    button(page, "Credits").click()
    designers = [box["designer"] for box in server.api("GET", "/api/games")]
    for name in [*designers, "unofficial", "OpenMoji", "CC BY-SA 4.0", "Literata", "Open Font License"]:
        expect(page.get_by_role("dialog")).to_contain_text(name)


@pytest.mark.parametrize("width", [360, 820, 1280])
def test_the_lobby_and_its_sheets_suit_everyone(server, open_lobby, width):
    new_table(server, "W" * 80)
    new_table(server, players=4)
    page = open_lobby()
    page.set_viewport_size({"width": width, "height": 800})
    assert_usable(page)
    for opener, shown in [
        ("Start The Squishy Eggs", "How many"),
        ("All tables", "Rename"),
        ("Credits", "Designed by"),
    ]:
        button(page, opener).click()
        expect(page.get_by_role("dialog")).to_contain_text(shown)
        assert_usable(page)
        page.keyboard.press("Escape")
