"""The open book: a picture and a page on the left; what the page did, and its footer, on the right."""

from collections.abc import Iterator
from typing import Final

from tabletale.engine.events import Ambience
from tabletale.engine.memory import Alternative
from tabletale.engine.seats import Seat
from tabletale.engine.sharing import shared
from tabletale.engine.widgets import Block, Book, Heading, Passage, Row, Stat, Tag
from tabletale.games.robit_riddle import drawing, pages, party, printed
from tabletale.games.robit_riddle.content import ABILITIES, Backdrop, Kind
from tabletale.games.robit_riddle.encounters import Plan, chosen_plan
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.screen import cards
from tabletale.games.robit_riddle.state import News
from tabletale.games.robit_riddle.successes import result, successes
from tabletale.kit.memory import spoken
from tabletale.kit.words import count, single_stops

_LABELS: Final[dict[Kind, str]] = {
    "encounter": "Encounter",
    "choice": "Choose",
    "pass": "Choose, then pass the book",
    "branch": "Look at your cards",
    "continue": "Read on",
    "ending": "The end",
}
_SOUNDS: Final[dict[Backdrop, Ambience]] = {
    "hills": "meadow",
    "square": "meadow",
    "roofs": "heights",
    "works": "machines",
    "room": "indoors",
    "tunnel": "cave",
    "dunes": "heights",
    "quay": "shore",
    "boat": "shore",
    "island": "shore",
}


def book(scene: Scene, seat: Seat) -> Book:
    state = scene.state
    if state.page is None:
        return _introduction(scene, seat)
    page = scene.page
    # A page that is read again names the same actor as it did the first time.
    actor = next((told.card for told in state.story if told.page == state.page), state.party[0].card)
    return Book(
        id="book",
        picture=picture(scene),
        title=scene.memory.fill(page.title),
        text=scene.words(page, actor),
        number="" if state.printed else scene.pack.numbers[state.page],
        name=scene.pack.book.title,
        label=_label(scene),
        blocks=_right_hand_page(scene),
    )


@shared
def _right_hand_page(scene: Scene) -> list[Block]:
    if scene.moment == "entering":
        latest = [news_row("news:latest", news) for news in scene.state.news[-1:]]
        return [*latest, *printed.rows(scene)]
    return [*_what_happened(scene), *_footer(scene)]


def _label(scene: Scene) -> str:
    if scene.moment == "entering":
        return "What does the page say?"
    nobody_to_pass_to = scene.kind == "pass" and len(scene.state.seats) == 1
    return _LABELS["choice" if nobody_to_pass_to else scene.kind]


@shared
def picture(scene: Scene) -> str:
    page, pack, state = scene.page, scene.pack, scene.state
    shown = (part.picture for part in scene.memory.shown(page.text) if isinstance(part, Alternative))
    if own := next(filter(None, shown), page.picture):
        return own
    met = page.meet or (state.facing if page.encounter else None)
    cast = list(page.cast) or ([scene.side(met).art] if met else [])
    followers = [card for card in state.group if pack.encounters[card].kind != "trap"]
    return drawing.scene_art(
        _backdrop(scene),
        page.light or pack.book.light,
        [scene.side(member.card).art for member in state.party],
        [scene.side(card).art for card in followers],
        cast,
    )


def _backdrop(scene: Scene) -> Backdrop:
    location = scene.pack.locations.get(scene.state.location or "")
    return scene.page.backdrop or (location.backdrop if location else "hills")


def ambience(scene: Scene) -> Ambience:
    return "" if scene.state.page is None or scene.state.printed else _SOUNDS[_backdrop(scene)]


def _introduction(scene: Scene, seat: Seat) -> Book:
    newcomer = scene.newcomer(seat) or next(one for one in scene.state.party if not one.introduced)
    character = scene.side(newcomer.card)
    others = [(card, scene.side(card)) for card in party.on_offer(scene, seat)]
    blocks: list[Block] = [
        Row(f"pick:{card}", other.name, art=other.art, stats=cards.values(other)) for card, other in others
    ]
    return Book(
        id="book",
        picture=drawing.scene_art("square", "morning", [character.art], [], ["basket"]),
        title=character.name,
        text=character.text,
        number="",
        name=scene.pack.book.title,
        label="Or be somebody else" if others else "Meet the robots",
        blocks=blocks or [Row("newcomer", character.name, art=character.art, stats=cards.values(character))],
    )


