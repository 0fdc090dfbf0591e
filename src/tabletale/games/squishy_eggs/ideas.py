"""The guide's answers to "What do you do?" (SE-27). The players take them, or a human dungeon master does."""

from collections.abc import Iterator
from functools import partial
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import GM, Seat
from tabletale.games.squishy_eggs import movement, pieces, store, story, trials, turns
from tabletale.games.squishy_eggs.content import Ask, Effects, Idea, Test
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Monster, Sprite


def row_id(idea: str) -> str:
    return f"idea:{idea}"


def open_asks(scene: Scene) -> Iterator[Ask]:
    for ask in scene.section.asks_for_a_fight if scene.place.monsters else scene.section.asks:
        if scene.holds(ask.when):
            yield ask


def open_ideas(scene: Scene) -> list[Idea]:
    return [idea for ask in open_asks(scene) for idea in ask.ideas if is_open(scene, idea)]


def is_open(scene: Scene, idea: Idea) -> bool:
    if idea.test:
        return trials.is_open(scene, scene.section.tests[idea.test]) and scene.holds(idea.when)
    # A way onward stays open, for a party that comes back.
    return (idea.id not in scene.place.taken or idea.onward) and scene.holds(idea.when)


def test_of(scene: Scene, idea: Idea) -> Test | None:
    return scene.section.tests[idea.test] if idea.test else None


def subject(scene: Scene, idea: Idea, hero: Hero) -> Sprite | None:
    """The nearest of the sprites that an idea is about."""
    sprites = [sprite for sprite in scene.place.sprites if sprite.kind == idea.at] if idea.at else []
    if len(sprites) < 2:
        return sprites[0] if sprites else None
    return min(sprites, key=lambda sprite: scene.distance(hero.at, sprite.at))


def about(scene: Scene) -> list[tuple[Idea, list[Monster | Sprite]]]:
    """Each open idea with its pieces: the sprites that it is `at`, or else the monsters that it waits for.

    A human dungeon master's tap on a monster has tools enough to offer.
    """
    place, found = scene.place, []
    for ask in open_asks(scene):
        for idea in filter(partial(is_open, scene), ask.ideas):
            things: list[Monster | Sprite] = [sprite for sprite in place.sprites if sprite.kind == idea.at]
            kinds = () if idea.at or scene.state.human_dm else idea.when.present or ask.when.present
            found.append((idea, things + [monster for monster in place.monsters if monster.kind in kinds]))
    return found


def volunteers(scene: Scene, seat: Seat, idea: Idea) -> list[Hero]:
    """Who could do it, best first. Outside a fight the party picks whom to send to a test."""
    state, test = scene.state, test_of(scene, idea)
    if state.turn:
        return [state.heroes[state.turn.figure]] if state.turn.figure in state.heroes else []
    asker = state.heroes[state.spotlight if seat == GM else seat]
    if test is None or test.everyone:
        return [asker]
    return sorted(scene.standing, key=lambda hero: (-trials.die_for(hero, test.skill), hero is not asker))


def _check_means(scene: Scene, idea: Idea, hero: Hero) -> Refusal | None:
    if scene.fighting:
        sprite = subject(scene, idea, hero)
        if sprite and scene.distance(hero.at, sprite.at) > 1:
            return Refusal(f"Go right up to {sprite.name}, at {sprite.at}, first.", waivable=True)
        if not idea.only_talk and (refusal := turns.check_pay(scene)):
            return refusal
    return store.check_gold(scene, idea.cost, "That") if idea.cost else None


