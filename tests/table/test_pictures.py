"""A drawing, however it was photographed, becomes a clean piece; anything else gets a sentence."""

import sys
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageDraw

from tabletale.table.pictures import LARGEST_UPLOAD, WHOLE_SIDE, PictureError, prepare_picture
from tests.table.photographs import BOUNDS, SIZE, cat, grain, photograph, saved

LEFT, TOP, RIGHT, BOTTOM = BOUNDS
CAT_SHAPE = (RIGHT - LEFT) / (BOTTOM - TOP)
WOOD = (150, 95, 50)


def prepared(data, cutout=True):
    picture = Image.open(BytesIO(prepare_picture(data, cutout=cutout)))
    assert picture.format == "WEBP"
    return picture


def colour_at(piece, x, y):
    """The piece's colour at a point of the cat's page."""
    across, down = (x - LEFT) / (RIGHT - LEFT), (y - TOP) / (BOTTOM - TOP)
    return piece.convert("RGBA").getpixel((int(across * piece.width), int(down * piece.height)))


def assert_is_the_cat(piece):
    assert piece.width / piece.height == pytest.approx(CAT_SHAPE, abs=0.04), "cropped to the drawing"
    assert colour_at(piece, 430, 160)[3] == 0, "the paper beside the hat is gone"
    assert colour_at(piece, 790, 540)[3] == 0, "and so is the paper in the shadow"
    assert min(colour_at(piece, 600, 400)) > 240, "the paper inside the face is solid white"


@pytest.mark.rule("SE-2")
@pytest.mark.parametrize(
    "scene",
    [
        pytest.param({}, id="uneven light"),
        pytest.param({"table": WOOD, "shadow": True}, id="a shadow and a wooden table"),
        pytest.param(
            {"paper": (235, 210, 150), "table": (60, 40, 30), "shadow": True}, id="yellow lamplight"
        ),
        pytest.param({"paper": (150, 150, 155), "table": (100, 100, 104)}, id="grey paper on a grey table"),
        pytest.param({"table": (250, 250, 250)}, id="a white table"),
    ],
)
def test_a_photographed_drawing_is_lifted_off_its_paper(scene):
    piece = prepared(saved(photograph(cat(), **scene)))
    assert_is_the_cat(piece)
    red, green, blue, alpha = colour_at(piece, 530, 640)
    assert (red > 220, green > 180, blue < 120, alpha) == (True, True, True, 255), "the tummy is still yellow"


def test_faint_pencil_survives():
    assert_is_the_cat(
        prepared(saved(photograph(cat((140, 140, 145), 3, coloured=False), table=WOOD, shadow=True)))
    )


def test_a_crumb_and_a_thumb_are_left_behind():
    page = cat()
    pen = ImageDraw.Draw(page)
    pen.ellipse((250, 300, 258, 308), fill=(60, 40, 20))
    pen.ellipse((-120, 500, 110, 620), fill=(220, 150, 120))
    assert_is_the_cat(prepared(saved(photograph(page))))


def test_a_finger_drawing_is_cropped_and_filled_with_white():
    pad = Image.new("RGBA", (600, 600))
    ImageDraw.Draw(pad).ellipse((100, 200, 400, 350), outline=(200, 30, 30), width=14)
    piece = prepared(saved(pad, "PNG"))
    assert piece.size == pytest.approx((300, 150), abs=12)
    assert piece.getpixel((0, 0))[3] == 0
    assert min(piece.getpixel((150, 75))) > 250


@pytest.mark.parametrize(
    "page",
    [photograph(Image.new("RGB", SIZE, "white"), table=WOOD, shadow=True), Image.new("RGBA", (300, 300))],
    ids=["paper", "pad"],
)
def test_a_blank_page_gets_a_sentence(page):
    with pytest.raises(PictureError, match="looks blank"):
        prepare_picture(saved(page, "PNG", compress_level=1), cutout=True)


def test_a_picture_that_is_not_on_paper_is_kept_whole():
    colours = (
        grain(255, (16, 12), seed=3).split()[0],
        *(grain(255, (16, 12), seed=n).split()[0] for n in (4, 5)),
    )
    piece = prepared(saved(Image.merge("RGB", colours).resize((400, 300), Image.Resampling.BICUBIC)))
    assert (piece.size, piece.mode) == ((400, 300), "RGB")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_sideways_photograph_is_turned_upright_and_forgets_where_it_was_taken(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "Granny's phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    data = prepare_picture(saved(cat().rotate(90, expand=True), kind, exif=exif), cutout=True)
    piece = Image.open(BytesIO(data))
    assert_is_the_cat(piece)
    assert not piece.getexif()
    assert b"Granny" not in data


def test_a_map_keeps_its_paper_and_is_scaled_down():
    picture = prepared(saved(Image.new("RGB", (4000, 3000), (200, 190, 150))), cutout=False)
    assert picture.size == (WHOLE_SIDE, WHOLE_SIDE * 3 // 4)
    assert picture.getpixel((5, 5)) == pytest.approx((200, 190, 150), abs=4)


@pytest.mark.parametrize(("mode", "kind"), [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("I;16", "PNG")])
def test_any_colour_mode_keeps_its_shade(mode, kind):
    grey = Image.new(mode, (8, 8), 102 * 257) if mode == "I;16" else Image.new("L", (8, 8), 102).convert(mode)
    assert prepared(saved(grey, kind), cutout=False).getpixel((4, 4)) == pytest.approx((102,) * 3, abs=4)


@pytest.mark.parametrize("size", [(3000, 1), (1, 3000)])
def test_a_sliver_is_kept_as_it_is(size):
    assert min(prepared(saved(Image.new("RGB", size, "red"), "PNG")).size) == 1


def test_heic_is_read_with_the_extra():
    pytest.importorskip("pillow_heif", reason="needs the heic extra").register_heif_opener()
    assert prepared(saved(Image.new("RGB", (64, 48), "red"), "HEIF"), cutout=False).size == (64, 48)


def test_heic_without_the_extra_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(PictureError, match="“heic” extra"):
        prepare_picture(b"\0\0\0\x18ftypheic" + bytes(40), cutout=True)


@pytest.mark.parametrize("data", [b"", b"Dear diary", b"<svg/>", saved(Image.new("P", (4, 4)), "GIF")])
def test_what_is_no_picture_is_refused(data):
    with pytest.raises(PictureError, match="JPEG, PNG or WebP"):
        prepare_picture(data, cutout=True)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_half_a_picture_is_refused(kind):
    data = saved(grain(200, (200, 200)), kind)
    with pytest.raises(PictureError, match="only part of it"):
        prepare_picture(data[: len(data) // 2], cutout=False)


def test_too_many_bytes_are_refused():
    with pytest.raises(PictureError, match="bigger than 60 MB"):
        prepare_picture(bytes(LARGEST_UPLOAD + 1), cutout=False)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    png = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + side.to_bytes(4) * 2 + png[24:29]
    with pytest.raises(PictureError, match="120 million pixels"):
        prepare_picture(png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:], cutout=False)
