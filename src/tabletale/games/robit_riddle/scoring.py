"""The score, the rank, and the line that a game adds to the tracker."""

from itertools import chain
from typing import Final

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle.content import Pack
from tabletale.games.robit_riddle.pages import check_leader
from tabletale.games.robit_riddle.party import initial_deck
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import News, Played, Record
from tabletale.kit.unseen import mark_seen
from tabletale.kit.words import count

RANKS: Final = {"Beginner": 0, "Explorer": 11, "Adventurer": 21, "Hero": 31}
"""The score at which each begins."""
WINNING_SCORE: Final = RANKS["Adventurer"]


def rank(points: int) -> str:
    """
    >>> rank(10), rank(11)
    ('Beginner', 'Explorer')
    """
    return [name for name, least in RANKS.items() if points >= least][-1]


def lines(scene: Scene) -> list[News]:
    """All that has scored so far."""
    state, pack = scene.state, scene.pack
    found = []
    if scene.moment in ("ending", "over"):
        found.append(News(scene.page.title or "The end", "📖", "The ending", points=scene.page.points))
    for card in state.gained:
        back, kind = scene.side(card), pack.encounters[card].becomes.capitalize()
        found.append(
            News(
                back.name,
                back.art,
                kind if card in state.group else f"{kind}, since gone",
                points=back.points,
            )
        )
    for cue in (pack.cues[number] for number in state.revealed):
        art, note = ("⚠️", "Negative cue") if cue.negative else ("💡", "Cue")
        found.append(News(cue.text, art, note, points=cue.points))
    return found


def score(scene: Scene) -> int:
    return sum(line.points or 0 for line in lines(scene))


class CountScore(SceneAction[Scene], frozen=True):
    during = During(("ending",), otherwise="The story has not ended yet.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return check_leader(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        scene.state.finished = True
        points = score(scene)
        ctx.tell(f"The end, with {count(points, 'point')}: {rank(points)}.", art="🏁", sound="cheer")

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        final = "This ends the game for everyone, and what was typed in can no longer be corrected."
        return Offer(
            "Count the score", self, art="🏁", main=True, warning=final if scene.state.printed else ""
        )


def robits(scene: Scene) -> list[str]:
    return [card for card in scene.state.gained if scene.pack.encounters[card].becomes == "robit"]


def rumours(pack: Pack) -> dict[str, str]:
    return {pack.numbers[name]: rumour for name in pack.endings if (rumour := pack.pages[name].rumour)}


def carry(record: Record | None, scene: Scene) -> Record:
    state, pack = scene.state, scene.pack
    assert state.page is not None
    played = Played(
        book=pack.book.title,
        endings=None if state.printed else len(pack.endings),
        page=state.page if state.printed else pack.numbers[state.page],
        title=scene.page.title or "The end",
        score=score(scene),
        players=[state.names[seat] for seat in state.seats if seat in state.names],
        characters=[scene.name(member.card) for member in state.party],
        robits=[scene.name(card) for card in robits(scene)],
        pieces=list(state.pieces),
    )
    record = record or Record()
    heard = {} if state.printed else {pack.book.title: rumours(pack)}
    seen, initial = list(record.seen), initial_deck(scene.pack.initial_cues)
    for cue in chain(*state.attached.values()):
        if cue in initial:
            mark_seen(cue.text, seen)
    return Record(games=[*record.games, played], rumours=record.rumours | heard, seen=seen)
