"""Painting the four kinds of map and building a module, by mouse, touch and keyboard."""

import re

import pytest
import yaml
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tabletale.games.batteries.notation import read
from tests.browser.clicking import Hand

EACH_ROW = """async ([notation, texts]) => {
    const module = new URL("maker/module/rows.js", document.querySelector("script[type=module]").src);
    const { readRows, writeRows, unfairness } = await import(module);
    return texts.map((text) => readRows(notation, "rows", text)).map((rows) => [
        writeRows(notation, rows),
        rows.some((row) => row.unread),
        rows.map((row) => unfairness(notation, row)),
    ]);
}"""


class Easel:
    """A new pack of one game, open in the Maker."""

    def __init__(self, server, open_page, game, size="desktop"):
        folder = server.api("POST", "/api/workshop/packs", {"game": game})["folder"]
        self.server, self.path = server, f"/api/workshop/packs/{folder}"
        self.folder = server.data / "packs" / folder
        self.page = open_page(
            f"/workshop#pack={folder}&key={server.key}", size, allow=["ERR_INTERNET_DISCONNECTED"]
        )

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True).first

    def brush(self, name):
        self.button("Move", ".map-brushes").wait_for()
        expect(self.page.locator(".map-brushes .swatch").first).to_be_visible()
        if not self.button(name, ".map-brushes").count():
            self.button("More", ".map-brushes").click()
        self.button(name, ".map-brushes").click()

    def at(self, name):
        return self.page.locator(f'.map-surface [data-id="{name}"]')

    def spare(self, name):
        return self.page.locator(".spare", has_text=name).first

    def share(self, across, down):
        box = self.page.locator(".map-surface .world").bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, *stops):
        # A problem that comes or goes moves the map, so nothing is measured until it has been checked.
        expect(self.page.get_by_text("Saved", exact=True)).to_be_visible()
        for number, stop in enumerate(stops):
            self.page.mouse.move(
                *(stop if isinstance(stop, tuple) else middle(stop)), steps=2 if number else 1
            )
            if not number:
                self.page.mouse.down()
        self.page.mouse.up()

    def swipe(self, start, end):
        (x, y), (to_x, to_y) = middle(start), middle(end)
        session = self.page.context.new_cdp_session(self.page)
        for step, kind in enumerate(["touchStart", "touchMove", "touchMove"]):
            point = {"x": x + (to_x - x) * step / 2, "y": y + (to_y - y) * step / 2}
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def written(self, kind):
        """What the files say, once all is saved."""
        expect(self.page.get_by_text("Saved", exact=True)).to_be_visible()
        files = (yaml.safe_load(file.read_text(encoding="utf-8")) for file in self.folder.glob("*.yaml"))
        return next(file[kind] for file in files if kind in file)

    def photograph(self, file):
        self.page.locator(".map-tray input[type=file]").set_input_files(file)
        self.button("Use this map").wait_for()
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((one) => one.finished))")

    def played_map(self):
        """The picture of the map that a playtest shows."""
        self.button("Playtest").click()
        self.page.wait_for_url("**/table/**")
        table = re.search(r"/table/([^/#?]+)", self.page.url)[1]
        Hand(self.server, table, self.page).play(until=lambda _: self.page.locator("tt-chart").count())
        backdrop = self.page.locator(".backdrop img").first.get_attribute("data-art")
        headers = {"authorization": f"Bearer {self.server.key}"}
        return self.server.http.get(f"/api/tables/{table}/art/{backdrop}?seat=p1", headers=headers).content


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def photo(tmp_path):
    """A sheet lying at a slant on a black table, with its left half red."""
    picture = Image.new("RGB", (400, 300))
    ImageDraw.Draw(picture).polygon([(100, 60), (300, 60), (380, 270), (20, 270)], fill="white")
    ImageDraw.Draw(picture).polygon([(100, 60), (200, 60), (200, 270), (20, 270)], fill="red")
    picture.save(tmp_path / "map.png")
    return tmp_path / "map.png"


