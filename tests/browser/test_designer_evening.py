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
    link(page, "Decks").click()
    expect(page.locator(".thing-tile b")).to_have_text(["New", "Teapot", "Cosy"])

    # Both sides, to cut.
    button(page, "Print").click()
    page.get_by_label("Letter").check()
    page.get_by_label("Low ink").check()
    pdf = PdfReader(downloaded(page, button(page, "Make the PDF")))
    assert round(pdf.pages[0].mediabox.width) == 612
    assert "Teapot" in "".join(each.extract_text() for each in pdf.pages)
    button(page, "Close").click()

    # One change, by way of a slip.
    link(page, "Workshop").click()
    link(page, "Robit Riddle Forty Doors").click()
    page.locator(".slip", has_text=re.compile("Door 40.*tea.png")).click()
    expect(page.get_by_text("At last, the kettle.").first).to_be_visible()
    link(page, "Files").click()
    text = page.locator("textarea:not([data-place])")
    expect(text).to_have_value(re.compile("door 37"))
    text.fill(re.sub(r"( +)(text: .*door 37)", r"\1lihgt: night\n\1\2", text.input_value()))
    button(page, "Save").click()
    expect(page.locator(".file-slips")).to_contain_text("Did you mean “light”?")
    text.fill(
        text.input_value().replace("lihgt", "light").replace("door 37 is another door", "door 37 is a goose")
    )

    # From page 37. Leaving the editor saves.
    link(page, "Pages").click()
    button(page, "Find a page").click()
    page.get_by_role("searchbox").fill("door 37")
    page.get_by_role("dialog").get_by_role("button", name="door 37").first.click()
    expect(page.get_by_text("is a goose").first).to_be_visible()
    assert_usable(page)
    button(page, "Playtest").click()
    page.wait_for_url(AT_A_TABLE)
    table = page.url.rpartition("/")[2]
    Hand(server, table, page).play(until=lambda update: "is a goose" in str(update["view"]))
    at_the_table = page.url

    # A new edition does not overwrite that without a word, and the saved game goes on as it was.
    button(page, "Menu").click()
    button(page, "Workshop").click()
    for answer in ("Keep my edits", "Overwrite"):
        assert "goose" in "".join(each.read_text() for each in (server.data / "packs/doors").glob("*.yaml"))
        button(page.locator(".workspace-rail"), "More").click()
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
        expect(phone.get_by_text("Behind door 1 ").first).to_be_attached()
        assert_usable(phone)
        manifest = friend.data / "packs/doors/pack.yaml"
        manifest.write_text(manifest.read_text().replace("Forty Hatchs", "Forty Hatches"))
        expect(phone.get_by_role("heading", name="Forty Hatches")).to_be_visible()
        link(phone, "Workshop").click()
        link(phone, "Lobby").click()
        button(phone, "Start Robit Riddle").click()
        expect(phone.get_by_label("Forty Hatches")).to_be_attached()
        phone.context.close()
