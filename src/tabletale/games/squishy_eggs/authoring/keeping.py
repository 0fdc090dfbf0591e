"""What a dungeon master has made up, and how each kind of thing finds its place in a chapter."""

from typing import Any

from msgspec.structs import replace

from tabletale.engine.inventions import Invention
from tabletale.games.squishy_eggs.authoring.newcomers import introduce
from tabletale.games.squishy_eggs.content import ALWAYS, Ask, Effects, Idea, Pack, Section, SpriteAt, Test
from tabletale.games.squishy_eggs.dm_tool import INVENTED
from tabletale.games.squishy_eggs.dungeon_master import GROUND_ART
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.trials import SKILL_ART
from tabletale.kit.words import capital, free_key


def inventions(scene: Scene) -> list[Invention]:
    state = scene.state
    carried = {one.id: one.item for hero in state.heroes.values() for one in hero.bag}
    items = {key: item for key, item in carried.items() if key.startswith(INVENTED)} | state.made_up.items
    found = []
    for place in (state.visited | {state.place.section: state.place}).values():
        if section := place.improvised:
            sprites = tuple(SpriteAt(one.kind, one.at) for one in place.sprites)
            section = replace(section, picture=place.photograph, sprites=sprites, monsters=tuple(place.laid))
            art = place.photograph or GROUND_ART[section.ground]
            found.append(Invention("sections", place.section, section, art, "Map"))
    return [
        *found,
        *(Invention("monsters", key, one, one.art, "Monster") for key, one in state.made_up.monsters.items()),
        *(Invention("items", key, one, one.art, "Item") for key, one in items.items()),
        *(
            Invention("tests", key, one, SKILL_ART[one.skill], "Test")
            for key, one in state.made_up.tests.items()
        ),
    ]


def keep(pack: Pack, kind: str, card: Any) -> Pack:
    """A map is a side trip from the first place, where a test waits too."""
    if isinstance(card, Section):
        return _with_side_trip(pack, card)
    if isinstance(card, Test):
        return _with_test(pack, card)
    known = getattr(pack, kind)
    if card in known.values():
        return pack
    key = free_key(card.name, known)
    return introduce(replace(pack, **{kind: known | {key: card}}), {kind: {key: 1}})[0]


def _with_side_trip(pack: Pack, section: Section) -> Pack:
    start = pack.chapter.start
    back = Idea("back", f"Back to {pack.sections[start].name}", "👣", then=Effects(go=start))
    section = _with_idea(section, back)
    if section in pack.sections.values():
        return pack
    key = free_key(section.name, pack.sections)
    there = Idea(key, f"Go to {section.name}", GROUND_ART[section.ground], then=Effects(go=key))
    return replace(
        pack, sections=pack.sections | {start: _with_idea(pack.sections[start], there), key: section}
    )


def _with_test(pack: Pack, test: Test) -> Pack:
    start = pack.sections[pack.chapter.start]
    if any(replace(one, id=test.id) == test for one in start.tests.values()):
        return pack
    test = replace(test, id=free_key(test.name, start.tests))
    start = _with_idea(start, Idea(test.id, capital(test.name), SKILL_ART[test.skill], test=test.id))
    return replace(
        pack, sections=pack.sections | {pack.chapter.start: replace(start, guide=(*start.guide, test))}
    )


def _with_idea(section: Section, idea: Idea) -> Section:
    idea, guide = replace(idea, id=free_key(idea.id, section.ideas)), list(section.guide)
    for position, block in enumerate(guide):
        if isinstance(block, Ask) and block.when == ALWAYS:
            guide[position] = replace(block, ideas=(*block.ideas, idea))
            return replace(section, guide=tuple(guide))
    return replace(section, guide=(*guide, Ask((idea,))))
