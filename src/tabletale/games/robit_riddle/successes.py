"""Counting an encounter's successes, and the row that they reach."""

from collections.abc import Sequence
from functools import lru_cache

from tabletale.engine.widgets import Die, Side, Sum, Tag, Term
from tabletale.games.robit_riddle import odds
from tabletale.games.robit_riddle.scene import Scene, own_art


@lru_cache(16)
def sides(die: tuple[str, ...]) -> list[Side]:
    return [Side(own_art(f"die-{face}"), "+1 token" if face == "token" else face) for face in die]


def rolled(scene: Scene, wanted: str) -> int:
    die: Sequence[str] = scene.pack.dice.encounter
    return [die[face - 1] for face in scene.effort.faces].count(wanted)


def story_face(scene: Scene) -> str | None:
    face = scene.effort.story_face
    return None if face is None else scene.pack.dice.story[face - 1]


def won_outright(scene: Scene) -> bool:
    return story_face(scene) == scene.effort.ability


def successes(scene: Scene) -> int:
    return rolled(scene, "success") + len(scene.effort.helpers) + (story_face(scene) == "success")


def result(scene: Scene, more: int = 0) -> int:
    """The row that the encounter stands at, or would with so many more successes."""
    targets = scene.encounter.targets(scene.effort.ability)
    return odds.row_reached(targets, max(targets) if won_outright(scene) else successes(scene) + more)


def tally(scene: Scene) -> Sum:
    """The dice and the arithmetic, as they stand."""
    effort, die = scene.effort, sides(scene.pack.dice.encounter)
    terms = [Term(str(rolled(scene, "success")), label="on the dice")]
    if effort.helpers:
        source = scene.name(effort.helpers[0]) if len(set(effort.helpers)) == 1 else "the team"
        terms += [Term("+"), Term(str(len(effort.helpers)), label=f"from {source}")]
    if story_face(scene) == "success":
        terms += [Term("+"), Term("1", label="story die")]
    if len(terms) > 1:
        terms += [Term("="), Term(str(successes(scene)), label="in all")]
    row = result(scene)
    verdict = "Won outright" if won_outright(scene) else scene.destination(row).capitalize()
    return Sum(
        f"{scene.name(effort.actor)}’s {effort.ability.title()}",
        [Die(len(die), face, shows=die[face - 1]) for face in effort.faces],
        terms,
        Tag(verdict, tone="good" if row < len(scene.encounter.rows) else "dark"),
    )
