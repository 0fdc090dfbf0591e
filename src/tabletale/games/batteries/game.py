"""The game as the engine meets it: its box, and the module that answers each part of the contract."""

from random import Random
from typing import Self

from msgspec.structs import replace

from tabletale.engine.contract import Box, Outcome, Start, Theme
from tabletale.engine.events import Ambience
from tabletale.engine.offers import ChoiceField, Option
from tabletale.engine.scenes import SceneGame, lazily, on_pack, on_scene
from tabletale.engine.seats import GM, Seat
from tabletale.games.batteries import flow, plans, turns
from tabletale.games.batteries.authoring import census, keeping, paper
from tabletale.games.batteries.bots import smart, talker
from tabletale.games.batteries.content import Floor, Pack
from tabletale.games.batteries.fight import chores, heat, reacting, rounds, using
from tabletale.games.batteries.ideas import ruling, suggesting, trying
from tabletale.games.batteries.mission import crew, foes, forks, overruling, referee, scenes
from tabletale.games.batteries.optional import (
    campaign,
    combining,
    improvising,
    oracle,
    scavenging,
    simulations,
)
from tabletale.games.batteries.screen import drawing, menu
from tabletale.games.batteries.screen import view as screen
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
_SOUNDS: dict[Floor, Ambience] = {"water": "shore", "snow": "heights", "grass": "meadow"}


class BatteriesNotIncluded(SceneGame[Pack, State, World]):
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
        invents=True,
        keepsake="crew",
        settings=[
            ChoiceField(key, name, [Option(True, "On"), Option(False, "Off")], note=explanation)
            for key, (name, explanation) in OPTIONAL_RULES.items()
        ],
    )
    dealt = ("modules", "complications")
    settings_type = Settings
    record_type = Record
    bots = {"talker": talker.choose}

    rules = (
        *(rounds, reacting, heat, foes, chores, improvising, scavenging, combining, using, campaign, crew),
        *(forks, scenes, simulations, referee, overruling, oracle, plans, trying, ruling),
    )

    ask = staticmethod(turns.ask)
    before = staticmethod(flow.learn)
    arrange = staticmethod(menu.arrange)
    setup = on_pack(crew.begin)
    settle = on_scene(flow.settle)
    check_join = on_scene(crew.check_join)
    join = on_scene(crew.join)
    can_leave = on_scene(crew.can_leave)
    leave = on_scene(crew.leave)
    identities = on_scene(crew.identities)
    restore_identities = on_scene(crew.restore_identities)
    view = on_scene(screen.view)
    character = on_scene(screen.character)
    recap = on_scene(screen.recap)
    idea_prompt = on_scene(suggesting.prompt)
    things = on_scene(suggesting.things)
    suggest = on_scene(suggesting.suggest)
    advise = on_scene(smart.advise)
    delegated = on_scene(foes.Delegate.delegated)
    inventions = on_scene(keeping.inventions)
    paper = on_pack(paper.paper)
    census = on_pack(census.census)
    inspect = lazily(f"{__package__}.authoring.flaws:inspect")
    introduce = lazily(f"{__package__}.authoring.newcomers:introduce")
    keep = lazily(f"{__package__}.authoring.keeping:keep")
    maker = lazily(f"{__package__}.authoring.maker:MAKER")

    def outcome(self, state: State) -> Outcome | None:
        return screen.outcome(self.scene(state), state.ending) if state.ending else None

    def carry(self, record: Record | None, state: State) -> Record:
        return crew.carry(self.scene(state))

    def ambience(self, state: State) -> Ambience:
        """By the floors and the fires of the scene."""
        ground = state.stage.areas.values()
        if any("heat" in area.tags for area in ground):
            return "embers"
        sounds = [_SOUNDS[area.floor] for area in ground if area.floor in _SOUNDS]
        return max(sounds, key=sounds.count) if sounds else "machines" if ground else "indoors"

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        areas = state.stage.areas
        picture = self.scene(state).scene.picture if areas else ""
        if not areas or key.removeprefix(drawing.UPRIGHT) != drawing.key(areas, picture):
            return None
        return drawing.draw(areas, self.content.terrains, picture, upright=key.startswith(drawing.UPRIGHT))

    def starts(self) -> list[Start]:
        scenes = [Start(key, scene.name) for key, scene in self.content.scenes.items()]
        modules = self.content.modules.items()
        return scenes + [
            Start(crew.WITH_MODULE + key, f"With the {one.name}", art=one.art) for key, one in modules
        ]

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        if seat == GM:
            return self
        word, here = f"secret {rng.random()}", None if state.preparing else state.stage.key
        scenes = {
            key: replace(scene, note=word, won=word, lost=word, foes=())
            if key == here
            else replace(scene, name=word, text=word, aim=word, note=word, foes=(), tasks={})
            for key, scene in self.content.scenes.items()
        }
        return type(self)(replace(self.content, scenes=scenes))
