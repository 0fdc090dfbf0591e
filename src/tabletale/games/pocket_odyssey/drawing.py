"""The pictures that are drawn from data: map cards side by side, a quest card's picture, and the cover."""

from functools import lru_cache
from html import escape
from pathlib import Path
from random import Random

from msgspec.structs import replace

from tabletale.assets import SymbolSheet, has_emoji, inline_art, inline_emoji, use
from tabletale.games.pocket_odyssey.content import Ground, MapCard, Pack
from tabletale.games.pocket_odyssey.fight import terrain
from tabletale.games.pocket_odyssey.fight.terrain import Landmark
from tabletale.games.pocket_odyssey.state import MOST_MAPS

_SHEET = SymbolSheet(Path(__file__).parent / "art" / "symbols.svg")
_SCALE = 3
"""Pixels of the drawing to one unit of the map."""
_FRAME = 'fill="none" stroke="#3b3340" stroke-width="8"'
_LITTER: dict[Ground, str] = {
    "flagstones": "moss",
    "boards": "knot",
    "grass": "tuft",
    "sand": "ripple",
    "cave": "pebbles",
    "snow": "drift",
}
_SLABS = ("wall", "hedge", "shelf", "crates", "table", "chasm")
"""These repeat a pattern to fill their size. The rest are one symbol, 100 across, stretched to it."""


def draw(pack: Pack, key: str) -> str | None:
    """`key` is the names of map cards joined by "+", or "picture+" and an emoji or a pack's picture."""
    first, _, art = key.partition("+")
    if first == "picture" and (has_emoji(art) or art.startswith("pack:")):
        return _picture(art)
    names = key.split("+")
    if len(names) > MOST_MAPS or not all(name in pack.maps for name in names):
        return None
    return _map(tuple(pack.maps[name] for name in names))


@lru_cache(64)
def _map(cards: tuple[MapCard, ...]) -> str:
    *lefts, width = (left * _SCALE for left in terrain.lefts(cards))
    height = max(card.size[1] for card in cards) * _SCALE
    placed = list(zip(cards, lefts, strict=True))
    body = [_ground(card, left, height) for card, left in placed]
    body += [
        f'<path d="M{left} 0v{height}" stroke="#fcf6ea" stroke-width="2" opacity=".6"/>' for left in lefts[1:]
    ]
    body += map(_feature, terrain.landmarks(tuple(replace(c, terrain=()) if c.picture else c for c in cards)))
    body += [
        f'<image x="{left}" width="{card.size[0] * _SCALE}" height="{card.size[1] * _SCALE}" '
        f'preserveAspectRatio="none" href="{escape(card.picture)}"/>'
        for card, left in placed
        if card.picture.startswith("pack:")
    ]
    body.append(f'<rect width="100%" height="100%" {_FRAME}/>')
    return _SHEET.drawing(width, height, "".join(body))


def _ground(card: MapCard, left: int, height: int) -> str:
    rng, width = Random(card.name), card.size[0] * _SCALE
    litter = [
        use(
            _LITTER[card.ground],
            left + rng.randint(16, width - 16),
            rng.randint(16, height - 16),
            scale=rng.choice([0.7, 1, 1.3]),
        )
        for _ in range(12)
    ]
    return f'<rect x="{left}" width="{width}" height="{height}" fill="url(#{card.ground})"/>{"".join(litter)}'


def _feature(mark: Landmark) -> str:
    width, height = mark.width * _SCALE, mark.height * _SCALE
    x, y = mark.at[0] * _SCALE, mark.at[1] * _SCALE
    if mark.kind not in _SLABS:
        stretch = f"scale({width / 100:g} {height / 100:g})"
        return f'<use href="#{mark.kind}" transform="translate({x:g} {y:g}) {stretch}"/>'
    size = f'width="{width:g}" height="{height:g}" rx="3"'
    shadow = f'<rect x="4" y="5" {size} opacity=".3"/>' * (mark.kind in terrain.WALLS)
    slab = f'<rect {size} fill="url(#{mark.kind})" stroke="#2c2018" stroke-width="2"/>'
    return f'<g transform="translate({x - width / 2:g} {y - height / 2:g})">{shadow}{slab}</g>'


@lru_cache(64)
def _picture(art: str) -> str:
    return _SHEET.drawing(380, 156, use("night", 0, 0) + inline_art(art, 190, 80, 104))


@lru_cache(1)
def cover() -> str:
    fan = [
        ("🧌", "#f5cdb4", "58 174", -17),
        ("🐲", "#d5e8bd", "166 174", 17),
        ("🧙‍♀️", "#dfd0f3", "112 162", 0),
    ]
    cards = [
        f'<g transform="translate({at}) rotate({turn})" fill="{tint}">'
        f"{use('card', 0, 0)}{inline_emoji(emoji, 0, -10, 56)}</g>"
        for emoji, tint, at, turn in fan
    ]
    return _SHEET.drawing(224, 232, use("cover", 0, 0) + "".join(cards))
