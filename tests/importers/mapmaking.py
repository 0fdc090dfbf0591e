"""Small maps and pictures, made as Tiled would save them, and what they become."""

from io import BytesIO

from PIL import Image

from tabletale import packs
from tabletale.engine.registry import find_game
from tabletale.importers import formats, import_file
from tabletale.importers.files import InputFile

RED, GREEN, BLUE, GOLD = (200, 0, 0), (0, 160, 0), (0, 0, 200), (240, 200, 0)
SHEET = (
    '<tileset firstgid="1" name="moss" tilewidth="4" tileheight="4"><image source="moss.png"/>{}</tileset>'
)


def encoded(picture, kind="PNG", **how):
    file = BytesIO()
    picture.save(file, kind, **how)
    return file.getvalue()


def plain(colour, size=(4, 4), kind="PNG"):
    return encoded(Image.new("RGB", size, colour), kind)


def moss():
    """Three tiles: green, blue, and one that is red with a gold top right quarter."""
    sheet = Image.new("RGB", (12, 4), RED)
    for colour, box in ((GREEN, (0, 0, 4, 4)), (BLUE, (4, 0, 8, 4)), (GOLD, (10, 0, 12, 2))):
        sheet.paste(colour, box)
    return encoded(sheet)


def layer(cells, name="Ground", more=""):
    return f'<layer name="{name}" {more}><data encoding="csv">{",".join(map(str, cells))}</data></layer>'


def tmx(folder, body, size=(3, 2), tileset=None, more=""):
    (folder / "moss.png").write_bytes(moss())
    path = folder / "glade.tmx"
    head = f'<map width="{size[0]}" height="{size[1]}" tilewidth="4" tileheight="4" {more}>'
    path.write_text(
        f'<?xml version="1.0"?>\n{head}{tileset or SHEET.format("")}{body}</map>', encoding="utf-8"
    )
    return path


def read(path, within=None):
    """What the file is read as, and the warnings, but for the one that most of these small maps get."""
    file = InputFile.open(path, within)
    source = formats.read(file)
    return source, [one.message for one in dict.fromkeys(file.remarks) if "no walls" not in one.message]


def colour_at(plan, x, y):
    """In squares, to the nearest of the colours that the tests paint with."""
    picture = Image.open(BytesIO(plan.picture)).convert("RGB")
    return nearest_colour(
        picture.getpixel((x * picture.width // plan.width, y * picture.height // plan.height))
    )


def nearest_colour(pixel):
    close = (
        c for c in (RED, GREEN, BLUE, GOLD) if all(abs(a - b) < 30 for a, b in zip(c, pixel, strict=False))
    )
    return next(close, None)


def colours(plan):
    return [colour_at(plan, x + 0.5, y + 0.5) for y in range(plan.height) for x in range(plan.width)]


def imported(path, game="squishy-eggs"):
    """The game that the file becomes, which must pass `check`."""
    out = path.parent / "packs" / "my-map"
    assert import_file(path, out, find_game(game)).report.errors == set()
    game_type, adventure = packs.open_adventure(out)
    return game_type(packs.load(game_type, adventure.files))
