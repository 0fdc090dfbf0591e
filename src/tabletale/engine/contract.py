"""The contract between a game and everything that plays, saves, shows or simulates it."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from random import Random
from types import NoneType
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from tabletale.engine.actions import Action, Refusal
from tabletale.engine.census import Census
from tabletale.engine.chance import Context
from tabletale.engine.content import Flaw
from tabletale.engine.events import Ambience
from tabletale.engine.ideas import Idea, IdeaPrompt, Suggestions, Thing
from tabletale.engine.inventions import Invention
from tabletale.engine.maker import Maker
from tabletale.engine.offers import AnyField, Menu, Offer, Preview
from tabletale.engine.paper import Paper
from tabletale.engine.seats import SCREEN, Seat
from tabletale.engine.sources import ImportedPack, Source
from tabletale.engine.widgets import Art, Face, Row, View

ContentT = TypeVar("ContentT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)


class Saved(Struct, forbid_unknown_fields=True):
    """Part of a state or a record. An unknown field is an error, or a renamed one would be lost silently."""


class NoSettings(Saved):
    """For a game that offers no choices at set-up."""


class Theme(Struct, frozen=True):
    """A game's whole look: the felt, the headings, the wells, the paper, and how round the corners are."""

    mat: str
    accent: str
    tint: str
    paper: str
    round: str


class Box(Struct, frozen=True, kw_only=True):
    """What is printed on a game's box."""

    id: str
    name: str
    blurb: str
    designer: str
    theme: Theme
    fewest_players: int = 1
    usual_players: int
    most_players: int
    shelf: int = 99
    """Its place in the lobby, from the left."""
    player_title: str = "player"
    gm_title: str | None = None
    """What it calls its game master; None if it has none."""
    adventure_title: str = "adventure"
    keepsake: str = ""
    """What lasts from game to game whichever adventure is played, if anything: "roster"."""
    settings: list[AnyField] = []
    """The choices offered at set-up, each a field of `Game.settings_type`."""
    difficulty: str = ""
    """The key of the choice among `settings` that makes the game easier or harder, if any does."""
    player_secrets: bool = True
    """Whether a player may know what another may not. Then a seat is covered while a device is passed on,
    and moves to another device only with a yes."""
    gm_tools_title: str = "Tools"
    """On the button that opens the game master's drawers."""
    invents: bool = False
    """Whether its game master makes things up that a family can keep: see `Game.inventions`."""


class Identity(Saved):
    """What a player made up about a character. It is theirs, so it outlasts rewinds and restarts."""

    name: str
    art: Art
    story: str = ""
    choices: dict[str, str] = {}
    """Whatever else they picked or named, in the game's own terms: a class, a playbook, a sword."""


class Setup(Struct, frozen=True):
    """Who sits down, what they chose, and what their campaign has kept (None in a fresh one)."""

    players: list[Seat]
    human_gm: bool
    settings: Any
    record: Any = None
    start: str = ""
    """For a playtest, the id of one of `Game.starts`. Otherwise play begins at the beginning."""
    identities: Mapping[str, Identity] = {}
    """What `Game.identities` gave at the campaign's last table. It is newer than the record."""


class Start(Struct, frozen=True):
    """A page, section or scene from which a designer can playtest. Its `id` is its key in the pack.

    One that tries a card out has the card's deck and key: `modules/egg-whisk`.
    """

    id: str
    name: str
    art: Art = ""


class Character(Struct, frozen=True):
    """How a seat is known to the others, and to a guest who is looking for it."""

    name: str
    face: Face
    note: str = ""


class Recap(Struct, frozen=True):
    """Where a game stands, for everyone's eyes: "The Wobbly Bridge", "It is Pip’s turn…"."""

    place: str
    text: str


class Outcome(Struct, frozen=True):
    """How a game ended. `won` is what a simulation counts; `next` is the adventure that follows."""

    won: bool
    title: str
    text: str
    art: Art = ""
    rows: list[Row] = []
    score: int | None = None
    next: str | None = None
    hollow: bool = False
    """Whether it is won and yet no player has won, so that the screen does not celebrate."""


