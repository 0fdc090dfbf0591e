"""Cards in the Maker: nothing that was tapped is lost, and all that a pack can say can be tapped."""

import re
from pathlib import Path

from msgspec import json, to_builtins
from playwright.sync_api import expect

from tabletale.engine.registry import games
from tabletale.packs.drafts import Draft
from tabletale.packs.editing import Edit, edit_pack
from tabletale.packs.starters import write_starter
from tabletale.workshop.draft_views import description
from tests.browser.lobby_checks import assert_usable, button

EVERY_FIELD = Path(__file__).with_name("every_field.js").read_text(encoding="utf-8")
LEFT_OFF = {
    # The name is in the rail, and the other two are what make it this pack.
    *("Manifest.name", "Manifest.game", "Manifest.id"),
    # A location rolls no dice.
    *("Location.battery", "Location.processor", "Location.scanner"),
}


def saved(page):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def test_no_edit_is_lost_to_a_reload_a_lost_connection_or_a_second_tab(server, open_page):
    folder = server.api("POST", "/api/workshop/packs", {"game": "squishy-eggs"})["folder"]
    file = server.data / "packs" / folder / "chapter.yaml"
    file.write_text(
        file.read_text(encoding="utf-8").replace("  snail:", "  # Ada’s\n  snail:"), encoding="utf-8"
    )
    page = open_page(f"/workshop#key={server.key}&pack={folder}&tab=monsters", allow=["ERR_FAILED"])
    page.context.route("**/hardness", lambda route: route.abort())

    def snail():
        return server.api("GET", f"/api/workshop/packs/{folder}/draft")["doc"]["monsters"].get("snail")

    # The server makes the edit, but its answer never comes, so it is sent again after the reload.
    page.route("**/edits", lambda route: (route.fetch(), route.abort()))
    button(page, "Attacks: add").click()
    page.keyboard.type("Nibble")
    expect(page.get_by_text("Kept here until Tabletale answers")).to_be_visible()
    page.unroute("**/edits")
    page.reload()
    saved(page)
    assert [attack["name"] for attack in snail()["attacks"]] == ["Slobber", "Nibble"]
    assert_usable(page)

    # One tab deletes an attack, while the other, which cannot know, changes the one after it.
    other = page.context.new_page()
    other.goto(page.url)
    button(other, "More about Nibble").click()
    other.route("**/revision", lambda route: route.abort())
    button(page, "More about Slobber").click()
    button(page, "Slobber: move, copy or delete").click()
    button(page, "Delete it").click()
    saved(page)
    button(other, "Damage: one more").click()
    saved(other)
    assert snail()["attacks"] == [{"name": "Nibble", "damage": 2}]

    # Both type over the same words, and neither loses them.
    page.get_by_text("It has been fleeing since Tuesday.").fill("It has been fleeing since Monday.")
    saved(page)
    other.get_by_text("It has been fleeing since Tuesday.").fill("It has been fleeing since lunch.")
    expect(other.get_by_text("Both are kept")).to_be_visible()
    assert snail()["text"] == "It has been fleeing since Monday lunch."
    other.close()

    # By keyboard, and still linked under its new name.
    page.get_by_label("Name", exact=True).first.fill("Speedy")
    button(page, "Speedy: move, copy or delete").press("Enter")
    button(page, "Delete it").press("Enter")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["The Garden"])
    button(page, "Delete it").press("Enter")
    saved(page)
    assert "monster: snail" not in file.read_text(encoding="utf-8")
    page.reload()
    button(page, "Undo").click()
    saved(page)
    assert snail()["name"] == "Speedy"
    assert re.search(r"(?s)monster: snail.*# Ada’s", file.read_text(encoding="utf-8"))


def test_a_problem_is_fixed_with_a_tap_and_then_the_bots_say_how_hard_it_is(server, open_page):
    folder = server.api("POST", "/api/workshop/packs", {"game": "squishy-eggs"})["folder"]
    dead_end = {"id": "1", "edits": [{"op": "remove", "place": ["sections", "garden", "guide", 1]}]}
    server.api("POST", f"/api/workshop/packs/{folder}/edits", dead_end)
    page = open_page(f"/workshop#key={server.key}&pack={folder}")
    expect(page.get_by_role("article", name="The Garden")).to_contain_text("There is no way on from here.")
    meter = page.get_by_role("region", name="How hard is it?")
    expect(meter).to_contain_text("once everything is fixed")
    button(page, "End it here").click()
    expect(meter).to_contain_text(re.compile("Not sure yet.*won 12 of 12 games"))


def test_every_field_of_every_game_has_a_control_and_is_saved_as_shown(open_page, tmp_path):
    page = open_page("/healthz")
    for name, game in games().items():
        write_starter(game, folder := tmp_path / name, name)
        given = to_builtins({"description": description(Draft(folder)), "doc": Draft(folder).doc})
        found = page.evaluate(EVERY_FIELD[EVERY_FIELD.index("async (") :].rstrip(";\n"), given)
        assert found["missed"] == [], name
        assert set(found["hidden"]) <= LEFT_OFF, name
        edit_pack(folder, json.decode(found["edits"], type=list[Edit]))
        assert Draft(folder).doc == found["shown"], name
