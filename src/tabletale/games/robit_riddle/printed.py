"""Playing from a printed book. What the players type in grows into a pack, and the usual rules play it."""

from typing import Any, Final

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import outcomes, pages, party
from tabletale.games.robit_riddle.content import (
    Card,
    Character,
    Cover,
    Cue,
    Encounter,
    EncounterCard,
    Location,
    Pack,
    Page,
    TargetRow,
)
from tabletale.games.robit_riddle.scene import AT_THE_BOOK, Scene
from tabletale.kit.words import check_name

MOST_CUES: Final = 6
MOST_ENTRIES: Final = 200
ART: Final = {"location": "🗺️", "ally": "🤖", "adversary": "👾", "trap": "🚧", "robit": "🐾", "item": "🧰"}
"""We have no pictures of a printed book's cards."""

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
    scene.state.printed = replace(scene.pack, **{kind: {**getattr(scene.pack, kind), name: entry}})


def _lines(cues: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in cues.splitlines() if line.strip())


def _check_cue(text: str) -> Refusal | None:
    if check_name(text, act.LONGEST_CUE):
        return Refusal(f"A cue is one line of 1 to {act.LONGEST_CUE} letters.")
    return None


def _check_card(scene: Scene, name: str, cues: str) -> Refusal | None:
    return _check_room(scene) or _check_face(name, cues)


def _check_face(name: str, cues: str) -> Refusal | None:
    if len(_lines(cues)) > MOST_CUES:
        return Refusal(f"A card has room for {MOST_CUES} cues.")
    refusals = [check_name(name, act.LONGEST_NAME), *map(_check_cue, _lines(cues))]
    return next(filter(None, refusals), None)


def _check_room(scene: Scene) -> Refusal | None:
    full = len(scene.pack.fronts) + len(scene.pack.cues) >= MOST_ENTRIES
    return Refusal("The table has no room for more cards in this game.") if full else None


def check_character(scene: Scene, seat: Seat, action: act.EnterCharacter) -> Refusal | None:
    if not scene.state.printed:
        return Refusal("Characters are typed in only when you play from a printed book.")
    return party.check_newcomer(scene, seat, action) or _check_card(scene, action.name, action.cues)


def enter_character(scene: Scene, seat: Seat, action: act.EnterCharacter, ctx: Context) -> None:
    newcomer = scene.newcomer(seat)
    assert newcomer is not None
    character = Character(
        name=action.name.strip(),
        art=scene.side(newcomer.card).art,
        cues=_lines(action.cues),
        battery=action.battery,
        processor=action.processor,
        scanner=action.scanner,
    )
    _add(scene, "characters", newcomer.card, character)
    party.say_hello(scene, seat, ctx)


def _card_id(scene: Scene, action: act.EnterCard) -> str:
    """That of the card of this kind and name, or else a new one."""
    pack, name = scene.pack, action.name.strip().casefold()
    alike: dict[str, Card] = {card: one for card, one in pack.encounters.items() if one.kind == action.kind}
    cards = pack.locations if action.kind == "location" else alike
    known = (card for card, one in cards.items() if one.name.casefold() == name)
    return next(known, f"card-{len(pack.locations) + len(pack.encounters) + 1}")


def check_card(scene: Scene, seat: Seat, action: act.EnterCard) -> Refusal | None:
    if _card_id(scene, action) in scene.state.gained:
        return Refusal("That card has already been gained, so it is not met again.")
    return _check_card(scene, action.name, action.cues)


def enter_card(scene: Scene, seat: Seat, action: act.EnterCard, ctx: Context) -> None:
    """A name that has been entered before brings that card back, with its cues and their tokens."""
    name, cues, art = action.name.strip(), _lines(action.cues), ART[action.kind]
    card = _card_id(scene, action)
    known = card in scene.pack.fronts
    if action.kind == "location":
        if not known:
            _add(scene, "locations", card, Location(name=name, art=art, cues=cues))
        pages.bring_in_location(scene, card, ctx)
        return
    if not known:
        front = EncounterCard(name=name, art=art, cues=cues, kind=action.kind, back=Card(name=name))
        _add(scene, "encounters", card, front)
    pages.bring_in_encounter_card(scene, card)


def check_gain(scene: Scene, seat: Seat, action: act.EnterGain) -> Refusal | None:
    if scene.state.facing is None:
        return Refusal("There is no encounter card in play to flip. Bring it in first.")
    return _check_card(scene, action.name, action.cues)


def enter_gain(scene: Scene, seat: Seat, action: act.EnterGain, ctx: Context) -> None:
    card = scene.state.facing
    assert card is not None
    front = scene.pack.encounters[card]
    back = Card(
        name=action.name.strip(),
        art=ART[front.becomes],
        cues=_lines(action.cues),
        points=action.points,
        battery=action.battery,
        processor=action.processor,
        scanner=action.scanner,
    )
    _add(scene, "encounters", card, replace(front, back=back))
    outcomes.gain(scene, ctx)


