"""A teacher's cards in the Workshop: dropped with their folders, added to a game, printed and sent."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.lobby_checks import assert_usable, button
from tests.browser.test_designer_evening import downloaded, file, link
from tests.importers.mapmaking import BLUE, RED, plain

WORDS = "French Animals\nName,Anzahl,Front,Back\nle chat,2,front/1.png,back/1.png\n"
MONSTERS = "Name,Health,Defense,Movement,Damage\nLint Bunny,4,5,3,2\n"


def drop(page, *paths):
    """As from a file manager, which alone can give a page a folder."""
    devtools = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 200, "data": dragged})


def test_a_teachers_cards_lose_nothing(server, open_page, tmp_path):
    for side, colour in (("front", RED), ("back", BLUE)):
        (tmp_path / side).mkdir()
        (tmp_path / side / "1.png").write_bytes(plain(colour))
    (tmp_path / "words.csv").write_text(WORDS)
    page = open_page(f"/workshop#key={server.key}", allow=["409"])
    page.get_by_label("Choose files").wait_for(state="attached")
    drop(page, tmp_path / "words.csv", tmp_path / "front", tmp_path / "back")
    expect(page.get_by_text("It has 2 cards, counted by “Anzahl”.")).to_be_visible()
    link(page, "Open French Animals").click()

    # The newer sheet comes alone, and both sides keep their pictures.
    page.get_by_label("More", exact=True).click()
    page.get_by_label("Import again").set_input_files(
        file("words.csv", WORDS.replace("le chat", "la chatte"))
    )
    link(page, "Open French Animals").click()
    expect(page.get_by_role("article", name="la chatte").locator("[data-art^='pack:']")).to_have_count(2)
    assert len({each.read_bytes() for each in (server.data / "packs/words/pictures").iterdir()}) == 2

    # A sheet of that name, added to another pack, leaves the French cards alone.
    copy = server.api("POST", "/api/workshop/copies", {"game": "squishy-eggs", "adventure": "chapter-1"})
    page.goto(f"/workshop#pack={copy['folder']}")
    expect(page.get_by_role("heading", name=re.compile("my copy"))).to_be_visible()
    page.get_by_label("More", exact=True).click()
    page.get_by_label("Add cards from a sheet").set_input_files(file("words.csv", MONSTERS))
    link(page, "Open Words").click()
    expect(page.get_by_role("heading", name="Words", exact=True)).to_be_visible()
    assert "la chatte" in (server.data / "packs/words/cards.yaml").read_text()
    button(page, "Print").click()
    page.get_by_label("Just this pack’s own cards").check()
    front, _ = PdfReader(downloaded(page, button(page, "Make the PDF"))).pages
    assert ("Lint Bunny" in front.extract_text(), "Grub" in front.extract_text()) == (True, False)
    expect(page.get_by_text("on both sides, turning on the long edge")).to_be_visible()
    assert_usable(page)
    button(page, "Close").click()

    # It comes back from a friend after it was changed here.
    parcel = downloaded(page, button(page, "Send"))
    button(page, "Good").click()
    monsters = server.data / "packs/words-2/monsters.yaml"
    monsters.write_text(monsters.read_text().replace("Lint Bunny", "Dust Bunny"))
    drop(page, parcel)
    button(page, "Keep both").click()
    link(page, r"Open Words \(").wait_for()
    assert "Dust Bunny" in monsters.read_text()
    button(page, "Close").click()

    page.goto(f"/workshop#pack={copy['folder']}")
    expect(page.get_by_role("heading", name=re.compile("my copy"))).to_be_visible()
    page.get_by_label("More", exact=True).click()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text(re.compile("“Words” and “Words .*” cannot be played"))).to_be_visible()
    button(page, "Keep it").click()
    assert (server.data / "packs" / copy["folder"]).is_dir()
