"""The whole table. All seats see the same cards and the same page, so nothing is private."""

from collections import Counter
from collections.abc import Iterator

from tabletale.engine.contract import Character, Outcome, Recap
from tabletale.engine.offers import Attempt, Menu, Offer
from tabletale.engine.seats import Seat
from tabletale.engine.sharing import shared
from tabletale.engine.stubs import leaflet
from tabletale.engine.widgets import AnyWidget, Block, Face, Guide, Log, Pips, Row, Tag, View
from tabletale.games.robit_riddle import pages, scoring, story_die, successes
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.screen import book, cards, leaflets, prompts
from tabletale.kit.memory import spoken
from tabletale.kit.words import capital, count, listed, single_stops


def view(scene: Scene, seat: Seat) -> View:
    state = scene.state
    leading = "" if len(state.seats) == 1 or state.page is None else f" · {scene.called(state.leader)} leads"
    return View(
        subtitle=scene.pack.book.title + leading,
        prompt=prompts.prompt(scene, seat),
        stage=[book.book(scene, seat)],
        side=_side(scene),
        hand=[cards.hand(scene, seat)],
        leaflets=[
            leaflet("Our story", "📜", leaflets.story, scene),
            leaflet("Endings", "🏁", leaflets.tracker, scene),
        ],
        lead="hand" if state.effort and state.effort.faces else "stage",
        acting=state.leader,
    )


@shared
def _side(scene: Scene) -> list[AnyWidget]:
    if scene.state.effort and scene.effort.faces:
        pool = f"{count(scene.state.pool, 'token')} left"
        return [Guide("roll", "", "", [successes.tally(scene)], note=pool), _tokens(scene)]
    # A phone names the way to this region after its first label, and the bookmark has to be found.
    return [_tokens(scene), _progress(scene), Log()]


def _progress(scene: Scene) -> Guide:
    points = scoring.score(scene)
    blocks: list[Block] = [
        Row("score", f"{count(points, 'point')} so far", art="⭐", tag=Tag(scoring.rank(points)))
    ]
    if found := [scene.side(card) for card in scoring.robits(scene)]:
        blocks.append(Row("found", f"Found: {listed([robit.name for robit in found])}", art=found[-1].art))
    return Guide("progress", "The search", "", [*blocks, *_remembered(scene)])


def _remembered(scene: Scene) -> Iterator[Row]:
    """Each variable that has a picture, but for a flag that is not ticked."""
    for name, variable in scene.pack.memory.items():
        if variable.art and (value := scene.memory[name]) is not False:
            note = "" if value is True else spoken(value)
            yield Row(f"memory:{name}", capital(variable.label or name), art=variable.art, note=note)


def _tokens(scene: Scene) -> Guide:
    state = scene.state
    blocks: list[Block] = [
        Pips("in the pool", state.pool, state.pool, shape="tokens", tone="plain"),
        _story_die(scene),
        _bookmark(scene),
    ]
    note = f"{state.supply} in the supply · {len(state.covered)} on cues"
    return Guide("tokens", "Story tokens", "", blocks, note=note)


def _story_die(scene: Scene) -> Row:
    state = scene.state
    if state.effort and state.effort.story_face:
        return Row("story-die", "Story die", art=story_die.ART, tag=story_die.outcome(scene))
    return Row(
        "story-die",
        "Story die",
        art=story_die.ART,
        tag=Tag("Used", tone="dark") if state.story_die_used else None,
    )


def _bookmark(scene: Scene) -> Row:
    mark = scene.state.bookmark
    if mark is None:
        return Row("bookmark", "Bookmark", art="🔖")
    where = "the bookmark" if scene.state.printed else f"page {scene.pack.numbers[mark.page]}"
    here = pages.at_the_bookmark(scene)
    return Row("bookmark", "Marked here" if here else f"Back to {where}", art="🔖", now=True)


def arrange(scene: Scene, seat: Seat, offers: list[Offer], attempts: list[Attempt]) -> Menu:
    """A book may word two choices alike, but a label has to name one control."""
    seen: Counter[str] = Counter()
    for offer in offers:
        seen[offer.label] += 1
        if seen[offer.label] > 1:
            offer.label += f" ({seen[offer.label]})"
    offered = {thing for offer in offers for thing in offer.on}
    return Menu(offers=offers, attempts=[attempt for attempt in attempts if attempt.on not in offered])


def character(scene: Scene, seat: Seat) -> Character:
    own = scene.characters(seat)
    note = listed([scene.name(card) for card in own]) if seat in scene.state.names or len(own) > 1 else ""
    return Character(
        scene.called(seat), Face(scene.art(own[0]), colour=cards.colour(scene, own[0])), note=note
    )


def recap(scene: Scene) -> Recap:
    state = scene.state
    if state.page is None:
        return Recap(scene.pack.book.title, "The robots are saying hello, and the book is about to open.")
    place = scene.page.title or f"Page {scene.pack.numbers[state.page]}"
    if state.finished:
        return Recap(place, f"The story ended with {count(scoring.score(scene), 'point')}.")
    found = [scene.name(card) for card in scoring.robits(scene)]
    progress = f"You have found {listed(found)}." if found else "The robits are still missing."
    return Recap(place, single_stops(f"{progress} {scene.called(state.leader)} has the book."))


def outcome(scene: Scene) -> Outcome:
    points = scoring.score(scene)
    rank = scoring.rank(points)
    higher = [(name, least) for name, least in scoring.RANKS.items() if least > points]
    onward = f"{higher[0][0]} begins at {higher[0][1]}." if higher else "There is no higher rank."
    return Outcome(
        won=points >= scoring.WINNING_SCORE,
        title=f"Your rank: {rank}",
        text=f"{onward} {leaflets.endings_left(scene)}".strip(),
        art=book.picture(scene),
        rows=[book.news_row(f"score:{place}", line) for place, line in enumerate(scoring.lines(scene))],
        score=points,
    )
