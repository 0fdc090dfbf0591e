"""From what a player said or tapped to as many as three moves, best first."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from msgspec.structs import replace

from tabletale.engine.ideas import FITS, MOST_SUGGESTIONS, PICTURES, Approach, Idea, Suggestion, Suggestions
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs import aiming, combat, content, ideas, items, movement, store, trials, turns
from tabletale.games.squishy_eggs.my_idea import prepared, targets, telling
from tabletale.games.squishy_eggs.my_idea.improvising import Announce, Improvise, Ordinary, effect
from tabletale.games.squishy_eggs.my_idea.targets import Target
from tabletale.games.squishy_eggs.personality import KINDNESSES, Kind, says
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster, Sprite, Thing
from tabletale.kit.squares import Squares

LIKELY: Final = 0.06
"""An approach with less weight than this gives way to other ways of doing the likeliest."""
SURE: Final = 0.5
MOST_ALIKE: Final = 4
"""How many of several things of one name are tried, to find one that is within reach."""

_ON_CREATURES: Final = {"attack", "befriend", "give", "scare", "trick", "talk", "perform", "force"}
_FIRST_THOUGHTS: Final[dict[Kind, tuple[Approach, ...]]] = {
    "monster": ("befriend", "give", "scare", "talk"),
    "friend": ("help", "befriend", "talk"),
    "person": ("talk", "befriend", "perform"),
    "scenery": ("athletics", "search", "sneak"),
    "item": ("help", "perform", "search"),
    "here": ("search", "sneak", "perform"),
}
"""For a thing that was tapped with no picture and no words, and to fill up the three."""
_WET: Final = ("swim", "dive", "splash", "paddle", "fish", "float", "wade", "boat", "raft", "swam")
_UP: Final = ("climb", "swing", "clamber", "clime")
_PRONOUN: Final = re.compile(r"\b(he|him|his|she|her|it|its|them|their)\b", re.IGNORECASE)
_SHOPPING: Final = ("buy", "purchase", "shop")
_USING: Final = ("drink", "eat", "use", "gulp", "slurp", "sip")


def suggest(scene: Scene, seat: Seat, idea: Idea) -> Suggestions:
    hero = scene.state.heroes.get(seat)
    if hero is None or scene.over:
        return Suggestions()
    if wait := turns.explain_wait(scene, seat):
        return Suggestions(reply=f"{wait.reason} Keep that idea warm.")
    moves: dict[object, Suggestion] = {}
    thinker = _Thinker(scene, hero, idea)
    if errand := thinker.errand():
        refusal = errand[1].check(scene, seat)
        return Suggestions(reply=refusal.reason) if refusal else Suggestions([*thinker.run_errand(*errand)])
    for move in thinker.moves():
        moves.setdefault(move.label, move)
        if len(moves) == MOST_SUGGESTIONS:
            break
    spent = "That is one for your next turn! There are no actions left in this one, but talking is free."
    return Suggestions(list(moves.values()), reply="" if moves else spent)


def _limelight(target: Target) -> tuple[bool, bool]:
    """Whom "him" or "it" most likely means: a boss, or else one that an idea has been tried on."""
    assert isinstance(target.piece, Monster)
    return not target.piece.sheet.is_boss, target.piece.wise_to is None


def _hinted(scene: Scene, words: str) -> set[Approach]:
    """Where the listener is unsure, a word that the pack has lines for says which approaches would do."""
    return {way for one in scene.pack.outcomes if says(words, one.words) for way in one.approaches}


class _Thinker:
    def __init__(self, scene: Scene, hero: Hero, idea: Idea) -> None:
        self.scene, self.hero, self.idea, self.words = scene, hero, idea, idea.words
        self.grid = scene.grid
        weights = idea.things
        found = (targets.find(scene, hero, key) for key in weights)
        alike = Counter[str]()
        self.named: list[Target] = []
        for target in filter(None, found):
            alike[target.name] += 1
            if alike[target.name] <= MOST_ALIKE:
                self.named.append(target)
        bag = {items.bag_card(key): key for key in hero.items}
        self.item = next((bag[key] for key in weights if key in bag), "")
        deeds = [(approach, weight) for approach, weight in idea.approaches.items() if approach in PICTURES]
        self.undecided = not self.words and deeds[0][1] == deeds[1][1]
        hinted = _hinted(scene, self.words)
        if deeds[0][1] < SURE:
            deeds.sort(key=lambda deed: deed[0] not in hinted)
        self.approach = deeds[0][0]
        second_thought = [way for way, _ in deeds if way in hinted and self.approach not in hinted][:1]
        self.others = second_thought + [way for way, weight in deeds[1:3] if weight >= LIKELY]
        if self.approach == "befriend" and says(self.words, ["friend"]):
            # In "I want to be its friend", no adventurer is meant.
            self.named = [one for one in self.named if one.kind != "friend" or says(self.words, [one.name])]

    def moves(self) -> Iterator[Suggestion]:
        if self.undecided:
            target = self.named[0] if self.named else self._myself()
            yield from islice(self._from_the_guide(None, target), 1)
            for approach in _FIRST_THOUGHTS[target.kind]:
                yield from self._move(approach, target)
            return
        first, *rest = self._targets(self.approach)
        named = next((one for one in (first, *rest) if one in self.named), None)
        yield from islice(self._from_the_guide(self.approach, named), 2)
        if not (turns.can_pay(self.scene) or self.approach == "talk"):
            return
        yield from self._move(self.approach, first)
        yield from islice(self._from_the_guide(self.approach, named, surely=False), 1)
        for approach in self.others:
            yield from self._move(approach, self._targets(approach)[0])
        for target in rest:
            yield from self._move(self.approach, target)
        for approach in _FIRST_THOUGHTS[first.kind]:
            yield from self._move(approach, first)

    # Whom or what it is about

    def _myself(self) -> Target:
        found = targets.find(self.scene, self.hero, self.hero.id)
        assert found is not None
        return found

    def _targets(self, approach: Approach) -> list[Target]:
        """What was named, or else the things that the approach is most likely meant for."""
        scene, weights = self.scene, self.idea.things
        creatures = [one for one in self.named if one.kind in ("monster", "friend", "person")]
        scenery = [one for one in self.named if one.kind == "scenery"]
        on_scenery = approach in ("athletics", "sneak", "search") and scenery
        surer = scenery and creatures and weights[creatures[0].id] < min(0.65, weights[scenery[0].id])
        named = scenery if on_scenery or surer else creatures or scenery
        if approach == "build" and not creatures and says(self.words, ("bridge", "raft", "boat")):
            named = self._terrain("water", "pit") or named
            weights = dict.fromkeys([one.id for one in named], 1)
        monsters = self._nearest(scene.place.monsters)
        if named:
            best = [one for one in named if weights[one.id] == weights[named[0].id]]
            meant = next((one for one in best if self._in_reach(approach, one)), None)
            if self.words and monsters and named is scenery and approach in ("perform", "scare", "trick"):
                # In a fight a sock puppet is a prop, and the show is for a monster.
                return [monsters[0], meant or best[0]]
            return [meant] if meant else [best[0], self._myself()]
        if monsters and _PRONOUN.search(self.words) and approach not in ("flee", "search"):
            return sorted(monsters, key=_limelight)
        # With a monster about, what is said of one's sword or oneself is still meant for the monster.
        if self.named and not (self.words and monsters and approach in _ON_CREATURES):
            return self.named[:1]
        friends = [one for one in scene.state.heroes.values() if one is not self.hero]
        neediest = sorted(self._nearest(friends), key=self._health_share)
        if approach == "athletics":
            water, tree = (
                self._terrain("water"),
                self._terrain("tree") or self._terrain("rock", "crate", "log", "wall"),
            )
            if self.words:
                return [
                    *(water if says(self.words, _WET) else tree if says(self.words, _UP) else []),
                    self._myself(),
                ]
            return [*tree, *water, *monsters[:1], self._myself()]
        if approach == "help":
            mine = self._health_share(self._myself()) < min(map(self._health_share, neediest), default=2)
            return [self._myself(), *neediest] if mine else [*neediest, self._myself()]
        if approach in _ON_CREATURES and monsters:
            return [*monsters, self._myself()]
        around = self._nearest([*scene.place.friends, *scene.place.sprites])
        people = [one for one in around if one.kind == "person"]
        if approach in _ON_CREATURES and not (self.words and approach in ("perform", "force", "attack")):
            suits = (
                people
                if approach not in ("attack", "force")
                else [one for one in around if one not in people]
            )
            return [*suits[:2], self._myself()] if self.words else [*suits[:2], *neediest[:1], self._myself()]
        return [self._myself(), *(monsters or (people if approach in _ON_CREATURES else around))[:2]]

    def _nearest(self, pieces: Iterable[Thing]) -> list[Target]:
        ordered = sorted(pieces, key=lambda piece: self.grid.crow(self.hero.at, piece.at))
        return [targets.of_piece(self.scene, piece) for piece in ordered]

    @staticmethod
    def _health_share(target: Target) -> float:
        return target.piece.health / target.piece.max_health if isinstance(target.piece, Hero) else 1

    def _terrain(self, *names: str) -> list[Target]:
        """The nearest square of such terrain, and for choice one that can be got to."""
        scene, hero = self.scene, self.hero
        squares = [square for square, tile in targets.terrain_near(scene, hero) if tile.name in names]
        squares.sort(key=lambda square: self.grid.crow(hero.at, square))
        found = [*filter(None, (targets.find(scene, hero, square) for square in squares[:MOST_ALIKE]))]
        return [one for one in found if self._in_reach("athletics", one)][:1] or found[:1]

    def _in_reach(self, approach: Approach, target: Target) -> bool:
        return approach == "attack" or Improvise(approach, target.id).check(self.scene, self.hero.id) is None

    # The moves

    def _move(self, approach: Approach, target: Target) -> Iterator[Suggestion]:
        piece = target.piece
        if approach == "attack" and target.kind == "monster":
            yield from self._attack(target)
            return
        if isinstance(piece, Hero) and not piece.health and approach in KINDNESSES:
            label = f"Help {piece.name} up"
            yield from self._ordinary(approach, target, label, combat.Revive(piece.id), self._beside(target))
        elif target.kind == "friend" and approach in ("give", "help") and self.item in items.spare(self.hero):
            label = f"Give {self.hero.items[self.item].name} to {target.name}"
            yield from self._ordinary(
                approach, target, label, items.Give(self.item, target.id), self._beside(target)
            )
        elif target.kind == "item" and approach == "help":
            yield from self.run_errand(f"Use {target.name}", items.Use(self.item))
        elif isinstance(piece, Sprite) and piece.sheet.found and approach not in ("talk", "flee"):
            yield from self._ordinary(approach, target, f"Pick up {target.name}", movement.Move(piece.at), 0)
        item = self.item if target.kind in ("monster", "person") and approach == self.approach else ""
        action = Improvise(approach, target.id, item, self.words)
        found = action.worked_out(self.scene, self.hero.id)
        if found is None or not (found[1].free or turns.can_pay(self.scene)):
            return
        it, ruling = found
        if ruling.stand is None:
            yield from self._walk(approach, target, ruling.near)
            return
        yield Suggestion(
            approach,
            telling.label(it, ruling.deed),
            self.hero.items[item].art if item else PICTURES[approach][1],
            action,
            chance=ruling.chance(self.hero),
            target=target.id,
            effect=effect(it, ruling),
            test=ruling.skill.capitalize(),
            die=trials.die_for(self.hero, ruling.skill),
        )

    def _beside(self, target: Target) -> Squares:
        return self.grid.within(target.at, 1)

    def _ordinary(
        self, approach: Approach, target: Target, label: str, move: Ordinary, near: Squares
    ) -> Iterator[Suggestion]:
        """From here, or after a walk to one of the squares `near`, or else just the walk."""
        scene, seat = self.scene, self.hero.id
        action = Announce(move, self.words)
        if action.check(scene, seat):
            action = Announce(
                move, self.words, movement.on_the_way(scene, self.hero, near, spare_action=True) or ""
            )
        if action.check(scene, seat):
            yield from self._walk(approach, target, near) if scene.fighting else ()
            return
        shown = action.preview(scene, seat)
        art, effect = PICTURES[approach][1], shown.text
        yield Suggestion(approach, label, art, action, shown.chance, target.id, effect=effect, die=shown.die)

    def _walk(self, approach: Approach, target: Target, near: Squares) -> Iterator[Suggestion]:
        square = (
            None if near & self.grid.bit[self.hero.at] else movement.on_the_way(self.scene, self.hero, near)
        )
        if square:
            action = Announce(movement.Move(square), self.words)
            told = "It is too far to get there and do it in one go, so you set off now."
            yield Suggestion(
                approach, f"Run towards {target.name}", "👣", action, target=target.id, effect=told
            )

    def _attack(self, target: Target) -> Iterator[Suggestion]:
        """With the weapon that was named, or else the best that is within reach."""
        scene, grid, hero = self.scene, self.grid, self.hero
        weapons = {self.item: hero.weapons[self.item]} if self.item in hero.weapons else hero.weapons
        order = sorted(
            weapons, key=lambda key: (weapons[key].once, -weapons[key].damage, -weapons[key].range)
        )
        for key in order[:1]:
            weapon = weapons[key]
            figures = aiming.in_the_way(scene, grid, hero, weapon.range)
            in_range = grid.names(grid.within(target.at, weapon.range) & (grid.open | grid.bit[hero.at]))
            near = grid.squares(at for at in in_range if grid.sees(at, target.at, figures))
            label = f"Attack {target.name} with {weapon.name}"
            for move in self._ordinary("attack", target, label, combat.Attack(key, target.at), near):
                yield replace(move, art=weapon.art, test="Attack") if move.die else move

    def errand(self) -> tuple[str, items.Use | store.Buy] | None:
        """Drinking a potion and shopping are no tests. If one cannot be done, the reason is the answer."""
        pack, item = self.scene.pack, self.hero.items.get(self.item)
        for_another = any(one.kind in ("monster", "person", "friend") for one in self.named)
        if item and item.usable and says(self.words, _USING) and not for_another:
            return f"Use {item.name}", items.Use(self.item)
        if says(self.words, _SHOPPING) and self.scene.section.store:
            matches = self.idea.match({key: pack.items[key].name.split() for key in pack.chapter.store.wares})
            for key in [key for key, weight in matches.items() if weight >= FITS][:1]:
                return f"Buy {pack.items[key].name}", store.Buy(key)
        return None

    def run_errand(self, label: str, move: items.Use | store.Buy) -> Iterator[Suggestion]:
        item = self.hero.items.get(move.item) or self.scene.pack.items[move.item]
        for one in self._ordinary(self.approach, self._myself(), label, move, 0):
            yield replace(one, art=item.art)

    def _from_the_guide(
        self, approach: Approach | None, target: Target | None, *, surely: bool = True
    ) -> Iterator[Suggestion]:
        """A human dungeon master keeps the guide to themselves, and is told of the fit instead."""
        scene = self.scene
        if scene.state.human_dm:
            return
        if approach is None:
            found = [idea for idea, about in ideas.about(scene) if target and target.piece in about]
        elif surely:
            found = prepared.sure_fits(scene, approach, target, self.words)
        else:
            found = [idea for idea, _ in prepared.fits(scene, approach, target, self.words)]
        for idea in found:
            yield from self._try(
                approach or next(iter(prepared.approaches(scene, idea)), "search"), idea, target
            )

    def _try(self, approach: Approach, idea: content.Idea, target: Target | None) -> Iterator[Suggestion]:
        sprite, test = ideas.subject(self.scene, idea, self.hero), ideas.test_of(self.scene, idea)
        about = targets.of_piece(self.scene, sprite) if sprite else target or self._myself()
        near = self._beside(about) if sprite else 0
        if approach == "attack" and "attack" not in idea.approaches:
            approach = next(iter(idea.approaches), "force")
        for move in self._ordinary(approach, about, idea.label, ideas.Try(idea.id, self.hero.id), near):
            if move.label == idea.label:
                move.art, move.test = idea.art, test.skill.capitalize() if test else ""
                move.effect = move.effect or "See what happens!"
            yield move
