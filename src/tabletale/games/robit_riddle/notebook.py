"""What players type into the story."""

import unicodedata
from collections.abc import Iterator
from typing import Final

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.offers import Offer, TextField
from tabletale.engine.scenes import SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import Told

LONGEST_TELLING: Final = 400
LONGEST_STORY: Final = 500


def opener(scene: Scene, card: str) -> str:
    effort = scene.state.effort
    if effort and card == effort.actor and not effort.faces:
        idea = scene.encounter.ideas.get(effort.ability)
        return f"I {idea}, like this…" if idea else f"I switch on my {effort.ability.title()}, and…"
    if troubles := scene.troubles(card):
        return f"{troubles[0].text.rstrip('.!?')}! I do try to help, but…"
    lines = scene.pack.characters[card].openers or ("While that is going on, I…",)
    return lines[scene.state.encounters % len(lines)]


class Write(SceneTool[Scene], frozen=True):
    text: str = ""
    behind = ("Story",)

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if len(self.text) > LONGEST_TELLING:
            return Refusal(f"That is too long for one go. It can have {LONGEST_TELLING} letters at most.")
        if any(unicodedata.category(letter) == "Cc" and not letter.isspace() for letter in self.text):
            return Refusal("That has a character in it that cannot be printed.")
        if sum(told.page is None for told in scene.state.story) >= LONGEST_STORY:
            return Refusal("The notebook is full. Tell the rest out loud!")
        return None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if text := " ".join(self.text.split()):
            card = scene.voice(seat)
            scene.state.story.append(Told(card, text=text))
            ctx.say(Event(f"“{text}”", scene.art(card), speaker=scene.name(card)))

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        """Typing is never needed. It is a button for whoever is telling, and else waits in the drawer."""
        moment = scene.moment
        telling = moment in ("rolling", "telling", "closing") and scene.waits_for(seat)
        speaker = scene.effort.actor if telling and moment == "rolling" else scene.voice(seat)
        shy = telling and moment != "closing"
        label = f"You could start: “{opener(scene, speaker)}”" if shy else "What happens?"
        story, drawer = TextField("text", label, longest=LONGEST_TELLING, lines=4), "" if telling else "Story"
        yield Offer("Write it down", cls(), art="✏️", fields=[story], short="Write", drawer=drawer)
