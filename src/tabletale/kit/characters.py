"""Making and naming a character, which works alike in every game."""

from collections.abc import Iterable

from tabletale.engine.actions import Refusal
from tabletale.engine.offers import PictureField
from tabletale.engine.scenes import SceneT, SceneTool
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.kit.pictures import check_picture
from tabletale.kit.words import Name, check_name


class MakeCharacter(SceneTool[SceneT], frozen=True):
    """A game adds its own fields, and `apply`. The table offers it first to a new party."""

    name: Name
    art: Art

    def gallery(self, scene: SceneT, seat: Seat) -> Iterable[Art]:
        """The stock pictures, and the one that the character has now."""
        raise NotImplementedError

    def other_names(self, scene: SceneT, seat: Seat) -> Iterable[str]:
        """The names of the party's other characters."""
        raise NotImplementedError

    def picture_field(self, scene: SceneT, seat: Seat) -> PictureField:
        return PictureField("art", "Picture", gallery=list(dict.fromkeys(self.gallery(scene, seat))))

    def check(self, scene: SceneT, seat: Seat) -> Refusal | None:
        if self.name.strip().casefold() in map(str.casefold, self.other_names(scene, seat)):
            return Refusal("Someone in the party has that name already. Pick another.")
        return check_name(self.name) or check_picture(self.art, list(self.gallery(scene, seat)))
