"""What players type into the story."""

import unicodedata
from collections.abc import Iterable
from typing import Final

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.ideas import Quote
from tabletale.engine.offers import Offer, Preview
from tabletale.engine.scenes import SceneAction, SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import Told

LONGEST_STORY: Final = 500


def check_words(scene: Scene, words: str) -> Refusal | None:
    if not words:
        return None
    if any(unicodedata.category(letter) == "Cc" and not letter.isspace() for letter in words):
        return Refusal("That has a character in it that cannot be printed.")
    if sum(told.page is None for told in scene.state.story) >= LONGEST_STORY:
        return Refusal("The notebook is full. Tell the rest out loud!")
    return None


def write(scene: Scene, card: str, words: str, ctx: Context) -> None:
    if words.strip():
        scene.state.story.append(Told(card, text=" ".join(words.split())))
        ctx.tell(f"“{words}”", art=scene.art(card), speaker=scene.name(card), quote=words)


class ToldAction(SceneAction[Scene], frozen=True, kw_only=True):
    """A move that can come with the words that told it. It is listed and offered without them."""

    telling: Quote = ""


class Write(SceneTool[Scene], frozen=True):
    """A telling that is no move. My idea is the way to it."""

    text: Quote = ""

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return check_words(scene, self.text)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        write(scene, scene.voice(seat), self.text, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterable[Offer]:
        return ()

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return Preview(confirm="Write it")
