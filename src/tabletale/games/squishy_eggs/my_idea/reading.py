"""What a player most likely means, here and now: which approach, and whom or what it is about."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from tabletale.engine.ideas import ON_SOMEONE, PICTURES, Approach, Idea
from tabletale.games.squishy_eggs import ideas, items
from tabletale.games.squishy_eggs.my_idea import targets
from tabletale.games.squishy_eggs.my_idea.improvising import Improvise
from tabletale.games.squishy_eggs.my_idea.targets import Target
from tabletale.games.squishy_eggs.personality import says
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster, Thing

SURE: Final = 0.6
"""Below this weight, the listener is only guessing at a thing."""
LIKELY: Final = 0.06
"""An approach with less weight than this is not worth a card."""
MOST_ALIKE: Final = 4
"""How many of several things of one name are tried, to find one that is within reach."""

CREATURES: Final = ("monster", "person", "friend")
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
_WET: Final = ("swim", "dive", "splash", "paddle", "fish", "float", "wade", "boat", "raft", "swam")
_UP: Final = ("climb", "swing", "clamber", "clime")


class Reading:
    def __init__(self, scene: Scene, hero: Hero, idea: Idea) -> None:
        self.scene, self.hero, self.idea, self.words, self.grid = scene, hero, idea, idea.words, scene.grid
        self.myself = Target(hero.id, "here", hero.name, hero.art, hero.at, piece=hero)
        about = [] if scene.state.human_dm else ideas.about(scene)
        self._asked_about = {one.id for _, pieces in about for one in pieces}
        self._weights = dict(self._weigh())
        named = sorted(self._weights, key=lambda one: -self._weights[one])
        self.named = [*filter(None, (targets.find(scene, hero, key) for key in named))]
        bag = {items.bag_card(key): key for key in hero.items}
        self.item = next((bag[key] for key in named if key in bag), "")

        weights = {way: weight for way, weight in idea.approaches.items() if way in PICTURES}
        ways = list(weights)
        self.undecided = not self.words and weights[ways[0]] == weights[ways[1]]
        # A pea that is flicked at a monster is no sword.
        is_unarmed = idea.gist.verb in ("pelt", "squash", "gobble") and self.item not in hero.weapons
        self.approach: Approach = "force" if idea.approach == "attack" and is_unarmed else idea.approach
        self.others = [way for way in ways[:3] if way != self.approach and weights[way] >= LIKELY]

    def _weigh(self) -> Iterator[tuple[str, float]]:
        """Of two frogs, the one that the story is about comes before the one that is a friend already."""
        scene, alike = self.scene, Counter[str]()
        tame = [one.id for one in scene.place.friends]
        for key, weight in self.idea.things.items():
            target = targets.find(scene, self.hero, key)
            # In "I want to be its friend", no adventurer is meant.
            unmeant = target and target.kind == "friend" and says(self.words, ["friend"]) and weight <= SURE
            if target and not (unmeant and self.idea.gist.verb == "invite"):
                alike[target.name] += 1
                if alike[target.name] <= MOST_ALIKE or target.piece:
                    yield (
                        key,
                        weight
                        + 0.1 * (key in self._asked_about and target.kind != "monster")
                        - 0.2 * (key in tame),
                    )

    def meant_for(self, approach: Approach) -> list[Target]:
        """What was named, or else the things that the approach is most likely meant for."""
        scene, at = self.scene, self.idea.at if approach == self.approach else ""
        monsters = self._nearest(scene.place.monsters)
        if at == "nobody" and not (approach == "build" and says(self.words, ("bridge", "raft", "boat"))):
            things = [one for one in self.named if one.kind not in CREATURES and self._weights[one.id] > SURE]
            unnamed = (
                self._unnamed(approach, [])
                if approach == "athletics" and not (self.idea.gist.verb or self.idea.gist.thing)
                else []
            )
            return [*self._in_reach_first(approach, things)[:1], *unnamed, self.myself]
        if found := self._named_for(approach, monsters, at_someone=at == "someone"):
            return found
        meant = sorted(monsters or self._nearest(scene.place.friends), key=_limelight) or self._people()
        if at == "someone" and approach != "flee" and meant:
            return meant
        # With a monster about, what is said of one's sword or oneself is still meant for the monster.
        mine = [one for one in self.named if one.kind in ("item", "here")]
        on_creatures = approach in _ON_CREATURES or self.idea.gist.verb in ON_SOMEONE
        if mine and not (self.words and monsters and on_creatures):
            return mine[:1]
        if on_creatures and monsters:
            return [*monsters, self.myself]
        return self._unnamed(approach, monsters)

    def _in_reach_first(self, approach: Approach, named: list[Target]) -> list[Target]:
        """Of those that are named most surely."""
        best = [one for one in named if self._weights[one.id] == self._weights[named[0].id]]
        return [one for one in best if self._in_reach(approach, one)][:1] or best

    def _people(self) -> list[Target]:
        """Whoever the story would have you talk to comes first."""
        place = self.scene.place
        people = [one for one in self._nearest([*place.sprites, *place.friends]) if one.kind == "person"]
        return sorted(people, key=lambda one: one.id not in self._asked_about)

    def _named_for(self, approach: Approach, monsters: list[Target], *, at_someone: bool) -> list[Target]:
        weights, verb = self._weights, self.idea.gist.verb
        creatures = [one for one in self.named if one.kind in CREATURES and weights[one.id] > SURE * 0.6]
        scenery = [
            one for one in self.named if one.kind == "scenery" and (weights[one.id] > SURE or not monsters)
        ]
        if approach == "build" and not creatures and says(self.words, ("bridge", "raft", "boat")):
            return self._terrain("water", "pit") or scenery[:1]
        if approach == "sneak" and says(self.words, ("behind",)):
            # Whoever is hidden behind is not the one who hides.
            creatures = [one for one in creatures if one.kind != "friend"]
        if approach in ("athletics", "sneak", "search") and scenery and not verb:
            creatures = []
        elif (
            not creatures
            and self.words
            and monsters
            and (at_someone or approach in ("perform", "scare", "trick"))
        ):
            # In a fight a log is a prop, and what is done with it is for a monster.
            return []
        if not (named := creatures or scenery):
            return []
        first = self._in_reach_first(approach, named)[0]
        return [first] if self._in_reach(approach, first) else [first, self.myself]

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
        if approach == "help" and not self.idea.gist.verb:
            return sorted([*friends, myself], key=_health_share)
        sprites = self._nearest(scene.place.sprites)
        people = self._people()
        if approach in ("attack", "force") and not self.words:
            return [*(one for one in sprites if one.kind == "scenery"), myself]
        if approach in _ON_CREATURES and not (self.words and approach in ("perform", "force", "attack")):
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
        return approach == "attack" or not Improvise(approach, target.id, gist=self.idea.gist).check(
            self.scene, self.hero.id
        )


def _limelight(target: Target) -> tuple[bool, bool, int]:
    """Whom "him" or "it" most likely means: a boss, one that an idea has been tried on, or the biggest."""
    assert isinstance(target.piece, Monster)
    return not target.piece.sheet.is_boss, target.piece.wise_to is None, -target.piece.max_health


def _health_share(target: Target) -> float:
    assert isinstance(target.piece, Hero)
    return target.piece.health / target.piece.max_health
