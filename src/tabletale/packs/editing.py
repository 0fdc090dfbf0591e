"""Edits to a pack, a value at a time. Each is written into the file that holds its place."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, Literal, cast

from msgspec import Struct
from msgspec.inspect import type_info

from tabletale.engine.content import Place
from tabletale.packs import folders, pictures
from tabletale.packs.drafts import MANIFEST, Draft
from tabletale.packs.files import Files, belongs, write_file
from tabletale.packs.merging import REPLACE
from tabletale.packs.nodes import MapNode, parse
from tabletale.packs.picture_files import PictureFiles
from tabletale.packs.reader import Reader
from tabletale.packs.rebasing import merge_typing, merge_values, position_of
from tabletale.packs.schema import with_modelines
from tabletale.packs.splicing import GONE, YamlText, value_at
from tabletale.packs.text import decode


class Edit(Struct, frozen=True, forbid_unknown_fields=True):
    op: Literal["set", "insert", "remove", "move", "rename"]
    place: Place
    value: Any = None
    """For `move` the new position, and for `rename` the new key."""
    position: int | None = None
    """For an `insert` among named entries."""
    seen: tuple[Any, ...] = ()
    """Each list item on the way to `place`, as its editor saw it, in case another has shifted it since."""
    was: str | float | None = None
    """What `set` was meant to replace, in case another editor has changed it since."""
    typed: bool = False
    """Whether it is words that a person typed, which can stand beside another editor's."""


class EditError(ValueError):
    """An edit that cannot be made, in words for whoever made it."""


_GONE_ELSEWHERE = "That was changed or deleted in another window, so your last change could not be made."
_BOTH_KEPT = "Another window changed the same words. Both are kept, so have a look."
_REPLACED = "Another window changed that too. Yours is kept, and the other is in Files, Earlier versions."


def edit_pack(folder: Path, edits: Sequence[Edit]) -> str:
    """Make all of them, or raise `EditError` or `PackError` and make none.
    If one clashed with another editor's, gives a sentence that says what became of each."""
    editor = _Editor(Draft(folder))
    for edit in edits:
        editor.apply(edit)
    for name, body in editor.changed().items():
        write_file(folder / name, body)
    return editor.notice


