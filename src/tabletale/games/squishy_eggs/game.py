"""The game as the engine meets it. Each method hands over to the module that holds that part of the rules."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.census import Census
from tabletale.engine.chance import Context
from tabletale.engine.content import Flaw
from tabletale.engine.contract import Box, Character, Game, Outcome, Recap, Setup, Start, Theme
from tabletale.engine.offers import Menu, Preview
from tabletale.engine.paper import Paper
from tabletale.engine.seats import GM, Seat
from tabletale.engine.sources import ImportedPack, Slides, Source, SourceMap
from tabletale.engine.widgets import View
from tabletale.games.squishy_eggs import party, rules, secrets
from tabletale.games.squishy_eggs.actions import AnyAction
from tabletale.games.squishy_eggs.authoring import census, flaws, newcomers, paper
from tabletale.games.squishy_eggs.bots import smart
from tabletale.games.squishy_eggs.content import Pack
from tabletale.games.squishy_eggs.drawing import draw_section
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.screen import dm_menu, menu, previews, view
from tabletale.games.squishy_eggs.state import Record, Settings, State


class SquishyEggs(Game[Pack, State, AnyAction]):
    box = Box(
        id="squishy-eggs",
        name="The Squishy Eggs",
        blurb="A first map adventure, with heroes you draw.",
        designer="Anthony Tang",
        theme=Theme(mat="#2f5a45", accent="#2b6336", tint="#e7efcf", paper="#fdf6e6", round="16px"),
        fewest_players=1,
        usual_players=3,
        most_players=4,
        shelf=1,
        player_secrets=False,
        player_title="adventurer",
        gm_title="dungeon master",
        adventure_title="chapter",
    )
    settings_type = Settings
    record_type = Record
    adopts = (SourceMap, Slides)

    def check_setup(self, setup: Setup) -> Refusal | None:
        return party.check_setup(self.content, setup)

    def setup(self, setup: Setup, ctx: Context) -> State:
        return party.begin(self.content, setup, ctx)

    def question(self, state: State, seat: Seat) -> str | None:
        return rules.question(state, seat)

    def actions(self, state: State, seat: Seat) -> list[AnyAction]:
        return rules.legal_actions(Scene(self.content, state), seat)

    def check(self, state: State, seat: Seat, action: AnyAction) -> Refusal | None:
        return rules.check(Scene(self.content, state), seat, action)

    def apply(self, state: State, seat: Seat, action: AnyAction, ctx: Context) -> None:
        rules.apply(Scene(self.content, state), seat, action, ctx)

    def settle(self, state: State, ctx: Context) -> None:
        rules.settle(Scene(self.content, state), ctx)

    def outcome(self, state: State) -> Outcome | None:
        return None if state.ending is None else view.outcome(Scene(self.content, state), state.ending)

    def carry(self, record: Record | None, state: State) -> Record:
        return party.carry(state)

    def join(self, state: State, seat: Seat, ctx: Context) -> None:
        party.join(Scene(self.content, state), seat, ctx)

    def view(self, state: State, seat: Seat) -> View:
        return view.view(Scene(self.content, state), seat)

    def menu(self, state: State, seat: Seat) -> Menu:
        scene = Scene(self.content, state)
        if state.ending is not None:
            return Menu()
        if seat == GM:
            return dm_menu.menu(scene)
        return menu.menu(scene, state.heroes[seat]) if seat in state.heroes else Menu()

    def preview(self, state: State, seat: Seat, action: AnyAction) -> Preview:
        return previews.preview(Scene(self.content, state), seat, action)

    def character(self, state: State, seat: Seat) -> Character:
        return view.character(state.heroes[seat])

    def recap(self, state: State) -> Recap:
        return view.recap(Scene(self.content, state))

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        section = Scene(self.content, state).section
        return draw_section(section) if key == view.map_key(section) else None

    def advise(self, state: State, seat: Seat, rng: Random) -> AnyAction | None:
        return smart.advise(Scene(self.content, state), seat, rng)

    def waits_for(self, state: State, seat: Seat) -> bool:
        return rules.waits_for(state, seat)

    def delegated(self, state: State) -> bool:
        return state.machine_plays_monsters and rules.monsters_turn(state)

    @classmethod
    def adopt(cls, source: Source, first: Pack) -> ImportedPack:
        from tabletale.games.squishy_eggs.authoring.adopting import adopt

        assert isinstance(source, SourceMap | Slides)
        return adopt(source, first)

    @classmethod
    def inspect(cls, content: Pack) -> Iterable[Flaw]:
        return flaws.inspect(content)

    def paper(self) -> Paper:
        return paper.paper(self.content)

    def starts(self) -> list[Start]:
        return [Start(key, section.name) for key, section in self.content.sections.items()]

    @classmethod
    def introduce(cls, content: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
        return newcomers.introduce(content, new)

    def census(self) -> Census:
        return census.census(self.content)

    def trial_settings(self, players: int, rng: Random) -> dict[str, Any]:
        return {"classes": rng.choices(list(self.content.classes), k=players)}

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        return type(self)(secrets.vary(Scene(self.content, state), seat, rng))
