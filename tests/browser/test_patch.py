"""Drawing again never takes away what a person is doing."""

from playwright.sync_api import expect

from tests.browser.lobby_checks import button

# A small editor, drawn afresh from `state` by each call of `draw`.
EDITOR = """async () => {
  const { el, persistent } = await import("/static/lib/dom.js");
  const { patch } = await import("/static/lib/patch.js");
  const { stepper, severalTiles } = await import("/static/panels/controls.js");
  const root = el("div");
  document.body.replaceChildren(root);
  const pad = persistent(el("input", { "aria-label": "Pad" }));
  const state = { round: 0, name: "Pip", story: "Once", rows: ["a", "b", "c"], hearts: 3, pets: [] };
  window.heard = [];
  window.draw = (changes) => {
    const { round, name, story, rows, hearts, pets, notice } = Object.assign(state, changes);
    const hear = (event) => heard.push(`${event.type} ${round}`);
    const row = (id) => el("div", { "data-key": id, id, style: { height: "40px", overflow: "auto" } },
      el("input", { "aria-label": id }), el("p", { style: { height: "400px" } }));
    const options = ["cat", "dog", "owl"].map((value) => ({ value, label: value }));
    patch(root,
      notice && el("div", { class: "notice" }, notice),
      el("div", { class: "fields" },
        el("input", { "aria-label": "Name", value: name, oninput: hear, onkeyup: round === 0 && hear }),
        el("textarea", { "aria-label": "Story", value: story, onfocusin: round > 0 && hear }),
        el("details", null, el("summary", null, "More"), "Folded"),
        pad),
      el("div", { class: "rows" }, rows.map(row)),
      stepper({ label: "Hearts", value: hearts, least: 0, most: 5, onchange: (hearts) => draw({ hearts }) }),
      severalTiles({ label: "Pets", options, value: pets, onchange: (pets) => draw({ pets }) }, 2));
    return state;
  };
  draw();
}"""
SELECTED = "(field) => field.value.slice(field.selectionStart, field.selectionEnd)"


def test_a_patch_has_fresh_handlers_and_keeps_typing_focus_selection_and_scrolling(open_page):
    page = open_page("/join")
    page.evaluate(EDITOR)
    name, story, pad = (page.get_by_label(label) for label in ("Name", "Story", "Pad"))

    def draw(**changes):
        return page.evaluate("(changes) => draw(changes)", changes)

    draw(round=1)
    story.focus()
    name.press("End")
    name.press("s")
    assert page.evaluate("heard") == ["focusin 1", "input 1"]

    # What is being typed wins over a value that comes from elsewhere, which any other field takes.
    name.press("Shift+ArrowLeft")
    draw(name="Zed", story="Twice", notice="Saved.")
    expect(name).to_be_focused()
    assert (name.input_value(), name.evaluate(SELECTED), story.input_value()) == ("Pips", "s", "Twice")
    story.fill("Twice upon")
    name.focus()
    draw(name="Pips")
    draw(name="Pipsqueak")
    assert (name.input_value(), name.evaluate(SELECTED), story.input_value()) == (
        "Pipsqueak",
        "s",
        "Twice upon",
    )

    page.get_by_text("More").click()
    pad.fill("mine")
    draw(notice=None)
    expect(pad).to_be_focused()
    expect(page.get_by_text("Folded")).to_have_attribute("open", "")

    page.get_by_label("c", exact=True).fill("last")
    page.evaluate("for (const row of document.querySelectorAll('.rows > *')) row.scrollTop = 9")
    page.evaluate("new Promise(requestAnimationFrame)")
    for order in ("cab", "bac", "acb", "xcya"):
        draw(rows=list(order))
        assert page.locator(".rows > *").evaluate_all("(rows) => rows.map((row) => row.id)") == list(order)
        expect(page.get_by_label("c", exact=True)).to_be_focused()
        assert page.locator("#a").evaluate("(row) => row.scrollTop") == 9

    # The panels' controls work on after they are patched.
    for _ in range(2):
        button(page, "Hearts: one more").click()
    expect(page.get_by_role("spinbutton")).to_have_value("5")
    for pet in ("cat", "dog", "owl"):
        page.get_by_label(pet).check()
    expect(page.get_by_label("cat")).not_to_be_checked()
    state = draw()
    assert (state["hearts"], state["pets"]) == (5, ["dog", "owl"])


def test_the_workshop_keeps_its_place_when_a_pack_changes_on_the_disk(server, open_page):
    game = next(box for box in server.api("GET", "/api/games") if box["id"] == "robit-riddle")
    wanted = {"game": game["id"], "adventure": game["adventures"][0]["id"]}
    folder = server.api("POST", "/api/workshop/copies", wanted)["folder"]
    manifest = server.data / "packs" / folder / "pack.yaml"
    page = open_page(f"/workshop#key={server.key}&pack={folder}&tab=cues")

    search, shelf = page.get_by_label("Find one"), page.locator(".thing-shelf")
    search.fill("e")
    shelf.evaluate("(view) => view.scrollTo(0, 100)")
    name = page.get_by_label("Name of the pack").input_value()
    manifest.write_text(manifest.read_text(encoding="utf-8").replace(name, "Renamed"), encoding="utf-8")
    expect(page.get_by_role("heading", name="Renamed")).to_be_attached()
    assert shelf.evaluate("(view) => view.scrollTop") == 100
    page.keyboard.type("re")
    expect(search).to_have_value("ere")
