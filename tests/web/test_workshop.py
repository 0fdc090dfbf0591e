"""The Workshop's routes, on a server of their own, for installed packs would show in other tests' lobbies."""

import json
from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.serving import Server
from tests.web.client import Table, bearer, drawing, refusal
from tests.workshop.picnic import GAME, edit, write_picnic

STORY = ":: StoryTitle\nThe Sock\n\n:: Start\nA sock is missing.\n[[Look->Drum]]\n\n:: Drum\nThere it is.\n"
MAP = """<map version="1.10" orientation="orthogonal" width="4" height="4" tilewidth="60" tileheight="60">
<tileset firstgid="1" name="lawn" tilewidth="60" tileheight="60" tilecount="4" columns="2">
<image source="{}" width="120" height="120"/></tileset>
<layer id="1" name="Ground" width="4" height="4">
<data encoding="csv">1,2,1,2,3,4,3,4,1,2,1,2,3,4,3,4</data></layer>
</map>"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("workshop")) as running:
        yield running


@pytest.fixture
def picnic(server):
    return write_picnic(server.data / "packs")


def ask(server, method, path, **request):
    return server.http.request(method, f"/api/workshop{path}", headers=bearer(server.key), **request)


def finished(server, path, body):
    """A job's last event."""
    return json.loads(ask(server, "POST", path, json=body).text.rpartition("\ndata:")[2])


def dropped(files):
    bodies = {name: body if isinstance(body, bytes) else body.encode() for name, body in files.items()}
    return [{"name": name, "data": b64encode(body).decode()} for name, body in bodies.items()]


def upload(server, files, **options):
    return finished(server, "/uploads", {"files": dropped(files), **options})


def adventures(server):
    [box] = [box for box in server.http.get("/api/games").json() if box["id"] == GAME]
    return [each["id"] for each in box["adventures"]]


def test_a_game_keeps_its_version_while_the_pack_is_edited_broken_and_removed(server, picnic):
    assert "picnic" in adventures(server)
    begun = Table(server, game=GAME, adventure="picnic", players=1)
    edit(picnic / "pages.yaml", "a paddle", "a swim")
    later = Table(server, game=GAME, adventure="picnic", players=1)
    edit(picnic / "pages.yaml", "next: pond", "next: [")
    assert "picnic" not in adventures(server)
    order = {"game": GAME, "adventure": "picnic"}
    assert refusal(server.http.post("/api/tables", headers=bearer(server.key), json=order)) == 422
    ask(server, "DELETE", "/packs/picnic").raise_for_status()
    for table, words in ((begun, "a paddle"), (later, "a swim")):
        table.follow_hints()
        assert f"It only wanted {words}." in json.dumps(table.get("p1", "/log"))


def test_every_problem_comes_with_its_line(server, picnic):
    edit(picnic / "pages.yaml", "next: pond", "next: pnod")
    edit(picnic / "pages.yaml", "points: 5", "points: five")
    edit(picnic.parent / "outdoors/places.yaml", "name:", "nmae:")
    problems = ask(server, "GET", "/packs/picnic").json()["problems"]
    assert [(each["path"], each["line"], each["excerpt"][:13]) for each in problems] == [
        (None, 2, "meadow: {nmae"),
        ("pages.yaml", 5, "next: pnod"),
        ("pages.yaml", 8, "points: five"),
    ]
    for route in ("pdf", "playtests", "sheet"):
        assert refusal(ask(server, "POST", f"/packs/picnic/{route}", json={})) == 422


def test_a_save_never_overwrites_what_another_editor_wrote(server, picnic):
    route = "/packs/picnic/files/pages.yaml"
    opened = ask(server, "GET", route).json()
    edit(picnic / "pages.yaml", "hamper", "basket")
    for was in ({"was": opened["digest"]}, {}):
        assert refusal(ask(server, "PUT", route, params=was, content=opened["text"])) == 409
        assert refusal(ask(server, "DELETE", route, params=was)) == 409
    assert "basket" in (picnic / "pages.yaml").read_text()
    was = {"was": ask(server, "GET", route).json()["digest"]}
    ask(server, "PUT", route, params=was, content=opened["text"]).raise_for_status()
    assert "hamper" in (picnic / "pages.yaml").read_text()


