"""A story's own pictures: files beside it, and those that it carries within itself."""

import base64
import binascii
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import unquote

from tabletale.importers.files import InputFile
from tabletale.importers.sheets.art import PictureCollector
from tabletale.importers.twine.formats.tags import is_remote
from tabletale.packs import pictures
from tabletale.packs.problems import quote


class StoryPictures(PictureCollector):
    def __init__(self, file: InputFile, embedded: Mapping[str, str]) -> None:
        """`embedded` has the text of each passage that is a picture."""
        # A folder's pictures are named from within it.
        super().__init__(replace(file, path=file.path / "story") if file.path.is_dir() else file)
        self._embedded = embedded

    def _look_up(self, written: str) -> tuple[str, str]:
        source = self._embedded.get(written, written).strip()
        if is_remote(source):
            return "", f"The remote image {quote(source)} is not loaded: nothing is fetched from the web."
        if not source.startswith("data:"):
            return super()._look_up(unquote(source.partition("?")[0]))
        try:
            data = base64.b64decode(source.partition(",")[2])
        except (binascii.Error, ValueError):
            data = b""
        if fault := pictures.fault(data):
            return "", f"The picture {quote(written)} {fault}"
        return self._keep(written if written in self._embedded else "picture", data), ""
