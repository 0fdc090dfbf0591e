"""What the automatic Storyteller knows, written out for a person."""

from tabletale.engine.paper import Block, Guide, Table, Text
from tabletale.engine.widgets import Heading, Passage, Row, Tag
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.content import Approach, Pack
from tabletale.kit.words import capital, listed


def words(pack: Pack) -> Guide:
    statuses = [
        [f"{gloss.art} {name.capitalize()}", f"{capital(gloss.meaning)}."]
        for name, gloss in wording.STATUSES.items()
    ]
    blocks: list[Block] = [
        Table(["Word", "Means"], statuses),
        Heading("Stunts that anyone can try"),
        *(
            Row(key, one.name, art=one.art, note=wording.rule(pack, f"stunt:{key}"))
            for key, one in pack.stunts.items()
        ),
    ]
    return Guide("words", "Words on the cards", blocks, note="For everyone", art="📖")


def plots(pack: Pack) -> Guide:
    blocks: list[Block] = [Heading("Pick a prize")]
    for key, prize in pack.prizes.items():
        blocks.append(
            Row(
                key,
                prize.title,
                art=prize.art,
                note=_told(f"At the start: {prize.missing}\nIf they win: {prize.returned}"),
            )
        )
    blocks.append(Heading("Pick a villain"))
    for key, villain in pack.villains.items():
        kind = pack.baddies[villain.baddy]
        lines = [
            f"At the start: {villain.motive}",
            f"In the middle: {villain.taunt}",
            f"In the last fight: {villain.entrance}",
            f"If they win: {villain.beaten}",
            f"If they lose: {villain.gloats}",
        ]
        story = "\n".join(lines).replace("{villain}", kind.name).replace("{Villain}", capital(kind.name))
        blocks += [
            Row(key, kind.name, art=kind.art, note=_told(story), tag=Tag("Villain", tone="bad")),
            _approach(pack, villain.weakness),
        ]
    return Guide(
        "plots",
        "Prizes and villains",
        blocks,
        note="For the Storyteller. A villain’s weakness is one more approach in the last event",
        art="👑",
    )


def events(pack: Pack) -> Guide:
    blocks: list[Block] = []
    for quest in pack.quests.values():
        maps = listed([pack.maps[key].name for key in quest.maps])
        kin = listed(
            [f"{kind.name} (level {kind.level})" for kind in pack.baddies.values() if kind.kin == quest.kin],
            "or",
        )
        blocks += [
            Heading(quest.name),
            Passage(_told(quest.scene), art=quest.art),
            *(_approach(pack, one) for one in quest.approaches),
            Text(f"{_told(quest.trouble)} Lay out {maps}. Choose from {kin}.", lead="The fight."),
        ]
    return Guide(
        "events",
        "An event for every quest card",
        blocks,
        note="For the Storyteller, or for playing without one",
        art="🧭",
    )


def _approach(pack: Pack, approach: Approach) -> Row:
    lines = [
        f"{sign} {_told(result.text)} ({wording.story_rule(pack, result.effects, 'the hero')})"
        for sign, result in (("👍", approach.success), ("👎", approach.failure))
    ]
    tag = Tag(f"{approach.difficulty.capitalize()}, {approach.knack}")
    return Row(approach.name, _told(approach.name), art=approach.art, note="\n".join(lines), tag=tag)


def _told(text: str) -> str:
    """The blanks in a story, such as {hero}, are filled in by whoever reads it aloud."""
    return text.replace("{", "[").replace("}", "]")
