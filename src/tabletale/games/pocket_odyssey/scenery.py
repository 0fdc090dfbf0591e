"""How each ground, and the terrain on it, is drawn. What blocks is outlined, and decoration is flat."""

from random import Random
from typing import NamedTuple

from tabletale.assets import use
from tabletale.engine.events import Ambience
from tabletale.games.pocket_odyssey.content import FeatureKind, Ground

SYMBOL = 50
"""How many pixels across a tree, a rock, a pillar or a crate is on the sheet."""


class Look(NamedTuple):
    ink: str
    """The colour of its small marks, and of the fringe along its edges."""
    shore: str
    litter: str
    """Symbols to scatter. One that is named twice is twice as common."""
    trees: str
    rocks: str
    afloat: str
    horizon: str
    centrepiece: str = ""


LOOKS: dict[Ground, Look] = {
    "flagstones": Look(
        "#857c70", "#ddd6c8", "crack crack moss straw leaves", "apple-tree", "boulder", "wave coins lily",
        "battlements", centrepiece="mosaic",
    ),
    "boards": Look(
        "#a57c4b", "#8a6238", "knot knot straw coins", "tree", "boulder", "wave",
        "beams", centrepiece="rug",
    ),
    "grass": Look(
        "#6ea04a", "#d9c791", "tuft tuft sedge bloom flowers leaves", "tree apple-tree willow",
        "mossy-rock boulder", "wave lily lotus reeds", "hills",
    ),
    "sand": Look(
        "#c9a765", "#a9a59a", "ripple ripple grit grit shell starfish", "palm", "sandstone",
        "wave wave starfish", "dunes",
    ),
    "cave": Look(
        "#7f737a", "#6f6283", "pebbles pebbles crack crack bone glow-moss", "toadstool",
        "stalagmite stalagmite crystals", "wave", "cavern",
    ),
    "snow": Look(
        "#b7cbdc", "#ffffff", "drift flake tracks snowdrops", "pine", "snowy-rock", "ice ice wave", "peaks"
    ),
}  # fmt: skip
SOUNDS: dict[Ground, Ambience] = {
    "flagstones": "indoors",
    "boards": "indoors",
    "grass": "meadow",
    "sand": "shore",
    "cave": "cave",
    "snow": "heights",
}


def placed(x: float, y: float, markup: str) -> str:
    return f'<g transform="translate({x:g} {y:g})">{markup}</g>'


def one_of(symbols: str, rng: Random) -> str:
    return rng.choice(symbols.split())


def ground(kind: Ground, width: float, height: float, rng: Random) -> str:
    """A whole card of it, from (0, 0). The litter is jittered about a grid, so that it never clumps."""
    look, step = LOOKS[kind], max(58, round(max(width, height) / 12))
    litter = [
        use(
            one_of(look.litter, rng),
            x + rng.randint(-20, 20),
            y + rng.randint(-20, 20),
            turn=rng.randint(-20, 20),
        )
        for x in range(step // 2, int(width), step)
        for y in range(step // 2, int(height), step)
    ]
    if look.centrepiece and height > SYMBOL:
        litter.append(
            use(look.centrepiece, width * rng.uniform(0.35, 0.65), height * rng.uniform(0.35, 0.65))
        )
    floor = f'<rect width="{width + 1:g}" height="{height + 1:g}" fill="url(#{kind})"/>'
    return f'{floor}<g color="{look.ink}">{"".join(litter)}</g>'


def fringe(kind: Ground, length: float, rng: Random) -> str:
    """Scallops along the edge that runs to the right from (0, 0)."""
    lobes = (f'<circle cx="{x}" r="{rng.randint(9, 19)}"/>' for x in range(10, int(length), 21))
    if LOOKS[kind].centrepiece:
        wall = f'<rect width="{length:g}" height="7" fill="url(#wall)"/>'
        return f'{wall}<path d="M0 7h{length:g}v6H0z" opacity=".15"/>'
    return f'<g fill="{LOOKS[kind].ink}" opacity=".75">{"".join(lobes)}</g>'


def feature(kind: FeatureKind, on: Ground, width: float, height: float, rng: Random) -> str:
    """Centred on (0, 0)."""
    look = LOOKS[on]
    match kind:
        case "tree" | "rock" | "pillar":
            post = "mast" if on == "boards" else "pillar"
            symbol = one_of({"tree": look.trees, "rock": look.rocks}.get(kind, post), rng)
            return _stretched(symbol, width / SYMBOL, height / SYMBOL)
        case "water":
            return _pool(look, width, height, rng)
        case "crates":
            return _stack(width, height)
        case "table":
            return _table(on, width, height)
        case "wall" | "hedge" | "shelf" | "chasm":
            return _slab(f"url(#{kind})", width, height, raised=kind != "chasm")
    return _stretched(kind, width / 100, height / 100)


def _stretched(symbol: str, across: float, down: float, paint: str = "") -> str:
    return f'<use href="#{symbol}" transform="scale({across:.3g} {down:.3g})" {paint}/>'


def _slab(fill: str, width: float, height: float, *, raised: bool = True) -> str:
    """A raised one has a lit top and a shadow. A sunken one shows its far side."""
    box = f'x="{-width / 2:g}" y="{-height / 2:g}" width="{width:g}" rx="4"'
    slab = f'<rect {box} height="{height:g}" fill="{fill}" stroke="#2c2018" stroke-width="2"/>'
    if not raised:
        return f'{slab}<rect {box} height="{min(16, height / 3):g}" fill="#6f6283" opacity=".8"/>'
    shadow = f'<rect {box} height="{height:g}" transform="translate(4 6)" opacity=".25"/>'
    return f'{shadow}{slab}<rect {box} height="5" fill="#fff" opacity=".22"/>'


def _pool(look: Look, width: float, height: float, rng: Random) -> str:
    rings = (
        (6, f'fill="{look.shore}" stroke="#45463f" stroke-width="1.2"'),
        (-6, 'fill="#9adbe0"'),
        (-14, 'fill="#55aec6"'),
    )
    water = [
        _stretched("pool", max(1, width + by) / 100, max(1, height + by) / 100, paint) for by, paint in rings
    ]
    spots = ((-0.2, -0.15), (0.18, -0.2), (0.16, 0.2), (-0.16, 0.2))[: int(min(width, height) / 25)]
    return "".join([*water, *(use(one_of(look.afloat, rng), x * width, y * height) for x, y in spots)])


def _stack(width: float, height: float) -> str:
    columns, rows = (min(8, max(1, round(side / 42))) for side in (width, height))
    crate = _stretched("crate", width / columns / 46, height / rows / 46)
    middles = ((x + 0.5 - columns / 2, y + 0.5 - rows / 2) for y in range(rows) for x in range(columns))
    return "".join(placed(x * width / columns, y * height / rows, crate) for x, y in middles)


def _table(on: Ground, width: float, height: float) -> str:
    """On stone it is a tomb."""
    fill, prop = ("#d3d0d6", "candle") if on == "flagstones" else ("#96622e", "supper")
    x, y = (width / 4, 0.0) if width > height else (0.0, height / 4)
    return _slab(fill, width, height) + use(prop, -x, -y) + use("candle", x, y)
