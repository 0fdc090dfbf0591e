"""What a human dungeon master's tools share."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from tabletale.engine.actions import Refusal
from tabletale.engine.forms import form
from tabletale.engine.offers import (
    AnyField,
    CardField,
    ChoiceField,
    Offer,
    Option,
    PictureField,
    PointField,
    TextField,
)
from tabletale.engine.scenes import SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.state import Hero
from tabletale.kit.pictures import check_picture
from tabletale.kit.words import check_name
from tabletale.packs.invented import check_card

HAT = "🎩"
INVENTED = "invented:"
"""How the key of something that is in no pack begins."""


class DmTool(SceneTool[Scene], frozen=True):
    """It waits in the drawer that it is `behind`, and its form says what its fields may hold."""

    taken_by = "gm"
    warning: ClassVar[str] = ""
    """What it does to a fight, if it ends one."""

    @classmethod
    def blanks(cls, scene: Scene) -> Sequence[AnyField]:
        return form(cls)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterable[Offer]:
        for tool in cls.candidates(scene, seat):
            fields, drawer = [*cls.blanks(scene)], "".join(cls.behind)
            warning = cls.warning if scene.fighting else ""
            yield Offer(cls.label, tool, cls.icon, fields=fields, drawer=drawer, warning=warning)

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        refusals = (_check_answer(scene, blank, getattr(self, blank.key)) for blank in self.blanks(scene))
        return next(filter(None, refusals), None)


def _check_answer(scene: Scene, blank: AnyField, answer: Any) -> Refusal | None:
    match blank:
        case ChoiceField() if answer not in [option.value for option in blank.options]:
            return Refusal(f"That is not one of the choices under “{blank.label}”.")
        case TextField():
            return check_name(answer, blank.longest)
        case PictureField():
            return check_picture(answer, blank.gallery or [""])
        case CardField():
            return check_card(answer, blank)
        case PointField():
            return scene.check_room(answer)
    return None


def who(heroes: Iterable[Hero], *more: Option) -> ChoiceField:
    return ChoiceField("hero", "Who?", [*(Option(hero.id, hero.name, hero.art) for hero in heroes), *more])
