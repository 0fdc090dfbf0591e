"""What each ground is painted with: colours, and the names of shapes in symbols.svg.

Where there are several shapes, each square picks one, so a name given twice is twice as common.
"""

from typing import NamedTuple

from tabletale.games.squishy_eggs.content import Ground


class Paint(NamedTuple):
    main: str
    edge: str
    accent: str
    """The ground's details, a path's grit, water's depths, a pit's cliff or a wall's face."""


class Look(NamedTuple):
    ground: Paint
    details: tuple[str, ...]
    trees: tuple[str, ...]
    rocks: tuple[str, ...]
    path: Paint = Paint("#e2c991", "#b9a667", "#c9ac70")
    water: Paint = Paint("#6cbfd2", "#3a7f8c", "#55aac6")
    pit: Paint = Paint("#241a16", "#3d2a1a", "#7a5534")
    wall: Paint = Paint("#a9aaa2", "#45463f", "#73756e")
    bank: str = "#d9cb92"
    deck: str = "deck"
    flowers: str = "flowers"
    afloat: tuple[str, ...] = ("wave",)
    shallows: tuple[str, ...] = ("wave",)
    """What grows or floats in water that is beside land."""
    below: tuple[str, ...] = ()
    """What can be seen down a pit."""
    roofs: tuple[str, ...] = ("#cf5b43", "#d9a441", "#5b86b5")
    indoors: bool = False
    """The ground is floorboards, and a path is a straight carpet."""
    rough_walls: bool = False
    puffy: bool = False
    """A pit's rim billows."""


LOOKS: dict[Ground, Look] = {
    "grass": Look(
        ground=Paint("#9cc667", "#90bd5f", "#5f9641"),
        details=("tuft", "tuft", "tuft", "tuft", "bloom"),
        trees=("tree", "tree", "tree", "tree", "apple-tree"),
        rocks=("mossy-rock", "mossy-rock", "boulder"),
        afloat=("wave", "wave", "wave", "lily"),
        shallows=("wave", "wave", "reeds", "lily"),
    ),
    "marsh": Look(
        ground=Paint("#98bf68", "#88b562", "#54853f"),
        details=("tuft", "tuft", "sedge", "sedge", "bloom"),
        trees=("willow", "willow", "tree"),
        rocks=("mossy-rock",),
        path=Paint("#d3b985", "#9c9159", "#b39763"),
        water=Paint("#68b8bd", "#33706f", "#4fa0ae"),
        wall=Paint("#98a38c", "#3b4535", "#66735c"),
        bank="#b9b27a",
        afloat=("wave", "wave", "lily", "lotus"),
        shallows=("wave", "reeds", "reeds", "lily"),
    ),
    "sand": Look(
        ground=Paint("#f0d99c", "#e6ca86", "#cdaa62"),
        details=("ripple", "ripple", "ripple", "grit", "grit", "shell"),
        trees=("palm",),
        rocks=("sandstone", "sandstone", "boulder"),
        path=Paint("#d9b277", "#c49a5e", "#b88c50"),
        water=Paint("#67cdd6", "#2f8a9b", "#45b2d0"),
        wall=Paint("#d49a5c", "#66401e", "#a26a37"),
        bank="#fbf0cd",
    ),
    "snow": Look(
        ground=Paint("#eaf2f8", "#d8e6f3", "#aec7df"),
        details=("ripple", "ripple", "flake", "grit"),
        trees=("pine",),
        rocks=("snowy-rock", "snowy-crag"),
        path=Paint("#d6cdc2", "#bcc3cf", "#b3a89c"),
        water=Paint("#6fb4dc", "#3a6f9c", "#5199cd"),
        pit=Paint("#1c2c4a", "#2f4d78", "#6f9cc9"),
        wall=Paint("#9cc8e6", "#35608a", "#6598c4"),
        bank="#ffffff",
        flowers="snowdrops",
        shallows=("wave", "wave", "ice"),
        roofs=("#b8483c", "#4f7ba8", "#3f7d63"),
    ),
    "cave": Look(
        ground=Paint("#aa9daf", "#9d90a4", "#7f7289"),
        details=("grit", "grit", "crack", "glint"),
        trees=("toadstool",),
        rocks=("stalagmite", "stalagmite", "crystals"),
        path=Paint("#cfc0b4", "#968793", "#b09f96"),
        water=Paint("#55b7c6", "#255a70", "#3a96b6"),
        pit=Paint("#130f1c", "#2a2136", "#5c4d6b"),
        wall=Paint("#584a6b", "#261e33", "#3d3250"),
        bank="#c4b9c4",
        flowers="glow-moss",
        rough_walls=True,
    ),
    "floor": Look(
        ground=Paint("#e3c08a", "#d6b078", "#bf975e"),
        details=(),
        trees=("pot-plant",),
        rocks=("pillar",),
        path=Paint("#c9594e", "#edc55f", "#de8570"),
        wall=Paint("#8f8a9c", "#37333f", "#615c70"),
        bank="#efe6d4",
        flowers="inlay",
        indoors=True,
    ),
    "cloud": Look(
        ground=Paint("#f8f4fd", "#e9e2f7", "#cdc2e8"),
        details=("curl", "curl", "curl", "twinkle"),
        trees=("floss-tree",),
        rocks=("thunderhead", "thunderhead", "crystals"),
        path=Paint("#ffe9a6", "#f5c9c9", "#f3c96b"),
        water=Paint("#86dcd8", "#3f9aa6", "#62c6d2"),
        pit=Paint("#6aaef0", "#8f88c6", "#5b93dc"),
        wall=Paint("#b9a5e3", "#54428a", "#8a75c0"),
        bank="#ffffff",
        deck="rainbow",
        flowers="stardust",
        below=("birds", "wisp", "wisp"),
        puffy=True,
        roofs=("#e77fa6", "#8a75c0", "#e8b23f"),
    ),
}
