"""The game as the engine meets it: its box, and the module that answers each part of the contract."""

from random import Random
from typing import Any, Self

from tabletale.engine.contract import Box, Outcome, Start, Theme
from tabletale.engine.scenes import SceneGame, lazily, on_pack, on_scene
from tabletale.engine.seats import Seat
from tabletale.engine.sources import Slides, SourceMap
from tabletale.games.squishy_eggs import (
    combat,
    dungeon_master,
    flow,
    ideas,
    items,
    monsters,
    movement,
    party,
    secrets,
    sections,
    staging,
    store,
    trials,
    turns,
)
from tabletale.games.squishy_eggs.authoring import census, keeping, paper
from tabletale.games.squishy_eggs.bots import gentle, smart
from tabletale.games.squishy_eggs.content import Pack
from tabletale.games.squishy_eggs.drawing import draw_section
from tabletale.games.squishy_eggs.my_idea import improvising, suggesting, targets
from tabletale.games.squishy_eggs.scene import Scene
from tabletale.games.squishy_eggs.screen import menu
from tabletale.games.squishy_eggs.screen import view as screen
from tabletale.games.squishy_eggs.state import Record, Settings, State


class SquishyEggs(SceneGame[Pack, State, Scene]):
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
        player_title="adventurer",
        gm_title="dungeon master",
        gm_tools_title="DM tools",
        adventure_title="chapter",
        invents=True,
        player_secrets=False,
    )
    settings_type = Settings
    record_type = Record
    adopts = (SourceMap, Slides)
    bots = {"gentle": gentle.gentle_bot}

    rules = (
        combat,
        monsters,
        items,
        store,
        ideas,
        movement,
        sections,
        turns,
        trials,
        improvising,
        party,
        staging,
        dungeon_master,
    )

    ask = staticmethod(turns.ask)
    explain_wait = staticmethod(turns.explain_wait)
    before = staticmethod(flow.before)
    arrange = staticmethod(menu.arrange)
    check_setup = on_pack(party.check_setup)
    setup = on_pack(party.begin)
    join = on_scene(party.join)
    can_leave = on_scene(party.can_leave)
    leave = on_scene(party.leave)
    identities = on_scene(party.identities)
    restore_identities = on_scene(party.restore_identities)
    settle = on_scene(flow.settle)
    view = on_scene(screen.view)
    character = on_scene(screen.character)
    ambience = on_scene(screen.ambience)
    recap = on_scene(screen.recap)
    idea_prompt = on_scene(targets.prompt)
    things = on_scene(targets.things)
    suggest = on_scene(suggesting.suggest)
    advise = on_scene(smart.advise)
    delegated = on_scene(monsters.DelegateMonsters.delegated)
    inventions = on_scene(keeping.inventions)
    paper = on_pack(paper.paper)
    census = on_pack(census.census)
    inspect = lazily(f"{__package__}.authoring.flaws:inspect")
    introduce = lazily(f"{__package__}.authoring.newcomers:introduce")
    keep = lazily(f"{__package__}.authoring.keeping:keep")
    adopt = lazily(f"{__package__}.authoring.adopting:adopt")
    maker = lazily(f"{__package__}.authoring.maker:MAKER")

    def outcome(self, state: State) -> Outcome | None:
        return None if state.ending is None else screen.outcome(self.scene(state), state.ending)

    def carry(self, record: Record | None, state: State) -> Record:
        return Record(state.resting | state.heroes, state.gold, state.flags, lines_told=state.lines_told)

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        section = self.scene(state).section
        return draw_section(section) if key == screen.map_key(section) else None

    def starts(self) -> list[Start]:
        return [Start(key, section.name) for key, section in self.content.sections.items()]

    def trial_settings(self, players: int, rng: Random) -> dict[str, Any]:
        return {"classes": rng.choices(list(self.content.classes), k=players)}

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        return type(self)(secrets.vary(self.scene(state), seat, rng))
