"""What the ground looks like: each floor and terrain, and the odds and ends that lie about on it."""

from collections.abc import Sequence
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from tabletale.assets import use
from tabletale.games.batteries.content import Area, Floor

INK = "#231f1c"


class Look(NamedTuple):
    colour: str
    pattern: str
    litter: tuple[str, ...]
    """Symbols of floors.svg."""


FLOORS: dict[Floor, Look] = {
    "plate": Look("#d3c7aa", "plate", ("cog", "nuts", "drain", "spanner", "stain", "crate", "cable")),
    "mesh": Look("#a9c0c6", "mesh", ("cable", "nuts", "cog", "spanner", "drum")),
    "rust": Look("#d59c70", "plate", ("tyre", "stain", "drum", "cog", "crack", "nuts", "stain")),
    "boards": Look("#dcb679", "boards", ("papers", "barrel", "rope", "crate", "nuts", "mug")),
    "tiles": Look("#e8e3f1", "tiles", ("mug", "crack", "papers", "drain", "stain")),
    "grass": Look("#9cc667", "tufts", ("bush", "daisies", "stone", "daisies", "tyre")),
    "snow": Look("#e9f3f7", "drifts", ("pine", "tracks", "stone", "tracks")),
    "water": Look("#66b2bf", "waves", ("ripple", "weed", "ring", "ripple", "barrel")),
}
_TERRAINS: dict[str, tuple[str, tuple[str, ...]]] = {
    "heat": ("#ff6a1f", ("coals",)),
    "dark": ("#1c2450", ("eyes",)),
    "smoke": ("#dfe3e8", ("puff",)),
    "water": ("#2f9bc4", ("ripple", "puddle")),
    "damp": ("", ("puddle",)),
    "current": ("#1c6f96", ("whirl",)),
    "rubble": ("", ("bricks", "stone")),
    "oil": ("", ("slick",)),
    "flour": ("", ("puff",)),
    "thin-ice": ("#a8dcf0", ("split",)),
    "frost": ("#bfe4f7", ("flake",)),
}
"""A wash of colour, and what is strewn. Any other terrain has only its badge."""
_OUTDOORS: dict[Floor, str] = {"water": "#3f93a8", "snow": "#c3dbe8", "grass": "#74a850"}
_YARD = Look("#8a7862", "", ("tyre", "cog", "drum", "crate", "barrel", "cable", "stone", "bricks", "nuts"))
_STEP = 46
"""The distance between things along a wall."""


def surroundings(floors: Sequence[Floor], width: float, height: float, rng: Random) -> str:
    """Sea, snow or a field if any area is, and otherwise a scrapyard."""
    floor = max((one for one in floors if one in _OUTDOORS), key=floors.count, default=None)
    look = FLOORS[floor]._replace(colour=_OUTDOORS[floor]) if floor else _YARD
    fills = filter(None, (look.colour, look.pattern and f"url(#{look.pattern})"))
    parts = [f'<rect width="{width:g}" height="{height:g}" fill="{fill}"/>' for fill in fills]
    for x, y in product(range(0, int(width) + 1, _STEP), range(0, int(height) + 1, _STEP)):
        parts.append(_dropped(rng.choice(look.litter), x, y, rng))
    return "".join(parts)


def room(area: Area, hidden: bool, box: tuple[float, float, float, float], rng: Random) -> str:
    """Its litter keeps to the walls, so that the middle is clear for the pieces."""
    x, y, wide, high = box
    look, raised = FLOORS[area.floor], "height" in area.tags
    shape = f'<rect x="{x:g}" y="{y:g}" width="{wide:g}" height="{high:g}" rx="14"'
    rim = "#e9b93c" if raised else "#f4fafc" if area.floor in _OUTDOORS else "#a9a294"
    terrains = [_TERRAINS[tag] for tag in area.tags if tag in _TERRAINS]
    washes = [wash for wash, _ in terrains if wash] or [_TERRAINS["dark"][0]] * hidden
    spots = _along_the_walls(x + 24, y + 24, wide - 48, high - 48)
    rng.shuffle(spots)
    litter, strewn = spots[: len(spots) // 2], spots[len(spots) // 2 :]
    symbols = [symbol for _, some in terrains for symbol in some]
    drop, joints = (9, "10 10") if raised else (4, "1.5 26")
    return "".join([
        f'{shape} transform="translate({drop} {drop})" stroke="#000" stroke-width="10" opacity=".28"/>',
        f'{shape} stroke="{INK}" stroke-width="11"/>',
        f'{shape} fill="{look.colour}" stroke="{rim}" stroke-width="7"/>',
        f'{shape} fill="url(#{"rollers" if "rollers" in area.tags else look.pattern})"/>',
        f'{shape} fill="none" stroke="{INK}" stroke-width="7" stroke-dasharray="{joints}" opacity=".7"/>',
        *(_dropped(symbol, *spot, rng) for symbol, spot in zip(cycle(look.litter), litter)),
        *(f'{shape} fill="{wash}" opacity=".45"/>' for wash in washes),
        f'{shape} fill="url(#lamplight)"/>',
        *(_dropped(symbol, *spot, rng) for symbol, spot in zip(cycle(symbols), strewn[:5])),
    ])  # fmt: skip


def _along_the_walls(x: float, y: float, wide: float, high: float) -> list[tuple[float, float]]:
    across, down = max(1, round(wide / _STEP)), max(1, round(high / _STEP))
    cells = product(range(across + 1), range(down + 1))
    return [
        (x + wide * i / across, y + high * j / down) for i, j in cells if i in (0, across) or j in (0, down)
    ]


def _dropped(symbol: str, x: float, y: float, rng: Random) -> str:
    x, y = round(x) + rng.randint(-5, 5), round(y) + rng.randint(-5, 5)
    return use(symbol, x, y, turn=rng.randrange(360), scale=rng.randint(7, 9) / 10)
