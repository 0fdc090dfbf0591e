"""A pack's cards, maps, books and guides for the screen, made from the same `Paper` that is printed."""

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
class Preview:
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


_previews: WeakKeyDictionary[Installed, Preview] = WeakKeyDictionary()


def preview_of(pack: Installed) -> Preview:
    """Empty for a pack that is too broken to draw."""
    if pack not in _previews:
        try:
            _previews[pack] = _draw(pack)
        except Exception:
            # A game may count on whatever its checks hold, so only a sound pack must come out.
            if pack.playable:
                raise
            _previews[pack] = Preview()
    return _previews[pack]


def _draw(pack: Installed) -> Preview:
    if pack.adventure is None:
        return Preview()
    if pack.game_type is None:
        deck = packs.open_deck(pack.folder)
        return Preview(plain_paper(deck[1]), [], pack.adventure.files) if deck else Preview()
    game = pack.game_type(packs.load(pack.game_type, pack.adventure.files))
    return Preview(game.paper(), game.starts(), pack.adventure.files)
