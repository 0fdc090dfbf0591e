"""The Storyteller's last word (PO-1) on the story and on its heroes."""

from collections.abc import Iterator
from typing import Annotated, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.forms import built, choice, number, pick, text
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import SceneTool
from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey import heroes
from tabletale.games.pocket_odyssey.cards.vocabulary import STATS, Edge
from tabletale.games.pocket_odyssey.fight import spoils
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Hero
from tabletale.games.pocket_odyssey.story import goals, quest, rulings
from tabletale.kit.game_master import DelegateFoes, FormTool, PieceTool

ART = "🧙"
LONGEST_STORY = 2000
_NARRATION = text("What happens?", LONGEST_STORY, lines=6)
MOST = 20
"""The highest that a Storyteller can set any of a piece's numbers."""


def note(ctx: Context, sentence: str) -> None:
    ctx.tell(sentence, art=ART, style="minor")


class StoryTool(FormTool[Scene], frozen=True):
    drawer = "Story"


class Narrate(StoryTool, frozen=True):
    label, icon = "Narrate", "🗣️"

    text: Annotated[str, _NARRATION] = "Suddenly…"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if self.text.strip() else Refusal("Write a line or two for the table.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.state.narration = self.text.strip()
        ctx.tell(scene.state.narration, art=ART, style="story")


class KeepNotes(StoryTool, frozen=True):
    label, icon = "Private notes", "🔒"

    text: Annotated[str, text("Only you see these", LONGEST_STORY, lines=6)]

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.state.notes = self.text.strip()
        ctx.tell("The Storyteller makes a private note.", art=ART, style="minor", audience=[GM])

    @classmethod
    def starting(cls, scene: Scene) -> Self:
        return cls(scene.state.notes)


class EndQuest(StoryTool, frozen=True):
    won: bool

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        quest.finish(scene, self.won, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for won, label, art in ((True, "End the quest: won", "🏆"), (False, "End the quest: failed", "🥀")):
            yield Offer(label, cls(won), art=art, drawer=cls.drawer, warning=quest.ENDS_THE_QUEST)


class GiveCard(StoryTool, frozen=True):
    label, icon = "Give a card", "🎁"

    hero: Annotated[str, built(rulings.who)] = ""
    card: Annotated[
        str, pick("Which?", lambda scene: scene.pack.decks["loot"] | scene.pack.decks["power"])
    ] = ""

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        heroes.take(scene, scene.state.heroes[self.hero], self.card, ctx)


class CallOff(SceneTool[Scene], frozen=True):
    """Drop the challenge, or else the fight that is being laid out."""

    taken_by = "gm"

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        pending = scene.state.challenge or scene.state.phase == "staging"
        return None if pending else Refusal("There is nothing to call off.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state = scene.state
        if state.challenge:
            state.challenge = None
            state.requests = [request for request in state.requests if request.kind != "skill"]
        else:
            for hero in scene.heroes:
                spoils.leave_the_map(hero)
            state.phase, state.fight = "event", None
        note(ctx, "The Storyteller calls it off.")

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer("Call it off", self, art="✋", drawer="" if scene.state.challenge else "Fight")


class Delegate(DelegateFoes[Scene], frozen=True):
    flag = "machine_plays"

    @staticmethod
    def foes_turn(scene: Scene) -> bool:
        return scene.mover(GM) is not None and not scene.held_up


class HeroTool(PieceTool[Scene, Hero], frozen=True):
    hero: str

    @classmethod
    def pieces(cls, scene: Scene) -> list[Hero]:
        return scene.party


class GiveEdge(HeroTool, frozen=True):
    label, icon = "Next roll", "👍"

    edge: Annotated[Edge, choice("With", rulings.EDGES)] = "advantage"

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = self.target(scene)
        hero.edge = self.edge
        note(ctx, f"The Storyteller gives {hero.name}’s next roll {self.edge or 'no edge'}.")


class EditHero(HeroTool, frozen=True):
    label, icon = "Change", "✏️"

    dp: Annotated[int, number("DP", 0, MOST)]
    attack: Annotated[int, number("Attack", 0, MOST)]
    defense: Annotated[int, number("Defense", 0, MOST)]
    special: Annotated[int, number("Special", 0, MOST)]
    wounded: Annotated[bool, choice("Wounded?", rulings.NO_OR_YES)]
    goal_done: Annotated[bool, choice("Goal done? Yes shows it to everyone.", rulings.NO_OR_YES)]

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = self.target(scene)
        hero.dp, hero.stats = self.dp, {stat: getattr(self, stat) for stat in STATS}
        if hero.wounded != self.wounded:
            hero.wounded = hero.skips = self.wounded
        note(ctx, f"The Storyteller changes {hero.name}’s numbers.")
        if self.goal_done and not hero.goal_done:
            goals.achieve(scene, hero, ctx)
        elif hero.goal_done and not self.goal_done:
            hero.goal_done, hero.deeds = False, {}

    @classmethod
    def starting_from(cls, scene: Scene, hero: Hero) -> Self:
        dp, attack, defense, special = (
            min(MOST, one) for one in (hero.dp, *map(hero.stats.__getitem__, STATS))
        )
        return cls(hero.id, dp, attack, defense, special, hero.wounded, hero.goal_done)


class Rest(HeroTool, frozen=True):
    label, icon = "Rest", "🏕️"

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        spoils.rest(scene, self.target(scene))
        note(ctx, f"The Storyteller lets {self.target(scene).name} rest and regain every power.")
