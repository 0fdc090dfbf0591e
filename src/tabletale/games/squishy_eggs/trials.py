"""Tests of awareness, strength, dexterity and intelligence (SE-24 to SE-26)."""

from collections.abc import Iterator
from typing import Annotated, TypeAlias

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import built, form
from tabletale.engine.offers import CardField, ChoiceField, Offer, Option, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Die, Sum, Tag, Term
from tabletale.games.squishy_eggs import pieces, story, turns
from tabletale.games.squishy_eggs.content import Band, Skill, Test
from tabletale.games.squishy_eggs.dm_tool import HAT, DmTool, who
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Trial
from tabletale.kit.words import listed
from tabletale.packs.invented import links_to

UNSCRIPTED = "unscripted"
EVERYONE = Option("", "Everyone", art="👪")
SKILL_ART: dict[Skill, str] = {"awareness": "👀", "strength": "💪", "dexterity": "🤸", "intelligence": "🧠"}
SKILLS = {skill: (skill.capitalize(), art) for skill, art in SKILL_ART.items()}
_WRITTEN_AHEAD = [
    "block",
    "id",
    "when",
    "reward",
    "everyone",
    "repeatable",
    "from",
    "again",
    "flags",
    "finish",
]


def die_for(hero: Hero, skill: Skill) -> int:
    return 6 if skill in ("awareness", hero.good_at) else 4


def chance(test: Test, heroes: list[Hero]) -> float:
    """That at least one of them succeeds."""
    all_fail = 1.0
    for hero in heroes:
        sides = die_for(hero, test.skill)
        all_fail *= 1 - hero.with_luck(1 - min(test.target - 1, sides) / sides)
    return 1 - all_fail


def throw(hero: Hero, sides: int, why: str, ctx: Context) -> tuple[int, list[Die]]:
    """The face that counts, and the dice. Luck is spent on a second die (SE-35)."""
    faces = ctx.roll(hero.id, [sides] * (1 + hero.lucky), why)
    hero.lucky = False
    return max(faces), [Die(sides, face) for face in faces]


def terms(face: int, target: int) -> list[Term]:
    return [
        Term(str(face), label="rolled"),
        Term("≥" if face >= target else "<"),
        Term(str(target), label="needed"),
    ]


def is_open(scene: Scene, test: Test) -> bool:
    place = scene.place
    spent = test.id in place.passed if test.repeatable else test.id in place.tries
    return not spent and scene.holds(test.when)


def loose_tests(scene: Scene) -> dict[str, Test]:
    """The open tests that no idea calls, which only a human dungeon master can, by their rows' ids."""
    called = {idea.test for idea in scene.section.ideas.values()}
    tests = scene.section.tests.values()
    return {f"test:{test.id}": test for test in tests if test.id not in called and is_open(scene, test)}


def unscripted(skill: Skill, name: str = "do it") -> Test:
    """A test with the usual bands, whose story the dungeon master tells."""
    return Test(
        id=UNSCRIPTED,
        name=name,
        skill=skill,
        critical_success=Band("{hero} does it, and brilliantly!"),
        success=Band("{hero} does it!"),
        failure=Band("{hero} does not quite manage it."),
        critical_failure=Band("Oh dear. That went very wrong for {hero}."),
    )


def call(scene: Scene, test: Test, heroes: list[Hero], paid: tuple[int, int], ctx: Context) -> None:
    scene.state.trial = Trial(test, [hero.id for hero in heroes], refund=paid)
    scene.place.tries[test.id] = scene.place.tries.get(test.id, 0) + 1
    names = listed([hero.name for hero in heroes])
    ctx.tell(f"A test of {test.skill} for {names}: {test.name}.", art=SKILL_ART[test.skill], style="minor")


def still_waiting(scene: Scene) -> bool:
    """Close a test that has nobody left on their feet to roll it."""
    state = scene.state
    scene.trial.waiting = [seat for seat in scene.trial.waiting if state.heroes[seat].health]
    if not scene.trial.waiting:
        state.trial = None
    return state.trial is not None


