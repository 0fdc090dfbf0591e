"""Turns a designer's own files into packs: `formats` reads one, a game adopts it, and `writing` saves it."""

from tabletale.importers.files import UnusableFileError
from tabletale.importers.importing import Imported, import_file
from tabletale.importers.writing import EditedError

__all__ = ["EditedError", "Imported", "UnusableFileError", "import_file"]
