"""The Workshop's Balance tab."""

import re

from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable

FOR_THE_BOTS = 240_000
"""Milliseconds. They give way to every other test that is running."""


def test_a_designer_sweeps_a_number_changes_it_compares_and_stops_a_long_run(server, open_page):
    copy = server.api("POST", "/api/workshop/copies", {"game": "ten-rounds", "adventure": "sallow-fen"})
    page = open_page(f"/#key={server.key}", "phone", allow=["422"])
    page.get_by_role("link", name="Workshop").wait_for()
    page.goto(f"/workshop#pack={copy['folder']}&tab=balance")
    play = page.get_by_role("button", name="Let the bots play")

    def pick(name):
        page.get_by_role("radio", name=name).check()

    pick("What if?")
    play.click()
    expect(page.get_by_text("Pick the number to change first.")).to_be_visible()
    page.get_by_role("searchbox").fill("limit rules")
    pick("Limit: 10")
    pick(re.compile("^30$"))
    page.get_by_label("Values to try").fill("0")
    play.click()
    expect(page.get_by_text("Limit cannot be 0.")).to_be_visible(timeout=FOR_THE_BOTS)
    page.get_by_label("Values to try").fill("2")
    play.click()
    expect(page.get_by_text("Score changes by −")).to_be_visible(timeout=FOR_THE_BOTS)
    expect(page.locator(".report .track").first).to_have_css("fill", "rgb(243, 235, 216)")
    assert_usable(page)
    with page.expect_download() as sheet:
        page.get_by_role("button", name="Every game, as a sheet").click()
    assert len(sheet.value.path().read_text(encoding="utf-8").splitlines()) == 1 + 2 * 30

    file = server.data / "packs" / copy["folder"] / "basics" / "rules.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("limit: 10", "limit: 2"), encoding="utf-8")
    expect(page.get_by_text("The pack has changed since this report.")).to_be_visible()
    pick("What did my change do?")
    expect(page.get_by_role("radio", name="Rules limit, 10 to 2")).to_be_checked()
    pick("2,000")
    play.click()
    expect(page.get_by_text(re.compile(r"^\d{2,} of 4,000"))).to_be_visible(timeout=FOR_THE_BOTS)
    for place in ("Files", "Workshop", "Sallow Fen", "Balance"):
        page.get_by_role("link", name=place).click()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text(re.compile(r"Stopped after [\d,]+ of 4,000 games"))).to_be_visible()
    expect(page.get_by_text("Rules limit, 10 to 2. Each")).to_be_visible()
    with page.expect_download() as report:
        page.get_by_role("button", name="This report").click()
    assert "Stopped after" in report.value.path().read_text(encoding="utf-8")
