"""Everything that changes in a game, and the tracker that outlasts it. A `card` is a large card's id."""

from typing import Annotated, Final

from msgspec import Meta

from tabletale.engine.contract import Saved
from tabletale.engine.memory import Value
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.games.robit_riddle.content import Ability, Character, Pack

TOKENS: Final = 15


class Settings(Saved):
    pool: Annotated[int, Meta(ge=0, le=TOKENS)] = 6
    characters: Annotated[int, Meta(ge=1, le=6)] = 1
    """For each player."""
    printed: bool = False


class Played(Saved):
    """One line of the tracker."""

    book: str
    endings: int | None
    """How many the book has. Nobody has counted a printed one's."""
    page: str
    title: str
    score: int
    players: list[str]
    characters: list[str]
    robits: list[str]
    pieces: list[str]


class Record(Saved):
    games: list[Played] = []
    rumours: dict[str, dict[str, str]] = {}
    """Those of each book that has been finished, by its title and the ending's page."""
    seen: list[str] = []
    """The initial cues that have been dealt, the latest last."""


class Member(Saved):
    """A player's character."""

    card: str
    seat: Seat
    introduced: bool = False


class Strip(Saved):
    """A cue as it lies on a card, whether printed there or attached."""

    id: str
    text: str
    negative: bool = False


class Bookmark(Saved):
    page: str
    location: str | None
    facing: str | None
    memory: dict[str, Value] = {}


class Effort(Saved):
    """An encounter, from the choice of an action until the leader closes it."""

    actor: str
    ability: Ability
    faces: list[int] = []
    """Empty until the roll."""
    tellers: list[str] = []
    """The cards whose part is still to be told, in turn."""
    helpers: list[str] = []
    """A card for each success that support has added."""
    mended: list[str] = []
    story_face: int | None = None
    undecided: list[Seat] = []
    """Those who have yet to agree to the story die."""
    vetoed: bool = False


class Told(Saved, omit_defaults=True):
    """A part of the story of the game: a page and its latest actor, or what somebody typed.

    A page has `text` where the words that were read are not just the page's own.
    """

    card: str
    page: str | None = None
    text: str = ""


class News(Saved):
    """Something that the open page did."""

    title: str
    art: str
    note: str
    points: int | None = None


class State(Saved):
    seats: list[Seat]
    party: list[Member]
    leader: Seat
    pool: int
    record: Record
    names: dict[Seat, str] = {}
    portraits: dict[Seat, Art] = {}
    picks: dict[Seat, list[str]] = {}
    """The characters of each seat that has made them its own, whether or not it is here today."""
    typed: dict[str, Character] = {}
    """The characters that have been typed in from a printed box, by the card that each stands in for."""
    printed: Pack | None = None
    """All that has been typed in from a printed book. It takes the place of the table's pack."""
    displaced: dict[str, str | None] = {}
    """What each typed card took the place of, which comes back if its kind is corrected."""

    page: str | None = None
    """None until everyone is introduced."""
    opening: Bookmark | None = None
    """Where a playtest opens the book."""
    turns: int = 0
    read: dict[str, int] = {}
    """How often each page has been turned to."""
    memory: dict[str, Value] = {}
    """The book's variables that have been changed."""
    news: list[News] = []
    story: list[Told] = []
    bookmark: Bookmark | None = None
    finished: bool = False

    location: str | None = None
    described: dict[str, int] = {}
    """The turn on which each location was first brought in."""
    facing: str | None = None
    """The encounter card in play."""
    group: list[str] = []
    """The allies, robits and items."""
    gained: list[str] = []
    attached: dict[str, list[Strip]] = {}
    covered: list[str] = []
    """The cues that have a token on them."""
    revealed: list[str] = []
    pieces: list[str] = []

    effort: Effort | None = None
    latest_actor: str | None = None
    encounters: int = 0
    story_die_used: bool = False

    @property
    def supply(self) -> int:
        return TOKENS - self.pool - len(self.covered)
