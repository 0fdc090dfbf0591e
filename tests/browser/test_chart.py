"""The chart, at a real table whose view and offers are swapped, so that no test leans on a game."""

import json
import math
import re
from itertools import permutations

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_checks import assert_usable
from tests.browser.tabletop import Tabletop, asked, gold, settle

REACH = [[20, 20], [340, 20], [340, 396], [20, 396]]
PIT = [[200, 60], [260, 60], [260, 120], [200, 120]]
WHOLE_YARD = [[12, 12], [859, 12], [859, 404], [12, 404]]
MIDDLES = """(pieces) => pieces.map((piece) => {
    const { x, y, width } = piece.getBoundingClientRect();
    return [x + width / 2, y + width / 2, width];
})"""


def offer(label, action, **more):
    return {"label": label, "kind": "play", "action": action, **more}


def point_field(shape, region, **more):
    return [{"type": "point", "key": "at", "label": "Where", "shape": shape, "region": region, **more}]


HAND = {"type": "hand", "id": "hand", "cards": [{"id": "tea", "title": "Tea", "art": "🍵"}]}
DOOR = {"value": [40, 200], "label": "By the door"}
RUN = offer(
    "Run",
    {"type": "run", "at": [0, 0]},
    verb="run",
    fields=point_field("piece", [REACH, PIT], piece="sorrel", places=[DOOR]),
)
BLOOM = offer(
    "Frost",
    {"type": "cast", "at": [560, 196]},
    verb="frost",
    fields=point_field("circle", [WHOLE_YARD], radius=146),
)
STRIKE = offer("Strike the rat", {"type": "strike"}, on=["rat-s"])
JUMP = offer(
    "Jump", {"type": "jump", "at": ""}, on=["kettle"], fields=point_field("piece", ["gantry", "furnace"])
)


def preview_of(kind, at):
    if kind == "run" and at[0] > 340:
        return {"refusal": "That is too far."}
    caught = kind == "cast" and math.dist(at, (520, 282)) < 146
    hits = {"hits": ["rat-s"], "callouts": {"rat-s": "67% on 3+"}} if caught else {}
    return {"title": f"{kind} to {at}", **hits}


class ChartTable:
    """Keeps what the page previews and submits, and lets everything else through to the server."""

    def __init__(self, table, name, offers, size, seat="p1", **changes):
        self.previewed, self.submitted, self.offers = [], [], offers
        self.page = table.open(seat, size)
        sample = self.page.evaluate(f"import('/static/gallery/charts.js').then((all) => all.{name})")
        self.chart = {"type": "chart", **sample, **changes}
        self.page.route("**/preview?*", self._preview)
        self.page.route_web_socket("**/socket", self._connect)
        self.page.reload()
        self.page.wait_for_selector("tt-chart .piece")
        settle(self.page)

    def _connect(self, socket):
        self._socket, server = socket, socket.connect_to_server()

        def from_page(text):
            message = json.loads(text)
            if "action" in message:
                self.submitted.append(message["action"])
                socket.send(json.dumps({"type": "done", "id": message["id"]}))
            else:
                server.send(text)

        def from_server(text):
            message = json.loads(text)
            if message["type"] == "update":
                self._update = message
                self.update()
            else:
                socket.send(text)

        socket.on_message(from_page)
        server.on_message(from_server)

    def update(self, *events):
        view = {"subtitle": "", "prompt": {"title": "Your move"}, "stage": [self.chart], "hand": [HAND]}
        verbs = [
            {"id": one["verb"], "label": one["label"], "art": "⭐"} for one in self.offers if "verb" in one
        ]
        log = [{"n": 1000 + n, "event": event} for n, event in enumerate(events)]
        swapped = {"view": view, "offers": self.offers, "verbs": verbs, "attempts": [], "log": log}
        self._socket.send(json.dumps(self._update | swapped))

    def _preview(self, route):
        action = route.request.post_data_json["action"]
        self.previewed.append(action)
        route.fulfill(json=preview_of(action["type"], action.get("at")))

    def pixel(self, x, y):
        box = self.page.locator("tt-chart .world").bounding_box()
        scale = box["width"] / self.chart["width"]
        return box["x"] + x * scale, box["y"] + y * scale

    def tap(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))

    def drag(self, start, end, steps=5):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=steps)

    def touch(self, *strokes):
        """Each stroke is one finger's pixels, from first to last."""
        session = self.page.context.new_cdp_session(self.page)
        for step, fingers in enumerate(zip(*strokes, strict=True)):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def target(self, name):
        return self.page.locator(f'.target[data-id="{name}"]')

    def confirm(self):
        gold(self.page).click()
        expect(asked(self.page)).to_contain_text("Your move")
        settle(self.page)
        return self.submitted[-1]


