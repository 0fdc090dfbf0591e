"""The three typefaces: Baloo 2 for titles, Nunito for the interface and Literata for stories."""

from importlib.resources import files
from pathlib import Path

_FONTS = {
    "baloo-2": ("fontpkg_baloo_2", "Baloo2[wght].ttf"),
    "nunito": ("fontpkg_nunito", "Nunito[wght].ttf"),
    "literata": ("fontpkg_literata", "Literata[opsz,wght].ttf"),
}

OTHER_SCRIPTS = range(0x180, 0x2000)
"""Greek, Cyrillic, Devanagari and rarer Latin letters, which are two thirds of the fonts' bytes."""


def font(name: str) -> Path | None:
    """The variable TrueType file of `baloo-2`, `nunito` or `literata`."""
    if name not in _FONTS:
        return None
    package, file = _FONTS[name]
    return Path(str(files(package)), "files", file)


def without_other_scripts(file: Path) -> bytes:
    """The part of a font that most tables need."""
    import uharfbuzz

    face, wanted = uharfbuzz.Face(file.read_bytes()), uharfbuzz.SubsetInput()
    wanted.unicode_set.update({point for point in face.unicodes if point not in OTHER_SCRIPTS})
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
