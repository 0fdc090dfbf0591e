"""From what a player said or tapped to as many as three moves, best first."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Final

from msgspec.structs import replace

from tabletale.engine.ideas import (
    FITS,
    MOST_SUGGESTIONS,
    PICTURES,
    Approach,
    Gist,
    Idea,
    Suggestion,
    Suggestions,
)
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs import aiming, combat, content, ideas, items, movement, store, trials, turns
from tabletale.games.squishy_eggs.my_idea import prepared, targets, telling
from tabletale.games.squishy_eggs.my_idea.improvising import Announce, Improvise, Ordinary, effect
from tabletale.games.squishy_eggs.my_idea.reading import CREATURES, Reading
from tabletale.games.squishy_eggs.my_idea.targets import Target
from tabletale.games.squishy_eggs.personality import KINDNESSES, Kind, says
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Sprite
from tabletale.kit.squares import Squares

_FIRST_THOUGHTS: Final[dict[Kind, tuple[Approach, ...]]] = {
    "monster": ("befriend", "give", "scare", "talk"),
    "friend": ("help", "befriend", "talk"),
    "person": ("talk", "befriend", "perform"),
    "scenery": ("athletics", "search", "sneak"),
    "item": ("help", "perform", "search"),
    "here": ("search", "sneak", "perform"),
}
"""For a thing that was tapped with no picture and no words, and to fill up the three."""
_SHOPPING: Final = ("buy", "purchase", "shop", "how much", "cost")
_TAKING: Final = (None, "take", "eat", "drink", "go", "look")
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
        return (
            Suggestions(reply=refusal.reason)
            if refusal
            else Suggestions(moves=[*thinker.run_errand(*errand)], lit=[errand[1].item])
        )
    for move in thinker.moves():
        moves.setdefault(move.label, move)
        if len(moves) == MOST_SUGGESTIONS:
            break
    if moves and not scene.fighting and thinker.leaves_too_soon():
        first = [*islice(thinker.still_to_do(), MOST_SUGGESTIONS)]
        return Suggestions(
            moves=first or list(moves.values()), reply="Soon! There is something to do here first."
        )
    spent = "That is one for your next turn! There are no actions left in this one, but talking is free."
    return Suggestions(
        moves=list(moves.values()), reply="" if moves else spent, lit=thinker.meant_for_the_story()
    )


class _Thinker(Reading):
    """Turns a reading into moves."""

    @cached_property
    def meant(self) -> Target:
        return self.meant_for(self.approach)[0]

    def moves(self) -> Iterator[Suggestion]:
        if self.undecided:
            target = self.named[0] if self.named else self.myself
            yield from islice(self._from_the_guide(None, target), 1)
            for approach in _FIRST_THOUGHTS[target.kind]:
                yield from self._move(approach, target)
            return
        first, *rest = self.meant_for(self.approach)
        named = next((one for one in (first, *rest) if one in self.named), None)
        if self.idea.at != "nobody" and first.kind == "person":
            named = first
        is_a_greeting = self.idea.gist.verb == "greet" and says(self.words, ("hello", "morning", "hiya"))
        yield from islice(self._from_the_guide("talk" if is_a_greeting else self.approach, named), 2)
        if not (turns.can_pay(self.scene) or self.approach == "talk"):
            return
        yield from self._move(self.approach, first)
        if self.idea.gist.verb != "other" or named:
            yield from islice(self._from_the_guide(self.approach, named, surely=False), 1)
        for approach in self.others:
            yield from self._move(approach, self.meant_for(approach)[0])
        for target in rest:
            yield from self._move(self.approach, target)
        for approach in _FIRST_THOUGHTS[first.kind]:
            yield from self._move(approach, first)

    def meant_for_the_story(self) -> list[str]:
        """What shows that words are no chatter, though they sound like it, such as the answer to a riddle."""
        if next(iter(self.idea.approaches)) in PICTURES:
            return []
        shown = [] if self.scene.state.human_dm else ideas.open_ideas(self.scene)
        return [ideas.row_id(one.id) for one in shown if says(self.words, one.words)]

    def leaves_too_soon(self) -> bool:
        if self.scene.state.human_dm or not says(self.words, prepared.ONWARD):
            return False
        return not any(one.onward or says(self.words, one.words) for one in ideas.open_ideas(self.scene))

    def still_to_do(self) -> Iterator[Suggestion]:
        for idea in ideas.open_ideas(self.scene):
            yield from self._try(next(iter(prepared.approaches(self.scene, idea)), "search"), idea, None)

    def _move(self, approach: Approach, target: Target) -> Iterator[Suggestion]:
        piece, verb = target.piece, self.idea.gist.verb
        if approach == "attack" and target.kind == "monster":
            yield from self._attack(target)
            return
        if isinstance(piece, Hero) and not piece.health and approach in KINDNESSES:
            label = f"Help {piece.name} up"
            yield from self._ordinary(approach, target, label, combat.Revive(piece.id), self._beside(target))
        elif (
            target.kind == "friend"
            and self.item in items.spare(self.hero)
            and (approach == "give" or (approach == "help" and self.hero.items[self.item].usable))
        ):
            label = f"Give {self.hero.items[self.item].name} to {target.name}"
            yield from self._ordinary(
                approach, target, label, items.Give(self.item, target.id), self._beside(target)
            )
        elif target.kind == "item" and approach == "help":
            yield from self.run_errand(f"Use {target.name}", items.Use(self.item))
        elif (
            isinstance(piece, Sprite)
            and piece.sheet.found
            and approach not in ("talk", "flee")
            and verb in _TAKING
        ):
            yield from self._ordinary(approach, target, f"Pick up {target.name}", movement.Move(piece.at), 0)
        item = self.item if target.kind in ("monster", "person") and approach == self.approach else ""
        is_meant = approach == self.approach and target == self.meant
        gist = self.idea.gist if is_meant else Gist()
        action = Improvise(approach, target.id, item=item, words=self.words, gist=gist)
        found = action.worked_out(self.scene, self.hero.id)
        if found is None or not (found[1].free or turns.can_pay(self.scene)):
            return
        it, ruling = found
        if ruling.stand is None:
            yield from self._walk(approach, target, ruling.near)
            return
        yield Suggestion(
            approach,
            (is_meant and self._own_label(target)) or telling.label(it, ruling.deed),
            self.hero.items[item].art if item else "💡" if gist.is_alone else PICTURES[approach][1],
            action,
            chance=ruling.chance(self.hero),
            target=target.id,
            effect=effect(it, ruling),
            test=ruling.skill.capitalize(),
            die=trials.die_for(self.hero, ruling.skill),
            is_own=gist.is_alone,
        )

    def _own_label(self, target: Target) -> str:
        return self.idea.label(target.name if target.kind in CREATURES else "")

    def _beside(self, target: Target) -> Squares:
        return self.grid.within(target.at, 1)

    def _ordinary(
        self, approach: Approach, target: Target, label: str, move: Ordinary, near: Squares
    ) -> Iterator[Suggestion]:
        """From here, or after a walk to one of the squares `near`, or else just the walk."""
        scene, seat = self.scene, self.hero.id
        action = Announce(move, words=self.words)
        if action.check(scene, seat):
            action = Announce(
                move,
                words=self.words,
                via=movement.on_the_way(scene, self.hero, near, spare_action=True) or "",
            )
        if action.check(scene, seat):
            yield from self._walk(approach, target, near) if scene.fighting else ()
            return
        shown = action.preview(scene, seat)
        art, effect = PICTURES[approach][1], shown.text
        yield Suggestion(
            approach, label, art, action, chance=shown.chance, target=target.id, effect=effect, die=shown.die
        )

    def _walk(self, approach: Approach, target: Target, near: Squares) -> Iterator[Suggestion]:
        square = (
            None if near & self.grid.bit[self.hero.at] else movement.on_the_way(self.scene, self.hero, near)
        )
        if square:
            action = Announce(movement.Move(square), words=self.words)
            told = "It is too far to get there and do it in one go, so you set off now."
            yield Suggestion(
                approach,
                f"Run towards {target.name} first",
                "👣",
                action,
                target=target.id,
                effect=told,
                is_first_step=True,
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
        for_another = any(one.kind in CREATURES for one in self.named)
        if item and item.usable and says(self.words, _USING) and not for_another:
            return f"Use {item.name}", items.Use(self.item)
        if says(self.words, _SHOPPING) and self.scene.section.store:
            matches = self.idea.match({key: pack.items[key].name.split() for key in pack.chapter.store.wares})
            for key in [key for key, weight in matches.items() if weight >= FITS][:1]:
                return f"Buy {pack.items[key].name}", store.Buy(key)
        return None

    def run_errand(self, label: str, move: items.Use | store.Buy) -> Iterator[Suggestion]:
        item = self.hero.items.get(move.item) or self.scene.pack.items[move.item]
        for one in self._ordinary(self.approach, self.myself, label, move, 0):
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
            fitting = prepared.sure_fits(scene, approach, target, self.words)
            found = [idea for idea in fitting if prepared.is_the_deed(idea, self.idea.gist)]
        else:
            found = [idea for idea, _ in prepared.fits(scene, approach, target, self.words)]
        for idea in found:
            yield from self._try(
                approach or next(iter(prepared.approaches(scene, idea)), "search"), idea, target
            )

    def _try(self, approach: Approach, idea: content.Idea, target: Target | None) -> Iterator[Suggestion]:
        sprite, test = ideas.subject(self.scene, idea, self.hero), ideas.test_of(self.scene, idea)
        about = targets.of_piece(self.scene, sprite) if sprite else target or self.myself
        near = self._beside(about) if sprite else 0
        if approach == "attack" and "attack" not in idea.approaches:
            approach = next(iter(idea.approaches), "force")
        for move in self._ordinary(approach, about, idea.label, ideas.Try(idea.id, self.hero.id), near):
            if move.label == idea.label:
                move.art, move.test = idea.art, test.skill.capitalize() if test else ""
                move.effect = move.effect or "See what happens!"
            yield move