@pytest.fixture
def lay(server, open_page):
    table = Tabletop(server, open_page, players=2)
    return lambda name, *offers, size="desktop", **how: ChartTable(table, name, offers, size, **how)


def near(*point):
    return pytest.approx(list(point), abs=3)


def test_an_area_with_an_offer_is_lit_and_taken_with_a_tap(lay):
    table = lay("ISLAND", offer("Explore", {"type": "go"}, on=["D2"]), size="phone")
    expect(table.page.locator(".area.is-open")).to_have_attribute("data-key", "D2")
    assert_usable(table.page)
    table.target("A1").tap()
    expect(table.page.locator(".callout")).to_have_text("A1, unexplored")
    table.target("D2").tap()
    expect(table.page.locator(".area.is-picked")).to_have_attribute("data-key", "D2")
    assert table.confirm() == {"type": "go"}


@pytest.mark.parametrize(("name", "area", "count"), [("ISLAND", "D3", 6), ("WORKS", "sump", 9)])
def test_a_crowd_fits_its_area_and_each_can_be_tapped(lay, name, area, count):
    crowd = [{"id": f"c{n}", "at": area, "art": "🐭", "label": "", "caption": "Mouse"} for n in range(count)]
    offers = [offer(f"Greet {n}", {"type": "greet", "n": n}, on=[f"c{n}"]) for n in range(count)]
    table = lay(name, *offers, pieces=crowd)
    room = table.target(area).bounding_box()
    middles = table.page.locator(".piece .base").evaluate_all(MIDDLES)
    for n, (x, y, width) in enumerate(middles):
        assert room["x"] <= x - width / 2 < x + width / 2 <= room["x"] + room["width"]
        assert room["y"] <= y - width / 2 < y + width / 2 <= room["y"] + room["height"]
        assert all(math.dist((x, y), other[:2]) > 0.9 * width for other in middles[:n])
        table.page.mouse.click(x, y)
        expect(asked(table.page)).to_contain_text("greet")
        assert table.confirm()["n"] == n


def test_a_dragged_piece_is_previewed_on_its_way_and_stops_at_the_edge_of_its_reach(lay):
    table = lay("YARD", RUN)
    expect(table.page.locator(".region")).to_be_visible()
    table.drag((138, 196), (600, 200))
    expect(asked(table.page)).to_contain_text("run to [339")
    table.page.mouse.up()
    assert table.confirm()["at"] == near(339, 200)


def test_a_drag_waits_for_a_slow_preview_and_then_catches_up(lay):
    table, stalled = lay("YARD", RUN), []
    table.tap(100, 300)
    expect(gold(table.page)).to_be_enabled()
    table.page.route("**/preview?*", lambda route: stalled.append(route), times=1)
    table.drag((100, 300), (300, 300), steps=8)
    table.page.mouse.up()
    assert (len(table.previewed), len(stalled)) == (1, 1)
    stalled[0].fulfill(json={"title": "Stale"})
    expect(asked(table.page)).to_contain_text(re.compile(r"run to \[(299|300)"))


def test_a_hinted_point_is_shown_and_can_be_moved(lay):
    table = lay("YARD", RUN)
    table.page.route(
        "**/hint?*", lambda route: route.fulfill(json={"action": {"type": "run", "at": [300, 200]}})
    )
    table.page.get_by_role("button", name="Hint").click()
    expect(asked(table.page)).to_contain_text("run to [300, 200]")
    table.drag((300, 200), (280, 350))
    table.page.mouse.up()
    assert table.confirm()["at"] == near(280, 350)


def test_a_drag_keeps_out_of_a_hole(lay):
    table = lay("YARD", RUN)
    table.drag((138, 196), (230, 110))
    table.page.mouse.up()
    assert table.confirm()["at"] == near(230, 121)


def test_a_tap_out_of_reach_gets_the_reason_and_can_be_mended(lay):
    shove = offer("Shove", {"type": "shove"}, on=["bex"], fields=point_field("piece", [WHOLE_YARD]))
    table = lay("YARD", shove, RUN)
    table.tap(450, 60)
    expect(asked(table.page)).to_contain_text("That is too far.")
    table.tap(100, 300)
    assert table.confirm()["at"] == near(100, 300)


def test_tapping_a_foe_in_the_middle_of_a_move_picks_the_foe(lay):
    table = lay("YARD", RUN, STRIKE)
    table.tap(100, 300)
    table.tap(520, 282)
    assert table.confirm() == {"type": "strike"}


