"""Cut a drawing out of its page, as a sticker: white inside its outline and clear all around.

A photographed page is first made evenly white, by dividing it by an estimate of how the bare paper was
lit at each point. Masks are mode "L", 255 for yes, and are worked out on a small copy.
"""

import math
from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageMath, ImageStat

Point: TypeAlias = tuple[int, int]

_SMALL: Final = 256
_WIDEST_STROKE: Final = 4
"""Half its width on the small copy. Anything broader is colouring-in, a shadow or the table."""
_DEEPEST_SHADOW: Final = 0.4
"""Paper is at least this bright, as a share of its best-lit part."""
_TINT_DRIFT: Final = 0.17
"""How far paper's colour may wander, since shadows are bluer than lamplight."""
_INK: Final = 214
"""On a whitened page, anything darker than this in any channel was drawn."""
_LEAST_PAPER: Final = 0.12
_MARGIN: Final = 24
_SPECK: Final = 14
_GAP: Final = 3
"""An outline counts as closed if its gaps are no more than twice this wide."""


def cut_out(picture: Image.Image) -> Image.Image | None:
    """The drawing in an RGBA picture; None if the page is blank; all of it if it is not on paper."""
    alpha = picture.getchannel("A")
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=alpha)
    if _coverage(_threshold(alpha, 128)) > 0.02:  # Drawn on a screen: there is no paper to lift.
        return _sticker(page, _thumbnail(alpha).point(lambda level: 255 * (level > 16)))

    bare = _without_strokes(_thumbnail(page))
    paper = _find_paper(bare)
    if min(paper.size) < _MARGIN or _coverage(paper) < _LEAST_PAPER:
        return picture
    page = _whiten(page, _estimate_lighting(bare, paper))
    ink = _thumbnail(_threshold(_darkest_channel(page.filter(ImageFilter.BoxBlur(1))), _INK)).point(
        lambda n: 255 * (n > 40)
    )
    return _sticker(page.point(_brighten), _without_clutter(ink, _find_sheet(paper)))


def _without_strokes(page: Image.Image) -> Image.Image:
    """A morphological closing: it erases thin dark lines, and leaves a shadow's edge in place."""
    for step in [ImageFilter.MaxFilter(3)] * _WIDEST_STROKE + [ImageFilter.MinFilter(3)] * _WIDEST_STROKE:
        page = page.filter(step)
    return page


