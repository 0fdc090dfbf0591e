"""Who is at a table, with the pictures that they drew, for printing."""

from msgspec import Struct

from tabletale.engine.contract import AnyGame, Character
from tabletale.engine.seats import SCREEN
from tabletale.engine.widgets import Art, Sheet
from tabletale.packs.pictures import file_of
from tabletale.store import IN_MEMORY, Store
from tabletale.table.keys import new_token
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Moment
from tabletale.table.table import Table
from tabletale.table.transfer import import_tables


class Party(Struct):
    name: str
    game: type[AnyGame]
    heroes: list[Character]
    pictures: dict[Art, bytes]
    """The heroes' pictures that were uploaded, or came with a pack."""


def heroes_at(moment: Moment) -> list[Character]:
    """A seat may run several characters, so the sheets that everyone can see count too."""
    seated = [moment.character(seat) for seat in moment.players]
    sheets = [one for one in moment.outline(SCREEN).view.party if isinstance(one, Sheet) and one.face.colour]
    shown = [Character(sheet.title, sheet.face) for sheet in sheets]
    return shown if len(shown) > len(seated) else seated


def party_at(table: Table) -> Party:
    moment = table.moment
    heroes = heroes_at(moment)
    pictures = {}
    for art in (hero.face.art for hero in heroes):
        if art.startswith("picture:"):
            pictures[art] = table.campaign.picture(art)
        elif file := file_of(art):
            pictures[art] = table.pack_picture(file)
    return Party(table.name, type(moment.game), heroes, pictures)


def party_in(export: bytes) -> Party:
    """The party at the latest table in an exported file."""
    lobby = Lobby(Store(IN_MEMORY), new_token())
    return party_at(lobby.table(import_tables(lobby, export)[-1]))
