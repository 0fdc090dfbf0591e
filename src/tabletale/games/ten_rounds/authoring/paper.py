"""An expedition on paper: the island, its loot and creatures, and the sheets to keep score on."""

from collections.abc import Iterator
from importlib.resources import files

from tabletale.engine.chance import Context, Stream
from tabletale.engine.paper import Blanks, Block, Deck, Map, Paper, Pin, Sheet, Standee, Table, Text, Token
from tabletale.engine.widgets import Card, Pips, Stat, Tag
from tabletale.games.ten_rounds import describe, drawing, land
from tabletale.games.ten_rounds.authoring import paper_tables
from tabletale.games.ten_rounds.content import Creature, Pack, Playbook, fights_in
from tabletale.kit.pieces import most_at_once
from tabletale.kit.words import signed

_SCALE = 0.32
"""Millimetres to a unit of the drawing, which leaves room on a tile to write what was found there."""
_DEALT_ISLANDS = 3


def paper(pack: Pack) -> Paper:
    lands = [
        land.lay_out(pack.map, Context(Stream(n))) for n in range(_DEALT_ISLANDS if pack.map.deal else 1)
    ]
    present = {region for island in lands for region in island.regions.values()}
    creatures = [_creature_card(pack, key, creature) for key, creature in pack.creatures.items()]
    fights = (fight for source in pack.sources for fight in fights_in(source.encounters))
    guides = [paper_tables.region_guide(pack, key) for key in pack.regions if key in present]
    return Paper(
        rules=_rules(pack),
        decks=[
            Deck("creatures", "Creatures", creatures, art="🐾", counts=most_at_once(fights)),
            *_hoards(pack),
        ],
        guides=[*guides, *([paper_tables.threads_guide(pack)] if pack.threads_here else [])],
        maps=[_map(pack, island, number) for number, island in enumerate(lands, 1)],
        standees=[
            Standee(key, one.name, one.art, colour=list(pack.playbooks).index(one.playbook) % 6 + 1)
            for key, one in pack.recruits.items()
        ],
        tokens=[
            Token("party", "Party", art="🎒", colour=1, size=18),
            Token("home", "Home", art="⛺", colour=4, size=18),
        ],
        sheets=[*(_character(pack, key, book) for key, book in pack.playbooks.items()), _log(pack)],
    )


def _rules(pack: Pack) -> str:
    rules = pack.rules
    return (
        (files(__package__) / "paper.md")
        .read_text(encoding="utf-8")
        .format(
            rules=rules,
            send_off=signed(rules.send_off),
            attributes=", ".join(map(signed, rules.attributes)),
            **paper_tables.roll_tables(rules),
        )
    )


def _creature_card(pack: Pack, key: str, creature: Creature) -> Card:
    """Its numbers include the map's change to them, and not the party's."""
    change = pack.map.creatures
    health, harm = max(1, creature.health + change.health), max(1, creature.harm + change.harm)
    spoils = f"Carries {paper_tables.loot(creature.loot, creature.finer)}." if creature.loot else ""
    if creature.prize:
        spoils += f" The first is the {pack.loot[creature.prize].name}."
    return Card(
        key,
        creature.name,
        creature.art,
        text=f"{describe.ways(creature)} {spoils}".strip(),
        note=creature.text,
        stats=[Stat(str(health), "Health"), Stat(str(harm), "Harm")],
    )


def _hoards(pack: Pack) -> Iterator[Deck]:
    prizes = [key for key, piece in pack.loot.items() if not piece.depth]
    for depth, keys in [*reversed(pack.hoards.items()), *([(0, prizes)] if prizes else [])]:
        pieces = [(key, pack.loot[key]) for key in keys]
        cards = [
            Card(
                key,
                one.name,
                one.art,
                text=one.text,
                corner=Tag(f"Worth {one.value}", tone="now"),
                kind=f"depth {depth}" if depth else "prize",
                colour=(depth - 1) % 6 + 1,
            )
            for key, one in pieces
        ]
        yield Deck(
            f"loot-{depth}", f"Loot, depth {depth}" if depth else "Prizes", cards, art="💰", size="mini"
        )


def _map(pack: Pack, island: land.Land, number: int) -> Map:
    grid = land.grid_of(tuple(island.regions))
    depths = grid.distances(*island.camps)
    pins = []
    for tile, key in island.regions.items():
        x, y = drawing.centre(grid, tile)
        region = f"{pack.regions[key].name.removeprefix('The ')} {max(1, depths.get(tile, 1))}"
        pins.append(Pin((x * _SCALE, (y - 31) * _SCALE), label=region))
        if tile in island.camps:
            pins.append(Pin((x * _SCALE, (y + 30) * _SCALE), label=island.camps[tile]))
    terrains = {tile: pack.regions[key].terrain for tile, key in island.regions.items()}
    camps = dict.fromkeys(island.camps, "⛺")
    own = pack.map.picture and not pack.map.deal
    svg = drawing.photographed(pack.map, grid, camps) if own else drawing.island(grid, terrains, camps)
    width, height = drawing.size(grid)
    title = f"{pack.map.name} {number}" if pack.map.deal else pack.map.name
    return Map(f"map-{number}", title, svg, width * _SCALE, height * _SCALE, pins=pins)


def _character(pack: Pack, key: str, playbook: Playbook) -> Sheet:
    rules, advances = pack.rules, [pack.advances[one] for one in playbook.advances]
    longest = rules.limit + max(rules.attributes)
    rows = [
        [
            f"{one.art} {one.name}" if ":" not in one.art else one.name,
            one.text + (f" Needs {pack.advances[one.needs].name}." if one.needs else ""),
            f"{one.cost} xp",
            "",
        ]
        for one in advances
    ]
    recruits = [one for one in pack.recruits.values() if one.playbook == key]
    blocks: list[Block] = [
        Blanks(["Name", "Experience (xp)"], lines=2),
        Blanks(["ATK", "DEF", "VIT", f"Limit: {rules.limit} + VIT"], lines=2),
        Pips("Harm", 0, longest, shape="square"),
        Pips("Stress", 0, longest, shape="round"),
        Text("Cross out the boxes past your limit. Harm at the limit kills. Stress at the limit is 1 harm."),
        Table(["Advance", "What it does", "Cost", "Bought"], rows),
        *(
            Text(
                describe.attributes(dict(zip(one.placing.split(), rules.attributes, strict=True))),
                lead=f"Or be {one.name}:",
            )
            for one in recruits
        ),
    ]
    return Sheet(key, playbook.name, blocks, note=playbook.text, art=playbook.art)


def _log(pack: Pack) -> Sheet:
    rounds = [[str(number), "", "", "", ""] for number in range(1, pack.rules.rounds + 1)]
    blocks: list[Block] = [
        Blanks(["The party", "Home camp"]),
        Table(["Round", "Location", "Encounter", "Omen", "Tiles from home"], rounds),
        *(
            Pips(f"Rounds of fight {number}", 0, pack.rules.fight_rounds, shape="round")
            for number in range(1, 5)
        ),
        Blanks(["Creatures’ harm", "Score", "Best score on this map"], lines=3),
    ]
    return Sheet("log", f"Log of {pack.map.name}", blocks, note=pack.map.text, art="🧭")
