"""Backing up, deleting and restoring from the lobby."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable, button, new_table
from tests.web.client import bearer, drawing


def test_a_family_backs_up_deletes_and_restores_on_a_phone(server, open_page, tmp_path):
    table = new_table(server, "Friday night")
    path = f"/api/tables/{table['id']}"
    server.http.post(f"{path}/pictures", content=drawing(), headers=bearer(server.key)).raise_for_status()
    guest = open_page(table["seats"][0]["url"], "phone", allow=["404"])
    page = open_page(f"{server.named_url}/#key={server.key}", "phone")
    asking = page.get_by_role("dialog").last

    button(page, "Backups").click()
    button(page, "Back up now").click()
    expect(page.get_by_role("status")).to_contain_text("Backed up.")
    assert_usable(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").first.click()
    download.value.save_as(tmp_path / "kept.zip")
    button(page, "Close").click()

    button(page, "All tables").click()
    button(page, "Pictures").click()
    button(page, "Delete picture 1: Friday night").click()
    expect(asking).to_contain_text("still hold")
    expect(button(page, "Keep it")).to_be_focused()
    assert_usable(page)
    button(page, "Keep it").click()
    assert len(server.api("GET", "/api/pictures")) == 1
    button(page, "Delete picture 1: Friday night").click()
    button(page, "Delete the picture").click()
    expect(asking).to_contain_text("Nobody has added")
    button(asking, "Close").click()

    button(page, "Delete: Friday night").click()
    expect(asking).to_contain_text(download.value.suggested_filename)
    asking.get_by_role("checkbox").click()
    button(page, "Delete the table").click()
    expect(asking).to_contain_text("No tables yet")
    expect(guest.locator("#farewell")).to_contain_text("deleted this table")
    assert server.api("GET", "/api/backups")["backups"] == []
    button(page, "Close").click()

    button(page, "Backups").click()
    page.get_by_label("Restore from a file").set_input_files(tmp_path / "kept.zip")
    expect(page.get_by_role("status")).to_have_text("1 saved game is back.")
    button(page, "Close").click()
    expect(page.get_by_role("heading", name="Friday night")).to_be_visible()
    assert len(server.api("GET", "/api/pictures")) == 1