def _find_paper(bare: Image.Image) -> Image.Image:
    """A mask of the pixels with the same tint as the picture's whitest part, in light or in shadow."""
    whiteness = _darkest_channel(bare)
    whitest = ImageChops.invert(
        _threshold(whiteness, sorted(whiteness.tobytes())[-bare.width * bare.height // 5])
    )
    red, green, blue = (max(level, 1) for level in ImageStat.Stat(bare, whitest).median)

    def is_paper(*lit: float) -> bool:
        return min(lit) > _DEEPEST_SHADOW and max(lit) - min(lit) < _TINT_DRIFT * max(lit)

    pixels = zip(*(band.tobytes() for band in bare.split()), strict=True)
    found = bytes(255 * is_paper(r / red, g / green, b / blue) for r, g, b in pixels)
    return _dilate(_erode(Image.frombytes("L", bare.size, found), 3), 2)


def _estimate_lighting(bare: Image.Image, paper: Image.Image) -> Image.Image:
    """The paper's brightness at each pixel, interpolated where the drawing hides it."""
    known = bare.convert("RGBA")
    known.putalpha(paper)
    light = Image.new("RGB", bare.size, tuple(ImageStat.Stat(bare, paper).median))
    for reach in (48, 16, 5, 0):
        blurred = known.convert("RGBa").filter(ImageFilter.GaussianBlur(reach)).convert("RGBA")
        light.paste(
            blurred, mask=blurred.getchannel("A").point(lambda weight: min(255, max(0, weight - 24) * 4))
        )
    return light.filter(ImageFilter.BoxBlur(1))


def _whiten(page: Image.Image, light: Image.Image) -> Image.Image:
    light = light.resize(page.size, Image.Resampling.BILINEAR)
    bands = [
        ImageMath.lambda_eval(lambda of: of["seen"] * 255 / (of["lit"] + 1), seen=seen, lit=lit).convert("L")
        for seen, lit in zip(page.split(), light.split(), strict=True)
    ]
    return Image.merge("RGB", bands)


def _brighten(level: int) -> int:
    """Raise the contrast, so that the paper's grain goes and pencil shows."""
    return round(255 * math.pow(min(1.0, level / 236), 1.35))


def _find_sheet(paper: Image.Image) -> Image.Image:
    """A mask of the whole sheet, drawing included, less a margin at its edges."""
    patches = list(_connected_components(paper))
    largest = max(map(len, patches))
    outline = _convex_hull(point for patch in patches if len(patch) * 8 > largest for point in patch)
    sheet = Image.new("L", paper.size)
    pen = ImageDraw.Draw(sheet)
    pen.polygon(outline, fill=255)
    pen.rectangle((0, 0, sheet.width - 1, sheet.height - 1), outline=0)
    return _erode(sheet, _WIDEST_STROKE + 1)


def _without_clutter(ink: Image.Image, sheet: Image.Image) -> Image.Image:
    """The ink without specks, or what creeps in from the rim: a thumb, a ring binding, a pale table."""
    ink = ImageChops.darker(ink, sheet)
    inked = _points(ink)
    off_the_rim = _points(_erode(sheet, 2))
    middle = _points(_erode(sheet, _MARGIN))
    # Strokes that lie close together make one mark, so that freckles and faint lines are no specks.
    marks = [island & inked for island in _connected_components(_dilate(ink, _GAP))]
    largest = max(map(len, marks), default=0)

    def belongs(mark: set[Point]) -> bool:
        central = len(mark & middle) * 3 > len(mark)
        return len(mark) > _SPECK and (central or (mark <= off_the_rim and len(mark) * 8 > largest))

    return _mask(ink.size, (point for mark in marks if belongs(mark) for point in mark))


def _sticker(page: Image.Image, ink: Image.Image) -> Image.Image | None:
    """The ink and all that it encloses, with a thin white border, cropped."""
    if not ink.getbbox():
        return None
    room = _GAP + 2
    around = ink.crop((-room, -room, ink.width + room, ink.height + room))
    around = _dilate(around, _GAP)
    ImageDraw.floodfill(around, (0, 0), 128)
    body = _erode(around.point(lambda level: 255 * (level != 128)), _GAP - 1)
    body = body.crop((room, room, room + ink.width, room + ink.height))
    soft = body.filter(ImageFilter.GaussianBlur(0.8)).resize(page.size, Image.Resampling.BICUBIC)
    alpha = soft.point(lambda level: min(255, max(0, level - 96) * 4))
    page.putalpha(alpha)
    return page.crop(alpha.getbbox())


# Masks


def _thumbnail(picture: Image.Image) -> Image.Image:
    scale = _SMALL / max(picture.size)
    size = (max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))
    return picture.resize(size, Image.Resampling.BOX)


def _darkest_channel(picture: Image.Image) -> Image.Image:
    red, green, blue = picture.split()
    return ImageChops.darker(red, ImageChops.darker(green, blue))


def _threshold(band: Image.Image, limit: int) -> Image.Image:
    return band.point(lambda level: 255 * (level < limit))


def _coverage(mask: Image.Image) -> float:
    return ImageStat.Stat(mask).mean[0] / 255


def _dilate(mask: Image.Image, steps: int) -> Image.Image:
    """Box blurs act as a maximum filter on a mask, and take the same time for any `steps`."""
    for reach in ((steps, 0), (0, steps)):
        mask = mask.filter(ImageFilter.BoxBlur(reach)).point(lambda level: 255 * (level > 0))
    return mask


def _erode(mask: Image.Image, steps: int) -> Image.Image:
    return ImageChops.invert(_dilate(ImageChops.invert(mask), steps))


def _points(mask: Image.Image) -> set[Point]:
    width = mask.width
    return {(index % width, index // width) for index, level in enumerate(mask.tobytes()) if level}


def _mask(size: Point, points: Iterable[Point]) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).point(list(points), fill=255)
    return mask


def _connected_components(mask: Image.Image) -> Iterator[set[Point]]:
    """Each group of touching points."""
    left = _points(mask)
    while left:
        island = [left.pop()]
        for x, y in island:
            for neighbour in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if neighbour in left:
                    left.remove(neighbour)
                    island.append(neighbour)
        yield set(island)


def _convex_hull(points: Iterable[Point]) -> list[Point]:
    """The corners of the smallest convex shape around the points (Andrew's monotone chain).

    >>> _convex_hull([(0, 0), (4, 0), (2, 1), (2, 4)])
    [(0, 0), (4, 0), (2, 4)]
    """

    def side(ordered: Iterable[Point]) -> list[Point]:
        chain: list[Point] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    ordered = sorted(points)
    return side(ordered) + side(reversed(ordered))
