"""The Maker's own rules, on its editors alone: a draft in a bare page, with no server to wait for."""

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from tabletale.engine.registry import find_game
from tabletale.packs.drafts import Draft
from tabletale.packs.starters import write_starter
from tabletale.workshop.draft_views import description
from tests.browser.lobby_checks import button

SHOW = """async ({ description, doc, thing }) => {
  const beside = document.querySelector("script[type=module]").src;
  const [{ Draft }, { stage }, { patch }] = await Promise.all(
    ["maker/draft.js", "maker/stage.js", "../lib/patch.js"].map((name) => import(new URL(name, beside))),
  );
  const draft = (window.draft = new Draft(description, doc));
  const view = { draft, thing, shelf: { key: thing[0], art: "" }, path: "", open() {}, say() {} };
  const main = document.createElement("main");
  document.body.replaceChildren(main);
  draft.ask = async () => [[70, 60, 40]];
  draft.onchange = () => patch(main, stage(view));
  draft.redraw();
}"""


@pytest.fixture
def show(open_page, tmp_path):
    page = open_page("/workshop", allow=["404", "401"])
    page.get_by_role("heading").first.wait_for()

    def show(game, *thing, **changes):
        write_starter(find_game(game), tmp_path / game, game)
        draft = Draft(tmp_path / game)
        for kind, things in changes.items():
            draft.doc[kind] = draft.doc.get(kind, {}) | things
        page.evaluate(
            SHOW, to_builtins({"description": description(draft), "doc": draft.doc, "thing": thing})
        )
        return page

    return show


def written(page, *place):
    return page.evaluate("(place) => draft.get(place)", list(place))


def test_cards(show):
    """A name in braces is a pill, which is typed round and deleted whole."""
    page = show(
        "pocket-odyssey", "prizes", "cake", prizes={"cake": {"name": "Cake", "missing": "{Hero} ate it."}}
    )
    box = page.get_by_label("How it went missing")
    assert box.input_value().split() == ["The", "hero", "ate", "it."]
    box.press("End")
    button(page, "the villain").click()
    button(page, "the prize").click()
    box.press("Backspace")
    box.press("ArrowLeft")
    box.press("!")
    assert written(page, "prizes", "cake", "missing") == "{Hero} ate it.{Villain}!"

    # A table is shown by its rolls, and a deleted row leaves no gap.
    rows = [{"roll": roll, "name": name} for roll, name in (("2-6", "Bog"), ("7-12", "Hill"))]
    show("ten-rounds", "regions", "moor", regions={"moor": {"name": "Moor", "locations": rows}})
    button(page.get_by_role("region", name="Roll 2 to 6"), "A variant").click()
    page.keyboard.type("Pool")
    button(page, "More about Hill").click()
    button(page, "Hill: move, copy or delete").click()
    button(page, "Delete it").click()
    locations = written(page, "regions", "moor", "locations")
    assert [(one["roll"], one["name"]) for one in locations] == [("2-12", "Bog"), ("2-12", "Pool")]

    # A rule follows the terrain that it names, and is told of when that is deleted.
    gun = {"name": "Goo Gun", "does": 'T: tag goo, "make goo"\nP: tag goose'}
    show("batteries", "terrains", "goo", terrains={"goo": {"text": "Sticky."}}, modules={"gun": gun})
    button(page, "Goo: move, copy or delete").click()
    button(page, "Delete it").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["Goo Gun"])
    button(page, "Keep it").click()
    page.get_by_label("Name", exact=True).fill("Hot custard")
    page.keyboard.press("Tab")
    assert written(page, "modules", "gun", "does") == 'T: tag hot-custard, "make goo"\nP: tag goose'


def test_a_book(show):
    """Only a choice has a padlock, a figure is dragged, and a problem names nothing by its key."""
    pages = {
        "bedroom": {
            "text": ["Dark.", {"if": ["key"], "then": "It glints."}],
            "cast": ["gull"],
            "choices": [{"text": "Go", "page": "found"}],
        },
        "found": {"title": "The Attic", "text": "", "choices": [{"text": "Rattle it", "if": ["key"]}]},
    }
    page = show("robit-riddle", "pages", "bedroom", pages=pages, memory={"key": {}})
    expect(page.locator(".graph-node:has(.is-lock)")).to_contain_text(["The Attic"])
    expect(page.locator(".is-lock")).to_have_count(1)

    button(page, "Words if…").click()
    button(page, "Only if you have 2 coins or more").click()
    page.get_by_label("What do they read then?").last.fill("You clink.")
    button(page, "only if you have 2 coins or more").click()
    button(page, "is at least").click()
    button(page, "Is less than").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="take out")).to_have_count(0)
    button(page, "Done").click()
    assert written(page, "pages", "bedroom", "text", 2) == {
        "if": [{"that": "coins", "below": 2}],
        "then": "You clink.",
    }

    figure = page.get_by_role("button", name="Move this figure")
    figure.drag_to(
        plate := page.locator(".page-plate"),
        target_position={"x": plate.bounding_box()["width"] / 4, "y": 60},
    )
    figure.press("+")
    [gull] = written(page, "pages", "bedroom", "cast")
    assert (gull["figure"], gull["across"], gull["size"]) == ("gull", 25, 45)

    problem = {"place": ["pages", "bedroom"], "message": "Use “may_end” before “found”."}
    page.evaluate("(problem) => { draft.problems = [problem]; draft.redraw() }", problem)
    expect(page.get_by_role("note")).to_have_text("Use “It ends if no choice is open” before “The Attic”.")
