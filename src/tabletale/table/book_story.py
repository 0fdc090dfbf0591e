"""A log as a story, for our book: what was told, chosen and starred, with no sums and no squares."""

import re
from collections.abc import Container, Sequence

from tabletale.engine.events import Event
from tabletale.engine.picture_book import Bubble, GreatRoll, Paragraph
from tabletale.table.save import LogEntry

_SENTENCE = re.compile(r"\S.*?(?:[.!?…]+[”’\"]?(?=\s|$)|$)", re.DOTALL)
_ASIDE = re.compile(r"\s*\([^()]*\)")
_WORTH_TELLING = 36
"""A line of the log that is shorter than this is bookkeeping."""
_MOST_LINES = 7
_MOST_CHEERS = 2
_GREAT = 0.75


def paragraphs(place: Sequence[LogEntry], stars: Container[int]) -> list[Paragraph]:
    """Where a game tells no story as such, its longer lines are the story."""
    told = any(entry.event.style == "story" for entry in place)
    lines = {entry.n: plain(entry.event) for entry in place if entry.event.style == "line"}
    if told:
        kept = [entry.n for entry in place if entry.event.sound == "cheer" and lines.get(entry.n)][
            -_MOST_CHEERS:
        ]
    else:
        kept = [n for n, text in lines.items() if len(text) >= _WORTH_TELLING][:_MOST_LINES]
    found: list[Paragraph] = []
    for entry in place:
        event = entry.event
        if entry.chosen and not re.search(r"\d", entry.chosen):
            found.append(Paragraph(entry.chosen, kind="chosen"))
        if entry.n in stars or entry.n in kept or event.style == "story" or event.quote:
            found.append(
                Paragraph(
                    plain(event), kind="starred" if entry.n in stars else "story", speaker=event.speaker
                )
            )
    return list({(one.text, one.kind): one for one in found if one.text}.values())


def plain(event: Event) -> str:
    """A story and a player's own words are kept whole. Other lines lose each sentence that has a number."""
    if event.style == "story" or event.quote:
        return event.text
    sentences = _SENTENCE.findall(_ASIDE.sub("", event.text))
    return " ".join(one for one in sentences if not re.search(r"\d", one))


def hero_in(event: Event, heroes: Sequence[str]) -> str:
    """Whoever rolled, or else is named first."""
    text = f"{event.roll.title if event.roll else ''} {event.speaker} {event.text.replace(event.quote, '')}"
    named = {
        found.start(): name
        for name in heroes
        if (found := re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))
    }
    return named[min(named)] if named else ""


def bubble(place: Sequence[LogEntry], stars: Container[int], heroes: Sequence[str]) -> Bubble | None:
    """The idea that was starred, or else the one that went best."""
    ideas = [entry for entry in place if entry.event.quote]
    best = max(ideas, key=lambda entry: (entry.n in stars, _luck(entry.event)), default=None)
    return Bubble(best.event.quote, hero_in(best.event, heroes)) if best else None


def great_roll(place: Sequence[LogEntry], told: list[Paragraph], heroes: Sequence[str]) -> GreatRoll | None:
    events = (entry.event for entry in place if _luck(entry.event) >= _GREAT)
    event = max((one for one in events if hero_in(one, heroes)), key=_luck, default=None)
    if event is None or event.roll is None:
        return None
    hero, die = hero_in(event, heroes), max(event.roll.dice, key=lambda one: one.face)
    total = sum(one.face for one in event.roll.dice)
    title = f"What a roll by {hero}!" if die.shows else f"{hero} rolled {total}!"
    text = "" if any(one.text == plain(event) for one in told) else plain(event)
    return GreatRoll(title, text, total, art=die.shows.art if die.shows else "")


def _luck(event: Event) -> float:
    roll = event.roll
    if roll is None or not roll.dice or roll.result.tone != "good":
        return 0
    return sum(die.face for die in roll.dice) / sum(die.sides for die in roll.dice)


def deeds(log: Sequence[LogEntry], stars: Container[int], heroes: Sequence[str]) -> dict[str, str]:
    """A line for each hero: what was starred, their own idea, a cheer, or their best roll."""

    def merit(entry: LogEntry) -> tuple[object, ...]:
        event = entry.event
        return entry.n in stars, bool(event.quote), event.sound == "cheer", _luck(event), entry.n

    found: dict[str, str] = {}
    for entry in sorted(log, key=merit, reverse=True):
        event = entry.event
        hero = hero_in(event, heroes) if event.style in ("line", "story") else ""
        if hero and hero not in found:
            own = (one for one in _SENTENCE.findall(plain(event)) if hero in one)
            if deed := f"{hero} had the idea: “{event.quote}”" if event.quote else next(own, ""):
                found[hero] = deed
    return found
