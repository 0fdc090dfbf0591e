"""Twine stories. `containers` finds the passages, `formats` parses them, and `book` makes pages of them."""

from tabletale.engine.sources import Story
from tabletale.importers.files import InputFile
from tabletale.importers.twine import containers, reading


def read_twee(file: InputFile) -> Story:
    return reading.story(file, [containers.twee(file)])


def read_html(file: InputFile) -> Story:
    return reading.story(file, containers.html(file))


def read_folder(folder: InputFile) -> Story:
    return reading.story(folder, [containers.twee_folder(folder)])
