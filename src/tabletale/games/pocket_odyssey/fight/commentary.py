"""The words that go with a blow, so that a fight is told and not only counted."""

from tabletale.games.pocket_odyssey.content import Occasion
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Figure, Hero
from tabletale.games.pocket_odyssey.story import quest


def flourish(scene: Scene, occasion: Occasion, hero: Figure, baddy: Figure, fact: str) -> str:
    """The fact, and then a line about it. The lines come in turn, through the whole campaign."""
    if not (isinstance(hero, Hero) and isinstance(baddy, Baddy)):
        return fact
    first_to_fall = occasion == "fells" and sum(one.kind == baddy.kind for one in scene.fight.fallen) == 1
    line = scene.kind(baddy).falls if first_to_fall else ""
    if not line and (lines := scene.pack.sayings.get(occasion)):
        told = scene.state.flourishes.get(occasion, 0)
        line, scene.state.flourishes[occasion] = lines[told % len(lines)], told + 1
    return f"{fact} {quest.fill(scene, line, hero, scene.called(baddy))}".strip()
