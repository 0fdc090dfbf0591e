"""Somebody's map as a chapter of one section, and their slides as a chapter with a section for each."""

import re
from collections.abc import Container, Mapping
from itertools import count, islice
from typing import Final

from msgspec.structs import replace

from tabletale.engine.sources import Button, ImportedPack, Remark, Slide, Slides, SourceMap, Token, UnfitError
from tabletale.games.squishy_eggs.authoring.flaws import LARGEST_PARTY
from tabletale.games.squishy_eggs.authoring.slide_routes import ways_on
from tabletale.games.squishy_eggs.content import (
    Ask,
    Chapter,
    Effects,
    Ending,
    Idea,
    MonsterAt,
    Note,
    Pack,
    Read,
    Section,
    SpriteAt,
    SpriteKind,
    When,
)
from tabletale.kit.placement import reachable, starting_squares, walk_from
from tabletale.kit.squares import square_name
from tabletale.kit.words import listed, slug
from tabletale.packs import pictures

_APART: Final = 7
_ROOM_FOR_A_FIGHT: Final = 16
_MOST_LISTED: Final = 40
_PEACE: Final = When(fight=False)
_NUMBERING: Final = re.compile(r"^spawn-|(-spawn|-spawner|-point|-?\d){1,9}$")
_READ_ALOUD: Final = re.compile(r"read( aloud| out)?\s*:\s*", re.IGNORECASE)


def adopt(source: SourceMap | Slides, first: Pack) -> ImportedPack:
    writer = _Writer(first)
    if isinstance(source, SourceMap):
        writer.add_map(source)
    else:
        writer.add_slides(source.slides)
    text = "Muddy boots, empty lunch boxes and a whole new story to tell."
    chapter = Chapter(
        title=source.title,
        start=writer.start,
        store=first.chapter.store,
        endings=(Ending("Home in time for tea", text, "🎉"),),
        kit=first.chapter.kit,
    )
    documents: dict[str, dict[str, object]] = {
        "chapter.yaml": {"chapter": chapter},
        "sections.yaml": {"sections": writer.sections},
        "monsters.yaml": {"monsters": first.monsters},
    }
    if writer.sprites:
        documents["sprites.yaml"] = {"sprites": writer.sprites}
    return ImportedPack(
        name=source.title,
        blurb=f"A chapter from {'a map' if isinstance(source, SourceMap) else 'slides'} of your own.",
        art=writer.sections[writer.start].picture or "🗺️",
        uses=("basics",),
        documents=documents,
        pictures=writer.pictures,
        remarks=writer.remarks,
    )


