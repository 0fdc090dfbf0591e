"""A pack as plain data, however unfinished it is, with the file and line of every value."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from msgspec import inspect as types

from tabletale.engine.content import Place
from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import games
from tabletale.packs import folders, pictures
from tabletale.packs.deck import PlainDecks
from tabletale.packs.folders import Manifest, Pack
from tabletale.packs.merging import merge
from tabletale.packs.nodes import ListNode, MapNode, Node, ScalarNode, parse
from tabletale.packs.problems import PackError, quote
from tabletale.packs.scalars import LISTS, SCALARS, bare, convert

MANIFEST: Final = "pack"
"""The key of `Draft.doc` that holds pack.yaml."""

_ANY = types.AnyType()


class Draft:
    """Raises `PackError` if a file cannot be followed, or a pack that it uses is missing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        pack = folders.open_pack(folder)
        self.id = pack.manifest.id
        self.game_type: type[AnyGame] | None = games().get(pack.manifest.game)
        if pack.manifest.game and not self.game_type:
            raise PackError(
                [pack.node("game").problem(f"There is no game called {quote(pack.manifest.game)}.")]
            )
        self.content_type: type = self.game_type.content_type if self.game_type else PlainDecks

        shipped = folders.pack_folders(self.game_type.folder / "packs") if self.game_type else []
        family = folders.with_used(pack, folders.open_all([*folders.pack_folders(folder.parent), *shipped]))
        self.family: Mapping[str, Pack] = {member.manifest.id: member for member in family}
        self.files = {name: file for member in family for name, file in member.files().items()}
        """By their pinned names, which the nodes carry."""
        self.trees = {
            name: _parsed(name, folders.read_bytes(self.files[name])) for name in sorted(self.files)
        }
        self.manifest_file = next(
            name for name in self.trees if self.owns(name) and folders.is_manifest(name)
        )

        written = {name: tree for name, tree in self.trees.items() if not folders.is_manifest(name)}
        uses = {key: member.manifest.uses for key, member in self.family.items()}
        self.whole = merge(written, uses, Node(self.manifest_file, 1), [])
        self.nodes: dict[Place, Node] = {}
        """What names each value: its key, or in a list the value itself."""
        self.links: dict[Place, str] = {}
        """The top-level key that the text at each of these places names an entry of."""
        self.blanks: list[Place] = []
        """Where something is needed and nothing is written."""
        self.doc: dict[str, Any] = self._read(self.whole, _type_info(self.content_type), ())
        self.doc[MANIFEST] = self._read(self.trees[self.manifest_file], _type_info(Manifest), (MANIFEST,))

    def owns(self, file: str) -> bool:
        return file.startswith(f"{self.id}/")

    def _read(self, node: Node, kind: types.Type, place: Place, label: Node | None = None) -> Any:
        """As the checker would read it. What does not fit its type stays as it is written."""
        self.nodes[place] = label or node
        kind = _member(node, kind)
        marks = (kind.extra or {}) if isinstance(kind, types.Metadata) else {}
        kind = bare(kind)
        if isinstance(kind, types.CollectionType):
            items = node.items if isinstance(node, ListNode) else [] if _is_blank(node) else [node]
            if len(items) < (kind.min_length or 0):
                self.blanks.append(place)
            return [self._read(item, kind.item_type, (*place, n)) for n, item in enumerate(items)]
        if isinstance(node, ListNode):
            parts = dict(enumerate(kind.item_types)) if isinstance(kind, types.TupleType) else {}
            return [self._read(item, parts.get(n, _ANY), (*place, n)) for n, item in enumerate(node.items)]
        if isinstance(node, MapNode):
            return self._read_map(node, kind, place)
        assert isinstance(node, ScalarNode)
        if isinstance(kind, types.StructType | types.DictType) and node.blank:
            return self._read_map(MapNode(node.file, node.line), kind, place)
        if "names" in marks:
            self.links[place] = marks["names"]
        elif not node.text and isinstance(kind, types.StrType) and kind.min_length:
            self.blanks.append(place)
        if marks.get("art"):
            return pictures.as_art(node.file.partition("/")[0], node.text)
        return node.text if (value := convert(node.text, kind)) is None else value

    def _read_map(self, node: MapNode, kind: types.Type, place: Place) -> dict[str, Any]:
        fields = (
            {field.encode_name: field for field in kind.fields} if isinstance(kind, types.StructType) else {}
        )
        usual = kind.value_type if isinstance(kind, types.DictType) else _ANY
        values = {}
        for written, (key, value) in node.pairs.items():
            name = written.lower() if written.lower() in fields else written
            field = fields.get(name)
            if not (field and not field.required and _is_blank(value)):
                values[name] = self._read(value, field.type if field else usual, (*place, name), key)
        self.blanks += [(*place, name) for name, one in fields.items() if one.required and name not in values]
        return values


@lru_cache(maxsize=256)
def _parsed(name: str, data: bytes) -> MapNode:
    return parse(name, data, [])


@lru_cache
def _type_info(kind: type) -> types.Type:
    return types.type_info(kind)


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.blank


def _member(node: Node, kind: types.Type) -> types.Type:
    """Of a union, the member that this node is."""
    union = bare(kind)
    if not isinstance(union, types.UnionType):
        return kind
    members = [member for member in union.types if not isinstance(member, types.NoneType)]

    def of(*classes: type) -> list[Any]:
        return [member for cls in classes for member in members if isinstance(bare(member), cls)]

    fitting = []
    if isinstance(node, ScalarNode):
        tried = of(types.StrType, *SCALARS) if node.quoted else of(*SCALARS)
        fitting = [member for member in tried if convert(node.text, bare(member)) is not None]
        fitting = fitting or ([] if node.text else of(types.StrType))
    elif isinstance(node, MapNode):
        fitting = [
            member for member in of(types.StructType, types.DictType) if _is_tagged(node, bare(member))
        ]
    return next(iter(fitting or of(*LISTS)), members[0] if len(members) == 1 else _ANY)


def _is_tagged(node: MapNode, kind: types.Type) -> bool:
    if not (isinstance(kind, types.StructType) and kind.tag_field):
        return True
    _, tag = node.pairs.get(kind.tag_field, (None, None))
    return isinstance(tag, ScalarNode) and tag.text.lower() == str(kind.tag).lower()