def check_loss(scene: Scene, seat: Seat, action: act.EnterLoss) -> Refusal | None:
    return None if action.card in scene.state.group else Refusal("The group does not have that card.")


def enter_loss(scene: Scene, seat: Seat, action: act.EnterLoss, ctx: Context) -> None:
    outcomes.lose(scene, action.card, ctx)


def cue_holders(scene: Scene) -> list[str]:
    """Every card that has been entered, in play or not."""
    return [*(member.card for member in scene.state.party), *scene.pack.locations, *scene.pack.encounters]


def check_cue(scene: Scene, seat: Seat, action: act.EnterCue) -> Refusal | None:
    if action.card not in cue_holders(scene):
        return _UNKNOWN_CARD
    return _check_room(scene) or _check_cue(action.text)


def enter_cue(scene: Scene, seat: Seat, action: act.EnterCue, ctx: Context) -> None:
    number = str(len(scene.pack.cues) + 1)
    _add(scene, "cues", number, Cue(action.text.strip(), action.card, action.negative, action.points))
    outcomes.reveal_cue(scene, number, ctx)


def check_correct_card(scene: Scene, seat: Seat, action: act.CorrectCard) -> Refusal | None:
    if action.card not in cue_holders(scene):
        return _UNKNOWN_CARD
    return _check_face(action.name, action.cues)


def correct_card(scene: Scene, seat: Seat, action: act.CorrectCard, ctx: Context) -> None:
    """Tokens stay on their lines. One whose line has gone returns to the supply."""
    state, pack, card = scene.state, scene.pack, action.card
    before = {cue.id for cue in scene.cues(card)}
    side = replace(
        scene.side(card),
        name=action.name.strip(),
        cues=_lines(action.cues),
        points=action.points,
        battery=action.battery,
        processor=action.processor,
        scanner=action.scanner,
    )
    if card in pack.encounters:
        whole = replace(pack.encounters[card], back=side) if card in state.gained else side
        _add(scene, "encounters", card, whole)
    else:
        _add(scene, "locations" if card in pack.locations else "characters", card, side)
    gone = before - {cue.id for cue in scene.cues(card)}
    state.covered = [cue for cue in state.covered if cue not in gone]
    ctx.say(Event(f"{side.name}’s card is corrected.", "✏️", "minor"))


def check_correct_cue(scene: Scene, seat: Seat, action: act.CorrectCue) -> Refusal | None:
    cue = scene.pack.cues.get(action.number)
    if cue is None or outcomes.strip_id(action.number) not in (one.id for one in scene.cues(cue.to)):
        return Refusal("That cue is not on any card.")
    return _check_cue(action.text) if action.card in cue_holders(scene) else _UNKNOWN_CARD


def correct_cue(scene: Scene, seat: Seat, action: act.CorrectCue, ctx: Context) -> None:
    number, attached = action.number, scene.state.attached
    holder = scene.pack.cues[number].to
    attached[holder] = [cue for cue in attached[holder] if cue.id != outcomes.strip_id(number)]
    _add(scene, "cues", number, Cue(action.text.strip(), action.card, action.negative, action.points))
    outcomes.attach(scene, number, action.card)
    ctx.say(Event(f"A cue is corrected: {action.text.strip()}.", "✏️", "minor"))


def enter_mending(scene: Scene, seat: Seat, _: act.EnterMending, ctx: Context) -> None:
    outcomes.discard_negative_cues(scene, ctx)


def pass_lead(scene: Scene, seat: Seat, _: act.PassLead, ctx: Context) -> None:
    pages.pass_the_lead(scene, ctx)


def check_targets(scene: Scene, seat: Seat, action: act.EnterTargets) -> Refusal | None:
    if not any(action.rows[0]):
        return Refusal("The top row needs a target for at least one action.")
    if any(action.rows[2]) and not any(action.rows[1]):
        return Refusal("Fill in the second row before the third.")
    return None


def enter_targets(scene: Scene, seat: Seat, action: act.EnterTargets, ctx: Context) -> None:
    rows = tuple(TargetRow(AT_THE_BOOK, *targets) for targets in action.rows if any(targets))
    page = Page(title="An encounter", text=_ENCOUNTER, encounter=Encounter(rows, AT_THE_BOOK))
    _add(scene, "pages", "encounter", page)
    pages.turn_to(scene, "encounter", ctx)


def check_ending(scene: Scene, seat: Seat, action: act.EnterEnding) -> Refusal | None:
    return check_name(action.book, act.LONGEST_CUE)


def enter_ending(scene: Scene, seat: Seat, action: act.EnterEnding, ctx: Context) -> None:
    text = "Read the last page aloud. Then see how you did."
    page = Page(title=f"The ending on page {action.page}", text=text, cast=("🏁",), points=action.points)
    _add(scene, "pages", str(action.page), page)
    scene.state.printed = replace(scene.pack, book=Cover(action.book.strip()))
    pages.turn_to(scene, str(action.page), ctx)
