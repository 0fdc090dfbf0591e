"""A state together with its book: the questions that every rule asks."""

from functools import lru_cache
from typing import Final, Literal, TypeAlias

from tabletale.engine.scenes import BaseScene, Question
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle.content import Card, Encounter, Kind, Pack, Page
from tabletale.games.robit_riddle.memory import open_choices
from tabletale.games.robit_riddle.state import Effort, Member, State, Strip
from tabletale.kit.memory import Memory

Moment: TypeAlias = Literal[
    "introducing",
    "reading",
    "entering",
    "planning",
    "rolling",
    "asking",
    "telling",
    "closing",
    "ending",
    "over",
]
"""What the table is doing. "entering" is reading, from a printed book; "asking" is for the story die."""

IN_AN_ENCOUNTER: Final = ("planning", "rolling", "asking", "telling", "closing")

AT_THE_BOOK: Final = "printed"
"""The page that stands for every page of a printed book that is no encounter and no ending."""


def own_art(name: str) -> str:
    return f"box:robit-riddle/{name}"


class Scene(BaseScene[Pack, State]):
    """What has been typed in from a printed book takes the place of the pack, which stays as `shipped`."""

    __slots__ = ("shipped",)

    def __init__(self, pack: Pack, state: State) -> None:
        self.shipped, self.pack, self.state = pack, state.printed or pack, state

    @property
    def over(self) -> bool:
        return self.state.finished

    @property
    def players(self) -> list[Seat]:
        return self.state.seats

    @property
    def page(self) -> Page:
        assert self.state.page is not None
        return self.pack.pages[self.state.page]

    @property
    def memory(self) -> Memory:
        return Memory(self.pack.memory, self.state.memory, self.state.group)

    @property
    def kind(self) -> Kind:
        """How the open page ends. With none of its choices open, the story does."""
        page = self.page
        closed = page.choices and page.choices[0].if_ and not open_choices(page, self.memory)
        return "ending" if closed else page.kind

    @property
    def encounter(self) -> Encounter:
        encounter = self.page.encounter
        assert encounter is not None
        return encounter

    @property
    def effort(self) -> Effort:
        assert self.state.effort is not None
        return self.state.effort

    @property
    def moment(self) -> Moment:
        state = self.state
        if effort := state.effort:
            if effort.undecided:
                return "asking"
            if not effort.faces:
                return "rolling"
            return "telling" if effort.tellers else "closing"
        if state.page is None:
            return "introducing"
        if state.printed and state.page == AT_THE_BOOK:
            return "entering"
        kind = self.kind
        if kind == "ending":
            return "over" if state.finished else "ending"
        return "planning" if kind == "encounter" else "reading"

    # Players

    def ask(self, seat: Seat) -> Question[Moment] | None:
        """Those who are not waited for are asked too, for anyone may offer a cue or pay for the bookmark."""
        state, moment = self.state, self.moment
        if state.finished or seat not in state.seats:
            return None
        if moment == "introducing":
            newcomer = self.newcomer(seat)
            return Question(moment, detail=newcomer and newcomer.card, waits=newcomer is not None)
        if moment == "telling" and seat == (self.owner(teller := self.effort.tellers[0]) or state.leader):
            return Question(moment, detail=(state.turns, teller))
        if moment == "asking":
            return Question(moment, detail=state.turns, waits=seat in self.effort.undecided)
        # Only people can read a printed book, so it waits for nobody, and no bot stands in.
        return Question(
            moment, detail=state.turns, waits=seat == state.leader and moment not in ("telling", "entering")
        )

    def waits_for(self, seat: Seat) -> bool:
        asked = self.ask(seat)
        return asked is not None and asked.waits

    @property
    def alone(self) -> bool:
        """One player with one character, who plays by the solo rule."""
        return len(self.state.party) == 1

    def characters(self, seat: Seat) -> list[str]:
        return [member.card for member in self.state.party if member.seat == seat]

    def owner(self, card: str) -> Seat | None:
        for member in self.state.party:
            if member.card == card:
                return member.seat
        return None

    def newcomer(self, seat: Seat) -> Member | None:
        """The character that this seat has to introduce next."""
        for member in self.state.party:
            if member.seat == seat and not member.introduced:
                return member
        return None

    def voice(self, seat: Seat) -> str:
        """The character that a seat speaks as just now."""
        effort, own = self.state.effort, self.characters(seat)
        speaking = [*effort.tellers[:1], effort.actor] if effort else []
        return next((card for card in speaking if card in own), own[0])

    def called(self, seat: Seat) -> str:
        """A player's own name if they gave it, or else their character's."""
        return self.state.names.get(seat) or self.name(self.characters(seat)[0])

    # Cards

    @property
    def team(self) -> list[str]:
        """Every card in the group: the characters, and what they have gained and kept."""
        return [member.card for member in self.state.party] + self.state.group

    @property
    def in_play(self) -> list[str]:
        return self.team + [card for card in (self.state.location, self.state.facing) if card]

    @property
    def actors(self) -> list[str]:
        """Whom the leader may pick."""
        return self.characters(self.state.leader) + [card for card in self.state.group if self.can_act(card)]

    def can_act(self, card: str) -> bool:
        """Characters and allies do. Robits and items only support."""
        if card in self.state.group:
            return self.pack.encounters[card].kind == "ally"
        return card in self.pack.characters

    def side(self, card: str) -> Card:
        """The side that is face up."""
        return self.pack.encounters[card].back if card in self.state.gained else self.pack.fronts[card]

    def name(self, card: str) -> str:
        return self.side(card).name

    def art(self, card: str) -> str:
        """A player's own picture goes on their first character."""
        for seat, portrait in self.state.portraits.items():
            if self.characters(seat)[:1] == [card]:
                return portrait
        return self.side(card).art

    def cues(self, card: str) -> list[Strip]:
        side = "back" if card in self.state.gained else "front"
        return [*_printed_cues(card, side, self.side(card).cues), *self.state.attached.get(card, ())]

    def find_cue(self, cue: str) -> tuple[str, Strip] | None:
        """A cue that is in play, and the card that it is on."""
        return next(((card, one) for card in self.in_play for one in self.cues(card) if one.id == cue), None)

    def troubles(self, card: str) -> list[Strip]:
        """Its unresolved negative cues."""
        state = self.state
        return [cue for cue in state.attached.get(card, ()) if cue.negative and cue.id not in state.covered]

    # Words

    def words(self, page: Page, actor: str) -> str:
        return self.memory.words(page.text, {"actor": self.name(actor)})

    def choice_words(self, way: int) -> str:
        return self.memory.fill(self.page.choices[way].text).strip() or "…"

    def grade(self, row: int) -> str:
        """A page's number does not say that it is the one to hope for."""
        rows = len(self.encounter.rows)
        if row == rows:
            return "failure"
        return "success" if rows == 1 else ("best", "good", "fair")[min(row, 2)]

    def destination(self, way: int) -> str:
        """Where a line of the footer leads, as the players would say it."""
        ways = self.page.ways
        if self.state.printed:
            return "the last row" if way == len(ways) - 1 else f"row {way + 1}"
        return f"page {self.pack.numbers[ways[way] or self.state.page or '']}"


@lru_cache(maxsize=1024)
def _printed_cues(card: str, side: str, texts: tuple[str, ...]) -> tuple[Strip, ...]:
    return tuple(Strip(f"{card}:{side}:{place}", text) for place, text in enumerate(texts))
