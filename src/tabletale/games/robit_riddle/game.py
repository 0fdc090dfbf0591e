"""The game as the engine meets it. Each method hands over to the module that holds that part of the rules."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.census import Census
from tabletale.engine.chance import Context
from tabletale.engine.content import Flaw
from tabletale.engine.contract import Box, Character, Game, Outcome, Recap, Setup, Start, Theme
from tabletale.engine.offers import ChoiceField, Menu, Option, Preview
from tabletale.engine.paper import Paper
from tabletale.engine.seats import Seat
from tabletale.engine.sources import ImportedPack, Source, Story
from tabletale.engine.widgets import View
from tabletale.games.robit_riddle import bots, drawing, party, printed, rules, scoring, secrets
from tabletale.games.robit_riddle.actions import AnyAction
from tabletale.games.robit_riddle.authoring import census, flaws, newcomers, paper, playtest
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.screen import menu, previews, view
from tabletale.games.robit_riddle.state import Record, Settings, State

_DIFFICULTIES = [
    Option(9, "Gentle", "🪶", "9 story tokens"),
    Option(6, "Usual", own_art("token"), "6 story tokens"),
    Option(3, "Tricky", "🌶️", "3 story tokens"),
]
_CASTS = [
    Option(1, "One", own_art("dinket"), "Alone, you may help yourself"),
    Option(2, "Two", own_art("wumble"), "For up to 3 players"),
    Option(3, "Three", own_art("mimsy"), "For 1 or 2 players"),
]
_SOURCES = [
    Option(False, "On the screen", "🖥️", "The book chosen above"),
    Option(True, "A printed book", "📕", "One that you own"),
]


class RobitRiddle(Game[Pack, State, AnyAction]):
    box = Box(
        id="robit-riddle",
        name="Robit Riddle",
        blurb="Tell a storybook together and find the lost robot pets.",
        designer="Kevin Craine",
        theme=Theme(mat="#1f5560", accent="#9a3d1c", tint="#f7e2c0", paper="#fdf5e3", round="14px"),
        fewest_players=1,
        usual_players=3,
        most_players=6,
        shelf=2,
        player_secrets=False,
        adventure_title="book",
        keepsake="tracker",
        settings=[
            ChoiceField("pool", "How hard?", _DIFFICULTIES),
            ChoiceField("characters", "How many characters each?", _CASTS),
            ChoiceField("printed", "Where is the story?", _SOURCES),
        ],
        difficulty="pool",
    )
    adopts = (Story,)
    settings_type = Settings
    record_type = Record

    def check_setup(self, setup: Setup) -> Refusal | None:
        return party.check_setup(self.content, setup)

    def setup(self, setup: Setup, ctx: Context) -> State:
        state = party.begin(self.content, setup)
        if setup.settings.printed:
            state.printed = printed.blank_pack(self.content)
        elif setup.start:
            playtest.skip_to(self.content, state, setup.start)
        return state

    def question(self, state: State, seat: Seat) -> str | None:
        return rules.question(Scene(self.content, state), seat)

    def waits_for(self, state: State, seat: Seat) -> bool:
        return seat in rules.awaited(Scene(self.content, state))

    def actions(self, state: State, seat: Seat) -> list[AnyAction]:
        return rules.legal_actions(Scene(self.content, state), seat)

    def check(self, state: State, seat: Seat, action: AnyAction) -> Refusal | None:
        return rules.check(Scene(self.content, state), seat, action)

    def apply(self, state: State, seat: Seat, action: AnyAction, ctx: Context) -> None:
        rules.RULEBOOK.apply(Scene(self.content, state), seat, action, ctx)

    def settle(self, state: State, ctx: Context) -> None:
        rules.settle(Scene(self.content, state), ctx)

    def outcome(self, state: State) -> Outcome | None:
        return view.outcome(Scene(self.content, state)) if state.finished else None

    def carry(self, record: Record | None, state: State) -> Record:
        return scoring.carry(record, Scene(self.content, state))

    def check_join(self, state: State) -> Refusal | None:
        return party.check_join(Scene(self.content, state))

    def join(self, state: State, seat: Seat, ctx: Context) -> None:
        party.join(Scene(self.content, state), seat, ctx)

    def view(self, state: State, seat: Seat) -> View:
        return view.view(Scene(self.content, state), seat)

    def menu(self, state: State, seat: Seat) -> Menu:
        return menu.menu(Scene(self.content, state), seat)

    def preview(self, state: State, seat: Seat, action: AnyAction) -> Preview:
        return previews.preview(Scene(self.content, state), seat, action)

    def character(self, state: State, seat: Seat) -> Character:
        return view.character(Scene(self.content, state), seat)

    def recap(self, state: State) -> Recap:
        return view.recap(Scene(self.content, state))

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        return drawing.draw_scene(key)

    @classmethod
    def box_art(cls, name: str) -> str | None:
        return drawing.draw_figure(name) or super().box_art(name)

    def advise(self, state: State, seat: Seat, rng: Random) -> AnyAction | None:
        return bots.advise(Scene(self.content, state), seat, rng)

    @classmethod
    def inspect(cls, content: Pack) -> Iterable[Flaw]:
        return flaws.inspect(content)

    def paper(self) -> Paper:
        return paper.paper(self.content)

    @classmethod
    def adopt(cls, source: Source, first: Pack) -> ImportedPack:
        from tabletale.games.robit_riddle.authoring import stories

        assert isinstance(source, Story)
        return stories.book(source, first)

    def starts(self) -> list[Start]:
        return playtest.starts(self.content)

    @classmethod
    def introduce(cls, content: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
        return newcomers.introduce(content, new)

    def census(self) -> Census:
        return census.census(self.content)

    def trial_settings(self, players: int, rng: Random) -> dict[str, Any]:
        solo_casts = (1, min(3, len(self.content.characters)))
        return {"characters": rng.choice(solo_casts)} if players == 1 else {}

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        return type(self)(secrets.vary(Scene(self.content, state), rng))