@pytest.mark.parametrize(
    "path", ["..%2Foutdoors%2Fpack.yaml", "..%2F..%2Fhost.key", ".hidden.yaml", "run.py"]
)
def test_the_editor_stays_within_a_packs_own_files(server, picnic, path):
    assert refusal(ask(server, "GET", f"/packs/picnic/files/{path}")) == 404
    assert refusal(ask(server, "PUT", f"/packs/picnic/files/{path}", content="x")) == 422


@pytest.mark.parametrize("pack", ["%2E%2E", ".removed", "nobody", "%00"])
def test_only_a_pack_is_a_pack(server, picnic, pack):
    assert refusal(ask(server, "DELETE", f"/packs/{pack}")) == 404
    assert refusal(ask(server, "POST", f"/packs/{pack}/restore", json={"version": 1})) == 404


def test_pictures_are_shown_and_only_pictures_are_added(server, picnic):
    art = ask(server, "GET", "/packs/picnic/draft").json()["doc"]["locations"]["meadow"]["art"]
    assert ask(server, "GET", f"/packs/picnic/art/{art}").content == drawing()
    assert refusal(ask(server, "GET", "/packs/picnic/art/pack:picnic/pages.yaml")) == 404
    assert refusal(ask(server, "PUT", "/packs/picnic/files/pictures/a.png", content="<svg/>")) == 422


def test_an_upload_names_only_what_came_with_it(server, tmp_path):
    (tmp_path / "lawn.png").write_bytes(drawing())
    together = {"lawn.png": drawing(), "garden.tmx": MAP.format("../tilesets/lawn.png"), "sock.twee": STORY}
    assert ask(server, "POST", "/sorting", json={"files": dropped(together)}).json() == [
        "garden.tmx",
        "sock.twee",
    ]
    for files, pictures in (
        (together, 1),
        ({"garden.tmx": MAP.format(f"{'../' * 9}{tmp_path}/lawn.png")}, 0),
    ):
        made = upload(server, files, main="garden.tmx")["result"]
        pack = ask(server, "GET", f"/packs/{made['folder']}").json()
        assert sum(not file["text"] for file in pack["files"]) == pictures
        assert any("lawn.png" in note["message"] for note in pack["notes"]) == (not pictures)


def test_a_file_that_cannot_be_used_is_named_and_leaves_nothing(server):
    before = ask(server, "GET", "").json()["packs"]
    assert upload(server, {"../--out.csv": ""}) == {"error": "--out.csv is empty."}
    assert ask(server, "GET", "").json()["packs"] == before


def test_a_friends_file_replaces_edits_only_when_told_to_and_they_are_kept(server, picnic):
    parcel = ask(server, "GET", "/packs/picnic/zip").content
    assert "outdoors/pictures/meadow.png" in ZipFile(BytesIO(parcel)).namelist()
    edit(picnic / "pages.yaml", "hamper", "basket")
    assert upload(server, {"picnic": parcel}) == {"result": {"edited": ["pages.yaml"], "installing": True}}
    assert upload(server, {"picnic": parcel}, force=True)["result"]["folder"] == "picnic"
    assert "hamper" in (picnic / "pages.yaml").read_text()
    mine = ask(server, "GET", "/packs/picnic").json()["versions"][1]["number"]
    ask(server, "POST", "/packs/picnic/restore", json={"version": mine}).raise_for_status()
    assert "basket" in (picnic / "pages.yaml").read_text()


def test_a_friends_pack_can_be_kept_beside_ones_own_with_the_packs_that_it_uses(server, picnic):
    parcel = ask(server, "GET", "/packs/picnic/zip").content
    edit(picnic.parent / "outdoors/places.yaml", "The Meadow", "My Lawn")
    theirs = upload(server, {"picnic.zip": parcel}, keep_both=True)["result"]["pack"]
    assert (theirs["folder"], theirs["name"], theirs["playable"]) == ("picnic-2", "The Picnic (2)", True)
    assert "The Meadow" in ask(server, "GET", "/packs/picnic-2/draft").text
    assert "My Lawn" in ask(server, "GET", "/packs/picnic/draft").text

    refused = ask(server, "DELETE", "/packs/outdoors-2")
    assert (refusal(refused), "“The Picnic (2)” cannot be played" in refused.text) == (409, True)
    ask(server, "DELETE", "/packs/outdoors-2?anyway").raise_for_status()
    assert "picnic-2" not in adventures(server)


