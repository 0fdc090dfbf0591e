"""A chapter on paper: the guide and the maps, and the cards, figures and sheets to play them with."""

import re
from collections.abc import Iterator
from importlib.resources import files

from tabletale.engine.content import find_all
from tabletale.engine.paper import Blanks, Block, Deck, Guide, Paper, Sheet, Standee, Table, Text, Token
from tabletale.engine.widgets import Card, Heading, Passage, Pips, Row, Stat, Tag
from tabletale.games.squishy_eggs import describe
from tabletale.games.squishy_eggs.authoring import paper_guide
from tabletale.games.squishy_eggs.authoring.paper_guide import map_of, mark
from tabletale.games.squishy_eggs.content import (
    Effects,
    HeroClass,
    Item,
    MonsterAt,
    MonsterKind,
    Pack,
    SpriteAt,
)
from tabletale.games.squishy_eggs.my_idea import soft_spots
from tabletale.games.squishy_eggs.my_idea.targets import Target
from tabletale.games.squishy_eggs.personality import TRAITS
from tabletale.kit.pieces import most_at_once

_PARTY_SIZES = range(1, 5)
_SUMMONED = 2
"""The spare figures for a monster that another can call."""
_PUDDLES = 8


def paper(pack: Pack) -> Paper:
    items = [_item_card(key, item) for key, item in pack.items.items()]
    starting = {key for kind in pack.classes.values() for key in kind.items}
    spares = {key: 2 for key, item in pack.items.items() if key in starting or item.usable or item.once}
    monsters = [_monster_card(pack, key, kind) for key, kind in pack.monsters.items()]
    return Paper(
        rules=(files(__package__) / "paper.md").read_text(encoding="utf-8"),
        decks=[
            Deck("items", "Items", items, art="🎒", size="mini", counts=spares),
            Deck("monsters", "Monsters", monsters, art="🐾"),
        ],
        guides=[paper_guide.guide(pack), _store(pack), _bestiary(pack)],
        maps=[map_of(pack, key) for key in pack.sections],
        standees=list(_standees(pack)),
        tokens=_tokens(pack),
        sheets=[*(_hero_sheet(pack, key, kind) for key, kind in pack.classes.items()), _tracker(pack)],
    )


def _item_card(key: str, item: Item) -> Card:
    price = Tag(f"{item.price} gold", tone="now") if item.price else None
    return Card(
        key,
        item.name,
        item.art,
        text=_unbroken(describe.item(item).capitalize()),
        note=item.text,
        corner=price,
    )


def _monster_card(pack: Pack, key: str, kind: MonsterKind) -> Card:
    stats = [
        Stat(str(kind.defense), "Defense"),
        Stat(_healths(kind), "Health"),
        Stat(str(kind.movement), "Move"),
    ]
    attacks = _unbroken(describe.attacks(pack, kind))
    return Card(
        key,
        kind.name,
        kind.art,
        text=attacks,
        note=kind.text,
        corner=Tag(f"{kind.gold} gold", tone="now"),
        stats=stats,
    )


def _unbroken(words: str) -> str:
    """On a narrow card, a number stays on the line of the word before it."""
    return re.sub(r" (?=\d|·)", "\N{NO-BREAK SPACE}", words)


def _healths(kind: MonsterKind) -> str:
    """Against one adventurer, two, three and four."""
    return "/".join(dict.fromkeys(str(kind.health_against(size)) for size in _PARTY_SIZES))


def _store(pack: Pack) -> Guide:
    store = pack.chapter.store
    keeper = pack.sprites[store.keeper]
    blocks: list[Block] = [Passage(store.greeting, art=keeper.art, speaker=keeper.name)]
    for key, price in store.wares.items():
        item = pack.items[key]
        note = "\n".join(filter(None, [describe.item(item).capitalize(), item.text]))
        blocks.append(Row(key, item.name, art=item.art, note=note, tag=Tag(f"{price} gold", tone="now")))
    blocks.append(Text("The store pays half of the price on an item’s card, rounded down.", lead="Selling."))
    return Guide("store", store.name, blocks, note="The store: show this page to everyone", art=keeper.art)


