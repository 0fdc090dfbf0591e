"""Playing from a printed book. What the players type in grows into a pack, and the usual rules play it."""

from collections.abc import Iterator
from typing import Annotated, Any, Final, Literal, Self, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from tabletale.engine import forms
from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.offers import AnyField, ChoiceField, NumberField, Offer, Option
from tabletale.engine.scenes import During, SceneAction
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Row
from tabletale.games.robit_riddle import content, outcomes, pages, party
from tabletale.games.robit_riddle.content import ABILITIES, MOST_DICE, Card, Cover, Cue, Pack, Page, Target
from tabletale.games.robit_riddle.pages import LONGEST_LINE
from tabletale.games.robit_riddle.scene import AT_THE_BOOK, Scene
from tabletale.kit.words import Name, check_name

MOST_CUES: Final = 6
MOST_ENTRIES: Final = 200
ART: Final = {"location": "🗺️", "ally": "🤖", "adversary": "👾", "trap": "🚧", "robit": "🐾", "item": "🧰"}
"""We have no pictures of a printed book's cards."""

CardKind: TypeAlias = Literal["location", "ally", "adversary", "trap"]
Targets: TypeAlias = tuple[Target, Target, Target]
"""For Battery, Processor and Scanner. 0 is none."""
Points: TypeAlias = Annotated[int, forms.number("Points", 0, 99)]
Cues: TypeAlias = Annotated[str, forms.text("Its cues, one on each line", (LONGEST_LINE + 1) * MOST_CUES, 3)]

_KINDS: Final = {kind: (kind.title(), ART[kind]) for kind in ("location", "ally", "adversary", "trap")}
_COLOURS: Final = {False: ("It helps", "💡"), True: ("It is negative", "⚠️")}
_READING: Final = Page(
    title="Read on in your book",
    text="The leader reads aloud. Whenever a page brings in a card, gives you something or takes it away, "
    "tap the matching line to tell the table.\nIt keeps the dice, the tokens, the cues and the score. "
    "If you mistype something, tap its card.",
    cast=("📖",),
)
_UNKNOWN_CARD: Final = Refusal("The table does not know that card yet. Bring it in first.")
_ENCOUNTER: Final = "Read the encounter aloud from your book. Then choose who acts, and tell everyone how."


def blank_pack(box: Pack) -> Pack:
    return Pack(
        box.characters, {AT_THE_BOOK: _READING}, Cover("Your printed book"), box.initial_cues, dice=box.dice
    )


def _add(scene: Scene, kind: str, name: str, entry: Any) -> None:
    scene.pack = scene.state.printed = replace(
        scene.pack, **{kind: {**getattr(scene.pack, kind), name: entry}}
    )


def _lines(cues: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in cues.splitlines() if line.strip())


def _check_cue(text: str) -> Refusal | None:
    if check_name(text, LONGEST_LINE):
        return Refusal(f"A cue is one line of 1 to {LONGEST_LINE} letters.")
    return None


def _check_face(name: str, cues: str) -> Refusal | None:
    if len(_lines(cues)) > MOST_CUES:
        return Refusal(f"A card has room for {MOST_CUES} cues.")
    refusals = [check_name(name), *map(_check_cue, _lines(cues))]
    return next(filter(None, refusals), None)


def _check_room(scene: Scene) -> Refusal | None:
    full = len(scene.pack.fronts) + len(scene.pack.cues) >= MOST_ENTRIES
    return Refusal("The table has no room for more cards in this game.") if full else None


def _holders(scene: Scene) -> list[str]:
    """Every card that has been entered, in play or not."""
    return [*(member.card for member in scene.state.party), *scene.pack.locations, *scene.pack.encounters]


def _which(scene: Scene, cards: list[str]) -> ChoiceField:
    options = [Option(card, scene.name(card), art=scene.side(card).art) for card in cards]
    return ChoiceField("card", "Which card?", options)


def rows(scene: Scene) -> list[Row]:
    """The lines of the right-hand page, which anyone may tap."""
    offers = [offer for kind in _LINES for offer in kind.offers(scene, scene.state.leader)]
    return [Row(offer.on[0], offer.label, offer.art) for offer in offers]


