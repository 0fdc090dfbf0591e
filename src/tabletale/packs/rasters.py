"""Opening the pictures that come with a designer's file, and saving them as a pack's own."""

from io import BytesIO
from typing import Final

from PIL import Image, UnidentifiedImageError

LONGEST_PICTURE_SIDE: Final = 4096
"""Of a map's ground. A phone may refuse to show more."""
MOST_SOURCE_PIXELS: Final = 150_000_000

# Named, because Pillow would hand some other formats to outside programs.
_FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_FEW_COLOURS: Final = 4096


class RasterError(ValueError):
    """Why a picture cannot be used, in words that follow its name."""


def open_picture(data: bytes) -> Image.Image:
    """Decoded, as RGB or RGBA."""
    too_many = RasterError(f"has more than {MOST_SOURCE_PIXELS // 10**6} million pixels.")
    try:
        picture: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
        if picture.width * picture.height > MOST_SOURCE_PIXELS:
            raise Image.DecompressionBombError
        picture.load()
        if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
            picture = picture.convert("I").point(lambda level: level / 257)
        mode = "RGBA" if picture.has_transparency_data else "RGB"
        return picture if picture.mode == mode else picture.convert(mode)
    except Image.DecompressionBombError:
        raise too_many from None
    except UnidentifiedImageError:
        raise RasterError("is not a PNG, JPEG, WebP, GIF, BMP or TIFF.") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise RasterError("is damaged or cut off.") from None


def saved(picture: Image.Image) -> bytes:
    """As a PNG if it is see-through or has few colours, like tiles, and otherwise as a JPEG."""
    file = BytesIO()
    if picture.mode == "RGBA" or picture.getcolors(_FEW_COLOURS):
        picture.save(file, "PNG", compress_level=4)
        if picture.mode == "RGBA" or file.tell() < picture.width * picture.height // 2 + 10_000:
            return file.getvalue()
        file = BytesIO()
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()


def lay_on(ground: Image.Image, picture: Image.Image, left: float, top: float) -> None:
    ground.paste(picture, (round(left), round(top)), picture if picture.mode == "RGBA" else None)
