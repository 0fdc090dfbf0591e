"""Bytes to text, for every file that a person may have saved: packs, sheets, stories and maps."""

import codecs
import re
import unicodedata
from typing import Final, NamedTuple

_WESTERN: Final = "cp1252"
_UNICODE: Final = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES: Final = (_WESTERN, "cp1250", "cp1251", "cp1253", "cp932", "cp949", "gb18030")
_WESTERN_WEIGHT: Final = 2
"""A few Western words fit other code pages about as well. Other languages fit their own far better."""

# Readers refuse a NUL, and say on which line it is.
codecs.register_error("nul", lambda error: ("\0", error.end))


class Decoded(NamedTuple):
    text: str
    encoding: str

    def caveat(self) -> tuple[int, str] | None:
        """A line number and a warning, if the file is in a code page, which no file names for certain."""
        if self.encoding not in _CODE_PAGES or not (
            word := re.search(r"\w{0,20}[^\0-\x7f]\w{0,20}", self.text)
        ):
            return None
        message = (
            f"This file is in an old encoding, in which this line seems to say “{word[0]}”. "
            "If that is wrong, save the file again as UTF-8."
        )
        return self.text.count("\n", 0, word.start()) + 1, message


def decode(data: bytes) -> Decoded:
    """
    >>> decode("Zoë\\r\\n".encode("cp1252")).text, decode("Лягушка прыгает".encode("cp1251")).text
    ('Zoë\\n', 'Лягушка прыгает')
    """
    import chardet

    ranked = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
    )
    best = max(
        ranked, key=lambda one: one["confidence"] * (_WESTERN_WEIGHT if one["encoding"] == _WESTERN else 1)
    )
    encoding = best["encoding"] or "utf-8"
    return Decoded(normalise(data.decode(encoding, "nul")), encoding)


def normalise(text: str) -> str:
    """No-break spaces come along with text pasted from the web, and YAML does not take them for spaces."""
    return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text)).replace("\xa0", " ")
