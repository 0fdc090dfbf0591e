"""The robots and their world. A page's picture is put together from its place, its light and its cast."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, NamedTuple, get_args
from urllib.parse import quote, unquote

from tabletale.assets import SymbolSheet, has_emoji, inline_art, use
from tabletale.games.robit_riddle.content import Backdrop, Light, Placed
from tabletale.games.robit_riddle.scene import own_art

LARGEST_CAST: Final = 4
_LARGEST_PARTY: Final = 6
_WIDTH, _HEIGHT = 380, 156
_GROUND: Final = 146
_HULL: Final = 200
"""Where the boat ends, and the party with it."""
_FIGURE: Final = 72
"""Every figure is drawn in a square of this size, with its feet near the bottom."""

_SPOT: Final = re.compile(r"@([0-9]{1,3})@([0-9]{1,3})@([0-9]{1,3})$")
"""After the name of a figure that is `Placed`."""

_FIGURES_FILE: Final = Path(__file__).with_name("figures.svg")
_FIGURES: Final = SymbolSheet(_FIGURES_FILE)
_BACKDROPS: Final = SymbolSheet(Path(__file__).with_name("backdrops.svg"))

_PALETTES: Final[dict[Light, tuple[str, ...]]] = {
    # The sky, the sun, the distance, the middle ground, the ground and the water.
    "morning": ("#f9d9a0", "#fff3d1", "#e3ab79", "#b06f43", "#855232", "#6fb0b0"),
    "noon": ("#bfe4f2", "#fffbe2", "#97bfcf", "#c08f62", "#94693f", "#4fa3c7"),
    "dusk": ("#f2a98c", "#ffe3a8", "#c9808a", "#8d5668", "#634056", "#7c76a8"),
    "night": ("#33427a", "#fdf0b8", "#46589a", "#5d6cab", "#7379a8", "#4a76ac"),
    "fog": ("#c6cfd8", "#eef1f2", "#b0bcc8", "#909eae", "#74808f", "#8fa9b8"),
}
"""backdrops.svg is painted in the first, and another light swaps its colours for these."""


class _Standing(NamedTuple):
    figure: str
    x: float
    y: float
    size: float


@cache
def _sizes() -> dict[str, float]:
    """How large each figure stands in a picture."""
    found = re.findall(r'id="([\w-]+)" data-size="([\d.]+)"', _FIGURES_FILE.read_text(encoding="utf-8"))
    return {name: float(size) for name, size in found}


def can_draw(figure: str) -> bool:
    return figure in _sizes() or has_emoji(figure) or unquote(figure).startswith("pack:")


def draw_figure(name: str) -> str | None:
    return _FIGURES.drawing(_FIGURE, _FIGURE, use(name, 0, 0)) if name in _sizes() else None


def scene_art(
    backdrop: Backdrop,
    light: Light,
    party: Sequence[str],
    followers: Sequence[str],
    cast: Sequence[str | Placed],
) -> str:
    """The key spells out the whole picture, so asking for one can tell nobody anything about the book.

    >>> scene_art("square", "dusk", ["box:robit-riddle/dinket"], [], ["tower"])
    'scene:square.dusk.dinket..tower'
    >>> scene_art("square", "dusk", [], [], [Placed("gull", 80, 20, 30)])
    'scene:square.dusk...gull@80@20@30'
    """
    onstage = _figures(cast)[:LARGEST_CAST]
    behind = [figure for figure in _figures(followers) if figure not in onstage][:LARGEST_CAST]
    groups = (_figures(party)[:_LARGEST_PARTY], behind, onstage)
    return "scene:" + ".".join([backdrop, light, *map(",".join, groups)])


def _figures(pictures: Sequence[str | Placed]) -> list[str]:
    spelt = (
        _figure(one) if isinstance(one, str) else f"{_figure(one.figure)}@{one.across}@{one.down}@{one.size}"
        for one in pictures
    )
    return [*filter(_is_figure, spelt)]


def _is_figure(spelt: str) -> bool:
    return can_draw(_SPOT.sub("", spelt))


def _figure(picture: str) -> str:
    """A file's path is escaped, for dots and commas divide a key."""
    if picture.startswith("pack:"):
        return quote(picture, safe="").replace(".", "%2E")
    return picture.removeprefix(own_art(""))


