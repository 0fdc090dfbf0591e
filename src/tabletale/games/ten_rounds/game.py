"""The game as the engine meets it: its box, and the module that answers each part of the contract."""

from random import Random
from typing import Self

from tabletale.engine.contract import Box, Outcome, Start, Theme
from tabletale.engine.events import Ambience
from tabletale.engine.offers import AnyField, ChoiceField, Option
from tabletale.engine.scenes import SceneAction, SceneGame, lazily, on_pack, on_scene
from tabletale.engine.seats import Seat
from tabletale.games.ten_rounds import (
    choices,
    combat,
    downtime,
    drawing,
    gifts,
    journal,
    rolling,
    roster,
    travel,
    turns,
)
from tabletale.games.ten_rounds.authoring import census, paper
from tabletale.games.ten_rounds.bots import smart
from tabletale.games.ten_rounds.content import Pack, Terrain
from tabletale.games.ten_rounds.screen import menu
from tabletale.games.ten_rounds.screen import view as screen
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
            Option("walk", "Walk", art="👣", note="Tile by tile, against the clock"),
            Option("jump", "Jump", art="✨", note="At any moment: a gentler game"),
        ],
    ),
]
_AMBIENCES: dict[Terrain, Ambience] = {
    "grass": "meadow",
    "pines": "forest",
    "reeds": "marsh",
    "peaks": "heights",
    "ruins": "cave",
    "embers": "embers",
}


class TenRounds(SceneGame[Pack, State, Trip]):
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
        player_secrets=False,
        adventure_title="map",
        keepsake="roster",
        settings=_SETTINGS,
        difficulty="escape",
    )
    dealt = ("loot",)
    tables = {"regions": ("locations", "encounters")}
    settings_type = Settings
    record_type = Record

    rules = (downtime, choices, rolling, combat, gifts, travel)

    ask = staticmethod(turns.ask)
    arrange = staticmethod(menu.arrange)
    check_setup = staticmethod(roster.check_setup)
    waits_for = on_scene(turns.waits_for)
    settle = on_scene(turns.settle)
    check_join = on_scene(roster.check_join)
    join = on_scene(roster.join)
    can_leave = on_scene(roster.can_leave)
    leave = on_scene(roster.leave)
    identities = on_scene(roster.identities)
    restore_identities = on_scene(roster.restore_identities)
    view = on_scene(screen.view)
    character = on_scene(screen.character)
    recap = on_scene(screen.recap)
    setup = on_pack(roster.begin)
    paper = on_pack(paper.paper)
    census = on_pack(census.census)
    inspect = lazily(f"{__package__}.authoring.flaws:inspect")
    introduce = lazily(f"{__package__}.authoring.newcomers:introduce")
    maker = lazily(f"{__package__}.authoring.maker:MAKER")

    def outcome(self, state: State) -> Outcome | None:
        return state.ending and journal.outcome(self.scene(state))

    def carry(self, record: Record | None, state: State) -> Record:
        return journal.carry(self.scene(state))

    def rewound(self, state: State) -> None:
        state.rewound = True

    def ambience(self, state: State) -> Ambience:
        return _AMBIENCES[self.scene(state).region.terrain] if state.at else "shore"

    def starts(self) -> list[Start]:
        return [Start(key, thread.name, art=thread.art) for key, thread in self.content.threads.items()]

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        return drawing.draw(self.scene(state), key)

    def advise(self, state: State, seat: Seat, rng: Random) -> SceneAction[Trip] | None:
        """Only the player who is waited for gets advice, so that hints do not race one another."""
        return (
            smart.advise(self.scene(state), seat, self.actions(state, seat))
            if self.waits_for(state, seat)
            else None
        )

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        """There are none: nothing is decided until it is rolled or drawn."""
        return self