def test_squares_are_painted_mended_resized_and_photographed(server, open_page, photo):
    easel = Easel(server, open_page, "squishy-eggs")
    page, at = easel.page, easel.at

    def place():
        return next(iter(easel.written("sections").values()))

    easel.brush("Water")
    easel.drag(at("E1"), at("E7"))
    assert [row.split()[4] for row in place()["map"].splitlines()] == ["~"] * 7
    expect(page.locator(".map-bubble")).to_contain_text("There is no way to walk")
    assert middle(page.locator(".map-trouble")) == pytest.approx(middle(at("H3")), abs=2)
    easel.button("Add a bridge").click()
    expect(page.locator(".map-trouble")).to_have_count(0)
    assert place()["map"].count("=") == 1

    easel.brush("Thin wall")
    easel.drag(easel.share(0.3, 0.01), easel.share(0.3, 0.28))
    easel.drag(easel.spare("Start"), at("J6"))
    easel.drag(at("H3"), at("C6"))
    assert (place()["walls"], place()["start"][-1]) == (["C1/D1", "C2/D2"], "J6")
    assert place()["monsters"][0]["at"] == "C6"

    easel.brush("Thin wall")
    for _ in range(2):
        at("F2").press("Enter")
    assert place()["walls"][2:] == ["F2/F3"]
    at("C6").press("Escape")
    page.keyboard.press("Enter")
    easel.button("Move", ".map-bubble").press("Enter")
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    assert place()["monsters"][0]["at"] == "C5"

    easel.brush("Rock")
    page.context.set_offline(True)
    at("B1").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".map-ink image")).to_have_count(1)
    page.context.set_offline(False)
    expect(page.locator(".map-ink image")).to_have_count(0)
    assert place()["map"].splitlines()[1].split()[1] == "o"

    easel.button("Size and ground").click()
    page.get_by_role("spinbutton", name="Across").fill("2")
    page.get_by_role("spinbutton", name="Across").fill("9")
    easel.button("Done").click()
    expect(at("J1")).to_have_count(0)
    assert (place()["map"].splitlines()[0], place()["start"][-1]) == ("T . , . ~ . . . .", "I6")

    easel.photograph(photo)
    sheet = page.locator(".paper-map canvas").bounding_box()
    corners = [(0.26, 0.21), (0.74, 0.21), (0.93, 0.89), (0.07, 0.89)]
    for handle, (x, y) in zip(page.locator(".paper-map .corner").all(), corners, strict=True):
        easel.drag(handle, (sheet["x"] + x * sheet["width"], sheet["y"] + y * sheet["height"]))
    easel.button("Use this map").click()
    expect(page.locator(".map-photo")).to_be_visible()
    with Image.open(easel.folder / place()["picture"]) as flat:
        assert flat.width / flat.height == pytest.approx(9 / 7, abs=0.01)
        quarters = flat.convert("RGB").resize((2, 2), Image.Resampling.BOX)
    seen = [channel for y in (0, 1) for x in (0, 1) for channel in quarters.getpixel((x, y))]
    assert seen == pytest.approx([255, 0, 0, 255, 255, 255] * 2, abs=12)
    easel.button("Undo").click()
    assert "picture" not in place()
    assert "~" in place()["map"]


def test_an_island_is_painted_by_touch(server, open_page, photo):
    easel = Easel(server, open_page, "ten-rounds", "tablet")
    page, at = easel.page, easel.at
    easel.brush("The Fen")
    easel.swipe(at("A1"), at("C1"))
    easel.swipe(easel.spare("Camp"), at("C4"))
    page.get_by_label("Its name").fill("Dog Bay")
    island = easel.written("map")
    assert [island["key"].get(letter) for letter in island["tiles"].split()[:4]] == [*["fen"] * 3, "wood"]
    assert island["camps"]["C4"] == "Dog Bay"

    easel.brush("The Fen")
    at("E4").tap()
    expect(page.locator(".map-bubble")).to_contain_text("cannot be reached")
    assert middle(page.locator(".map-trouble")) == pytest.approx(middle(at("E4")), abs=2)
    easel.button("Undo").click()

    easel.photograph(photo)
    easel.button("Use this map").click()
    expect(page.locator(".map-photo")).to_be_visible()
    assert b"data:image/webp" in easel.played_map()


def test_a_new_field_is_painted_and_goes_into_play(server, open_page):
    easel = Easel(server, open_page, "pocket-odyssey")
    page = easel.page
    page.get_by_role("link", name="Maps").click()
    page.locator(".thing-tile[data-key=new]").click()
    easel.brush("Water")
    easel.drag(easel.share(0.125, 0.1), easel.share(0.625, 0.3))
    easel.brush("Rock")
    easel.at("G7").press("Enter")
    easel.button("Move", ".map-brushes").click()
    easel.drag(easel.share(0.3, 0.2), easel.share(0.3, 0.7))
    easel.drag(easel.spare("Baddies"), easel.share(0.75, 0.1))
    [(key, card)] = easel.written("maps").items()
    water, rock = card["terrain"][-2:]
    assert (water["kind"], rock["kind"], rock["at"]) == ("water", "rock", [82, 117])
    assert [*water["at"], *water["size"], *card["start"]["baddies"]] == pytest.approx(
        [33, 88, 44, 25, 66, 13], abs=1
    )
    assert easel.written("battlefields") == [key]


