"""A mission on paper: the modules, the scenes' maps, and the figures, counters and sheets."""

from collections.abc import Iterator
from importlib.resources import files

from tabletale.engine.paper import Blanks, Block, Deck, Paper, Sheet, Standee, Table, Token
from tabletale.engine.widgets import Card, Pips, Tag
from tabletale.games.batteries import describe
from tabletale.games.batteries.authoring import paper_guide
from tabletale.games.batteries.content import LONGEST_FIGHT, Design, Pack, Type
from tabletale.games.batteries.mission.crew import CORES, NAMES
from tabletale.kit.pieces import most_at_once

_COLOURS: dict[Type, int] = {"weaponry": 1, "locomotion": 2, "utility": 4, "manipulation": 5}
_COUNTERS = [
    Token("power", "Power", art="⚡", count=12, colour=2, size=16),
    Token("heat", "Heat", art="🔥", count=20, colour=1, size=16),
    Token("ammo", "Ammo", art="🔩", count=12, shape="square", size=16),
    Token("fuel", "Fuel", art="🛢️", count=12, colour=5, shape="square", size=16),
    Token("ongoing", "Ongoing", art="🧪", count=6, colour=4, shape="octagon", size=16),
    Token("shield", "Shield", art="🛡️", count=6, colour=3, shape="octagon", size=16),
    Token("blocked", "Blocked", art="🚧", count=3, shape="square", size=16),
]


def paper(pack: Pack) -> Paper:
    modules = [_module_card(key, design) for key, design in pack.modules.items()]
    tasks = [
        Token(f"{name}-{key}", task.name, art=task.art, shape="octagon", size=26)
        for name, scene in pack.scenes.items()
        for key, task in scene.tasks.items()
    ]
    return Paper(
        rules=(files(__package__) / "paper.md").read_text(encoding="utf-8"),
        decks=[Deck("modules", "Modules", modules, art="⚙️")],
        guides=[paper_guide.mission(pack), paper_guide.foes(pack), paper_guide.tables(pack)],
        maps=[paper_guide.map_of(pack, key) for key in pack.scenes],
        standees=list(_standees(pack)),
        tokens=[*tasks, *_COUNTERS],
        sheets=[_bot_sheet(), _tracker(pack)],
    )


def _module_card(key: str, design: Design) -> Card:
    return Card(
        key,
        design.name,
        design.art,
        text=describe.card(design),
        note=design.text,
        corner=Tag("Rare", tone="now") if design.rare else None,
        kind=" · ".join(design.types),
        colour=_COLOURS[design.types[0]],
        tags=[Tag(tag) for tag in design.tags],
    )


def _standees(pack: Pack) -> Iterator[Standee]:
    for colour, (name, art) in enumerate(zip(NAMES, CORES, strict=True), 1):
        yield Standee(f"core-{colour}", name, art, colour=colour)
    most = most_at_once([entrance.foe for entrance in scene.foes] for scene in pack.scenes.values())
    for key in pack.foes_met:
        yield Standee(key, pack.foes[key].name, pack.foes[key].art, count=max(1, most[key]))


def _bot_sheet() -> Sheet:
    blocks: list[Block] = [
        Blanks(["Name", "Power a round", "Heat Capacity"], lines=2),
        Blanks(["Power", "Stored Heat", "Ammo", "Fuel"], lines=5),
        Table(
            ["A module with", "1", "2", "3"],
            [
                ["Damage", "is tapped: lay it sideways", "is damaged: lay it upside down", "is gone"],
                ["Trapped Heat", "cannot untap", "burns, for 1 damage a round", "explodes"],
            ],
        ),
        Table(["Module with no card", "Tags", "Input: output"], [[""] * 3] * 3),
        Blanks(["In my store", "Modules that I have ever connected"], lines=5),
    ]
    note = "The core gives 1 Power a round, stores 1 Heat and holds five modules"
    return Sheet("bot", "Bot", blocks, note=note, art=CORES[0], count=len(CORES))


def _tracker(pack: Pack) -> Sheet:
    """One crew meets only some of a mission's scenes, so the tasks are written in as they come."""
    longest = max(scene.clock or LONGEST_FIGHT for scene in pack.scenes.values())
    blocks: list[Block] = [
        Pips("Rounds of this scene", 0, longest, shape="round"),
        Table(["Task", "Its size", "Work done"], [[""] * 3] * 8),
        Table(["Our plan", "It needs", "Input: output"], [[""] * 3] * 6),
    ]
    return Sheet("tracker", "Clocks, tasks and plans", blocks, note=pack.mission.name, art=pack.mission.art)
