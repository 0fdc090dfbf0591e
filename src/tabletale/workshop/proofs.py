"""A pack's cards, maps, books and guides, for looking at. They are the very ones that would be printed."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from tabletale import packs
from tabletale.engine.contract import Start
from tabletale.engine.paper import Paper
from tabletale.engine.widgets import Art
from tabletale.packs import pictures
from tabletale.packs.installed import Installed
from tabletale.press.plain import plain_paper
from tabletale.table.errors import NotFoundError


@dataclass(frozen=True)
class Proofs:
    paper: Paper = field(default_factory=Paper)
    starts: list[Start] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)

    def art(self, art: Art) -> tuple[bytes, str]:
        """A picture and its media type."""
        maps = {f"map/{place}": each.svg for place, each in enumerate(self.paper.maps)}
        if art.startswith("scene:") and (svg := (self.paper.scenes | maps).get(art.removeprefix("scene:"))):
            return pictures.inline(svg, self.files.get).encode(), "image/svg+xml"
        data = self.files.get(pictures.file_of(art) or "", b"")
        if kind := pictures.media_type(data):
            return data, kind
        raise NotFoundError("This pack has no such picture.")


_drawn: WeakKeyDictionary[Installed, Proofs] = WeakKeyDictionary()


def proofs_of(pack: Installed) -> Proofs:
    """Empty for a pack that is too broken to draw."""
    if pack not in _drawn:
        try:
            _drawn[pack] = _draw(pack)
        except Exception:
            # A game may count on whatever its checks hold, so only a sound pack must come out.
            if pack.playable:
                raise
            _drawn[pack] = Proofs()
    return _drawn[pack]


def _draw(pack: Installed) -> Proofs:
    if pack.adventure is None:
        return Proofs()
    if pack.game_type is None:
        deck = packs.open_deck(pack.folder)
        return Proofs(plain_paper(deck[1]), [], pack.adventure.files) if deck else Proofs()
    game = pack.game_type(packs.load(pack.game_type, pack.adventure.files))
    return Proofs(game.paper(), game.starts(), pack.adventure.files)
