"""The one die, with advantage and disadvantage (PO-6), and the chances that it gives."""

from collections.abc import Iterable
from typing import NamedTuple

from tabletale.engine.chance import Context
from tabletale.engine.widgets import Die, Sum, Tag, Term
from tabletale.games.pocket_odyssey.cards.vocabulary import Edge
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Figure, Hero
from tabletale.games.pocket_odyssey.story import goals

MUDDLED = frozenset({"blind", "deaf", "sleepy"})


class Rolled(NamedTuple):
    faces: list[int]
    kept: int
    edge: Edge

    def shown(self, title: str, terms: Iterable[Term], result: Tag) -> Sum:
        which = {"": "rolled", "advantage": "higher", "disadvantage": "lower"}[self.edge]
        dice = [Die(6, face) for face in self.faces]
        return Sum(title, dice, [Term(str(self.kept), label=which), *terms], result)

    def against(
        self, title: str, result: Tag, need: int, what: str, added: tuple[int, str] | None = None
    ) -> Sum:
        """For a roll that must reach a number, perhaps with something added."""
        total = self.kept + (added[0] if added else 0)
        terms = [Term("+"), Term(str(added[0]), label=added[1]), Term("="), Term(str(total))] if added else []
        return self.shown(
            title, [*terms, Term("≥" if total >= need else "<"), Term(str(need), label=what)], result
        )


def muddled(figure: Figure) -> bool:
    """Whether a condition gives it disadvantage on all actions (PO-37)."""
    return not MUDDLED.isdisjoint(figure.statuses)


def net_edge(hero: Hero, helped: bool, hindered: bool) -> Edge:
    """Neither stacks, and any of one cancels all of the other."""
    helped, hindered = helped or hero.edge == "advantage", hindered or hero.edge == "disadvantage"
    return "" if helped == hindered else "advantage" if helped else "disadvantage"


def chance(need: int, edge: Edge = "") -> float:
    """Of keeping a die that shows `need` or more.

    >>> chance(4), chance(4, "advantage"), chance(4, "disadvantage"), chance(7), chance(0)
    (0.5, 0.75, 0.25, 0.0, 1.0)
    """
    once = min(6, max(0, 7 - need)) / 6
    return 1 - (1 - once) ** 2 if edge == "advantage" else once**2 if edge else once


def roll(scene: Scene, hero: Hero, edge: Edge, why: str, ctx: Context) -> Rolled:
    """In a fight, a 6 on either die will turn one Flow of Battle card (PO-18)."""
    faces = ctx.roll(hero.id, [6, 6] if edge else [6], f"{why}, with {edge}" if edge else why)
    kept = min(faces) if edge == "disadvantage" else max(faces)
    hero.edge = ""
    if scene.fighting and 6 in faces:
        scene.fight.sixes.append(hero.id)
        goals.note(hero, "six")
    if scene.fighting and kept == 1:
        scene.spring(hero, "rolls-one")
        goals.note(hero, "one")
    return Rolled(faces, kept, edge)
