"""The base that games are written on: each action is one class, and the game gathers them and dispatches."""

import operator
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from functools import cache, reduce
from inspect import signature
from pkgutil import resolve_name
from random import Random
from types import ModuleType
from typing import (
    Any,
    ClassVar,
    Final,
    Generic,
    Literal,
    NamedTuple,
    Self,
    TypeAlias,
    TypeVar,
    get_args,
    get_origin,
)

from msgspec import Struct, structs

from tabletale.engine.actions import Action, Refusal, Tool
from tabletale.engine.chance import Context
from tabletale.engine.contract import ContentT, Game, StateT
from tabletale.engine.offers import Attempt, Menu, Offer, Preview
from tabletale.engine.seats import GM, Seat
from tabletale.engine.stubs import DRAWERS, looked_at
from tabletale.engine.widgets import Art

SceneT = TypeVar("SceneT", bound="BaseScene[Any, Any]")
TopicT = TypeVar("TopicT", bound=str, covariant=True)
Result = TypeVar("Result")

ONLY_WATCHING: Final = Refusal("This screen is only watching.")
NOT_YOUR_TURN: Final = Refusal("It is not your turn just now.")

_written: dict[str, dict[str, "Kind"]] = defaultdict(dict)
"""Every action's class, by its module and its name, in the order written."""


class BaseScene(Generic[ContentT, StateT]):
    """A state together with its pack, and the place for the questions that every rule asks of them.

    A simulation uses one for a whole game, so whatever it remembers must stay true while the state changes.
    """

    __slots__ = ("pack", "state")

    def __init__(self, pack: ContentT, state: StateT) -> None:
        self.pack, self.state = pack, state

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def players(self) -> Collection[Seat]:
        raise NotImplementedError


class Question(Struct, Generic[TopicT], frozen=True, gc=False):
    """What a seat is being asked. When its topic or its detail changes, old taps go stale."""

    topic: TopicT
    detail: object = ""
    """What tells it from the last question on this topic, such as the round."""
    waits: bool = True
    """Whether play is held up until it is answered."""


class During(NamedTuple):
    """The topics of the questions that an action answers, and what is said at any other time."""

    topics: tuple[str, ...]
    otherwise: str = ""


class SceneAction(Action, Generic[SceneT], frozen=True):
    """One action, whole: who may take it and when, its check, its effect, its offer and its preview.

    Only `apply` has to be written. One that needs no fields is listed and offered whenever its check passes.
    """

    taken_by: ClassVar[Literal["player", "gm", "anyone"]] = "player"
    during: ClassVar[During | None] = None
    """With none, its `check` alone says when."""
    label: ClassVar[str] = ""
    icon: ClassVar[Art] = ""
    short: ClassVar[str] = ""
    main: ClassVar[bool] = False
    """These four and `warning` make its offer, unless it writes `offer`."""
    drawer: ClassVar[str] = ""
    tray: ClassVar[str] = ""
    """The drawer, or the verb, that all of its offers wait in. They are built only when that is opened."""
    all_listed: ClassVar[bool] = True
    """False where more is legal than could be listed: any point on a plane, or any words."""
    unlisted: ClassVar[str] = ""
    """For one that writes `legal` and no `check`: what is said of any that is not in that list."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _written[cls.__module__][cls.__name__] = cls

    def check(self, scene: SceneT, seat: Seat) -> Refusal | None:
        """Why not, once the game has seen to `taken_by` and `during`."""
        return Refusal(self.unlisted) if self.unlisted and self not in self.legal(scene, seat) else None

    def apply(self, scene: SceneT, seat: Seat, ctx: Context) -> None:
        raise NotImplementedError

    @classmethod
    def candidates(cls, scene: SceneT, seat: Seat) -> Iterable[Self]:
        """Those that are worth checking. An action that needs fields says which."""
        return _only(cls)

    @classmethod
    def legal(cls, scene: SceneT, seat: Seat) -> Sequence[Self]:
        """Written in place of `candidates` where checking each would be slow."""
        return [action for action in cls.candidates(scene, seat) if action.check(scene, seat) is None]

    @classmethod
    def at_most(cls, scene: SceneT, seat: Seat) -> int:
        """A quick bound on how many are legal. With one, the random bot lists them only when it draws one."""
        raise NotImplementedError

    def offer(self, scene: SceneT, seat: Seat) -> Offer | None:
        words = self.label or " ".join([type(self).__name__, *map(str, structs.astuple(self))])
        return Offer(
            words,
            self,
            art=self.icon,
            short=self.short,
            main=self.main,
            drawer=self.drawer,
            warning=self.warning(scene),
        )

    def warning(self, scene: SceneT) -> str:
        """What it does to everyone, if the player should be asked first."""
        return ""

    @classmethod
    def offers(cls, scene: SceneT, seat: Seat) -> Iterable[Offer]:
        """Written in place of `offer` for a form, or for offers that depend on one another.
        The game drops those of a tool that fail its check."""
        return filter(None, (action.offer(scene, seat) for action in cls.legal(scene, seat)))

    @classmethod
    def attempts(cls, scene: SceneT, seat: Seat) -> Iterable[Attempt]:
        """The taps that would mean this action, even when it is not the moment, so that they can say why."""
        return ()

    def preview(self, scene: SceneT, seat: Seat) -> Preview:
        """With nothing in it, the screen asks in the offer's own words."""
        return Preview()


