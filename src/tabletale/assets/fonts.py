"""The three typefaces: Baloo 2 for titles, Nunito for the interface and Literata for stories."""

from importlib.resources import files
from pathlib import Path

_FONTS = {
    "baloo-2": ("fontpkg_baloo_2", "Baloo2[wght].ttf"),
    "nunito": ("fontpkg_nunito", "Nunito[wght].ttf"),
    "literata": ("fontpkg_literata", "Literata[opsz,wght].ttf"),
}


def font(name: str) -> Path | None:
    """The variable TrueType file of `baloo-2`, `nunito` or `literata`."""
    if name not in _FONTS:
        return None
    package, file = _FONTS[name]
    return Path(str(files(package)), "files", file)
