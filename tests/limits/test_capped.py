"""Past a limit the refusal is quick and clear, and what users really bring is well inside. All of it runs
under a cap on memory and CPU time."""

import struct
import zlib
from concurrent.futures.process import BrokenProcessPool
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from tabletale.packs import folders, nodes, zips
from tabletale.table import transfer
from tests.limits import capped as child
from tests.limits.capped import capped, command, play_export, upload
from tests.strangers import content_of, export_of, zipped

BOOK = "game: robit-riddle\nid: big\nname: Big\nuses: [box]\n"


def pack(folder, files, manifest=BOOK):
    (folder / "big").mkdir()
    for name, text in {"pack.yaml": manifest, **files}.items():
        (folder / "big" / name).write_text(text, encoding="utf-8")
    return folder / "big"


def laughs(depth):
    lines = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}' if n else 'ha'] * 9)}]" for n in range(depth)]
    return "\n".join(lines)


def bomb(name, megabytes):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, bytes(megabytes << 20))
    return file.getvalue()


def claiming(archive, size):
    """A zip file of one part, which says that it unpacks to this many bytes."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + struct.pack("<I", size) + archive[at + 4 :]


def png_claiming(width, height):
    file = BytesIO()
    Image.new("1", (1, 1)).save(file, "PNG")
    png = file.getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_the_caps_hold():
    with pytest.raises(MemoryError):
        capped(bytearray, child.MEMORY)
    with pytest.raises(BrokenProcessPool):
        capped(sum, range(10**12), cpu_seconds=1)


PACKS = {
    "aliases of aliases": (lambda: {"a.yaml": laughs(12)}, "repeat too much"),
    "aliases in many files": (lambda: {f"{n}.yaml": laughs(5) for n in range(500)}, "over 500,000 values"),
    "a long text, repeated": (
        lambda: {"a.yaml": f"a: &a {'x' * 1_000_000}\nb: [{'*a,' * 1000}]"},
        "over 500,000 values",
    ),
    "nesting": (lambda: {"a.yaml": "a: " + "[" * 500 + "]" * 500}, f"nested more than {nodes.DEEPEST}"),
    "one vast file": (lambda: {"a.yaml": "#" * (folders.LARGEST_FILE + 1)}, "over 16 MB"),
    "very many files": (lambda: {f"{n}.yaml": "" for n in range(folders.MOST_FILES)}, "over 2,000 files"),
    "a line that never ends": (lambda: {"a.yaml": "a: b" + ": b" * 300_000}, "has a colon in it"),
    "every name wrong": (
        lambda: {
            "a.yaml": "pages:\n" + "".join(f"  page{n}: {{text: A, next: pgae{n}}}\n" for n in range(1200))
        },
        "That makes 1,000 mistakes",
    ),
    "a Python tag": (lambda: {"a.yaml": "a: !!python/object/apply:print [1]"}, "no “!” tags"),
}


@pytest.mark.parametrize(("files", "sentence"), PACKS.values(), ids=PACKS)
def test_a_pack(tmp_path, files, sentence):
    code, printed = capped(command, "check", pack(tmp_path, files()))
    assert (code, sentence in printed) == (1, True), printed[-500:]


def test_a_pack_reads_nothing_through_a_link(tmp_path):
    folder = pack(tmp_path, {"book.yaml": "pages: {one: {text: Hello}}"})
    (tmp_path / "private.yaml").write_text("password: swordfish", encoding="utf-8")
    (folder / "mine.yaml").symlink_to(tmp_path / "private.yaml")
    (folder / "round").symlink_to(tmp_path)
    code, printed = capped(command, "check", folder)
    assert (code, "symbolic link" in printed, "password" in printed) == (1, True, False)


EXPORTS = {
    "unpacks to too much": (lambda: claiming(bomb("tables.json", 1), 400_000_000), 413),
    "unpacks to more than it says": (lambda: claiming(bomb("tables.json", 64), 100), 422),
    "very many files": (lambda: zipped({"a": b""}) * (zips.MOST_LISTED + 1), 413),
    "very many values": (lambda: zipped({"tables.json": b"[%s]" % (b"0," * transfer.MOST_VALUES)}), 413),
    "nesting": (lambda: zipped({"tables.json": b'{"format":1,"tables":%s}' % (b"[" * 1_000_000)}), 422),
}


@pytest.mark.parametrize(("file", "status"), EXPORTS.values(), ids=EXPORTS)
def test_an_export(file, status):
    assert capped(play_export, file())[0] == status


def test_a_guide_that_reads_on_and_on():
    content = content_of("squishy-eggs")
    content["sections"][content["chapter"]["start"]]["guide"] = [{"block": "read", "text": "And?"}] * 1001
    status, sentence = capped(play_export, export_of("squishy-eggs", content), 50)
    assert (status, "set each other off 1,000 times" in sentence) == (422, True)


def test_an_export_with_a_vast_map():
    content = content_of("squishy-eggs")
    content["sections"][content["chapter"]["start"]]["map"] = "." * 100_000 + "\n." * 100_000
    status, sentence = capped(play_export, export_of("squishy-eggs", content))
    assert (status, "300 squares each way" in sentence) == (422, True)


def test_a_card_that_turns_itself():
    content = content_of("pocket-odyssey")
    content["flow"] = {key: {"name": "Again", "effects": [{"do": "flow"}]} for key in content["flow"]}
    status, sentence = capped(play_export, export_of("pocket-odyssey", content), 200)
    assert (status, "set each other off 1,000 times" in sentence) == (422, True)


@pytest.mark.parametrize(
    "dice", ["1001d6", "d1000001", "9" * 10_000 + "d6", "1000d1000kh500"], ids=lambda d: d[-9:]
)
def test_dice(dice):
    code, printed = capped(command, "odds", dice)
    assert code in (1, 2)
    assert len(printed) < 300


def test_a_picture_of_too_many_pixels():
    assert "more than 120 million pixels" in capped(upload, png_claiming(11_000, 11_000))
    assert "more than 120 million pixels" in capped(upload, png_claiming(2**31 - 1, 2**31 - 1))


def test_a_phones_photograph():
    file = BytesIO()
    Image.radial_gradient("L").resize((8160, 6120), Image.Resampling.NEAREST).save(file, "JPEG")
    assert capped(upload, file.getvalue()) == "WEBP"


def test_a_story_of_1000_pages(tmp_path):
    words = "The corridor bends, and smells of toast. " * 10
    pages = [
        f":: Room {n}\n{words}[[On->Room {n + 1}]] [[Hop->Room {min(n + 7, 1000)}]]\n" for n in range(1, 1000)
    ]
    (tmp_path / "long.twee").write_text("".join(pages) + ":: Room 1000\nToast!", encoding="utf-8")
    code, printed = capped(command, "import", tmp_path / "long.twee", "--out", tmp_path / "long", "--json")
    assert (code, '"pages": 1000' in printed, '"errors": []' in printed) == (0, True, True), printed[-500:]


def test_a_sheet_of_5000_cards(tmp_path):
    rows = [f"Card {n},Draw {n} cards and hum.,{n % 9},Tune" for n in range(5000)]
    (tmp_path / "deck.csv").write_text("\n".join(["Name,Text,Cost,Kind", *rows]), encoding="utf-8")
    code, printed = capped(command, "import", tmp_path / "deck.csv", "--out", tmp_path / "deck", "--json")
    assert (code, "Card 4999" in printed, '"errors": []' in printed) == (0, True, True), printed[-500:]
