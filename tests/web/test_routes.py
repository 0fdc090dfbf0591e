import re

import pytest
from uharfbuzz import Face

from tabletale.assets.fonts import OTHER_SCRIPTS
from tabletale.web.rulebook import sections
from tests.web.client import Table, bearer, drawing, refusal


def test_the_screen_cannot_act_preview_or_upload(table):
    _, submission = table.hinted()
    for route in ("/actions", "/preview", "/pictures"):
        assert refusal(table.post("screen", route, json=submission)) == 403


def test_the_host_holds_every_seat_but_must_name_one(site):
    table = Table(site, gm="human")
    assert [(seat["id"], seat["role"]) for seat in table.laid["seats"]][1:] == [
        ("p2", "player"),
        ("gm", "gm"),
    ]
    assert table.laid["seats"][0]["url"] == f"{site.url}/table/{table.laid['id']}#token={table.tokens['p1']}"
    assert refusal(site.http.get(table.path, headers=bearer(site.key))) == 403
    assert site.api("GET", f"{table.path}?seat=p2")["table"]["holds"] == ["gm", "p1", "p2", "screen"]


def test_a_submission_is_checked_by_id_then_prompt_then_the_rules(table):
    seat, submission = table.hinted()
    assert "refusal" not in table.post(seat, "/preview", json=submission).json()
    assert table.post(seat, "/actions", json=submission).json() == {"revision": 1}
    assert table.post(seat, "/actions", json=submission).json() == {"revision": 1}
    illegal = {"type": "move", "at": "Z99"}
    assert refusal(table.post(seat, "/actions", json=submission | {"id": "2", "action": illegal})) == 409
    assert refusal(table.post(seat, "/actions", json=table.submission(seat, illegal))) == 422
    assert table.post(seat, "/preview", json={"action": illegal}).json()["refusal"]
    assert table.get(seat)["revision"] == 1


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff\xfe", b'"\\ud800"', b"[" * 5000 + b"]" * 5000, b"1e999"]
    + [b'{"id":"a","prompt":0,"action":%s}' % (b"[" * depth + b"]" * depth) for depth in (900, 5000)]
    + [b'{"id":7,"code":7,"on":7,"game":7,"name":7}', b'{"id":"\xff","code":"\xff","name":"\xff"}'],
    ids=lambda body: repr(body[-24:]),
)
def test_a_malformed_body_gets_a_sentence_on_every_route(site, table, body):
    seat = [("POST", f"{table.path}/{name}?seat=p1") for name in ("actions", "preview", "pictures")]
    others = [("POST", f"/api/{name}") for name in ("tables", "import", "join", "join/seat", "pair")]
    for method, path in [*seat, *others, ("PUT", "/api/host/lan"), ("PATCH", table.path)]:
        assert refusal(site.http.request(method, path, content=body, headers=bearer(site.key))) == 422, path


@pytest.mark.parametrize("fields", [{"id": ""}, {"id": "x" * 129}, {"prompt": None}, {"prompt": "0"}])
def test_a_submission_needs_a_short_id_and_a_prompt(table, fields):
    seat, submission = table.hinted()
    assert refusal(table.post(seat, "/actions", json=submission | fields)) == 422


@pytest.mark.parametrize("name", ["", "   ", "x" * 81, "a\x00b", "a\r\nSet-Cookie: b"])
def test_a_table_cannot_be_given_a_name_that_is_none(site, table, name):
    assert refusal(site.http.patch(table.path, json={"name": name}, headers=bearer(site.key))) == 422


def test_too_large_a_body_is_refused_however_it_comes(table):
    for content in (b" " * 64_001, iter([b" " * 40_000] * 2)):
        assert refusal(table.post("p1", "/actions", content=content)) == 413


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere",
        "/api/tables/nowhere",
        "/api/tables/%00/invite",
        "/api/tables/nowhere/export",
        "/api/games/chess/rules",
        "/api/games/squishy-eggs/art/nothing.svg",
        "/art/FFFFFFFFFF.svg",
        "/art/%00.svg",
        "/fonts/comic.ttf",
        "/static/..%2Fapp.py",
        "/static/%00",
    ],
)
def test_what_is_not_there_is_not_found(site, path):
    assert refusal(site.http.get(path, headers=bearer(site.key))) == 404


