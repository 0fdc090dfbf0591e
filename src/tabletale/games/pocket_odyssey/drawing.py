"""The pictures that are drawn from data: map cards side by side, a quest card's picture, and the cover."""

from functools import lru_cache
from html import escape
from pathlib import Path
from random import Random

from tabletale.assets import SymbolSheet, has_emoji, inline_art, inline_emoji, use
from tabletale.games.pocket_odyssey import scenery
from tabletale.games.pocket_odyssey.content import MapCard, Pack, Quest
from tabletale.games.pocket_odyssey.fight import terrain
from tabletale.games.pocket_odyssey.scenery import placed
from tabletale.games.pocket_odyssey.state import MOST_MAPS

_SHEET = SymbolSheet(Path(__file__).parent / "art" / "symbols.svg")
_SCALE = 3
"""Pixels of the drawing to one unit of the map."""
_SKIES = {
    "beginning": ("#bfe3f2", "#fff3b8"),
    "middle": ("#f6cf9a", "#fff0d0"),
    "end": ("#6858ad", "#f8e9bd"),
}
"""A quest runs from morning to night: the sky, and the sun or the moon."""


def draw(pack: Pack, key: str) -> str | None:
    """`key` is the names of map cards joined by "+", perhaps after "upright+"; or "view+" and a quest card;
    or "picture+" and an emoji or a pack's picture."""
    first, _, rest = key.partition("+")
    if first == "picture" and (has_emoji(rest) or rest.startswith("pack:")):
        return _picture(rest)
    if first == "view" and rest in pack.quests:
        return _view(pack.quests[rest], pack.maps[pack.quests[rest].maps[0]])
    upright = first == "upright" and bool(rest)
    names = (rest if upright else key).split("+")
    if len(names) > MOST_MAPS or not all(name in pack.maps for name in names):
        return None
    return draw_cards(tuple(pack.maps[name] for name in names), upright=upright)


@lru_cache(64)
def draw_cards(cards: tuple[MapCard, ...], *, upright: bool = False) -> str:
    """Upright, the left card is at the bottom, and yet every tree stands the right way up."""
    *lefts, length = (left * _SCALE for left in terrain.lefts(cards))
    breadth = max(card.size[1] for card in cards) * _SCALE
    turned = f"translate(0 {length}) rotate(-90)" if upright else "translate(0)"
    floors, edges, features, pictures = [], [], [], []
    for card, left in zip(cards, lefts, strict=True):
        rng, across = Random(card.name), card.size[0] * _SCALE
        if upright:
            floors.append(
                placed(0, length - left - across, scenery.ground(card.ground, breadth, across, rng))
            )
        else:
            floors.append(placed(left, 0, scenery.ground(card.ground, across, breadth, rng)))
        near, far = (scenery.fringe(card.ground, across, rng) for _ in range(2))
        edges.append(placed(left, 0, near + placed(0, breadth, f'<g transform="scale(1 -1)">{far}</g>')))
        if card.picture.startswith("pack:"):
            size = f'x="{left}" width="{across}" height="{card.size[1] * _SCALE}"'
            pictures.append(f'<image {size} preserveAspectRatio="none" href="{escape(card.picture)}"/>')
        for one in () if card.picture else card.terrain:
            x, y, wide, tall = (
                left + one.at[0] * _SCALE,
                one.at[1] * _SCALE,
                *(side * _SCALE for side in one.size),
            )
            x, y, wide, tall = (y, length - x, tall, wide) if upright else (x, y, wide, tall)
            features.append(placed(x, y, scenery.feature(one.kind, card.ground, wide, tall, rng)))
    edges += [
        f'<path d="M{left} 0v{breadth}" stroke="#8b7f70" stroke-width="7" stroke-dasharray="16 9"/>'
        for left, card, before in zip(lefts[1:], cards[1:], cards, strict=False)
        if card.ground != before.ground
    ]
    below, above = (f'<g transform="{turned}">{"".join(parts)}</g>' for parts in (edges, pictures))
    width, height = (breadth, length) if upright else (length, breadth)
    return _SHEET.drawing(width, height, _rounded("".join([*floors, below, *features, above])))


def _rounded(markup: str) -> str:
    return f'<g stroke-linecap="round" stroke-linejoin="round">{markup}</g>'


def _view(quest: Quest, card: MapCard) -> str:
    """The place of a quest card from the side, with its picture and its people standing in it."""
    rng, look, (sky, sun) = Random(quest.name), scenery.LOOKS[card.ground], _SKIES[quest.fits]
    body = [f'<rect width="380" height="156" fill="{sky}"/><circle cx="250" cy="30" r="17" fill="{sun}"/>']
    body += [use("wisp", 130, 26, scale=2), use("wisp", 345, 20, scale=1.5), use("birds", 36, 22)]
    shore = card.ground == "sand" and any(one.kind == "water" for one in card.terrain)
    body += [
        use("sea" if shore else look.horizon, 0, 0),
        placed(0, 110, scenery.ground(card.ground, 380, 46, rng)),
    ]
    props = (
        ("pillar" if card.ground == "flagstones" else "crate", "crate")
        if look.centrepiece
        else (look.trees, look.rocks)
    )
    for x, y, size in ((20, 90, 1.5), (362, 92, 1.4), (54, 118, 0.7), (330, 120, 0.7)):
        body.append(use(scenery.one_of(props[size < 1], rng), x, y, scale=size))
    people = [one.art for one in quest.cast if one.art != quest.art][:2]
    for art, x, size in zip((quest.art, *people), (190, 108, 272), (96, 58, 58), strict=False):
        body += [use("footing", x, 124 - size / 5, scale=size / 60), inline_art(art, x, 136 - size / 2, size)]
    return _SHEET.drawing(380, 156, _rounded("".join(body)))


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
