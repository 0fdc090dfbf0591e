"""A designer's evening in the Workshop, from last year's files to a parcel for a friend."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.clicking import Hand
from tests.browser.lobby_checks import AT_A_TABLE, assert_usable, button
from tests.serving import Server

CORRIDOR = "".join(
    f":: Door {n}\nBehind door {n} is another door.\n[[On->Door {n + 1}]]\n\n" for n in range(1, 40)
)
STORY = f":: StoryTitle\nForty Doors\n\n{CORRIDOR}:: Door 40\n[img[tea.png]]At last, the kettle.\n"
CARDS = "Name;Text;Quantity\nTeapot;Pours twice.;2\nCosy;Keeps a card warm.;lots\n"


def file(name, text):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}


def link(page, name):
    return page.get_by_role("link", name=re.compile(f"^{name}"))


def downloaded(page, control):
    with page.expect_download() as coming:
        control.click()
    return coming.value.path()


def test_the_designers_evening(server, open_page, tmp_path):
    page = open_page(f"{server.named_url}/#key={server.key}")
    link(page, "Workshop").click()
    expect(page.get_by_text("Nothing yet.")).to_be_visible()
    assert_usable(page)

    # Last year's files, unedited, and every problem by its cell or passage.
    page.get_by_label("Choose files").set_input_files([file("doors.twee", STORY), file("tea.csv", CARDS)])
    link(page, "Open Tea").click()
    expect(page.locator(".slip")).to_contain_text(re.compile("C3.*lots"))
    link(page, "Cards").click()
    expect(page.locator(".card .band")).to_have_text(["Teapot", "Cosy"])

    # Both sides, to cut.
    button(page, "Print").click()
    page.get_by_label("Letter").check()
    page.get_by_label("Low ink").check()
    pdf = PdfReader(downloaded(page, button(page, "Make the PDF")))
    assert round(pdf.pages[0].mediabox.width) == 612
    assert "Teapot" in "".join(each.extract_text() for each in pdf.pages)
    button(page, "Close").click()

    # One change, by way of a slip.
    link(page, "Your packs").click()
    link(page, "Robit Riddle Forty Doors").click()
    page.locator(".slip", has_text=re.compile("Door 40.*tea.png")).click()
    expect(page.locator(".book-side")).to_contain_text("At last, the kettle.")
    page.get_by_label("Find a page").fill("door 37")
    page.locator(".way").first.click()
    button(page, "Change it").click()
    expect(page.locator("[data-here]")).to_contain_text("37")
    page.keyboard.type("\n  lihgt: night")
    button(page, "Save").click()
    expect(page.locator(".file-slips")).to_contain_text("Did you mean “light”?")
    text = page.locator("textarea")
    text.fill(
        text.input_value().replace("lihgt", "light").replace("door 37 is another door", "door 37 is a goose")
    )

    # From page 37. Leaving the editor saves.
    link(page, "Book").click()
    expect(page.locator(".book-side")).to_contain_text("is a goose")
    assert_usable(page)
    button(page, "Play from here").click()
    button(page, "Play").click()
    page.wait_for_url(AT_A_TABLE)
    table = page.url.rpartition("/")[2]
    Hand(server, table, page).play(until=lambda update: "is a goose" in str(update["view"]))
    at_the_table = page.url

    # A new edition does not overwrite that without a word, and the saved game goes on as it was.
    button(page, "Menu").click()
    button(page, "Workshop").click()
    for answer in ("Keep my edits", "Overwrite"):
        assert "goose" in "".join(each.read_text() for each in (server.data / "packs/doors").glob("*.yaml"))
        button(page, "More").click()
        page.get_by_label("Import again").set_input_files(file("doors.twee", STORY.replace("Door", "Hatch")))
        button(page, answer).click()
        expect(
            page.get_by_role("dialog").get_by_text(re.compile("was left out|from doors.twee"))
        ).to_be_visible()
        button(page, "Close").click()
    expect(page.get_by_role("heading", name="Forty Hatchs")).to_be_visible()
    parcel = downloaded(page, button(page, "Send"))
    page.goto(at_the_table)
    expect(page.get_by_text("is a goose").first).to_be_visible()

    # The friend has only a phone to hand.
    with Server(tmp_path / "friend") as friend:
        phone = open_page(f"{friend.named_url}/workshop#key={friend.key}", "phone")
        phone.get_by_label("Choose files").set_input_files(parcel)
        link(phone, "Open Forty").click()
        expect(phone.locator(".stop")).to_have_count(40)
        assert_usable(phone)
        manifest = friend.data / "packs/doors/pack.yaml"
        manifest.write_text(manifest.read_text().replace("Forty Hatchs", "Forty Hatches"))
        expect(phone.get_by_role("heading", name="Forty Hatches")).to_be_visible()
        link(phone, "Lobby").click()
        button(phone, "Start Robit Riddle").click()
        expect(phone.get_by_label("Forty Hatches")).to_be_attached()
        phone.context.close()
