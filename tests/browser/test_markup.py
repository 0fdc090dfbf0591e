"""Markup in a stranger's export, and in what players type, stays text in every page and drawing."""

import re
from urllib.parse import quote
from uuid import uuid4

from playwright.sync_api import expect

from tabletale.engine.registry import games
from tests.strangers import MARKUP, assert_inert, content_of, export_of, with_markup
from tests.web.client import bearer

TYPED = "<i id=x>Zo</i>"


def with_markup_typed(offer):
    """Anywhere but in a module's line, which would be refused."""
    blanks = [one for one in offer.get("fields", ()) if one["type"] == "text" and "written" not in one["key"]]
    return blanks and offer["action"] | {field["key"]: TYPED[: field["longest"]] for field in blanks}


def play_typing_markup(server, path, moves):
    """Types into each kind of form once, and otherwise follows the hints. Yields what the player sees."""
    filled = set()
    for _ in range(moves):
        seen, hint = (server.api("GET", f"{path}{end}?seat=p1") for end in ("", "/hint"))
        yield seen
        forms = (
            form for form in map(with_markup_typed, seen["offers"]) if form and form["type"] not in filled
        )
        if not (action := next(forms, hint["action"])):
            return
        filled.add(action["type"])
        server.api(
            "POST", f"{path}/actions?seat=p1", {"id": uuid4().hex, "prompt": seen["prompt"], "action": action}
        )


def test_markup_stays_text(server, open_page):
    paths, typed = [], set()
    for game, game_type in games().items():
        file = export_of(game, with_markup(content_of(game)), players=game_type.box.fewest_players)
        imported = server.http.post("/api/import", content=file, headers=bearer(server.key))
        paths.append(path := f"/api/tables/{imported.json()['tables'][0]}")
        drawn = set()
        for seen in play_typing_markup(server, path, 10):
            typed |= {game} if TYPED in str(seen) else set()
            for scene in set(re.findall(r"'(scene:[^']+)'", str(seen))) - drawn:
                drawn.add(scene)
                art = f"{path}/art/{quote(scene, safe='')}"
                assert_inert(server.http.get(art, headers=bearer(server.key)).content)
                bent = server.http.get(art + quote(MARKUP, safe=""), headers=bearer(server.key))
                if bent.status_code != 404:
                    assert_inert(bent.content)
        assert drawn, game
    assert len(typed) >= 4

    page = open_page(f"/#key={server.key}")
    asked = []
    page.on("request", lambda request: asked.append(request.url + request.headers.get("referer", "")))
    code = server.api("GET", f"{paths[0]}/invite")["code"]
    for address in (
        "/?again",
        f"/join#code={code}",
        *(path.replace("/api/tables", "/table") for path in paths),
    ):
        page.goto(address)
        expect(page.get_by_text("onerror=x()>&lt;{0}%s").first).to_be_attached()
        assert page.locator("#x, [onerror]").count() == 0, address
    assert [each for each in asked if server.key in each or code in each.partition("#")[0]] == []
