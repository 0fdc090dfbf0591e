"""The dungeon master's guide, with every condition and effect put into words."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tabletale.engine.content import find_all
from tabletale.engine.paper import Block, Guide, Map, Pin, Table, Text
from tabletale.engine.widgets import Heading, Passage, Point, Row, Secret, Tag
from tabletale.games.squishy_eggs.content import (
    Ask,
    Effects,
    Idea,
    MonsterAt,
    Note,
    Pack,
    Read,
    Section,
    SpriteAt,
    Test,
    When,
)
from tabletale.games.squishy_eggs.drawing import draw_section
from tabletale.kit.squares import square_name
from tabletale.kit.words import listed

SQUARE = 25
"""In millimetres: near enough the inch that most figures are made for."""


def guide(pack: Pack) -> Guide:
    chapter = pack.chapter
    gear = [
        f"a {pack.classes[kind].name} gets {_items(pack, items)}" for kind, items in chapter.kit.items.items()
    ]
    grown = [f"everyone has {chapter.kit.grow_to} extra health"] if chapter.kit.grow_to else []
    kit = "; ".join([f"{chapter.kit.gold} gold for each adventurer", *grown, *gear])
    blocks: list[Block] = [
        Text(f"{kit}.", lead="If the party has played no earlier chapter:"),
        Text(f"{_part(pack, chapter.start)}.", lead="Begin at"),
    ]
    for key in pack.sections:
        blocks += _section(pack, key)
    found = {key: sprite for key, sprite in pack.sprites.items() if sprite.found}
    if found:
        blocks += [Heading("Things to pick up"), Text("An adventurer who ends a move on one finds it.")]
    for key, sprite in found.items():
        assert sprite.found
        blocks.append(
            Row(
                key,
                sprite.name,
                art=sprite.art,
                note=_with_effects(pack, sprite.found.text, sprite.found.then),
            )
        )
    blocks += [Heading("The end"), Text("Read the first ending that fits.")]
    for place, ending in enumerate(chapter.endings):
        if when := _when(pack, ending.when) or "otherwise" * (place > 0):
            blocks.append(_cue(when))
        blocks.append(Passage(_told(ending.text), art=ending.art, speaker=ending.title))
    return Guide(
        "chapter", chapter.title, blocks, note="The guide: for the dungeon master’s eyes only", art="📜"
    )


def map_of(pack: Pack, key: str) -> Map:
    section = pack.sections[key]
    columns, rows = len(section.rows[0]), len(section.rows)
    middles: dict[str, Point] = {
        square_name(x, y): ((x + 0.5) * SQUARE, (y + 0.5) * SQUARE)
        for y in range(rows)
        for x in range(columns)
    }
    standing = [
        *((at, "🚩") for at in section.start),
        *((one.at, pack.sprites[one.sprite].art) for one in section.sprites),
        *((one.at, pack.monsters[one.monster].art) for one in section.monsters),
    ]
    pins = [Pin(middles[at], art=art, secret=True) for at, art in standing if at in middles]
    svg = draw_section(section)
    return Map(key, section.name, svg, columns * SQUARE, rows * SQUARE, square=SQUARE, pins=pins)


def mark(flag: str) -> str:
    """
    >>> mark("frog-friends")
    'Frog friends'
    """
    return flag.replace("-", " ").capitalize()


def _section(pack: Pack, key: str) -> Iterator[Block]:
    section = pack.sections[key]
    yield Heading(_part(pack, key))
    yield map_of(pack, key)
    arrival = [
        f"🚩 {listed(section.start)}.",
        "They arrive healed." * section.rest,
        "The store is open when there is no fight." * section.store,
        "An ambush: the monsters go first." * section.ambush,
    ]
    yield Text(" ".join(filter(None, arrival)), lead="The party starts at")
    if section.sprites:
        yield Text(f"{_placed(pack, section.sprites)}.", lead="Put out:")
    if section.monsters:
        yield Text(f"{_placed(pack, section.monsters)}.", lead="Monsters:")
    standing = ""
    for block in section.guide:
        when = _when(pack, _in_peace(section, block.when) if _waits(section, block) else block.when)
        # A test comes when an idea calls for it, whatever the line above says.
        if when != standing and (when or not isinstance(block, Test)):
            yield _cue(when or "in any case")
            standing = when
        match block:
            case Read():
                speaker = pack.sprites[block.speaker] if block.speaker else None
                yield Passage(
                    _told(block.text),
                    art=speaker.art if speaker else "",
                    speaker=speaker.name if speaker else "",
                )
                if then := _effects(pack, block.then):
                    yield Text(then, lead="Then:")
            case Note():
                yield Secret(block.text)
            case Ask():
                yield Text("", lead=f"💬 {block.text}")
                yield from (_idea(pack, section, block, idea) for idea in block.ideas)
            case Test():
                yield from _test(pack, block)


def _waits(section: Section, block: Read | Note | Ask | Test) -> bool:
    return isinstance(block, Ask) and block not in section.asks_for_a_fight


def _in_peace(section: Section, when: When) -> When:
    """A fight puts off every idea that was not written for one."""
    return replace(when, fight=False) if any(find_all(MonsterAt, section)) else when


def _idea(pack: Pack, section: Section, ask: Ask, idea: Idea) -> Row:
    as_written = _waits(section, ask) or ask.when.fight or idea.when.fight
    when = _when(pack, idea.when if as_written else _in_peace(section, idea.when))
    terms = [
        f"Only {when}." * bool(when),
        f"Costs {idea.cost} gold." * bool(idea.cost),
        f"At: {pack.sprites[idea.at].name}." if idea.at else "",
    ]
    lines = [
        " ".join(filter(None, terms)),
        _with_effects(pack, idea.text, idea.then),
        f"🎲 Roll to {section.tests[idea.test].name}." if idea.test else "",
    ]
    tag = Tag("Onward", tone="now") if idea.onward else Tag("Kind", tone="good") if idea.kind else None
    return Row(idea.id, idea.label, art=idea.art, note="\n".join(filter(None, lines)), tag=tag)


def _test(pack: Pack, test: Test) -> Iterator[Block]:
    terms = [
        f"{test.skill.title()}, for {'everyone' if test.everyone else 'one adventurer'}.",
        "It can be tried until someone succeeds." if test.repeatable else "One try only.",
        f"The first success: {reward}" if (reward := _effects(pack, test.reward)) else "",
    ]
    yield Text(" ".join(filter(None, terms)), lead=f"🎲 Roll to {test.name}.")
    rows, above = [], 7
    for _, least, band in test.bands:
        if least < above:
            faces = str(least) if least == above - 1 else f"{least}–{above - 1}"
            rows.append([faces, _with_effects(pack, band.text, band.then)])
            above = least
    yield Table(["Roll", "Read aloud"], rows)


def _cue(when: str) -> Text:
    """It holds for all that follows, up to the next."""
    return Text("", lead=f"⏳ {when[0].upper()}{when[1:]}:")


def _when(pack: Pack, when: When) -> str:
    sizes = {(1, 4): "", (when.most, when.most): f"with a party of {when.most}"}
    size = f"with {when.fewest} or more" if when.most == 4 else f"with {when.fewest} to {when.most}"
    parts = [
        f"from round {when.round}" if when.round else "during the fight" * (when.fight is True),
        "with no monster on the map" * (when.fight is False),
        sizes.get((when.fewest, when.most), f"{size} adventurers"),
        *(f"if “{mark(flag)}” is ticked" for flag in when.flags),
        *(f"if “{mark(flag)}” is not ticked" for flag in when.unless),
        f"if someone has {_items(pack, when.has)}" * bool(when.has),
        *(f"while {pack.monsters[key].name} is fighting" for key in when.present),
        *(f"when no {pack.monsters[key].name} is fighting" for key in when.gone),
    ]
    return listed([part for part in parts if part])


def _with_effects(pack: Pack, text: str, then: Effects) -> str:
    effects = _effects(pack, then)
    return "\n".join(filter(None, [_told(text), f"👉 {effects}" * bool(effects)]))


def _effects(pack: Pack, then: Effects) -> str:
    def monsters(keys: Iterable[str]) -> str:
        return listed([pack.monsters[key].name for key in keys])

    parts = {
        f"They give up {_items(pack, then.take)}": then.take,
        f"The purse {_changes(then.gold)} gold": then.gold,
        f"The hero gets {_items(pack, then.give)}": then.give,
        f"The hero {_changes(then.health)} health": then.health,
        f"Everyone {_changes(then.party_health)} health": then.party_health,
        f"Everyone’s most health grows to {then.grow_to} more than their class’s": then.grow_to,
        f"Tick {listed([f'“{mark(flag)}”' for flag in then.flags])}": then.flags,
        **{f"Each {monsters([key])} takes {amount} damage": amount for key, amount in then.damage.items()},
        f"Missing their next turn: {monsters(then.daze)}": then.daze,
        f"Friends now: {monsters(then.befriend)}": then.befriend,
        f"Running away, with no reward: {monsters(then.scare)}": then.scare,
        f"Take away: {listed([pack.sprites[key].name for key in then.remove])}": then.remove,
        f"Put out: {_placed(pack, [*then.place, *then.spawn])}": then.place or then.spawn,
        f"Go to {_part(pack, then.go) if then.go else ''}": then.go,
        "Go to “The end”": then.finish,
    }
    return " ".join(f"{words}." for words, applies in parts.items() if applies)


def _changes(amount: int) -> str:
    return f"gains {amount}" if amount > 0 else f"loses {-amount}"


def _placed(pack: Pack, things: Iterable[MonsterAt | SpriteAt]) -> str:
    """Those of one kind, on one condition, are named together."""
    squares: dict[tuple[str, str], list[str]] = {}
    for one in things:
        kind = pack.monsters[one.monster] if isinstance(one, MonsterAt) else pack.sprites[one.sprite]
        squares.setdefault((kind.name, _when(pack, one.when)), []).append(one.at)
    return "; ".join(
        f"{name} at {listed(at)}" + f" ({when})" * bool(when) for (name, when), at in squares.items()
    )


def _items(pack: Pack, keys: Iterable[str]) -> str:
    return listed([pack.items[key].name for key in keys])


def _part(pack: Pack, key: str) -> str:
    return f"Part {list(pack.sections).index(key) + 1}: {pack.sections[key].name}"


def _told(text: str) -> str:
    return text.replace("{hero}", "[hero]")
