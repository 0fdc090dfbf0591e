"""What nobody has seen yet, changed at random, so that tests can show that none of it gets out."""

from random import Random

from msgspec.structs import replace

from tabletale.games.robit_riddle.content import Card, Cue, Pack, Page
from tabletale.games.robit_riddle.scene import Scene


def vary(scene: Scene, rng: Random) -> Pack:
    pack, state = scene.shipped, scene.state
    word = f"secret {rng.random()}"
    robits = [robit for game in state.record.games for robit in game.robits]
    pieces = [*state.pieces, *(piece for game in state.record.games for piece in game.pieces)]
    back = Card(name=word, art="❓", text=word, cues=(word,), points=rng.randrange(99), battery=5)
    return replace(
        pack,
        pages={
            name: page if name in state.read else _page(pack, page, word, rng)
            for name, page in pack.pages.items()
        },
        encounters={
            name: card if name in state.gained or card.back.name in robits else replace(card, back=back)
            for name, card in pack.encounters.items()
        },
        cues={number: cue if number in state.revealed else Cue(word) for number, cue in pack.cues.items()},
        pieces={
            name: one if name in pieces else replace(one, text=word, art="❓")
            for name, one in pack.pieces.items()
        },
        answer=pack.answer if set(pieces).issuperset(pack.pieces) else word,
    )


def _page(pack: Pack, page: Page, word: str, rng: Random) -> Page:
    """An ending stays one, for the tracker tells how many there are and the rumour of each."""
    if page.can_end:
        return Page(title=word, text=word, points=rng.randrange(99), rumour=page.rumour)
    return Page(title=word, text=word, next=rng.choice(pack.endings))
