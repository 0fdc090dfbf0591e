"""Turn an upload into a small, upright WebP that says nothing of where it was taken."""

import warnings
from contextlib import suppress
from io import BytesIO
from typing import Final

from PIL import Image, ImageOps, UnidentifiedImageError

from tabletale.table.cutout import cut_out

LARGEST_UPLOAD: Final = 60_000_000
"""In bytes. A phone's photograph is 2 to 25 million."""

MOST_PIXELS: Final = 120_000_000
"""A phone's photograph has 12 to 50 million, and 108 at a few phones' finest setting."""

PIECE_SIDE: Final = 512
WHOLE_SIDE: Final = 1600
_WORKING_SIDE: Final = 1024

_HEIC_BRANDS: Final = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_TOO_MANY_PIXELS: Final = (
    f"That picture has more than {MOST_PIXELS // 1_000_000} million pixels. Try a smaller copy of it."
)

# Pillow warns of sizes below our limit, and of odd metadata that is about to be dropped anyway.
warnings.filterwarnings("ignore", module=r"PIL\.")


class PictureError(ValueError):
    """A file that cannot become a picture, with a sentence for the person who sent it."""


def prepare_picture(data: bytes, *, cutout: bool) -> bytes:
    """The picture in `data` as WebP. With `cutout`, only the drawing is kept, without the paper around it."""
    if len(data) > LARGEST_UPLOAD:
        raise PictureError(
            f"That file is bigger than {LARGEST_UPLOAD // 1_000_000} MB. Try a smaller copy of it."
        )
    picture = _read(data, _WORKING_SIDE if cutout else WHOLE_SIDE)
    if cutout:
        drawing = cut_out(picture)
        if drawing is None:
            raise PictureError("That page looks blank. Draw a little darker, or take the picture closer up.")
        picture = drawing
        picture.thumbnail((PIECE_SIDE, PIECE_SIDE), Image.Resampling.LANCZOS)
    # Only the pixels are copied, so no place, time or camera can come along.
    bare = Image.frombytes(picture.mode, picture.size, picture.tobytes())
    written = BytesIO()
    bare.save(written, "WEBP", quality=85)
    return written.getvalue()


def _read(data: bytes, side: int) -> Image.Image:
    """Upright, in RGBA, and at most `side` pixels each way."""
    formats = (
        _heic_format() if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS else ("JPEG", "PNG", "WEBP")
    )
    try:
        return _decode(Image.open(BytesIO(data), formats=formats), side)
    except PictureError:
        raise
    except UnidentifiedImageError:
        raise PictureError("That file is not a picture that we can read. Use a JPEG, PNG or WebP.") from None
    except Image.DecompressionBombError:
        raise PictureError(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise PictureError(
            "That picture is damaged, or only part of it arrived. Try sending it again."
        ) from None


def _heic_format() -> tuple[str, ...]:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        raise PictureError(
            "That is a HEIC photograph. Save it as a JPEG, or install Tabletale with its “heic” extra."
        ) from None
    register_heif_opener()
    return ("HEIF",)


def _decode(picture: Image.Image, side: int) -> Image.Image:
    if picture.width * picture.height > MOST_PIXELS:
        raise PictureError(_TOO_MANY_PIXELS)
    picture.draft("RGB", (side, side))
    picture.load()
    with suppress(Exception):  # Damaged metadata fails in many ways, and the picture is still worth having.
        ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # A scanner's 16-bit grey, which `convert` would clip to white.
        picture = picture.convert("I").point(lambda level: level / 257)
    picture = picture.convert("RGBA")
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    return picture