class RollTest(SceneAction[Scene], frozen=True):
    during = During(("test",), otherwise="There is no test for you to roll.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero, place, test = scene.state.heroes[seat], scene.place, scene.trial.test
        face, dice = throw(hero, die_for(hero, test.skill), f"to {test.name}", ctx)
        scene.trial.waiting.remove(seat)
        scene.trial.refund = None
        name, _, band = next(entry for entry in test.bands if face >= entry[1])
        passed = face >= test.target

        result = Tag(name, tone="good" if passed else "bad")
        arithmetic = Sum(f"{hero.name}’s {test.skill}", dice, terms(face, test.target), result)
        told = f"{hero.name} tries to {test.name}: {name.lower()}."
        ctx.tell(told, art=SKILL_ART[test.skill], roll=arithmetic, sound="hit" if passed else "miss")
        words = scene.next_line(f"{test.id} {name}", (band.text, *band.again))
        story.tell(scene, words, band.speaker, hero.art, hero, ctx)
        story.happen(scene, band.then, hero, ctx)
        if passed and test.id not in place.passed:
            place.passed.append(test.id)
            story.happen(scene, test.reward, hero, ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer(f"Roll for {scene.state.heroes[seat].name}", self, art="🎲", main=True)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        hero, test = scene.state.heroes[seat], scene.trial.test
        shown = Preview(
            title=f"Try to {test.name}?",
            text=f"A test of {test.skill}.",
            confirm="Roll!",
            pictures=[hero.art],
        )
        shown.die, shown.chance = die_for(hero, test.skill), chance(test, [hero])
        shown.needs = f"{test.target} or more succeeds"
        return shown


Tester: TypeAlias = Annotated[Seat, built(lambda scene: who(scene.standing, EVERYONE))]


def _test_card(scene: Scene) -> CardField:
    links = links_to(items=scene.pack.items)
    return CardField("card", "Test", "Test", links=links, without=_WRITTEN_AHEAD, longest=60)


class TestTool(DmTool, frozen=True):
    """Calls a test for one adventurer or, with no `hero`, for everyone."""

    drawer = "Story"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.held_up:
            return Refusal("Another test or an idea is still waiting. Finish it or call it off first.")
        return super().check(scene, seat)

    def call(self, scene: Scene, test: Test, hero: Seat, ctx: Context) -> None:
        """In a fight, a test that an adventurer takes alone on their own turn is one of their actions."""
        state = scene.state
        paid = turns.pay(scene) if state.turn and state.turn.figure == hero else 0
        scene.place.page_done = True
        call(scene, test, [state.heroes[hero]] if hero else scene.standing, (paid, 0), ctx)


class InventTest(TestTool, frozen=True):
    label, icon = "Call a test", "🎲"

    hero: Tester = ""
    card: Annotated[Test, built(_test_card)] = unscripted("awareness")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        test = replace(self.card, id=UNSCRIPTED, name=self.card.name.strip())
        scene.state.made_up.tests[f"{test.skill}:{test.name}"] = test
        self.call(scene, test, self.hero, ctx)


class CallTest(TestTool, frozen=True):
    test: str
    hero: Tester = ""

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        test = scene.section.tests.get(self.test)
        if test is None:
            return Refusal("The guide has no such test here.")
        closed = None if is_open(scene, test) else Refusal("That test is over.", waivable=True)
        return super().check(scene, seat) or closed

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        self.call(scene, scene.section.tests[self.test], self.hero, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        fields = form(cls, scene=scene)
        tester = cls.first_answer(scene, who(scene.standing))
        for row, test in loose_tests(scene).items():
            action, art = cls(test.id, hero="" if test.everyone else tester), SKILL_ART[test.skill]
            yield Offer(
                f"Call the test: {test.name}", action, art=art, on=[row], fields=fields, short="Call it"
            )
        if written := [test for test in scene.section.tests.values() if is_open(scene, test)]:
            options = [Option(one.id, one.name, art=SKILL_ART[one.skill], note=one.skill) for one in written]
            fields = [ChoiceField("test", "They try to…", options), *fields]
            yield Offer(
                "Call a test from the guide",
                cls(written[0].id, hero=tester),
                art="📖",
                fields=fields,
                drawer="Story",
            )


class CancelTest(DmTool, frozen=True):
    label, icon = "Call the test off", "✋"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if scene.state.trial else Refusal("No test is being rolled.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        trial, state, tries = scene.trial, scene.state, scene.place.tries
        state.trial = None
        ctx.tell("The dungeon master calls the test off.", art=HAT)
        if trial.refund:
            actions, gold = trial.refund
            if earlier := tries.pop(trial.test.id) - 1:
                tries[trial.test.id] = earlier
            if state.turn and state.turn.figure in trial.waiting:
                state.turn.actions += actions
            pieces.change_gold(scene, gold, ctx)
