"""The game as the engine meets it. Each method hands over to the module that holds that part of the rules."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.census import Census
from tabletale.engine.chance import Context
from tabletale.engine.content import Flaw
from tabletale.engine.contract import Box, Character, Game, Outcome, Recap, Setup, Start, Theme
from tabletale.engine.offers import ChoiceField, Menu, Option, Preview
from tabletale.engine.paper import Paper
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import View
from tabletale.games.batteries import rules
from tabletale.games.batteries.actions import AnyAction
from tabletale.games.batteries.authoring import census, flaws, newcomers, paper
from tabletale.games.batteries.bots import smart
from tabletale.games.batteries.content import Pack
from tabletale.games.batteries.mission import crew
from tabletale.games.batteries.screen import drawing, menu, previews, view
from tabletale.games.batteries.state import Record, Settings, State
from tabletale.games.batteries.world import World

OPTIONAL_RULES = {
    "scavenging": ("Scavenging", "search a heap by naming a type and drawing a card"),
    "oracle": ("Oracle", "a drawn card settles what the table cannot"),
    "campaign": ("Campaign", "keep found modules in a store, and choose loadouts"),
    "synergy": ("Synergy", "two modules that do the same thing do it three times over"),
    "combining": ("Combining", "joined bots share everything, even their one untap"),
    "simulations": ("Simulations", "spar with any module you have had, at no real loss"),
    "improvising": ("Improvised equipment", "bashing hits harder, but heats, breaks or locks the module"),
    "explosions": ("Explosions", "burning Ammo and Fuel go up, and blasts hit a whole area"),
    "mechs": ("Mechs", "two slots for each type of module, and 2 Power a round"),
}


class BatteriesNotIncluded(Game[Pack, State, AnyAction]):
    box = Box(
        id="batteries",
        name="Batteries Not Included",
        blurb="Bolt on parts, run hot, and invent your own moves.",
        designer="Spwack",
        theme=Theme(mat="#2e414c", accent="#1b5f6e", tint="#d9e8e5", paper="#f7f4e9", round="8px"),
        fewest_players=1,
        usual_players=3,
        most_players=5,
        shelf=5,
        player_secrets=False,
        gm_title="referee",
        adventure_title="mission",
        keepsake="crew",
        settings=[
            ChoiceField(key, name, [Option(True, "On"), Option(False, "Off")], note=explanation)
            for key, (name, explanation) in OPTIONAL_RULES.items()
        ],
    )
    dealt = ("modules", "complications")
    settings_type = Settings
    record_type = Record

    def setup(self, setup: Setup, ctx: Context) -> State:
        return crew.begin(self.content, setup, ctx)

    def question(self, state: State, seat: Seat) -> str | None:
        now = rules.asked(state, seat)
        if now is None:
            return None
        return f"{now.topic}:{now.bot.id if now.bot else ''}:{state.beat}:{len(state.stack)}"

    def actions(self, state: State, seat: Seat) -> list[AnyAction]:
        return rules.legal_actions(World(self.content, state), seat)

    def check(self, state: State, seat: Seat, action: AnyAction) -> Refusal | None:
        return rules.check(World(self.content, state), seat, action)

    def apply(self, state: State, seat: Seat, action: AnyAction, ctx: Context) -> None:
        rules.apply(World(self.content, state), seat, action, ctx)

    def settle(self, state: State, ctx: Context) -> None:
        rules.settle(World(self.content, state), ctx)

    def outcome(self, state: State) -> Outcome | None:
        return view.outcome(World(self.content, state), state.ending) if state.ending else None

    def carry(self, record: Record | None, state: State) -> Record:
        return crew.carry(World(self.content, state))

    def check_join(self, state: State) -> Refusal | None:
        return Refusal("Two bots are sparring. You can join when they unplug.") if state.reality else None

    def join(self, state: State, seat: Seat, ctx: Context) -> None:
        crew.join(World(self.content, state), seat, ctx)

    def view(self, state: State, seat: Seat) -> View:
        return view.view(World(self.content, state), seat)

    def menu(self, state: State, seat: Seat) -> Menu:
        return menu.menu(World(self.content, state), seat)

    def preview(self, state: State, seat: Seat, action: AnyAction) -> Preview:
        return previews.preview(World(self.content, state), seat, action)

    def character(self, state: State, seat: Seat) -> Character:
        return view.character(World(self.content, state), state.bots[seat])

    def recap(self, state: State) -> Recap:
        return view.recap(World(self.content, state))

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        areas = state.stage.areas
        return drawing.draw(areas, self.content.terrains) if areas and key == drawing.key(areas) else None

    def advise(self, state: State, seat: Seat, rng: Random) -> AnyAction | None:
        return smart.advise(World(self.content, state), seat, rng)

    def waits_for(self, state: State, seat: Seat) -> bool:
        return rules.waits_for(state, seat)

    def delegated(self, state: State) -> bool:
        now = rules.asked(state, GM)
        return state.machine_plays_foes and now is not None and now.bot is not None

    @classmethod
    def inspect(cls, content: Pack) -> Iterable[Flaw]:
        return flaws.inspect(content)

    def paper(self) -> Paper:
        return paper.paper(self.content)

    def starts(self) -> list[Start]:
        return [Start(key, scene.name) for key, scene in self.content.scenes.items()]

    @classmethod
    def introduce(cls, content: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
        return newcomers.introduce(content, new)

    def census(self) -> Census:
        return census.census(self.content)

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        if seat == GM:
            return self
        word, here = f"secret {rng.random()}", None if state.in_workshop else state.stage.key
        scenes = {
            key: replace(scene, note=word, won=word, lost=word, foes=())
            if key == here
            else replace(scene, name=word, text=word, aim=word, note=word, foes=(), tasks={})
            for key, scene in self.content.scenes.items()
        }
        return type(self)(replace(self.content, scenes=scenes))
