"""Brings a spreadsheet's new cards into a book, in a prologue, for the book's own pages name their cards."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from tabletale.games.robit_riddle.content import Encounter, Pack, Page, TargetRow

MOST_OF_A_KIND: Final = 4
_KINDS: Final = ("locations", "encounters", "cues", "pieces")
_MEETING: Final = {
    "ally": "Here is {}, who might come along if somebody can think of a good reason.",
    "adversary": "{} is in the way, and does not look like moving.",
    "trap": "Look out! {}, dead ahead.",
}


def introduce(pack: Pack, new: Mapping[str, Mapping[str, int]]) -> tuple[Pack, list[str]]:
    named = {
        name for page in pack.pages.values() for name in (page.location, page.meet, *page.cues, *page.pieces)
    }
    waiting = {kind: [key for key in new.get(kind, ()) if key not in named] for kind in _KINDS}
    places, cards, cues, pieces = (waiting[kind][:MOST_OF_A_KIND] for kind in _KINDS)
    # The pages are written from the last to the first, so that each knows the one that follows it.
    pages, start = dict[str, Page](), pack.start
    for key in reversed(cards):
        card, met, won = pack.encounters[key], f"meet-{key}", f"win-{key}"
        pages[won] = Page(text="That did it! Turn the card over.", gain=True, next=start)
        encounter = Encounter((TargetRow(won, battery=2, processor=2, scanner=2),), start)
        text = f"{_MEETING[card.kind].format(card.name)}\n{card.text}".strip()
        pages[met], start = Page(title=card.name, text=text, meet=key, encounter=encounter), met
    if cues or pieces:
        text = "Something is lying on the path. {actor} picks it up."
        pages["lucky-find"] = Page(text=text, cues=tuple(cues), pieces=tuple(pieces), next=start)
        start = "lucky-find"
    for key in reversed(places):
        pages[f"visit-{key}"] = Page(
            text="You set out early, and take the long way round.", location=key, next=start
        )
        start = f"visit-{key}"
    said = [
        f"The prologue has no room for {len(keys) - MOST_OF_A_KIND} of the new {kind}. Name them on a page."
        for kind, keys in waiting.items()
        if len(keys) > MOST_OF_A_KIND
    ]
    if not pages:
        return pack, said
    prologue = dict(reversed(pages.items()))
    return replace(pack, pages=pack.pages | prologue, book=replace(pack.book, start=start)), said
