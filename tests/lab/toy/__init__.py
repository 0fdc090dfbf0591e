"""A whole game in miniature, for testing what plays games: dice, a board, a secret and a game master."""

from pathlib import Path

from msgspec import Struct

from tabletale.engine.actions import Action, Refusal, Tool
from tabletale.engine.content import Entry
from tabletale.engine.contract import Box, Character, Game, Outcome, Recap, Saved, Theme
from tabletale.engine.events import Event
from tabletale.engine.offers import ANY_SQUARE, Attempt, Menu, NumberField, Offer, Preview
from tabletale.engine.seats import GM
from tabletale.engine.widgets import Board, Face, Guide, Piece, Prompt, Secret, View
from tabletale.kit.squares import square_name


class Track(Entry, frozen=True):
    length: int


class Settings(Struct):
    head_start: int = 0


class Record(Saved):
    races: int = 0


class Race(Saved):
    places: dict[str, int]
    lucky: dict[str, int]
    """Each snail's secret number. A dash that rolls it goes twice as far."""
    turn: str = GM
    races: int = 0


class Whistle(Action, frozen=True):
    pass


class Crawl(Action, frozen=True):
    at: str


class Dash(Action, frozen=True):
    pass


class Nudge(Tool, frozen=True):
    seat: str
    to: int


class SnailRace(Game):
    box = Box(
        id="snail-race",
        name="Snail Race",
        blurb="",
        designer="",
        theme=Theme("green", "red", "white", "white", "8px"),
        fewest_players=1,
        usual_players=2,
        most_players=3,
        gm_title="starter",
    )
    folder = Path(__file__).parent
    content_type = Track
    state_type = Race
    action_type = Whistle | Crawl | Dash | Nudge
    settings_type = Settings
    record_type = Record

    def setup(self, setup, ctx):
        state = Race({}, {}, races=setup.record.races if setup.record else 0)
        for seat in setup.players:
            self.join(state, seat, ctx)
        state.places["p1"] = setup.settings.head_start
        return state

    def check_setup(self, setup):
        return Refusal("A head start cannot be a step back.") if setup.settings.head_start < 0 else None

    def trial_settings(self, players, rng):
        return {"head_start": rng.randrange(2)}

    def join(self, state, seat, ctx):
        state.places[seat] = 0
        state.lucky[seat] = ctx.pick([1, 2, 3])

    def question(self, state, seat):
        return "move" if seat == state.turn and not self.outcome(state) else None

    def actions(self, state, seat):
        if not self.question(state, seat):
            return []
        return [Whistle()] if seat == GM else [Crawl(square_name(state.places[seat] + 1, 0)), Dash()]

    def check(self, state, seat, action):
        if isinstance(action, Nudge):
            return None if seat == GM else Refusal("Only the starter may nudge.")
        if action in SnailRace.actions(self, state, seat):
            return None
        return Refusal("Not now.", waivable=isinstance(action, Crawl) and seat != GM)

    def apply(self, state, seat, action, ctx):
        match action:
            case Nudge():
                state.places[action.seat] = action.to
                return
            case Crawl():
                state.places[seat] = ord(action.at[0]) - ord("A")
            case Dash():
                (face,) = ctx.roll(seat, [3], "to dash")
                state.places[seat] += face if face == state.lucky[seat] else face // 2
        ctx.say(Event(f"{seat}: {type(action).__name__}"))
        seats = [GM, *state.places]
        state.turn = seats[(seats.index(state.turn) + 1) % len(seats)]

    def settle(self, state, ctx):
        state.places = {seat: min(place, self.content.length) for seat, place in state.places.items()}

    def outcome(self, state):
        if self.content.length not in state.places.values():
            return None
        return Outcome(state.places["p1"] == self.content.length, "Home!", "A snail is home.")

    def carry(self, record, state):
        return Record(state.races + 1)

    def view(self, state, seat):
        pieces = [Piece(snail, square_name(place, 0), "🐌", snail) for snail, place in state.places.items()]
        board = Board("path", "The path", self.content.length + 1, 1, "", pieces)
        notes = [Secret(f"Your lucky number is {state.lucky[seat]}.")] if seat in state.lucky else []
        return View("", Prompt(f"{state.turn} to move"), stage=[board], side=[Guide("me", "", "You", notes)])

    def menu(self, state, seat):
        offers = [
            Offer(type(action).__name__, action, on=[action.at] if isinstance(action, Crawl) else [])
            for action in self.actions(state, seat)
        ]
        if seat != GM:
            return Menu(offers, attempts=[Attempt(ANY_SQUARE, Crawl("A1"))])
        to = NumberField("to", "To", most=self.content.length)
        return Menu(offers + [Offer(f"Nudge {s}", Nudge(s, 0), fields=[to]) for s in state.places])

    def preview(self, state, seat, action):
        return Preview(type(action).__name__)

    def character(self, state, seat):
        return Character(seat, Face("🐌"))

    def recap(self, state):
        return Recap("The garden", f"{state.turn} to move")

    def advise(self, state, seat, rng):
        actions = self.actions(state, seat)
        return actions[-1] if actions else None

    def vary_secrets(self, state, seat, rng):
        state.lucky = {s: number if s == seat else number % 3 + 1 for s, number in state.lucky.items()}
        return self
