"""Finds everything that is wrong with a pack, in one go."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, cast

from msgspec.inspect import StructType, type_info

from tabletale.assets import has_emoji
from tabletale.engine.content import Flaw, Place
from tabletale.engine.contract import AnyGame
from tabletale.packs import folders, pictures
from tabletale.packs.deck import NO_GAME, PlainDecks
from tabletale.packs.folders import Pack
from tabletale.packs.merging import merge
from tabletale.packs.nodes import MOST_VALUES, ListNode, MapNode, Node, ScalarNode, Tally, parse
from tabletale.packs.picture_files import PictureFiles
from tabletale.packs.problems import PackError, Problem, nearest, quote, suggest
from tabletale.packs.reader import LOST, NOTES, Reader
from tabletale.packs.text import decode


@dataclass
class Report:
    """A library is checked with each pack that uses it, so everything here is a set."""

    errors: set[Problem] = field(default_factory=set)
    warnings: set[Problem] = field(default_factory=set)
    things: set[tuple[str, str, int, str | int]] = field(default_factory=set)
    """The kind, file, line and name of each thing that the packs define."""
    flaws: dict[Problem, Flaw] = field(default_factory=dict)
    """The problems that the game itself found, with their places."""

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(kind for kind, *_ in sorted(self.things, key=lambda thing: thing[0])))


def check_game(game_type: type[AnyGame]) -> Report:
    """Check the packs that come with a game."""
    report = Report()
    seen: dict[str, Pack] = {}
    for folder in folders.pack_folders(game_type.folder / "packs"):
        if pack := _check(folder, [], {game_type.box.id: game_type}, report):
            first = seen.setdefault(pack.manifest.id, pack)
            if first is not pack:
                report.errors.add(pack.node("id").problem(f"The pack in {first.folder} has this id too."))
    return report


def check_path(path: Path, games: Mapping[str, type[AnyGame]]) -> Report:
    """Check the pack that `path` is, or is a part of. It may use the packs beside it."""
    report = Report()
    whole = path.resolve()
    folder = next((above for above in (whole, *whole.parents) if folders.find_manifest(above)), whole)
    shown = folder.relative_to(Path.cwd()) if Path.cwd() in folder.parents else folder
    _check(shown, folders.pack_folders(shown.parent), games, report)
    return report


def _check(
    folder: Traversable, siblings: list[Traversable], games: Mapping[str, type[AnyGame]], report: Report
) -> Pack | None:
    try:
        pack = folders.open_pack(folder)
    except PackError as error:
        report.errors.update(error.problems)
        return None
    report.errors.update(pack.problems)
    named = pack.node("game")
    if isinstance(named, ScalarNode) and named.text and named.text not in games:
        message = f"There is no game called {quote(named.text)}. {suggest(named.text, games)}"
        report.errors.add(named.problem(message))
    elif pack.manifest.game in games:
        game_type = games[pack.manifest.game]
        others = folders.open_all([*siblings, *folders.pack_folders(game_type.folder / "packs")])
        _Checker(game_type, pack, report).run(others)
    elif not pack.manifest.game:
        _Checker(None, pack, report).run(folders.open_all(siblings))
    return pack


class _Checker:
    def __init__(self, game_type: type[AnyGame] | None, pack: Pack, report: Report) -> None:
        """With no game, for a plain deck."""
        self._game_type = game_type
        self._kind = cast(StructType, type_info(game_type.content_type if game_type else PlainDecks))
        self._pack = pack
        self._report = report
        self._problems: list[Problem] = []
        self._reader = Reader(self._problems, self._vet)
        self._tally = Tally()
        self._names: dict[str, dict[str, None]] = {}
        self._unparsed = ""
        """The text of the files that could not be followed. Any name in it may be defined there."""
        self._lacks_a_file = False
        self._picture_files: dict[str, PictureFiles] = {}
        """The pictures that each file can name."""

    def run(self, others: Iterable[Pack]) -> None:
        try:
            self._read(others)
        except PackError as error:
            self._problems += error.problems
        self._report.errors.update(self._problems)

    def _read(self, others: Iterable[Pack]) -> None:
        whole = self._whole(others)
        if self._game_type is None and not self._unparsed and not nearest("decks", whole.pairs):
            self._report.errors.add(self._pack.node().problem(NO_GAME))
            return
        self._list_things(whole)
        if isinstance(art := self._pack.node("art"), ScalarNode):
            self._vet_picture(art)
        if self._pack.manifest.library or self._lacks_a_file or self._unparsed:
            self._reader.fields(whole, self._kind, ())
        elif (content := self._reader.read(whole, self._kind)) is not LOST:
            self._inspect(content)
        if (
            sum(picture_files.size for picture_files in set(self._picture_files.values()))
            > pictures.MOST_PICTURE_BYTES
        ):
            message = (
                f"The pictures come to over {pictures.MOST_PICTURE_BYTES >> 20} MB. Save smaller copies."
            )
            self._problems.append(self._pack.node().problem(message))

    def _whole(self, others: Iterable[Pack]) -> MapNode:
        try:
            family = folders.with_used(self._pack, others)
        except PackError as error:
            self._problems += error.problems
            self._lacks_a_file, family = True, [self._pack]
        self._problems += [problem for pack in family for problem in pack.problems]
        files = {name: file for pack in family for name, file in pack.files().items()}
        for pack in family:
            self._picture_files |= dict.fromkeys(map(str, pack.files().values()), PictureFiles(pack))
        written = (name for name in sorted(files) if not folders.is_manifest(name))
        trees = {name: tree for name in written if (tree := self._parse(files[name]))}
        uses = {pack.manifest.id: pack.manifest.uses for pack in family}
        return merge(trees, uses, self._pack.node(), self._problems)

    def _parse(self, file: Traversable) -> MapNode | None:
        data = b""
        try:
            data = folders.read_bytes(file)
            if caveat := decode(data).caveat():
                self._report.warnings.add(Problem(str(file), *caveat))
            return parse(str(file), data, self._problems, self._tally)
        except PackError as error:
            if self._tally.values > MOST_VALUES:
                raise
            self._problems += error.problems
            self._unparsed += decode(data).text
            self._lacks_a_file |= not data
            return None

    def _list_things(self, whole: MapNode) -> None:
        kinds = {field.encode_name: field for field in self._kind.fields}
        for name, (_, value) in whole.pairs.items():
            kind = None if name == NOTES else nearest(name, kinds)
            if kind is None or isinstance(kinds[kind].type, StructType):
                continue
            if isinstance(value, MapNode):
                self._names.setdefault(kind, {}).update(dict.fromkeys(value.pairs))
                self._report.things.update(
                    (kind, key.file, key.line, key.text) for key, _ in value.pairs.values()
                )
            elif isinstance(value, ListNode):
                self._report.things.update(
                    (kind, n.file, n.line, place) for place, n in enumerate(value.items)
                )

    def _vet(self, node: ScalarNode, marks: dict[str, Any]) -> str | None:
        if marks.get("or_name") and not pictures.is_picture(node.text):
            return node.text
        if marks.get("art"):
            return self._vet_picture(node, own=marks.get("own", False))
        return self._vet_name(node, marks["names"]) if "names" in marks else node.text

    def _vet_name(self, node: ScalarNode, kind: str) -> str | None:
        name, known = node.text, self._names.get(kind, {})
        if (
            name in known
            or self._lacks_a_file
            or re.search(rf"(?<![\w-]){re.escape(name)}\W?:", self._unparsed)
        ):
            return name
        advice = suggest(name, known)
        if all(part.strip() in known for part in name.split(",")):
            advice = f"A list goes in square brackets: [{name}]."
        self._problems.append(node.problem(f"Nothing under {quote(kind)} is called {quote(name)}. {advice}"))
        return nearest(name, known)

    def _vet_picture(self, node: ScalarNode, *, own: bool = False) -> str:
        picture_files = self._picture_files[node.file]
        if re.search(r"\.[A-Za-z]\w+$", node.text) or (own and node.text):
            if fault_of := picture_files.fault_of(node.text):
                self._problems.append(node.problem(fault_of))
        else:
            self._vet_stock_picture(node)
        return pictures.as_art(picture_files.id, node.text)

    def _vet_stock_picture(self, node: ScalarNode) -> None:
        own = f"box:{self._game_type.box.id}/" if self._game_type else None
        if self._game_type and own and node.text.startswith(own):
            if self._game_type.box_art(node.text.removeprefix(own)) is None:
                files = (self._game_type.folder / "art").iterdir()
                names = sorted(file.name.removesuffix(".svg") for file in files)
                advice = suggest(node.text.removeprefix(own), names)
                self._problems.append(node.problem(f"The game has no picture {quote(node.text)}. {advice}"))
        elif node.text and not has_emoji(node.text):
            last = f", or {own}NAME" if own else ""
            advice = f"Give one emoji, such as 🐸, a file, such as pictures/frog.png{last}."
            self._problems.append(node.problem(f"There is no picture for {quote(node.text)}. {advice}"))

    def _inspect(self, content: Any) -> None:
        mended = bool(self._problems)
        skipped = {n.text for node in self._reader.skipped for n in node.walk() if isinstance(n, ScalarNode)}
        # Stand-ins may trip the game up. What it found before then still counts.
        with suppress(*[Exception] if mended else []):
            for flaw in self._game_type.inspect(content) if self._game_type else ():
                label, node = self._source(flaw.place)
                if not self._follows_from_mending(flaw, node, skipped):
                    found = self._report.warnings if flaw.warning else self._report.errors
                    found.add(problem := _spot(flaw.place, label, node).problem(flaw.message))
                    self._report.flaws[problem] = flaw

    def _source(self, place: Place) -> tuple[Node, Node]:
        """The nodes at a place, or at the nearest one above it that was written down."""
        sources = self._reader.sources
        return next(sources[place[:depth]] for depth in range(len(place), -1, -1) if place[:depth] in sources)

    def _follows_from_mending(self, flaw: Flaw, node: Node, skipped: set[str]) -> bool:
        if any(flaw.place[: len(patched)] == patched for patched in self._reader.patched):
            return True
        if isinstance(node, ScalarNode):
            return node.text in skipped
        # A complaint about a whole entry is usually that something is missing, and it may only be unread.
        return bool(skipped)


def _spot(place: Place, label: Node, node: Node) -> Node:
    """An entry is pointed at by its name. A place that ends in a number may mean a row of a `|` text."""
    if not isinstance(node, ScalarNode):
        return label
    if node.rows and place and isinstance(row := place[-1], int) and row < node.text.count("\n"):
        return Node(node.file, node.line + 1 + row)
    return node