def test_a_circle_starts_at_its_default_and_is_dragged_from_anywhere_in_it(lay):
    table = lay("YARD", RUN, BLOOM)
    table.page.get_by_role("button", name="Frost").click()
    expect(table.page.locator(".callout")).to_have_text("67% on 3+")
    expect(table.page.locator(".piece.is-hit")).to_have_attribute("data-key", "rat-s")
    table.drag((600, 100), (740, 60))
    expect(table.page.locator(".callout")).to_have_count(0)
    table.page.mouse.up()
    assert table.confirm() == {"type": "cast", "at": near(700, 156)}


def test_a_piece_is_dragged_from_one_area_to_another(lay):
    table = lay("WORKS", JUMP)
    table.target("kettle").hover()
    table.page.mouse.down()
    table.page.mouse.move(*table.pixel(100, 100), steps=5)
    table.page.mouse.up()
    expect(asked(table.page)).to_contain_text("jump to gantry")
    expect(table.page.locator(".area.is-open")).to_have_count(2)
    table.target("warden").click()
    assert table.confirm() == {"type": "jump", "at": "furnace"}


def test_a_card_is_aimed_by_tapping_it_and_a_target_in_either_order(lay):
    heal = [
        offer(f"Heal {who} from {thing}", {"type": "heal", "who": who}, on=[thing])
        for who in ("rat-b", "rat-s")
        for thing in ("tea", who)
    ]
    table = lay("YARD", STRIKE, *heal)
    table.page.locator('[data-id="tea"]').click()
    expect(table.page.locator(".piece.is-aim")).to_have_count(2)
    table.target("rat-s").click()
    assert table.confirm() == {"type": "heal", "who": "rat-s"}
    table.target("rat-s").click()
    table.page.locator('[data-id="tea"]').click()
    assert table.confirm() == {"type": "heal", "who": "rat-s"}


def test_name_tags_cover_neither_each_other_nor_a_piece_and_a_tap_on_one_picks_its_piece(lay):
    spots = [[200, 200], [238, 200], [219, 233], [200, 162]]
    huddle = [
        {"id": f"h{n}", "at": at, "art": "🐭", "label": "", "caption": "W" * 24} for n, at in enumerate(spots)
    ]
    offers = [offer(f"Greet {n}", {"type": "greet", "id": f"h{n}"}, on=[f"h{n}"]) for n in range(4)]
    table = lay("YARD", RUN, *offers, pieces=huddle, follow="h0")
    tags = table.page.locator(".piece .nametag").all()
    boxes = [tag.bounding_box() for tag in tags]
    assert len(boxes) >= 2
    for tag, box in zip(tags, boxes, strict=True):
        top, bottom = box["y"], box["y"] + box["height"]
        assert all(other is box or not top <= other["y"] < bottom for other in boxes)
        assert not any(top < table.pixel(*at)[1] < bottom for at in spots)
        table.page.mouse.click(box["x"] + 6, (top + bottom) / 2)
        assert table.confirm()["id"] == tag.locator("..").get_attribute("data-key")


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_in_a_huddle_no_number_or_letter_hides_another_or_a_face(lay, size):
    apart = 39
    ring = [[200 + apart * math.cos(turn), 200 + apart * math.sin(turn)] for turn in (0.8, 2, 3.9, 5.4)]
    baddy = {"art": "🐭", "label": "", "base": "cube", "letter": "Da", "badge": "3"}
    huddle = [{"id": f"b{n}", "at": at, **baddy} for n, at in enumerate(ring)]
    hero = {"id": "sorrel", "at": [200, 200], "art": "🧙", "label": "", "badge": "4"}
    table = lay("YARD", size=size, pieces=[hero, *huddle], follow="sorrel")
    badges = [one.bounding_box() for one in table.page.locator(".piece :is(.badge, .letter)").all()]
    faces = [one.bounding_box() for one in table.page.locator(".piece > .art").all()]
    assert len(badges) == 9
    assert max(covered(one, other) for one, other in permutations(badges, 2)) < 0.1
    assert max(covered(face, badge) for face in faces for badge in badges) < 0.25


def covered(box, by):
    def along(start, length):
        common = min(box[start] + box[length], by[start] + by[length]) - max(box[start], by[start])
        return max(0, common) / box[length]

    return along("x", "width") * along("y", "height")


