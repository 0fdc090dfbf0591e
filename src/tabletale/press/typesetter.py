"""Runs of pages through typst. It sees a folder of templates and pictures, some fonts, and no more.

All that a pack says reaches it as JSON, so none of it is ever read as markup.
"""

import json
import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

import typst
from msgspec import Struct, structs

from tabletale.assets import emoji_svg, has_emoji
from tabletale.engine.widgets import Art, Widget
from tabletale.kit.words import listed
from tabletale.packs.pictures import inline
from tabletale.press import fonts
from tabletale.press.photos import for_print
from tabletale.press.runs import PrintError, Run

_ART_KEYS: Final = ("art", "picture")
_LARGEST_ART: Final = 1200
"""In pixels: 300 to the inch on the largest card."""
_LARGEST_BACKDROP: Final = 8000
_LETTERS_NAMED: Final = 5
_CACHE_AGE: Final = 10
"""Typst keeps every layout until this many documents have been set without it, so empty ones free it."""


class Typesetter:
    def __init__(self, folder: Path, style: dict[str, Any], find: Callable[[Art], bytes | None]) -> None:
        """`folder` is an empty one to work in, `style` is what every template is told, and `find` gives the
        file for any art that is not an emoji."""
        self.overflowing: dict[str, None] = {}
        """Where text does not fit, in the order met."""
        self._foreign: dict[str, str] = {}
        """The letters that our fonts lack, and where each is first met."""
        self._system_fonts: set[Path] = set()
        self._folder, self._style, self._find = folder, style, find
        self._files: dict[str, str] = {}
        self._emoji: dict[str, str] = {}
        shutil.copytree(
            Path(__file__).with_name("templates"), folder, dirs_exist_ok=True, copy_function=shutil.copyfile
        )
        self._compiler = self._new_compiler()

    def set(self, run: Run, first_page: int) -> bytes:
        self._emoji = {}
        job = self._prepare({**self._style, "run": run, "first": first_page}, f"“{run.title}”")
        self._add_system_fonts()
        pdf = self._compile({**job, "emoji": self._emoji})
        if run.template in ("cards", "cutouts"):
            self.overflowing |= dict.fromkeys(json.loads(self._compiler.query("<overflow>", field="value")))
        for _ in range(_CACHE_AGE):
            self._compiler.compile(b"", format="svg")
        return pdf

    def _new_compiler(self) -> typst.Compiler:
        folders: list[Any] = [self._folder / "fonts", *(file.parent for file in fonts.font_files())]
        chosen = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)
        return typst.Compiler(self._folder / "main.typ", root=self._folder, font_paths=chosen)

    def _add_system_fonts(self) -> None:
        """Only those that are needed, so that no other version of one of ours can take its place."""
        files, lacking = fonts.system_fonts_for(self._foreign)
        if lacking:
            where, *_ = (place for letter, place in self._foreign.items() if letter in lacking)
            there = [one for one, place in self._foreign.items() if one in lacking and place == where]
            named = listed([f"{one} (U+{ord(one):04X})" for one in there[:_LETTERS_NAMED]])
            raise PrintError(
                f"{where} has letters that no font on this computer can print, such as {named}. "
                "Install a font for that language, such as one of the free Noto fonts, and print again."
            )
        if new := files - self._system_fonts:
            (self._folder / "fonts").mkdir(exist_ok=True)
            for file in new:
                self._system_fonts.add(file)
                shutil.copyfile(file, self._folder / "fonts" / f"{len(self._system_fonts)}{file.suffix}")
            self._compiler = self._new_compiler()

    def _compile(self, job: dict[str, Any]) -> bytes:
        try:
            pdf = self._compiler.compile(
                self._folder / "main.typ", format="pdf", sys_inputs={"job": json.dumps(job)}, pdf_tags=False
            )
        except typst.TypstError as error:
            raise PrintError(f"“{job['run']['title']}” could not be set: {error.message}.") from error
        assert isinstance(pdf, bytes)
        return pdf

    def _prepare(self, value: Any, where: str) -> Any:
        """As plain data, with defaults filled in, files in place of art, and its characters looked over."""
        if isinstance(value, Struct):
            tag = {"type": type(value).__name__.lower()} if isinstance(value, Widget) else {}
            value = {**structs.asdict(value), **tag}
        if isinstance(value, dict):
            return {key: self._field(key, each, value.get("where", where)) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [self._prepare(each, where) for each in value]
        return self._lettered(value, where) if isinstance(value, str) else value

    def _field(self, key: str, value: Any, where: str) -> Any:
        if key in _ART_KEYS:
            return self._picture(value)
        if key == "svg":
            return self._drawing(value)
        if key in ("id", "to", "where"):
            return fonts.printable(value)
        return self._prepare(value, where)

    def _lettered(self, text: str, where: str) -> str:
        text = fonts.printable(text)
        for found in fonts.beyond_the_fonts(text):
            if has_emoji(found):
                self._emoji[found] = self._picture(found)
            else:
                self._foreign.setdefault(found, where)
        return text

    def _picture(self, art: Art) -> str:
        """Its file, or nothing if there is no such picture."""
        if art not in self._files:
            data = (emoji_svg(art) or self._find(art)) if art else None
            if data and art.startswith(("pack:", "picture:")):
                self._files[art] = self._keep(*for_print(art, data, _LARGEST_ART))
            elif data and art.startswith("scene:"):
                self._files[art] = self._drawing(data.decode())
            else:
                self._files[art] = self._keep(data, "svg") if data else ""
        return self._files[art]

    def _drawing(self, svg: str) -> str:
        """As a PDF of its own. An SVG would be written out again for each page that shows it."""
        if svg not in self._files:
            file = self._keep(svg.encode(), "svg")
            job = {**self._prepare(self._style, ""), "emoji": {}, "first": 1}
            pdf = self._compile({**job, "run": {"template": "drawing", "title": "A drawing", "data": file}})
            self._files[svg] = self._keep(pdf, "pdf")
        return self._files[svg]

    def _backdrop(self, name: str) -> bytes | None:
        data = self._find(f"pack:{name}")
        return data and for_print(name, data, _LARGEST_BACKDROP)[0]

    def _keep(self, data: bytes, suffix: str) -> str:
        if suffix == "svg":
            data = inline(data.decode(), self._backdrop).encode()
        name = f"{sha256(data).hexdigest()[:24]}.{suffix}"
        (self._folder / name).write_bytes(data)
        return name
