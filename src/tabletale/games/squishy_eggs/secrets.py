"""What the players may not know, changed at random, so that tests can show that none of it gets out."""

from random import Random

from msgspec.structs import replace

from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs.content import Ask, Band, Effects, Idea, Note, Pack, Read, Section, Test
from tabletale.games.squishy_eggs.personality import TRAITS, SoftSpot
from tabletale.games.squishy_eggs.pieces import SheetT
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Monster


def vary(scene: Scene, seat: Seat, rng: Random) -> Pack:
    pack, state, place = scene.pack, scene.state, scene.place
    if seat == GM:
        return pack
    word = f"secret {rng.random()}"
    place.hidden = [
        Monster(
            id="lurker", kind=kind, sheet=sheet, health=1, max_health=1, at=rng.choice(list(scene.grid.xy))
        )
        for kind, sheet in pack.monsters.items()
        if rng.random() < 0.3
    ]
    if state.trial:
        state.trial.test = _test(state.trial.test, word)
    sections = {
        key: _section(section, word, here=key == place.section) for key, section in pack.sections.items()
    }
    endings = [
        one if n == state.ending else replace(one, text=word) for n, one in enumerate(pack.chapter.endings)
    ]
    monsters, sprites = _unknown(scene, pack.monsters, word), _unknown(scene, pack.sprites, word)
    pack = replace(pack, monsters=monsters, sprites=sprites)
    return replace(pack, sections=sections, chapter=replace(pack.chapter, endings=tuple(endings)))


def _unknown(scene: Scene, sheets: dict[str, SheetT], word: str) -> dict[str, SheetT]:
    """The soft spots that nobody has found out."""
    known, other = scene.state.known, SoftSpot(word, by="help")
    return {
        key: replace(
            one, **{trait: other for trait in TRAITS if getattr(one, trait) and f"{key}:{trait}" not in known}
        )
        for key, one in sheets.items()
    }


def _section(section: Section, word: str, *, here: bool) -> Section:
    guide = tuple(_block(block, word) for block in section.guide)
    return replace(section, guide=guide) if here else replace(section, guide=guide, name=word, monsters=())


def _block(block: Read | Ask | Note | Test, word: str) -> Read | Ask | Note | Test:
    if isinstance(block, Ask):
        return replace(block, ideas=tuple(_idea(idea, word) for idea in block.ideas))
    return _test(block, word) if isinstance(block, Test) else replace(block, text=word)


def _idea(idea: Idea, word: str) -> Idea:
    """The players are told whether an idea leads onward or takes an action, and no more."""
    then = idea.then if idea.only_talk else replace(idea.then, gold=len(word), give=(), health=-1)
    return replace(idea, text=word, then=then)


def _test(test: Test, word: str) -> Test:
    def band(old: Band) -> Band:
        return replace(old, text=word, then=Effects(gold=len(word)))

    return replace(
        test,
        critical_success=band(test.critical_success),
        success=band(test.success),
        failure=band(test.failure),
        critical_failure=band(test.critical_failure),
        reward=Effects(),
    )
