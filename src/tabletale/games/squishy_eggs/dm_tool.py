"""What a human dungeon master's tools share."""

from collections.abc import Iterable
from typing import Any

from tabletale.engine.actions import Refusal
from tabletale.engine.forms import options
from tabletale.engine.offers import (
    AnyField,
    CardField,
    ChoiceField,
    Option,
    PointField,
)
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero
from tabletale.kit.game_master import FormTool
from tabletale.packs.invented import check_card

HAT = "🎩"
INVENTED = "invented:"
"""How the key of something that is in no pack begins."""


class DmTool(FormTool[Scene], frozen=True):
    @classmethod
    def first_answer(cls, scene: Scene, blank: ChoiceField | PointField) -> Any:
        """An adventurer is the one in the spotlight, if they can be picked."""
        if blank.key != "hero" or not isinstance(blank, ChoiceField):
            return super().first_answer(scene, blank)
        return next((one.value for one in blank.options if one.value == scene.state.spotlight), "")

    def check_answer(self, scene: Scene, blank: AnyField, answer: Any) -> Refusal | None:
        if isinstance(blank, CardField):
            return check_card(answer, blank)
        if isinstance(blank, PointField):
            return scene.check_room(answer)
        return super().check_answer(scene, blank, answer)


def who(heroes: Iterable[Hero], *more: Option) -> ChoiceField:
    return ChoiceField("hero", "Who?", [*options({hero.id: hero for hero in heroes}), *more])
