"""The game as the engine meets it. Each method hands over to the module that holds that part of the rules."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.census import Census
from tabletale.engine.chance import Context
from tabletale.engine.content import Flaw
from tabletale.engine.contract import Box, Character, Game, Outcome, Recap, Setup, Start, Theme
from tabletale.engine.offers import Menu, Preview
from tabletale.engine.paper import Paper
from tabletale.engine.seats import GM, Seat
from tabletale.engine.sources import ImportedPack, Source, SourceMap
from tabletale.engine.widgets import View
from tabletale.games.pocket_odyssey import drawing, heroes, options, rules, secrets
from tabletale.games.pocket_odyssey.actions import AnyAction
from tabletale.games.pocket_odyssey.authoring import census, flaws, newcomers, paper
from tabletale.games.pocket_odyssey.bots import smart
from tabletale.games.pocket_odyssey.content import Pack
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import menu, previews, storyteller_menu, view
from tabletale.games.pocket_odyssey.state import Record, Settings, State
from tabletale.games.pocket_odyssey.story import quest


class PocketOdyssey(Game[Pack, State, AnyAction]):
    box = Box(
        id="pocket-odyssey",
        name="Pocket Odyssey",
        blurb="Deal a hero from the cards and make up the quest.",
        designer="Anthony Sato",
        theme=Theme(mat="#3a3160", accent="#553a92", tint="#e8def3", paper="#fcf6ea", round="12px"),
        fewest_players=1,
        usual_players=2,
        most_players=5,
        shelf=4,
        gm_title="Storyteller",
        adventure_title="quest",
    )
    dealt = ("powers", "hidden_powers", "loot", "items", "flaws", "goals", "flow", "backgrounds")
    settings_type = Settings
    record_type = Record
    adopts = (SourceMap,)

    def setup(self, setup: Setup, ctx: Context) -> State:
        return quest.deal(self.content, setup, ctx)

    def question(self, state: State, seat: Seat) -> str | None:
        return rules.question(Scene(self.content, state), seat)

    def actions(self, state: State, seat: Seat) -> list[AnyAction]:
        return options.legal(Scene(self.content, state), seat)

    def check(self, state: State, seat: Seat, action: AnyAction) -> Refusal | None:
        return rules.check(Scene(self.content, state), seat, action)

    def apply(self, state: State, seat: Seat, action: AnyAction, ctx: Context) -> None:
        rules.apply(Scene(self.content, state), seat, action, ctx)

    def settle(self, state: State, ctx: Context) -> None:
        rules.settle(Scene(self.content, state), ctx)

    def outcome(self, state: State) -> Outcome | None:
        return view.outcome(Scene(self.content, state)) if state.phase == "over" else None

    def carry(self, record: Record | None, state: State) -> Record:
        met = [*(record.villains if record else []), state.villain]
        return Record(met[1 - len(self.content.villains) :])

    def join(self, state: State, seat: Seat, ctx: Context) -> None:
        heroes.seat_player(Scene(self.content, state), seat, ctx)

    def view(self, state: State, seat: Seat) -> View:
        return view.view(Scene(self.content, state), seat)

    def menu(self, state: State, seat: Seat) -> Menu:
        scene = Scene(self.content, state)
        if state.phase == "over":
            return Menu()
        if seat == GM:
            return storyteller_menu.menu(scene)
        return menu.menu(scene, seat) if seat in state.heroes else Menu()

    def preview(self, state: State, seat: Seat, action: AnyAction) -> Preview:
        return previews.preview(Scene(self.content, state), seat, action)

    def character(self, state: State, seat: Seat) -> Character:
        return view.character(Scene(self.content, state), seat)

    def recap(self, state: State) -> Recap:
        return view.recap(Scene(self.content, state))

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        return drawing.draw(self.content, key)

    @classmethod
    def box_art(cls, name: str) -> str | None:
        return drawing.cover() if name == "cover" else None

    def advise(self, state: State, seat: Seat, rng: Random) -> AnyAction | None:
        return smart.advise(Scene(self.content, state), seat)

    def waits_for(self, state: State, seat: Seat) -> bool:
        return rules.waits_for(Scene(self.content, state), seat)

    def delegated(self, state: State) -> bool:
        return state.machine_plays and (self.question(state, GM) or "").startswith("turn")

    @classmethod
    def adopt(cls, source: Source, first: Pack) -> ImportedPack:
        from tabletale.games.pocket_odyssey.authoring.adopting import adopt

        assert isinstance(source, SourceMap)
        return adopt(source, first)

    @classmethod
    def inspect(cls, content: Pack) -> Iterable[Flaw]:
        return flaws.inspect(content)

    def paper(self) -> Paper:
        return paper.paper(self.content)

    def starts(self) -> list[Start]:
        return [Start(key, card.name, card.art) for key, card in self.content.quests.items()]

    @classmethod
    def introduce(cls, content: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
        return newcomers.introduce(content, new)

    def census(self) -> Census:
        return census.census(self.content)

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        secrets.vary(Scene(self.content, state), seat, rng)
        return self
