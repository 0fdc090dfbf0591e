"""What is to be printed: a `Paper`, with the name, the look and the pictures that go with it."""

from collections.abc import Mapping
from typing import Final, Self

from msgspec import Struct, structs

from tabletale import packs
from tabletale.engine.contract import AnyGame, Character, Theme
from tabletale.engine.paper import Paper, Standee
from tabletale.engine.widgets import Art
from tabletale.packs.loading import own_names
from tabletale.packs.pictures import file_of
from tabletale.press.fonts import can_print

_HERO_WIDTHS: Final = (46, 23)
_HOUSE_THEME: Final = Theme(mat="#56341e", accent="#7c3f1d", tint="#f3e3c2", paper="#fdf6e6", round="14px")


class Document(Struct, frozen=True):
    title: str
    paper: Paper
    files: Mapping[str, bytes] = {}
    """A pack's files by their pinned names, or pictures by their art."""
    game: type[AnyGame] | None = None
    blurb: str = ""

    @classmethod
    def of(cls, game: type[AnyGame], adventure: packs.Adventure, *, own_cards: bool = False) -> Self:
        """`own_cards` leaves out the cards that come from the packs that it uses."""
        paper = game(packs.load(game, adventure.files)).paper()
        if own_cards:
            own = own_names(adventure)
            anywhere = set[str]().union(*own.values())
            decks = [
                structs.replace(
                    deck, cards=[one for one in deck.cards if one.id in own.get(deck.id, anywhere)]
                )
                for deck in paper.decks
            ]
            paper = structs.replace(paper, decks=[deck for deck in decks if deck.cards])
        rules = paper.rules or (game.folder / "rules.md").read_text(encoding="utf-8")
        return cls(
            adventure.name,
            structs.replace(paper, rules=rules),
            files=adventure.files,
            game=game,
            blurb=adventure.blurb,
        )

    @classmethod
    def of_heroes(
        cls, title: str, game: type[AnyGame], heroes: list[Character], pictures: Mapping[Art, bytes]
    ) -> Self:
        """Each as a standee to play with, and as one twice that size for the shelf.

        A name in letters that no font has is left blank, to be written in.
        """
        standees = [
            Standee(
                f"{place}-{width}",
                hero.name if can_print(hero.name) else "",
                hero.face.art,
                colour=hero.face.colour,
                width=width,
            )
            for width in _HERO_WIDTHS
            for place, hero in enumerate(heroes)
        ]
        return cls(title, Paper(standees=standees), files=pictures, game=game)

    @property
    def theme(self) -> Theme:
        return self.game.box.theme if self.game else _HOUSE_THEME

    @property
    def name(self) -> str:
        """On the backs of its cards."""
        return self.game.box.name if self.game else self.title

    def picture(self, art: Art) -> bytes | None:
        kind, _, key = art.partition(":")
        if kind == "scene":
            return self.paper.scenes.get(key, "").encode() or None
        if kind == "box" and self.game:
            return (self.game.box_art(key.partition("/")[2]) or "").encode() or None
        return self.files.get(art) or self.files.get(file_of(art) or "")
