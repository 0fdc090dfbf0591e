"""Which characters the fonts have, and which are emoji that become pictures."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Final

from PIL import ImageFont

from tabletale.assets import font, has_emoji

_LONGEST_EMOJI: Final = 10
_IN_COLOUR: Final = ("\N{VARIATION SELECTOR-16}", "\N{COMBINING ENCLOSING KEYCAP}")
_NO_SUCH_CHARACTER: Final = "\U0010ffff"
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
    return all(map(has_emoji, beyond_the_fonts(printable(text))))


def beyond_the_fonts(text: str) -> Iterator[str]:
    """Each emoji in a text, and each other character that no font has.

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
    """A font draws every character that it lacks as the same box."""
    unseen = (
        character.isspace() or unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
    )
    return unseen or any(_shape(face, character) != _shape(face, _NO_SUCH_CHARACTER) for face in _faces())


def _shape(face: ImageFont.FreeTypeFont, character: str) -> bytes:
    return bytes(face.getmask(character))


@cache
def _faces() -> list[ImageFont.FreeTypeFont]:
    return [ImageFont.truetype(file, 24, layout_engine=ImageFont.Layout.BASIC) for file in font_files()]
