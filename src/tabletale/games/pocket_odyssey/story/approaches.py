"""The ways of meeting an event that its quest card offers. How one goes changes the next fight (PO-43)."""

from typing import Self

from tabletale.engine import ideas
from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.ideas import Quote
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey.cards import wording
from tabletale.games.pocket_odyssey.cards.vocabulary import Knack
from tabletale.games.pocket_odyssey.content import Approach
from tabletale.games.pocket_odyssey.fight import spoils
from tabletale.games.pocket_odyssey.ideas import telling
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Consequence, Hero
from tabletale.games.pocket_odyssey.story import challenges, goals, quest

APPROACH_OF: dict[Knack, ideas.Approach] = {
    "muscle": "force",
    "agility": "athletics",
    "sneaking": "sneak",
    "charm": "befriend",
    "wits": "trick",
    "craft": "build",
    "nature": "search",
    "nerve": "scare",
}
"""The picture of My idea that each knack is most like."""
NO_FIGHT = "If it works, there is no fight here."


def finishes(scene: Scene, approach: Approach) -> bool:
    return approach.finishes and scene.fight_avoidable


def promise(scene: Scene, hero: Hero, approach: Approach) -> str:
    if finishes(scene, approach):
        return NO_FIGHT
    return f"In the next fight: {wording.story_rule(scene.pack, approach.success.effects, hero.name)}"


def helpful_powers(scene: Scene, hero: Hero, approach: Approach) -> list[str]:
    """Those that would count as the skill which the hero lacks."""
    if any(skill.knack == approach.knack for skill in challenges.skills(scene, hero).values()):
        return []
    ready = [held.card for held in scene.holding(hero, "power") if held.ready]
    return [key for key in ready if scene.pack.cards[key].knack == approach.knack]


class Try(SceneAction[Scene], frozen=True):
    """Take one of the event's approaches, perhaps spending a power on it."""

    during = During(("approach", "story"), otherwise="You have no approach to choose just now.")

    approach: int
    power: str = ""
    words: Quote = ""
    """The player's own, if it was reached through My idea."""

    def odds(self, scene: Scene, hero: Hero) -> challenges.Odds:
        approach = scene.approaches[self.approach]
        return challenges.weigh(scene, hero, approach.difficulty, approach.knack, self.power)

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        hero, approach = scene.state.heroes[seat], scene.approaches.get(self.approach)
        if approach is None:
            return Refusal("That approach is not open.")
        if self.power and self.power not in helpful_powers(scene, hero, approach):
            return Refusal("That power is spent, or would not help here.")
        return None if seat in scene.trying else Refusal(f"{hero.name} has had a go.", waivable=hero.made)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, hero, approach = scene.state, scene.state.heroes[seat], scene.approaches[self.approach]
        name = quest.fill(scene, approach.name)
        odds = self.odds(scene, hero)
        if self.words:
            passed, shown = challenges.roll(scene, hero, name, odds, ctx)
            goals.note(hero, "pass" if passed else "fail")
        else:
            passed, shown = challenges.face(scene, hero, name, odds, ctx), None
        state.event.taken.append(self.approach)
        state.event.goes[seat] = max(0, state.event.goes.get(seat, 0) - 1)
        for held in hero.cards:
            held.spent += held.card == self.power
        result = approach.success if passed else approach.failure
        ctx.reveal()
        finished = passed and finishes(scene, approach)
        told = f"{result.text} {approach.anyway}" if passed and not finished else result.text
        story = Event(quest.fill(scene, told, hero), art=approach.art, style="story", roll=shown)
        if self.words:
            ctx.say(telling.quoting(story, hero, self.words, APPROACH_OF[approach.knack]))
        elif not finished:
            ctx.say(story)
        if finished:
            spoils.finish_quietly(scene, hero, ctx, deed="" if self.words else story.text)
        else:
            state.consequences.append(Consequence(seat, name, passed, list(result.effects)))

    @classmethod
    def candidates(cls, scene: Scene, seat: Seat) -> list[Self]:
        hero, offered = scene.state.heroes[seat], scene.approaches.items()
        return [
            cls(n, power=power) for n, one in offered for power in ("", *helpful_powers(scene, hero, one))
        ]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        approach, power = scene.approaches[self.approach], scene.pack.cards.get(self.power)
        name, on = quest.fill(scene, approach.name), [f"approach:{self.approach}"]
        if power:
            return Offer(f"{name}. With {power.name}", self, art=power.art, on=on, short=f"With {power.name}")
        alone = not helpful_powers(scene, scene.state.heroes[seat], approach)
        return Offer(name, self, art=approach.art, on=on, short="Just try", at_once=alone)

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        hero, approach = scene.state.heroes[seat], scene.approaches[self.approach]
        odds = self.odds(scene, hero)
        text = odds.explained + " That use stays spent through the next fight." * bool(self.power)
        text += f" {NO_FIGHT}" * finishes(scene, approach)
        seen = Preview(
            title=quest.fill(scene, approach.name),
            text=text.strip(),
            confirm="Try it",
            pictures=[hero.art, approach.art],
        )
        seen.die, seen.chance, seen.needs = odds.die, odds.chance, odds.needs
        return seen


class HangBack(SceneAction[Scene], frozen=True):
    during = During(("approach",), otherwise="You have no approach to choose just now.")
    label, icon = "Hang back", "✋"

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        hero = scene.state.heroes[seat]
        scene.state.event.goes[seat] = 0
        ctx.tell(f"{hero.name} gets ready for trouble.", art=hero.art, style="minor")
