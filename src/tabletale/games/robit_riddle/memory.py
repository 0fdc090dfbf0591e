"""How turning pages uses what a book remembers. The table and `check` both go by it."""

from typing import Final

from tabletale.games.robit_riddle.content import Choice, Pack, Page
from tabletale.kit.memory import Memory, Pick, number

MOST_SKIPS: Final = 200
"""Pages that skip to one another for longer are taken to do so for ever."""


def open_choices(page: Page, memory: Memory) -> list[int]:
    return [way for way, choice in enumerate(page.choices) if not choice.if_ or memory.holds(choice.if_)]


def skips_to(page: Page, memory: Memory) -> str | None:
    return next((skip.page for skip in page.skip if memory.holds(skip.if_)), None)


def arrive(pack: Pack, name: str, memory: Memory, pick: Pick) -> list[str]:
    """Makes a page's changes, and those of each that it skips to. The last one is the page to read."""
    trail = [name]
    while True:
        page = pack.pages[trail[-1]]
        memory.forget_temporaries()
        memory.apply(page.do, pick)
        if (onward := skips_to(page, memory)) is None or len(trail) > MOST_SKIPS:
            return trail
        trail.append(onward)


def choose(page: Page, choice: Choice, typed: str, memory: Memory, pick: Pick) -> str | None:
    """Makes a choice's changes, and gives the page to turn to, if there is one."""
    if choice.write and typed:
        wants_number = type(memory[choice.write]) in (int, float)
        memory[choice.write] = number(typed) if wants_number else typed
    memory.apply(choice.do, pick)
    return choice.page or skips_to(page, memory)
