"""The words in which an idea is told. No written line is used twice in a quest."""

from collections.abc import Iterable
from zlib import crc32

from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.ideas import Approach
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Hero


def fresh_line(scene: Scene, ctx: Context, *pools: Iterable[str]) -> str:
    """From the first pool that has one left. Which one is no secret, so the move can still be undone."""
    told = scene.state.told
    for pool in pools:
        if lines := [line for line in pool if line and crc32(line.encode()) not in told]:
            lines = [line for line in lines if crc32(line.encode()) not in scene.state.heard] or lines
            line = lines[ctx.stream.below(len(lines))]
            told.append(crc32(line.encode()))
            return line
    return ""


def quoting(story: Event, hero: Hero, words: str, approach: Approach) -> Event:
    """Makes it the story of an idea, which begins with the player's words exactly as they were typed."""
    story.approach, story.quote = approach, words
    if words and story.text.startswith(hero.name):
        story.text = f"“{words}” is the plan. {story.text}"
    elif words:
        story.text = f"“{words}” says {hero.name}. {story.text}".strip()
    return story
