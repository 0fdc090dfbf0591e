"""A game's decks, found in its pack's types, and the field of an entry that a heading means."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final, cast

from msgspec import inspect as types

from tabletale.engine.content import Entry, Place, Words
from tabletale.engine.contract import AnyGame
from tabletale.engine.sources import Worksheet
from tabletale.importers.sheets import counts, headings
from tabletale.kit.words import capital, slug
from tabletale.packs.scalars import bare

DECK: Final = "deck"
"""The heading of the column that says which deck a row is in."""
_LONGEST_LIST = 30
_SYNONYMS: Final = {
    "hp": "health", "hit-points": "health", "life": "health", "defence": "defense", "ac": "defense",
    "armour": "armor", "cost": "price", "price": "value", "move": "movement", "speed": "movement",
    "type": "kind", "dmg": "damage", "damage": "harm", "rules": "does", "effect": "does",
}  # fmt: skip


class TextEntry(Entry, frozen=True):
    """A row of a deck that is only a list of texts."""

    text: Words


@dataclass(frozen=True, eq=False)
class Deck:
    name: str
    kind: types.StructType
    within: str = ""
    """For a table, the top-level key whose entries each have one."""

    @property
    def owner(self) -> str:
        """For a table, the heading of the column that says whose it is."""
        return self.within.removesuffix("s")

    def is_called(self, name: str) -> bool:
        return _singular(slug(name)) == _singular(slug(self.name))


@cache
def decks(game: type[AnyGame]) -> dict[str, Deck]:
    found = {}
    for field in cast(types.StructType, types.type_info(game.content_type)).fields:
        name, kind = field.encode_name, inner(field.type)
        if isinstance(kind, types.DictType) and isinstance(entry := inner(kind.value_type), types.StructType):
            found[name] = Deck(name, entry)
            for table in game.tables.get(name, ()):
                found[table] = Deck(table, cast(types.StructType, kind_at(entry, (table, 0))), within=name)
        elif isinstance(kind, types.VarTupleType) and isinstance(kind.item_type, types.StrType):
            found[name] = Deck(name, cast(types.StructType, types.type_info(TextEntry)))
    return found


def inner(kind: types.Type) -> types.Type:
    """Without its marks, or the None that it may also be."""
    kind = bare(kind)
    if isinstance(kind, types.UnionType) and kind.includes_none and len(kind.types) == 2:
        return bare(next(member for member in kind.types if not isinstance(member, types.NoneType)))
    return kind


def field_of(kind: types.StructType, name: str | int) -> types.Field | None:
    return next((field for field in kind.fields if field.encode_name == name), None)


def kind_at(kind: types.Type, place: Place) -> types.Type:
    for step in place:
        match inner(kind):
            case types.StructType() as struct:
                kind = cast(types.Field, field_of(struct, step)).type
            case types.TupleType(item_types=items):
                kind = items[int(step)]
            case types.VarTupleType(item_type=item):
                kind = item
    return inner(kind)


@dataclass(frozen=True)
class Columns:
    places: dict[str, Place]
    """By heading, for those that mean a field."""
    guessed: set[str]
    """The headings that are not quite their field's own name."""
    special: dict[str, str]
    """The headings of "id", "quantity", "deck" and "owner", for those that the sheet has."""
    unknown: list[str]

    def heading_for(self, place: Place) -> str | None:
        return next((heading for heading, at in self.places.items() if at == place), None)


def match(sheet: Worksheet, deck: Deck) -> Columns:
    """Fields' own names are matched first, so that a guess never takes a field from its own column."""
    places: dict[str, Place] = {}

    def claim(heading: str | None, place: Place | None) -> None:
        if heading and place and heading not in places and place not in places.values():
            places[heading] = place

    words = {heading: re.findall(r"\d+|[^\d-]+", slug(heading))[:12] for heading in sheet.columns}
    if not headings.find(sheet, "text") and (rules := headings.rules_text(sheet)):
        claim(rules, _follow(["text"], deck.kind))
    for heading in sheet.columns:
        claim(heading, _follow(words[heading], deck.kind))
    for role in ("name", "text", "art"):
        claim(headings.find(sheet, role), _follow([role], deck.kind))
    special = {"id": headings.find(sheet, "id") or "", "quantity": counts.count_column(sheet) or ""}
    for heading in sheet.columns:
        if slug(heading) == DECK:
            special[DECK] = heading
        elif deck.within and slug(heading) == slug(deck.owner):
            special["owner"] = heading
    special = {role: heading for role, heading in special.items() if heading and heading not in places}
    exact, rest = set(places), [heading for heading in sheet.columns if heading not in special.values()]
    for heading in rest:
        if not headings.common_role(heading):
            synonym = _SYNONYMS.get(slug(heading), "")
            claim(heading, _follow([synonym], deck.kind) if synonym else None)
            claim(
                heading, _one_level_down(words[heading], deck.kind) or _one_level_down([synonym], deck.kind)
            )
    # The name stands before the figures, so a later column of words is more likely a remark.
    claim(
        headings.name_among(sheet, (one for one in rest[:2] if one not in places)),
        _follow(["name"], deck.kind),
    )
    return Columns(places, places.keys() - exact, special, [one for one in rest if one not in places])


def _follow(words: list[str], kind: types.Type) -> Place | None:
    """["attack", "2", "damage"] leads to ("attacks", 1, "damage")."""
    if not words:
        return ()
    match kind := inner(kind):
        case types.StructType():
            for length in range(len(words), 0, -1):
                said = "-".join(words[:length])
                named = [one for one in kind.fields if _singular(one.encode_name) == _singular(said)]
                for field in sorted(named, key=lambda field: field.encode_name != said):
                    if (rest := _follow(words[length:], field.type)) is not None:
                        return (field.encode_name, *rest)
        case types.VarTupleType() | types.TupleType():
            most = len(kind.item_types) if isinstance(kind, types.TupleType) else _LONGEST_LIST
            numbered = words[0] in map(str, range(1, most + 1))
            index = int(words[0]) - 1 if numbered else 0
            rest = _follow(words[numbered:], kind_at(kind, (index,)))
            return None if rest is None else (index, *rest)
    return None


def _one_level_down(words: list[str], kind: types.StructType) -> Place | None:
    """A monster's "damage" is that of its first attack."""
    places = ((field.encode_name, *rest) for field in kind.fields if (rest := _follow(words, field.type)))
    return next((place for place in places if isinstance(place[-1], str)), None)


def as_heading(place: Place) -> str:
    """What a person would head a field's column with.

    >>> as_heading(("attacks", 0, "damage")), as_heading(("attacks", 1, "extra_range"))
    ('Attack damage', 'Attack 2 extra range')
    """
    words: list[str] = []
    for step in place:
        if isinstance(step, str):
            words.append(step.replace("_", " "))
        else:
            words[-1] = re.sub("ies$", "y", words[-1]).removesuffix("s") + (f" {step + 1}" if step else "")
    return capital(" ".join(words))


@lru_cache(4096)
def _singular(name: str) -> str:
    return (
        re.sub(r"(ies|y)$", "y", name.replace("_", "-")).removesuffix("s").removesuffix("e").removesuffix("s")
    )
