"""Reading Tiled and Universal VTT files."""

import gzip
import json
import struct
import zlib
from base64 import b64encode

import pytest

from tabletale.importers import UnusableFileError, import_file
from tabletale.importers.maps.tiled_format import zstd
from tests.importers.mapmaking import (
    BLUE,
    GOLD,
    GREEN,
    RED,
    SHEET,
    colour_at,
    colours,
    layer,
    moss,
    plain,
    read,
    tmx,
)

CELLS = [1, 2, 1, 2, 2, 1]
LOOKS = [GREEN, BLUE, GREEN, BLUE, BLUE, GREEN]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def packed(cells, compression):
    return b64encode(PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def packed_layer(text, compression):
    return (
        f'<layer name="Ground"><data encoding="base64" compression="{compression}">\n {text}\n</data></layer>'
    )


def tiled_json(folder, layers, tileset=None):
    (folder / "moss.png").write_bytes(moss())
    tileset = tileset or {"firstgid": 1, "image": "moss.png", "tilewidth": 4, "tileheight": 4}
    whole = {
        "width": 3,
        "height": 2,
        "tilewidth": 4,
        "tileheight": 4,
        "tilesets": [tileset],
        "layers": layers,
    }
    (folder / "glade.txt").write_text(json.dumps(whole), encoding="utf-16")
    return folder / "glade.txt"


def vtt(folder, **changes):
    def points(*pairs):
        return [{"x": x, "y": y} for x, y in pairs]

    whole = {
        "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 4, "y": 3}, "pixels_per_grid": 8},
        "line_of_sight": [points((12, 15), (12, 23)), points((50, 50), (51, 50))],
        "objects_line_of_sight": [points((13, 21), (14, 21))],
        "portals": [{"bounds": points((12, 21), (12, 22)), "closed": True}],
        "lights": None,
        "image": b64encode(plain(BLUE, (32, 24), "WEBP")).decode(),
    }
    (folder / "keep.dd2vtt").write_text(json.dumps(whole | changes))
    return folder / "keep.dd2vtt"


@pytest.mark.parametrize("compression", PACKERS)
def test_every_compression_in_both_formats(tmp_path, compression):
    text = packed(CELLS, compression)
    as_json = tiled_json(tmp_path, [{"data": text, "encoding": "base64", "compression": compression}])
    for path in (tmx(tmp_path, packed_layer(text, compression)), as_json):
        plan, warnings = read(path)
        assert (plan.title, colours(plan), warnings) == ("Glade", LOOKS, [])


def test_plain_encodings_and_an_old_document_type(tmp_path):
    tiles = "".join(f'<tile gid="{gid}"/>' for gid in CELLS)
    path = tmx(tmp_path, f"<layer><data>{tiles}</data></layer>")
    path.write_text(path.read_text().replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><!-- mine --><map'))
    assert colours(read(path)[0]) == colours(read(tiled_json(tmp_path, [{"data": CELLS}]))[0]) == LOOKS


@pytest.mark.parametrize(
    ("flips", "corner"),
    [(0, (1, 0)), (8, (0, 0)), (4, (1, 1)), (12, (0, 1)), (2, (0, 1)), (10, (1, 1)), (6, (0, 0))],
)
def test_flipped_tiles(tmp_path, flips, corner):
    plan, _ = read(tmx(tmp_path, layer([flips << 28 | 3]), (1, 1)))
    quarters = [(x, y) for x in (0, 1) for y in (0, 1)]
    assert [(x, y) for x, y in quarters if colour_at(plan, x / 2 + 0.25, y / 2 + 0.25) == GOLD] == [corner]


def test_an_infinite_map_is_as_large_as_its_chunks(tmp_path):
    chunks = '<chunk x="-2" y="-1" width="2" height="1">1,2</chunk>'
    chunks += '<chunk x="0" y="0" width="1" height="1">2</chunk>'
    start = '<objectgroup><object name="Start" x="1" y="1"/></objectgroup>'
    plan, _ = read(tmx(tmp_path, f'<layer><data encoding="csv">{chunks}</data></layer>{start}', (99, 99)))
    assert (colours(plan), plan.start) == ([GREEN, BLUE, None, None, None, BLUE], (2, 1))


def test_groups_hide_and_move_their_layers(tmp_path):
    hidden = f'<group visible="0">{layer([3] * 6)}</group>'
    moved = f'<group offsetx="4"><group offsety="4">{layer([2, 0, 0, 0, 0, 0])}</group></group>'
    plan, _ = read(tmx(tmp_path, layer([1] * 6) + hidden + moved))
    assert colours(plan) == [GREEN] * 4 + [BLUE, GREEN]


def test_a_tileset_names_its_pictures_from_its_own_folder(tmp_path):
    for folder in ("maps", "sets/art"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "sets/art/Tall.png").write_bytes(plain(GOLD, (4, 8)))
    (tmp_path / "sets/trees.tsj").write_text('{"tiles": [{"id": 7, "image": "art/Tall.png"}]}')
    tilesets = SHEET.format("") + r'<tileset firstgid="10" source="..\sets\trees.tsj"/>'
    thing = '<objectgroup><object gid="17" x="8" y="8" width="4" height="4"/></objectgroup>'
    path = tmx(tmp_path / "maps", layer([1, 1, 1, 17, 1, 1]) + thing, tileset=tilesets)
    looks = [GOLD, GREEN, GREEN, GOLD, GREEN, GOLD]
    assert colours(read(path)[0]) == looks

    plan, (warning,) = read(path, within=path.parent)
    assert "trees.tsj” is missing" in warning
    assert GOLD not in colours(plan)

    (tmp_path / "sets/trees.tsj").rename(path.with_name("trees.tsj"))
    (tmp_path / "sets/art/Tall.png").rename(path.with_name("tall.PNG"))
    assert colours(read(path, within=path.parent)[0]) == looks


def test_margins_spacing_and_a_see_through_colour(tmp_path):
    tileset = '<tileset firstgid="1" tilewidth="2" tileheight="2" margin="1" spacing="2">{}</tileset>'
    tileset = tileset.format('<image source="moss.png" trans="00a000"/>')
    path = tmx(tmp_path, layer([1, 2]), (2, 1), tileset, 'backgroundcolor="#fff0c800"')
    plan, _ = read(path)
    assert [colour_at(plan, x + 0.25, 0.75) for x in (0, 1)] == [GOLD, BLUE]


@pytest.mark.parametrize("source", ["gone.png", "https://example.invalid/moss.png", "ABSOLUTE", "glade.tmx"])
def test_a_picture_that_is_not_loaded_is_a_warning(tmp_path, source):
    source = source.replace("ABSOLUTE", str(tmp_path / "moss.png"))
    plan, (warning,) = read(tmx(tmp_path, layer(CELLS), tileset=SHEET.format("").replace("moss.png", source)))
    assert source in warning
    assert (plan.width, plan.picture) == (3, b"")


@pytest.mark.parametrize(
    ("tile", "body"),
    [
        ("", layer([0, 2, 0, 0, 0, 0], "innerWalls")),
        ("", layer([0, 2, 0, 0, 0, 0], "Rocks", 'class="Obstacle"')),
        ("", f'<group name="Collision" visible="0">{layer([0, 2, 0, 0, 0, 0])}</group>'),
        ('<properties><property name="collides" value="true"/></properties>', layer([0, 2, 0, 0, 0, 0])),
        ('<properties><property name="isWalkable" value="false"/></properties>', layer([0, 2, 0, 0, 0, 0])),
        ('<objectgroup><object width="4" height="3"/></objectgroup>', layer([0, 2, 0, 0, 0, 0])),
        ("", '<objectgroup name="Walls"><object x="4" width="4" height="4"/></objectgroup>'),
        ("", '<objectgroup><object type="wall" x="8" width="4" height="4" rotation="90"/></objectgroup>'),
        ("", '<objectgroup><object template="rock.tx" x="4" y="0"/></objectgroup>'),
    ],
)
def test_the_ways_of_marking_a_wall(tmp_path, tile, body):
    rock = '<template><object class="solid" width="4" height="4"><ellipse/></object></template>'
    (tmp_path / "rock.tx").write_text(rock)
    decoy = layer([1] * 6, "Wallpaper") + layer([1] * 6, "Wall shadows")
    plan, warnings = read(tmx(tmp_path, decoy + body, tileset=SHEET.format(f'<tile id="1">{tile}</tile>')))
    assert (plan.solid, plan.walls, warnings) == ({(1, 0)}, set(), [])


def test_lines_are_thin_walls_and_a_collision_layer_is_not_painted(tmp_path):
    line = '<objectgroup name="walls"><object x="4" y="0"><polyline points="0,0 0,4"/></object></objectgroup>'
    others = '<objectgroup><object name="Well" x="5" y="5"/><object width="4" height="4"/></objectgroup>'
    plan, (warning,) = read(tmx(tmp_path, layer(CELLS) + layer([0] * 5 + [3], "Collision") + line + others))
    assert (plan.walls, plan.solid, colours(plan)) == ({((0, 0), (1, 0))}, {(2, 1)}, LOOKS)
    assert [(token.name, token.at) for token in plan.tokens] == [("Well", (1, 1))]
    assert "unnamed shapes are left out" in warning


def test_an_image_layer(tmp_path):
    (tmp_path / "rug.bmp").write_bytes(plain(RED, (4, 4), "BMP"))
    rug = '<imagelayer offsety="4" repeatx="1"><image source="rug.bmp"/></imagelayer>'
    assert colours(read(tmx(tmp_path, layer(CELLS) + rug))[0]) == LOOKS[:3] + [RED] * 3


def test_a_vtt_map_with_an_origin_a_door_and_walls_outside_it(tmp_path):
    plan, warnings = read(vtt(tmp_path))
    assert (plan.width, plan.height, set(colours(plan))) == (4, 3, {BLUE})
    assert plan.walls == {((1, 0), (2, 0)), ((1, 2), (2, 2)), ((3, 0), (3, 1))}
    assert warnings == [
        "3 of its 6 wall points lie outside the picture, and are left out.",
        "It has 1 door or window, left open to walk through.",
    ]


def cut_off(path):
    path.write_bytes(path.read_bytes()[:-24])
    return path


def with_entities(path):
    path.write_text(path.read_text().replace("<map", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map'))
    return path


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda at: tmx(at, "", more='orientation="hexagonal"'), "hexagons"),
        (lambda at: tmx(at, "", more='orientation="isometric"'), "isometric"),
        (lambda at: tmx(at, "", (5000, 2)), "is 5000 by 2 squares"),
        (lambda at: tmx(at, "", ("wide", 2)), "width"),
        (lambda at: tmx(at, layer(CELLS[:5])), "only 5 tiles"),
        (lambda at: tmx(at, layer(["x"] * 6)), "damaged layer"),
        (lambda at: tmx(at, packed_layer(packed([1] * 10**5, "zstd"), "zstd")), "too many tiles"),
        (lambda at: tmx(at, packed_layer(packed(CELLS, "zlib"), "lzma")), "with lzma"),
        (lambda at: tmx(at, "<group>" * 99 + "</group>" * 99), "deep"),
        (lambda at: tmx(at, layer(CELLS, "Walls")), "no room"),
        (lambda at: with_entities(tmx(at, layer(CELLS))), "entities"),
        (lambda at: cut_off(tmx(at, layer(CELLS))), "cut off"),
        (lambda at: cut_off(tiled_json(at, [{"data": CELLS}])), "cut off"),
        (lambda at: cut_off(vtt(at)), "cut off"),
        (lambda at: vtt(at, image=b64encode(moss()[:60]).decode()), "picture that is damaged"),
        (lambda at: vtt(at, line_of_sight=[[{"x": float("nan"), "y": 0}]]), "line_of_sight"),
    ],
)
def test_a_file_that_will_not_do_is_named_and_leaves_nothing(tmp_path, make, reason):
    path = make(tmp_path)
    with pytest.raises(UnusableFileError) as refusal:
        import_file(path, tmp_path / "pack")
    assert str(refusal.value).startswith(str(path))
    assert reason in str(refusal.value).removeprefix(str(path))
    assert not (tmp_path / "pack").exists()