class Entry(SceneAction[Scene], frozen=True):
    """Something that the book says. Only a person can read it, so it is offered but not listed for bots."""

    during = During(("entering",), "That is for playing from a printed book, between encounters.")
    all_listed = False

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return []

    def line(self, label: str, art: str, fields: list[AnyField]) -> Offer:
        return Offer(label, self, art=art, on=[f"entry:{type(self).__name__}"], fields=fields)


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

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if not scene.state.printed:
            return Refusal("Characters are typed in only when you play from a printed book.")
        return party.check_newcomer(scene, seat) or _check_face(self.name, self.cues)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        card = party.next_up(scene, seat).card
        _add(scene, "characters", card, self.written_on(content.Character(name="", art=scene.side(card).art)))
        party.say_hello(scene, seat, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if scene.state.printed and (newcomer := scene.newcomer(seat)):
            ours, fields = scene.side(newcomer.card), forms.form(cls, "name", *ABILITIES, "cues")
            action = cls(ours.name, "", 0, *map(ours.dice, ABILITIES))
            yield Offer("Enter my own character", action, art="📕", fields=fields, main=True)


class EnterTargets(Entry, frozen=True):
    rows: tuple[Targets, Targets, Targets] = ((3, 3, 3), (0, 0, 0), (0, 0, 0))

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if not any(self.rows[0]):
            return Refusal("The top row needs a target for at least one action.")
        if any(self.rows[2]) and not any(self.rows[1]):
            return Refusal("Fill in the second row before the third.")
        return None

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        rows = tuple(content.TargetRow(AT_THE_BOOK, *targets) for targets in self.rows if any(targets))
        page = Page(title="An encounter", text=_ENCOUNTER, encounter=content.Encounter(rows, AT_THE_BOOK))
        _add(scene, "pages", "encounter", page)
        pages.turn_to(scene, "encounter", ctx)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls()]

    def offer(self, scene: Scene, seat: Seat) -> Offer:
        fields: list[AnyField] = [
            NumberField(f"rows.{row}.{column}", f"Row {row + 1}: {ability.title()}", most=20)
            for row in range(3)
            for column, ability in enumerate(ABILITIES)
        ]
        label = "An encounter’s targets, with 0 for none"
        return Offer(label, self, art="🎲", fields=fields, short="An encounter", main=True)


class EnterCard(Entry, frozen=True):
    """A name that has been entered before brings that card back, with its cues and their tokens."""

    kind: Annotated[CardKind, forms.choice("What is it?", _KINDS)] = "location"
    name: Name = "A new card"
    cues: Cues = ""

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if self._card(scene) in scene.state.gained:
            return Refusal("That card has already been gained, so it is not met again.")
        return _check_room(scene) or _check_face(self.name, self.cues)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        name, cues, art, card = self.name.strip(), _lines(self.cues), ART[self.kind], self._card(scene)
        known = card in scene.pack.fronts
        if self.kind == "location":
            if not known:
                _add(scene, "locations", card, content.Location(name=name, art=art, cues=cues))
            pages.bring_in_location(scene, card, ctx)
            return
        if not known:
            front = content.EncounterCard(name=name, art=art, cues=cues, kind=self.kind, back=Card(name=name))
            _add(scene, "encounters", card, front)
        pages.bring_in_encounter_card(scene, card)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        yield cls().line("Bring in a card", "🗺️", forms.form(cls))

    def _card(self, scene: Scene) -> str:
        """The id of the card of this kind and name, or else a new one."""
        pack, name = scene.pack, self.name.strip().casefold()
        alike: dict[str, Card] = {card: one for card, one in pack.encounters.items() if one.kind == self.kind}
        cards = pack.locations if self.kind == "location" else alike
        known = (card for card, one in cards.items() if one.name.casefold() == name)
        return next(known, f"card-{len(pack.locations) + len(pack.encounters) + 1}")


class CueEntry(Entry, frozen=True):
    card: str
    text: Annotated[str, Meta(title="What does it say?", extra={"longest": LONGEST_LINE})] = "A new cue"
    negative: Annotated[bool, forms.choice("What kind?", _COLOURS)] = False
    points: Points = 0

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return _check_cue(self.text) if self.card in _holders(scene) else _UNKNOWN_CARD

    def enter(self, scene: Scene, number: str) -> None:
        _add(scene, "cues", number, Cue(self.text.strip(), self.card, self.negative, self.points))

    @classmethod
    def form(cls, scene: Scene) -> list[AnyField]:
        return forms.form(cls, "text", _which(scene, _holders(scene)), "negative", "points")


