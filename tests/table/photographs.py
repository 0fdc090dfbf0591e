"""Made-up photographs of a child's drawing, with the faults of real ones."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

SIZE = (1200, 900)
BOUNDS = (400, 130, 800, 760)
"""Where the cat is on its page."""


def grain(depth, size=SIZE, seed=1):
    """White, with every pixel darkened by up to `depth`."""
    noise = Image.frombytes("L", size, Random(seed).randbytes(size[0] * size[1]))
    return noise.point(lambda level: 255 - level * depth // 255).convert("RGB")


def cat(line=(40, 35, 45), width=9, coloured=True):
    """A cat with a purple hat, a bare face whose outline is not quite shut, and a big yellow tummy."""
    page = Image.new("RGB", SIZE, "white")
    pen = ImageDraw.Draw(page)
    pen.ellipse((450, 500, 750, 760), fill=(250, 215, 60) if coloured else None, outline=line, width=width)
    pen.arc((470, 280, 730, 510), 12, 368, fill=line, width=width)
    pen.polygon([(480, 310), (600, 130), (720, 310)], (130, 70, 170) if coloured else "white", line, width)
    for x in (550, 640):
        pen.ellipse((x, 360, x + 16, 380), fill=line)
    pen.arc((550, 400, 650, 470), 20, 160, fill=(210, 40, 50) if coloured else line, width=width)
    for y in (390, 440):
        pen.line((400, y, 490, 415), fill=line, width=width)
        pen.line((800, y, 710, 415), fill=line, width=width)
    return ImageChops.screen(page, ImageChops.invert(grain(60)))  # Crayon skips over the paper's tooth.


def photograph(page, *, paper=(226, 224, 220), table=None, shadow=False):
    """The page under a lamp off to one side, perhaps askew on a table, perhaps under the phone's shadow."""
    scene = ImageChops.multiply(page, Image.new("RGB", SIZE, paper))
    if table:
        planks = grain(70, (12, 160)).resize(SIZE, Image.Resampling.BICUBIC)
        sheet = Image.new("L", SIZE)
        ImageDraw.Draw(sheet).polygon([(150, 30), (1130, 80), (1210, 910), (70, 830)], fill=255)
        scene = Image.composite(scene, ImageChops.multiply(Image.new("RGB", SIZE, table), planks), sheet)
    lamp = Image.linear_gradient("L").rotate(90).resize(SIZE).point(lambda level: 255 - level // 4)
    scene = ImageChops.multiply(scene, lamp.convert("RGB"))
    if shadow:
        shade = Image.new("RGB", SIZE, "white")
        ImageDraw.Draw(shade).rounded_rectangle((620, 470, 1050, 1100), 70, fill=(165, 168, 180))
        scene = ImageChops.multiply(scene, shade.filter(ImageFilter.BoxBlur(10)))
    return ImageChops.multiply(scene.filter(ImageFilter.BoxBlur(1)), grain(12, seed=2))


def saved(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
