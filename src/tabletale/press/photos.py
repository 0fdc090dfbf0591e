"""A designer's picture, or a child's drawing, made ready for typst."""

from io import BytesIO

from PIL import Image, ImageOps

from tabletale.packs.pictures import fault
from tabletale.press.runs import PrintError


def for_print(name: str, data: bytes, longest_side: int) -> tuple[bytes, str]:
    """Upright and no larger than it need be, with its file's suffix.

    It is always written afresh, since typst refuses some files that browsers and `check` accept.
    """
    if why := fault(data):
        raise PrintError(f"The picture {name.removeprefix('pack:')} {why}")
    opened = Image.open(BytesIO(data))
    picture = ImageOps.exif_transpose(opened).convert("RGBA" if opened.has_transparency_data else "RGB")
    picture.thumbnail((longest_side, longest_side))
    kind = "jpeg" if opened.format in ("JPEG", "MPO", "WEBP") and picture.mode == "RGB" else "png"
    file = BytesIO()
    picture.save(file, kind, quality=92, compress_level=1)
    return file.getvalue(), kind
