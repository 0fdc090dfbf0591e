"""Tells a file's format by its content. Each reader is imported only when wanted, for some are heavy."""

from collections.abc import Callable

from tabletale.engine.sources import Source
from tabletale.importers.files import InputFile


def sniff(file: InputFile) -> Callable[[InputFile], Source] | None:
    """The reader for this file. None for what can only be a companion, such as a picture."""
    return None


def read(file: InputFile) -> Source:
    if not file.zipped and not file.text.strip():
        file.refuse("is empty.")
    if (reader := sniff(file)) is None:
        file.refuse("is not a story, a spreadsheet, a map or a slide deck that can be imported.")
    return reader(file)
