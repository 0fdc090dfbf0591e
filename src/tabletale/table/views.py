"""What one seat is shown of a moment: its update, its log, previews and hints."""

from collections.abc import Collection, Container, Iterable, Sequence
from itertools import islice
from random import Random

from msgspec import json, structs, to_builtins

from tabletale.engine.offers import Preview
from tabletale.engine.seats import SCREEN, Seat
from tabletale.engine.stubs import NOTHING, Looking
from tabletale.table import ideas
from tabletale.table.menus import game_menu, menu_for, offer_json
from tabletale.table.moment import Caller, Moment, TableLabel
from tabletale.table.save import LogEntry
from tabletale.table.staleness import current_prompt
from tabletale.table.validation import Command, Move, validate, validate_removal
from tabletale.table.wire import (
    Chair,
    DiceAsk,
    Json,
    Latecomer,
    Line,
    Rewind,
    RollForMe,
    SeatRequest,
    TableInfo,
    Undo,
    Update,
)

LINES_SENT = 60


def update(
    moment: Moment,
    caller: Caller,
    label: TableLabel,
    taken: Container[Seat],
    requests: Iterable[SeatRequest] = (),
    looking: Looking = None,
) -> Update:
    view = moment.shown(caller.seat, looking).view
    menu = menu_for(moment, caller, looking)
    info = TableInfo(
        id=label.id,
        name=label.name,
        game=moment.header.game,
        adventure=moment.header.adventure,
        campaign=label.campaign,
        settings=json.decode(moment.header.settings),
        seat=caller.seat,
        holds=list(caller.holds),
        host=caller.host,
        may_rewind=_may_rewind(moment, caller),
        chairs=chairs(moment, taken),
        recap=moment.recap,
        dice=_dice_ask(moment),
        showing=moment.snapshot.showing,
        next=moment.next,
        playtest=moment.header.playtest is not None,
        archived=moment.archived,
        requests=[] if moment.closed else [each for each in requests if each.seat in caller.holds],
        latecomers=_latecomers(moment) if caller.host else [],
        ambience="" if moment.outcome else moment.game.ambience(moment.state),
        stars=moment.snapshot.stars,
        newcomers=[
            seat
            for seat in moment.snapshot.newcomers
            if seat in caller.holds and moment.can_make_character(seat)
        ],
    )
    return Update(
        revision=moment.revision,
        prompt=current_prompt(moment, caller),
        asked=moment.prompt(caller.seat),
        view=structs.replace(view, private=True) if moment.has_secrets(caller.seat) else view,
        offers=[offer_json(offer) for offer in menu.offers],
        outcome=moment.outcome,
        verbs=menu.verbs,
        attempts=to_builtins(menu.attempts),
        log=story(moment, caller, moment.log, LINES_SENT),
        table=info,
        idea=ideas.prompt_for(moment, caller.seat),
        looking=None if looking is None else sorted(looking),
    )


def build_views(moment: Moment, devices: Collection[tuple[Seat, Looking]] = ()) -> None:
    """Build every seat's view before saving, so that a state which crashes one is never saved.

    `devices` are those that are connected. With none, whoever is playing will ask for whole updates.
    """
    open_seats = {seat for seat, _ in devices}
    others = [(seat, NOTHING if devices else None) for seat in moment.people if seat not in open_seats]
    for seat, looking in (*devices, *others):
        if seat == SCREEN or seat in moment.people:
            game_menu(moment, seat, looking)


def chairs(moment: Moment, taken: Container[Seat]) -> list[Chair]:
    away, real_dice = moment.snapshot.away, moment.snapshot.real_dice
    return [
        Chair(
            seat, moment.character(seat), moment.awaits(seat), seat in away, seat in real_dice, seat in taken
        )
        for seat in moment.people
    ]


def story(moment: Moment, caller: Caller, log: Sequence[LogEntry], last: int | None = None) -> list[Line]:
    """The lines that this seat may see, or the last few, with each decision's first marked for a rewinder."""
    seat = caller.seat
    newest = (entry for entry in reversed(log) if entry.event.reaches(seat))
    seen = [*islice(newest, last)][::-1]
    if not _may_rewind(moment, caller):
        return [Line(entry.n, entry.event) for entry in seen]
    firsts = {entry.decision: entry.n for entry in (*reversed(seen), *islice(newest, 1))}
    marks = {firsts[number]: number for number in moment.snapshot.decisions if number in firsts}
    return [Line(entry.n, entry.event, decision=marks.get(entry.n)) for entry in seen]


def preview(moment: Moment, caller: Caller, command: Command) -> Preview:
    refusal = validate(moment, caller, command)
    if refusal is None:
        return _preview_allowed(moment, command)
    shown = _preview_allowed(moment, command) if refusal.waivable else Preview()
    return structs.replace(shown, refusal=refusal.reason, waivable=refusal.waivable)


def hint(moment: Moment, seat: Seat) -> Json | None:
    if seat == SCREEN or moment.outcome or moment.closed:
        return None
    if pending := moment.snapshot.pending:
        action = RollForMe() if pending.roll.seat == seat else None
    elif moment.game.question(moment.state, seat) is None:
        action = None
    else:
        # Not seeded from the table's stream, which is a secret.
        action = moment.game.advise(moment.state, seat, Random(f"{seat} {moment.snapshot.position.steps}"))
    hinted: Json | None = to_builtins(action)
    return hinted


def _preview_allowed(moment: Moment, command: Command) -> Preview:
    match command:
        case Move():
            return moment.game.preview(moment.state, command.seat, command.action)
        case Undo():
            return Preview(title="Take back your last move?", confirm="Undo", pictures=["↩️"])
        case Rewind():
            return Preview(
                title="Wind the story back?",
                text="All that came after is forgotten.",
                confirm="Rewind",
                pictures=["⏪"],
            )
        case _:
            return Preview()


def _may_rewind(moment: Moment, caller: Caller) -> bool:
    return moment.in_charge(caller) and not moment.closed


def _latecomers(moment: Moment) -> list[Latecomer]:
    def warning(seat: Seat) -> str:
        name = moment.character(seat).name
        if moment.can_leave(seat):
            return f"{name} leaves the game, with all that they carry. Everyone else plays on."
        return f"The game goes back to just before {name} joined. All that came after is lost for everyone."

    late = moment.snapshot.latecomers
    return [Latecomer(seat, warning(seat)) for seat in late if validate_removal(moment, seat) is None]


def _dice_ask(moment: Moment) -> DiceAsk | None:
    if moment.snapshot.pending is None:
        return None
    roll = moment.snapshot.pending.roll
    return DiceAsk(roll.seat, moment.character(roll.seat).name, roll.dice, roll.why, sides=roll.sides)