def test_a_module_is_built_from_chips_and_left_in_a_new_area(server, open_page, photo):
    easel = Easel(server, open_page, "batteries")
    page = easel.page
    page.get_by_role("link", name="Modules").click()
    page.locator(".thing-tile[data-key=new]").click()
    page.keyboard.type("Custard Cannon")
    for chip in ("Power", "Range", "Range: one more", "Hold"):
        easel.button(chip).click()
    expect(page.locator(".module-rule")).to_have_text("1 Power, tap: 1 damage, hold a foe, range 2.")
    expect(page.locator(".module-rule mark")).to_have_text("hold a foe")
    expect(page.locator(".verdict h2")).to_have_text("A little too good")
    easel.button("Add 1 Heat").click()
    expect(page.locator(".verdict h2")).to_have_text("Just right")
    # Repair needs a target of its own, and range alone would not be an action.
    for chip in ("Repair", "Another action", "Range"):
        easel.button(chip).click()
    [(key, module)] = easel.written("modules").items()
    assert module["does"].splitlines() == ["P H T: 1D, hold, range 2", "P H T: repair 1"]

    page.get_by_role("link", name="Scenes").click()
    easel.brush("Rust")
    easel.drag(easel.at("gap Column 3, top"), easel.at("gap Column 3, bottom"))
    easel.drag(easel.spare("Custard"), easel.at("area-3"))
    easel.drag(easel.spare("Start"), easel.at("area-3"))
    easel.brush("Way")
    for area in ("area-3", "rug"):
        easel.at(area).press("Enter")
    [scene] = easel.written("scenes").values()
    first = next(iter(scene["areas"].values()))
    assert (first["floor"], first["row"], first["ways"], first["loose"]) == (
        "rust",
        "both",
        ["back", "rug"],
        [key],
    )

    notation = server.api("GET", f"{easel.path}/description")["maker"]["notation"]
    ours = [
        one for name, one in server.api("GET", f"{easel.path}/draft")["doc"]["modules"].items() if name != key
    ]
    ours.append(
        {
            "does": "+1 Power a round. 2 Heat, tap: deal 1 Heat and hold, make smoke, “grin. Widely”.",
            "rare": 1,
        }
    )
    found = page.evaluate(EACH_ROW, [notation, [one["does"] for one in ours]])
    assert [(read(text), unread) for text, unread, _ in found] == [(read(one["does"]), False) for one in ours]
    common = [off for one, (*_, rows) in zip(ours, found, strict=True) if not one.get("rare") for off in rows]
    assert common.count(0) > 0.9 * len(common)

    easel.photograph(photo)
    easel.button("Use this map").click()
    expect(page.locator(".map-photo")).to_be_visible()
    assert b"data:image/webp" in easel.played_map()


def test_a_flawed_map_is_drawn_or_refused(server):
    for game, sketch, status in [
        ("squishy-eggs", {"map": "..\n.?.\n", "walls": ["Z9/Z8"]}, 200),
        ("squishy-eggs", {"ground": "jam"}, 422),
        ("ten-rounds", {"tiles": "x\n\nxx", "key": {"x": "nowhere"}, "regions": {"a": {"art": "?"}}}, 200),
        ("ten-rounds", {"tiles": "x", "key": {"x": "a"}, "regions": {"a": {"art": "not a picture"}}}, 200),
        ("pocket-odyssey", {"size": [1, 1]}, 422),
        ("batteries", {"areas": {"a": {"column": 1, "ways": ["b"], "tags": ["c"], "props": ["?"]}}}, 200),
        ("batteries", {"areas": {}}, 200),
        ("robit-riddle", {}, 404),
    ]:
        path, key = f"/api/workshop/packs/any/sketches/{game}", {"authorization": f"Bearer {server.key}"}
        assert server.http.post(f"{path}/terrain", json=sketch, headers=key).status_code == status, sketch
        assert server.http.post(f"{path}/brushes", json=sketch, headers=key).status_code in (200, status)


@pytest.mark.parametrize(("width", "height"), [(1024, 690), (1366, 650)])
@pytest.mark.parametrize(
    ("game", "parts"),
    [("squishy-eggs", ".map-tray, .stage-story"), ("robit-riddle", ".open-book, .book-side")],
)
def test_a_low_screen_shows_each_part_of_the_maker_whole(server, open_page, game, parts, width, height):
    page = Easel(server, open_page, game, "tablet").page
    page.set_viewport_size({"width": width, "height": height})
    expect(page.locator(parts)).to_have_count(2)
    bar = page.locator(".workspace-bar").bounding_box()
    left, right = (part.bounding_box() for part in page.locator(parts).all())
    assert left["x"] + left["width"] <= right["x"]
    assert max(box["y"] + box["height"] for box in (left, right)) <= bar["y"]


def test_a_tablet_on_its_side_leads_back_from_a_pieces_card_to_the_place(server, open_page):
    easel = Easel(server, open_page, "squishy-eggs", "tablet")
    easel.page.set_viewport_size({"width": 1024, "height": 690})
    easel.at("H3").tap()
    expect(easel.page.locator(".stage-story")).to_be_hidden()
    easel.button("The Garden", ".stage-side").tap()
    expect(easel.page.locator(".stage-story")).to_be_visible()
