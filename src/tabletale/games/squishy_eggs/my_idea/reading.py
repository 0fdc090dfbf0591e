"""What a player most likely means, here and now: which approach, and whom or what it is about."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from tabletale.engine.ideas import PICTURES, Approach, Idea
from tabletale.games.squishy_eggs import ideas, items
from tabletale.games.squishy_eggs.my_idea import targets
from tabletale.games.squishy_eggs.my_idea.improvising import Improvise
from tabletale.games.squishy_eggs.my_idea.targets import Target
from tabletale.games.squishy_eggs.personality import KINDNESSES, says
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster, Thing

SURE: Final = 0.6
"""Below this weight, the listener is only guessing at an approach, or at a thing."""
LIKELY: Final = 0.06
"""An approach with less weight than this is not worth a card."""
MOST_ALIKE: Final = 4
"""How many of several things of one name are tried, to find one that is within reach."""

CREATURES: Final = ("monster", "person", "friend")
_DISARMING: Final[tuple[Approach, ...]] = (*KINDNESSES, "trick")
_ON_CREATURES: Final[set[Approach]] = {
    "attack",
    "befriend",
    "give",
    "scare",
    "trick",
    "talk",
    "perform",
    "force",
}
_SPOKEN: Final[tuple[Approach, ...]] = ("talk", "befriend", "trick", "scare", "perform", "help")
_WET: Final = ("swim", "dive", "splash", "paddle", "fish", "float", "wade", "boat", "raft", "swam")
_UP: Final = ("climb", "swing", "clamber", "clime")
_PRONOUN: Final = re.compile(r"\b(he|him|his|she|her|it|its|them|their)\b", re.IGNORECASE)
_YOU: Final = re.compile(r"\b(you|your|yor)\b", re.IGNORECASE)
_GREETING: Final = re.compile(r"\b(hello|helo|hi|hiya|hey|dear|excuse me|good morning)\b", re.IGNORECASE)
_SPEECH: Final = re.compile(r"\W*(i |we )?(tell|say|ask)\b", re.IGNORECASE)


class Reading:
    def __init__(self, scene: Scene, hero: Hero, idea: Idea) -> None:
        self.scene, self.hero, self.idea, self.words, self.grid = scene, hero, idea, idea.words, scene.grid
        self.myself = Target(hero.id, "here", hero.name, hero.art, hero.at, hero)
        self._weights = dict(self._weigh())
        named = sorted(self._weights, key=lambda one: -self._weights[one])
        self.named = [*filter(None, (targets.find(scene, hero, key) for key in named))]
        bag = {items.bag_card(key): key for key in hero.items}
        self.item = next((bag[key] for key in named if key in bag), "")
        creature = any(one.kind in CREATURES for one in self.named)
        self.greets = creature and bool(_GREETING.search(self.words))

        weights = {way: weight for way, weight in idea.approaches.items() if way in PICTURES}
        ways = list(weights)
        self.undecided = not self.words and weights[ways[0]] == weights[ways[1]]
        unsure = bool(self.words) and weights[ways[0]] < SURE
        hinted = self._hinted()
        self.vague = unsure and not hinted
        fitting: Iterable[Approach] = ways
        if unsure and hinted:
            fitting = hinted
        elif _SPEECH.match(self.words):
            fitting = _SPOKEN
        elif unsure and (scene.fighting or creature) and weights[ways[0]] < SURE / 2:
            # A good parent gives an idea that nobody can place the benefit of the doubt.
            fitting = _DISARMING
        elif unsure and creature:
            fitting = {*_ON_CREATURES, "help", "build"}
        self.approach = next(way for way in ways if way in fitting)
        second_thought = [way for way in ways if way in hinted and self.approach not in hinted][:1]
        self.others = second_thought + [
            way for way in ways[:3] if way != self.approach and weights[way] >= LIKELY
        ]

    def _weigh(self) -> Iterator[tuple[str, float]]:
        """Of two frogs, the one that the story is about comes before the one that is a friend already."""
        scene, alike = self.scene, Counter[str]()
        asked_about = (
            [] if scene.state.human_dm else [one.id for _, about in ideas.about(scene) for one in about]
        )
        tame = [one.id for one in scene.place.friends]
        for key, weight in self.idea.things.items():
            target = targets.find(scene, self.hero, key)
            # In "I want to be its friend", no adventurer is meant.
            unmeant = target and target.kind == "friend" and says(self.words, ["friend"]) and weight <= SURE
            # Nor is any rock in "I rock it to sleep".
            verb = target and target.tile and f"i {target.tile.name} " in self.words.casefold()[:12]
            if target and not verb and not (unmeant and _PRONOUN.search(self.words)):
                alike[target.name] += 1
                if alike[target.name] <= MOST_ALIKE or target.piece:
                    yield (
                        key,
                        weight
                        + 0.05 * (key in asked_about and target.kind != "monster")
                        - 0.2 * (key in tame),
                    )

    def _hinted(self) -> set[Approach]:
        """A word that the pack has lines for says which approaches would do."""
        if self.greets:
            return {"talk"}
        return {
            way for one in self.scene.pack.outcomes if says(self.words, one.words) for way in one.approaches
        }

    def meant_for(self, approach: Approach) -> list[Target]:
        """What was named, or else the things that the approach is most likely meant for."""
        monsters = self._nearest(self.scene.place.monsters)
        if found := self._named_for(approach, monsters):
            return found
        if monsters and _PRONOUN.search(self.words) and approach not in ("flee", "search"):
            return sorted(monsters, key=_limelight)
        # With a monster about, what is said of one's sword or oneself is still meant for the monster.
        mine = [one for one in self.named if one.kind in ("item", "here")]
        on_creatures = approach in _ON_CREATURES or (self.vague and approach in _DISARMING)
        if mine and not (self.words and monsters and on_creatures):
            return mine[:1]
        if on_creatures and monsters:
            return [*monsters, self.myself]
        return self._unnamed(approach, monsters)

    def _named_for(self, approach: Approach, monsters: list[Target]) -> list[Target]:
        weights = self._weights
        creatures = [one for one in self.named if one.kind in CREATURES]
        scenery = [
            one for one in self.named if one.kind == "scenery" and (weights[one.id] > SURE or not monsters)
        ]
        if approach == "build" and not creatures and says(self.words, ("bridge", "raft", "boat")):
            return self._terrain("water", "pit") or scenery[:1]
        if approach == "sneak" and says(self.words, ("behind",)):
            # Whoever is hidden behind is not the one who hides.
            creatures = [one for one in creatures if one.kind != "friend"]
        if creatures and scenery:
            on_scenery = approach in ("athletics", "sneak", "search") and not self.vague
            surer = weights[creatures[0].id] < min(SURE, weights[scenery[0].id])
            creatures = [] if on_scenery or surer else creatures
        if not (named := creatures or scenery):
            return []
        best = [one for one in named if weights[one.id] == weights[named[0].id]]
        meant = next((one for one in best if self._in_reach(approach, one)), None)
        addressed = approach in _SPOKEN and _YOU.search(self.words)
        if (
            self.words
            and monsters
            and not creatures
            and (addressed or approach in ("perform", "scare", "trick"))
        ):
            # In a fight a sock puppet is a prop, and the show is for a monster.
            return [monsters[0], meant or best[0]]
        return [meant] if meant else [best[0], self.myself]

    def _unnamed(self, approach: Approach, monsters: list[Target]) -> list[Target]:
        scene, myself = self.scene, self.myself
        friends = self._nearest(one for one in scene.state.heroes.values() if one is not self.hero)
        if approach == "athletics":
            water, tree = (
                self._terrain("water"),
                self._terrain("tree") or self._terrain("rock", "crate", "log", "wall"),
            )
            if self.words:
                return [*(water if says(self.words, _WET) else tree if says(self.words, _UP) else []), myself]
            return [*tree, *water, *monsters[:1], myself]
        if approach == "help" and not self.vague:
            return sorted([*friends, myself], key=_health_share)
        sprites = self._nearest(scene.place.sprites)
        people = [*(one for one in sprites if one.kind == "person"), *self._nearest(scene.place.friends)]
        if approach in ("attack", "force") and not self.words:
            return [*(one for one in sprites if one.kind == "scenery"), myself]
        if approach in _ON_CREATURES and not (
            self.words and (self.vague or approach in ("perform", "force", "attack"))
        ):
            return [*people[:2], *([] if self.words else friends[:1]), myself]
        return [myself, *(monsters or (people if approach in _ON_CREATURES else sprites))[:2]]

    def _nearest(self, pieces: Iterable[Thing]) -> list[Target]:
        ordered = sorted(pieces, key=lambda piece: self.grid.crow(self.hero.at, piece.at))
        return [targets.of_piece(self.scene, piece) for piece in ordered]

    def _terrain(self, *names: str) -> list[Target]:
        """The nearest square of such terrain, and for choice one that can be got to."""
        scene, hero = self.scene, self.hero
        squares = [square for square, tile in targets.terrain_near(scene, hero) if tile.name in names]
        squares.sort(key=lambda square: self.grid.crow(hero.at, square))
        found = [*filter(None, (targets.find(scene, hero, square) for square in squares[:MOST_ALIKE]))]
        return [one for one in found if self._in_reach("athletics", one)][:1] or found[:1]

    def _in_reach(self, approach: Approach, target: Target) -> bool:
        return approach == "attack" or Improvise(approach, target.id).check(self.scene, self.hero.id) is None


def _limelight(target: Target) -> tuple[bool, bool]:
    """Whom "him" or "it" most likely means: a boss, or else one that an idea has been tried on."""
    assert isinstance(target.piece, Monster)
    return not target.piece.sheet.is_boss, target.piece.wise_to is None


def _health_share(target: Target) -> float:
    assert isinstance(target.piece, Hero)
    return target.piece.health / target.piece.max_health