class _Editor:
    def __init__(self, draft: Draft) -> None:
        self.notice = ""
        self._draft = draft
        self._doc = draft.doc
        self._texts: dict[str, YamlText] = {}
        self._pictures: Files = {}
        self._homes: dict[Place, tuple[str, Place]] = {}
        """For each unit that this pack writes: its file, and what its place there begins with."""
        self._borrowed: set[Place] = set()
        for name, tree in draft.trees.items():
            if not folders.is_manifest(name):
                self._list_units(name, tree, ())
        for name, tree in draft.trees.items():
            if draft.owns(name) and isinstance(
                replacing := tree.pairs.get(REPLACE, (None, None))[1], MapNode
            ):
                self._list_units(name, replacing, (REPLACE,))

    def _list_units(self, file: str, tree: MapNode, prefix: Place) -> None:
        """A unit is what one file gives whole: a named entry, or any other top-level value."""
        for key, (_, value) in tree.pairs.items():
            names: list[Place] = [(name,) for name in value.pairs] if isinstance(value, MapNode) else []
            for unit in [(key.lower(), *name) for name in names] or [(key.lower(),)]:
                # A list that several files add to can only be replaced whole.
                if not self._draft.owns(file) or (unit in self._homes and not prefix):
                    self._borrowed.add(unit)
                else:
                    self._homes[unit] = (file, prefix)

    def changed(self) -> Files:
        for name, file in self._texts.items():
            tree, reader = parse(name, file.text.encode(), []), Reader([])
            if name == self._draft.manifest_file:
                reader.read(tree, type_info(folders.Manifest))
                if reader.patched:
                    raise EditError(reader.problems[0].message)
        written = {name.partition("/")[2]: file.text.encode() for name, file in self._texts.items()}
        return self._pictures | written

    def apply(self, edit: Edit) -> None:
        place = self._relocated(edit)
        if (
            not place
            or place == (MANIFEST,)
            or not isinstance(place[0], str)
            or not belongs(f"{place[0]}.yaml")
        ):
            raise EditError("An edit needs a place in the pack.")
        old = value_at(self._doc, place)
        if edit.op == "remove" and old is GONE:
            return
        if len(place) == 1 and any(isinstance(one, dict) and one for one in (old, edit.value)):
            self._apply_by_entry(edit, old if isinstance(old, dict) else {})
            return
        if edit.op in ("remove", "move", "rename") and place in self._borrowed and not self._replaces(place):
            raise EditError(
                "That belongs to a pack that this one uses, so it can be changed but not taken out."
            )
        place, position = _change(self._doc, edit, place, deepcopy(self._merged(edit, old)))
        self._write(edit, place, position)

    def _merged(self, edit: Edit, theirs: Any) -> Any:
        was, mine = edit.was, edit.value
        if edit.op != "set" or was is None or theirs is GONE:
            return mine
        if edit.typed and isinstance(was, str) and isinstance(theirs, str) and isinstance(mine, str):
            merged, notice = merge_typing(was, theirs, mine), _BOTH_KEPT
        else:
            merged, notice = merge_values(was, theirs, mine), _REPLACED
        if merged.clashed:
            self.notice = notice
        return merged.value

    def _apply_by_entry(self, edit: Edit, old: dict[str, Any]) -> None:
        """A top-level mapping may be spread over many files."""
        new = edit.value if edit.op == "set" else {}
        if not isinstance(new, dict):
            raise EditError("That does not fit there.")
        for key in [key for key in old if key not in new]:
            self.apply(Edit("remove", (*edit.place, key)))
        for key, value in new.items():
            self.apply(Edit("set", (*edit.place, key), value=value))

    def _relocated(self, edit: Edit) -> Place:
        place, seen = list(edit.place), iter(edit.seen)
        for depth, step in enumerate(place):
            items = value_at(self._doc, tuple(place[:depth]))
            if isinstance(step, int) and isinstance(items, list) and (item := next(seen, GONE)) is not GONE:
                is_removed = edit.op == "remove" and depth == len(place) - 1
                if (position := position_of(item, items, step, sure=is_removed)) is None:
                    raise EditError(_GONE_ELSEWHERE)
                place[depth] = position
        return tuple(place)

    def _replaces(self, unit: Place) -> bool:
        return unit in self._homes and (len(unit) == 2 or bool(self._homes[unit][1]))

    def _write(self, edit: Edit, place: Place, position: int) -> None:
        unit = place[:2] if isinstance(self._doc.get(str(place[0])), dict) else place[:1]
        op, prefix = edit.op, cast(Place, ())
        if place[0] == MANIFEST:
            name, path, data = self._draft.manifest_file, place[1:], self._written(self._doc[MANIFEST])
        else:
            if unit not in self._homes or (unit in self._borrowed and not self._replaces(unit)):
                prefix = (REPLACE,) if unit in self._borrowed else ()
                self._homes[unit] = (self._file_for(place[0]), prefix)
                op, place = ("insert" if op == "insert" and place == unit and not prefix else "set"), unit
            name, prefix = self._homes[unit]
            if place == unit and op in ("insert", "move") and not self._is_alone_in(name, unit[0]):
                if op == "move":
                    raise EditError(
                        "These are written in several files, so the files’ names give their order."
                    )
                op = "set"
            path, data = (*prefix, *place), self._data_of(name, prefix, unit)
            if op in ("remove", "rename") and place == unit:
                self._homes[(unit[0], edit.value)] = self._homes.pop(unit)
                data = self._data_of(name, prefix, unit)

        file = self._text_of(name)
        match op:
            case "set":
                file.set(path, data)
            case "insert":
                file.insert(path, data, position)
            case "remove":
                file.remove(path, data)
            case "move":
                file.move(path, data, position)
            case "rename":
                file.rename(path, data, edit.value)

    def _data_of(self, name: str, prefix: Place, unit: Place) -> dict[str, Any]:
        """All that a file holds under a unit's top-level key, in case it is written in brackets."""
        data: dict[str, Any] = {}
        for other, home in self._homes.items():
            value = value_at(self._doc, other)
            if home == (name, prefix) and (prefix or other[0] == unit[0]) and value is not GONE:
                parent = data.setdefault(str(other[0]), {}) if len(other) == 2 else data
                parent[str(other[-1])] = value
        top = self._doc.get(str(unit[0]))
        if isinstance(top, dict):
            mine = data.get(str(unit[0]), {})
            data[str(unit[0])] = {key: mine[key] for key in top if key in mine}
        return self._written({REPLACE: data} if prefix else data)  # type: ignore[no-any-return]

    def _is_alone_in(self, name: str, kind: str | int) -> bool:
        units = [(kind, key) for key in self._doc[str(kind)]]
        return all(self._homes.get(unit) == (name, ()) for unit in units)

    def _file_for(self, kind: str | int) -> str:
        files = [file for unit, (file, _) in self._homes.items() if unit[0] == kind]
        return files[-1] if files else f"{self._draft.id}/{kind}.yaml"

    def _text_of(self, name: str) -> YamlText:
        if name not in self._texts:
            file = self._draft.files.get(name)
            body = folders.read_bytes(file) if file else with_modelines({"new.yaml": b""})["new.yaml"]
            self._texts[name] = YamlText(decode(body).text)
        return self._texts[name]

    def _written(self, value: Any) -> Any:
        """With pictures named by their paths. A used pack's is copied, as only that pack can name it."""
        if isinstance(value, dict):
            return {key: self._written(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self._written(each) for each in value]
        if not (isinstance(value, str) and (pinned := pictures.file_of(value))):
            return value
        owner, _, path = pinned.partition("/")
        if owner == self._draft.id or owner not in self._draft.family:
            return path
        if file := PictureFiles(self._draft.family[owner]).files.get(pinned):
            self._pictures[pinned] = folders.read_bytes(file)
        return pinned


def _change(doc: dict[str, Any], edit: Edit, place: Place, value: Any) -> tuple[Place, int]:
    """Make the edit in the data. Gives the place that it changed, and its new position among its siblings."""
    *above, last = place
    parent = _parent(doc, tuple(above), last, may_make=edit.op in ("set", "insert"))
    keys: list[Any] = list(range(len(parent))) if isinstance(parent, list) else list(parent)
    if last not in keys and (edit.op in ("move", "rename") or (edit.op == "set" and isinstance(last, int))):
        raise EditError(_GONE_ELSEWHERE)
    wanted = value if edit.op == "move" else last if isinstance(last, int) else edit.position
    position = len(keys) if wanted is None else wanted
    if not isinstance(position, int) or (edit.op == "rename" and not (isinstance(value, str) and value)):
        raise EditError("That does not fit there.")
    position = max(0, min(position, len(keys) - (edit.op == "move")))

    if edit.op == "set":
        parent[last] = value
    elif edit.op == "remove":
        del parent[last]
    elif isinstance(parent, list):
        if edit.op == "rename":
            raise EditError("That does not fit there.")
        parent.insert(position, parent.pop(last) if edit.op == "move" else value)  # type: ignore[arg-type]
        place = place if edit.op == "move" else (*above, position)
    else:
        key = value if edit.op == "rename" else last
        if edit.op != "move" and key in parent:
            raise EditError("There is one of that name already.")
        position = keys.index(last) if edit.op == "rename" else position
        entry = value if edit.op == "insert" else parent.pop(last)
        pairs = list(parent.items())
        parent.clear()
        parent.update([*pairs[:position], (key, entry), *pairs[position:]])
    return place, position


def _parent(doc: dict[str, Any], place: Place, step: str | int, *, may_make: bool) -> Any:
    """A field that has its default is not written, so the way to a place may have to be made."""
    kind = list if isinstance(step, int) else dict
    found = value_at(doc, place)
    is_thing = len(place) == 2 and kind is dict
    if (
        found is GONE
        and may_make
        and isinstance(place[-1], str)
        and not (is_thing and _has_things(doc, place))
    ):
        found = _parent(doc, place[:-1], place[-1], may_make=True)[place[-1]] = kind()
    if not isinstance(found, kind):
        raise EditError(_GONE_ELSEWHERE)
    return found


def _has_things(doc: dict[str, Any], place: Place) -> bool:
    siblings = doc.get(str(place[0]))
    return isinstance(siblings, dict) and all(isinstance(each, dict) for each in siblings.values())