class Try(SceneAction[Scene], frozen=True):
    """Take one of the guide's ideas, with `hero` as the one who does it."""

    taken_by = "anyone"
    during = During(
        ("turn", "explore", "guide", "approve"), otherwise="The adventurers have to wait for their turn."
    )

    idea: str
    hero: Seat

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.human_dm and seat != GM:
            return Refusal("Tell the dungeon master what you would like to try.")
        idea, hero = scene.section.ideas.get(self.idea), scene.state.heroes.get(self.hero)
        if idea is None or idea not in open_ideas(scene):
            return Refusal("That is not one of the things to do just now.")
        if hero is None or hero not in volunteers(scene, seat, idea):
            return Refusal("Pick an adventurer who can be the one to do that just now.")
        return _check_means(scene, idea, hero)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, place = scene.state, scene.place
        idea, hero = scene.section.ideas[self.idea], state.heroes[self.hero]
        test = test_of(scene, idea)
        state.beat += 1
        state.spotlight, place.page_done = hero.id, True
        if seat != GM and not scene.fighting:
            turns.pass_the_choice(scene, seat)
        ctx.tell(f"{hero.name}: {idea.label}", art=idea.art, style="minor")
        paid = (0 if idea.only_talk else turns.pay(scene)), min(idea.cost, state.gold)
        if not scene.fighting and (sprite := subject(scene, idea, hero)):
            movement.stroll_up_to(scene, hero, sprite.at, ctx)
        pieces.change_gold(scene, -idea.cost, ctx)

        if idea.id not in place.taken:
            place.taken.append(idea.id)
            if idea.text:
                story.tell(scene, idea.text, idea.speaker, idea.art, hero, ctx)
            story.happen(scene, idea.then, hero, ctx)
        elif idea.onward:
            story.happen(scene, Effects(go=idea.then.go, finish=idea.then.finish), hero, ctx)
        if test and scene.place is place:
            trials.call(scene, test, scene.standing if test.everyone else [hero], paid, ctx)
            # Whoever chose a test for themselves has just seen its chance, and need not be asked again.
            if state.trial and seat in state.trial.waiting:
                trials.RollTest().apply(scene, seat, ctx)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        if (seat == GM) != scene.state.human_dm:
            return []
        return [
            cls(idea.id, hero.id)
            for idea in open_ideas(scene)
            for hero in volunteers(scene, seat, idea)
            if _check_means(scene, idea, hero) is None
        ]

    @classmethod
    def at_most(cls, scene: Scene, seat: Seat) -> int:
        return len(scene.section.ideas) * (1 if scene.state.turn else len(scene.state.heroes))

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        things = {idea.id: [thing.id for thing in found] for idea, found in about(scene)}
        for action in cls.legal(scene, seat):
            idea, hero = scene.section.ideas[action.idea], scene.state.heroes[action.hero]
            test, on = test_of(scene, idea), [row_id(idea.id), *things[idea.id]]
            if test and not test.everyone and not scene.fighting and len(scene.state.heroes) > 1:
                short = f"{hero.name} (d{trials.die_for(hero, test.skill)})"
                yield Offer(f"{idea.label} ({hero.name})", action, art=hero.art, on=on, short=short)
            else:
                yield Offer(idea.label, action, art=idea.art, on=on)

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        hero = scene.state.spotlight if seat == GM else seat
        shown = open_ideas(scene) if seat == GM or not scene.state.human_dm else []
        return [Attempt(row_id(idea.id), cls(idea.id, hero)) for idea in shown]

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        idea, hero = scene.section.ideas[self.idea], scene.state.heroes[self.hero]
        test, sprite = test_of(scene, idea), subject(scene, idea, hero)
        notes = [
            f"It costs {idea.cost} gold." * bool(idea.cost),
            "Everyone goes on together. Is there anything left to do here?" * bool(idea.then.go),
            "This ends the chapter for everyone. Is there anything left to do?" * idea.then.finish,
            turns.cost_in_words(scene) * (not idea.only_talk),
            idea.text.strip().replace("{hero}", hero.name) * (seat == GM),
        ]
        shown = Preview(
            title=idea.label,
            text="",
            confirm="Let’s go!" if idea.onward else "Yes!",
            pictures=[hero.art, idea.art],
        )
        shown.hits = [sprite.id] if sprite else []
        if test:
            rollers, sides = scene.standing if test.everyone else [hero], trials.die_for(hero, test.skill)
            who = "Everyone rolls." if len(rollers) > 1 else f"{hero.name} rolls a d{sides}."
            notes.insert(0, f"A test of {test.skill}. {who}")
            shown.chance, shown.needs = trials.chance(test, rollers), f"{test.target} or more succeeds"
            shown.confirm, shown.die = (
                ("Roll!", sides) if seat in [one.id for one in rollers] else ("Try it", 0)
            )
        shown.text = " ".join(filter(None, notes))
        return shown