def _bestiary(pack: Pack) -> Guide:
    blocks: list[Block] = [
        Text("Where there are four healths, they are for a party of one, two, three and four.")
    ]
    for key, kind in pack.monsters.items():
        ways = [
            "Backs away after attacking." * kind.shy,
            f"Leaves {pack.sprites[kind.trail].name} on the squares that it walks off." if kind.trail else "",
            *(f"Drops the {pack.items[item].name}." for item in kind.items),
            f"Beaten: {kind.defeat.replace('{monster}', kind.name)}." if kind.defeat else "",
        ]
        numbers = describe.monster(kind, _healths(kind)).capitalize()
        lines = [kind.text, f"{numbers}.", describe.attacks(pack, kind), " ".join(filter(None, ways))]
        target = Target(key, "monster", kind.name, kind.art, "", personality=kind)
        lines.append(" ".join(soft_spots.in_words(target, trait) for trait in TRAITS))
        blocks.append(
            Row(
                key,
                kind.name,
                art=kind.art,
                note="\n".join(filter(None, lines)),
                tag=Tag(f"{kind.gold} gold", tone="now"),
            )
        )
    return Guide("bestiary", "Bestiary", blocks, note="For the dungeon master", art="🐾")


def _standees(pack: Pack) -> Iterator[Standee]:
    for key, hero in pack.heroes.items():
        yield Standee(key, hero.name, hero.art, colour=list(pack.classes).index(hero.hero_class) % 6 + 1)
    for size in _PARTY_SIZES:
        yield Standee(f"own-{size}", "", "", colour=size)
    most = most_at_once([one.monster for _, one in find_all(MonsterAt, at)] for at in pack.sections.values())
    called = {attack.summon for kind in pack.monsters.values() for attack in kind.attacks}
    for key, kind in pack.monsters.items():
        yield Standee(key, kind.name, kind.art, count=max(1, most[key]) + _SUMMONED * (key in called))


def _tokens(pack: Pack) -> list[Token]:
    goos = (goo for kind in pack.monsters.values() for goo in (kind.trail, *(a.goo for a in kind.attacks)))
    put_out = ([one.sprite for _, one in find_all(SpriteAt, section)] for section in pack.sections.values())
    most = most_at_once([*put_out, *([goo] * _PUDDLES for goo in goos if goo)])
    return [
        Token(
            key,
            sprite.name,
            art=sprite.art,
            count=max(1, most[key]),
            shape="square" if sprite.blocks else "round",
            size=23,
        )
        for key, sprite in pack.sprites.items()
    ]


def _hero_sheet(pack: Pack, key: str, kind: HeroClass) -> Sheet:
    ready = [hero for hero in pack.heroes.values() if hero.hero_class == key]
    carried = [[f"{pack.items[one].name}", describe.item(pack.items[one])] for one in kind.items]
    numbers = [Stat(str(kind.movement), "Movement"), Stat(str(kind.health), "Health"), Stat("2", "Actions")]
    dice = f"Roll a d6 for {kind.good_at.title()} and Awareness tests, and a d4 for the others."
    blocks: list[Block] = [
        Blanks(["My name"]),
        Blanks(["This is me", "My story"], lines=8),
        Row(key, kind.name, art=kind.art, note=dice, stats=numbers),
        Pips("Health", 0, kind.health),
        Table(["I carry", "What it does"], [*carried, *[["", ""]] * (6 - len(carried))]),
        *([Heading("Or be one of these")] if ready else []),
        *(Text(hero.story, lead=f"{hero.name}.") for hero in ready),
    ]
    return Sheet(key, kind.name, blocks, note=kind.text, art=kind.art, count=2)


def _tracker(pack: Pack) -> Sheet:
    thens = [then for _, then in find_all(Effects, (pack.sections, pack.sprites))]
    marks = dict.fromkeys([*pack.chapter.remembers, *(flag for then in thens for flag in then.flags)])
    blocks: list[Block] = [
        Blanks(["The party’s purse", "Where we stopped"], lines=2),
        Pips("Round of the fight", 0, 15, shape="round"),
        Table(["Monster", "Health left", "Monster", "Health left"], [[""] * 4] * 8),
        Heading("Story marks"),
        Text("Tick one when the guide says so. Keep this sheet: later chapters remember."),
        *(Pips(mark(flag), 0, 1, shape="square") for flag in marks),
    ]
    return Sheet("tracker", "The dungeon master’s tracker", blocks, note=pack.chapter.title, art="📜")