class _Writer:
    def __init__(self, first: Pack) -> None:
        self._first = first
        self._monsters = {slug(name): key for key, one in first.monsters.items() for name in (key, one.name)}
        self._kinds: dict[tuple[str, bytes, str], str] = {}
        self.start = ""
        self.sections: dict[str, Section] = {}
        self.sprites: dict[str, SpriteKind] = {}
        self.pictures: dict[str, bytes] = {}
        self.remarks: list[Remark] = []

    def add_map(self, plan: SourceMap) -> None:
        """A bare map gets a small fight, to show that it plays, and how monsters are placed."""
        steps = reachable(plan)
        if len(steps) < LARGEST_PARTY:
            raise UnfitError(f"has no room for {LARGEST_PARTY} adventurers to stand in.")
        party, foes = starting_squares(plan, steps, _APART)
        self.start = _unused(plan.title, "map", ())
        section = self._section(self.start, replace(plan, start=party), "")
        if not section.monsters and len(steps) >= _ROOM_FOR_A_FIGHT:
            spots = (square_name(*spot) for spot in walk_from(plan, foes))
            free = (at for at in spots if at not in section.start)
            # One that jumps over walls would look like a fault in them.
            walkers = (key for key, monster in self._first.monsters.items() if not monster.jumps)
            section = replace(section, monsters=tuple(map(MonsterAt, islice(walkers, 2), free)))
        text = "This is somewhere that nobody has ever explored. You go in on tiptoe."
        text += " Something rustles. You are not alone!" * bool(section.monsters)
        guide = (Read(text), *section.guide, _ask([Button("Head for home", None)], {}))
        self.sections[self.start] = replace(section, guide=guide)

    def add_slides(self, slides: tuple[Slide, ...]) -> None:
        """Only a button or a dungeon master leads to a hidden slide."""
        keys: dict[str, Slide] = {}
        for slide in slides:
            keys[_unused(slide.map.title, f"slide-{slide.number}", keys)] = slide
        shown = [key for key, slide in keys.items() if not slide.hidden] or list(keys)
        self.start = shown[0]
        ways, sections = ways_on(slides, self.remarks), {slide.number: key for key, slide in keys.items()}
        jumped_to = {button.to for slide in slides for button in slide.buttons}
        for key, slide in sorted(keys.items(), key=lambda pair: pair[0] not in shown):
            place = f"slide {slide.number}"
            if key not in shown and slide.number not in jumped_to:
                self.remarks.append(Remark(place, "It is hidden, so only a dungeon master can go there."))
            section = self._section(key, slide.map, place)
            guide: list[Read | Ask | Note] = [Read("\n".join(slide.text))] if slide.text else []
            for paragraph in filter(None, map(str.strip, slide.notes.splitlines())):
                if (aloud := _READ_ALOUD.match(paragraph)) and paragraph[aloud.end() :]:
                    guide.append(Read(paragraph[aloud.end() :]))
                else:
                    guide.append(Note(paragraph))
            store = not {"store", "shop"}.isdisjoint(slug(slide.map.title).split("-"))
            self.sections[key] = replace(
                section, guide=(*guide, *section.guide, _ask(ways[slide.number], sections)), store=store
            )

    def _section(self, key: str, plan: SourceMap, place: str) -> Section:
        """Its guide holds only a note of the places that have names."""
        drawn = [token for token in plan.tokens if token.picture or token.emoji]
        things = [token for token in drawn if not (token.at and self._monster(token))]
        blocked = frozenset(token.at for token in things if token.at)
        steps = reachable(plan, blocked)
        crowded = len(steps) < LARGEST_PARTY + len(drawn) - len(things)
        if crowded:
            self.remarks.append(Remark(place, "Its sprites leave no room, so they can be walked over."))
            steps = reachable(plan)
        if not steps:
            raise UnfitError(f"has no floor between the walls on {place}.")
        monsters, sprites, marks = [], [], []
        for token in plan.tokens:
            monster = self._monster(token)
            if monster and token.at and token.at in steps:
                monsters.append(MonsterAt(monster, square_name(*token.at)))
            elif token.picture or token.emoji:
                kind = self._sprite(token, blocks=not crowded)
                sprites += [SpriteAt(kind, square_name(*token.at))] if token.at else []
            elif token.at:
                marks.append(f"{token.name} at {square_name(*token.at)}")
        taken = {one.at for one in monsters}
        free = [at for spot in steps if (at := square_name(*spot)) not in taken] or [*taken]
        if len(marks) > _MOST_LISTED:
            marks[_MOST_LISTED:] = [f"{len(marks) - _MOST_LISTED} more"]
        return Section(
            name=plan.title,
            picture=self._keep(key, plan.picture) if plan.picture else "",
            map="".join(_row(plan, y) for y in range(plan.height)),
            walls=tuple(f"{square_name(*one)}/{square_name(*other)}" for one, other in sorted(plan.walls)),
            start=tuple(free[:LARGEST_PARTY]),
            sprites=tuple(sprites),
            monsters=tuple(monsters),
            guide=(Note(f"Marked on the map: {listed(marks)}."),) if marks else (),
        )

    def _monster(self, token: Token) -> str | None:
        """The one that it is named after, as "Grumpy Grub 2" and "grub_spawn" are."""
        names = (_NUMBERING.sub("", slug(name)) for name in (token.name, *token.kinds))
        return next((self._monsters[name] for name in names if name in self._monsters), None)

    def _sprite(self, token: Token, *, blocks: bool) -> str:
        """One kind serves every copy of a picture that has the same name."""
        look = token.name, token.picture, token.emoji
        if look not in self._kinds:
            self._kinds[look] = key = _unused(token.name, "sprite", self.sprites.keys() | self._first.sprites)
            self.sprites[key] = SpriteKind(
                token.name, token.emoji or self._keep(f"sprites/{key}", token.picture)
            )
        key = self._kinds[look]
        self.sprites[key] = replace(self.sprites[key], blocks=blocks and self.sprites[key].blocks)
        return key

    def _keep(self, name: str, data: bytes) -> str:
        same = next((path for path, kept in self.pictures.items() if kept == data), None)
        path = same or pictures.path_for(name, data)
        self.pictures[path] = data
        return path


def _row(plan: SourceMap, y: int) -> str:
    return "".join("#" if (x, y) in plan.solid else "." for x in range(plan.width)) + "\n"


def _ask(ways: list[Button], sections: Mapping[int, str]) -> Ask:
    ideas: dict[str, Idea] = {}
    for way in ways:
        key = _unused("onward" if way.to else "home", "", ideas)
        then = Effects(go=sections[way.to]) if way.to else Effects(finish=True)
        ideas[key] = Idea(key, way.label, "🧭" if way.to else "🏠", then=then, when=_PEACE)
    return Ask(tuple(ideas.values()))


def _unused(name: str, otherwise: str, taken: Container[str]) -> str:
    stem = slug(name)[:40].strip("-") or otherwise
    return stem if stem not in taken else next(key for n in count(2) if (key := f"{stem}-{n}") not in taken)
