"""Cookie Jar: the smallest game that has everything a table must cope with.

Everyone shops at once, then takes turns to reach for the jar, and then the game master's cat pounces.
Each player has a secret. Dice are rolled in `apply` (reach), in `settle` (nap) and in a bot's move (pounce).
"""

from pathlib import Path

from tabletale.engine.actions import Action, Refusal, Tool
from tabletale.engine.content import Entry
from tabletale.engine.contract import Box, Character, Game, Outcome, Recap, Saved, Theme
from tabletale.engine.events import Event
from tabletale.engine.offers import ANY_SQUARE, Attempt, Menu, NumberField, Offer, Preview, TextField, Verb
from tabletale.engine.seats import GM
from tabletale.engine.widgets import Counter, Face, Prompt, View


class Content(Entry):
    goal: int
    next: str | None = None


class Settings(Saved):
    head_start: int = 0


class Record(Saved):
    eaten: int


class Player(Saved):
    name: str
    secret: int
    art: str = "🐭"
    shopping: bool = True
    at: int = 0


class State(Saved):
    players: dict[str, Player]
    cookies: int
    eaten_before: int
    turn: str | None = None
    napper: str | None = None
    cat_is_automatic: bool = False


class Buy(Action, frozen=True): ...


class Ready(Action, frozen=True): ...


class Walk(Action, frozen=True):
    at: int


class Reach(Action, frozen=True): ...


class Peek(Action, frozen=True): ...


class Nap(Action, frozen=True): ...


class EndTurn(Action, frozen=True): ...


class Pounce(Action, frozen=True): ...


class Dress(Tool, frozen=True):
    name: str
    art: str = "🐭"


class SetCookies(Tool, frozen=True):
    cookies: int


class Delegate(Tool, frozen=True): ...


class Crash(Tool, frozen=True): ...


NAMES = {"p1": "Pip", "p2": "Quill", "p3": "Roo"}


