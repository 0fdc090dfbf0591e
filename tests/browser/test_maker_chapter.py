"""A parent makes a chapter that stars the family dog, from an empty data folder and by taps alone."""

import re

from playwright.sync_api import expect

from tests.browser.lobby_checks import AT_A_TABLE

MOST_TAPS = 46


class Parent:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *names, then=""):
        """Each button in turn, in the dialog if one is open. `then` is typed wherever the cursor has gone."""
        for name in names:
            dialogs = self.page.locator("dialog[open]")
            within = dialogs.last if dialogs.count() else self.page
            self.touch(
                within.get_by_role("button", name=name).or_(within.get_by_role("link", name=name)).first
            )
        self.page.keyboard.type(then)

    def touch(self, control):
        control.click()
        self.taps += 1

    def square(self, name):
        self.touch(self.page.locator(f".map-editor [data-id='{name}']"))

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()
        self.taps += 1

    def new_card(self, kind, name):
        self.tap(kind, then=name)
        self.tap(f"Make “{name}”")
        self.page.get_by_role("dialog").get_by_role("article", name=name).wait_for()

    def monster(self, name, picture, square):
        self.new_card(re.compile("^Monster$"), name)
        self.tap("Change the picture", then=picture)
        self.tap(re.compile(f"^{picture}"), "Health: one less", "Done")
        self.square(square)

    def place(self, choice, name):
        self.tap("New place", then=choice)
        self.tap("A new place", then=name)


def make_chapter(parent, look=lambda name: None):
    page, tap = parent.page, parent.tap
    tap("The Squishy Eggs", "New chapter")
    parent.touch(page.get_by_label("Name of the pack"))
    page.keyboard.type("The Great Sock Robbery")

    parent.new_card("Pet or thing", "Biscuit")
    tap("Change the picture", "Draw it")
    paper = page.get_by_role("img", name="Drawing paper")
    paper.hover()
    box = paper.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    parent.drag((x - 70, y - 40), (x + 70, y + 40))
    parent.drag((x - 70, y + 40), (x + 70, y - 40))
    tap("That’s it!")
    expect(page.locator("dialog[open]")).to_have_count(1)
    look("pet")
    tap("Done")
    parent.square("C3")
    tap("Place: more", "The store is open here")

    parent.place("Follow Biscuit", "The Goose Pond")
    parent.monster("Sock Goose", "goose", "G4")
    tap("Another choice", then="Grab the sock")
    tap("Choice: more", "Roll a test", then="grab the sock")
    tap("Make “grab the sock”", "More about Amazing")
    parent.touch(page.get_by_role("article", name="grab the sock").get_by_role("button", name="Then…: add"))
    tap("Find or lose gold")
    look("test")

    tap("The Garden")
    parent.place("Climb the ladder", "The Shed Roof")
    parent.monster("Peg Spider", "spider", "H2")
    look("fork")

    tap("Store and endings", "Sell something", "Bouncy Boots")
    look("store")
    tap("Places", "The Garden")


def test_a_chapter_is_made_by_taps_alone_and_played_through(server, open_page):
    parent = Parent(page := open_page(f"/workshop#key={server.key}", allow=["ERR_FAILED"]))
    page.route("**/hardness", lambda route: route.abort())
    make_chapter(parent)
    parent.tap(re.compile("^Playtest"))
    page.wait_for_url(AT_A_TABLE)
    assert parent.taps <= MOST_TAPS

    draft = server.api("GET", "/api/workshop/packs/our-chapter/draft")
    doc = draft["doc"]
    assert draft["problems"] == []
    assert [place["name"] for place in doc["sections"].values()] == [
        "The Garden",
        "The Goose Pond",
        "The Shed Roof",
    ]
    assert doc["sprites"]["biscuit"]["art"].startswith("pack:our-chapter/pictures/")
    assert [doc["monsters"][key]["health"] for key in ("sock-goose", "peg-spider")] == [4, 4]
    assert doc["chapter"]["store"]["wares"]["bouncy-boots"] == 10

    # The hints play it to the end, which the games' own tests do by tapping.
    table = page.url.rpartition("/")[2]
    path = f"/api/tables/{table}"
    page.goto("/healthz")
    while not (update := server.api("GET", f"{path}?seat=p1"))["outcome"]:
        action = server.api("GET", f"{path}/hint?seat=p1")["action"]
        tap = {"id": str(update["revision"]), "prompt": update["prompt"], "action": action}
        server.api("POST", f"{path}/actions?seat=p1", tap)
    assert update["outcome"]["title"] == "Home for tea"
    page.goto(f"/table/{table}")
    page.get_by_role("link", name="Workshop").click()
    expect(page.get_by_role("article", name="The Garden")).to_be_visible()
