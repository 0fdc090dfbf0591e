"""Tells a file's format by its content. Each reader is imported only when wanted, for some are heavy."""

import io
import re
import zipfile
from collections.abc import Callable

from tabletale.engine.sources import Source
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import text
from tabletale.packs import pictures
from tabletale.packs.archive import is_archive

TWEE_SUFFIXES = (".twee", ".tw", ".twee2", ".tw2")

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_TMX = re.compile(
    r"\s*+(?><\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE map[^\[>]*(\[.*?\]\s*)?>\s*)*+<map\b", re.DOTALL
)
_TWEE = re.compile(r"(?m)\A\s*::|^:: ?(StoryTitle|StoryData|Start)\b")
_INK = re.compile(r'(?m)"inkVersion"\s*:|-> *(END|DONE) *$|^ *={2,} *(function )?\w+(\(.*\))? *=* *$')
_BINARY = re.compile("[\x01-\x08\x0e-\x19]")
_NO_TABLE = re.compile(r'\s*(<[?!a-zA-Z]|\{\s*("|$)|\[\s*[\[{"]|%PDF|\{\\rtf)')


def sniff(file: InputFile) -> Callable[[InputFile], Source] | None:
    """The reader for this file. None for what can only be a companion, such as a picture."""
    if "xl/workbook.xml" in file.zipped or ("content.xml" in file.zipped and _is_ods(file)):
        from tabletale.importers.sheets import workbooks

        return workbooks.read
    if "ppt/presentation.xml" in file.zipped:
        from tabletale.importers.slides.deck import read_slides

        return read_slides
    if file.zipped or pictures.media_type(file.data) or len(_BINARY.findall(file.text[:4000])) > 3:
        return None
    is_json = re.match(r"\s*+(```.*+\s*+|//.*+\s*+)?\{", file.text)
    if is_json and re.search(r'"(map_size|line_of_sight|pixels_per_grid)"\s*:', file.text):
        from tabletale.importers.maps.vtt import read_vtt

        return read_vtt
    if _TMX.match(file.text) or (is_json and re.search(r'"(layers|tilesets)"\s*:', file.text)):
        from tabletale.importers.maps.tiled import read_tiled

        return read_tiled
    is_html = re.match(r"\s*<", file.text) and re.search(r"(?i)<tw-storydata\b", file.text)
    if not is_html and not _TWEE.search(file.text):
        if _is_ink(file):
            return None
        if not _NO_TABLE.match(file.text) and text.separator(file.text):
            return text.read
        if not re.search(r"(?m)^::", file.text):
            return None
    from tabletale.importers import twine

    return twine.read_html if is_html else twine.read_twee


def read(file: InputFile) -> Source:
    if file.path.is_dir():
        from tabletale.importers.twine import read_folder

        return read_folder(file)
    if not file.zipped and not file.text.strip():
        file.refuse("is empty.")
    if file.data.startswith(_OLD_OFFICE) or (reader := sniff(file)) is None:
        file.refuse(_what_else(file))
    return reader(file)


def _what_else(file: InputFile) -> str:
    """What a file is that no reader takes, and what to do instead."""
    if file.data.startswith(_OLD_OFFICE):
        return "has a password or is in an old Office format. Save it as XLSX or PPTX, with no password."
    if pictures.media_type(file.data):
        return "is only a picture. Bring the map or the sheet that names it, or put it on a slide."
    if is_archive(file.data):
        return "is a pack already, so it is to be installed rather than imported."
    if file.zipped and "mimetype" not in file.zipped and "[Content_Types].xml" not in file.zipped:
        return "is a zip of other files. Unpack it, or export it as XLSX or PPTX."
    if _is_ink(file):
        return "is a story in ink, which cannot be imported. Only Twine’s stories can, as Twee or HTML."
    if re.search(r'id="store-?[aA]rea"', file.text):
        return "was made by Twine 1. Export it as Twee, or publish it again from Twine 2."
    if re.match(r"\s*(<\?.*?\?>\s*)?<tileset\b", file.text):
        return "is only a tileset. Bring the map that uses it."
    return "is cut off, or is no Twine story, spreadsheet with headings, map or slide deck."


def _is_ink(file: InputFile) -> bool:
    """Its simplest stories are plain prose, which only the file's name gives away."""
    return file.path.suffix.lower() == ".ink" or bool(_INK.search(file.text))


def _is_ods(file: InputFile) -> bool:
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        return "mimetype" in file.zipped and archive.read("mimetype").startswith(_ODS)