@pytest.mark.parametrize("path", ["/", "/join", "/table/any", "/gallery", "/api/games", "/art/1F438.svg"])
def test_everything_comes_under_a_strict_policy(site, path):
    headers = site.http.get(path).raise_for_status().headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_a_page_gets_the_latin_part_of_a_font_unless_it_shows_another_script(site):
    css = site.http.get("/static/css/tokens.css").text
    assert css.count(f"unicode-range: U+{OTHER_SCRIPTS[0]:04X}-{OTHER_SCRIPTS[-1]:04X};") == 3
    names, sent = re.findall(r"url\((/fonts/.*)-latin.ttf\)", css), 0
    for name in names:
        latin, whole = (site.http.get(f"{name}{part}.ttf") for part in ("-latin", ""))
        kept, all_of_them = (set(Face(each.content).unicodes) for each in (latin, whole))
        assert kept == all_of_them - set(OTHER_SCRIPTS) > set(map(ord, "Zoë’s Łódź…"))
        assert Face(latin.content).has_var_data
        sent += latin.num_bytes_downloaded
    assert (len(names), sent < 350_000) == (3, True)


def test_files_are_compressed_and_cached_but_a_view_is_never_kept(site, table):
    for path in ("/fonts/nunito.ttf", "/art/1F438.svg", "/api/games/squishy-eggs/art/cover.svg"):
        headers = site.http.get(path).headers
        assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "public, max-age=604800")
    plain = site.http.get("/fonts/nunito.ttf", headers={"Accept-Encoding": "identity"})
    assert plain.content == site.http.get("/fonts/nunito.ttf").content
    [address] = re.findall(r'"(/static/@\w+/table/main.js)"', site.http.get("/table/any").text)
    script = site.http.get(address)
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    assert site.http.get("/static/@older/lib/dom.js").headers["cache-control"] == "no-cache"
    assert "@import" not in site.http.get("/static/css/table.css").text
    assert (
        site.http.get(table.path, headers=bearer(table.tokens["p1"])).headers["cache-control"] == "no-store"
    )


def test_every_game_has_adventures_and_rules(site):
    for game in site.api("GET", "/api/games"):
        assert game["adventures"][0].keys() == {"id", "name", "blurb", "art"}
        assert len(site.api("GET", f"/api/games/{game['id']}/rules")["sections"]) > 1


def test_rules_are_split_at_headings_and_load_nothing():
    found = sections("Hello\n# The `d20`\n![x](http://elsewhere.test/x.png)\n## Prices\n| a |\n|--:|\n| 1 |")
    assert [section.title for section in found] == ["", "The d20", "Prices"]
    assert "<img" not in found[1].html
    assert "<td>1</td>" in found[2].html


def test_pictures_and_scenes_are_served_to_their_own_table(site, table):
    upload = table.post("p1", "/pictures?cutout=1", content=drawing()).json()["art"]
    backdrop = table.get("p1")["view"]["stage"][0]["backdrop"]
    for art, kind in ((upload, "image/webp"), (backdrop, "image/svg+xml")):
        fetched = site.http.get(f"{table.path}/art/{art}", headers=bearer(table.tokens["screen"]))
        assert fetched.headers["content-type"] == kind
    other = Table(site)
    for art in (upload, "scene:nowhere", "nonsense"):
        assert refusal(site.http.get(f"{other.path}/art/{art}", headers=bearer(other.tokens["p1"]))) == 404


def test_an_export_downloads_under_its_name_and_imports(site, table):
    site.api("PATCH", table.path, {"name": 'Zoë’s "game"/1'})
    file = site.http.get(f"{table.path}/export?whole=table", headers=bearer(site.key))
    assert file.headers["content-disposition"] == "attachment; filename*=UTF-8''Zo%C3%AB-s-game-1.tabletale"
    (copy,) = site.http.post("/api/import", content=file.content, headers=bearer(site.key)).json()["tables"]
    assert site.api("GET", f"/api/tables/{copy}?seat=p1")["view"] == table.get("p1")["view"]
    assert refusal(site.http.get(f"/api/tables/{copy}", headers=bearer(table.tokens["p1"]))) == 401
    assert refusal(site.http.get(f"{table.path}/export?whole=lot", headers=bearer(site.key))) == 422


def test_the_tables_can_be_listed_a_page_at_a_time(site):
    older, put_away, newer = (Table(site, game="robit-riddle").laid["id"] for _ in range(3))
    site.api("PATCH", f"/api/tables/{put_away}", {"archived": True})

    def listed(query):
        return [card["id"] for card in site.api("GET", f"/api/tables?{query}")]

    assert listed("limit=2") + listed("offset=2") == listed("")
    assert listed("limit=3") == [newer, put_away, older]
    assert listed("only=open&limit=2") == listed("only=latest&game=robit-riddle&limit=2") == [newer, older]
    assert newer not in listed("game=ten-rounds")
    refused = site.http.get("/api/tables?limit=-1", headers=bearer(site.key))
    assert (refusal(refused), "limit" in refused.text) == (422, True)