class Game(ABC, Generic[ContentT, StateT, ActionT]):
    """The rules of one game, bound to the content that a table pinned.

    `Game[Pack, State, AnyAction]` names its content's type, its state's, and a closed union of its actions.
    It keeps nothing between calls: all that changes is in the state, and all luck is in the context.
    """

    box: ClassVar[Box]
    settings_type: ClassVar[Any] = NoSettings
    """A struct whose every field has a default."""
    record_type: ClassVar[Any] = NoneType
    """What `carry` gives."""
    folder: ClassVar[Traversable]
    """The package that it is written in, which holds `rules.md`, `packs/` and `art/`."""
    content_type: ClassVar[Any]
    state_type: ClassVar[Any]
    action_type: ClassVar[Any]
    adopts: ClassVar[tuple[type[Source], ...]] = ()
    """What `adopt` can make an adventure of. Spreadsheets are read by `content_type` alone."""
    bots: ClassVar[Mapping[str, Callable[..., Action | None]]] = {}
    """Other ways to play than `smart` and `random`, for `tabletale sim --bot NAME`. Each is a `Bot`."""
    dealt: ClassVar[tuple[str, ...]] = ()
    """The top-level keys that are drawn from at random, so that a spreadsheet's quantities give copies."""
    tables: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Lists whose rows are a spreadsheet's rows, within each entry of a key: {"regions": ("locations",)}."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in vars(cls).get("__orig_bases__", ()):
            if get_origin(base) is Game:
                cls._describe(*get_args(base))

    @classmethod
    def _describe(cls, content_type: Any, state_type: Any, action_type: Any) -> None:
        cls.content_type, cls.state_type, cls.action_type = content_type, state_type, action_type
        if package := sys.modules[cls.__module__].__package__:
            cls.folder = vars(cls).get("folder") or files(package)

    def __init__(self, content: ContentT) -> None:
        self.content = content

    # The rules

    @abstractmethod
    def setup(self, setup: Setup, ctx: Context) -> StateT:
        """Lay the table. `settle` follows, as it does every `apply` and `join`."""

    def check_setup(self, setup: Setup) -> Refusal | None:
        """Refuse settings that fit their type but not this content or party."""
        return None

    @abstractmethod
    def question(self, state: StateT, seat: Seat) -> str | None:
        """A short name for what this seat is being asked, if anything. When it changes, old taps go stale."""

    def is_asked(self, state: StateT, seat: Seat) -> bool:
        """Whether there is a `question`, for a game that can tell without naming it."""
        return self.question(state, seat) is not None

    @abstractmethod
    def actions(self, state: StateT, seat: Seat) -> Sequence[ActionT]:
        """The legal answers to the question, without tools. Cheap and wordless."""

    def random_action(self, state: StateT, seat: Seat, rng: Random) -> ActionT | None:
        """One of `actions`, all equally likely. A game may find it without listing the rest."""
        actions = self.actions(state, seat)
        return rng.choice(actions) if actions else None

    def check(self, state: StateT, seat: Seat, action: ActionT) -> Refusal | None:
        """The only judge of what is legal. `apply` copes with whatever this lets be waived.

        A game overrides this to give better reasons, or to allow more than `actions` lists."""
        if self.question(state, seat) is None:
            return Refusal("It is not your turn just now.")
        return None if action in self.actions(state, seat) else Refusal("You cannot do that just now.")

    @abstractmethod
    def apply(self, state: StateT, seat: Seat, action: ActionT, ctx: Context) -> None:
        """Do it, in place."""

    def settle(self, state: StateT, ctx: Context) -> None:
        """Run on until someone must decide."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def carry(self, record: Any, state: StateT) -> Any:
        """What the campaign keeps of a finished game, given the record that it began with."""
        return None

    def rewound(self, state: StateT) -> None:
        """Told of the state that a rewind or a changed die has brought back, for a game that keeps scores."""

    def identities(self, state: StateT) -> Mapping[str, Identity]:
        """The characters that players have made their own, each under a key, such as a seat, that means the
        same character after a rewind or a restart. A replacement for one who died has another key."""
        return {}

    def restore_identities(self, state: StateT, identities: Mapping[str, Identity]) -> None:
        """Give the characters in a state that was wound back what their players have made of them since."""

    def check_join(self, state: StateT) -> Refusal | None:
        """Why a latecomer cannot sit down just now, if there is a free chair."""
        return None

    @abstractmethod
    def join(self, state: StateT, seat: Seat, ctx: Context) -> None:
        """Seat a latecomer."""

    def can_leave(self, state: StateT, seat: Seat) -> bool:
        """Whether `leave` can be done now. If not, the table goes back to just before that seat joined."""
        return False

    def leave(self, state: StateT, seat: Seat, ctx: Context) -> None:
        """Remove a latecomer who joined by mistake, and keep what the others have done. `settle` follows."""
        raise NotImplementedError

    # What a seat sees

    @abstractmethod
    def view(self, state: StateT, seat: Seat) -> View:
        """Built up from what this seat may know, never filtered down from the state."""

    def offer(self, state: StateT, seat: Seat, action: ActionT) -> Offer:
        """One action in words and pictures. A small game writes this in place of `menu` and `preview`."""
        return Offer(" ".join([type(action).__name__, *map(str, structs.astuple(action))]), action)

    def menu(self, state: StateT, seat: Seat) -> Menu:
        """This seat's actions and tools, in words and pictures."""
        return Menu(offers=[self.offer(state, seat, action) for action in self.actions(state, seat)])

    def preview(self, state: StateT, seat: Seat, action: ActionT) -> Preview:
        """What an action that passes `check`, or could be waived, would do."""
        offer = self.offer(state, seat, action)
        return Preview(title=f"{offer.label}?", pictures=[offer.art] if offer.art else [])

    @abstractmethod
    def character(self, state: StateT, seat: Seat) -> Character:
        """Who a player's seat is."""

    def recap(self, state: StateT) -> Recap:
        """Where the game stands, for someone who comes back to it."""
        public = self.view(state, SCREEN)
        return Recap(public.subtitle, public.prompt.title)

    def ambience(self, state: StateT) -> Ambience:
        """The kind of place that everyone is in, for its sound."""
        return ""

    def draw(self, state: StateT, seat: Seat, key: str) -> str | None:
        """The SVG for the art `scene:KEY`, if this seat may see it. One key is always one picture."""
        return None

    @classmethod
    def box_art(cls, name: str) -> str | None:
        """The SVG for the public art `box:GAME/NAME`. Every game has a "cover"."""
        wanted = f"{name}.svg"
        found = (file for file in (cls.folder / "art").iterdir() if file.name == wanted)
        return next((file.read_text(encoding="utf-8") for file in found), None)

    # My idea

    def idea_prompt(self, state: StateT, seat: Seat) -> IdeaPrompt | None:
        """How My idea opens for this seat. None if the game, or this seat, has no use for it."""
        return None

    def things(self, state: StateT, seat: Seat) -> Sequence[Thing]:
        """What this seat can see, and so might name in an idea."""
        return ()

    def suggest(self, state: StateT, seat: Seat, idea: Idea) -> Suggestions:
        """The moves that fit an idea, the best first. It uses only what the seat may see."""
        return Suggestions()

    # Bots

    @abstractmethod
    def advise(self, state: StateT, seat: Seat, rng: Random) -> ActionT | None:
        """The smart bot: the hints, the stand-in and the automatic game master.

        It uses only what its seat can see. None means that nothing is worth doing while others can go on.
        """

    def waits_for(self, state: StateT, seat: Seat) -> bool:
        """Whether play is held up until this seat answers. A stand-in acts only then."""
        return self.question(state, seat) is not None

    def delegated(self, state: StateT) -> bool:
        """Whether a human game master has left the present question to the machine."""
        return False

    # For designers and tests

    @classmethod
    def inspect(cls, content: ContentT) -> Iterable[Flaw]:
        """What is wrong with an adventure, beyond its types and the names that it uses."""
        return ()

    @classmethod
    def adopt(cls, source: Source, first: ContentT) -> ImportedPack:
        """An adventure made of a designer's file, or `UnfitError`. `first` is the game's own first one."""
        raise NotImplementedError

    @classmethod
    def introduce(cls, content: ContentT, new: Mapping[str, Mapping[str, int]]) -> tuple[ContentT, list[str]]:
        """The adventure, changed so that a spreadsheet's new entries turn up in it, and any warnings.

        `new` gives their quantities by key and name: {"monsters": {"lint-bunny": 2}}. For a table it gives
        how many rows, at the top of each, are new: {"locations": {"fen": 3}}.
        """
        return content, []

    def inventions(self, state: StateT) -> Sequence[Invention]:
        """What a game master has made up at this table, for Keep this."""
        return ()

    @classmethod
    def keep(cls, content: ContentT, kind: str, card: Any) -> ContentT:
        """The adventure with an invention in it, where it will turn up in play. Its links already hold."""
        raise NotImplementedError

    @classmethod
    def maker(cls) -> Maker:
        """The Maker's tabs and wording. With none, it edits every value of `content_type` on plain cards."""
        return Maker()

    def starts(self) -> list[Start]:
        """Where a playtest may begin. `setup` is told which was chosen."""
        return []

    def census(self) -> Census | None:
        """What the balance lab should watch for, to say which things matter and where parties fall."""
        return None

    def paper(self) -> Paper:
        """What `tabletale print` prints and the Workshop shows. Even an empty one prints the rules."""
        return Paper()

    def playing(self, state: StateT) -> Self:
        """The same game, made quicker for a state that nothing else changes until play stops."""
        return self

    def trial_settings(self, players: int, rng: Random) -> dict[str, Any]:
        """Settings that a simulation varies from game to game, such as the mix of classes."""
        return {}

    @abstractmethod
    def vary_secrets(self, state: StateT, seat: Seat, rng: Random) -> Self:
        """Change, in place, all of the state that `seat` may not know, and return a game whose content
        differs likewise. Nothing that the seat is shown may change."""


AnyGame: TypeAlias = Game[Any, Any, Any]
