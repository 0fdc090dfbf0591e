"""Tests of awareness, strength, dexterity and intelligence (SE-24 to SE-26)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Die, Sum, Tag, Term
from tabletale.games.squishy_eggs import story
from tabletale.games.squishy_eggs.actions import RollTest
from tabletale.games.squishy_eggs.content import Band, Skill, Test
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero, Trial
from tabletale.kit.words import listed

UNSCRIPTED = "unscripted"
SKILL_ART: dict[Skill, str] = {"awareness": "👀", "strength": "💪", "dexterity": "🤸", "intelligence": "🧠"}


def die_for(hero: Hero, skill: Skill) -> int:
    return 6 if skill in ("awareness", hero.good_at) else 4


def chance(test: Test, heroes: list[Hero]) -> float:
    """That at least one of them succeeds."""
    all_fail = 1.0
    for hero in heroes:
        sides = die_for(hero, test.skill)
        all_fail *= min(test.target - 1, sides) / sides
    return 1 - all_fail


def is_open(scene: Scene, test: Test) -> bool:
    place = scene.place
    spent = test.id in place.passed if test.repeatable else test.id in place.tries
    return not spent and scene.holds(test.when)


def unscripted(skill: Skill, name: str) -> Test:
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


def call(scene: Scene, test: Test, heroes: list[Hero], ctx: Context) -> None:
    scene.state.trial = Trial(test, [hero.id for hero in heroes])
    scene.place.tries[test.id] = scene.place.tries.get(test.id, 0) + 1
    names = listed([hero.name for hero in heroes])
    ctx.say(Event(f"A test of {test.skill} for {names}: {test.name}.", SKILL_ART[test.skill], "minor"))


def check_roll(scene: Scene, seat: Seat, action: RollTest) -> Refusal | None:
    trial = scene.state.trial
    return None if trial and seat in trial.waiting else Refusal("There is no test for you to roll.")


def roll(scene: Scene, seat: Seat, action: RollTest, ctx: Context) -> None:
    trial, hero, place = scene.state.trial, scene.state.heroes[seat], scene.place
    assert trial is not None
    test = trial.test
    sides = die_for(hero, test.skill)
    [face] = ctx.roll(seat, [sides], f"to {test.name}")
    trial.waiting.remove(seat)
    name, _, band = next(entry for entry in test.bands if face >= entry[1])
    passed = face >= test.target

    terms = [Term(str(face), "rolled"), Term("≥" if passed else "<"), Term(str(test.target), "needed")]
    result = Tag(name, "good" if passed else "bad")
    arithmetic = Sum(f"{hero.name}’s {test.skill}", [Die(sides, face)], terms, result)
    text = f"{hero.name} tries to {test.name}: {name.lower()}."
    ctx.say(Event(text, SKILL_ART[test.skill], roll=arithmetic, sound="hit" if passed else "miss"))
    story.tell(scene, band.text, band.speaker, hero.art, hero, ctx)
    story.happen(scene, band.then, hero, ctx)
    if passed and test.id not in place.passed:
        place.passed.append(test.id)
        story.happen(scene, test.reward, hero, ctx)


def still_waiting(scene: Scene) -> bool:
    """Close a test that has nobody left on their feet to roll it."""
    state = scene.state
    if state.trial:
        state.trial.waiting = [seat for seat in state.trial.waiting if state.heroes[seat].health]
        if not state.trial.waiting:
            state.trial = None
    return state.trial is not None
