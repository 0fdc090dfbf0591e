"""The Maker's graphs, from an empty data folder and by taps alone."""

import re

from playwright.sync_api import expect

from tabletale.games.squishy_eggs import SquishyEggs
from tabletale.packs import find_adventure, load
from tests.browser.clicking import Hand
from tests.browser.lobby_checks import AT_A_TABLE, button
from tests.browser.tabletop import Tabletop

LAST_PLACE = list(load(SquishyEggs, find_adventure(SquishyEggs, "chapter-1").files).sections)[-1]


class Author:
    """Counts her taps. Whatever she types goes where the Maker has put the cursor."""

    def __init__(self, server, open_page, game, noun, size="desktop"):
        self.server, self.taps = server, 0
        self.page = open_page(f"/workshop#key={server.key}", size)
        self.tap(re.compile(game))
        self.tap(f"New {noun}")
        expect(self.page.locator(".graph-node").first).to_be_visible()

    def tap(self, name, within=None):
        dialogs = self.page.locator("dialog[open]")
        scope = within or (dialogs.last if dialogs.count() else self.page)
        scope.get_by_role("button", name=name, exact=True).first.click()
        self.taps += 1

    def type(self, *lines):
        self.page.keyboard.insert_text(lines[0])
        for line in lines[1:]:
            self.page.keyboard.press("Enter")
            self.page.keyboard.insert_text(line)

    def node(self, name):
        return self.page.locator(".graph-node", has_text=name)

    def go_to(self, name):
        self.node(name).first.click()
        self.taps += 1

    def playtest(self):
        expect(self.page.get_by_role("status")).to_have_text("Saved")
        expect(self.page.locator(".workspace-bar .warn")).to_have_count(0)
        self.tap("Playtest")
        self.page.wait_for_url(AT_A_TABLE)
        return Hand(self.server, self.page.url.rpartition("/")[2], self.page)


def write_the_fridge(author):
    tap, write = author.tap, author.type
    tap("Another choice")
    write("Creep to the kitchen")
    tap("Write page 3")
    write(
        "The Rude Fridge", "The fridge has a padlock on. “NO,” it says. You had not even asked it anything."
    )
    tap("Who")
    tap("Door")
    tap("A choice")
    write("Undo the padlock")
    tap("Only if…")
    tap("Only if you have the key")
    tap("Another choice")
    write("Look down the drain")
    tap("Roll for it")
    write("The Drain", "An eel is wearing a key as a hat.")
    tap("Write page 6")
    write("A Fair Swap", "The eel prefers your hat.")
    tap("Find something here")
    tap("You get the key")
    tap("A choice")
    write("Back to the fridge")
    tap("One I made")
    tap("3. The Rude Fridge")
    tap("Another choice")
    write("Stay for tea")
    tap("The End")
    tap("Write page 8")
    write("It is weed. You have seconds, to be polite.")
    author.go_to("7")
    write("Soaked", "The eel says something rude in bubbles.")
    tap("A choice")
    write("Try again")
    tap("One I made")
    tap("5. The Drain")
    author.go_to("New page")
    write("So Cold", "Inside is your robit, in the butter dish.")


def test_a_book_of_eight_pages_with_a_key_a_door_and_an_encounter_is_made_and_played(server, open_page):
    author = Author(server, open_page, "Robit Riddle", "book")
    page = author.page
    write_the_fridge(author)
    expect(page.locator(".all-pages header")).to_contain_text("8 pages · 3 endings")
    expect(page.locator(".way-needs").get_by_role("img", name="Needs the key")).to_be_visible()
    expect(author.node("A Fair Swap").get_by_role("img", name="Finds the key")).to_be_visible()
    assert author.taps <= 27

    # A page loses its way in, and Undo brings it back.
    author.go_to("Boing")
    page.get_by_role("group", name="Choice 1").get_by_role("textbox").click()
    author.tap("Take this choice out")
    author.tap("1 with no way in")
    expect(author.node("There You Are")).to_contain_text("No way in yet")
    author.tap("Undo")
    expect(page.get_by_text("No way in yet")).to_have_count(0)

    author.node("There You Are").click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.get_by_role("article", name="Page 1")).to_be_visible()

    hand = author.playtest()

    def ways():
        return {offer["label"]: offer for offer in hand.look()["offers"] if offer["kind"] == "play"}

    def choose(words):
        hand.play(until=lambda update: words in str(update["offers"]))
        hand.take(next(offer for label, offer in ways().items() if words in label))

    choose("Creep to the kitchen")
    assert "Undo the padlock" not in str(ways())
    choose("Look down the drain")
    choose("Back to the fridge")
    choose("Undo the padlock")
    expect(page.get_by_text("in the butter dish").first).to_be_visible()
    assert hand.play()["outcome"]


def test_a_chapter_forks_and_follows_one_of_ours_with_the_same_heroes(server, open_page):
    author = Author(server, open_page, "The Squishy Eggs", "chapter", "tablet")
    page, tap = author.page, author.tap
    for name, tile in [
        ("Sock Mountain", "A new place"),
        ("Hedge", "On the way there"),
        ("Shed", "A new place"),
    ]:
        author.go_to("The Garden")
        tap("New place")
        author.type(f"To the {name}")
        tap(re.compile(f"^{tile}"))
        author.type(name)
    expect(author.node("Sock Mountain")).to_contain_text("End")
    expect(author.node("The Garden")).not_to_contain_text("End")
    hedge, shed, mountain = (author.node(name).bounding_box() for name in ("Hedge", "Shed", "Sock Mountain"))
    assert hedge["x"] == shed["x"] < mountain["x"]
    expect(page.get_by_role("status")).to_have_text("Saved")
    expect(page.locator(".workspace-bar .warn")).to_have_count(0)

    table = Tabletop(server, open_page, players=1, gm="human", adventure="chapter-1")
    making = next(offer["action"] for offer in table.look("p1")["offers"] if offer.get("makes_character"))
    table.act("p1", making.pop("type"), **making | {"name": "Biscuit"})
    table.act("gm", "invent_item", hero="p1", card={"name": "Lucky Spoon", "art": "🥄", "damage": 9})
    table.act("gm", "go_to", section=LAST_PLACE)
    table.play_out()
    page = table.open()
    button(page, "Another chapter").click()
    page.get_by_role("dialog").get_by_role("button", name="Our chapter").click()
    expect(page.get_by_text("eaten every lettuce").first).to_be_visible()
    hand = Hand(server, page.url.rpartition("/")[2], page)
    hero = str(server.api("GET", f"{hand.path}?seat=p1")["view"])
    assert "Biscuit" in hero
    assert "Lucky Spoon" in hero


def test_a_mission_forks_and_is_played_down_the_new_way(server, open_page):
    author = Author(server, open_page, "Batteries", "mission")
    for name in ("The Hall", "The Loft"):
        author.go_to("The Dusty Dark")
        author.tap("New scene")
        author.type(f"Try {name}")
        author.tap(re.compile("^A new scene"))
        author.type(name)
    author.go_to("The Dusty Dark")
    expect(author.page.locator(".way.is-lit")).to_have_count(2)
    expect(author.page.get_by_role("status")).to_have_text("Saved")

    folder = re.search(r"pack=([\w-]+)", author.page.url)[1]
    table = Tabletop(server, open_page, game="batteries", adventure=folder, players=1, gm="human")
    table.act("p1", "pass")
    table.act("gm", "end_scene", result="won")
    page = table.open("p1", "phone")
    button(page, "Try The Loft").click()
    expect(page.get_by_text("The door creaks open.").first).to_be_attached()
    assert "The Loft" in table.look()["view"]["subtitle"]