class CookieJar(Game):
    box = Box(
        id="cookie-jar",
        name="Cookie Jar",
        blurb="Mind the cat.",
        designer="Tabletale",
        theme=Theme("#000", "#000", "#fff", "#fff", "0"),
        fewest_players=1,
        usual_players=2,
        most_players=3,
        gm_title="cat",
    )
    folder = Path(__file__).parent
    content_type = Content
    state_type = State
    action_type = (
        Buy | Ready | Walk | Reach | Peek | Nap | EndTurn | Pounce | Dress | SetCookies | Delegate | Crash
    )
    settings_type = Settings
    record_type = Record

    def setup(self, setup, ctx):
        state = State({}, setup.settings.head_start, setup.record.eaten if setup.record else 0)
        for seat in setup.players:
            self.join(state, seat, ctx)
        return state

    def join(self, state, seat, ctx):
        state.players[seat] = Player(NAMES[seat], ctx.pick(range(10**6, 10**7)), shopping=state.turn is None)
        ctx.say(Event(f"{NAMES[seat]} tiptoes in."))

    def can_leave(self, state, seat):
        return state.turn not in (None, seat)

    def leave(self, state, seat, ctx):
        del state.players[seat]

    def check_join(self, state):
        return Refusal("Wait for the cat to go.") if state.turn == GM else None

    def question(self, state, seat):
        if self.outcome(state):
            return None
        if seat in state.players and state.players[seat].shopping:
            return "shop"
        return "turn" if state.turn == seat else None

    def actions(self, state, seat):
        match self.question(state, seat):
            case "shop":
                return [Ready(), Buy()]
            case "turn":
                return [Pounce()] if seat == GM else [Reach(), Walk(1), Peek(), Nap(), EndTurn()]
        return []

    def check(self, state, seat, action):
        if isinstance(action, Tool):
            return None if isinstance(action, Dress) != (seat == GM) else Refusal("That tool is not yours.")
        if type(action) not in map(type, self.actions(state, seat)):
            return Refusal("Not now.")
        if isinstance(action, Walk) and action.at > 3:
            return Refusal("That is too far.", waivable=True)
        return None

    def apply(self, state, seat, action, ctx):
        player = state.players.get(seat)
        match action:
            case Buy():
                state.cookies += 1
                ctx.say(Event(f"{player.name} buys a cookie."))
            case Ready():
                player.shopping = False
            case Walk(at):
                player.at = at
                ctx.say(Event(f"{player.name} walks to {at}."))
            case Reach():
                self._reach(state, seat, ctx)
            case Peek():
                ctx.reveal()
                ctx.say(Event(f"Your secret is {player.secret}.", audience=[seat]))
            case Nap():
                state.napper = seat
                ctx.say(Event(f"{player.name} naps."))
            case EndTurn():
                self._end_turn(state)
            case Pounce():
                ctx.say(Event("The cat pounces."))
                ctx.say(Event(f"Pip dodges with {ctx.roll('p1', [6], 'to dodge the cat')[0]}."))
                state.turn = "p1"
            case Dress(name, art):
                player.name, player.art = name, art
            case SetCookies(cookies):
                state.cookies = cookies
                ctx.say(Event(f"Now there are {cookies}."))
            case Delegate():
                state.cat_is_automatic = True
            case Crash():
                state.cookies = -1
                raise ZeroDivisionError

    def _reach(self, state, seat, ctx):
        ctx.say(Event(f"{state.players[seat].name} reaches up."))
        (reach,) = ctx.roll(seat, [20], "to reach the jar")
        ctx.say(Event(f"Reached {reach}."))
        if reach > 10:
            grabbed = sum(ctx.roll(seat, [6, 6], "to grab cookies"))
            state.cookies += grabbed
            ctx.say(Event(f"Grabbed {grabbed}."))

    def _end_turn(self, state):
        order = [*state.players, GM]
        state.turn = order[order.index(state.turn) + 1]

    def settle(self, state, ctx):
        if state.turn is None and not any(player.shopping for player in state.players.values()):
            state.turn = "p1"
        if state.napper:
            ctx.say(Event(f"Woke with {ctx.roll(state.napper, [4], 'to wake up')[0]}."))
            state.napper = None

    def outcome(self, state):
        won = state.cookies >= self.content.goal
        return Outcome(True, "Full up", "Burp.", next=self.content.next) if won else None

    def carry(self, record, state):
        return Record((record.eaten if record else 0) + state.cookies)

    def view(self, state, seat):
        player = state.players.get(seat)
        counts = {"cookies": state.cookies, "eaten": state.eaten_before, "goal": self.content.goal}
        counts |= {"secret": player.secret} if player else {}
        return View(
            "Cookie Jar",
            Prompt(self.question(state, seat) or "wait"),
            party=[Counter(name, name, "🍪", value) for name, value in counts.items()],
            acting=state.turn if state.turn != GM else None,
        )

    def menu(self, state, seat):
        offers = [Offer(type(action).__name__, action) for action in self.actions(state, seat)]
        if seat == GM:
            return Menu([*offers, Offer("Set", SetCookies(5), fields=[NumberField("cookies", "How many")])])
        dress = Offer("Dress", Dress(state.players[seat].name), fields=[TextField("name", "Name")])
        return Menu([*offers, dress], [Verb("walk", "Walk", "👣")], [Attempt(ANY_SQUARE, Walk(0), "walk")])

    def preview(self, state, seat, action):
        return Preview(type(action).__name__)

    def character(self, state, seat):
        return Character(state.players[seat].name, Face(state.players[seat].art))

    def recap(self, state):
        return Recap("The jar", f"{state.cookies} cookies")

    def advise(self, state, seat, rng):
        actions = self.actions(state, seat)
        return rng.choice([Reach(), EndTurn()]) if Reach() in actions else next(iter(actions), None)

    def delegated(self, state):
        return state.cat_is_automatic

    def vary_secrets(self, state, seat, rng):
        for other in state.players.keys() - {seat}:
            state.players[other].secret = rng.randrange(10**6, 10**7)
        return self
