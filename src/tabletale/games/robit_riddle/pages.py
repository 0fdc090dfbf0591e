"""Turning pages: the footer that leads away, the header that sets the scene, and the bookmark."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import outcomes
from tabletale.games.robit_riddle.content import Branch
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import Bookmark, Told


def check_leader(scene: Scene, seat: Seat) -> Refusal | None:
    if seat == scene.state.leader:
        return None
    return Refusal(f"{scene.called(scene.state.leader)} leads just now. Say what you think!")


def branch_way(branch: Branch, group: list[str] | frozenset[str]) -> int:
    return 0 if sum(card in group for card in branch.has) >= branch.least else 1


def open_ways(scene: Scene) -> list[int]:
    page = scene.page
    if page.branch and page.kind == "branch":
        return [branch_way(page.branch, scene.state.group)]
    return list(range(len(page.exits)))


def check_turn(scene: Scene, seat: Seat, action: act.Turn) -> Refusal | None:
    if action.way not in open_ways(scene):
        return Refusal("The story does not go that way with the cards that you hold.")
    return check_leader(scene, seat)


def turn(scene: Scene, seat: Seat, action: act.Turn, ctx: Context) -> None:
    page = scene.page
    if page.choices:
        choice = page.choices[action.way]
        ctx.say(Event(f"{scene.called(seat)} chooses: {choice.text}", choice.art, "minor"))
    if page.kind == "pass":
        pass_the_lead(scene, ctx)
    turn_to(scene, page.exits[action.way], ctx)


def next_leader(scene: Scene) -> Seat:
    seats = scene.state.seats
    return seats[(seats.index(scene.state.leader) + 1) % len(seats)]


def pass_the_lead(scene: Scene, ctx: Context) -> None:
    state = scene.state
    state.leader = next_leader(scene)
    if len(state.seats) > 1:
        ctx.say(Event(f"The book passes to {scene.called(state.leader)}.", "📖", "minor"))


def open_book(scene: Scene, ctx: Context) -> None:
    opening = scene.state.opening or Bookmark(scene.pack.start, None, None)
    if opening.location and not scene.pack.pages[opening.page].location:
        bring_in_location(scene, opening.location, ctx)
    bring_in_encounter_card(scene, opening.facing)
    turn_to(scene, opening.page, ctx)


def turn_to(scene: Scene, name: str, ctx: Context) -> None:
    state, page = scene.state, scene.pack.pages[name]
    first_time = name not in state.read
    state.page, state.effort, state.news = name, None, []
    state.turns += 1
    state.read[name] = state.read.get(name, 0) + 1
    if state.printed:
        return
    ctx.say(Event(page.title or f"Page {scene.pack.numbers[name]}", "📖", "heading", sound="page"))
    if page.location:
        bring_in_location(scene, page.location, ctx)
    if page.meet:
        bring_in_encounter_card(scene, page.meet)
    if first_time:
        ctx.reveal()
        actor = outcomes.latest_actor(scene)
        state.story.append(Told(actor, name))
        ctx.say(Event(scene.words(page, actor), style="story"))
        outcomes.fire(scene, page, ctx)


def bring_in_location(scene: Scene, card: str, ctx: Context) -> None:
    state, location = scene.state, scene.pack.locations[card]
    state.location = card
    if card not in state.described:
        state.described[card] = state.turns
        if location.text:
            ctx.say(Event(location.text, location.art, "story", location.name))


def bring_in_encounter_card(scene: Scene, card: str | None) -> None:
    scene.state.facing = None if card in scene.state.gained else card


def check_place_bookmark(scene: Scene, seat: Seat, _: act.PlaceBookmark) -> Refusal | None:
    if _at_the_bookmark(scene):
        return Refusal("The bookmark is already on this page.")
    return None if scene.state.pool else Refusal("The bookmark costs a token, and the pool is empty.")


def place_bookmark(scene: Scene, seat: Seat, _: act.PlaceBookmark, ctx: Context) -> None:
    state = scene.state
    assert state.page is not None
    state.pool -= 1
    state.bookmark = Bookmark(state.page, state.location, state.facing)
    ctx.say(Event(f"{scene.called(seat)} pays a token to place the bookmark.", "🔖", sound="coin"))


def check_go_back(scene: Scene, seat: Seat, _: act.GoBack) -> Refusal | None:
    if scene.state.bookmark is None:
        return Refusal("The bookmark is not in the book.")
    if _at_the_bookmark(scene):
        return Refusal("The bookmark is on this very page.")
    return check_leader(scene, seat)


def go_back(scene: Scene, seat: Seat, _: act.GoBack, ctx: Context) -> None:
    state, bookmark = scene.state, scene.state.bookmark
    assert bookmark is not None
    ctx.say(Event(f"{scene.called(seat)} turns back to the bookmark.", "🔖"))
    state.bookmark, state.location = None, bookmark.location
    bring_in_encounter_card(scene, bookmark.facing)
    turn_to(scene, bookmark.page, ctx)


def _at_the_bookmark(scene: Scene) -> bool:
    """The table cannot see which page of a printed book is open."""
    state = scene.state
    return state.bookmark is not None and state.bookmark.page == state.page and not state.printed