def news_row(row_id: str, news: News) -> Row:
    points = None if news.points is None else Tag(f"+{news.points}", tone="good" if news.points else "plain")
    return Row(row_id, news.title, art=news.art, note=single_stops(news.note), tag=points)


def _what_happened(scene: Scene) -> Iterator[Block]:
    state = scene.state
    if state.location and state.described[state.location] == state.turns:
        location = scene.side(state.location)
        if location.text:
            yield Passage(location.text, art=location.art, speaker=location.name)
    for place, news in enumerate(state.news):
        yield news_row(f"news:{place}", news)


def _footer(scene: Scene) -> Iterator[Block]:
    page = scene.page
    if page.ask:
        yield Heading(scene.memory.fill(page.ask))
    match scene.kind:
        case "encounter":
            yield from _targets(scene)
            yield from _plans(scene)
        case "choice" | "pass":
            for way in pages.open_ways(scene):
                choice = page.choices[way]
                tag = Tag(scene.destination(way)) if choice.page else None
                typed = spoken(scene.memory[choice.write]) if choice.write else ""
                yield Row(f"way:{way}", scene.choice_words(way), art=choice.picture, note=typed, tag=tag)
        case "branch":
            for way, (answer, art) in enumerate([("Yes", "👍"), ("No", "👎")]):
                taken = way in pages.open_ways(scene)
                yield Row(f"way:{way}", answer, art=art, tag=Tag(scene.destination(way)), now=taken)
        case "continue":
            yield Row("way:0", f"Turn to {scene.destination(0)}", art="📖")
        case "ending":
            yield Row(
                "ending", "This ending is worth", art="🏁", tag=Tag(count(page.points, "point"), tone="good")
            )


def _targets(scene: Scene) -> Iterator[Row]:
    effort = scene.state.effort
    reached = result(scene) if effort and effort.faces else None
    for place, row in enumerate(scene.encounter.rows):
        stats = [
            Stat(
                str(target),
                ability.title(),
                art=own_art(ability),
                now=bool(effort and effort.ability == ability),
            )
            for ability in ABILITIES
            if (target := row.target(ability))
        ]
        title = f"{scene.grade(place).capitalize()}: {scene.destination(place)}"
        yield Row(
            f"row:{place}", title, stats=stats, tag=_standing(scene, place, reached), now=place == reached
        )
    last = len(scene.encounter.rows)
    title = f"Anything less: {scene.destination(last)}"
    yield Row(f"row:{last}", title, tag=_standing(scene, last, reached), now=last == reached)


def _standing(scene: Scene, place: int, reached: int | None) -> Tag | None:
    if reached is None or place > reached:
        return None
    if place == reached:
        return (
            Tag("Reached", tone="good") if place < len(scene.encounter.rows) else Tag("So far", tone="dark")
        )
    target = scene.encounter.rows[place].target(scene.effort.ability)
    return Tag(f"{target - successes(scene)} more", tone="dark") if target else None


def _plans(scene: Scene) -> Iterator[Block]:
    """All of them until the roll, those with the most dice first, and then only the one that was tried."""
    chosen = chosen_plan(scene)
    if chosen and (scene.effort.faces or scene.effort.story_face):
        yield _plan(scene, chosen)
        return
    yield Heading("Your chances, before any cues")
    for plan in sorted(Plan.every(scene), key=lambda plan: -plan.dice(scene)):
        yield _plan(scene, plan, _chances(scene, plan), now=plan == chosen)


def _plan(scene: Scene, plan: Plan, note: str = "", *, now: bool = False) -> Row:
    dice = Stat(str(plan.dice(scene)), plan.ability.title(), art=own_art(plan.ability))
    return Row(plan.id, plan.deed(scene), art=scene.side(plan.actor).art, note=note, stats=[dice], now=now)


def _chances(scene: Scene, plan: Plan) -> str:
    if (short := min(filter(None, scene.encounter.targets(plan.ability))) - plan.dice(scene)) > 0:
        return f"needs the team: at least {count(short, 'cue')}"
    each = enumerate(plan.chances(scene))
    return " · ".join(f"{scene.grade(row)}\N{NO-BREAK SPACE}{chance:.0%}" for row, chance in each)
