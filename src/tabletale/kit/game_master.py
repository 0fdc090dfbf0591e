"""The tools that a human game master has in any game with foes and pieces."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import form
from tabletale.engine.offers import AnyField, ChoiceField, Offer, PictureField, PointField
from tabletale.engine.scenes import SceneT, SceneTool
from tabletale.engine.seats import Seat
from tabletale.kit.pictures import check_picture
from tabletale.kit.words import check_name


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


PieceT = TypeVar("PieceT", bound=Named)


class DelegateFoes(SceneTool[SceneT], frozen=True):
    """Leave the foes to the computer, or take them back."""

    taken_by = "gm"
    flag: ClassVar[str]
    """The field of the state that says whether the computer plays them."""

    on: bool

    @staticmethod
    def foes_turn(scene: Any) -> bool:
        raise NotImplementedError

    @classmethod
    def delegated(cls, scene: SceneT) -> bool:
        """The game's answer to `Game.delegated`."""
        return getattr(scene.state, cls.flag) and cls.foes_turn(scene)

    def apply(self, scene: SceneT, seat: Seat, ctx: Context) -> None:
        setattr(scene.state, self.flag, self.on)
        told = "The computer plays the foes from now on." if self.on else "The computer hands the foes back."
        ctx.tell(told, art="🤖", style="minor")

    @classmethod
    def offers(cls, scene: SceneT, seat: Seat) -> Iterator[Offer]:
        """It is a button while the foes wait, and in a drawer otherwise."""
        if getattr(scene.state, cls.flag):
            yield Offer("Play the foes yourself", cls(on=False), art="🤖", drawer="Fight")
        elif cls.foes_turn(scene):
            yield Offer("Let the computer play the foes", cls(on=True), art="🤖", short="Computer plays")
        else:
            yield Offer("Let the computer play the foes", cls(on=True), art="🤖", drawer="Fight")


class FormTool(SceneTool[SceneT], frozen=True):
    """It waits in its `drawer`, and its form, which is its annotated fields, says what they may hold.

    Its fields' defaults fill the form in. A choice or a place whose default is "" gets `first_answer`.
    """

    taken_by = "gm"

    @classmethod
    def starting(cls, scene: SceneT) -> Self:
        return cls()

    @classmethod
    def first_answer(cls, scene: SceneT, blank: ChoiceField | PointField) -> Any:
        answers = [one.value for one in blank.options] if isinstance(blank, ChoiceField) else blank.region
        return next(iter(answers), "")

    @classmethod
    def offers(cls, scene: SceneT, seat: Seat) -> Iterator[Offer]:
        fields, tool = form(cls, scene=scene), cls.starting(scene)
        for blank in fields:
            if isinstance(blank, ChoiceField | PointField) and getattr(tool, blank.key) == "":
                tool = replace(tool, **{blank.key: cls.first_answer(scene, blank)})
        yield Offer(
            cls.label, tool, art=cls.icon, fields=fields, drawer=cls.drawer, warning=tool.warning(scene)
        )

    def check(self, scene: SceneT, seat: Seat) -> Refusal | None:
        blanks = form(type(self), scene=scene)
        return next(
            filter(None, (self.check_answer(scene, one, getattr(self, one.key)) for one in blanks)), None
        )

    def check_answer(self, scene: SceneT, blank: AnyField, answer: Any) -> Refusal | None:
        if isinstance(blank, ChoiceField) and answer not in [option.value for option in blank.options]:
            return Refusal(f"Pick one of the choices under “{blank.label}”.")
        if isinstance(blank, PictureField):
            return check_picture(answer, blank.gallery or [""])
        return check_name(answer) if blank.key == "name" else None


class PieceTool(SceneTool[SceneT], Generic[SceneT, PieceT], frozen=True):
    """Done to one piece, by tapping it: changing, moving or removing it. Its first field is the piece's id.

    A game says which `pieces` it takes and writes `apply`. Its form is its annotated fields.
    """

    taken_by = "gm"

    @classmethod
    def pieces(cls, scene: SceneT) -> Iterable[PieceT]:
        raise NotImplementedError

    @classmethod
    def starting_from(cls, scene: SceneT, piece: PieceT) -> Self:
        """The action that its form starts with."""
        return cls(piece.id)

    @classmethod
    def blanks(cls, scene: SceneT, piece: PieceT) -> Sequence[AnyField]:
        return form(cls)

    @classmethod
    def told_apart(cls, scene: SceneT, piece: PieceT) -> str:
        """Its name in a label, which no other piece may share."""
        return piece.name

    def find(self, scene: SceneT) -> PieceT | None:
        wanted = getattr(self, self.__struct_fields__[0])
        return next((piece for piece in self.pieces(scene) if piece.id == wanted), None)

    def target(self, scene: SceneT) -> PieceT:
        """For `apply`, once the check has passed."""
        piece = self.find(scene)
        assert piece is not None
        return piece

    def check(self, scene: SceneT, seat: Seat) -> Refusal | None:
        return None if self.find(scene) else Refusal("Pick a piece on the map that this can be done to.")

    @classmethod
    def offers(cls, scene: SceneT, seat: Seat) -> Iterator[Offer]:
        for piece in cls.pieces(scene):
            label, action = f"{cls.label}: {cls.told_apart(scene, piece)}", cls.starting_from(scene, piece)
            yield Offer(
                label,
                action,
                art=cls.icon,
                on=[piece.id],
                fields=[*cls.blanks(scene, piece)],
                short=cls.label,
                warning=action.warning(scene),
            )