class SceneTool(SceneAction[SceneT], Tool, frozen=True):
    """A note or an override. It answers no question, so it is never listed and no bot takes it."""


Kind: TypeAlias = type[SceneAction[Any]]


@cache
def _only(kind: Kind) -> tuple[Any, ...]:
    return () if any(field.required for field in structs.fields(kind)) else (kind(),)


def on_scene(answer: Callable[..., Result]) -> Callable[..., Result]:
    """Makes a method of the contract from a function that takes the scene in place of the state:
    `view = on_scene(screen.view)`."""

    def method(game: Any, state: Any, *rest: Any, **named: Any) -> Result:
        return answer(game.scene(state), *rest, **named)

    def settle(game: Any, state: Any, ctx: Context) -> Result:
        """It follows every decision, and a plain call is much the quicker."""
        return answer(game.scene(state), ctx)

    return settle if [*signature(answer).parameters][1:] == ["ctx"] else method


def on_pack(answer: Callable[..., Result]) -> Callable[..., Result]:
    """The same, for a method that has no state, from a function that takes the pack first."""

    def method(game: Any, *rest: Any, **named: Any) -> Result:
        return answer(game.content, *rest, **named)

    return method


def lazily(path: str) -> Any:
    """A method with no state, whose module is imported only when it is called, to keep starting quick.
    It gives the value at "package.module:NAME", or calls that if it is a function."""

    def method(*given: Any, **named: Any) -> Any:
        found = resolve_name(path)
        return found(*given, **named) if callable(found) else found

    return staticmethod(method)


