"""Which file a pack was imported from, and what the import said of it."""

from pathlib import Path

from msgspec import DecodeError, Struct, json

from tabletale.packs.files import write_file

_ORIGIN = ".origin.json"


class Note(Struct):
    """Something that an import had to say of a cell, a passage or a line of the designer's file."""

    message: str
    place: str = ""
    line: int = 0
    excerpt: str = ""
    passage: str = ""


class Origin(Struct):
    """The file that a pack was last imported from."""

    file: str
    kind: str
    only: str | None = None
    onto: str | None = None
    notes: list[Note] = []


def origin_of(folder: Path) -> Origin | None:
    try:
        return json.decode((folder / _ORIGIN).read_bytes(), type=Origin)
    except (OSError, DecodeError):
        return None


def keep_origin(folder: Path, origin: Origin) -> None:
    write_file(folder / _ORIGIN, json.encode(origin))


def excerpt(lines: list[str], number: int) -> str:
    return lines[number - 1].strip()[:240] if 0 < number <= len(lines) else ""