def test_pictures_keep_their_folders_and_outlast_a_newer_sheet(server):
    def shown():
        [deck] = ask(server, "GET", f"/packs/{folder}/draft").json()["doc"]["decks"].values()
        return [
            card.get("art", "") and ask(server, "GET", f"/packs/{folder}/art/{card['art']}").content
            for card in deck
        ]

    front, back, late = (drawing() + bytes([number]) for number in range(3))
    sheet = "Name,Picture\nA,front/1.png\nB,back/1.png\nC,Late.png\n"
    files = {"zoo/cards.csv": sheet, "zoo/back/1.png": back, "zoo/front/1.png": front}
    folder = upload(server, files)["result"]["folder"]
    assert shown() == [front, back, ""]
    ask(server, "PUT", f"/packs/{folder}/files/pictures/late.png", content=late).raise_for_status()
    upload(server, {"cards.csv": sheet + "D,back/1.png\n"}, into=folder)
    assert shown() == [front, back, late, back]


def test_adding_cards_to_one_pack_never_imports_another_again(server, picnic):
    sheet = {"spots.csv": "Name,Text\nThe Ditch,Damp.\n"}
    other = upload(server, sheet)["result"]["folder"]
    order = {"files": dropped(sheet), "into": other, "onto": "picnic"}
    assert refusal(ask(server, "POST", "/uploads", json=order)) == 422


def test_a_comparison_names_the_edit_and_passes_over_broken_versions(server):
    copy = ask(server, "POST", "/copies", json={"game": "ten-rounds", "adventure": "sallow-fen"}).json()[
        "folder"
    ]
    for old, new in (("limit: 10", "limit: 9"), ("limit: 9", "limit: nien"), ("limit: nien", "limit: 4")):
        edit(server.data / "packs" / copy / "basics/rules.yaml", old, new)
        offered = ask(server, "GET", f"/packs/{copy}/comparisons").json()
    assert [(each["number"], each["edits"]) for each in offered] == [
        (2, "Rules limit, 9 to 4"),
        (1, "Rules limit, 10 to 4"),
    ]
    refused = ask(server, "POST", f"/packs/{copy}/balance", json={"sweep": "rules.limit=lots"})
    assert "“Values to try” takes numbers" in refused.text


def test_a_deck_comes_out_as_a_sheet(server, picnic):
    assert "locations" in ask(server, "GET", "/packs/picnic/decks").json()
    made = finished(server, "/packs/picnic/sheet", {"deck": "locations", "kind": "csv"})["result"]
    assert (made["name"], b"The Meadow" in b64decode(made["data"])) == ("picnic.csv", True)


def test_a_sheet_can_be_remade_for_any_game_or_added_to_a_pack_of_ones_own(server, picnic):
    sheet = {"spots.csv": "Name,Text\nThe Ditch,Damp.\n"}
    plain = upload(server, sheet)["result"]
    assert (plain["pack"]["game"], GAME in plain["takers"]) == (None, True)
    remade = upload(server, sheet, into=plain["folder"], game=GAME)["result"]
    assert (remade["folder"], remade["pack"]["playable"]) == (plain["folder"], True)

    added = upload(server, {"locations.csv": "Name,Text\nThe Meadow,Mown.\n"}, onto="picnic")["result"]
    draft = ask(server, "GET", f"/packs/{added['folder']}/draft").json()
    assert draft["doc"]["locations"]["meadow"]["text"] == "Mown."
    assert (draft["changed"]["locations"], "pond" in draft["borrowed"]["pages"]) == (["meadow"], True)


def test_schemas_are_public(server):
    assert "pages" in server.http.get(f"/api/schemas/{GAME}.json").json()["properties"]
    assert refusal(server.http.get("/api/schemas/chess.json")) == 404
