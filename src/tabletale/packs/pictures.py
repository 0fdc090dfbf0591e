"""A pack's own pictures: how its YAML names them, which will do, and how they get into a drawing.

`art: pictures/frog.png` in the pack `pond` is the art `pack:pond/pictures/frog.png`, and is pinned with a
table as `pond/pictures/frog.png`. They are never SVG, which can hold scripts and links.
"""

import posixpath
import re
from base64 import b64encode
from collections.abc import Callable
from html import unescape
from io import BytesIO
from typing import Final

from tabletale.engine.widgets import Art

SUFFIXES: Final = (".png", ".jpg", ".jpeg", ".webp", ".gif")
LARGEST_PICTURE: Final = 16 * 1024 * 1024
MOST_PICTURE_BYTES: Final = 80 * 1024 * 1024
"""All the pictures of one adventure, so that an exported table is small enough to be read in again."""
MOST_PIXELS: Final = 50_000_000

_PREFIX: Final = "pack:"
_COVER_SIDE: Final = 320
_SIGNATURES: Final = {
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
    "image/gif": re.compile(rb"GIF8[79]a"),
}
_HREF: Final = re.compile(r'href="pack:([^"]*)"')


def is_picture(name: str) -> bool:
    """Whether a file of this name is meant as a picture. Its bytes decide what kind it is."""
    return name.lower().endswith(SUFFIXES)


def pinned_name(pack_id: str, written: str) -> str | None:
    """What a picture's path is pinned as. None if it is no such path, or leads out of its pack.

    >>> pinned_name("pond", ".\\\\pictures\\\\frog.png"), pinned_name("pond", "../frog.png")
    ('pond/pictures/frog.png', None)
    """
    path = posixpath.normpath(written.replace("\\", "/"))
    inside = not path.startswith(("/", "../")) and ":" not in path
    return f"{pack_id}/{path}" if inside and is_picture(path) else None


def as_art(pack_id: str, written: str) -> Art:
    """
    >>> as_art("pond", "pictures/frog.png"), as_art("pond", "🐸")
    ('pack:pond/pictures/frog.png', '🐸')
    """
    name = pinned_name(pack_id, written)
    return _PREFIX + name if name else written


def file_of(art: Art) -> str | None:
    """The pinned name of the file that holds this art, if it is a pack's own picture."""
    return art.removeprefix(_PREFIX) if art.startswith(_PREFIX) and is_picture(art) else None


def media_type(data: bytes) -> str | None:
    return next((kind for kind, signature in _SIGNATURES.items() if signature.match(data)), None)


def path_for(name: str, data: bytes) -> str:
    """Where a picture that we have made is put."""
    suffix = {"image/png": "png", "image/webp": "webp"}.get(media_type(data) or "", "jpg")
    return f"pictures/{name}.{suffix}"


def data_url(data: bytes) -> str:
    """Empty for what is not a picture."""
    kind = media_type(data)
    return f"data:{kind};base64,{b64encode(data).decode()}" if kind else ""


def names_a_picture(svg: str) -> bool:
    return bool(_HREF.search(svg))


def inline(svg: str, read: Callable[[str], bytes | None]) -> str:
    """A drawing that carries its packs' pictures. `read` is like `Adventure.files.get`."""
    return _HREF.sub(lambda found: f'href="{data_url(read(unescape(found[1])) or b"")}"', svg)


def fault(data: bytes) -> str | None:
    """Why these bytes will not do, to follow the file's name."""
    from PIL import Image

    too_many = f"has more than {MOST_PIXELS // 10**6} million pixels. Save a smaller copy."
    if len(data) > LARGEST_PICTURE:
        return f"is over {LARGEST_PICTURE >> 20} MB. Save a smaller copy."
    if media_type(data) is None:
        return "is not really a PNG, JPEG, WebP or GIF, whatever it is called. Save it again as one."
    try:
        with Image.open(BytesIO(data)) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                return too_many
            picture.draft(None, (1, 1))
            picture.load()
    except Image.DecompressionBombError:
        return too_many
    except (OSError, SyntaxError, ValueError, EOFError):
        return "is damaged or cut off. Save it again."
    return None


def small_copy(data: bytes) -> Art:
    """As a data URL, for where there is no table to ask for the picture: the lobby, and a guest's door."""
    from PIL import Image, ImageOps

    if fault(data):
        return ""
    picture = ImageOps.exif_transpose(Image.open(BytesIO(data))).convert("RGBA")
    picture.thumbnail((_COVER_SIDE, _COVER_SIDE))
    file = BytesIO()
    picture.save(file, "WEBP", quality=85)
    return data_url(file.getvalue())
