"""Files as a user might be sent them: they write nothing outside their folder, fetch nothing, and are only
ever text in the terminal."""

import json
import re
from base64 import b64encode
from contextlib import closing, suppress
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile
from zlib import compress, crc32

import pytest

from tabletale.engine.registry import games
from tabletale.packs import zips
from tabletale.store import IN_MEMORY, Store
from tabletale.table.art import fetch_art
from tabletale.table.errors import NotFoundError
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.transfer import import_tables
from tests.limits.capped import capped, command, follow_a_hint
from tests.limits.test_capped import BOOK, bomb, claiming, pack
from tests.strangers import MARKUP, assert_inert, content_of, export_of, zipped

PAGES = "pages: {one: {text: Hello}}"
ESCAPES = "\x1b]0;title\x07\x9b2J\u202e"
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "ha"}">' for n in range(12))


def tiled(width=4, height=4, tileset="", data=None, doctype=""):
    data = data or f'<data encoding="csv">{",".join(["0"] * min(width * height, 16))}</data>'
    name = "&e11;" if doctype else "Floor"
    size = f'width="{width}" height="{height}"'
    return (
        f'<?xml version="1.0"?>{doctype}<map version="1.10" tiledversion="1.10" orientation="orthogonal" '
        f'renderorder="right-down" {size} tilewidth="16" tileheight="16" infinite="0" nextlayerid="2" '
        f'nextobjectid="1">{tileset}<layer id="1" name="{name}" {size}>{data}</layer></map>'
    ).encode()


def vtt(side):
    resolution = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": side, "y": side}, "pixels_per_grid": 8}
    walls = [[{"x": x, "y": 0}, {"x": x, "y": side - 2}] for x in range(10, min(side, 200), 10)]
    return json.dumps({"resolution": resolution, "line_of_sight": walls, "portals": [], "image": ""}).encode()


def bzipped():
    file = BytesIO()
    with ZipFile(file, "w", ZIP_BZIP2) as archive:
        archive.writestr("xl/workbook.xml", bytes(1 << 20))
    return file.getvalue()


def lying():
    """Its checksum is right for the ten bytes that it owns up to."""
    archive = claiming(bomb("xl/workbook.xml", 8), 10)
    at = archive.rindex(b"PK\x01\x02") + 16
    return archive[:at] + crc32(bytes(10)).to_bytes(4, "little") + archive[at + 4 :]


def packed_tiles():
    packed = b64encode(compress(bytes(64 << 20), 1)).decode()
    return f'<data encoding="base64" compression="zlib">{packed}</data>'


IMPORTS = {
    "a workbook that unpacks to too much": (
        lambda: claiming(bomb("xl/workbook.xml", 1), 1 << 30),
        "over 256 MB",
    ),
    "one that unpacks to more than it says": (lying, "damaged"),
    "one packed with bzip2": (bzipped, "damaged"),
    "very many parts": (lambda: zipped({"a": b""}) * (zips.MOST_LISTED + 1), "too many parts"),
    "very many rows": (lambda: b"Name,Text\n" + b"a,b\n" * 50_001, "50,000"),
    "a vast Tiled map": (lambda: tiled(100_000, 100_000), "300"),
    "a vast VTT map": (lambda: vtt(100_000), "300"),
    "tiles that unpack to too much": (lambda: tiled(data=packed_tiles()), "too many tiles"),
    "XML entities": (lambda: tiled(doctype=f"<!DOCTYPE map [{ENTITIES}]>"), "never expanded"),
    "nested JSON": (lambda: b'{"layers":' + b"[" * 100_000, "damaged"),
    "passages that include each other": (
        lambda: (
            "".join(f":: P{n}\n" + f'(display: "P{n + 1}")' * 9 + "\n" for n in range(12)).encode()
            + b":: P12\n"
            + b"ha " * 100
        ),
        "too many times over",
    ),
}


@pytest.mark.parametrize(("file", "sentence"), IMPORTS.values(), ids=IMPORTS)
def test_an_import_past_a_limit_writes_nothing(tmp_path, file, sentence):
    (tmp_path / "sent").write_bytes(file())
    code, printed = capped(command, "import", tmp_path / "sent", "--out", tmp_path / "out")
    assert (code, sentence in printed) == (1, True), printed[-500:]
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("source", ["http://elsewhere.test/tiles.tsx", "ABSOLUTE", "../private.tsx"])
def test_an_upload_reads_nothing_remote_or_outside_its_folder(tmp_path, source):
    (tmp_path / "private.tsx").write_text('<tileset name="swordfish" tilewidth="16" tileheight="16"/>')
    (upload := tmp_path / "upload").mkdir()
    source = source.replace("ABSOLUTE", str(tmp_path / "private.tsx"))
    (upload / "map.tmx").write_bytes(tiled(tileset=f'<tileset firstgid="1" source="{source}"/>'))
    _, printed = capped(command, "import", upload / "map.tmx", "--out", tmp_path / "out", "--within", upload)
    assert re.search(r"\.tsx” is (not loaded|missing)", printed), printed