class SceneGame(Game[ContentT, StateT, SceneAction[SceneT]], Generic[ContentT, StateT, SceneT]):
    """`SceneGame[Pack, State, Scene]` answers `question`, `actions`, `check`, `apply`, `menu` and `preview`
    from its actions' classes, and derives `action_type`."""

    rules: ClassVar[Sequence[ModuleType]] = ()
    """The modules that its actions are written in, in the order in which they are offered. With none, they
    are in its own. A class there that others extend is a base, and no action."""
    scene_type: ClassVar[Any]
    kinds: ClassVar[tuple[Kind, ...]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in vars(cls).get("__orig_bases__", ()):
            if get_origin(base) is SceneGame:
                content_type, state_type, cls.scene_type = get_args(base)
                cls.kinds = _gather([module.__name__ for module in cls.rules] or [cls.__module__])
                cls._describe(content_type, state_type, reduce(operator.or_, cls.kinds))

    @staticmethod
    @abstractmethod
    def ask(scene: SceneT, seat: Seat, /) -> Question[str] | None:
        """What this seat is being asked, if anything."""

    @staticmethod
    def explain_wait(scene: SceneT, seat: Seat, /) -> Refusal | None:
        """What is said first when an action comes outside its `during`, such as whose turn it is."""
        return None

    @staticmethod
    def before(scene: SceneT, seat: Seat, action: SceneAction[SceneT], /) -> None:
        """Whatever every action does, such as moving the spotlight."""

    @staticmethod
    def arrange(scene: SceneT, seat: Seat, offers: list[Offer], attempts: list[Attempt], /) -> Menu:
        """The menu, given all its offers: the place to add verbs and to choose the gold button."""
        return Menu(offers=offers, verbs=[], attempts=attempts)

    def scene(self, state: StateT) -> SceneT:
        return self.scene_type(self.content, state)  # type: ignore[no-any-return]

    def playing(self, state: StateT) -> Self:
        game, scene = copy(self), self.scene(state)
        vars(game)["scene"] = lambda asked: scene if asked is state else self.scene(asked)
        return game

    def question(self, state: StateT, seat: Seat) -> str | None:
        asked = self.ask(self.scene(state), seat)
        return None if asked is None else f"{asked.topic}:{asked.detail}"

    def is_asked(self, state: StateT, seat: Seat) -> bool:
        return self.ask(self.scene(state), seat) is not None

    def waits_for(self, state: StateT, seat: Seat) -> bool:
        asked = self.ask(self.scene(state), seat)
        return asked is not None and asked.waits

    def actions(self, state: StateT, seat: Seat) -> list[SceneAction[SceneT]]:
        scene = self.scene(state)
        found: list[SceneAction[SceneT]] = []
        if (asked := self.ask(scene, seat)) is not None:
            for kind in _answers(type(self), seat == GM, asked.topic):
                found += kind.legal(scene, seat)
        return found

    def random_action(self, state: StateT, seat: Seat, rng: Random) -> SceneAction[SceneT] | None:
        """Rejection sampling: every legal action has one place in the draw, and a place that turns out to be
        empty is drawn again. So all are equally likely, and most are never checked or even listed."""
        scene = self.scene(state)
        if (asked := self.ask(scene, seat)) is None:
            return None
        plan = _sampling(type(self), seat == GM, asked.topic)
        places: list[SceneAction[SceneT]] = [*plan.fieldless]
        for lister in plan.listers:
            places += lister(scene, seat)
        unlisted, room = [], 0
        for kind, at_most in plan.bounds:
            if size := at_most(scene, seat):
                unlisted.append((kind, size))
                room += size
        while room or places:
            if (place := int(rng.random() * (room + len(places))) - room) >= 0:
                drawn = places.pop(place)
                if type(drawn) not in plan.unchecked or drawn.check(scene, seat) is None:
                    return drawn
                continue
            for kind, size in unlisted:
                if (place := place + size) >= 0:
                    if place < len(legal := kind.legal(scene, seat)):
                        return legal[place]
                    # Now that they are listed, they need no more room than they fill.
                    unlisted.remove((kind, size))
                    places += legal
                    room -= size
                    break
        return None

    def check(self, state: StateT, seat: Seat, action: SceneAction[SceneT]) -> Refusal | None:
        scene = self.scene(state)
        return self._guard(scene, seat, type(action)) or action.check(scene, seat)

    def apply(self, state: StateT, seat: Seat, action: SceneAction[SceneT], ctx: Context) -> None:
        scene = self.scene(state)
        self.before(scene, seat, action)
        action.apply(scene, seat, ctx)

    def menu(self, state: StateT, seat: Seat) -> Menu:
        scene = self.scene(state)
        if self._guard_seat(scene, seat):
            return Menu()
        kinds = _open_to(type(self), seat == GM)
        offers = self._offers(scene, seat, kinds)
        attempts = [attempt for kind in kinds for attempt in kind.attempts(scene, seat)]
        return self.arrange(scene, seat, offers, attempts)

    def preview(self, state: StateT, seat: Seat, action: SceneAction[SceneT]) -> Preview:
        return action.preview(self.scene(state), seat)

    def _offers(self, scene: SceneT, seat: Seat, kinds: Iterable[Kind]) -> list[Offer]:
        asked = self.ask(scene, seat)
        found: list[Offer] = []
        for kind in kinds:
            if kind.during and not (asked and asked.topic in kind.during.topics):
                continue
            if (kind.drawer or kind.tray) and not looked_at(kind.tray or DRAWERS):
                continue
            if issubclass(kind, Tool):
                offers: Iterable[Any] = kind.offers(scene, seat)
                found += [offer for offer in offers if offer.action.check(scene, seat) is None]
            elif asked:
                found += kind.offers(scene, seat)
        return found

    def _guard_seat(self, scene: SceneT, seat: Seat) -> Refusal | None:
        if scene.over:
            return Refusal(f"This {self.box.adventure_title} is over.")
        return None if seat in scene.players or (seat == GM and self.box.gm_title) else ONLY_WATCHING

    def _guard(self, scene: SceneT, seat: Seat, kind: Kind) -> Refusal | None:
        if refusal := self._guard_seat(scene, seat):
            return refusal
        if kind.taken_by == "gm" and seat != GM:
            return Refusal(f"Only the {self.box.gm_title} can do that.")
        if kind.taken_by == "player" and seat == GM:
            return Refusal("Only a player can do that.")
        if kind.during is None:
            return None
        asked = self.ask(scene, seat)
        if asked and asked.topic in kind.during.topics:
            return None
        if refusal := self.explain_wait(scene, seat):
            return refusal
        if kind.during.otherwise:
            return Refusal(kind.during.otherwise)
        return Refusal("This is not the moment for that.") if asked else NOT_YOUR_TURN


def _gather(modules: Iterable[str]) -> tuple[Kind, ...]:
    written = [kind for module in modules for kind in _written[module].values()]
    bases = {base for kind in written for base in kind.__mro__[1:]}
    return tuple(kind for kind in written if kind not in bases)


@cache
def _open_to(game: Any, gm: bool) -> tuple[Kind, ...]:
    return tuple(kind for kind in game.kinds if kind.taken_by != ("player" if gm else "gm"))


@cache
def _answers(game: Any, gm: bool, topic: str) -> tuple[Kind, ...]:
    """Bots list actions for every decision, so those that cannot answer the question are not even asked."""
    answers = (kind for kind in _open_to(game, gm) if not issubclass(kind, Tool))
    return tuple(kind for kind in answers if kind.during is None or topic in kind.during.topics)


class _Sampling(Struct):
    """The cheapest way to find each kind's places in a draw."""

    fieldless: list[SceneAction[Any]]
    listers: list[Callable[[Any, Seat], Iterable[Any]]]
    unchecked: set[Kind]
    """The kinds whose places hold mere candidates."""
    bounds: list[tuple[Kind, Callable[[Any, Seat], int]]]


@cache
def _sampling(game: Any, gm: bool, topic: str) -> _Sampling:
    found = _Sampling([], [], set(), [])
    for kind in _answers(game, gm, topic):
        by_hand = writes(kind, "legal") or writes(kind, "candidates")
        if not by_hand or (kind.all_listed and not kind.__struct_fields__):
            found.fieldless.extend(_only(kind))
            found.unchecked.add(kind)
        elif writes(kind, "at_most"):
            found.bounds.append((kind, kind.at_most))
        elif writes(kind, "candidates"):
            found.listers.append(kind.candidates)
            found.unchecked.add(kind)
        else:
            found.listers.append(kind.legal)
    return found


def writes(kind: Kind, method: str) -> bool:
    """Whether it has a class method of its own, in place of the default."""
    return getattr(kind, method).__func__ is not getattr(SceneAction, method).__func__
