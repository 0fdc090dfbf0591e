"""The terminal's main loop: draw the table, read a command, repeat."""

from collections.abc import Sequence
from copy import deepcopy

from tabletale.cli.terminal import widgets
from tabletale.cli.terminal.choices import Choice, Group, arrange, by_number, choices_in, fill_in
from tabletale.cli.terminal.screen import Screen
from tabletale.engine.offers import ANY_SQUARE
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import AnyWidget, Board, View
from tabletale.kit.squares import Grid
from tabletale.table.errors import TableError
from tabletale.table.local import LocalTable
from tabletale.table.wire import Json, Update


class Session:
    def __init__(self, table: LocalTable) -> None:
        self._table = table
        self._screen = Screen()
        self._seat = (table.awaited() or table.seats)[0]
        self._last_to_act = self._seat
        self._printed_lines: set[int] = set()
        self._printed_texts: set[str] = set()
        self._drawn: dict[str, list[str]] = {}
        """Each widget as it was last shown. Only those that have changed are shown again."""

    def play(self) -> None:
        try:
            while (outcome := (update := self._print_new_lines()).outcome) is None:
                self._show(update)
                self._read_command(update)
        except (EOFError, KeyboardInterrupt):
            self._screen.say("\nGoodbye!")
            return
        self._screen.rule(outcome.title)
        self._screen.write(*widgets.draw_outcome(outcome))

    def _print_new_lines(self) -> Update:
        update = self._table.update(self._seat)
        for line in update.log:
            if line.n not in self._printed_lines:
                self._printed_lines.add(line.n)
                self._printed_texts.add(line.event.text)
                self._screen.write(*widgets.draw_event(line.event))
        return update

    def _show(self, update: Update) -> None:
        view = update.view
        marked = {
            square
            for choice in choices_in(update)
            if choice.mark and not choice.drawer
            for square in choice.on
        }
        self._screen.rule(view.subtitle)
        for widget in _widgets(view):
            lines = list(widgets.draw(widget, marked, self._printed_texts))
            plain = [line.plain for line in lines]
            if plain != self._drawn.get(widget.id):
                self._drawn[widget.id] = plain
                self._screen.write(*lines)
        prompt = view.prompt
        self._screen.say(
            "\n" + widgets.with_emoji(prompt.face.art if prompt.face else "", prompt.title), "bold"
        )
        if prompt.text:
            self._screen.say(prompt.text)

    def _read_command(self, update: Update) -> None:
        """Returns once there is something new to show."""
        listed = arrange(update)
        while True:
            self._list(listed)
            self._screen.say(self._key_help(update), "dim")
            try:
                if self._run_command(self._screen.ask().lower(), listed, update):
                    return
            except TableError as error:
                self._screen.say(str(error), "yellow")

    def _key_help(self, update: Update) -> str:
        keys = {
            "B2 a square": _boards(update.view),
            "?1 ask about 1": True,
            "h hint": True,
            "u undo": True,
            "l look": True,
            "r read notes": update.view.leaflets,
            "s seat": len(self._table.seats) > 1,
            "q quit": True,
        }
        return "Or: " + " · ".join(key for key, useful in keys.items() if useful)

    def _run_command(self, answer: str, listed: Sequence[Choice | Group], update: Update) -> bool:
        match answer:
            case "q" | "quit" | "exit":
                raise EOFError
            case "h" | "hint":
                return self._hint(update)
            case "u" | "undo":
                self._table.act(self._last_to_act, {"type": "table.undo"})
                self._switch_seat(self._last_to_act)
            case "l" | "look":
                self._drawn.clear()
            case "r" | "read" if update.view.leaflets:
                for leaflet in update.view.leaflets:
                    self._screen.rule(widgets.with_emoji(leaflet.art, leaflet.title))
                    self._screen.write(*(line for widget in leaflet.widgets for line in widgets.draw(widget)))
                return False
            case "s" | "seat":
                seats = self._table.seats
                self._switch_seat(seats[(seats.index(self._seat) + 1) % len(seats)])
            case _:
                return self._choose(answer, listed, update)
        return True

    def _choose(self, answer: str, listed: Sequence[Choice | Group], update: Update) -> bool:
        picked = by_number(answer.strip("? "), listed) or self._tap(answer.upper(), update)
        if picked is None:
            return False
        if isinstance(picked, Group):
            self._screen.say(picked.label, "bold")
            self._screen.write(*(line for card in picked.cards for line in widgets.draw_card(card)))
            self._list(picked.members)
            answer = self._screen.ask("Which? Enter goes back ")
            return bool(answer) and self._run_command(answer.lower(), picked.members, update)
        if "?" in answer:
            self._screen.say(
                widgets.describe_preview(self._table.preview(self._seat, picked.action)) or picked.label
            )
            return False
        action = fill_in(picked, self._screen, self._table.card_fields)
        if picked.warning:
            self._screen.say(picked.warning, "yellow")
            if self._screen.ask("Are you sure? [y/N] ").lower() not in ("y", "yes"):
                return False
        self._act(action)
        return True

    def _tap(self, square: str, update: Update) -> Choice | Group | None:
        """What naming a square means: what can be done there or to what stands there, or else why not."""
        board = next(
            (board for board in _boards(update.view) if square in Grid(board.columns, board.rows).xy), None
        )
        if board is None:
            self._screen.say("That is not one of the choices.", "yellow")
            return None
        things = {square, *(piece.id for piece in board.pieces if piece.at == square)}
        offers = [choice for choice in choices_in(update) if things.intersection(choice.on)]
        if offers:
            return offers[0] if len(offers) == 1 and not offers[0].drawer else Group(square, "", offers)
        self._screen.say(self._why_not(square, things, update) or "There is nothing to do there.", "yellow")
        return None

    def _why_not(self, square: str, things: set[str], update: Update) -> str | None:
        for attempt in sorted(update.attempts, key=lambda attempt: attempt["on"] == ANY_SQUARE):
            if attempt["on"] in (*things, ANY_SQUARE):
                action = deepcopy(attempt["action"])
                if attempt["on"] == ANY_SQUARE:
                    action.get("action", action)["at"] = square
                return self._table.preview(self._seat, action).refusal
        return None

    def _hint(self, update: Update) -> bool:
        action = self._table.hint(self._seat)
        if action is None:
            self._screen.say("There is nothing that this seat needs to do just now.")
            return False
        offered = (choice for choice in choices_in(update) if choice.action == action)
        label = next((f"{choice.label} {choice.warning}".strip() for choice in offered), "")
        self._screen.say(f"💡 {label or widgets.describe_preview(self._table.preview(self._seat, action))}")
        if self._screen.ask("Do it? [Y/n] ").lower() not in ("", "y", "yes"):
            return False
        self._act(action)
        return True

    def _list(self, listed: Sequence[Choice | Group]) -> None:
        self._screen.numbered(widgets.with_emoji(entry.art, self._describe(entry)) for entry in listed)

    def _describe(self, entry: Choice | Group) -> str:
        if isinstance(entry, Group):
            return f"{entry.label}…"
        chance = self._table.preview(self._seat, entry.action).chance
        return entry.label if chance is None else f"{entry.label} ({chance:.0%})"

    def _act(self, action: Json) -> None:
        self._table.act(self._seat, action)
        self._last_to_act = self._seat
        awaited = self._table.awaited()
        if awaited and self._seat not in awaited:
            self._print_new_lines()
            self._switch_seat(awaited[0])

    def _switch_seat(self, seat: Seat) -> None:
        """Hand the keyboard on, covering any secret while it changes hands."""
        leaving, self._seat = self._seat, seat
        arriving = self._table.update(seat)
        if seat != leaving and (arriving.view.private or self._table.update(leaving).view.private):
            name = next(chair.character.name for chair in arriving.table.chairs if chair.seat == seat)
            self._screen.ask("Press Enter to cover the table ")
            self._screen.clear()
            self._screen.ask(f"Over to {name}. Press Enter when nobody else is looking ")
            self._drawn.clear()


def _widgets(view: View) -> list[AnyWidget]:
    return [*view.top, *view.party, *view.stage, *view.side, *view.hand]


def _boards(view: View) -> list[Board]:
    return [widget for widget in _widgets(view) if isinstance(widget, Board)]