@lru_cache(maxsize=256)
def draw_scene(key: str) -> str | None:
    match key.split("."):
        case [backdrop, light, *lists] if backdrop in get_args(Backdrop) and len(lists) == 3:
            groups = [names.split(",") if names else [] for names in lists]
            drawable = all(len(group) <= _LARGEST_PARTY and all(map(_is_figure, group)) for group in groups)
            for known, palette in _PALETTES.items():
                if light == known and drawable:
                    return _compose(backdrop, palette, *groups)
    return None


def _compose(
    backdrop: str, palette: tuple[str, ...], party: list[str], followers: list[str], cast: list[str]
) -> str:
    figures = "".join(map(_drawn, _arrange(backdrop, party, followers, cast)))
    hull = _scenery("hull", palette) if backdrop == "boat" else ""
    return _FIGURES.drawing(_WIDTH, _HEIGHT, _scenery(backdrop, palette) + figures + hull)


def cast_spots(key: str) -> list[tuple[int, int, int]]:
    """Where the cast of a scene that can be drawn stands, in the measures of `Placed`."""
    backdrop, _, *lists = key.split(".")
    party, followers, cast = (names.split(",") if names else [] for names in lists)
    standing = _arrange(backdrop, party, followers, cast)[: len(cast)]
    return [
        (round(100 * x / _WIDTH), round(100 * y / _HEIGHT), round(100 * size / _HEIGHT))
        for _, x, y, size in standing
    ]


def _arrange(backdrop: str, party: list[str], followers: list[str], cast: list[str]) -> list[_Standing]:
    afloat = backdrop == "boat"
    tail = min(28 * len(followers), 70)
    divide = min(80 + 42 * len(party) + tail, 215 - 10 * len(cast) + tail / 2) if cast else _WIDTH
    divide = _HULL if afloat else divide
    return [
        *_line_up(cast, divide, _WIDTH - 8, _GROUND),
        *_line_up(party[3:], 22, divide - tail, _GROUND - 34, scale=0.72),
        *_line_up(party[:3], 6, divide - tail - 6, _GROUND, scale=0.8 if len(party) > 3 else 1),
        *_line_up(
            followers, divide - tail - 16, divide + 2, _GROUND - 8 if afloat else _GROUND + 5, scale=0.7
        ),
    ]


def _scenery(name: str, palette: tuple[str, ...]) -> str:
    swaps = dict(zip(_PALETTES["morning"], palette, strict=True))
    painted = _BACKDROPS.drawing(_WIDTH, _HEIGHT, use(name, 0, 0))
    return re.sub(r"#[0-9a-f]{6}\b", lambda colour: swaps.get(colour[0], colour[0]), painted)


def _line_up(
    spelt: list[str], left: float, right: float, ground: float, scale: float = 1
) -> Iterator[_Standing]:
    """Side by side in the middle of the room given, made smaller if they would not fit.
    One that is placed leaves its gap, so that moving it moves no other."""
    figures = [_SPOT.sub("", one) for one in spelt]
    widths = [_sizes().get(figure, 0.8) * _FIGURE * scale for figure in figures]
    snug = 0.84
    shrink = min(1, (right - left) / (sum(widths) * snug or 1))
    x = (left + right - sum(widths) * shrink * snug) / 2
    for one, figure, width in zip(spelt, figures, widths, strict=True):
        size = width * shrink
        if spot := _SPOT.search(one):
            across, down, tall = (int(part) / 100 for part in spot.groups())
            yield _Standing(figure, across * _WIDTH, down * _HEIGHT, tall * _HEIGHT)
        else:
            yield _Standing(
                figure, x + size * snug / 2, ground - size * (0.45 if figure in _sizes() else 0.42), size
            )
        x += size * snug


def _drawn(standing: _Standing) -> str:
    figure, x, y, size = standing
    if figure in _sizes():
        return use(figure, round(x - size / 2), round(y - size / 2), scale=round(size / _FIGURE, 2))
    return inline_art(unquote(figure), round(x), round(y), round(size))
