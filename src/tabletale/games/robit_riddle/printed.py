"""Playing from a printed book: the lines and forms with which the players tell the table what it says."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, filterfalse
from typing import Annotated, Any, Final, TypeAlias, get_args

from msgspec import Meta
from msgspec.structs import replace

from tabletale.engine import forms
from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import AnyField, ChoiceField, NumberField, Offer, Option
from tabletale.engine.scenes import During, SceneAction, SceneTool
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Row
from tabletale.games.robit_riddle import content, outcomes, pages, party, typed_pack
from tabletale.games.robit_riddle.content import (
    ABILITIES,
    MOST_DICE,
    Card,
    Character,
    Cover,
    Cue,
    Page,
    Target,
)
from tabletale.games.robit_riddle.pages import LONGEST_LINE
from tabletale.games.robit_riddle.scene import AT_THE_BOOK, IN_AN_ENCOUNTER, Scene
from tabletale.games.robit_riddle.typed_pack import ART, CardKind
from tabletale.kit.words import LONGEST_NAME, Name, check_name

MOST_CUES: Final = 6
DRAWER: Final = "Printed book"
NOT_MET: Final = ""
"""The choice of card for a cue that names one which has not come into play."""
UNKNOWN_CARD: Final = Refusal("The table does not know that card yet. Bring it in first.")
KIND: Final = forms.choice("What is it?", {kind: (kind.title(), ART[kind]) for kind in get_args(CardKind)})

_FROM_PRINT: Final = During(
    ("entering",), otherwise="That is for playing from a printed book, between encounters."
)
_COLOURS: Final = {False: ("It helps", "💡"), True: ("It is negative", "⚠️")}
_ENCOUNTER: Final = "Read the encounter aloud from your book. Then choose who acts, and tell everyone how."

RowTargets: TypeAlias = tuple[Target, Target, Target]
"""The targets for Battery, Processor and Scanner. 0 is none."""
Points: TypeAlias = Annotated[int, forms.number("Points", 0, 99)]
Cues: TypeAlias = Annotated[str, forms.text("Its cues, one on each line", (LONGEST_LINE + 1) * MOST_CUES, 3)]


def _lines(cues: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in cues.splitlines() if line.strip())


def _check_cue(text: str) -> Refusal | None:
    if check_name(text, LONGEST_LINE):
        return Refusal(f"A cue is one line of 1 to {LONGEST_LINE} letters.")
    return None


def check_face(name: str, cues: str) -> Refusal | None:
    if len(_lines(cues)) > MOST_CUES:
        return Refusal(f"A card has room for {MOST_CUES} cues.")
    return next(filter(None, [check_name(name), *map(_check_cue, _lines(cues))]), None)


def _which(scene: Scene, cards: list[str], *more: Option) -> ChoiceField:
    options = [Option(card, scene.name(card), art=scene.art(card)) for card in cards]
    return ChoiceField("card", "Which card?", [*options, *more])


def rows(scene: Scene) -> list[Row]:
    """The lines of the right-hand page, which anyone may tap."""
    kinds = (EnterCard, EnterCue, EnterGain, EnterLoss, EnterMending, PassLead, EnterEnding)
    offers = [offer for kind in kinds for offer in kind.offers(scene, scene.state.leader)]
    return [Row(offer.on[0], offer.label, art=offer.art) for offer in offers]


class Entry(SceneTool[Scene], frozen=True):
    """It is still taken if somebody has begun an encounter meanwhile, so that no typing is lost."""

    during = During(("entering", *IN_AN_ENCOUNTER, "ending"), otherwise="The book is not open yet.")

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return (
            self.vet(scene, seat)
            if scene.state.printed
            else Refusal("That is for playing from a printed book.")
        )

    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterable[Offer]:
        return cls.entries(scene, seat) if scene.state.printed else ()

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        raise NotImplementedError

    def line(self, scene: Scene, label: str, art: str, fields: list[AnyField], card: str = "") -> Offer:
        """Between encounters it is on a line of the page, or on a `card`. Otherwise it is in the drawer."""
        if scene.moment != "entering" or card not in ("", *scene.in_play):
            return Offer(label, self, art=art, fields=fields, drawer=DRAWER)
        return Offer(
            label,
            self,
            art=art,
            fields=fields,
            on=[f"card:{card}" if card else f"entry:{type(self).__name__}"],
        )


class Face(Entry, frozen=True):
    """One side of a card."""

    name: Name
    cues: Cues = ""
    points: Points = 0
    battery: Annotated[int, forms.number("Battery", 1, MOST_DICE)] = 2
    processor: Annotated[int, forms.number("Processor", 1, MOST_DICE)] = 2
    scanner: Annotated[int, forms.number("Scanner", 1, MOST_DICE)] = 2

    def written_on(self, card: Any) -> Any:
        numbers = {key: getattr(self, key) for key in ("points", *ABILITIES)}
        return replace(card, name=self.name.strip(), cues=_lines(self.cues), **numbers)


class EnterCharacter(Face, frozen=True):
    during = party.AT_THE_START

    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        return party.check_newcomer(scene, seat) or check_face(self.name, self.cues)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        card = party.next_up(scene, seat).card
        typed_pack.write_side(scene, card, self.written_on(Character(name="", art=scene.side(card).art)))
        party.say_hello(scene, seat, ctx)

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if newcomer := scene.newcomer(seat):
            side, fields = scene.side(newcomer.card), forms.form(cls, "name", *ABILITIES, "cues")
            cues = "\n".join(side.cues) if newcomer.card in scene.state.typed else ""
            action = cls(side.name, cues=cues, **{one: side.dice(one) for one in ABILITIES})
            yield Offer("Enter my own character", action, art="📕", fields=fields, main=True)


class Targets(SceneAction[Scene], frozen=True):
    rows: tuple[RowTargets, RowTargets, RowTargets] = ((3, 3, 3), (0, 0, 0), (0, 0, 0))

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if not any(self.rows[0]):
            return Refusal("The top row needs a target for at least one action.")
        if any(self.rows[2]) and not any(self.rows[1]):
            return Refusal("Fill in the second row before the third.")
        return None

    def write(self, scene: Scene) -> None:
        rows = tuple(
            content.TargetRow(AT_THE_BOOK, battery=battery, processor=processor, scanner=scanner)
            for battery, processor, scanner in self.rows
            if battery or processor or scanner
        )
        page = Page(title="An encounter", text=_ENCOUNTER, encounter=content.Encounter(rows, AT_THE_BOOK))
        typed_pack.add(scene, "pages", "encounter", page)

    @staticmethod
    def form() -> list[AnyField]:
        return [
            NumberField(f"rows.{row}.{column}", ability.title(), most=content.HIGHEST_TARGET, row=heading)
            for row, heading in enumerate(("Top row", "Second row", "Third row"))
            for column, ability in enumerate(ABILITIES)
        ]


class EnterTargets(Targets, frozen=True):
    during = _FROM_PRINT
    all_listed = False

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        self.write(scene)
        pages.turn_to(scene, "encounter", ctx)

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        label = "An encounter’s targets, with 0 for none"
        return Offer(label, self, art="🎲", fields=self.form(), short="An encounter", main=True)


class EnterCard(Entry, frozen=True):
    """A name that has been entered before brings that card back, with its cues and their tokens."""

    kind: Annotated[CardKind, KIND] = "location"
    name: Name = "A new card"
    cues: Cues = ""

    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self._known(scene) in scene.state.gained:
            return Refusal("That card has already been gained, so it is not met again.")
        return typed_pack.check_room(scene) or check_face(self.name, self.cues)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        if (card := self._known(scene)) is None:
            card = typed_pack.new_id(scene)
            typed_pack.file_card(scene, card, self.kind, self.name.strip(), _lines(self.cues))
            typed_pack.collect_cues(scene, card)
        _bring_in(scene, card, ctx)
        ctx.tell(f"{scene.name(card)} comes into play.", art=scene.art(card), style="minor")

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        names = [*map(scene.name, scene.state.gained), *(card.name for card in scene.pack.fronts.values())]
        yield cls(name=_unused("A new card", names)).line(scene, "Bring in a card", "🗺️", forms.form(cls))

    def _known(self, scene: Scene) -> str | None:
        cards = scene.pack.locations if self.kind == "location" else scene.pack.encounters
        return typed_pack.called(scene, self.name, filterfalse(typed_pack.is_unmet, cards))


def _bring_in(scene: Scene, card: str, ctx: Context) -> None:
    state, is_place = scene.state, card in scene.pack.locations
    if (before := state.location if is_place else state.facing) != card:
        state.displaced[card] = before
    if is_place:
        pages.bring_in_location(scene, card, ctx)
    else:
        pages.bring_in_encounter_card(scene, card)


class CueEntry(Entry, frozen=True):
    card: str
    text: Annotated[str, Meta(title="What does it say?", extra={"longest": LONGEST_LINE})] = "A new cue"
    negative: Annotated[bool, forms.choice("What kind?", _COLOURS)] = False
    points: Points = 0
    card_name: Annotated[
        str, Meta(title="If you have not met it, its name", extra={"longest": LONGEST_NAME})
    ] = ""

    def vet_cue(self, scene: Scene, number: str = "") -> Refusal | None:
        if any(
            typed_pack.alike(self.text, cue.text) for key, cue in scene.pack.cues.items() if key != number
        ):
            return Refusal("That cue has been revealed already. Each cue comes out, and scores, once a game.")
        if self.card_name.strip():
            return typed_pack.check_room(scene) or check_name(self.card_name) or _check_cue(self.text)
        if self.card == NOT_MET:
            return Refusal("Type the name of the card that this cue is for.")
        return _check_cue(self.text) if self.card in typed_pack.cards(scene) else UNKNOWN_CARD

    def write(self, scene: Scene, number: str) -> None:
        card = typed_pack.card_for(scene, self.card_name) if self.card_name.strip() else self.card
        typed_pack.add(
            scene, "cues", number, Cue(self.text.strip(), to=card, negative=self.negative, points=self.points)
        )

    @classmethod
    def form(cls, scene: Scene) -> list[AnyField]:
        which = _which(scene, typed_pack.cards(scene), Option(NOT_MET, "One we have not met", art="❔"))
        return forms.form(cls, "text", which, "card_name", "negative", "points")


class EnterCue(CueEntry, frozen=True):
    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        return typed_pack.check_room(scene) or self.vet_cue(scene)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        number = str(len(scene.pack.cues) + 1)
        self.write(scene, number)
        outcomes.reveal_cue(scene, number, ctx)

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        text = _unused("A new cue", [cue.text for cue in scene.pack.cues.values()])
        yield cls(outcomes.latest_actor(scene), text=text).line(scene, "Reveal a cue", "💡", cls.form(scene))


def _unused(words: str, taken: list[str]) -> str:
    """What a form starts with has to be legal, even if somebody left it as it was last time."""
    tries = chain([words], (f"{words} {number}" for number in count(2)))
    return next(one for one in tries if not any(typed_pack.alike(one, other) for other in taken))


class EnterGain(Face, frozen=True):
    """The back of the encounter card in play."""

    card: str = ""
    """The one that its author saw."""

    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        facing = scene.state.facing
        if facing is None:
            return Refusal("There is no encounter card in play to flip. Bring it in first.")
        if self.card not in ("", facing):
            return Refusal("Another encounter card has been brought in since you began.")
        return check_face(self.name, self.cues)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        card = scene.state.facing or ""
        front = scene.pack.encounters[card]
        back = self.written_on(Card(name="", art=ART[front.becomes]))
        typed_pack.add(scene, "encounters", card, replace(front, back=back))
        outcomes.gain(scene, ctx)
        typed_pack.collect_cues(scene, card)

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if card := scene.state.facing:
            front = scene.pack.encounters[card]
            fields = forms.form(cls, "name", "cues", "points", *ABILITIES * (front.kind == "ally"))
            yield cls(front.name, card=card).line(scene, f"Flip and gain {front.name}", "🎁", fields)


class EnterLoss(Entry, frozen=True):
    card: str

    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.effort and self.card in (scene.effort.actor, *scene.effort.tellers):
            return Refusal("That card has a part in this encounter. Lose it afterwards.")
        return None if self.card in scene.state.group else Refusal("The group does not have that card.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        outcomes.lose(scene, self.card, ctx)

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if group := scene.state.group:
            yield cls(group[0]).line(scene, "Lose a card", "👋", [_which(scene, group)])


class EnterMending(Entry, frozen=True):
    during = _FROM_PRINT

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        outcomes.discard_negative_cues(scene, ctx)

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if any(cue.negative for card in scene.team for cue in scene.cues(card)):
            yield cls().line(scene, "Clear the negative cues", "✨", [])


class PassLead(Entry, frozen=True):
    leader: Seat = ""
    """Who had the book when this was tapped, so that two players' taps pass it only once."""
    during = _FROM_PRINT

    def vet(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if self.leader in ("", scene.state.leader) else Refusal("The book has just been passed.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        pages.pass_the_lead(scene, ctx)

    @classmethod
    def entries(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if len(scene.players) > 1:
            yield cls(leader=scene.state.leader).line(scene, "Pass the book to the left", "📖", [])


class Ending(SceneAction[Scene], frozen=True):
    book: Annotated[str, Meta(title="Which book?", extra={"longest": LONGEST_LINE})] = "Our printed book"
    page: Annotated[int, forms.number("Which page?", 1, 999)] = 1
    points: Points = 0

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return check_name(self.book, LONGEST_LINE)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        text = "Read the last page aloud. Then see how you did."
        page = Page(title=f"The ending on page {self.page}", text=text, cast=("🏁",), points=self.points)
        typed_pack.change(scene, book=Cover(title=self.book.strip()))
        typed_pack.add(scene, "pages", str(self.page), page)
        pages.turn_to(scene, str(self.page), ctx)


class EnterEnding(Ending, frozen=True):
    during = _FROM_PRINT
    all_listed = False

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        """It suggests the last printed book, so that its endings are kept under one name."""
        earlier = [game.book for game in scene.state.record.games if game.endings is None]
        action = cls(book=earlier[-1]) if earlier else cls()
        warning = "This ends the story for everyone. It can be corrected until the score is counted."
        yield Offer(
            "An ending", action, art="🏁", on=["entry:ending"], fields=forms.form(cls), warning=warning
        )
