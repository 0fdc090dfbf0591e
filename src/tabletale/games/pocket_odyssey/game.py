"""The game as the engine meets it: its box, and the module that answers each part of the contract."""

from random import Random
from typing import Self

from tabletale.engine.contract import Box, Outcome, Start, Theme
from tabletale.engine.events import Ambience
from tabletale.engine.scenes import SceneGame, lazily, on_pack, on_scene
from tabletale.engine.seats import Seat
from tabletale.engine.sources import SourceMap
from tabletale.games.pocket_odyssey import drawing, heroes, identities, making, questions, scenery, secrets
from tabletale.games.pocket_odyssey.authoring import census, paper
from tabletale.games.pocket_odyssey.bots import inventive, smart
from tabletale.games.pocket_odyssey.cards import using
from tabletale.games.pocket_odyssey.content import Pack
from tabletale.games.pocket_odyssey.fight import basics, orders, spoils
from tabletale.games.pocket_odyssey.ideas import moves, suggesting
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.screen import ending, menu
from tabletale.games.pocket_odyssey.screen import view as screen
from tabletale.games.pocket_odyssey.state import Record, State
from tabletale.games.pocket_odyssey.story import approaches, quest, rulings, staging, storyteller


class PocketOdyssey(SceneGame[Pack, State, Scene]):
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
    record_type = Record
    bots = {"ideas": inventive.play}
    adopts = (SourceMap,)

    rules = (basics, orders, using, making, spoils, approaches, quest, moves, rulings, staging, storyteller)

    ask = staticmethod(questions.ask)
    explain_wait = staticmethod(questions.explain_wait)
    before = staticmethod(questions.before)
    arrange = staticmethod(menu.arrange)
    settle = on_scene(questions.settle)
    join = on_scene(heroes.seat_player)
    can_leave = on_scene(heroes.can_leave)
    leave = on_scene(heroes.leave)
    restore_identities = on_scene(identities.restore)
    identities = on_scene(identities.gather)
    view = on_scene(screen.view)
    character = on_scene(screen.character)
    recap = on_scene(screen.recap)
    idea_prompt = on_scene(suggesting.prompt)
    things = on_scene(suggesting.things)
    suggest = on_scene(suggesting.suggest)
    advise = on_scene(smart.advise)
    delegated = on_scene(storyteller.Delegate.delegated)
    setup = on_pack(quest.deal)
    paper = on_pack(paper.paper)
    census = on_pack(census.census)
    inspect = lazily(f"{__package__}.authoring.flaws:inspect")
    introduce = lazily(f"{__package__}.authoring.newcomers:introduce")
    adopt = lazily(f"{__package__}.authoring.adopting:adopt")
    maker = lazily(f"{__package__}.authoring.maker:MAKER")

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(self.scene(state)) if state.phase == "over" else None

    def carry(self, record: Record | None, state: State) -> Record:
        return quest.carry(record, state)

    def ambience(self, state: State) -> Ambience:
        maps = state.fight.maps if state.fight else self.scene(state).quest.maps if state.event.told else ()
        return scenery.SOUNDS[self.content.maps[maps[0]].ground] if maps else ""

    def draw(self, state: State, seat: Seat, key: str) -> str | None:
        return drawing.draw(self.content, key)

    @classmethod
    def box_art(cls, name: str) -> str | None:
        return drawing.cover() if name == "cover" else None

    def starts(self) -> list[Start]:
        return [Start(key, card.name, art=card.art) for key, card in self.content.quests.items()]

    def vary_secrets(self, state: State, seat: Seat, rng: Random) -> Self:
        secrets.vary(self.scene(state), seat, rng)
        return self
