"""Tells a file's format by its content. Each reader is imported only when wanted, for some are heavy."""

import io
import re
import zipfile
from collections.abc import Callable

from tabletale.engine.sources import Source
from tabletale.importers import twine
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import text
from tabletale.packs import pictures
from tabletale.packs.archive import is_archive

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_TMX = re.compile(
    r"\s*+(?><\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE map[^\[>]*(\[.*?\]\s*)?>\s*)*+<map\b", re.DOTALL
)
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
    if re.match(r"\s*<", file.text) and re.search(r"(?i)<tw-storydata\b", file.text):
        return twine.read_html
    if re.match(r"\s*::", file.text) or re.search(r"(?m)^:: ?(StoryTitle|StoryData|Start)\b", file.text):
        return twine.read_twee
    if not _NO_TABLE.match(file.text) and text.separator(file.text):
        return text.read
    return twine.read_twee if re.search(r"(?m)^::", file.text) else None


def read(file: InputFile) -> Source:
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
    if re.search(r'id="store-?[aA]rea"', file.text):
        return "was made by Twine 1. Export it as Twee, or publish it again from Twine 2."
    if re.match(r"\s*(<\?.*?\?>\s*)?<tileset\b", file.text):
        return "is only a tileset. Bring the map that uses it."
    return "is cut off, or is no Twine story, spreadsheet with headings, map or slide deck."


def _is_ods(file: InputFile) -> bool:
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        return "mimetype" in file.zipped and archive.read("mimetype").startswith(_ODS)