def test_a_phone_turns_a_filling_chart_upright_and_shows_a_crowd_large_and_named(lay):
    rat = {"art": "🐭", "label": "", "base": "cube", "caption": "Mayor of the Rats"}
    crowd = [{"id": f"b{n}", "at": [400 + 34 * (n // 4), 150 + 34 * (n % 4)], **rat} for n in range(12)]
    hero = {"id": "sorrel", "at": [300, 200], "art": "🧙", "label": "", "caption": "Sorrel"}
    chart = {"pieces": [hero, *crowd], "follow": "sorrel", "piece_size": 33, "fills": True, "upright": "🌳"}
    table = lay("YARD", RUN, size="phone", **chart)
    frame, world = (table.page.locator(f"tt-chart .{part}").bounding_box() for part in ("frame", "world"))
    assert world["width"] >= frame["width"] - 1 == 389
    assert world["height"] > frame["height"]
    bases, tags = (
        [one.bounding_box() for one in table.page.locator(f".piece {part}").all()]
        for part in (".base", ".nametag")
    )
    assert len(tags) == 13
    assert min(base["width"] for base in bases) >= 47
    assert max(covered(one, other) for one, other in permutations(bases + tags, 2)) < 0.1
    scale = world["width"] / 416
    table.page.locator("tt-chart .world").click(position={"x": 320 * scale, "y": (871 - 220) * scale})
    assert table.confirm()["at"] == near(220, 320)


def test_a_keyboard_picks_a_named_place_and_nudges_it(lay):
    table = lay("YARD", RUN)
    page = table.page
    page.get_by_role("button", name="Run", exact=True).last.press("Enter")
    expect(page.get_by_role("button", name="By the door")).to_be_focused()
    page.keyboard.press("Enter")
    expect(gold(page)).to_be_focused()
    assert_usable(page)
    for _ in range(3):
        page.locator(".handle").press("ArrowLeft")
    page.keyboard.press("ArrowDown")
    assert table.confirm()["at"] == near(21, 219)


def test_the_arrow_keys_reach_every_area_and_piece(lay):
    table = lay("WORKS")
    table.target("gantry").focus()
    reached = []
    for _ in range(8):
        table.page.keyboard.press("ArrowRight")
        reached.append(table.page.locator(":focus").get_attribute("data-id"))
    assert reached == ["floor", "kettle", "lark", "furnace", "warden", "sump", "lurker", "gantry"]


def test_a_finger_drags_a_piece_pans_and_pinches(lay):
    table = lay("YARD", RUN, size="phone")
    page, world = table.page, table.page.locator("tt-chart .world")
    table.touch([table.pixel(138, 196 + 20 * step) for step in range(6)])
    expect(gold(page)).to_be_enabled()
    gold(page).tap()
    expect(asked(page)).to_contain_text("Your move")
    settle(page)
    assert table.submitted == [{"type": "run", "at": near(138, 296)}]

    before = world.bounding_box()
    height = table.pixel(0, 60)[1]
    table.touch([(330 - 30 * step, height) for step in range(6)])
    page.wait_for_function("() => document.querySelector('tt-chart .frame').scrollLeft > 50")
    table.touch(
        [(60 + 20 * step, height) for step in range(5)], [(330 - 20 * step, height) for step in range(5)]
    )
    assert world.bounding_box()["width"] < 0.8 * before["width"]
    expect(gold(page)).to_have_count(0)


def test_a_phone_offers_the_whole_map_while_someone_is_out_of_sight(lay):
    table = lay("YARD", size="phone")
    expect(table.target("keeper")).not_to_be_in_viewport()
    table.page.get_by_role("button", name="See all").tap()
    expect(table.target("keeper")).to_be_in_viewport()
    table.page.get_by_role("button", name="Closer").tap()
    expect(table.target("keeper")).not_to_be_in_viewport()
    expect(table.target("sorrel")).to_be_in_viewport()


def test_bare_ground_starts_no_move_that_belongs_to_a_card(lay):
    table = lay("YARD", offer("Blink", RUN["action"], on=["tea"], fields=RUN["fields"]))
    table.tap(100, 300)
    expect(table.page.locator(".region")).to_have_count(0)
    table.page.locator('[data-id="tea"]').click()
    table.drag((138, 196), (100, 300))
    table.page.mouse.up()
    assert table.confirm()["at"] == near(100, 300)


def test_everyone_sees_where_somebody_points(lay):
    player, screen = lay("WORKS"), lay("WORKS", seat="screen", size="tablet")
    screen.tap(60, 150)
    expect(player.page.locator(".pointer")).to_have_text("The screen: Gantry · height")
    [(x, y, _)] = player.page.locator(".pointer").evaluate_all(MIDDLES)
    assert [x, y] == near(*player.pixel(60, 150))


def test_a_piece_slides_and_pops_before_the_next_view(lay):
    table = lay("WORKS")
    table.page.evaluate("localStorage.removeItem('tabletale.pace')")
    slide = {"piece": "warden", "path": ["furnace", "floor", "gantry"]}
    table.update(
        {"text": "Off it goes.", "slide": slide, "pops": [{"piece": "warden", "text": "-2", "health": 1}]}
    )
    pop = table.page.wait_for_selector(".pop").bounding_box()
    assert pop["x"] + pop["width"] / 2 == pytest.approx(table.pixel(120, 0)[0], abs=3)
