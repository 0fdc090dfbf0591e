"""Which characters our fonts have, which are emoji, and which need the computer's own fonts."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Final

import typst
import uharfbuzz

from tabletale.assets import font, has_emoji

_LONGEST_EMOJI: Final = 10
_IN_COLOUR: Final = ("\N{VARIATION SELECTOR-16}", "\N{COMBINING ENCLOSING KEYCAP}")
_PLACEHOLDERS: Final = re.compile("last ?resort|blank|notdef|fallback bmp", re.IGNORECASE)
"""Families that have every character, as a box or as nothing."""
_UNPRINTABLE: Final = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def font_files() -> list[Path]:
    return [file for name in ("nunito", "literata", "baloo-2") if (file := font(name))]


def printable(text: str) -> str:
    """With a space for each character that only gives orders.

    >>> printable("one\\ttwo\\r\\nthree")
    'one two\\nthree'
    """
    return _UNPRINTABLE.sub(" ", text.replace("\r\n", "\n"))


def can_print(text: str) -> bool:
    letters = [found for found in beyond_the_fonts(printable(text)) if not has_emoji(found)]
    return not system_fonts_for(letters)[1]


def system_fonts_for(letters: Collection[str]) -> tuple[set[Path], set[str]]:
    """The files of as few of the computer's font families as will do, and the letters that none has.

    One family for all of a language looks better than the first that happens to have each letter.
    """
    files, lacking = set[Path](), set(letters)
    while lacking:
        has = {
            name: {one for one in lacking if ord(one) in _characters(*faces[0])}
            for name, faces in _system_families().items()
        }
        best = max(has, key=lambda name: (len(has[name]), "Mono" not in name, "Sans" in name), default="")
        if not has.get(best):
            break
        files |= {file for file, _ in _system_families()[best]}
        lacking -= has[best]
    return files, lacking


def beyond_the_fonts(text: str) -> Iterator[str]:
    """Each emoji in a text, and each other character that our fonts lack.

    >>> list(beyond_the_fonts("Zoë™ и 🐸, 👩🏽‍🦱 and 蛙"))
    ['🐸', '👩🏽\\u200d🦱', '蛙']
    """
    at = 0 if not text.isascii() else len(text)
    while at < len(text):
        found = text[at]
        if not _in_fonts(found) or text.startswith(_IN_COLOUR, at + 1):
            runs = (text[at : at + length] for length in range(_LONGEST_EMOJI, 0, -1))
            found = next(filter(has_emoji, runs), found)
            if len(found) > 1 or not _in_fonts(found):
                yield found
        at += len(found)


@cache
def _in_fonts(character: str) -> bool:
    unseen = (
        character.isspace() or unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
    )
    return unseen or any(ord(character) in _characters(file, 0) for file in font_files())


@cache
def _characters(file: Path, index: int) -> Collection[int]:
    characters: Collection[int] = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(file), index).unicodes
    return characters


@cache
def _system_families() -> dict[str, list[tuple[Path, int]]]:
    """Each face's file and its place in it, the plainest first."""
    families: dict[str, list[tuple[Path, int]]] = {}
    faces = typst.Fonts(include_system_fonts=True, include_embedded_fonts=False).fonts()
    for face in sorted(faces, key=lambda face: (face.family, face.style != "normal", abs(face.weight - 400))):
        if face.path and not _PLACEHOLDERS.search(face.family):
            families.setdefault(face.family, []).append((Path(face.path), face.index))
    return families
