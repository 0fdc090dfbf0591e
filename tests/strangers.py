"""Exports as a stranger might send them. Their packs have never been through `check`."""

import re
from contextlib import closing
from functools import cache
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import json

from tabletale import packs
from tabletale.engine.registry import find_game
from tabletale.store import IN_MEMORY, Store
from tabletale.store.blobs import digest_of
from tabletale.table import transfer
from tabletale.table.lobby import Lobby
from tabletale.table.wire import NewTable

MARKUP = """"'><img id=x src=//elsewhere.test onerror=x()>&lt;{0}%s"""
"""It breaks out of an attribute, loads from elsewhere, runs a script and upsets a format string."""
_NOT_PROSE = {"map", "tiles", "does", "input", "instead", "recruits"}


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, body in members.items():
            archive.writestr(name, body)
    return file.getvalue()


def assert_inert(svg):
    for element in ElementTree.fromstring(svg).iter():
        assert element.tag.rpartition("}")[2] not in ("script", "img", "foreignObject", "a")
        for name, value in element.attrib.items():
            assert not name.startswith("on")
            assert not name.endswith("href") or not value or value.startswith(("#", "data:image/"))


def content_of(game):
    """Its first adventure, as plain data."""
    game_type = find_game(game)
    return json.decode(json.encode(packs.load(game_type, packs.find_adventure(game_type, None).files)))


def with_markup(value, markup=MARKUP):
    """With markup after every name and sentence."""
    if isinstance(value, dict):
        return {key: part if key in _NOT_PROSE else with_markup(part, markup) for key, part in value.items()}
    if isinstance(value, list):
        return [with_markup(part, markup) for part in value]
    return value + markup if isinstance(value, str) and re.match(r"[A-Z].*[a-z]{2}", value) else value


def export_of(game, content, **order):
    """A fresh table, whose pack is swapped for this one."""
    contents, pack = json.decode(_fresh(game, **order)), json.encode(content)
    contents["tables"][0]["name"] = MARKUP
    contents["tables"][0]["header"] |= {"packs": {"odd/all.yaml": digest_of(pack)}, "adventure_name": MARKUP}
    return zipped({"tables.json": json.encode(contents), "packs/all": pack})


@cache
def _fresh(game, **order):
    with closing(Store(IN_MEMORY)) as store:
        lobby = Lobby(store, "key")
        table = lobby.create_table(NewTable(game, seed=1, **order))
        with ZipFile(BytesIO(transfer.export_tables(lobby, table.id, whole_campaign=True))) as archive:
            return archive.read("tables.json")
