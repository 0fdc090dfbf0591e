from PIL import Image
from playwright.sync_api import expect

from tests.browser.clicking import Hand
from tests.browser.tabletop import confirm, gold, settle

FILES = {
    "shed.twee": ":: StoryTitle\nThe Shed\n:: StoryInit\n<<set $name to 'you'>>\n:: Start\n<<goto Yard>>",
    "yard.twee": """:: Yard
[img[shed.png]]A padlock, $name! \\
A <<linkreplace "flowerpot">><<set $key to true>>small key<</linkreplace>> lies here.
<<textbox "$name" $name>> [[Try the door->Door]]
:: Door
<<if $key>>It opens, $name! Your kite is here.<<else>>It is locked. <<return>><</if>>
""",
}


def test_dropped_twee_files_are_one_story_that_remembers_on_a_phone(server, open_page, tmp_path):
    folder = tmp_path / "shed"
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text)
    Image.new("RGB", (300, 200), "teal").save(folder / "shed.png")
    page = open_page(f"{server.named_url}/workshop#key={server.key}", "phone", pace=True)
    page.get_by_label("Choose files").set_input_files(sorted(folder.iterdir()))
    expect(page.get_by_role("heading", name="The Shed")).to_be_visible()

    made = server.api("POST", "/api/workshop/packs/shed/playtests", {"players": 1})
    page.goto(f"{server.named_url}/table/{made['id']}#key={server.key}")
    Hand(server, made["id"], page).play(until=lambda update: "padlock" in str(update["view"]))
    book = page.locator(".book")
    expect(book).to_contain_text("A flowerpot lies")
    expect(book.locator(".plate img")).to_have_js_property("naturalWidth", 300)

    box = book.locator(".line", has_text="Type in: name")
    for name in ("Oops", "<Zoë>"):
        settle(page)
        box.click()
        gold(page).click()
        page.get_by_role("textbox").fill(name)
        page.locator("dialog .go").click()
        expect(box).to_contain_text(name)
        if name == "Oops":
            settle(page)
            page.get_by_role("button", name="Undo").click()
            expect(box).to_contain_text("you")
    for choice in ("Flowerpot", "Try the door"):
        settle(page)
        book.get_by_text(choice, exact=True).click()
        confirm(page)
    expect(book).to_contain_text("It opens, <Zoë>! Your kite is here.")
