"""The game as the engine meets it: its box, and the module that answers each part of the contract."""

from random import Random
from typing import Any, Self

from tabletale.engine.chance import Context
from tabletale.engine.contract import Box, Outcome, Setup, Theme
from tabletale.engine.offers import ChoiceField, Option
from tabletale.engine.scenes import SceneGame, lazily, on_pack, on_scene
from tabletale.engine.seats import Seat
from tabletale.engine.sources import Story
from tabletale.games.robit_riddle import (
    bots,
    corrections,
    drawing,
    encounters,
    ideas,
    identities,
    notebook,
    pages,
    party,
    printed,
    scoring,
    secrets,
    story_die,
    support,
    typed_pack,
)
from tabletale.games.robit_riddle.authoring import census, paper, playtest
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.screen import book
from tabletale.games.robit_riddle.screen import view as screen
from tabletale.games.robit_riddle.state import Record, Settings, State

_DIFFICULTIES = [
    Option(9, "Gentle", art="🪶", note="9 story tokens"),
    Option(6, "Usual", art=own_art("token"), note="6 story tokens"),
    Option(3, "Tricky", art="🌶️", note="3 story tokens"),
]
_CASTS = [
    Option(1, "One", art=own_art("dinket"), note="Alone, you may help yourself"),
    Option(2, "Two", art=own_art("wumble"), note="For up to 3 players"),
    Option(3, "Three", art=own_art("mimsy"), note="For 1 or 2 players"),
]
_SOURCES = [
    Option(False, "On the screen"),
    Option(
        True, "A printed book", art="📕", note="One that you own. The table keeps the dice, cues and score."
    ),
]


class RobitRiddle(SceneGame[Pack, State, Scene]):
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
            ChoiceField("printed", "Where is the story?", _SOURCES, replaces_adventure=True),
        ],
        difficulty="pool",
    )
    adopts = (Story,)
    settings_type = Settings
    record_type = Record

    rules = (
        party,
        pages,
        encounters,
        support,
        story_die,
        scoring,
        printed,
        corrections,
        notebook,
        identities,
    )

    ask = staticmethod(Scene.ask)
    arrange = staticmethod(screen.arrange)
    check_join = on_scene(party.check_join)
    join = on_scene(party.join)
    can_leave = on_scene(party.can_leave)
    leave = on_scene(party.leave)
    restore_identities = on_scene(identities.restore)
    identities = on_scene(identities.identities)
    view = on_scene(screen.view)
    character = on_scene(screen.character)
    recap = on_scene(screen.recap)
    idea_prompt = on_scene(ideas.prompt)
    things = on_scene(ideas.things)
    suggest = on_scene(ideas.suggest)
    ambience = on_scene(book.ambience)
    advise = on_scene(bots.advise)
    check_setup = on_pack(party.check_setup)
    paper = on_pack(paper.paper)
    starts = on_pack(playtest.starts)
    census = on_pack(census.census)
    inspect = lazily(f"{__package__}.authoring.flaws:inspect")
    introduce = lazily(f"{__package__}.authoring.newcomers:introduce")
    adopt = lazily(f"{__package__}.authoring.stories:book")
    maker = lazily(f"{__package__}.authoring.maker:MAKER")

    def setup(self, setup: Setup, ctx: Context) -> State:
        state = party.begin(self.content, setup)
        if setup.settings.printed:
            state.printed = typed_pack.blank(self.content)
        elif setup.start:
            playtest.skip_to(self.content, state, setup.start)
        self.restore_identities(state, setup.identities)
        return state

    def settle(self, state: State, ctx: Context) -> None:
        if state.page is None and all(member.introduced for member in state.party):
            pages.open_book(self.scene(state), ctx)

    def outcome(self, state: State) -> Outcome | None:
        return screen.outcome(self.scene(state)) if state.finished else None

    def carry(self, record: Record | None, state: State) -> Record:
        return scoring.carry(record, self.scene(state))

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        return drawing.draw_scene(key)

    @classmethod
    def box_art(cls, name: str) -> str | None:
        return drawing.draw_figure(name) or super().box_art(name)

    def trial_settings(self, players: int, rng: Random) -> dict[str, Any]:
        solo_casts = (1, min(3, len(self.content.characters)))
        return {"characters": rng.choice(solo_casts)} if players == 1 else {}

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        return type(self)(secrets.vary(self.scene(state), rng))
