"""The whole box on paper. One unit of the map is a millimetre, so a power card is the ruler (PO-24)."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

from tabletale.engine.paper import Blanks, Block, Deck, Map, Paper, Pin, Sheet, Table, Text, Token
from tabletale.engine.widgets import Card, Pips, Stat, Tag
from tabletale.games.pocket_odyssey import drawing
from tabletale.games.pocket_odyssey.authoring import paper_guide
from tabletale.games.pocket_odyssey.cards import vocabulary, wording
from tabletale.games.pocket_odyssey.content import NEWB, Pack
from tabletale.games.pocket_odyssey.state import HEALS_A_FIGHT, PIECE, SHORT_MOVE
from tabletale.kit.words import listed

_COLOURS = range(1, 6)
_NAME_AT = 3
"""Millimetres from the top. The guide calls for map cards by name, so each keeps it once cut out."""
_RULED: Sequence[tuple[vocabulary.Deck, str, str, str, int]] = [
    ("power", "powers", "Powers", "✨", 0),
    ("hidden", "hidden_powers", "Hidden powers", "🗝️", 6),
    ("loot", "loot", "Loot", "💰", 4),
    ("flaw", "flaws", "Flaws", "🙈", 1),
    ("flow", "flow", "Flow of Battle", "🌀", 2),
]
"""The decks of `Pack.cards`: their word there, their key in a pack, their name, back and colour."""


def paper(pack: Pack) -> Paper:
    maps = [
        Map(key, card.name, svg, *card.size, pins=[Pin((card.size[0] / 2, _NAME_AT), label=card.name)])
        for key, card in pack.maps.items()
        if (svg := drawing.draw(pack, key))
    ]
    return Paper(
        rules=(files(__package__) / "paper.md").read_text(encoding="utf-8"),
        decks=list(_decks(pack)),
        guides=[paper_guide.words(pack), paper_guide.plots(pack), paper_guide.events(pack)],
        maps=maps,
        tokens=list(_tokens()),
        sheets=[_hero_sheet(), _fight_sheet()],
    )


def _decks(pack: Pack) -> Iterator[Deck]:
    backgrounds = [_background(pack, key) for key in (*pack.backgrounds, NEWB)]
    yield Deck("backgrounds", "Backgrounds", backgrounds, art="🎭")
    yield Deck("baddies", "Baddies", [_baddy(pack, key) for key in pack.baddies], art="👹")
    quests = [
        Card(key, one.name, one.art, text=one.prompt, note=f"Baddies: {one.kin}.", kind=one.fits, colour=5)
        for key, one in pack.quests.items()
    ]
    yield Deck("quests", "Quests", quests, art="🧭")
    for kind, name, title, art, colour in _RULED:
        cards = [_ruled(pack, kind, name, colour) for name in pack.entries[kind]]
        yield Deck(name, title, cards, art=art, size="mini")
    goals = [
        Card(key, one.name, one.art, text=wording.goal_rule(one), note=one.text, colour=3)
        for key, one in pack.goals.items()
    ]
    yield Deck("goals", "Secret goals", goals, art="🎯", size="mini")
    items = [
        Card(key, one.name, one.art, text=f"Advantage at {one.knack}.", note=one.text, colour=5)
        for key, one in pack.items.items()
    ]
    yield Deck("items", "Items", items, art="🎒", size="mini")


def _ruled(pack: Pack, kind: vocabulary.Deck, name: str, colour: int) -> Card:
    card, key = pack.entries[kind][name], f"{kind}:{name}"
    rule = wording.flow_rule(pack, card) if kind == "flow" else wording.rule(pack, key)
    knack = Tag(card.knack) if card.knack and kind != "flaw" else None
    return Card(name, card.name, wording.art_of(card), text=rule, note=card.text, corner=knack, colour=colour)


def _background(pack: Pack, key: str) -> Card:
    background, lines = pack.background(key), wording.skills(pack, key)
    if key == NEWB:
        powers = [f"{pack.powers[power].name} ×{uses}" for power, uses in pack.newb.powers.items()]
        stats = [f"{stat.capitalize()} {points}" for stat, points in pack.newb.stats.items()]
        lines.append(f"Start with {listed([*stats, *powers])}.")
    note = f"{background.text} Gear: {listed(background.gear)}."
    return Card(key, background.name, background.art, text="\n".join(lines), note=note, colour=2)


def _baddy(pack: Pack, key: str) -> Card:
    kind = pack.baddies[key]
    ways = dict.fromkeys(
        [
            wording.baddy_ways(pack, key),
            wording.TEMPERS[kind.temper],
            "It can shoot." * (kind.shoots and kind.temper != "sniper"),
        ]
    )
    return Card(
        key,
        kind.name,
        kind.art,
        text="\n".join(filter(None, ways)),
        note=kind.says,
        corner=Tag(f"Level {kind.level}", tone="dark"),
        kind=kind.kin,
        colour=1,
        stats=[
            Stat(str(kind.attack), "Attack"),
            Stat(str(kind.minimum), "Minimum"),
            Stat(str(kind.buffer), "Buffer"),
        ],
    )


def _tokens() -> Iterator[Token]:
    yield Token("zone", "Zone", art="🌀", size=2 * SHORT_MOVE)
    yield Token("thorns", "Thorns", art="🌵", count=3, size=28)
    for colour in _COLOURS:
        yield Token(f"hero-{colour}", "", art="⭐", colour=colour, size=PIECE)
        yield Token(f"octagon-{colour}", "A", colour=colour, shape="octagon", size=PIECE)
        yield Token(f"cube-{colour}", "B", colour=colour, shape="square", size=PIECE)
        yield Token(f"cylinder-{colour}", "C", colour=colour, size=PIECE)


def _hero_sheet() -> Sheet:
    blocks: list[Block] = [
        Blanks(["Name", "Background", "Colour"], lines=2),
        Blanks(["Attack", "Defense", "Special", "Full DP: 3 + Defense"], lines=2),
        Pips("Dodge Points (DP)", 0, 10, shape="round"),
        Pips("Temporary DP", 0, 4, shape="round"),
        Pips("Times healed this fight", 0, HEALS_A_FIGHT),
        Pips("Loaded", 0, 1, shape="square"),
        Pips("Wounded", 0, 1, shape="square"),
        Pips("Hidden power used", 0, 1, shape="square"),
        Table(["Power", "Uses a fight", "Spent"], [[""] * 3] * 3),
        Blanks(["Armor", "Melee weapon", "Ranged weapon"], lines=2),
        Blanks(["What my item does", "Conditions", "Towards my goal"], lines=4),
    ]
    return Sheet(
        "hero",
        "Hero",
        blocks,
        note="Keep your goal and your hidden power face down",
        art="🧙",
        count=len(_COLOURS),
    )


def _fight_sheet() -> Sheet:
    blocks: list[Block] = [
        Text("The baddies’ levels add up to 3 a hero in the first fight, then 5 a hero, then 7."),
        Table(["Piece", "Baddy", "Attack", "Minimum", "Buffer left", "Conditions"], [[""] * 6] * 15),
        Blanks(["Villain and prize", "What the last challenges changed"], lines=4),
    ]
    return Sheet(
        "fight", "The Storyteller’s tracker", blocks, note="One row for each baddy on the map", art="👹"
    )
