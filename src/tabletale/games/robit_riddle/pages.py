"""Turning pages: the footer that leads away, the header that sets the scene, and the bookmark."""

from collections.abc import Iterator
from typing import Final, Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.memory import Value
from tabletale.engine.offers import Attempt, Offer, Preview, TextField
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import memory, outcomes
from tabletale.games.robit_riddle.content import Branch
from tabletale.games.robit_riddle.notebook import ToldAction, check_words, write
from tabletale.games.robit_riddle.scene import IN_AN_ENCOUNTER, Scene, own_art
from tabletale.games.robit_riddle.state import Bookmark, News, Told
from tabletale.kit.memory import spoken
from tabletale.kit.words import capital, check_name

LONGEST_LINE: Final = 60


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
    if page.choices and not page.encounter:
        return memory.open_choices(page, scene.memory)
    return list(range(len(page.ways)))


class Turn(ToldAction, frozen=True):
    """Follow a line of the footer, counted from 0."""

    way: int = 0
    words: str = ""
    """What is typed, for a choice that asks."""
    during = During(("reading",), otherwise="There is no page to turn just now.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self.way not in open_ways(scene):
            return Refusal("The story does not go that way just now.")
        if self.words.strip() and check_name(self.words, LONGEST_LINE):
            return Refusal(f"That has to fit on one line, of {LONGEST_LINE} letters at most.")
        return check_leader(scene, seat) or check_words(scene, self.telling)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if self.telling:
            write(scene, scene.voice(seat), self.telling, ctx)
        page, before = scene.page, dict(scene.state.memory)
        onward = page.ways[self.way]
        if page.choices:
            choice = page.choices[self.way]
            ctx.tell(
                f"{scene.called(seat)} chooses: {scene.choice_words(self.way)}", art=choice.art, style="minor"
            )
            onward = memory.choose(page, choice, self.words.strip(), scene.memory, ctx.pick)
        if onward is None:
            if new := _note_what_is_new(scene, ctx):
                ctx.tell(new, style="story")
            _announce_changes(scene, before, ctx)
            return
        if page.kind == "pass":
            pass_the_lead(scene, ctx)
        turn_to(scene, onward, ctx, before)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [*map(cls, open_ways(scene))] if seat == scene.state.leader else []

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for turn in cls.legal(scene, seat):
            on = [f"way:{turn.way}"]
            if scene.page.choices:
                choice, label = scene.page.choices[turn.way], scene.choice_words(turn.way)
                blank = TextField("words", label, longest=LONGEST_LINE)
                yield Offer(label, turn, art=choice.picture, on=on, fields=[blank] if choice.write else [])
            else:
                yield Offer(f"Turn to {scene.destination(turn.way)}", turn, art="📖", main=True)
                yield Offer("Read on", turn, art="📖", on=on)

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        choosing = scene.moment == "reading" and scene.page.choices
        return [Attempt(f"way:{way}", cls(way=way)) for way in open_ways(scene)] if choosing else []

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        page, way = scene.page, self.way
        if page.ways[way] is None:
            return Preview(
                title=scene.choice_words(way), confirm="Write it" if page.choices[way].write else "Do it"
            )
        passing = page.kind == "pass" and len(scene.state.seats) > 1
        return Preview(
            title=scene.choice_words(way) if page.choices else "Read on?",
            text=f"Then the book passes to {scene.called(next_leader(scene))}." if passing else "",
            confirm=f"Turn to {scene.destination(way)}",
        )


def next_leader(scene: Scene) -> Seat:
    seats = scene.state.seats
    return seats[(seats.index(scene.state.leader) + 1) % len(seats)]


def pass_the_lead(scene: Scene, ctx: Context) -> None:
    state = scene.state
    state.leader = next_leader(scene)
    if len(state.seats) > 1:
        ctx.tell(f"The book passes to {scene.called(state.leader)}.", art="📖", style="minor")


def open_book(scene: Scene, ctx: Context) -> None:
    opening = scene.state.opening or Bookmark(scene.pack.start, None, None)
    if opening.location and not scene.pack.pages[opening.page].location:
        bring_in_location(scene, opening.location, ctx)
    bring_in_encounter_card(scene, opening.facing)
    if opening.memory:
        scene.state.memory = dict(opening.memory)
        _open_at(scene, opening.page, ctx)
    else:
        turn_to(scene, opening.page, ctx)


def turn_to(scene: Scene, name: str, ctx: Context, before: dict[str, Value] | None = None) -> None:
    """`before` is the memory as it was before the choice that leads here."""
    before = dict(scene.state.memory) if before is None else before
    *skipped, name = memory.arrive(scene.pack, name, scene.memory, ctx.pick)
    for one in skipped:
        scene.state.read[one] = scene.state.read.get(one, 0) + 1
    _open_at(scene, name, ctx)
    _announce_changes(scene, before, ctx)


def _open_at(scene: Scene, name: str, ctx: Context) -> None:
    state, page = scene.state, scene.pack.pages[name]
    first_time = name not in state.read or bool(page.skip and all(told.page != name for told in state.story))
    state.page, state.effort, state.news = name, None, []
    state.turns += 1
    state.read[name] = state.read.get(name, 0) + 1
    if state.printed:
        return
    ctx.tell(
        scene.memory.fill(page.title) or f"Page {scene.pack.numbers[name]}",
        art="📖",
        style="heading",
        sound="page",
    )
    if page.location:
        bring_in_location(scene, page.location, ctx)
    if page.meet:
        bring_in_encounter_card(scene, page.meet)
    if first_time:
        ctx.reveal()
        actor = outcomes.latest_actor(scene)
        words = scene.words(page, actor)
        state.story.append(Told(actor, page=name, text="" if words == page.text else words))
        if words:
            ctx.tell(words, style="story")
        outcomes.fire(scene, page, ctx)
    elif scene.pack.memory and _note_what_is_new(scene, ctx):
        ctx.tell(scene.words(page, state.story[-1].card), style="story")


def _note_what_is_new(scene: Scene, ctx: Context) -> str:
    """The paragraphs of the open page that nobody has heard yet, which it adds to the story."""
    state, page = scene.state, scene.page
    earlier = [told for told in state.story if told.page == state.page]
    heard = {line for told in earlier for line in (told.text or str(page.text)).split("\n")}
    actor = earlier[0].card
    if new := "\n".join(line for line in scene.words(page, actor).split("\n") if line not in heard):
        ctx.reveal()
        state.story.append(Told(actor, page=state.page, text=new))
    return new


def _announce_changes(scene: Scene, before: dict[str, Value], ctx: Context) -> None:
    """Only those that the players can see on the table."""
    for name, value in scene.state.memory.items():
        variable = scene.pack.memory[name]
        if variable.art and value != before.get(name, variable.starts):
            label = capital(variable.label or name)
            note = ("Ticked." if value else "No longer ticked.") if isinstance(value, bool) else spoken(value)
            scene.state.news.append(News(label, variable.art, note))
            ctx.tell(f"{label}: {note}", art=variable.art, style="minor")


def bring_in_location(scene: Scene, card: str, ctx: Context) -> None:
    state, location = scene.state, scene.pack.locations[card]
    state.location = card
    if card not in state.described:
        state.described[card] = state.turns
        if location.text:
            ctx.tell(location.text, art=location.art, style="story", speaker=location.name)


def bring_in_encounter_card(scene: Scene, card: str | None) -> None:
    scene.state.facing = None if card in scene.state.gained else card


class GoBack(SceneAction[Scene], frozen=True):
    during = During(("reading", "entering", *IN_AN_ENCOUNTER), otherwise="There is no way back from here.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.bookmark is None:
            return Refusal("The bookmark is not in the book.")
        if at_the_bookmark(scene):
            return Refusal("The bookmark is on this very page.")
        return check_leader(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, bookmark = scene.state, scene.state.bookmark
        assert bookmark is not None
        ctx.tell(f"{scene.called(seat)} turns back to the bookmark.", art="🔖")
        state.bookmark, state.location = None, bookmark.location
        bring_in_encounter_card(scene, bookmark.facing)
        state.memory = bookmark.memory
        _open_at(scene, bookmark.page, ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer("Go back to the bookmark", self, art="↩️", on=["bookmark"])

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        text = "The bookmark comes out. Whatever you gained or spent stays that way."
        if scene.pack.memory:
            text = "The bookmark comes out, and the book forgets what happened since. You keep your cards."
        return Preview(title="Go back to the bookmark?", text=text, confirm="Go back", pictures=["🔖"])


class PlaceBookmark(SceneAction[Scene], frozen=True):
    during = During(("reading", "entering"), otherwise="The bookmark cannot go on an encounter or an ending.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if at_the_bookmark(scene):
            return Refusal("The bookmark is already on this page.")
        return None if scene.state.pool else Refusal("The bookmark costs a token, and the pool is empty.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state = scene.state
        assert state.page is not None
        state.pool -= 1
        state.bookmark = Bookmark(state.page, state.location, state.facing, memory=dict(state.memory))
        ctx.tell(f"{scene.called(seat)} pays a token to place the bookmark.", art="🔖", sound="coin")

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        return Offer("Put the bookmark here", self, art="🔖", on=["bookmark"])

    @classmethod
    def attempts(cls, scene: Scene, seat: Seat) -> list[Attempt]:
        return [Attempt("bookmark", GoBack() if scene.state.bookmark else cls())]

    def preview(self, scene: Scene, seat: Seat) -> Preview:
        return Preview(
            title="Put the bookmark on this page?",
            text="It costs a token. The leader can come back here until an encounter is over.",
            confirm="Pay a token",
            pictures=[own_art("token"), "🔖"],
        )


def at_the_bookmark(scene: Scene) -> bool:
    """The table cannot see which page of a printed book is open."""
    state = scene.state
    mark = state.bookmark
    return mark is not None and (mark.page, mark.memory) == (state.page, state.memory) and not state.printed
