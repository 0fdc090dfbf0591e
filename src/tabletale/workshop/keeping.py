"""Keep this: what was made up at a table goes into a pack of the family's, with all that it needs."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct, json, structs

from tabletale.engine.content import Place
from tabletale.engine.inventions import Invention
from tabletale.engine.widgets import Art
from tabletale.kit.words import free_key
from tabletale.packs import load, pictures
from tabletale.packs.editing import Edit
from tabletale.packs.marks import with_marked
from tabletale.packs.problems import quote
from tabletale.table.errors import IllegalError, NotFoundError
from tabletale.table.table import Table
from tabletale.workshop.workshop import Workshop


class Keepable(Struct):
    id: str
    name: str
    art: Art
    what: str


class Home(Struct):
    """A pack that it can be kept in."""

    folder: str
    name: str
    art: Art


class Keepables(Struct):
    things: list[Keepable]
    packs: list[Home]


def keepables(workshop: Workshop, table: Table) -> Keepables:
    things = [Keepable(key, one.card.name, one.art, one.what) for key, one in _inventions(table).items()]
    packs = [
        Home(pack.folder.name, pack.name, pack.adventure.art)
        for pack in workshop.packs()
        if pack.playable and pack.adventure and pack.game_type is type(table.moment.game)
    ]
    return Keepables(things, packs)


def keep(workshop: Workshop, table: Table, thing: str, folder: str | None) -> str:
    """With no folder it starts a new pack. Gives the folder. What is there already is not added twice."""
    game_type, invention = type(table.moment.game), _inventions(table).get(thing)
    if invention is None:
        raise NotFoundError("That is no longer at this table, so it cannot be kept.")
    pack = workshop.pack(folder or workshop.new(game_type))
    if pack.game_type is not game_type:
        raise IllegalError(f"{quote(pack.name)} is not a pack for {game_type.box.name}.")
    if not (pack.playable and pack.adventure):
        raise IllegalError(f"{quote(pack.name)} has problems. Mend them in the Workshop, or pick another.")
    before = load(game_type, pack.adventure.files)
    carrier = _Carrier(workshop, table, pack.folder.name, before)
    card = carrier.carried(invention.card)
    after = game_type.keep(carrier.content, invention.kind, card)
    workshop.edit(pack.folder.name, list(_edits(_plain(before), _plain(after), ())))
    return pack.folder.name


def _inventions(table: Table) -> dict[str, Invention]:
    moment = table.moment
    return {f"{one.kind}/{one.key}": one for one in moment.game.inventions(moment.state)}


class _Carrier:
    """Brings a card's pictures into a pack, and whatever it names that the pack lacks."""

    def __init__(self, workshop: Workshop, table: Table, folder: str, content: Any) -> None:
        self.content = content
        self._workshop = workshop
        self._table = table
        self._folder = folder
        self._inventions = _inventions(table)
        self._begun: set[tuple[str, str]] = set()

    def carried(self, card: Any) -> Any:
        return with_marked(card, self._bring)

    def _bring(self, text: str, marks: Mapping[str, Any]) -> str:
        return self._bring_entry(marks["names"], text) if "names" in marks else self._bring_picture(text)

    def _bring_entry(self, kind: str, key: str) -> str:
        if invention := self._inventions.get(f"{kind}/{key}"):
            card = self.carried(invention.card)
            twins = (name for name, one in getattr(self.content, kind).items() if one == card)
            key = next(twins, None) or free_key(card.name, getattr(self.content, kind))
        elif key in getattr(self.content, kind) or (kind, key) in self._begun:
            return key
        else:
            # A monster may summon its own kind.
            self._begun.add((kind, key))
            card = self.carried(getattr(self._table.moment.game.content, kind)[key])
        self.content = structs.replace(self.content, **{kind: getattr(self.content, kind) | {key: card}})
        return key

    def _bring_picture(self, art: Art) -> Art:
        if art.startswith("picture:"):
            return self._workshop.add_picture(self._folder, self._table.campaign.picture(art))
        if file := pictures.file_of(art):
            return self._workshop.add_picture(self._folder, self._table.pack_picture(file))
        return art


def _plain(content: Any) -> Any:
    return json.decode(json.encode(content))


def _edits(before: Any, after: Any, place: Place) -> Iterator[Edit]:
    """As few values as can be, so that the designer's comments and order stay.

    >>> [(edit.op, edit.place) for edit in _edits({"a": [1], "b": 2}, {"a": [1, 5], "b": 2, "c": 3}, ())]
    [('insert', ('a', 1)), ('set', ('c',))]
    """
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        yield from (Edit("remove", (*place, key)) for key in before if key not in after)
        for position, (key, value) in enumerate(after.items()):
            if len(place) == 1 and key not in before and position == 0 and before:
                yield Edit("insert", (*place, key), value=value, position=position)
            else:
                yield from _edits(before.get(key), value, (*place, key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) <= len(after):
        for position, value in enumerate(after):
            if position < len(before):
                yield from _edits(before[position], value, (*place, position))
            else:
                yield Edit("insert", (*place, position), value=value)
    else:
        yield Edit("set", place, value=after)
