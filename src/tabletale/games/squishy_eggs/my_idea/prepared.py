"""Which of the guide's own ideas a player's idea is much the same as (SE-32)."""

from collections.abc import Iterator

from tabletale.engine.ideas import Approach, Gist
from tabletale.games.squishy_eggs import ideas
from tabletale.games.squishy_eggs.content import Idea
from tabletale.games.squishy_eggs.my_idea.targets import Target
from tabletale.games.squishy_eggs.personality import KINDNESSES, roots, says
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Monster, Sprite

_BY_SKILL: dict[str, tuple[Approach, ...]] = {
    "awareness": ("search",),
    "strength": ("force",),
    "dexterity": ("athletics", "sneak"),
    "intelligence": ("build", "talk"),
}
_PARTICULAR = (
    "other",
    "make",
    "draw",
    "sit",
    "sleep",
    "wear",
    "clean",
    "cook",
    "mend",
    "game",
    "decorate",
    "write",
    "light",
    "wield",
    "swap",
)
"""Verbs that no idea of the guide is, unless it says so."""
ONWARD = ("leave", "onward", "continue", "next place", "follow", "adventure", "set off", "carry on")


def approaches(scene: Scene, idea: Idea) -> tuple[Approach, ...]:
    """Those that the pack gives, or if it says nothing of My idea, those that its face suggests."""
    if idea.approaches or idea.words:
        return idea.approaches
    test = ideas.test_of(scene, idea)
    if idea.onward or idea.cost:
        return ()
    if idea.kind:
        return KINDNESSES
    return _BY_SKILL[test.skill] if test else ("talk",) if idea.at in scene.pack.people else ("search",)


def phrases(idea: Idea, about: list[Monster | Sprite]) -> list[str]:
    """Where the pack says nothing they are its label's words, less its pieces' names."""
    if idea.words or idea.approaches:
        return list(idea.words)
    names = roots(" ".join(piece.name for piece in about))
    return [word for word in idea.label.split() if not roots(word) <= names]


def fits(scene: Scene, approach: Approach, target: Target | None, words: str) -> Iterator[tuple[Idea, bool]]:
    """Each open idea that fits, and whether it surely does. A blow is never taken for a kindness."""
    kind = target.kind if target else "here"
    for idea, about in ideas.about(scene):
        on_it = target is not None and any(piece is target.piece for piece in about)
        alike = approach in approaches(scene, idea)
        on_another = kind == "friend" or (kind in ("monster", "person") and about and not on_it)
        if on_another or (approach == "attack" and idea.kind and not alike):
            continue
        moving_on = idea.then.go and (says(words, ONWARD) or (approach == "flee" and not scene.fighting))
        if says(words, phrases(idea, about)) or moving_on or (alike and on_it):
            yield idea, True
        elif alike and kind == "here":
            yield idea, not words


def is_the_deed(idea: Idea, gist: Gist) -> bool:
    """A noun in common is not enough: to add a stick to the dam is not to pull one out."""
    verb = gist.deed.partition(" ")[0]
    is_said = any(roots(verb) & roots(phrase) for phrase in (idea.label, *idea.words))
    return gist.verb != "request" and (is_said or not verb or gist.verb not in _PARTICULAR)


def sure_fits(scene: Scene, approach: Approach, target: Target | None, words: str) -> list[Idea]:
    """Those whose own words were said come first."""
    sure = [idea for idea, surely in fits(scene, approach, target, words) if surely]
    return sorted(sure, key=lambda idea: not says(words, idea.words))
