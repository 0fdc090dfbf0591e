"""The lines and forms with which the players tell the table what their printed book says."""

from collections.abc import Iterator
from typing import Final

from tabletale.engine.offers import AnyField, ChoiceField, NumberField, Offer, Option, TextField
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Row
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle import outcomes, printed
from tabletale.games.robit_riddle.content import ABILITIES, MOST_DICE
from tabletale.games.robit_riddle.scene import Scene

_NAME: Final = TextField("name", "Its name", act.LONGEST_NAME)
_CUES: Final = TextField(
    "cues", "Its cues, one on each line", (act.LONGEST_CUE + 1) * printed.MOST_CUES, lines=3
)
_POINTS: Final = NumberField("points", "Points")
_VALUES: Final = [NumberField(ability, ability.title(), 1, MOST_DICE) for ability in ABILITIES]
_KINDS: Final = [
    Option(kind, kind.title(), printed.ART[kind]) for kind in ("location", "ally", "adversary", "trap")
]
_TARGETS: Final[list[AnyField]] = [
    NumberField(f"rows.{row}.{column}", f"Row {row + 1}: {ability.title()}", most=20)
    for row in range(3)
    for column, ability in enumerate(ABILITIES)
]


def rows(scene: Scene) -> list[Row]:
    return [Row(offer.on[0], offer.label, offer.art) for offer in _entries(scene) if offer.on]


def offers(scene: Scene, seat: Seat) -> list[Offer]:
    if scene.moment == "entering":
        return [*_entries(scene), *(one for card in scene.in_play for one in _corrections(scene, card))]
    newcomer = scene.newcomer(seat)
    if not (scene.state.printed and newcomer):
        return []
    ours = scene.side(newcomer.card)
    action = act.EnterCharacter(ours.name, "", ours.battery, ours.processor, ours.scanner)
    return [Offer("Enter my own character", action, "📕", fields=[_NAME, *_VALUES, _CUES], main=True)]


def _entries(scene: Scene) -> list[Offer]:
    state, targets = scene.state, "An encounter’s targets, with 0 for none"
    found = [
        Offer(targets, act.EnterTargets(), "🎲", fields=_TARGETS, short="An encounter", main=True),
        _line(
            "Bring in a card", act.EnterCard(), "🗺️", ChoiceField("kind", "What is it?", _KINDS), _NAME, _CUES
        ),
        _line("Reveal a cue", act.EnterCue(outcomes.latest_actor(scene)), "💡", *_cue_fields(scene)),
    ]
    if state.facing:
        name, values = (
            scene.name(state.facing),
            _VALUES if scene.pack.encounters[state.facing].kind == "ally" else [],
        )
        found.append(
            _line(f"Flip and gain {name}", act.EnterGain(name), "🎁", _NAME, _CUES, _POINTS, *values)
        )
    if state.group:
        found.append(_line("Lose a card", act.EnterLoss(state.group[0]), "👋", _which(scene, state.group)))
    if any(cue.negative for card in scene.team for cue in scene.cues(card)):
        found.append(_line("Clear the negative cues", act.EnterMending(), "✨"))
    if len(state.seats) > 1:
        found.append(_line("Pass the book to the left", act.PassLead(), "📖"))
    return [*found, _ending(scene)]


def _ending(scene: Scene) -> Offer:
    """It suggests the last printed book, so that its endings are kept under one name."""
    earlier = [game.book for game in scene.state.record.games if game.endings is None]
    action = act.EnterEnding(earlier[-1]) if earlier else act.EnterEnding()
    book = TextField("book", "Which book?", act.LONGEST_CUE)
    return _line("An ending", action, "🏁", book, NumberField("page", "Which page?", 1, 999), _POINTS)


def _corrections(scene: Scene, card: str) -> Iterator[Offer]:
    side, on = scene.side(card), [f"card:{card}"]
    values = side.battery, side.processor, side.scanner
    action = act.CorrectCard(card, side.name, "\n".join(side.cues), side.points, *values)
    numbers = [_POINTS] * (card in scene.state.gained) + _VALUES * scene.can_act(card)
    yield Offer(f"Correct {side.name}", action, "✏️", on, fields=[_NAME, _CUES, *numbers])
    attached = {cue.id for cue in scene.cues(card)}
    for number, cue in scene.pack.cues.items():
        if outcomes.strip_id(number) in attached:
            again = act.CorrectCue(number, card, cue.text, cue.negative, cue.points)
            yield Offer(f"Correct “{cue.text}”", again, "💡", on, fields=_cue_fields(scene))


def _cue_fields(scene: Scene) -> list[AnyField]:
    colours = [Option(False, "It helps", "💡"), Option(True, "It is negative", "⚠️")]
    return [
        TextField("text", "What does it say?", act.LONGEST_CUE),
        _which(scene, printed.cue_holders(scene)),
        ChoiceField("negative", "What kind?", colours),
        _POINTS,
    ]


def _which(scene: Scene, cards: list[str]) -> ChoiceField:
    return ChoiceField(
        "card", "Which card?", [Option(card, scene.name(card), scene.side(card).art) for card in cards]
    )


def _line(label: str, action: act.AnyAction, art: str, *fields: AnyField) -> Offer:
    return Offer(label, action, art, [f"entry:{type(action).__name__}"], fields=list(fields))