@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize(
    "art", ["http://elsewhere.test/a.png", f"pack:{MARKUP}.png"], ids=["remote", "markup"]
)
def test_an_exports_art_cannot_get_into_a_drawing(game, art):
    content = re.sub(r'"art": "[^"]*"', lambda _: f'"art": {json.dumps(art)}', json.dumps(content_of(game)))
    content = json.loads(content)
    for ground in content.get("maps", {}).values():
        ground["picture"] = art
    drawings = drawings_of(export_of(game, content), {f"scene:{key}" for key in content.get("maps", ())})
    assert drawings or art.startswith("pack:")
    for svg in drawings:
        assert_inert(svg)


def drawings_of(file, scenes):
    """Those that can be had of these, and of the first that a player is shown."""
    drawings = []
    with closing(Store(IN_MEMORY)) as store:
        lobby = Lobby(store, "key")
        table, caller = lobby.table(import_tables(lobby, file)[0]), Caller("p1", ("p1",))
        while not (shown := re.findall(r"'(scene:[^']+)'", repr(table.update(caller)))):
            follow_a_hint(table)
        for scene in {*scenes, *shown}:
            with suppress(NotFoundError):
                drawings.append(fetch_art(table, caller, scene)[0])
    return drawings


def test_a_map_of_200_by_200(tmp_path):
    (tmp_path / "field.dd2vtt").write_bytes(vtt(200))
    code, printed = capped(
        command, "import", tmp_path / "field.dd2vtt", "--out", tmp_path / "field", "--json"
    )
    assert (code, '"width": 200' in printed, '"errors": []' in printed) == (0, True, True), printed[-500:]


@pytest.mark.parametrize(
    "name", ["../escaped.yaml", "big/../../escaped.yaml", "..\\escaped.yaml", "ABSOLUTE"]
)
def test_a_packs_file_cannot_write_outside_its_folder(tmp_path, name):
    name = name.replace("ABSOLUTE", str(tmp_path / "escaped.yaml"))
    (tmp_path / "big.zip").write_bytes(zipped({"big/pack.yaml": BOOK, "big/book.yaml": PAGES, name: "a: b"}))
    code, printed = command("install", tmp_path / "big.zip", "--data", tmp_path / "data")
    assert (code, "leads out of the pack’s folder" in printed) == (1, True), printed
    assert list(tmp_path.rglob("*.yaml")) == []


@pytest.mark.parametrize(
    "file",
    [
        lambda: claiming(bomb("big/pack.yaml", 1), 1 << 30),
        lambda: zipped({"a": b""}) * (zips.MOST_LISTED + 1),
    ],
)
def test_a_packs_file_that_unpacks_to_too_much(tmp_path, file):
    (tmp_path / "big.zip").write_bytes(file())
    code, printed = capped(command, "check", tmp_path / "big.zip")
    assert (code, "unpacks to more than" in printed) == (1, True), printed


@pytest.mark.parametrize(
    "art", ["http://elsewhere.test/a.png", "//elsewhere.test/a.png", "../a.png", "a.svg"]
)
def test_a_pack_cannot_name_a_remote_picture_or_an_svg(tmp_path, art):
    files = {"book.yaml": PAGES, "a.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>'}
    code, printed = command("check", pack(tmp_path, files, f"{BOOK}art: {art}\n"))
    assert code == 1
    assert re.search("outside this pack|is no PNG", printed), printed


def test_escape_sequences_never_reach_the_terminal(tmp_path):
    odd = json.dumps(f"Odd{ESCAPES}")
    (tmp_path / ESCAPES).mkdir()
    manifest = BOOK.replace("Big", odd)
    name = f"Odd{ESCAPES}"
    pages = {name: {"title": name, "text": name}, f"Lost {name}": {"text": name}}
    book = json.dumps({"book": {"title": name}, "pages": pages})
    folder = pack(tmp_path / ESCAPES, {f"{ESCAPES}.yaml": book}, manifest)
    story, sheet = tmp_path / f"{ESCAPES}.twee", tmp_path / f"{ESCAPES}.csv"
    story.write_text(f":: Start\n[[B]] [[Nowhere{ESCAPES}]]\n:: Lost{ESCAPES}\nA\n:: B\nB", encoding="utf-8")
    sheet.write_text(f"Name,Odd{ESCAPES}\nPip{ESCAPES},1\n", encoding="utf-8")
    data = ("--data", tmp_path / "data")
    for arguments in (
        ("check", folder),
        ("check", folder, "--json"),
        ("sim", folder, "--games", 2, "--workers", 1),
        ("pack", folder, "--out", tmp_path / f"{ESCAPES}.zip"),
        ("print", folder, "--out", tmp_path / f"{ESCAPES}.pdf", "--only", "books"),
        ("install", folder, *data),
        ("import", story, "--out", tmp_path / f"story{ESCAPES}"),
        ("import", sheet, "--out", tmp_path / f"sheet{ESCAPES}"),
        ("roll", ESCAPES),
        ("odds", ESCAPES),
    ):
        code, printed = command(*arguments)
        assert (code == 0) == (arguments[0] not in ("roll", "odds")), printed
        assert re.search(r"�|\\u001b", printed), (arguments, printed)
        assert not re.search("[\x1b\x07\x9b\u202e]", printed), (arguments, printed)