class EnterCue(CueEntry, frozen=True):
    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return _check_room(scene) or super().check(scene, seat)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        number = str(len(scene.pack.cues) + 1)
        self.enter(scene, number)
        outcomes.reveal_cue(scene, number, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        yield cls(outcomes.latest_actor(scene)).line("Reveal a cue", "💡", cls.form(scene))


class EnterGain(Face, frozen=True):
    """The back of the encounter card in play."""

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        if scene.state.facing is None:
            return Refusal("There is no encounter card in play to flip. Bring it in first.")
        return _check_face(self.name, self.cues)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        card = scene.state.facing or ""
        front = scene.pack.encounters[card]
        back = self.written_on(Card(name="", art=ART[front.becomes]))
        _add(scene, "encounters", card, replace(front, back=back))
        outcomes.gain(scene, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if front := scene.pack.encounters.get(scene.state.facing or ""):
            fields = forms.form(cls, "name", "cues", "points", *ABILITIES * (front.kind == "ally"))
            yield cls(front.name).line(f"Flip and gain {front.name}", "🎁", fields)


class EnterLoss(Entry, frozen=True):
    card: str

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return None if self.card in scene.state.group else Refusal("The group does not have that card.")

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        outcomes.lose(scene, self.card, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if group := scene.state.group:
            yield cls(group[0]).line("Lose a card", "👋", [_which(scene, group)])


class EnterMending(Entry, frozen=True):
    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        outcomes.discard_negative_cues(scene, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if any(cue.negative for card in scene.team for cue in scene.cues(card)):
            yield cls().line("Clear the negative cues", "✨", [])


class PassLead(Entry, frozen=True):
    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        pages.pass_the_lead(scene, ctx)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        if len(scene.players) > 1:
            yield cls().line("Pass the book to the left", "📖", [])


class EnterEnding(Entry, frozen=True):
    book: Annotated[str, Meta(title="Which book?", extra={"longest": LONGEST_LINE})] = "Our printed book"
    page: Annotated[int, forms.number("Which page?", 1, 999)] = 1
    points: Points = 0

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return check_name(self.book, LONGEST_LINE)

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        text = "Read the last page aloud. Then see how you did."
        page = Page(title=f"The ending on page {self.page}", text=text, cast=("🏁",), points=self.points)
        scene.pack = replace(scene.pack, book=Cover(self.book.strip()))
        _add(scene, "pages", str(self.page), page)
        pages.turn_to(scene, str(self.page), ctx)

    @classmethod
    def legal(cls, scene: Scene, seat: Seat) -> list[Self]:
        return [cls()]

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        """It suggests the last printed book, so that its endings are kept under one name."""
        earlier = [game.book for game in scene.state.record.games if game.endings is None]
        yield (cls(earlier[-1]) if earlier else cls()).line("An ending", "🏁", forms.form(cls))


_LINES: Final = (EnterCard, EnterCue, EnterGain, EnterLoss, EnterMending, PassLead, EnterEnding)


class CorrectCard(Face, frozen=True, kw_only=True):
    """The side that is face up, typed again. A token whose line has gone returns to the supply."""

    card: str

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return _check_face(self.name, self.cues) if self.card in _holders(scene) else _UNKNOWN_CARD

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state, pack, card = scene.state, scene.pack, self.card
        before, side = {cue.id for cue in scene.cues(card)}, self.written_on(scene.side(card))
        if card in pack.encounters:
            whole = replace(pack.encounters[card], back=side) if card in state.gained else side
            _add(scene, "encounters", card, whole)
        else:
            _add(scene, "locations" if card in pack.locations else "characters", card, side)
        gone = before - {cue.id for cue in scene.cues(card)}
        state.covered = [cue for cue in state.covered if cue not in gone]
        ctx.say(Event(f"{side.name}’s card is corrected.", "✏️", "minor"))

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for card in scene.in_play:
            side = scene.side(card)
            action = cls(side.name, "\n".join(side.cues), side.points, *map(side.dice, ABILITIES), card=card)
            numbers = ("points",) * (card in scene.state.gained) + ABILITIES * scene.can_act(card)
            fields = forms.form(cls, "name", "cues", *numbers)
            yield Offer(f"Correct {side.name}", action, art="✏️", on=[f"card:{card}"], fields=fields)


class CorrectCue(CueEntry, frozen=True, kw_only=True):
    """A numbered cue, typed again."""

    number: str

    def check(self, scene: Scene, seat: Seat) -> Refusal | None:
        return (
            super().check(scene, seat)
            if _attached(scene, self.number)
            else Refusal("That cue is not on any card.")
        )

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        attached, holder = scene.state.attached, scene.pack.cues[self.number].to
        attached[holder] = [cue for cue in attached[holder] if cue.id != outcomes.strip_id(self.number)]
        self.enter(scene, self.number)
        outcomes.attach(scene, self.number, self.card)
        ctx.say(Event(f"A cue is corrected: {self.text.strip()}.", "✏️", "minor"))

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        for number, cue in scene.pack.cues.items():
            if cue.to in scene.in_play and _attached(scene, number):
                again = cls(cue.to, cue.text, cue.negative, cue.points, number=number)
                on = [f"card:{cue.to}"]
                yield Offer(f"Correct “{cue.text}”", again, art="💡", on=on, fields=cls.form(scene))


def _attached(scene: Scene, number: str) -> bool:
    cue = scene.pack.cues.get(number)
    return cue is not None and any(one.id == outcomes.strip_id(number) for one in scene.cues(cue.to))
