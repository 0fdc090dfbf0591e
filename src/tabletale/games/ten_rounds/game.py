"""The game as the engine meets it. Each method hands over to the module that holds that part of the rules."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.census import Census
from tabletale.engine.chance import Context
from tabletale.engine.content import Flaw
from tabletale.engine.contract import Box, Character, Game, Outcome, Recap, Setup, Theme
from tabletale.engine.offers import AnyField, ChoiceField, Menu, Option, Preview
from tabletale.engine.paper import Paper
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import View
from tabletale.games.ten_rounds import drawing, journal, roster, rules
from tabletale.games.ten_rounds.actions import AnyAction
from tabletale.games.ten_rounds.authoring import census, flaws, newcomers, paper
from tabletale.games.ten_rounds.bots import smart
from tabletale.games.ten_rounds.content import Pack
from tabletale.games.ten_rounds.screen import menu, previews, view
from tabletale.games.ten_rounds.state import LARGEST_PARTY, Record, Settings, State
from tabletale.games.ten_rounds.trip import Trip

_SETTINGS: list[AnyField] = [
    ChoiceField(
        "party",
        "How many characters set out?",
        [
            Option(0, "Three, or one each"),
            *(Option(size, str(size)) for size in range(1, LARGEST_PARTY + 1)),
        ],
    ),
    ChoiceField(
        "escape",
        "How do you get home?",
        [
            Option("walk", "Walk", "👣", "Tile by tile, against the clock"),
            Option("jump", "Jump", "✨", "At any moment: a gentler game"),
        ],
    ),
]


class TenRounds(Game[Pack, State, AnyAction]):
    box = Box(
        id="ten-rounds",
        name="Ten Rounds",
        blurb="Go out for treasure, and get home in time.",
        designer="an unnamed designer",
        theme=Theme(mat="#5f2536", accent="#86391b", tint="#eedfbd", paper="#faf1dc", round="8px"),
        fewest_players=1,
        usual_players=1,
        most_players=LARGEST_PARTY,
        shelf=3,
        adventure_title="map",
        keepsake="roster",
        settings=_SETTINGS,
        difficulty="escape",
    )
    dealt = ("loot",)
    tables = {"regions": ("locations", "encounters")}
    settings_type = Settings
    record_type = Record

    def check_setup(self, setup: Setup) -> Refusal | None:
        return roster.check_setup(setup)

    def setup(self, setup: Setup, ctx: Context) -> State:
        return roster.begin(self.content, setup, ctx)

    def question(self, state: State, seat: Seat) -> str | None:
        return rules.question(state, seat)

    def actions(self, state: State, seat: Seat) -> list[AnyAction]:
        return rules.legal_actions(Trip(self.content, state), seat)

    def check(self, state: State, seat: Seat, action: AnyAction) -> Refusal | None:
        return rules.check(Trip(self.content, state), seat, action)

    def apply(self, state: State, seat: Seat, action: AnyAction, ctx: Context) -> None:
        rules.RULEBOOK.apply(Trip(self.content, state), seat, action, ctx)

    def settle(self, state: State, ctx: Context) -> None:
        rules.settle(Trip(self.content, state), ctx)

    def outcome(self, state: State) -> Outcome | None:
        return journal.outcome(Trip(self.content, state), state.ending) if state.ending else None

    def carry(self, record: Record | None, state: State) -> Record:
        assert state.ending
        return journal.carry(Trip(self.content, state), state.ending)

    def rewound(self, state: State) -> None:
        state.rewound = True

    def check_join(self, state: State) -> Refusal | None:
        return roster.check_join(Trip(self.content, state))

    def join(self, state: State, seat: Seat, ctx: Context) -> None:
        roster.join(Trip(self.content, state), seat, ctx)

    def view(self, state: State, seat: Seat) -> View:
        return view.view(Trip(self.content, state), seat)

    def menu(self, state: State, seat: Seat) -> Menu:
        return menu.menu(Trip(self.content, state), seat)

    def preview(self, state: State, seat: Seat, action: AnyAction) -> Preview:
        return previews.preview(Trip(self.content, state), action)

    def character(self, state: State, seat: Seat) -> Character:
        return view.character(Trip(self.content, state), seat)

    def recap(self, state: State) -> Recap:
        return view.recap(Trip(self.content, state))

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        return drawing.draw(Trip(self.content, state), key)

    def advise(self, state: State, seat: Seat, rng: Random) -> AnyAction | None:
        return smart.advise(Trip(self.content, state), seat)

    def waits_for(self, state: State, seat: Seat) -> bool:
        return rules.waits_for(Trip(self.content, state), seat)

    @classmethod
    def inspect(cls, content: Pack) -> Iterable[Flaw]:
        return flaws.inspect(content)

    def paper(self) -> Paper:
        return paper.paper(self.content)

    @classmethod
    def introduce(cls, content: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
        return newcomers.introduce(content, new)

    def census(self) -> Census:
        return census.census(self.content)

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        """There are none: nothing is decided until it is rolled or drawn."""
        return self
